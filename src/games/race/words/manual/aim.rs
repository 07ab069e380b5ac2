//! How a race begins and ends, and who wins.

use crate::{
    engine::{Seat, words},
    games::race::{Cell, Coins, Design, MAX_PLAYERS, Winner, board::track::Track},
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let place = if design.first_cell() == Cell(1) { "on cell 1" } else { "off the board, one step before cell 1" };
    let wallet = if design.uses_money() { format!(", with {}", rules.starting_coins) } else { String::new() };
    let faces = if rules.has_usual_faces() { String::new() } else { format!(" showing {}", rules.faces_in_words()) };
    let chance = match (design.turn_deck().map(|id| design.deck(id)), rules.dice) {
        (Some(deck), _) => format!("the {} “{}”", deck.noun(), deck.name),
        (None, 1) => format!("one die{faces}"),
        (None, dice) => format!("{dice} dice{faces}"),
    };
    let players = words::count(rules.players, "player");
    let opening = format!("For {players} and {chance}. Everyone starts {place}{wallet}. {}", design.goal());
    let is_inert = design.head_start_cells().any(|(_, cell)| design.object_at(cell).is_some());
    let inert = is_inert.then(|| "To start on a cell is not to land on it, so nothing happens there.".to_owned());
    let flagged =
        design.head_start_cells().next().map(|_| "A flag with their number marks where they begin.".to_owned());
    let further = (rules.players < MAX_PLAYERS && rules.handicaps.len() == rules.players as usize)
        .then(|| format!(" Any further player starts as player {} does.", rules.players));
    let head_starts = design.head_starts().map(|sentences| sentences + &further.unwrap_or_default());
    let order =
        (rules.players > 1).then(|| "Player 1 begins, and the others follow in the order of their numbers.".into());
    [opening].into_iter().chain(head_starts).chain(flagged).chain(inert).chain(order).collect()
}

/// As `State::rank` has it.
pub fn ties(design: &Design) -> Vec<String> {
    let (rules, richest) = (&design.rules, design.rules.winner == Winner::Richest);
    let stopping = match (richest, design.uses_money()) {
        (true, _) => "If you stop early, the richest player still wins.",
        (false, true) => "If you stop early, the player with the most coins wins.",
        (false, false) => "If you stop early, whoever is furthest along wins.",
    };
    let tie = match design.uses_money() {
        true => "A tie goes to the player who is furthest along. If they are level too, the lower player number wins.",
        false => "A tie goes to the lower player number.",
    };
    words::those_that_apply(&[
        (true, stopping),
        (
            !richest && rules.ends.coins.is_some(),
            "Everyone's coins are counted at the end of every turn. If several have enough, the one with the most wins.",
        ),
        (true, tie),
        (rules.is_loop, "To be further along is to have more laps, or as many laps and a higher cell."),
    ])
}

impl Design {
    /// The number of each player who begins ahead of the start, and their cell.
    pub fn head_start_cells(&self) -> impl Iterator<Item = (u32, Cell)> {
        let seats = Seat::all(self.rules.players.min(MAX_PLAYERS) as usize);
        seats.zip(&self.rules.handicaps).filter_map(|(seat, extra)| {
            let steps = (extra.cells as usize).checked_sub(1)?;
            Some((u32::from(seat.0) + 1, Track::new(self).head_starts(seat).nth(steps)?))
        })
    }

    /// A sentence for each player who has one.
    pub fn head_starts(&self) -> Option<String> {
        let sentences = self.rules.handicaps.iter().zip(1..=self.rules.players).filter_map(|(extra, seat)| {
            let cells = (extra.cells > 0).then(|| format!("{} ahead", words::count(extra.cells, "cell")));
            let coins = (extra.coins > Coins::NONE && self.uses_money()).then(|| format!("with {} more", extra.coins));
            let both: Vec<_> = cells.into_iter().chain(coins).collect();
            (!both.is_empty()).then(|| format!("Player {seat} starts {}.", words::list(both)))
        });
        Some(Vec::from_iter(sentences).join(" ")).filter(|text| !text.is_empty())
    }

    /// How the game ends, and who wins.
    pub fn goal(&self) -> String {
        let (rules, richest) = (&self.rules, self.rules.winner == Winner::Richest);
        let arrival = match (self.finishes().next(), rules.ends.laps) {
            (Some(finish), _) => Some(format!("to cell {finish}")),
            (None, laps) => laps.map(|laps| format!("to complete {}", words::count(laps, "lap"))),
        };
        let outcome = if richest { "ends the game" } else { "wins" };
        let prize =
            if rules.finish_coins > Coins::NONE { format!("gains {} and ", rules.finish_coins) } else { "".into() };
        let sentences = [
            arrival.map(|arrival| format!("The first {arrival} {prize}{outcome}.")),
            rules.ends.coins.map(|goal| format!("Having {goal} at the end of a turn {outcome}.")),
            rules.ends.rounds.map(|rounds| {
                let winner = if richest { "" } else { ", and whoever is furthest along wins" };
                format!("The game ends after {}{winner}.", words::count(rounds, "round"))
            }),
            richest.then(|| "The richest player wins.".into()),
            (rules.bankrupt && self.uses_money()).then(|| "If only one player is not bankrupt, they win.".into()),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
