//! Own pictures in files and exports.

use super::{picture, sample_of};
use crate::{
    engine::{Severity, Stop},
    games::{
        AnyDesign, Listed, mystery, pairs,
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

fn written(design: &AnyDesign) -> String {
    String::from_utf8(design_file::to_bytes(design).unwrap()).unwrap()
}

fn frozen<G: Listed>(name: &str) -> G::Design {
    let design = design_file::parse(&sample_of(2, name)).unwrap();
    assert_eq!(written(&design), sample_of(2, name));
    G::unwrap(design).unwrap()
}

#[test]
fn the_frozen_samples_are_read_and_written_as_they_were() {
    let design = frozen::<mystery::Board>("mystery.json");
    assert_eq!((design.words.all(), design.story.lines().count()), (["thief", "loot", "hideout"].map(String::from), 2));
    let aspects: Vec<_> = design.card_pictures().map(|photo| photo.map(|photo| photo.aspect())).collect();
    assert_eq!(aspects, [Some(0.5), Some(2.0), Some(2.0), Some(2.0), None]);

    let design = frozen::<race::Board>("race-pictures.json");
    let slots = [PictureSlot::Background, PictureSlot::Logo, PictureSlot::Pawn(0), PictureSlot::Pawn(1)];
    assert_eq!(slots.map(|slot| Some(design.picture(slot)?.aspect())), [Some(2.0), Some(0.5), None, Some(2.0)]);
    assert_eq!(design.cities[0].picture, design.pictures.background);
}

#[test]
fn stories_of_version_2() {
    let stories = [frozen::<race::Board>("race-story.json").story, frozen::<pairs::Board>("pairs-story.json").story];
    assert_eq!(stories, ["Teddy is late for the picnic.\nThe youngest starts."; 2]);
}

#[test]
fn the_pace_of_version_2() {
    let paces = [
        frozen::<race::Board>("race-pace.json").seconds_per_turn,
        frozen::<pairs::Board>("pairs-pace.json").seconds_per_turn,
        frozen::<mystery::Board>("mystery-pace.json").seconds_per_turn,
    ];
    assert_eq!(paces.map(|pace| pace.unwrap().0), [20, 30, 45]);
}

#[test]
fn only_version_1_repeats_a_picture() {
    let photo = STANDARD.encode(picture(8, 8, ImageFormat::Png));
    let (face, weapons) =
        (json!({ "picture": photo }), ["Rope", "Axe"].map(|name| json!({ "name": name, "picture": photo })));
    let cases = [
        ("mystery", json!({ "weapons": weapons }), 2),
        ("mystery", json!({ "weapons": weapons, "story": "Once" }), 1),
        ("pairs", json!({ "faces": { "A": face }, "background": face }), 2),
        ("pairs", json!({ "faces": { "A": face }, "other_faces": { "A": face }, "background": face }), 1),
        ("race", json!({ "pictures": { "logo": photo, "pawns": [photo, photo] } }), 1),
    ];
    for (game, fields, copies) in cases {
        let design = any_design(game, fields);
        let text = written(&design);
        assert_eq!(text.matches(&photo).count(), copies, "{text}");
        assert_eq!(design_file::parse(&text).unwrap(), design);
    }
}

#[test]
fn a_saved_game_holds_each_picture_once() {
    let design = frozen::<mystery::Board>("mystery.json");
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
        export::write(&design, Format::Svg, Default::default(), &path).unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap().matches("data:image/png").count(), 2, "{name}");
    }
}
