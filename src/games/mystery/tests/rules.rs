use super::cottage;
use crate::{
    engine::{Playthrough, Seat, Severity, Status},
    games::{
        mystery::{Board, Design, RoomId},
        testing::{self, Scripted, assert_problem, legal, log, summary},
    },
};
use serde_json::json;

/// Ann holds Ann and Kitchen, Bob holds Bob and Rope, Cy holds Knife and Study. It was Cy with Axe in Hall.
const DEAL: &str = "deal 1 2 0 2 3 0 1 3 0, weapons 3 3 3";
const IN_KITCHEN: &str = "roll 2, enter Kitchen";
const WRONG: &str = "accuse Ann with Rope in Study";

fn play(design: &Design, script: &str) -> Playthrough<Board> {
    testing::play(design, &format!("{DEAL}, {script}"))
}

/// The pawns' places, and who is to act or has won.
fn position(game: &Playthrough<Board>) -> String {
    let places: Vec<_> = game.state().pawns.iter().map(|&place| game.board().place_name(place)).collect();
    match game.status() {
        Status::Turn(seat) => format!("{} next {seat}", places.join(" ")),
        Status::Over { winners } => format!("{} won {}", places.join(" "), json!(winners.iter().next())),
    }
}

#[test]
fn turns() {
    let others_move = "end, roll 1, move C3, end, roll 1, move E3, end";
    let summon = format!("{IN_KITCHEN}, suggest Bob with Axe, show Bob, end");
    let rows = [
        (
            "!end, !move D2, !roll 7, !roll 1 1, !suggest Bob with Rope, roll 1, !end, !roll, move D2, end".into(),
            "D2 B3 F3 next 2",
        ),
        ("roll 1, !enter Kitchen, !move D1, !move D3".into(), "D1 B3 F3 next 1"),
        ("roll 6, enter Kitchen, !passage Study".into(), "Kitchen B3 F3 next 1"),
        (format!("{IN_KITCHEN}, suggest Cy with Knife"), "Kitchen B3 Kitchen next 3"),
        (
            format!("{IN_KITCHEN}, suggest Bob with Knife, !show Knife, !show Rope, !end, !{WRONG}"),
            "Kitchen Kitchen F3 next 2",
        ),
        (format!("{IN_KITCHEN}, suggest Ann with Axe, !suggest Bob with Axe"), "Kitchen B3 F3 next 1"),
        (
            format!(
                "{IN_KITCHEN}, {others_move}, !suggest Bob with Axe, !passage Hall, passage Study, suggest Ann with Axe"
            ),
            "Study C3 E3 next 3",
        ),
        (format!("{IN_KITCHEN}, {others_move}, roll 6, !enter Kitchen"), "Kitchen C3 E3 next 1"),
        (format!("{summon}, suggest Bob with Rope"), "Kitchen Kitchen F3 next 1"),
        (
            format!("{summon}, suggest Ann with Axe, show Ann, end, {WRONG}, !suggest Cy with Axe"),
            "Kitchen Kitchen Hall next 1",
        ),
        ("roll 3, accuse Cy with Axe in Hall, !end".into(), "D1 B3 F3 won 1"),
        (WRONG.into(), "Kitchen B3 F3 next 2"),
        (format!("{WRONG}, roll 3, enter Hall, suggest Ann with Axe"), "Hall Hall F3 next 1"),
        (format!("{WRONG}, {WRONG}, roll 1, move E3, end"), "Kitchen Hall E3 next 3"),
        (format!("{WRONG}, {WRONG}, {WRONG}"), "Kitchen Hall Hall won null"),
    ];
    for (script, wanted) in rows {
        assert_eq!(position(&play(&cottage(json!({})), &script)), wanted, "{script}");
    }
}

#[test]
fn a_suggestion_brings_the_weapon() {
    let game = play(&cottage(json!({})), &format!("{IN_KITCHEN}, suggest Ann with Knife"));
    assert_eq!(game.state().weapons, [2, 0, 2].map(RoomId));
}

#[test]
fn a_pawn_with_every_door_blocked_may_take_a_passage_or_end() {
    let starts =
        json!([{ "name": "Ann", "start": "A1" }, { "name": "Bob", "start": "C1" }, { "name": "Cy", "start": "F3" }]);
    let mut choices = legal(&play(&cottage(json!({ "suspects": starts })), ""));
    choices.retain(|action| !action.starts_with("accuse"));
    assert_eq!(choices, ["passage Study", "end"]);
}

