//! The option that says how well computers play.

use crate::engine::{Level, Levels};
use clap::builder::{PossibleValuesParser, TypedValueParser};

const NAMES: [(&str, Level); 3] = [("novice", Level::Novice), ("skilled", Level::Skilled), ("expert", Level::Expert)];

#[derive(clap::Args)]
pub struct Play {
    /// How well the computer plays each seat, parted by commas; the last stands for the rest [default: skilled]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level_parser())]
    play: Vec<Level>,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let named = |name: String| NAMES.iter().find(|(known, _)| *known == name).map(|&(_, level)| level);
    PossibleValuesParser::new(NAMES.map(|(name, _)| name)).map(move |name| named(name).unwrap_or_default())
}

impl Play {
    pub fn levels(&self) -> Levels {
        Levels(self.play.clone())
    }
}
