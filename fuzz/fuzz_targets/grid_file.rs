//! Race grids of the original game, in all its editions.

#![no_main]

use gridsmith::internals::{
    Language,
    formats::race_grid::{self, Edition, Grid},
    games::AnyDesign,
    store::text,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes).text;
    race_grid::looks_like(&text);
    let readings = match race_grid::read(&text, Language::english()) {
        Ok(Grid::Original(read)) => vec![*read],
        Ok(Grid::Other(editions)) => {
            Edition::ALL.iter().filter_map(|&edition| editions.reading(edition).ok()).cloned().collect()
        }
        Err(_) => Vec::new(),
    };
    for read in readings {
        race_grid::write(&read.value);
        gridsmith_fuzz::check_and_reopen(&AnyDesign::Race(read.value));
    }
});
