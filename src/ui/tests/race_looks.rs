//! Decorating a race, and making one of a drawing.

use super::{Window, design, lists::Dropped};
use crate::{
    engine::Colour,
    games::race::{Cell, Face, Scenery, Theme, TrackShape},
    language::Language,
    picture::race::stickers,
    ui::command::Command,
};
use egui::{Key, PointerButton, Pos2, Rect, pos2, vec2};
use serde_json::json;
use std::sync::Arc;

impl Window {
    /// With points of the board.
    fn trace(&mut self, button: PointerButton, points: &[Pos2]) {
        let on_screen = self.workspace().screen_from_board().unwrap();
        self.stroke(button, &Vec::from_iter(points.iter().map(|&point| on_screen * point)));
    }

    fn sticker(&self, index: usize) -> (Rect, f32) {
        let place = self.race().stickers[index].place;
        (place.rect(), place.degrees())
    }
}

fn ring() -> Window {
    let mut window = Window::editing(design("race", json!({ "title": "Trip", "columns": 9, "rows": 7 })));
    window.click("Track");
    window.click(&TrackShape::Ring.name().to_string());
    window.click("Select");
    window
}

#[test]
fn a_sticker_is_added_moved_sized_turned_copied_and_undone() {
    let mut window = Window::editing(design("race", json!({ "columns": 6, "rows": 6 })));
    window.click("Stickers");
    window.click("camel");
    let (added, _) = window.sticker(0);
    assert!(window.race().stickers[0].is_over, "the cells would hide it");
    window.trace(PointerButton::Primary, &[added.center(), pos2(2.0, 2.0)]);
    let (moved, _) = window.sticker(0);
    window.trace(PointerButton::Primary, &[moved.max, moved.max + moved.size() / 2.0]);
    let (sized, _) = window.sticker(0);
    assert!(sized.center().distance(pos2(2.0, 2.0)) < 0.02 && (sized.width() - 2.0 * added.width()).abs() < 0.03);
    let handle = sized.center_top() - vec2(0.0, 24.0 / window.workspace().screen_from_board().unwrap().scaling);
    window.trace(PointerButton::Primary, &[handle, pos2(4.0, 2.05)]);
    assert_eq!(window.sticker(0), (sized, 90.0));

    window.ctrl(Key::D);
    assert_eq!((window.race().stickers.len(), window.sticker(1).1), (2, 90.0));
    window.run(Command::Delete);
    assert_eq!(window.race().stickers.len(), 1);
    (0..4).for_each(|_| window.ctrl(Key::Z));
    assert_eq!((window.race().stickers.len(), window.sticker(0)), (1, (moved, 0.0)));
}

#[test]
fn a_click_on_the_scenery_changes_nothing_and_the_right_button_removes_one_thing() {
    let mut window = ring();
    let (before, shown) = (window.race(), stickers::all(&window.race()));
    let thing = shown.last().unwrap().place.rect().center();
    window.trace(PointerButton::Primary, &[thing]);
    window.see("Facing the other way");
    assert_eq!(window.race(), before);
    window.trace(PointerButton::Secondary, &[thing]);
    assert_eq!((stickers::all(&window.race()).len(), window.race().scenery), (shown.len() - 1, Some(Scenery::None)));
}

#[test]
fn a_theme_renames_the_tools_and_loses_nothing() {
    let mut window = ring();
    window.click("Stickers");
    window.click("Words");
    window.fill("Words of the sticker", "With love");
    window.click("Back to the settings");
    let before = window.race();
    assert_eq!(before.stickers[0].face, Face::Words("With love".into()));
    window.click("Space theme");
    assert_eq!(window.race().theme, Some(Theme::Space));
    window.click("Rocket");
    window.click("Classic theme");
    assert_eq!(window.race(), before);
}

