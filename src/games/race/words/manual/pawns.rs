//! Several pawns, coming onto the board, and what pawns do to each other.

use crate::{
    games::race::{
        Cell, Design, Meeting, OwnMeeting,
        cards::{Deed, Effect, Who},
    },
    language::{Arg, message},
};
use std::collections::BTreeSet;

pub fn paragraphs(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    if rules.pawns == 0 {
        return Vec::new();
    }
    [several(design), coming_in(design), vec![meeting(design)], blocks(design)].concat()
}

fn several(design: &Design) -> Vec<String> {
    let (rules, has_finish) = (&design.rules, design.finishes().next().is_some());
    let names_a_cell = design.cards.iter().any(|at| at.card.own().is_none())
        || design.effects_in_play().any(|effect| match effect {
            Effect::For(who, deed) => {
                (deed.moves() && (*who != Who::Me || *deed == Deed::Swap))
                    || matches!(who, Who::OnOdd | Who::OnEven | Who::InLine)
            }
            _ => false,
        });
    let is_several = rules.pawns > 1;
    let home = if rules.home_row { message!("pawns-home-row", count = rules.pawns) } else { message!("pawns-home") };
    design.language().those([
        (is_several, message!("pawns-any")),
        (is_several && names_a_cell, message!("pawns-leading")),
        (has_finish && (is_several || rules.home_row), home),
    ])
}

fn coming_in(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let faces = Arg::or(BTreeSet::from_iter(&rules.enter).into_iter().map(|&number| message!("face", number)));
    design.language().those([
        (!rules.enter.is_empty(), message!("pawns-enter", faces)),
        (rules.must_enter && design.first_cell() == Cell(0), message!("pawns-must-enter")),
    ])
}

fn meeting(design: &Design) -> String {
    let (rules, pawns) = (&design.rules, design.rules.pawns);
    let home = match (design.first_cell(), rules.starts.is_empty()) {
        (Cell(0), _) if pawns > 1 || !rules.starts.is_empty() => "yard",
        (_, true) => "start",
        (_, false) => "own-start",
    };
    let rule = match rules.meeting {
        Meeting::Share if rules.own_meeting == OwnMeeting::Share => message!("pawns-share"),
        Meeting::Share => message!("pawns-rivals-share"),
        Meeting::Block => message!("pawns-block"),
        Meeting::Bump => message!("pawns-bump", pawns, home),
        Meeting::Swap => message!("pawns-swap", pawns),
        Meeting::Back => message!("pawns-back", pawns),
    };
    let sentences = design.language().those([
        (true, rule),
        (design.counts_laps() && matches!(rules.meeting, Meeting::Bump | Meeting::Swap), message!("pawns-keep-laps")),
        (design.counts_laps() && rules.meeting == Meeting::Back, message!("pawns-lose-lap")),
        (pawns > 1 && rules.meeting != Meeting::Share, message!("pawns-spared")),
    ]);
    sentences.join(" ")
}

fn blocks(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    design.language().those([
        (rules.pawns > 1 && rules.own_meeting == OwnMeeting::Block, message!("pawns-own-block")),
        (rules.pawns > 1 && rules.own_meeting == OwnMeeting::Wall, message!("pawns-wall")),
    ])
}
