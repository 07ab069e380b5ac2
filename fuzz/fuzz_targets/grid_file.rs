//! Race grids of the original game.

#![no_main]

use gridsmith::internals::{
    games::{AnyDesign, race::grid_file},
    store::text,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes).text;
    grid_file::looks_like(&text);
    if let Ok(read) = grid_file::read(&text) {
        grid_file::write(&read.value);
        gridsmith_fuzz::check_and_reopen(&AnyDesign::Race(read.value));
    }
});
