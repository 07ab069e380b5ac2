//! What all games share. Nothing here knows a particular game, a file or the window.

mod analysis;
mod design;
mod play;
pub mod words;

pub use analysis::{
    comparison, differences, fairness, insight, paired, phrases, playtest, report, schedule, stats, stop::Stop, trials,
};
pub(crate) use design::editable::common_fields;
pub use design::{
    colour::Colour,
    crop::{Crop, Uncropped},
    editable::{Cells, Editable, Refusal},
    grid::{Area, Grid, Offset, Pos, Side, Size},
    lettering::Lettering,
    limits,
    outlines::Outlines,
    photo::{Photo, PhotoError, SharingPhotos},
    problem::{Checked, Problem, Problems, Severity},
    sheet::Sheet,
    stored::{FoundVersion, Migration, NO_CHANGE, StoredFormat, Version, with_part_replaced},
    turn_seconds::TurnSeconds,
};
pub use play::{
    game::{
        ComputerPlay, Designed, Game, MAX_STORY_CHARACTERS, Notation, Records, RuleSection, SectionKind, Views,
        computer_choice,
    },
    playthrough::Playthrough,
    random::{Fraction, Rng, Stream, random_seed, rng_for},
    rules::{Action, Ignore, Illegal, Ruleset, Sink, Status, require},
    seat::{Control, Level, Levels, Player, Seat, Seats, bits},
    session::{Fault, Session},
    view::{Secret, View},
    work::{Finished, Task},
};
