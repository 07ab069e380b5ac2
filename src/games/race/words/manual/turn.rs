//! A turn of a race: the throw, the move, and what happens where it stops.

use super::pawns;
use crate::{
    engine::words,
    games::race::{
        Card, Coins, Design, JumpKind, Numbering, Overshoot,
        cards::{Deed, Effect},
        quiz,
    },
    language::{Arg, message, say},
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let parts =
        [moving(design), special_throws(design), recharges(design), pawns::paragraphs(design), stopping(design)];
    parts.concat()
}

fn moving(design: &Design) -> Vec<String> {
    let (rules, names) = (&design.rules, design.names());
    let throw = match design.turn_deck().map(|id| design.deck(id).is_spinner()) {
        Some(true) => message!("turn-spin"),
        Some(false) => message!("turn-draw"),
        None if rules.pawns == 0 => message!("turn-roll", count = rules.dice),
        None => message!("turn-roll-and-move", count = rules.dice),
    };
    let round = match design.counts_laps() {
        true => message!("turn-lap", paid = rules.lap_coins > Coins::NONE, sum = names.sum(rules.lap_coins)),
        false => message!("turn-goes-round", cell = design.main_end()),
    };
    let beyond = match rules.overshoot {
        Overshoot::Win => message!("turn-overshoot-wins"),
        Overshoot::Stay if rules.pawns > 1 || !design.branches.is_empty() => message!("turn-overshoot-barred"),
        Overshoot::Stay => message!("turn-overshoot-stays"),
        Overshoot::Bounce => message!("turn-overshoot-bounces"),
    };
    let has_finish = design.finishes().next().is_some();
    let opening =
        names.language.those([(true, throw), (rules.is_loop && rules.pawns > 0, round), (has_finish, beyond)]);
    let way = match rules.numbering {
        Numbering::Rows => message!("turn-rows"),
        Numbering::Zigzag => message!("turn-zigzag"),
    };
    let stranded = message!("turn-stranded", money = names.coins(), special = !rules.throws.is_empty());
    let further = names.language.those([
        (rules.pawns > 0 && design.path.is_none() && design.rows > 1 && design.columns > 1, way),
        (rules.pawns > 0 && rules.deck.is_none() && rules.faces.contains(&0), message!("turn-zero")),
        (design.uses_money() && rules.moving_needs_coins(), stranded),
    ]);
    [vec![opening.join(" ")], further].concat()
}

fn special_throws(design: &Design) -> Vec<String> {
    let (rules, names) = (&design.rules, design.names());
    if rules.deck.is_some() || rules.throws.is_empty() {
        Vec::new()
    } else if rules.throws == [quiz::answer_to_move()] {
        vec![say!(names, "turn-answer-to-move")]
    } else {
        let opening = if rules.pawns == 0 { say!(names, "turn-throws-alone") } else { say!(names, "turn-throws") };
        [opening].into_iter().chain(rules.throws.iter().map(|throw| throw.words(names))).collect()
    }
}

fn recharges(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    if !rules.recharges() {
        return Vec::new();
    }
    let [first, second, third] = [1, 2, 3].map(|times| rules.recharge_every.saturating_mul(times));
    let sum = design.names().sum(rules.recharge_factor);
    let has = |test: fn(&Effect) -> bool| design.effects_in_play().any(test);
    let sentences = design.language().those([
        (true, message!("turn-recharge", first, second, third, sum, count = rules.dice)),
        (!rules.throws.is_empty(), message!("turn-recharge-plain")),
        (has(|effect| *effect == Effect::Again), message!("turn-recharge-extra")),
        (has(|effect| matches!(effect, Effect::For(_, Deed::Miss(_)))), message!("turn-recharge-missed")),
    ]);
    vec![sentences.join(" ")]
}

fn stopping(design: &Design) -> Vec<String> {
    let names = design.names();
    let cases = names.language.those([
        (!design.ladders.is_empty(), names.jump_rule(JumpKind::Ladder)),
        (!design.snakes.is_empty(), names.jump_rule(JumpKind::Snake)),
        (!design.coins.is_empty(), message!("turn-on-money", money = names.coins())),
        (!design.cards.is_empty(), message!("turn-on-card")),
        (!design.captions.is_empty(), message!("turn-on-caption")),
    ]);
    let Some(cases) = cases.into_iter().reduce(|first, second| say!(names, "semicolon", first, second)) else {
        return Vec::new();
    };
    let twice = Vec::from_iter(design.own_cards_in_play().filter(|card| card.fires_twice()).map(|card| &card.name));
    let stop = say!(names, "turn-stopping", cases, repeats = !twice.is_empty(), twice = Arg::and(twice));
    let skips = design.jumps().next().is_some() || design.cards.iter().any(|at| matches!(at.card, Card::Next(_)));
    let [ups, downs] = names.jump_plurals();
    let laps =
        (design.counts_laps() && skips).then(|| words::capitalise(&say!(names, "turn-jumps-and-laps", ups, downs)));
    [stop].into_iter().chain(laps).collect()
}

/// What the program does by itself.
pub fn by_hand(design: &Design) -> Vec<String> {
    let (rules, language) = (&design.rules, design.language());
    let counted = language.those([
        (rules.recharges(), message!("paper-turns")),
        (design.counts_laps(), message!("paper-laps")),
        (rules.ends.rounds.is_some(), message!("paper-rounds")),
    ]);
    language.those([
        (design.uses_money(), message!("paper-bank")),
        (!counted.is_empty(), message!("paper-tally", things = Arg::and(&counted))),
        (design.cities_in_play().next().is_some(), message!("paper-cities")),
        (design.asks(), message!("paper-questions")),
    ])
}
