use super::{
    Failure,
    input::{open, playable},
    output::{print_json, progress_bar},
    report::{self, print_findings, print_heading, print_sections},
};
use crate::{
    engine::{
        Stop,
        insight::{Explanation, Inquiry, Insight},
        playtest::run_in_batches,
        schedule::Games,
    },
    games::with_game,
};
use clap::value_parser;
use std::{path::PathBuf, time::Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// A design, race grid or spreadsheet board
    file: PathBuf,
    /// How many games [default: 100,000 of a race, 1,500 of pairs, 3,000 of a mystery; fewer if they are slow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    play: super::levels::Play,
    /// Also play variants with the same luck, and say what matters
    #[arg(long)]
    explain: bool,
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

fn playtest<G: Insight>(arguments: &Arguments, board: &G) -> Result<(), Failure> {
    let levels = arguments.play.levels();
    let (games, stop) = (Games::asked_or(arguments.games, G::FULL_GAMES), Stop::default());
    let solved = board.solve(&stop);
    let (bar, began) = (progress_bar(games.most()), Instant::now());
    let mut played = 0;
    let tally = run_in_batches(board, &levels, arguments.seed, games, &stop, |done, _| {
        played = done.games;
        bar.set_length((played as f32 / games.share_done(done)).round() as u64);
        bar.set_position(played);
    });
    drop(bar);
    let seconds = began.elapsed().as_secs_f64();
    let explanation = if arguments.explain { explain(arguments, board, &tally) } else { Explanation::default() };
    if arguments.json {
        let mut fields = report::fields(board, &tally, &solved, seconds, &Vec::from_iter(explanation.findings()));
        for (name, value) in explanation.fields {
            fields[name] = value;
        }
        return print_json(&fields);
    }
    let report = board.report(&tally, Some(&solved));
    print_heading(played, "", seconds)?;
    print_findings(report.findings.iter().chain(explanation.findings()))?;
    print_sections(&report.sections)?;
    explanation.topics.iter().try_for_each(|topic| print_sections(&topic.sections))
}

fn explain<G: Insight>(arguments: &Arguments, board: &G, tally: &G::Tally) -> Explanation<G::Design> {
    let (games, bar) = (Games::asked_or(arguments.games, G::FULL_GAMES), progress_bar(100));
    let progress = |share: f32| bar.set_position((share * 100.0) as u64);
    board.explain(tally, &Inquiry { seed: arguments.seed, games, stop: &Stop::default(), progress: &progress })
}
