//! Draws a pairs stage.

mod scenes;
mod sets;

use sets::symbol;

use super::{CUT_LINE, Drawn, Picture, Piece, Text, cell_rect, centre, direction, grid_rect};
use crate::{
    engine::{Colour, Designed, Editable, Grid, Side, Stop, Stream, rng_for},
    games::pairs::{ALPHABET, Background, Board, DEALT, Design, EMPTY, Face, Part, Slide, WALL, is_tile},
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::collections::BTreeMap;

/// Room for paths that run round the outside.
const FRAME: f32 = 0.7;
const TABLE: Colour = Colour::hex(0x24403a);
const IVORY: Colour = Colour::hex(0xfffaf0);
const LETTER_INKS: [u32; 7] = [0xb8332c, 0x1f5fb8, 0x22753d, 0x7a3fb0, 0xb45f06, 0x0f7680, 0x2b2620];

impl Drawn for Board {
    fn bounds(design: &Design, page: usize) -> Rect {
        grid_rect(design.size(page)).expand(FRAME)
    }

    fn draw(design: &Design, page: usize) -> Picture {
        let cells = sample(design, page, 0, &Stop::default());
        let mut picture = table(design, &cells);
        tiles(
            &mut picture,
            design,
            cells.iter().filter(|&(_, key)| is_tile(key)).map(|(pos, key)| (key, centre(pos))),
            1.0,
        );
        picture
    }

    fn draw_for_print(design: &Design, page: usize) -> Picture {
        let layout = &design.stages[page].layout;
        let mut picture = table(design, &layout.map(|key| if key == WALL { WALL } else { EMPTY }));
        for (pos, key) in layout.iter().filter(|&(_, key)| is_tile(key)) {
            picture.rect(cell_rect(pos).shrink(0.04), 0.12, IVORY.faded(if key == DEALT { 0.45 } else { 1.0 }));
            if key != DEALT {
                face(&mut picture, design, key, centre(pos), 1.0);
            }
        }
        picture
    }

    /// Enough of each tile for any one stage.
    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        let mut needed = BTreeMap::new();
        for stage in &design.stages {
            let mut cells = stage.layout.size().count() as u64;
            for (key, total) in stage.totals() {
                let most = needed.entry(key).or_default();
                *most = total.min(cells).max(*most);
                cells -= total.min(cells);
            }
        }
        let piece = |(key, copies): (char, u64)| {
            Piece::token(cell_mm * 0.96, copies as usize, |picture, at| {
                tiles(picture, design, [(key, at)], 1.0);
                picture.outline(Rect::from_center_size(at, Vec2::splat(0.95)), 0.13, 0.012, CUT_LINE);
            })
        };
        needed.into_iter().map(piece).collect()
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

/// The frame, the walls and the background, which stays covered wherever `cells` has a tile.
pub fn table(design: &Design, cells: &Grid<char>) -> Picture {
    let (mut picture, grid) = (Picture::default(), grid_rect(cells.size()));
    picture.rect(grid.expand(FRAME), 0.35, TABLE);
    if grid.is_positive() {
        background(&mut picture, &design.background, grid);
    }
    for (pos, _) in cells.iter().filter(|&(_, key)| is_tile(key)) {
        picture.rect(cell_rect(pos), 0.0, TABLE);
    }
    for (pos, _) in cells.iter().filter(|&(_, key)| key == WALL) {
        wall(&mut picture, cell_rect(pos));
    }
    picture
}

pub fn background(picture: &mut Picture, background: &Background, area: Rect) {
    match background {
        Background::Scene(scene) => scenes::draw(picture, *scene, area),
        Background::Picture(photo) => picture.photo(photo, area),
    }
}

pub fn wall(picture: &mut Picture, cell: Rect) {
    picture.rect(cell, 0.0, Colour::hex(0x45484f));
    for (left, right, course) in [
        (0.0, 0.5, 0.0),
        (0.5, 1.0, 0.0),
        (0.0, 0.25, 1.0),
        (0.25, 0.75, 1.0),
        (0.75, 1.0, 1.0),
        (0.0, 0.5, 2.0),
        (0.5, 1.0, 2.0),
    ] {
        let brick = Rect::from_min_max(
            cell.lerp_inside(vec2(left, course / 3.0)),
            cell.lerp_inside(vec2(right, (course + 1.0) / 3.0)),
        );
        picture.rect(brick.shrink(0.02), 0.0, Colour::hex(0x7d828c));
    }
}

/// Raised tiles, `size` cells wide. All bodies come before any face, which lets the window draw them in few batches.
pub fn tiles(picture: &mut Picture, design: &Design, tiles: impl IntoIterator<Item = (char, Pos2)>, size: f32) {
    let tiles: Vec<_> = tiles.into_iter().collect();
    for &(_, at) in &tiles {
        let body = Rect::from_center_size(at, Vec2::splat(0.95 * size));
        picture.rect(body, 0.13 * size, Colour::hex(0xc9b48a));
        picture.rect(body.with_max_y(body.bottom() - 0.08 * size), 0.13 * size, IVORY);
    }
    for (key, at) in tiles {
        face(picture, design, key, at - vec2(0.0, 0.04 * size), size);
    }
}

fn face(picture: &mut Picture, design: &Design, key: char, at: Pos2, size: f32) {
    match (design.faces.get(&key), symbol(design.tile_set, key)) {
        _ if key == DEALT => picture.text(Text::new("?", at, 0.5 * size, Colour::hex(0xc9b48a)).bold()),
        (Some(Face::Picture(photo)), _) => picture.photo(photo, Rect::from_center_size(at, Vec2::splat(0.74 * size))),
        (Some(Face::Text(text)), _) if !text.trim().is_empty() => picture.symbol(text.trim(), at, 0.68 * size),
        (_, Some(emoji)) => picture.symbol(emoji, at, 0.68 * size),
        _ if key.is_ascii() => {
            let ink = Colour::hex(LETTER_INKS[ALPHABET.find(key).unwrap_or(6) % LETTER_INKS.len()]);
            picture.text(Text::new(key.to_string(), at, 0.6 * size, ink).bold());
        }
        _ => picture.symbol(&key.to_string(), at, 0.68 * size),
    }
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
