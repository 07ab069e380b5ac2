//! Writes pictures as SVG.

use super::{Art, Picture, Shape, Text, font};
use crate::engine::Colour;
use emath::{Align, Pos2, Rect, Rot2, Vec2, vec2};
use std::collections::HashMap;

/// SVG units to one unit of a picture. Some viewers draw text badly at sizes below 1.
const UNIT: f32 = 100.0;

/// The part `source` of a picture, shown in the part `target` of a document.
pub struct Layer<'a> {
    pub picture: &'a Picture,
    pub source: Rect,
    pub target: Rect,
}

pub fn document(title: &str, size: Vec2, layers: &[Layer<'_>]) -> String {
    let mut writer = Writer::default();
    layers.iter().for_each(|layer| writer.layer(layer));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{0}\" height=\"{1}\" \
         viewBox=\"0 0 {0} {1}\" font-family=\"{2}, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\">\n\
         <title>{3}</title>\n<defs>\n{4}</defs>\n{5}</svg>\n",
        size.x,
        size.y,
        font::FAMILY,
        escape(title),
        writer.definitions,
        writer.body
    )
}

#[derive(Default)]
struct Writer {
    definitions: String,
    body: String,
    /// Each image is defined once, however often it is shown.
    symbols: HashMap<String, usize>,
}

impl Writer {
    fn layer(&mut self, &Layer { picture, source, target }: &Layer<'_>) {
        let view = [source.left(), source.top(), source.width(), source.height()].map(number).join(" ");
        let (x, y, width, height) = (target.left(), target.top(), target.width(), target.height());
        self.body += &format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{view}\">\n");
        for shape in picture.shapes.iter().filter(|shape| shape.bounds().intersects(source)) {
            let element = self.element(shape);
            self.body += &element;
            self.body.push('\n');
        }
        self.body += "</svg>\n";
    }

    fn element(&mut self, shape: &Shape) -> String {
        let stroke =
            |width, colour| format!("fill=\"none\" stroke-width=\"{}\" {}", number(width), paint("stroke", colour));
        match *shape {
            // Square cells would show seams between their smoothed edges.
            Shape::Rect { rect, radius: 0.0, fill } => {
                format!("<rect {} {} shape-rendering=\"crispEdges\"/>", place(rect), paint("fill", fill))
            }
            Shape::Rect { rect, radius, fill } => {
                format!("<rect {} rx=\"{}\" {}/>", place(rect), number(radius), paint("fill", fill))
            }
            Shape::Outline { rect, radius, width, colour } => {
                format!("<rect {} rx=\"{}\" {}/>", place(rect), number(radius), stroke(width, colour))
            }
            Shape::Circle { centre, radius, fill } => {
                format!(
                    "<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>",
                    number(centre.x),
                    number(centre.y),
                    number(radius),
                    paint("fill", fill)
                )
            }
            Shape::Polygon { ref points, fill } => {
                format!("<polygon {} {}/>", path(points.iter().copied()), paint("fill", fill))
            }
            Shape::Line { ref points, width, colour } => {
                format!("<polyline {} {}/>", path(points.iter().copied()), stroke(width, colour))
            }
            Shape::Band { origin, angle, ref samples, fill } => {
                let out = samples.iter().map(|(along, across)| vec2(*along, across.min));
                let back = samples.iter().rev().map(|(along, across)| vec2(*along, across.max));
                format!(
                    "<polygon {} {}/>",
                    path(out.chain(back).map(|point| origin + Rot2::from_angle(angle) * point)),
                    paint("fill", fill)
                )
            }
            Shape::Text(ref text) => text_element(text),
            Shape::Image { rect, ref art, crop, opacity } => {
                format!("<use xlink:href=\"#art{}\" {} opacity=\"{opacity}\"/>", self.symbol(art, crop), place(rect))
            }
        }
    }

    fn symbol(&mut self, art: &Art, crop: Rect) -> usize {
        let key = match art {
            Art::Emoji(emoji) => emoji.emoji.to_owned(),
            Art::Photo(photo) => format!("{} {crop:.2?}", photo.key()),
        };
        let id = self.symbols.len();
        *self.symbols.entry(key).or_insert_with(|| {
            let (view, content) = match art {
                Art::Emoji(emoji) => {
                    ("0 0 36 36".to_owned(), emoji.data.0.replacen("<svg ", "<svg width=\"36\" height=\"36\" ", 1))
                }
                Art::Photo(photo) => (
                    [crop.left(), crop.top(), crop.width(), crop.height()].map(number).join(" "),
                    format!(
                        "<image width=\"{UNIT}\" height=\"{UNIT}\" preserveAspectRatio=\"none\" xlink:href=\"{}\"/>",
                        photo.data_url()
                    ),
                ),
            };
            self.definitions +=
                &format!("<symbol id=\"art{id}\" viewBox=\"{view}\" preserveAspectRatio=\"none\">{content}</symbol>\n");
            id
        })
    }
}

fn text_element(text: &Text) -> String {
    let anchor = match text.align {
        Align::Min => "start",
        Align::Center => "middle",
        Align::Max => "end",
    };
    let [x, y, size] = [text.at.x, text.at.y + font::BASELINE * text.size, text.size].map(number);
    let (weight, fill) = (if text.bold { 600 } else { 400 }, paint("fill", text.colour));
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" {fill}>{}</text>",
        escape(&text.text)
    )
}

fn number(value: f32) -> String {
    ((value * UNIT * 100.0).round() / 100.0).to_string()
}

fn place(rect: Rect) -> String {
    let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(number);
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

fn path(points: impl Iterator<Item = Pos2>) -> String {
    format!(
        "points=\"{}\"",
        points.map(|point| format!("{},{}", number(point.x), number(point.y))).collect::<Vec<_>>().join(" ")
    )
}

fn paint(attribute: &str, colour: Colour) -> String {
    match colour.0[3] {
        u8::MAX => format!("{attribute}=\"{colour}\""),
        alpha => format!("{attribute}=\"{colour}\" {attribute}-opacity=\"{:.3}\"", f32::from(alpha) / 255.0),
    }
}

/// XML has no way to write control characters, so they become spaces.
fn escape(text: &str) -> String {
    let unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(unwritable, " ")
}
