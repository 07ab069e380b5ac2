//! Whether money matters: how the same games go when nothing costs anything or pays anything.

use super::variants::{Baseline, board_of};
use crate::{
    engine::{
        comparison::percent,
        insight::{Inquiry, Topic},
        paired::Paired,
        report::{Finding, Remedy, Tone},
        stats::Estimate,
    },
    games::race::{
        Coins, Design, Value, Winner,
        own::{Deed, Effect, Sum},
    },
};

/// Money that decides fewer games than this is not worth the counting.
const HARDLY_EVER: f64 = 0.1;

pub struct Money {
    without: Paired,
    /// The share that it would decide if the richest won, where that is worth knowing.
    if_richest_won: Option<Estimate>,
}

/// Every amount, price and fee is 0. The starting wallet stays, so that those who need coins to move still have some.
fn without_money(design: &Design) -> Design {
    let mut design = design.clone();
    let rules = &mut design.rules;
    (rules.lap_coins, rules.finish_coins) = Default::default();
    // Where wallets start empty, only a recharge gets anyone moving.
    if !rules.moving_needs_coins() || rules.starting_coins > Coins::NONE {
        rules.recharge_factor = Coins::NONE;
        rules.handicaps.iter_mut().for_each(|handicap| handicap.coins = Coins::NONE);
    }
    design.coins.iter_mut().for_each(|set| set.amount = Coins::NONE);
    design.cities.iter_mut().for_each(|city| (city.price, city.fee) = Default::default());
    for value in design.cards.iter_mut().flat_map(|at| at.card.values()) {
        if let Value::Amount(amount) = value {
            *amount = Coins::NONE;
        }
    }
    design.each_effect_mut(|effect| match effect {
        Effect::For(_, Deed::Coins(Sum::Amount(sum) | Sum::Percent(sum)) | Deed::Take(sum)) => *sum = 0,
        Effect::Choose(options) => options.iter_mut().for_each(|option| option.cost = Coins::NONE),
        _ => {}
    });
    design
}

fn let_the_richest_win(design: &mut Design) {
    design.rules.winner = Winner::Richest;
}

impl Money {
    pub fn weigh(design: &Design, baseline: &Baseline<'_>, inquiry: &Inquiry<'_>) -> Self {
        let without = baseline.against(&without_money(design));
        let mut richest = design.clone();
        let_the_richest_win(&mut richest);
        let is_worth_trying =
            without.other_winner().value < HARDLY_EVER && richest != *design && design.rules.players > 1;
        let if_richest_won = board_of(&richest).filter(|_| is_worth_trying).map(|board| {
            Baseline::new(&board, baseline.games(), inquiry).against(&without_money(&richest)).other_winner()
        });
        Self { without, if_richest_won }
    }

    /// Of games that someone else wins without it, or nobody.
    pub fn share(&self) -> f64 {
        self.without.other_winner().value
    }

    pub fn topic(&self, design: &Design) -> Topic<Design> {
        // A lone player wins in any case, only sooner or later.
        let (share, what) = match design.rules.players {
            1 => (self.without.other_end(), "how long the game takes"),
            _ => (self.without.other_winner(), "who wins"),
        };
        let changes = match (1.0 / share.value).round() {
            games @ ..=200.0 if share.value < HARDLY_EVER => format!("changes {what} in only 1 game in {games}"),
            200.0.. => format!("almost never changes {what}"),
            _ => format!("changes {what} in {} of games", percent(share.value)),
        };
        let better = self.if_richest_won.filter(|share| share.low > HARDLY_EVER);
        let instead =
            better.map(|share| format!(", but would in {} of games if the richest won", percent(share.value)));
        let instead = instead.unwrap_or_default();
        let finding = match share.value {
            0.0 => Finding::new(Tone::Concern, format!("Money does not matter: coins never change {what}{instead}.")),
            ..HARDLY_EVER => Finding::new(Tone::Concern, format!("Money hardly matters: it {changes}{instead}.")),
            _ => Finding::new(Tone::Good, format!("Money matters: it {changes}.")),
        };
        let priced = design.cards.iter().filter(|at| at.card.about().cost.is_some()).map(|at| at.cell);
        let cells = design.coins.iter().map(|set| set.cell).chain(priced).filter_map(|cell| design.pos(cell));
        let remedy = better.map(|_| Remedy::edit("Let the richest win", let_the_richest_win));
        Topic { findings: vec![finding.at(cells).mended_by(remedy)], ..Topic::new("Does money matter?") }
    }
}
