//! The written rules say what applies to a design, and only that.

use super::{Board, design};
use crate::{
    engine::Designed,
    games::{
        race::cards::{Effect, in_words},
        testing::merged,
    },
};
use serde_json::{Value, json};

fn written(rules: Value, effects: Value) -> String {
    let fields = json!({
        "rules": merged(json!({ "recharge_every": 0 }), rules),
        "marks": [{ "name": "Wood", "cells": [9, 3] }],
        "own_cards": [{ "name": "Card", "do": effects }],
        "cards": [{ "cell": 4, "card": "own", "name": "Card" }],
    });
    Board::how_to_play(&design(fields)).into_iter().flat_map(|section| section.paragraphs).collect()
}

#[test]
fn each_rule_is_stated_where_it_applies_and_nowhere_else() {
    let (none, looped) = (json!({}), json!({ "loop": true, "ends": { "laps": 2 } }));
    let wait = json!({ "effect": "wait", "until": "throw", "value": 5 });
    let rows = [
        (&none, json!({ "effect": "next", "mark": "Wood" }), "If too few are left, go to the finish."),
        (&looped, json!({ "effect": "next", "mark": "Wood" }), "the search goes round"),
        (&none, json!({ "effect": "move", "by": 2, "who": "others" }), "except a card"),
        (&looped, json!({ "effect": "move", "by": -3 }), "Going back past cell 1 loses a lap"),
        (&none, json!({ "effect": "choose", "options": [{ "cost": 5 }] }), "only if you can afford"),
        (&json!({ "dice": 2 }), wait, "the total of the dice, not one die"),
        (&none, json!({ "effect": "miss", "turns": 1, "who": "leader" }), "Of equals take the first in turn order"),
        (&none, json!({ "effect": "again" }), "20 in a row is the most"),
        (
            &json!({ "winner": "richest" }),
            json!({ "effect": "again" }),
            "A tie goes to the player who is furthest along",
        ),
    ];
    let plain = written(json!({}), json!([{ "effect": "move", "by": 2 }]));
    assert!(plain.contains("Wood: 3 and 9.") && plain.contains("A tie goes to the lower player number."), "{plain}");
    for (rules, effect, rule) in rows {
        let text = written(rules.clone(), json!([effect]));
        assert!(text.contains(rule) && !plain.contains(rule), "“{rule}” in {text}");
    }
}

#[test]
fn the_goal_says_how_the_game_is_won_and_lost() {
    let (keys, storm) = (json!([{ "token": "Key", "at_least": 2 }]), json!([{ "token": "Storm", "at_least": 5 }]));
    let rows = [
        (json!({}), "The first to cell 12 wins."),
        (json!({ "pawns": 4, "ends": { "home": 3 } }), "The first to bring 3 of their 4 pawns home wins."),
        (
            json!({ "winner": "points", "ends": { "everyone": true } }),
            "Each player tries to reach cell 12. The game ends once all have. The player with the most points wins.",
        ),
        (
            json!({ "pawns": 0, "ends": { "lost": keys } }),
            "You are out if you have at least 2 × Key. If only one player is left, they win.",
        ),
        (
            json!({ "pawns": 0, "together": true, "ends": { "won": keys, "lost": storm } }),
            "Everyone wins or loses together. You all win if you have at least 2 × Key. You all lose if “Storm” is 5 or more.",
        ),
    ];
    for (rules, goal) in rows {
        let tokens = json!([{ "name": "Key" }, { "name": "Storm", "shared": true }]);
        assert_eq!(
            design(json!({ "version": 3, "columns": 4, "rows": 3, "tokens": tokens, "rules": rules })).goal(),
            goal
        );
    }
}

#[test]
fn what_lies_within_a_question_or_a_choice_is_bracketed() {
    let (on, back) = (json!({ "effect": "move", "by": 6 }), json!({ "effect": "move", "by": -1 }));
    let inner = json!({ "effect": "choose", "options": [{ "do": [on] }, { "do": [back] }] });
    let rows = [
        (
            json!({ "effect": "ask", "right": [{ "effect": "ask", "right": [on], "wrong": [back] }] }),
            "Answer a question: if right, answer a question (if right, move forward 6 cells; if wrong, move back 1 cell).",
        ),
        (
            json!({ "effect": "ask", "right": [{ "effect": "ask", "right": [on] }], "wrong": [back] }),
            "Answer a question: if right, answer a question (if right, move forward 6 cells); if wrong, move back 1 cell.",
        ),
        (
            json!({ "effect": "choose", "options": [{ "label": "Reef", "cost": 5, "do": [on] }, { "do": [inner] }] }),
            "Choose: “Reef” (pay 5 coins and move forward 6 cells); or choose (move forward 6 cells; or move back 1 cell).",
        ),
    ];
    for (effect, sentence) in rows {
        assert_eq!(in_words(&[serde_json::from_value::<Effect>(effect).unwrap()], Default::default()), sentence);
    }
}
