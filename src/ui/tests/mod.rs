//! The whole app in a headless window, used as a person would use it.

mod chrome;
mod class;
mod driver;
mod files;
mod first_board;
mod gallery;
mod games_kept;
mod hosting;
mod imports;
mod insight;
mod lists;
mod monkey;
mod mystery;
mod pairs;
mod pictures;
mod printing;
mod race_branches;
mod race_design;
mod race_looks;
mod race_moves;
mod race_own;
mod race_play;
mod race_questions;
mod rewriting;
mod sharing;
mod stretched;
mod surprises;
mod table;
mod tuning;
mod word_pairs;

use crate::{
    games::AnyDesign,
    store::{design_file, shipped},
};
use driver::Window;
use serde_json::{Value, json};

/// A design of this game with these fields.
fn design(game: &str, mut fields: Value) -> AnyDesign {
    (fields["format"], fields["version"], fields["game"]) = (json!(design_file::FORMAT), json!(1), json!(game));
    design_file::parse(&fields.to_string()).unwrap()
}

fn shipped(title: &str) -> AnyDesign {
    shipped::all().into_iter().map(|(design, _)| design).find(|design| design.title() == title).unwrap()
}
