//! Marks the raised and lowered text in an `.xlsx`, whose runs calamine joins without a trace.

use super::builder::{SpreadsheetError, damaged};
use crate::formats::{
    lists::text::scripts::{self, Script},
    xml::{self, Step, Walk},
};
use std::io::{Cursor, Read, Write};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// The same workbook, with the marks of `scripts` around such text.
pub fn marked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<u8>, SpreadsheetError> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let (name, mut bytes) = (String::from_utf8_lossy(part.name_raw()).into_owned(), Vec::new());
        part.read_to_end(&mut bytes).map_err(damaged)?;
        if let Some(text) = str::from_utf8(&bytes).ok().filter(|text| text.contains("vertAlign")) {
            bytes = with_marks(text.trim_start_matches('\u{feff}')).map_err(damaged)?.into_bytes();
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(name, stored).map_err(damaged)?;
        copy.write_all(&bytes).map_err(damaged)?;
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

fn with_marks(text: &str) -> quick_xml::Result<String> {
    let (mut walk, mut marked, mut copied) = (Walk::new(text), String::new(), 0);
    let (mut script, mut content) = (None, 0..0);
    let local = |name: &str| name.rsplit(':').next().unwrap_or_default().to_owned();
    while let Some(step) = walk.step()? {
        match step {
            Step::Open(tag) => match (local(tag.name().0).as_str(), xml::attribute(&tag, "val").as_str()) {
                ("vertAlign", "superscript") => script = Some(Script::Raised),
                ("vertAlign", "subscript") => script = Some(Script::Lowered),
                ("t", _) => content = walk.offset()..walk.offset(),
                _ => {}
            },
            Step::Text(_) => content.end = walk.offset(),
            Step::Close(name) => match (local(&name).as_str(), script) {
                ("t", Some(script)) if copied <= content.start && !content.is_empty() => {
                    marked.push_str(&text[copied..content.start]);
                    marked.extend(
                        [script.start()].into_iter().chain(text[content.clone()].chars()).chain([scripts::END]),
                    );
                    copied = content.end;
                }
                ("r", _) => script = None,
                _ => {}
            },
        }
    }
    Ok(marked + &text[copied..])
}
