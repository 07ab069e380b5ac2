//! The print dialog, and the designer's own words.

use super::driver::Window;
use crate::games::{AnyDesign, Kind, pairs, race};
use egui::Key;

fn printing(kind: Kind) -> Window {
    let mut window = Window::editing(AnyDesign::new(kind));
    window.ctrl(Key::P);
    window.see("Page 1. Board");
    window
}

#[test]
fn the_preview_follows_each_choice_and_the_pdf_is_what_it_showed() {
    let mut window = printing(Kind::Mystery);
    window.see("on both sides");
    window.choose("Backs", "None");
    window.until("no page is two-sided", |window| !window.shows("on both sides"));
    for part in ["Rules", "Pawns", "Dice and spinners", "Cards", "Note sheets"] {
        window.click(part);
    }
    window.see("1 page.");
    window.choose("Paper", "A3");
    window.choose("Board size", "Up to 4 sheets");
    window.click("Save ink");
    window.see("Page 4. Board, sheet B2");
    window.fill("Copies: Board", "2");
    window.see("8 pages.");

    window.choosing("kit.pdf", |window| window.click("Save as PDF…"));
    window.see("Exported to");
    let pdf = String::from_utf8_lossy(&std::fs::read(window.path("kit.pdf")).unwrap()).into_owned();
    // A3 is 1190.55 points long.
    assert_eq!(pdf.split("/MediaBox").skip(1).filter(|after| after[..30].contains("1190.55")).count(), 8);

    window.ctrl(Key::P);
    window.see("Page 5. ");
    assert_eq!(window.control("Paper").unwrap().value().as_deref(), Some("A3"));
}

#[test]
fn a_poster_can_have_any_size_and_be_tiled_or_sent_to_a_shop() {
    let mut window = printing(Kind::Race);
    window.choose("What to print", "A poster");
    window.see("1 page.");
    window.choose("Printed", "On several sheets");
    window.see("Page 2. Board, sheet ");
    window.choose("Printed", "At a print shop");
    window.choose("Size", "Another size");
    window.fill("Short side, mm", "482");
    window.see("1 page.");
    window.choosing("poster.pdf", |window| window.click("Save as PDF…"));
    window.see("Exported to");
    let pdf = String::from_utf8_lossy(&std::fs::read(window.path("poster.pdf")).unwrap()).into_owned();
    // With 13 mm at each edge it is 508 mm high, which is 20 inches.
    let height = pdf.split("/MediaBox [").nth(1).unwrap().split([' ', ']']).nth(3).unwrap();
    assert_eq!(height.parse::<f32>().unwrap().round(), 1440.0);
}

#[test]
fn a_page_can_be_enlarged_and_leafed_from() {
    let mut window = printing(Kind::Pairs);
    window.click("Page 1. Board");
    window.click("Next page");
    assert!(window.shows("Page 2. Rules") && !window.shows("Page 1. Board"));
    window.click("All pages");
    assert!(window.shows("Page 2. Rules") && window.shows("Page 1. Board"));
}

#[test]
fn the_keyboard_keeps_its_place_in_the_dialog() {
    let mut window = printing(Kind::Pairs);
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Space, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        window.key(key);
    }
    let paper = window.control("Paper").unwrap();
    assert_eq!((paper.value().as_deref(), paper.is_focused()), (Some("Letter"), true));

    window.click("Page 1. Board");
    window.key(Key::PageDown);
    assert!(window.shows("Page 2. Rules") && !window.shows("Page 1. Board"));
    window.key(Key::Enter);
    assert!(window.shows("Page 2. Rules") && window.shows("Page 1. Board"));
}

#[test]
fn an_empty_kit_cannot_be_saved() {
    let mut window = printing(Kind::Pairs);
    for part in ["Board", "Rules", "Tiles"] {
        window.click(part);
    }
    window.see("Nothing is chosen.");
    assert!(window.control("Save as PDF…").is_none());
}

#[test]
fn own_words_open_the_rules_of_a_race_and_of_pairs() {
    for kind in [Kind::Race, Kind::Pairs] {
        let mut window = Window::editing(AnyDesign::new(kind));
        window.click("Your own words");
        window.fill("Story", "The youngest starts.");
        let story = match kind {
            Kind::Race => window.design::<race::Board>().story,
            _ => window.design::<pairs::Board>().story,
        };
        assert_eq!(story.trim(), "The youngest starts.");
        assert_eq!(window.workspace().how_to_play().0[0].paragraphs, ["The youngest starts."]);
    }
}
