use super::{
    Failure,
    input::{open, playable},
    output::{print, print_json, progress_bar},
    report::{self, LABEL_WIDTH, print_heading},
};
use crate::{
    engine::{
        Stop,
        comparison::{ComparedSection, Comparison},
        insight::Insight,
        schedule::Games,
        stats::Estimate,
    },
    games::{AnyDesign, Listed, with_game},
    language::{Language, Message},
};
use clap::value_parser;
use serde_json::json;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

const DIFFERENCES_PRINTED: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// The design to measure from
    a: PathBuf,
    /// Another design of the same game
    b: PathBuf,
    /// How many games of each [default: as for playtest]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// Both designs get the same luck from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (a, b) = (open(&arguments.a)?.design, open(&arguments.b)?.design);
    with_game!(a.kind(), |G| {
        let b = board_like::<G>(&arguments.b, b, &arguments.a)?;
        compare(arguments, [&*board_like::<G>(&arguments.a, a, &arguments.a)?, &*b])
    })
}

/// The board of a design that must be of the same game as the one in `first`.
fn board_like<G: Listed>(path: &Path, design: AnyDesign, first: &Path) -> Result<Arc<G>, Failure> {
    let [wanted, kind] = [G::KIND, design.kind()].map(|kind| kind.key());
    let (path, first) = (path.display(), first.display());
    let design = G::unwrap(design).ok_or_else(|| {
        Failure::Call(format!(
            "{first} is a {wanted} design and {path} a {kind} design; only two of one game can be compared."
        ))
    })?;
    playable(&design).map_err(|failure| Failure::Rules(format!("{path}: {failure}")))
}

fn compare<G: Insight>(arguments: &Arguments, boards: [&G; 2]) -> Result<(), Failure> {
    let (games, stop) = (Games::asked_or(arguments.games, G::FULL_GAMES), Stop::default());
    let solved = boards.map(|board| board.solve(&stop));
    let (bar, began) = (progress_bar(100), Instant::now());
    let comparison = Comparison::run(boards, arguments.seed, games, &stop, |so_far| {
        bar.set_position((100.0 * games.share_done(so_far.progress())) as u64)
    });
    drop(bar);
    let seconds = began.elapsed().as_secs_f64();
    let summary = comparison.summary(boards, solved.each_ref().map(Some), &Message::verbatim("B"));
    let sentences = Vec::from_iter(summary.sentences.iter().map(Message::to_string));
    let differences: Vec<_> =
        G::differences(boards[0].design(), boards[1].design()).into_iter().map(|one| one.message.to_string()).collect();
    if arguments.json {
        let [a, b] =
            [0, 1].map(|side| report::fields(boards[side], &comparison.tallies[side], &solved[side], seconds, &[]));
        let mut fields = json!({ "a": a, "b": b, "findings": sentences, "differences": differences });
        if G::outcomes_in(&comparison.tallies[0]).is_some() {
            let rounds = comparison.paired.rounds();
            fields["rounds"] = rounds.map(|rounds| rounds.value).into();
            fields["margin"] = rounds.map(Estimate::margin).into();
        }
        return print_json(&fields);
    }
    print(format!("A: {}\nB: {}", arguments.a.display(), arguments.b.display()))?;
    print_heading(comparison.games, " of each", seconds)?;
    sentences.iter().try_for_each(|sentence| print(format!("- {sentence}")))?;
    print(if differences.is_empty() { "\nThe designs are the same." } else { "\nWhat differs in B" })?;
    differences.iter().take(DIFFERENCES_PRINTED).try_for_each(|text| print(format!("- {text}")))?;
    if let Some(more @ 1..) = differences.len().checked_sub(DIFFERENCES_PRINTED) {
        print(format!("And {} more; --json lists all.", Language::english().number(more)))?;
    }
    summary.sections.iter().try_for_each(print_section)
}

fn print_section(compared: &ComparedSection) -> Result<(), Failure> {
    let line = |label: &str, a: &str, b: &str, change: &str| {
        print(format!("{label:<LABEL_WIDTH$}   {a:<18} {b:<18} {change}").trim_end())
    };
    print("")?;
    line(&compared.title.to_string(), "A", "B", "Clear change")?;
    for row in &compared.rows {
        let unit = row.figure.unit;
        let [a, b] = row.values.map(|value| value.map_or("none".into(), |value| unit.estimate(value).to_string()));
        line(
            &format!("  {}", row.figure.heading(Language::english())),
            &a,
            &b,
            &row.change.map(|change| unit.change(change).to_string()).unwrap_or_default(),
        )?;
    }
    Ok(())
}
