//! A board as one texture. As shapes, a gallery is so many triangles that a software renderer keeps 50 MiB for them.

use crate::{
    games::{AnyDesign, with_game},
    language::message,
    picture::{Drawn, render},
    ui::kit::{Job, Jobs, paint, textures, theme},
};
use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, Vec2, emath::GuiRounding};

#[derive(Default)]
pub struct Thumbnail {
    /// One of another size stands in until the new one is drawn.
    texture: Option<TextureHandle>,
    /// The pixels that it is, or is being, drawn to fill.
    drawn_for: Vec2,
    drawing: Option<Job<Option<ColorImage>>>,
}

impl Thumbnail {
    /// Takes what has been drawn, and tells whether that is still to come.
    pub fn poll(&mut self, ctx: &egui::Context) -> bool {
        if let Some(Ok(Some(image))) = Job::finish(&mut self.drawing) {
            self.texture = Some(ctx.load_texture("thumbnail", image, TextureOptions::LINEAR));
        }
        self.drawing.is_some()
    }

    /// If it must be drawn first it takes `jobs`, so that one is drawn at a time.
    pub fn paint(&mut self, ui: &Ui, design: &AnyDesign, room: Rect, jobs: &mut Option<&Jobs>) {
        let (bounds, density) = (with_game!(design, |design, G| G::bounds(design, 0)), ui.pixels_per_point());
        let pixels = (bounds.size() * paint::fit(bounds, room).scaling * density).round().max(Vec2::splat(1.0));
        if let Some(jobs) = jobs.take_if(|_| pixels != self.drawn_for) {
            let design = design.clone();
            let draw = move |_: &_| {
                let picture = with_game!(&design, |design, G| G::draw(design, 0));
                render::part(&picture, bounds, pixels).ok().as_ref().map(textures::drawn_image)
            };
            (self.drawn_for, self.drawing) = (pixels, Some(jobs.once(message!("job-showing-picture"), draw)));
        }
        let size = pixels / density;
        let rect = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(density), size);
        match &self.texture {
            Some(texture) => ui.painter().image(texture.id(), rect, textures::WHOLE, Color32::WHITE),
            None => ui.painter().rect_filled(rect, 4, theme::palette(ui).control),
        };
    }
}
