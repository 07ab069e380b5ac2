//! The words and menus of each kind of step, after its first.

use super::token_words::{collected_ui, per_ui, size_ui};
use crate::{
    engine::words,
    games::race::{
        Cell, Coins, Design, JumpKind, MAX_TURNS, Target,
        cards::{Count, Deed, Effect, Landmark, Sum, Until, Who},
        limits::{MAX_COUNT, MAX_OBJECTS},
    },
    ui::{
        kit::{
            icons,
            phrase::{self, menu, number},
            widgets::button,
        },
        race::design::conditions::Terms,
    },
};
use egui::Ui;

const MOST_COINS: u32 = Coins::MAX.0 as u32;

/// What the steps of one sheet share.
pub struct Scope<'a> {
    pub terms: Terms<'a>,
    /// The steps shown so far, those of options included.
    pub count: usize,
    /// The step whose cell is to be picked on the board.
    pub picks_for: Option<usize>,
    /// The step before this one is for some players.
    pub follows_deed: bool,
}

pub fn rest_ui(ui: &mut Ui, step: &mut Effect, scope: &mut Scope<'_>, name: &str) {
    match step {
        Effect::For(who, deed) => deed_ui(ui, who, deed, scope, name),
        Effect::Next(landmark) => landmark_ui(ui, landmark, scope.terms.design, name),
        Effect::Wait { until, turns } => wait_ui(ui, until, turns, scope.terms.design, name),
        Effect::Draw(deck) => {
            let decks: Vec<_> = scope.terms.design.decks.iter().map(|deck| (deck.name.clone(), &deck.name)).collect();
            menu(ui, &format!("Deck of {name}"), deck, &decks);
        }
        Effect::Ask { topic, .. } => {
            phrase::popup(
                ui,
                &format!("Topic of {name}"),
                &topic.as_ref().map_or("on any topic".into(), |topic| format!("on {topic}")),
                |ui| {
                    ui.selectable_value(topic, None, "any topic");
                    for name in scope.terms.design.topic_names().into_iter().take(200) {
                        ui.selectable_value(topic, Some(name.into()), words::shorten(name, 50));
                    }
                },
            );
        }
        Effect::Skip(target) => {
            menu(ui, &format!("Goal of {name}"), target, &Target::ALL.map(|target| (target, target.name())));
        }
        Effect::Visit(city) => {
            let cities: Vec<_> = scope.terms.design.cities.iter().map(|city| (city.name.clone(), &city.name)).collect();
            menu(ui, &format!("City of {name}"), city, &cities);
        }
        Effect::CollectFees(turns) => {
            number(ui, &format!("Number in {name}"), turns, 1..=MAX_TURNS);
            plural(ui, *turns, "more roll");
        }
        Effect::If { .. } | Effect::Finish | Effect::Repeat | Effect::Again | Effect::Choose(_) | Effect::TakeCity => {}
    }
}

fn plural(ui: &mut Ui, count: u32, noun: &str) {
    ui.label(if count == 1 { noun.to_owned() } else { format!("{noun}s") });
}

fn deed_ui(ui: &mut Ui, who: &mut Who, deed: &mut Deed, scope: &mut Scope<'_>, name: &str) {
    let suits = |other: &Who| {
        deed.suits(*other)
            && !(deed.takes_two() && *other == Who::Me)
            && (scope.terms.with_money || !other.is_about_money())
            && (scope.follows_deed || *other != Who::Same)
    };
    let people: Vec<_> = Who::ALL
        .into_iter()
        .filter(|other| suits(other) || other == who)
        .map(|who| (who, crate::language::Language::english().say(&who.name())))
        .collect();
    let terms = scope.terms;
    let mut who_ui = |ui: &mut Ui| menu(ui, &format!("Who in {name}"), who, &people);
    match deed {
        Deed::Move(distance, per) => {
            who_ui(ui);
            distance_ui(ui, distance, name);
            per_ui(ui, per, terms, name);
        }
        Deed::GoTo { cell, direct } => {
            who_ui(ui);
            let mut is_start = *cell == Cell(0);
            if menu(ui, &format!("Where in {name}"), &mut is_start, &[(false, "to cell"), (true, "to the start")]) {
                *cell = Cell(if is_start { 0 } else { scope.terms.design.last_cell().0.div_ceil(2) });
            }
            if !is_start {
                number(ui, &format!("Cell in {name}"), &mut cell.0, 1..=scope.terms.design.last_cell().0.max(1));
                let pick = button(&format!("Pick the cell of {name} on the board"))
                    .icon_only(icons::ICON_MY_LOCATION)
                    .clicked(ui);
                scope.picks_for = scope.picks_for.or(pick.then_some(scope.count));
            }
            menu(
                ui,
                &format!("Arrival in {name}"),
                direct,
                &[(false, "and play that cell"), (true, "where nothing happens")],
            );
        }
        Deed::Miss(turns) => {
            who_ui(ui);
            ui.label("miss");
            number(ui, &format!("Number in {name}"), turns, 1..=MAX_TURNS);
            plural(ui, *turns, "turn");
        }
        Deed::Coins(sum, per) => {
            who_ui(ui);
            let (Sum::Amount(mut value) | Sum::Percent(mut value), mut is_share) =
                (*sum, matches!(sum, Sum::Percent(_)));
            size_ui(ui, name, &mut value, if is_share { 100 } else { MOST_COINS });
            if menu(ui, &format!("Unit of {name}"), &mut is_share, &[(false, "coins"), (true, "% of the wallet")]) {
                value = if is_share { value.clamp(-100, 100) } else { value };
            }
            *sum = if is_share { Sum::Percent(value) } else { Sum::Amount(value) };
            if is_share {
                *per = None;
            } else {
                per_ui(ui, per, terms, name);
            }
        }
        Deed::Take(amount) => {
            size_ui(ui, name, amount, MOST_COINS);
            ui.label(if *amount < 0 { "coins to" } else { "coins from" });
            who_ui(ui);
        }
        Deed::Collect(token, count, per) => {
            collected_ui(ui, token, count, terms, name);
            who_ui(ui);
            per_ui(ui, per, terms, name);
        }
        Deed::Steal(token, count) => {
            size_ui(ui, name, count, MAX_COUNT);
            menu(ui, &format!("Token in {name}"), token, &terms.tokens(|token| !token.shared));
            ui.label(if *count < 0 { "to" } else { "from" });
            who_ui(ui);
        }
        Deed::Out => {
            who_ui(ui);
            ui.label("out of the game");
        }
        Deed::Swap | Deed::Prevent | Deed::GiveCity | Deed::LoseCity | Deed::ReturnMortgaged => {
            who_ui(ui);
        }
    }
}

