//! The bar that offers the unfinished games which the current one has replaced.

use super::modes::{Begun, Modes};
use crate::ui::{
    design::WholeEditor,
    kit::{
        icons,
        widgets::{self, button},
    },
    play::Starting,
};
use egui::Ui;

impl<E: WholeEditor, V: Starting<Game = E::Game>> Modes<E, V> {
    pub(super) fn earlier_ui(&mut self, ui: &mut Ui) {
        let games = self.earlier.len();
        let (text, back, let_go) = match games {
            1 => ("Another game is not finished.".to_owned(), "Go back to it", "Let it go…"),
            _ => (format!("{games} other games are not finished."), "Go back one game", "Let them go…"),
        };
        let buttons = |ui: &mut Ui| {
            self.is_letting_go |= button(let_go).clicked(ui);
            button(back).icon(icons::ICON_HISTORY).show(ui).on_hover_text("This game is kept too.").clicked()
        };
        if widgets::bar(ui, "earlier", &text, buttons) {
            self.go_back();
        } else if self.is_letting_go {
            let reply = widgets::confirm_discard(ui.ctx(), games, format!("{text} The game on the screen is kept."));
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
