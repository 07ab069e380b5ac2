//! A kit has what its game needs, and no more.

use super::{Kit, Setup, contents, design, names, only, shipped, words};
use crate::{
    engine::{Colour, Level},
    games::{
        AnyDesign, Kind, race,
        testing::{self, Scripted},
    },
    picture::{Drawn, Part, Shape},
};
use serde_json::json;

fn printed(design: &AnyDesign, part: Part) -> String {
    Vec::from_iter(Kit::new(design, only(part, 1)).pages.iter().flat_map(contents).flat_map(words)).join(" ")
}

#[test]
fn rewritten_rules_are_all_that_the_leaflet_says() {
    let design = design("race", json!({ "rewritten_rules": { "text": "<b>Roll.</b>\n# מטרה\nWin." } }));
    assert_eq!(printed(&design, Part::Rules), "How to play <b>Roll.</b> מטרה Win.");
}

#[test]
fn the_bank_outlasts_games_that_it_was_not_sized_by() {
    let prizes = Vec::from_iter((1..10).map(|step| json!({ "cell": 3 * step, "card": "own", "name": "Prize" })));
    let lavish = json!({
        "version": 2, "columns": 6, "rows": 5, "cards": prizes,
        "rules": { "recharge_every": 0, "needs_coins": false, "starting_coins": 0, "winner": "richest" },
        "own_cards": [{ "name": "Prize", "do": [{ "effect": "coins", "amount": 500 }] }],
    });
    for design in [shipped("Nile Run"), design("race", lavish)] {
        let AnyDesign::Race(design) = design else { unreachable!() };
        let coins: Vec<_> =
            race::Board::pieces(&design, 20.0).into_iter().filter(|it| it.part == Part::Coins).collect();
        let worth =
            coins.iter().map(|it| words(&it.front[0])[0].replace(',', "").parse::<u64>().unwrap() * it.copies as u64);
        let bank: u64 = worth.sum();
        assert!(coins.iter().all(|coin| coin.copies <= 40));
        for seed in 1..=40 {
            let mut game = testing::start::<race::Board>(&design, seed);
            game.finish(Level::Skilled);
            let held: u64 = game.state().racers().iter().map(|racer| racer.coins.0).sum();
            assert!(held < bank, "{held} of {bank} in {}", design.title);
        }
    }
}

#[test]
fn there_is_every_pawn_and_enough_of_each_token() {
    let copies = |design: AnyDesign, part| {
        let AnyDesign::Race(design) = design else { unreachable!() };
        let pieces = race::Board::pieces(&design, 20.0).into_iter();
        Vec::from_iter(pieces.filter(|piece| piece.part == part).map(|piece| piece.copies))
    };
    // Each player has tents and flat counters.
    assert_eq!(copies(shipped("Royal Game of Ur"), Part::Pawns), [7; 4]);
    assert_eq!(copies(shipped("Bedtime for Ducklings"), Part::Tokens), [8, 1]);
    let harvest = |amount: u32| {
        let throws = json!([{ "do": [{ "effect": "collect", "token": "Nut", "amount": amount }] }]);
        let rules = json!({ "pawns": 0, "players": 2, "recharge_every": 0, "throws": throws, "ends": { "rounds": 5 } });
        design("race", json!({ "tokens": [{ "name": "Nut" }], "rules": rules }))
    };
    assert_eq!(copies(harvest(1), Part::Pawns), [0; 0]);
    // Half as many again as are ever held, and from a great many on as ones and tens.
    assert_eq!([1, 20].map(|amount| copies(harvest(amount), Part::Tokens)), [vec![15], vec![18, 30]]);
}

#[test]
fn there_are_as_many_dice_as_are_thrown() {
    let dice = |design: AnyDesign| printed(&design, Part::Dice).matches("Fold into a cube").count();
    let with = |count| design("race", json!({ "version": 2, "rules": { "dice": count, "recharge_every": 0 } }));
    assert_eq!([with(1), with(3), shipped("Puddle Lane"), AnyDesign::new(Kind::Mystery)].map(dice), [1, 3, 0, 2]);
}

