//! Own pictures in files and exports.

use super::{picture, sample_design, sample_of};
use crate::{
    engine::{Photo, Severity, Stop},
    games::{
        Listed, mystery, pairs,
        race::{self, PictureSlot},
        testing::{any_design, assert_problem, assert_says, start},
    },
    store::{
        design_file,
        export::{self, Format},
        game_file::SavedGame,
        json,
    },
};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::ImageFormat;
use serde_json::json;

#[test]
fn the_pictures_of_version_2() {
    let design = sample_design::<mystery::Board>(2, "mystery.json");
    assert_eq!(
        (design.words.all().map(|word| word.to_string()), design.story.lines().count()),
        (["thief", "loot", "hideout"].map(String::from), 2)
    );
    let aspects: Vec<_> = design.cards().map(|(card, _)| design.card(card).1.map(Photo::aspect)).collect();
    assert_eq!(aspects, [Some(0.5), Some(2.0), Some(2.0), Some(2.0), None]);

    let design = sample_design::<race::Board>(2, "race-pictures.json");
    let slots = [PictureSlot::Background, PictureSlot::Logo, PictureSlot::Pawn(0), PictureSlot::Pawn(1)];
    assert_eq!(slots.map(|slot| Some(design.picture(slot)?.aspect())), [Some(2.0), Some(0.5), None, Some(2.0)]);
    assert_eq!(design.cities[0].picture, design.pictures.background);
}

#[test]
fn stories_of_version_2() {
    let stories = [
        sample_design::<race::Board>(2, "race-story.json").story,
        sample_design::<pairs::Board>(2, "pairs-story.json").story,
    ];
    assert_eq!(stories, ["Teddy is late for the picnic.\nThe youngest starts."; 2]);
}

#[test]
fn the_pace_of_version_2() {
    let paces = [
        sample_design::<race::Board>(2, "race-pace.json").seconds_per_turn,
        sample_design::<pairs::Board>(2, "pairs-pace.json").seconds_per_turn,
        sample_design::<mystery::Board>(2, "mystery-pace.json").seconds_per_turn,
    ];
    assert_eq!(paces.map(|pace| pace.unwrap().0), [20, 30, 45]);
}

#[test]
fn a_design_holds_each_picture_once() {
    let photo = STANDARD.encode(picture(8, 8, ImageFormat::Png));
    let (face, weapons) =
        (json!({ "picture": photo }), ["Rope", "Axe"].map(|name| json!({ "name": name, "picture": photo })));
    let cases = [
        ("mystery", json!({ "weapons": weapons })),
        ("pairs", json!({ "faces": { "A": face }, "other_faces": { "A": face }, "background": face })),
        ("race", json!({ "pictures": { "logo": photo, "pawns": [photo, photo] } })),
    ];
    for (game, fields) in cases {
        let design = any_design(game, fields);
        let text = String::from_utf8(design_file::to_bytes(&design).unwrap()).unwrap();
        assert_eq!(text.matches(&photo).count(), 1, "{text}");
        assert_eq!(design_file::parse(&text).unwrap(), design);
    }
}

#[test]
fn a_saved_game_holds_each_picture_once() {
    let design = sample_design::<mystery::Board>(2, "mystery.json");
    let text =
        String::from_utf8(json::to_bytes(&SavedGame::of(&start::<mystery::Board>(&design, 1))).unwrap()).unwrap();
    assert_eq!(text.matches("\"same:").count(), 2);
    assert_eq!(
        SavedGame::parse(&text).unwrap().resume::<mystery::Board>(&Stop::default()).unwrap().board().design,
        design
    );
}

#[test]
fn a_reference_to_no_picture_is_refused_with_its_place() {
    let error = design_file::parse(&sample_of(2, "mystery.json").replace("same:", "same:0")).unwrap_err();
    assert_says(&error, "field `suspects[1].picture`: it repeats a picture that does not stand earlier");
}

