use super::{
    Failure,
    input::open,
    output::{print, print_json},
};
use crate::{
    engine::{Designed, Severity, Stop, rewriting},
    games::with_game,
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A design, saved game, race grid or spreadsheet board
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let problems = with_game!(&open(&arguments.file)?.design, |design, G| {
        let mut checked = rewriting::check::<G>(design);
        checked.problems.extend(checked.board.iter().flat_map(|board| board.deep_problems(&Stop::default())));
        checked.problems
    });
    if arguments.json {
        print_json(&serde_json::json!({ "problems": problems }))?;
    } else if problems.is_empty() {
        print("No problems.")?;
    } else {
        for problem in &problems {
            let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
            print(format!("{severity}: {problem}"))?;
        }
    }
    match problems.iter().filter(|problem| problem.severity == Severity::Error).count() {
        0 => Ok(()),
        1 => Err(Failure::Rules("The design has 1 error.".into())),
        errors => Err(Failure::Rules(format!("The design has {errors} errors."))),
    }
}
