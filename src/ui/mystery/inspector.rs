//! The mystery's settings and its lists of cards.

use super::{starters, story};
use crate::{
    engine::{Cells, Size, words},
    games::mystery::{Category, Design, FloorStyle, MAX_SIDE, MAX_SUSPECTS, MAX_WEAPONS},
    language::{Arg, message, say},
    picture::{Picture, mystery as art},
    ui::kit::{
        emoji_picker, fields, icons,
        picture_field::{self, Wish},
        speech::Speaks,
        widgets::{self, button},
    },
};
use egui::{Popup, Rect, Response, Ui, Vec2, vec2};

/// The card for which a picture has just been asked.
pub type Wanted = Option<(Category, usize)>;

pub fn settings_ui(ui: &mut Ui, design: &mut Design, wanted: &mut Wanted) {
    story::settings_ui(ui, design);
    // They go at the first change, so they stand below what is typed first, and the controls after them keep their ids.
    ui.scope(|ui| starters::starters_ui(ui, design));
    widgets::section(ui, &say!(ui, "app-board"));
    let language = ui.language();
    let losses = |size: Size| {
        let cut = design.rooms.iter().filter(|room| design.cells_of(room.key).any(|pos| !size.contains(pos)));
        cut.map(|room| say!(language, "mystery-cells-of", name = &room.name)).collect()
    };
    if let Some(size) = fields::board_size(ui, design.layout.size(), MAX_SIDE, losses) {
        design.resize(size);
    }
    if button(&say!(ui, "mystery-clear-board")).icon(icons::ICON_MOP).clicked(ui) {
        design.clear();
    }
    widgets::section(ui, &say!(ui, "app-rules"));
    let mut players = design.players();
    if fields::number(ui, &say!(ui, "app-players"), &mut players, 2..=design.suspects.len().max(2)) {
        design.rules.players = Some(players);
    }
    fields::number(ui, &say!(ui, "mystery-dice"), &mut design.rules.dice, 1..=2);

    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    let [suspects, weapons, rooms] = Category::ALL.map(|category| design.words.heading(category, language));
    list_ui(ui, &say!(ui, "mystery-clockwise", suspects), design.suspects.len(), |ui, index| {
        suspect_ui(ui, design, index, wanted)
    });
    if let Some(name) = add_ui(ui, design, Category::Suspect, design.suspects.len(), MAX_SUSPECTS) {
        design.add_suspect(&name);
        fields::ask_for_name(ui, &name_label(ui, design, Category::Suspect, design.suspects.len()));
    }
    list_ui(ui, &weapons, design.weapons.len(), |ui, index| weapon_ui(ui, design, index, wanted));
    if let Some(name) = add_ui(ui, design, Category::Weapon, design.weapons.len(), MAX_WEAPONS) {
        design.add_weapon(&name);
        fields::ask_for_name(ui, &name_label(ui, design, Category::Weapon, design.weapons.len()));
    }
    list_ui(ui, &rooms, design.rooms.len(), |ui, index| room_ui(ui, design, index, wanted));
    list_ui(ui, &say!(ui, "mystery-secret-passages"), design.passages.len(), |ui, index| {
        let removed = passage_ui(ui, &design.passages[index]);
        removed.then(|| design.passages.remove(index)).is_some()
    });
    widgets::note(ui, say!(ui, "mystery-add-with-tools", a_room = design.words.any(Category::Room)));
}

/// An "Add" button. Once it is pressed, gives a name for the new card.
pub fn add_ui(ui: &mut Ui, design: &Design, category: Category, count: usize, limit: usize) -> Option<String> {
    let label = say!(ui, "mystery-add", a_card = design.words.any(category));
    let add = button(&label).icon(icons::ICON_ADD).unless((count >= limit).then(|| message!("field-limit", limit)));
    add.clicked(ui)
        .then(|| say!(design.language(), "mystery-new-card", noun = design.words.one(category), kind = category.name()))
}

