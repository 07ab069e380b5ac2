//! Writes a grid file, with the coin sets before the cards.

use super::{CARD_COUNT, CELLS};
use crate::{
    games::{
        Noted,
        race::{
            Card, CardAt, Cell, City, Design, Jump, Numbering, Object, Parity, Rules, STANDARD_CITIES, cards::Names,
        },
    },
    language::{Message, message},
};
use std::mem::discriminant;

/// Writes a design as a grid file, and lists what the format cannot hold.
pub fn write(design: &Design) -> Noted<String> {
    let mut notes = losses(design);
    let mut kept = design.clone();
    // The five city cards go to the standard names where those are used, then to other cities in their order.
    let used: Vec<_> =
        design.city_ids().filter(|&id| design.city_cells(id).next().is_some()).map(|id| design.city(id)).collect();
    let is_called = |city: &City, standard: &str| standard_name(design, city) == Some(standard);
    let mut others = used.iter().filter(|city| standard_name(design, city).is_none());
    let slots =
        STANDARD_CITIES.map(|name| used.iter().find(|city| is_called(city, name)).or_else(|| others.next()).copied());
    for (city, name) in slots.iter().zip(STANDARD_CITIES).filter_map(|(city, name)| Some(((*city)?, name))) {
        notes.extend((!is_called(city, name)).then(|| message!("loses-city-name", city = &city.name, name)));
    }
    let unused = design.cities.iter().filter(|city| !used.contains(city) && !is_standard(design, city));
    notes.extend(unused.map(|city| message!("loses-unused-city", city = &city.name)));
    let slot_of = |name: &String| slots.iter().position(|city| city.is_some_and(|city| city.name == *name));
    let names = Names { language: design.language(), ..Names::default() };
    for object in design.objects() {
        let fits = |cell: Cell| CELLS.contains(&cell.0.into());
        let holds = match &object {
            Object::Jump(_, jump) => fits(jump.to),
            Object::Card(at) => {
                number_of(&at.card).is_some() && at.card.city().is_none_or(|name| slot_of(name).is_some())
            }
            Object::Coins(_) => true,
        };
        if !holds || !fits(object.cell()) {
            notes.push(message!("loses-object", object = object.name(names)));
            kept.remove(&object);
        }
    }
    let card_line = |CardAt { cell, card }: &CardAt| {
        let number = number_of(card)?;
        Some(match card {
            Card::LoseCoins(amount) => format!("{number} {cell} {}", amount.0),
            Card::Next(target) => format!("{number} {cell} {}", *target as u8 + 1),
            Card::Freeze { cells, turns } => format!("{number} {cell} {} {turns}", u8::from(*cells == Parity::Odd)),
            Card::BenefitAll { turns } => format!("{number} {cell} {turns}"),
            Card::City(name) => {
                let (slot, city) = (slot_of(name)?, design.city(design.city_id(name)?));
                let first = kept.cards.iter().find(|at| at.card == *card)?.cell == *cell;
                let terms = if first { format!(" {} {}", city.price.0, city.fee.0) } else { String::new() };
                format!("{} {cell}{terms}", number + slot)
            }
            _ => format!("{number} {cell}"),
        })
    };
    let jump_line = |jump: &Jump| format!("{} {}", jump.from, jump.to);
    let sections: [Vec<String>; 4] = [
        kept.ladders.iter().map(jump_line).collect(),
        kept.snakes.iter().map(jump_line).collect(),
        kept.coins.iter().map(|set| format!("{} {}", set.cell, set.amount.0)).collect(),
        kept.cards.iter().filter_map(card_line).collect(),
    ];
    let lines = sections.into_iter().flat_map(|lines| std::iter::once(lines.len().to_string()).chain(lines));
    Noted { value: lines.map(|line| line + "\n").collect(), notes }
}

/// `None` for a card that the original game lacks. Every city has the number of the first.
fn number_of(card: &Card) -> Option<usize> {
    let mut original = Card::all(STANDARD_CITIES).into_iter().take(CARD_COUNT);
    Some(1 + original.position(|other| discriminant(&other) == discriminant(card))?)
}

/// What the original game calls a city, if it is one of its five in English or in the design's language.
fn standard_name(design: &Design, city: &City) -> Option<&'static str> {
    STANDARD_CITIES.into_iter().find(|&name| city.name == name || city.name == design.language().stock(name))
}

/// Whether reading the file brings this city back even if no line names it.
fn is_standard(design: &Design, city: &City) -> bool {
    standard_name(design, city).is_some() && *city == City::new(&city.name)
}

fn losses(design: &Design) -> Vec<Message> {
    let standard = Design::default();
    let same_numbering = Rules { numbering: Numbering::Rows, ..design.rules.clone() };
    let losses = [
        (design.grid() != standard.grid(), message!("loses-size")),
        (design.rules.numbering != Numbering::Rows, message!("loses-numbering")),
        (same_numbering != standard.rules, message!("loses-rules")),
        (design.path.is_some(), message!("loses-track")),
        (!design.branches.is_empty(), message!("loses-branches")),
        (design.rules.pawns != 1, message!("loses-pawns")),
        (!design.tokens.is_empty(), message!("loses-tokens")),
        (!design.own_cards.is_empty(), message!("loses-own-cards")),
        (!design.decks.is_empty(), message!("loses-decks")),
        (!design.questions.is_empty(), message!("loses-questions")),
        (design.has_pictures(), message!("loses-pictures")),
        (!design.marks.is_empty(), message!("loses-marks")),
        (design.cities.iter().any(|city| city.group.is_some()), message!("loses-groups")),
        (!design.captions.is_empty(), message!("loses-captions")),
        (!design.title.is_empty(), message!("loses-title")),
        (!design.story.is_empty(), message!("loses-story")),
        (design.rewritten_rules.is_some(), message!("loses-rewritten-rules")),
        (
            design.colours != standard.colours || design.cities.iter().any(|city| city.colour.is_some()),
            message!("loses-colours"),
        ),
        (design.theme.is_some() || design.track_style.is_some(), message!("loses-theme")),
        (!design.stickers.is_empty() || design.scenery.is_some(), message!("loses-stickers")),
        (!design.cell_looks.is_empty(), message!("loses-cell-looks")),
        (design.pawn_emoji != standard.pawn_emoji, message!("loses-pawn-emoji")),
        (design.money != standard.money, message!("loses-money")),
        (design.jumps().any(|(_, jump)| jump.locked), message!("loses-locks")),
    ];
    losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
}
