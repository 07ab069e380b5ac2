//! The two-sided pairs of a design, as a table of two columns.

use super::looks::Wanted;
use crate::{
    games::pairs::{Board, Design, Face, Showing, Tile, Which},
    language::say,
    ui::{
        command::Command,
        context::{PhotoSize, Request},
        design::{Edit, Editor, take_pasted_rows},
        kit::{
            Cached, fields, icons, keyboard,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::{Align, Key, Layout, Rect, RichText, ScrollArea, Ui, Vec2, style::ScrollAnimation, vec2};
use std::collections::BTreeMap;

pub const WIDTH: f32 = 520.0;
const ROW_HEIGHT: f32 = 30.0;
const STAGE_WIDTH: f32 = 36.0;
const BUTTON_WIDTH: f32 = 28.0;
const GAP: f32 = 3.0;

#[derive(Default)]
pub struct WordTable {
    pub is_open: bool,
    /// The face to scroll to and type in.
    next_focus: Option<Tile>,
    /// It goes a frame after the click, so that what was being typed is an undo step of its own.
    to_remove: Option<char>,
    stages: Cached<u64, BTreeMap<char, usize>>,
}

/// What is asked for in a row, besides typing.
enum Wish {
    Remove(char),
    Picture(Tile),
    /// A field has taken the focus.
    See(char),
    /// Enter was pressed in a field.
    GoOn(Tile),
}

impl WordTable {
    pub fn ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, impl Editor<Game = Board>>, wanted: &mut Wanted) {
        if let Some(key) = self.to_remove.take() {
            edit.design.remove_pair(key);
        }
        let title = say!(ui, "pairs-score", count = edit.design.other_faces.len());
        let done = |ui: &mut Ui| button(&say!(ui, "app-done")).primary().clicked(ui);
        self.is_open = !widgets::split_row(ui, done, |ui| ui.label(widgets::strong(title, 15.0))).0;
        self.is_open &= !keyboard::leaves_panel(ui, false);
        take_pasted_rows(ui, edit.context);
        ui.horizontal_wrapped(|ui| {
            if button(&say!(ui, "pairs-add-pair")).icon(icons::ICON_ADD).clicked(ui) {
                self.add(edit);
            }
            if button(&say!(ui, "pairs-paste-rows")).icon(icons::ICON_CONTENT_PASTE).clicked(ui) {
                edit.context.run(Command::Paste);
            }
            if button(&say!(ui, "pairs-from-file")).clicked(ui) {
                edit.context.run(Command::ImportList);
            }
            if !edit.design.other_faces.is_empty() {
                memory_ui(ui, edit.design);
            }
        });
        ui.separator();
        if edit.design.other_faces.is_empty() {
            ui.label(say!(ui, "pairs-two-faces-note"));
            ui.label(say!(ui, "pairs-adding-note"));
            return;
        }
        match self.rows_ui(ui, edit.design, edit.revision) {
            Some(Wish::Remove(key)) => self.to_remove = Some(key),
            Some(Wish::Picture(tile)) => {
                *wanted = Wanted::Face(tile);
                edit.context.requests.push(Request::Photo(PhotoSize::Piece));
            }
            Some(Wish::See(key)) => {
                let stages = self.stages.get(edit.revision, || edit.design.stage_of_each_pair());
                edit.state.page = stages.get(&key).copied().unwrap_or(edit.state.page);
            }
            Some(Wish::GoOn(Tile { key, face: Which::First })) => {
                self.next_focus = Some(Tile { key, face: Which::Second })
            }
            Some(Wish::GoOn(tile)) => match edit.design.other_faces.keys().find(|&&key| key > tile.key) {
                Some(&next) => self.next_focus = Some(next.into()),
                None if edit.design.showing(tile) == Showing::Text("") => {}
                None => self.add(edit),
            },
            None => {}
        }
        if self.next_focus.is_some() || self.to_remove.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn add(&mut self, edit: &mut Edit<'_, impl Editor<Game = Board>>) {
        match edit.design.add_blank_pair() {
            Ok(key) => (self.next_focus, edit.state.page) = (Some(key.into()), edit.design.stages.len() - 1),
            Err(refusal) => edit.context.toast(refusal),
        }
    }

    fn rows_ui(&mut self, ui: &mut Ui, design: &mut Design, revision: u64) -> Option<Wish> {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let bar = ui.spacing().scroll.allocated_width();
        let column = (ui.available_width() - bar - STAGE_WIDTH - BUTTON_WIDTH - 3.0 * GAP) / 2.0;
        ui.horizontal(|ui| {
            for (heading, width) in [
                (say!(ui, "pairs-column-stage"), STAGE_WIDTH),
                (say!(ui, "pairs-column-one-face"), column),
                (say!(ui, "pairs-column-other-face"), column),
            ] {
                cell(ui, width, |ui| ui.label(RichText::new(heading).small().weak()));
            }
        });
        let keys: Vec<_> = design.other_faces.keys().copied().collect();
        let (focus, stages) = (self.next_focus.take(), self.stages.get(revision, || design.stage_of_each_pair()));
        let focus_row = focus.and_then(|tile| keys.iter().position(|&key| key == tile.key));
        let mut wish = None;
        ScrollArea::vertical().id_salt("pairs").auto_shrink(false).show_rows(ui, ROW_HEIGHT, keys.len(), |ui, rows| {
            if let Some(row) = focus_row {
                let down = (row as f32 - rows.start as f32) * (ROW_HEIGHT + GAP);
                let place = Rect::from_min_size(ui.max_rect().min + vec2(0.0, down), Vec2::splat(ROW_HEIGHT));
                ui.scroll_to_rect_animation(place, None, ScrollAnimation::none());
                // The field must be there to take the focus, and a click in this frame would take it away again.
                self.next_focus = focus.filter(|_| !rows.contains(&row) || ui.input(|input| input.pointer.any_click()));
            }
            for (key, number) in rows.map(|row| (keys[row], row + 1)) {
                ui.horizontal(|ui| {
                    let stage = stages.get(&key).map_or("–".into(), |page| (page + 1).to_string());
                    cell(ui, STAGE_WIDTH, |ui| ui.weak(stage));
                    for tile in Which::BOTH.map(|face| Tile { key, face }) {
                        let asked = cell(ui, column, |ui| face_ui(ui, design, tile, number, focus == Some(tile)));
                        wish = asked.or(wish.take());
                    }
                    if fields::remove(ui, &say!(ui, "pairs-row", number), None) {
                        wish = Some(Wish::Remove(key));
                    }
                });
            }
        });
        wish
    }
}

fn cell<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(width, ROW_HEIGHT);
    let shown = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    });
    shown.inner
}

