//! Rules in the designer's own words: what players read, and when the designer is warned.

use crate::{
    engine::{Designed, Editable, MAX_RULES_CHARACTERS, RuleSection, rewriting},
    games::{AnyDesign, race, testing, with_game},
    language::Language,
    store::{design_file, shipped},
};
use serde_json::{Value, json};

fn plain(sections: Vec<RuleSection>) -> Value {
    sections.into_iter().map(|section| json!([section.heading, section.paragraphs])).collect()
}

/// A design that was rewritten, and then had these fields changed.
fn changed_after_rewriting(game: &str, fields: Value, changes: Value) -> AnyDesign {
    let mut design = testing::any_design(game, fields);
    with_game!(&mut design, |design, G| rewriting::set_text::<G>(design, "Have fun.".into()));
    design_file::parse(&testing::merged(json!(design), changes).to_string()).unwrap()
}

#[test]
fn a_line_is_a_paragraph_or_a_heading() {
    for (text, sections) in [
        ("Roll.\r\n\r\n# Aim\nWin.\n  Or not. ", json!([["", ["Roll."]], ["Aim", ["Win.", "Or not."]]])),
        ("## One\n＃　目的\n勝つ", json!([["One", []], ["目的", ["勝つ"]]])),
        ("#1 starts.\n#\n<b>*So*</b>", json!([["", ["#1 starts.", "#", "<b>*So*</b>"]]])),
    ] {
        assert_eq!(plain(RuleSection::read(text)), sections);
    }
}

#[test]
fn they_follow_the_story_in_place_of_the_written_rules_unless_they_are_blank() {
    for game in ["race", "pairs", "mystery"] {
        let read = |text: &str| {
            let design = testing::any_design(game, json!({ "story": "Once.", "rewritten_rules": { "text": text } }));
            with_game!(&design, |design, G| (plain(G::how_to_play(design)), plain(G::written_rules(design))))
        };
        assert_eq!(read("# Cel\nWygraj.").0, json!([["The story", ["Once."]], ["Cel", ["Wygraj."]]]));
        let (shown, written) = read(" \n");
        assert_eq!(shown.as_array().unwrap()[1..], written.as_array().unwrap()[..]);
    }
}

#[test]
fn a_shipped_design_starts_from_its_rules_and_no_language_raises_the_warning() {
    for (mut design, _) in shipped::all() {
        with_game!(&mut design, |design, G| {
            let (written, (draft, is_whole)) = (G::written_rules(design), rewriting::draft::<G>(design));
            let mut on_screens = written.iter().filter(|it| it.is_for_screens()).flat_map(|it| &it.paragraphs);
            assert!(is_whole && on_screens.all(|paragraph| draft.contains(paragraph)), "{draft}");
            rewriting::set_text::<G>(design, draft);
            for language in Language::all() {
                design.set_language(language.into());
                assert_eq!(rewriting::changes::<G>(design), [], "{} in {language:?}", design.title());
            }
        });
    }
}

#[test]
fn only_a_change_that_the_rules_tell_of_raises_the_warning() {
    let stage = |hints| json!({ "stages": [{ "layout": ["AA"], "hints": hints }] });
    for (game, fields, changes, warns) in [
        ("race", json!({}), json!({ "title": "New", "story": "Once.", "colours": "night", "language": "de" }), false),
        ("race", json!({}), json!({ "rules": { "overshoot": "bounce" } }), true),
        ("race", json!({}), json!({ "rules": { "dice": 9 } }), true),
        ("pairs", stage(3), json!({ "tile_set": "food", "language": "pt-BR" }), false),
        ("pairs", stage(3), stage(4), true),
        ("mystery", json!({}), json!({ "seconds_per_turn": 5, "language": "tlh" }), false),
        ("mystery", json!({}), json!({ "rules": { "dice": 1 } }), true),
    ] {
        with_game!(&mut changed_after_rewriting(game, fields, changes.clone()), |design, G| {
            let is_warned = |design: &_| rewriting::check::<G>(design).problems.iter().any(rewriting::is_warning);
            assert_eq!(is_warned(design), warns, "{changes}");
            rewriting::set_text::<G>(design, "Have more fun.".into());
            assert_eq!(is_warned(design), warns, "{changes}");
            rewriting::confirm::<G>(design);
            assert!(!is_warned(design), "{changes}");
        });
    }
}

#[test]
fn the_changes_are_the_paragraphs_that_differ() {
    let AnyDesign::Race(design) =
        changed_after_rewriting("race", json!({}), json!({ "rules": { "starting_coins": 321 } }))
    else {
        unreachable!()
    };
    let [change] = &rewriting::changes::<race::Board>(&design)[..] else { panic!("not one section") };
    assert_eq!((change.was.len(), change.now.len()), (1, 1));
    assert!(change.was[0].contains("200") && change.was[0].replace("200", "321") == change.now[0], "{change:?}");
}

#[test]
fn questions_that_are_deleted_later_do_not_stay_in_the_file() {
    let fields = json!({ "title": "Secret", "questions": [{ "text": "Secret?", "right": ["Secret"] }] });
    let design = changed_after_rewriting("race", fields, json!({ "title": "", "questions": [] }));
    assert!(!json!(design).to_string().contains("Secret"));
}

#[test]
fn a_text_past_the_limit_is_refused_with_its_place() {
    let read = |length| {
        let fields = json!({ "rewritten_rules": { "text": "語".repeat(length) } });
        design_file::parse(&testing::design_text("pairs", fields))
    };
    assert!(read(MAX_RULES_CHARACTERS).is_ok());
    let error = read(MAX_RULES_CHARACTERS + 1).unwrap_err().to_string();
    assert!(error.contains("rewritten_rules.text") && error.contains("50,000"), "{error}");
}
