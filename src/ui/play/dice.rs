//! Dice.

use super::Client;
use crate::{
    engine::Colour,
    host::Hosted,
    language::{Arg, say},
    picture::{Picture, Text, die::pips},
    ui::kit::widgets,
};
use egui::{CursorIcon, Pos2, Rect, Ui, Vec2, emath::Rot2, vec2};

/// Shows the last throw, or blank dice, and tells whether they were clicked. While they tumble they show other faces.
pub fn ui<G: Hosted>(ui: &mut Ui, count: usize, client: &Client<G>, can_throw: bool) -> bool {
    let (thrown, (upcoming, progress)) = (client.past().iter().rev().find_map(G::dice), client.upcoming());
    let faces: Vec<_> = (0..count).map(|die| thrown.as_ref()?.get(die).copied()).collect();
    let tumble = upcoming.first().and_then(G::dice).map(|_| progress);
    let label = say!(client.language(), "page-dice", faces = Arg::and(faces.iter().flatten().copied()));
    chance_ui(ui, faces.len() as f32, &label, can_throw, |picture, _| {
        for (index, &face) in faces.iter().enumerate() {
            let left = tumble.map_or(0.0, |progress| (1.0 - progress / 0.75).max(0.0));
            let face = face
                .map(|face| if left > 0.0 { (face % 6 + (left * left * 9.0).ceil() as u8 * 5) % 6 + 1 } else { face });
            die(picture, egui::pos2(index as f32 + 0.5, 0.5), face, left * left * (7.0 + index as f32));
        }
    })
}

/// The dice or a deck, in the middle of the panel and as large as the window allows. `aspect` is width over height.
pub fn chance_ui(
    ui: &mut Ui,
    aspect: f32,
    label: &str,
    can_click: bool,
    draw: impl FnOnce(&mut Picture, Rect),
) -> bool {
    let height = (ui.ctx().content_rect().height() * 0.24 - 78.0).clamp(56.0, 132.0).min(ui.available_width() / aspect);
    let shown = ui.vertical_centered(|ui| widgets::art(ui, vec2(height * aspect, height), draw)).inner;
    shown.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label));
    // The keyboard has the button below.
    can_click && shown.interact(egui::Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand).clicked()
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
    let pips = pips(face.into());
    if pips.is_empty() {
        return picture.text(Text::new(face.to_string(), centre, 0.48, ink).bold().fitted(0.62));
    }
    for pip in pips {
        picture.circle(at(pip * 0.19), 0.068, ink);
    }
}
