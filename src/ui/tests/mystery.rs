//! Designing and playing a mystery.

use super::{Window, design};
use crate::{
    engine::{Pos, Seat, Side},
    games::{
        AnyDesign, Kind,
        mystery::{Board, CORRIDOR, Category, Design, Door},
    },
    ui::command::Command,
};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::json;

fn house() -> Window {
    Window::editing(AnyDesign::new(Kind::Mystery))
}

/// From the first start, a roll of 6 reaches the Bridge but not the Laboratory.
fn station() -> AnyDesign {
    let rooms = [("B", "Bridge"), ("G", "Greenhouse"), ("L", "Laboratory")]
        .map(|(key, name)| json!({"key": key, "name": name}));
    let doors = ["B3", "F3", "K3"].map(|at| json!({"at": at, "facing": "up"}));
    let suspects = [("The Captain", "A4"), ("The Medic", "H4"), ("The Robot", "L4")]
        .map(|(name, start)| json!({"name": name, "start": start}));
    let weapons = ["Magnet", "Battery", "Screwdriver", "Hot Coffee"].map(|name| json!({"name": name}));
    let (layout, rules) = (["BBB#GGG##LLL", "BBB#GGG##LLL", "............", "............"], json!({"dice": 1}));
    design(
        "mystery",
        json!({"layout": layout, "rooms": rooms, "doors": doors, "suspects": suspects, "weapons": weapons, "rules": rules}),
    )
}

/// Ann, on turn, has just entered the Bridge.
fn on_the_bridge(people: usize) -> Window {
    Window::playing::<Board>(station(), people, 3 - people, &["roll 6", "enter Bridge"])
}

fn hand(window: &Window, seat: u8) -> Vec<String> {
    let game = window.game::<Board>();
    game.state().detective(Seat(seat)).hand.iter().map(|card| game.board().name(card).to_owned()).collect()
}

fn cards_on_screen(window: &Window) -> Vec<String> {
    window.texts().iter().filter_map(|text| Some(text.strip_prefix("Card: ")?.to_owned())).collect()
}

#[track_caller]
fn hand_over(window: &mut Window, name: &str) {
    window.see(&format!("Pass the screen to {name}"));
    assert_eq!(cards_on_screen(window), [""; 0]);
    assert!(!window.shows("Tick ") && !window.shows("Hand of"));
    window.click("Only I am looking");
}

#[test]
fn a_room_is_painted_with_a_rectangle() {
    let mut window = house();
    window.click("Paint Study");
    window.drag(Pos::new(5, 0), Pos::new(6, 1));
    assert_eq!(window.design::<Board>().cells_of('S').count(), 29);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<Board>(), Design::default());
}

#[test]
fn a_click_on_an_edge_adds_a_door_and_another_removes_it() {
    let mut window = house();
    window.click("Door");
    window.click_cell(Pos::new(5, 2));
    assert!(window.design::<Board>().doors.contains(&Door { at: Pos::new(5, 2), facing: Side::Left }));
    window.click_cell(Pos::new(5, 2));
    assert_eq!(window.design::<Board>(), Design::default());
    window.click_cell(Pos::new(5, 5));
    window.see("A door goes where a room touches a corridor or another room.");
}

#[test]
fn a_drag_between_rooms_links_them() {
    let mut window = house();
    window.click("Secret passage");
    window.drag(Pos::new(9, 2), Pos::new(9, 16));
    assert_eq!(window.design::<Board>().passages.last().unwrap(), &["Hall", "Ballroom"]);
}

#[test]
fn a_room_moves_with_its_doors_and_a_pawn_with_its_start() {
    let mut window = house();
    window.drag(Pos::new(2, 2), Pos::new(3, 2));
    window.drag(Pos::new(12, 0), Pos::new(13, 3));
    let design = window.design::<Board>();
    assert_eq!([0, 5].map(|column| design.layout[Pos::new(column, 0)]), [CORRIDOR, 'S']);
    let has_door = |column| design.doors.contains(&Door { at: Pos::new(column, 5), facing: Side::Up });
    assert_eq!([2, 3].map(has_door), [false, true]);
    assert_eq!(design.suspects[0].start, Pos::new(13, 3));
}

#[test]
fn a_lone_person_needs_no_hand_over_and_walks_by_a_click() {
    let mut window = Window::playing::<Board>(station(), 1, 2, &["roll 6"]);
    assert_eq!(cards_on_screen(&window), hand(&window, 0));
    window.click_cell(Pos::new(10, 0));
    assert_eq!(window.game::<Board>().script().last().unwrap(), "roll 6");
    window.click_cell(Pos::new(2, 1));
    assert_eq!(window.game::<Board>().script().last().unwrap(), "enter Bridge");
    window.ctrl(Key::Z);
    assert_eq!(window.game::<Board>().script().last().unwrap(), "roll 6");
    assert!(!window.can(Command::Undo), "a die is never given back");
}

