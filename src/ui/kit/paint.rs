//! Paints pictures with egui. Whatever is out of sight or too small to see is skipped or simplified here.

use super::{
    Cached, meshes, text,
    textures::Textures,
    theme::{self, colour32},
};
use crate::picture::{Art, Picture, Shape, Text, Turn};
use egui::{
    Align, Align2, Color32, FontId, Id, Mesh, Painter, Rect, Stroke, StrokeKind, TextureId,
    emath::TSTransform,
    epaint::{BandPoint, BandShape, Tessellator},
};
use std::sync::{Arc, Mutex, PoisonError};

/// In points.
const SMALLEST_TEXT: f32 = 4.5;
const SMALLEST_CORNER: f32 = 2.6;
const SMALLEST_DOT: f32 = 0.7;
const SMALLEST_DISC: f32 = 2.0;
const SHORTEST_LINE: f32 = 3.0;
/// Larger letters would fill the font atlas, so they are stretched from these.
const LARGEST_TEXT: f32 = 200.0;
/// Stands in for a photo that is still being decoded, or is damaged.
const NO_PHOTO: Color32 = Color32::from_gray(200);

/// The transform that centres `source` in `target`, as large as fits.
pub fn fit(source: Rect, target: Rect) -> TSTransform {
    let scale = (target.size() / source.size()).min_elem().max(0.01);
    TSTransform::new(target.center().to_vec2() - source.center().to_vec2() * scale, scale)
}

pub fn paint(painter: &Painter, picture: &Picture, screen_from_board: TSTransform) {
    with_textures(painter.ctx(), |textures| {
        let prepared = prepare(painter, &picture.shapes, screen_from_board, textures);
        paint_parts(painter, prepared.parts.into_iter(), screen_from_board);
    });
}

/// A picture that is shown for many frames. Its triangles are kept until the view moves.
pub struct Still {
    picture: Picture,
    /// Its floor, and the rest.
    layers: [Cached<(TSTransform, Rect, f32), Prepared>; 2],
}

impl From<Picture> for Still {
    fn from(picture: Picture) -> Self {
        Self { picture, layers: Default::default() }
    }
}

impl Still {
    /// `over_floor` goes between its floor and all that stands on that.
    pub fn paint(&mut self, painter: &Painter, screen_from_board: TSTransform, over_floor: impl FnOnce()) {
        let (ctx, (floor, rest)) = (painter.ctx(), self.picture.shapes.split_at(self.picture.floor));
        let view = (screen_from_board, painter.clip_rect(), ctx.pixels_per_point());
        let paint_layer = |layer: &mut Cached<_, Prepared>, shapes| {
            with_textures(ctx, |textures| {
                let prepare = |textures: &mut _| prepare(painter, shapes, screen_from_board, textures).tessellated(ctx);
                let prepared = layer.get(view, || prepare(textures));
                if !prepared.has_current_textures(ctx, textures) {
                    *prepared = prepare(textures);
                }
                paint_parts(painter, prepared.parts.iter().cloned(), screen_from_board);
            })
        };
        paint_layer(&mut self.layers[0], floor);
        over_floor();
        paint_layer(&mut self.layers[1], rest);
    }
}

fn paint_parts(painter: &Painter, parts: impl Iterator<Item = Part>, screen_from_board: TSTransform) {
    let shapes = parts.map(|part| match part {
        Part::Drawn(shape) => shape,
        Part::Text(line) => line.shape(painter, screen_from_board),
    });
    // Text cannot be laid out while the painter is being added to.
    painter.extend(Vec::from_iter(shapes));
}

fn with_textures(ctx: &egui::Context, paint: impl FnOnce(&mut Textures)) {
    let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Textures>>>(Id::NULL).clone());
    let mut textures = textures.lock().unwrap_or_else(PoisonError::into_inner);
    textures.receive_decoded(ctx);
    paint(&mut textures);
    textures.decode_wanted(ctx);
}

/// What can be seen of some shapes in one view.
#[derive(Default)]
struct Prepared {
    parts: Vec<Part>,
    /// The largest use of each texture.
    uses: Vec<TextureUse>,
}

#[derive(Clone)]
enum Part {
    Drawn(egui::Shape),
    /// It is laid out in each frame, since egui may move its letters in the atlas.
    Text(Line),
}

#[derive(Clone)]
struct Line {
    text: Text,
    /// In ems.
    halo: Option<f32>,
    /// On the screen.
    turn: Option<Turn>,
}

