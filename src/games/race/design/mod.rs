//! A race as it is stored and edited.

pub mod branch;
pub mod card_at;
pub mod drawn_path;
pub mod ids;
pub mod jump;
mod layout;
pub mod looks;
pub mod object;
pub mod question;
pub mod rules;
mod usage;

use super::limits::{
    MAX_BRANCHES, MAX_CITIES, MAX_DECKS, MAX_MARKS, MAX_OBJECTS, MAX_OWN_CARDS, MAX_PLAYERS, MAX_QUESTIONS, MAX_SIDE,
    MAX_SPACES, MAX_STICKERS, MAX_TOKENS,
};
use super::{
    Branch, CardAt, Cell, CellLook, CityId, Coins, DeckId, Jump, JumpKind, Mark, Money, OwnCardId, Path, PawnEmoji,
    Question, Rules, Scenery, Space, Sticker, Theme, Token, TokenId, Topic, TrackStyle,
    cards::{Deck, Effect, Names, OwnCard},
};
use crate::{
    engine::{
        Colour, Photo, Pos, Rewritten, TurnSeconds, Version,
        limits::{self, is_default},
    },
    games::{DesignFormat, Kind},
    language::{Language, LanguageTag, Message, message},
};
use rules::coins::default_amount;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use std::sync::Arc;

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
    /// Of all that its players read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: LanguageTag,
    /// The designer's own words, which open the rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub story: String,
    #[serde(default = "default_columns", deserialize_with = "limits::side::<_, MAX_SIDE>")]
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub columns: usize,
    #[serde(default = "default_rows", deserialize_with = "limits::side::<_, MAX_SIDE>")]
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub rows: usize,
    /// With none, the track fills the grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<Path>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_BRANCHES>")]
    pub branches: Vec<Branch>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colours: Palette,
    /// It takes the place of `colours`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// With none, it is the theme's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track_style: Option<TrackStyle>,
    /// With none, it suits the theme or the colours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenery: Option<Scenery>,
    /// Unless a sticker shows it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_title: bool,
    /// The background has its own ladders and snakes, so only where they lead is shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_jumps: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pawn_emoji: PawnEmoji,
    #[serde(default, skip_serializing_if = "is_default")]
    pub money: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pictures: Pictures,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_MARKS>")]
    pub marks: Vec<Mark>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_TOKENS>")]
    pub tokens: Vec<Token>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_OWN_CARDS>")]
    pub own_cards: Vec<OwnCard>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_DECKS>")]
    pub decks: Vec<Deck>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "questions_within_limit")]
    pub questions: Arc<Vec<Question>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_QUESTIONS>")]
    pub topics: Vec<Topic>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds_per_turn: Option<TurnSeconds>,
    /// For the cells of a `path` that lie elsewhere than on their place in the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_SPACES>")]
    pub spaces: Vec<Space>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub cell_looks: Vec<CellLook>,
    /// The lowest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_STICKERS>")]
    pub stickers: Vec<Sticker>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewritten_rules: Option<Rewritten<Design>>,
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pictures {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<Photo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logo: Option<Photo>,
    /// By the pawn's number.
    #[serde(
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "limits::list::<_, _, { MAX_PLAYERS as usize }>"
    )]
    pub pawns: Vec<Option<Photo>>,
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
    /// Fees double for whoever holds every city of a group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
}

/// Words on a cell, shown to whoever stops there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Caption {
    pub cell: Cell,
    pub text: String,
}

fn questions_within_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Vec<Question>>, D::Error> {
    limits::list::<_, _, MAX_QUESTIONS>(from).map(Arc::new)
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
            language: LanguageTag::default(),
            story: String::new(),
            rewritten_rules: None,
            columns: default_columns(),
            rows: default_rows(),
            path: None,
            branches: Vec::new(),
            tokens: Vec::new(),
            colours: Palette::default(),
            theme: None,
            track_style: None,
            pawn_emoji: PawnEmoji::default(),
            money: Money::default(),
            pictures: Pictures::default(),
            rules: Rules::default(),
            ladders: Vec::new(),
            snakes: Vec::new(),
            coins: Vec::new(),
            cards: Vec::new(),
            cities: STANDARD_CITIES.map(City::new).into(),
            captions: Vec::new(),
            marks: Vec::new(),
            own_cards: Vec::new(),
            decks: Vec::new(),
            questions: Arc::default(),
            topics: Vec::new(),
            seconds_per_turn: None,
            scenery: None,
            hide_title: false,
            hide_jumps: false,
            spaces: Vec::new(),
            cell_looks: Vec::new(),
            stickers: Vec::new(),
        }
    }
}

