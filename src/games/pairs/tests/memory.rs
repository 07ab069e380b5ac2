//! Matching anywhere, and with the tiles face down.

use super::{design, stages};
use crate::{
    engine::{Designed, Level, Playthrough, Pos, Seat, Session, Size, Stop, Stream, rng_for},
    games::{
        pairs::{Board, Choice, Design, Face, Join, Phase, Slide, Stage, analysis::memory},
        testing::{self, Scripted, assert_same_views, assert_says, for_all},
    },
};
use proptest::{prelude::*, sample::select};
use serde_json::json;
use std::cell::Cell;

const ME: Seat = Seat(0);

fn memory_game(layout: &[&str]) -> Design {
    design(json!([{ "layout": layout, "join": "anywhere", "face_down": true }]))
}

fn shown(game: &Playthrough<Board>) -> String {
    Session::new(game.rewound(usize::MAX).unwrap()).view(Some(ME)).position.tiles.cells().to_rows().join("/")
}

#[test]
fn anywhere_needs_no_path_even_through_walls() {
    let walled = design(json!([{ "layout": ["A#B#A#B"], "outside": false, "join": "anywhere" }]));
    let mut game = testing::play::<Board>(&walled, "deal");
    assert_eq!(testing::legal(&game), ["match A1 E1", "match C1 G1", "shuffle"]);
    assert_says(&game.act_text("turn A1").unwrap_err(), "face up");
    game.act_text("match A1 E1").unwrap();
    assert_eq!(testing::summary(&game), json!({ "stage": 1, "rows": [".#B#.#B"], "motif": null }));
    assert!(game.board().deep_problems(&Stop::default()).is_empty());
}

#[test]
fn a_tile_shows_only_while_it_is_picked() {
    for (script, rows) in [
        ("deal", "??/??"),
        ("turn A1", "A?/??"),
        ("turn A1, turn B1", "??/??"),
        ("turn A1, turn B1, turn A2", "??/B?"),
        ("turn A1, turn B2", ".?/?."),
        ("turn A1, restart", "??/??"),
        ("turn A1, shuffle", "??/??"),
    ] {
        assert_eq!(shown(&testing::play(&memory_game(&["AB", "BA"]), script)), rows, "{script}");
    }
}

#[test]
fn only_a_face_down_tile_can_be_turned() {
    let mut game = testing::play::<Board>(&memory_game(&["AB.", "BA#"]), "turn A1");
    assert_eq!(testing::legal(&game), ["turn B1", "turn A2", "turn B2", "shuffle"]);
    for (action, why) in [
        ("turn A1", "already"),
        ("turn C1", "a tile"),
        ("turn C2", "a tile"),
        ("turn Z9", "a tile"),
        ("match A1 B2", "face down"),
    ] {
        assert_says(&game.act_text(action).unwrap_err(), why);
    }
}

#[test]
fn face_down_tiles_that_need_a_path_turn_back_without_one() {
    let crossed = design(json!([{ "layout": ["ABBA"], "outside": false, "face_down": true }]));
    assert_eq!(shown(&testing::play(&crossed, "turn A1, turn D1")), "????");
    assert_eq!(shown(&testing::play(&crossed, "turn B1, turn C1, turn A1, turn D1")), "....");
}

#[test]
fn a_hint_points_to_the_partner_of_the_turned_tile_without_showing_it() {
    let mut session = Session::new(testing::play::<Board>(&memory_game(&["AB", "BA"]), "deal"));
    assert_says(&session.ask_for_hint(ME).unwrap_err(), "Turn a tile first");
    session.choose(ME, Choice::turning(Pos::new(1, 0))).unwrap();
    session.ask_for_hint(ME).unwrap();
    session.complete(session.work().unwrap().run(&Stop::default())).unwrap();
    let view = session.view(Some(ME));
    assert_eq!(view.hint, Some(Choice::turning(Pos::new(0, 1))));
    assert_eq!(view.position.tiles.cells().to_rows(), ["?B", "??"]);
}

#[test]
fn the_computer_clears_any_stage_that_needs_no_path() {
    let cleared = Cell::new(0);
    for_all(200, (stages(4, 4, "???AB.#"), any::<bool>()), |(stage, face_down)| {
        let mut stage = Stage { join: Join::Anywhere, face_down, ..stage };
        stage.set_characters(3);
        let design = Design { stages: vec![stage.into()], ..Design::default() };
        if Board::check(&design).board.is_some() {
            let mut game = testing::start::<Board>(&design, 1);
            game.finish(Level::default());
            assert_eq!(game.state().whole.phase, Phase::Won);
            cleared.set(cleared.get() + 1);
        }
    });
    assert!(cleared.get() > 30, "enough cases should be sound");
}

#[test]
fn games_that_differ_only_in_face_down_tiles_look_the_same() {
    let differing = Cell::new(0);
    let turns = prop::collection::vec(0..12_usize, 0..7);
    for_all(
        150,
        (Just(Vec::from_iter("AABBCCDDEEFF".chars())).prop_shuffle(), turns, select(&Slide::ALL[..])),
        |(keys, turns, slide)| {
            let stage = Stage { join: Join::Anywhere, face_down: true, slide, ..Stage::full(Size::new(4, 3), 6) };
            let other_faces = "ABC".chars().map(|key| (key, Face::Text(format!("not {key}")))).collect();
            let design = Design { stages: vec![stage.into()], other_faces, ..Design::default() };
            let dealt = |keys: &[char]| {
                let rows: Vec<String> = keys.chunks(4).map(String::from_iter).collect();
                testing::play::<Board>(&design, &format!("deal {}", rows.join("/")))
            };
            let (mut game, mut met, mut script) = (dealt(&keys), Vec::new(), Vec::new());
            for pos in turns.iter().map(|index| Pos::new(*index as i32 % 4, *index as i32 / 4)) {
                let key = game.state().whole.tiles.cells()[pos];
                if game.act_text(&format!("turn {pos}")).is_ok() {
                    met.push(key);
                    script.push(format!("turn {pos}"));
                }
            }
            // The characters that were never turned up move round among their cells.
            let mut unmet: Vec<_> = keys.iter().copied().filter(|key| !met.contains(key)).collect();
            let moved: Vec<_> =
                keys.iter().map(|&key| if met.contains(&key) { key } else { unmet.pop().unwrap() }).collect();
            let mut other = dealt(&moved);
            script.iter().for_each(|action| other.act_text(action).unwrap());
            differing.set(differing.get() + u32::from(moved != keys));
            assert_same_views(&game, &other, ME);
        },
    );
    assert!(differing.get() > 100, "the cases should have different tiles");
}

#[test]
fn a_perfect_memory_takes_the_known_number_of_tries_and_a_short_one_more() {
    let design = memory_game(&["AABBCCDDEEFF", "GGHHIIJJKKLL"]);
    let mut rng = rng_for(0, Stream::Playtest, 0);
    let mut mean = |span| {
        let games = (0..1000).map(|_| memory::tries_to_clear(&design.stages[0], span, &mut rng, &Stop::default()));
        games.sum::<u64>() as f64 / 1000.0
    };
    // Velleman and Warrington, "What to expect in a game of memory": about 1.614 n - 0.511.
    assert!((mean(24) - 18.85).abs() < 0.2);
    assert!(mean(2) > 25.0);
}
