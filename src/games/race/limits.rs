//! The most of each thing that a race may have.

pub const MAX_SIDE: usize = 100;
pub const MAX_CITIES: usize = 64;
pub const MAX_PLAYERS: u32 = 8;
/// The most turns on a card, and between recharges.
pub const MAX_TURNS: u32 = 100;
/// The longest list of objects: one for each cell of the largest board.
pub const MAX_OBJECTS: usize = MAX_SIDE * MAX_SIDE;

/// Of the name of money, and of an emoji that stands for money or for a pawn.
pub const MAX_NAME_CHARACTERS: usize = 24;

pub const MAX_DICE: u32 = 4;
pub const MAX_FACES: usize = 20;
pub const HIGHEST_FACE: u32 = 100;
pub const MAX_TURNS_IN_A_ROW: u32 = 20;

pub const MAX_OWN_CARDS: usize = 255;
pub const MAX_DECKS: usize = 32;
pub const MAX_DECK_CARDS: u32 = 1000;
pub const MAX_MARKS: usize = 32;
pub const MAX_SPECIAL_THROWS: usize = 32;
/// In one list.
pub const MAX_EFFECTS: usize = 16;
/// Choices within choices.
pub const MAX_NESTING: usize = 4;
pub const MAX_OPTIONS: usize = 8;
/// The most laps or rounds that a game can be set to last.
pub const MAX_LENGTH: u32 = 100_000;

pub const MAX_BRANCHES: usize = 64;
pub const MAX_PAWNS: u32 = 8;
pub const MAX_TOKENS: usize = 16;
/// Of one token.
pub const MAX_COUNT: u32 = 1_000_000;
/// In one condition.
pub const MAX_TESTS: usize = 8;
/// Of a move for each token, and of any move on a track with branches.
pub const MAX_STEPS: u32 = 10_000;

pub const MAX_QUESTIONS: usize = 5000;
/// Of one question, right and wrong together.
pub const MAX_ANSWERS: usize = 16;
pub const MAX_ANSWER_SECONDS: u32 = 600;
pub const MAX_STICKERS: usize = 1000;
pub const MAX_SPACES: usize = 1000;