impl Line {
    fn shape(&self, painter: &Painter, screen_from_board: TSTransform) -> egui::Shape {
        let size = self.text.size * screen_from_board.scaling;
        let stretch = TSTransform::from_scaling((size / LARGEST_TEXT).max(1.0));
        let mut shape = text_shape(painter, &self.text, stretch.inverse() * screen_from_board);
        if size > LARGEST_TEXT {
            shape.transform(stretch);
        }
        if let Some(turn) = self.turn {
            meshes::turn(&mut shape, turn);
        }
        if let Some(reach) = self.halo { meshes::halo(shape, reach * size) } else { shape }
    }
}

struct TextureUse {
    art: Art,
    pixels: f32,
    texture: Option<TextureId>,
}

impl Prepared {
    /// With each run of plain shapes made into one mesh.
    fn tessellated(self, ctx: &egui::Context) -> Self {
        // It is given nothing of the font atlas, which changes.
        let mut tessellator =
            Tessellator::new(ctx.pixels_per_point(), ctx.tessellation_options(|options| *options), [1, 1], Vec::new());
        let (mut parts, mut run) = (Vec::new(), Mesh::default());
        let end = |run: &mut Mesh| (!run.is_empty()).then(|| Part::Drawn(std::mem::take(run).into()));
        for part in self.parts {
            match part {
                Part::Drawn(shape) if shape.texture_id() == run.texture_id => {
                    tessellator.tessellate_shape(shape, &mut run)
                }
                other => parts.extend(end(&mut run).into_iter().chain([other])),
            }
        }
        parts.extend(end(&mut run));
        Self { parts, ..self }
    }

    /// Asking for them also keeps them, and has the photos that are missing decoded.
    fn has_current_textures(&self, ctx: &egui::Context, textures: &mut Textures) -> bool {
        self.uses.iter().all(|used| textures.get(ctx, &used.art, used.pixels) == used.texture)
    }
}

fn prepare(painter: &Painter, shapes: &[Shape], screen_from_board: TSTransform, textures: &mut Textures) -> Prepared {
    let visible = screen_from_board.inverse() * painter.clip_rect();
    let shapes = shapes.iter().filter(|shape| shape.bounds().intersects(visible));
    prepare_all(painter.ctx(), shapes, screen_from_board, textures)
}

fn prepare_all<'s>(
    ctx: &egui::Context,
    shapes: impl Iterator<Item = &'s Shape>,
    screen_from_board: TSTransform,
    textures: &mut Textures,
) -> Prepared {
    let scale = screen_from_board.scaling;
    let points = |points: &[egui::Pos2]| points.iter().map(|&point| screen_from_board * point).collect();
    let mut batch = Batch::new(ctx, textures);
    for shape in shapes {
        let drawn = match *shape {
            Shape::Rect { rect, radius, fill } if radius * scale < SMALLEST_CORNER => {
                batch.quad(screen_from_board * rect, colour32(fill));
                continue;
            }
            Shape::Image { rect, ref art, crop, opacity } => {
                batch.image(screen_from_board * rect, art, crop, opacity);
                continue;
            }
            Shape::Cutout { ref outline, rect, ref art, crop, opacity } => {
                let (rect, outline): (_, Vec<_>) = (screen_from_board * rect, points(outline));
                let (texture, tint) = (batch.texture(rect, art, crop), Color32::WHITE.gamma_multiply(opacity));
                match texture {
                    Some(texture) => meshes::cutout(texture, outline.into_iter(), rect, crop, tint).into(),
                    None => egui::Shape::convex_polygon(outline, NO_PHOTO * tint, Stroke::NONE),
                }
            }
            Shape::Turned(turn, ref shapes) => {
                let upright = prepare_all(ctx, shapes.iter(), screen_from_board, batch.textures).tessellated(ctx);
                batch.turned(upright, Turn { pivot: screen_from_board * turn.pivot, ..turn });
                continue;
            }
            Shape::Halo(ref text, reach) => {
                if text.size * scale >= SMALLEST_TEXT {
                    batch.other(Part::Text(Line { text: text.clone(), halo: Some(reach), turn: None }));
                }
                continue;
            }
            Shape::Text(ref text) if text.size * scale < SMALLEST_TEXT => {
                // A long text that has shrunk to fit leaves a trace, or its box would look empty.
                if text.passage.as_ref().is_some_and(|passage| passage.room.y * text.size * scale > 3.0 * SMALLEST_TEXT)
                {
                    let line = egui::Align2([text.align, egui::Align::Center]);
                    let line = line.anchor_size(text.at, egui::vec2(text.width(), 0.5 * text.size));
                    batch.quad(screen_from_board * line, colour32(text.colour.faded(0.45)));
                }
                continue;
            }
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
            Shape::Text(ref text) => {
                batch.other(Part::Text(Line { text: text.clone(), halo: None, turn: None }));
                continue;
            }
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
        batch.other(Part::Drawn(drawn));
    }
    batch.flush_quads();
    batch.flush_images();
    batch.prepared
}

/// Text is laid out at its size on screen, so it is sharp at any zoom. Sizes go in steps, to spare the font atlas.
fn text_shape(painter: &Painter, text: &Text, screen_from_board: TSTransform) -> egui::Shape {
    let lay_out = |exact: f32| {
        let step = if exact < 24.0 { 0.5 } else { 2.0 };
        let size = ((exact / step).floor() * step).max(step);
        let font = if text.bold { theme::lettered(text.lettering, size) } else { FontId::proportional(size) };
        painter.layout_no_wrap(text::directed(&text.text, text.direction), font, Color32::PLACEHOLDER)
    };
    let size = text.size * screen_from_board.scaling;
    let mut galley = lay_out(size);
    // The room for other scripts was worked out from a guess at their width.
    if !text.text.is_ascii() {
        let share = (text.width() * screen_from_board.scaling + 1.0) / galley.size().x;
        if share < 1.0 {
            galley = lay_out(size * share);
        }
    }
    let rect = Align2([text.align, Align::Center]).anchor_size(screen_from_board * text.at, galley.size());
    egui::Shape::galley(rect.min, galley, colour32(text.colour))
}

/// Gathers runs of plain rectangles into one mesh, and runs of images into one for each texture.
struct Batch<'a> {
    ctx: &'a egui::Context,
    prepared: Prepared,
    quads: Mesh,
    images: Vec<Mesh>,
    textures: &'a mut Textures,
}

