//! The tiles of one stage, which are as wide as their words need.

use super::scenes;
use crate::{
    engine::{Colour, Editable, Grid, Pos, Size, words},
    games::pairs::{ALPHABET, Background, DEALT, Design, Route, Showing, Tile, WALL, Which, is_tile},
    picture::{Picture, Text, emoji, font},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// Room for paths that run round the outside.
pub const FRAME: f32 = 0.7;
/// On paper no path is drawn, so the cells can have that room.
pub const PRINTED_FRAME: f32 = 0.2;
pub const TABLE: Colour = Colour::hex(0x24403a);
pub const IVORY: Colour = Colour::hex(0xfffaf0);
const EDGE: Colour = Colour::hex(0xc9b48a);
/// The edge and the top of a tile that shows a second face, and of one that lies face down.
const SECOND_FACE: [Colour; 2] = [Colour::hex(0x93b4d1), Colour::hex(0xe2f1ff)];
pub const BACK: [Colour; 2] = [Colour::hex(0x36306b), Colour::hex(0x5b52a8)];
const LETTER_INKS: [u32; 7] = [0xb8332c, 0x1f5fb8, 0x22753d, 0x7a3fb0, 0xb45f06, 0x0f7680, 0x2b2620];

const TEXT_SIZE: f32 = 0.28;
/// Beside the text, both sides together.
const PADDING: f32 = 0.24;
const WIDEST: f32 = 2.75;
/// A phrase of more ems than this may take two lines before its tile grows.
const LONGEST_LINE: f32 = 7.0;
/// The width is worked out in every frame, so it goes by no more than this many.
const CHARACTERS_MEASURED: usize = 100;

#[derive(Clone, Copy)]
pub struct Look<'a> {
    design: &'a Design,
    /// Of a cell, which is one unit high.
    pub width: f32,
    /// Whether a tile of unknown character shows its back, and not a question mark.
    pub has_backs: bool,
}

/// The width in which text reads well at its full size.
fn width_for(text: &str) -> f32 {
    let text = words::shorten(text, 40);
    let longest_word = font::widest_word(&text, true);
    let whole = font::width(&text, true);
    longest_word.max(whole.min(LONGEST_LINE)).max(whole * 0.6) * TEXT_SIZE + PADDING
}

impl<'a> Look<'a> {
    pub fn square(design: &'a Design) -> Self {
        Self { design, width: 1.0, has_backs: false }
    }

    pub fn of_stage(design: &'a Design, page: usize) -> Self {
        let has_own_faces = !design.faces.is_empty() || !design.other_faces.is_empty();
        let keys = design.stages.get(page).filter(|_| has_own_faces).map(|stage| stage.totals()).unwrap_or_default();
        let tiles =
            keys.into_keys().take(CHARACTERS_MEASURED).flat_map(|key| Which::BOTH.map(|face| Tile { key, face }));
        let widths =
            tiles.map(|tile| if let Showing::Text(text) = design.showing(tile) { width_for(text) } else { 0.0 });
        // In steps, so that the board does not stir with each letter typed.
        let width = (widths.fold(1.0, f32::max).min(WIDEST) * 4.0).ceil() / 4.0;
        Self { width, ..Self::square(design) }
    }

    /// No wider than leaves a tile high enough for a finger, with the whole board across an upright phone.
    pub fn on_a_phone(design: &'a Design, page: usize) -> Self {
        const FINGERS_ACROSS: f32 = 7.0;
        let look = Self::of_stage(design, page);
        let widest = (FINGERS_ACROSS / design.size(page).columns as f32).max(1.5);
        Self { width: look.width.min(widest), ..look }
    }

    /// With the frame.
    pub fn bounds(self, size: Size) -> Rect {
        self.grid(size).expand(FRAME)
    }

    /// From cells to the picture's units.
    pub fn place(self, point: Pos2) -> Pos2 {
        pos2(point.x * self.width, point.y)
    }

    pub fn cell(self, pos: Pos) -> Rect {
        Rect::from_min_size(self.place(pos2(pos.column as f32, pos.row as f32)), vec2(self.width, 1.0))
    }

    pub fn grid(self, size: Size) -> Rect {
        Rect::from_min_max(Pos2::ZERO, self.place(pos2(size.columns as f32, size.rows as f32)))
    }

    /// Of a path between two tiles. Round the outside it runs within the frame, which is less than a cell wide.
    pub fn corners(self, grid: Rect, route: &Route) -> impl Iterator<Item = Pos2> {
        route.corners.iter().map(move |&pos| grid.expand(0.35).clamp(self.cell(pos).center()))
    }

    /// A tile's outline, at some share of its full size.
    pub fn body(self, at: Pos2, size: f32) -> Rect {
        Rect::from_center_size(at, vec2(self.width - 0.05, 0.95) * size)
    }

