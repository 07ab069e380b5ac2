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
    drawn_path::{Mark, Path},
    ids::{AnswerId, Cell, CityId, DeckId, OwnCardId, QuestionId, TokenId},
    jump::{Jump, JumpKind},
    looks::cell_look::CellLook,
    looks::money::Money,
    looks::pawn_emoji::PawnEmoji,
    looks::pictures::PictureSlot,
    looks::scenery::Scenery,
    looks::space::{SPACE_SIZES, Space},
    looks::sticker::{Face, Form, MAX_STICKER_CHARACTERS, Placement, STICKER_SIZES, Sticker},
    looks::theme::{Theme, TrackStyle},
    object::Object,
    question::{Question, Topic},
    rules::coins::{Coins, default_amount},
    rules::condition::{Condition, Counted, Test},
    rules::dice::Dice,
    rules::meeting::{Meeting, OwnMeeting},
    rules::token::Token,
    rules::{Ends, Handicap, Numbering, Overshoot, Rules, Start, Winner},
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
