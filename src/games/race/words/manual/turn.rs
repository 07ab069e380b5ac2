//! A turn of a race: the throw, the move, and what happens where it stops.

use super::pawns;
use crate::{
    engine::words,
    games::race::{
        Card, Coins, Design, JumpKind, Numbering, Overshoot,
        cards::{Deed, Effect},
        quiz,
    },
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let parts =
        [moving(design), special_throws(design), recharges(design), pawns::paragraphs(design), stopping(design)];
    parts.concat()
}

fn moving(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let throw = match (design.turn_deck().map(|id| design.deck(id).is_spinner()), rules.dice) {
        (Some(true), _) => "Spin the spinner and do what it says.",
        (Some(false), _) => "Draw a card and do what it says.",
        (None, 1) if rules.pawns == 0 => "Roll the die.",
        (None, _) if rules.pawns == 0 => "Roll the dice. Their total is your throw.",
        (None, 1) => "Roll the die and move that many cells.",
        (None, _) => "Roll the dice. Their total is your throw: move that many cells.",
    };
    let round = match rules.lap_coins {
        _ if !design.counts_laps() => format!("The track goes round: cell 1 follows cell {}.", design.main_end()),
        Coins::NONE => "Each time you go forward onto or past cell 1 you complete a lap.".into(),
        pay => format!(
            "Each time you go forward onto or past cell 1 you complete a lap, and gain {}.",
            design.money.sum(pay)
        ),
    };
    let beyond = match rules.overshoot {
        Overshoot::Win => "You need not land on the finish exactly.",
        Overshoot::Stay if rules.pawns > 1 || !design.branches.is_empty() => {
            "You cannot make a move that would go past the finish. With no move to make, nothing happens."
        }
        Overshoot::Stay => "If a count would take you past the finish, stay where you are, and nothing happens.",
        Overshoot::Bounce => {
            "If a count would take you past the finish, count the rest backwards from it, to cell 1 at the lowest."
        }
    };
    let opening = words::those_that_apply(&[
        (true, throw),
        (rules.is_loop && rules.pawns > 0, &round),
        (design.finishes().next().is_some(), beyond),
    ]);
    let way = match rules.numbering {
        Numbering::Rows => "Follow the numbers: after the end of a row comes the left end of the row above.",
        Numbering::Zigzag => "Follow the numbers: the track turns back at the end of each row.",
    };
    let coins = design.money.many();
    let stranded = match rules.throws.is_empty() {
        true => format!("With no {coins} you still roll, but do not move."),
        false => format!("With no {coins} you still roll, but do not move, and no throw is special."),
    };
    words::those_that_apply(&[
        (true, &opening.join(" ")),
        (rules.pawns > 0 && design.path.is_none() && design.rows > 1 && design.columns > 1, way),
        (
            rules.pawns > 0 && rules.deck.is_none() && rules.faces.contains(&0),
            "A throw of 0 is no move, so your cell does not work again.",
        ),
        (design.uses_money() && rules.moving_needs_coins(), &stranded),
    ])
}

fn special_throws(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    if rules.deck.is_some() || rules.throws.is_empty() {
        Vec::new()
    } else if rules.throws == [quiz::answer_to_move()] {
        vec!["Before you move you must answer a question. If you get it wrong, stay where you are.".into()]
    } else {
        let opening = match rules.pawns {
            0 => "Follow the first of these that fits. If none does, nothing happens.",
            _ => "Some throws are special. Follow the first of these that fits, in place of your move.",
        };
        [opening.into()].into_iter().chain(rules.throws.iter().map(|throw| throw.words(design.names()))).collect()
    }
}

fn recharges(design: &Design) -> Vec<String> {
    let (rules, every) = (&design.rules, design.rules.recharge_every);
    if !rules.recharges() {
        return Vec::new();
    }
    let recharge = format!(
        "Your turns number {every}, {}, {} and so on are recharges: roll, but do not move, and take {} for each spot on the {}.",
        every.saturating_mul(2),
        every.saturating_mul(3),
        design.money.sum(rules.recharge_factor),
        if rules.dice == 1 { "die" } else { "dice" }
    );
    let has = |test: fn(&Effect) -> bool| design.effects_in_play().any(test);
    let sentences = words::those_that_apply(&[
        (true, &recharge),
        (!rules.throws.is_empty(), "No throw is special on a recharge."),
        (has(|effect| *effect == Effect::Again), "An extra turn counts towards it."),
        (has(|effect| matches!(effect, Effect::For(_, Deed::Miss(_)))), "A missed turn does not count towards it."),
    ]);
    vec![sentences.join(" ")]
}

fn stopping(design: &Design) -> Vec<String> {
    let [up, down] = JumpKind::ALL.map(|kind| design.jump_words(kind));
    let present = words::those_that_apply(&[
        (!design.ladders.is_empty(), up.rule),
        (!design.snakes.is_empty(), down.rule),
        (!design.coins.is_empty(), &format!("on {}, take that many", design.money.many())),
        (!design.cards.is_empty(), "on a card, do what it says"),
        (!design.captions.is_empty(), "on a caption, read it out"),
    ]);
    if present.is_empty() {
        return Vec::new();
    }
    let twice = design.own_cards_in_play().filter(|card| card.fires_twice()).map(|card| &card.name);
    let twice = Some(words::list(twice)).filter(|names| !names.is_empty()).map(|names| format!(" ({names} twice)"));
    let stop = format!(
        "Whenever you stop {}. That holds however you came there, but each works only once in a turn{}. Passing over \
         does nothing.",
        present.join("; "),
        twice.unwrap_or_default()
    );
    let skips = design.jumps().next().is_some() || design.cards.iter().any(|at| matches!(at.card, Card::Next(_)));
    let laps = format!("{}, {} and Skip to next never gain or lose a lap.", words::capitalise(up.plural), down.plural);
    words::those_that_apply(&[(true, &stop), (design.counts_laps() && skips, &laps)])
}

/// What the program does by itself.
pub fn by_hand(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let counted = words::those_that_apply(&[
        (rules.recharges(), "each player's turns"),
        (design.counts_laps(), "each player's laps"),
        (rules.ends.rounds.is_some(), "the rounds"),
    ]);
    words::those_that_apply(&[
        (
            design.uses_money(),
            "One player keeps the bank, and gives change. Should it run out, write down what it owes.",
        ),
        (!counted.is_empty(), &format!("Keep a tally of {}.", words::list(&counted))),
        (
            design.cities_in_play().next().is_some(),
            "Whoever owns a city has its card. While it is mortgaged, lay the card face down between you and the lender.",
        ),
        (
            design.asks(),
            "Shuffle the question cards. Another player takes one and reads it out with any choices, hiding the answer \
             on its back.",
        ),
    ])
}
