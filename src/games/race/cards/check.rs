//! The errors in a design's own cards, decks, marks and special throws.

use super::{Deed, Effect, Landmark, SpecialThrow, Until, Who, flattened};
use crate::{
    engine::{Pos, Problems, words},
    games::race::{
        Cell, Design,
        limits::{MAX_DECKS, MAX_TURNS, MAX_TURNS_IN_A_ROW},
    },
    language::Language,
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    problems.require_distinct("card", design.own_cards.iter().map(|card| card.name.as_str()));
    problems.require_distinct("deck", design.decks.iter().map(|deck| deck.name.as_str()));
    problems.require_distinct("mark", design.marks.iter().map(|mark| mark.name.as_str()));
    for mark in &design.marks {
        if let Some(cell) = mark.cells.iter().find(|&&cell| !design.has_cell(cell)) {
            problems.error(format!("The mark “{}” {}.", mark.name, off_the_track(design, "is on", *cell)), []);
        }
    }
    for card in &design.own_cards {
        if let Some(photo) = &card.picture {
            problems.require_sound(photo, format!("the card “{}”", card.name));
        }
        for fault in faults(design, &card.effects, "") {
            problems.error(format!("The card “{}”, {fault}.", card.name), places_of(design, &card.name));
        }
    }
    for (throw, number) in design.rules.throws.iter().zip(1..) {
        for fault in faults(design, &throw.effects, "") {
            problems.error(format!("Special throw {number}, {fault}."), []);
        }
        check_condition(design, throw, number, problems);
    }
    let gates =
        design.branches.iter().zip(1..).map(|(branch, number)| (&branch.when, format!("The gate of branch {number}")));
    let ends = [(&design.rules.ends.won, "The way to win".into()), (&design.rules.ends.lost, "The way to lose".into())];
    for (condition, place) in gates.chain(ends) {
        if let Some(name) = condition.tokens().find(|name| design.token_id(name).is_none()) {
            problems.error(format!("{place} names the token “{name}”, which is not listed."), []);
        }
    }
    check_decks(design, problems);
}

fn places_of(design: &Design, card: &str) -> Vec<Pos> {
    design.own_card_cells(card).filter_map(|cell| design.pos(cell)).collect()
}

fn off_the_track(design: &Design, verb: &str, cell: Cell) -> String {
    format!("{verb} cell {cell}, but the track's cells are 1 to {}", design.last_cell())
}

/// Each starts with its place in the list, after `within`.
fn faults(design: &Design, effects: &[Effect], within: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (effect, number) in effects.iter().zip(1..) {
        let place = || format!("{within}step {number}");
        found.extend(fault(design, effect).map(|fault| format!("{}, {fault}", place())));
        if matches!(effect, Effect::For(Who::Same, _)) && !matches!(effects[..number - 1], [.., Effect::For(..)]) {
            found.push(format!("{}, is for the same players, but the step before it is for nobody", place()));
        }
        for (list, option) in effect.lists().into_iter().zip(1..) {
            let list_name = match (effect, option) {
                (Effect::Ask { .. }, 1) => "if right".into(),
                (Effect::Ask { .. }, _) => "if wrong".into(),
                (Effect::If { .. }, 1) => "then".into(),
                (Effect::If { .. }, _) => "otherwise".into(),
                _ => format!("option {option}"),
            };
            found.extend(faults(design, list, &format!("{}, {list_name}, ", place())));
        }
    }
    found
}

