use super::{
    Failure,
    input::{Input, open, playable},
    output::{print, progress_bar, remark},
};
use crate::{
    engine::{
        Stop,
        fairness::{self, Fair, Verdict},
        trials::Trials,
    },
    games::{
        AnyDesign, Listed, mystery,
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
    /// A race, or with --fair alone a mystery
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The tuned design, ending in .json
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The wanted mean length
    #[arg(long, value_name = "N", value_parser = rounds, required_unless_present = "fair")]
    rounds: Option<f64>,
    /// Even the seats: a race's by handicaps, a mystery's by its starts
    #[arg(long)]
    fair: bool,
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
    let mut told = Told::default();
    let tuned = match (design, arguments.rounds) {
        (AnyDesign::Race(mut design), rounds) => {
            if let Some(rounds) = rounds {
                let (board, bar) = (playable::<race::Board>(&design)?, progress_bar(100));
                let tuned = tune::tune(&board, rounds, arguments.seed, &Stop::default(), move |share| {
                    bar.set_position((share * 100.0) as u64)
                });
                told.misses.extend(
                    (!tuned.reached)
                        .then(|| format!("{rounds} rounds could not be reached; this is the nearest result.")),
                );
                told.results.push(tuned.describe());
                design = tuned.design;
            }
            if arguments.fair {
                make_fair::<race::Board>(&design, arguments.seed, &mut told)?
            } else {
                AnyDesign::Race(design)
            }
        }
        (AnyDesign::Mystery(design), None) => make_fair::<mystery::Board>(&design, arguments.seed, &mut told)?,
        (_, Some(_)) => return Err(Failure::Call("Only a race can be tuned to a length.".into())),
        (_, None) => return Err(Failure::Call("Only a race or a mystery can be made fair.".into())),
    };
    design_file::save(&arguments.output, &tuned)?;
    told.misses.iter().for_each(remark);
    print(told.results.join("\n"))
}

/// What is said once the file is written.
#[derive(Default)]
struct Told {
    misses: Vec<String>,
    results: Vec<String>,
}

fn make_fair<G: Fair + Listed>(design: &G::Design, seed: u64, told: &mut Told) -> Result<AnyDesign, Failure> {
    let (board, bar) = (playable::<G>(design)?, progress_bar(100));
    let progress = |share| bar.set_position((share * 100.0) as u64);
    let evened = board.make_fair(&mut Trials::new(seed, fairness::EFFORT, &Stop::default(), &progress));
    told.misses.extend((evened.verdict != Verdict::Even).then(|| evened.verdict.sentence().to_owned()));
    told.results.extend(evened.sentences);
    Ok(G::wrap(evened.design))
}
