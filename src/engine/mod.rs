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
    nearest::nearest_holding,
    outlines::Outlines,
    photo::{Photo, PhotoError, SharingPhotos},
    problem::{Checked, Problem, Problems, Severity},
    rewritten::{MAX_RULES_CHARACTERS, Rewritten},
    sheet::Sheet,
    stored::{FoundVersion, Migration, NO_CHANGE, StoredFormat, Version, with_part_replaced},
    turn_seconds::TurnSeconds,
};
pub use play::{
    game::{ComputerPlay, Designed, Game, Notation, Records, Views, computer_choice},
    manual::{MAX_STORY_CHARACTERS, RuleSection, SectionKind},
    playthrough::Playthrough,
    random::{Fraction, Rng, Stream, random_seed, rng_for},
    rewriting,
    rules::{Action, Ignore, Illegal, Ruleset, Sink, Status, require},
    seat::{Control, Level, Levels, Player, Seat, Seats, bits},
    session::{Fault, Session},
    view::{Secret, View},
    work::{Finished, Task},
};
