//! A short celebration over the board.

use crate::{
    engine::{Colour, Stream, rng_for},
    ui::kit::theme,
};
use egui::{Id, LayerId, Order, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};
use rand::RngExt;

const SECONDS: f32 = 3.5;
const SCRAPS: usize = 160;
const COLOURS: [u32; 6] = [0xe5484d, 0xf5b82e, 0x30a46c, 0x3e8ef0, 0xa05ce0, 0xf76b9c];

/// `seconds` have passed since the win.
pub fn paint(ctx: &egui::Context, over: Rect, seconds: f32) {
    if seconds > SECONDS {
        return;
    }
    ctx.request_repaint();
    let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("confetti"))).with_clip_rect(over);
    // The same scraps in every frame.
    let mut rng = rng_for(0, Stream::Search, 0);
    for index in 0..SCRAPS {
        let [across, delay, speed, spin] = rng.random::<[f32; 4]>();
        let fallen = (seconds - 1.2 * delay) * (0.45 + 0.4 * speed);
        let sway = (seconds * (2.0 + 3.0 * spin) + 9.0 * delay).sin() * 0.02;
        let (centre, turn) = (over.lerp_inside([across + sway, fallen - 0.05]), seconds * 9.0 * (spin - 0.5));
        let half = vec2(7.0, 4.5 * (seconds * 8.0 + 9.0 * across).cos().abs().max(0.2));
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = corners.map(|corner| centre + Rot2::from_angle(turn) * (Vec2::from(corner) * half));
        let colour = theme::colour32(Colour::hex(COLOURS[index % COLOURS.len()]));
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