fn fault(design: &Design, effect: &Effect) -> Option<String> {
    let unlisted = |what: &str, name: &str| format!("names the {what} “{name}”, which is not listed");
    if let Some(name) = effect.clone().tokens_mut().into_iter().find(|name| design.token_id(name).is_none()) {
        return Some(unlisted("token", name));
    }
    Some(match effect {
        Effect::For(_, Deed::Steal(name, _)) if design.token(design.token_id(name)?).shared => {
            format!("takes “{name}” from a player, but that token is shared")
        }
        Effect::For(who, deed) if !deed.suits(*who) => {
            format!("can be with one player only, not {}", Language::english().say(&who.name()))
        }
        Effect::For(_, Deed::GoTo { cell, .. }) if *cell > design.last_cell() => {
            off_the_track(design, "goes to", *cell)
        }
        Effect::For(_, Deed::Miss(turns)) | Effect::CollectFees(turns) | Effect::Wait { turns: Some(turns), .. }
            if !(1..=MAX_TURNS).contains(turns) =>
        {
            format!("must last from 1 to {MAX_TURNS} turns")
        }
        Effect::Next(Landmark::Mark { name, .. }) if design.mark_index(name).is_none() => unlisted("mark", name),
        Effect::Visit(name) if design.city_id(name).is_none() => unlisted("city", name),
        Effect::Next(Landmark::Mark { count: 0, .. }) => "must count at least one mark".into(),
        Effect::Wait { until: Until::Card(names), .. } => {
            unlisted("card", names.iter().find(|name| design.own_card_id(name).is_none())?)
        }
        Effect::Ask { .. } if design.questions.is_empty() => "asks a question, but there are none yet".into(),
        Effect::Ask { topic: Some(topic), .. } if design.questions.iter().all(|question| question.topic != *topic) => {
            format!("asks a question on “{topic}”, but none has that topic")
        }
        Effect::Draw(name) => match design.deck_id(name) {
            Some(id) => (design.deck(id).size() == 0).then(|| format!("draws from “{name}”, which has no cards"))?,
            None => unlisted("deck", name),
        },
        _ => return None,
    })
}

fn check_condition(design: &Design, throw: &SpecialThrow, number: usize, problems: &mut Problems) {
    let rules = &design.rules;
    if let Some(cell) = throw.from.filter(|&cell| cell > design.last_cell()) {
        problems.error(format!("Special throw {number} {}.", off_the_track(design, "is from", cell)), []);
    }
    let faces = throw.faces.as_deref();
    let never = if faces.is_some_and(|faces| faces.len() != rules.dice as usize) {
        format!("it must name {}, one for each die", words::count(rules.dice, "face"))
    } else if let Some(face) = faces.into_iter().flatten().find(|face| !rules.faces.contains(face)) {
        format!("no die shows {}", words::a_number(*face))
    } else if throw.from == Some(Cell(0)) && design.first_cell() > Cell(0) {
        "nobody starts off the board".into()
    } else if throw.nth.is_some_and(|nth| !(1..=MAX_TURNS_IN_A_ROW).contains(&nth)) {
        format!("turns in a row count from 1 to {MAX_TURNS_IN_A_ROW}")
    } else {
        return;
    };
    problems.warning(format!("Special throw {number} can never happen: {never}."), []);
}

fn check_decks(design: &Design, problems: &mut Problems) {
    if let Some(name) = &design.rules.deck {
        match design.deck_id(name) {
            Some(id) if design.deck(id).size() > 0 => {}
            Some(_) => problems.error(format!("A turn draws from “{name}”, which has no cards."), []),
            None => problems.error(format!("A turn draws from the deck “{name}”, which is not listed."), []),
        }
    }
    // By card, the decks that it draws from; then by deck, all that it can lead to.
    let drawn_by = |effects| {
        let decks = flattened(effects).filter_map(|effect| match effect {
            Effect::Draw(name) => design.deck_id(name),
            _ => None,
        });
        decks.fold(0_u32, |set, deck| set | 1 << deck.0)
    };
    let draws: Vec<_> = design.own_cards.iter().map(|card| drawn_by(&card.effects)).collect();
    let draws_of = |name: &str| design.own_card_id(name).map_or(0, |card| draws[card.index()]);
    let mut leads_to = [0_u32; MAX_DECKS];
    for (deck, leads_to) in design.decks.iter().zip(&mut leads_to) {
        *leads_to = deck.cards.iter().filter(|(_, copies)| *copies > 0).fold(0, |set, (name, _)| set | draws_of(name));
    }
    let members = |set: u32| (0..design.decks.len()).filter(move |deck| set >> deck & 1 == 1);
    let widened = |set: u32, leads_to: &[u32; MAX_DECKS]| members(set).fold(set, |set, deck| set | leads_to[deck]);
    for _ in &design.decks {
        leads_to = leads_to.map(|set| widened(set, &leads_to));
    }
    for (index, deck) in design.decks.iter().enumerate() {
        for (name, copies) in &deck.cards {
            let (noun, deck) = (deck.noun(), &deck.name);
            if design.own_card_id(name).is_none() {
                problems.error(format!("The {noun} “{deck}” holds the card “{name}”, which is not listed."), []);
            } else if *copies > 0 && widened(draws_of(name), &leads_to) >> index & 1 == 1 {
                let message = format!("The card “{name}” is in the {noun} “{deck}”, and can draw from it again.");
                problems.error(message, places_of(design, name));
            }
        }
    }
}
