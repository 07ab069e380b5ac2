//! The rules of one pairs design, in words.

use super::{DEALT, Design, Join, Penalty, Stage, is_tile};
use crate::engine::{RuleSection, SectionKind, words};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let matching = "Take two tiles that show the same face and can be joined by a path with at most two turns. The path \
                    runs only through empty cells, never through a tile or a wall. Clear the board to win.";
    let motifs = "A path is named by its shape: I is straight, L turns once, Z turns and carries on, and U turns back.";
    let stuck = "If no pair is left, shuffle the tiles within their cells. With no shuffle left, or no time, the stage is \
                 lost and can be tried again.";
    let [hint, undo, shuffle] = [Penalty::Hint, Penalty::Undo, Penalty::Shuffle].map(Penalty::seconds);
    let timing =
        format!("The shortest time wins. A hint adds {hint} seconds to it, an undo {undo} and a shuffle {shuffle}.");
    let anywhere = "Take any two tiles that match, wherever they lie. Clear the board to win.";
    let two_sided = "A pair may have two faces, such as a word and its meaning. Tiles match if they belong to the same \
                     pair, whichever face they show.";
    let face_down = "Where tiles lie face down, turn up one and then another. If they match they go; if not, they turn back, \
                     so remember where they were. A hint shows the partner of the tile that you have turned.";
    let laying_out = "Lay the tiles that the board pictures in their places. Shuffle the rest of the stage’s \
                      tiles, and lay one on each blank place.";
    let dealing = "Shuffle the tiles and lay one on each blank place.";
    let together =
        "Several can play. Take turns; whoever finds a pair keeps it and goes again, and the most pairs wins.";
    let timing_alone = format!("The shortest time wins. A hint adds {hint} seconds to it, and an undo {undo}.");
    let out_of_time = "If time runs out the stage is lost, and can be tried again.";

    let any = |test: fn(&Stage) -> bool| design.stages.iter().any(|stage| test(stage));
    let has_paths = design.stages.is_empty() || any(|stage| stage.join == Join::Path);
    let has_fixed_tiles = any(|stage| stage.layout.values().iter().any(|&key| is_tile(key) && key != DEALT));
    let those_that_apply = |paragraphs: &[(bool, &str)]| {
        paragraphs.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text.to_owned()).collect()
    };
    let matching = those_that_apply(&[
        (has_paths, matching),
        (has_paths, motifs),
        (!has_paths, anywhere),
        (!design.other_faces.is_empty(), two_sided),
        (any(|stage| stage.face_down), face_down),
    ]);
    let on_paper = those_that_apply(&[
        (true, if has_fixed_tiles { laying_out } else { dealing }),
        (any(|stage| stage.face_down), together),
    ]);
    let help = those_that_apply(&[
        (has_paths, stuck),
        (has_paths, &timing),
        (!has_paths && any(|stage| stage.seconds.is_some()), out_of_time),
        (!has_paths, &timing_alone),
    ]);
    let stages = design.stages.iter().enumerate().map(|(page, stage)| describe(&design.stage_name(page), stage));
    let rules = [
        RuleSection::new("Matching", matching),
        RuleSection { kind: SectionKind::OnPaper, heading: "On paper", paragraphs: on_paper },
        RuleSection::new("Help and time", help),
        RuleSection::new("What is played", stages.collect()),
    ];
    RuleSection::story(&design.story).into_iter().chain(rules).collect()
}

fn describe(name: &str, stage: &Stage) -> String {
    let tiles = words::count(stage.layout.values().iter().filter(|&&key| is_tile(key)).count(), "tile");
    let lying = if stage.face_down { " face down" } else { "" };
    let paths = match stage.join {
        Join::Anywhere => "No path is needed",
        Join::Path if stage.outside => "Paths may run round the outside",
        Join::Path => "Paths must stay inside the board",
    };
    let mut allowance = vec![words::count(stage.hints, "hint")];
    allowance.extend((stage.join == Join::Path).then(|| words::count(stage.shuffles, "shuffle")));
    allowance.extend(stage.seconds.map(|seconds| format!("{} on the clock", words::clock(seconds.into()))));
    format!(
        "{name} has {tiles}{lying}, which {} after each match. {paths}. You have {}.",
        stage.slide.describe(),
        words::list(allowance)
    )
}
