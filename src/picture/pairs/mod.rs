//! Draws a pairs stage.

mod kit;
mod look;
mod scenes;
#[cfg(test)]
mod tests;

pub use look::{Look, TABLE, background, wall};

use super::{Drawn, Ink, Legend, Picture, Piece, direction};
use crate::{
    engine::{Colour, Designed, Editable, Grid, RuleSection, Side, Stop, Stream, rng_for},
    games::pairs::{Board, DEALT, Design, EMPTY, Part, Slide, WALL, is_tile},
};
use emath::{Pos2, Rect};

impl Drawn for Board {
    fn bounds(design: &Design, page: usize) -> Rect {
        Look::of_stage(design, page).bounds(design.size(page))
    }

    fn cell_width(design: &Design, page: usize) -> f32 {
        Look::of_stage(design, page).width
    }

    fn draw(design: &Design, page: usize) -> Picture {
        let (look, cells) = (Look::of_stage(design, page), sample(design, page, 0, &Stop::default()));
        let mut picture = look.table(&cells);
        look.lay_out(&mut picture, &cells);
        picture
    }

    fn bounds_for_print(design: &Design, page: usize) -> Rect {
        Look::of_stage(design, page).grid(design.size(page)).expand(look::PRINTED_FRAME)
    }

    fn share_a_board(design: &Design, pages: [usize; 2]) -> bool {
        kit::share_a_board(design, pages)
    }

    fn draw_for_print(design: &Design, page: usize, ink: Ink) -> Picture {
        let (look, layout) = (Look::of_stage(design, page), &design.stages[page].layout);
        let walls = layout.map(|key| if key == WALL { WALL } else { EMPTY });
        let mut picture =
            if ink == Ink::Full { look.framed_table(&walls, look::PRINTED_FRAME) } else { look.bare_table(&walls) };
        for (pos, key) in layout.iter().filter(|&(_, key)| is_tile(key)) {
            let place = look.cell(pos).shrink(0.04);
            if ink == Ink::Full {
                picture.rect(place, 0.12, look::IVORY.faded(if key == DEALT { 0.4 } else { 1.0 }));
            }
            picture.outline(place, 0.12, 0.015, look::TABLE.lighter(0.25));
            if key != DEALT {
                look.face(&mut picture, key.into(), place.center(), 1.0);
            }
        }
        picture
    }

    fn legend(design: &Design, page: usize) -> Legend {
        kit::legend(design, page)
    }

    fn colour(_: &Design) -> Colour {
        look::TABLE
    }

    fn answer_key(design: &Design) -> Option<RuleSection> {
        kit::answer_key(design)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        kit::pieces(design, cell_mm)
    }
}

/// A deal of one stage, or its bare layout if it cannot be dealt.
pub fn sample(design: &Design, page: usize, seed: u64, stop: &Stop) -> Grid<char> {
    let Some(stage) = design.stages.get(page) else { return Grid::default() };
    match Board::check(&Design { stages: vec![stage.clone()], ..Design::default() }).board {
        Some(board) if stage.cells_to_deal() > 0 => {
            board.deal(0, &mut rng_for(seed, Stream::Chance, 0), stop).tiles.cells().clone()
        }
        _ => stage.layout.clone(),
    }
}

/// One square tile, for a list or a button.
pub fn tile(picture: &mut Picture, design: &Design, key: char, at: Pos2, size: f32) {
    Look::square(design).tiles(picture, [(key.into(), at)], size);
}

/// Arrows in a square that show how tiles slide.
pub fn slide_diagram(picture: &mut Picture, slide: Slide, square: Rect, colour: Colour) {
    let unit = |side: Side| direction(side) * square.width();
    let width = square.width() * 0.075;
    picture.outline(square, width * 2.0, width * 0.5, colour.faded(0.5));
    if slide == Slide::None {
        picture.circle(square.center(), width * 1.5, colour);
    }
    for &(part, towards) in slide.pushes() {
        let (middle, reach) = match part {
            Part::Whole => (square.center(), 0.32),
            Part::Half(half) => (
                square.center() + unit(half) * 0.25,
                if half == towards || half == towards.opposite() { 0.17 } else { 0.32 },
            ),
        };
        picture.arrow(middle - unit(towards) * reach, middle + unit(towards) * reach, width, colour);
    }
}
