//! The `content.xml` of an `.ods`. calamine reads these too, but does not tell which cells are merged.

use super::builder::{Builder, Look, Sheet, SpreadsheetError, damaged};
use crate::formats::{
    lists::text::scripts::{self, Script},
    xml::{Step, Walk, attribute},
};
use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
struct Style {
    hides_sheet: bool,
    look: Look,
    script: Option<Script>,
}

/// A cell of the row being read. Neighbours that are equal are written once, with their number.
struct Cell {
    columns: Range<usize>,
    /// The rows and columns that it is merged over.
    spans: (usize, usize),
    /// As it is shown, with the marks of `scripts`.
    text: String,
    look: Look,
}

#[derive(Default)]
struct Reader {
    builder: Builder,
    is_spreadsheet: bool,
    /// The name of the one that is being read.
    style: Option<String>,
    styles: FxHashMap<Option<String>, Style>,
    /// Of each span of text that is open, whether it is raised or lowered.
    spans: Vec<bool>,
    sheet: String,
    is_hidden: bool,
    merges: Vec<(Range<usize>, Range<usize>)>,
    rows: Range<usize>,
    next_column: usize,
    cells: Vec<Cell>,
    open_cell: Option<Cell>,
}

pub fn read(content: &str) -> Result<Vec<Sheet>, SpreadsheetError> {
    let (mut walk, mut reader) = (Walk::new(content), Reader::default());
    while let Some(step) = walk.step().map_err(damaged)? {
        match step {
            // A comment or a drawing is anchored in a cell, but is not its text.
            Step::Open(tag) if tag.name().0 == "office:annotation" || tag.name().0.starts_with("draw:") => {
                walk.skip(&tag).map_err(damaged)?;
            }
            Step::Open(tag) => reader.open(&tag),
            Step::Text(text) => reader.write(&text),
            Step::Close(name) => reader.close(&name)?,
        }
    }
    if reader.is_spreadsheet { Ok(reader.builder.sheets) } else { Err(SpreadsheetError::NotAWorkbook) }
}

/// From a position such as “super 58%” or “-33% 58%”.
fn script(position: &str) -> Option<Script> {
    match position.split(' ').next()? {
        "" | "0%" => None,
        lift if lift == "sub" || lift.starts_with('-') => Some(Script::Lowered),
        _ => Some(Script::Raised),
    }
}

fn count(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).parse::<u32>().map_or(1, |count| count.max(1) as usize)
}

impl Reader {
    fn style(&self, tag: &BytesStart<'_>, name: &str) -> Style {
        self.styles.get(&Some(attribute(tag, name))).copied().unwrap_or_default()
    }

    fn open_style(&mut self) -> &mut Style {
        self.styles.entry(self.style.clone()).or_default()
    }

    fn open(&mut self, tag: &BytesStart<'_>) {
        match tag.name().0 {
            "office:spreadsheet" => self.is_spreadsheet = true,
            "style:style" => self.style = Some(attribute(tag, "style:name")),
            "style:table-properties" => self.open_style().hides_sheet = attribute(tag, "table:display") == "false",
            "style:table-cell-properties" => {
                self.open_style().look.is_filled = attribute(tag, "fo:background-color").starts_with('#');
            }
            "style:text-properties" => {
                self.open_style().look.is_bold = attribute(tag, "fo:font-weight") == "bold";
                self.open_style().script = script(&attribute(tag, "style:text-position"));
            }
            "text:span" => {
                let script = self.style(tag, "text:style-name").script;
                self.spans.push(script.is_some());
                self.write(&String::from_iter(script.map(Script::start)));
            }
            "table:table" => {
                self.sheet = attribute(tag, "table:name");
                self.is_hidden = self.style(tag, "table:style-name").hides_sheet;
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
                let look = self.style(tag, "table:style-name").look;
                self.open_cell = Some(Cell { columns, spans, text: String::new(), look });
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
            "style:style" => self.style = None,
            "text:span" => {
                let ends_script = self.spans.pop() == Some(true);
                self.write(&String::from_iter(ends_script.then_some(scripts::END)));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let is_blank = |cell: &Cell| cell.text.chars().all(|c| c.is_whitespace() || c == '\u{feff}');
                let cell = self.open_cell.take().map(|cell| Cell { text: scripts::shown(&cell.text), ..cell });
                self.cells.extend(cell.filter(|cell| !self.is_hidden && !is_blank(cell)));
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
                self.builder.add_with_look(row, column, text, cell.look)?;
                if cell.spans != (1, 1) {
                    self.merges.push((row..row + cell.spans.0, column..column + cell.spans.1));
                }
            }
        }
        Ok(())
    }
}
