//! A layout as CSV or a workbook, its set-up file and a file of cards, with form feeds between them.

#![no_main]

use gridsmith::internals::{
    Language,
    formats::mystery_sheet::{self as sheet, Setup, TextFile},
    games::AnyDesign,
    store::{
        import::{self, Content},
        text,
    },
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // From the end, since a workbook may hold form feeds of its own.
    let mut files: Vec<_> = bytes.rsplitn(3, |&byte| byte == b'\x0c').collect();
    let mut next = || files.pop().unwrap_or_default();
    let layout = next();
    let [setup, cards] =
        ["setup.txt", "cards.txt"].map(|name| TextFile { name: name.into(), text: text::decode(next()).text });
    match (import::read(layout, Language::english()), Setup::read(&setup)) {
        (Ok(Content::Imported(race)), _) => gridsmith_fuzz::check_and_reopen(&race.value),
        (Ok(Content::Layout(layout)), Ok(setup)) => {
            sheet::fit(&layout.table, &setup);
            if let Ok(read) = sheet::read(&layout.table, &setup, &[&cards], Language::english()) {
                assert!(sheet::is_exported_setup(sheet::write(&read.design).value.setup.as_bytes()));
                gridsmith_fuzz::check_and_reopen(&AnyDesign::Mystery(read.design));
            }
        }
        _ => {}
    }
});
