//! Debts and cities.

use crate::{
    games::race::{
        Card, City, CityId, Design, Winner,
        cards::{Deed, Effect},
    },
    language::{message, say},
};

pub fn debts(design: &Design) -> Vec<String> {
    let has_cities = design.cities_in_play().next().is_some();
    let short = match (design.rules.bankrupt, has_cities) {
        (true, true) => message!("debts-sell"),
        (true, false) => message!("debts-bankrupt"),
        (false, _) => message!("debts-forgiven"),
    };
    let applies = design.uses_money() && design.can_cost();
    design.language().those([(applies, short), (applies && design.rules.bankrupt, message!("debts-out"))])
}

impl Design {
    /// Those in play, each once and in the order of the list.
    pub fn cities_to_own(&self) -> Vec<CityId> {
        let in_play: Vec<_> = self.cities_in_play().collect();
        self.city_ids().filter(|id| in_play.contains(id)).collect()
    }

    /// A city that is alone in its group has none.
    pub fn doubling_group<'a>(&self, city: &'a City) -> Option<&'a str> {
        city.group.as_deref().filter(|_| self.cities.iter().filter(|other| other.group == city.group).count() > 1)
    }
}

pub fn cities(design: &Design) -> Vec<String> {
    let in_play = design.cities_to_own();
    if in_play.is_empty() {
        return Vec::new();
    }
    let goes_by_price = design.rules.bankrupt
        || design.cards.iter().any(|at| matches!(at.card, Card::LoseCity | Card::ReturnMortgaged))
        || design
            .effects_in_play()
            .any(|effect| matches!(effect, Effect::For(_, Deed::GiveCity | Deed::LoseCity | Deed::ReturnMortgaged)));
    let rules = design.language().those([
        (true, message!("cities-stopping")),
        (true, message!("cities-deals")),
        (in_play.iter().any(|&id| design.doubling_group(design.city(id)).is_some()), message!("cities-groups")),
        (design.rules.winner == Winner::Richest, message!("cities-richest", money = design.names().coins())),
        (goes_by_price, message!("cities-by-price")),
    ]);
    rules.into_iter().chain(in_play.into_iter().map(|id| terms(design, id))).collect()
}

fn terms(design: &Design, id: CityId) -> String {
    let city = design.city(id);
    let (price, fee, loan, sale) = (city.price.0, city.fee.0, city.loan().0, city.sale().0);
    let group = design.doubling_group(city).map(|group| format!(" ({group})")).unwrap_or_default();
    say!(design.language(), "cities-terms", city = city.name.clone() + &group, price, fee, loan, sale)
}
