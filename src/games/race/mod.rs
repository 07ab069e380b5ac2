//! The race: snakes and ladders with coins, cards and cities, and the designer's own rules.

mod analysis;
mod board;
pub mod cards;
mod computer;
mod design;
mod edit;
mod game;
pub mod limits;
mod play;
#[cfg(test)]
mod tests;
mod words;

pub use analysis::{chance, stakes::Stakes, tune};
pub use board::Board;
pub use cards::{
    board_card::{BoardCard, Card, CardName, Parity, Value},
    picks::{Pick, Purpose},
    ready,
    target::Target,
};
pub use design::{
    City, CoinSet, Design, Palette, STANDARD_CITIES,
    branch::Branch,
    card_at::CardAt,
    cell_look::CellLook,
    coins::{Coins, default_amount},
    condition::{Condition, Counted, Test},
    dice::Dice,
    drawn_path::{Mark, Path},
    ids::{AnswerId, Cell, CityId, DeckId, OwnCardId, QuestionId, TokenId},
    jump::{Jump, JumpKind},
    meeting::{Meeting, OwnMeeting},
    money::Money,
    object::Object,
    pawn_emoji::PawnEmoji,
    pictures::PictureSlot,
    question::{Question, Topic},
    rules::{Ends, Handicap, Numbering, Overshoot, Rules, Start, Winner},
    scenery::Scenery,
    space::{SPACE_SIZES, Space},
    sticker::{Face, Form, MAX_STICKER_CHARACTERS, Placement, STICKER_SIZES, Sticker},
    theme::{Theme, TrackStyle},
    token::Token,
};
pub use edit::{
    marks::{CellRule, MAX_MARK_GAP},
    named::Named,
    parts::TrackPart,
    quiz,
    ready_throws::ReadyThrow,
    starters::Starter,
    surprise, tokens,
    track::TrackShape,
};
pub use limits::{MAX_CITIES, MAX_PLAYERS, MAX_SIDE, MAX_TURNS};
pub use play::{
    action::{Chance, Choice, Outcome, Ruling, Testing},
    errand::{Errand, Move},
    event::{Event, Idle, Motion, Reply},
    record::ShowAnswer,
    state::{Ending, Phase, State, TieBreak},
};
