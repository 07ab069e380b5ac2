//! Making races with branches, several pawns and tokens, by pointing.

use super::Window;
use crate::{
    engine::{Pos, Seat},
    games::{
        AnyDesign,
        race::{Board, Cell, Design, Meeting, OwnMeeting, Question, Starter, Winner},
    },
};
use egui::{Key, PointerButton};

fn starting_from(starter: Starter) -> Window {
    Window::editing(AnyDesign::Race(starter.design()))
}

fn race(window: &Window) -> Design {
    window.design::<Board>()
}

fn click_all(window: &mut Window, labels: &[&str]) {
    labels.iter().for_each(|label| window.click(label));
}

fn drag(window: &mut Window, corners: &str) {
    let points = Vec::from_iter(corners.split(' ').map(|name| window.on_screen(name.parse::<Pos>().unwrap())));
    window.stroke(PointerButton::Primary, &points);
}

fn words_on(window: &Window, cell: u32) -> String {
    race(window).describe_cell(Cell(cell)).concat()
}

#[test]
fn a_plain_board_shows_nothing_of_it() {
    let text = starting_from(Starter::Plain).texts().concat();
    assert!(["Branches", "Tokens", "Coming in", "loses together", "Start of seat"].iter().all(|it| !text.contains(it)));
}

#[test]
fn a_gate_is_drawn_and_its_key_laid_and_undone() {
    let mut window = starting_from(Starter::Plain);
    click_all(&mut window, &["Branch", "Ring"]);
    drag(&mut window, "E10 E6");
    click_all(&mut window, &["Who may take it", "Only someone who has…"]);
    window.see("Nobody can get “Key” yet.");
    let gated = race(&window);
    window.click("Token");
    drag(&mut window, "C10");
    assert_eq!((words_on(&window, 3).as_str(), race(&window).branches[0].when.0.len()), ("Key: Collect 1 Key.", 1));

    window.click("Change the token “Key”…");
    window.fill("Name of the token", "Feather");
    assert_eq!(words_on(&window, 3), "Feather: Collect 1 Feather.");
    assert_eq!(race(&window).own_cards[0].emoji, "🪶");
    window.click("Done");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    assert_eq!(race(&window), gated);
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
    click_all(&mut window, &["Branch", "Ring"]);
    drag(&mut window, "E10 E6");
    click_all(&mut window, &["Who may take it", "Only someone who has…"]);
    click_all(&mut window, &["Add a test to the gate", "Add a test to the gate", "Token"]);
    drag(&mut window, "C10");
    window.click("Everyone who comes by stops here");
    let design = race(&window);
    assert!(design.branches[0].when.tokens().eq(["Art badge", "Maths badge", "Space badge"]));
    assert!(words_on(&window, 3).contains("Answer a question on Art") && design.stops_everyone(Cell(3)));
}

#[test]
fn one_lane_makes_a_game_for_four_pawns_each() {
    let mut window = starting_from(Starter::Plain);
    click_all(&mut window, &["Branch", "Ring"]);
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
    let design = race(&window);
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
    let mut window = starting_from(Starter::Plain);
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
        words_on(&window, 3),
        "Troll: If you have exactly 1 Key: move forward 3 cells for each Key that you have; otherwise take 1 Goat from a player you pick."
    );
}

#[test]
fn a_shared_token_walks_a_trail_and_loses_the_game() {
    let mut window = starting_from(Starter::Plain);
    click_all(&mut window, &["Track", "Ring", "Token", "Add a token"]);
    window.type_text("Fox");
    window.key(Key::Enter);
    window.click("Everyone shares it");
    drag(&mut window, "C5 H5");
    click_all(&mut window, &["Everyone wins or loses together", "All lose when…"]);
    let design = race(&window);
    assert_eq!(design.rules.ends.lost.clause(design.names()), "“Fox” is 5 or more");
    assert_eq!((design.tokens[0].emoji.as_str(), design.rules.together), ("🦊", true));
}

#[test]
fn a_token_is_given_a_plural() {
    let mut window = starting_from(Starter::Plain);
    click_all(&mut window, &["Token", "Add a token"]);
    window.type_text("Goose");
    window.key(Key::Enter);
    window.click("Its plural");
    window.fill("Plural of the token", "Geese");
    assert_eq!(race(&window).names().count_of("Goose", 2).to_string(), "2 Geese");
}

#[test]
fn tokens_give_points_and_head_starts() {
    let mut window = starting_from(Starter::TreasureHunt);
    click_all(&mut window, &["Winning and losing", "The winner is", "Who has most points", "More rules"]);
    window.fill("Points for Key", "5");
    window.fill("Extra Key for seat 2", "1");
    let design = race(&window);
    assert_eq!((design.rules.winner, design.tokens[0].points), (Winner::Points, 5));
    assert_eq!(design.rules.handicap(1).tokens["Key"], 1);
}

#[test]
fn showing_a_design_changes_nothing() {
    for starter in [Starter::TreasureHunt, Starter::Cross, Starter::Together] {
        let mut window = starting_from(starter);
        click_all(&mut window, &["Pawns", "Winning and losing", "More rules", "Token", "Branch"]);
        window.click_cell(race(&window).pos(race(&window).last_cell()).unwrap());
        assert_eq!(race(&window), starter.design());
    }
}
