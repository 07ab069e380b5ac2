//! Debts and cities.

use crate::{
    engine::words,
    games::race::{
        Card, City, CityId, Design, Winner,
        cards::{Deed, Effect},
    },
};

pub fn debts(design: &Design) -> Vec<String> {
    let has_cities = design.cities_in_play().next().is_some();
    let short = match (design.rules.bankrupt, has_cities) {
        (true, true) => {
            "If you cannot pay in full, sell your unmortgaged cities to the bank, cheapest first, until you can. If you \
             still cannot, pay what you have, and you are bankrupt. Your mortgaged cities go to their lenders, and \
             those that you lent on are their owners' again for free."
        }
        (true, false) => "If you cannot pay something in full, pay what you have, and you are bankrupt.",
        (false, _) => "If you cannot pay something in full, pay what you have. The rest is not owed.",
    };
    let applies = design.uses_money() && design.can_cost();
    words::those_that_apply(&[
        (applies, short),
        (
            applies && design.rules.bankrupt,
            "A bankrupt player is out at once: their turn ends, they collect nothing, and no card or pawn affects them any more.",
        ),
    ])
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
    let rules = words::those_that_apply(&[
        (
            true,
            "If you stop in a city that nobody owns, you may buy it, with all its cells, if you have its price. In a city \
             that another player holds, pay them the fee.",
        ),
        (
            true,
            "At the start of your turn, or when you may buy, you can make deals. Sell an unmortgaged city to the bank; or \
             mortgage it to a player who agrees and pays you the loan, asking each only once a turn; or end a mortgage \
             by paying the lender the same sum. Until then the lender holds the city and takes its fees, even from you.",
        ),
        (
            in_play.iter().any(|&id| design.doubling_group(design.city(id)).is_some()),
            "Fees double for a player who holds every city of a group.",
        ),
        (
            design.rules.winner == Winner::Richest,
            &format!(
                "To find the richest, add the price of each city that you own and the loans that you gave to your {}, \
                 and take off the loans that you owe.",
                design.money.many()
            ),
        ),
        (goes_by_price, "The dearest or cheapest city goes by price. Of equals, take the first in this list."),
    ]);
    rules.into_iter().chain(in_play.into_iter().map(|id| terms(design, id))).collect()
}

fn terms(design: &Design, id: CityId) -> String {
    let city = design.city(id);
    let (price, fee, loan, sale) = (city.price.0, city.fee.0, city.loan().0, city.sale().0);
    let group = design.doubling_group(city).map(|group| format!(" ({group})")).unwrap_or_default();
    format!("{}{group}: price {price}, fee {fee}, mortgage {loan}, sells for {sale}.", city.name)
}
