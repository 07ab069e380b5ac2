use crate::{
    Bench,
    measure::{Target, checked, median_millis, row},
};
use gridsmith::internals::{
    games::{
        AnyDesign,
        race::{self, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, MAX_SIDE},
    },
    store::export::{self, Format, Options},
};
use std::fs;

pub const BENCHES: &[Bench] = &[("print/largest", largest_kit)];

fn largest_kit() {
    let (design, folder) = (AnyDesign::Race(full_race()), tempfile::tempdir().expect("a folder is made"));
    let write = || export::write(&design, Format::Pdf, Options::default(), &folder.path().join("kit.pdf"));
    // Linux can forget the peak of the benchmarks that ran before.
    let is_reset = fs::write("/proc/self/clear_refs", "5").is_ok();
    let millis = median_millis(3, || write().expect("the kit is written"));
    row("PDF of a nearly full 100 x 100 race", millis / 1e3, "s", Target::AtMost(3.0));
    if let Some(peak) = peak_kibibytes().filter(|_| is_reset) {
        row("Its peak memory", peak / 1024.0, "MiB", Target::AtMost(250.0));
    }
}

fn peak_kibibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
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
