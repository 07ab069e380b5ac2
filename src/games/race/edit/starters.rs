//! The kinds of race that a new design can start from.

use super::tokens::{KEY, collects};
use crate::{
    engine::{Offset, Pos, Seat},
    games::race::{
        Branch, Card, CardAt, Cell, Coins, Design, Ends, Meeting, Numbering, Object, Overshoot, OwnMeeting, Palette,
        Path, Rules, Start, Token, TrackShape, Winner,
        cards::{Count, Deck, Deed, Effect, Landmark, OwnCard, Refill, SpecialThrow, Who},
        ready,
    },
    language::{Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Plain,
    Original,
    Spiral,
    ColourWalk,
    MoneyLoop,
    TreasureHunt,
    Cross,
    Together,
}

impl Starter {
    pub const ALL: [Self; 8] = [
        Self::Plain,
        Self::Original,
        Self::Spiral,
        Self::ColourWalk,
        Self::MoneyLoop,
        Self::TreasureHunt,
        Self::Cross,
        Self::Together,
    ];

    /// Its name, its emoji and a line about it.
    pub fn about(self) -> (Message, &'static str, Message) {
        match self {
            Self::Plain => (message!("editor-starter-plain"), "🐍", message!("editor-starter-plain-about")),
            Self::Original => (message!("editor-starter-original"), "🏛", message!("editor-starter-original-about")),
            Self::Spiral => (message!("editor-shape-spiral"), "🌀", message!("editor-starter-spiral-about")),
            Self::ColourWalk => (message!("editor-starter-colours"), "🌈", message!("editor-starter-colours-about")),
            Self::MoneyLoop => (message!("editor-starter-buying"), "🏘️", message!("editor-starter-buying-about")),
            Self::TreasureHunt => {
                (message!("editor-starter-treasure"), "🗺️", message!("editor-starter-treasure-about"))
            }
            Self::Cross => (message!("editor-starter-cross"), "✳️", message!("editor-starter-cross-about")),
            Self::Together => (message!("editor-starter-together"), "🤝", message!("editor-starter-together-about")),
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
            Self::TreasureHunt => treasure_hunt(plain(10, 7, Palette::Ocean)),
            Self::Cross => cross(plain(11, 11, Palette::Paper)),
            Self::Together => together(plain(9, 6, Palette::Meadow)),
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

/// Straight lines from each corner, a column and a row, to the next.
fn through(corners: &[(i32, i32)]) -> Path {
    let mut places: Vec<Pos> = Vec::new();
    for corner in corners.iter().map(|&(column, row)| Pos::new(column, row)) {
        while let Some(&last) = places.last().filter(|&&last| last != corner) {
            places.push(last + Offset { right: (corner - last).right.signum(), down: (corner - last).down.signum() });
        }
        places.extend(places.is_empty().then_some(corner));
    }
    Path::new(places)
}

fn lay(design: &mut Design, card: OwnCard, cells: &[u32]) {
    for &cell in cells {
        design.insert(Object::Card(CardAt { cell: Cell(cell), card: Card::Own(card.name.clone()) }));
    }
    design.own_cards.push(card);
}

fn treasure_hunt(mut design: Design) -> Design {
    let fork = |from, corners, to| Branch {
        from: Some(Cell(from)),
        path: through(corners),
        to: Some(Cell(to)),
        ..Branch::default()
    };
    design.path = Some(through(&[(0, 6), (9, 6), (9, 3), (0, 3), (0, 0), (9, 0)]));
    design.branches =
        vec![fork(7, &[(6, 5), (6, 4)], 16), Branch { when: ready::has(1, KEY), ..fork(18, &[(4, 2), (4, 1)], 29) }];
    let key = design.token_called(KEY);
    lay(&mut design, key.pickup(), &[9, 11, 13]);
    lay(&mut design, OwnCard::new("Shark", "🦈", [Effect::me(ready::goes_to(0))]), &[36]);
    lay(&mut design, OwnCard::new("Fair wind", "⛵", [ready::moves(3)]), &[3, 21]);
    lay(&mut design, OwnCard::new("Octopus", "🐙", [ready::misses(1)]), &[26, 32]);
    design.tokens.push(key);
    design
}

fn cross(mut design: Design) -> Design {
    let left_and_top = [(4, 10), (4, 6), (0, 6), (0, 4), (4, 4), (4, 0), (6, 0)];
    let right_and_bottom = [(6, 4), (10, 4), (10, 6), (6, 6), (6, 10), (5, 10)];
    design.path = Some(through(&[&left_and_top[..], &right_and_bottom].concat()));
    let lane = through(&[(5, 9), (5, 6)]);
    design.branches.push(Branch {
        from: Some(design.main_end()),
        path: lane,
        seat: Some(Seat(0)),
        ..Branch::default()
    });
    design.rules = Rules {
        is_loop: true,
        pawns: 4,
        start: Start::OffBoard,
        enter: vec![1, 6],
        meeting: Meeting::Bump,
        own_meeting: OwnMeeting::Block,
        home_row: true,
        overshoot: Overshoot::Stay,
        ..design.rules
    };
    let effects = vec![ready::by_throw(1), Effect::Again];
    design.rules.throws.push(SpecialThrow { faces: Some(vec![6]), effects, ..SpecialThrow::default() });
    design.repeat_round(Seat(0)).expect("a cross has room for four lanes");
    design
}

fn together(mut design: Design) -> Design {
    let wolf = Token { shared: true, trail: through(&[(8, 0), (0, 0)]), ..Token::new("Wolf", "🐺") };
    let lost = ready::has(wolf.trail.places().len() as i32 - 1, &wolf.name);
    let effects = vec![collects(&wolf.name, 1), ready::by_throw(1)];
    design.path = Some(through(&[(0, 5), (8, 5), (8, 2), (0, 2)]));
    design.rules.throws.push(SpecialThrow { faces: Some(vec![1]), effects, ..SpecialThrow::default() });
    (design.rules.together, design.rules.ends) = (true, Ends { everyone: true, lost, ..Ends::default() });
    lay(&mut design, wolf.pickup(), &[6, 11, 17]);
    let helps = Effect::For(Who::Last, Deed::Move(Count::Fixed(3), None));
    lay(&mut design, OwnCard::new("Helping hand", "🤝", [helps]), &[4, 9, 14]);
    design.tokens.push(wolf);
    design
}
