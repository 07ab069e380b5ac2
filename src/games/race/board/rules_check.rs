//! The errors in a race's track and settings.

use super::track::Track;
use crate::{
    engine::{Problems, Seat},
    games::race::{
        Design,
        cards::{Deed, Effect},
        limits::{HIGHEST_FACE, MAX_ANSWER_SECONDS, MAX_DICE, MAX_FACES, MAX_LENGTH, MAX_PLAYERS, MAX_TURNS},
    },
    language::{Arg, message},
};
use std::cell::LazyCell;

pub fn add_problems(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    if !(1..=MAX_PLAYERS).contains(&rules.players) {
        problems.error(message!("check-player-count", most = MAX_PLAYERS, count = rules.players), []);
    }
    if rules.recharge_every > MAX_TURNS {
        problems.error(message!("check-recharges-apart", most = MAX_TURNS), []);
    }
    if rules.pawns > 0 {
        check_track(design, problems);
    }
    if !(1..=MAX_DICE).contains(&rules.dice) {
        problems.error(message!("check-dice-count", most = MAX_DICE, count = rules.dice), []);
    }
    if !(2..=MAX_FACES).contains(&rules.faces.len()) {
        problems.error(message!("check-face-count", most = MAX_FACES, count = rules.faces.len()), []);
    }
    if let Some(face) = rules.faces.iter().find(|&&face| face > HIGHEST_FACE) {
        problems.error(message!("check-face-too-high", most = HIGHEST_FACE, face = *face), []);
    }
    if rules.know > 100 {
        problems.error(message!("check-knowledge", count = rules.know), []);
    }
    if rules.answer_seconds.is_some_and(|seconds| !(1..=MAX_ANSWER_SECONDS).contains(&seconds)) {
        problems.error(message!("check-answer-time", most = MAX_ANSWER_SECONDS), []);
    }
    check_head_starts(design, problems);
    check_endings(design, problems);
}

fn check_track(design: &Design, problems: &mut Problems) {
    let numbered = || design.cells().filter_map(|cell| Some((design.pos(cell)?, cell)));
    if design.path.is_some() && design.main_end().0 < 2 {
        problems.error(message!("check-track-too-short"), design.pos(design.main_end()));
    } else if design.rules.starts.is_empty() && design.first_cell() == design.main_end() {
        problems.error(message!("check-start-is-finish"), design.pos(design.main_end()));
    }
    if let Some((pos, cell)) = numbered().find(|&(pos, _)| !design.grid().contains(pos)) {
        problems.error(message!("check-track-off-grid", pos = Arg::label(pos), cell), []);
    }
    let repeats: Vec<_> = numbered().filter(|&(pos, cell)| design.cell_at(pos) != Some(cell)).collect();
    if let Some((pos, cell)) = repeats.first() {
        let message = message!("check-track-crosses", pos = Arg::label(pos), cell = *cell);
        problems.error(message, repeats.iter().map(|&(pos, _)| pos));
    }
}

fn check_head_starts(design: &Design, problems: &mut Problems) {
    let handicaps = &design.rules.handicaps;
    if handicaps.len() > MAX_PLAYERS as usize {
        problems.error(message!("check-too-many-head-starts", count = handicaps.len(), most = MAX_PLAYERS), []);
    }
    let track = LazyCell::new(|| Track::new(design));
    for (handicap, seat) in
        handicaps.iter().zip(Seat::all(MAX_PLAYERS as usize)).filter(|(handicap, _)| handicap.cells > 0)
    {
        let room = track.head_starts(seat).count();
        if handicap.cells as usize > room {
            problems.error(message!("check-head-start-too-long", count = handicap.cells, seat, room), []);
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
            message!("check-no-ending-without-pawns")
        } else {
            message!("check-no-ending-on-loop")
        };
        problems.error(message, []);
    }
    for (count, unit) in [(rules.ends.laps, "laps"), (rules.ends.rounds, "rounds")] {
        if let Some(count) = count.filter(|count| !(1..=MAX_LENGTH).contains(count)) {
            problems.error(message!("check-game-length", unit, most = MAX_LENGTH, count), []);
        }
    }
    if rules.ends.laps.is_some() && !rules.is_loop {
        problems.warning(message!("check-laps-without-loop"), []);
    }
}
