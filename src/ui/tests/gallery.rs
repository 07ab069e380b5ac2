//! Narrowing the start screen's gallery.

use super::Window;
use crate::{
    language::{Language, say},
    store::shipped,
    ui::command::Command,
};
use egui::{Key, epaint::Primitive, vec2};

fn titles(window: &Window) -> Vec<String> {
    let all = shipped::all().into_iter().map(|(design, _)| design.title().to_owned());
    all.filter(|title| window.control(&format!("Play {title}")).is_some()).collect()
}

#[test]
fn age_time_and_kind_narrow_it_together() {
    let mut window = Window::new();
    let mut choose = |menu, option| {
        window.choose(menu, option);
        titles(&window)
    };
    assert_eq!(choose("Age of the youngest player", "Age 10 or more").len(), shipped::all().len());
    assert_eq!(choose("Age of the youngest player", "Age 5").len(), 5);
    assert_eq!(choose("Playing time", "Up to 10 min").len(), 4);
    assert_eq!(choose("Kind of game", "Race"), ["Puddle Lane", "Bedtime for Ducklings", "Teddy’s Picnic"]);
    assert_eq!(choose("Kind of game", "Mystery"), [""; 0]);
    window.see("No game here fits");
    window.click("Show all");
    assert_eq!(titles(&window).len(), shipped::all().len());
}

#[test]
fn the_keyboard_narrows_it() {
    let mut window = Window::new();
    window.settle();
    window.control("Age of the youngest player").unwrap().focus();
    window.settle();
    for key in [Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        window.key(key);
    }
    assert_eq!(titles(&window), ["Puddle Lane"]);
}

#[test]
fn it_fits_the_smallest_window_in_every_language() {
    let mut window = Window::new();
    window.harness.set_size(vec2(1024.0, 640.0));
    window.click("Playing time");
    window.click("Up to 30 min");
    for language in Language::all() {
        window.run(Command::Language(language));
        assert!(window.control(&say!(language, "gallery-show-all")).is_some());
        assert!(window.controls().iter().all(|control| control.rect().right() <= 1024.0 - 18.0), "in {language:?}");
    }
}

#[test]
fn the_boards_in_sight_are_one_texture_each_and_few_triangles() {
    let mut window = Window::repeatable(0);
    window.harness.set_size(vec2(1024.0, 640.0));
    (0..4).for_each(|_| window.settle());
    let ctx = &window.harness.ctx;
    let meshes = ctx.tessellate(window.harness.output().shapes.clone(), 1.0).into_iter().map(|it| it.primitive);
    let meshes = Vec::from_iter(meshes.filter_map(|it| if let Primitive::Mesh(mesh) = it { Some(mesh) } else { None }));
    let is_thumbnail = |id| ctx.tex_manager().read().meta(id).is_some_and(|meta| meta.name == "thumbnail");
    assert_eq!(meshes.iter().filter(|mesh| is_thumbnail(mesh.texture_id)).count(), 6);
    assert!(meshes.iter().map(|mesh| mesh.indices.len() / 3).sum::<usize>() < 15_000);
}