#[test]
fn a_spinner_says_what_each_section_does_however_many_there_are() {
    let names = Vec::from_iter((1..=60).map(|number| format!("Gust {number}")));
    let cards = names.iter().zip(1..).map(|(name, by)| json!({ "name": name, "do": [{ "effect": "move", "by": by }] }));
    let held = serde_json::Map::from_iter(names.iter().map(|name| (name.clone(), json!(1))));
    let decks = json!([{ "name": "Wind", "refill": "always", "cards": held }]);
    let fields =
        json!({ "version": 2, "own_cards": Vec::from_iter(cards), "decks": decks, "rules": { "deck": "Wind" } });
    let text = printed(&design("race", fields), Part::Dice);
    assert!((2..=60).all(|by| text.contains(&format!("{by} Gust {by}: Move forward {by} cells."))), "{text}");
}

#[test]
fn the_rules_show_each_marks_colour_beside_its_name_and_cells() {
    let marks = json!([{ "name": "Forest", "colour": "#116622", "cells": [9, 3] }]);
    let kit = Kit::new(&design("race", json!({ "version": 2, "marks": marks })), only(Part::Rules, 1));
    let shapes = &kit.pages[0].layers[0].picture.shapes;
    let name = shapes.iter().position(|it| matches!(it, Shape::Text(line) if line.text == "Forest: 3 and 9.")).unwrap();
    assert!(matches!(shapes[name - 2], Shape::Rect { fill, .. } if fill == Colour::hex(0x116622)));
}

#[test]
fn the_answers_come_last_and_share_no_page() {
    for title in ["Quiz Safari", "First French"] {
        let kit = Kit::new(&shipped(title), Setup::default());
        let with_answers =
            Vec::from_iter(names(&kit).into_iter().filter(|name| name.to_lowercase().contains("answers")));
        assert_eq!((with_answers, names(&kit).last()), (vec!["Answers"], Some(&"Answers")));
    }
}

#[test]
fn paper_has_no_hints_and_no_undo() {
    for title in ["First Pairs", "First French", "Shifting Sands"] {
        let rules = printed(&shipped(title), Part::Rules).to_lowercase();
        assert!(rules.contains("shortest time") && !rules.contains("hint") && !rules.contains("undo"), "{rules}");
    }
}

#[test]
fn the_pdf_asks_to_be_printed_at_actual_size() {
    let pdf = Kit::new(&AnyDesign::new(Kind::Pairs), only(Part::Rules, 1)).pdf().unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/ViewerPreferences <<  /PrintScaling /None  >>"));
}

#[test]
fn a_city_that_only_a_deck_leads_to_has_its_card_and_its_terms() {
    let fields = json!({
        "version": 2, "rules": { "deck": "Trips", "ends": { "rounds": 2 } }, "cities": [{ "name": "Ely" }, { "name": "March" }],
        "own_cards": [{ "name": "Trip", "do": [{ "effect": "visit", "city": "Ely" }] }],
        "decks": [{ "name": "Trips", "cards": { "Trip": 1 } }],
    });
    let [cards, rules] = [Part::Cards, Part::Rules].map(|part| printed(&design("race", fields.clone()), part));
    assert!(cards.contains("Ely Price 100") && rules.contains("Ely: price 100") && !(cards + &rules).contains("March"));
}

#[test]
fn choices_are_lettered_in_a_questions_own_order() {
    let order = ["Two", "Four", "Three", "Both A and C"];
    let question = json!({ "text": "Prime?", "right": [order[3]], "wrong": order[..3], "order": order });
    let design = design("race", json!({ "version": 3, "questions": [question] }));
    assert!(printed(&design, Part::Questions).contains("Prime? A Two B Four C Three D Both A and C"));
    assert!(printed(&design, Part::Answers).contains("Question 1. D: Both A and C"));
}
