//! What computers make of cards that are the designer's own.

use super::scripts::{game, step, with_own, with_rules};
use crate::{
    engine::{Action, Notation, Stream, rng_for},
    games::race::computer,
};
use serde_json::{Value, json};

fn choice(fields: Value, script: &str) -> String {
    let game = game(fields, script);
    game.board().format(&Action::Choice(computer::choose(
        game.board(),
        game.state(),
        &mut rng_for(0, Stream::Computer, 0),
        &mut 0,
    )))
}

fn either(one: Value, other: Value, rest: Value) -> Value {
    with_own(&[(4, json!([step("choose", json!({ "options": [one, other] }))]))], rest)
}

#[test]
fn an_option_is_judged_by_where_it_leads() {
    let option = |effect, fields| json!({ "do": [step(effect, fields)] });
    let (near, far) = (option("move", json!({ "by": 2 })), option("move", json!({ "by": 5 })));
    let (cash, miss) = (option("coins", json!({ "amount": 90 })), option("miss", json!({ "turns": 1 })));
    let richest = with_rules(json!({ "winner": "richest" }));
    for (fields, wanted) in [
        (either(near.clone(), far.clone(), json!({})), 2),
        (either(near.clone(), far.clone(), json!({ "snakes": [{ "from": 9, "to": 2 }] })), 1),
        (either(cash.clone(), far.clone(), json!({})), 2),
        (either(far.clone(), cash, richest.clone()), 2),
        (either(miss.clone(), json!({ "cost": 30 }), json!({})), 2),
        (either(json!({ "cost": 30 }), miss.clone(), richest), 2),
        (either(json!({ "cost": 200 }), miss, json!({})), 2),
        (either(near, option("again", json!({})), json!({})), 2),
    ] {
        assert_eq!(choice(fields.clone(), "roll 3"), format!("choose {wanted}"), "{fields}");
    }
    let finish = option("go_to", json!({ "cell": 20 }));
    let board = either(finish, far, with_rules(json!({ "winner": "richest" })));
    assert_eq!(
        [choice(board.clone(), "wallet 2 10, roll 3"), choice(board, "wallet 2 900, roll 3")],
        ["choose 1", "choose 2"]
    );
}

#[test]
fn a_pick_hinders_the_leader_and_helps_the_last() {
    for (effect, fields, wanted) in [
        ("swap", json!({}), "pick 3"),
        ("miss", json!({ "turns": 1, "who": "chosen" }), "pick 3"),
        ("move", json!({ "by": 2, "who": "chosen" }), "pick 2"),
    ] {
        let board = with_own(&[(4, json!([step(effect, fields)]))], with_rules(json!({ "players": 3 })));
        assert_eq!(choice(board, "put 3 15, roll 3"), wanted, "{effect}");
    }
}

#[test]
fn at_a_large_table_harm_goes_to_the_second_if_it_would_help_the_leader() {
    let push = json!([step("move", json!({ "by": -2, "who": "chosen" }))]);
    for (ladders, wanted) in [(json!([]), "pick 5"), (json!([{ "from": 13, "to": 18 }]), "pick 3")] {
        let mut board = with_own(&[(4, push.clone())], with_rules(json!({ "players": 6 })));
        board["ladders"] = ladders;
        assert_eq!(choice(board, "put 5 15, put 3 12, put 6 8, roll 3"), wanted);
    }
}

#[test]
fn a_draw_that_a_move_leads_to_is_priced_by_its_cell() {
    let options = json!([{ "do": [step("move", json!({ "by": 1 }))] }, { "do": [step("move", json!({ "by": 2 }))] }]);
    let (choose, draw) =
        (json!([step("choose", json!({ "options": options }))]), json!([step("draw", json!({ "deck": "Risk" }))]));
    let mut board = with_own(&[(2, choose.clone()), (4, draw.clone()), (11, choose), (13, draw)], json!({}));
    board["own_cards"].as_array_mut().unwrap().extend([
        json!({ "name": "On", "do": [step("move", json!({ "by": 4 }))] }),
        json!({ "name": "Home", "do": [step("go_to", json!({ "cell": 1 }))] }),
    ]);
    board["decks"] = json!([{ "name": "Risk", "cards": { "On": 1, "Home": 1 } }]);
    assert_eq!([choice(board.clone(), "roll 1"), choice(board, "put 1 10, roll 1")], ["choose 2", "choose 1"]);
}

#[test]
fn where_coins_win_a_city_must_pay_and_is_sold_to_win() {
    let board = |fee| {
        let rules = json!({ "loop": true, "ends": { "coins": 300 } });
        let cards = json!([{ "cell": 4, "card": "city", "city": "A" }]);
        with_own(&[], json!({ "cities": [{ "name": "A", "price": 100, "fee": fee }], "cards": cards, "rules": rules }))
    };
    assert_eq!([choice(board(2), "roll 3"), choice(board(40), "roll 3")], ["pass", "buy"]);
    assert_eq!(choice(board(40), "roll 3, buy, roll 1, wallet 1 220"), "sell A");
}
