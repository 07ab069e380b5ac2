use super::{
    bidi::Direction,
    emoji::{self, Emoji},
    font,
    turn::Turn,
};
use crate::engine::{Colour, Lettering, Photo, Pos, Side, Size, words};
use emath::{Align, Pos2, Rangef, Rect, TSTransform, Vec2, pos2, vec2};
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// Only what both the window and SVG can draw.
#[derive(Clone, Debug)]
pub enum Shape {
    Rect {
        rect: Rect,
        radius: f32,
        fill: Colour,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        fill: Colour,
    },
    /// Wound clockwise. All of it can be seen from its first point.
    Polygon {
        points: Vec<Pos2>,
        fill: Colour,
    },
    Line {
        points: Vec<Pos2>,
        width: f32,
        colour: Colour,
    },
    /// A strip along an axis that leaves `origin` at `angle`: each sample is a distance along it and a range across it.
    Band {
        origin: Pos2,
        angle: f32,
        samples: Vec<(f32, Rangef)>,
        fill: Colour,
    },
    Text(Text),
    /// `crop` is the part of the image that is shown, from 0 to 1 each way.
    Image {
        rect: Rect,
        art: Art,
        crop: Rect,
        opacity: f32,
    },
    /// The part of an image within an outline, all of which can be seen from the middle of `rect`.
    Cutout {
        outline: Vec<Pos2>,
        rect: Rect,
        art: Art,
        crop: Rect,
        opacity: f32,
    },
    /// The letters of a line, thickened by so many ems, to lie under it. It cannot be searched or copied.
    Halo(Text, f32),
    /// Shapes that turn together. None of them is itself turned.
    Turned(Turn, Vec<Shape>),
}

/// One line. `at` is level with the middle of its capitals.
#[derive(Clone, Debug)]
pub struct Text {
    pub at: Pos2,
    pub text: String,
    pub size: f32,
    pub colour: Colour,
    pub bold: bool,
    /// Of bold text.
    pub lettering: Lettering,
    pub align: Align,
    /// That of the paragraph which the line is from.
    pub direction: Direction,
    /// Shared by the lines that were fitted to one box.
    pub passage: Option<Arc<Passage>>,
}

/// What it takes to set fitted text again.
#[derive(Debug)]
pub struct Passage {
    pub whole: String,
    /// The size of its box, in ems of its lines.
    pub room: Vec2,
}

#[derive(Clone, Debug)]
pub enum Art {
    Emoji(Emoji),
    Photo(Photo),
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub shapes: Vec<Shape>,
    /// How many of the first shapes are the floor, which a heat map may cover.
    pub floor: usize,
}

/// Some ten pages. A text is copied for each cell that shows it, so a file must not make it endless.
const MAX_TEXT_CHARACTERS: usize = 50_000;
pub const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

pub fn cell_rect(pos: Pos) -> Rect {
    Rect::from_min_size(pos2(pos.column as f32, pos.row as f32), Vec2::splat(1.0))
}

pub fn centre(pos: Pos) -> Pos2 {
    cell_rect(pos).center()
}

pub fn direction(side: Side) -> Vec2 {
    vec2(side.offset().right as f32, side.offset().down as f32)
}

/// The strip along one side of a cell.
pub fn cell_edge(pos: Pos, side: Side, width: f32) -> Rect {
    Rect::from_center_size(centre(pos) + direction(side) * 0.5, direction(side).abs().yx() + Vec2::splat(width))
}

pub fn grid_rect(size: Size) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(size.columns as f32, size.rows as f32))
}

impl Text {
    pub fn new(text: impl AsRef<str>, at: Pos2, size: f32, colour: Colour) -> Self {
        let text = words::shorten(text.as_ref(), MAX_TEXT_CHARACTERS);
        let text = if text.contains(char::is_control) { text.replace(char::is_control, " ") } else { text };
        Self {
            at,
            direction: Direction::of(&text),
            text,
            size,
            colour,
            bold: false,
            lettering: Lettering::Plain,
            align: Align::Center,
            passage: None,
        }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn lettered(self, lettering: Lettering) -> Self {
        Self { lettering, ..self.bold() }
    }

    pub fn typeface(&self) -> font::Typeface {
        if self.bold { font::Typeface::Bold(self.lettering) } else { font::Typeface::Regular }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub fn width(&self) -> f32 {
        font::width(&self.text, self.typeface()) * self.size
    }

    /// The box that its letters take.
    pub fn footprint(&self) -> Rect {
        emath::Align2([self.align, Align::Center]).anchor_size(self.at, vec2(self.width(), self.size * 1.25))
    }
}

impl Shape {
    /// A box that holds the whole shape.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect { rect, .. } | Self::Image { rect, .. } | Self::Cutout { rect, .. } => *rect,
            Self::Outline { rect, width, .. } => rect.expand(*width),
            Self::Circle { centre, radius, .. } => Rect::from_center_size(*centre, Vec2::splat(2.0 * radius)),
            Self::Polygon { points, .. } => Rect::from_points(points),
            Self::Line { points, width, .. } => Rect::from_points(points).expand(*width),
            Self::Band { origin, angle, samples, .. } => {
                let length = samples.last().map_or(0.0, |sample| sample.0);
                Rect::from_two_pos(*origin, *origin + Vec2::angled(*angle) * length).expand(1.0)
            }
            Self::Text(text) | Self::Halo(text, _) => {
                Rect::from_center_size(text.at, vec2(2.0 * text.text.len() as f32, 2.0) * text.size)
            }
            Self::Turned(turn, shapes) => {
                let boxes = shapes.iter().map(|shape| Rect::from_points(&turn.corners(shape.bounds())));
                boxes.fold(Rect::NOTHING, Rect::union)
            }
        }
    }

