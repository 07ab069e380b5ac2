use super::{Explained, design};
use crate::games::{
    race::{Board, Cell, Coins, Overshoot, Winner},
    testing::merged,
};
use serde_json::{Value, json};

/// A row of cells for two players with no money, unless the fields and the rules say otherwise.
pub fn explain(cells: u32, rules: Value, fields: Value, games: u64) -> Explained<Board> {
    let rules = merged(json!({ "players": 2, "recharge_every": 0, "needs_coins": false }), rules);
    Explained::new(design::<Board>(merged(json!({ "columns": cells, "rows": 1, "rules": rules }), fields)), games)
}

pub fn card_on(cells: impl IntoIterator<Item = u32>, steps: Value) -> Value {
    let cards: Value = cells.into_iter().map(|cell| json!({ "cell": cell, "card": "own", "name": "Fork" })).collect();
    json!({ "cards": cards, "own_cards": [{ "name": "Fork", "do": steps }] })
}

/// Something on the board that changes no game, so that the board is not blank.
pub fn trinket() -> Value {
    card_on([2], json!([]))
}

fn choice(options: &[(&str, Value)]) -> Value {
    let options: Value = options.iter().map(|(label, step)| json!({ "label": label, "do": [step] })).collect();
    json!([{ "effect": "choose", "options": options }])
}

pub fn moves(by: i32) -> Value {
    json!({ "effect": "move", "by": by })
}

#[test]
fn an_object_weighs_the_rounds_that_it_saves() {
    let fields = json!({ "ladders": [{ "from": 3, "to": 7 }], "coins": [{ "cell": 8 }] });
    let game = explain(10, json!({ "players": 1, "faces": [1, 1] }), fields, 300);
    let parts = game.field("parts").as_array().unwrap();
    let parts: Vec<_> =
        parts.iter().map(|part| (part["cell"].as_u64().unwrap(), part["rounds"].as_f64().unwrap())).collect();
    assert_eq!(parts, [(3, 4.0), (8, 0.0)]);
    let ladder = game.finding("The ladder on 3 speeds the game up most: without it, a game is 4.0 rounds");
    assert_eq!(ladder.cells, Vec::from_iter(game.design.pos(Cell(3))));
    let tags =
        game.explanation.layer.as_ref().unwrap().weights.iter().map(|weight| weight.tag.as_ref().unwrap().to_string());
    assert_eq!(Vec::from_iter(tags), ["−4.0", "0"]);
    let mended = game.mended("The coin set on 8 does next to nothing");
    assert_eq!((mended.coins.len(), mended.ladders.len()), (0, 1));
    assert_eq!(game.field("skill"), &Value::Null);
}

#[test]
fn a_snake_that_drags_can_be_removed_and_a_ladder_that_is_needed_is_named() {
    let game = explain(20, json!({}), json!({ "snakes": [{ "from": 18, "to": 2 }, { "from": 5, "to": 4 }] }), 1000);
    assert_eq!(game.mended("The snake on 18 holds the game up most").snakes[0].from, Cell(5));

    let fields = json!({ "ladders": [{ "from": 2, "to": 5 }], "snakes": [{ "from": 4, "to": 3 }] });
    let game = explain(6, json!({ "players": 1, "faces": [1, 1] }), fields, 40);
    game.finding("The ladder on 2 is needed: without it, no game finishes.");
    assert_eq!(game.field("parts")[0]["rounds"], Value::Null);
}

#[test]
fn money_that_decides_nothing_is_offered_the_ending_that_makes_it() {
    let fields = json!({
        "coins": [{ "cell": 4 }, { "cell": 9 }, { "cell": 15 }],
        "cards": [{ "cell": 6, "card": "city", "city": "Cairo" }], "cities": [{ "name": "Cairo" }],
    });
    let game = explain(20, json!({}), fields, 500);
    assert_eq!(game.field("money"), 0.0);
    game.finding("Buying a city makes no clear difference");
    let mended = game.mended("Money does not matter");
    assert_eq!(mended.rules.winner, Winner::Richest);
    let game = Explained::<Board>::new(mended, 500);
    assert!(game.field("money").as_f64().unwrap() > 0.2 && game.says("Money matters"));
}

#[test]
fn a_game_that_only_coins_can_end_is_won_by_nobody_without_them() {
    let rules = json!({ "loop": true, "lap_coins": 100, "ends": { "coins": 400 } });
    let game = explain(8, rules, json!({}), 10);
    assert!(game.field("money") == 1.0 && !game.says("Money"));
}

#[test]
fn a_city_is_judged_by_what_it_does_for_its_buyer() {
    let city = |cell, name| json!({ "cell": cell, "card": "city", "city": name });
    let cities = json!([{ "name": "Gold", "price": 10, "fee": 80 }, { "name": "Dust", "price": 1000, "fee": 0 }]);
    let fields = json!({ "cards": [city(3, "Gold"), city(5, "Dust"), city(9, "Gold")], "cities": cities });
    let rules = json!({ "loop": true, "starting_coins": 1000, "lap_coins": 100, "ends": { "coins": 1300 } });
    let game = explain(12, rules, fields, 300);
    assert_eq!(game.finding("Gold is the best buy").cells.len(), 2);
    assert_eq!(game.mended("Dust is a bad buy").cities[1].price, Coins(500));
}

