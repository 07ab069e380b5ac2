//! The Playtest panel: what was found, and the buttons that put it right.

use super::{
    DesignOf, Designer, WholeEditor,
    report_view::{self, Place},
};
use crate::{
    engine::{
        HasTurnSeconds, TurnSeconds,
        insight::Topic,
        report::{Finding, Remedy},
        words,
    },
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons, theme,
            widgets::{self, button},
        },
    },
};
use egui::{RichText, Ui};

/// What a click in the panel asks for.
enum Wish<D> {
    See(Place),
    Mend(Remedy<D>),
}

impl<E: WholeEditor> Designer<E> {
    pub(super) fn playtest_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        ui.horizontal_wrapped(|ui| {
            for &command in E::PLAYTEST_COMMANDS {
                context.button(ui, command, self.can(command), |button| button);
            }
            egui::Popup::menu(&button("Compare").icon(icons::ICON_COMPARE).show(ui)).show(|ui| {
                for command in [Command::CompareSaved, Command::CompareFile] {
                    context.button(ui, command, self.can(command), |button| button);
                }
            });
            self.pin_ui(ui);
        });
        if self.document.board().is_none() {
            ui.label("The playtest starts as soon as the errors under the board are mended.");
            return;
        } else if self.playtest.has_failed {
            ui.label("The playtest failed. It is tried again after the next edit.");
            return;
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let (games, share_done) =
            self.playtest.latest.as_ref().map_or((0, 0.0), |latest| (latest.games, latest.share_done));
        report_view::progress_ui(ui, "Playtest progress", self.playtest.is_running().then_some(share_done));
        let Some(report) = self.playtest.report().cloned() else { return };
        // First, so that they stay under the pointer as the findings come and go.
        self.layer_switches_ui(ui, report.heat.as_ref());
        self.turn_seconds_ui(ui);
        ui.add_space(4.0);
        let games = words::count(words::thousands(games), "game");
        let mut wish = card_ui(ui, "How does it play?", &games, |ui| {
            self.findings_ui(ui, &report.findings, self.playtest.is_current)
        });
        for topic in self.playtest.explanation.iter().flat_map(|explanation| &explanation.topics) {
            wish = wish.or(card_ui(ui, topic.question, "", |ui| self.topic_ui(ui, topic)));
        }
        if self.playtest.explanation.is_none() {
            widgets::note(ui, "Working out what matters…");
        }
        wish = wish.or(report_view::sections_ui(ui, &report.sections, self.playtest.baseline()).map(Wish::See));
        ui.add_space(6.0);
        widgets::note(ui, "± is the 95% interval. An arrow marks a change that is more than noise.");
        match wish {
            Some(Wish::See(place)) => self.go_to(place),
            Some(Wish::Mend(remedy)) => self.mend(&remedy, context),
            None => {}
        }
    }

    fn pin_ui(&mut self, ui: &mut Ui) {
        let mut is_pinned = self.playtest.pinned.is_some();
        let pin = ui.checkbox(&mut is_pinned, "Pin baseline");
        if pin.on_hover_text("Show changes from the board as it is now, not from the last edit.").changed() {
            self.playtest.pinned = self.playtest.report().filter(|_| is_pinned).cloned();
        }
    }

    fn turn_seconds_ui(&mut self, ui: &mut Ui) {
        let (design, label) = (&mut self.document.design, format!("Seconds a {}", DesignOf::<E>::TURN));
        let mut seconds = design.turn_seconds();
        if fields::number(ui, &label, &mut seconds, TurnSeconds::RANGE) {
            design.set_turn_seconds(seconds);
        }
    }

    /// One that is of an earlier design is dimmed until the new one comes.
    fn topic_ui(&self, ui: &mut Ui, topic: &Topic<DesignOf<E>>) -> Option<Wish<DesignOf<E>>> {
        if !self.playtest.is_explained {
            ui.multiply_opacity(0.45);
        }
        let mut wish = self.findings_ui(ui, &topic.findings, self.playtest.is_explained);
        if !topic.sections.is_empty() {
            widgets::fold(ui, topic.details, "", |ui| {
                wish = wish.take().or(report_view::sections_ui::<()>(ui, &topic.sections, None).map(Wish::See));
            });
        }
        wish
    }

    fn findings_ui(
        &self,
        ui: &mut Ui,
        findings: &[Finding<DesignOf<E>>],
        are_current: bool,
    ) -> Option<Wish<DesignOf<E>>> {
        let mut wish = None;
        for finding in findings {
            if report_view::finding_ui(ui, finding).clicked() {
                wish = report_view::place_of(finding).map(Wish::See);
            }
            let Some(remedy) = &finding.remedy else { continue };
            let label = match (remedy, command_for(remedy)) {
                (Remedy::Edit(label, _), _) => label,
                (_, Some(command)) if self.can(command).is_ok() => command.label(),
                _ => continue,
            };
            let mend = button(label)
                .icon(icons::ICON_AUTO_FIX_HIGH)
                .unless((!are_current).then_some("The design has changed since."));
            let row = ui.horizontal(|ui| {
                ui.add_space(26.0);
                mend.clicked(ui)
            });
            wish = wish.or(row.inner.then(|| Wish::Mend(remedy.clone())));
            ui.add_space(3.0);
        }
        wish
    }

    fn mend(&mut self, remedy: &Remedy<DesignOf<E>>, context: &mut Context) {
        if let Remedy::Edit(_, change) = remedy {
            self.document.commit();
            change(&mut self.document.design);
            self.document.commit();
            self.state.selection.clear();
            context.toast(format!("Done. {} takes it back.", Command::Undo.key_text(&context.egui)));
        } else if let Some(command) = command_for(remedy) {
            context.run(command);
        }
    }
}

/// A question, and what answers it.
fn card_ui<R>(ui: &mut Ui, question: &str, aside: &str, answer: impl FnOnce(&mut Ui) -> R) -> R {
    let card = theme::card(ui).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            let aside = |ui: &mut Ui| (!aside.is_empty()).then(|| ui.label(RichText::new(aside).small().weak()));
            widgets::split_row(ui, aside, |ui| ui.label(widgets::strong(question, 13.5)));
        });
        ui.push_id(question, answer).inner
    });
    ui.add_space(5.0);
    card.inner
}

/// The command that searches for a remedy which is no simple edit.
fn command_for<D>(remedy: &Remedy<D>) -> Option<Command> {
    match remedy {
        Remedy::Edit(..) => None,
        Remedy::MakeFair => Some(Command::MakeFair),
        Remedy::CutLongest => Some(Command::CutLongest),
    }
}
