//! The board in Design mode, and the marks drawn over it.

use super::{Designer, Edit, WholeEditor};
use crate::{
    engine::{
        Cells, Colour, Editable, Severity,
        report::{Heat, Unit},
    },
    picture::{Drawn, Picture, cell_rect},
    ui::{
        context::Context,
        kit::{
            canvas::highlight,
            theme::{self, DOUBTFUL, PICKED, WRONG},
        },
    },
};
use egui::Ui;

impl<E: WholeEditor> Designer<E> {
    pub(super) fn board_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let (page, design) = (self.state.page, self.editor.preview().unwrap_or(&self.document.design));
        let size = design.size(page);
        let surface =
            self.canvas.show(ui, E::Game::bounds(design, page), size, E::Game::cell_width(design, page), true);
        let previewing = self.editor.preview().is_some();
        self.hovered = surface.cell().filter(|&cell| size.contains(cell) && !previewing);
        if !previewing {
            self.follow_input(ui, &surface, context);
        }

        let draft = self.gesture.as_ref().map(|gesture| &gesture.draft);
        let design = self.editor.preview().or(draft).unwrap_or(&self.document.design);
        let key = [
            self.document.revision(),
            page as u64,
            if draft.is_some() { self.gesture_steps } else { 0 },
            self.editor.look(),
        ];
        let heat = self.playtest.report().and_then(|report| report.heat.as_ref());
        let heat = heat.filter(|heat| self.shows_heat && !previewing && heat.cells.size() == size);
        surface.paint_over_floor(
            self.picture.get(key, || self.editor.picture(design, page).into()),
            &heat.map(heat_map).unwrap_or_default(),
        );
        let reading = heat
            .zip(self.hovered)
            .map(|(heat, cell)| format!("{} {}", Unit::Number.format_estimate(heat.cells[cell]), heat.what));
        let advice = if previewing {
            Some("This is a preview. Keep it or cancel, on the right.")
        } else {
            self.editor.prompt(self.state.tool).or(reading.as_deref()).or(E::first_step(design, page))
        };

        let mut marks = Picture::default();
        if !previewing {
            self.draw_marks(&mut marks);
            self.draw_differences(&mut marks);
        }
        if self.gesture.is_none() {
            let pointer = surface.pointer.filter(|_| self.hovered.is_some());
            self.editor.overlay(&mut marks, &Edit::new(&mut self.document, &mut self.state, context), pointer);
        }
        if !previewing {
            self.draw_weights(&mut marks);
        }
        surface.paint_marks(marks);
        surface.paint_cursor();
        match (self.gesture.as_ref().map(|gesture| (&gesture.outcome, gesture.stroke.trail.len())), advice) {
            (Some((Err(refusal), 2..)), _) => surface.banner(&refusal.to_string(), WRONG.darker(0.15)),
            (None, Some(advice)) => surface.banner(advice, theme::BANNER),
            _ => {}
        }
    }

    fn draw_marks(&self, marks: &mut Picture) {
        let size = self.document.design.size(self.state.page);
        for (severity, colour) in [(Severity::Warning, DOUBTFUL), (Severity::Error, WRONG)] {
            let problems = self
                .document
                .problems()
                .iter()
                .filter(|problem| problem.severity == severity && problem.page == self.state.page);
            highlight(
                marks,
                &problems.flat_map(|problem| &problem.cells).copied().filter(|&pos| size.contains(pos)).collect(),
                colour,
            );
        }
        match self.gesture.as_ref().map(|gesture| (&gesture.outcome, &gesture.stroke)) {
            Some((Ok(selection), _)) => highlight(marks, selection, PICKED),
            Some((Err(_), stroke)) if stroke.trail.len() == 1 => {
                highlight(marks, &Cells::from([stroke.from()]), PICKED)
            }
            Some((Err(_), stroke)) => highlight(marks, &Cells::from([stroke.from(), stroke.to()]), WRONG),
            None => {
                highlight(marks, &self.state.selection, PICKED);
                if let Some(cell) = self.hovered {
                    marks.outline(cell_rect(cell), 0.0, 0.035, PICKED.faded(0.8));
                }
            }
        }
    }
}

/// From pale to deep red, for a share of the busiest cell.
pub fn heat_colour(share: f32) -> Colour {
    let [cool, warm, hot] = [0xfffbe8, 0xffb648, 0xd7382b].map(Colour::hex);
    if share < 0.5 { cool.mix(warm, share * 2.0) } else { warm.mix(hot, share * 2.0 - 1.0) }
}

pub fn busiest(heat: &Heat) -> f64 {
    heat.cells.values().iter().map(|estimate| estimate.value).fold(0.0, f64::max)
}

fn heat_map(heat: &Heat) -> Picture {
    let (mut picture, busiest) = (Picture::default(), busiest(heat));
    for (pos, estimate) in heat.cells.iter().filter(|(_, estimate)| estimate.value > 0.0) {
        picture.rect(cell_rect(pos), 0.0, heat_colour((estimate.value / busiest) as f32));
    }
    picture
}
