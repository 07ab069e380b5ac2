//! Every shipped design in every language: it is the same game, and tells it without English.

use crate::{
    engine::{Designed, Level, Playthrough, Session},
    games::{AnyDesign, with_game},
    language::Language,
    picture::{
        Shape,
        print::{Kit, Setup},
    },
    store::shipped,
};
use std::collections::BTreeSet;

/// No other language here has these.
const ENGLISH: [&str; 14] =
    ["the", "and", "you", "your", "to", "of", "is", "with", "cell", "turn", "rolls", "card", "player", "wins"];

fn english_in(texts: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    let has_any =
        |text: &String| text.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| ENGLISH.contains(&word));
    texts.into_iter().filter(has_any).collect()
}

fn log_and_rules(design: &AnyDesign) -> Vec<String> {
    with_game!(design, |design, G| {
        let board = G::check(design).board.unwrap();
        let mut session = Session::new(Playthrough::new(board.clone(), 1, board.default_players()).unwrap());
        session.finish(|_| Level::Novice).unwrap();
        let view = session.view(None);
        let rules = G::how_to_play(design).into_iter().flat_map(|it| it.paragraphs.into_iter().chain([it.heading]));
        view.events.iter().filter_map(|event| view.describe(event)).chain(rules).collect()
    })
}

fn on_paper(design: &AnyDesign) -> Vec<String> {
    let layers = Kit::new(design, Setup::default()).pages.into_iter().flat_map(|page| page.layers);
    let shapes = layers.flat_map(|layer| layer.picture.shapes.clone());
    shapes.filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None }).collect()
}

#[test]
fn a_shipped_design_is_told_and_printed_in_its_language() {
    let problems = |design: &AnyDesign| with_game!(design, |design, G| G::check(design).problems.len());
    for (english, _) in shipped::all() {
        assert_ne!(english_in(log_and_rules(&english)), BTreeSet::new());
        // It teaches French to those who read English, so French has nothing else to put beside it.
        let keeps_english = |language: Language| english.title() == "First French" && language.tag() == "fr";
        for language in Language::all().skip(1).filter(|&language| !keeps_english(language)) {
            let (design, name) = (english.clone().made_for(language), english.title());
            assert_eq!(problems(&design), problems(&english), "{name} in {language:?}");
            let texts = log_and_rules(&design).into_iter().chain(on_paper(&design));
            assert_eq!(english_in(texts), BTreeSet::new(), "{name} in {language:?}");
        }
    }
}
