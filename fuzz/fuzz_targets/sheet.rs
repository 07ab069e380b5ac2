//! A mystery's CSV layout, then a form feed, then its set-up file.

#![no_main]

use gridsmith::internals::{
    games::{AnyDesign, mystery::sheet},
    store::{spreadsheet, text},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut files = bytes.splitn(2, |&byte| byte == b'\x0c').map(|file| text::decode(file).text);
    let (layout, setup) = (files.next().unwrap_or_default(), files.next().unwrap_or_default());
    sheet::looks_like_setup(&setup);
    if let Ok(read) = spreadsheet::read_csv(&layout).and_then(|table| sheet::read(&table, &setup)) {
        sheet::write(&read.value);
        gridsmith_fuzz::check_and_reopen(&AnyDesign::Mystery(read.value));
    }
});
