//! Designs on which a finding could be false, or be missed.

use super::{
    Explained, design,
    race::{card_on, explain, moves, trinket},
};
use crate::{
    engine::{Designed, Severity, Stop, comparison::Comparison, playtest, schedule::Games},
    games::{
        race::{Board, Coins, Design},
        testing::{assert_problem, assert_says, board, merged},
    },
    language::Message,
};
use serde_json::{Value, json};

fn wait(until: Value) -> Value {
    json!([merged(json!({ "effect": "wait" }), until)])
}

/// A lone player throws a 1 or a 2, and is stuck for good after a first 1. All other games last two or three rounds.
fn bog() -> Explained<Board> {
    let fields = card_on([2], wait(json!({ "until": "throw", "value": 6 })));
    explain(5, json!({ "players": 1, "faces": [1, 2, 2, 2] }), fields, 400)
}

fn shop(options: &[(&str, u32, Value)]) -> Value {
    let options = options.iter().map(|(label, cost, steps)| json!({ "label": label, "cost": cost, "do": steps }));
    json!([{ "effect": "choose", "options": Value::from_iter(options) }])
}

#[test]
fn an_unfinished_game_is_the_longest_in_every_figure() {
    let outcomes = playtest::run(&*board::<Board>(&bog().design), 1, 0..400, &Stop::default()).outcomes;
    let unfinished = outcomes.rounds.unfinished().value;
    assert!((0.2..0.3).contains(&unfinished) && outcomes.rounds.given_up_after == 1050);
    assert_eq!([0.5, 0.7, 0.9].map(|share| outcomes.rounds_within(share)), [Some(2), Some(3), None]);
    assert_eq!((outcomes.longest(), outcomes.minutes_within(0.9)), (None, None));
    assert!((1.0..3.0).contains(&(outcomes.rounds.mean().value - 1050.0 * unfinished)));
}

#[test]
fn games_that_never_finish_come_first_with_their_cause_and_its_remedies() {
    let game = bog();
    let wanted = ["of games never finish. The wait on the card “Fork”", "without it, every game finishes", "for good"];
    assert_eq!(game.leading().len(), wanted.len());
    game.leading().into_iter().zip(wanted).for_each(|(text, wanted)| assert_says(&text, wanted));
    game.finding("Half of all games end within 1 minute (2 rounds).");
    assert!(["99", "9 in 10", "A game lasts", "shorter"].iter().all(|claim| !game.says(claim)));
    assert!(game.field("parts")[0]["rounds"].as_f64().unwrap() < -200.0);
    for remedy in ["keeps games from finishing", "idle for good"] {
        assert!(!Explained::<Board>::new(game.mended(remedy), 100).says("never finish"));
    }
}

#[test]
fn a_design_with_unfinished_games_is_never_the_shorter_one() {
    let trapped = bog().design;
    let [a, b] = [Design { cards: Vec::new(), ..trapped.clone() }, trapped].map(|design| board::<Board>(&design));
    let comparison = Comparison::run([&*a, &*b], 1, Games::Exactly(400), &Stop::default(), |_| ());
    assert!(comparison.paired.rounds().unwrap().low > 200.0);
    let sentences = comparison.summary([&*a, &*b], [None; 2], &Message::verbatim("B")).sentences;
    assert_says(&sentences[0], "B finishes less often: 2");
    assert_says(&sentences[1], "cannot be compared");
}

#[test]
fn a_wait_that_nothing_can_end_is_a_problem() {
    let throw = |value: u32| json!({ "until": "throw", "value": value });
    let card = |name: &str| json!({ "until": "card", "names": [name] });
    let draws = || json!({ "deck": "Steps" });
    let rows = [
        (json!({ "faces": [1, 2, 3] }), throw(6), Some("it is for a 6, which no throw comes to")),
        (json!({ "dice": 2 }), throw(1), Some("it is for a 1")),
        (json!({ "dice": 2, "faces": [1, 3] }), throw(5), Some("it is for a 5")),
        (draws(), throw(6), Some("a turn draws from “Steps” instead")),
        (draws(), json!({ "until": "double" }), Some("a turn draws from “Steps” instead")),
        (json!({}), card("Step"), Some("a turn throws the dice instead")),
        (draws(), card("Spare"), Some("a card that is not in “Steps”")),
        (json!({ "players": 1 }), json!({ "until": "relieved" }), Some("no other player")),
        (json!({ "dice": 2 }), throw(12), None),
        (json!({}), merged(throw(7), json!({ "turns": 3 })), None),
        (json!({ "dice": 2 }), json!({ "until": "double" }), None),
        (draws(), card("Step"), None),
        (json!({}), json!({ "until": "relieved" }), None),
    ];
    for (rules, until, wanted) in rows {
        let design = design::<Board>(json!({
            "rules": rules, "cards": [{ "cell": 9, "card": "own", "name": "Bog" }],
            "own_cards": [{ "name": "Bog", "do": wait(until) }, { "name": "Step", "do": [moves(1)] }, { "name": "Spare" }],
            "decks": [{ "name": "Steps", "cards": { "Step": 3, "Spare": 0 } }],
        }));
        match wanted {
            Some(wanted) => assert_problem::<Board>(&design, Severity::Warning, wanted),
            None => assert_eq!(Board::check(&design).problems, []),
        }
    }
    let throws = json!([{ "faces": [1], "do": shop(&[("Rest", 0, wait(throw(9)))]) }]);
    let design = design::<Board>(json!({ "rules": { "throws": throws } }));
    assert_problem::<Board>(&design, Severity::Warning, "The wait on special throw 1 can never end");
}

