//! What the things on a race's board do, for the printed board.

use super::{
    board::{
        head_starts,
        signs::{self, Sign},
    },
    card, coins, jump, pawn,
    tokens::token_symbol,
};
use crate::{
    engine::{Colour, words},
    games::race::{Card, Design, JumpKind, Mark, cards::Names},
    language::say,
    picture::{Legend, Picture, Shape, Text},
};
use emath::{Pos2, Rect, Vec2, vec2};

const ICON: f32 = 14.0;
/// Three lines of it fit an entry.
const SMALLEST_TYPE: f32 = 2.62;
/// The rules tell of any more.
const MOST_ENTRIES: usize = 12;

pub fn of(design: &Design) -> Legend {
    let mut legend = Legend { size: vec2(58.0, 15.0), least_scale: 0.66, ..Legend::default() };
    let names = design.names();
    let (low, high) = (vec2(-0.3, 0.3), vec2(0.3, -0.3));
    for (kind, from, to) in [(JumpKind::Ladder, low, high), (JumpKind::Snake, high * 0.7, low * 1.4)] {
        if design.jumps().any(|(other, _)| other == kind) {
            add(
                &mut legend,
                names,
                &words::capitalise(&names.jump_name(kind)),
                &names.jump_legend(kind),
                |picture, at| jump(picture, design.theme, kind, at + from, at + to),
            );
        }
    }
    if let Some(set) = design.coins.first() {
        let name = words::capitalise(&design.names().coins());
        add(&mut legend, names, &name, &say!(names, "legend-money"), |picture, at| {
            coins(picture, design, set.amount, at, 1.2)
        });
    }
    if let Some((seat, _)) = design.head_start_cells().next() {
        add(
            &mut legend,
            names,
            &say!(names, "legend-head-start"),
            &say!(names, "legend-head-start-text"),
            |picture, at| {
                picture.scaled(at, 2.0, |picture| head_starts::flag(picture, &[seat], Pos2::new(0.24, -0.12)))
            },
        );
    }
    ways(&mut legend, design);
    for (index, mark) in design.marks.iter().enumerate().filter(|(_, mark)| !mark.cells.is_empty()) {
        let (colour, rules) = (mark.shown_colour(index), mark.rules(names.language).join(" "));
        // A mark that is named after its colour is its own key.
        if !rules.is_empty()
            || !Mark::USUAL.iter().any(|(name, _)| name.eq_ignore_ascii_case(&names.language.in_english(&mark.name)))
        {
            let words = if rules.is_empty() { say!(names, "legend-mark") } else { rules };
            add(&mut legend, names, &mark.name, &words, |picture, at| {
                picture.rect(Rect::from_center_size(at, Vec2::splat(0.8)), 0.12, colour);
                Sign::of(design, mark).take(1).for_each(|sign| sign.draw(picture, at, 0.56));
            });
        }
    }
    // Cities, and cards that differ only in their figures, have one entry.
    let mut kinds: Vec<&Card> = Vec::new();
    for (placed, _) in design.placed_cards() {
        let is_like = |other: &&Card| {
            std::mem::discriminant(*other) == std::mem::discriminant(placed) && other.own() == placed.own()
        };
        if legend.entries.len() < MOST_ENTRIES && !kinds.iter().any(is_like) {
            kinds.push(placed);
            let name = if placed.city().is_some() { say!(names, "legend-city") } else { placed.name(names) };
            add(&mut legend, names, &name, &design.card_text(placed), |picture, at| {
                card(picture, design, placed, None, at, 1.2)
            });
        }
    }
    for token in design.tokens.iter().filter(|token| token.shared && !token.trail.is_empty()) {
        let words = say!(names, "legend-trail");
        add(&mut legend, names, &token.name, &words, |picture, at| token_symbol(picture, token, at, 0.75));
    }
    legend
}

/// Forks, lanes, and each different gate.
fn ways(legend: &mut Legend, design: &Design) {
    let names = design.names();
    let turnings = || design.numbered_branches().map(|(branch, _)| branch).filter(|branch| branch.from.is_some());
    if turnings().any(|branch| branch.seat.is_none()) {
        add(legend, names, &say!(names, "legend-signpost"), &say!(names, "legend-signpost-text"), |picture, at| {
            signs::signpost(picture, [Vec2::UP, Vec2::RIGHT].into_iter(), at, 0.8)
        });
    }
    if let Some(seat) = turnings().find_map(|branch| branch.seat) {
        add(legend, names, &say!(names, "legend-lane"), &say!(names, "legend-lane-text"), |picture, at| {
            picture
                .scaled(at, 1.8, |picture| signs::lane_mouth(picture, &pawn(design, seat.0), Pos2::ZERO, Vec2::RIGHT))
        });
    }
    let mut gates = Vec::new();
    for when in turnings().map(|branch| &branch.when).filter(|when| !when.is_empty()) {
        if !gates.contains(&when) {
            gates.push(when);
            add(
                legend,
                names,
                &say!(names, "legend-gate"),
                &say!(names, "legend-gate-text", when = when.clause(names)),
                |picture, at| {
                    picture.scaled(at, 0.88, |picture| signs::gate(picture, design, when, Pos2::ZERO, Vec2::UP, None))
                },
            );
        }
    }
}

/// The picture is drawn in cells, round the origin.
fn add(legend: &mut Legend, names: Names<'_>, name: &str, words: &str, draw: impl FnOnce(&mut Picture, Pos2)) {
    if legend.entries.len() >= MOST_ENTRIES {
        return;
    }
    legend.add(|picture, rect: Rect| {
        picture.scaled(rect.left_center() + vec2(ICON / 2.0, 0.0), ICON * 0.92, |icon| draw(icon, Pos2::ZERO));
        // The words in a picture are only part of it, and need not be read.
        for shape in &mut picture.shapes {
            if let Shape::Text(text) = shape {
                text.passage = None;
            }
        }
        let room = rect.with_min_x(ICON + 1.5).with_max_x(rect.right() - 1.5);
        let (above, below) = room.with_min_y(0.6).with_max_y(rect.bottom() - 0.4).split_top_bottom_at_y(5.2);
        let fits = Text::new(words, below.min, SMALLEST_TYPE, Colour::INK).height_in(below.width()) <= below.height();
        let words = if fits { words } else { &say!(names, "legend-see-rules") };
        picture.paragraph(Text::new(name, above.min, 3.6, Colour::INK).bold().left(), above);
        picture.paragraph(Text::new(words, below.min, 3.2, Colour::INK).left(), below);
    });
}
