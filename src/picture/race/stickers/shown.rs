//! Every sticker that a board shows, and how those that place themselves become the designer's own.

use super::{
    faces::{bounds_of, lines_in},
    room, scenes,
};
use crate::{
    engine::Colour,
    games::race::{Design, Face, Scenery, Sticker, limits::MAX_STICKERS},
    picture::{grid_rect, race::spacing::FRAME},
};
use emath::{Rect, Vec2, vec2};

/// Between a sticker and the frame that has grown round it.
const MARGIN: f32 = 0.06;
/// A short title need not fill the open ground.
const TALLEST_LINE: f32 = 1.4;

/// The design's own, and after them the title and the scenery while those still place themselves.
pub fn all(design: &Design) -> Vec<Sticker> {
    // The scenery keeps clear of the title's first place, so that moving the title rearranges nothing.
    let room = room::for_title(design);
    let place = room.map(|room| round_the_title(design, room));
    let mut all = design.stickers.clone();
    all.extend(place.filter(|_| !design.has_title_sticker()).map(|place| Sticker::new(Face::Title, place)));
    all.extend(scenes::lay_out(design, place, mat_with(design, || room)));
    // All must fit in the design's list when they are touched.
    all.truncate(MAX_STICKERS);
    all
}

/// One of `all`. The scenery is laid out only if it is not the designer's own.
pub fn at(design: &Design, index: usize) -> Option<Sticker> {
    design.stickers.get(index).cloned().or_else(|| all(design).into_iter().nth(index))
}

/// The lowest first, each with its place among `all`. Scenery lies under the rest.
pub fn in_layers(design: &Design) -> Vec<(usize, Sticker)> {
    let mut all = Vec::from_iter(all(design).into_iter().enumerate());
    let own = design.stickers.len();
    all.sort_by_key(|(index, sticker)| (sticker.is_over, !(sticker.is_scenery && *index >= own)));
    all
}

/// Makes one of `all` the design's own, and gives its place in that list. Scenery comes as a whole, and then stays put.
pub fn adopt(design: &mut Design, index: usize) -> Option<usize> {
    let own = design.stickers.len();
    if index < own {
        return Some(index);
    }
    let mut all = all(design);
    let sticker = all.get(index)?.clone();
    if sticker.face == Face::Title {
        design.stickers.push(sticker);
        return Some(own);
    }
    let first = all.iter().skip(own).position(|sticker| sticker.is_scenery)? + own;
    design.stickers.splice(0..0, all.split_off(first));
    design.scenery = Some(Scenery::None);
    Some(index - first)
}

/// No more of its room than the letters need, which leaves the rest to the scenery.
fn round_the_title(design: &Design, room: Rect) -> Rect {
    let lines = lines_in(design, &design.title, room, Colour::INK);
    let Some(first) = lines.first().filter(|_| design.pictures.logo.is_none()) else { return room };
    let needed = vec2(lines.iter().map(|line| line.width()).fold(0.0, f32::max), lines.len() as f32 * 1.2 * first.size);
    let size = (needed + Vec2::splat(needed.min_elem() * 0.14)).min(room.size());
    let size = if lines.len() == 1 { size * (TALLEST_LINE / size.y).min(1.0) } else { size };
    // On the band, it is the title that makes the board higher.
    Rect::from_center_size(room.center(), if room.center().y < 0.0 { vec2(size.x, room.height()) } else { size })
}

/// The grid, grown on each side where a sticker reaches past the frame. A patch is cut off instead.
pub fn mat(design: &Design) -> Rect {
    mat_with(design, || room::for_title(design))
}

fn mat_with(design: &Design, title_room: impl FnOnce() -> Option<Rect>) -> Rect {
    let grid = grid_rect(design.grid());
    let title = (!design.has_title_sticker()).then(title_room).flatten();
    let solid = design.stickers.iter().filter(|sticker| !sticker.face.is_patch());
    let spaces = design
        .spaces
        .iter()
        .filter_map(|space| design.space(space.cell))
        .filter(|_| design.pictures.background.is_none());
    let reach = solid.map(bounds_of).chain(title).chain(spaces).fold(grid, Rect::union);
    let grown = |past: Vec2| Vec2::from([past.x, past.y].map(|past| if past > FRAME { past + MARGIN } else { 0.0 }));
    Rect::from_min_max(grid.min - grown(grid.min - reach.min), grid.max + grown(reach.max - grid.max))
}

/// The place nearest the middle where a new sticker covers least. It is a little smaller if it then fits a gap.
pub fn free_place(design: &Design, size: Vec2) -> Rect {
    const STEPS: u8 = 40;
    let grid = grid_rect(design.grid());
    let solid = all(design).into_iter().filter(|sticker| !sticker.face.is_patch());
    let mut taken = Vec::from_iter(solid.map(|it| (bounds_of(&it), if it.is_scenery { 0.05 } else { 4.0 })));
    if design.path.is_some() {
        taken.extend(design.cells().take(1000).filter_map(|cell| design.space(cell)).map(|room| (room, 2.0)));
    }
    let cost = |rect: Rect| {
        let covered = |(other, weight): &(Rect, f32)| {
            let common = other.intersect(rect.expand(0.04)).size().max(Vec2::ZERO);
            common.x * common.y * weight
        };
        let shrinking = 1.0 - rect.width() / size.x;
        taken.iter().map(covered).sum::<f32>() + 0.4 * shrinking + 0.002 * rect.center().distance(grid.center())
    };
    let places = [1.0, 0.8, 0.6].into_iter().flat_map(|scale| {
        let middles = Rect::from_center_size(grid.center(), (grid.size() - size * scale).max(Vec2::ZERO));
        let shares = (0..=STEPS).flat_map(|x| (0..=STEPS).map(move |y| vec2(x.into(), y.into()) / f32::from(STEPS)));
        shares.map(move |share| Rect::from_center_size(middles.lerp_inside(share), size * scale))
    });
    places.map(|rect| (cost(rect), rect)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(grid, |(_, rect)| rect)
}
