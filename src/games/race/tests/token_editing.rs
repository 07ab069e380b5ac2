//! Renaming, deleting, copying and showing tokens.

use super::{
    design,
    own_editing::{file, places},
    scripts::{step, with_own},
};
use crate::{
    engine::{Designed, Editable, Offset, Size},
    games::{
        race::{Board, Cell, Design, Named, Starter},
        testing::{assert_says, log, play},
    },
    language::Language,
};
use serde_json::json;

fn everywhere() -> Design {
    let has = json!([{ "token": "Gem", "at_least": 1 }]);
    let both = json!([{ "token": "Gem", "at_least": 1 }, { "token": "Egg", "at_most": 2 }]);
    let steps = json!([
        step("if", json!({ "when": both, "then": [step("take", json!({ "token": "Gem", "amount": 1 }))] })),
        step("choose", json!({ "options": [{ "when": has, "do": [step("move", json!({ "by": 1, "per": "Gem" }))] }] })),
    ]);
    let rest = json!({
        "tokens": [{ "name": "Gem" }, { "name": "Egg" }], "branches": [{ "from": 2, "to": 9, "when": has }],
        "rules": { "handicaps": [{ "tokens": { "Gem": 1 } }], "ends": { "won": both, "lost": has } },
    });
    design(with_own(&[(4, json!([step("collect", json!({ "token": "Gem" }))])), (5, steps)], rest))
}

#[test]
fn renaming_a_token_follows_through() {
    let mut design = everywhere();
    design.rename(Named::Card, "C4", "Gem");
    let before = file(&design).to_string();
    design.rename(Named::Token, "Gem", "Ruby");
    assert_eq!(file(&design).to_string(), before.replace("\"Gem\"", "\"Ruby\""));
}

#[test]
fn deleting_a_token_says_where_and_leaves_no_mention() {
    let mut design = everywhere();
    let rules = ["at a gate", "in the way to win", "in the way to lose", "in a head start"];
    let uses = Vec::from_iter(design.uses(Named::Token, "Gem").iter().map(ToString::to_string));
    assert_eq!(uses, [&["by the card “C4”", "by the card “C5”"][..], &rules].concat());
    design.delete(Named::Token, "Gem");
    assert!(!file(&design).to_string().contains("Gem") && Board::check(&design).board.is_some());
    assert_eq!((design.cards.len(), design.own_cards[0].effects.len(), design.rules.ends.won.0.len()), (1, 2, 1));
}

#[test]
fn a_pasted_card_brings_its_tokens() {
    let (source, mut target) = (everywhere(), design(with_own(&[], json!({}))));
    target.paste(0, &source.copy(0, &source.pos(Cell(5)).into_iter().collect()), Offset::default()).unwrap();
    assert!(target.has(Named::Token, "Gem") && target.has(Named::Token, "Egg"));
}

#[test]
fn a_trail_moves_with_the_grid_and_its_ending_with_the_trail() {
    let mut design = Starter::Together.design();
    design.show_token(0, &places("A1 B1 C1")).unwrap();
    assert_eq!(design.rules.ends.lost.0[0].at_least, Some(2));
    assert_eq!(design.resized(Size::new(9, 7)).0.tokens[0].trail.places(), places("A2 B2 C2"));
    assert_eq!(Vec::from_iter(design.resized(Size::new(9, 5)).1.iter().map(ToString::to_string)), ["places of “Wolf”"]);
    design.show_token(0, &places("D1")).unwrap();
    assert_eq!((design.tokens[0].pile, design.tokens[0].trail.is_empty()), (Some(places("D1")[0]), true));
}

#[test]
fn a_plural_is_used_wherever_a_token_is_counted() {
    let cases =
        [("en", "", 3, "3 × Key"), ("en", " ", 3, "3 × Key"), ("en", "Keys", 3, "3 Keys"), ("de", "Keys", 1, "1 Key")];
    for (language, plural, count, wanted) in cases {
        let rest = json!({
            "language": language, "tokens": [{ "name": "Key", "plural": plural }],
            "rules": { "ends": { "won": [{ "token": "Key", "at_least": count }] } },
        });
        let design =
            design(with_own(&[(4, json!([step("collect", json!({ "token": "Key", "amount": count }))]))], rest));
        let game = play::<Board>(&design, &format!("roll {}", 4 - design.first_cell().0));
        let (card, condition) =
            (design.own_cards[0].words(design.names()), design.rules.ends.won.clause(design.names()));
        for words in [card, condition, log(&game, None).concat()] {
            assert_says(&words, wanted);
        }
    }
}

#[test]
fn a_ready_token_has_its_plural_until_it_is_renamed() {
    let mut design = Design { language: Language::best_of(["pt".to_owned()]).into(), ..Design::default() };
    design.list_token("Estrela").unwrap();
    assert_eq!(design.names().say(&design.names().count_of("Estrela", 2)), "2 Estrelas");
    design.rename(Named::Token, "Estrela", "Lua");
    assert_eq!(design.names().say(&design.names().count_of("Lua", 2)), "2 × Lua");
}
