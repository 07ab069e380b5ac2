//! Dice.

use crate::{
    engine::{Colour, words},
    picture::{Picture, Text},
    ui::kit::{text, widgets},
};
use egui::{Pos2, Ui, Vec2, emath::Rot2, vec2};

/// The top of a side panel: the dice, whose turn it is, and what they are asked.
pub fn header_ui(ui: &mut Ui, faces: &[Option<u8>], tumble: Option<f32>, name: &str, prompt: &str) {
    heading_ui(ui, name, prompt, |ui| show(ui, faces, tumble));
}

/// The same, with something else in the dice's place.
pub fn heading_ui(ui: &mut Ui, name: &str, prompt: &str, chance_ui: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        chance_ui(ui);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::one_line(ui, widgets::strong(text::own(name), 16.0));
            ui.add(egui::Label::new(text::abridged(prompt)).wrap());
        });
    });
}

/// Shows dice that have been thrown, or blank ones. While `tumble` runs from 0 to 1 they spin and show other faces.
fn show(ui: &mut Ui, faces: &[Option<u8>], tumble: Option<f32>) {
    let side = if faces.len() > 2 { 36.0 } else { 52.0 };
    let response = widgets::art(ui, vec2(side * faces.len() as f32, side), |picture, _| {
        for (index, &face) in faces.iter().enumerate() {
            let left = tumble.map_or(0.0, |progress| (1.0 - progress / 0.75).max(0.0));
            let face = face
                .map(|face| if left > 0.0 { (face % 6 + (left * left * 9.0).ceil() as u8 * 5) % 6 + 1 } else { face });
            die(picture, egui::pos2(index as f32 + 0.5, 0.5), face, left * left * (7.0 + index as f32));
        }
    });
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Dice: {}", words::list(faces.iter().flatten())))
    });
}

fn die(picture: &mut Picture, centre: Pos2, face: Option<u8>, angle: f32) {
    let at = |offset: Vec2| centre + Rot2::from_angle(angle) * offset;
    for (radius, colour) in [(0.15, Colour::hex(0x8d8574)), (0.125, Colour::hex(0xfffdf6))] {
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().zip(0..);
        let arc = |((x, y), quarter): ((f32, f32), u8)| {
            (0..=4).map(move |step| {
                vec2(x, y) * 0.25
                    + Vec2::angled((f32::from(quarter) + step as f32 / 4.0) * std::f32::consts::FRAC_PI_2) * radius
            })
        };
        picture.polygon(corners.flat_map(arc).map(at), colour);
    }
    // A die that has not been thrown shows a faint five.
    let (face, ink) = face.map_or((5, Colour::INK.faded(0.15)), |face| (face, Colour::INK));
    if face > 6 || face == 0 {
        return picture.text(Text::new(face.to_string(), centre, 0.48, ink).bold().fitted(0.62));
    }
    let pips = [
        (face % 2 == 1, 0.0, 0.0),
        (face >= 2, 1.0, -1.0),
        (face >= 2, -1.0, 1.0),
        (face >= 4, 1.0, 1.0),
        (face >= 4, -1.0, -1.0),
        (face == 6, 1.0, 0.0),
        (face == 6, -1.0, 0.0),
    ];
    for (_, x, y) in pips.into_iter().filter(|&(shown, ..)| shown) {
        picture.circle(at(vec2(x, y) * 0.19), 0.068, ink);
    }
}
