//! The dotted way from a card to the cell that it sends a player to.
//!
//! It takes the cheapest route over a lattice, on which words cost far more than pictures, and pictures more than open
//! ground. Any dot that would still touch a word is left out.

use crate::{
    engine::Colour,
    games::race::{
        CardAt, Cell, Design,
        cards::{Deed, Effect, flattened},
    },
    picture::{
        Art, Picture, Shape,
        race::{objects::card_tint, places::room},
    },
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::{cmp::Reverse, collections::BinaryHeap};

/// More would be a tangle, and slow to find.
const MOST_WAYS: usize = 32;
const DOT: f32 = 0.062;
const DOT_GAP: f32 = 0.19;
const HEAD: f32 = 0.15;
/// How far a way may stray outside the box of its two ends.
const DETOUR: f32 = 1.6;
const FINEST_STEP: f32 = 0.08;
const MOST_STEPS_ACROSS: f32 = 110.0;

/// What a step costs.
const OPEN: u32 = 2;
const ON_TRACK: u32 = 5;
const ON_PICTURE: u32 = 12;
const NEAR_WORDS: u32 = 16;
const ON_WORDS: u32 = 400;

pub fn draw(picture: &mut Picture, design: &Design, mat: Rect) {
    let leads = leads(design);
    if leads.is_empty() || leads.len() > MOST_WAYS {
        return labels(picture, design, &leads);
    }
    let words = Vec::from_iter(picture.shapes.iter().flat_map(Shape::words));
    let mut costs = Vec::from_iter(design.cells().filter_map(|cell| design.space(cell)).map(|room| (room, ON_TRACK)));
    costs.extend(picture.shapes.iter().flat_map(Shape::parts).filter_map(|shape| match shape {
        Shape::Image { rect, art: Art::Emoji(_), .. } => Some((*rect, ON_PICTURE)),
        _ => None,
    }));
    costs.extend(words.iter().flat_map(|rect| [(rect.expand(2.0 * DOT), NEAR_WORDS), (rect.expand(DOT), ON_WORDS)]));
    for (at, to) in leads {
        let (from, to, colour) = (room(design, at.cell), room(design, to), card_tint(design, &at.card));
        let bounds = mat.intersect(from.union(to).expand(DETOUR));
        let near = Vec::from_iter(words.iter().filter(|rect| rect.intersects(bounds.expand(HEAD))));
        let is_clear = |at: Pos2, reach: f32| near.iter().all(|rect| rect.distance_to_pos(at) > reach);
        let mut route = smoothed(Lattice::new(bounds, &costs).route(from, to));
        while route.last().is_some_and(|&end| !is_clear(end, HEAD)) {
            route.pop();
        }
        trail(picture, &route, colour, |at| is_clear(at, DOT));
    }
}

/// In place of ways, each card has the numbers of the cells that it leads to.
fn labels(picture: &mut Picture, design: &Design, leads: &[(&CardAt, Cell)]) {
    for of_card in leads.chunk_by(|a, b| a.0.cell == b.0.cell) {
        let (at, cells) = (of_card[0].0, Vec::from_iter(of_card.iter().map(|(_, to)| to.to_string())));
        let (room, text) = (room(design, at.cell), format!("→{}", cells.join(", ")));
        let (middle, unit) = (room.lerp_inside([0.7, 0.14]), room.width());
        picture.pill(&text, middle, 0.16 * unit, 0.6 * unit, card_tint(design, &at.card).darker(0.3));
    }
}

fn leads(design: &Design) -> Vec<(&CardAt, Cell)> {
    let leads = design.cards.iter().filter(|at| design.has_cell(at.cell)).flat_map(|at| {
        let effects = at.card.own().and_then(|name| design.own_card_named(name)).map(|card| &card.effects);
        effects.into_iter().flat_map(|effects| flattened(effects)).filter_map(move |effect| match *effect {
            Effect::For(_, Deed::GoTo { cell: to, .. }) if to != at.cell && design.has_cell(to) => Some((at, to)),
            _ => None,
        })
    });
    leads.collect()
}

struct Lattice {
    origin: Pos2,
    step: f32,
    columns: usize,
    costs: Vec<u32>,
}

impl Lattice {
    fn new(bounds: Rect, costs: &[(Rect, u32)]) -> Self {
        let step = (bounds.size().max_elem() / MOST_STEPS_ACROSS).max(FINEST_STEP);
        let [columns, rows] = [bounds.width(), bounds.height()].map(|length| (length / step) as usize + 1);
        let mut lattice = Self { origin: bounds.min, step, columns, costs: vec![OPEN; columns * rows] };
        for &(rect, cost) in costs.iter().filter(|(rect, _)| rect.intersects(bounds)) {
            let (first, past) =
                (((rect.min - bounds.min) / step).ceil(), ((rect.max - bounds.min) / step + Vec2::splat(1.0)).floor());
            for row in first.y as usize..rows.min(past.y as usize) {
                for column in first.x as usize..columns.min(past.x as usize) {
                    let known = &mut lattice.costs[row * columns + column];
                    *known = cost.max(*known);
                }
            }
        }
        lattice
    }

    fn point(&self, node: usize) -> Pos2 {
        self.origin + vec2((node % self.columns) as f32, (node / self.columns) as f32) * self.step
    }

    /// With the length of the step to each, in tenths.
    fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        const STEPS: [(isize, isize, u32); 8] =
            [(1, 0, 10), (-1, 0, 10), (0, 1, 10), (0, -1, 10), (1, 1, 14), (1, -1, 14), (-1, 1, 14), (-1, -1, 14)];
        STEPS.into_iter().filter_map(move |(right, down, length)| {
            let column = (node % self.columns).checked_add_signed(right).filter(|&column| column < self.columns)?;
            let next = (node / self.columns).checked_add_signed(down)? * self.columns + column;
            (next < self.costs.len()).then_some((next, length))
        })
    }

    /// From inside one cell to inside another, by Dijkstra's method.
    fn route(&self, from: Rect, to: Rect) -> Vec<Pos2> {
        let is_in = |node, room: Rect| self.point(node).distance(room.center()) < (0.36 * room.width()).max(self.step);
        let (mut before, mut cheapest) = (vec![None; self.costs.len()], vec![u32::MAX; self.costs.len()]);
        let mut open = BinaryHeap::new();
        for node in (0..self.costs.len()).filter(|&node| is_in(node, from)) {
            cheapest[node] = self.costs[node];
            open.push(Reverse((self.costs[node], node)));
        }
        while let Some(Reverse((cost, node))) = open.pop() {
            if is_in(node, to) {
                let back = Vec::from_iter(std::iter::successors(Some(node), |&node| before[node]));
                return back.into_iter().rev().map(|node| self.point(node)).collect();
            }
            for (next, length) in self.neighbours(node) {
                let total = cost + length * self.costs[next];
                if total < cheapest[next] {
                    (cheapest[next], before[next]) = (total, Some(node));
                    open.push(Reverse((total, next)));
                }
            }
        }
        Vec::new()
    }
}

