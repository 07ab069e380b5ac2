//! The suspects, weapons and rooms of a mystery that is being imported, as lists to correct.

use super::inspector::passage_ui;
use crate::{
    engine::Pos,
    formats::mystery_sheet::Origins,
    games::mystery::{CORRIDOR, Category, Design, MAX_SUSPECTS, MAX_WEAPONS, WALL},
    picture::mystery as art,
    ui::kit::{fields, widgets},
};
use egui::{Ui, Vec2, vec2};

const START_WIDTH: f32 = 52.0;
const ICON_SIZE: Vec2 = Vec2::splat(26.0);

/// Fills the space with two columns.
pub fn import_lists_ui(ui: &mut Ui, design: &mut Design, origins: &Origins) {
    ui.columns_const(|[cast, rooms]| {
        widgets::scrolled(cast, "cast", |ui| suspects_and_weapons_ui(ui, design, origins));
        widgets::scrolled(rooms, "rooms", |ui| rooms_ui(ui, design, origins));
    });
}

fn suspects_and_weapons_ui(ui: &mut Ui, design: &mut Design, origins: &Origins) {
    heading_ui(ui, "Suspects, and the cells they start on", origins.suspects.as_deref());
    if let Some(removed) = rows_ui(ui, "suspect", design.suspects.len(), |ui, index| suspect_ui(ui, design, index)) {
        // A colour that follows from a place in the list must not change hands.
        for index in 0..design.suspects.len() {
            design.suspects[index].colour = Some(art::pawn(design, index).colour);
        }
        design.remove_suspect(removed);
    }
    if fields::add(ui, "suspect", design.suspects.len(), MAX_SUSPECTS) {
        design.add_suspect("New suspect");
    }
    heading_ui(ui, "Weapons", origins.weapons.as_deref());
    if let Some(removed) = rows_ui(ui, "weapon", design.weapons.len(), |ui, index| weapon_ui(ui, design, index)) {
        design.weapons.remove(removed);
    }
    if fields::add(ui, "weapon", design.weapons.len(), MAX_WEAPONS) {
        design.add_weapon("New weapon");
    }
}

fn rooms_ui(ui: &mut Ui, design: &mut Design, origins: &Origins) {
    heading_ui(ui, "Rooms", Some(&origins.rooms));
    if let Some(removed) = rows_ui(ui, "room", design.rooms.len(), |ui, index| room_ui(ui, design, index)) {
        wall_up(design, removed);
    }
    widgets::note(ui, "A room that you remove becomes wall. New rooms are painted after importing.");
    if !design.passages.is_empty() {
        widgets::section(ui, "Secret passages");
    }
    if let Some(removed) =
        rows_ui(ui, "passage", design.passages.len(), |ui, index| passage_ui(ui, &design.passages[index]))
    {
        design.passages.remove(removed);
    }
}

fn heading_ui(ui: &mut Ui, title: &str, origin: Option<&str>) {
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    widgets::section(ui, title);
    widgets::note(
        ui,
        origin.map_or("No file lists any, so these are the standard ones".into(), |file| format!("From {file}")),
    );
}

/// Each row tells whether it is to be removed.
fn rows_ui(ui: &mut Ui, what: &str, count: usize, mut row: impl FnMut(&mut Ui, usize) -> bool) -> Option<usize> {
    let mut removed = None;
    for index in 0..count {
        if ui.push_id((what, index), |ui| row(ui, index)).inner {
            removed = Some(index);
        }
    }
    removed
}

fn name_ui(ui: &mut Ui, design: &Design, what: &str, index: usize, name: &str) -> Option<String> {
    fields::name(ui, &format!("Name of imported {what} {}", index + 1), name, |name| design.has_card(name))
}

