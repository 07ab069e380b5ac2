//! Picking stickers up, putting them down, and copying them.

use super::handles;
use crate::{
    engine::{Cells, Photo, Refusal},
    games::{
        Kind,
        race::{Design, Face, Form, Placement, Sticker},
    },
    picture::{
        Picture, Turn,
        race::stickers::{self, turn_of},
    },
    ui::{
        design::{Drag, EditState, Picked},
        kit::canvas::cell_of,
        race::design::editor::RaceTool,
    },
};
use egui::{Pos2, Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Copied {
    gridsmith: Kind,
    sticker: Sticker,
}

fn covers(sticker: &Sticker, point: Pos2) -> bool {
    let turn = turn_of(sticker);
    sticker.place.rect().contains(Turn { angle: -turn.angle, ..turn }.apply(point))
}

/// The selected one if the press is on it or its handles, or else the topmost. The selection tool sees neither a patch
/// nor what lies under the track.
pub fn under(design: &Design, state: &EditState<RaceTool>, press: &Drag) -> Option<usize> {
    let (all, point) = (stickers::in_layers(design), press.from);
    let is_hidden = || design.space_at(point).is_some() || design.tokens.iter().any(|it| it.stands_on(cell_of(point)));
    let is_seen =
        |sticker: &Sticker| state.tool.is_some() || (!sticker.face.is_patch() && (sticker.is_over || !is_hidden()));
    let held = all.iter().find(|(index, _)| Some(*index) == state.loose);
    let by_handle =
        held.filter(|(_, it)| handles::under(it, press).is_some() || (covers(it, point) && !it.face.is_patch()));
    let topmost = || all.iter().rfind(|(_, sticker)| covers(sticker, point) && is_seen(sticker));
    by_handle.or_else(topmost).or(held.filter(|(_, it)| covers(it, point))).map(|&(index, _)| index)
}

pub fn follow(design: &mut Design, state: &EditState<RaceTool>, drag: &Drag) -> Option<Picked> {
    let index = under(design, state, drag)?;
    if drag.is_erasing {
        remove(design, index);
        return Some(Picked::Cells(Cells::new()));
    } else if drag.is_click() {
        return Some(Picked::Loose(index));
    }
    let is_held = state.loose == Some(index);
    let index = stickers::adopt(design, index)?;
    let sticker = &mut design.stickers[index];
    sticker.place = handles::dragged(sticker.place, handles::under(sticker, drag).filter(|_| is_held), drag);
    Some(Picked::Loose(index))
}

pub fn remove(design: &mut Design, index: usize) {
    if let Some(index) = stickers::adopt(design, index) {
        design.remove_sticker(index);
    }
}

pub fn draw_handles(picture: &mut Picture, design: &Design, index: usize, reach: f32) {
    if let Some(sticker) = &stickers::at(design, index) {
        handles::draw(picture, sticker, reach);
    }
}

/// At a size that suits the board, where it covers least. It lies over the track if it would be hidden under it.
pub fn add(design: &mut Design, face: Face) -> Result<usize, Refusal> {
    let cells = match face {
        Face::Emoji(_) => 1.2,
        Face::Photo(..) => 2.0,
        Face::Words(_) | Face::Title | Face::Patch(_) => 3.0,
    };
    let longest = cells * (design.columns.max(design.rows) as f32 / 11.0).max(0.6);
    let rect = stickers::free_place(design, vec2(face.aspect().min(1.0), face.aspect().recip().min(1.0)) * longest);
    let is_over = face.is_lettering() || (!face.is_patch() && design.space_at(rect.center()).is_some());
    design.add_sticker(Sticker { is_over, ..Sticker::new(face, rect) })
}

/// They lean this way and that, as in an album.
pub fn add_photo(design: &mut Design, photo: Photo) -> Result<usize, Refusal> {
    let index = add(design, Face::Photo(photo, Form::Box))?;
    let place = &mut design.stickers[index].place;
    *place = Placement::new(place.rect(), [-4.0, 3.0, -2.0, 5.0][index % 4]);
    Ok(index)
}

pub fn copy(design: &Design, index: usize) -> Option<String> {
    let sticker = stickers::at(design, index)?;
    serde_json::to_string(&Copied { gridsmith: Kind::Race, sticker }).ok()
}

/// At the pointer, or else beside where it was. None if the text is no sticker.
pub fn paste(design: &mut Design, text: &str, at: Option<Pos2>) -> Option<Result<usize, Refusal>> {
    let Copied { sticker, .. } = serde_json::from_str(text).ok()?;
    let place = sticker.place.moved(at.map_or(Vec2::splat(0.35), |at| at - sticker.place.rect().center()));
    Some(design.add_sticker(Sticker { place, is_scenery: false, ..sticker }))
}
