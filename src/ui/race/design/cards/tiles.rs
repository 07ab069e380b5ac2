//! Ready cards, laid out to be picked from.

use crate::{
    games::race::{Design, cards::OwnCard},
    picture::race::decks,
    ui::kit::widgets,
};
use egui::{Ui, vec2};

/// Gives the one that is clicked.
pub fn tiles_ui(
    ui: &mut Ui,
    design: &Design,
    cards: &[OwnCard],
    is_held: impl Fn(&OwnCard) -> bool,
) -> Option<OwnCard> {
    let (size, mut chosen) = (vec2((ui.available_width() - 4.0) / 3.0, 62.0), None);
    for row in cards.chunks(3) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for card in row {
                let tile = widgets::art_tile(ui, size, &card.name, is_held(card), |picture, rect| {
                    decks::card_symbol(picture, card, rect.center(), 1.0)
                });
                if tile.on_hover_text(card.words(design.names())).clicked() {
                    chosen = Some(card.clone());
                }
            }
        });
    }
    chosen
}
