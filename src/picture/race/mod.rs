//! Draws a race.

mod jumps;
mod pieces;

pub use jumps::{along_snake, ladder, snake};

use super::{Drawn, Picture, Text, cell_rect, centre, grid_rect, pawn::Pawn, print::Piece};
use crate::{
    engine::{Colour, Pos},
    games::race::{Board, Card, Cell, CityId, Coins, Design, JumpKind, Palette, Start},
};
use emath::{Pos2, Rect, vec2};

pub const GOLD: Colour = Colour::hex(0xf4c430);
const PAPER: Colour = Colour::hex(0xfffdf8);
const FRAME: f32 = 0.2;
const PAWNS: [u32; 8] = [0xd9443c, 0x2f74d0, 0x2f9e55, 0xf2c12e, 0x8e5bc7, 0xee8434, 0x17a2a8, 0xe872ad];
const CITIES: [u32; 8] = [0xb5651d, 0x33789c, 0x6b8e23, 0x8c4a86, 0xc0504d, 0x4a5d7e, 0x2e8b77, 0x9a7b1c];

/// The frame, then the two colours of cell.
pub fn palette(palette: Palette) -> [Colour; 3] {
    match palette {
        Palette::Sand => [0x6b4a2f, 0xf7ecd2, 0xead3a3],
        Palette::Meadow => [0x3f6b3a, 0xf1f6da, 0xcde5a9],
        Palette::Ocean => [0x1f4e6b, 0xe6f4f9, 0xb6dcec],
        Palette::Candy => [0xa8477c, 0xfff3dd, 0xfbcfe1],
        Palette::Night => [0x171a2e, 0x3b4268, 0x2d3354],
        Palette::Paper => [0x3a3a3a, 0xffffff, 0xededed],
    }
    .map(Colour::hex)
}

pub fn pawn(piece: u8) -> Pawn {
    Pawn { colour: Colour::hex(PAWNS[usize::from(piece) % PAWNS.len()]), mark: (u32::from(piece) + 1).to_string() }
}

pub fn city_colour(design: &Design, id: CityId) -> Colour {
    design.city(id).colour.unwrap_or(Colour::hex(CITIES[id.index() % CITIES.len()]))
}

/// Where a pawn on this cell stands. The place off the board is left of cell 1.
pub fn spot(design: &Design, cell: Cell) -> Pos2 {
    design.pos(cell).map_or(centre(Pos::new(-1, design.rows as i32 - 1)) - vec2(FRAME, 0.0), centre)
}

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        let mut bounds = grid_rect(design.grid()).expand(FRAME);
        bounds.min.x -= if design.rules.start == Start::OffBoard { 1.0 + FRAME } else { 0.0 };
        bounds
    }

    fn draw(design: &Design, _: usize) -> Picture {
        draw(design, |_| None)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}

/// Who has a city, in play.
pub struct Ownership {
    pub owner: Pawn,
    pub mortgaged: bool,
}

pub fn draw(design: &Design, ownership: impl Fn(CityId) -> Option<Ownership>) -> Picture {
    let mut picture = Picture::default();
    cells(&mut picture, design);
    for (kind, jump) in design.jumps() {
        match (kind, design.pos(jump.from), design.pos(jump.to)) {
            (JumpKind::Ladder, Some(from), Some(to)) => ladder(&mut picture, centre(from), centre(to)),
            (JumpKind::Snake, Some(from), Some(to)) => snake(&mut picture, centre(from), centre(to)),
            (_, Some(from), None) => picture.symbol("❓", centre(from), 0.5),
            _ => {}
        }
    }
    let captioned: std::collections::HashSet<_> = design.captions.iter().map(|caption| caption.cell).collect();
    // An object moves up and shrinks to make room for a caption.
    let stand = |cell| {
        design.pos(cell).map(|pos| {
            if captioned.contains(&cell) {
                (centre(pos) + vec2(0.1, -0.16), 0.72)
            } else {
                (centre(pos) + vec2(0.0, 0.07), 1.0)
            }
        })
    };
    for (set, (at, size)) in design.coins.iter().filter_map(|set| Some((set, stand(set.cell)?))) {
        coins(&mut picture, set.amount, at, size);
    }
    for (placed, (at, size)) in design.cards.iter().filter_map(|placed| Some((&placed.card, stand(placed.cell)?))) {
        let owned = placed.city().and_then(|name| ownership(design.city_id(name)?));
        card(&mut picture, design, placed, owned, at, size);
    }
    words(&mut picture, design);
    picture
}

