//! The Playtest panel: what was found, and the buttons that put it right.

use super::{
    DesignOf, Designer, WholeEditor,
    playtest::Shown,
    report_view::{self, Place, STALE_OPACITY},
};
use crate::ui::kit::speech::Speaks;
use crate::{
    engine::{
        Editable, TurnSeconds,
        report::{Digest, Remedy, Report, Tone},
        words,
    },
    ui::{
        command::{Command, Unavailable},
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
            for &command in E::PLAYTEST_COMMANDS.iter().filter(|&&it| self.can(it) != Err(Unavailable::Hidden)) {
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
        let wish = self.digest_ui(ui, games).or(self.figures_ui(ui, &report));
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

    /// How long a game takes, how often it is won and what most deserves a change. All else is folded away.
    fn digest_ui(&self, ui: &mut Ui, games: u64) -> Option<Wish<DesignOf<E>>> {
        let Digest { summary, leading, rest } = self.playtest.digest();
        if summary.is_empty() && leading.is_empty() && rest.is_empty() {
            widgets::note(ui, "The board is still blank. Findings come as you put things on it.");
            return None;
        }
        let (chance, summary): (Vec<_>, Vec<_>) = summary.into_iter().partition(|it| it.finding.tone == Tone::Chance);
        let mut wish = None;
        if !summary.is_empty() {
            let games = words::count(words::thousands(games), "game");
            wish = card_ui(ui, "How long is a game?", &games, |ui| self.findings_ui(ui, &summary));
        }
        if !chance.is_empty() {
            wish = wish.or(card_ui(ui, "How often is it won?", "", |ui| self.findings_ui(ui, &chance)));
        }
        wish = wish.or(card_ui(ui, "Most worth changing", "", |ui| {
            let wish = self.findings_ui(ui, &leading);
            if self.playtest.explanation.is_none() || (leading.is_empty() && !self.playtest.is_explained) {
                widgets::sentence(
                    ui,
                    icons::ICON_HOURGLASS_EMPTY,
                    theme::palette(ui).quiet,
                    "Working out what matters…",
                );
            } else if leading.is_empty() {
                widgets::sentence(ui, icons::ICON_THUMB_UP, theme::palette(ui).good, "Nothing stands out.");
            }
            wish
        }));
        if !rest.is_empty() {
            widgets::fold(ui, "More findings", &rest.len().to_string(), |ui| {
                wish = wish.take().or(self.findings_ui(ui, &rest));
            });
        }
        wish
    }

    fn figures_ui(&self, ui: &mut Ui, report: &Report<DesignOf<E>>) -> Option<Wish<DesignOf<E>>> {
        let mut place = None;
        widgets::fold(ui, "Figures", "", |ui| {
            place = report_view::sections_ui(ui, &report.sections, self.playtest.baseline());
            ui.add_space(6.0);
            widgets::note(ui, "± is the 95% interval. An arrow marks a change that is more than noise.");
        });
        let topics = self.playtest.explanation.iter().flat_map(|explanation| &explanation.topics);
        for topic in topics.filter(|topic| !topic.sections.is_empty()) {
            widgets::fold(ui, topic.title, "", |ui| {
                ui.multiply_opacity(if self.playtest.is_explained { 1.0 } else { STALE_OPACITY });
                place = place.take().or(report_view::sections_ui::<()>(ui, &topic.sections, None));
            });
        }
        place.map(Wish::See)
    }

    fn findings_ui(&self, ui: &mut Ui, findings: &[Shown<'_, DesignOf<E>>]) -> Option<Wish<DesignOf<E>>> {
        let mut wish = None;
        for shown @ &Shown { finding, is_current } in findings {
            if report_view::finding_ui(ui, shown).clicked() {
                wish = report_view::place_of(finding).map(Wish::See);
            }
            let Some(remedy) = &finding.remedy else { continue };
            let label = match (remedy, command_for(remedy)) {
                (Remedy::Edit(label, _), _) => label.to_string(),
                (_, Some(command)) if self.can(command).is_ok() => ui.say(&command.label()),
                _ => continue,
            };
            let mend = button(&label)
                .icon(icons::ICON_AUTO_FIX_HIGH)
                .unless((!is_current).then_some("The design has changed since."));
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

fn card_ui<R>(ui: &mut Ui, title: &str, aside: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let card = theme::card(ui).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            let aside = |ui: &mut Ui| (!aside.is_empty()).then(|| ui.label(RichText::new(aside).small().weak()));
            widgets::split_row(ui, aside, |ui| ui.label(widgets::strong(title, 13.5)));
        });
        ui.push_id(title, contents).inner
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
        Remedy::TuneChance => Some(Command::TuneChance),
    }
}
