//! Designs in the stretched language, and their kits: no text on paper bypasses the catalogues or outgrows its place.

use super::written_rules;
use crate::{
    engine::Colour,
    games::{AnyDesign, testing},
    language::{
        Language, say,
        stretched::{plain_words, stretch},
    },
    picture::{
        Shape, Text,
        page::Placed,
        print::{Kit, Setup},
    },
    store::{design_file, shipped},
};
use emath::{Rect, pos2, vec2};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A design in a language, and what its designer wrote.
pub struct Sample {
    pub design: AnyDesign,
    pub own_words: BTreeSet<String>,
}

impl Sample {
    /// In the stretched language the designer's words are stretched too, so that no plain word is theirs.
    pub fn new(english: AnyDesign, language: Language) -> Self {
        let mut file: Value =
            serde_json::from_slice(&design_file::to_bytes(&english.made_for(language)).unwrap()).unwrap();
        let mut own_words = BTreeSet::new();
        reword(&mut file, &mut |words| {
            let words = if language == Language::stretched() { stretch(words).into_owned() } else { words.to_owned() };
            own_words.insert(words.clone());
            words
        });
        Self { design: design_file::parse(&file.to_string()).unwrap(), own_words }
    }

    pub fn shipped(title: &str, language: Language) -> Self {
        Self::new(shipped::all().into_iter().find(|(design, _)| design.title() == title).unwrap().0, language)
    }

    /// Between them they have every rule and every effect.
    pub fn races(language: Language) -> impl Iterator<Item = Self> {
        written_rules::races().into_iter().map(move |fields| Self::new(testing::any_design("race", fields), language))
    }
}

/// Keywords are in small ASCII letters, and cells in capitals.
fn reword(value: &mut Value, change: &mut impl FnMut(&str) -> String) {
    let is_worded = |text: &str| {
        text.contains(char::is_lowercase)
            && (text.starts_with(char::is_uppercase) || text.contains(' ') || !text.is_ascii())
    };
    match value {
        Value::String(text) if is_worded(text) => *text = change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| reword(item, change)),
        Value::Object(fields) => {
            for (key, mut item) in std::mem::take(fields) {
                match (key.as_str(), &mut item) {
                    ("layout", _) => {}
                    ("text", Value::String(text)) => *text = change(text),
                    (_, item) => reword(item, change),
                }
                fields.insert(if is_worded(&key) { change(&key) } else { key }, item);
            }
        }
        _ => {}
    }
}

/// Text that is not in the catalogues, leaves its piece, or runs into other text.
fn faults_of(layer: &Placed, language: Language) -> Vec<String> {
    let (mut faults, mut earlier) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for shape in &layer.picture.shapes {
        let lines =
            shape.parts().iter().filter_map(|part| if let Shape::Text(line) = part { Some(line) } else { None });
        for (Text { text, size, .. }, rect) in lines.zip(shape.words()) {
            if language == Language::stretched() && plain_words(text).any(|word| word != "Gridsmith") {
                faults.push(format!("plain: {text}"));
            }
            let letters = rect.shrink2(vec2(0.05, 0.3) * *size);
            if !text.contains(char::is_lowercase) {
                continue;
            } else if !layer.source.contains_rect(letters) {
                faults.push(format!("outside: {text}"));
            }
            // The boxes of slanting lines meet where the lines do not.
            if matches!(shape, Shape::Text(_)) {
                let met = earlier.iter().filter(|(other, words)| other.intersects(letters) && words != text);
                faults.extend(met.map(|(_, words)| format!("overlap: {words} / {text}")));
                earlier.push((letters, text));
            }
        }
    }
    faults
}

/// As `faults_of`, and words of ours that have shrunk so far that they give way to a note.
fn faults_on_paper(Sample { design, own_words }: &Sample, setup: Setup) -> BTreeSet<String> {
    let (language, pages) = (design.language(), Kit::new(design, setup).pages);
    let layers = || pages.iter().flat_map(|page| &page.layers);
    let starts = Vec::from_iter((1..50).map(|number| say!(language, "note-text", number, text = "")));
    let notes = layers().flat_map(|layer| &layer.picture.shapes).filter_map(|shape| match shape {
        Shape::Text(line) => starts.iter().find_map(|start| line.text.strip_prefix(start)),
        _ => None,
    });
    let ours = notes.filter(|note| !own_words.iter().any(|words| words.starts_with(note.trim())));
    layers().flat_map(|layer| faults_of(layer, language)).chain(ours.map(|note| format!("too small: {note}"))).collect()
}

#[test]
fn every_kit_fits_and_has_no_plain_english() {
    let mut faults = BTreeSet::new();
    for language in [Language::stretched(), Language::best_of(["de".to_owned()])] {
        let titles = ["Nile Run", "Harbour Towns", "Quiz Safari", "Ludo", "First Pairs", "Blackwood Manor"];
        for sample in titles.into_iter().map(|title| Sample::shipped(title, language)).chain(Sample::races(language)) {
            let found = faults_on_paper(&sample, Setup::default());
            faults.extend(found.into_iter().map(|fault| format!("{}: {fault}", sample.design.title())));
        }
        let mut worksheet = Setup::default();
        worksheet.is_worksheet = true;
        faults.extend(faults_on_paper(&Sample::shipped("Quiz Safari", language), worksheet));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_fault_on_paper_is_found() {
    let layer = Placed::drawn(vec2(40.0, 40.0), |picture, _| {
        for (text, x, y) in [("Rent", 20.0, 5.0), ("Wíídéé", 39.0, 15.0), ("Óónéé", 20.0, 25.0), ("Twóó", 23.0, 25.0)]
        {
            picture.text(Text::new(text, pos2(x, y), 4.0, Colour::INK));
        }
    });
    assert_eq!(faults_of(&layer, Language::stretched()), ["plain: Rent", "outside: Wíídéé", "overlap: Óónéé / Twóó"]);

    let fields = json!({ "captions": [{ "cell": 4, "text": "Far too long. ".repeat(40) }] });
    let mut sample = Sample::new(testing::any_design("race", fields), Language::stretched());
    let has_note =
        |sample: &Sample| faults_on_paper(sample, Setup::default()).iter().any(|it| it.starts_with("too small"));
    assert!(!has_note(&sample));
    sample.own_words.clear();
    assert!(has_note(&sample));
}
