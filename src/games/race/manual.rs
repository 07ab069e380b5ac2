//! The rules of one race design, in words.

use super::{
    Card, Cell, Coins, Design, MAX_PLAYERS, Meeting, Overshoot, Winner,
    own::{Deck, Effect, OwnCard, Until, in_words},
    quiz,
};
use crate::engine::{RuleSection, SectionKind, words};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let sections = [
        RuleSection::new("The aim", aim(design)),
        RuleSection::new("A turn", turn(design)),
        RuleSection { kind: SectionKind::Cards, heading: "Cards", paragraphs: cards(design) },
        RuleSection::new("Decks and spinners", design.decks.iter().flat_map(|deck| self::deck(design, deck)).collect()),
        RuleSection::new("Questions", questions(design)),
        RuleSection::new("Cities", cities(design)),
    ];
    let written = sections.into_iter().filter(|section| !section.paragraphs.is_empty());
    RuleSection::story(&design.story).into_iter().chain(written).collect()
}

fn aim(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let place = if design.first_cell() == Cell(1) { "on cell 1" } else { "off the board, one step before cell 1" };
    let wallet = if design.uses_money() { format!(", with {}", rules.starting_coins) } else { String::new() };
    let faces = if rules.has_usual_faces() { String::new() } else { format!(" showing {}", rules.faces_in_words()) };
    let chance = match (design.turn_deck().map(|id| design.deck(id)), rules.dice) {
        (Some(deck), _) => format!("the {} “{}”", deck.noun(), words::brief(&deck.name)),
        (None, 1) => format!("one die{faces}"),
        (None, dice) => format!("{dice} dice{faces}"),
    };
    let players = words::count(rules.players, "player");
    let opening = format!("For {players} and {chance}. Everyone starts {place}{wallet}. {}", design.goal());
    let starts = rules.handicaps.iter().take(rules.players as usize).filter(|extra| extra.cells > 0);
    let mut starts = starts.map(|extra| Cell(design.first_cell().0.saturating_add(extra.cells)));
    let is_inert = starts.any(|cell| design.object_at(cell).is_some());
    let inert = is_inert.then(|| "To start on a cell is not to land on it, so nothing happens there.".to_owned());
    let further = (rules.players < MAX_PLAYERS && rules.handicaps.len() == rules.players as usize)
        .then(|| format!(" Any further player starts as player {} does.", rules.players));
    let head_starts = design.head_starts().map(|sentences| sentences + &further.unwrap_or_default());
    [opening].into_iter().chain(head_starts).chain(inert).collect()
}

