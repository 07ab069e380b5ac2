//! The numbers that set how hard a game is, and that can change without a change to its track or to what a card does.

use crate::{
    engine::words,
    games::race::{
        Cell, Condition, Counted, Design, Test, Token,
        cards::{Effect, OwnCard, flattened},
        limits::{MAX_COUNT, MAX_DECK_CARDS, MAX_LENGTH},
    },
    language::{Arg, Message, message},
};
use std::ops::RangeInclusive;

/// A deck of more kinds of card than this is changed too little by the copies of one.
const MOST_KINDS: usize = 12;
/// The cards on the board that are tried without.
const MOST_PLACED: usize = 16;

pub struct Dial {
    kind: Kind,
    /// As the design has it.
    pub value: u32,
    pub range: RangeInclusive<u32>,
}

/// Tokens that play the same part, as four trees of fruit do, change together.
#[derive(PartialEq)]
enum Kind {
    Start(Vec<usize>),
    /// What their counts must come up to, for the game to be won or lost.
    Goal(Vec<usize>),
    Rounds,
    Copies {
        deck: usize,
        card: usize,
    },
    /// A card on a cell, which is there or not.
    Placed(Cell),
}

fn tests<'a>(condition: &'a Condition, token: &'a Token) -> impl Iterator<Item = &'a Test> {
    condition.0.iter().filter(|test| matches!(&test.counted, Counted::Token(name) if *name == token.name))
}

/// Whether each of the endings' tests of a token wins, with its least and its most.
fn part_of(design: &Design, token: &Token) -> Vec<(bool, Option<i32>, Option<i32>)> {
    let ends = [(true, &design.rules.ends.won), (false, &design.rules.ends.lost)];
    ends.iter().flat_map(|&(wins, when)| tests(when, token).map(move |it| (wins, it.at_least, it.at_most))).collect()
}

impl Dial {
    pub fn all(design: &Design) -> Vec<Self> {
        let mut dials = Vec::new();
        for token in design.tokens.iter().filter(|token| design.ends_by_token(&token.name)) {
            let like = |it: &Token| (it.shared, it.start, it.most, it.trail.places().len(), part_of(design, it));
            let alike = (0..design.tokens.len()).filter(|&other| like(&design.tokens[other]) == like(token));
            for dial in Self::of_tokens(design, token, alike.collect()) {
                if dials.iter().all(|other: &Self| other.kind != dial.kind) {
                    dials.push(dial);
                }
            }
        }
        dials.extend(design.rules.ends.rounds.map(|value| Self { kind: Kind::Rounds, value, range: 1..=MAX_LENGTH }));
        for (deck, held) in design.decks.iter().enumerate().filter(|(_, deck)| deck.cards.len() <= MOST_KINDS) {
            // Any two can go to the top of their ranges together.
            let room = MAX_DECK_CARDS.saturating_sub(held.size()) / 2;
            for (card, &(_, value)) in held.cards.iter().enumerate().filter(|(_, (_, copies))| *copies > 0) {
                dials.push(Self { kind: Kind::Copies { deck, card }, value, range: 1..=value + (value + 1).min(room) });
            }
        }
        let bears_on_the_end = |card: &&OwnCard| {
            flattened(&card.effects).filter_map(Effect::changed_token).any(|token| design.ends_by_token(token))
        };
        // The first of each stays, so that no card leaves the game.
        let placed =
            design.own_cards.iter().filter(bears_on_the_end).flat_map(|card| design.own_card_cells(&card.name).skip(1));
        dials.extend(placed.take(MOST_PLACED).map(|cell| Self { kind: Kind::Placed(cell), value: 1, range: 0..=1 }));
        dials
    }

    fn of_tokens(design: &Design, token: &Token, alike: Vec<usize>) -> Vec<Self> {
        let start = |range| Self { kind: Kind::Start(alike.clone()), value: token.start, range };
        // A figure cannot walk past the end of its trail.
        let last_step = token.trail.places().len().checked_sub(1).map(|steps| steps as u32);
        match part_of(design, token)[..] {
            [(_, Some(goal @ 1..), None)] => {
                let goal = goal.unsigned_abs();
                let from_the_start = start(0..=(goal - 1).min(token.most()));
                let range = last_step.map_or(token.start + 1..=MAX_COUNT, |last| goal..=last);
                let to_the_goal = Self { kind: Kind::Goal(alike.clone()), value: goal, range };
                // Without a trail the goal alone says it all.
                last_step.map(|_| from_the_start).into_iter().chain([to_the_goal]).collect()
            }
            [(_, None, Some(floor @ 0..))] => vec![start(floor.unsigned_abs() + 1..=last_step.unwrap_or(MAX_COUNT))],
            _ => Vec::new(),
        }
    }

    /// How large a change that is, where 1 is a small change to one number.
    pub fn price(&self, value: u32) -> f64 {
        let (each, scale) = match self.kind {
            // That is a new die, deck or board to make.
            Kind::Copies { .. } | Kind::Placed(_) => (2.0, self.value + 1),
            _ => (1.0, self.value.max(4)),
        };
        if value == self.value { 0.0 } else { each + 2.0 * f64::from(value.abs_diff(self.value)) / f64::from(scale) }
    }

    /// A token's most follows the number that it was equal to, and makes room for a larger one.
    pub fn set(&self, design: &mut Design, value: u32) {
        let follow = |token: &mut Token| {
            token.most = token.most.map(|most| if most == self.value { value } else { most.max(value) });
        };
        match &self.kind {
            Kind::Start(tokens) => {
                for &index in tokens {
                    design.tokens[index].start = value;
                    follow(&mut design.tokens[index]);
                }
            }
            Kind::Goal(tokens) => {
                for &index in tokens {
                    let (token, ends) = (&mut design.tokens[index], &mut design.rules.ends);
                    let counted = Counted::Token(token.name.clone());
                    for test in ends.won.0.iter_mut().chain(&mut ends.lost.0).filter(|test| test.counted == counted) {
                        test.at_least = Some(value as i32);
                    }
                    follow(token);
                }
            }
            Kind::Rounds => design.rules.ends.rounds = Some(value),
            &Kind::Copies { deck, card } => design.decks[deck].cards[card].1 = value,
            &Kind::Placed(cell) => design.cards.retain(|at| at.cell != cell || value > 0),
        }
    }

    pub fn change_in_words(&self, design: &Design, value: u32) -> Option<Message> {
        let quoted = |name: &str| message!("quoted", text = words::brief(name));
        let names = |tokens: &[usize]| Arg::and(tokens.iter().map(|&index| quoted(&design.tokens[index].name)));
        let was = self.value;
        Some(match &self.kind {
            Kind::Start(tokens) => {
                message!("tuning-token-start", names = names(tokens), count = tokens.len(), value, was)
            }
            Kind::Goal(tokens) => {
                let wins = part_of(design, &design.tokens[tokens[0]]).iter().any(|&(wins, ..)| wins);
                message!("tuning-token-goal", wins, names = names(tokens), count = tokens.len(), value, was)
            }
            Kind::Rounds => message!("tuning-last-round", count = value, was),
            &Kind::Copies { deck, card } => {
                let deck = &design.decks[deck];
                message!("tuning-copies", deck = quoted(&deck.name), card = quoted(&deck.cards[card].0), value, was)
            }
            &Kind::Placed(cell) => {
                message!("tuning-card-taken-off", object = design.the_object(&design.object_at(cell)?))
            }
        })
    }
}