    /// A tile's text, if it is so long that the tile may shrink it.
    pub fn long_text(self, tile: Tile) -> Option<&'a str> {
        let Showing::Text(text) = self.design.showing(tile) else { return None };
        (font::width(&words::shorten(text, 80), true) * TEXT_SIZE > 1.6 * (self.width - PADDING)).then_some(text)
    }

    /// The frame, the walls and the background, which stays covered wherever `cells` has a tile.
    pub fn table(self, cells: &Grid<char>) -> Picture {
        self.framed_table(cells, FRAME)
    }

    pub fn framed_table(self, cells: &Grid<char>, frame: f32) -> Picture {
        let (mut picture, grid) = (Picture::default(), self.grid(cells.size()));
        picture.rect(grid.expand(frame), frame.min(0.35), TABLE);
        if grid.is_positive() {
            background(&mut picture, &self.design.background, grid);
        }
        for (pos, _) in cells.iter().filter(|&(_, key)| is_tile(key)) {
            picture.rect(self.cell(pos), 0.0, TABLE);
        }
        for (pos, _) in cells.iter().filter(|&(_, key)| key == WALL) {
            wall(&mut picture, self.cell(pos));
        }
        picture
    }

    /// The frame and the walls in lines alone.
    pub fn bare_table(self, cells: &Grid<char>) -> Picture {
        let (mut picture, grid) = (Picture::default(), self.grid(cells.size()));
        picture.outline(grid.expand(PRINTED_FRAME - 0.03), PRINTED_FRAME, 0.04, TABLE);
        for cell in cells.iter().filter(|&(_, key)| key == WALL).map(|(pos, _)| self.cell(pos)) {
            for brick in bricks(cell) {
                picture.outline(brick, 0.0, 0.02, TABLE);
            }
        }
        picture
    }

    /// Raised tiles. All bodies come before any face, which lets the window draw them in few batches.
    pub fn tiles(self, picture: &mut Picture, tiles: impl IntoIterator<Item = (Tile, Pos2)>, size: f32) {
        let tiles: Vec<_> = tiles.into_iter().collect();
        for &(tile, at) in &tiles {
            let [edge, top] = match tile.face {
                _ if tile.key == DEALT && self.has_backs => BACK,
                Which::First => [EDGE, IVORY],
                Which::Second => SECOND_FACE,
            };
            let body = self.body(at, size);
            picture.rect(body, 0.13 * size, edge);
            picture.rect(body.with_max_y(body.bottom() - 0.08 * size), 0.13 * size, top);
        }
        for (tile, at) in tiles.into_iter().filter(|_| size > 0.0) {
            self.face(picture, tile, at - vec2(0.0, 0.04 * size), size);
        }
    }

    /// Lays out a whole board, with the faces shared as a deal shares them.
    pub fn lay_out(self, picture: &mut Picture, cells: &Grid<char>) {
        let (faces, tiles) = (self.design.share_faces(cells), cells.iter().filter(|&(_, key)| is_tile(key)));
        self.tiles(picture, tiles.map(|(pos, key)| (Tile { key, face: faces[pos] }, self.cell(pos).center())), 1.0);
    }

    pub fn face(self, picture: &mut Picture, tile: Tile, at: Pos2, size: f32) {
        match self.design.showing(tile) {
            _ if tile.key == DEALT && self.has_backs => self.back_pattern(picture, at, size, IVORY.faded(0.55)),
            _ if tile.key == DEALT => picture.text(Text::new("?", at, 0.5 * size, EDGE).bold()),
            Showing::Picture(photo) => picture.photo(photo, Rect::from_center_size(at, Vec2::splat(0.74 * size))),
            Showing::Text("") => {}
            Showing::Text(text) if self.width > 1.0 && emoji::find(text).is_none() => {
                let room = Rect::from_center_size(at, vec2(self.width - PADDING + 0.02, 0.82) * size);
                picture.paragraph(Text::new(text, at, TEXT_SIZE * size, Colour::INK).bold(), room);
            }
            Showing::Text(text) => picture.symbol(text, at, 0.68 * size),
            Showing::Character(key) if key.is_ascii() => {
                let ink = Colour::hex(LETTER_INKS[ALPHABET.find(key).unwrap_or(6) % LETTER_INKS.len()]);
                picture.text(Text::new(key.to_string(), at, 0.6 * size, ink).bold());
            }
            Showing::Character(key) => picture.symbol(&key.to_string(), at, 0.68 * size),
        }
    }

    /// A border and a diamond.
    pub fn back_pattern(self, picture: &mut Picture, at: Pos2, size: f32, colour: Colour) {
        picture.outline(
            Rect::from_center_size(at, vec2(self.width - 0.25, 0.67) * size),
            0.07 * size,
            0.025 * size,
            colour,
        );
        let corners = [vec2(0.0, -0.2), vec2(0.2, 0.0), vec2(0.0, 0.2), vec2(-0.2, 0.0)];
        picture.polygon(corners.map(|corner| at + corner * size), colour);
    }
}

pub fn background(picture: &mut Picture, background: &Background, area: Rect) {
    match background {
        Background::Scene(scene) => scenes::draw(picture, *scene, area),
        Background::Picture(photo) => picture.photo(photo, area),
    }
}

pub fn wall(picture: &mut Picture, cell: Rect) {
    picture.rect(cell, 0.0, Colour::hex(0x45484f));
    for brick in bricks(cell) {
        picture.rect(brick.shrink(0.02), 0.0, Colour::hex(0x7d828c));
    }
}

fn bricks(cell: Rect) -> [Rect; 7] {
    let spans = [
        (0.0, 0.5, 0.0),
        (0.5, 1.0, 0.0),
        (0.0, 0.25, 1.0),
        (0.25, 0.75, 1.0),
        (0.75, 1.0, 1.0),
        (0.0, 0.5, 2.0),
        (0.5, 1.0, 2.0),
    ];
    spans.map(|(left, right, course)| {
        Rect::from_min_max(
            cell.lerp_inside(vec2(left, course / 3.0)),
            cell.lerp_inside(vec2(right, (course + 1.0) / 3.0)),
        )
    })
}