fn grant(wish: Option<Wish>, design: &mut Design, card: (Category, usize), wanted: &mut Wanted) {
    match wish {
        Some(Wish::Choose) => *wanted = Some(card),
        Some(Wish::Remove) => drop(design.picture_mut(card).and_then(Option::take)),
        None => {}
    }
}

fn picture_button(ui: &mut Ui, design: &Design, card: (Category, usize)) -> Response {
    let draw = |picture: &mut _, rect: Rect| art::card_art(picture, design, card, rect.center(), 1.3);
    widgets::art_button(ui, Vec2::splat(28.0), &say!(ui, "mystery-picture-of", name = design.card(card).0), false, draw)
}

/// Shows rows until one says that it has changed the list.
fn list_ui(ui: &mut Ui, title: &str, count: usize, mut row: impl FnMut(&mut Ui, usize) -> bool) {
    widgets::section(ui, title);
    for index in 0..count {
        if ui.push_id((title, index), |ui| row(ui, index)).inner {
            return ui.ctx().request_repaint();
        }
    }
}

fn name_ui(ui: &mut Ui, design: &Design, card @ (category, index): (Category, usize)) -> Option<String> {
    fields::name(ui, &name_label(ui, design, category, index + 1), design.card(card).0, |name| design.has_card(name))
}

fn name_label(ui: &Ui, design: &Design, category: Category, number: usize) -> String {
    say!(ui, "mystery-name-of-card", noun = design.words.one(category), number)
}

fn suspect_ui(ui: &mut Ui, design: &mut Design, index: usize, wanted: &mut Wanted) -> bool {
    let (name, count) = (design.suspects[index].name.clone(), design.suspects.len());
    let (card, too_few) = ((Category::Suspect, index), (count <= 2).then(|| say!(ui, "mystery-needs-two")));
    let buttons =
        |ui: &mut Ui| (fields::remove(ui, &name, too_few.as_deref()), fields::reorder(ui, &name, index, count));
    let colour_ui =
        |ui: &mut Ui| fields::colour(ui, &say!(ui, "mystery-colour-of", name = &name), design.colour_of(index));
    let values = |ui: &mut Ui| (picture_button(ui, design, card), colour_ui(ui), name_ui(ui, design, card));
    let ((removed, swap), (picture, colour, renamed)) = widgets::split_row(ui, buttons, values);
    let menu = Popup::menu(&picture).show(|ui| picture_field::menu_ui(ui, design.card(card).1));
    grant(menu.and_then(|menu| menu.inner), design, card, wanted);
    if removed || swap.is_some() {
        design.keep_colours();
    }
    let suspect = &mut design.suspects[index];
    (suspect.colour, suspect.name) = (colour.or(suspect.colour), renamed.unwrap_or(name));
    if let Some(other) = swap {
        design.suspects.swap(index, other);
    }
    removed.then(|| design.remove_suspect(index)).is_some()
}

fn weapon_ui(ui: &mut Ui, design: &mut Design, index: usize, wanted: &mut Wanted) -> bool {
    let (card, name) = ((Category::Weapon, index), design.weapons[index].name.clone());
    let last = (design.weapons.len() == 1).then(|| say!(ui, "mystery-needs-one"));
    let values = |ui: &mut Ui| (picture_button(ui, design, card), name_ui(ui, design, card));
    let (removed, (picture, renamed)) = widgets::split_row(ui, |ui| fields::remove(ui, &name, last.as_deref()), values);
    let weapon = &mut design.weapons[index];
    weapon.name = renamed.unwrap_or(name);
    let mut wish = None;
    let photo_ui = |ui: &mut Ui| wish = picture_field::menu_ui(ui, weapon.picture.as_ref()).inspect(|_| ui.close());
    if let Some(icon) = emoji_picker::show_with(&picture, photo_ui) {
        (weapon.icon, weapon.picture) = (Some(icon.to_owned()), None);
    }
    grant(wish, design, card, wanted);
    removed.then(|| design.weapons.remove(index)).is_some()
}

