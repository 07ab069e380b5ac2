//! Lays scenery out as a few scenes.
//!
//! Each size of scene is tried in turn, the largest first. It goes where it borders most on the track and is furthest from
//! the other scenes. The designer's stickers play no part in that, so moving one rearranges nothing: a scene in its way
//! is only left out.

use super::{
    faces::bounds_of,
    room::{self, area_rect},
    sets::{self, Cast},
};
use crate::{
    engine::{Area, Grid, Offset, Pos, Side},
    games::race::{Design, Face, Form, Placement, Sticker},
    picture::{
        cell_rect, direction,
        race::{Look, colours::SAND},
    },
};
use emath::{Rect, Vec2, vec2};

const MOST_SCENES: usize = 9;

/// Lengths are in cells, from its middle.
struct Plan {
    columns: i32,
    rows: i32,
    /// From the back: which of the cast, where, and how large. The first is the largest.
    things: &'static [(usize, [f32; 2], f32)],
}

#[rustfmt::skip]
const PLANS: [Plan; 7] = [
    Plan { columns: 3, rows: 3, things: &[(0, [-0.15, -0.15], 2.1), (1, [0.85, 0.45], 1.25), (2, [-0.95, 0.75], 0.95), (3, [0.05, 1.05], 0.52)] },
    Plan { columns: 3, rows: 2, things: &[(0, [-0.1, -0.12], 1.5), (1, [0.88, 0.22], 1.0), (2, [-1.0, 0.36], 0.78), (3, [0.3, 0.66], 0.4)] },
    Plan { columns: 2, rows: 2, things: &[(0, [-0.2, -0.08], 1.3), (1, [0.5, 0.36], 0.82), (3, [-0.6, 0.62], 0.4)] },
    Plan { columns: 3, rows: 1, things: &[(0, [-0.1, -0.03], 0.82), (1, [0.55, 0.07], 0.64), (2, [-0.72, 0.12], 0.54), (3, [1.02, 0.24], 0.3)] },
    Plan { columns: 2, rows: 1, things: &[(0, [-0.2, -0.02], 0.78), (1, [0.4, 0.11], 0.56), (3, [-0.68, 0.25], 0.28)] },
    Plan { columns: 1, rows: 2, things: &[(0, [-0.04, -0.22], 0.8), (1, [0.12, 0.42], 0.58), (3, [-0.26, 0.68], 0.28)] },
    Plan { columns: 1, rows: 1, things: &[(2, [-0.08, 0.0], 0.6), (3, [0.24, 0.22], 0.28)] },
];
/// Places in `PLANS`.
const ORDER: [usize; 16] = [0, 1, 2, 1, 3, 2, 4, 3, 5, 4, 3, 4, 5, 3, 6, 6];

/// What a scene stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    None,
    Shade,
    Islet,
}

struct Scene {
    plan: &'static Plan,
    room: Rect,
    /// Towards the track, at most 1 each way.
    lean: Vec2,
}

impl Plan {
    fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32)
    }

    fn largest_thing(&self) -> f32 {
        self.things[0].2
    }
}

/// `title` is the title's own place, which stays clear, and `mat` is the board with its margins.
pub fn lay_out(design: &Design, title: Option<Rect>, mat: Rect) -> Vec<Sticker> {
    let (scenery, largest) = (sets::scenery_of(design), smallest_photo(design));
    let (casts, band) = (sets::casts(scenery), room::band(design));
    if casts.is_empty() {
        return Vec::new();
    }
    let mut scenes = room::open_ground(design).map_or(Vec::new(), |open| on_the_ground(design, open, title, largest));
    if let Some(title) = title.filter(|title| title.center().y < 0.0 && mat.top() <= band.top() + 0.1) {
        scenes.splice(0..0, on_the_band(band, title));
    }
    let in_the_way = design.stickers.iter().filter(|sticker| !matches!(sticker.face, Face::Emoji(_) | Face::Patch(_)));
    let in_the_way = Vec::from_iter(in_the_way.map(bounds_of));
    let is_clear = |scene: &Scene| !in_the_way.iter().any(|&rect| is_covered(scene.room, rect));
    let footing = match (sets::is_grounded(scenery), Look::of(design).is_water()) {
        (false, _) => Footing::None,
        (true, false) => Footing::Shade,
        (true, true) => Footing::Islet,
    };
    let cast_scenes = scenes.iter().zip(casts.iter().cycle()).filter(|(scene, _)| is_clear(scene));
    cast_scenes.flat_map(|(scene, cast)| scene.stickers(cast, largest, footing)).collect()
}

/// Nothing in the scenery is larger than this.
fn smallest_photo(design: &Design) -> f32 {
    let photos = design.stickers.iter().filter(|sticker| matches!(sticker.face, Face::Photo(..)));
    let sides = photos.map(|sticker| sticker.place.rect().size().max_elem());
    sides.chain(design.cell_photos().map(|_| 0.8)).fold(f32::INFINITY, f32::min)
}

