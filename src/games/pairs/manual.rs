//! The rules of one pairs design, in words.

use super::{Design, Penalty, Stage, is_tile};
use crate::engine::{RuleSection, words};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let matching = "Take two tiles that show the same face and can be joined by a path with at most two turns. The path \
                    runs only through empty cells, never through a tile or a wall. Clear the board to win.";
    let motifs = "A path is named by its shape: I is straight, L turns once, Z turns and carries on, and U turns back.";
    let stuck = "If no pair is left, shuffle the tiles within their cells. With no shuffle left, or no time, the stage is \
                 lost and can be tried again.";
    let [hint, undo, shuffle] = [Penalty::Hint, Penalty::Undo, Penalty::Shuffle].map(Penalty::seconds);
    let timing =
        format!("The shortest time wins. A hint adds {hint} seconds to it, an undo {undo} and a shuffle {shuffle}.");
    let stages = design.stages.iter().enumerate().map(|(page, stage)| describe(&design.stage_name(page), stage));
    vec![
        RuleSection { heading: "Matching", paragraphs: vec![matching.into(), motifs.into()] },
        RuleSection { heading: "Help and time", paragraphs: vec![stuck.into(), timing] },
        RuleSection { heading: "What is played", paragraphs: stages.collect() },
    ]
}

fn describe(name: &str, stage: &Stage) -> String {
    let tiles = words::count(stage.layout.values().iter().filter(|&&key| is_tile(key)).count(), "tile");
    let ring = if stage.outside { "may run round the outside" } else { "must stay inside the board" };
    let mut allowance = vec![words::count(stage.hints, "hint"), words::count(stage.shuffles, "shuffle")];
    allowance.extend(stage.seconds.map(|seconds| format!("{} on the clock", words::clock(seconds.into()))));
    format!(
        "{name} has {tiles}, which {} after each match. Paths {ring}. You have {}.",
        stage.slide.describe(),
        words::list(allowance)
    )
}
