//! The actions and the position of pairs as text.

use crate::{
    engine::{Action, Illegal, Notation, Seat},
    games::pairs::{Board, Chance, Choice, Outcome, Ruling, State, View, play::action::Arrangement},
    language::message,
};
use serde::Serialize;
use std::sync::Arc;

fn verb(chance: Chance) -> &'static str {
    match chance {
        Chance::Deal => "deal",
        Chance::Shuffle => "shuffle",
    }
}

impl Notation for Board {
    fn parse(&self, text: &str) -> Result<Action<Self>, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let outcome = |chance| {
            Action::Outcome(Outcome {
                chance,
                arrangement: Arc::new(Arrangement { rows: rest.to_owned(), line: None }),
            })
        };
        Ok(match (verb, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("match", [a, b]) => Action::Choice(Choice::matching(a.parse()?, b.parse()?)),
            ("turn", [tile]) => Action::Choice(Choice::turning(tile.parse()?)),
            // A space may be a tile, so rows are not trimmed.
            ("deal", _) if rest.is_empty() => Action::Draw(Chance::Deal),
            ("shuffle", _) if rest.is_empty() => Action::Choice(Choice::Shuffle),
            ("deal", _) => outcome(Chance::Deal),
            ("shuffle", _) => outcome(Chance::Shuffle),
            ("restart", []) => Action::Ruling(Ruling::Restart),
            ("timeout", []) => Action::Ruling(Ruling::Timeout),
            ("stage", [number]) => {
                let stage = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                Action::Ruling(Ruling::Stage(stage.ok_or(message!("refused-no-stage"))?))
            }
            _ => return Err(message!("pairs-action-unknown").into()),
        })
    }

    fn format(&self, action: &Action<Self>) -> String {
        match action {
            Action::Choice(Choice::Match(pair, _)) => format!("match {} {}", pair.cells()[0], pair.cells()[1]),
            Action::Choice(Choice::Turn(tile, _)) => format!("turn {tile}"),
            Action::Choice(Choice::Shuffle) => verb(Chance::Shuffle).into(),
            Action::Draw(chance) => verb(*chance).into(),
            Action::Outcome(Outcome { chance, arrangement }) => format!("{} {}", verb(*chance), arrangement.rows),
            Action::Ruling(Ruling::Restart) => "restart".into(),
            Action::Ruling(Ruling::Stage(stage)) => format!("stage {}", stage + 1),
            Action::Ruling(Ruling::Timeout) => "timeout".into(),
            Action::Testing(never) => match *never {},
        }
    }

    fn summary(&self, state: &State, _: Option<Seat>) -> impl Serialize {
        state.whole.summary()
    }
}

impl View {
    pub fn summary(&self) -> serde_json::Value {
        let mut summary =
            serde_json::json!({ "stage": self.stage + 1, "rows": self.tiles.cells(), "motif": self.last_motif });
        if self.is_face_down {
            summary["turned"] = self.turned.map(|tile| tile.to_string()).into();
        }
        if let Some(turns) = &self.turns {
            summary["scores"] = turns.scores.clone().into();
        }
        summary
    }
}
