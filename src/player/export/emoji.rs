//! Finds the emoji that a page needs, by drawing all that its design draws and noting which are looked up.

use crate::{
    engine::Editable,
    games::{AnyDesign, with_game},
    host::room::gallery,
    picture::{Drawn, emoji, emoji_supply::Supplied, font},
    player::{
        messages::{Chair, Request},
        table,
    },
};
use std::time::Duration;
use unicode_segmentation::UnicodeSegmentation;

const CELL_MM: f32 = 25.0;

pub fn used_by(design: &AnyDesign) -> Vec<Supplied> {
    emoji::used_by(|| {
        let words = serde_json::to_string(design).unwrap_or_default();
        for cluster in words.graphemes(true).filter(|cluster| !cluster.is_ascii()) {
            font::emoji_in_text(cluster);
        }
        with_game!(design, |design, G| draw_all_that_can_come_up::<G>(design));
        draw_the_first_screens(design);
    })
}

/// A kit has every card, token and tile, however late in a game it is seen.
fn draw_all_that_can_come_up<G: Drawn>(design: &G::Design) {
    if G::check(design).board.is_some() {
        (0..design.pages().max(1)).for_each(|page| drop(G::draw(design, page)));
        G::pieces(design, CELL_MM);
    }
}

fn draw_the_first_screens(design: &AnyDesign) -> Option<()> {
    let mut table = table::open(design).ok()?;
    let cover = table.answer(Request::Cover, Duration::ZERO).ok()?;
    let seats: Vec<Chair> =
        serde_json::from_value(serde_json::from_str::<serde_json::Value>(&cover).ok()?["seats"].take()).ok()?;
    table.answer(Request::Begin { seats, seed: Some(0) }, Duration::ZERO).ok()?;
    table.pictures().iter().for_each(|art| drop(gallery::document_of(art)));
    Some(())
}
