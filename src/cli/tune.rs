use super::{
    Failure,
    input::{Input, open, playable},
    output::{print, progress_bar, remark},
};
use crate::{
    engine::Stop,
    games::{
        AnyDesign,
        race::{self, tune},
    },
    store::{
        FileError, design_file,
        export::{self, Format},
    },
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A race
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The tuned design, ending in .json
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The wanted mean length
    #[arg(long, value_name = "N", value_parser = rounds)]
    rounds: f64,
    /// Another seed gives another board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn rounds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|rounds: &f64| rounds.is_finite() && *rounds > 0.0).ok_or("it must be a number above 0")
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if Format::of_path(&arguments.output) != Some(Format::Design) {
        return Err(FileError::write(&arguments.output, "its ending must be .json").into());
    }
    let Input { design, imported_from, .. } = open(&arguments.input)?;
    export::check_targets(Format::Design, &arguments.output, &imported_from)?;
    let AnyDesign::Race(design) = design else {
        return Err(Failure::Call("Only a race can be tuned.".into()));
    };
    let (board, bar) = (playable::<race::Board>(&design)?, progress_bar(100));
    let tuned = tune::tune(&board, arguments.rounds, arguments.seed, &Stop::default(), move |share| {
        bar.set_position((share * 100.0) as u64)
    });
    design_file::save(&arguments.output, &AnyDesign::Race(tuned.design.clone()))?;
    if !tuned.reached {
        remark(format!("{} rounds could not be reached; this is the nearest result.", arguments.rounds));
    }
    print(tuned.describe())
}
