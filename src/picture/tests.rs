//! Text and photos in exports. What needs an installed font is also checked for what happens without one.

use super::{
    Picture, Shape, Text,
    bidi::{self, Direction},
    emoji, font,
    page::{Page, Placed},
    pdf,
    print::{Kit, Paper, Setup},
    render,
    svg::{Document, Layer},
    text::{
        system_fonts,
        typeset::{Source, Typesetter},
    },
};
use crate::{
    engine::{Colour, Designed, Photo, Problem, Severity},
    games::{AnyDesign, mystery, pairs, race, testing::design_text},
    language::{Arg, Language},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use emath::{Pos2, Rect, pos2, vec2};
use image::{ImageFormat, RgbImage, RgbaImage};
use resvg::usvg::roxmltree;
use serde_json::{Value, json};

fn line(text: &str) -> Text {
    Text::new(text, pos2(150.0, 25.0), 20.0, Colour::BLACK)
}

fn page_of(picture: &Picture) -> Document {
    let whole = Rect::from_min_size(Pos2::ZERO, vec2(300.0, 50.0));
    Document::new("", whole.size(), &[Layer { picture, source: whole, target: whole }])
}

fn page(text: &str) -> Document {
    let mut picture = Picture::default();
    picture.text(line(text));
    page_of(&picture)
}

fn pdf_of(text: &str) -> Vec<u8> {
    let size = vec2(300.0, 50.0);
    let layers = vec![Placed::drawn(size, |picture, _| picture.text(line(text)))];
    pdf::write("", &[Page { size, trim: None, name: String::new(), layers }]).unwrap()
}

fn pixels(document: &Document) -> RgbaImage {
    image::load_from_memory(&render::png(document).unwrap()).unwrap().into_rgba8()
}

fn design<T: serde::de::DeserializeOwned>(game: &str, fields: Value) -> T {
    serde_json::from_str(&design_text(game, fields)).unwrap()
}

fn captioned(text: &str) -> race::Design {
    design("race", json!({ "columns": 4, "rows": 4, "captions": [{ "cell": 5, "text": text }] }))
}

fn encoded(side: u32, shade: u8, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(side, side, |x, y| [shade, x as u8, y as u8].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn emoji_are_told_from_signs() {
    let cases = [
        ("🦁", Some("🦁")),
        ("👍🏽", Some("👍🏽")),
        ("🇳🇴", Some("🇳🇴")),
        ("❤\u{fe0f}", Some("❤")),
        ("1\u{fe0f}\u{20e3}", Some("1\u{20e3}")),
        ("🦁\u{200d}🐯", Some("🦁")),
        ("🦁\u{fe0e}", None),
        ("©", None),
        ("™", None),
        ("1", None),
        // One of the window's icons, and in Twemoji too.
        ("\u{e50a}", None),
    ];
    for (cluster, picture) in cases {
        assert_eq!(font::emoji_in_text(cluster).map(|emoji| emoji.emoji), picture, "{cluster}");
    }
}

#[test]
fn an_emoji_is_drawn_in_colour_beside_its_words() {
    let picture = pixels(&page("Roar 🟥"));
    let columns =
        |colour: [u8; 4]| picture.enumerate_pixels().filter(move |pixel| pixel.2.0 == colour).map(|pixel| pixel.0);
    let (ink, red) = ([0, 0, 0, 255], [0xdd, 0x2e, 0x44, 255]);
    assert!(columns(red).count() > 300 && columns(ink).count() > 30);
    assert!(columns(ink).max() < columns(red).min());

    let [plain, one, two] = ["Roar", "Roar 🦁", "Roar 🦁🦁"].map(|text| pdf_of(text).len());
    assert!(one > plain + 500 && two < one + 100, "{plain} {one} {two}");
}

#[test]
fn words_are_set_in_the_order_of_reading() {
    let cases: [(&str, &[&str]); 4] = [
        ("אב🦁גד", &["גד", "🦁", "אב"]),
        ("to אב🦁גד!", &["to ", "גד", "🦁", "אב", "!"]),
        ("אב,John,גד!", &["!", "גד", ",", "John", ",", "אב"]),
        ("باب12", &["12", "باب"]),
    ];
    for (text, expected) in cases {
        let runs = Typesetter::default().runs(&line(text));
        assert_eq!(runs.into_iter().map(|run| &text[run.range]).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn each_line_of_a_paragraph_keeps_its_direction() {
    let mut picture = Picture::default();
    picture.paragraph(line("שלום Johnny!"), Rect::from_min_size(Pos2::ZERO, vec2(90.0, 60.0)));
    let [_, Shape::Text(second)] = &picture.shapes[..] else { panic!("two lines, not {:?}", picture.shapes) };
    assert_eq!((second.text.as_str(), second.direction), ("Johnny!", Direction::RightToLeft));
    assert!(page_of(&picture).to_svg().contains(">!</text>"));
}

#[test]
fn an_indic_vowel_sign_stands_before_its_consonant_and_takes_room() {
    for (consonant, twice) in [("क", "किकि"), ("ক", "কিকি")] {
        let mut typesetter = Typesetter::default();
        let (alone, word) = (typesetter.runs(&line(consonant)).remove(0), typesetter.runs(&line(twice)).remove(0));
        if system_fonts::find(consonant, false).is_none() {
            assert!(matches!(word.source, Source::Missing));
            assert_eq!(render::missing_glyphs(consonant), consonant);
            continue;
        }
        let letter = alone.glyphs[0].id;
        assert_eq!(word.glyphs.iter().map(|glyph| glyph.id == letter).collect::<Vec<_>>(), [false, true, false, true]);
        assert!(word.glyphs[2].at.x > word.glyphs[1].at.x + alone.width * 0.9);
        assert_eq!(render::missing_glyphs(twice), "");
    }
}

#[test]
fn every_script_stays_text_in_an_svg_and_gives_a_pdf() {
    for text in ["नमस्ते दुनिया", "বাংলা <b>", "שלום (John) 5", "مرحبا ٢٠", "猫 & \u{10fffd}"]
    {
        let svg = page(text).to_svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document.descendants().filter(|node| node.has_tag_name("text"));
        assert_eq!(texts.filter_map(|node| node.text()).collect::<String>(), text);
        assert!(pdf_of(text).starts_with(b"%PDF-"));
    }
}

#[test]
fn only_a_picture_that_holds_emoji_credits_them() {
    let animals: pairs::Design = design("pairs", json!({ "tile_set": "animals", "stages": [{ "layout": ["AA"] }] }));
    let faced = |text| design("pairs", json!({ "faces": { "A": { "text": text } }, "stages": [{ "layout": ["AA"] }] }));
    for (design, credited) in [(faced("Roar"), false), (faced("Roar 🦁"), true), (animals, true)] {
        let document = render::board::<pairs::Board>(&design, 0, 400);
        assert_eq!(document.to_svg().contains(&format!(">{}</text>", emoji::CREDIT)), credited);
        let bytes = std::io::Cursor::new(render::png(&document).unwrap());
        let reader = png::Decoder::new(bytes).read_info().unwrap();
        let notes = &reader.info().uncompressed_latin1_text;
        assert_eq!(notes.iter().any(|note| note.text.starts_with(&emoji::CREDIT.to_string())), credited);
        assert_eq!(reader.info().width.max(reader.info().height), 400);
    }
}

#[test]
fn a_pdf_holds_each_photo_once_and_no_larger_than_it_is_printed() {
    let photo = |side, shade, format| json!({ "picture": STANDARD.encode(encoded(side, shade, format)) });
    let stage = json!({ "layout": ["AABB", "BBAA"] });
    let faces = json!({ "A": photo(600, 1, ImageFormat::Png), "B": photo(64, 2, ImageFormat::Jpeg) });
    let background = photo(300, 3, ImageFormat::Jpeg);
    let stages = json!([stage, stage, { "layout": ["A".repeat(40)] }]);
    let tiles: pairs::Design = design("pairs", json!({ "stages": stages, "faces": faces, "background": background }));
    let kit = Kit::new(&AnyDesign::Pairs(tiles), Setup::on(Paper::A4, 2));
    let pdf = String::from_utf8_lossy(&kit.pdf().unwrap()).into_owned();
    let width = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
    let mut widths: Vec<u32> = pdf.split("/Width ").skip(1).map(width).collect();
    widths.sort_unstable();
    // A tile is largest in the legend, at 2.11 times 13 mm. Its face is 0.74 of that, at 300 pixels to an inch.
    assert_eq!(widths, [64, 240, 300]);
}

#[test]
fn a_picture_that_is_cut_off_anywhere_is_noticed() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let whole = encoded(64, 9, format);
        let stored = |bytes: &[u8]| Photo::try_from(STANDARD.encode(bytes));
        assert_eq!(stored(&whole).unwrap().damage(), None);
        // A JPEG's last two bytes hold no pixels.
        for length in (0..whole.len() - 2).rev().step_by(7) {
            let cut = &whole[..length];
            assert!(stored(cut).ok().is_none_or(|photo| photo.damage().is_some()), "{format:?} at {length}");
            assert!(Photo::import(cut, 32).is_err(), "{format:?} at {length}");
        }
        let mut picture = Picture::default();
        picture.photo(&stored(&whole[..whole.len() - 40]).unwrap(), Rect::from_min_size(Pos2::ZERO, vec2(50.0, 50.0)));
        assert!(render::png(&page_of(&picture)).unwrap_err().to_string().ends_with("the picture is cut off"));
    }
}

#[test]
fn a_huge_text_makes_no_page_and_no_picture_huge() {
    for letter in ["word ", "\u{301}", "🦁"] {
        let race = captioned(&letter.repeat(200_000));
        let kit = Kit::new(&AnyDesign::Race(race.clone()), Setup::default());
        let mut pages: Vec<_> = kit.pages.iter().map(|page| Document::of_page(page, 1.0)).collect();
        pages.push(render::board::<race::Board>(&race, 0, 100));
        assert!(pages.len() < 40 && pages.iter().all(|page| page.to_svg().len() < 1_000_000), "{letter}");
    }
}

#[test]
fn a_large_picture_is_drawn_in_parts_that_lose_nothing() {
    let mut picture = Picture::default();
    for (x, y) in (0..300).flat_map(|x| (0..50).map(move |y| (x as f32, y as f32))) {
        picture.rect(Rect::from_min_size(pos2(x, y), vec2(1.0, 1.0)), 0.0, Colour::BLACK);
    }
    let document = page_of(&picture);
    assert!(document.parts().count() > 1);
    assert!(pixels(&document).pixels().all(|pixel| pixel.0 == [0, 0, 0, 255]));
    let svg = document.to_svg();
    assert_eq!(
        roxmltree::Document::parse(&svg).unwrap().descendants().filter(|node| node.has_tag_name("rect")).count(),
        15_000
    );
}

#[test]
fn a_design_with_a_cut_off_picture_opens_with_an_error_that_names_it() {
    let cut = STANDARD.encode(&encoded(64, 9, ImageFormat::Jpeg)[..700]);
    let errors = |problems: Vec<Problem>| {
        let errors = problems.into_iter().filter(|problem| problem.severity == Severity::Error);
        errors.map(|problem| problem.to_string()).filter(|message| message.contains("picture")).collect::<Vec<_>>()
    };
    let tiles = design("pairs", json!({ "faces": { "A": { "picture": cut } }, "background": { "picture": cut } }));
    let house = design("mystery", json!({ "layout": ["."], "weapons": [{ "name": "Oar", "picture": cut }] }));
    let told = |of| format!("The picture of {of} is cut off; choose it again, or remove it.");
    assert_eq!(errors(pairs::Board::check(&tiles).problems), ["the tile “A”", "the background"].map(told));
    assert_eq!(errors(mystery::Board::check(&house).problems), [told("Oar")]);
}

#[test]
fn right_to_left_names_in_a_list_keep_their_places() {
    let list = Language::english().write(&Arg::and(["Jo", "אב", "גד", "Bo"]));
    let runs = bidi::runs(&list, Direction::of(&list)).into_iter().map(|(run, _)| &list[run]);
    assert_eq!(Vec::from_iter(runs), ["Jo, ", "אב", "\u{200e}, ", "גד", " and Bo"]);
}
