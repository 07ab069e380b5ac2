//! Rewriting the rules in one's own words.

use super::{Window, design};
use crate::{
    engine::{Editable, rewriting},
    games::{AnyDesign, Kind, race, with_game},
    ui::command::Command,
};
use egui::Key;
use serde_json::json;

const OUTDATED: &str = "The game has changed since you wrote its rules in your own words.";

fn own_wording(window: &Window) -> Option<String> {
    with_game!(&window.workspace().design(), |design, _G| design.own_wording().map(|text| text.trim().to_owned()))
}

#[test]
fn how_to_play_leads_to_the_written_rules_and_then_shows_the_new_ones() {
    for kind in Kind::ALL {
        let mut window = Window::editing(AnyDesign::new(kind));
        assert!(window.control("Rewrite the rules…").is_none());
        let first = window.workspace().how_to_play().0.remove(0);
        for text in [None, Some("Najmłodszy zaczyna.")] {
            window.run(Command::HowToPlay);
            window.click("Rewrite the rules…");
            window.see(&first.as_text());
            text.inspect(|text| window.fill("Text of the rules", text));
            window.click("Done");
            assert_eq!(own_wording(&window).as_deref(), text);
        }
        window.run(Command::HowToPlay);
        assert!(window.shows("Najmłodszy zaczyna.") && !window.shows(&first.paragraphs[0]));
    }
}

#[test]
fn a_warning_shows_what_changed_and_either_answer_can_be_undone() {
    let AnyDesign::Race(mut race) = design("race", json!({})) else { unreachable!() };
    rewriting::set_text::<race::Board>(&mut race, "Have fun.".into());
    race.rules.starting_coins = race::Coins(321);
    let mut window = Window::editing(AnyDesign::Race(race));
    window.click(OUTDATED);
    window.see("321");
    window.click("My rules are still right");
    window.click("Done");
    assert!(!window.shows(OUTDATED));
    window.ctrl(Key::Z);

    window.click(OUTDATED);
    window.fill("Text of the rules", "Have more fun.");
    window.click("Go back to Gridsmith's wording");
    assert_eq!((own_wording(&window), window.shows(OUTDATED)), (None, false));
    window.ctrl(Key::Z);
    assert_eq!((own_wording(&window).as_deref(), window.shows(OUTDATED)), (Some("Have more fun."), true));
}

#[test]
fn the_fold_of_own_words_offers_it_and_an_emptied_text_is_dropped() {
    let mut window = Window::editing(design("race", json!({ "rewritten_rules": { "text": "Have fun." } })));
    window.see("have not been checked against this game");
    window.click("Your own words");
    window.click("Edit your rules…");
    window.fill("Text of the rules", " ");
    window.click("Done");
    assert_eq!(window.design::<race::Board>().rewritten_rules, None);
}
