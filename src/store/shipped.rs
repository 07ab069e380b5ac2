//! The designs that are built into the program.

use super::design_file;
use crate::games::{AnyDesign, mystery};
use Audience::{Children, Class, Family, OnePlayer};

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Children,
    Family,
    Class,
    OnePlayer,
}

/// What a game's box would say.
#[derive(Clone, Copy)]
pub struct About {
    pub audience: Audience,
    pub youngest: u8,
    /// The playtest's mean length at its usual seconds a turn, rounded up to a multiple of five.
    pub minutes: u16,
    pub blurb: &'static str,
}

macro_rules! boxed {
    ($name:literal, $audience:expr, $youngest:literal, $minutes:literal, $blurb:literal) => {
        (
            include_str!(concat!("../../designs/", $name, ".json")),
            About { audience: $audience, youngest: $youngest, minutes: $minutes, blurb: $blurb },
        )
    };
}

const SCHOOL_MYSTERY: (&str, About) = boxed!("the-missing-trophy", Class, 7, 10, "A mystery with nobody hurt");

const FILES: [(&str, About); 18] = [
    boxed!("parrot-island", Family, 6, 10, "Forks, gems and a locked gate"),
    boxed!("ludo", Family, 6, 30, "Four pawns each, round the cross"),
    boxed!("royal-game-of-ur", Family, 8, 20, "A duel from 4,500 years ago"),
    boxed!("nile-run", Family, 8, 25, "All 15 cards and five cities"),
    boxed!("harbour-towns", Family, 8, 15, "Buy well: the richest wins"),
    boxed!("station-sabotage", Family, 8, 10, "A quick case in orbit"),
    boxed!("blackwood-manor", Family, 10, 10, "The standard nine rooms"),
    boxed!("puddle-lane", Children, 3, 5, "Colours, with no counting"),
    boxed!("bedtime-for-ducklings", Children, 4, 5, "Win together, with no reading"),
    boxed!("teddys-picnic", Children, 4, 5, "A short race with a story"),
    boxed!("snakes-and-ladders", Children, 5, 15, "The classic 100 cells"),
    boxed!("game-of-the-goose", Children, 6, 10, "The old spiral of 63"),
    boxed!("quiz-safari", Class, 7, 10, "48 questions on four topics"),
    SCHOOL_MYSTERY,
    boxed!("first-french", Class, 7, 5, "Match words, then recall them"),
    boxed!("first-pairs", OnePlayer, 5, 5, "A small first board"),
    boxed!("walled-garden", OnePlayer, 8, 5, "A shaped board with walls"),
    boxed!("shifting-sands", OnePlayer, 10, 45, "Nine stages of sliding tiles"),
];

impl Audience {
    pub fn heading(self) -> &'static str {
        match self {
            Children => "For young children",
            Family => "For the whole family",
            Class => "For a class",
            OnePlayer => "On your own, or everyone against the clock",
        }
    }
}

/// In the gallery's order, in which those for one audience stand together. A test makes sure that all of them open.
pub fn all() -> Vec<(AnyDesign, About)> {
    FILES.iter().filter_map(|&(text, about)| Some((design_file::parse(text).ok()?, about))).collect()
}

/// New mysteries can start from it too.
pub fn school_mystery() -> Option<mystery::Design> {
    if let Ok(AnyDesign::Mystery(design)) = design_file::parse(SCHOOL_MYSTERY.0) { Some(design) } else { None }
}
