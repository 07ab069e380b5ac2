//! Characters with two faces, and lists of them.

use super::design;
use crate::{
    engine::{Designed, Playthrough, Pos},
    games::{
        pairs::{Board, Design, Face, Which},
        testing::{self, Scripted, assert_says},
    },
};
use serde_json::json;

fn list(count: usize) -> Vec<(String, String)> {
    (0..count).map(|number| (format!("mot {number}"), format!("word {number}"))).collect()
}

fn sizes(design: &Design) -> Vec<usize> {
    design.stages.iter().map(|stage| stage.counts.len()).collect()
}

fn problems(design: &Design) -> Vec<String> {
    Board::check(design).problems.into_iter().map(|problem| problem.to_string()).collect()
}

#[test]
fn half_of_the_tiles_show_each_face_and_keep_it_as_they_slide() {
    let mut design = design(json!([{ "layout": ["BBAAAAAA"], "slide": "left" }]));
    design.other_faces.insert('A', Face::Text("a".into()));
    let mut game = testing::play::<Board>(&design, "deal");
    let faces = |game: &Playthrough<Board>| -> Vec<_> {
        (0..8).filter_map(|column| Some(game.state().whole.tile(Pos::new(column, 0))?.face)).collect()
    };
    let before = faces(&game);
    assert_eq!(before[..2], [Which::First; 2]);
    assert_eq!(before.iter().filter(|&&face| face == Which::Second).count(), 3);
    game.act_text("match A1 B1").unwrap();
    assert_eq!(faces(&game), before[2..]);
    assert_eq!(testing::legal(&game).len(), 15 + 1, "any two of the six, and the shuffle");
}

#[test]
fn second_faces_are_not_always_the_later_tiles() {
    let design = Design::of_word_pairs("", &list(12)).value;
    let second_on_top = |seed| {
        let mut game = testing::start::<Board>(&design, seed);
        game.draw_set_up();
        game.state().whole.tile(Pos::new(0, 0)).unwrap().face == Which::Second
    };
    assert!((30..70).contains(&(0..100).filter(|&seed| second_on_top(seed)).count()));
}

#[test]
fn a_list_becomes_sound_stages_of_even_size_and_keeps_its_order() {
    for (count, wanted) in [(1, vec![1]), (5, vec![5]), (13, vec![7, 6]), (24, vec![12; 2]), (1200, vec![12; 100])] {
        let made = Design::of_word_pairs("", &list(count));
        assert_eq!((sizes(&made.value), made.value.word_pairs(), made.notes), (wanted, list(count), vec![]));
        assert_eq!(problems(&made.value), [""; 0]);
    }
    let made = Design::of_word_pairs("", &list(5000));
    assert_eq!(made.value.word_pairs(), list(1200));
    assert_says(&made.notes[0], "3,800 pairs, from “mot 1200” on. The limit is 100 stages");
}

#[test]
fn stages_follow_as_pairs_are_added_and_removed() {
    let mut design = Design::default();
    let keys: Vec<_> = (0..13).map(|_| design.add_blank_pair().unwrap()).collect();
    assert_eq!(sizes(&design), [12, 1]);
    assert_says(&problems(&design)[0], "12 pairs with a blank face");
    design.remove_pair(keys[0]);
    design.remove_pair(keys[12]);
    assert_eq!(sizes(&design), [11]);
    assert!(Board::check(&design).board.is_some());
    keys.iter().for_each(|&key| design.remove_pair(key));
    assert_eq!(design, Design::default());
    assert!(Design::of_word_pairs("", &list(1200)).value.add_blank_pair().is_err());
}

#[test]
fn characters_that_look_the_same_in_one_stage_are_named() {
    let mut pairs = list(24);
    pairs[12].0 = pairs[0].0.clone();
    pairs[1].1 = pairs[1].0.clone();
    assert_eq!(problems(&Design::of_word_pairs("", &pairs).value), [""; 0]);
    let mut design = Design::of_word_pairs("", &pairs).value;
    design.other_faces.insert('C', Face::Text(" mot  0".into()));
    let warning = "Stage 1 has tiles that look the same but do not match: “mot 0”.";
    assert_eq!(problems(&design), [warning]);
}

#[test]
fn pairs_with_a_face_alike_go_into_different_stages() {
    let table = (2..=9).flat_map(|a| (2..=9).map(move |b| (format!("{a} x {b}"), (a * b).to_string())));
    let genders = |count| (0..count).map(|n: usize| (format!("Wort {n}"), ["der", "die", "das"][n % 3].to_owned()));
    let late_twins = list(22).into_iter().chain([("big", "groß"), ("tall", "Groß")].map(|(a, b)| (a.into(), b.into())));
    for (pairs, stages) in [(Vec::from_iter(table), 6), (genders(12).collect(), 4), (late_twins.collect(), 2)] {
        let made = Design::of_word_pairs("", &pairs);
        assert_eq!((made.value.word_pairs(), made.value.stages.len(), made.notes), (pairs, stages, vec![]));
        assert_eq!(problems(&made.value), [""; 0]);
    }
    let made = Design::of_word_pairs("", &Vec::from_iter(genders(301)));
    assert_eq!(made.value.word_pairs().len(), 300);
    assert_says(&made.notes[0], "Each stage with room has a tile that looks the same");
}
