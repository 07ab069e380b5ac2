//! Saved games. Every die, deal and shuffle is written in its action, so a game replays the same in any release.

use super::{FileError, design_file::Holding, json, safe_write};
use crate::{
    engine::{Game, Player, Playthrough, words},
    games::{AnyDesign, Listed, Version, with_game},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;

pub const FORMAT: &str = "gridsmith-game";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame<D = AnyDesign, R = Fields> {
    format: String,
    version: Version,
    pub design: D,
    seed: u64,
    seats: Vec<Player>,
    #[serde(deserialize_with = "crate::engine::limits::list::<_, _, 1_000_000>")]
    actions: Vec<String>,
    #[serde(default)]
    record: R,
}

type Fields = serde_json::Map<String, Value>;

fn fields_of(record: &impl Serialize) -> Fields {
    if let Ok(Value::Object(fields)) = serde_json::to_value(record) { fields } else { Fields::new() }
}

impl SavedGame {
    pub fn of<G: Listed>(game: &Playthrough<G>) -> Self {
        let record = fields_of(&game.record);
        let design = G::wrap(game.board().design().clone());
        Self {
            format: FORMAT.into(),
            version: Version,
            design,
            seed: game.seed(),
            seats: game.players().to_vec(),
            actions: game.script(),
            record,
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let kind = json::parse::<Holding>(text)?.design.game;
        with_game!(kind, |G| {
            // The game's own types refuse a bad record at its line, before it can fill the memory.
            let SavedGame { format, version, design, seed, seats, actions, record } =
                json::parse::<SavedGame<<G as Game>::Design, <G as Game>::Record>>(text)?;
            Ok(Self { format, version, design: G::wrap(design), seed, seats, actions, record: fields_of(&record) })
        })
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        safe_write::write(path, &json::to_bytes(self).map_err(|cause| FileError::write(path, cause))?)
    }

    pub fn resume<G: Listed>(&self) -> Result<Playthrough<G>, String> {
        let design = G::unwrap(self.design.clone()).ok_or("it is a game of another kind")?;
        let board = G::check(&design).board.ok_or("its design has errors")?;
        let plain = |illegal: crate::engine::Illegal| illegal.to_string().trim_end_matches('.').to_owned();
        let mut game = Playthrough::new(board, self.seed, self.seats.clone())
            .map_err(|illegal| format!("field `seats`: {}", plain(illegal)))?;
        for (action, number) in self.actions.iter().zip(1..) {
            game.act_text(action)
                .map_err(|illegal| format!("action {number}, “{}”: {}", words::shorten(action, 40), plain(illegal)))?;
        }
        game.record =
            serde_json::from_value(self.record.clone().into()).map_err(|error| format!("field `record`: {error}"))?;
        Ok(game)
    }
}
