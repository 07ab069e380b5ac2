mod cast;
mod exports;
mod layouts;

use crate::{
    formats::{
        mystery_sheet::{self, LayoutError, Reading, Setup, TextFile},
        spreadsheet,
    },
    language::Language,
    store::text,
};

/// In these samples `|` stands for a line end.
fn file(name: &str, sample: &str) -> TextFile {
    TextFile { name: name.into(), text: text::decode(sample.replace('|', "\n").as_bytes()).text }
}

fn import_with(layout: &str, setup: &str, beside: &[(&str, &str)]) -> Result<Reading, LayoutError> {
    let table = spreadsheet::read_csv(&file("", layout).text).unwrap().value;
    let beside: Vec<_> = beside.iter().map(|(name, sample)| file(name, sample)).collect();
    mystery_sheet::read(
        &table,
        &Setup::read(&file("setup.txt", setup)).unwrap(),
        &beside.iter().collect::<Vec<_>>(),
        Language::english(),
    )
}

fn import(layout: &str, setup: &str) -> Result<Reading, LayoutError> {
    import_with(layout, setup, &[])
}
