//! The start screen: work to pick up again, the gallery, and the ways to begin.

use super::{App, files::Intent, keeper::Order, prompts::Prompt, window};
use crate::{
    engine::words,
    games::{AnyDesign, Kind, with_game},
    picture::{Drawn, Picture},
    store::{
        recovery::{Copy, Leftover},
        shipped,
    },
    ui::{
        command::Command,
        kit::{
            icons, paint, theme,
            widgets::{self, action},
        },
    },
};
use egui::{Rect, ScrollArea, Sense, Ui, vec2};
use std::cell::OnceCell;

const GAP: f32 = 14.0;
/// Older ones come up as these are resumed or discarded.
const GAMES_OFFERED: usize = 2;

#[derive(Default)]
pub struct StartScreen {
    pub leftovers: Vec<Leftover>,
    gallery: OnceCell<Vec<Exhibit>>,
}

struct Exhibit {
    design: AnyDesign,
    blurb: &'static str,
    picture: Picture,
    bounds: Rect,
}

fn exhibit((design, blurb): (AnyDesign, &'static str)) -> Exhibit {
    let (picture, bounds) = with_game!(&design, |design, G| (G::draw(design, 0), G::bounds(design, 0)));
    Exhibit { design, blurb, picture, bounds }
}

impl App {
    pub(super) fn start_ui(&mut self, ui: &mut Ui) {
        egui::Panel::left("begin").resizable(false).exact_size(250.0).frame(theme::panel(ui).inner_margin(16)).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.begin_ui(ui));
            },
        );
        egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::palette(ui).desk).inner_margin(18)).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.leftovers_ui(ui);
                    ui.heading("Play a board, or make it your own");
                    ui.add_space(4.0);
                    if let Some(intent) = gallery_ui(
                        ui,
                        self.start.gallery.get_or_init(|| shipped::all().into_iter().map(exhibit).collect()),
                    ) {
                        self.attempt(intent);
                    }
                });
            },
        );
    }

    fn begin_ui(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let ((logo, bounds), (rect, _)) =
                (window::logo(), ui.allocate_exact_size(vec2(44.0, 44.0), Sense::hover()));
            paint::paint(ui.painter(), &logo, paint::fit(bounds, rect));
            ui.label(widgets::strong("Gridsmith", 26.0));
        });
        ui.weak("Draw a board game, see how it plays, and play it.");
        widgets::section(ui, "Begin a design");
        for (kind, emoji) in Kind::ALL.into_iter().zip(["🎲", "🦋", "🔍"]) {
            if widgets::art_row(ui, Command::New(kind).label(), kind.blurb(), false, |picture, rect| {
                picture.symbol(emoji, rect.center(), 1.0)
            })
            .clicked()
            {
                self.context.run(Command::New(kind));
            }
        }
        ui.add_space(6.0);
        self.context.button(ui, Command::Open, Ok(()), |button| button.icon(icons::ICON_FOLDER_OPEN).wide());
        self.context.button(ui, Command::Import, Ok(()), |button| button.icon(icons::ICON_TABLE).wide());
        widgets::section(ui, "Recent files");
        if self.context.settings.recent.is_empty() {
            widgets::note(ui, "What you save or open will be listed here.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for path in self.context.settings.recent.clone() {
            let name = path.file_name().unwrap_or_default().display().to_string();
            if action(&name)
                .icon(icons::ICON_DESCRIPTION)
                .row(false)
                .show(ui)
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                self.attempt(Intent::OpenFile(path));
            }
        }
    }

    fn leftovers_ui(&mut self, ui: &mut Ui) {
        let (mut games, mut restored) = (0, None);
        for (index, leftover) in self.start.leftovers.iter().enumerate() {
            let is_game = matches!(leftover.copy, Ok(Copy::Game(_)));
            games += usize::from(is_game);
            if is_game && games > GAMES_OFFERED {
                continue;
            }
            let buttons = |ui: &mut Ui| {
                let discard = action("Discard").clicked(ui);
                (
                    discard,
                    leftover.copy.is_ok() && action(if is_game { "Resume" } else { "Recover" }).primary().clicked(ui),
                )
            };
            let ((discard, restore), _) = theme::card(ui)
                .show(ui, |ui| widgets::split_row(ui, buttons, |ui| widgets::one_line(ui, describe(leftover))))
                .inner;
            match (discard, is_game) {
                (true, true) => self.keeper.send(Order::Discard(leftover.file.clone())),
                (true, false) => self.prompts.push_back(Prompt::DiscardDraft(leftover.file.clone())),
                (false, _) => restored = restored.or(restore.then_some(index)),
            }
        }
        if !self.start.leftovers.is_empty() {
            ui.add_space(8.0);
        }
        if let Some(leftover) = restored.map(|index| self.start.leftovers.remove(index)) {
            self.restore(leftover);
        }
    }
}

fn describe(leftover: &Leftover) -> String {
    let name = |design: &AnyDesign| match design.title().trim() {
        "" => format!("an untitled {} design", design.kind().name().to_lowercase()),
        title => format!("“{}”", words::shorten(title, 40)),
    };
    let when = jiff::Zoned::try_from(leftover.written)
        .map(|time| time.strftime(", from %-d %B at %H:%M").to_string())
        .unwrap_or_default();
    match &leftover.copy {
        Ok(Copy::Draft(draft)) => format!("Unsaved work on {}{when}", name(&draft.design)),
        Ok(Copy::Game(game)) => format!("An unfinished game of {}{when}", name(&game.design)),
        Err(error) => format!("A damaged recovery copy{when}. {error}"),
    }
}

fn gallery_ui(ui: &mut Ui, gallery: &[Exhibit]) -> Option<Intent> {
    let columns = ((ui.available_width() + GAP) / (228.0 + GAP)).clamp(1.0, 4.0).floor();
    let width = ((ui.available_width() + GAP) / columns - GAP).floor().min(400.0);
    let mut intent = None;
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    for row in gallery.chunks(columns as usize) {
        ui.horizontal_top(|ui| {
            for exhibit in row {
                let play =
                    theme::card(ui).show(ui, |ui| ui.vertical(|ui| exhibit_ui(ui, exhibit, width - 22.0)).inner).inner;
                intent =
                    intent.take().or(play.map(|play| Intent::Begin { design: exhibit.design.clone().into(), play }));
            }
        });
    }
    intent
}

/// Tells whether to play the design or edit it, once one is asked for.
fn exhibit_ui(ui: &mut Ui, exhibit: &Exhibit, width: f32) -> Option<bool> {
    ui.set_width(width);
    ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
    let (title, (rect, _)) =
        (exhibit.design.title(), ui.allocate_exact_size(vec2(width, width * 0.84), Sense::hover()));
    if ui.is_rect_visible(rect) {
        paint::paint(ui.painter(), &exhibit.picture, paint::fit(exhibit.bounds, rect));
    }
    ui.add_space(5.0);
    widgets::one_line(ui, widgets::strong(title, 15.0));
    widgets::one_line(
        ui,
        egui::RichText::new(format!("{} · {}", exhibit.design.kind().name(), exhibit.blurb)).small().weak(),
    );
    ui.add_space(4.0);
    let buttons = ui.horizontal(|ui| {
        let play = action("Play")
            .icon(icons::ICON_PLAY_ARROW)
            .primary()
            .show(ui)
            .accessible_name(format!("Play {title}"))
            .clicked();
        let edit = action("Edit").icon(icons::ICON_EDIT).show(ui).accessible_name(format!("Edit {title}")).clicked();
        (play || edit).then_some(play)
    });
    buttons.inner
}
