//! Making and playing a race with the designer's own rules.

use super::{Window, design, shipped};
use crate::{
    engine::Pos,
    games::{
        AnyDesign, Kind,
        race::{Board, Cell, Meeting, cards::in_words},
        testing::log,
    },
    language::Language,
    ui::command::Command,
};
use egui::{Event, Key, PointerButton};
use serde_json::json;

fn new_race() -> Window {
    Window::editing(AnyDesign::new(Kind::Race))
}

fn click(window: &mut Window, cell: u32) {
    window.click_cell(window.race().pos(Cell(cell)).unwrap());
}

fn new_card(window: &mut Window, name: &str) {
    window.click("Make a new card");
    window.type_text(name);
    window.key(Key::Enter);
}

#[test]
fn the_controls_of_a_step_stand_in_the_order_of_the_language() {
    let mut window = new_race();
    window.click("Card");
    new_card(&mut window, "Wind");
    let cases = [
        ("en", ["Kind of step 1", "Who in step 1", "Direction of step 1", "Number in step 1"]),
        ("de", ["Wer: Schritt 1", "Art: Schritt 1", "Zahl: Schritt 1", "Richtung: Schritt 1"]),
    ];
    for (tag, controls) in cases {
        window.run(Command::Language(Language::best_of([tag.into()])));
        window.see(controls[0]);
        let place = |name| window.controls().iter().position(|it| it.rect() == window.control(name).unwrap().rect());
        assert!(controls.map(place).is_sorted(), "{tag}");
    }
}

#[test]
fn a_volcano_sends_the_leader_back_five() {
    let mut window = new_race();
    new_card(&mut window, "Volcano");
    window.choose("Who in step 1", "the leader");
    window.choose("Direction of step 1", "back");
    window.fill("Number in step 1", "5");
    click(&mut window, 20);
    assert_eq!(window.words_on(20), "Volcano: The leader moves back 5 cells.");
    assert_eq!(window.race().own_cards[0].emoji, "🌋");

    window.click("Emoji…");
    window.type_text("dragon");
    window.click("dragon face");
    window.fill("Name of the card", "Lair");
    assert_eq!((window.race().own_cards[0].emoji.as_str(), window.words_on(20).starts_with("Lair:")), ("🐲", true));

    window.click("Delete this card");
    window.see("It is used on cell 20.");
    window.click("Delete it everywhere");
    assert!(window.race().has_original_rules() && window.race().cards.is_empty());
}

#[test]
fn an_original_card_is_a_starting_point() {
    let mut window = Window::editing(design("race", json!({ "cards": [{ "cell": 20, "card": "fire" }] })));
    click(&mut window, 20);
    window.click("Change this card…");
    window.choose("Who in step 1", "everyone else on an odd cell");
    window.fill("Number in step 2", "20");
    let words = window.words_on(20);
    assert!(words.starts_with("Fire: Everyone else on an odd cell goes") && words.contains("20%"), "{words}");
}

