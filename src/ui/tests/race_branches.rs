//! Making races with branches, several pawns and tokens, by pointing.

use super::Window;
use crate::{
    engine::{Pos, Seat},
    games::{
        AnyDesign,
        race::{Cell, Meeting, OwnMeeting, Question, Starter, Winner},
    },
};
use egui::{Key, PointerButton};

fn click_all(window: &mut Window, labels: &[&str]) {
    labels.iter().for_each(|label| window.click(label));
}

fn drag(window: &mut Window, corners: &str) {
    let points = Vec::from_iter(corners.split(' ').map(|name| window.on_screen(name.parse::<Pos>().unwrap())));
    window.stroke(PointerButton::Primary, &points);
}

#[test]
fn a_plain_board_shows_nothing_of_it() {
    let text = Window::starting_from(Starter::Plain).texts().concat();
    assert!(["Branches", "Tokens", "Coming in", "loses together", "Start of seat"].iter().all(|it| !text.contains(it)));
}

#[test]
fn a_gate_is_drawn_and_its_key_laid_and_undone() {
    let mut window = Window::starting_from(Starter::Plain);
    click_all(&mut window, &["More tools", "Branch", "Ring"]);
    drag(&mut window, "E10 E6");
    click_all(&mut window, &["Who may take it", "Only someone who has…"]);
    window.see("Nobody can get “Key” yet.");
    let gated = window.race();
    window.click("Token");
    drag(&mut window, "C10");
    assert_eq!((window.words_on(3).as_str(), window.race().branches[0].when.0.len()), ("Key: Collect 1 Key.", 1));

    window.click("Change the token “Key”…");
    window.fill("Name of the token", "Feather");
    assert_eq!(window.words_on(3), "Feather: Collect 1 Feather.");
    assert_eq!(window.race().own_cards[0].emoji, "🪶");
    window.click("Done");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    assert_eq!(window.race(), gated);
}

#[test]
fn a_badge_from_each_topic_opens_the_way_to_the_centre() {
    let mut design = Starter::Plain.design();
    let question = |topic: &str| Question {
        text: "Well?".into(),
        right: vec!["Yes".into()],
        topic: topic.into(),
        ..Question::default()
    };
    design.questions = Vec::from(["Art", "Maths", "Space"].map(question)).into();
    let mut window = Window::editing(AnyDesign::Race(design));
    click_all(&mut window, &["More tools", "Branch", "Ring"]);
    drag(&mut window, "E10 E6");
    click_all(&mut window, &["Who may take it", "Only someone who has…"]);
    click_all(&mut window, &["Add a test to the gate", "Add a test to the gate", "Token"]);
    drag(&mut window, "C10");
    window.click("Everyone who comes by stops here");
    let design = window.race();
    assert!(design.branches[0].when.tokens().eq(["Art badge", "Maths badge", "Space badge"]));
    assert!(window.words_on(3).contains("Answer a question on Art") && design.stops_everyone(Cell(3)));
}

#[test]
fn one_lane_makes_a_game_for_four_pawns_each() {
    let mut window = Window::starting_from(Starter::Plain);
    click_all(&mut window, &["More tools", "Branch", "Ring"]);
    drag(&mut window, "E10 E7");
    click_all(&mut window, &["Start of seat 1"]);
    drag(&mut window, "F10");
    drag(&mut window, "E9");
    click_all(&mut window, &["Who may take it", "Only seat 1", "Repeat it round the board", "Back to the settings"]);
    window.click("Pawns");
    window.fill("Pawns each", "3");
    click_all(&mut window, &["Home is a row, a cell to each pawn", "Pawns wait off the board"]);
    click_all(&mut window, &["Throws that bring a pawn in", "a 6", "Meetings", "The other goes to the start"]);
    window.click("Paint safe cells");
    drag(&mut window, "A10");
    let design = window.race();
    assert_eq!((&design.rules.starts[..], design.branches[3].seat), (&[6, 15, 24, 33].map(Cell)[..], Some(Seat(3))));
    assert_eq!(
        (design.rules.pawns, &design.rules.enter[..], design.rules.own_meeting),
        (3, &[6][..], OwnMeeting::Block)
    );
    assert_eq!((design.marks[0].meeting, &design.marks[0].cells[..]), (Some(Meeting::Share), &[Cell(1)][..]));
    assert!(!window.shows("Branch 1"), "{:?}", window.texts());
}

#[test]
fn a_card_tests_and_trades_tokens() {
    let mut window = Window::starting_from(Starter::Plain);
    click_all(&mut window, &["Card", "Make a new card"]);
    window.type_text("Troll");
    window.key(Key::Enter);
    click_all(&mut window, &["Kind of step 1", "If… then… otherwise", "Bound of test 1 of step 1", "exactly"]);
    click_all(&mut window, &["How often in step 1 if step 1 holds", "for each Key"]);
    click_all(&mut window, &["Add a step if step 1 fails", "Steal a token"]);
    click_all(&mut window, &["Token in step 1 if step 1 fails", "a new token…"]);
    window.type_text("Goat");
    window.key(Key::Enter);
    window.click("Done");
    drag(&mut window, "C10");
    assert_eq!(
        window.words_on(3),
        "Troll: If you have exactly 1 Key: move forward 3 cells for each Key that you have; otherwise take 1 Goat from a player you pick."
    );
}

#[test]
fn a_shared_token_walks_a_trail_and_loses_the_game() {
    let mut window = Window::starting_from(Starter::Plain);
    click_all(&mut window, &["Track", "Ring", "More tools", "Token", "Add a token"]);
    window.type_text("Fox");
    window.key(Key::Enter);
    window.click("Everyone shares it");
    drag(&mut window, "C5 H5");
    click_all(&mut window, &["Everyone wins or loses together", "All lose when…"]);
    let design = window.race();
    assert_eq!(design.rules.ends.lost.clause(design.names()), "“Fox” is 5 or more");
    assert_eq!((design.tokens[0].emoji.as_str(), design.rules.together), ("🦊", true));
}

#[test]
fn a_token_is_given_a_plural() {
    let mut window = Window::starting_from(Starter::Plain);
    click_all(&mut window, &["More tools", "Token", "Add a token"]);
    window.type_text("Goose");
    window.key(Key::Enter);
    window.click("Its plural");
    window.fill("Plural of the token", "Geese");
    assert_eq!(window.race().names().count_of("Goose", 2).to_string(), "2 Geese");
}

#[test]
fn tokens_give_points_and_head_starts() {
    let mut window = Window::starting_from(Starter::TreasureHunt);
    click_all(&mut window, &["Winning and losing", "The winner is", "Who has most points", "More rules"]);
    window.fill("Points for Key", "5");
    window.fill("Extra Key for seat 2", "1");
    let design = window.race();
    assert_eq!((design.rules.winner, design.tokens[0].points), (Winner::Points, 5));
    assert_eq!(design.rules.handicap(1).tokens["Key"], 1);
}

#[test]
fn showing_a_design_changes_nothing() {
    for starter in [Starter::TreasureHunt, Starter::Cross, Starter::Together] {
        let mut window = Window::starting_from(starter);
        click_all(&mut window, &["Pawns", "Winning and losing", "More rules"]);
        window.key(Key::O);
        window.key(Key::Y);
        window.click_cell(window.race().pos(window.race().last_cell()).unwrap());
        assert_eq!(window.race(), starter.design());
    }
}
