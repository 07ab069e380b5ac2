//! What the track tool and the mark tool offer.

use super::editor::RaceEditor;
use crate::{
    engine::{Size, words},
    games::race::{Design, MAX_MARK_GAP, Mark, Meeting, Named, TrackShape, TrackStyle, limits::MAX_MARKS},
    picture::{centre, race as art},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            widgets::{self, button},
        },
    },
};
use egui::{Ui, vec2};

const NAME_OF_MARK: &str = "Name of the mark";

pub const MEETINGS: [(Meeting, &str); 5] = [
    (Meeting::Share, "They share the cell"),
    (Meeting::Bump, "The other goes to the start"),
    (Meeting::Swap, "They change places"),
    (Meeting::Back, "The newcomer goes back"),
    (Meeting::Block, "The move is not allowed"),
];

pub fn shape_tiles_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>, shapes: &[TrackShape]) {
    let design = &mut *edit.design;
    for row in shapes.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &shape in row {
                let is_current = design.path == shape.path(design.grid());
                let tile = widgets::art_tile(ui, vec2(92.0, 82.0), shape.name(), is_current, |picture, rect| {
                    let sample = Design { columns: 5, rows: 5, path: shape.path(Size::new(5, 5)), ..Design::default() };
                    let cells = sample.cells().chain(sample.cells().take(usize::from(shape == TrackShape::Ring)));
                    let points = cells.filter_map(|cell| sample.pos(cell)).map(|pos| centre(pos) / 5.0);
                    let look = art::Look::of(design);
                    picture.rect(rect, 0.1, look.cells[1]);
                    let frame = look.frame;
                    if shape != TrackShape::Grid {
                        return picture.line(points, 0.09, frame);
                    }
                    for at in points {
                        picture.circle(at, 0.07, frame);
                    }
                });
                if tile.clicked()
                    && let Err(refusal) = design.change_shape(shape)
                {
                    edit.context.toast(refusal);
                }
            }
        });
    }
}

pub fn switches_ui(ui: &mut Ui, design: &mut Design) {
    let (mut is_loop, mut is_freehand) = (design.rules.is_loop, design.is_freehand());
    let about = "Cell 1 follows the last cell, and there is no finish.";
    if ui.checkbox(&mut is_loop, "It is a loop").on_hover_text(about).changed() {
        design.set_loop(is_loop);
    }
    let about = "Each cell can then be dragged off the grid, and given its own size.";
    let has_choice = design.path.is_some() && design.track_style != Some(TrackStyle::Drawn);
    if has_choice && ui.checkbox(&mut is_freehand, "Cells lie anywhere").on_hover_text(about).changed() {
        design.set_freehand(is_freehand);
    }
    widgets::note(ui, format!("The track has {}.", words::count(design.last_cell(), "cell")));
}

pub fn shapes_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>) {
    widgets::section(ui, "Start from a shape");
    shape_tiles_ui(ui, edit, &TrackShape::ALL);
    let design = &mut *edit.design;
    switches_ui(ui, design);
    widgets::note(
        ui,
        match design.path {
            None => "Or drag on the board, from the start to the finish. End where you began to make a loop.",
            Some(_) => {
                "Drag on from the last cell to lengthen it. Drag out from any cell and back in to make a detour, which takes over what lay on the way, or click beside it to add one cell."
            }
        },
    );
}

impl RaceEditor {
    pub(super) fn marks_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Marks");
        for (index, mark) in edit.design.marks.iter().enumerate() {
            let row = widgets::art_row(ui, &mark.name, "", index == self.mark, |picture, rect| {
                picture.rect(rect, 0.2, mark.shown_colour(index))
            });
            if row.clicked() {
                self.mark = index;
            }
        }
        if fields::add(ui, "mark", edit.design.marks.len(), MAX_MARKS) {
            self.mark = edit.design.marks.len();
            edit.design.add_mark();
            fields::ask_for_name(ui, NAME_OF_MARK);
        }
        let Some(mark) = edit.design.marks.get(self.mark).cloned() else { return };
        widgets::section(ui, "Repeating pattern");
        let id = ui.make_persistent_id("gap");
        let mut gap = ui.data(|data| data.get_temp(id)).unwrap_or(0_usize);
        phrase::sentence(ui, |ui| {
            phrase::number(ui, "Plain cells between marks", &mut gap, 0..=MAX_MARK_GAP);
            ui.label("plain cells between");
        });
        ui.data_mut(|data| data.insert_temp(id, gap));
        if button("Repeat them all").icon(icons::ICON_REPEAT).wide().clicked(ui) {
            edit.design.repeat_marks(gap);
        }
        widgets::section(ui, "This mark");
        ui.push_id(self.mark, |ui| {
            ui.horizontal(|ui| {
                let chosen = fields::colour(ui, "Colour of the mark", mark.shown_colour(self.mark));
                edit.design.marks[self.mark].colour = chosen.or(mark.colour);
                if let Some(name) =
                    fields::name(ui, NAME_OF_MARK, &mark.name, |name| edit.design.has(Named::Mark, name))
                {
                    edit.design.marks[self.mark].colour = Some(chosen.unwrap_or(mark.shown_colour(self.mark)));
                    edit.design.rename(Named::Mark, &mark.name, &name);
                }
            })
        });
        mark_rules_ui(ui, &mut edit.design.marks[self.mark]);
        self.delete_ui(ui, edit, Named::Mark, &mark.name, "mark");
    }
}

fn mark_rules_ui(ui: &mut Ui, mark: &mut Mark) {
    ui.checkbox(&mut mark.stop, "Everyone stops here").on_hover_text("A move forward ends here, whatever was thrown.");
    widgets::note(ui, "When a pawn stops on a rival here:");
    let own = MEETINGS.map(|(meeting, label)| (Some(meeting), label));
    let meetings = Vec::from_iter([(None, "As on any cell")].into_iter().chain(own));
    fields::dropdown(ui, "Meetings on this mark", ui.available_width(), &mut mark.meeting, &meetings);
}
