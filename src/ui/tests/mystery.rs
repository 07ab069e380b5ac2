//! Designing and playing a mystery.

use super::{Window, design};
use crate::{
    engine::{Pos, Seat, Side},
    games::{
        AnyDesign, Kind,
        mystery::{Board, CORRIDOR, Design, Door, Furniture},
    },
    language::{Language, message},
    ui::command::Command,
};
use egui::{Key, Modifiers, PointerButton, Shape};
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
    window.see("must choose a card to show");
    window.click("Only I am looking");
}

/// The cards that show while H is held.
fn peek(window: &mut Window) -> Vec<String> {
    window.set_key(Key::H, true);
    let cards = cards_on_screen(window);
    window.set_key(Key::H, false);
    cards
}

fn suggest(window: &mut Window, cards: [&str; 2]) {
    window.click("Suggest…");
    for card in cards {
        window.click(&format!("Name {card}"));
    }
    window.click("Suggest");
}

/// Bob holds The Robot and the Magnet, and Cy the Battery. Ann, on turn, has just entered the Bridge.
fn dealt(people: [bool; 3]) -> Window {
    let actions = ["deal 0 1 2 2 3 0 1 0 3 1", "roll 6", "enter Bridge"];
    Window::seated::<Board>(station(), &people, &actions)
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
fn the_arrow_keys_walk_on_from_the_pawn_and_s_suggests() {
    let mut window = Window::playing::<Board>(station(), 1, 2, &["roll 6"]);
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.game::<Board>().script().last().unwrap(), "enter Bridge");
    window.key(Key::S);
    window.see("Suggest, in Bridge");
    window.key(Key::Escape);
    window.key(Key::A);
    window.see("Make an accusation");
}

#[test]
fn a_hand_shows_only_while_its_key_or_its_button_is_held() {
    let mut window = on_the_bridge(3);
    assert!(!window.shows("Pass the screen") && !window.shows("Tick "));
    assert_eq!(cards_on_screen(&window), [""; 0]);
    assert_eq!(peek(&mut window), hand(&window, 0));
    assert_eq!(cards_on_screen(&window), [""; 0]);

    let cys = window.control("Cy").unwrap().rect().center();
    window.button(PointerButton::Primary, cys, true);
    window.settle();
    assert_eq!(cards_on_screen(&window), hand(&window, 2));
    window.button(PointerButton::Primary, cys, false);
    window.settle();
    assert_eq!(cards_on_screen(&window), [""; 0]);

    window.set_key(Key::H, true);
    window.click("End turn");
    assert_eq!(cards_on_screen(&window), [""; 0], "Ann's key does not go on to Bob's hand");
    window.set_key(Key::H, false);
    assert_eq!(peek(&mut window), hand(&window, 1));
}

#[test]
fn only_the_asker_sees_a_shown_card_in_the_log_and_on_the_sheet() {
    let mut window = dealt([true; 3]);
    let log_tells =
        |window: &Window| window.texts().iter().any(|text| text.contains("Bob show") && text.contains("Magnet"));
    suggest(&mut window, ["The Robot", "Magnet"]);
    hand_over(&mut window, "Bob");
    window.click("Show Magnet");
    window.see("Bob shows Ann a card");
    assert!(!window.shows("Pass the screen") && !log_tells(&window));
    assert_eq!(cards_on_screen(&window), [""; 0]);
    assert!(peek(&mut window).contains(&"Magnet".to_owned()));
    window.click("Got it");
    assert!(!window.can(Command::Undo), "a secret is never given back");
    assert!(!window.shows("Magnet with Bob: they have it"));
    window.set_key(Key::H, true);
    assert!(log_tells(&window) && window.shows("Magnet with Bob: they have it"));
}

#[test]
fn a_hand_over_comes_however_many_cards_fit_but_not_twice_running_to_one_person() {
    for suspect in ["The Robot", "The Captain"] {
        let mut window = dealt([true; 3]);
        suggest(&mut window, [suspect, "Magnet"]);
        hand_over(&mut window, "Bob");
        for label in ["Show Magnet", "Got it", "End turn"] {
            window.click(label);
        }
        // The Robot's player can suggest from where they were called to.
        if suspect == "The Robot" {
            window.run(Command::TestingTools);
            window.click("Roll these");
            window.click_cell(Pos::new(6, 3));
            window.click("End turn");
            suggest(&mut window, ["The Captain", "Magnet"]);
            window.see("Bob, show Cy one card");
            assert!(!window.shows("Pass the screen") && window.control("Show Magnet").is_none());
            window.set_key(Key::H, true);
            assert!(window.control("Show Magnet").is_some());
        }
    }
}

