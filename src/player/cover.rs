//! What a page shows before a game: the board, and the seats to fill.

use super::messages::Chair;
use crate::{
    engine::{Control, Editable, Player, words},
    host::Hosted,
    screen::{Art, Image, PAWN_RADIUS, UNIT},
};
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize, JsonSchema)]
pub struct Cover {
    title: String,
    board: Art,
    /// By their numbers. A game for one has none.
    pawns: Vec<Image>,
    /// As the design asks.
    seats: Vec<Chair>,
    fewest: usize,
    most: usize,
    /// It ends on a result to hand in.
    is_homework: bool,
}

impl Cover {
    pub fn of<G: Hosted>(board: &Arc<G>) -> Self {
        let pawn = |piece| {
            let (pawn, name) = board.pawn(piece)?;
            let draw = Arc::new(move |picture: &mut _| pawn.draw(picture, UNIT.center(), PAWN_RADIUS));
            Some(Image { art: Art { name: format!("seat-{piece}"), bounds: UNIT, draw }, label: words::brief(&name) })
        };
        let pawns = Vec::from_iter((0..u8::MAX).map_while(pawn));
        let everyone = Player::table(pawns.iter().map(|pawn| pawn.label.clone()));
        let counts = Vec::from_iter((1..=everyone.len()).filter(|&count| board.start(&everyone[..count]).is_ok()));
        let chair = |player: Player| {
            let level = if let Control::Computer(level) = player.control { Some(level) } else { None };
            Chair { piece: player.piece, name: String::new(), level }
        };
        let drawn = board.clone();
        let draw = Arc::new(move |picture: &mut _| *picture = drawn.preview());
        Self {
            title: words::brief(board.design().title()),
            board: Art { name: "cover".into(), bounds: G::bounds(board.design(), 0), draw },
            pawns,
            seats: board.default_players().into_iter().map(chair).collect(),
            fewest: counts.first().copied().unwrap_or(1),
            most: counts.last().copied().unwrap_or(1),
            is_homework: board.assignment().is_some(),
        }
    }

    pub fn art(&self) -> impl Iterator<Item = Art> {
        self.pawns.iter().map(|pawn| &pawn.art).chain([&self.board]).cloned()
    }
}

/// What someone is called who gives no name.
pub fn usual_name<G: Hosted>(board: &G, piece: u8) -> String {
    let alone = || board.default_players().into_iter().next().map(|player| player.name);
    words::shorten(&board.pawn(piece).map(|(_, name)| name).or_else(alone).unwrap_or_default(), 38)
}

pub fn player_in<G: Hosted>(board: &G, Chair { piece, name, level }: Chair) -> Player {
    let is_named = level.is_none() && !name.trim().is_empty();
    let name = if is_named { name } else { usual_name(board, piece) };
    Player { name, control: level.map_or(Control::Person, Control::Computer), piece }
}
