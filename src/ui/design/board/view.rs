//! The board in Design mode, and the marks drawn over it.

use crate::{
    engine::{Cells, Colour, Editable, Severity, report::Heat},
    language::message,
    picture::{Drawn, Picture, Spaces, cell_rect},
    ui::{
        context::Context,
        design::{DesignOf, Designer, Edit, WholeEditor},
        kit::{
            canvas::highlight,
            speech::Speaks,
            theme::{self, DOUBTFUL, PICKED, WRONG},
        },
    },
};
use egui::Ui;

impl<E: WholeEditor> Designer<E> {
    pub fn board_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let (page, design) = (self.state.page, self.editor.preview().unwrap_or(&self.document.design));
        let size = design.size(page);
        self.canvas.spaces = E::Game::spaces(design);
        let surface =
            self.canvas.show(ui, E::Game::bounds(design, page), size, E::Game::cell_width(design, page), true);
        let previewing = self.editor.preview().is_some();
        self.hovered = surface.cell().filter(|&cell| size.contains(cell) && !previewing);
        self.pointer = surface.pointer;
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
            &heat.map(|heat| heat_map(heat, &surface.spaces)).unwrap_or_default(),
        );
        let reading = heat.zip(self.hovered).map(|(heat, cell)| heat.reading(cell));
        let advice = if previewing {
            Some(message!("editor-preview-banner"))
        } else {
            self.editor.prompt(design, &self.state).or(reading).or(E::first_step(design, page))
        };

        let mut marks = Picture::default();
        if !previewing {
            self.draw_marks(&mut marks, design);
            self.draw_differences(&mut marks);
            if let Some(loose) = self.gesture.as_ref().map_or(self.state.loose, |gesture| gesture.loose) {
                E::draw_handles(&mut marks, design, loose, surface.reach());
            }
        }
        if self.gesture.is_none() {
            let pointer =
                surface.pointer.and_then(|point| surface.spaces.on_grid(point)).filter(|_| self.hovered.is_some());
            self.editor.overlay(&mut marks, &Edit::new(&mut self.document, &mut self.state, context), pointer);
        }
        if !previewing {
            self.draw_weights(&mut marks);
        }
        surface.paint_marks(marks);
        surface.paint_cursor();
        match (self.gesture.as_ref().map(|gesture| (&gesture.outcome, gesture.stroke.trail.len())), advice) {
            (Some((Err(refusal), 2..)), _) => surface.banner(&ui.say(&refusal.0), WRONG.darker(0.15)),
            (None, Some(advice)) => surface.banner(&ui.say(&advice), theme::BANNER),
            _ => {}
        }
    }

    fn draw_marks(&self, marks: &mut Picture, shown: &DesignOf<E>) {
        let (size, spaces) = (shown.size(self.state.page), &E::Game::spaces(shown));
        for (severity, colour) in [(Severity::Warning, DOUBTFUL), (Severity::Error, WRONG)] {
            let problems = self
                .document
                .problems()
                .iter()
                .filter(|problem| problem.severity == severity && problem.page == self.state.page);
            highlight(
                marks,
                spaces,
                &problems.flat_map(|problem| &problem.cells).copied().filter(|&pos| size.contains(pos)).collect(),
                colour,
            );
        }
        match self.gesture.as_ref().map(|gesture| (&gesture.outcome, &gesture.stroke)) {
            Some((Ok(selection), _)) => highlight(marks, spaces, selection, PICKED),
            Some((Err(_), stroke)) if stroke.trail.len() == 1 => {
                highlight(marks, spaces, &Cells::from([stroke.from()]), PICKED)
            }
            Some((Err(_), stroke)) => highlight(marks, spaces, &Cells::from([stroke.from(), stroke.to()]), WRONG),
            None => {
                highlight(marks, spaces, &self.state.selection, PICKED);
                match self.hovered.filter(|_| self.state.loose.is_none()).map(|cell| (cell, spaces.own(cell))) {
                    Some((_, Some(space))) => marks.ring(space.center(), space.width() * 0.52, 0.035, PICKED),
                    Some((cell, None)) if spaces.is_empty() => {
                        marks.outline(cell_rect(cell), 0.0, 0.035, PICKED.faded(0.8))
                    }
                    _ => {}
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

fn heat_map(heat: &Heat, spaces: &Spaces) -> Picture {
    let (mut picture, busiest) = (Picture::default(), busiest(heat));
    for (pos, estimate) in heat.cells.iter().filter(|(_, estimate)| estimate.value > 0.0) {
        let radius = spaces.own(pos).map_or(0.0, |space| space.width() / 2.0);
        picture.rect(spaces.rect(pos), radius, heat_colour((estimate.value / busiest) as f32));
    }
    picture
}
