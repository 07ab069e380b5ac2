//! The bar that offers the unfinished games which the current one has replaced.

use crate::ui::kit::{
    icons,
    widgets::{self, Reply, button},
};
use egui::Ui;

#[derive(Default)]
pub struct EarlierBar {
    confirming: bool,
}

pub enum Wish {
    GoBack,
    LetGo,
}

impl EarlierBar {
    pub fn ui(&mut self, ui: &mut Ui, games: usize) -> Option<Wish> {
        let (text, back, let_go) = match games {
            1 => ("Another game is not finished.".to_owned(), "Go back to it", "Let it go…"),
            _ => (format!("{games} other games are not finished."), "Go back one game", "Let them go…"),
        };
        let buttons = |ui: &mut Ui| {
            self.confirming |= button(let_go).clicked(ui);
            button(back).icon(icons::ICON_HISTORY).show(ui).on_hover_text("This game is kept too.").clicked()
        };
        if widgets::bar(ui, "earlier", &text, buttons) {
            return Some(Wish::GoBack);
        }
        if !self.confirming {
            return None;
        }
        let reply = widgets::confirm_discard(ui.ctx(), games, format!("{text} The game on the screen is kept."))?;
        self.confirming = false;
        (reply == Reply::Yes).then_some(Wish::LetGo)
    }
}
