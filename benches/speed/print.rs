use crate::{
    Bench, album,
    measure::{Target, checked, median_millis, peak_memory_mib, row},
};
use gridsmith::internals::{
    games::{
        AnyDesign,
        race::{self, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, MAX_SIDE},
    },
    store::export::{self, Format, Options},
};

pub const BENCHES: &[Bench] = &[
    ("print/largest", || kit("a nearly full 100 x 100 race", full_race())),
    ("print/album", || kit(album::NAME, album::design())),
];

fn kit(name: &str, design: Design) {
    let (design, folder) = (AnyDesign::Race(design), tempfile::tempdir().expect("a folder is made"));
    let write = || {
        export::write(
            &design,
            Format::Pdf,
            Options::default(),
            &folder.path().join("kit.pdf"),
            gridsmith::internals::page_of,
        )
    };
    let millis = median_millis(3, || write().expect("the kit is written"));
    row(&format!("PDF of {name}"), millis / 1e3, "s", Target::AtMost(3.0));
    if let Some(peak) = peak_memory_mib("self") {
        row("Its peak memory", peak, "MiB", Target::AtMost(250.0));
    }
}

/// Of every eight cells, one has a ladder, one a snake, two coins and three a card. The eighth is where jumps end.
fn full_race() -> Design {
    let mut design = Design { columns: MAX_SIDE, rows: MAX_SIDE, ..Design::default() };
    let cards = Card::all(design.cities.iter().map(|city| city.name.as_str()));
    for (cell, card) in (2..9990).zip(cards.into_iter().cycle()) {
        match cell % 8 {
            0 if cell < 9500 => design.ladders.push(Jump::new(Cell(cell), Cell(cell + 401))),
            4 if cell > 500 => design.snakes.push(Jump::new(Cell(cell), Cell(cell - 403))),
            2 | 6 => design.coins.push(CoinSet { cell: Cell(cell), amount: Coins(50) }),
            1 => {}
            _ => design.cards.push(CardAt { cell: Cell(cell), card }),
        }
    }
    checked::<race::Board>(&design);
    design
}
