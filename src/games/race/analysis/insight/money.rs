//! Whether money matters: how the same games go when nothing costs anything or pays anything.

use super::{
    choice_card::ChoiceCard,
    variants::{Baseline, board_of},
    wallets::Wallets,
};
use crate::{
    engine::{
        insight::{Inquiry, Topic},
        paired::Paired,
        phrases::percent,
        report::{Finding, Harm, Remedy, Tone},
        stats::Estimate,
    },
    games::race::{
        Board, Coins, Condition, Design, Stakes, Value, Winner,
        cards::{Deed, Effect, Sum},
    },
    language::{Message, message},
};

/// Money that decides fewer games than this is not worth the counting.
const HARDLY_EVER: f64 = 0.1;
/// That it decided no game means never, once the share is surely below this.
const NEVER: f64 = 0.02;

pub struct Money {
    without: Paired,
    can_decide: bool,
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
        Effect::For(_, Deed::Coins(Sum::Amount(sum) | Sum::Percent(sum), _) | Deed::Take(sum)) => *sum = 0,
        Effect::Choose(options) => options.iter_mut().for_each(|option| option.cost = Coins::NONE),
        _ => {}
    });
    design
}

fn let_the_richest_win(design: &mut Design) {
    design.rules.winner = Winner::Richest;
}

/// Whether any rule reads a wallet. If none does, games without money can still differ: the computer may have taken
/// coins that were of no use, and an option that nobody could pay for is now free.
fn can_decide(board: &Board, wallets: &Wallets) -> bool {
    let (design, rules) = (&board.design, &board.design.rules);
    rules.money_wins()
        || design.conditions().any(Condition::counts_coins)
        || (rules.moving_needs_coins() && rules.starting_coins == Coins::NONE)
        || ((rules.moving_needs_coins() || rules.bankrupt) && design.can_cost())
        || design.effects_in_play().any(|effect| matches!(effect, Effect::For(who, _) if who.is_about_money()))
        || ChoiceCard::all_in_play(board).iter().any(|card| card.sells_anything(wallets))
}

impl Money {
    pub fn weigh(board: &Board, wallets: &Wallets, baseline: &Baseline<'_>, inquiry: &Inquiry<'_>) -> Self {
        let (design, can_decide) = (&board.design, can_decide(board, wallets));
        let without = baseline.against(&without_money(design));
        let mut richest = design.clone();
        let_the_richest_win(&mut richest);
        let matters = can_decide && without.other_winner().value >= HARDLY_EVER;
        let is_worth_trying = !matters && design.rules.winner == Winner::First && design.stakes() == Stakes::Rivalry;
        let if_richest_won = board_of(&richest).filter(|_| is_worth_trying).map(|board| {
            Baseline::new(&board, baseline.games(), inquiry).against(&without_money(&richest)).other_winner()
        });
        Self { without, can_decide, if_richest_won }
    }

    /// Of games that someone else wins without it, or nobody.
    pub fn share(&self) -> f64 {
        self.without.other_winner().value
    }

    pub fn topic(&self, design: &Design, wallets: &Wallets) -> Topic<Design> {
        let (money, named) = (design.names().coins_message(), design.names_its_money());
        // Prices that nobody can pay change a game when they go, but that is not money at work.
        let finding = match wallets.never_change() {
            true if wallets.fullest == Coins::NONE => {
                Some(Finding::new(Tone::Concern(Harm::Broken), message!("finding-money-never-held", money, named)))
            }
            true => {
                Some(Finding::new(Tone::Concern(Harm::Clutter), message!("finding-money-never-moves", money, named)))
            }
            false => self.finding(design),
        };
        let priced = design.cards.iter().filter(|at| at.card.has_price()).map(|at| at.cell);
        let cells = design.coins.iter().map(|set| set.cell).chain(priced).filter_map(|cell| design.pos(cell));
        Topic { findings: Vec::from_iter(finding.map(|it| it.at(cells))), ..Topic::new(message!("figure-money")) }
    }

    /// There is none where only money can end the game, or where too few games were played to tell.
    fn finding(&self, design: &Design) -> Option<Finding<Design>> {
        self.without.rounds()?;
        let (share, what) = match design.stakes() {
            Stakes::Time => (self.without.other_end(), message!("finding-stake-length")),
            Stakes::Chance => (self.without.other_winner(), message!("finding-stake-chance")),
            Stakes::Rivalry => (self.without.other_winner(), message!("finding-stake-winner")),
        };
        let share = if self.can_decide { share } else { Estimate::exact(0.0) };
        let changes = |what: Message| match (1.0 / share.value).round() {
            games @ ..=200.0 if share.value < HARDLY_EVER => {
                message!("finding-money-changes-seldom", what, games = games as u64)
            }
            200.0.. => message!("finding-money-changes-almost-never", what),
            _ => message!("finding-money-changes", share = percent(share.value), what),
        };
        let better = self.if_richest_won.filter(|share| share.low > HARDLY_EVER);
        let (has_better, if_richest) = (better.is_some(), percent(better.unwrap_or_default().value));
        let concern = Tone::Concern(Harm::Clutter);
        let (tone, text) = match (share.value, share.high) {
            (0.0, ..NEVER) => (
                concern,
                message!("finding-money-no-matter", named = design.names_its_money(), what, has_better, if_richest),
            ),
            (HARDLY_EVER.., _) => (Tone::Good, message!("finding-money-matters", changes = changes(what))),
            (_, high) if high < 1.5 * HARDLY_EVER => {
                (concern, message!("finding-money-hardly-matters", changes = changes(what), has_better, if_richest))
            }
            _ => return None,
        };
        Some(
            Finding::new(tone, text)
                .mended_by(better.map(|_| Remedy::edit(message!("remedy-richest-wins"), let_the_richest_win))),
        )
    }
}
