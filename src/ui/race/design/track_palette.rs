//! What the track tool and the mark tool offer.

use super::editor::RaceEditor;
use crate::{
    engine::Size,
    games::race::{Design, MAX_MARK_GAP, Mark, Meeting, Named, TrackShape, TrackStyle, limits::MAX_MARKS},
    language::{Message, message, say},
    picture::{centre, race as art},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::{Ui, vec2};

pub const MEETINGS: [(Meeting, Message); 5] = [
    (Meeting::Share, message!("editor-meeting-share")),
    (Meeting::Bump, message!("editor-meeting-bump")),
    (Meeting::Swap, message!("editor-meeting-swap")),
    (Meeting::Back, message!("editor-meeting-back")),
    (Meeting::Block, message!("editor-meeting-block")),
];

pub fn labelled<T, const N: usize>(ui: &Ui, options: [(T, Message); N]) -> [(T, String); N] {
    options.map(|(option, label)| (option, ui.say(&label)))
}

pub fn shape_tiles_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>, shapes: &[TrackShape]) {
    let design = &mut *edit.design;
    for row in shapes.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &shape in row {
                let is_current = design.path == shape.path(design.grid());
                let tile =
                    widgets::art_tile(ui, vec2(92.0, 82.0), &ui.say(&shape.name()), is_current, |picture, rect| {
                        let sample =
                            Design { columns: 5, rows: 5, path: shape.path(Size::new(5, 5)), ..Design::default() };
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
    let about = say!(ui, "editor-loop-about");
    if ui.checkbox(&mut is_loop, say!(ui, "editor-loop")).on_hover_text(about).changed() {
        design.set_loop(is_loop);
    }
    let about = say!(ui, "editor-freehand-about");
    let has_choice = design.path.is_some() && design.track_style != Some(TrackStyle::Drawn);
    if has_choice && ui.checkbox(&mut is_freehand, say!(ui, "editor-freehand")).on_hover_text(about).changed() {
        design.set_freehand(is_freehand);
    }
    widgets::note(ui, say!(ui, "editor-track-length", count = design.last_cell().0));
}

pub fn shapes_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>) {
    widgets::section(ui, &say!(ui, "editor-shapes"));
    shape_tiles_ui(ui, edit, &TrackShape::ALL);
    let design = &mut *edit.design;
    switches_ui(ui, design);
    widgets::note(
        ui,
        match design.path {
            None => say!(ui, "editor-draw-track-note"),
            Some(_) => {
                say!(ui, "editor-change-track-note")
            }
        },
    );
}

impl RaceEditor {
    pub(super) fn marks_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "editor-marks"));
        for (index, mark) in edit.design.marks.iter().enumerate() {
            let row = widgets::art_row(ui, &mark.name, "", index == self.mark, |picture, rect| {
                picture.rect(rect, 0.2, mark.shown_colour(index))
            });
            if row.clicked() {
                self.mark = index;
            }
        }
        if fields::add(ui, &say!(ui, "editor-noun-mark"), edit.design.marks.len(), MAX_MARKS) {
            self.mark = edit.design.marks.len();
            edit.design.add_mark();
            fields::ask_for_name(ui, &say!(ui, "editor-mark-name"));
        }
        let Some(mark) = edit.design.marks.get(self.mark).cloned() else { return };
        widgets::section(ui, &say!(ui, "editor-pattern"));
        let id = ui.make_persistent_id("gap");
        let mut gap = ui.data(|data| data.get_temp(id)).unwrap_or(0_usize);
        phrase::sentence(ui, |ui| {
            phrase::number(ui, &say!(ui, "editor-pattern-gap-field"), &mut gap, 0..=MAX_MARK_GAP);
            ui.label(say!(ui, "editor-pattern-gap"));
        });
        ui.data_mut(|data| data.insert_temp(id, gap));
        if button(&say!(ui, "editor-pattern-repeat")).icon(icons::ICON_REPEAT).wide().clicked(ui) {
            edit.design.repeat_marks(gap);
        }
        widgets::section(ui, &say!(ui, "editor-this-mark"));
        ui.push_id(self.mark, |ui| {
            ui.horizontal(|ui| {
                let chosen = fields::colour(ui, &say!(ui, "editor-mark-colour"), mark.shown_colour(self.mark));
                edit.design.marks[self.mark].colour = chosen.or(mark.colour);
                if let Some(name) = fields::name(ui, &say!(ui, "editor-mark-name"), &mark.name, |name| {
                    edit.design.has(Named::Mark, name)
                }) {
                    edit.design.marks[self.mark].colour = Some(chosen.unwrap_or(mark.shown_colour(self.mark)));
                    edit.design.rename(Named::Mark, &mark.name, &name);
                }
            })
        });
        mark_rules_ui(ui, &mut edit.design.marks[self.mark]);
        self.delete_ui(ui, edit, Named::Mark, &mark.name);
    }
}

fn mark_rules_ui(ui: &mut Ui, mark: &mut Mark) {
    ui.checkbox(&mut mark.stop, say!(ui, "editor-mark-stops")).on_hover_text(say!(ui, "editor-mark-stops-about"));
    widgets::note(ui, say!(ui, "editor-mark-meeting"));
    let own = labelled(ui, MEETINGS).map(|(meeting, label)| (Some(meeting), label));
    let meetings = Vec::from_iter([(None, say!(ui, "editor-mark-meeting-usual"))].into_iter().chain(own));
    fields::dropdown(ui, &say!(ui, "editor-mark-meeting-field"), ui.available_width(), &mut mark.meeting, &meetings);
}