#[test]
fn a_ferry_costs_coins_or_a_turn_and_its_steps_can_be_reordered() {
    let mut window = new_race();
    new_card(&mut window, "Ferry");
    window.choose("Kind of step 1", "Choose between…");
    window.fill("Cost of option 1 of step 1", "30");
    window.choose("Add a step in option 1 of step 1", "Go to a cell");
    window.click("Pick the cell of step 1 in option 1 of step 1 on the board");
    click(&mut window, 40);
    click(&mut window, 12);
    assert_eq!(window.words_on(12), "Ferry: Choose: pay 30 coins and go to cell 40; or miss a turn.");

    window.choose("Add a step", "Take another turn");
    let handle = |window: &Window, name| window.control(name).unwrap().rect().center();
    let (from, to) = (handle(&window, "Reorder step 2"), handle(&window, "Reorder step 1"));
    window.stroke(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
    assert!(window.words_on(12).starts_with("Ferry: Take another turn. Choose:"));
}

#[test]
fn escape_closes_a_list_before_the_card_that_it_is_on() {
    let mut window = new_race();
    new_card(&mut window, "Ferry");
    window.click("Kind of step 1");
    window.key(Key::Escape);
    assert!(window.shows("Your card"));
    window.key(Key::Escape);
    assert!(!window.shows("Your card"));
}

#[test]
fn three_laps_of_a_ring_with_a_deck() {
    let mut window = new_race();
    window.click("Snakes & ladders");
    window.choose("Track", "Ring");
    window.choose("Card", "Take a chance");
    click(&mut window, 5);
    window.click("Change “Luck”…");
    window.fill("Copies of Tailwind", "13");
    window.see("65.0%");
    window.choose("Add a card to the deck", "Swap places");
    let design = window.race();
    assert_eq!((design.last_cell(), design.rules.ends.laps, design.decks[0].size()), (Cell(36), Some(3), 21));
    window.click("Done");
    window.see("No problems.");
}

#[test]
fn a_track_is_drawn_and_painted() {
    let mut window = new_race();
    window.click("Track");
    window.drag(Pos::new(0, 4), Pos::new(6, 4));
    window.drag(Pos::new(6, 4), Pos::new(6, 2));
    window.stroke(PointerButton::Secondary, &[window.on_screen(Pos::new(6, 2))]);
    window.choose("More tools", "Marks");
    window.drag(Pos::new(1, 4), Pos::new(2, 4));
    assert_eq!((window.race().last_cell(), &window.race().marks[0].cells[..]), (Cell(8), &[Cell(2), Cell(3)][..]));
    window.choose("Add a mark", "Repeat them all");
    assert_eq!(window.race().marks[1].cells, [3, 5, 7].map(Cell));
}

#[test]
fn rules_are_folded_away_and_set_in_plain_words() {
    let mut window = new_race();
    assert!(!window.shows("Special throws"));
    window.choose("More rules", "A six throws again");
    window.click("Pawns");
    window.choose("Meetings", "The other goes to the start");
    window.click("Winning and losing");
    window.fill("Rounds that end the game", "12");
    window.click("Add a special throw");
    window.choose("Where the player is", "on the start");
    let rules = window.race().rules;
    assert_eq!(rules.throws[0].words(Default::default()), "A 1 from cell 1: Move forward 2 cells.");
    assert_eq!(
        in_words(&rules.throws[1].effects, Default::default()),
        "Move forward by your throw. Take another turn."
    );
    assert_eq!((rules.meeting, rules.ends.rounds), (Meeting::Bump, Some(12)));
}

#[test]
fn a_design_without_money_shows_no_word_of_it() {
    let assert_none = |window: &Window| {
        let text = window.texts().concat().to_lowercase();
        assert!(
            ["coin", "money", "wallet", "price", "rich", "recharge"].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    };
    let mut window = Window::editing(shipped("Puddle Lane"));
    assert_none(&window);
    for label in
        ["Card", "Original", "Make a new card", "Who in step 1", "the leader", "Kind of step 1", "Repeat the move"]
    {
        window.click(label);
        assert_none(&window);
    }
    window.run(Command::SwitchMode);
    window.run(Command::TestingTools);
    window.run(Command::HowToPlay);
    window.see("Draw a card and do what it says.");
    assert_none(&window);
}

#[test]
fn a_person_draws_chooses_picks_and_is_told_what_a_cell_does() {
    let options = json!([{ "label": "Ride", "cost": 500 }, { "label": "Trade", "do": [{ "effect": "swap" }] }]);
    let fields = json!({
        "rules": { "dice": 2, "recharge_every": 0 }, "cards": [{ "cell": 4, "card": "own", "name": "Dip" }],
        "own_cards": [
            { "name": "Dip", "do": [{ "effect": "draw", "deck": "Luck" }] },
            { "name": "Offer", "do": [{ "effect": "choose", "options": options }, { "effect": "wait", "until": "double" }] },
        ],
        "decks": [{ "name": "Luck", "cards": { "Offer": 1 } }],
    });
    let mut window = Window::playing::<Board>(design("race", fields), 2, 0, &["roll 1 2"]);
    window.see("Draw a card from “Luck”.");
    window.click("Draw");
    window.see("Pay 500 coins.");
    assert!(window.control("Ride").is_none());
    window.click("Trade");
    window.see("Swap places with a player you pick.");
    window.click("Pick Bob");
    window.see("waits until they throw a double");
    assert_eq!(log(&window.game::<Board>(), None).last().unwrap(), "Ann waits until they throw a double.");
    window.frame([Event::PointerMoved(window.on_screen(window.race().pos(Cell(4)).unwrap()))]);
    window.see("Dip: Draw from “Luck”.");
}

#[test]
fn a_grid_that_fits_two_editions_asks_which() {
    let mut window = Window::new();
    std::fs::write(window.path("grid.txt"), "0\n0\n1\n3 40\n").unwrap();
    window.open("grid.txt");
    window.see("does not show which edition");
    assert!(window.control("Import").is_none());
    window.choose("The 2021 edition", "Import");
    assert_eq!(window.words_on(40), "Throw again: Take another turn.");
}
