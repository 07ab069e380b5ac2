//! The choices for a print kit, beside its pages as they will be printed.

use super::{poster_choices::poster_ui, preview::Preview};
use crate::{
    games::{AnyDesign, ListGame},
    language::{Arg, Language, Message, message, say},
    picture::{
        Ink, Part,
        print::{Backs, Kit, MAX_COPIES, MAX_SHEETS_ACROSS, Making, Paper, Poster, Setup},
    },
    store::export::{self, Format},
    ui::{
        kit::{
            Job, Jobs, fields,
            speech::Speaks,
            widgets::{self, button},
        },
        shell::dialogs::export_dialog::losses_ui,
    },
};
use egui::{Align, Layout, Ui, vec2};
use std::{ops::RangeInclusive, sync::Arc};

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
    losses: Vec<Message>,
    /// The latest to be ready. It stays on show while the next is laid out.
    kit: Option<Arc<Kit>>,
    laying_out: Option<Job<Kit>>,
    laid_out_for: Option<Setup>,
    preview: Preview,
}

impl PrintDialog {
    pub fn new(design: AnyDesign, setup: Setup) -> Self {
        let (losses, design) = (export::losses(&design, Format::Pdf), Arc::new(design));
        Self { setup, design, losses, kit: None, laying_out: None, laid_out_for: None, preview: Preview::default() }
    }

    pub fn ui(&mut self, ctx: &egui::Context, jobs: &Jobs) -> Option<bool> {
        let (mut reply, height) = (None, (ctx.content_rect().height() - 160.0).clamp(120.0, 860.0));
        let escaped = widgets::dialog(ctx, &say!(ctx, "print-title"), 1180.0, |ui| {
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
            let (save, cancel) = (say!(ui, "print-save"), say!(ui, "app-cancel"));
            let save = button(&save).primary().unless(is_empty.then_some(message!("print-choose-something")));
            let top = ui.cursor().top();
            reply = widgets::answers(ui, [(true, save), (false, button(&cancel))]);
            let room = ui.min_rect().with_min_y(top + 10.0).with_max_x(ui.min_rect().right() - 210.0);
            let mut beside =
                ui.new_child(egui::UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center)));
            widgets::wrapped(
                &mut beside,
                self.kit.as_deref().map(|kit| summary(kit, ctx.language())).unwrap_or_default(),
            );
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
            self.laying_out = Some(jobs.once(message!("job-laying-out"), move |_| Kit::new(&design, setup)));
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui) {
        let mut what = match self.setup {
            Setup { is_worksheet: true, .. } => What::Worksheet,
            Setup { poster: Some(_), .. } => What::Poster,
            _ => What::Game,
        };
        let mut options = vec![(What::Game, say!(ui, "print-whole-game")), (What::Poster, say!(ui, "print-poster"))];
        options.extend(ListGame::of(&self.design).map(|_| (What::Worksheet, say!(ui, "print-worksheet"))));
        if fields::choice(ui, &say!(ui, "print-what"), &mut what, &options) {
            self.setup.poster = (what == What::Poster).then(Poster::default);
            self.setup.is_worksheet = what == What::Worksheet;
        }
        let poster = self.setup.poster.as_mut().filter(|_| what == What::Poster);
        let is_one_sheet = poster.is_some_and(|poster| {
            poster_ui(ui, poster);
            poster.making != Making::Tiles
        });
        if !is_one_sheet {
            fields::choice(
                ui,
                &say!(ui, "print-paper"),
                &mut self.setup.paper,
                &Paper::ALL.map(|paper| (paper, paper.name())),
            );
        }
        match what {
            What::Game => self.kit_ui(ui),
            What::Poster => ink_ui(ui, &mut self.setup.ink),
            What::Worksheet => widgets::note(ui, say!(ui, "print-answers-follow")),
        }
        losses_ui(ui, &self.losses);
    }

    fn kit_ui(&mut self, ui: &mut Ui) {
        let setup = &mut self.setup;
        let sizes = Vec::from_iter(
            (1..=MAX_SHEETS_ACROSS).map(|across| (across, say!(ui, "print-sheets", count = across * across))),
        );
        fields::choice(ui, &say!(ui, "print-board-size"), &mut setup.across, &sizes);
        let Some(kit) = &self.kit else { return };
        let size = Arg::decimal(kit.cell_mm.into(), 0);
        widgets::note(
            ui,
            if kit.cell_mm < SMALL_CELL { say!(ui, "print-small-cell", size) } else { say!(ui, "print-cell", size) },
        );
        if [Part::Cards, Part::Questions, Part::Tiles].iter().any(|part| kit.parts.contains(part)) {
            let backs = [
                (Backs::Behind, say!(ui, "print-backs-behind")),
                (Backs::Beside, say!(ui, "print-backs-beside")),
                (Backs::None, say!(ui, "app-none")),
            ];
            fields::choice(ui, &say!(ui, "print-backs"), &mut setup.backs, &backs);
        }
        ink_ui(ui, &mut setup.ink);
        widgets::section(ui, &say!(ui, "print-parts"));
        for &part in &kit.parts {
            part_ui(ui, part, setup.copies_mut(part));
        }
    }
}

fn ink_ui(ui: &mut Ui, ink: &mut Ink) {
    let mut saves_ink = *ink == Ink::Saving;
    ui.checkbox(&mut saves_ink, say!(ui, "print-save-ink"));
    *ink = if saves_ink { Ink::Saving } else { Ink::Full };
}

fn part_ui(ui: &mut Ui, part: Part, copies: &mut u8) {
    let (name, mut is_printed) = (part.name(ui.language()), *copies > 0);
    let number = |ui: &mut Ui| {
        let field = ui.add_sized(vec2(56.0, 26.0), fields::drag(&mut *copies, 0..=MAX_COPIES).prefix("× "));
        field.accessible_name(say!(ui, "print-copies", name = &name));
    };
    if widgets::split_row(ui, number, |ui| ui.checkbox(&mut is_printed, &name)).1.changed() {
        *copies = is_printed.into();
    }
}

fn summary(kit: &Kit, language: Language) -> String {
    let count = kit.pages.len();
    let Some((first, last)) = kit.two_sided.clone().map(RangeInclusive::into_inner) else {
        return say!(language, "print-pages", count);
    };
    let (two_sided, first, last) = (last - first + 1, Arg::label(first), Arg::label(last));
    if two_sided < count {
        say!(language, "print-some-two-sided", count, two_sided, first, last)
    } else {
        say!(language, "print-all-two-sided", count, two_sided, first, last)
    }
}
