use super::{
    Failure,
    input::{Input, open, playable},
    output::{print, progress_bar, remark},
};
use crate::{
    engine::{
        Stop,
        fairness::{self, Evened, Fair, Verdict},
        trials::Trials,
    },
    games::{
        AnyDesign, Listed, mystery,
        race::{
            self, chance,
            tune::{self, Longest, Mean, Tuned, Wish},
        },
    },
    language::{Message, message},
    store::{
        FileError, design_file,
        export::{self, Format},
        guard::{self, FileKind},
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
    #[arg(long, value_name = "N", value_parser = rounds, required_unless_present_any = ["fair", "longest", "chance"])]
    rounds: Option<f64>,
    /// Cut the longest games short: 99 in 100 are to end within this many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    longest: Option<u32>,
    /// The wanted chance of winning, in per cent, of a race that everyone wins or loses together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99), conflicts_with_all = ["rounds", "longest", "fair"])]
    chance: Option<u32>,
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
        return Err(FileError::write(&arguments.output, Message::verbatim("its ending must be .json")).into());
    }
    if arguments.rounds.zip(arguments.longest).is_some_and(|(mean, longest)| mean > f64::from(longest)) {
        return Err(Failure::Call("--longest cannot be less than --rounds, which is the mean.".into()));
    }
    let Input { design, imported_from, .. } = open(&arguments.input)?;
    export::check_targets(Format::Design, &arguments.output, &imported_from)?;
    // Saving checks this too, but only after the search.
    guard::check(&arguments.output, FileKind::Design)?;
    let wish = Wish { mean: arguments.rounds.map(Mean::Rounds), longest: arguments.longest.map(Longest::Rounds) };
    let (mut told, seed) = (Told::default(), arguments.seed);
    let tuned = match (design, wish != Wish::default()) {
        (design, _) if let Some(percent) = arguments.chance => told.chance(to_chance(design, percent, seed)?),
        (AnyDesign::Race(design), true) if arguments.fair => tune_and_even(&design, wish, seed, &mut told)?,
        (AnyDesign::Race(design), true) => told.length(to_length(&design, wish, seed)?),
        (AnyDesign::Race(design), false) => told.seats::<race::Board>(even::<race::Board>(&design, seed)?),
        (AnyDesign::Mystery(design), false) => told.seats::<mystery::Board>(even::<mystery::Board>(&design, seed)?),
        (_, true) => return Err(Failure::Call("Only a race can be tuned to a length.".into())),
        (_, false) => return Err(Failure::Call("Only a race or a mystery can be made fair.".into())),
    };
    design_file::save(&arguments.output, &tuned)?;
    told.misses.iter().for_each(remark);
    print(Vec::from_iter(told.results.iter().map(Message::to_string)).join("\n"))
}

/// Head starts change the length, and moves change who wins, so it may take a few turns of each.
fn tune_and_even(original: &race::Design, wish: Wish, seed: u64, told: &mut Told) -> Result<AnyDesign, Failure> {
    let (mut design, mut turns_left) = (original.clone(), 3);
    loop {
        let tuned = to_length(&design, wish, seed)?;
        let evened = even::<race::Board>(&tuned.design, seed)?;
        let (board, why) = (playable::<race::Board>(&evened.design)?, message!("tuning-head-starts-changed-length"));
        let mut after =
            with_trials(seed, tune::EFFORT, &Stop::default(), |trials| tune::leave(&board, wish, why, trials));
        turns_left -= 1;
        if after.shortfall.is_none() || tuned.shortfall.is_some() || turns_left == 0 {
            after.shortfall = after.shortfall.map(|own| tuned.shortfall.unwrap_or(own));
            told.length(after.since(original));
            return Ok(told.seats::<race::Board>(evened));
        }
        design = evened.design;
    }
}

fn to_length(design: &race::Design, wish: Wish, seed: u64) -> Result<Tuned, Failure> {
    let board = playable::<race::Board>(design)?;
    let work = |stop: &Stop| with_trials(seed, tune::EFFORT, stop, |trials| tune::tune(&board, wish, trials));
    Ok(Stop::default().or_after(tune::PATIENCE, work))
}

fn to_chance(design: AnyDesign, percent: u32, seed: u64) -> Result<chance::Aimed, Failure> {
    let design = race::Board::unwrap(design);
    let design = design.ok_or_else(|| Failure::Call("Only a race can be tuned to a chance of winning.".into()))?;
    let (board, wanted) = (playable::<race::Board>(&design)?, f64::from(percent) / 100.0);
    if let Some(why) = chance::obstacle(&design) {
        return Err(Failure::Call(why.to_string()));
    }
    let work = |stop: &Stop| with_trials(seed, tune::EFFORT, stop, |trials| chance::aim(&board, wanted, trials));
    Ok(Stop::default().or_after(tune::PATIENCE, work))
}

fn even<G: Fair + Listed>(design: &G::Design, seed: u64) -> Result<Evened<G::Design>, Failure> {
    let board = playable::<G>(design)?;
    Ok(with_trials(seed, fairness::EFFORT, &Stop::default(), |trials| board.make_fair(trials)))
}

fn with_trials<T>(seed: u64, effort: u64, stop: &Stop, work: impl FnOnce(&mut Trials<'_>) -> T) -> T {
    let bar = progress_bar(100);
    work(&mut Trials::new(seed, effort, stop, &|share| bar.set_position((share * 100.0) as u64)))
}

/// What is said once the file is written.
#[derive(Default)]
struct Told {
    misses: Vec<Message>,
    results: Vec<Message>,
}

impl Told {
    fn length(&mut self, tuned: Tuned) -> AnyDesign {
        self.misses.extend(tuned.apology());
        self.results.push(tuned.describe());
        AnyDesign::Race(tuned.design)
    }

    fn chance(&mut self, aimed: chance::Aimed) -> AnyDesign {
        self.misses.extend(aimed.apology());
        self.results.push(aimed.describe());
        AnyDesign::Race(aimed.design)
    }

    fn seats<G: Listed>(&mut self, evened: Evened<G::Design>) -> AnyDesign {
        self.misses.extend((evened.verdict != Verdict::Even).then(|| evened.verdict.sentence()));
        self.results.extend(evened.sentences);
        G::wrap(evened.design)
    }
}
