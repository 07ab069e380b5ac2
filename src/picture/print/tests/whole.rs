//! Nothing that a player must read is cut, or too small to read.

use super::{Backs, Kit, Paper, Setup, body, contents, design, only, words};
use crate::{
    games::{AnyDesign, race},
    picture::{
        Drawn, Part, Shape, render,
        text::footnotes::{LEGIBLE, SHARE_FOR_A_LABEL},
    },
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Makes texts that each have an ending of their own.
struct Author {
    filler: String,
    texts: Vec<String>,
}

impl Author {
    fn text(&mut self) -> String {
        self.texts.push(format!("{}{}", self.filler, 1000 + self.texts.len()));
        self.texts[self.texts.len() - 1].clone()
    }

    fn race(&mut self) -> AnyDesign {
        let [title, story, placed, dealt, spun, deck, spinner, mark, city] = std::array::from_fn(|_| self.text());
        let choice = json!([{ "effect": "choose", "options": [{ "label": self.text() }] }]);
        let many = Vec::from_iter((0..15).map(|_| self.text()));
        let fields = json!({
            "version": 2, "title": title, "story": story, "columns": 10, "rows": 10,
            "rules": { "recharge_every": 0 },
            "captions": [{ "cell": 8, "text": self.text() }, { "cell": 3, "text": self.text() }],
            "marks": [{ "name": mark, "cells": [9] }],
            "cities": [{ "name": city, "price": 0, "fee": 0 }],
            "own_cards": [{ "name": placed, "do": choice }, { "name": dealt, "text": self.text(), "do": choice }, { "name": spun }],
            "cards": [{ "cell": 3, "card": "own", "name": placed }, { "cell": 5, "card": "city", "city": city }],
            "decks": [{ "name": deck, "cards": { dealt: 1 } }, { "name": spinner, "refill": "always", "cards": { spun: 1 } }],
            "questions": [
                { "text": self.text(), "right": [self.text()], "topic": self.text() },
                { "text": self.text(), "right": [self.text()], "wrong": many },
            ],
            // With an error it is not played to size the bank, which would only take time.
            "ladders": [{ "from": 20, "to": 10 }],
        });
        design("race", fields)
    }

    fn pairs(&mut self) -> AnyDesign {
        let mut face = || json!({ "A": { "text": self.text() } });
        design(
            "pairs",
            json!({ "version": 2, "faces": face(), "other_faces": face(), "stages": [{ "layout": ["AA...."] }] }),
        )
    }

    fn mystery(&mut self) -> AnyDesign {
        let fields = json!({
            "layout": ["KKK.........", "KKK........."],
            "rooms": [{ "key": "K", "name": self.text() }],
            "suspects": [{ "name": self.text(), "start": "E1" }],
            "weapons": [{ "name": self.text() }],
        });
        design("mystery", fields)
    }
}

/// Without spaces and hyphens, which breaking lines takes and gives.
fn letters(text: &str) -> String {
    text.replace([' ', '-'], "")
}

/// All that is printed large enough to read, without the leaflets' banners.
fn legible(kit: &Kit) -> String {
    let lines = kit.pages.iter().flat_map(contents).flat_map(|layer| {
        layer.picture.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(line)
                if line.size * layer.scale() >= SHARE_FOR_A_LABEL * LEGIBLE && !line.text.ends_with(", continued") =>
            {
                Some(line.text.as_str())
            }
            _ => None,
        })
    });
    letters(&lines.collect::<String>())
}

#[test]
fn every_text_is_printed_whole_and_legibly_within_the_margins() {
    let rows = [
        ("Ask the ferryman. ", 3, Paper::A4, Backs::Behind),
        ("Ask the ferryman. ", 14, Paper::Letter, Backs::Beside),
        ("Ask the ferryman. ", 40, Paper::A3, Backs::Behind),
        ("Donaudampf", 30, Paper::Letter, Backs::Behind),
        ("渡し守に聞く。", 20, Paper::A4, Backs::Beside),
        ("שאל את השייט ", 9, Paper::A4, Backs::Behind),
    ];
    for (filler, times, paper, backs) in rows {
        for make in [Author::race, Author::pairs, Author::mystery] {
            let mut author = Author { filler: filler.repeat(times), texts: Vec::new() };
            let mut setup = Setup::on(paper, 1);
            setup.backs = backs;
            let kit = Kit::new(&make(&mut author), setup);
            let printed = legible(&kit);
            for text in &author.texts {
                assert!(printed.contains(&letters(text)), "{paper:?} lacks {text}");
            }
            assert!(!printed.contains('…'), "{filler} × {times}");
            for page in &kit.pages {
                let room = body(page.size).expand(1.5);
                assert!(
                    contents(page).all(|layer| room.contains_rect(layer.target)),
                    "{} of {filler} × {times}",
                    page.name
                );
            }
        }
    }
}