#[test]
fn the_hand_over_screen_guards_hands_notes_and_the_log() {
    let mut window = on_the_bridge(3);
    let game = window.game::<Board>();
    let (board, bobs) = (game.board(), game.state().detective(Seat(1)).hand);
    let named = [Category::Suspect, Category::Weapon]
        .map(|kind| (board.deck(kind) & bobs).first().or(board.deck(kind).first()).unwrap());
    let shown = board.name(named.into_iter().find(|&card| bobs.contains(card)).expect("Bob can answer"));
    let log_tells =
        |window: &Window| window.texts().iter().any(|text| text.contains("Bob show") && text.contains(shown));

    hand_over(&mut window, "Ann");
    assert_eq!(cards_on_screen(&window), hand(&window, 0));
    window.click("Suggest…");
    for card in named {
        window.click(&format!("Name {}", board.name(card)));
    }
    window.click("Suggest");
    hand_over(&mut window, "Bob");
    assert_eq!(cards_on_screen(&window), hand(&window, 1));
    window.click(&format!("Show {shown}"));
    assert!(!log_tells(&window));
    hand_over(&mut window, "Ann");
    assert!(cards_on_screen(&window).iter().any(|card| card == shown));
    window.click("Got it");
    assert!(log_tells(&window));
    assert!(!window.can(Command::Undo), "a secret is never given back");
    window.click("End turn");
    assert!(!log_tells(&window));
    hand_over(&mut window, "Bob");
    window.run(Command::Roll);
    assert_eq!(cards_on_screen(&window), hand(&window, 1));
}

#[test]
fn cancelling_a_suggestion_or_an_accusation_changes_nothing() {
    let mut window = on_the_bridge(1);
    let before = window.workspace().game();
    window.click("Suggest…");
    window.click("Name Magnet");
    window.click("Name The Robot");
    window.click("Cancel");
    window.click("Accuse…");
    assert!(window.control("Accuse").is_none(), "nothing is preselected");
    window.key(Key::Escape);
    assert!(!window.shows("Make an accusation"));
    assert_eq!(window.workspace().game(), before);
}

#[test]
fn an_accusation_must_be_confirmed() {
    let mut window = on_the_bridge(1);
    let game = window.game::<Board>();
    window.click("Accuse…");
    for card in game.state().envelope.iter() {
        window.click(&format!("Name {}", game.board().name(card)));
    }
    window.click("Accuse");
    window.see("Are you sure?");
    window.key(Key::Enter);
    assert_eq!(window.game::<Board>().steps(), game.steps(), "Enter goes back");
    window.click("Accuse");
    window.click("Yes, accuse");
    window.see("Ann wins!");
}

#[test]
fn a_person_who_is_out_can_skip_to_the_end() {
    let mut window = on_the_bridge(1);
    accuse_wrongly(&mut window);
    for label in ["Skip to the end", "Got it"] {
        window.click(label);
    }
    window.see("The envelope held:");
    assert_ne!(window.game::<Board>().status().winner(), Some(Seat(0)));
}

/// Ann accuses, and is looking at the envelope.
fn accuse_wrongly(window: &mut Window) {
    let game = window.game::<Board>();
    window.click("Accuse…");
    for deck in game.board().decks {
        let innocent = deck.iter().find(|&card| !game.state().envelope.contains(card)).unwrap();
        window.click(&format!("Name {}", game.board().name(innocent)));
    }
    for label in ["Accuse", "Yes, accuse"] {
        window.click(label);
    }
    window.see("You are wrong, and out.");
}

#[test]
fn nobody_else_is_called_while_the_envelope_shows_and_a_held_enter_stops_at_the_hand_over() {
    let mut window = on_the_bridge(3);
    hand_over(&mut window, "Ann");
    accuse_wrongly(&mut window);
    let named = |name: &str| window.harness.query_all_by_label(name).count();
    assert_eq!([named("Ann"), named("Bob")], [2, 1], "the heading names Ann, and the list both");
    assert!(!window.shows("Pass the screen"));
    window.hold(Modifiers::NONE, Key::Enter);
    hand_over(&mut window, "Bob");
}

#[test]
fn coming_back_to_a_game_shows_no_hand_until_the_screen_is_handed_over() {
    let mut window = on_the_bridge(3);
    hand_over(&mut window, "Ann");
    window.key(Key::F5);
    window.tap(Modifiers::NONE, Key::F5);
    assert_eq!(cards_on_screen(&window), [""; 0]);
    hand_over(&mut window, "Ann");
    window.key(Key::F2);
    window.click("Go back to it");
    hand_over(&mut window, "Ann");
}
