use crate::{
    engine::{
        Levels, Stop,
        playtest::{Playtest, run_in_batches},
        schedule::Games,
    },
    games::{
        testing::{any_design, assert_says, board},
        with_game,
    },
};
use serde_json::{Value, json};

#[test]
fn a_playtest_in_which_no_game_finishes_stops_after_its_first_games_and_says_why() {
    let barrier: Value = (3..9).map(|from| json!({ "from": from, "to": 2 })).collect();
    let sealed = json!({
        "layout": ["K#.#.#S"], "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }],
        "suspects": [{ "name": "Ann", "start": "C1" }, { "name": "Bob", "start": "E1" }],
        "weapons": [{ "name": "Rope" }, { "name": "Axe" }, { "name": "Pin" }, { "name": "Oar" }],
    });
    let rows = [
        (
            "race",
            json!({ "rows": 1, "rules": { "players": 1 }, "snakes": barrier }),
            "after 400 games. The finish cannot be reached",
        ),
        (
            "race",
            json!({ "rows": 1, "rules": { "players": 1, "starting_coins": 0, "recharge_every": 0 } }),
            "after 400 games. An empty wallet is stuck",
        ),
        ("mystery", sealed, "after 20 games. Kitchen has no door"),
    ];
    for (game, fields, wanted) in rows {
        with_game!(&any_design(game, fields), |design, G| {
            let (board, mut played) = (board::<G>(design), 0);
            let tally =
                run_in_batches(&*board, Levels::USUAL, 0, Games::AtMost(G::FULL_GAMES), &Stop::default(), |done, _| {
                    played = done.games
                });
            assert_eq!(played, G::FIRST_GAMES);
            assert_says(&board.report(&tally, None).findings[0].message, wanted);
        });
    }
}