    /// The shapes that it turns, or else itself.
    pub fn parts(&self) -> &[Self] {
        if let Self::Turned(_, shapes) = self { shapes } else { std::slice::from_ref(self) }
    }

    /// The upright box of each line of text in it.
    pub fn words(&self) -> impl Iterator<Item = Rect> {
        self.parts().iter().filter_map(move |part| match (self, part) {
            (Self::Turned(turn, _), Self::Text(line)) => Some(Rect::from_points(&turn.corners(line.footprint()))),
            (_, Self::Text(line)) => Some(line.footprint()),
            _ => None,
        })
    }

    fn transform(&mut self, by: TSTransform) {
        let (scale, move_all) = (by.scaling, |points: &mut [Pos2]| points.iter_mut().for_each(|at| *at = by * *at));
        match self {
            Self::Rect { rect, radius, .. } => (*rect, *radius) = (by * *rect, *radius * scale),
            Self::Outline { rect, radius, width, .. } => {
                (*rect, *radius, *width) = (by * *rect, *radius * scale, *width * scale)
            }
            Self::Circle { centre: at, radius: size, .. }
            | Self::Text(Text { at, size, .. })
            | Self::Halo(Text { at, size, .. }, _) => (*at, *size) = (by * *at, *size * scale),
            Self::Polygon { points, .. } => move_all(points),
            Self::Line { points, width, .. } => {
                move_all(points);
                *width *= scale;
            }
            Self::Band { origin, samples, .. } => {
                *origin = by * *origin;
                for (along, across) in samples {
                    (*along, *across) = (*along * scale, Rangef::new(across.min * scale, across.max * scale));
                }
            }
            Self::Image { rect, .. } => *rect = by * *rect,
            Self::Cutout { outline, rect, .. } => {
                move_all(outline);
                *rect = by * *rect;
            }
            Self::Turned(turn, shapes) => {
                turn.pivot = by * turn.pivot;
                shapes.iter_mut().for_each(|shape| shape.transform(by));
            }
        }
    }

    fn fade(&mut self, share: f32) {
        match self {
            Self::Image { opacity, .. } | Self::Cutout { opacity, .. } => *opacity *= share,
            Self::Rect { fill: colour, .. }
            | Self::Outline { colour, .. }
            | Self::Circle { fill: colour, .. }
            | Self::Polygon { fill: colour, .. }
            | Self::Line { colour, .. }
            | Self::Band { fill: colour, .. }
            | Self::Text(Text { colour, .. })
            | Self::Halo(Text { colour, .. }, _) => *colour = colour.faded(share),
            Self::Turned(_, shapes) => shapes.iter_mut().for_each(|shape| shape.fade(share)),
        }
    }
}

/// The corners of a band: out along one edge, and back along the other.
pub fn band_corners(origin: Pos2, angle: f32, samples: &[(f32, Rangef)]) -> impl Iterator<Item = Pos2> {
    let out = samples.iter().map(|(along, across)| vec2(*along, across.min));
    let back = samples.iter().rev().map(|(along, across)| vec2(*along, across.max));
    let turn = emath::Rot2::from_angle(angle);
    out.chain(back).map(move |point| origin + turn * point)
}

fn part_that_fills(photo: &Photo, rect: Rect) -> Rect {
    let stretch = rect.aspect_ratio() / photo.aspect();
    Rect::from_center_size(WHOLE.center(), vec2(stretch.min(1.0), stretch.recip().min(1.0)))
}

impl Art {
    /// The length of the whole image's longer side, when its part `crop` fills `size`.
    pub fn side_shown(size: Vec2, crop: Rect) -> f32 {
        (size / crop.size()).max_elem()
    }
}

impl Picture {
    pub fn holds_emoji(&self) -> bool {
        self.shapes.iter().flat_map(Shape::parts).any(|shape| match shape {
            Shape::Image { art, .. } => matches!(art, Art::Emoji(_)),
            Shape::Text(text) => font::has_emoji(&text.text),
            _ => false,
        })
    }

