//! What is refused, or warned of, in the designer's own rules.

use super::{
    design,
    scripts::{step, with_own, with_rules},
};
use crate::{
    engine::{Designed, Severity},
    games::{
        race::{Board, Design, Question, Starter, ready},
        testing::{assert_problem, assert_says, design_text},
    },
};
use serde_json::{Value, json};

fn card(effect: &str, fields: Value) -> Value {
    with_own(&[(4, json!([step("again", json!({})), step(effect, fields)]))], json!({}))
}

#[test]
fn errors_name_the_card_and_the_place() {
    let nested = json!({ "options": [{}, { "do": [step("draw", json!({ "deck": "Ghost" }))] }] });
    let feeds_itself = json!({ "decks": [{ "name": "D", "cards": { "C4": 1 } }] });
    for (fields, wanted) in [
        (
            card("go_to", json!({ "cell": 21 })),
            "The card “C4”, step 2, goes to cell 21, but the track's cells are 1 to 20.",
        ),
        (card("choose", nested), "The card “C4”, step 2, option 2, step 1, names the deck “Ghost”"),
        (card("next", json!({ "mark": "Red" })), "names the mark “Red”, which is not listed"),
        (card("swap", json!({ "who": "all" })), "one player only"),
        (card("miss", json!({ "turns": 0 })), "from 1 to 100 turns"),
        (with_own(&[(4, json!([step("draw", json!({ "deck": "D" }))]))], feeds_itself), "can draw from it again"),
        (json!({ "cards": [{ "cell": 4, "card": "own", "name": "Ghost" }] }), "“Ghost” card on 4 is not in the list"),
        (json!({ "marks": [{ "name": "Red", "cells": [100] }] }), "The mark “Red” is on cell 100"),
        (json!({ "path": ["A1", "A2", "A1"] }), "comes to A1 twice"),
        (json!({ "path": ["A1", "Z1"] }), "Cell 2 of the track is on Z1, outside the grid"),
        (json!({ "path": [] }), "at least two cells"),
        (with_rules(json!({ "loop": true })), "needs another ending"),
        (with_rules(json!({ "deck": "Ghost" })), "“Ghost”, which is not listed"),
        (with_rules(json!({ "dice": 5 })), "1 to 4 dice"),
        (with_rules(json!({ "faces": [1, 101] })), "0 to 100, not 101"),
        (with_rules(json!({ "handicaps": [{}, { "cells": 98 }] })), "Seat 2's head start"),
    ] {
        assert_problem::<Board>(&design(fields), Severity::Error, wanted);
    }
}

#[test]
fn a_game_that_cannot_end_is_a_warning() {
    for (rules, wanted) in [
        (json!({ "throws": [{ "do": [step("again", json!({}))] }] }), "The finish cannot be reached"),
        (json!({ "loop": true, "bankrupt": true }), "can never end"),
        (json!({ "loop": true, "recharge_every": 0, "ends": { "coins": 500 } }), "can never end"),
        (json!({ "loop": true, "faces": [0, 0], "ends": { "laps": 1 } }), "can never end"),
        (json!({ "throws": [{ "faces": [7] }] }), "no die shows a 7"),
    ] {
        assert_problem::<Board>(&design(with_rules(rules)), Severity::Warning, wanted);
    }
}

#[test]
fn limits_and_stray_fields_are_refused_on_reading() {
    let deep = (0..5).fold(json!([]), |inner, _| json!([step("choose", json!({ "options": [{ "do": inner }] }))]));
    for (fields, wanted) in [
        (
            with_own(&[(4, deep)], json!({})),
            "the card “C4” has choices, questions or conditions that are nested too deep; the limit is 4",
        ),
        (
            with_own(&[(4, vec![step("again", json!({})); 17].into())], json!({})),
            "“C4” has a list of 17 effects; the limit is 16",
        ),
        (json!({ "decks": [{ "name": "D", "cards": { "A": 1001 } }] }), "“D” has too many cards; the limit is 1,000"),
        (card("again", json!({ "by": 1 })), "no use for the field `by`"),
        (card("move", json!({})), "needs the field `by` or `throws`"),
    ] {
        assert_says(&serde_json::from_str::<Design>(&design_text("race", fields)).unwrap_err(), wanted);
    }
}

#[test]
fn every_starter_and_ready_card_has_no_problem() {
    for starter in Starter::ALL {
        let mut design = starter.design();
        assert_eq!(Board::check(&design).problems, [], "{starter:?}");
        design
            .add_questions(vec![Question { text: "Well?".into(), right: vec!["Yes".into()], ..Question::default() }])
            .unwrap();
        design.rules.deck = None;
        design.set_answer_to_move(true);
        for card in [ready::cards(&design), ready::token_cards(&design, false)].concat() {
            design.add_ready_card(card).unwrap();
        }
        assert_eq!(Board::check(&design).problems, [], "{starter:?}");
    }
}

#[test]
fn the_rules_of_a_design_without_money_have_no_word_of_it() {
    let fields = json!({ "cards": [{ "cell": 4, "card": "fire" }, { "cell": 5, "card": "backward" }], "rules": { "recharge_every": 0 } });
    for design in [Starter::Plain.design(), Starter::Spiral.design(), Starter::ColourWalk.design(), design(fields)] {
        let text: String = Board::how_to_play(&design).into_iter().flat_map(|section| section.paragraphs).collect();
        assert!(["coin", "pay", "rich"].iter().all(|word| !text.contains(word)), "{text}");
    }
}
