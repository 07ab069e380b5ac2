//! Tables of scripted games.

use super::design;
use crate::{
    engine::{Playthrough, Seat, Status},
    games::{
        race::Board,
        testing::{merged, play},
    },
};
use serde_json::{Value, json};

/// Each player's `cells:coins`, with any `/tokens`, any `@laps` and whether they are out, each owned city's `name=owner` with `/lender`, and who is to act or has won.
pub fn position(game: &Playthrough<Board>) -> String {
    let (state, design) = (game.state(), &game.board().design);
    let mut parts: Vec<_> = Seat::all(state.seats)
        .map(|seat| {
            let racer = state.racer(seat);
            let laps = if racer.laps == 0 { String::new() } else { format!("@{}", racer.laps) };
            let pawns = Vec::from_iter(state.pawns.of(seat).map(|cell| cell.to_string())).join(",");
            let own = design.token_ids().map(|id| format!("/{}", state.tokens.count(seat, id))).collect::<String>();
            format!("{pawns}:{}{own}{laps}{}", racer.coins.0, if racer.is_out { "-out" } else { "" })
        })
        .collect();
    parts.extend(design.city_ids().filter_map(|id| {
        let lender = state.lender(id).map(|seat| format!("/{seat}")).unwrap_or_default();
        Some(format!("{}={}{lender}", design.city(id).name, state.owner(id)?))
    }));
    parts.push(match game.status() {
        Status::Turn(seat) => format!("next {seat}"),
        Status::Over { winners } if winners.count() == 0 => "drawn".into(),
        Status::Over { winners } => {
            format!("won {}", Vec::from_iter(winners.iter().map(|seat| seat.to_string())).join("+"))
        }
    });
    parts.join(" ")
}

/// Two players and no recharges, unless the fields say otherwise.
pub fn game(mut fields: Value, script: &str) -> Playthrough<Board> {
    let rules = fields.get("rules").cloned().unwrap_or(json!({}));
    fields["rules"] = merged(json!({ "players": 2, "recharge_every": 0 }), rules);
    play(&design(fields), script)
}

#[track_caller]
pub fn table(fields: Value, rows: &[(&str, &str)]) {
    for (script, wanted) in rows {
        assert_eq!(position(&game(fields.clone(), script)), *wanted, "{fields}: {script}");
    }
}

pub fn with_rules(rules: Value) -> Value {
    json!({ "rules": rules })
}

/// An effect.
pub fn step(effect: &str, fields: Value) -> Value {
    merged(json!({ "effect": effect }), fields)
}

/// A track of 20 cells with these own cards, each named after its cell: `C4`. One past 20 is listed and not placed.
pub fn with_own(cards: &[(u32, Value)], rest: Value) -> Value {
    let own: Vec<_> = cards.iter().map(|(cell, steps)| json!({ "name": format!("C{cell}"), "do": steps })).collect();
    let placed = cards.iter().filter(|(cell, _)| (1..=20).contains(cell));
    let mut placed: Vec<_> =
        placed.map(|(cell, _)| json!({ "cell": cell, "card": "own", "name": format!("C{cell}") })).collect();
    placed.extend(rest["cards"].as_array().into_iter().flatten().cloned());
    merged(merged(json!({ "columns": 5, "rows": 4, "own_cards": own }), rest), json!({ "cards": placed }))
}
