//! How a race ended, and what each player ended with.

use super::{players, shown::Shown};
use crate::{
    engine::{Seat, words},
    games::race::{Design, Ending as How, TieBreak, Winner},
    language::{Message, message, say},
    screen::Ending,
};

pub fn of(shown: &Shown<'_>, how: How, tie: Option<TieBreak>) -> Ending {
    let (sight, board, state) = (shown.sight, shown.board, &shown.sight.view.position);
    let (design, winners) = (&board.design, sight.winners());
    let title = match (design.rules.together, winners.len(), state.seats) {
        (true, 0, 2..) => say!(design.language(), "result-all-lose"),
        (true, 2.., _) => say!(design.language(), "result-all-win"),
        _ => sight.result_title(),
    };
    let (language, count) = (design.language(), state.rounds);
    let mut note = match how {
        How::Finish => say!(language, "result-after", count),
        _ => words::capitalise(&say!(language, "result-cause", cause = how.cause(design), count)),
    };
    if let Some((tie, &winner)) = tie.zip(winners.first()) {
        note = format!("{note} {}", language.say(&tie.describe(&words::brief(&sight.view.player(winner).name))));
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
    let names = design.names();
    match design.rules.winner {
        _ if shown.is_bankrupt(seat) && shown.is_out(seat) => say!(names, "status-bankrupt"),
        _ if shown.is_out(seat) => say!(names, "status-out"),
        Winner::Richest => say!(names, "status-worth", worth = names.sum(state.wealth(design, seat))),
        Winner::Points => say!(names, "points", count = board.points(state, seat)),
        Winner::First => {
            let laps =
                if design.counts_laps() { say!(names, "laps", count = racer.laps) + ", " } else { String::new() };
            let place = players::progress(shown, seat).map(|place| laps + &place);
            let parts = [place, board.uses_money.then(|| board.design.names().sum(racer.coins))];
            Vec::from_iter(parts.into_iter().flatten()).join(" · ")
        }
    }
}

/// Who would win if the game were stopped now.
pub fn if_stopped(design: &Design) -> Message {
    match design.rules.winner {
        _ if design.rules.together => message!("stopped-together"),
        Winner::Points => message!("stopped-points"),
        Winner::First if design.rules.ends.everyone => message!("stopped-first"),
        _ if design.uses_money() => message!("stopped-richest"),
        _ => message!("stopped-furthest"),
    }
}
