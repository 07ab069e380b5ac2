//! The Playtest panel: what was found, and the buttons that put it right.

use super::{
    live::Shown,
    report_view::{self, Place, STALE_OPACITY},
};
use crate::{
    engine::{
        Editable, TurnSeconds,
        report::{Digest, Remedy, Report, Tone},
    },
    language::{Message, message, say},
    ui::{
        command::{Command, Unavailable},
        context::Context,
        design::{DesignOf, Designer, WholeEditor},
        kit::{
            fields, icons,
            speech::Speaks,
            theme,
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
    pub fn playtest_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        ui.horizontal_wrapped(|ui| {
            for &command in E::PLAYTEST_COMMANDS.iter().filter(|&&it| self.can(it) != Err(Unavailable::Hidden)) {
                context.button(ui, command, self.can(command), |button| button);
            }
            egui::Popup::menu(&button(&say!(ui, "playtest-compare")).icon(icons::ICON_COMPARE).show(ui)).show(|ui| {
                for command in [Command::CompareSaved, Command::CompareFile] {
                    context.button(ui, command, self.can(command), |button| button);
                }
            });
            self.pin_ui(ui);
        });
        if self.document.board().is_none() {
            ui.label(say!(ui, "playtest-mend-first"));
            return;
        } else if self.playtest.has_failed {
            ui.label(say!(ui, "playtest-failed"));
            return;
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let (games, share_done) =
            self.playtest.latest.as_ref().map_or((0, 0.0), |latest| (latest.games, latest.share_done));
        report_view::progress_ui(ui, &say!(ui, "playtest-progress"), self.playtest.is_running().then_some(share_done));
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
        let pin = ui.checkbox(&mut is_pinned, say!(ui, "playtest-pin"));
        if pin.on_hover_text(say!(ui, "playtest-pin-hint")).changed() {
            self.playtest.pinned = self.playtest.report().filter(|_| is_pinned).cloned();
        }
    }

    fn turn_seconds_ui(&mut self, ui: &mut Ui) {
        let (design, label) =
            (&mut self.document.design, say!(ui, "playtest-seconds-a-turn", turn = DesignOf::<E>::TURN));
        let mut seconds = design.turn_seconds();
        if fields::number(ui, &label, &mut seconds, TurnSeconds::RANGE) {
            design.set_turn_seconds(seconds);
        }
    }

    /// How long a game takes, how often it is won and what most deserves a change. All else is folded away.
    fn digest_ui(&self, ui: &mut Ui, games: u64) -> Option<Wish<DesignOf<E>>> {
        let Digest { summary, leading, rest } = self.playtest.digest();
        if summary.is_empty() && leading.is_empty() && rest.is_empty() {
            widgets::note(ui, say!(ui, "playtest-blank"));
            return None;
        }
        let (chance, summary): (Vec<_>, Vec<_>) = summary.into_iter().partition(|it| it.finding.tone == Tone::Chance);
        let mut wish = None;
        if !summary.is_empty() {
            let games = say!(ui, "finding-games", count = games);
            wish = card_ui(ui, &message!("playtest-how-long"), &games, |ui| self.findings_ui(ui, &summary));
        }
        if !chance.is_empty() {
            wish = wish.or(card_ui(ui, &message!("playtest-how-often"), "", |ui| self.findings_ui(ui, &chance)));
        }
        wish = wish.or(card_ui(ui, &message!("playtest-most-worth-changing"), "", |ui| {
            let wish = self.findings_ui(ui, &leading);
            if self.playtest.explanation.is_none() || (leading.is_empty() && !self.playtest.is_explained) {
                widgets::sentence(
                    ui,
                    icons::ICON_HOURGLASS_EMPTY,
                    theme::palette(ui).quiet,
                    &say!(ui, "playtest-explaining"),
                );
            } else if leading.is_empty() {
                widgets::sentence(ui, icons::ICON_THUMB_UP, theme::palette(ui).good, &say!(ui, "playtest-no-concerns"));
            }
            wish
        }));
        if !rest.is_empty() {
            widgets::fold(ui, &say!(ui, "playtest-more-findings"), &rest.len().to_string(), |ui| {
                wish = wish.take().or(self.findings_ui(ui, &rest));
            });
        }
        wish
    }

    fn figures_ui(&self, ui: &mut Ui, report: &Report<DesignOf<E>>) -> Option<Wish<DesignOf<E>>> {
        let mut place = None;
        widgets::fold(ui, &say!(ui, "playtest-figures"), "", |ui| {
            place = report_view::sections_ui(ui, &report.sections, self.playtest.baseline());
            ui.add_space(6.0);
            widgets::note(ui, say!(ui, "playtest-figures-note"));
        });
        let topics = self.playtest.explanation.iter().flat_map(|explanation| &explanation.topics);
        for topic in topics.filter(|topic| !topic.sections.is_empty()) {
            widgets::fold(ui, &ui.say(&topic.title), "", |ui| {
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
                (Remedy::Edit(label, _), _) => ui.say(label),
                (_, Some(command)) if self.can(command).is_ok() => ui.say(&command.label()),
                _ => continue,
            };
            let mend = button(&label)
                .icon(icons::ICON_AUTO_FIX_HIGH)
                .unless((!is_current).then_some(message!("playtest-stale")));
            let row = ui.horizontal(|ui| {
                ui.add_space(26.0);
                mend.wide().clicked(ui)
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
            context.toast(message!("playtest-mended", keys = Command::Undo.key_text(&context.egui)));
        } else if let Some(command) = command_for(remedy) {
            context.run(command);
        }
    }
}

fn card_ui<R>(ui: &mut Ui, title: &Message, aside: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let card = theme::card(ui).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            let aside = |ui: &mut Ui| (!aside.is_empty()).then(|| ui.label(RichText::new(aside).small().weak()));
            widgets::split_row(ui, aside, |ui| widgets::wrapped(ui, widgets::strong(ui.say(title), 13.5)));
        });
        ui.push_id(title.id, contents).inner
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
