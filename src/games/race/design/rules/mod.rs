//! A race's rules, as the designer sets them. Those that the original game lacks are written only where they are used.

pub mod coins;
pub mod condition;
pub mod dice;
pub mod meeting;
pub mod token;

use crate::{
    engine::limits::{self, is_default},
    games::race::{Cell, Coins, Condition, Meeting, OwnMeeting, cards::SpecialThrow, limits::MAX_SPECIAL_THROWS},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One for each total that four dice can show.
const MAX_ENTERING_COUNTS: usize = 400;
const USUAL_KNOWLEDGE: u32 = 70;
pub const USUAL_FACES: [u32; 6] = [1, 2, 3, 4, 5, 6];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RaceRules")]
pub struct Rules {
    pub players: u32,
    pub starting_coins: Coins,
    /// Every this many of a player's own turns is a recharge; 0 turns recharges off.
    pub recharge_every: u32,
    pub recharge_factor: Coins,
    pub needs_coins: bool,
    pub overshoot: Overshoot,
    pub numbering: Numbering,
    pub start: Start,
    /// Cell 1 follows the last cell, and there is no finish.
    #[serde(rename = "loop", skip_serializing_if = "is_default")]
    pub is_loop: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub lap_coins: Coins,
    #[serde(skip_serializing_if = "is_one")]
    pub dice: u32,
    #[serde(skip_serializing_if = "are_usual")]
    pub faces: Vec<u32>,
    /// The first that fits takes the place of the move.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_SPECIAL_THROWS>")]
    pub throws: Vec<SpecialThrow>,
    /// The deck that a turn draws from, in place of the dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub meeting: Meeting,
    /// Of each player. With none there is no track.
    #[serde(skip_serializing_if = "is_one")]
    pub pawns: u32,
    /// Each seat's start cell, where it is not cell 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starts: Vec<Cell>,
    /// The only counts that bring a pawn onto the board.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_ENTERING_COUNTS>")]
    pub enter: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub must_enter: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub own_meeting: OwnMeeting,
    /// A pawn is home within as many steps of the finish as a player has pawns.
    #[serde(skip_serializing_if = "is_default")]
    pub home_row: bool,
    /// Everyone wins, or everyone loses.
    #[serde(skip_serializing_if = "is_default")]
    pub together: bool,
    /// By seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub handicaps: Vec<Handicap>,
    #[serde(skip_serializing_if = "is_default")]
    pub bankrupt: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Ends,
    #[serde(skip_serializing_if = "is_default")]
    pub winner: Winner,
    #[serde(skip_serializing_if = "is_default")]
    pub finish_coins: Coins,
    /// How many questions in 100 a computer gets right.
    #[serde(skip_serializing_if = "is_usual_knowledge")]
    pub know: u32,
    /// The time that a person has for an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Overshoot {
    Win,
    Stay,
    Bounce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Numbering {
    Rows,
    Zigzag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    FirstCell,
    OffBoard,
}

/// What a seat has extra at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    #[serde(skip_serializing_if = "is_default")]
    pub cells: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub coins: Coins,
    /// By name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tokens: BTreeMap<String, u32>,
}

/// What ends the game, besides the finish.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ends {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub laps: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coins: Option<Coins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// How many of a player's pawns must be home, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<u32>,
    /// Play goes on until everyone is done.
    #[serde(skip_serializing_if = "is_default")]
    pub everyone: bool,
    /// The first player for whom it holds wins.
    #[serde(skip_serializing_if = "Condition::is_empty")]
    pub won: Condition,
    /// All for whom it holds are out.
    #[serde(skip_serializing_if = "Condition::is_empty")]
    pub lost: Condition,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    #[default]
    First,
    Richest,
    Points,
}

impl Ends {
    pub fn has_any(&self) -> bool {
        self.laps.or(self.rounds).is_some() || self.coins.is_some() || !self.won.is_empty() || !self.lost.is_empty()
    }
}

fn is_usual_knowledge(know: &u32) -> bool {
    *know == USUAL_KNOWLEDGE
}

fn is_one(count: &u32) -> bool {
    *count == 1
}

fn are_usual(faces: &[u32]) -> bool {
    faces == USUAL_FACES
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            players: 4,
            starting_coins: Coins(200),
            recharge_every: 3,
            recharge_factor: Coins(10),
            needs_coins: true,
            overshoot: Overshoot::Win,
            numbering: Numbering::Rows,
            start: Start::FirstCell,
            is_loop: false,
            lap_coins: Coins::NONE,
            dice: 1,
            faces: USUAL_FACES.into(),
            throws: Vec::new(),
            deck: None,
            meeting: Meeting::default(),
            pawns: 1,
            starts: Vec::new(),
            enter: Vec::new(),
            must_enter: false,
            own_meeting: OwnMeeting::default(),
            home_row: false,
            together: false,
            handicaps: Vec::new(),
            bankrupt: false,
            ends: Ends::default(),
            winner: Winner::default(),
            finish_coins: Coins::NONE,
            know: USUAL_KNOWLEDGE,
            answer_seconds: None,
        }
    }
}

impl Rules {
    /// These rules without any that the original game lacks.
    pub fn original(&self) -> Self {
        let Self {
            players,
            starting_coins,
            recharge_every,
            recharge_factor,
            needs_coins,
            overshoot,
            numbering,
            start,
            ..
        } = *self;
        Self {
            players,
            starting_coins,
            recharge_every,
            recharge_factor,
            needs_coins,
            overshoot,
            numbering,
            start,
            ..Self::default()
        }
    }

    /// How many of their turns from now a player recharges, the next being 1, after `counted` turns without.
    pub fn turns_to_recharge(&self, counted: u32) -> Option<u32> {
        (self.recharge_every > 0 && self.deck.is_none()).then(|| self.recharge_every - counted)
    }

    pub fn is_recharge_due(&self, counted: u32) -> bool {
        self.turns_to_recharge(counted) == Some(1)
    }

    pub fn moves_between_recharges(&self) -> Option<u32> {
        self.turns_to_recharge(0).map(|turns| turns - 1)
    }

    pub fn recharges(&self) -> bool {
        self.turns_to_recharge(0).is_some()
    }

    pub fn moving_needs_coins(&self) -> bool {
        self.needs_coins && self.deck.is_none()
    }

    /// Whether money can decide who wins.
    pub fn money_wins(&self) -> bool {
        self.winner == Winner::Richest
            || self.ends.coins.is_some()
            || (self.is_loop && self.bankrupt && !self.ends.has_any())
    }

    pub fn has_usual_faces(&self) -> bool {
        are_usual(&self.faces)
    }

    pub fn highest_throw(&self) -> u64 {
        u64::from(self.dice) * u64::from(self.faces.iter().copied().max().unwrap_or(0))
    }

    /// Leaves out the last seats while they have none, as a file does.
    pub fn set_handicaps(&mut self, mut by_seat: Vec<Handicap>) {
        by_seat.truncate(by_seat.iter().rposition(|extra| *extra != Handicap::default()).map_or(0, |last| last + 1));
        self.handicaps = by_seat;
    }

    pub fn handicap(&self, seat: usize) -> Handicap {
        self.handicaps.get(seat).cloned().unwrap_or_default()
    }

    /// More may sit down than the design is for. With no head start they would be last and behind, so they have the last seat's.
    pub fn handicap_at_table(&self, seat: usize) -> Handicap {
        self.handicap(seat.min((self.players as usize).max(self.handicaps.len()).saturating_sub(1)))
    }
}
