//! The viewer's hand and note sheet, with the assistant.

use super::{cards::cards_ui, privacy::Privacy};
use crate::{
    engine::{Seat, stats::slot, words},
    games::mystery::{Board, Card, Mark, Phase, ToggleTick, View},
    language::{Language, Message, message, say},
    screen::{
        Image,
        mystery::{self, Detective, Odds, SheetCard},
    },
    ui::{
        kit::{Job, Jobs, icons, text, theme, widgets},
        play::Client,
    },
};
use egui::{Align2, FontId, Rect, ScrollArea, Sense, Ui, vec2};

const ROW: f32 = 20.0;
const SHORTEST_ROW: f32 = 15.0;
const COLUMN: f32 = 22.0;
const NAME_WIDTH: f32 = 122.0;
/// A longer name wraps.
const WIDEST_NAME: f32 = 150.0;
/// With its gap, and the panel's scroll bar.
const TICK_WIDTH: f32 = 24.0;

#[derive(Default)]
pub struct Notes {
    /// By seat.
    assisted: Vec<bool>,
    /// The seat and the number of clues that the odds are for.
    counted_for: Option<(Option<Seat>, usize)>,
    counting: Option<Job<Option<Odds>>>,
    odds: Option<Odds>,
}

impl Notes {
    pub fn panel_ui(&mut self, ui: &mut Ui, privacy: &mut Privacy, client: &mut Client<Board>, jobs: &Jobs) {
        let holders = client.view.players.len() as f32;
        let cards = client.view.board.design.cards();
        let names = cards.map(|(_, name)| widgets::width_of(ui, &words::brief(name), FontId::proportional(12.5)));
        let names = (names.fold(0.0, f32::max) + TICK_WIDTH).clamp(NAME_WIDTH, WIDEST_NAME).ceil();
        let width = (names + COLUMN * holders + 22.0).clamp(250.0, (ui.available_width() * 0.46).max(250.0));
        let is_dealt = !matches!(client.view.position.phase, Phase::Deal | Phase::PlaceWeapons);
        let panel = egui::Panel::left("notes").resizable(false).exact_size(width);
        panel.frame(theme::panel(ui).inner_margin(8)).show(ui, |ui| {
            let scroll = ScrollArea::both().id_salt(client.view.viewer.map(|seat| seat.0)).auto_shrink(false);
            scroll.show(ui, |ui| {
                // A scroll bar takes some of it.
                ui.set_max_width(ui.available_width().min(width - 22.0));
                match client.view.viewer.filter(|_| is_dealt) {
                    Some(seat) => self.hand_ui(ui, seat, client, jobs),
                    None if client.latest().status.is_over() => return open_hands_ui(ui, client),
                    None => holds_ui(ui, privacy, client),
                }
                let is_assisted = client.view.viewer.is_some_and(|seat| self.assisted.get(seat.index()) == Some(&true));
                sheet_ui(ui, &client.screen().extras.detective, self.odds.as_ref().filter(|_| is_assisted), client);
            });
        });
    }

    fn hand_ui(&mut self, ui: &mut Ui, seat: Seat, client: &Client<Board>, jobs: &Jobs) {
        let (view, width, language) = (&client.view, ui.available_width(), client.language());
        let title = widgets::strong(say!(language, "mystery-hand-of", name = &view.player(seat).name), 12.5)
            .color(theme::palette(ui).accent);
        let assisted = slot(&mut self.assisted, seat.index());
        ui.spacing_mut().item_spacing.y = 3.0;
        widgets::split_row(
            ui,
            |ui| {
                ui.checkbox(assisted, say!(language, "page-assistant"))
                    .on_hover_text(say!(language, "mystery-assistant-note"))
            },
            |ui| ui.add(egui::Label::new(title).wrap()),
        );
        cards_ui(ui, &view.board, view.position.hand, (width - 13.0) / 4.0, false);
        if *assisted {
            self.count(jobs, client, &view.position);
            if let Some(odds) = &self.odds {
                widgets::note(
                    ui,
                    if self.counting.is_some() { say!(language, "page-counting") } else { odds.note.clone() },
                );
            }
        }
    }

    fn count(&mut self, jobs: &Jobs, client: &Client<Board>, view: &View) {
        let wanted = (view.viewer, view.clues.len() + view.seen().len() + usize::from(view.envelope.is_some()));
        let before = self.counted_for.replace(wanted);
        if before != Some(wanted) {
            // The old odds may stay up for a moment, but never before another player's eyes.
            self.odds.take_if(|_| before.is_some_and(|(seat, _)| seat != view.viewer));
            let (board, view) = (client.view.board.clone(), view.clone());
            self.counting =
                Some(jobs.once(message!("mystery-job-odds"), move |stop| mystery::odds(&board, &view, stop)));
        }
        if let Some(counted) = Job::finish(&mut self.counting) {
            self.odds = counted.ok().flatten();
        }
    }
}

/// A button for each person at the screen.
fn holds_ui(ui: &mut Ui, privacy: &mut Privacy, client: &Client<Board>) {
    let (view, language) = (&client.view, client.language());
    let here: Vec<_> = view.seats().filter(|&seat| view.player(seat).is_person()).collect();
    ui.spacing_mut().item_spacing.y = 3.0;
    widgets::note(
        ui,
        if here.is_empty() {
            say!(language, "mystery-public-notes")
        } else {
            say!(language, "mystery-hold-your-button")
        },
    );
    for pair in here.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &seat) in columns.iter_mut().zip(pair) {
                let name = words::brief(&view.player(seat).name);
                ui.push_id(seat.0, |ui| privacy.hold_ui(ui, &name, seat, client));
            }
        });
    }
}

