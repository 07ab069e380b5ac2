//! What the cells, the piles and the trails say.

use super::{shown::Shown, words::city_note};
use crate::{
    engine::{Pos, Seat, words},
    games::race::{Board, Cell, TokenId},
    language::say,
    picture::{cell_rect, race as art},
    screen::{Bounds, Place},
};

pub fn all(board: &Board) -> Vec<Place> {
    let design = &board.design;
    let of_token = |id| shown_at(board, id).enumerate().map(move |(index, pos)| token_place(board, id, pos, index > 0));
    design.cells().map(|cell| cell_place(board, cell)).chain(design.token_ids().flat_map(of_token)).collect()
}

pub fn place_at(board: &Board, pos: Pos) -> Option<Place> {
    let token = || board.design.token_ids().find(|&id| shown_at(board, id).any(|other| other == pos));
    let cell = board.design.cell_at(pos).map(|cell| cell_place(board, cell));
    cell.or_else(|| Some(token_place(board, token()?, pos, false)))
}

/// Of each city, and then of each token.
pub fn remarks(shown: &Shown<'_>) -> Vec<String> {
    let design = &shown.board.design;
    let count = |id| say!(design.language(), "place-count", count = shown.count(Seat(0), id));
    design.city_ids().map(|city| city_note(shown.sight.view, city)).chain(design.token_ids().map(count)).collect()
}

pub fn cell_bounds(board: &Board, cell: Cell) -> Bounds {
    Bounds(art::room(&board.design, cell))
}

fn cell_place(board: &Board, cell: Cell) -> Place {
    let (design, lines) = (&board.design, board.design.describe_cell(cell));
    let city = design.cards.iter().find(|at| at.cell == cell).and_then(|at| design.city_of(&at.card));
    Place {
        title: say!(board.design.language(), "place-cell", cell),
        bounds: cell_bounds(board, cell),
        is_plain: lines.is_empty(),
        lines: if lines.is_empty() { vec![say!(board.design.language(), "place-plain")] } else { lines },
        remark: city.map(|city| city.index()),
    }
}

/// The places of a shared token's pile and trail.
fn shown_at(board: &Board, id: TokenId) -> impl Iterator<Item = Pos> {
    let token = board.design.token(id);
    token.pile.into_iter().chain(token.trail.places().iter().copied()).filter(|_| token.shared)
}

fn token_place(board: &Board, id: TokenId, pos: Pos, is_repeat: bool) -> Place {
    let token = board.design.token(id);
    let line = if token.pile == Some(pos) {
        say!(board.design.language(), "place-pile")
    } else {
        say!(board.design.language(), "place-trail")
    };
    Place {
        title: words::brief(&token.name),
        bounds: Bounds(cell_rect(pos)),
        lines: vec![line],
        is_plain: is_repeat,
        remark: Some(board.design.cities.len() + id.index()),
    }
}
