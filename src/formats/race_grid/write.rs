//! Writes a grid file, with the coin sets before the cards.

use super::{CARD_COUNT, CELLS};
use crate::{
    engine::words,
    games::{
        Noted,
        race::{Card, CardAt, Cell, City, Design, Jump, Numbering, Object, Parity, Rules, STANDARD_CITIES},
    },
};
use std::mem::discriminant;

/// Writes a design as a grid file, and lists what the format cannot hold.
pub fn write(design: &Design) -> Noted<String> {
    let mut notes = losses(design);
    let mut kept = design.clone();
    // The five city cards go to the standard names where those are used, then to other cities in their order.
    let used: Vec<_> =
        design.city_ids().filter(|&id| design.city_cells(id).next().is_some()).map(|id| design.city(id)).collect();
    let mut others = used.iter().filter(|city| !STANDARD_CITIES.contains(&city.name.as_str()));
    let slots =
        STANDARD_CITIES.map(|name| used.iter().find(|city| city.name == name).or_else(|| others.next()).copied());
    for (city, name) in slots.iter().zip(STANDARD_CITIES).filter_map(|(city, name)| Some(((*city)?, name))) {
        notes.extend((city.name != name).then(|| format!("{} becomes {name}.", city.name)));
    }
    let unused = design.cities.iter().filter(|city| !used.contains(city) && !standard_city(city));
    notes.extend(unused.map(|city| format!("{} has no card on the board, and is left out.", city.name)));
    let slot_of = |name: &String| slots.iter().position(|city| city.is_some_and(|city| city.name == *name));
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
            notes.push(format!(
                "The {} is left out: the format has 99 cells, five cities and fifteen cards.",
                object.label()
            ));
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
    Noted { value: lines.map(|line| line + "\n").collect(), notes: notes.into_iter().map(Into::into).collect() }
}

/// `None` for a card that the original game lacks. Every city has the number of the first.
fn number_of(card: &Card) -> Option<usize> {
    let mut original = Card::all(STANDARD_CITIES).into_iter().take(CARD_COUNT);
    Some(1 + original.position(|other| discriminant(&other) == discriminant(card))?)
}

/// Whether reading the file brings this city back even if no line names it.
fn standard_city(city: &City) -> bool {
    STANDARD_CITIES.contains(&city.name.as_str()) && *city == City::new(&city.name)
}

fn losses(design: &Design) -> Vec<String> {
    let standard = Design::default();
    let same_numbering = Rules { numbering: Numbering::Rows, ..design.rules.clone() };
    words::those_that_apply(&[
        (design.grid() != standard.grid(), "The board becomes 11 x 9; objects keep their cell numbers."),
        (
            design.rules.numbering != Numbering::Rows,
            "Every row will run left to right; objects keep their cell numbers.",
        ),
        (same_numbering != standard.rules, "The rules go back to the standard ones."),
        (design.path.is_some(), "The drawn track is left out; objects keep their cell numbers."),
        (
            !design.branches.is_empty(),
            "Branches are left out, with their gates and lanes; objects keep their cell numbers.",
        ),
        (design.rules.pawns != 1, "Each player will have one pawn."),
        (!design.tokens.is_empty(), "Tokens are left out."),
        (!design.own_cards.is_empty(), "Your own cards are left out."),
        (!design.decks.is_empty(), "Decks and spinners are left out."),
        (!design.questions.is_empty(), "Questions are left out."),
        (design.has_pictures(), "Your pictures are left out."),
        (!design.marks.is_empty(), "Marks are left out."),
        (design.cities.iter().any(|city| city.group.is_some()), "The cities' groups are left out."),
        (!design.captions.is_empty(), "Captions are left out."),
        (!design.title.is_empty(), "The title is left out."),
        (!design.story.is_empty(), "The story is left out."),
        (
            design.colours != standard.colours || design.cities.iter().any(|city| city.colour.is_some()),
            "Colours are left out.",
        ),
        (design.theme.is_some() || design.track_style.is_some(), "The theme and the style of the track are left out."),
        (!design.stickers.is_empty() || design.scenery.is_some(), "Stickers and scenery are left out."),
        (!design.cell_looks.is_empty(), "The cells' own colours and photos are left out."),
        (design.pawn_emoji != standard.pawn_emoji, "The pawns' emoji are left out."),
        (design.money != standard.money, "The money will be coins."),
        (design.jumps().any(|(_, jump)| jump.locked), "Locks are left out."),
    ])
}
