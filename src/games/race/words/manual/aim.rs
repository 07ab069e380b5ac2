//! How a race begins, and how ties are settled.

use crate::{
    engine::{Seat, words},
    games::race::{Cell, Coins, Design, JumpKind, MAX_PLAYERS, Winner, board::track::Track, cards::so_many},
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let purse = design.money.sum(rules.starting_coins);
    let wallet = if design.uses_money() { format!(", with {purse}") } else { String::new() };
    let faces = if rules.has_usual_faces() { String::new() } else { format!(" showing {}", rules.faces_in_words()) };
    let chance = match (design.turn_deck().map(|id| design.deck(id)), rules.dice) {
        (Some(deck), _) => format!("the {} “{}”", deck.noun(), deck.name),
        (None, 1) => format!("one die{faces}"),
        (None, dice) => format!("{dice} dice{faces}"),
    };
    let players = words::count(rules.players, "player");
    let setting_out = match place_to_start(design) {
        Some(place) => format!("Everyone starts {place}{wallet}."),
        None if design.uses_money() => format!("There are no pawns. Everyone starts with {purse}."),
        None => "There are no pawns.".into(),
    };
    let opening = format!("For {players} and {chance}. {setting_out} {}", design.goal());
    let is_inert = design.head_start_cells().any(|(_, cell)| design.object_at(cell).is_some());
    let inert = is_inert.then(|| "To start on a cell is not to land on it, so nothing happens there.".to_owned());
    let flagged =
        design.head_start_cells().next().map(|_| "A flag with their number marks where they begin.".to_owned());
    let further =
        (!design.has_fixed_seats() && rules.players < MAX_PLAYERS && rules.handicaps.len() == rules.players as usize)
            .then(|| format!(" Any further player starts as player {} does.", rules.players));
    let head_starts = design.head_starts().map(|sentences| sentences + &further.unwrap_or_default());
    let order =
        (rules.players > 1).then(|| "Player 1 begins, and the others follow in the order of their numbers.".into());
    [opening].into_iter().chain(starts(design)).chain(head_starts).chain(flagged).chain(inert).chain(order).collect()
}

fn place_to_start(design: &Design) -> Option<String> {
    let rules = &design.rules;
    let start = if rules.starts.is_empty() { "cell 1" } else { "their own start" };
    let place = if design.first_cell() == Cell(0) { "off the board, one step before" } else { "on" };
    match rules.pawns {
        0 => None,
        1 => Some(format!("{place} {start}")),
        pawns => Some(format!("with {pawns} pawns {place} {start}")),
    }
}

fn starts(design: &Design) -> Option<String> {
    let rules = &design.rules;
    let seats = Seat::all(rules.players.min(MAX_PLAYERS) as usize);
    let starts = words::list(seats.map(|seat| format!("cell {} for player {seat}", design.start_of(seat))));
    (rules.pawns > 0 && !rules.starts.is_empty()).then(|| format!("The start is {starts}."))
}

/// As `Board::rank` has it.
pub fn ties(design: &Design) -> Vec<String> {
    let (rules, richest) = (&design.rules, design.rules.winner == Winner::Richest);
    let coins = design.money.many();
    let by_coins = format!("If you stop early, the player with the most {coins} wins.");
    let stopping = match (richest, design.uses_money()) {
        _ if rules.together => "If you stop early, nobody wins.",
        _ if rules.winner == Winner::Points => "If you stop early, the player with the most points still wins.",
        (true, _) => "If you stop early, the richest player still wins.",
        (false, true) => &by_coins,
        (false, false) => "If you stop early, whoever is furthest along wins.",
    };
    let tie = match design.uses_money() {
        _ if rules.winner == Winner::Points => "Players with equal points share the win.",
        true => "A tie goes to the player who is furthest along. If they are level too, the lower player number wins.",
        false => "A tie goes to the lower player number.",
    };
    words::those_that_apply(&[
        (true, stopping),
        (
            rules.winner == Winner::First && !rules.together && rules.ends.coins.is_some(),
            &format!(
                "Everyone's {coins} are counted at the end of every turn. If several have enough, the one with the most \
                 wins."
            ),
        ),
        (!rules.together, tie),
    ])
    .into_iter()
    .chain(along(design))
    .collect()
}

/// Where the cells' numbers do not tell it.
fn along(design: &Design) -> Option<String> {
    let (rules, has_finish) = (&design.rules, design.finishes().next().is_some());
    let measure = match (rules.pawns, design.branches.is_empty() && rules.starts.is_empty()) {
        _ if !design.ranks_players() => return None,
        (0, _) => return Some("With no pawns, nobody is further along than another.".into()),
        (1, true) if has_finish => return None,
        (1, true) => "to have more laps, or as many laps and a higher cell",
        _ if has_finish => "to have fewer steps left to a finish",
        _ => "to have more laps, or as many laps and fewer steps left to the next",
    };
    let [up, down] = JumpKind::ALL.map(|kind| design.jump_words(kind).plural);
    let sentences = words::those_that_apply(&[
        (true, &format!("To be further along is {measure}.")),
        (rules.pawns > 1, "Add up the steps of all a player's pawns."),
        (!design.branches.is_empty(), "Count the shortest way that they may take."),
        (design.branches.iter().any(|branch| !branch.when.is_empty()), "Take every gate to be open."),
        (
            !design.branches.is_empty() && design.jumps().next().is_some(),
            &format!("{} and {down} do not count.", words::capitalise(up)),
        ),
    ]);
    Some(sentences.join(" "))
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
            let pawn = if self.rules.pawns > 1 { "one pawn " } else { "" };
            let cells = (extra.cells > 0).then(|| format!("{pawn}{} ahead", words::count(extra.cells, "cell")));
            let tokens = extra.tokens.iter().filter(|(_, count)| **count > 0);
            let tokens = tokens.map(|(name, &count)| format!("with {} more", so_many(count, name)));
            let coins = (extra.coins > Coins::NONE && self.uses_money())
                .then(|| format!("with {} more", self.money.sum(extra.coins)));
            let both: Vec<_> = cells.into_iter().chain(coins).chain(tokens).collect();
            (!both.is_empty()).then(|| format!("Player {seat} starts {}.", words::list(both)))
        });
        Some(Vec::from_iter(sentences).join(" ")).filter(|text| !text.is_empty())
    }
}
