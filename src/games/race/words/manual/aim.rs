//! How a race begins, and how ties are settled.

use crate::{
    engine::{Seat, words},
    games::race::{Cell, Coins, Design, MAX_PLAYERS, Winner, board::track::Track},
    language::{Arg, Message, message, say},
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let (rules, language) = (&design.rules, design.language());
    let chance = match design.turn_deck().map(|id| design.deck(id)) {
        Some(deck) if deck.is_spinner() => message!("aim-spinner", deck = &deck.name),
        Some(deck) => message!("aim-deck", deck = &deck.name),
        None if rules.has_usual_faces() => message!("aim-dice", count = rules.dice),
        None => message!("aim-dice-showing", count = rules.dice, faces = Arg::or(rules.faces.iter().copied())),
    };
    let [players, setting_out] = [message!("aim-for", players = rules.players, chance), setting_out(design)];
    let opening = [language.say(&players), language.say(&setting_out), design.goal()].join(" ");
    let seats = Seat::all(rules.players.min(MAX_PLAYERS) as usize);
    let starts = Arg::and(seats.map(|seat| message!("aim-start-of", cell = design.start_of(seat), seat)));
    let starts = (rules.pawns > 0 && !rules.starts.is_empty()).then(|| say!(language, "aim-starts", starts));
    let has_room = !design.has_fixed_seats() && rules.players < MAX_PLAYERS;
    let head_starts =
        design.head_starts().map(|sentences| match has_room && rules.handicaps.len() == rules.players as usize {
            true => format!("{sentences} {}", say!(language, "aim-further-players", seat = rules.players)),
            false => sentences,
        });
    let closing = language.those([
        (design.head_start_cells().next().is_some(), message!("aim-flags")),
        (design.head_start_cells().any(|(_, cell)| design.object_at(cell).is_some()), message!("aim-start-is-inert")),
        (rules.players > 1, message!("aim-order")),
    ]);
    [opening].into_iter().chain(starts).chain(head_starts).chain(closing).collect()
}

fn setting_out(design: &Design) -> Message {
    let (rules, paid) = (&design.rules, design.uses_money());
    let (off, own, sum) =
        (design.first_cell() == Cell(0), !rules.starts.is_empty(), design.names().sum(rules.starting_coins));
    match rules.pawns {
        0 if paid => message!("aim-no-pawns-money", sum),
        0 => message!("aim-no-pawns"),
        pawns => message!("aim-start", pawns, off, own, paid, sum),
    }
}

/// As `Board::rank` has it.
pub fn ties(design: &Design) -> Vec<String> {
    let (rules, money) = (&design.rules, &design.names().coins());
    let stopping = match rules.winner {
        _ if rules.together => message!("stop-nobody"),
        Winner::Points => message!("stop-points"),
        Winner::Richest => message!("stop-richest"),
        Winner::First if design.uses_money() => message!("stop-money", money),
        Winner::First => message!("stop-furthest"),
    };
    let tie = match design.uses_money() {
        _ if rules.winner == Winner::Points => message!("ties-points"),
        true => message!("ties-furthest"),
        false => message!("ties-seat"),
    };
    let races_for_money = rules.winner == Winner::First && !rules.together && rules.ends.coins.is_some();
    let rules = [(true, stopping), (races_for_money, message!("ties-money-counted", money)), (!rules.together, tie)];
    design.language().those(rules).into_iter().chain(along(design)).collect()
}

/// Where the cells' numbers do not tell it.
fn along(design: &Design) -> Option<String> {
    let (rules, has_finish) = (&design.rules, design.finishes().next().is_some());
    let measure = match (rules.pawns, design.branches.is_empty() && rules.starts.is_empty()) {
        _ if !design.ranks_players() => return None,
        (0, _) => return Some(say!(design.language(), "along-no-pawns")),
        (1, true) if has_finish => return None,
        (1, true) => message!("along-laps-and-cell"),
        _ if has_finish => message!("along-steps"),
        _ => message!("along-laps-and-steps"),
    };
    let [ups, downs] = design.names().jump_plurals();
    let sentences = design.language().those([
        (true, measure),
        (rules.pawns > 1, message!("along-all-pawns")),
        (!design.branches.is_empty(), message!("along-shortest")),
        (design.branches.iter().any(|branch| !branch.when.is_empty()), message!("along-gates")),
        (!design.branches.is_empty() && design.jumps().next().is_some(), message!("along-jumps", ups, downs)),
    ]);
    Some(Vec::from_iter(sentences.iter().map(|sentence| words::capitalise(sentence))).join(" "))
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
            let (pawns, count) = (self.rules.pawns.max(1), extra.cells);
            let cells = (count > 0).then(|| message!("aim-cells-ahead", pawns, count));
            let coins = (extra.coins > Coins::NONE && self.uses_money()).then(|| self.names().sum(extra.coins).into());
            let tokens = extra.tokens.iter().filter(|(_, count)| **count > 0);
            let more =
                coins.into_iter().chain(tokens.map(|(token, &count)| Arg::from(self.names().count_of(token, count))));
            let extras = Vec::from_iter(cells.into_iter().chain(more.map(|extra| message!("aim-more", extra))));
            (!extras.is_empty()).then(|| say!(self.language(), "aim-head-start", seat, extras = Arg::and(extras)))
        });
        Some(Vec::from_iter(sentences).join(" ")).filter(|text| !text.is_empty())
    }
}
