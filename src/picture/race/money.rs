//! Paper coins. Each value has a shape and a size of its own, so that none needs its colour.

use crate::{
    engine::{Colour, Designed},
    games::race::{Board, Coins, Design},
    picture::{Part, Picture, Piece, Text},
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// For each of the first values: how many sides its coin has, a circle having many, and its metal.
const MINTS: [(u8, u32); 5] = [(48, 0xd9956a), (4, 0xc5ccd4), (6, 0xf4c430), (5, 0x9fd3b4), (8, 0xf2a9a0)];
/// Larger values are notes, each longer than the last.
const NOTES: [u32; 5] = [0xa9cdf0, 0xd3b8ee, 0xf6d98a, 0xb5e3dc, 0xf5b8d3];
const VALUES: [u64; 12] = [1, 5, 10, 20, 50, 100, 500, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Past this many of the largest value, a larger one is added.
const HANDY_PILE: u64 = 40;
const MOST_OF_A_VALUE: u64 = 240;

pub fn coins(design: &Design, players: usize) -> Vec<Piece> {
    if !design.uses_money() {
        return Vec::new();
    }
    let (bank, symbol) = (bank(design, players as u64), design.money.symbol());
    let values = denominations(design, bank);
    // The largest value alone makes up the bank. Each other is there for every wallet to be paid exactly.
    let needed = |index: usize| match values.get(index + 1) {
        Some(next) => (next / values[index] - 1) * players as u64,
        None => bank.div_ceil(values[index]).min(MOST_OF_A_VALUE),
    };
    let coin = |(index, value): (usize, u64)| {
        let step = index.checked_sub(MINTS.len()).unwrap_or(index) as f32;
        let piece = match MINTS.get(index) {
            Some(&(sides, metal)) => Piece::new(Part::Coins, Vec2::splat(16.0 + 1.5 * step), |picture, rect| {
                stamp(picture, &corners(sides, rect), design.language().number(value), symbol, Colour::hex(metal))
            }),
            None => Piece::new(Part::Coins, vec2(36.0 + 5.0 * step, 22.0), |picture, rect| {
                let edge = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
                stamp(picture, &edge, design.language().number(value), symbol, Colour::hex(NOTES[index % NOTES.len()]))
            }),
        };
        piece.copies((3 * players).max(10).max(needed(index) as usize)).spares(2 * players + 12)
    };
    values.iter().copied().enumerate().map(coin).collect()
}

fn stamp(picture: &mut Picture, edge: &[Pos2], value: String, symbol: Option<&str>, colour: Colour) {
    let at = Pos2::ZERO + edge.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / edge.len() as f32;
    let size = Rect::from_points(edge).size();
    let ring = |inset: f32| {
        let share = Vec2::splat(1.0) - Vec2::splat(2.0 * inset) / size;
        edge.iter().chain(&edge[..2]).map(move |&corner| at + (corner - at) * share)
    };
    picture.polygon(edge.iter().copied(), colour);
    picture.line(ring(0.0), 0.3, colour.darker(0.55));
    picture.line(ring(1.4), 0.3, colour.darker(0.3));
    let (down, height) = if symbol.is_some() { (0.19, 0.28) } else { (0.0, 0.48) };
    symbol.inspect(|symbol| picture.symbol(symbol, at - vec2(0.0, 0.14 * size.y), 0.36 * size.y));
    let figure = Text::new(value, at + vec2(0.0, down * size.y), size.y * height, colour.darker(0.75));
    picture.text(figure.bold().fitted(size.x * 0.64));
}

/// A regular polygon that stands on a side, as large as fits a square.
fn corners(sides: u8, square: Rect) -> Vec<Pos2> {
    let corner = |index: u8| Vec2::angled(FRAC_PI_2 + TAU * (f32::from(index) + 0.5) / f32::from(sides)).to_pos2();
    let corners: Vec<_> = (0..sides).map(corner).collect();
    let bounds = Rect::from_points(&corners);
    let scale = square.width() / bounds.size().max_elem();
    corners.into_iter().map(|corner| square.center() + (corner - bounds.center()) * scale).collect()
}

/// The most that the players ever held in games that were played to find out, and half as much again.
fn bank(design: &Design, players: u64) -> u64 {
    let at_the_start = design.rules.starting_coins.0 * players;
    let most = Board::check(design).board.map_or(at_the_start, |board| board.most_coins_held());
    most.saturating_add(most / 2)
}

/// Enough sizes of coin to pay the largest sum in the design, and to keep the bank's piles low.
fn denominations(design: &Design, bank: u64) -> Vec<u64> {
    let sums = design
        .coins
        .iter()
        .map(|set| set.amount)
        .chain(design.cities.iter().map(|city| city.price))
        .chain(design.rules.ends.coins)
        .chain([design.rules.lap_coins, design.rules.finish_coins]);
    let largest = sums.fold(design.rules.starting_coins, Coins::max).0.max(20);
    let is_needed = |index: usize| VALUES[index] * 2 <= largest || bank > VALUES[index - 1] * HANDY_PILE;
    VALUES[..(1..VALUES.len()).find(|&index| !is_needed(index)).unwrap_or(VALUES.len())].into()
}