#[test]
fn an_expert_takes_the_good_option_wherever_it_stands() {
    for options in [[("On", moves(5)), ("Back", moves(-5))], [("Back", moves(-5)), ("On", moves(5))]] {
        let game = explain(30, json!({}), card_on((4..28).step_by(4), choice(&options)), 400);
        assert!(game.field("skill").as_f64().unwrap() > 0.65 && game.says("Choices matter:"));
        let mended = game.mended("The choice on “Fork” is no choice: “On” is almost always better.");
        assert_eq!(serde_json::to_value(&mended.own_cards[0].effects).unwrap(), json!([moves(5)]));
    }
}

#[test]
fn an_expert_sees_past_the_end_of_its_turn() {
    let go_to = |cell| json!({ "effect": "go_to", "cell": cell });
    let mut fields = card_on(2..8, choice(&[("Far", go_to(20)), ("Near", go_to(10))]));
    fields["ladders"] = (11..17).map(|from| json!({ "from": from, "to": 50 })).collect();
    let game = explain(50, json!({}), fields, 400);
    assert!(game.field("skill").as_f64().unwrap() > 0.68, "{}", game.field("skill"));
    game.finding("“Near” is almost always better");
}

#[test]
fn options_that_come_to_the_same_are_no_choice_and_a_dead_one_can_go() {
    let game = explain(20, json!({}), card_on(2..8, choice(&[("Left", moves(8)), ("Right", moves(8))])), 300);
    game.finding("the game ends the same whichever is taken");
    game.finding("Skill hardly counts");

    let mut fields = card_on([2, 3, 4], choice(&[("Ten", moves(10)), ("Home", moves(-9)), ("Twenty", moves(20))]));
    fields["ladders"] = json!([{ "from": 12, "to": 38 }]);
    let game = explain(40, json!({}), fields, 1000);
    let mended = game.mended("On “Fork”, “Home” is almost never the best option.");
    assert_eq!(mended.own_cards[0].effects[0].lists().len(), 2);
}

#[test]
fn a_lead_that_cannot_be_lost_is_a_concern() {
    let game = explain(20, json!({ "faces": [2, 2] }), trinket(), 100);
    game.finding("The game is decided early: whoever leads at half time wins 100% of games.");
    assert!(!game.says("idle"));
    let snakes = json!({ "snakes": [{ "from": 57, "to": 30 }, { "from": 50, "to": 20 }] });
    explain(60, json!({ "players": 4 }), snakes, 500).finding("The game stays open");
}

#[test]
fn a_long_wait_is_traced_to_its_cause_and_mended() {
    let game = explain(10, json!({ "players": 1, "overshoot": "stay" }), trinket(), 300);
    assert_eq!(game.mended("waiting for the exact throw to finish").rules.overshoot, Overshoot::Win);

    let misses = card_on([3], json!([{ "effect": "miss", "turns": 9 }]));
    let game = explain(8, json!({ "players": 1, "faces": [1, 1] }), misses, 20);
    assert_eq!(game.finding("idle for 9 turns or more, missing turns").cells, Vec::from_iter(game.design.pos(Cell(3))));
    Explained::<Board>::new(game.mended("idle for 9 turns"), 20).finding("the longest wait was 2 turns");
}

#[test]
fn seats_are_called_uneven_only_when_they_surely_are() {
    assert!(explain(8, json!({}), trinket(), 2000).finding("Seat 1 wins").remedy.is_some());
    explain(100, json!({}), trinket(), 20).finding("no seat to be clearly ahead");
}

#[test]
fn minutes_follow_the_designs_seconds_a_turn() {
    let game =
        explain(61, json!({ "players": 1, "faces": [1, 1] }), merged(trinket(), json!({ "seconds_per_turn": 30 })), 2);
    game.finding("A game lasts about 30 minutes (60 rounds).");
}

#[test]
fn objects_that_do_nothing_are_counted_and_go_together_only_if_that_too_changes_nothing() {
    let coins: Value = (2..6).map(|cell| json!({ "cell": cell })).collect();
    let game = explain(20, json!({}), json!({ "coins": coins }), 300);
    assert!(game.mended("4 coin sets do next to nothing").coins.is_empty());

    // Either ladder has a player on cell 6 after two turns.
    let fields = json!({ "ladders": [{ "from": 2, "to": 5 }, { "from": 3, "to": 6 }] });
    let game = explain(8, json!({ "faces": [1, 1] }), fields, 300);
    assert!(game.finding("ends the same without any one of them").remedy.is_none());
}

#[test]
fn an_object_that_costs_little_time_is_not_offered_for_removal() {
    let game = explain(
        61,
        json!({ "players": 1, "faces": [1, 1] }),
        card_on([3], json!([{ "effect": "miss", "turns": 1 }])),
        50,
    );
    assert!(game.finding("holds the game up most: without it, a game is 1.0 rounds").remedy.is_none());
}
