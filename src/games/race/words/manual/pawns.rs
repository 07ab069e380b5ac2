//! Several pawns, coming onto the board, and what pawns do to each other.

use crate::{
    engine::words,
    games::race::{
        Cell, Design, Meeting, OwnMeeting,
        cards::{Deed, Effect, Who},
    },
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
    let home = match rules.home_row {
        true => format!(
            "A pawn is home on the last {} of its way, and may still move up there. Each holds one pawn, the finish too.",
            words::count(rules.pawns, "cell")
        ),
        false => "A pawn on a finish is home, and moves no more.".into(),
    };
    words::those_that_apply(&[
        (
            is_several,
            "Move any one of your pawns that can make the move; if one can, you must. All that follows in that turn \
             happens to the same pawn.",
        ),
        (
            is_several && names_a_cell,
            "Otherwise, what moves a player or names their cell means their leading pawn: the one nearest to a finish \
             that is not on one.",
        ),
        (has_finish && (is_several || rules.home_row), &home),
    ])
}

fn coming_in(design: &Design) -> Vec<String> {
    let counts = words::list(BTreeSet::from_iter(&design.rules.enter).into_iter().map(|&count| words::a_number(count)));
    let entering = format!(
        "A pawn comes onto the board only with {}. Put it on your start, and no further.",
        counts.replace(" and ", " or ")
    );
    words::those_that_apply(&[
        (!counts.is_empty(), &entering),
        (
            design.rules.must_enter && design.first_cell() == Cell(0),
            "While a pawn of yours waits off the board, you must move a pawn off your start if you can, and failing that \
             bring one in if you can.",
        ),
    ])
}

fn meeting(design: &Design) -> String {
    let rules = &design.rules;
    let back = match (design.first_cell(), rules.starts.is_empty()) {
        (Cell(0), _) if rules.pawns > 1 || !rules.starts.is_empty() => "to their yard",
        (_, true) => "to the start",
        (_, false) => "to their start",
    };
    let rule = match (rules.meeting, rules.pawns) {
        (Meeting::Share, _) if rules.own_meeting == OwnMeeting::Share => "Any number of pawns may share a cell.".into(),
        (Meeting::Share, _) => "Pawns of different players may share a cell.".into(),
        (Meeting::Block, _) => {
            "You cannot count to a cell where another player is. If you get there in another way, you share it.".into()
        }
        (Meeting::Bump, 1) => format!(
            "If you stop on another player's cell, they go back {back}, and nothing happens to them there. Your cell \
             then works as usual."
        ),
        (Meeting::Bump, _) => format!("If you stop on pawns of other players, they all go back {back}."),
        (Meeting::Swap, 1) => {
            "If you stop on another player's cell, the start included, they go to the cell where your turn began, and \
             nothing happens to them there. Your cell then works as usual."
                .into()
        }
        (Meeting::Swap, _) => {
            "If you stop on pawns of other players, they all go to the cell that your pawn came from in this turn, and \
             nothing happens to them there."
                .into()
        }
        (Meeting::Back, 1) => {
            "If you stop on another player's cell, the start included, go back to where your turn began. Neither cell \
             works, but you keep whatever you gained on the way."
                .into()
        }
        (Meeting::Back, _) => {
            "If you stop on a pawn of another player, go back to the cell that your pawn came from in this turn. Neither \
             cell works, but you keep whatever you gained on the way."
                .to_owned()
        }
    };
    let laps = match rules.meeting {
        _ if !design.counts_laps() => "",
        Meeting::Share | Meeting::Block => "",
        Meeting::Bump | Meeting::Swap => " Pawns meet whatever their laps, and keep them.",
        Meeting::Back => " Pawns meet whatever their laps, and a lap that you made in this turn is lost.",
    };
    let is_spared = rules.pawns > 1 && rules.meeting != Meeting::Share;
    format!("{rule}{laps}{}", if is_spared { " No pawns meet on a finish, or off the board." } else { "" })
}

fn blocks(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    words::those_that_apply(&[
        (
            rules.pawns > 1 && rules.own_meeting == OwnMeeting::Block,
            "You cannot count to a cell that holds another of your own pawns.",
        ),
        (
            rules.pawns > 1 && rules.own_meeting == OwnMeeting::Wall,
            "Two pawns of one player on a cell make a wall, unless it is a finish. No other player can count onto it, or \
             forward past it.",
        ),
    ])
}

/// The rule of a mark's cells, in place of the game's own.
pub fn meeting_here(meeting: Meeting) -> &'static str {
    match meeting {
        Meeting::Share => "Pawns are safe here, and share the cell.",
        Meeting::Block => "A pawn is safe here: no other player can count to its cell.",
        Meeting::Bump => "Stop on another player's pawn here, and it goes back to where it starts.",
        Meeting::Swap => "Stop on another player's pawn here, and it goes to where yours began this turn.",
        Meeting::Back => "Stop on another player's pawn here, and you go back to where you began this turn.",
    }
}
