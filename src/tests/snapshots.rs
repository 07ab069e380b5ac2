//! Whole games and boards of the shipped designs, as they are recorded in `tests/snapshots`.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test snapshots` records them again, after a change that is meant to alter them.

use crate::{
    engine::{Game, Level, Playthrough, Seat, Stream, rng_for},
    games::{
        AnyDesign, Kind,
        testing::{self, Scripted},
        with_game,
    },
    picture::render,
    store::shipped,
};
use rand::{RngExt, seq::IndexedRandom};
use std::{
    fmt::{Debug, Write},
    fs,
    path::Path,
};

#[track_caller]
fn assert_snapshot(design: &AnyDesign, ending: &str, found: &str) {
    let name = design.title().to_lowercase().replace(' ', "-").replace('’', "");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name).with_extension(ending);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, found).unwrap();
    }
    let recorded = fs::read_to_string(&path).unwrap();
    for ((recorded, found), line) in recorded.lines().zip(found.lines()).zip(1..) {
        assert_eq!(found, recorded, "line {line} of {}", path.display());
    }
    assert_eq!(found.lines().count(), recorded.lines().count(), "the length of {}", path.display());
}

/// Random choices reach the deals and wrong accusations that computers never make. They then play it to its end.
fn whole_game<G: Game>(design: &G::Design, seed: u64, random_steps: usize, level: Level) -> Playthrough<G> {
    let (mut game, mut rng) = (testing::start::<G>(design, seed), rng_for(seed, Stream::Search, 0));
    for _ in 0..random_steps {
        game.draw_set_up();
        let mut legal = testing::legal(&game);
        // Accusations are most of a mystery's choices, and would end it at once.
        if !rng.random_ratio(1, 30) {
            legal.retain(|action| !action.starts_with("accuse"));
        }
        let Some(action) = legal.choose(&mut rng) else { break };
        game.act_text(action).unwrap();
    }
    game.finish(level);
    assert!(game.status().is_over());
    game
}

fn transcript<G: Game<Event: Debug>>(game: &Playthrough<G>, out: &mut String) {
    writeln!(out, "# Seed {}\n\n## Actions\n{}\n\n## Events", game.seed(), game.script().join("\n")).unwrap();
    for event in game.events() {
        writeln!(out, "{}", format!("{event:?}").replace("Pos { row: ", "{").replace(", column: ", " ")).unwrap();
    }
    let public = testing::log(game, None);
    writeln!(out, "\n## Log\n{}", public.join("\n")).unwrap();
    for seat in Seat::all(game.players().len()) {
        for (line, _) in testing::log(game, Some(seat)).iter().zip(&public).filter(|(own, all)| own != all) {
            writeln!(out, "Seat {seat} alone: {line}").unwrap();
        }
    }
    writeln!(out, "\n## Position\n{}\n", testing::summary(game)).unwrap();
}

#[test]
fn whole_games() {
    for (design, _) in shipped::all() {
        let games: &[_] = match design.kind() {
            Kind::Race => &[(1, 0, Level::Skilled), (2, 200, Level::Skilled), (3, 200, Level::Skilled)],
            Kind::Pairs => &[(1, 6, Level::Skilled)],
            Kind::Mystery => &[(1, 0, Level::Expert), (2, 60, Level::Skilled), (3, 90, Level::Novice)],
        };
        let mut text = String::new();
        for &(seed, random_steps, level) in games {
            with_game!(&design, |design, G| transcript(&whole_game::<G>(design, seed, random_steps, level), &mut text));
        }
        assert_snapshot(&design, "txt", &text);
    }
}

#[test]
fn boards() {
    for (design, _) in shipped::all() {
        assert_snapshot(&design, "svg", &with_game!(&design, |design, G| render::board::<G>(design, 0, 1000).to_svg()));
    }
}
