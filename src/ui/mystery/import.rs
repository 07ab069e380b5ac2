//! The suspects, weapons and rooms of a mystery that is being imported, as lists to correct.

use super::inspector::{keep_floors, passage_ui};
use crate::{
    engine::Pos,
    formats::mystery_sheet::{FileName, Origins},
    games::mystery::{CORRIDOR, Category, Design, MAX_SUSPECTS, MAX_WEAPONS, WALL},
    language::say,
    picture::mystery as art,
    ui::kit::{fields, speech::Speaks, widgets},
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
    heading_ui(ui, &say!(ui, "cast-suspects"), origins.suspects.as_ref());
    if let Some(removed) = rows_ui(ui, "suspect", design.suspects.len(), |ui, index| suspect_ui(ui, design, index)) {
        design.keep_colours();
        design.remove_suspect(removed);
    }
    if fields::add(ui, &ui.say(&design.words.one(Category::Suspect)), design.suspects.len(), MAX_SUSPECTS) {
        design.add_suspect(&say!(design.language(), "cast-new-suspect"));
    }
    heading_ui(ui, &say!(ui, "cast-weapons"), origins.weapons.as_ref());
    let count = design.weapons.len();
    if let Some(removed) = rows_ui(ui, "weapon", count, |ui, at| card_ui(ui, design, (Category::Weapon, at), count)) {
        design.weapons.remove(removed);
    }
    if fields::add(ui, &ui.say(&design.words.one(Category::Weapon)), design.weapons.len(), MAX_WEAPONS) {
        design.add_weapon(&say!(design.language(), "cast-new-weapon"));
    }
}

fn rooms_ui(ui: &mut Ui, design: &mut Design, origins: &Origins) {
    heading_ui(ui, &say!(ui, "cast-rooms"), Some(&origins.rooms));
    let count = design.rooms.len();
    if let Some(removed) = rows_ui(ui, "room", count, |ui, at| card_ui(ui, design, (Category::Room, at), count)) {
        wall_up(design, removed);
    }
    widgets::note(ui, say!(ui, "cast-removed-room"));
    if !design.passages.is_empty() {
        widgets::section(ui, &say!(ui, "cast-passages"));
    }
    if let Some(removed) =
        rows_ui(ui, "passage", design.passages.len(), |ui, index| passage_ui(ui, &design.passages[index]))
    {
        design.passages.remove(removed);
    }
}

fn heading_ui(ui: &mut Ui, title: &str, origin: Option<&FileName>) {
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    widgets::section(ui, title);
    widgets::note(ui, origin.map_or_else(|| say!(ui, "cast-from-no-file"), |file| say!(ui, "cast-from", file)));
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

fn name_ui(ui: &mut Ui, design: &Design, card @ (category, index): (Category, usize)) -> Option<String> {
    let label = say!(ui, "cast-name-of", kind = category.name(), number = index + 1);
    fields::name(ui, &label, design.card(card).0, |name| design.has_card(name))
}

fn suspect_ui(ui: &mut Ui, design: &mut Design, index: usize) -> bool {
    let name = design.suspects[index].name.clone();
    let too_few = (design.suspects.len() <= 2).then(|| say!(ui, "cast-needs-two"));
    let ((removed, start), (colour, renamed)) = widgets::split_row(
        ui,
        |ui| (fields::remove(ui, &name, too_few.as_deref()), start_ui(ui, design, index)),
        |ui| {
            let colour = fields::colour(ui, &say!(ui, "cast-colour-of", name = &name), design.colour_of(index));
            (colour, name_ui(ui, design, (Category::Suspect, index)))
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
    let [label, hint] = [say!(ui, "cast-start-of", name = &suspect.name), say!(ui, "cast-start-hint")];
    let field = ui.allocate_ui(size, |ui| fields::text(ui, &label, &hint, &mut typed)).inner;
    fields::select_all_on_focus(&field);
    let is_free = |pos| pos == suspect.start || design.suspects.iter().all(|other| other.start != pos);
    let can_stand =
        |&pos: &Pos| design.room_at(pos).is_some() || design.layout.get(pos) == Some(CORRIDOR) && is_free(pos);
    let start = typed.trim().parse().ok().filter(can_stand);
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        if start.is_none() {
            field.show_tooltip_text(say!(ui, "cast-start-help"));
        }
    }
    start.filter(|_| field.changed())
}

/// A weapon or a room, of which there are `count`.
fn card_ui(ui: &mut Ui, design: &mut Design, card @ (category, index): (Category, usize), count: usize) -> bool {
    let last = (count == 1).then(|| say!(ui, "cast-needs-one", kind = category.name()));
    let values = |ui: &mut Ui| {
        widgets::art(ui, ICON_SIZE, |picture, rect| match category {
            Category::Room => picture.rect(rect.shrink(0.08), 0.2, art::floor_colour(art::floor_of(design, index))),
            _ => art::card_art(picture, design, card, rect.center(), 1.2),
        });
        name_ui(ui, design, card)
    };
    let (removed, renamed) =
        widgets::split_row(ui, |ui| fields::remove(ui, design.card(card).0, last.as_deref()), values);
    match renamed {
        Some(name) if category == Category::Room => design.rename_room(index, &name),
        Some(name) => design.weapons[index].name = name,
        None => {}
    }
    removed
}

/// What was wrongly taken for a room is a space that nobody enters, and no part of the corridor.
fn wall_up(design: &mut Design, room: usize) {
    keep_floors(design);
    let cells: Vec<_> = design.cells_of(design.rooms[room].key).collect();
    design.paint(cells.iter().map(|&pos| (pos, WALL)));
    design.remove_room(room);
    for index in 0..design.suspects.len() {
        if cells.contains(&design.suspects[index].start) {
            design.suspects[index].start = design.free_start();
        }
    }
}
