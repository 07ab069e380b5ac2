//! Where things go inside rooms: the name, the passages, and the pawns and weapons.

use crate::{
    engine::{Area, Grid, Pos},
    games::mystery::Design,
    picture::{cell_rect, centre},
};
use emath::{Pos2, Rect, vec2};

pub struct Furnishing {
    /// By room: the roomiest rectangle within it.
    floors: Vec<Option<Area>>,
    passages: Vec<usize>,
}

impl Furnishing {
    pub fn new(design: &Design) -> Self {
        let mut floors = vec![None; design.rooms.len()];
        let mut best = vec![0; design.rooms.len()];
        // For each cell, how many like cells stand on it; each row then holds the feet of the candidates.
        let mut heights = Grid::filled(design.layout.size(), 0);
        for (pos, key) in design.layout.iter() {
            let Some(room) = design.room_at(pos) else { continue };
            let above = Pos::new(pos.column, pos.row - 1);
            heights[pos] = 1 + if design.layout.get(above) == Some(key) { heights[above] } else { 0 };
            let mut height = heights[pos];
            for left in (0..=pos.column).rev().take_while(|&left| design.layout[Pos::new(left, pos.row)] == key) {
                height = height.min(heights[Pos::new(left, pos.row)]);
                let width = pos.column - left + 1;
                // Width counts for more, because names run across.
                let merit = width * height * width.min(4);
                if merit > best[room] {
                    (best[room], floors[room]) =
                        (merit, Some(Area::between(Pos::new(left, pos.row - height + 1), pos)));
                }
            }
        }
        let passages = |name| design.passages.iter().filter(|ends| ends.contains(name)).count();
        Self { floors, passages: design.rooms.iter().map(|room| passages(&room.name)).collect() }
    }

    /// The part of a room for its name and its pieces, which leaves a row at the bottom to each passage.
    fn floor(&self, room: usize) -> Option<Rect> {
        let area = self.floors[room]?;
        let floor = self.extent(room)?.shrink(0.15);
        let rows = self.passages[room].min(area.size().rows.saturating_sub(2));
        Some(floor.with_max_y(floor.bottom() - (rows as f32 - 0.3).max(0.0)))
    }

    pub fn middle(&self, room: usize) -> Pos2 {
        self.floor(room).map_or(Pos2::ZERO, |floor| floor.center())
    }

    /// The box for the room's name.
    pub fn plaque(&self, room: usize) -> Option<Rect> {
        let floor = self.floor(room)?;
        let height = (floor.height() * 0.42).min(1.5);
        let top = floor.top() + ((floor.height() - height) * 0.2).min(floor.height() * 0.5 - height).max(0.0);
        Some(Rect::from_min_size(emath::pos2(floor.left(), top), vec2(floor.width(), height)))
    }

    /// The cell that shows one of the design's passages: up the outer wall from the bottom, and then up the inner.
    pub fn hatch(&self, design: &Design, room: usize, passage: usize) -> Option<Pos> {
        let (area, name) = (self.floors[room]?, &design.rooms[room].name);
        let earlier = design.passages[..passage].iter().filter(|ends| ends.contains(name)).count() as i32;
        let (wall, rise) = (earlier / area.size().rows as i32, earlier % area.size().rows as i32);
        let on_the_left = centre(area.min).x + centre(area.max).x < design.layout.size().columns as f32;
        Some(Pos::new(
            if on_the_left == (wall % 2 == 0) { area.min.column } else { area.max.column },
            area.max.row - rise,
        ))
    }

    /// The room's roomiest rectangle, whole.
    pub fn extent(&self, room: usize) -> Option<Rect> {
        self.floors[room].map(|area| cell_rect(area.min).union(cell_rect(area.max)))
    }

    /// The box for the large piece of furniture that pawns and weapons stand on, if the room can hold one.
    pub fn centrepiece(&self, room: usize) -> Option<Rect> {
        let space = self.floor(room)?.with_min_y(self.plaque(room)?.bottom());
        let height = (space.height() * 0.86).min(space.width() * 0.4);
        (height >= 0.8).then(|| Rect::from_center_size(space.center(), vec2(height * 1.45, height)))
    }

    /// Where the `index`th of `count` things in a room stands, below the name, and how wide it may be.
    pub fn slot(&self, room: usize, index: usize, count: usize) -> (Pos2, f32) {
        let Some((floor, plaque)) = self.floor(room).zip(self.plaque(room)) else { return (Pos2::ZERO, 1.0) };
        let space = floor.with_min_y(plaque.bottom());
        let pitch_in =
            |rows: usize| (space.width() / count.div_ceil(rows) as f32).min(space.height() / rows as f32).min(1.0);
        let rows = (1..=count).rev().max_by(|&a, &b| pitch_in(a).total_cmp(&pitch_in(b))).unwrap_or(1);
        let (columns, pitch) = (count.div_ceil(rows).max(1), pitch_in(rows));
        let place = vec2(
            (index % columns) as f32 - (columns - 1) as f32 / 2.0,
            (index / columns) as f32 - (rows - 1) as f32 / 2.0,
        );
        (space.center() + place * pitch, pitch)
    }
}
