//! Playing a race.

use super::{Window, design, shipped};
use crate::{
    engine::Seat,
    games::{
        AnyDesign,
        race::{Board, CityId, Coins},
    },
    ui::{command::Command, kit::sound::Effect},
};
use egui::Key;
use serde_json::json;

/// A roll of 2 from the start reaches Cairo, 3 the prevent card, and 4 a caption.
fn town() -> AnyDesign {
    let cards = json!([{"cell": 3, "card": "city", "city": "Cairo"}, {"cell": 4, "card": "prevent"}]);
    let (rules, captions) =
        (json!({"starting_coins": 300, "recharge_every": 0}), json!([{"cell": 5, "text": "Name a river"}]));
    design("race", json!({"rules": rules, "cards": cards, "captions": captions, "cities": [{"name": "Cairo"}]}))
}

#[test]
fn a_shipped_race_is_played_to_a_winner_against_computers() {
    let mut window = Window::new();
    window.click(&format!("Play {}", shipped("Teddy’s Picnic").title()));
    window.until("a winner", |window| {
        for label in ["Carry on", "Roll"] {
            if let Some(button) = window.control(label) {
                button.click_accesskit();
            }
        }
        window.control("Play again").is_some()
    });
    let game = window.game::<Board>();
    window.see(&format!("{} wins!", game.player(game.status().winner().unwrap()).name));
    assert!(window.world.sounds.borrow().contains(&Effect::Win));
    window.click("Step through");
    window.click("Next step");
    window.see(&format!("Step 1 of {}", game.steps()));
}

#[test]
fn play_resumes_unless_the_board_was_edited_and_then_offers_the_old_game() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &["roll 6"]);
    window.key(Key::F5);
    window.key(Key::F5);
    assert_eq!(window.game::<Board>().script(), ["roll 6"]);
    window.key(Key::F5);
    window.draw_ladder(20, 50);
    window.key(Key::F5);
    let game = window.game::<Board>();
    assert_eq!((game.steps(), game.board().design.ladders.len()), (0, 1));
    window.click("Go back to it");
    let game = window.game::<Board>();
    assert_eq!((game.steps(), game.board().design.ladders.len()), (1, 0));
}

#[test]
fn a_city_is_bought_mortgaged_and_redeemed() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &[]);
    assert!(window.control("2").is_none(), "the testing tools are off at first");
    window.run(Command::TestingTools);
    window.click("2");
    window.click("Buy for 100");
    assert_eq!(window.game::<Board>().state().racer(Seat(0)).coins, Coins(200));
    window.click("6");
    window.click("Cairo");
    let loan = window.race().cities[0].loan().0;
    window.click(&format!("Mortgage to Bob for {loan}"));
    window.click("Accept");
    assert_eq!(window.game::<Board>().state().lender(CityId(0)), Some(Seat(1)));
    assert!(window.control(&format!("Lent {loan} on Cairo")).is_some());
    window.click("Cairo, mortgaged to Bob");
    window.click(&format!("Redeem for {loan}"));
    assert_eq!(window.game::<Board>().state().lender(CityId(0)), None);
}

#[test]
fn enter_gives_the_first_answer_once_the_keyboard_is_in_use() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &["roll 2"]);
    window.key(Key::F);
    window.key(Key::Enter);
    assert_eq!(window.game::<Board>().script().last().unwrap(), "buy");
}

#[test]
fn the_victim_of_prevent_is_picked_by_clicking_their_cell() {
    let mut window = Window::playing::<Board>(town(), 4, 0, &["put 2 30", "roll 3"]);
    let prevented = |window: &Window| [1, 2, 3].map(|seat| window.game::<Board>().state().racer(Seat(seat)).prevented);
    window.click_cell(window.cell(40));
    assert_eq!(prevented(&window), [false; 3]);
    window.click_cell(window.cell(30));
    assert_eq!(window.game::<Board>().script().last().unwrap(), "prevent 2");
    window.ctrl(Key::Z);
    window.click_cell(window.cell(1));
    window.see("Which of them?");
    window.click("Prevent Di");
    assert_eq!(prevented(&window), [false, false, true]);
}

#[test]
fn a_caption_holds_the_game_until_it_is_read() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &[]);
    window.run(Command::TestingTools);
    window.click("4");
    window.see("Ann is on 5");
    assert!(!window.can(Command::Roll));
    window.key(Key::Enter);
    assert!(window.can(Command::Roll));
}

#[test]
fn undo_goes_back_past_the_computers_and_keeps_the_die() {
    let mut window = Window::playing::<Board>(design("race", json!({})), 1, 2, &[]);
    let round = |window: &mut Window| {
        window.key(Key::R);
        window.until("the computers", |window| window.can(Command::Roll));
        window.game::<Board>().script()
    };
    let first = round(&mut window);
    assert_eq!(first.len(), 3);
    window.ctrl(Key::Z);
    assert_eq!(window.game::<Board>().steps(), 0);
    assert_eq!(round(&mut window), first);
}

#[test]
fn stopping_early_asks_first() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &["wallet 2 900"]);
    window.click("Stop early…");
    window.key(Key::Escape);
    assert!(!window.game::<Board>().status().is_over());
    window.click("Stop early…");
    window.click("Stop the game");
    window.see("Bob wins!");
}

#[test]
fn muting_silences_the_die() {
    let mut window = Window::playing::<Board>(design("race", json!({})), 2, 0, &[]);
    window.click("Roll");
    assert!(!window.world.sounds.take().is_empty());
    window.click("Sound");
    window.click("Roll");
    assert_eq!((window.game::<Board>().steps(), window.world.sounds.take()), (2, Vec::new()));
}

#[test]
fn the_chosen_seating_is_used_again() {
    let mut window = Window::editing(town());
    window.key(Key::F3);
    window.click("Remove seat 4");
    window.click("Name of seat 1");
    window.ctrl(Key::A);
    window.type_text("Zoe");
    window.click("Name of seat 2");
    window.type_text("Ben");
    window.click("Start the game");
    let mut window = window.restart();
    window.click("New race");
    window.key(Key::F5);
    let game = window.game::<Board>();
    assert_eq!((game.players().len(), game.player(Seat(0)).name.as_str()), (3, "Zoe"));
}

#[test]
fn a_second_click_on_roll_does_not_answer_the_question_that_follows() {
    let mut window = Window::playing::<Board>(town(), 2, 0, &[]);
    let roll = window.control("Roll").unwrap().rect();
    window.run(Command::TestingTools);
    window.click("2");
    for answer in ["Buy for 100", "Pass"] {
        assert!(!window.control(answer).unwrap().rect().intersects(roll), "{answer}");
    }
}