fn is_covered(room: Rect, by: Rect) -> bool {
    room.shrink(0.25).intersects(by)
}

fn on_the_ground(design: &Design, mut free: Grid<bool>, title: Option<Rect>, largest: f32) -> Vec<Scene> {
    let (grid, mut scenes) = (design.grid(), Vec::<Scene>::new());
    let on_track = room::on_track(design);
    for pos in grid.cells().filter(|&pos| title.is_some_and(|title| is_covered(cell_rect(pos), title))) {
        free.set(pos, false);
    }
    for plan in ORDER.iter().map(|&index| &PLANS[index]).filter(|plan| plan.largest_thing() <= largest.max(1.0)) {
        let areas =
            grid.cells().map(|min| Area::between(min, min + Offset { right: plan.columns - 1, down: plan.rows - 1 }));
        let worth = |area: &Area| {
            let middle = area_rect(*area).center();
            let apart = scenes.iter().map(|scene| scene.room.center().distance(middle)).fold(5.0, f32::min);
            // A little chance keeps scenes from lining up.
            let chance = ((area.min.column * 7 + area.min.row * 13) % 5) as f32 * 0.08;
            apart + 3.0 * borders(&on_track, *area).map(|(_, share)| share).sum::<f32>().min(1.5) + chance
        };
        let fitting = areas.filter(|area| area.cells().all(|pos| free.get(pos) == Some(true)));
        let Some((_, area)) = fitting.map(|area| (worth(&area), area)).max_by(|a, b| a.0.total_cmp(&b.0)) else {
            continue;
        };
        let lean = borders(&on_track, area).fold(Vec2::ZERO, |lean, (side, share)| lean + direction(side) * share);
        scenes.push(Scene { plan, room: area_rect(area), lean });
        for pos in area.cells().flat_map(Pos::neighbours).chain(area.cells()).filter(|&pos| grid.contains(pos)) {
            free.set(pos, false);
        }
        if scenes.len() == MOST_SCENES {
            break;
        }
    }
    scenes
}

/// The share of each side of an area that has the track beside it.
fn borders(on_track: &Grid<bool>, area: Area) -> impl Iterator<Item = (Side, f32)> {
    Side::ALL.into_iter().map(move |side| {
        let length = (direction(side).abs().yx() * area_rect(area).size()).max_elem();
        (side, area.cells().filter(|pos| on_track.get(pos.step(side)) == Some(true)).count() as f32 / length)
    })
}

/// One to each side of the title.
fn on_the_band(band: Rect, title: Rect) -> impl Iterator<Item = Scene> {
    let sides = [(band.with_max_x(title.left()), Vec2::RIGHT), (band.with_min_x(title.right()), Vec2::LEFT)];
    sides.into_iter().filter_map(|(room, lean)| {
        let fits = |plan: &&Plan| plan.rows == 1 && plan.size().x * 0.72 <= room.aspect_ratio();
        Some(Scene { plan: PLANS.iter().find(fits)?, room, lean })
    })
}

impl Scene {
    fn stickers(&self, cast: &Cast, largest: f32, footing: Footing) -> Vec<Sticker> {
        let has_shade = footing != Footing::None;
        let Self { plan, room, lean } = *self;
        let scale = (room.size() / plan.size()).min_elem().min(largest / plan.largest_thing());
        let middle = room.center() + lean * ((room.size() - plan.size() * scale) * 0.25 + Vec2::splat(0.03));
        // The largest thing stands on the side of the track.
        let mirror = vec2(if lean.x > 0.0 { -1.0 } else { 1.0 }, 1.0);
        let rect = |at: Vec2, size: Vec2| Rect::from_center_size(middle + at * mirror * scale, size * scale);
        let depth = (plan.size().min_elem() * 0.33).min(0.9);
        let shade = rect(vec2(0.0, plan.size().y * 0.47 - depth / 2.0), vec2(plan.size().x * 0.88, depth));
        let things = plan.things.iter().map(|&(member, [x, y], side)| {
            let rect = rect(vec2(x, y), Vec2::splat(side));
            let degrees = if member == 3 || !has_shade { 14.0 * x.clamp(-1.0, 1.0) * mirror.x } else { 0.0 };
            // Animals face left, so those on the left are flipped to look inwards.
            let is_flipped = member > 0 && rect.center().x < middle.x;
            let sticker = Sticker::new(Face::Emoji(cast[member].into()), rect);
            Sticker { place: Placement::new(rect, degrees), is_flipped, ..sticker }
        });
        let patch = match footing {
            Footing::Islet => {
                Sticker { colour: Some(SAND), ..Sticker::new(Face::Patch(Form::Pebble), shade.expand(0.1 * scale)) }
            }
            _ => Sticker::new(Face::Patch(Form::Oval), shade),
        };
        let all = has_shade.then_some(patch).into_iter().chain(things);
        all.map(|sticker| Sticker { is_scenery: true, ..sticker }).collect()
    }
}
