//! What the playtest adds to the board and to the inspector: each object's weight, the cells that differ,
//! and the switches for those layers.

use super::report_view::STALE_OPACITY;
use crate::{
    engine::{
        Colour,
        insight::Weight,
        report::{Heat, Unit},
    },
    language::say,
    picture::Picture,
    ui::{
        design::{
            Designer, WholeEditor,
            board::view::{busiest, heat_colour},
        },
        kit::{
            canvas::highlight,
            speech::Speaks,
            theme::{self, DIFFERENT},
            widgets,
        },
    },
};
use egui::{Rect, Ui, vec2};

const ADDS: Colour = Colour::hex(0xc2361b);
const TAKES_OFF: Colour = Colour::hex(0x1559b7);
const WEIGHTLESS: Colour = Colour::hex(0xe4e2dd);

impl<E: WholeEditor> Designer<E> {
    pub fn draw_differences(&self, marks: &mut Picture) {
        if let Some(comparison) = &self.comparison {
            highlight(marks, &self.canvas.spaces, &comparison.cells(self.state.page), DIFFERENT);
        }
    }

    pub fn draw_weights(&self, marks: &mut Picture) {
        if !self.shows_weights {
            return;
        }
        marks.faded(if self.playtest.is_explained { 1.0 } else { 0.35 }, |marks| {
            for (weight, tag) in self.playtest.tagged() {
                draw_weight(marks, weight, tag, self.canvas.spaces.rect(weight.at));
            }
        });
    }

    pub fn layer_switches_ui(&mut self, ui: &mut Ui, heat: Option<&Heat>) {
        let Some(heat) = heat else { return };
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut self.shows_heat, say!(ui, "menu-heat-map")).on_hover_text(ui.say(&heat.title));
            if E::HAS_WEIGHTS {
                ui.checkbox(&mut self.shows_weights, say!(ui, "menu-each-objects-weight"));
            }
        });
        if self.shows_heat {
            heat_legend_ui(ui, heat);
        }
        if let Some(layer) = self.playtest.layer().filter(|_| self.shows_weights) {
            widgets::note(ui, say!(ui, "editor-weights-legend", legend = layer.legend.clone()));
        }
    }

    /// Of the one selected object.
    pub fn weight_ui(&self, ui: &mut Ui) {
        let only = self.state.selection.first().filter(|_| self.state.selection.len() == 1);
        let Some(weight) = only.and_then(|&only| self.playtest.weights().find(|weight| weight.at == only)) else {
            return;
        };
        widgets::section(ui, &say!(ui, "editor-weight-heading"));
        theme::card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.multiply_opacity(if self.playtest.is_explained { 1.0 } else { STALE_OPACITY });
            for sentence in &weight.sentences {
                ui.label(ui.say(sentence));
            }
        });
    }
}

/// The heavier it is, the larger and the deeper in colour. It keeps off the cell's number, which findings name.
fn draw_weight(marks: &mut Picture, weight: &Weight, tag: &str, room: Rect) {
    let (heaviness, at) = (weight.strength.abs().sqrt(), room.lerp_inside([0.5, 0.8]));
    let colour = match weight.strength {
        0.0 => {
            marks.rect(room.shrink(0.03), 0.08, WEIGHTLESS.faded(0.62));
            WEIGHTLESS
        }
        strength => Colour::WHITE.mix(if strength > 0.0 { ADDS } else { TAKES_OFF }, 0.45 + 0.55 * heaviness),
    };
    marks.pill(tag, at, 0.24 + 0.08 * heaviness, 0.96, colour);
}

fn heat_legend_ui(ui: &mut Ui, heat: &Heat) {
    let legend = |ui: &mut Ui| {
        ui.small(ui.say(&Unit::Number.value(busiest(heat))));
        widgets::art(ui, vec2(90.0, 10.0), |picture, rect| {
            for step in 0..18 {
                picture.rect(rect.with_min_x(rect.width() * step as f32 / 18.0), 0.0, heat_colour(step as f32 / 17.0));
            }
        });
        ui.small("0");
    };
    widgets::split_row(ui, legend, |ui| widgets::note(ui, ui.say(&heat.title)));
}
