//! Which parts of a design take part in its games, and what they do there.

use crate::{
    games::race::{
        Card, Cell, CityId, Coins, Condition, Counted, Design, Winner,
        cards::{Deed, Effect, OwnCard, Who, flattened},
    },
    language::say,
};
use rustc_hash::FxHashSet;

impl Design {
    /// Each different card on the board, with the cells that it lies on.
    pub fn placed_cards(&self) -> Vec<(&Card, Vec<Cell>)> {
        let mut groups: Vec<(&Card, Vec<_>)> = Vec::new();
        for at in &self.cards {
            match groups.iter_mut().find(|(card, _)| **card == at.card) {
                Some((_, cells)) => cells.push(at.cell),
                None => groups.push((&at.card, vec![at.cell])),
            }
        }
        groups
    }

    /// The own cards that lie on the board or in a deck.
    pub fn own_cards_in_play(&self) -> impl Iterator<Item = &OwnCard> {
        let dealt = self.decks.iter().flat_map(|deck| &deck.cards).map(|(name, _)| name);
        let names: FxHashSet<_> = self.cards.iter().filter_map(|at| at.card.own()).chain(dealt).collect();
        self.own_cards.iter().filter(move |card| names.contains(&card.name))
    }

    /// The effects of those cards and of the special throws, with those within choices.
    pub fn effects_in_play(&self) -> impl Iterator<Item = &Effect> {
        let throws = self.rules.throws.iter().filter(|_| self.rules.deck.is_none()).map(|throw| &throw.effects);
        self.own_cards_in_play().map(|card| &card.effects).chain(throws).flat_map(|effects| flattened(effects))
    }

    /// The cities that a card on the board or in a deck leads to, each as often as one does.
    pub fn cities_in_play(&self) -> impl Iterator<Item = CityId> {
        let visited = self
            .effects_in_play()
            .filter_map(|effect| if let Effect::Visit(name) = effect { Some(name) } else { None });
        self.cards.iter().filter_map(|at| at.card.city()).chain(visited).filter_map(|name| self.city_id(name))
    }

    /// The city that a card is, or that its own first visit is to.
    pub fn city_of(&self, card: &Card) -> Option<CityId> {
        let effects = card.own().and_then(|name| self.own_card_named(name)).into_iter().flat_map(|own| &own.effects);
        let mut visited = effects.filter_map(|effect| if let Effect::Visit(name) = effect { Some(name) } else { None });
        self.city_id(card.city().or_else(|| visited.next())?)
    }

    /// Those of the gates, the endings and the effects in play.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_effects = self.effects_in_play().flat_map(Effect::conditions);
        let gates = self.branches.iter().map(|branch| &branch.when);
        gates.chain([&self.rules.ends.won, &self.rules.ends.lost]).chain(of_effects).filter(|when| !when.is_empty())
    }

    /// Whether laps play any part, which on a loop with a finish they may not.
    pub fn counts_laps(&self) -> bool {
        let rules = &self.rules;
        let is_tested = || self.conditions().flat_map(|when| &when.0).any(|test| test.counted == Counted::Laps);
        rules.is_loop
            && ((self.finishes().next().is_none() && self.ranks_players())
                || rules.ends.laps.is_some()
                || rules.lap_coins > Coins::NONE
                || is_tested())
    }

    /// Whether it ever matters who is further along.
    pub fn ranks_players(&self) -> bool {
        let goes_by_rank = |effect: &Effect| matches!(effect, Effect::For(Who::Ahead | Who::Leader | Who::Last, _));
        !self.rules.together || self.effects_in_play().any(goes_by_rank)
    }

    /// Whether wallets play any part.
    pub fn uses_money(&self) -> bool {
        let rules = &self.rules;
        rules.recharges()
            || (rules.moving_needs_coins() && rules.starting_coins == Coins::NONE)
            || (rules.is_loop && rules.lap_coins > Coins::NONE)
            || rules.finish_coins > Coins::NONE
            || rules.money_wins()
            || !self.coins.is_empty()
            || self.conditions().any(Condition::counts_coins)
            || self.cards.iter().any(|at| at.card.has_price())
            || self.effects_in_play().any(Effect::is_about_money)
    }

    /// Whether a wallet can ever shrink.
    pub fn can_cost(&self) -> bool {
        let costs = |effect: &Effect| match effect {
            Effect::Visit(name) => {
                self.city_id(name).is_some_and(|id| self.city(id).price.max(self.city(id).fee) > Coins::NONE)
            }
            _ => effect.costs(),
        };
        let priced = self.cards.iter().filter(|at| at.card.has_price());
        priced.flat_map(|at| at.card.effects()).any(|effect| costs(&effect)) || self.effects_in_play().any(costs)
    }

    /// Whether a wallet can ever grow.
    pub fn can_pay(&self) -> bool {
        let rules = &self.rules;
        (rules.recharges() && rules.recharge_factor > Coins::NONE)
            || (rules.is_loop && rules.lap_coins > Coins::NONE)
            || self.coins.iter().any(|set| set.amount > Coins::NONE)
            || self.cards.iter().any(|at| at.card.city().is_some())
            || self.effects_in_play().any(Effect::pays)
    }

    /// Takes away every way in which money plays a part, apart from what lies on the board or in a card.
    pub fn drop_money_rules(&mut self) {
        let rules = &mut self.rules;
        (rules.recharge_every, rules.needs_coins, rules.bankrupt, rules.ends.coins) = Default::default();
        (rules.lap_coins, rules.finish_coins) = Default::default();
        if rules.winner == Winner::Richest {
            rules.winner = Winner::First;
        }
        self.set_loop(self.rules.is_loop);
    }

    /// Whether the original Freeze card is the only way to miss turns.
    pub fn only_freezes(&self) -> bool {
        !self.effects_in_play().any(|effect| matches!(effect, Effect::For(_, Deed::Miss(_))))
    }

    /// As `Card::text`, with what this design's own cards say of themselves.
    pub fn card_text(&self, card: &Card) -> String {
        match card.own().and_then(|name| self.own_card_named(name)) {
            Some(own) => own.words(self.names()),
            None if *card == Card::Fire && !self.uses_money() => say!(self.language(), "card-fire-text-without-money"),
            None => card.text(self.names()),
        }
    }
}
