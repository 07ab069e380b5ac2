//! The errors in a design's own cards, decks, marks and special throws.

use super::{Deed, Effect, Landmark, SpecialThrow, Until, Who, flattened};
use crate::{
    engine::{Pos, Problems},
    games::race::{
        Cell, Condition, Design,
        limits::{MAX_DECKS, MAX_TURNS, MAX_TURNS_IN_A_ROW},
    },
    language::{Message, message},
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    problems.require_distinct("card", design.own_cards.iter().map(|card| card.name.as_str()));
    problems.require_distinct("deck", design.decks.iter().map(|deck| deck.name.as_str()));
    problems.require_distinct("mark", design.marks.iter().map(|mark| mark.name.as_str()));
    for mark in &design.marks {
        if let Some(cell) = mark.cells.iter().find(|&&cell| !design.has_cell(cell)) {
            problems.error(
                message!("check-mark-off-track", name = &mark.name, cell = *cell, last = design.last_cell()),
                [],
            );
        }
    }
    for card in &design.own_cards {
        if let Some(photo) = &card.picture {
            problems.require_sound(photo, message!("check-owner-card", name = &card.name));
        }
        for (step, fault) in faults(design, &card.effects) {
            problems.error(message!("check-card-step", name = &card.name, step, fault), places_of(design, &card.name));
        }
    }
    for (throw, number) in design.rules.throws.iter().zip(1..) {
        for (step, fault) in faults(design, &throw.effects) {
            problems.error(message!("check-throw-step", number, step, fault), []);
        }
        check_condition(design, throw, number, problems);
    }
    let unlisted = |when: &Condition| when.tokens().find(|name| design.token_id(name).is_none()).cloned();
    for (branch, number) in design.branches.iter().zip(1..) {
        if let Some(name) = unlisted(&branch.when) {
            problems.error(message!("check-gate-token-unlisted", number, name), []);
        }
    }
    for (condition, wins) in [(&design.rules.ends.won, true), (&design.rules.ends.lost, false)] {
        if let Some(name) = unlisted(condition) {
            problems.error(message!("check-ending-token-unlisted", wins, name), []);
        }
    }
    check_decks(design, problems);
}

fn places_of(design: &Design, card: &str) -> Vec<Pos> {
    design.own_card_cells(card).filter_map(|cell| design.pos(cell)).collect()
}

/// Each after the place of its step, such as "step 2, option 1, step 1".
fn faults(design: &Design, effects: &[Effect]) -> Vec<(Message, Message)> {
    let mut found = Vec::new();
    for (effect, number) in effects.iter().zip(1..) {
        let place = || message!("step-place-number", number);
        found.extend(fault(design, effect).map(|fault| (place(), fault)));
        if matches!(effect, Effect::For(Who::Same, _)) && !matches!(effects[..number - 1], [.., Effect::For(..)]) {
            found.push((place(), message!("step-fault-same-as-nobody")));
        }
        for (list, option) in effect.lists().into_iter().zip(1..) {
            let within = |step: Message| match (effect, option) {
                (Effect::Ask { .. }, _) => message!("step-place-in-answer", number, is_right = option == 1, step),
                (Effect::If { .. }, _) => message!("step-place-in-if", number, holds = option == 1, step),
                _ => message!("step-place-in-option", number, option, step),
            };
            found.extend(faults(design, list).into_iter().map(|(step, fault)| (within(step), fault)));
        }
    }
    found
}

fn fault(design: &Design, effect: &Effect) -> Option<Message> {
    let unlisted = |kind: &str, name: &str| message!("step-fault-unlisted", kind, name);
    if let Some(name) = effect.clone().tokens_mut().into_iter().find(|name| design.token_id(name).is_none()) {
        return Some(unlisted("token", name));
    }
    Some(match effect {
        Effect::For(_, Deed::Steal(name, _)) if design.token(design.token_id(name)?).shared => {
            message!("step-fault-steals-shared", name)
        }
        Effect::For(who, deed) if !deed.suits(*who) => message!("step-fault-group", who = *who),
        Effect::For(_, Deed::GoTo { cell, .. }) if *cell > design.last_cell() => {
            message!("step-fault-off-track", cell = *cell, last = design.last_cell())
        }
        Effect::For(_, Deed::Miss(turns)) | Effect::CollectFees(turns) | Effect::Wait { turns: Some(turns), .. }
            if !(1..=MAX_TURNS).contains(turns) =>
        {
            message!("step-fault-turns", most = MAX_TURNS)
        }
        Effect::Next(Landmark::Mark { name, .. }) if design.mark_index(name).is_none() => unlisted("mark", name),
        Effect::Visit(name) if design.city_id(name).is_none() => unlisted("city", name),
        Effect::Next(Landmark::Mark { count: 0, .. }) => message!("step-fault-counts-no-mark"),
        Effect::Wait { until: Until::Card(names), .. } => {
            unlisted("card", names.iter().find(|name| design.own_card_id(name).is_none())?)
        }
        Effect::Ask { .. } if design.questions.is_empty() => message!("step-fault-no-questions"),
        Effect::Ask { topic: Some(topic), .. } if design.questions.iter().all(|question| question.topic != *topic) => {
            message!("step-fault-no-such-topic", topic)
        }
        Effect::Draw(name) => match design.deck_id(name) {
            Some(id) => (design.deck(id).size() == 0).then(|| message!("step-fault-empty-deck", name))?,
            None => unlisted("deck", name),
        },
        _ => return None,
    })
}

fn check_condition(design: &Design, throw: &SpecialThrow, number: usize, problems: &mut Problems) {
    let rules = &design.rules;
    if let Some(cell) = throw.from.filter(|&cell| cell > design.last_cell()) {
        problems.error(message!("check-throw-off-track", number, cell, last = design.last_cell()), []);
    }
    let faces = throw.faces.as_deref();
    let never = if faces.is_some_and(|faces| faces.len() != rules.dice as usize) {
        message!("never-faces-for-dice", count = rules.dice)
    } else if let Some(face) = faces.into_iter().flatten().find(|face| !rules.faces.contains(face)) {
        message!("never-such-a-face", number = *face)
    } else if throw.from == Some(Cell(0)) && design.first_cell() > Cell(0) {
        message!("never-off-the-board")
    } else if throw.nth.is_some_and(|nth| !(1..=MAX_TURNS_IN_A_ROW).contains(&nth)) {
        message!("never-so-many-turns", most = MAX_TURNS_IN_A_ROW)
    } else {
        return;
    };
    problems.warning(message!("check-throw-never-happens", why = never, number), []);
}

fn check_decks(design: &Design, problems: &mut Problems) {
    if let Some(name) = &design.rules.deck {
        match design.deck_id(name) {
            Some(id) if design.deck(id).size() > 0 => {}
            Some(_) => problems.error(message!("check-turn-deck-empty", name), []),
            None => problems.error(message!("check-turn-deck-unlisted", name), []),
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
            let (is_spinner, deck) = (deck.is_spinner(), &deck.name);
            if design.own_card_id(name).is_none() {
                problems.error(message!("check-deck-card-unlisted", is_spinner, deck, name), []);
            } else if *copies > 0 && widened(draws_of(name), &leads_to) >> index & 1 == 1 {
                let message = message!("check-deck-draws-itself", is_spinner, name, deck);
                problems.error(message, places_of(design, name));
            }
        }
    }
}