fn smoothed(mut route: Vec<Pos2>) -> Vec<Pos2> {
    for index in (0..5).flat_map(|_| 1..route.len().saturating_sub(1)).collect::<Vec<_>>() {
        route[index] = route[index].lerp(route[index - 1].lerp(route[index + 1], 0.5), 0.5);
    }
    route
}

/// Dots from the arrow's head backwards.
fn trail(picture: &mut Picture, route: &[Pos2], colour: Colour, is_clear: impl Fn(Pos2) -> bool) {
    let Some(&end) = route.last() else { return };
    let (mut dots, mut to_go) = (Vec::new(), DOT_GAP + 0.03);
    for pair in route.windows(2).rev() {
        let length = pair[0].distance(pair[1]);
        while to_go < length {
            dots.push(pair[1].lerp(pair[0], to_go / length));
            to_go += DOT_GAP;
        }
        to_go -= length;
    }
    let Some(way) = dots.first().map(|&nearest| (end - nearest).normalized()) else { return };
    for at in dots.into_iter().filter(|&at| is_clear(at)) {
        picture.circle(at, DOT, Colour::WHITE);
        picture.circle(at, DOT * 0.72, colour);
    }
    for (size, colour) in [(HEAD, Colour::WHITE), (HEAD * 0.72, colour)] {
        picture.arrowhead(end + way * size, way * -1.5 * size, colour);
    }
}
