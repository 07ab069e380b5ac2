use super::design;
use crate::{
    engine::{Designed, Severity},
    games::{race::Board, testing::assert_problem},
};
use serde_json::{Value, json};

/// Snakes on six cells in a row, which no die gets past.
fn barrier(first: u32, to: u32) -> Value {
    (first..first + 6).map(|from| json!({ "from": from, "to": to })).collect()
}

#[test]
fn errors() {
    let rows = [
        (json!({ "ladders": [{ "from": 9, "to": 3 }] }), "higher cell"),
        (json!({ "snakes": [{ "from": 9, "to": 9 }] }), "lower cell"),
        (json!({ "snakes": [{ "from": 9, "to": 0 }] }), "ends off the board"),
        (json!({ "ladders": [{ "from": 9, "to": 100 }] }), "ends off the board"),
        (json!({ "coins": [{ "cell": 100 }] }), "is off the board"),
        (json!({ "coins": [{ "cell": 1 }] }), "on the start"),
        (json!({ "coins": [{ "cell": 99 }] }), "on the finish"),
        (json!({ "coins": [{ "cell": 5 }], "ladders": [{ "from": 5, "to": 9 }] }), "shares its cell"),
        (json!({ "ladders": [{ "from": 5, "to": 9 }], "snakes": [{ "from": 9, "to": 5 }] }), "5 and 9 form a ring"),
        (
            json!({ "theme": "space", "ladders": [{ "from": 5, "to": 9 }], "snakes": [{ "from": 9, "to": 5 }] }),
            "The rockets and comets on 5 and 9",
        ),
        (json!({ "cards": [{ "cell": 5, "card": "city", "city": "Oslo" }] }), "not in the list"),
        (json!({ "cards": [{ "cell": 5, "card": "freeze", "turns": 0 }] }), "1 to 100 turns"),
        (json!({ "cities": [{ "name": "Oslo" }, { "name": "Oslo" }] }), "called “Oslo”"),
        (json!({ "cities": [{ "name": " " }] }), "no name"),
        (json!({ "rules": { "players": 9 } }), "1 to 8 players"),
        (json!({ "rules": { "recharge_every": 101 } }), "at most 100"),
        (json!({ "columns": 1, "rows": 1 }), "also the finish"),
    ];
    for (fields, wanted) in rows {
        assert_problem::<Board>(&design(fields), Severity::Error, wanted);
    }
}

#[test]
fn warnings() {
    let city = json!([{ "cell": 5, "card": "city", "city": "Oslo" }]);
    let rows = [
        (json!({ "snakes": barrier(20, 2) }), "finish cannot be reached"),
        (json!({ "snakes": barrier(20, 10), "ladders": [{ "from": 2, "to": 50 }] }), "can never finish"),
        (
            json!({ "snakes": barrier(20, 1), "ladders": [{ "from": 2, "to": 50 }], "coins": [{ "cell": 30 }] }),
            "Nobody can land on the coin set on 30",
        ),
        (json!({ "cards": city, "cities": [{ "name": "Oslo", "price": 900_000 }] }), "afford Oslo"),
        (json!({ "rules": { "recharge_every": 0 }, "cards": [{ "cell": 5, "card": "lose_coins" }] }), "stuck for good"),
        (json!({ "captions": [{ "cell": 200, "text": "Far" }] }), "caption on 200"),
    ];
    for (fields, wanted) in rows {
        assert_problem::<Board>(&design(fields), Severity::Warning, wanted);
    }
}

#[test]
fn cell_1_is_free_for_an_object_when_players_start_off_the_board() {
    let design = design(json!({ "rules": { "start": "off_board" }, "ladders": [{ "from": 1, "to": 38 }] }));
    assert_eq!(Board::check(&design).problems, []);
}
