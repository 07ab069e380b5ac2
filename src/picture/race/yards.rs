//! Where each seat's pawns wait off the board, if there are several of them or the seats have their own starts.
//!
//! A yard lies on open ground beside its start, or else outside the frame, as near to the start as it can be. Seats
//! that share a start share a yard, and each has a part of it.

use super::spacing::{FRAME, in_rows};
use crate::{
    engine::{Area, Pos, Seat},
    games::race::{Cell, Design, MAX_PLAYERS, limits::MAX_PAWNS},
    picture::{cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, vec2};

/// The most cells that a yard fills because nothing else is there, as in a corner of Ludo.
const LARGEST_CORNER: usize = 36;

pub struct Yards {
    /// By seat.
    rects: Vec<Rect>,
    pawns: usize,
}

/// Without them, pawns that are off the board share one square.
pub fn has_yards(design: &Design) -> bool {
    let rules = &design.rules;
    design.first_cell() == Cell(0) && rules.pawns > 0 && (rules.pawns > 1 || !rules.starts.is_empty())
}

/// Each start cell with its seats. `seated` may be more than the design is for.
pub fn seats_by_start(design: &Design, seated: usize) -> Vec<(Cell, Vec<Seat>)> {
    let mut starts: Vec<(Cell, Vec<Seat>)> = Vec::new();
    for seat in Seat::all(seated.max(design.rules.players as usize).clamp(1, MAX_PLAYERS as usize)) {
        match starts.iter_mut().find(|(cell, _)| *cell == design.start_of(seat)) {
            Some((_, seats)) => seats.push(seat),
            None => starts.push((design.start_of(seat), vec![seat])),
        }
    }
    starts
}

impl Yards {
    /// For so many players, or for as many as the design names if those are more. It searches, so keep it for a frame.
    pub fn new(design: &Design, seated: usize) -> Self {
        let pawns = design.rules.pawns.min(MAX_PAWNS) as usize;
        let (mut taken, mut rects) = (Vec::new(), Vec::new());
        for (start, seats) in if has_yards(design) { seats_by_start(design, seated) } else { Vec::new() } {
            let start = design.grid().clamp(design.pos(start).unwrap_or_default());
            let is_own = seats.len() == 1 && design.has_fixed_seats();
            let within = is_own.then(|| on_open_ground(design, start, pawns, &taken)).flatten();
            let area = within.unwrap_or_else(|| outside(design, start, seats.len() * pawns.div_ceil(2), &taken));
            taken.push(area);
            rects.extend(seats.iter().copied().zip(parts(rect_of(design, area), seats.len())));
        }
        rects.sort_by_key(|&(seat, _)| seat);
        Self { rects: rects.into_iter().map(|(_, rect)| rect).collect(), pawns }
    }

    pub fn all(&self) -> impl Iterator<Item = (Seat, Rect)> {
        Seat::all(self.rects.len()).zip(self.rects.iter().copied())
    }

    pub fn of(&self, seat: Seat) -> Option<Rect> {
        self.rects.get(seat.index()).copied()
    }

    /// A place for each of a seat's pawns, and their radius there.
    pub fn places(&self, seat: Seat) -> Option<(Vec<Pos2>, f32)> {
        let yard = self.of(seat)?;
        let (places, side) = in_rows(yard.shrink(margin(yard)), self.pawns, 1.15);
        Some((places, (side * 0.44).min(0.36)))
    }
}

/// From a yard's edge to the room for its pawns.
pub fn margin(yard: Rect) -> f32 {
    (yard.size().min_elem() * 0.2 - 0.14).max(0.03)
}

fn plain_rect(area: Area) -> Rect {
    cell_rect(area.min).union(cell_rect(area.max))
}

/// One that is outside the grid makes room for the frame.
fn rect_of(design: &Design, area: Area) -> Rect {
    let rect = plain_rect(area);
    rect.translate((rect.center() - grid_rect(design.grid()).clamp(rect.center())).normalized() * FRAME)
}

fn parts(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let along = if rect.width() > rect.height() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) };
    let step = along * rect.size() / count as f32;
    (0..count).map(move |index| Rect::from_min_size(rect.min + step * index as f32, step + along.yx() * rect.size()))
}

