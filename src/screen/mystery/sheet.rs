//! A detective's hand and note sheet, and the assistant's odds.

use crate::{
    engine::{Seat, Stop},
    games::mystery::{self, Board, Card, CardSet, Category, Mark, Phase, View},
    language::say,
    picture::mystery as art,
    screen::{Art, Image, Sight, UNIT},
};
use emath::{Pos2, Rect};
use schemars::JsonSchema;
use serde::Serialize;

const CARD: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.3) };
/// Of a piece in its picture, which leaves room for its shadow.
pub const ICON_SIDE: f32 = 0.9;

#[derive(Default, Serialize, JsonSchema)]
pub struct Detective {
    #[serde(skip)]
    viewer: Option<Seat>,
    #[serde(skip)]
    is_shared: bool,
    pub hand: Vec<Image>,
    /// The sheet's columns: the players, from this seat on.
    pub holders: Vec<Image>,
    pub sheet: Vec<SheetSection>,
}

impl Detective {
    pub fn is_public(&self) -> bool {
        self.viewer.is_none()
    }

    pub fn is_for_a_watcher(&self) -> bool {
        self.is_public() && !self.is_shared
    }
}

#[derive(Serialize, JsonSchema)]
pub struct SheetSection {
    pub heading: String,
    pub cards: Vec<SheetCard>,
}

#[derive(Serialize, JsonSchema)]
pub struct SheetCard {
    pub card: Image,
    /// Its picture alone, with no frame or words.
    pub icon: Art,
    /// It is in the hand or was shown, and so ticks itself.
    pub seen: bool,
    pub ticked: bool,
    /// Why it is ruled out, if it is.
    pub known: Option<String>,
    pub number: u8,
    /// By holder: what was seen at the table.
    pub marks: Vec<Option<Mark>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Odds {
    /// How far the figures can be trusted.
    pub note: String,
    /// By card: the envelope's percentage, then each holder's. Only what is certain is 0 or 100.
    pub percents: Vec<Vec<u8>>,
}

fn holders(view: &View) -> impl Iterator<Item = Seat> + use<> {
    let first = view.viewer.unwrap_or_default();
    [first].into_iter().chain(first.others(view.seats.len()))
}

pub fn icon(sight: &Sight<'_, Board>, card: Card) -> Art {
    sight.art(format!("icon-{}", card.0), UNIT, move |picture, board| {
        art::card_art(picture, &board.design, board.locate(card), UNIT.center(), ICON_SIDE)
    })
}

pub fn card(sight: &Sight<'_, Board>, card: Card) -> Image {
    let art = sight.art(format!("card-{}", card.0), CARD, move |picture, board| {
        art::card(picture, &board.design, board.locate(card), &board.brief_name(card), CARD)
    });
    // A form makes actions of these names, so they are whole.
    Image { art, label: sight.view.board.name(card).to_owned() }
}

pub fn cards(sight: &Sight<'_, Board>, cards: impl Into<CardSet>) -> Vec<Image> {
    cards.into().iter().map(|one| card(sight, one)).collect()
}

pub fn detective(sight: &Sight<'_, Board>) -> Detective {
    let (view, board, seen) = (sight.view, &sight.view.board, &sight.view.position);
    let (shown, ticks) = (seen.seen(), view.record);
    let reasons = [
        (seen.hand, say!(sight.language(), "known-in-hand")),
        (shown, say!(sight.language(), "known-shown")),
        (ticks, say!(sight.language(), "known-ticked")),
    ];
    let row = |one| SheetCard {
        card: card(sight, one),
        icon: icon(sight, one),
        seen: shown.contains(one),
        ticked: ticks.contains(one),
        known: reasons.iter().find(|(cards, _)| cards.contains(one)).map(|(_, reason)| reason.clone()),
        number: one.0,
        marks: holders(seen).map(|holder| seen.mark(one, holder)).collect(),
    };
    let section = |category| SheetSection {
        heading: board.design.words.heading(category, sight.language()),
        cards: board.deck(category).iter().map(row).collect(),
    };
    let rows = holders(seen).filter_map(|holder| sight.row(holder));
    Detective {
        viewer: view.viewer,
        is_shared: sight.is_shared,
        hand: cards(sight, seen.hand),
        holders: rows.map(|row| Image { label: row.name, ..row.pawn }).collect(),
        sheet: Category::ALL.map(section).into(),
    }
}

/// For a seat that has its cards. This may be slow.
pub fn odds(board: &Board, view: &View, stop: &Stop) -> Option<Odds> {
    view.viewer.filter(|_| !matches!(view.phase, Phase::Deal | Phase::PlaceWeapons))?;
    let odds = mystery::Odds::new(board, view, stop);
    let percent = |card, holder| match odds.fact(card, holder) {
        Some(holds) => 100 * u8::from(holds),
        None => (odds.share(card, holder) * 100.0).round().clamp(1.0, 99.0) as u8,
    };
    let row = |card| [None].into_iter().chain(holders(view).map(Some)).map(|holder| percent(card, holder)).collect();
    let note = match odds.deals {
        Some(deals) => say!(board.design.language(), "odds-exact", count = u64::try_from(deals).unwrap_or(u64::MAX)),
        None => say!(board.design.language(), "odds-estimated"),
    };
    Some(Odds { note, percents: board.all_cards().iter().map(row).collect() })
}
