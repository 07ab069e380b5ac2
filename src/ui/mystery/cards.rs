use crate::{
    games::mystery::{Board, Card, CardSet},
    language::say,
    picture::mystery as art,
    ui::kit::widgets,
};
use egui::{Ui, vec2};

/// Cards widen, up to a point, until their names have this size.
const LEAST_TYPE: f32 = 9.5;
const MOST_WIDENED: f32 = 84.0;

/// Shows cards. If one is `to_show` they are buttons, and the one that was clicked is returned.
pub fn cards_ui(ui: &mut Ui, board: &Board, cards: CardSet, width: f32, to_show: bool) -> Option<Card> {
    let language = board.design.language();
    let needed = cards.iter().map(|card| art::card_width_for(&board.brief_name(card), LEAST_TYPE));
    let width = needed.fold(0.0, f32::max).min(MOST_WIDENED).max(width);
    let (size, mut clicked) = (vec2(width, width * 1.3), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for card in cards.iter() {
            let name = &board.brief_name(card);
            let draw = |picture: &mut _, rect| art::card(picture, &board.design, board.locate(card), name, rect);
            if !to_show {
                let label = || say!(language, "mystery-card-named", name);
                let card = widgets::art(ui, size, draw).on_hover_text(name);
                card.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
            } else if widgets::art_button(ui, size, &say!(language, "button-show", card = name), false, draw).clicked()
            {
                clicked = Some(card);
            }
        }
    });
    clicked
}
