//! What tells the way: signposts, gates, the mouths of lanes, and the signs of safe cells and stops.

use super::links::Link;
use crate::{
    engine::Colour,
    games::race::{Cell, Condition, Counted, Design, Mark, Meeting, Test},
    picture::{
        Picture, Text,
        pawn::Pawn,
        race::{
            colours::{GOLD, PAPER, palette},
            places::{filled_cells, starts},
            spacing::in_rows,
            tokens::token_symbol,
        },
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rustc_hash::FxHashSet;
use std::{collections::BTreeMap, f32::consts::TAU};

const WOOD: Colour = Colour::hex(0xb9793a);
const SIGN: Colour = Colour::hex(0xf3c969);
const MOST_BOARDS: usize = 4;
const DARK_WOOD: Colour = Colour::hex(0x54351a);
/// Where the signs of a cell stand when its middle is taken, from that middle.
const CORNERS: [Vec2; 4] = [vec2(0.31, -0.31), vec2(0.34, 0.02), vec2(-0.34, 0.02), vec2(0.32, 0.33)];

/// What a mark does to its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Safe,
    /// Those who meet there are moved.
    Risky,
    Stop,
}

impl Sign {
    /// A rule for meetings gets none if it is the game's own.
    pub fn of(design: &Design, mark: &Mark) -> impl Iterator<Item = Self> + use<> {
        let meeting = mark.meeting.filter(|&meeting| meeting != design.rules.meeting).map(|meeting| match meeting {
            Meeting::Share | Meeting::Block => Self::Safe,
            Meeting::Bump | Meeting::Swap | Meeting::Back => Self::Risky,
        });
        mark.stop.then_some(Self::Stop).into_iter().chain(meeting)
    }

    pub fn draw(self, picture: &mut Picture, at: Pos2, side: f32) {
        if self == Self::Stop {
            let corner = |index: u8| Vec2::angled(TAU * (f32::from(index) + 0.5) / 8.0) * side;
            picture.polygon((0..8).map(|index| at + corner(index) * 0.58), Colour::WHITE);
            picture.polygon((0..8).map(|index| at + corner(index) * 0.52), Colour::hex(0xd2352d));
            return picture.symbol("✋", at, side * 0.62);
        }
        picture.circle(at, side * 0.54, PAPER.faded(0.9));
        picture.symbol(if self == Self::Safe { "🛡" } else { "⚔" }, at, side * 0.78);
    }
}

fn lane_pawn<'a>(link: &Link<'_>, pawns: &'a [Pawn]) -> Option<&'a Pawn> {
    pawns.get(link.turning?.seat?.index())
}

/// They pass under the cards.
pub fn bridges(picture: &mut Picture, design: &Design, links: &[Link<'_>], pawns: &[Pawn]) {
    for (link, bridge) in links.iter().filter_map(|link| Some((link, link.bridge()?))) {
        let (edge, surface) = match lane_pawn(link, pawns) {
            Some(pawn) => (pawn.colour.darker(0.3), pawn.colour.lighter(0.5)),
            None => (palette(design)[0], GOLD.lighter(0.65)),
        };
        bridge.footpath(picture, edge, surface);
    }
}

pub fn draw(picture: &mut Picture, design: &Design, links: &[Link<'_>], pawns: &[Pawn]) {
    on_cells(picture, design, links);
    for (link, branch) in links.iter().filter_map(|link| Some((link, link.turning?))) {
        let pawn = lane_pawn(link, pawns);
        if let Some(bridge) = link.bridge() {
            bridge.head(picture, pawn.map_or(palette(design)[0], |pawn| pawn.colour.darker(0.3)));
        }
        match pawn {
            _ if !branch.when.is_empty() => {
                gate(picture, design, &branch.when, link.halfway(), link.way(), pawn.map(|pawn| pawn.colour))
            }
            Some(pawn) => lane_mouth(picture, pawn, link.halfway(), link.way()),
            None => {}
        }
    }
    for (at, seats) in
        starts(design).into_iter().filter_map(|(cell, seats)| Some((design.space(cell)?.center(), seats)))
    {
        let (places, side) = in_rows(
            Rect::from_min_size(at + vec2(0.18, -0.44), vec2(0.26, 0.26 * seats.len().min(3) as f32)),
            seats.len(),
            0.26,
        );
        for (at, pawn) in places.into_iter().zip(seats.iter().filter_map(|seat| pawns.get(seat.index()))) {
            picture.rect(Rect::from_center_size(at, Vec2::splat(side * 0.92)), side * 0.25, pawn.colour.darker(0.12));
            picture.text(Text::new(&pawn.mark, at, side * 0.68, pawn.colour.ink()).bold());
        }
    }
}

/// The signposts, and the signs of marks. The first stands in the middle of a bare cell.
fn on_cells(picture: &mut Picture, design: &Design, links: &[Link<'_>]) {
    let mut signs = BTreeMap::<Cell, Vec<Sign>>::new();
    let mut has_meeting = FxHashSet::default();
    for (mark, &cell) in design.marks.iter().flat_map(|mark| mark.cells.iter().map(move |cell| (mark, cell))) {
        // The first mark that sets a meeting counts.
        let sets_meeting = mark.meeting.is_some() && has_meeting.insert(cell);
        for sign in Sign::of(design, mark).filter(|&sign| sign == Sign::Stop || sets_meeting) {
            let shown = signs.entry(cell).or_default();
            shown.extend((!shown.contains(&sign)).then_some(sign));
        }
    }
    let forks: FxHashSet<_> = design.branches.iter().filter(|it| it.seat.is_none()).filter_map(|it| it.from).collect();
    forks.iter().for_each(|&cell| _ = signs.entry(cell).or_default());
    if signs.is_empty() {
        return;
    }
    let jump_ends = design.jumps().flat_map(|(_, jump)| [jump.from, jump.to]);
    let decorated = design.captions.iter().map(|it| it.cell).chain(design.cell_photos().map(|(cell, _)| cell));
    let filled: FxHashSet<_> = filled_cells(design).chain(jump_ends).chain(decorated).collect();
    let own_starts = starts(design).into_iter().filter(|(_, seats)| !seats.is_empty()).map(|(cell, _)| cell);
    let numbered: Vec<_> = own_starts.chain(design.head_start_cells().map(|(_, cell)| cell)).collect();
    for (cell, room, signs) in signs.into_iter().filter_map(|(cell, signs)| Some((cell, design.space(cell)?, signs))) {
        let middle = (!filled.contains(&cell)).then_some((room.center() + vec2(0.0, 0.02), 0.52 * room.width()));
        let corners = CORNERS.into_iter().skip(usize::from(numbered.contains(&cell)));
        let mut stands =
            middle.into_iter().chain(corners.map(|corner| (room.center() + corner * room.width(), 0.3 * room.width())));
        if let Some((at, side)) = forks.contains(&cell).then(|| stands.next()).flatten() {
            let is_open =
                |link: &&Link<'_>| link.cells[0] == cell && link.turning.is_none_or(|branch| branch.seat.is_none());
            signpost(picture, links.iter().filter(is_open).map(Link::setting_out), at, side * 1.2);
        }
        signs.into_iter().zip(stands).for_each(|(sign, (at, side))| sign.draw(picture, at, side));
    }
}

/// A post with a board for each way.
pub fn signpost(picture: &mut Picture, ways: impl Iterator<Item = Vec2>, at: Pos2, side: f32) {
    let mut ways: Vec<_> = ways.take(MOST_BOARDS).collect();
    ways.sort_by(|a, b| a.y.total_cmp(&b.y));
    let height = (0.8 / ways.len() as f32).min(0.4);
    picture.scaled(at, side, |picture| {
        picture.rect(Rect::from_center_size(pos2(0.0, 0.02), vec2(0.13, 1.14)), 0.05, DARK_WOOD);
        for (way, index) in ways.into_iter().zip(0_u8..) {
            let middle = pos2(0.0, -0.48 + height * (f32::from(index) + 0.5));
            let (left, right) = (if way.x < -0.3 { 0.17 } else { 0.0 }, if way.x > 0.3 { 0.17 } else { 0.0 });
            for (colour, rim) in [(DARK_WOOD, 0.035), (SIGN, 0.0)] {
                let (x, y) = (0.3 + rim, height * 0.4 + rim);
                let corners = [(-x, -y), (x, -y), (x + right, 0.0), (x, y), (-x, y), (-x - left, 0.0)];
                let is_corner = |&(across, down): &(f32, f32)| down != 0.0 || across.abs() > x;
                picture.polygon(corners.into_iter().filter(is_corner).map(|it| middle + Vec2::from(it)), colour);
            }
            let half = way * vec2(0.24, height * 0.36);
            picture.arrow(middle - half, middle + half, height * 0.19, DARK_WOOD);
        }
    });
}

/// An arrow with the seat's number.
pub fn lane_mouth(picture: &mut Picture, pawn: &Pawn, at: Pos2, way: Vec2) {
    for (colour, size) in [(Colour::WHITE, 0.2), (pawn.colour.darker(0.12), 0.165)] {
        let corners = [(1.3, 0.0), (0.35, -1.0), (-0.8, -1.0), (-0.8, 1.0), (0.35, 1.0)];
        picture.polygon(corners.map(|(along, across)| at + (way * along + way.rot90() * across) * size), colour);
    }
    picture.text(Text::new(&pawn.mark, at, 0.2, pawn.colour.ink()).bold());
}

/// A bar across the way, hung with a badge for each thing that it needs.
pub fn gate(picture: &mut Picture, design: &Design, when: &Condition, at: Pos2, way: Vec2, lane: Option<Colour>) {
    let (across, colour) = (way.rot90() * 0.47, lane.unwrap_or(WOOD));
    picture.line([at - across, at + across], 0.16, DARK_WOOD);
    picture.line([at - across, at + across], 0.1, colour);
    for post in [at - across, at + across] {
        picture.circle(post, 0.115, DARK_WOOD);
        picture.circle(post, 0.08, colour);
    }
    let room = if way.x.abs() > way.y.abs() { vec2(0.5, 1.1) } else { vec2(1.1, 0.5) };
    let (places, side) = in_rows(Rect::from_center_size(at, room), when.0.len(), 0.48);
    for (test, at) in when.0.iter().zip(places) {
        picture.circle(at, side * 0.5, DARK_WOOD);
        picture.circle(at, side * 0.44, PAPER);
        match &test.counted {
            Counted::Token(name) => match design.token_id(name) {
                Some(id) => token_symbol(picture, design.token(id), at, side * 0.6),
                None => picture.symbol("❓", at, side * 0.6),
            },
            Counted::Coins => picture.symbol(design.money.symbol().unwrap_or("🪙"), at, side * 0.6),
            Counted::Laps => picture.symbol("🔁", at, side * 0.56),
            Counted::Throw => picture.symbol("🎲", at, side * 0.6),
        }
        if let Some(bounds) = bounds(test) {
            picture.pill(&bounds, at + vec2(0.0, side * 0.42), side * 0.34, side * 1.7, DARK_WOOD);
        }
    }
}

/// "3+", "0–2". To need one of a token goes without saying.
fn bounds(test: &Test) -> Option<String> {
    Some(match (test.at_least, test.at_most) {
        (Some(1), None) if matches!(test.counted, Counted::Token(_)) => return None,
        (least, None) => format!("{}+", least?),
        (least, Some(most)) if least.unwrap_or(0) == most => most.to_string(),
        (least, Some(most)) => format!("{}–{most}", least.unwrap_or(0)),
    })
}