fn cells(picture: &mut Picture, design: &Design) {
    let [frame, light, dark] = palette(design.colours);
    let grid = grid_rect(design.grid());
    let start = Rect::from_center_size(spot(design, design.first_cell()), vec2(1.0, 1.0));
    picture.rect(start.union(Rect::from_center_size(spot(design, Cell(1)), start.size())).expand(FRAME), FRAME, frame);
    picture.rect(grid.expand(FRAME), FRAME, frame);
    picture.rect(grid, 0.0, light);
    for pos in design.grid().cells().filter(|pos| (pos.row + pos.column + design.rows as i32) % 2 == 0) {
        picture.rect(cell_rect(pos), 0.0, dark);
    }
    picture.end_floor();
    let finish = Rect::from_center_size(spot(design, design.last_cell()), start.size());
    for (rect, colour, symbol, word) in
        [(start, Colour::hex(0x8fd19e), "🏁", "START"), (finish, Colour::hex(0xb9a3e8), "🏆", "FINISH")]
    {
        picture.rect(rect, 0.0, colour);
        picture.symbol(symbol, rect.center() + vec2(0.04, -0.03), 0.46);
        picture.text(Text::new(word, rect.center() + vec2(0.0, 0.34), 0.17, Colour::INK).bold());
    }
}

/// Numbers and captions go on top, so that nothing hides them.
fn words(picture: &mut Picture, design: &Design) {
    let [frame, light, _] = palette(design.colours);
    let ink = if light.ink() == Colour::WHITE { light.lighter(0.75) } else { frame.darker(0.1) };
    for (pos, cell) in design.grid().cells().filter_map(|pos| Some((pos, design.cell_at(pos)?))) {
        let ink = if cell == design.first_cell() || cell == design.last_cell() { Colour::INK } else { ink };
        picture.text(Text::new(cell.to_string(), cell_rect(pos).min + vec2(0.05, 0.12), 0.18, ink).bold().left());
    }
    for (caption, pos) in design.captions.iter().filter_map(|caption| Some((caption, design.pos(caption.cell)?))) {
        let is_bare = design.object_at(caption.cell).is_none()
            && caption.cell != design.first_cell()
            && caption.cell != design.last_cell();
        let cell = cell_rect(pos).shrink(0.04);
        let rect = cell.with_min_y(cell.top() + if is_bare { 0.22 } else { 0.6 });
        picture.rect(rect, 0.06, PAPER.faded(0.88));
        picture.paragraph(
            Text::new(&caption.text, rect.center(), if is_bare { 0.17 } else { 0.15 }, Colour::INK),
            rect.shrink2(vec2(0.03, 0.0)),
        );
    }
}

pub fn coin(picture: &mut Picture, at: Pos2, radius: f32) {
    picture.circle(at + vec2(0.0, 0.12) * radius, radius, GOLD.darker(0.4));
    picture.circle(at, radius, GOLD.darker(0.14));
    picture.circle(at, radius * 0.8, GOLD.lighter(0.12));
}

pub fn coins(picture: &mut Picture, amount: Coins, at: Pos2, size: f32) {
    coin(picture, at + vec2(-0.14, 0.08) * size, 0.2 * size);
    coin(picture, at + vec2(0.16, 0.08) * size, 0.2 * size);
    coin(picture, at - vec2(0.0, 0.04) * size, 0.27 * size);
    picture.text(
        Text::new(amount.0.to_string(), at - vec2(0.0, 0.04) * size, 0.22 * size, GOLD.darker(0.68))
            .bold()
            .fitted(0.42 * size),
    );
}

pub fn card(picture: &mut Picture, design: &Design, card: &Card, owned: Option<Ownership>, at: Pos2, size: f32) {
    let city = card.city().and_then(|name| design.city_id(name));
    let about = card.about();
    let tint = city.map_or(about.tint, |id| city_colour(design, id));
    let rect = Rect::from_center_size(at + vec2(0.0, 0.02) * size, vec2(0.8, 0.7) * size);
    let face = rect.shrink(0.025 * size).with_max_y(rect.bottom() - 0.22 * size);
    picture.rect(rect.translate(vec2(0.015, 0.03) * size), 0.09 * size, Colour::BLACK.faded(0.25));
    picture.rect(rect, 0.09 * size, tint);
    let paper =
        owned.as_ref().map_or(PAPER, |owned| owned.owner.colour.lighter(if owned.mortgaged { 0.7 } else { 0.0 }));
    picture.rect(face, 0.07 * size, paper);
    picture.text(
        Text::new(about.label, rect.center_bottom() - vec2(0.0, 0.115) * size, 0.155 * size, tint.ink())
            .bold()
            .fitted(0.74 * size),
    );
    let Some(city) = city.map(|id| design.city(id)) else {
        return picture.symbol(about.emoji, face.center(), 0.38 * size);
    };
    let (left, right) = (face.center() - vec2(0.2, 0.0) * size, face.center() + vec2(0.17, 0.0) * size);
    let figure = |text: String, down: f32, height: f32| {
        Text::new(text, right + vec2(0.0, down) * size, height * size, paper.ink()).fitted(0.38 * size)
    };
    match owned {
        Some(owned) => {
            owned.owner.draw(picture, left, 0.14 * size);
            picture.text(figure(if owned.mortgaged { "on loan" } else { "fee" }.into(), -0.1, 0.12));
            picture.text(figure(city.fee.0.to_string(), 0.08, 0.18).bold());
        }
        None => {
            picture.symbol(about.emoji, left, 0.3 * size);
            picture.text(figure(city.price.0.to_string(), -0.08, 0.18).bold());
            picture.text(figure(format!("fee {}", city.fee.0), 0.11, 0.12));
        }
    }
}
