//! The bar that offers the unfinished games which the current one has replaced.

use super::modes::{Begun, Modes};
use crate::{
    language::say,
    ui::{
        design::WholeEditor,
        kit::{
            icons,
            speech::Speaks,
            widgets::{self, button},
        },
        play::Starting,
    },
};
use egui::Ui;

impl<E: WholeEditor, V: Starting<Game = E::Game>> Modes<E, V> {
    pub(super) fn earlier_ui(&mut self, ui: &mut Ui) {
        let games = self.earlier.len();
        let text = say!(ui, "play-earlier", count = games);
        let buttons = |ui: &mut Ui| {
            self.is_letting_go |= button(&say!(ui, "play-earlier-let-go", count = games)).clicked(ui);
            button(&say!(ui, "play-earlier-back", count = games))
                .icon(icons::ICON_HISTORY)
                .show(ui)
                .on_hover_text(say!(ui, "play-earlier-kept"))
                .clicked()
        };
        if widgets::bar(ui, "earlier", &text, buttons) {
            self.go_back();
        } else if self.is_letting_go {
            let reply = widgets::confirm_discard(ui.ctx(), games, say!(ui, "play-earlier-discard", count = games));
            self.is_letting_go = reply.is_none();
            if reply == Some(true) {
                self.earlier.clear();
            }
        }
    }

    /// The current game goes to the far end, so that going back again and again comes round to it.
    fn go_back(&mut self) {
        let Some(earlier) = self.earlier.pop() else { return };
        let replaced = self.current.replace(earlier);
        self.earlier.splice(..0, replaced.filter(Begun::is_unfinished));
        self.enter_play();
    }
}
