use super::cottage;
use crate::{
    engine::{Action, Notation},
    games::{
        mystery::{Board, Card, Choice},
        testing,
    },
};
use serde_json::json;
use std::sync::Arc;

fn board(suspects: [&str; 3], weapons: [&str; 3], room: &str) -> Arc<Board> {
    let mut design = cottage(json!({ "weapons": weapons.map(|name| json!({ "name": name })) }));
    for (suspect, name) in design.suspects.iter_mut().zip(suspects) {
        suspect.name = name.into();
    }
    design.rename_room(0, room);
    testing::board(&design)
}

#[test]
fn names_are_quoted_only_where_they_would_have_two_readings() {
    let board = board(["Man", "Man with Hat", "Cy"], ["Hat with Pin", "Pin", "Axe"], "Kitchen");
    let suggestion = |suspect, weapon| {
        board.format(&Action::Choice(Choice::Suggest { suspect: Card(suspect), weapon: Card(weapon) }))
    };
    assert_eq!(suggestion(0, 3), r#"suggest "Man" with "Hat with Pin""#);
    assert_eq!(suggestion(1, 4), r#"suggest "Man with Hat" with "Pin""#);
    assert_eq!(suggestion(1, 5), "suggest Man with Hat with Axe");
}

#[test]
fn every_theory_reads_back_as_itself_whatever_the_names() {
    let long = format!("A{}", " with B".repeat(12));
    let boards = [
        board(["Man", "Man with Hat", "man with hat"], ["Hat with Pin", "Pin", "Pin in Old"], "Old in Hall"),
        board(["Ann", "\"Ann\"", "Bob \\"], ["Rope", "\"Rope\"", "Axe\" with \"Rope"], "\"Hall\""),
        board([&long, "with", " in "], ["with Pin", "in with", "with with"], "in in"),
    ];
    for board in boards {
        let [suspects, weapons, rooms] = board.decks;
        for (suspect, weapon) in suspects.each_with(weapons) {
            let accusations = rooms.iter().map(|room| Choice::Accuse([suspect, weapon, room]));
            for choice in accusations.chain([Choice::Suggest { suspect, weapon }]) {
                let text = board.format(&Action::Choice(choice));
                assert!(matches!(board.parse(&text), Ok(Action::Choice(read)) if read == choice), "{text}");
            }
        }
    }
}