    pub fn end_floor(&mut self) {
        self.floor = self.shapes.len();
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, fill: Colour) {
        self.shapes.push(Shape::Rect { rect, radius, fill });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    pub fn circle(&mut self, centre: Pos2, radius: f32, fill: Colour) {
        self.shapes.push(Shape::Circle { centre, radius, fill });
    }

    pub fn ring(&mut self, centre: Pos2, radius: f32, width: f32, colour: Colour) {
        self.outline(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius, width, colour);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Pos2>, fill: Colour) {
        self.shapes.push(Shape::Polygon { points: points.into_iter().collect(), fill });
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: points.into_iter().collect(), width, colour });
    }

    pub fn arrow(&mut self, from: Pos2, to: Pos2, width: f32, colour: Colour) {
        let back = (from - to).normalized() * width * 2.6;
        self.line([from, to + back * 0.9], width, colour);
        self.arrowhead(to, back, colour);
    }

    /// `back` leads from its tip to the middle of its base.
    pub fn arrowhead(&mut self, tip: Pos2, back: Vec2, colour: Colour) {
        let half_base = back.rot90() * 0.6;
        self.polygon([tip, tip + back + half_base, tip + back - half_base], colour);
    }

    pub fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// An emoji as a picture, or any other text as itself, in a square.
    pub fn symbol(&mut self, symbol: &str, centre: Pos2, side: f32) {
        let rect = Rect::from_center_size(centre, Vec2::splat(side));
        match emoji::find(symbol) {
            Some(emoji) => self.shapes.push(Shape::Image { rect, art: Art::Emoji(emoji), crop: WHOLE, opacity: 1.0 }),
            None if symbol.graphemes(true).nth(2).is_none() => {
                self.text(Text::new(symbol, centre, side * 0.8, Colour::INK).bold().fitted(side * 1.15))
            }
            None => self.paragraph(Text::new(symbol, centre, side * 0.4, Colour::INK).bold(), rect.expand(side * 0.1)),
        }
    }

    /// Fills a box with a photo, cutting off what does not fit.
    pub fn photo(&mut self, photo: &Photo, rect: Rect) {
        self.part_of_photo(photo, rect, rect);
    }

    /// Shows only the part `rect` of a photo that fills the box `filled`.
    pub fn part_of_photo(&mut self, photo: &Photo, filled: Rect, rect: Rect) {
        let crop = emath::RectTransform::from_to(filled, part_that_fills(photo, filled)).transform_rect(rect);
        self.shapes.push(Shape::Image { rect, art: Art::Photo(photo.clone()), crop, opacity: 1.0 });
    }

    /// Fills an outline with a photo.
    pub fn cutout(&mut self, photo: &Photo, outline: Vec<Pos2>) {
        let rect = Rect::from_points(&outline);
        let (art, crop) = (Art::Photo(photo.clone()), part_that_fills(photo, rect));
        self.shapes.push(Shape::Cutout { outline, rect, art, crop, opacity: 1.0 });
    }

    /// An emoji that is turned clockwise about its middle, after a flip from left to right.
    pub fn turned_emoji(&mut self, emoji: &str, centre: Pos2, side: f32, angle: f32, is_flipped: bool) {
        self.turned(Turn { pivot: centre, angle, is_flipped }, |picture| picture.symbol(emoji, centre, side));
    }

    /// Bold text on a rounded label.
    pub fn pill(&mut self, text: &str, centre: Pos2, size: f32, widest: f32, fill: Colour) {
        let text = Text::new(text, centre, size, fill.ink()).bold().fitted(widest - size * 0.7);
        self.rect(Rect::from_center_size(centre, vec2(text.width() + size * 0.7, size * 1.35)), size * 0.5, fill);
        self.text(text);
    }

    /// Moves boxes and lines that were drawn on square cells onto cells this wide. Their strokes keep their width.
    pub fn widen(&mut self, cell_width: f32) {
        for shape in &mut self.shapes {
            match shape {
                Shape::Rect { rect, .. } | Shape::Outline { rect, .. } => {
                    // What lies along an upright edge stays thin.
                    let half = rect.width() / 2.0 * if rect.width() < 0.5 { 1.0 } else { cell_width };
                    let middle = rect.center().x * cell_width;
                    (rect.min.x, rect.max.x) = (middle - half, middle + half);
                }
                Shape::Line { points, .. } => points.iter_mut().for_each(|point| point.x *= cell_width),
                _ => {}
            }
        }
    }

    /// Draws something in units of `scale`, with its origin at `to`.
    pub fn scaled(&mut self, to: Pos2, scale: f32, draw: impl FnOnce(&mut Self)) {
        let (first, by) = (self.shapes.len(), TSTransform::new(to.to_vec2(), scale));
        draw(self);
        self.shapes[first..].iter_mut().for_each(|shape| shape.transform(by));
    }

    /// Draws something that is partly transparent.
    pub fn faded(&mut self, share: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        self.shapes[first..].iter_mut().for_each(|shape| shape.fade(share));
    }

    /// Draws something upright, and turns it.
    pub fn turned(&mut self, turn: Turn, draw: impl FnOnce(&mut Self)) {
        if turn.angle == 0.0 && !turn.is_flipped {
            return draw(self);
        }
        let mut upright = Self::default();
        draw(&mut upright);
        self.shapes.push(Shape::Turned(turn, upright.shapes));
    }
}
