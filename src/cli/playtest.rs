use super::{
    Failure,
    input::{open, playable},
    output::{print, print_json, progress_bar},
};
use crate::{
    engine::{
        Stop,
        playtest::{Playtest, run_in_batches},
        words,
    },
    games::with_game,
};
use clap::value_parser;
use std::{path::PathBuf, time::Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// A design, race grid or spreadsheet board
    file: PathBuf,
    /// How many games [default: 100,000 of a race, 500 of pairs, 3,000 of a mystery]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let design = open(&arguments.file)?.design;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Failure::Call(format!("Cannot start the threads: {error}.")))?;
    pool.install(|| with_game!(&design, |design, G| playtest(arguments, &*playable::<G>(design)?)))
}

fn playtest<G: Playtest>(arguments: &Arguments, board: &G) -> Result<(), Failure> {
    let (games, stop) = (arguments.games.unwrap_or(G::FULL_GAMES), Stop::default());
    let solved = board.solve(&stop);
    let (bar, began) = (progress_bar(games), Instant::now());
    let mut played = 0;
    let tally = run_in_batches(board, arguments.seed, games, &stop, |done, _| {
        played = done;
        bar.set_position(done);
    });
    drop(bar);
    let seconds = began.elapsed().as_secs_f64();
    let report = board.report(&tally, Some(&solved));
    if arguments.json {
        let mut fields = board.fields(&tally, &solved);
        fields["seconds"] = seconds.into();
        fields["findings"] = report.findings.into_iter().map(|finding| finding.text).collect();
        return print_json(&fields);
    }
    print(format!(
        "{} in {seconds:.2} s. Sampled figures have their 95% interval.\n",
        words::count(words::thousands(played), "game")
    ))?;
    for finding in &report.findings {
        print(format!("- {}", finding.text))?;
    }
    for section in report.sections.iter().filter(|section| !section.figures.is_empty()) {
        print(format!("\n{}", section.title))?;
        for figure in &section.figures {
            print(format!("  {:<36} {}", figure.label, figure.unit.format_estimate(figure.estimate)))?;
        }
        if let Some(note) = &section.note {
            print(format!("  {note}"))?;
        }
    }
    Ok(())
}
