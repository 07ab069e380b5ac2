//! The cells, and where everything stands on them.

use super::{Ownership, card, coins, colours::PAPER, ladder, palette, snake};
use crate::{
    engine::{Colour, Pos},
    games::race::{Cell, CityId, Design, JumpKind, Start},
    picture::{Picture, Text, cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, vec2};

const FRAME: f32 = 0.2;

/// Where a pawn on this cell stands. The place off the board is left of cell 1.
pub fn spot(design: &Design, cell: Cell) -> Pos2 {
    design.pos(cell).map_or(centre(Pos::new(-1, design.rows as i32 - 1)) - vec2(FRAME, 0.0), centre)
}

pub fn bounds(design: &Design) -> Rect {
    let mut bounds = grid_rect(design.grid()).expand(FRAME);
    bounds.min.x -= if design.rules.start == Start::OffBoard { 1.0 + FRAME } else { 0.0 };
    bounds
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
