//! Drawing a race.

use super::{Window, design};
use crate::{
    engine::{Colour, Pos},
    games::{
        AnyDesign, Kind,
        race::{Board, Card, Cell, Coins, Design, Starter},
    },
    ui::{command::Command, workspace::Mode},
};
use egui::{Event, Key, Modifiers, PointerButton};
use serde_json::json;

impl Window {
    pub fn starting_from(starter: Starter) -> Self {
        Self::editing(AnyDesign::Race(starter.design()))
    }

    pub fn words_on(&self, cell: u32) -> String {
        self.race().describe_cell(Cell(cell)).concat()
    }

    pub fn race(&self) -> Design {
        self.design::<Board>()
    }

    pub fn cell(&self, number: u32) -> Pos {
        self.race().pos(Cell(number)).unwrap()
    }

    pub fn ladders(&self) -> Vec<(u32, u32)> {
        self.race().ladders.iter().map(|jump| (jump.from.0, jump.to.0)).collect()
    }

    pub fn draw_ladder(&mut self, from: u32, to: u32) {
        self.click("Ladder");
        self.drag(self.cell(from), self.cell(to));
    }

    fn coin_cells(&self) -> Vec<u32> {
        self.race().coins.iter().map(|set| set.cell.0).collect()
    }
}

fn blank() -> Window {
    Window::editing(AnyDesign::new(Kind::Race))
}

fn with_ladder() -> Window {
    Window::editing(design("race", json!({"ladders": [{"from": 3, "to": 38}]})))
}

#[test]
fn a_drag_draws_a_ladder_as_one_undo_step() {
    let mut window = Window::new();
    window.click("New race");
    window.draw_ladder(3, 38);
    assert_eq!(window.ladders(), [(3, 38)]);
    assert_eq!(window.title(), "Untitled race • – Gridsmith");
    window.ctrl(Key::Z);
    assert_eq!(window.race(), Design::default());
    assert!(!window.can(Command::Undo));
    assert_eq!(window.title(), "Untitled race – Gridsmith");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.ladders(), [(3, 38)]);
}

#[test]
fn the_keyboard_alone_draws_a_snake() {
    let mut window = blank();
    for key in [Key::S, Key::ArrowRight, Key::ArrowRight, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        window.key(key);
    }
    let snakes: Vec<_> = window.race().snakes.iter().map(|jump| (jump.from.0, jump.to.0)).collect();
    assert_eq!(snakes, [(90, 68)]);
}

#[test]
fn a_bad_placement_is_explained_before_release_and_changes_nothing() {
    let mut window = blank();
    window.key(Key::L);
    let (top, foot) = (window.on_screen(window.cell(38)), window.on_screen(window.cell(3)));
    window.button(PointerButton::Primary, top, true);
    window.frame([Event::PointerMoved(foot)]);
    assert!(window.shows("must lead to a higher cell"));
    window.button(PointerButton::Primary, foot, false);
    window.settle();
    assert_eq!(window.race(), Design::default());
    assert!(!window.can(Command::Undo));
}

#[test]
fn either_end_of_a_ladder_can_be_dragged() {
    let mut window = with_ladder();
    window.drag(window.cell(38), window.cell(50));
    assert_eq!(window.ladders(), [(3, 50)]);
    window.drag(window.cell(3), window.cell(7));
    assert_eq!(window.ladders(), [(7, 50)]);
    window.ctrl(Key::Z);
    assert_eq!(window.ladders(), [(3, 50)]);
}

#[test]
fn escape_cancels_a_drag() {
    let mut window = with_ladder();
    let (from, to) = (window.on_screen(window.cell(38)), window.on_screen(window.cell(50)));
    window.button(PointerButton::Primary, from, true);
    window.frame([Event::PointerMoved(to)]);
    window.key(Key::Escape);
    window.button(PointerButton::Primary, to, false);
    window.settle();
    assert_eq!(window.ladders(), [(3, 38)]);
    assert!(!window.can(Command::Undo));
}

