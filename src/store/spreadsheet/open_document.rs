//! The `content.xml` of an `.ods`. calamine reads these too, but does not tell which cells are merged.

use super::builder::{Builder, Sheet, SpreadsheetError, damaged};
use quick_xml::{
    XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};
use std::ops::Range;

/// A cell of the row being read. Neighbours that are equal are written once, with their number.
struct Cell {
    columns: Range<usize>,
    /// The rows and columns that it is merged over.
    spans: (usize, usize),
    text: String,
}

#[derive(Default)]
struct Reader {
    builder: Builder,
    is_spreadsheet: bool,
    style: String,
    hiding_styles: Vec<String>,
    sheet: String,
    is_hidden: bool,
    merges: Vec<(Range<usize>, Range<usize>)>,
    rows: Range<usize>,
    next_column: usize,
    cells: Vec<Cell>,
    open_cell: Option<Cell>,
}

pub fn read(content: &str) -> Result<Vec<Sheet>, SpreadsheetError> {
    let mut xml = quick_xml::Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let mut reader = Reader::default();
    loop {
        match xml.read_event().map_err(damaged)? {
            // A comment or a drawing is anchored in a cell, but is not its text.
            Event::Start(tag) if tag.name().0 == "office:annotation" || tag.name().0.starts_with("draw:") => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => reader.open(&tag),
            Event::End(tag) => reader.close(tag.name().0)?,
            Event::Text(text) => reader.write(&text.xml10_content()),
            Event::CData(text) => reader.write(&text.xml10_content()),
            Event::GeneralRef(name) => {
                reader.write(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?)
            }
            Event::Eof if reader.is_spreadsheet => return Ok(reader.builder.sheets),
            Event::Eof => return Err(SpreadsheetError::NotAWorkbook),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let value = || Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::default()).ok()?.into_owned());
    value().unwrap_or_default()
}

fn count(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).parse::<u32>().map_or(1, |count| count.max(1) as usize)
}

impl Reader {
    fn open(&mut self, tag: &BytesStart<'_>) {
        match tag.name().0 {
            "office:spreadsheet" => self.is_spreadsheet = true,
            "style:style" => self.style = attribute(tag, "style:name"),
            "style:table-properties" if attribute(tag, "table:display") == "false" => {
                self.hiding_styles.push(std::mem::take(&mut self.style));
            }
            "table:table" => {
                self.sheet = attribute(tag, "table:name");
                self.is_hidden = self.hiding_styles.contains(&attribute(tag, "table:style-name"));
                self.rows = 0..0;
            }
            "table:table-row" => {
                self.rows = self.rows.end..self.rows.end + count(tag, "table:number-rows-repeated");
                self.next_column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = self.next_column..self.next_column + count(tag, "table:number-columns-repeated");
                let spans = (count(tag, "table:number-rows-spanned"), count(tag, "table:number-columns-spanned"));
                self.next_column = columns.end;
                self.open_cell = Some(Cell { columns, spans, text: String::new() });
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = &mut self.open_cell {
            cell.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), SpreadsheetError> {
        match name {
            "table:table-cell" | "table:covered-table-cell" => {
                let is_blank = |cell: &Cell| cell.text.chars().all(|c| c.is_whitespace() || c == '\u{feff}');
                self.cells.extend(self.open_cell.take().filter(|cell| !self.is_hidden && !is_blank(cell)));
            }
            "table:table-row" => {
                for cell in std::mem::take(&mut self.cells) {
                    self.add(&cell)?;
                }
            }
            "table:table" => {
                for (rows, columns) in std::mem::take(&mut self.merges) {
                    self.builder.merge(rows, columns)?;
                }
                self.builder.end_sheet(&self.sheet, self.is_hidden)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, cell: &Cell) -> Result<(), SpreadsheetError> {
        let text = cell.text.trim();
        for row in self.rows.clone() {
            for column in cell.columns.clone() {
                self.builder.add(row, column, text)?;
                if cell.spans != (1, 1) {
                    self.merges.push((row..row + cell.spans.0, column..column + cell.spans.1));
                }
            }
        }
        Ok(())
    }
}