#[test]
fn the_app_chooses_what_is_shown_to_computers_for_those_who_let_it() {
    let actions = ["deal 0 1 2 2 3 0 1 0 3 1", "roll 6", "enter Bridge", "suggest The Robot with Magnet"];
    let mut window = Window::seated::<Board>(station(), &[false, true, true], &actions);
    window.see("Pass the screen to Bob");
    window.click("Let the app choose what I show to computers");
    window.until("Bob's turn", |window| window.can(Command::Roll));
    let shown = window.game::<Board>().script().into_iter().find(|action| action.starts_with("show")).unwrap();
    assert!(["show The Robot", "show Magnet"].contains(&shown.as_str()), "{shown}");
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
    window.see("It was ");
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
    window.see("Ann is wrong, and out.");
}

#[test]
fn nobody_else_is_called_while_the_envelope_shows() {
    let mut window = on_the_bridge(3);
    accuse_wrongly(&mut window);
    assert!(window.shows("has cards to look at") && !window.can(Command::Roll));
    assert_eq!(cards_on_screen(&window), [""; 0]);
    assert_eq!(peek(&mut window).len(), 3 + hand(&window, 0).len());
    window.hold(Modifiers::NONE, Key::Enter);
    assert!(window.can(Command::Roll));
    assert_eq!(cards_on_screen(&window), [""; 0]);
}

#[test]
fn coming_back_to_a_game_shows_no_hand() {
    let mut window = dealt([true; 3]);
    suggest(&mut window, ["The Robot", "Magnet"]);
    hand_over(&mut window, "Bob");
    assert!(window.control("Show Magnet").is_some());
    window.key(Key::F5);
    window.tap(Modifiers::NONE, Key::F5);
    assert_eq!(cards_on_screen(&window), [""; 0]);
    window.settle();
    assert!(window.control("Show Magnet").is_none());
}

#[test]
fn a_school_has_no_weapons_and_takes_any_emoji_and_furniture() {
    let mut window = house();
    window.click("School");
    let rules =
        Vec::from_iter(window.workspace().how_to_play().0.into_iter().flat_map(|part| part.paragraphs)).join(" ");
    assert!(rules.contains("trophy") && !rules.contains("weapon"), "{rules}");
    window.click("Picture of Spoon");
    window.fill("Search the emoji", "teapot");
    window.click("Picture of Gym");
    window.click("Theatre");
    let design = window.design::<Board>();
    assert_eq!((design.weapons[0].icon.as_deref(), design.rooms[4].furniture), (Some("🫖"), Some(Furniture::Theatre)));
    assert!(window.control("House").is_none());
}

#[test]
fn a_plural_is_asked_for_once_there_is_an_own_word() {
    let mut window = house();
    assert!(window.control("Plural of the word for suspect").is_none());
    window.fill("Word for suspect", "thief");
    window.see("Thief cards, clockwise");
    window.fill("Plural of the word for suspect", "thieves");
    window.see("Thieves, clockwise");
}

#[test]
fn seat_pickers_show_their_words_whole_in_every_language() {
    for (kind, computer) in [(Kind::Mystery, message!("mystery-skilled")), (Kind::Race, message!("page-skilled"))] {
        for language in Language::all() {
            let (mut window, computer) = (Window::editing(AnyDesign::new(kind)), language.say(&computer));
            window.run(Command::Language(language));
            window.run(Command::Seats);
            window.until("the pickers", |window| window.shows(&computer));
            window.settle();
            let is_cut =
                |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text() == computer && it.galley.elided);
            assert!(!window.harness.output().shapes.iter().any(|clipped| is_cut(&clipped.shape)), "{computer}");
        }
    }
}

#[test]
fn the_note_sheet_gives_each_name_one_line_and_the_house_is_not_drawn_anew_in_each_frame() {
    let german = Language::all().find(|language| language.name() == "Deutsch").unwrap();
    let mut window = Window::editing(AnyDesign::new(Kind::Mystery).made_for(german));
    window.run(Command::SwitchMode);
    window.until("the deal", |window| window.can(Command::Roll));
    window.settle();
    let ticks = window.controls().into_iter().map(|it| it.rect()).filter(|it| it.left() < 20.0 && it.top() > 120.0);
    let heights = Vec::from_iter(ticks.map(|rect| rect.height()));
    assert!(heights.len() > 10 && heights.iter().all(|&height| height < 28.0), "{heights:?}");

    let mut largest_mesh = || {
        window.frame([]);
        let shapes = window.harness.output().shapes.iter().map(|clipped| &clipped.shape);
        let meshes = shapes.filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(mesh.clone()) } else { None });
        meshes.max_by_key(|mesh| mesh.vertices.len()).unwrap()
    };
    assert!(std::sync::Arc::ptr_eq(&largest_mesh(), &largest_mesh()));
}