#[test]
fn cells_take_a_colour_a_pasted_list_and_dropped_photos() {
    let mut window = ring();
    window.click_cell(window.cell(3));
    window.click("Colour of the cell");
    window.click("Pink");
    assert_eq!(window.race().cell_looks[0].colour, Some(Colour::hex(0xe872ad)));
    // The colours close, and then the selection goes.
    window.key(Key::Escape);
    window.key(Key::Escape);
    window.click("Caption");
    window.paste("Born\nWed");
    assert_eq!(Vec::from_iter(window.race().captions.iter().map(|it| it.text.clone())), ["Born", "Wed"]);

    let drop = |window: &mut Window| {
        for (name, width) in [("b.png", 20), ("a.png", 30)] {
            image::RgbImage::new(width, 10).save(window.path(name)).unwrap();
            let file = Arc::new(Dropped(window.path(name)));
            window.harness.input_mut().dropped_files.push(file);
        }
        window.frame([]);
        window.until("the photos", |window| !window.is_waiting());
        window.settle();
    };
    window.click("Select");
    window.click_cell(window.cell(7));
    drop(&mut window);
    let photos = Vec::from_iter(window.race().cell_photos().map(|(cell, photo)| (cell.0, photo.aspect())));
    assert_eq!(photos, [(7, 3.0), (8, 2.0)]);
    window.click("Back to the settings");
    drop(&mut window);
    assert!(!window.sticker(0).0.intersects(window.sticker(1).0));
}

#[test]
fn a_photographed_drawing_becomes_a_race_with_a_fork() {
    let mut window = Window::new();
    let rings = [pos2(2.0, 8.0), pos2(5.0, 8.0), pos2(8.0, 7.0), pos2(11.0, 4.0), pos2(6.0, 4.0)];
    // A sheet of 14 by 10 at 30 pixels to each, on a table.
    let photo = image::RgbImage::from_fn(500, 380, |x, y| {
        let at = pos2(x as f32 - 40.0, y as f32 - 40.0) / 30.0;
        let is_paper = Rect::from_min_size(Pos2::ZERO, vec2(14.0, 10.0)).contains(at);
        let is_line = rings.iter().any(|ring| (ring.distance(at) - 0.8).abs() < 0.06);
        [if is_paper && !is_line { 220 } else { 40 }; 3].into()
    });
    photo.save(window.path("drawing.png")).unwrap();
    window.choosing("drawing.png", |window| window.click("From a drawing"));
    window.click("Next: click its spaces");
    window.see("Click the space where the game starts.");
    for ring in &rings[..4] {
        window.trace(PointerButton::Primary, &[*ring + vec2(0.3, -0.3)]);
    }
    window.choose("More tools", "Branch");
    for ring in [1, 4, 3] {
        window.trace(PointerButton::Primary, &[rings[ring]]);
    }
    let race = window.race();
    for (ring, space) in rings.iter().zip(race.cells().map(|cell| race.space(cell).unwrap())) {
        assert!(space.center().distance(*ring) < 0.15 && (1.4..1.8).contains(&space.width()), "{space:?}");
    }
    assert_eq!((race.last_cell(), race.branches[0].from, race.branches[0].to), (Cell(5), Some(Cell(2)), Some(Cell(4))));

    // Near the rim of a space, the pointer is over another place of the grid.
    window.click("Ladder");
    window.trace(PointerButton::Primary, &[rings[1] + vec2(-0.6, 0.2), pos2(7.0, 9.5), rings[2] + vec2(0.2, -0.6)]);
    assert_eq!(window.ladders(), [(2, 3)]);
    window.see("No problems.");
}

#[test]
fn a_shaped_board_shows_what_a_slide_does_to_it() {
    for (layout, is_shown) in [(json!(["??", "??"]), false), (json!([".??", "??."]), true)] {
        let stage = json!({ "layout": layout, "counts": { "A": 4 }, "slide": "left" });
        let window = Window::editing(design("pairs", json!({ "stages": [stage] })));
        assert_eq!(window.shows("closes the gaps in your shape"), is_shown);
    }
}

#[test]
fn a_drawn_race_takes_the_apps_language() {
    let (mut window, german) = (Window::new(), Language::best_of(["de".into()]));
    image::RgbImage::from_pixel(140, 100, [220; 3].into()).save(window.path("drawing.png")).unwrap();
    window.run(Command::Language(german));
    window.choosing("drawing.png", |window| window.run(Command::NewFromDrawing));
    window.click("Weiter: Felder anklicken");
    window.see("Klicke auf das Feld, auf dem das Spiel beginnt.");
    assert_eq!(window.race().language(), german);
}