impl Design {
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
        let arrival = match (self.track().finish(), rules.ends.laps) {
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

fn turn(design: &Design) -> Vec<String> {
    let rules = &design.rules;
    let beyond = match rules.overshoot {
        _ if rules.is_loop && rules.lap_coins > Coins::NONE => {
            format!("Each time you reach or pass cell 1 you complete a lap, and gain {}.", rules.lap_coins)
        }
        _ if rules.is_loop => "Each time you reach or pass cell 1 you complete a lap.".into(),
        Overshoot::Win => "You need not land on the finish exactly.".into(),
        Overshoot::Stay => "If that would take you past the finish, stay where you are.".into(),
        Overshoot::Bounce => "If that would take you past the finish, count the rest backwards from it.".into(),
    };
    let throw = match (design.turn_deck().map(|id| design.deck(id).is_spinner()), rules.dice) {
        (Some(true), _) => "Spin the spinner and do what it says.",
        (Some(false), _) => "Draw a card and do what it says.",
        (None, 1) => "Roll the die and move that many cells.",
        (None, _) => "Roll the dice, add them up, and move that many cells.",
    };
    let mut paragraphs = vec![format!("{throw} {beyond}")];
    if rules.deck.is_none() && rules.throws == [quiz::answer_to_move()] {
        paragraphs.push("Before you move you must answer a question. If you get it wrong, stay where you are.".into());
    } else if rules.deck.is_none() && !rules.throws.is_empty() {
        paragraphs.push("Some throws are special. Follow the first of these that fits, in place of your move.".into());
        paragraphs.extend(rules.throws.iter().map(|throw| throw.words(&design.decks)));
    }
    if rules.recharges() {
        let every = rules.recharge_every;
        paragraphs.push(format!(
            "Your turns number {every}, {}, {} and so on are recharges: do not move, but take {} for each spot on the {}.",
            every.saturating_mul(2),
            every.saturating_mul(3),
            rules.recharge_factor,
            if rules.dice == 1 { "die" } else { "dice" }
        ));
    }
    paragraphs.extend(debts(design));
    paragraphs.extend(meeting(design).map(String::from));
    let objects = [
        (design.ladders.len(), "at the foot of a ladder, climb it"),
        (design.snakes.len(), "on the head of a snake, slide to its tail"),
        (design.coins.len(), "on coins, take that many"),
        (design.cards.len(), "on a card, do what it says"),
        (design.captions.len(), "on a caption, read it out"),
    ];
    let present: Vec<_> = objects.into_iter().filter(|&(count, _)| count > 0).map(|(_, rule)| rule).collect();
    if !present.is_empty() {
        let twice = design.own_cards_in_play().filter(|card| card.fires_twice()).map(|card| words::brief(&card.name));
        let twice = Some(words::list(twice)).filter(|names| !names.is_empty()).map(|names| format!(" ({names} twice)"));
        paragraphs.push(format!(
            "Whenever you stop {}. Each works once in a move{}; passing over does nothing.",
            present.join("; "),
            twice.unwrap_or_default()
        ));
    }
    paragraphs
}

fn debts(design: &Design) -> Option<String> {
    let rules = &design.rules;
    let stranded = rules.moving_needs_coins().then_some("With no coins you cannot move.");
    let short = match (rules.bankrupt, design.cards.iter().any(|at| at.card.city().is_some())) {
        (true, true) => "If you cannot pay, sell your cheapest cities to the bank. If you still cannot, you are out.",
        (true, false) => "If you cannot pay something in full, pay what you have, and you are out.",
        (false, _) => "If you cannot pay something in full, pay what you have.",
    };
    let applies = design.uses_money() && (stranded.is_some() || design.can_cost());
    applies.then(|| Vec::from_iter(stranded.into_iter().chain([short])).join(" "))
}

fn meeting(design: &Design) -> Option<&'static str> {
    Some(match design.rules.meeting {
        Meeting::Share => return None,
        Meeting::Bump => "If you stop on another player's cell, they go back to the start.",
        Meeting::Swap => "If you stop on another player's cell, they go to the cell where your turn began.",
        Meeting::Back => "If you stop on another player's cell, go back to where your turn began.",
    })
}

fn cards(design: &Design) -> Vec<String> {
    let mut groups: Vec<(&Card, Vec<_>)> = Vec::new();
    for at in design.cards.iter().filter(|at| at.card.city().is_none()) {
        match groups.iter_mut().find(|(card, _)| **card == at.card) {
            Some((_, cells)) => cells.push(at.cell),
            None => groups.push((&at.card, vec![at.cell])),
        }
    }
    let describe = |(card, cells): (&Card, Vec<_>)| {
        let about = design.about(card);
        let small_print = about.small_print.map(|text| format!(" {text}")).unwrap_or_default();
        let effect =
            card.own().and_then(|name| design.own_card_named(name)).map_or(about.effect, |card| in_full(design, card));
        format!("{} (on {}): {effect}{small_print}", words::brief(about.name), words::list_some(cells, 20))
    };
    let is_relieved = |effect: &Effect| matches!(effect, Effect::Wait { until: Until::Relieved, .. });
    let deadlock =
        design.effects_in_play().any(is_relieved).then(|| "If everyone is waiting to be freed, nobody wins.".into());
    groups.into_iter().map(describe).chain(deadlock).collect()
}

/// The designer's words, and then what the card really does.
fn in_full(design: &Design, card: &OwnCard) -> String {
    let text =
        Some(card.text.trim()).filter(|text| !text.is_empty()).map(|text| format!("“{}” ", words::shorten(text, 500)));
    text.unwrap_or_default() + &in_words(&card.effects, &design.decks)
}

fn deck(design: &Design, deck: &Deck) -> Vec<String> {
    let (name, size) = (words::brief(&deck.name), deck.size());
    let opening = if deck.is_spinner() {
        format!("“{name}” is a spinner of {}.", words::count(size, "part"))
    } else {
        format!("“{name}” is a deck of {}. Shuffle it again once all are drawn.", words::count(size, "card"))
    };
    let held = deck.cards.iter().filter(|(_, copies)| *copies > 0);
    let line = |(name, copies): &(String, u32)| {
        Some(format!("{} (×{copies}): {}", words::brief(name), in_full(design, design.own_card_named(name)?)))
    };
    [opening].into_iter().chain(held.filter_map(line)).collect()
}

fn questions(design: &Design) -> Vec<String> {
    let asking = "Another player takes a question that has not been asked, and reads it out with any choices. Once all of a \
                  topic have been asked, they are used again.";
    let is_open = design.questions.iter().any(|question| question.wrong_answers().next().is_none());
    let open =
        is_open.then(|| "Where there are no choices, say your answer. The others then look, and rule on it.".into());
    let time =
        design.rules.answer_seconds.map(|seconds| format!("You have {} to answer.", words::count(seconds, "second")));
    [asking.into()].into_iter().chain(open).chain(time).filter(|_| design.asks()).collect()
}

fn cities(design: &Design) -> Vec<String> {
    let on_board = design.city_ids().filter(|&id| design.city_cells(id).next().is_some()).map(|id| design.city(id));
    let mut paragraphs: Vec<_> = on_board
        .map(|city| {
            let (price, fee, loan, sale) = (city.price.0, city.fee.0, city.loan().0, city.sale().0);
            let group = city.group.as_ref().map(|group| format!(" ({})", words::brief(group))).unwrap_or_default();
            format!("{}{group}: price {price}, fee {fee}, mortgage {loan}, sells for {sale}.", words::brief(&city.name))
        })
        .collect();
    if !paragraphs.is_empty() {
        let buying = "If you stop in a city that nobody owns, you may buy it, with all its cells. In a city that another \
                      player holds, pay them the fee.";
        let deals = "Before you roll, or when asked to buy, you may sell a city to the bank, or mortgage it to a player who \
                     agrees. The lender takes its fees, even from you, until you repay the loan.";
        let groups = design.cities.iter().any(|city| city.group.is_some());
        let groups = groups.then_some("Fees double for a player who holds every city of a group.");
        let worth = "To find the richest, add the price of each city that you own and the loans that you gave to your \
                     coins, and take off the loans that you owe.";
        let worth = (design.rules.winner == Winner::Richest).then_some(worth);
        paragraphs.splice(0..0, [buying, deals].into_iter().chain(groups).chain(worth).map(String::from));
    }
    paragraphs
}
