//! The side panel in Play mode: the common controls, the game's own, and the log.

use super::{Client, PlayScreen, PlayView};
use crate::{
    host::Hosted,
    language::{Arg, message, say},
    store::settings::Speed,
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::{Panel, RichText, ScrollArea, Ui};

/// The newest lines are listed; a review reaches the older ones.
const LOG_LINES: usize = 400;

impl<V: PlayView> PlayScreen<V> {
    pub(super) fn panel_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        self.controls_ui(ui, context);
        ui.separator();
        let height = (ui.available_height() * 0.5 - 170.0).clamp(100.0, 260.0);
        Panel::bottom("log")
            .resizable(false)
            .exact_size(height)
            .frame(egui::Frame::NONE)
            .show(ui, |ui| self.log_ui(ui));
        if self.client.latest().status.is_over() && (self.client.is_review() || self.client.result_seen) {
            review_ui(ui, &mut self.client);
        }
        ScrollArea::vertical()
            .id_salt("side")
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| self.view.side_ui(ui, &mut self.client, context));
    }

    fn controls_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let pause = if self.client.view.is_paused { icons::ICON_PLAY_ARROW } else { icons::ICON_PAUSE };
            for (command, icon) in
                [(Command::Undo, icons::ICON_UNDO), (Command::Pause, pause), (Command::NewGame, icons::ICON_ADD_CIRCLE)]
            {
                context.icon_button(ui, command, icon, self.can(command));
            }
            let sound = if context.settings.sound { icons::ICON_VOLUME_UP } else { icons::ICON_VOLUME_OFF };
            context.icon_button(ui, Command::Sound, sound, Ok(()));
            context.icon_button(ui, Command::FullScreen, icons::ICON_FULLSCREEN, Ok(()));
            ui.add_space(6.0);
            let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant]
                .map(|speed| (speed, ui.say(&Command::Speed(speed).label())));
            fields::dropdown(ui, &say!(ui, "menu-speed"), ui.available_width(), &mut context.settings.speed, &speeds);
        });
    }

    fn log_ui(&mut self, ui: &mut Ui) {
        let language = self.client.language();
        widgets::section(ui, &say!(language, "play-log"));
        let palette = theme::palette(ui);
        let lines = self.client.session.log(&self.client.view, self.client.past(), LOG_LINES);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if lines.is_empty() {
                ui.weak(say!(language, "play-log-empty"));
            }
            for (age, line) in lines.into_iter().enumerate().rev() {
                let colour = if age < 3 { palette.text } else { palette.quiet };
                let text = RichText::new(line.text).size(12.5).color(colour);
                let label = ui.label(if line.is_undone { text.strikethrough() } else { text });
                if let Some(event) = line.event.filter(|_| label.contains_pointer()) {
                    self.pointed_at = V::places(&self.client.view.board, &self.client.view.events[event]);
                }
            }
        });
    }
}

fn review_ui<G: Hosted>(ui: &mut Ui, client: &mut Client<G>) {
    let (total, mut step) = (client.latest().steps, client.view.steps);
    widgets::note(ui, say!(ui, "play-step-of", step = Arg::label(step), total = Arg::label(total)));
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 104.0;
        step -= usize::from(
            button(&say!(ui, "play-previous-step"))
                .icon_only(icons::ICON_CHEVRON_LEFT)
                .unless((step == 0).then_some(message!("play-at-start")))
                .clicked(ui),
        );
        ui.add(egui::Slider::new(&mut step, 0..=total).show_value(false)).accessible_name(say!(ui, "play-step"));
        step += usize::from(
            button(&say!(ui, "play-next-step"))
                .icon_only(icons::ICON_CHEVRON_RIGHT)
                .unless((step == total).then_some(message!("play-at-end")))
                .clicked(ui),
        );
        if button(&say!(ui, "play-back-to-result")).icon_only(icons::ICON_FLAG).clicked(ui) {
            client.review(None);
            client.result_seen = false;
        } else if step != client.view.steps {
            client.review(Some(step));
        }
    });
    ui.separator();
}

impl<G: Hosted> Client<G> {
    /// The buttons at the foot of a result card.
    pub fn result_buttons(&mut self, ui: &mut Ui, context: &mut Context) {
        enum Next {
            PlayAgain,
            StepThrough,
            Close,
        }
        let language = self.language();
        let [again, step, close] =
            [say!(language, "page-play-again"), say!(language, "play-step-through"), say!(language, "app-close")];
        let buttons = [
            (Next::PlayAgain, button(&again).primary()),
            (Next::StepThrough, button(&step)),
            (Next::Close, button(&close)),
        ];
        match widgets::answers(ui, buttons) {
            Some(Next::PlayAgain) => context.run(Command::NewGame),
            Some(Next::StepThrough) => self.review(Some(0)),
            Some(Next::Close) => self.result_seen = true,
            None => {}
        }
    }
}
