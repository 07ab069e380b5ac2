//! Doors between rooms, own words, and the look of the cast.

use super::cottage;
use crate::{
    engine::{Designed, Severity},
    games::{
        mystery::{Board, CORRIDOR, Design, MAX_SUSPECTS},
        testing::{assert_problem, assert_says, legal, log, play},
    },
};
use serde_json::{Value, json};

/// Ann starts in the Kitchen, and Bob in the Study beside it, which has no other way in.
fn adjoining(doors: Value) -> Design {
    let suspects = json!([{ "name": "Ann", "start": "A1" }, { "name": "Bob", "start": "D1" }]);
    cottage(json!({ "layout": ["KKSS", "....", "HHHH"], "doors": doors, "passages": [], "suspects": suspects }))
}

fn with_a_door_between() -> Design {
    adjoining(
        json!([{ "at": "A2", "facing": "up" }, { "at": "A2", "facing": "down" }, { "at": "B1", "facing": "right" }]),
    )
}

#[test]
fn a_door_between_rooms_is_a_passage_both_ways() {
    let design = with_a_door_between();
    assert_eq!(Board::check(&design).problems, []);
    assert!(legal(&play::<Board>(&design, "passage Study, end")).contains(&"passage Kitchen".into()));
    assert_says(&log(&play::<Board>(&design, "passage Study"), None).concat(), "Ann goes through the door to Study.");
    assert_says(&Board::how_to_play(&design)[1].paragraphs[1], "either way: Kitchen to Study.");
}

#[test]
fn a_door_in_a_room_must_open_into_another() {
    for facing in ["right", "down", "up"] {
        let design = adjoining(json!([{ "at": "A1", "facing": facing }]));
        assert_problem::<Board>(&design, Severity::Error, "The door at A1 does not open into a room");
    }
}

#[test]
fn a_door_between_rooms_goes_with_either() {
    for cell in ["B1", "C1"] {
        let mut design = with_a_door_between();
        design.paint([(cell.parse().unwrap(), CORRIDOR)]);
        assert_eq!(design.doors.len(), 2);
    }
}

#[test]
fn clearing_leaves_only_the_suspects_and_weapons() {
    let mut design = Design::default();
    design.clear();
    assert_eq!((design.card_names().count(), design.passages.len(), design.doors.len()), (10, 0, 0));
}

#[test]
fn the_rules_begin_with_the_story_and_keep_to_the_own_words() {
    let words = json!({ "suspect": "animal", "weapon": "loot", "room": "hideout" });
    let design = cottage(json!({ "story": "It was dark.\n\nA twig snapped.", "words": words }));
    let sections = Board::how_to_play(&design);
    assert_eq!(sections[0].paragraphs, ["It was dark.", "A twig snapped."]);
    let text: String = sections.into_iter().flat_map(|section| section.paragraphs).collect();
    assert_says(&text, "On entering a hideout you may suggest an animal and a loot");
    assert!(["suspect", "weapon", "room"].iter().all(|word| !text.contains(word)), "{text}");
    assert_eq!(legal(&play::<Board>(&design, "roll 3")), legal(&play::<Board>(&cottage(json!({})), "roll 3")));
}

#[test]
fn suspects_that_look_alike_are_warned_of() {
    let mut design = Design::default();
    while design.suspects.len() < MAX_SUSPECTS {
        design.add_suspect("Guest");
    }
    assert_eq!(Board::check(&design).problems, []);
    design.suspects[3].colour = Some(design.colour_of(0).lighter(0.05));
    assert_problem::<Board>(&design, Severity::Warning, "Ms. Scarlet and Mrs. Peacock look alike");
}

#[test]
fn an_own_word_has_its_plural_only_if_one_is_given() {
    let cases = [
        ("en", json!({ "suspect": "thief", "suspects": " thieves " }), "The thieves are"),
        ("en", json!({ "suspect": "thief" }), "The thief cards are"),
        ("en", json!({ "suspects": "thieves" }), "The suspects are"),
        ("de", json!({ "room": "Versteck", "rooms": "Verstecke" }), "Die Verstecke sind"),
        ("de", json!({ "room": "Versteck" }), "Die Versteck-Karten sind"),
        ("fr", json!({ "weapon": "bijou", "weapons": "bijoux" }), "Les bijoux sont"),
    ];
    for (language, words, expected) in cases {
        let sections = Board::how_to_play(&cottage(json!({ "language": language, "words": words })));
        assert_says(&sections.into_iter().flat_map(|section| section.paragraphs).collect::<String>(), expected);
    }
}
