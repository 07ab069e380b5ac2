mod damage;
mod designs;
mod disks;
mod exports;
mod frozen;
mod guard;
mod imports;
mod journal;
mod jump_sheets;
mod keeping;
mod languages;
mod limits;
mod lists;
mod pictures;
mod settings;
mod sheets;
mod shown;
mod versions;
mod workbooks;

use super::{
    design_file,
    import::{self, Content, ImportError, Opened},
};
use crate::{
    games::{AnyDesign, Listed},
    language::Language,
};
use std::{
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

const LAYOUT: &str = "K*,K,W<,W,S,SK\nKS,K,W,W>,S*,S\nX,W,W,W,W,X\n";
const SETUP: &str = "Room, Kitchen, K\nRoom, Study, S\nSpace, Unused, X\nSpace, Walkway, W\n\
                     Player, Ann, red, 2, 1\nPlayer, Bob, 0 0 255, 2 4\nWeapon, Rope\n";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn sample(name: &str) -> String {
    sample_of(1, name)
}

fn sample_of(version: u32, name: &str) -> String {
    std::fs::read_to_string(in_project(&format!("tests/samples/v{version}")).join(name)).unwrap()
}

fn sample_design<G: Listed>(version: u32, name: &str) -> G::Design {
    G::unwrap(design_file::parse(&sample_of(version, name)).unwrap()).unwrap()
}

/// The frozen leaderboard of `pairs.json`.
const LEADERBOARD: &str = "leaderboards/4134eb55ceff5d978e363f7c.json";
const DRAFT: &str = "recovery/00000000000000a1/design.json";

fn read_design(bytes: &[u8]) -> Result<AnyDesign, ImportError> {
    match import::read(bytes, Language::english())? {
        Content::Design(design) => Ok(design),
        _ => panic!("it is not a design"),
    }
}

fn imported(path: &Path) -> AnyDesign {
    match import::open(path, None, Language::english()).unwrap() {
        Opened::Imported(imported) => imported.design,
        _ => panic!("{} was not imported", path.display()),
    }
}

fn sheet_xml(csv: &str) -> String {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, text.replace('<', "&lt;"));
    let rows = csv.lines().map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>()));
    format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows.collect::<String>())
}

/// The least that makes an Excel workbook of one sheet.
fn workbook(sheet: &[u8]) -> Vec<u8> {
    let links = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="rId1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let (root, book) = (links("officeDocument", "xl/workbook.xml"), links("worksheet", "worksheets/sheet1.xml"));
    let parts = [
        ("_rels/.rels", root.as_bytes()),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="Board" sheetId="1" r:id="rId1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", book.as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet),
    ];
    archive(&parts)
}

fn archive(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn picture(width: u32, height: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let pixels = image::RgbImage::from_fn(width, height, |x, y| image::Rgb([x as u8, y as u8, 90]));
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
