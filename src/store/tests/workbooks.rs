//! The same sheets as `.xlsx`, `.xls` and `.ods`, each the least that its format allows.

use super::{archive, imports::Folder, sheet_xml};
use crate::{
    engine::Pos,
    formats::spreadsheet::{self, SpreadsheetError},
    games::testing::assert_says,
};
use std::io::{Cursor, Write};

pub struct Plan<'a> {
    pub name: &'a str,
    pub is_hidden: bool,
    pub csv: &'a str,
    /// Top, left, bottom and right.
    pub merges: &'a [[u16; 4]],
}

fn xlsx(sheets: &[Plan<'_>]) -> Vec<u8> {
    archive(&xlsx_parts(sheets))
}

pub fn xlsx_parts(sheets: &[Plan<'_>]) -> Vec<(String, String)> {
    let link = |id: usize, kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationship Id="rId{id}" Type="{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for (sheet, id) in sheets.iter().zip(1..) {
        let state = if sheet.is_hidden { "hidden" } else { "visible" };
        listed += &format!(r#"<sheet name="{}" sheetId="{id}" state="{state}" r:id="rId{id}"/>"#, sheet.name);
        links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
        let corner = |row: u16, column: u16| Pos::new(column.into(), row.into());
        let merge = |&[top, left, bottom, right]: &[u16; 4]| {
            format!(r#"<mergeCell ref="{}:{}"/>"#, corner(top, left), corner(bottom, right))
        };
        let merges =
            format!("</sheetData><mergeCells>{}</mergeCells>", sheet.merges.iter().map(merge).collect::<String>());
        parts.push((format!("xl/worksheets/sheet{id}.xml"), sheet_xml(sheet.csv).replace("</sheetData>", &merges)));
    }
    let root = link(1, "officeDocument", "xl/workbook.xml");
    parts.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    parts.push(("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")));
    parts
}

pub fn record(kind: u16, numbers: &[u16], rest: &[u8]) -> Vec<u8> {
    let length = (2 * numbers.len() + rest.len()) as u16;
    [kind, length].iter().chain(numbers).flat_map(|number| number.to_le_bytes()).chain(rest.iter().copied()).collect()
}

fn label(row: u16, column: u16, text: &str) -> Vec<u8> {
    record(0x204, &[row, column, 0, text.len() as u16], &[b"\0", text.as_bytes()].concat())
}

pub fn xls_records(sheets: &[Plan<'_>]) -> Vec<u8> {
    let (start, end) = (|kind| record(0x809, &[0x600, kind, 0, 0, 0, 0, 0, 0], &[]), record(0x0a, &[], &[]));
    let (mut head, mut bodies) = (start(5), Vec::new());
    let head_length = head.len() + sheets.iter().map(|sheet| 12 + sheet.name.len()).sum::<usize>() + end.len();
    for sheet in sheets {
        let name = [&[sheet.name.len() as u8, 0], sheet.name.as_bytes()].concat();
        head.extend(record(0x85, &[(head_length + bodies.len()) as u16, 0, sheet.is_hidden.into()], &name));
        bodies.extend(start(0x10));
        for (line, row) in sheet.csv.lines().zip(0..) {
            let filled = line.split(',').zip(0..).filter(|(text, _)| !text.is_empty());
            bodies.extend(filled.flat_map(|(text, column)| label(row, column, text)));
        }
        for &[top, left, bottom, right] in sheet.merges {
            bodies.extend(record(0xe5, &[1, top, bottom, left, right], &[]));
        }
        bodies.extend(&end);
    }
    [head, end, bodies].concat()
}

fn compound_file(stream: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

pub fn xls(records: &[u8]) -> Vec<u8> {
    compound_file("Workbook", records)
}

pub fn ods_content(sheets: &[Plan<'_>]) -> String {
    let mut body = String::new();
    for sheet in sheets {
        let style = if sheet.is_hidden { "hidden" } else { "shown" };
        body += &format!(r#"<table:table table:name="{}" table:style-name="{style}">"#, sheet.name);
        for (line, row) in sheet.csv.lines().zip(0..) {
            body += "\n<table:table-row>";
            let cells: Vec<_> = line.split(',').zip(0..).collect();
            for run in cells.chunk_by(|a, b| a.0 == b.0) {
                let (text, column) = (run[0].0.replace('<', "&lt;"), run[0].1);
                let merge = sheet.merges.iter().find(|merge| merge[..2] == [row, column]);
                let (rows, columns) = merge.map_or((1, 1), |merge| (merge[2] - row + 1, merge[3] - column + 1));
                body += &format!(
                    r#"<table:table-cell table:number-columns-repeated="{}" table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}"><office:annotation><text:p>A comment</text:p></office:annotation><text:p>{text}</text:p></table:table-cell>"#,
                    run.len()
                );
            }
            body += "</table:table-row>";
        }
        body += r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>"#;
    }
    let styles = r#"<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>"#;
    format!(
        "<office:document-content>{styles}<office:spreadsheet>{body}</office:spreadsheet></office:document-content>"
    )
}

pub fn ods(content: &[u8]) -> Vec<u8> {
    archive(&[("content.xml", content)])
}

pub fn in_each_format(sheets: &[Plan<'_>]) -> [Vec<u8>; 3] {
    [xlsx(sheets), xls(&xls_records(sheets)), ods(ods_content(sheets).as_bytes())]
}

#[test]
fn merged_cells_are_filled_a_hidden_sheet_is_skipped_and_another_may_be_the_set_up() {
    let draft = "S,S,S,S,S,S,S\n".repeat(6);
    let sheets = [
        Plan { name: "Draft", is_hidden: true, csv: &draft, merges: &[] },
        Plan { name: "Key", is_hidden: false, csv: super::SETUP, merges: &[] },
        Plan { name: "Board", is_hidden: false, csv: "K,,W<,W,S,S\n,,W,W>,S*,S\nX,W,W,W,W,X", merges: &[[0, 0, 1, 1]] },
    ];
    for bytes in in_each_format(&sheets) {
        let (design, said) = Folder::with(&[("house.csv", &bytes)]).mystery("house.csv");
        assert_eq!(design.layout.to_rows(), ["KK..SS", "KK..SS", "#....#"]);
        assert_eq!((design.doors.len(), design.suspects[1].name.as_str()), (2, "Bob"));
        for note in ["Hidden sheets were not read: “Draft”", "1 block of merged cells", "Rooms from the sheet “Key”"]
        {
            assert_says(&said, note);
        }
    }
}

#[test]
fn a_workbook_may_hold_snakes_and_ladders_or_only_hidden_sheets() {
    let sheet = |is_hidden| [Plan { name: "Jumps", is_hidden, csv: "from,to\n4,14\n17,7", merges: &[] }];
    for bytes in in_each_format(&sheet(false)) {
        let folder = Folder::with(&[("jumps", &bytes)]);
        let design = serde_json::to_value(super::imported(&folder.path("jumps"))).unwrap();
        assert_eq!((&design["ladders"][0]["to"], &design["snakes"][0]["to"]), (&14.into(), &7.into()));
    }
    for bytes in in_each_format(&sheet(true)) {
        assert_says(&Folder::with(&[("jumps", &bytes)]).refusal("jumps"), "hidden");
    }
}

#[test]
fn a_small_workbook_cannot_fill_the_memory() {
    let sheets = [Plan { name: "Board", is_hidden: false, csv: "K", merges: &[] }];
    let mut records = xls_records(&sheets);
    records.splice(records.len() - 4..records.len() - 4, label(u16::MAX, 1500, "K"));
    let repeated = ods_content(&sheets).replace("repeated=\"1\"", "repeated=\"4000000000\"");
    for bytes in [xls(&records), ods(repeated.as_bytes())] {
        assert_eq!(spreadsheet::read_workbook(&bytes).unwrap_err(), SpreadsheetError::TooManyCells);
    }
}

#[test]
fn other_documents_and_locked_workbooks_are_told_so() {
    let rows = [
        (archive(&[("word/document.xml", "")]), SpreadsheetError::NotAWorkbook),
        (ods(b"<office:text/>"), SpreadsheetError::NotAWorkbook),
        (compound_file("WordDocument", b"text"), SpreadsheetError::NotAWorkbook),
        (compound_file("EncryptedPackage", b"secret"), SpreadsheetError::Password),
    ];
    for (bytes, wanted) in rows {
        assert_eq!(spreadsheet::read_workbook(&bytes).unwrap_err(), wanted);
    }
}