/// Once the game is over.
fn open_hands_ui(ui: &mut Ui, client: &Client<Board>) {
    let (view, card_width) = (client.latest(), (ui.available_width() - 13.0) / 4.0);
    for (player, detective) in view.players.iter().zip(&view.position.seats) {
        widgets::section(ui, &say!(client.language(), "mystery-hand-of", name = &player.name));
        cards_ui(ui, &view.board, detective.hand.unwrap_or_default(), card_width, false);
    }
}

/// A column for each player, with what the viewer has seen of their cards. The assistant has the envelope in place of the
/// viewer, and odds in place of marks.
fn sheet_ui(ui: &mut Ui, detective: &Detective, odds: Option<&Odds>, client: &mut Client<Board>) {
    let mut holders: Vec<_> = detective.holders.iter().map(Some).collect();
    holders[0].take_if(|_| odds.is_some());
    let rows = detective.sheet.iter().map(|section| section.cards.len() + 1).sum::<usize>() as f32;
    let height = ((ui.clip_rect().bottom() - ui.cursor().top() - 6.0) / rows).floor().clamp(SHORTEST_ROW, ROW + 4.0);
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(0.0, 0.0), height);
    ui.spacing_mut().icon_width = height.min(17.0) - 3.0;
    let name = vec2((ui.available_width() - COLUMN * holders.len() as f32).max(NAME_WIDTH * 0.7), height);
    let language = client.language();
    for section in &detective.sheet {
        ui.horizontal(|ui| {
            let heading = widgets::strong(&section.heading, 12.5).color(theme::palette(ui).accent);
            cell_ui(ui, name, |ui| drop(ui.label(heading)));
            holders.iter().for_each(|&holder| holder_ui(ui, height, holder, language));
        });
        for card in &section.cards {
            let label = words::brief(&card.card.label);
            ui.horizontal(|ui| {
                cell_ui(ui, name, |ui| match detective.is_public() {
                    false => tick_ui(ui, card, &label, client),
                    true => drop(ui.label(egui::RichText::new(text::own(&label)).size(12.5))),
                });
                for (column, &holder) in holders.iter().enumerate() {
                    let percents = odds.map(|odds| &odds.percents[usize::from(card.number)]);
                    let entry = percents.map(|percents| counted(percents[column + usize::from(column > 0)]));
                    entry_ui(ui, height, entry.unwrap_or_else(|| marked(card.marks[column])), &label, holder, language);
                }
            });
        }
    }
}

fn cell_ui(ui: &mut Ui, size: egui::Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(size.x);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        contents(ui);
    });
}

fn tick_ui(ui: &mut Ui, card: &SheetCard, name: &str, client: &mut Client<Board>) {
    let mut ticked = card.seen || card.ticked;
    let tick = egui::Checkbox::new(&mut ticked, egui::RichText::new(text::own(name)).size(12.5));
    let tick = ui.add_enabled(!card.seen, tick).accessible_name(say!(client.language(), "play-tick", name));
    if tick.on_disabled_hover_text(words::capitalise(card.known.as_deref().unwrap_or_default())).changed() {
        client.note(ToggleTick(Card(card.number)));
    }
}

fn holder_name(holder: Option<&Image>, language: Language) -> String {
    holder.map_or_else(|| say!(language, "mystery-the-envelope"), |holder| holder.label.clone())
}

fn holder_ui(ui: &mut Ui, height: f32, holder: Option<&Image>, language: Language) {
    let heading = widgets::art(ui, vec2(COLUMN, height), |picture, rect| match holder {
        Some(holder) => picture.scaled(rect.center() - vec2(0.58, 0.58), 1.16, |picture| (holder.art.draw)(picture)),
        None => picture.symbol("✉", rect.center(), 1.0),
    });
    heading.on_hover_text(holder_name(holder, language));
}

/// One box of the sheet.
struct Entry {
    sign: String,
    /// How strongly it is tinted, from 0 to 1.
    weight: f32,
    meaning: Message,
}

fn marked(mark: Option<Mark>) -> Entry {
    let (sign, weight, meaning) = match mark {
        Some(Mark::Holds) => (icons::ICON_CHECK.codepoint, 1.0, message!("mystery-note-holds")),
        Some(Mark::Lacks) => ("×", 0.0, message!("mystery-note-lacks")),
        Some(Mark::Maybe) => ("?", 0.35, message!("mystery-note-maybe")),
        None => ("", 0.0, message!("mystery-note-unknown")),
    };
    Entry { sign: sign.into(), weight, meaning }
}

fn counted(percent: u8) -> Entry {
    let sign = match percent {
        100 => icons::ICON_CHECK.codepoint.to_owned(),
        0 => "·".to_owned(),
        _ => percent.to_string(),
    };
    Entry { sign, weight: f32::from(percent) / 100.0, meaning: message!("percent", count = percent) }
}

fn entry_ui(ui: &mut Ui, height: f32, entry: Entry, card: &str, holder: Option<&Image>, language: Language) {
    let (palette, (rect, response)) =
        (theme::palette(ui), ui.allocate_exact_size(vec2(COLUMN, height), Sense::hover()));
    let fill = if holder.is_none() { palette.warning } else { palette.accent };
    ui.painter().rect_filled(Rect::shrink(rect, 1.0), 2, palette.control.lerp_to_gamma(fill, entry.weight * 0.55));
    let colour = if entry.weight > 0.0 { palette.text } else { palette.quiet };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &entry.sign, FontId::proportional(11.5), colour);
    let words = || {
        say!(language, "mystery-note", holder = holder_name(holder, language), meaning = entry.meaning.clone(), card)
    };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    response.on_hover_ui(|ui| {
        ui.label(words());
    });
}