impl Design {
    /// Whether it has none of the designer's own rules.
    pub fn has_original_rules(&self) -> bool {
        self.path.is_none()
            && self.branches.is_empty()
            && self.tokens.is_empty()
            && self.marks.is_empty()
            && self.own_cards.is_empty()
            && self.decks.is_empty()
            && self.questions.is_empty()
            && self.topics.is_empty()
            && self.rules == self.rules.original()
            && self.cities.iter().all(|city| city.group.is_none())
            && self.cards.iter().all(|at| at.card.own().is_none())
    }

    /// Besides those of its cards and questions.
    pub fn has_pictures(&self) -> bool {
        !is_default(&self.pictures) || self.cities.iter().any(|city| city.picture.is_some())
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

    /// The cells that hold a city's card, or a card of the designer's that visits it.
    pub fn city_cell_numbers(&self, id: CityId) -> impl Iterator<Item = Cell> {
        let name = &self.city(id).name;
        let visits =
            |card: &&OwnCard| card.effects.iter().any(|effect| matches!(effect, Effect::Visit(city) if city == name));
        let visitors: Vec<_> = self.own_cards.iter().filter(visits).map(|card| &card.name).collect();
        let cards = self
            .cards
            .iter()
            .filter(move |at| at.card.city() == Some(name) || at.card.own().is_some_and(|own| visitors.contains(&own)));
        cards.map(|at| at.cell)
    }

    /// Where those lie on the grid.
    pub fn city_cells(&self, id: CityId) -> impl Iterator<Item = Pos> {
        self.city_cell_numbers(id).filter_map(|cell| self.pos(cell))
    }

    pub fn caption(&self, cell: Cell) -> Option<&str> {
        self.captions.iter().find(|caption| caption.cell == cell).map(|caption| caption.text.as_str())
    }

    pub fn language(&self) -> Language {
        self.language.spoken()
    }

    pub fn names(&self) -> Names<'_> {
        Names {
            decks: &self.decks,
            tokens: &self.tokens,
            money: &self.money,
            theme: self.theme,
            language: self.language(),
        }
    }

    pub fn token_id(&self, name: &str) -> Option<TokenId> {
        self.tokens.iter().position(|token| token.name == name).map(|index| TokenId(index as u8))
    }

    pub fn token(&self, id: TokenId) -> &Token {
        &self.tokens[id.index()]
    }

    pub fn token_ids(&self) -> impl Iterator<Item = TokenId> + Clone + use<> {
        (0..self.tokens.len() as u8).map(TokenId)
    }

    pub fn mark_index(&self, name: &str) -> Option<usize> {
        self.marks.iter().position(|mark| mark.name == name)
    }

    pub fn own_card_id(&self, name: &str) -> Option<OwnCardId> {
        self.own_cards.iter().position(|card| card.name == name).map(|index| OwnCardId(index as u8))
    }

    pub fn own_card(&self, id: OwnCardId) -> &OwnCard {
        &self.own_cards[id.index()]
    }

    pub fn own_card_named(&self, name: &str) -> Option<&OwnCard> {
        self.own_card_id(name).map(|id| self.own_card(id))
    }

    pub fn own_card_cells(&self, name: &str) -> impl Iterator<Item = Cell> {
        self.cards.iter().filter(move |at| at.card.own().is_some_and(|own| own == name)).map(|at| at.cell)
    }

    pub fn deck_id(&self, name: &str) -> Option<DeckId> {
        self.decks.iter().position(|deck| deck.name == name).map(|index| DeckId(index as u8))
    }

    pub fn deck(&self, id: DeckId) -> &Deck {
        &self.decks[id.index()]
    }

    /// The deck that takes the place of the dice.
    pub fn turn_deck(&self) -> Option<DeckId> {
        self.deck_id(self.rules.deck.as_ref()?)
    }
}

impl Palette {
    pub const ALL: [Self; 6] = [Self::Sand, Self::Meadow, Self::Ocean, Self::Candy, Self::Night, Self::Paper];

    pub fn name(self) -> Message {
        match self {
            Self::Sand => message!("editor-palette-sand"),
            Self::Meadow => message!("editor-look-meadow"),
            Self::Ocean => message!("editor-palette-ocean"),
            Self::Candy => message!("editor-palette-candy"),
            Self::Night => message!("editor-palette-night"),
            Self::Paper => message!("editor-palette-paper"),
        }
    }
}

impl City {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            price: default_price(),
            fee: default_fee(),
            colour: None,
            group: None,
            picture: None,
        }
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
