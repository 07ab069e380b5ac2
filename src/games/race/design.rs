//! A race as it is stored and edited.

use super::{CardAt, Cell, CityId, Coins, coins::default_amount};
use crate::{
    engine::{
        Colour, Pos, Size, Version,
        limits::{self, is_default},
    },
    games::{DesignFormat, Kind},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_SIDE: usize = 100;
pub const MAX_CITIES: usize = 64;
pub const MAX_PLAYERS: u32 = 8;
/// The most turns on a card, and between recharges.
pub const MAX_TURNS: u32 = 100;
/// The longest list of objects: one for each cell of the largest board.
pub const MAX_OBJECTS: usize = MAX_SIDE * MAX_SIDE;
pub const STANDARD_CITIES: [&str; 5] = ["Cairo", "Alex", "Aswan", "Luxor", "Hurghada"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Race")]
pub struct Design {
    pub format: DesignFormat,
    pub version: Version<DesignFormat>,
    #[schemars(extend("const" = "race"))]
    pub game: Kind,
    #[serde(default)]
    pub title: String,
    #[serde(default = "default_columns", deserialize_with = "limits::side::<_, MAX_SIDE>")]
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub columns: usize,
    #[serde(default = "default_rows", deserialize_with = "limits::side::<_, MAX_SIDE>")]
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub rows: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colours: Palette,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub ladders: Vec<Jump>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub snakes: Vec<Jump>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub coins: Vec<CoinSet>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub cards: Vec<CardAt>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_CITIES>")]
    #[schemars(length(max = MAX_CITIES))]
    pub cities: Vec<City>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub captions: Vec<Caption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Sand,
    Meadow,
    Ocean,
    Candy,
    Night,
    Paper,
}

/// A ladder or a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub from: Cell,
    pub to: Cell,
    /// Tuning leaves it where it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpKind {
    Ladder,
    Snake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoinSet {
    pub cell: Cell,
    #[serde(default = "default_amount")]
    pub amount: Coins,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct City {
    pub name: String,
    #[serde(default = "default_price")]
    pub price: Coins,
    #[serde(default = "default_fee")]
    pub fee: Coins,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

/// Words on a cell, shown to whoever stops there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Caption {
    pub cell: Cell,
    pub text: String,
}

fn default_columns() -> usize {
    11
}

fn default_rows() -> usize {
    9
}

fn default_price() -> Coins {
    Coins(100)
}

fn default_fee() -> Coins {
    Coins(20)
}

impl Default for Design {
    fn default() -> Self {
        Self {
            format: DesignFormat::Design,
            version: Version::LATEST,
            game: Kind::Race,
            title: String::new(),
            columns: default_columns(),
            rows: default_rows(),
            colours: Palette::default(),
            rules: Rules::default(),
            ladders: Vec::new(),
            snakes: Vec::new(),
            coins: Vec::new(),
            cards: Vec::new(),
            cities: STANDARD_CITIES.map(City::new).into(),
            captions: Vec::new(),
        }
    }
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
        }
    }
}

impl Rules {
    /// How many of their turns from now a player recharges, the next being 1, after `counted` turns without.
    #[inline]
    pub fn turns_to_recharge(&self, counted: u32) -> Option<u32> {
        (self.recharge_every > 0).then(|| self.recharge_every - counted)
    }

    #[inline]
    pub fn is_recharge_due(&self, counted: u32) -> bool {
        self.turns_to_recharge(counted) == Some(1)
    }

    pub fn moves_between_recharges(&self) -> Option<u32> {
        self.turns_to_recharge(0).map(|turns| turns - 1)
    }
}

impl Design {
    pub fn grid(&self) -> Size {
        Size::new(self.columns, self.rows)
    }

    pub fn first_cell(&self) -> Cell {
        Cell(u32::from(self.rules.start == Start::FirstCell))
    }

    pub fn last_cell(&self) -> Cell {
        Cell(self.grid().count() as u32)
    }

    /// Where a cell is drawn, if it is on the board.
    pub fn pos(&self, cell: Cell) -> Option<Pos> {
        let index = (cell.0 as usize).checked_sub(1).filter(|_| cell <= self.last_cell())?;
        let level = index / self.columns;
        Some(Pos::new(self.along(level, index % self.columns) as i32, (self.rows - 1 - level) as i32))
    }

    pub fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.grid().contains(pos).then(|| {
            let level = self.rows - 1 - pos.row as usize;
            Cell((level * self.columns + self.along(level, pos.column as usize) + 1) as u32)
        })
    }

    /// Converts between a column and a place along the row, either way.
    fn along(&self, level: usize, place: usize) -> usize {
        if self.rules.numbering == Numbering::Zigzag && level % 2 == 1 { self.columns - 1 - place } else { place }
    }

    /// Where a die takes a pawn before anything fires, or `None` if it stays because it would overshoot.
    #[inline]
    pub fn landing(&self, from: Cell, die: u8) -> Option<Cell> {
        let (reached, last) = (from.0 + u32::from(die), self.last_cell().0);
        match self.rules.overshoot {
            _ if reached <= last => Some(Cell(reached)),
            Overshoot::Win => Some(Cell(last)),
            Overshoot::Stay => None,
            Overshoot::Bounce => Some(Cell((2 * last).saturating_sub(reached).max(1))),
        }
    }

    pub fn jumps(&self) -> impl Iterator<Item = (JumpKind, Jump)> + Clone {
        let ladders = self.ladders.iter().map(|&ladder| (JumpKind::Ladder, ladder));
        ladders.chain(self.snakes.iter().map(|&snake| (JumpKind::Snake, snake)))
    }

    pub fn city_id(&self, name: &str) -> Option<CityId> {
        self.cities.iter().position(|city| city.name == name).map(|index| CityId(index as u8))
    }

    pub fn city(&self, id: CityId) -> &City {
        &self.cities[id.index()]
    }

    pub fn city_ids(&self) -> impl Iterator<Item = CityId> + Clone + use<> {
        (0..self.cities.len() as u8).map(CityId)
    }

    /// The cells that hold a city's card.
    pub fn city_cells(&self, id: CityId) -> impl Iterator<Item = Pos> {
        let cards = self.cards.iter().filter(move |at| at.card.city() == Some(&self.city(id).name));
        cards.filter_map(|at| self.pos(at.cell))
    }

    pub fn caption(&self, cell: Cell) -> Option<&str> {
        self.captions.iter().find(|caption| caption.cell == cell).map(|caption| caption.text.as_str())
    }

    /// Whether wallets play any part.
    pub fn uses_money(&self) -> bool {
        self.rules.recharge_every > 0
            || (self.rules.needs_coins && self.rules.starting_coins == Coins::NONE)
            || !self.coins.is_empty()
            || self.cards.iter().any(|at| at.card.about().cost.is_some())
    }
}

impl Palette {
    pub const ALL: [Self; 6] = [Self::Sand, Self::Meadow, Self::Ocean, Self::Candy, Self::Night, Self::Paper];

    pub fn name(self) -> &'static str {
        ["Sand", "Meadow", "Ocean", "Candy", "Night", "Paper"][self as usize]
    }
}

impl Jump {
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, to, locked: false }
    }
}

impl City {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), price: default_price(), fee: default_fee(), colour: None }
    }

    /// What a lender pays for the mortgage, and is paid to end it.
    pub fn loan(&self) -> Coins {
        self.price.percent(70)
    }

    /// What the bank pays for it.
    pub fn sale(&self) -> Coins {
        self.price.percent(90)
    }
}
