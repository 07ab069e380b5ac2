//! The rules of one race design, in words.

use super::{Card, Design, Overshoot, Start};
use crate::engine::{RuleSection, words};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let sections =
        [("The aim", aim(design)), ("A turn", turn(design)), ("Cards", cards(design)), ("Cities", cities(design))];
    let written = sections.into_iter().filter(|(_, paragraphs)| !paragraphs.is_empty());
    written.map(|(heading, paragraphs)| RuleSection { heading, paragraphs }).collect()
}

fn aim(design: &Design) -> Vec<String> {
    let rules = design.rules;
    let place = if rules.start == Start::FirstCell { "on cell 1" } else { "off the board, one step before cell 1" };
    let wallet = if design.uses_money() { format!(", with {}", rules.starting_coins) } else { String::new() };
    let players = words::count(rules.players, "player");
    vec![format!(
        "For {players} and one die. Everyone starts {place}{wallet}. The first to cell {} wins.",
        design.last_cell()
    )]
}

fn turn(design: &Design) -> Vec<String> {
    let rules = design.rules;
    let overshoot = match rules.overshoot {
        Overshoot::Win => "You need not land on the finish exactly.",
        Overshoot::Stay => "If that would take you past the finish, stay where you are.",
        Overshoot::Bounce => "If that would take you past the finish, count the rest backwards from it.",
    };
    let mut paragraphs = vec![format!("Roll the die and move that many cells. {overshoot}")];
    if rules.recharge_every > 0 {
        let every = rules.recharge_every;
        paragraphs.push(format!(
            "Your turns number {every}, {}, {} and so on are recharges: do not move, but take {} for each spot on the die.",
            every.saturating_mul(2),
            every.saturating_mul(3),
            rules.recharge_factor
        ));
    }
    if rules.needs_coins && design.uses_money() {
        paragraphs
            .push("With no coins you cannot move. If you cannot pay something in full, pay what you have.".into());
    }
    let objects = [
        (design.ladders.len(), "at the foot of a ladder, climb it"),
        (design.snakes.len(), "on the head of a snake, slide to its tail"),
        (design.coins.len(), "on coins, take that many"),
        (design.cards.len(), "on a card, do what it says"),
        (design.captions.len(), "on a caption, read it out"),
    ];
    let present: Vec<_> = objects.into_iter().filter(|&(count, _)| count > 0).map(|(_, rule)| rule).collect();
    if !present.is_empty() {
        paragraphs.push(format!(
            "Whenever you stop {}. Each works once in a move; passing over does nothing.",
            present.join("; ")
        ));
    }
    paragraphs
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
        let about = card.about();
        let small_print = about.small_print.map(|text| format!(" {text}")).unwrap_or_default();
        format!("{} (on {}): {}{small_print}", words::brief(about.name), words::list(cells), about.effect)
    };
    groups.into_iter().map(describe).collect()
}

fn cities(design: &Design) -> Vec<String> {
    let on_board = design.city_ids().filter(|&id| design.city_cells(id).next().is_some()).map(|id| design.city(id));
    let mut paragraphs: Vec<_> = on_board
        .map(|city| {
            let (price, fee, loan, sale) = (city.price.0, city.fee.0, city.loan().0, city.sale().0);
            format!("{}: price {price}, fee {fee}, mortgage {loan}, sells for {sale}.", words::brief(&city.name))
        })
        .collect();
    if !paragraphs.is_empty() {
        let buying = "If you stop in a city that nobody owns, you may buy it, with all its cells. In a city that another \
                      player holds, pay them the fee.";
        let deals = "Before you roll, or when asked to buy, you may sell a city to the bank, or mortgage it to a player who \
                     agrees. The lender takes its fees, even from you, until you repay the loan.";
        paragraphs.splice(0..0, [buying.to_owned(), deals.to_owned()]);
    }
    paragraphs
}