fn suspect_ui(ui: &mut Ui, design: &mut Design, index: usize) -> bool {
    let name = design.suspects[index].name.clone();
    let too_few = (design.suspects.len() <= 2).then_some("A mystery needs two suspects.");
    let ((removed, start), (colour, renamed)) = widgets::split_row(
        ui,
        |ui| (fields::remove(ui, &name, too_few), start_ui(ui, design, index)),
        |ui| {
            let colour = fields::colour(ui, &format!("Colour of {name}"), art::pawn(design, index).colour);
            (colour, name_ui(ui, design, "suspect", index, &name))
        },
    );
    let suspect = &mut design.suspects[index];
    suspect.name = renamed.unwrap_or(name);
    suspect.colour = colour.or(suspect.colour);
    suspect.start = start.unwrap_or(suspect.start);
    removed
}

/// What is typed takes effect only while it names a cell where this pawn can stand.
fn start_ui(ui: &mut Ui, design: &Design, index: usize) -> Option<Pos> {
    let (suspect, id) = (&design.suspects[index], ui.make_persistent_id("typed start"));
    let mut typed = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| suspect.start.to_string());
    let size = vec2(START_WIDTH, ui.spacing().interact_size.y);
    let field =
        ui.allocate_ui(size, |ui| fields::text(ui, &format!("Start of {}", suspect.name), "Cell", &mut typed)).inner;
    fields::select_all_on_focus(&field);
    let is_free = |pos| pos == suspect.start || design.suspects.iter().all(|other| other.start != pos);
    let can_stand =
        |&pos: &Pos| design.room_at(pos).is_some() || design.layout.get(pos) == Some(CORRIDOR) && is_free(pos);
    let start = typed.trim().parse().ok().filter(can_stand);
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        if start.is_none() {
            field.show_tooltip_text("Type a free corridor cell or a cell of a room, such as B3.");
        }
    }
    start.filter(|_| field.changed())
}

fn icon_ui(ui: &mut Ui, design: &Design, card: (Category, usize)) {
    widgets::art(ui, ICON_SIZE, |picture, rect| art::card_art(picture, design, card, rect.center(), 1.2));
}

fn weapon_ui(ui: &mut Ui, design: &mut Design, index: usize) -> bool {
    let name = design.weapons[index].name.clone();
    let last = (design.weapons.len() == 1).then_some("A mystery needs a weapon.");
    let (removed, renamed) = widgets::split_row(
        ui,
        |ui| fields::remove(ui, &name, last),
        |ui| {
            icon_ui(ui, design, (Category::Weapon, index));
            name_ui(ui, design, "weapon", index, &name)
        },
    );
    design.weapons[index].name = renamed.unwrap_or(name);
    removed
}

fn room_ui(ui: &mut Ui, design: &mut Design, index: usize) -> bool {
    let name = design.rooms[index].name.clone();
    let last = (design.rooms.len() == 1).then_some("A mystery needs a room.");
    let (removed, renamed) = widgets::split_row(
        ui,
        |ui| fields::remove(ui, &name, last),
        |ui| {
            let floor = art::floor_swatch(art::floor_of(design, index)).1;
            widgets::art(ui, ICON_SIZE, |picture, rect| picture.rect(rect.shrink(0.08), 0.2, floor));
            name_ui(ui, design, "room", index, &name)
        },
    );
    if let Some(name) = renamed {
        design.rename_room(index, &name);
    }
    removed
}

/// What was wrongly taken for a room is a space that nobody enters, and no part of the corridor.
fn wall_up(design: &mut Design, room: usize) {
    for other in 0..design.rooms.len() {
        design.rooms[other].floor = Some(art::floor_of(design, other));
    }
    let cells: Vec<_> = design.cells_of(design.rooms[room].key).collect();
    design.paint(cells.iter().map(|&pos| (pos, WALL)));
    design.remove_room(room);
    for index in 0..design.suspects.len() {
        if cells.contains(&design.suspects[index].start) {
            design.suspects[index].start = design.free_start();
        }
    }
}