fn face_ui(ui: &mut Ui, design: &mut Design, tile: Tile, row: usize, takes_focus: bool) -> Option<Wish> {
    let is_first = tile.face == Which::First;
    let name = say!(ui, "pairs-face-of-row", is_first, row);
    let (mut text, hint) = match (design.own_faces(tile.face).get(&tile.key).cloned(), design.showing(tile)) {
        (Some(Face::Text(text)), _) => (text, String::new()),
        (Some(Face::Picture(photo)), _) => {
            widgets::art(ui, Vec2::splat(ROW_HEIGHT), |picture, rect| picture.photo(&photo, rect));
            if button(&say!(ui, "pairs-use-words")).clicked(ui) {
                design.own_faces_mut(tile.face).insert(tile.key, Face::Text(String::new()));
            }
            return None;
        }
        (None, Showing::Text(of_the_set)) => (String::new(), of_the_set.to_owned()),
        (None, _) => (String::new(), tile.key.to_string()),
    };
    let field = cell(ui, ui.available_width() - BUTTON_WIDTH - GAP, |ui| fields::text(ui, &name, &hint, &mut text));
    if takes_focus {
        field.request_focus();
    }
    if field.changed() {
        design.own_faces_mut(tile.face).insert(tile.key, Face::Text(text));
    }
    if button(&say!(ui, "pairs-picture-of-row", is_first, row)).icon_only(icons::ICON_IMAGE).clicked(ui) {
        Some(Wish::Picture(tile))
    } else if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        Some(Wish::GoOn(tile))
    } else {
        (takes_focus || field.gained_focus()).then_some(Wish::See(tile.key))
    }
}

fn memory_ui(ui: &mut Ui, design: &mut Design) {
    let mut face_down = design.is_memory();
    if ui
        .checkbox(&mut face_down, say!(ui, "pairs-is-memory"))
        .on_hover_text(say!(ui, "pairs-is-memory-note"))
        .changed()
    {
        design.set_face_down(face_down);
    }
}