fn overlap(a: Area, b: Area) -> bool {
    plain_rect(a).shrink(0.1).intersects(plain_rect(b))
}

fn on_open_ground(design: &Design, start: Pos, pawns: usize, taken: &[Area]) -> Option<Area> {
    let is_open = |pos: Pos| {
        let is_by = |pile: Pos| plain_rect(Area::between(pile, pile)).expand(1.0).contains(centre(pos));
        design.grid().contains(pos)
            && design.cell_at(pos).is_none()
            && !taken.iter().any(|&area| plain_rect(area).contains(centre(pos)))
            && !design.tokens.iter().any(|token| token.pile.is_some_and(is_by) || token.trail.cell_at(pos).is_some())
    };
    let shapes: &[(i32, i32)] = match pawns {
        1 => &[(1, 1)],
        2 => &[(2, 1), (1, 2), (1, 1)],
        3 | 4 => &[(2, 2), (2, 1), (1, 2)],
        _ => &[(3, 2), (2, 3), (4, 1), (1, 4), (2, 2)],
    };
    let beside = || start.neighbours().into_iter().filter(|&pos| is_open(pos));
    let mut corners = beside().filter_map(|pos| corner(pos, &is_open));
    let mut fitted = shapes.iter().flat_map(|&(across, down)| {
        let firsts = beside()
            .flat_map(move |pos| Area::between(Pos::new(pos.column + 1 - across, pos.row + 1 - down), pos).cells());
        firsts.map(move |first| Area::between(first, Pos::new(first.column + across - 1, first.row + down - 1)))
    });
    corners.find(|area| area.size().count() >= pawns).or_else(|| fitted.find(|area| area.cells().all(is_open)))
}

/// All the open ground round a place, if that is a small square.
fn corner(from: Pos, is_open: &impl Fn(Pos) -> bool) -> Option<Area> {
    let (mut found, mut seen) = (vec![from], 0);
    while let Some(&pos) = found.get(seen).filter(|_| found.len() <= LARGEST_CORNER) {
        for next in pos.neighbours() {
            if !found.contains(&next) && is_open(next) {
                found.push(next);
            }
        }
        seen += 1;
    }
    let is_square = |area: &Area| area.size().columns == area.size().rows && area.size().count() == seen;
    Area::around(found).filter(is_square)
}

/// A strip along a side of the grid. It is never longer than that side, so more players need no larger picture.
fn outside(design: &Design, start: Pos, length: usize, taken: &[Area]) -> Area {
    let (columns, rows) = (design.columns as i32, design.rows as i32);
    let spans = |side: i32| {
        let length = (length as i32).min(side);
        (0..=side - length).map(move |first| (first, first + length - 1))
    };
    let strips = |out: i32| {
        let upright = [-out, columns - 1 + out].into_iter().flat_map(move |column| {
            spans(rows).map(move |(first, last)| Area::between(Pos::new(column, first), Pos::new(column, last)))
        });
        upright.chain([rows - 1 + out, -out].into_iter().flat_map(move |row| {
            spans(columns).map(move |(first, last)| Area::between(Pos::new(first, row), Pos::new(last, row)))
        }))
    };
    let cost = |area: &Area| {
        let rect = plain_rect(*area);
        let off_centre = (rect.center() - centre(start)).abs() * (rect.size() - vec2(1.0, 1.0)).min(vec2(1.0, 1.0));
        (
            (rect.distance_to_pos(centre(start)) * 4.0) as u32,
            design.has_fixed_seats().then_some(off_centre.length() as u32),
        )
    };
    let nearest = |out| strips(out).filter(|&area| !taken.iter().any(|&other| overlap(area, other))).min_by_key(cost);
    (1..=MAX_PLAYERS as i32).find_map(nearest).unwrap_or(Area::between(start, start))
}
