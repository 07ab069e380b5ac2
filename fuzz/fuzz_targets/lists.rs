//! A question list or a word list in any format, made into both games, and exported and read again.

#![no_main]

use gridsmith::internals::{
    Language,
    formats::lists::{self, ListKind},
    games::AnyDesign,
    store::{csv_rows, import},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(list) = import::read_list(bytes) else { return };
    let reading = list.read();
    reading.report();
    for kind in [ListKind::Questions, ListKind::Pairs] {
        let Ok(game) = reading.game(kind, "List", Language::english()) else { return };
        gridsmith_fuzz::check_and_reopen(&game.value);
        let Some(rows) = lists::rows_of(&game.value) else { continue };
        let written = csv_rows::to_bytes(&rows.value);
        // JSON and entities can spell characters that no text file keeps.
        let is_plain = !rows.value.iter().flatten().any(|cell| cell.contains(['\r', '\0', '\u{feff}']));
        if is_plain && let AnyDesign::Race(race) = &game.value {
            assert_eq!(import::read_list(&written).expect("an export is a list").read().items, *race.questions);
        }
    }
});
