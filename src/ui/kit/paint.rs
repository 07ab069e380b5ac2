//! Paints pictures with egui. Whatever is out of sight or too small to see is skipped or simplified here.

use super::theme::{self, colour32};
use crate::picture::{Art, Picture, Shape, Text};
use egui::{
    Align, Align2, Color32, ColorImage, FontId, Id, Mesh, Painter, Rect, Stroke, StrokeKind, TextureHandle, TextureId,
    TextureOptions,
    emath::TSTransform,
    epaint::{BandPoint, BandShape},
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

/// In points.
const SMALLEST_TEXT: f32 = 4.5;
const SMALLEST_CORNER: f32 = 2.6;
const SMALLEST_DOT: f32 = 0.7;
const SMALLEST_DISC: f32 = 2.0;
const SHORTEST_LINE: f32 = 3.0;
const MAX_TEXTURES: usize = 600;

/// The transform that centres `source` in `target`, as large as fits.
pub fn fit(source: Rect, target: Rect) -> TSTransform {
    let scale = (target.size() / source.size()).min_elem().max(0.01);
    TSTransform::new(target.center().to_vec2() - source.center().to_vec2() * scale, scale)
}

pub fn paint(painter: &Painter, picture: &Picture, screen_from_board: TSTransform) {
    paint_shapes(painter, &picture.shapes, screen_from_board);
}

pub fn paint_shapes(painter: &Painter, shapes: &[Shape], screen_from_board: TSTransform) {
    let (scale, visible) = (screen_from_board.scaling, screen_from_board.inverse() * painter.clip_rect());
    let points = |points: &[egui::Pos2]| points.iter().map(|&point| screen_from_board * point).collect();
    let mut batch = Batch::new(painter.ctx());
    for shape in shapes.iter().filter(|shape| shape.bounds().intersects(visible)) {
        let drawn = match *shape {
            Shape::Rect { rect, radius, fill } if radius * scale < SMALLEST_CORNER => {
                batch.quad(screen_from_board * rect, colour32(fill));
                continue;
            }
            Shape::Image { rect, ref art, crop, opacity } => {
                batch.image(screen_from_board * rect, art, crop, opacity);
                continue;
            }
            Shape::Text(ref text) if text.size * scale < SMALLEST_TEXT => continue,
            Shape::Circle { radius, .. } if radius * scale < SMALLEST_DOT => continue,
            Shape::Circle { centre, radius, fill } if radius * scale < SMALLEST_DISC => {
                batch.quad(
                    screen_from_board * Rect::from_center_size(centre, egui::Vec2::splat(1.7 * radius)),
                    colour32(fill),
                );
                continue;
            }
            Shape::Line { ref points, .. } if Rect::from_points(points).size().length() * scale < SHORTEST_LINE => {
                continue;
            }
            Shape::Text(ref text) => text_shape(painter, text, screen_from_board),
            Shape::Rect { rect, radius, fill } => {
                egui::Shape::rect_filled(screen_from_board * rect, radius * scale, colour32(fill))
            }
            Shape::Outline { rect, radius, width, colour } => {
                let stroke = Stroke::new((width * scale).max(1.0), colour32(colour));
                egui::Shape::rect_stroke(screen_from_board * rect, radius * scale, stroke, StrokeKind::Middle)
            }
            Shape::Circle { centre, radius, fill } => {
                egui::Shape::circle_filled(screen_from_board * centre, radius * scale, colour32(fill))
            }
            Shape::Polygon { points: ref corners, fill } => {
                egui::Shape::convex_polygon(points(corners), colour32(fill), Stroke::NONE)
            }
            Shape::Line { points: ref corners, width, colour } => {
                egui::Shape::line(points(corners), Stroke::new(width * scale, colour32(colour)))
            }
            Shape::Band { origin, angle, ref samples, fill } => {
                let origin = screen_from_board * origin;
                let point = |&(along, across): &(f32, egui::Rangef)| {
                    BandPoint::new(
                        origin.x + along * scale,
                        origin.y + across.min * scale..=origin.y + across.max * scale,
                    )
                };
                let samples = samples.iter().step_by(if scale < 16.0 { 3 } else { 1 }).map(point).collect();
                BandShape::filled(samples, colour32(fill)).with_angle_and_pivot(angle, origin).into()
            }
        };
        batch.other(drawn);
    }
    batch.flush_quads();
    batch.flush_images();
    painter.extend(batch.shapes);
}

/// Text is laid out at its size on screen, so it is sharp at any zoom. Sizes go in steps, to spare the font atlas.
fn text_shape(painter: &Painter, text: &Text, screen_from_board: TSTransform) -> egui::Shape {
    let exact = text.size * screen_from_board.scaling;
    let step = if exact < 24.0 { 0.5 } else { 2.0 };
    let size = (exact / step).floor() * step;
    let font = if text.bold { theme::bold(size) } else { FontId::proportional(size) };
    let galley = painter.layout_no_wrap(text.text.clone(), font, Color32::PLACEHOLDER);
    let rect = Align2([text.align, Align::Center]).anchor_size(screen_from_board * text.at, galley.size());
    egui::Shape::galley(rect.min, galley, colour32(text.colour))
}

/// Gathers runs of plain rectangles into one mesh, and runs of images into one for each texture.
struct Batch<'a> {
    ctx: &'a egui::Context,
    shapes: Vec<egui::Shape>,
    quads: Mesh,
    images: Vec<Mesh>,
    textures: Arc<Mutex<Textures>>,
}

