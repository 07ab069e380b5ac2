//! Choosing and cropping pictures, and a mystery of one's own.

use super::{Window, design};
use crate::{
    engine::{Photo, Pos},
    games::{AnyDesign, Kind, mystery, race},
};
use egui::Key;
use serde_json::json;

fn give_picture(window: &mut Window, of: &str) {
    window.click(&format!("Picture of {of}"));
    window.choosing_picture([200, 30, 30], |window| window.click("A picture of your own…"));
}

fn aspect(photo: &Option<Photo>) -> Option<f32> {
    photo.as_ref().map(Photo::aspect)
}

#[test]
fn a_race_takes_pictures_in_the_shape_of_their_places() {
    let mut window = Window::editing(design("race", json!({ "columns": 4, "rows": 8 })));
    window.click("More looks");
    for of in ["the background", "the logo", "pawn 2"] {
        give_picture(&mut window, of);
    }
    let pictures = window.design::<race::Board>().pictures;
    assert_eq!([&pictures.background, &pictures.logo, &pictures.pawns[1]].map(aspect), [0.5, 1.5, 1.0].map(Some));
    window.click("Picture of pawn 2");
    window.click("Remove the picture");
    assert_eq!(window.design::<race::Board>().pictures.pawns, []);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<race::Board>().pictures, pictures);
}

#[test]
fn a_picture_can_be_turned_or_given_up() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    image::RgbImage::new(60, 30).save(window.path("wide.png")).unwrap();
    window.click("More looks");
    for (answer, kept) in [("Cancel", None), ("Use this picture", Some(0.5))] {
        window.click("Picture of the logo");
        window.choosing("wide.png", |window| window.click("A picture of your own…"));
        window.click("Turn");
        window.click(answer);
        window.until("the cropping", |window| aspect(&window.design::<race::Board>().pictures.logo) == kept);
    }
}

#[test]
fn suspects_with_the_same_picture_look_alike() {
    let mut window = Window::editing(AnyDesign::new(Kind::Mystery));
    for of in ["Ms. Scarlet", "Mrs. White", "Hall"] {
        give_picture(&mut window, of);
    }
    window.see("Ms. Scarlet and Mrs. White look alike");
    assert_eq!(aspect(&window.design::<mystery::Board>().rooms[1].picture), Some(1.0));
}

#[test]
fn the_story_comes_before_the_first_turn() {
    let mut window = Window::editing(AnyDesign::new(Kind::Mystery));
    window.fill("Story", "The cake is gone.");
    window.fill("Word for suspect", "thief");
    window.see("Add a thief");
    let mut window = Window::playing::<mystery::Board>(window.workspace().design(), 1, 2, &[]);
    window.see("The cake is gone.");
    window.click("Begin");
    window.see("Thief cards");
    assert!(!window.shows("The cake is gone."));
}

#[test]
fn a_door_between_rooms_is_added_and_removed_from_either_side() {
    let rooms = json!([{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }]);
    let mut window = Window::editing(design("mystery", json!({ "layout": ["KKSS"], "rooms": rooms })));
    window.click("Door");
    for (column, doors) in [(1, 1), (2, 0)] {
        window.click_cell(Pos::new(column, 0));
        assert_eq!(window.design::<mystery::Board>().doors.len(), doors);
    }
}
