//! Race grids of the original game, in all its editions.

#![no_main]

use gridsmith::internals::{
    games::{AnyDesign, race::grid_file::{self, Edition, Grid}},
    store::text,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes).text;
    grid_file::looks_like(&text);
    let readings = match grid_file::read(&text) {
        Ok(Grid::Original(read)) => vec![*read],
        Ok(Grid::Other(editions)) => Edition::ALL.iter().filter_map(|&edition| editions.reading(edition).ok()).cloned().collect(),
        Err(_) => Vec::new(),
    };
    for read in readings {
        grid_file::write(&read.value);
        gridsmith_fuzz::check_and_reopen(&AnyDesign::Race(read.value));
    }
});
