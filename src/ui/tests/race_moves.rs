//! Playing a race with forks, several pawns and tokens.

use super::Window;
use crate::{
    engine::{Control, Level, Pos, Seat},
    games::{
        AnyDesign,
        race::Board,
        testing::{any_design, merged},
    },
    ui::{command::Command, kit::sound::Effect},
};
use egui::{Event, Key};
use serde_json::{Value, json};

/// Ten cells along the top row.
fn track(fields: Value, rules: Value) -> AnyDesign {
    let path: Vec<_> = ('A'..='J').map(|column| format!("{column}1")).collect();
    let rules = merged(json!({ "players": 2, "recharge_every": 0, "needs_coins": false }), rules);
    any_design("race", merged(json!({ "columns": 10, "rows": 3, "path": path, "rules": rules }), fields))
}

fn cell(number: i32) -> Pos {
    Pos::new(number - 1, 0)
}

fn last_action(window: &Window) -> String {
    window.game::<Board>().script().pop().unwrap()
}

/// Ann may move from 2 onto Bob's pawn, or from 1 to 3.
fn choosing() -> Window {
    let design = track(json!({}), json!({ "pawns": 2, "meeting": "bump" }));
    Window::playing::<Board>(design, 2, 0, &["roll 1", "roll 3", "roll 2"])
}

#[test]
fn a_move_is_made_by_its_pawn_its_end_its_button_or_its_key_and_can_be_undone() {
    type Deed = fn(&mut Window);
    let rows: [(Deed, _); 6] = [
        (|window| window.key(Key::Enter), "move 2 4"),
        (|window| window.click_cell(cell(2)), "move 2 4"),
        (|window| window.click_cell(cell(3)), "move 1 3"),
        (|window| window.click("From 2 to 4"), "move 2 4"),
        (|window| window.key(Key::B), "move 1 3"),
        (|window| window.key(Key::A), "move 2 4"),
    ];
    let mut window = choosing();
    for (deed, action) in rows {
        window.see("Choose a pawn to move 2 steps.");
        deed(&mut window);
        assert_eq!(last_action(&window), action);
        window.run(Command::Undo);
    }
}

#[test]
fn pointing_at_a_move_or_focusing_it_says_what_it_would_do() {
    let mut window = choosing();
    window.key(Key::F);
    window.see("From 2 to 4. Bob's pawn on 4 is bumped back to the start.");
    window.click_cell(cell(9));
    window.see("Click a lit pawn");
    window.frame([Event::PointerMoved(window.on_screen(cell(4)))]);
    window.see("From 2 to 4. Bob's");
    assert_eq!(last_action(&window), "roll 2");
}

#[test]
fn the_focus_of_a_move_goes_with_it() {
    let mut window = choosing();
    window.key(Key::Enter);
    window.key(Key::Enter);
    assert!(last_action(&window) == "move 2 4" && !window.shows("Who is playing?"));
}

fn with_card(card: Value, tokens: Value) -> Window {
    let fields =
        json!({ "cards": [{ "cell": 2, "card": "own", "name": card["name"] }], "own_cards": [card], "tokens": tokens });
    let mut window = Window::playing::<Board>(track(fields, json!({})), 2, 0, &[]);
    window.run(Command::TestingTools);
    window.click("1");
    window
}

#[test]
fn an_option_that_takes_from_a_pile_is_picked_by_a_click_on_the_pile() {
    let option = |name| json!({ "label": name, "do": [{ "effect": "collect", "token": name, "amount": -1 }] });
    let pile = |name, place| json!({ "name": name, "shared": true, "start": 3, "pile": place });
    let basket =
        json!({ "name": "Basket", "do": [{ "effect": "choose", "options": [option("Pears"), option("Plums")] }] });
    let mut window = with_card(basket, json!([pile("Pears", "B3"), pile("Plums", "H3")]));
    window.click_cell(Pos::new(7, 2));
    assert_eq!(last_action(&window), "choose 2");
    window.see("Plums: 2");
}

#[test]
fn a_long_card_waits_to_be_read_to_its_end() {
    let text = "Once upon a time. ".repeat(150) + "The end.";
    let mut window = with_card(json!({ "name": "Tale", "text": text, "do": [] }), json!([]));
    window.see("The end.");
    assert!(!window.can(Command::Roll));
    window.click("Carry on");
    assert!(window.can(Command::Roll));
}

#[test]
fn a_pawn_with_two_ways_asks_which() {
    let fork = track(json!({ "branches": [{ "from": 2, "path": ["C2", "D2"], "to": 8 }] }), json!({}));
    let mut window = Window::playing::<Board>(fork, 2, 0, &["roll 3"]);
    window.click_cell(cell(1));
    window.see("Which of them?");
    window.click("Go to 12");
    assert_eq!(last_action(&window), "move 1 12");
    window.see("Ann turns off at 2.");
}

#[test]
fn the_testing_tools_set_a_count_and_put_any_pawn() {
    let design =
        track(json!({ "tokens": [{ "name": "Key", "start": 2 }] }), json!({ "pawns": 2, "start": "off_board" }));
    let mut window = Window::playing::<Board>(design, 2, 0, &["put 1 5", "put 1 3 from 0", "count 2 7 Key"]);
    window.see("Key: 7");
    assert!(!window.shows("Key: 0"));
    window.run(Command::TestingTools);
    window.click("Set the count");
    window.see("Key: 0");
    window.click("Pawn");
    window.click("On cell 3");
    window.click("Put the pawn there");
    assert_eq!(window.game::<Board>().script()[3..], ["count 1 0 Key", "put 1 0 from 3"]);
}

#[test]
fn a_game_with_no_pawns_is_won_or_lost_together() {
    let card = |name, amount| json!({ "name": name, "do": [{ "effect": "collect", "token": name, "amount": amount }] });
    let fields = json!({
        "columns": 4, "rows": 3,
        "own_cards": [card("Plums", -1), card("Crow", 1)],
        "decks": [{ "name": "Die", "refill": "always", "cards": { "Plums": 1, "Crow": 1 } }],
        "tokens": [{ "name": "Plums", "shared": true, "start": 1 }, { "name": "Crow", "shared": true }],
        "rules": {
            "pawns": 0, "deck": "Die", "together": true, "recharge_every": 0,
            "ends": { "won": [{ "token": "Plums", "at_most": 0 }], "lost": [{ "token": "Crow", "at_least": 1 }] },
        },
    });
    for (spun, title, sound) in
        [("Plums", "You all win together!", Effect::SharedWin), ("Crow", "You lose together", Effect::Lose)]
    {
        let mut window = Window::playing::<Board>(any_design("race", fields.clone()), 2, 0, &[]);
        window.see("Plums: 1");
        assert!(!window.shows("cell 0"));
        window.run(Command::TestingTools);
        window.click("Choose the card");
        window.click(spun);
        window.see(title);
        assert!(window.world.sounds.borrow().contains(&sound) && !window.shows("has won") && !window.shows("is out"));
    }
}

#[test]
fn a_board_with_starts_seats_no_more_than_it_has_and_a_computer_has_three_levels() {
    let mut window = Window::playing::<Board>(track(json!({}), json!({ "starts": [1, 2] })), 1, 1, &[]);
    window.run(Command::Seats);
    window.click("Who plays seat 2");
    assert!(window.control("Add a player").is_none() && window.control("Novice computer").is_some());
    window.click("Expert computer");
    window.click("Start the game");
    assert_eq!(window.game::<Board>().player(Seat(1)).control, Control::Computer(Level::Expert));
}
