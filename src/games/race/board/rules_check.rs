//! The errors in a race's track and settings.

use super::track::Track;
use crate::{
    engine::{Problems, Seat, words},
    games::race::{
        Design,
        cards::{Deed, Effect},
        limits::{HIGHEST_FACE, MAX_ANSWER_SECONDS, MAX_DICE, MAX_FACES, MAX_LENGTH, MAX_PLAYERS, MAX_TURNS},
    },
};
use std::cell::LazyCell;

pub fn add_problems(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    if !(1..=MAX_PLAYERS).contains(&rules.players) {
        problems.error(format!("A race is for 1 to {MAX_PLAYERS} players, not {}.", rules.players), []);
    }
    if rules.recharge_every > MAX_TURNS {
        problems.error(format!("Recharges can be at most {MAX_TURNS} turns apart."), []);
    }
    if rules.pawns > 0 {
        check_track(design, problems);
    }
    if !(1..=MAX_DICE).contains(&rules.dice) {
        problems.error(format!("A throw is of 1 to {MAX_DICE} dice, not {}.", rules.dice), []);
    }
    if !(2..=MAX_FACES).contains(&rules.faces.len()) {
        problems.error(format!("A die has 2 to {MAX_FACES} faces, not {}.", rules.faces.len()), []);
    }
    if let Some(face) = rules.faces.iter().find(|&&face| face > HIGHEST_FACE) {
        problems.error(format!("A face is a number from 0 to {HIGHEST_FACE}, not {face}."), []);
    }
    if rules.know > 100 {
        problems.error(format!("A computer can know 0 to 100 answers in 100, not {}.", rules.know), []);
    }
    if rules.answer_seconds.is_some_and(|seconds| !(1..=MAX_ANSWER_SECONDS).contains(&seconds)) {
        problems.error(format!("The time for an answer is 1 to {MAX_ANSWER_SECONDS} seconds."), []);
    }
    check_head_starts(design, problems);
    check_endings(design, problems);
}

fn check_track(design: &Design, problems: &mut Problems) {
    let numbered = || design.cells().filter_map(|cell| Some((design.pos(cell)?, cell)));
    if design.path.is_some() && design.main_end().0 < 2 {
        problems.error("A track needs at least two cells.", design.pos(design.main_end()));
    } else if design.rules.starts.is_empty() && design.first_cell() == design.main_end() {
        problems.error("The start is also the finish; make the board larger.", design.pos(design.main_end()));
    }
    if let Some((pos, cell)) = numbered().find(|&(pos, _)| !design.grid().contains(pos)) {
        problems.error(format!("Cell {cell} of the track is on {pos}, outside the grid."), []);
    }
    let repeats: Vec<_> = numbered().filter(|&(pos, cell)| design.cell_at(pos) != Some(cell)).collect();
    if let Some((pos, cell)) = repeats.first() {
        let message = format!("The track comes to {pos} twice, the second time as cell {cell}.");
        problems.error(message, repeats.iter().map(|&(pos, _)| pos));
    }
}

fn check_head_starts(design: &Design, problems: &mut Problems) {
    let handicaps = &design.rules.handicaps;
    if handicaps.len() > MAX_PLAYERS as usize {
        problems.error(format!("There are head starts for {} seats; the limit is {MAX_PLAYERS}.", handicaps.len()), []);
    }
    let track = LazyCell::new(|| Track::new(design));
    for (handicap, seat) in
        handicaps.iter().zip(Seat::all(MAX_PLAYERS as usize)).filter(|(handicap, _)| handicap.cells > 0)
    {
        let (room, cells) = (track.head_starts(seat).count(), words::count(handicap.cells, "cell"));
        if handicap.cells as usize > room {
            problems.error(
                format!("Seat {seat}'s head start of {cells} is too long for the track; {room} is the most."),
                [],
            );
        }
    }
}

fn check_endings(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    let ends_it = |effect: &Effect| matches!(effect, Effect::Finish | Effect::For(_, Deed::Out));
    let has_no_track_yet = rules.pawns > 0 && design.main_end().0 == 0;
    if !(design.finishes().next().is_some()
        || has_no_track_yet
        || rules.ends.has_any()
        || rules.bankrupt
        || design.effects_in_play().any(ends_it))
    {
        let message = if rules.pawns == 0 {
            "A game without pawns has no finish, so it needs another ending, such as a token to collect."
        } else {
            "A loop has no finish, so it needs another ending, such as a number of laps or rounds."
        };
        problems.error(message, []);
    }
    for (count, what) in [(rules.ends.laps, "laps"), (rules.ends.rounds, "rounds")] {
        if let Some(count) = count.filter(|count| !(1..=MAX_LENGTH).contains(count)) {
            problems.error(format!("A game can last 1 to {} {what}, not {count}.", words::thousands(MAX_LENGTH)), []);
        }
    }
    if rules.ends.laps.is_some() && !rules.is_loop {
        problems.warning("The game is to end on laps, but the track is not a loop.", []);
    }
}
