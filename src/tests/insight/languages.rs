//! Findings in the app's language, and in the names of the design's theme.

use super::{Explained, design};
use crate::{
    engine::{insight::Insight, report::Unit, stats::Estimate},
    games::{race::Board, testing::merged},
    language::{Language, Message},
};
use serde_json::{Value, json};

/// Everyone moves one cell a turn, so the ladder saves exactly four rounds.
fn steady_race() -> Value {
    let rules = json!({ "players": 1, "recharge_every": 0, "faces": [1, 1] });
    json!({ "columns": 5, "rows": 2, "rules": rules, "ladders": [{ "from": 3, "to": 7 }] })
}

#[track_caller]
fn assert_starts(message: &Message, wanted: &[(&str, &str)]) {
    for (tag, start) in wanted {
        let said = Language::all().find(|language| language.tag() == *tag).unwrap().say(message);
        assert!(said.starts_with(start), "{tag}: {said}");
    }
}

#[test]
fn a_finding_names_a_jump_as_its_theme_does_in_each_language() {
    let game = Explained::<Board>::new(design::<Board>(merged(steady_race(), json!({ "theme": "space" }))), 200);
    let wanted = [
        ("en", "The rocket on 3 speeds the game up most: without it, a game is 4.0 rounds"),
        (
            "de",
            "Die Rakete auf Feld 3 beschleunigt das Spiel am meisten: Ohne dieses Element ist eine Partie 4,0 Runden",
        ),
        ("es", "El cohete de la casilla 3 es lo que más acelera el juego: si se quita, una partida dura 4,0 rondas"),
        ("fr", "La fusée de la case 3 accélère le plus le jeu"),
        ("pt", "O foguete da casa 3 é o que mais acelera o jogo"),
    ];
    assert_starts(&game.finding("speeds the game up most").message, &wanted);
}

#[test]
fn figures_and_changed_fields_follow_the_language() {
    let figure = Unit::Number.estimate(Estimate::around(1234.56, 0.5));
    assert_starts(&figure, &[("en", "1234.6 ± 0.6"), ("de", "1234,6 ± 0,6")]);
    let [before, after] = [1, 2].map(|players| design::<Board>(json!({ "rules": { "players": players } })));
    let changed = &Board::differences(&before, &after)[0].message;
    assert_starts(changed, &[("en", "Players changed from 1 to 2."), ("de", "Spieler: vorher 1, jetzt 2.")]);
}