fn distance_ui(ui: &mut Ui, distance: &mut Count, name: &str) {
    let (Count::Fixed(mut value) | Count::Throws(mut value)) = *distance;
    let (mut goes_back, mut by_throw) = (value < 0, matches!(distance, Count::Throws(_)));
    if menu(ui, &format!("Direction of {name}"), &mut goes_back, &[(false, "forward"), (true, "back")]) {
        value = if value == 0 { -1 } else { value.saturating_neg() };
    }
    size_ui(ui, name, &mut value, if by_throw { 100 } else { MAX_OBJECTS as u32 / 10 });
    let cells = if value.unsigned_abs() == 1 { "cell" } else { "cells" };
    if menu(ui, &format!("Unit of {name}"), &mut by_throw, &[(false, cells), (true, "× the throw")]) {
        value = value.signum();
    }
    *distance = if by_throw { Count::Throws(value) } else { Count::Fixed(value) };
}

fn landmark_ui(ui: &mut Ui, landmark: &mut Landmark, design: &Design, name: &str) {
    let mut count = 1;
    if let Landmark::Mark { count: current, .. } = landmark {
        let place = |count| if count == 1 { "the next".into() } else { format!("the {}", words::ordinal(count)) };
        let places: Vec<_> =
            (1..=6).chain(Some(*current).filter(|&count| count > 6)).map(|count| (count, place(count))).collect();
        menu(ui, &format!("Count in {name}"), current, &places);
        count = *current;
    } else {
        ui.label("the next");
    }
    let marks = design.marks.iter().map(|mark| (Landmark::Mark { name: mark.name.clone(), count }, mark.name.as_str()));
    let all: Vec<_> = marks.chain(JumpKind::ALL.map(|kind| (Landmark::Jump(kind), kind.name()))).collect();
    menu(ui, &format!("Goal of {name}"), landmark, &all);
}

fn wait_ui(ui: &mut Ui, until: &mut Until, turns: &mut Option<u32>, design: &Design, name: &str) {
    let deck = design.turn_deck().map(|id| design.deck(id));
    let drawable: Vec<_> = deck.into_iter().flat_map(|deck| &deck.cards).map(|(name, _)| name.clone()).collect();
    let kinds = [
        (Until::Throw(6), "you throw a", deck.is_none()),
        (Until::Double, "you throw a double", deck.is_none()),
        (Until::Card(drawable.iter().take(1).cloned().collect()), "you draw", deck.is_some()),
        (Until::Relieved, "someone else stops here", true),
    ];
    let is_current = |kind: &Until| std::mem::discriminant(kind) == std::mem::discriminant(until);
    let offered = kinds.into_iter().filter(|(kind, _, suits)| *suits || is_current(kind));
    let offered: Vec<_> =
        offered.map(|(kind, label, _)| (if is_current(&kind) { until.clone() } else { kind }, label)).collect();
    menu(ui, &format!("Release in {name}"), until, &offered);
    match until {
        Until::Relieved => return,
        Until::Double => {}
        Until::Throw(value) => {
            number(ui, &format!("Throw in {name}"), value, 0..=design.rules.highest_throw().min(400) as u32);
        }
        Until::Card(names) => {
            phrase::popup(ui, &format!("Cards in {name}"), &names.join(" or "), |ui| {
                for card in &drawable {
                    let mut frees = names.contains(card);
                    if ui.checkbox(&mut frees, words::shorten(card, 50)).changed() {
                        names.retain(|name| name != card);
                        names.extend(frees.then(|| card.clone()));
                    }
                }
            });
        }
    }
    let limits = [(Some(turns.unwrap_or(3)), "or at most"), (None, "however long it takes")];
    menu(ui, &format!("Limit of {name}"), turns, &limits);
    if let Some(turns) = turns {
        number(ui, &format!("Number in {name}"), turns, 1..=MAX_TURNS);
        plural(ui, *turns, "turn");
    }
}
