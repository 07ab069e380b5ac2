//! The special throws that a tick turns on.

use crate::{
    games::race::{
        Design,
        cards::{Effect, SpecialThrow},
        limits::{MAX_DICE, MAX_SPECIAL_THROWS},
        ready::by_throw,
    },
    language::{Message, message},
};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyThrow {
    SixAgain,
    DoublesAgain,
    SixToStart,
}

/// The special throw by which every move needs a right answer.
pub fn answer_to_move() -> SpecialThrow {
    let ask = Effect::Ask { topic: None, right: vec![by_throw(1)], wrong: Vec::new() };
    SpecialThrow { effects: vec![ask], ..SpecialThrow::default() }
}

impl ReadyThrow {
    /// The last depends on the others.
    pub const ALL: [Self; 3] = [Self::SixAgain, Self::DoublesAgain, Self::SixToStart];

    pub fn label(self) -> Message {
        match self {
            Self::SixAgain => message!("ready-throw-six-again"),
            Self::DoublesAgain => message!("ready-throw-doubles-again"),
            Self::SixToStart => message!("ready-throw-six-to-start"),
        }
    }

    /// What it comes to with this design's dice, start and other special throws.
    pub fn throws(self, design: &Design) -> Vec<SpecialThrow> {
        let (again, start) = (vec![by_throw(1), Effect::Again], Some(design.first_cell()));
        let any = SpecialThrow::default();
        match self {
            Self::SixAgain => sixes(design)
                .map(|faces| SpecialThrow { faces: Some(faces), effects: again.clone(), ..any.clone() })
                .collect(),
            Self::DoublesAgain => vec![SpecialThrow { double: true, effects: again, ..any }],
            // Only the first that fits is used, so a six on the start has to repeat what a six does elsewhere.
            Self::SixToStart => sixes(design)
                .map(|faces| SpecialThrow {
                    effects: elsewhere(design, &faces),
                    faces: Some(faces),
                    from: start,
                    ..any.clone()
                })
                .chain([SpecialThrow { from: start, ..any.clone() }])
                .collect(),
        }
    }

    /// A six to start stays on whatever the designer has the six do.
    fn stands_as(self, ready: &SpecialThrow, listed: &SpecialThrow) -> bool {
        let is_free = self == Self::SixToStart && ready.faces.is_some();
        ready == listed || is_free && *listed == SpecialThrow { effects: listed.effects.clone(), ..ready.clone() }
    }

    pub fn is_on(self, design: &Design) -> bool {
        let is_listed = |ready: &SpecialThrow| design.rules.throws.iter().any(|listed| self.stands_as(ready, listed));
        self.throws(design).iter().all(is_listed)
    }

    /// Why it cannot be turned on.
    pub fn refusal(self, design: &Design) -> Option<Message> {
        let rules = &design.rules;
        if rules.throws.len() + self.throws(design).len() > MAX_SPECIAL_THROWS {
            return Some(message!("ready-throw-no-room"));
        }
        let suits = if self == Self::DoublesAgain { rules.dice > 1 } else { rules.faces.contains(&6) };
        (!suits).then_some(message!("ready-throw-impossible"))
    }
}

/// With two dice a six is on either of them. With more there are too many ways to list, so all must show it.
fn sixes(design: &Design) -> impl Iterator<Item = Vec<u32>> + use<> {
    let dice = design.rules.dice.clamp(1, MAX_DICE) as usize;
    let others: BTreeSet<_> = design.rules.faces.iter().copied().filter(|_| dice == 2).chain([6]).collect();
    others.into_iter().map(move |other| [vec![6], vec![other; dice - 1]].concat())
}

/// What these faces do on any cell and in any turn.
fn elsewhere(design: &Design, faces: &[u32]) -> Vec<Effect> {
    let is_double = faces.len() > 1 && faces.iter().all(|face| *face == faces[0]);
    // Only one die of two can differ from a six, so there are two orders at most.
    let are_these = |wanted: &Vec<u32>| wanted == faces || wanted.iter().rev().eq(faces);
    let fits = |throw: &&SpecialThrow| {
        (throw.from, throw.nth) == (None, None)
            && (is_double || !throw.double)
            && throw.faces.as_ref().is_none_or(are_these)
    };
    design.rules.throws.iter().find(fits).map_or_else(|| vec![by_throw(1)], |throw| throw.effects.clone())
}

impl Design {
    pub fn set_ready_throw(&mut self, which: ReadyThrow, is_on: bool) {
        let (ready, throws) = (which.throws(self), &mut self.rules.throws);
        throws.retain(|listed| !ready.iter().any(|ready| which.stands_as(ready, listed)));
        // The first that fits is used, so those for one cell go before those for any.
        let before_any_throw = throws.iter().position(|throw| *throw == answer_to_move()).unwrap_or(throws.len());
        let place = if which == ReadyThrow::SixToStart { 0 } else { before_any_throw };
        throws.splice(place..place, ready.into_iter().filter(|_| is_on));
    }

    /// Keeps the ticks true after a change to the rules. `before` is what each of `ReadyThrow::ALL` came to until then.
    pub fn refit_ready_throws(&mut self, before: [Vec<SpecialThrow>; 3]) {
        for (which, old) in ReadyThrow::ALL.into_iter().zip(before) {
            let (new, throws) = (which.throws(self), &mut self.rules.throws);
            let was_on = old.iter().all(|throw| throws.contains(throw));
            let fits = throws.len() + new.len() <= MAX_SPECIAL_THROWS + old.len();
            if was_on && fits && new != old {
                let place = throws.iter().position(|throw| old.contains(throw)).unwrap_or(0);
                throws.retain(|throw| !old.contains(throw));
                throws.splice(place..place, new);
            }
        }
    }
}