fn quiz(questions: Value) -> AnyDesign {
    design("race", json!({ "version": 2, "questions": questions }))
}

#[test]
fn a_question_card_grows_before_it_needs_a_note_and_the_short_ones_stay_small() {
    let mut questions = vec![json!({ "text": "7 x 8?", "right": ["56"], "wrong": ["54"] }); 10];
    questions.push(json!({ "text": "Why is it so? ".repeat(60), "right": ["Because. ".repeat(30)], "wrong": ["No"] }));
    let kit = Kit::new(&quiz(questions.into()), only(Part::Questions, 1));
    let fronts = kit.pages.iter().flat_map(contents).filter(|layer| words(layer)[0].starts_with("Question"));
    let shapes = BTreeSet::from_iter(fronts.map(|layer| (layer.source.height() - 1.0) as u32));
    assert_eq!(Vec::from_iter(shapes), [52, 86]);
    assert!(kit.pages.iter().all(|page| page.name != "Rules"));
}

#[test]
fn an_answer_that_no_card_holds_is_in_the_key_and_in_no_note() {
    let design = quiz(json!([{ "text": "Why?", "right": ["A secret. ".repeat(700)] }]));
    let handed_out = legible(&Kit::new(&design, only(Part::Questions, 1)));
    assert!(handed_out.contains("Seethepageofanswers.") && !handed_out.contains("secret"), "{handed_out}");
    assert_eq!(legible(&Kit::new(&design, only(Part::Answers, 1))).matches("Asecret.").count(), 700);
}

#[test]
fn a_decks_cards_all_grow_for_the_wordiest() {
    let width = |words: usize| {
        let cards = json!([{ "name": "Long", "text": "word ".repeat(words) }, { "name": "Short" }]);
        let fields =
            json!({ "version": 2, "own_cards": cards, "decks": [{ "name": "D", "cards": { "Long": 1, "Short": 1 } }] });
        let AnyDesign::Race(design) = design("race", fields) else { unreachable!() };
        let pieces = race::Board::pieces(&design, 20.0).into_iter();
        Vec::from_iter(pieces.filter(|it| it.part == Part::Cards && it.copies > 0).map(|card| card.size.x.round()))
    };
    assert_eq!([5, 70, 150].map(width), [[45.0; 2], [61.0; 2], [88.0; 2]]);
}

#[test]
fn a_note_is_printed_with_whatever_points_to_it_and_only_where_the_cell_is_too_small() {
    let caption = "You kick the ball through the vicarage window, and must stay at home for three whole weeks.";
    let design = design("race", json!({ "columns": 10, "rows": 10, "captions": [{ "cell": 8, "text": caption }] }));
    let printed = |across| {
        let mut setup = only(Part::Board, 1);
        setup.across = across;
        legible(&Kit::new(&design, setup))
    };
    assert!(printed(1).contains("Seenote1") && printed(1).contains(&letters(&format!("Note 1: {caption}"))));
    assert!(printed(3).contains(&letters(caption)) && !printed(3).contains("ote1"));
}

#[test]
fn a_picture_of_the_board_holds_a_caption_in_its_cell_or_below_the_board() {
    for (times, has_note) in [(5, false), (60, true)] {
        let captions = json!([{ "cell": 8, "text": "Hop on one leg. ".repeat(times) + "Stop" }]);
        let AnyDesign::Race(design) = design("race", json!({ "captions": captions })) else { unreachable!() };
        let svg = render::board::<race::Board>(&design, 0, 2000).to_svg();
        assert_eq!(
            (svg.matches("Hop").count(), svg.contains("Stop<"), svg.contains("Note 1: ")),
            (times, true, has_note)
        );
    }
}