#[test]
fn cards_are_dealt_counter_clockwise_and_weapons_one_to_a_room() {
    for seed in 0..20 {
        let mut game = testing::start::<Board>(&Design::default(), seed);
        game.draw_set_up();
        assert!(game.board().decks.iter().all(|&deck| (deck & game.state().envelope).len() == 1));
        assert_eq!(game.state().weapons.iter().collect::<std::collections::BTreeSet<_>>().len(), 5);
    }
    let mut three = Design::default();
    three.rules.players = Some(3);
    three.add_weapon("Poison");
    let game = testing::play::<Board>(&three, "deal");
    assert_eq!(game.state().view(Some(Seat(0))).seats.iter().map(|seat| seat.hand_size).collect::<Vec<_>>(), [6, 5, 6]);
    testing::play::<Board>(&cottage(json!({})), "!deal 0 0 1 2 3 0 1 2 3, !deal 1 1 0 1 2 0 2 3 0, !deal 0 1");
}

#[test]
fn the_log_keeps_each_secret_from_everyone_else() {
    let game = play(&cottage(json!({})), &format!("{IN_KITCHEN}, suggest Ann with Rope, show Rope, {WRONG}"));
    let knows = |viewer, secret| log(&game, viewer).iter().any(|line| line.contains(secret));
    let viewers = [None, Some(Seat(0)), Some(Seat(1)), Some(Seat(2))];
    assert_eq!(viewers.map(|viewer| knows(viewer, "a card: Rope")), [false, true, true, false]);
    assert_eq!(viewers.map(|viewer| knows(viewer, "Axe")), [false, true, false, false]);
    assert_eq!(summary(&game)["out"], json!([1]));
}

#[test]
fn undo_takes_back_a_walk_but_no_die_or_secret() {
    let undo_point = |script: &str| play(&cottage(json!({})), script).undo_point();
    let suggested = format!("{IN_KITCHEN}, suggest Ann with Axe");
    assert_eq!(["roll 2", IN_KITCHEN, &suggested].map(undo_point), [None, Some(3), None]);
}

#[test]
fn a_name_may_hold_the_words_of_an_action() {
    let weapons = json!([{ "name": "Rope" }, { "name": "Knife" }, { "name": "Ship in a bottle with sails" }]);
    let game = play(&cottage(json!({ "weapons": weapons })), "accuse Cy with Ship in a bottle with sails in Hall");
    assert_eq!(game.status().winner(), Some(Seat(0)));
}

#[test]
fn problems() {
    let starts = |a, b| json!({ "suspects": [{ "name": "Ann", "start": a }, { "name": "Bob", "start": b }] });
    let errors = [
        (json!({ "doors": [{ "at": "D2", "facing": "up" }] }), "door at D2"),
        (starts("A3", "D1"), "on a wall"),
        (starts("Z9", "D1"), "off the board"),
        (starts("D1", "D1"), "both start on D1"),
        (json!({ "layout": ["KK...SS", "KK...SS", "#.....#"] }), "Hall has no cell"),
        (json!({ "rooms": [] }), "no room"),
        (json!({ "weapons": [] }), "no weapon"),
        (json!({ "weapons": [{ "name": "Hall" }] }), "called “Hall”"),
        (json!({ "passages": [["Hall", "Attic"]] }), "“Attic”"),
        (json!({ "rules": { "players": 4 } }), "2 to 3 players"),
        (json!({ "rules": { "dice": 3 } }), "1 or 2 dice"),
    ];
    for (fields, wanted) in errors {
        assert_problem::<Board>(&cottage(fields), Severity::Error, wanted);
    }
    let warnings = [
        (json!({ "doors": [{ "at": "C1", "facing": "left" }] }), "Hall has no door"),
        (json!({ "layout": ["KK...SS", "KK...SS", "#.#...#", "##HHH##"] }), "start of Bob"),
        (json!({ "layout": ["KK...SS", "KK...SS", "#.....#", "##HHH#K"] }), "Kitchen is in 2"),
    ];
    for (fields, wanted) in warnings {
        assert_problem::<Board>(&cottage(fields), Severity::Warning, wanted);
    }
    testing::board::<Board>(&cottage(starts("A1", "A1")));
}
