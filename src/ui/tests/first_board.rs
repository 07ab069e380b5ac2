//! A first snakes-and-ladders board stays easy, whatever else the app can do.

use super::Window;
use crate::{
    engine::Pos,
    games::race::{Board, Starter, Theme},
    language::{Language, say},
    picture::Drawn,
    ui::{command::Command, kit::theme},
};
use egui::{Key, Shape, vec2};

#[test]
fn it_is_made_and_begun_in_eight_clicks_and_drags_among_few_controls() {
    let mut window = Window::new();
    window.app().context.seated.clear();
    window.click("New race");
    window.click(&Language::english().say(&Starter::Plain.about().0));
    let beside = window.controls().into_iter().map(|control| control.rect()).filter(|rect| rect.top() > 48.0);
    let (tools, settings): (Vec<_>, Vec<_>) = beside.partition(|rect| rect.left() < theme::LEFT_PANEL_WIDTH);
    let settings = settings.iter().filter(|rect| rect.left() > 1320.0 - theme::RIGHT_PANEL_WIDTH);
    assert_eq!((tools.len(), settings.count()), (8, 36));
    window.click("Ladder");
    window.drag(Pos::new(1, 8), Pos::new(2, 4));
    window.click("Snake");
    window.drag(Pos::new(6, 2), Pos::new(7, 7));
    window.click("Play");
    window.click("Start the game");
    assert_eq!((window.race().ladders.len(), window.race().snakes.len()), (1, 1));
    assert!(window.can(Command::Roll));
}

#[test]
fn a_tool_is_folded_away_until_the_design_uses_it_and_its_key_still_takes_it_up() {
    let mut window = Window::starting_from(Starter::Plain);
    assert!(!window.shows("Marks"));
    window.key(Key::B);
    assert!(window.shows("Marks") && window.control("Branch").is_none());
    window.click("More tools");
    assert!(["Branch", "Token", "Marks"].iter().all(|tool| window.control(tool).is_some()));
    assert!(Window::starting_from(Starter::TreasureHunt).control("Token").is_some());
}

#[test]
fn a_theme_that_is_folded_away_is_named() {
    let mut window = Window::starting_from(Starter::Plain);
    window.choose("More looks", "Winter theme");
    window.click("More looks");
    assert_eq!(window.race().theme, Some(Theme::Winter));
    assert!(window.shows("Winter theme") && window.control("Winter theme").is_none());
}

#[test]
fn escape_closes_a_menu_and_keeps_the_selection() {
    let mut window = Window::starting_from(Starter::Plain);
    window.click_cell(Pos::new(3, 3));
    window.click("View");
    for is_selected in [true, false] {
        window.key(Key::Escape);
        assert_eq!(window.can(Command::Copy), is_selected);
    }
}

#[test]
fn in_the_smallest_window_the_advice_is_clear_of_the_board_and_the_name_can_be_read() {
    let mut window = Window::starting_from(Starter::Plain);
    window.fill("Title", "Woodland");
    window.harness.set_size(vec2(1024.0, 640.0));
    for language in Language::all() {
        window.run(Command::Language(language));
        let board = window.workspace().screen_from_board().unwrap() * Board::bounds(&window.race(), 0);
        let (mut banner, mut is_name_whole) = (None, false);
        for clipped in &window.harness.output().shapes {
            match &clipped.shape {
                Shape::Rect(shape) if shape.fill == theme::colour32(theme::BANNER) => banner = Some(shape.rect),
                Shape::Text(text) if text.pos.y < 48.0 && text.galley.text().contains("Woodland") => {
                    is_name_whole = !text.galley.elided
                }
                _ => {}
            }
        }
        assert!(banner.unwrap().bottom() <= board.top(), "in {language:?}");
        assert!(is_name_whole && window.shows(&say!(language, "shell-unsaved")), "in {language:?}");
    }
}