impl<'a> Batch<'a> {
    fn new(ctx: &'a egui::Context) -> Self {
        let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Textures>>>(Id::NULL).clone());
        Self { ctx, shapes: Vec::new(), quads: Mesh::default(), images: Vec::new(), textures }
    }

    fn quad(&mut self, rect: Rect, fill: Color32) {
        self.flush_images();
        self.quads.add_colored_rect(rect, fill);
    }

    fn image(&mut self, rect: Rect, art: &Art, crop: Rect, opacity: f32) {
        self.flush_quads();
        let pixels = rect.width() * self.ctx.pixels_per_point();
        let Some(texture) = self.textures.lock().ok().and_then(|mut textures| textures.get(self.ctx, art, pixels))
        else {
            return;
        };
        let known = self.images.iter().position(|mesh| mesh.texture_id == texture);
        let index = known.unwrap_or_else(|| {
            self.images.push(Mesh::with_texture(texture));
            self.images.len() - 1
        });
        self.images[index].add_rect_with_uv(rect, crop, Color32::WHITE.gamma_multiply(opacity));
    }

    fn other(&mut self, shape: egui::Shape) {
        self.flush_quads();
        self.flush_images();
        self.shapes.push(shape);
    }

    fn flush_quads(&mut self) {
        if !self.quads.is_empty() {
            self.shapes.push(std::mem::take(&mut self.quads).into());
        }
    }

    fn flush_images(&mut self) {
        self.shapes.extend(self.images.drain(..).map(egui::Shape::mesh));
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Emoji(&'static str, u32),
    Photo(u64),
}

/// Each with the frame in which it was last used. A picture that cannot be decoded has no texture.
#[derive(Default)]
struct Textures(HashMap<Key, (Option<TextureHandle>, u64)>);

impl Textures {
    fn get(&mut self, ctx: &egui::Context, art: &Art, pixels: f32) -> Option<TextureId> {
        // An emoji is drawn anew for each size, so sizes go in doublings.
        let side = (pixels as u32).clamp(16, 512).next_power_of_two();
        let key = match art {
            Art::Emoji(emoji) => Key::Emoji(emoji.emoji, side),
            Art::Photo(photo) => Key::Photo(photo.key()),
        };
        let frame = ctx.cumulative_frame_nr();
        if self.0.len() > MAX_TEXTURES && !self.0.contains_key(&key) {
            self.0.retain(|_, (_, used)| *used + 1 >= frame);
        }
        let (texture, used) = self.0.entry(key).or_insert_with(|| (load(ctx, art, side), frame));
        *used = frame;
        texture.as_ref().map(TextureHandle::id)
    }
}

fn load(ctx: &egui::Context, art: &Art, side: u32) -> Option<TextureHandle> {
    Some(match art {
        Art::Emoji(emoji) => {
            let image = egui_extras::image::load_svg_bytes_with_size(
                emoji.data.0.as_bytes(),
                egui::SizeHint::Width(side),
                &Default::default(),
            );
            ctx.load_texture("emoji", image.ok()?, TextureOptions::LINEAR)
        }
        Art::Photo(photo) => {
            let pixels = photo.decode().ok()?;
            let image =
                ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
            ctx.load_texture("photo", image, TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)))
        }
    })
}