#[test]
fn any_turn_that_brings_nothing_is_idle_and_a_recharge_ends_no_wait() {
    let by_throw = json!({ "effect": "move", "throws": 1 });
    let ask = json!([{ "do": [{ "effect": "ask", "right": [by_throw] }] }]);
    let six_to_start = json!([{ "from": 1, "faces": [6], "do": [by_throw] }, { "from": 1 }]);
    let rows = [
        (json!({ "throws": ask, "know": 30 }), "giving wrong answers"),
        (json!({ "throws": six_to_start }), "with throws or cards that do nothing"),
        (json!({ "players": 1, "overshoot": "stay", "recharge_every": 3 }), "waiting for the exact throw"),
    ];
    for (rules, why) in rows {
        let fields = merged(trinket(), json!({ "questions": [{ "text": "Well?", "right": ["Yes"] }] }));
        assert_says(
            &explain(15, rules, fields, 300).finding("In 1 game in 10 someone sits idle").message.to_string(),
            why,
        );
    }
}

#[test]
fn a_bankrupt_player_is_idle_for_the_rest_of_the_game() {
    // Seat 1 alone meets the bill, in the first of 10 rounds. The others take 19 turns between them.
    let rules =
        json!({ "players": 3, "faces": [1, 1], "bankrupt": true, "handicaps": [{}, { "cells": 1 }, { "cells": 1 }] });
    let game = explain(12, rules, card_on([2], json!([{ "effect": "coins", "amount": -999 }])), 40);
    game.finding("idle for 9 turns or more, after going bankrupt");
    let figures = game.explanation.topics.iter().flat_map(|topic| &topic.sections).flat_map(|it| &it.figures);
    let idle = Vec::from_iter(figures.filter(|it| it.label.to_string() == "Idle turns").map(|it| it.estimate.value));
    assert_eq!(idle, [9.0 / 29.0]);
}

#[test]
fn an_option_that_costs_coins_is_a_choice_even_if_they_buy_the_same_later() {
    let fields = card_on((2..50).step_by(2), shop(&[("Taxi", 50, json!([moves(9)])), ("Walk", 0, json!([]))]));
    for coins in [50, 5000] {
        let game = explain(60, json!({ "starting_coins": coins }), fields.clone(), 600);
        assert!(!game.says("no choice"), "{coins}");
        game.finding(if coins == 50 {
            "who takes “Taxi” whenever they can wins"
        } else {
            "always worth its 50 coins"
        });
    }
}

#[test]
fn an_option_that_nobody_can_pay_for_is_named_and_money_that_nobody_has_does_not_matter() {
    let (jet, walk) = (("Jet", 150, json!([moves(9)])), ("Walk", 0, json!([moves(1)])));
    let late_coins = json!({ "coins": [{ "cell": 18, "amount": 500 }] });
    let rows = [
        (0, vec![jet.clone(), walk.clone()], json!({}), Some("nobody ever has one")),
        (100, vec![jet.clone(), walk.clone()], json!({}), Some("Nobody ever gains or pays a coin")),
        (100, vec![jet.clone(), walk], late_coins.clone(), None),
        (100, vec![jet], late_coins, None),
    ];
    for (coins, options, more, money) in rows {
        let game = explain(20, json!({ "starting_coins": coins }), merged(card_on(2..5, shop(&options)), more), 300);
        game.finding(
            "Nobody can ever take “Jet” on “Fork”: in 600 games, nobody came to it who could afford 150 coins.",
        );
        assert!(money.is_none_or(|money| game.says(money) && !game.says("Money matters")), "{money:?}");
        if coins > 0 {
            assert!(!Explained::<Board>::new(game.mended("can ever take"), 300).says("can ever take"));
        }
    }
}

#[test]
fn money_does_not_matter_where_no_rule_reads_a_wallet() {
    let purse = ("Purse", 0, json!([{ "effect": "coins", "amount": 900 }]));
    for other in [("Step", 0, json!([moves(3)])), ("Jet", 900_000, json!([moves(9)]))] {
        let game = explain(30, json!({}), card_on(2..20, shop(&[purse.clone(), other])), 200);
        assert!(game.field("money").as_f64().unwrap() > 0.1);
        game.finding("Money does not matter");
    }
}

#[test]
fn frequent_ties_are_a_concern() {
    let steady = json!({ "faces": [1, 1], "loop": true, "ends": { "rounds": 5 } });
    let game = explain(20, steady, json!({}), 100);
    assert!(game.leading().contains(&"100% of games end in a tie, which goes to the earlier seat.".to_owned()));

    let mut game = explain(20, json!({ "winner": "richest" }), json!({ "coins": [{ "cell": 4 }] }), 300);
    game.finding("end in a tie, which goes to whoever is further along.");
    game.design.rules.finish_coins = Coins(1);
    assert!(!Explained::<Board>::new(game.design, 300).says(" tie"));
}

#[test]
fn nothing_is_said_of_a_blank_board_or_of_what_the_rules_fix() {
    let blank = explain(12, json!({ "recharge_every": 3 }), json!({}), 500);
    assert!(blank.findings.is_empty() && blank.field("money") == 0.0, "{:?}", blank.findings);

    let game = explain(20, json!({ "loop": true, "ends": { "rounds": 12 } }), trinket(), 300);
    game.finding("A game lasts about 4 minutes (12 rounds).");
    assert!(["99", "luck", "idle", "next to nothing", "landed on"].iter().all(|claim| !game.says(claim)));
}