fn room_ui(ui: &mut Ui, design: &mut Design, index: usize, wanted: &mut Wanted) -> bool {
    let (name, mut floor) = (design.rooms[index].name.clone(), art::floor_of(design, index));
    let floors = FloorStyle::ALL.map(|style| (style, ui.say(&art::floor_name(style))));
    let (card, has_floor) = ((Category::Room, index), design.rooms[index].picture.is_none());
    let mut floor_ui =
        |ui: &mut Ui| fields::dropdown(ui, &say!(ui, "mystery-floor-of", name = &name), 108.0, &mut floor, &floors);
    let right = |ui: &mut Ui| (fields::remove(ui, &name, None), has_floor && floor_ui(ui));
    let left = |ui: &mut Ui| (picture_button(ui, design, card), name_ui(ui, design, card));
    let ((removed, refloored), (picture, renamed)) = widgets::split_row(ui, right, left);
    let menu = Popup::menu(&picture).show(|ui| {
        if has_floor {
            furniture_ui(ui, design, index);
        }
        picture_field::menu_ui(ui, design.rooms[index].picture.as_ref())
    });
    grant(menu.and_then(|menu| menu.inner), design, card, wanted);
    if refloored {
        design.rooms[index].floor = Some(floor);
    }
    if let Some(name) = renamed {
        design.rename_room(index, &name);
    }
    if removed {
        keep_floors(design);
        design.remove_room(index);
    }
    removed
}

fn furniture_ui(ui: &mut Ui, design: &mut Design, room: usize) {
    let current = art::Suite::of(design, room).furniture;
    ui.weak(say!(ui, "mystery-furniture"));
    for row in art::SUITES.chunks(5) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            for suite in row {
                let draw = |picture: &mut Picture, rect: Rect| {
                    picture.symbol(suite.things.first().unwrap_or(&"🚫"), rect.center(), 1.0)
                };
                if widgets::art_tile(ui, vec2(62.0, 58.0), &ui.say(&suite.name()), suite.furniture == current, draw)
                    .clicked()
                {
                    design.rooms[room].furniture = Some(suite.furniture);
                }
            }
        });
    }
}

/// A floor that follows from a place in the list must stay when the list changes.
pub fn keep_floors(design: &mut Design) {
    for room in 0..design.rooms.len() {
        design.rooms[room].floor = Some(art::floor_of(design, room));
    }
}

/// Tells whether it is to be removed.
pub fn passage_ui(ui: &mut Ui, ends: &[String; 2]) -> bool {
    let [one, other] = ends.each_ref().map(|end| words::brief(end));
    let name = ui.language().write(&Arg::and([&one, &other]));
    let remove = |ui: &mut Ui| fields::remove(ui, &say!(ui, "mystery-passage-between", one, other), None);
    widgets::split_row(ui, remove, |ui| widgets::one_line(ui, &name)).0
}

pub fn selection_ui(ui: &mut Ui, design: &mut Design, selection: &Cells, wanted: &mut Wanted) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let suspects: Vec<_> =
        (0..design.suspects.len()).filter(|&index| selection.contains(&design.suspects[index].start)).collect();
    if !suspects.is_empty() {
        list_ui(ui, &say!(ui, "mystery-starting-here"), suspects.len(), |ui, index| {
            suspect_ui(ui, design, suspects[index], wanted)
        });
    }
    let rooms: std::collections::BTreeSet<_> = selection.iter().filter_map(|&pos| design.room_at(pos)).collect();
    let rooms: Vec<_> = rooms.into_iter().collect();
    if !rooms.is_empty() {
        list_ui(ui, &design.words.heading(Category::Room, ui.language()), rooms.len(), |ui, index| {
            room_ui(ui, design, rooms[index], wanted)
        });
    }
    widgets::note(ui, say!(ui, "mystery-selection-note"));
}
