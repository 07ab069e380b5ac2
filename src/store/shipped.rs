//! The designs that are built into the program.

use super::design_file;
use crate::games::AnyDesign;

const FILES: [(&str, &str); 13] = [
    (include_str!("../../designs/nile-run.json"), "All 15 cards and five cities"),
    (include_str!("../../designs/snakes-and-ladders.json"), "The classic 100 cells"),
    (include_str!("../../designs/teddys-picnic.json"), "A short race for children"),
    (include_str!("../../designs/game-of-the-goose.json"), "The traditional spiral of 63"),
    (include_str!("../../designs/puddle-lane.json"), "Colours, with no counting"),
    (include_str!("../../designs/harbour-towns.json"), "Buy well, and the richest wins"),
    (include_str!("../../designs/quiz-safari.json"), "48 questions on four topics"),
    (include_str!("../../designs/first-pairs.json"), "A small first board"),
    (include_str!("../../designs/walled-garden.json"), "A shaped board with walls"),
    (include_str!("../../designs/shifting-sands.json"), "Nine stages of sliding tiles"),
    (include_str!("../../designs/first-french.json"), "Words to match, then to remember"),
    (include_str!("../../designs/blackwood-manor.json"), "The standard nine rooms"),
    (include_str!("../../designs/station-sabotage.json"), "A quick case in orbit"),
];

/// Each design with a line about it. A test makes sure that all of them open.
pub fn all() -> Vec<(AnyDesign, &'static str)> {
    FILES.iter().filter_map(|&(text, blurb)| Some((design_file::parse(text).ok()?, blurb))).collect()
}