#[test]
fn a_damaged_picture_is_an_error_that_names_its_place() {
    let whole = picture(64, 64, ImageFormat::Png);
    let cut = STANDARD.encode(&whole[..whole.len() - 20]);
    let races = [
        (json!({ "pictures": { "background": cut } }), "the background"),
        (json!({ "pictures": { "logo": cut } }), "the logo"),
        (json!({ "pictures": { "pawns": [null, cut] } }), "pawn 2"),
        (json!({ "cities": [{ "name": "Oslo", "picture": cut }] }), "Oslo"),
    ];
    for (fields, place) in races {
        let design = race::Board::unwrap(any_design("race", fields)).unwrap();
        assert_problem::<race::Board>(&design, Severity::Error, &format!("The picture of {place} is cut off"));
    }
    let mut design = mystery::Design::default();
    design.suspects[2].picture = Some(cut.try_into().unwrap());
    design.rooms[1].picture = design.suspects[2].picture.clone();
    for place in ["Mrs. White", "Hall"] {
        assert_problem::<mystery::Board>(&design, Severity::Error, &format!("The picture of {place} is cut off"));
    }
}

#[test]
fn an_svg_holds_each_picture_once_however_it_is_cropped() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["mystery.json", "race-pictures.json"] {
        let (design, path) = (design_file::parse(&sample_of(2, name)).unwrap(), folder.path().join("board.svg"));
        export::write(&design, Format::Svg, Default::default(), &path, crate::player::page_of).unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap().matches("data:image/png").count(), 2, "{name}");
    }
}

#[test]
fn webp_and_gif_are_brought_in_and_heic_gets_a_remedy() {
    for format in [ImageFormat::WebP, ImageFormat::Gif] {
        let bytes = picture(12, 8, format);
        let pixels = Photo::import(&bytes, 100).unwrap().decode(100).unwrap();
        assert_eq!((pixels.dimensions(), pixels[(6, 4)][2].abs_diff(90) < 12), ((12, 8), true), "{format:?}");
        assert_says(&Photo::try_from(STANDARD.encode(&bytes)).unwrap_err(), "not a PNG or JPEG");
        assert!(Photo::import(&bytes[..bytes.len() / 2], 100).is_err(), "{format:?}");
    }
    assert_says(&Photo::import(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", 100).unwrap_err(), "export it as a JPEG");
}

/// 16 by 8 pixels of the red (200, 30, 40), as ImageMagick saves it in CMYK.
const CMYK_RED: &str = "\
    /9j/7gAOQWRvYmUAZAAAAAAC/9sAQwADAgIDAgIDAwMDBAMDBAUIBQUEBAUKBwcGCAwKDAwLCgsLDQ4SEA0OEQ4LCxAWEBETFBUVFQwPFxgWFB\
    gSFBUU/9sAQwEDBAQFBAUJBQUJFA0LDRQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQU/8AAFAgACAAQ\
    BAERAAIRAQMRAQQRAP/EABYAAQEBAAAAAAAAAAAAAAAAAAAGCP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/xAAWAQEBAQAAAAAAAAAAAAAAAAAABw\
    n/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADgQBAAIRAxEEAAA/AL1UGcTYAA//2Q==";

#[test]
fn a_cmyk_jpeg_keeps_its_colours() {
    let is_red =
        |pixel: &image::Rgba<u8>| pixel.0.iter().zip([200, 30, 40]).all(|(has, wanted)| has.abs_diff(wanted) < 12);
    let brought_in = Photo::import(&STANDARD.decode(CMYK_RED).unwrap(), 100).unwrap();
    assert!(is_red(&brought_in.decode(100).unwrap()[(8, 4)]));

    let design = any_design("race", json!({ "pictures": { "logo": CMYK_RED } }));
    let folder = tempfile::tempdir().unwrap();
    let exported = |format: Format| {
        let path = folder.path().join("board").with_extension(format.ending());
        export::write(
            &design,
            format,
            export::Options { pixels: 400, ..Default::default() },
            &path,
            crate::player::page_of,
        )
        .unwrap();
        std::fs::read(path).unwrap()
    };
    let png = image::load_from_memory(&exported(Format::Png)).unwrap().into_rgba8();
    assert!(png.pixels().filter(|pixel| is_red(pixel)).count() > 300);
    assert!(!String::from_utf8(exported(Format::Svg)).unwrap().contains(CMYK_RED));
    assert!(!String::from_utf8_lossy(&exported(Format::Pdf)).contains("DeviceCMYK"));
}
