//! How a race ends, and who wins.

use crate::{
    games::race::{
        Coins, Condition, Counted, Design, Winner,
        cards::{Deed, Effect},
    },
    language::{Arg, Message, message},
};

impl Design {
    /// How the game ends, and who wins.
    pub fn goal(&self) -> String {
        let (rules, ends, names, mode) = (&self.rules, &self.rules.ends, self.names(), mode(self));
        let (is_scored, condition) = (rules.winner != Winner::First && !rules.together, ends.lost.clause(names));
        let lost = match is_about_the_table(self, &ends.lost) {
            true if rules.together => message!("goal-all-lose", condition),
            true => message!("goal-all-out", condition),
            false => message!("goal-out", condition),
        };
        let sentences = [
            rules.together.then_some(message!("goal-together")),
            arrival(self),
            (!ends.won.is_empty()).then(|| message!("goal-won", mode, condition = ends.won.clause(names))),
            ends.coins.map(|goal| message!("goal-money", mode, sum = names.sum(goal))),
            (!ends.lost.is_empty()).then_some(lost),
            ends.rounds.map(|count| message!("goal-rounds", mode, count)),
            (is_scored && rules.winner == Winner::Richest).then_some(message!("goal-richest")),
            (is_scored && rules.winner == Winner::Points).then_some(message!("goal-points")),
            last_one_left(self),
        ];
        Vec::from_iter(sentences.iter().flatten().map(|sentence| names.say(sentence))).join(" ")
    }
}

/// The catalogues' `$mode`.
fn mode(design: &Design) -> &'static str {
    match design.rules.winner {
        _ if design.rules.together => "together",
        Winner::Richest | Winner::Points => "scored",
        Winner::First => "first",
    }
}

/// Whether it holds for all players or for none.
pub fn is_about_the_table(design: &Design, when: &Condition) -> bool {
    let is_shared = |name| design.token_id(name).is_some_and(|id| design.token(id).shared);
    when.0.iter().all(|test| matches!(&test.counted, Counted::Token(name) if is_shared(name)))
}

/// Whether a player can be put out in some other way than by going bankrupt, while the others play on.
pub fn puts_out(design: &Design) -> bool {
    !is_about_the_table(design, &design.rules.ends.lost)
        || design.effects_in_play().any(|effect| matches!(effect, Effect::For(_, Deed::Out)))
}

fn last_one_left(design: &Design) -> Option<Message> {
    let (rules, goes_bankrupt) = (&design.rules, design.rules.bankrupt && design.uses_money());
    match (rules.together, puts_out(design)) {
        (true, is_put_out) => (is_put_out || goes_bankrupt).then_some(message!("goal-last-out")),
        (false, true) => Some(message!("goal-last-left")),
        (false, false) => goes_bankrupt.then_some(message!("goal-last-solvent")),
    }
}

/// The finish, or the last lap.
fn arrival(design: &Design) -> Option<Message> {
    let (rules, finishes) = (&design.rules, Vec::from_iter(design.finishes()));
    let (pawns, home) = (rules.pawns, rules.ends.home.unwrap_or(rules.pawns));
    let deed = match (finishes.len(), pawns) {
        (0, _) => design.effects_in_play().any(|it| *it == Effect::Finish).then_some("told"),
        (1, 1) => Some("cell"),
        (_, 1) => Some("any"),
        _ => Some(if home < pawns { "some" } else { "all" }),
    };
    let (cell, first) = (finishes.first().copied().unwrap_or_default(), !rules.ends.everyone);
    let finishing = deed.map(|deed| message!("goal-deed", deed, first, cell, home, pawns));
    let lapping = rules.ends.laps.filter(|_| rules.is_loop).map(|count| message!("goal-laps", count));
    let deeds = (finishing.is_some() || lapping.is_some()).then(|| Arg::or(finishing.into_iter().chain(lapping)))?;
    let (paid, sum, mode) = (rules.finish_coins > Coins::NONE, design.names().sum(rules.finish_coins), mode(design));
    Some(match (first, paid) {
        (true, false) => message!("goal-first", deeds, mode),
        (true, true) => message!("goal-first-paid", deeds, sum, mode),
        (false, _) => message!("goal-everyone", deeds, paid, sum, mode),
    })
}

/// What the goal has no room for.
pub fn details(design: &Design) -> Vec<String> {
    let (rules, ends) = (&design.rules, &design.rules.ends);
    let is_own = |when| !is_about_the_table(design, when);
    let counting = design.language().those([
        (!ends.won.is_empty() || !ends.lost.is_empty(), message!("goal-when-to-look")),
        (is_own(&ends.won) || is_own(&ends.lost), message!("goal-own-counts")),
        (is_own(&ends.won) && !rules.together, message!("goal-several-win")),
        (!ends.won.is_empty() && !ends.lost.is_empty(), message!("goal-winning-first")),
    ]);
    let leaving = design.language().those([
        (ends.everyone, message!("goal-done")),
        (ends.everyone && design.cities_in_play().next().is_some(), message!("goal-done-cities")),
        (ends.everyone && !rules.together && rules.winner == Winner::First, message!("goal-first-done")),
        (puts_out(design), message!("goal-being-out")),
    ]);
    (!counting.is_empty()).then(|| counting.join(" ")).into_iter().chain(leaving).collect()
}
