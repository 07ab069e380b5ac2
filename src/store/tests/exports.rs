use super::{imported, sample, sample_design};
use crate::{
    games::{
        AnyDesign, mystery,
        testing::{assert_says, said},
    },
    picture::{
        print::{Kit, Paper, Setup},
        svg,
    },
    store::{
        design_file,
        export::{self, Format, Options},
    },
};
use resvg::usvg::roxmltree::Document;
use std::fs;

const AWKWARD: &str = "=<b>\"&,書";

/// Each sample with one name that is drawn on the board made awkward.
fn awkward_designs() -> [AnyDesign; 3] {
    let name = serde_json::to_string(AWKWARD).unwrap();
    // A name too long for its room is drawn cut short.
    let widened = |text: String| text.replace("KK..SS", "KK..SSSSS").replace("#....#", "#....####");
    [("race.json", "\"Tromsø\""), ("pairs.json", "\"猫\""), ("mystery.json", "\"Study\"")]
        .map(|(file, old)| design_file::parse(&widened(sample(file)).replace(old, &name)).unwrap())
}

/// The words of a picture, without the blanks at which lines break.
fn words_in(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    assert!(document.descendants().all(|node| node.tag_name().name() != "b"));
    let texts = document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    texts.flat_map(str::split_whitespace).collect()
}

#[test]
fn every_format_is_written_and_awkward_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    for design in awkward_designs() {
        // Lists have tests of their own.
        for format in Format::ALL.into_iter().filter(|&format| format != Format::List) {
            let path = folder.path().join(design.kind().key()).with_extension(format.ending());
            let written = export::write(
                &design,
                format,
                Options { pixels: 240, ..Options::default() },
                &path,
                crate::player::page_of,
            );
            assert_eq!((written.is_ok(), path.exists()), (format.holds(design.kind()), format.holds(design.kind())));
            let Ok(bytes) = fs::read(&path) else { continue };
            match format {
                Format::Design => assert_eq!(super::read_design(&bytes).as_ref(), Ok(&design)),
                Format::Svg => assert_says(&words_in(str::from_utf8(&bytes).unwrap()), AWKWARD),
                Format::Png => {
                    let picture = image::load_from_memory(&bytes).unwrap();
                    assert_eq!(picture.width().max(picture.height()), 240);
                }
                Format::Pdf => assert!(bytes.starts_with(b"%PDF-")),
                Format::Page => assert_eq!(imported(&path), design),
                Format::Grid => assert_eq!(imported(&path).kind(), design.kind()),
                Format::Sheet | Format::List => {
                    assert!(matches!(imported(&path), AnyDesign::Mystery(back) if back.rooms[1].name == AWKWARD))
                }
            }
        }
        let pages = Kit::new(&design, Setup::on(Paper::Letter, 2)).pages;
        let words = pages.iter().map(|page| words_in(&svg::Document::of_page(page, 1.0).to_svg()));
        assert_says(&words.collect::<String>(), AWKWARD);
    }
}

#[test]
fn a_control_character_in_a_name_does_not_break_a_picture() {
    let mut design = sample_design::<mystery::Board>(1, "mystery.json");
    design.rename_room(0, "Bell\u{7}\u{0}\u{ffff}");
    assert_says(&words_in(&crate::picture::render::board::<mystery::Board>(&design, 0, 100).to_svg()), "Bell");
}

#[test]
fn losses_are_known_beforehand() {
    let [race, _, mystery] = awkward_designs();
    assert_says(&said(&export::losses(&race, Format::Grid)), "Captions are left out");
    assert_says(&said(&export::losses(&mystery, Format::Sheet)), "Floors are left out");
    assert!(export::losses(&race, Format::Design).is_empty());
}
