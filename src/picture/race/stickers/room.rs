//! The open ground beside a drawn track, and the title's own place.

use super::sets;
use crate::{
    engine::{Area, Grid, Pos},
    games::race::{Design, Scenery},
    picture::{
        cell_rect, grid_rect,
        race::{places::has_scenery, spacing::FRAME, tokens::Pile, yards::Yards},
    },
};
use emath::{Pos2, Rect, Vec2, vec2};

/// A larger board is not searched, since its bounds are asked for in every frame.
const MOST_CELLS_SEARCHED: usize = 1000;
const LARGEST_TITLE: Vec2 = vec2(6.6, 2.1);

pub fn area_rect(area: Area) -> Rect {
    cell_rect(area.min).union(cell_rect(area.max))
}

/// Whether a cell of the track covers much of each place.
pub fn on_track(design: &Design) -> Grid<bool> {
    let (mut covered, grid) = (Grid::filled(design.grid(), false), design.grid());
    for (_, room) in design.cells_with_spaces() {
        let [first, last] = [room.min + Vec2::splat(0.18), room.max - Vec2::splat(0.18)];
        let [first, last] = [first, last].map(|corner| Pos::new(corner.x.floor() as i32, corner.y.floor() as i32));
        Area::between(first, last).cells().filter(|&pos| grid.contains(pos)).for_each(|pos| covered.set(pos, true));
    }
    covered
}

/// Whether each place is clear of the track and its jumps, the yards, the piles and the trails.
pub fn open_ground(design: &Design) -> Option<Grid<bool>> {
    if !has_scenery(design) || design.grid().count() > MOST_CELLS_SEARCHED {
        return None;
    }
    let piles = design.token_ids().filter_map(|id| Pile::of(design, id)).map(|pile| pile.room);
    let taken: Vec<_> = Yards::new(design, 0).all().map(|(_, yard)| yard).chain(piles).collect();
    let mut covered = on_track(design);
    let crossed = along_jumps(design).map(|point| Pos::new(point.x as i32, point.y as i32));
    crossed.filter(|&pos| design.grid().contains(pos)).for_each(|pos| covered.set(pos, true));
    Some(Grid::from_fn(design.grid(), |pos| {
        covered.get(pos) == Some(false)
            && !taken.iter().any(|rect| rect.intersects(cell_rect(pos).shrink(0.25)))
            && !design.tokens.iter().any(|token| token.shared && token.trail.cell_at(pos).is_some())
    }))
}

/// Points along every ladder and snake.
fn along_jumps(design: &Design) -> impl Iterator<Item = Pos2> {
    let ends = design.jumps().filter_map(|(_, jump)| Some([design.space(jump.from)?, design.space(jump.to)?]));
    ends.flat_map(|ends| {
        let [from, to] = ends.map(|end| end.center());
        let count = (from.distance(to) * 4.0).ceil().max(1.0);
        (0..=count as u32).map(move |step| from.lerp(to, step as f32 / count))
    })
}

/// In the largest open space, or else on the band.
pub fn for_title(design: &Design) -> Option<Rect> {
    if design.hide_title || (design.title.trim().is_empty() && design.pictures.logo.is_none()) {
        return None;
    }
    let space = open_ground(design).and_then(|open| open_space(&open)).map(area_rect);
    let within = space.map(|it| Rect::from_center_size(it.center(), (it.size() - Vec2::splat(0.4)).min(LARGEST_TITLE)));
    Some(within.unwrap_or_else(|| {
        let band = band(design);
        let is_arranged = design.stickers.iter().any(|sticker| sticker.is_scenery);
        let has_scenes = band.width() > 4.0 && (sets::scenery_of(design) != Scenery::None || is_arranged);
        band.shrink2(vec2(band.width() * if has_scenes { 0.19 } else { 0.03 }, 0.0))
    }))
}

/// The strip above a board that has no room for its title.
pub fn band(design: &Design) -> Rect {
    let grid = grid_rect(design.grid());
    let bottom = Yards::new(design, 0).all().map(|(_, yard)| yard.top()).fold(0.0, f32::min) - FRAME;
    grid.with_min_y(bottom - (grid.width() * 0.12).max(0.9)).with_max_y(bottom)
}

/// The largest open rectangle that is at least 3 by 2.
fn open_space(open: &Grid<bool>) -> Option<Area> {
    let (mut heights, mut best) = (vec![0; open.size().columns], None::<Area>);
    for (pos, is_open) in open.iter() {
        let column = pos.column as usize;
        heights[column] = if is_open { heights[column] + 1 } else { 0 };
        let mut height = i32::MAX;
        for left in (0..=column).rev().take_while(|&left| heights[left] >= 2) {
            height = height.min(heights[left]);
            let area = Area::between(Pos::new(left as i32, pos.row + 1 - height), pos);
            if column - left >= 2 && best.is_none_or(|best| area.size().count() > best.size().count()) {
                best = Some(area);
            }
        }
    }
    best
}
