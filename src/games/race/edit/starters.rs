//! The kinds of race that a new design can start from.

use crate::games::race::{
    Card, CardAt, Cell, Coins, Design, Ends, Numbering, Object, Palette, Rules, TrackShape, Winner,
    cards::{Deck, Effect, Landmark, OwnCard, Refill},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Plain,
    Original,
    Spiral,
    ColourWalk,
    MoneyLoop,
}

impl Starter {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Original, Self::Spiral, Self::ColourWalk, Self::MoneyLoop];

    /// Its name, its emoji and a line about it.
    pub fn about(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Plain => ("Snakes & ladders", "🐍", "100 cells and one die."),
            Self::Original => ("Cards and cities", "🏛", "The original game, with its 15 cards."),
            Self::Spiral => ("Spiral", "🌀", "63 cells to the middle, with two dice."),
            Self::ColourWalk => ("Colour walk", "🌈", "Draw a colour and go there. No counting."),
            Self::MoneyLoop => ("Buying loop", "🏘️", "Go round and buy cities."),
        }
    }

    pub fn design(self) -> Design {
        let rules = Rules { recharge_every: 0, needs_coins: false, ..Rules::default() };
        let plain =
            |columns, rows, colours| Design { columns, rows, colours, rules: rules.clone(), ..Design::default() };
        match self {
            Self::Original => Design::default(),
            Self::Plain => Design {
                rules: Rules { numbering: Numbering::Zigzag, ..rules.clone() },
                ..plain(10, 10, Palette::Meadow)
            },
            Self::Spiral => {
                let mut design = plain(9, 7, Palette::Ocean);
                design.set_shape(TrackShape::Spiral);
                design.rules.dice = 2;
                design
            }
            Self::ColourWalk => colour_walk(plain(10, 7, Palette::Meadow)),
            Self::MoneyLoop => money_loop(plain(8, 6, Palette::Sand)),
        }
    }
}

fn colour_walk(mut design: Design) -> Design {
    const SQUARES: [&str; 4] = ["🟥", "🟨", "🟩", "🟦"];
    design.set_shape(TrackShape::Road);
    let mut deck = Deck { name: "Colours".into(), refill: Refill::Empty, cards: Vec::new() };
    for emoji in SQUARES {
        design.add_mark();
        let name = design.marks[design.marks.len() - 1].name.clone();
        design.own_cards.push(OwnCard::new(
            &name,
            emoji,
            [Effect::Next(Landmark::Mark { name: name.clone(), count: 1 })],
        ));
        deck.cards.push((name, 5));
    }
    design.rules.deck = Some(deck.name.clone());
    design.decks.push(deck);
    design.repeat_marks(0);
    design
}

fn money_loop(mut design: Design) -> Design {
    design.set_shape(TrackShape::Ring);
    let ends = Ends { rounds: Some(20), ..Ends::default() };
    design.rules = Rules { lap_coins: Coins(50), ends, winner: Winner::Richest, bankrupt: true, ..design.rules };
    let names: Vec<_> = design.cities.iter().flat_map(|city| [city.name.clone(), city.name.clone()]).collect();
    for (name, cell) in names.into_iter().zip([3, 4, 7, 8, 12, 13, 17, 18, 22, 23]) {
        design.insert(Object::Card(CardAt { cell: Cell(cell), card: Card::City(name) }));
    }
    design
}