#[test]
fn the_right_button_erases_all_that_it_passes_as_one_step() {
    let mut window = Window::editing(design("race", json!({"coins": [{"cell": 3}, {"cell": 5}, {"cell": 20}]})));
    window.stroke(PointerButton::Secondary, &[2, 6].map(|cell| window.on_screen(window.cell(cell))));
    assert_eq!(window.coin_cells(), [20]);
    window.ctrl(Key::Z);
    assert_eq!(window.coin_cells(), [3, 5, 20]);
}

#[test]
fn a_card_is_placed_from_the_palette_and_given_values() {
    let mut window = blank();
    window.click("Lose coins");
    window.click_cell(window.cell(14));
    window.fill("Amount", "75");
    let card = |window: &Window| window.race().cards.pop().map(|at| (at.cell, at.card));
    assert_eq!(card(&window), Some((Cell(14), Card::LoseCoins(Coins(75)))));
    window.ctrl(Key::Z);
    assert_eq!(card(&window), Some((Cell(14), Card::LoseCoins(Coins(50)))));
}

#[test]
fn a_caption_is_typed_straight_after_the_click_as_one_step() {
    let mut window = blank();
    window.key(Key::T);
    window.click_cell(window.cell(14));
    window.type_text("Old mill");
    window.key(Key::Enter);
    assert_eq!(window.race().caption(Cell(14)), Some("Old mill"));
    window.ctrl(Key::Z);
    assert_eq!(window.race(), Design::default());
}

#[test]
fn a_city_is_repriced_and_renamed_with_its_cards() {
    let mut window = blank();
    window.click("Cairo");
    window.click_cell(window.cell(14));
    window.key(Key::Escape);
    window.fill("Price of city 1", "240");
    window.fill("Name of city 1", "Giza");
    let race = window.race();
    assert_eq!((race.cities[0].name.as_str(), race.cities[0].price), ("Giza", Coins(240)));
    assert_eq!(race.cards[0].card, Card::City("Giza".into()));
    window.fill("Name of city 2", "Giza");
    assert_ne!(window.race().cities[1].name, "Giza");
}

#[test]
fn a_city_takes_a_named_or_a_typed_colour() {
    let mut window = blank();
    window.click("Colour of city 2");
    window.click("Teal");
    assert_eq!(window.race().cities[1].colour, Some(Colour::hex(0x1ba8ae)));
    window.fill("Red", "255");
    assert_eq!(window.race().cities[1].colour, Some(Colour::hex(0xffa8ae)));
}

#[test]
fn shrinking_says_what_would_be_lost_and_can_be_undone() {
    let mut window = Window::editing(design("race", json!({"coins": [{"cell": 11}, {"cell": 13}]})));
    let before = window.race();
    window.click("Less: Columns");
    window.see("This size would lose: coin set on 11");
    window.click("Keep the size");
    assert_eq!(window.race(), before);
    window.click("Less: Columns");
    window.click("Shrink anyway");
    assert_eq!((window.race().columns, window.coin_cells()), (10, vec![12]));
    window.ctrl(Key::Z);
    assert_eq!(window.race(), before);
}

#[test]
fn undo_survives_a_visit_to_play() {
    let mut window = blank();
    window.draw_ladder(3, 38);
    window.click("Play");
    assert_eq!(window.workspace().mode(), Mode::Play);
    window.click("Roll");
    window.click("Design");
    window.ctrl(Key::Z);
    assert_eq!(window.race(), Design::default());
}

