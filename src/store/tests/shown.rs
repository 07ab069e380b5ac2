//! A workbook's cells as they are shown, and its several sheets as one list.

use super::{
    archive,
    workbooks::{Plan, in_each_format, ods, record, xls, xlsx_parts},
};
use crate::{formats::spreadsheet, games::testing::assert_says, store::import};

/// A number, the id of its format, the code of a format that is not built in, and how it is shown.
const NUMBERS: [(f64, u16, &str, &str); 8] = [
    (0.25, 9, "", "25%"),
    (0.4, 12, "", "2/5"),
    (1.5, 164, "\"$\"#,##0.00", "$1.50"),
    (0.1875, 20, "", "4:30"),
    (36526.0, 14, "", "2000-01-01"),
    (36526.0, 165, "d mmmm yyyy", "1 January 2000"),
    (0.1 + 0.2, 0, "", "0.3"),
    (1e12, 0, "", "1000000000000"),
];

/// The cells of the first column, and the rows that are styled as headings.
fn read(bytes: &[u8]) -> (Vec<String>, Vec<usize>) {
    let sheet = spreadsheet::read_workbook(bytes).unwrap().remove(0);
    (sheet.table.into_iter().map(|(_, mut cells)| cells.remove(0).1).collect(), sheet.styled_rows.into_iter().collect())
}

/// Below a bold 10³ and a plain 103.
fn wanted() -> (Vec<String>, Vec<usize>) {
    (["10³", "103"].into_iter().chain(NUMBERS.map(|number| number.3)).map(String::from).collect(), vec![0])
}

#[test]
fn xlsx_cells_are_read_as_shown() {
    let (mut formats, mut styles, mut rows) = (String::new(), String::new(), String::new());
    for ((value, id, code, _), style) in NUMBERS.into_iter().zip(2..) {
        formats.extend((!code.is_empty()).then(|| format!("<numFmt numFmtId='{id}' formatCode='{code}'/>")));
        styles += &format!("<xf numFmtId='{id}' fontId='0'/>");
        rows += &format!("<row><c s='{style}'><v>{value}</v></c></row>");
    }
    let mut parts = xlsx_parts(&[Plan { name: "A", is_hidden: false, csv: "", merges: &[] }]);
    let texts = "<row><c t='s' s='1'><v>0</v></c></row><row><c t='s'><v>1</v></c></row>";
    parts[0].1 = format!("<worksheet><sheetData>{texts}{rows}</sheetData></worksheet>");
    let power = "<r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>3</t></r>";
    parts.push(("xl/sharedStrings.xml".into(), format!("<sst><si>{power}</si><si><t>103</t></si></sst>")));
    let (fonts, plain) = ("<fonts><font/><font><b/></font></fonts>", "<xf fontId='0'/><xf fontId='1'/>");
    let all = format!("<styleSheet><numFmts>{formats}</numFmts>{fonts}<cellXfs>{plain}{styles}</cellXfs></styleSheet>");
    parts.push(("xl/styles.xml".into(), all));
    assert_eq!(read(&archive(&parts)), wanted());
}

#[test]
fn xls_cells_are_read_as_shown() {
    let (start, end) = (|kind| record(0x809, &[0x600, kind, 0, 0, 0, 0, 0, 0], &[]), record(0x0a, &[], &[]));
    let font = |weight, script| record(0x31, &[200, 0, 0, weight, script, 0, 0, 0], &[]);
    let style = |font, format| record(0xe0, &[font, format, 0, 0, 0, 0, 0, 0, 0, 0], &[]);
    let mut head = [start(5), font(400, 0), font(700, 0), font(400, 1), style(0, 0), style(1, 0)].concat();
    let mut body = [start(0x10), record(0xfd, &[0, 0, 1, 1, 0], &[]), record(0xfd, &[1, 0, 0, 0, 0], &[])].concat();
    for ((value, id, code, _), row) in NUMBERS.into_iter().zip(2..) {
        if !code.is_empty() {
            head.extend(record(0x41e, &[id, code.len() as u16], &[b"\0", code.as_bytes()].concat()));
        }
        head.extend(style(0, id));
        body.extend(record(0x203, &[row, 0, row], &value.to_le_bytes()));
    }
    // The first string runs on into a further record. The second has one run, from its third letter, in the third font.
    head.extend(record(0xfc, &[2, 0, 2, 0, 3], b"\x0010"));
    head.extend(record(0x3c, &[], b"\x003\x03\0\x08\x01\x00103\x02\0\x02\0"));
    head.extend(record(0x85, &[head.len() as u16 + 17, 0, 0], b"\x01\0A"));
    assert_eq!(read(&xls(&[head, end.clone(), body, end].concat())), wanted());
}

#[test]
fn ods_cells_are_read_as_shown() {
    let style =
        |name, property| format!("<style:style style:name='{name}'><style:text-properties {property}/></style:style>");
    let row = |style: &str, text: &str| {
        let cell = format!("<table:table-cell table:style-name='{style}'><text:p>{text}</text:p></table:table-cell>");
        format!("<table:table-row>{cell}</table:table-row>")
    };
    let styles = style("b", "fo:font-weight='bold'") + &style("up", "style:text-position='super 58%'");
    let plain: String = wanted().0[1..].iter().map(|text| row("", text)).collect();
    let rows = row("b", "10<text:span text:style-name='up'>3</text:span>") + &plain;
    let content = format!("<a>{styles}<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet></a>");
    assert_eq!(read(&ods(content.as_bytes())), wanted());
}

#[test]
fn every_sheet_that_holds_such_a_list_is_read_and_the_others_are_named() {
    let sheet = |name, csv| Plan { name, is_hidden: false, csv, merges: &[] };
    let sheets = [
        sheet("Read me", "Fill in the sheets"),
        sheet("Weather", "Question,A,B,Answer\nSky?,blue,red,A"),
        sheet("Sheet3", "Question,Answer\nSea?,wet\nSand?"),
        sheet("Marks", "Ann,good\nBob,fair"),
    ];
    for bytes in in_each_format(&sheets) {
        let reading = import::read_list(&bytes).unwrap().read();
        let items = Vec::from_iter(reading.items.iter().map(|item| (item.text.as_str(), item.topic.as_str())));
        assert_eq!(items, [("Sky?", "Weather"), ("Sea?", "")]);
        for note in ["hold no list: “Read me”", "another kind of list: “Marks”", "Left out row 3 of “Sheet3”"]
        {
            assert_says(&super::lists::reported(&reading), note);
        }
    }
}