impl<'a> Batch<'a> {
    fn new(ctx: &'a egui::Context, textures: &'a mut Textures) -> Self {
        Self { ctx, prepared: Prepared::default(), quads: Mesh::default(), images: Vec::new(), textures }
    }

    fn quad(&mut self, rect: Rect, fill: Color32) {
        self.flush_images();
        self.quads.add_colored_rect(rect, fill);
    }

    fn texture(&mut self, rect: Rect, art: &Art, crop: Rect) -> Option<TextureId> {
        let pixels = Art::side_shown(rect.size(), crop) * self.ctx.pixels_per_point();
        let texture = self.textures.get(self.ctx, art, pixels);
        match self.prepared.uses.iter_mut().rfind(|used| texture.is_some() && used.texture == texture) {
            Some(used) => used.pixels = used.pixels.max(pixels),
            None => self.prepared.uses.push(TextureUse { art: art.clone(), pixels, texture }),
        }
        texture
    }

    fn image(&mut self, rect: Rect, art: &Art, crop: Rect, opacity: f32) {
        let Some(texture) = self.texture(rect, art, crop) else {
            return self.quad(rect, NO_PHOTO.gamma_multiply(opacity));
        };
        self.flush_quads();
        let known = self.images.iter().position(|mesh| mesh.texture_id == texture);
        let index = known.unwrap_or_else(|| {
            self.images.push(Mesh::with_texture(texture));
            self.images.len() - 1
        });
        self.images[index].add_rect_with_uv(rect, crop, Color32::WHITE.gamma_multiply(opacity));
    }

    fn turned(&mut self, upright: Prepared, turn: Turn) {
        self.prepared.uses.extend(upright.uses);
        for mut part in upright.parts {
            match &mut part {
                Part::Drawn(shape) => meshes::turn(shape, turn),
                Part::Text(line) => line.turn = Some(turn),
            }
            self.other(part);
        }
    }

    fn other(&mut self, part: Part) {
        self.flush_quads();
        self.flush_images();
        self.prepared.parts.push(part);
    }

    fn flush_quads(&mut self) {
        if !self.quads.is_empty() {
            self.prepared.parts.push(Part::Drawn(std::mem::take(&mut self.quads).into()));
        }
    }

    fn flush_images(&mut self) {
        self.prepared.parts.extend(self.images.drain(..).map(|mesh| Part::Drawn(mesh.into())));
    }
}