#[test]
fn a_selection_is_copied_pasted_duplicated_deleted_and_cut() {
    let mut window = Window::editing(design("race", json!({"coins": [{"cell": 14, "amount": 5}]})));
    let paste_on = |window: &mut Window, cell| {
        window.frame([Event::PointerMoved(window.on_screen(window.cell(cell)))]);
        let text = window.world.clipboard.borrow().clone();
        window.frame([Event::Paste(text)]);
        window.settle();
    };
    window.click_cell(window.cell(14));
    window.frame([Event::Copy]);
    paste_on(&mut window, 30);
    assert_eq!(window.coin_cells(), [14, 30]);
    window.ctrl(Key::D);
    assert_eq!(window.coin_cells(), [14, 30, 31]);
    window.key(Key::Delete);
    assert_eq!(window.coin_cells(), [14, 30]);
    window.click_cell(window.cell(14));
    window.frame([Event::Cut]);
    assert_eq!(window.coin_cells(), [30]);
    paste_on(&mut window, 60);
    assert_eq!(window.coin_cells(), [30, 60]);
    assert!(window.race().coins.iter().all(|set| set.amount == Coins(5)));

    window.frame([Event::Paste("a shopping list".into())]);
    window.see("The clipboard holds nothing from this kind of board.");
    assert_eq!(window.coin_cells(), [30, 60]);
}

#[test]
fn a_design_with_errors_cannot_be_played_and_a_click_goes_to_the_error() {
    let mut window = Window::editing(design("race", json!({"ladders": [{"from": 38, "to": 3}]})));
    window.key(Key::F5);
    assert_eq!(window.workspace().mode(), Mode::Design);
    window.click("The ladder on 38 must lead to a higher cell.");
    window.key(Key::Delete);
    window.see("No problems.");
}

#[test]
fn tuning_previews_and_is_one_undo_step() {
    let rules = json!({"players": 1, "recharge_every": 0, "needs_coins": false});
    let jumps = json!({"rules": rules, "ladders": [{"from": 3, "to": 38}], "snakes": [{"from": 60, "to": 50}]});
    let mut window = Window::editing(design("race", jumps));
    let before = window.race();
    window.click("Tools");
    window.click("Tune the length…");
    window.click("Measured in");
    window.click("Rounds");
    window.fill("Length", "20");
    window.click("Tune it");
    window.see("This is a preview.");
    assert_eq!(window.race(), before);
    window.click("Keep it");
    assert_ne!(window.race(), before);
    assert_eq!(window.race().jumps().count(), 2);
    window.ctrl(Key::Z);
    assert_eq!(window.race(), before);
    assert!(!window.can(Command::Undo));
}

#[test]
fn a_paste_at_the_edge_is_pushed_back_onto_the_board() {
    let mut window = Window::editing(design("race", json!({"coins": [{"cell": 14}]})));
    window.drag(window.cell(24), window.cell(14));
    window.frame([Event::Copy]);
    window.frame([Event::PointerMoved(window.on_screen(window.cell(9)))]);
    let text = window.world.clipboard.borrow().clone();
    window.frame([Event::Paste(text)]);
    assert_eq!(window.coin_cells(), [10, 14]);
}

#[test]
fn typing_over_a_seats_name_replaces_it_and_makes_the_seat_a_person() {
    let mut window = Window::editing(design("race", json!({})));
    window.key(Key::F3);
    window.click("Name of seat 2");
    window.type_text("Ben");
    window.click("Start the game");
    let second = window.game::<Board>().players()[1].clone();
    assert_eq!((second.name.as_str(), second.is_person()), ("Ben", true));
}

#[test]
fn a_caption_is_still_typed_after_a_second_click_on_its_cell() {
    let mut window = blank();
    window.key(Key::T);
    for text in ["Old", " mill"] {
        window.click_cell(window.cell(14));
        window.type_text(text);
    }
    assert_eq!(window.race().caption(Cell(14)), Some("Old mill"));
}

#[test]
fn undo_during_a_drag_takes_back_the_drag_alone() {
    let mut window = blank();
    window.draw_ladder(3, 38);
    let (from, to) = (window.on_screen(window.cell(5)), window.on_screen(window.cell(60)));
    window.button(PointerButton::Primary, from, true);
    window.frame([Event::PointerMoved(to)]);
    window.ctrl(Key::Z);
    window.button(PointerButton::Primary, to, false);
    assert_eq!(window.ladders(), [(3, 38)]);
}
