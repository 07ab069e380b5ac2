//! A game in full screen is watched from afar, so everything is made larger, not just the board.

use egui::{Vec2, vec2};

/// The screen is laid out as if it were this large.
const LAYOUT: Vec2 = vec2(1180.0, 680.0);

#[derive(Default)]
pub struct Projector {
    /// The zoom to go back to, and the screen's size at a zoom of 1.
    fitted: Option<(f32, Vec2)>,
}

impl Projector {
    pub fn fit(&mut self, ctx: &egui::Context, is_projecting: bool) {
        // The window reaches its full size some frames after it says that it is full.
        let screen = ctx.content_rect().size() * ctx.zoom_factor();
        match self.fitted {
            Some((_, size)) if is_projecting && (size - screen).length() < 8.0 => {}
            _ if is_projecting => {
                let usual = self.fitted.map_or(ctx.zoom_factor(), |(usual, _)| usual);
                ctx.set_zoom_factor((screen / LAYOUT).min_elem().max(usual));
                self.fitted = Some((usual, screen));
            }
            Some((usual, _)) => {
                ctx.set_zoom_factor(usual);
                self.fitted = None;
            }
            None => {}
        }
    }
}
