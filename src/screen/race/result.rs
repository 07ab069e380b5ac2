//! How a race ended, and what each player ended with.

use super::{players, shown::Shown};
use crate::{
    engine::{Seat, words},
    games::race::{Design, Ending as How, TieBreak, Winner},
    screen::Ending,
};

pub fn of(shown: &Shown<'_>, how: How, tie: Option<TieBreak>) -> Ending {
    let (sight, board, state) = (shown.sight, shown.board, &shown.sight.view.position);
    let (design, winners) = (&board.design, sight.winners());
    let title = match (design.rules.together, winners.len(), state.seats) {
        (true, 0, 2..) => "You lose together".into(),
        (true, 2.., _) => "You all win together!".into(),
        _ => sight.result_title(),
    };
    let rounds = words::count(state.rounds, "round");
    let mut note = match how {
        How::Finish => format!("After {rounds}."),
        _ => format!("{}, after {rounds}.", how.cause(design)),
    };
    if let Some((tie, &winner)) = tie.zip(winners.first()) {
        note = format!("{note} {}", tie.describe(&words::brief(&sight.view.player(winner).name)));
    }
    let ends = &design.rules.ends;
    let decisive = match how {
        How::Won => Some(&ends.won),
        How::NobodyLeft if design.is_lost_by_all_at_once() => Some(&ends.lost),
        _ => None,
    };
    let is_decisive = |id: &_| decisive.is_some_and(|when| when.tokens().any(|name| *name == design.token(*id).name));
    let cards = design.token_ids().filter(is_decisive).map(|id| shown.tally(Seat(0), id).image).collect();
    // Those who play together are not ranked.
    let standings = match design.rules.together {
        true => sight.view.seats().map(|seat| (seat, String::new())).collect(),
        false => board.standings(state, how).into_iter().map(|seat| (seat, standing(shown, seat))).collect(),
    };
    Ending { title, note, winners, cards, standings }
}

fn standing(shown: &Shown<'_>, seat: Seat) -> String {
    let (board, state) = (shown.board, &shown.sight.view.position);
    let (design, racer) = (&board.design, state.racer(seat));
    match design.rules.winner {
        _ if shown.is_out(seat) => if shown.is_bankrupt(seat) { "bankrupt" } else { "out" }.into(),
        Winner::Richest => format!("worth {}", state.wealth(design, seat)),
        Winner::Points => words::count(board.points(state, seat), "point"),
        Winner::First => {
            let laps = if design.counts_laps() { words::count(racer.laps, "lap") + ", " } else { String::new() };
            let place = players::progress(shown, seat).map(|place| laps + &place);
            let parts = [place, board.uses_money.then(|| board.design.money.sum(racer.coins))];
            Vec::from_iter(parts.into_iter().flatten()).join(" · ")
        }
    }
}

/// Who would win if the game were stopped now.
pub fn if_stopped(design: &Design) -> &'static str {
    match design.rules.winner {
        _ if design.rules.together => "You all lose together.",
        Winner::Points => "The player with the most points wins.",
        Winner::First if design.rules.ends.everyone => "Whoever finished first wins, or else the player who is ahead.",
        _ if design.uses_money() => "The richest player wins. If that is a tie, the one furthest along does.",
        _ => "The player furthest along wins.",
    }
}
