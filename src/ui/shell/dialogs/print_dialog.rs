//! The choices for a print kit, beside its pages as they will be printed.

use super::{export_dialog::losses_ui, poster_choices::poster_ui, print_preview::Preview};
use crate::{
    engine::words,
    games::{AnyDesign, ListGame},
    picture::{
        Ink, Part,
        print::{Backs, Kit, MAX_COPIES, MAX_SHEETS_ACROSS, Making, Paper, Poster, Setup},
    },
    store::export::{self, Format},
    ui::kit::{
        Job, Jobs, fields,
        widgets::{self, button},
    },
};
use egui::{Align, Layout, Ui, vec2};
use std::sync::Arc;

const CHOICES_WIDTH: f32 = 290.0;
/// Below this many millimetres, pawns crowd a cell.
const SMALL_CELL: f32 = 13.0;

#[derive(Clone, Copy, PartialEq)]
enum What {
    Game,
    Poster,
    Worksheet,
}

pub struct PrintDialog {
    pub setup: Setup,
    design: Arc<AnyDesign>,
    losses: Vec<String>,
    /// The latest to be ready. It stays on show while the next is laid out.
    kit: Option<Arc<Kit>>,
    laying_out: Option<Job<Kit>>,
    laid_out_for: Option<Setup>,
    preview: Preview,
}

impl PrintDialog {
    pub fn new(design: AnyDesign, setup: Setup) -> Self {
        let (losses, design) =
            (export::losses(&design, Format::Pdf).iter().map(ToString::to_string).collect(), Arc::new(design));
        Self { setup, design, losses, kit: None, laying_out: None, laid_out_for: None, preview: Preview::default() }
    }

    pub fn ui(&mut self, ctx: &egui::Context, jobs: &Jobs) -> Option<bool> {
        let (mut reply, height) = (None, (ctx.content_rect().height() - 160.0).clamp(120.0, 860.0));
        let escaped = widgets::dialog(ctx, "Print and play", 1180.0, |ui| {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(vec2(CHOICES_WIDTH, height), Layout::top_down(Align::Min), |ui| {
                    widgets::scrolled(ui, "print choices", |ui| self.choices_ui(ui))
                });
                self.keep_up(jobs);
                ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::top_down(Align::Min), |ui| {
                    self.preview.ui(ui, self.kit.as_ref(), jobs)
                });
            });
            let is_empty = self.kit.as_ref().is_some_and(|kit| kit.pages.is_empty());
            let save = button("Save as PDF…").primary().unless(is_empty.then_some("Choose something to print."));
            let top = ui.cursor().top();
            reply = widgets::answers(ui, [(true, save), (false, button("Cancel"))]);
            let room = ui.min_rect().with_min_y(top + 10.0).with_max_x(ui.min_rect().right() - 210.0);
            let mut beside =
                ui.new_child(egui::UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center)));
            widgets::one_line(&mut beside, self.kit.as_deref().map(summary).unwrap_or_default());
        });
        reply.or(escaped.then_some(false))
    }

    /// One kit is laid out at a time, so that a run of changes to a large design does not pile up.
    fn keep_up(&mut self, jobs: &Jobs) {
        if let Some(Ok(kit)) = Job::finish(&mut self.laying_out) {
            self.kit = Some(Arc::new(kit));
            self.preview.renew();
        }
        if self.laying_out.is_none() && self.laid_out_for.replace(self.setup) != Some(self.setup) {
            let (design, setup) = (self.design.clone(), self.setup);
            self.laying_out = Some(jobs.once("Laying out the pages", move |_| Kit::new(&design, setup)));
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui) {
        let mut what = match self.setup {
            Setup { is_worksheet: true, .. } => What::Worksheet,
            Setup { poster: Some(_), .. } => What::Poster,
            _ => What::Game,
        };
        let mut options = vec![(What::Game, "The whole game"), (What::Poster, "A poster")];
        options.extend(ListGame::of(&self.design).map(|_| (What::Worksheet, "A worksheet")));
        if fields::choice(ui, "What to print", &mut what, &options) {
            self.setup.poster = (what == What::Poster).then(Poster::default);
            self.setup.is_worksheet = what == What::Worksheet;
        }
        let poster = self.setup.poster.as_mut().filter(|_| what == What::Poster);
        let is_one_sheet = poster.is_some_and(|poster| {
            poster_ui(ui, poster);
            poster.making != Making::Tiles
        });
        if !is_one_sheet {
            fields::choice(ui, "Paper", &mut self.setup.paper, &Paper::ALL.map(|paper| (paper, paper.name())));
        }
        match what {
            What::Game => self.kit_ui(ui),
            What::Poster => ink_ui(ui, &mut self.setup.ink),
            What::Worksheet => widgets::note(ui, "The answers follow on a page of their own."),
        }
        losses_ui(ui, &self.losses);
    }

    fn kit_ui(&mut self, ui: &mut Ui) {
        let setup = &mut self.setup;
        let tiled: Vec<_> = (2..=MAX_SHEETS_ACROSS).map(|across| format!("Up to {} sheets", across * across)).collect();
        let sizes: Vec<_> = (1..).zip(["One sheet"].into_iter().chain(tiled.iter().map(String::as_str))).collect();
        fields::choice(ui, "Board size", &mut setup.across, &sizes);
        let Some(kit) = &self.kit else { return };
        let advice = if kit.cell_mm < SMALL_CELL { " A larger board gives the pieces more room." } else { "" };
        widgets::note(ui, format!("Each cell is {:.0} mm.{advice}", kit.cell_mm));
        if [Part::Cards, Part::Questions, Part::Tiles].iter().any(|part| kit.parts.contains(part)) {
            let backs =
                [(Backs::Behind, "On the other side"), (Backs::Beside, "Beside, to fold"), (Backs::None, "None")];
            fields::choice(ui, "Backs", &mut setup.backs, &backs);
        }
        ink_ui(ui, &mut setup.ink);
        widgets::section(ui, "Parts, and copies of each");
        for &part in &kit.parts {
            part_ui(ui, part, setup.copies_mut(part));
        }
    }
}

fn ink_ui(ui: &mut Ui, ink: &mut Ink) {
    let mut saves_ink = *ink == Ink::Saving;
    ui.checkbox(&mut saves_ink, "Save ink");
    *ink = if saves_ink { Ink::Saving } else { Ink::Full };
}

fn part_ui(ui: &mut Ui, part: Part, copies: &mut u8) {
    let mut is_printed = *copies > 0;
    let number = |ui: &mut Ui| {
        let field = ui.add_sized(vec2(56.0, 26.0), fields::drag(&mut *copies, 0..=MAX_COPIES).prefix("× "));
        field.accessible_name(format!("Copies: {}", part.name(crate::language::Language::english())));
    };
    if widgets::split_row(ui, number, |ui| {
        ui.checkbox(&mut is_printed, part.name(crate::language::Language::english()))
    })
    .1
    .changed()
    {
        *copies = is_printed.into();
    }
}

fn summary(kit: &Kit) -> String {
    let both_sides = kit.two_sided.clone().map(|pages| {
        let (first, last) = pages.into_inner();
        let link = if last - first == 1 { "and" } else { "to" };
        let rest = if last - first + 1 < kit.pages.len() { ", and the rest on one" } else { "" };
        format!(" Print pages {first} {link} {last} on both sides{rest}.")
    });
    format!("{}.{}", words::count(kit.pages.len(), "page"), both_sides.unwrap_or_default())
}
