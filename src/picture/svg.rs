//! Writes pictures as SVG.

use super::{
    Art, Picture, Shape, Text, font,
    shapes::WHOLE,
    typeset::{self, OUTLINE_UNITS, Source, Typesetter},
};
use crate::engine::{Colour, Photo, words};
use emath::{Align, Pos2, Rect, Rot2, Vec2, pos2, vec2};
use std::collections::{HashMap, HashSet};

/// SVG units to one unit of a picture. Some viewers draw text badly at sizes below 1.
const UNIT: f32 = 100.0;
/// usvg needs hundreds of bytes for each byte of text, so it is given a large document in parts of about this size.
const PART_BYTES: usize = 512 << 10;
const KEEP_SPACES: &str = " xml:space=\"preserve\"";
const MAX_TITLE_CHARACTERS: usize = 200;

/// The part `source` of a picture, shown in the part `target` of a document.
pub struct Layer<'a> {
    pub picture: &'a Picture,
    pub source: Rect,
    pub target: Rect,
}

/// One picture or page.
#[derive(Default)]
pub struct Document {
    pub title: String,
    /// Whose art it holds, for the file's own notes.
    pub credit: Option<String>,
    pub size: Vec2,
    /// Each image is defined once, however often it is shown.
    pub symbols: Vec<Symbol>,
    pub uses_installed_fonts: bool,
    glyph_outlines: Vec<String>,
    parts: Vec<String>,
}

pub struct Symbol {
    pub art: Art,
    crop: Rect,
    /// The longer side of the whole image where it is shown largest, in the document's units.
    pub side_shown: f32,
}

impl Document {
    pub fn new(title: &str, size: Vec2, layers: &[Layer<'_>]) -> Self {
        let document = Self { title: words::shorten(title, MAX_TITLE_CHARACTERS), size, ..Self::default() };
        let mut writer = Writer { document, ..Writer::default() };
        for layer in layers {
            writer.layer(layer);
        }
        writer.document.parts.push(writer.part);
        Self { glyph_outlines: writer.typesetter.outlines, ..writer.document }
    }

    /// The text of an SVG file that needs no other.
    pub fn to_svg(&self) -> String {
        self.markup(&self.parts.concat(), Photo::data_url)
    }

    /// SVG documents to draw one over another, which refer to each photo by its key.
    pub fn parts(&self) -> impl Iterator<Item = String> {
        self.parts.iter().map(|part| self.markup(part, |photo| photo.key().to_string()))
    }

    fn markup(&self, body: &str, address: fn(&Photo) -> String) -> String {
        let symbols = self.symbols.iter().enumerate().map(|(id, symbol)| symbol.definition(id));
        // A photo may be shown in several crops.
        let mut defined = HashSet::new();
        let photos = self.symbols.iter().filter_map(|symbol| match &symbol.art {
            Art::Photo(photo) if defined.insert(photo.key()) => Some(format!(
                "<image id=\"photo{}\" width=\"{UNIT}\" height=\"{UNIT}\" preserveAspectRatio=\"none\" xlink:href=\"{}\"/>\n",
                photo.key(),
                address(photo)
            )),
            _ => None,
        });
        let glyph = |(id, outline)| format!("<path id=\"glyph{id}\" d=\"{outline}\"/>\n");
        let definitions: String =
            photos.chain(symbols).chain(self.glyph_outlines.iter().enumerate().map(glyph)).collect();
        let credit =
            self.credit.as_ref().map(|credit| format!("<desc>{}</desc>\n", escape(credit))).unwrap_or_default();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{0}\" height=\"{1}\" \
             viewBox=\"0 0 {0} {1}\" font-family=\"{2}, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\">\n\
             <title>{3}</title>\n{credit}<defs>\n{definitions}</defs>\n{body}</svg>\n",
            self.size.x,
            self.size.y,
            font::FAMILY,
            escape(&self.title),
        )
    }
}

impl Symbol {
    fn definition(&self, id: usize) -> String {
        let (view, content) = match &self.art {
            Art::Emoji(emoji) => {
                ("0 0 36 36".to_owned(), emoji.data.0.replacen("<svg ", "<svg width=\"36\" height=\"36\" ", 1))
            }
            Art::Photo(photo) => (view_box(self.crop), format!("<use xlink:href=\"#photo{}\"/>", photo.key())),
        };
        format!("<symbol id=\"art{id}\" viewBox=\"{view}\" preserveAspectRatio=\"none\">{content}</symbol>\n")
    }
}

#[derive(Default)]
struct Writer {
    document: Document,
    part: String,
    /// The document's units to one unit of the current layer's picture.
    scale: f32,
    symbol_ids: HashMap<String, usize>,
    typesetter: Typesetter,
}

impl Writer {
    fn layer(&mut self, &Layer { picture, source, target }: &Layer<'_>) {
        let (x, y, width, height, view) =
            (target.left(), target.top(), target.width(), target.height(), view_box(source));
        let start = format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{view}\">\n");
        self.scale = target.width() / source.width();
        self.part += &start;
        for shape in picture.shapes.iter().filter(|shape| shape.bounds().intersects(source)) {
            if self.part.len() > PART_BYTES {
                self.document.parts.push(std::mem::replace(&mut self.part, start.clone()) + "</svg>\n");
            }
            let element = self.element(shape);
            self.part += &element;
            self.part.push('\n');
        }
        self.part += "</svg>\n";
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
            Shape::Text(ref text) if typeset::is_plain(text) => text_element(text, ""),
            Shape::Text(ref text) => self.typeset(text),
            Shape::Image { rect, ref art, crop, opacity } => self.image(rect, art, crop, opacity),
        }
    }

    fn image(&mut self, rect: Rect, art: &Art, crop: Rect, opacity: f32) -> String {
        let key = match art {
            Art::Emoji(emoji) => emoji.emoji.to_owned(),
            Art::Photo(photo) => format!("{} {crop:.4?}", photo.key()),
        };
        let symbols = &mut self.document.symbols;
        let id = *self.symbol_ids.entry(key).or_insert_with(|| {
            symbols.push(Symbol { art: art.clone(), crop, side_shown: 0.0 });
            symbols.len() - 1
        });
        symbols[id].side_shown = symbols[id].side_shown.max(Art::side_shown(rect.size() * self.scale, crop));
        format!("<use xlink:href=\"#art{id}\" {} opacity=\"{opacity}\"/>", place(rect))
    }

    /// Outlines, which look the same in every viewer, under unseen text, which can be searched and copied.
    fn typeset(&mut self, text: &Text) -> String {
        let mut runs = self.typesetter.runs(text);
        let width: f32 = runs.iter().map(|run| run.width).sum();
        // The room for the line was worked out from a guess at its width.
        let size = text.size.min(text.width() / width);
        let start = text.at - vec2(width * size * text.align.to_factor(), 0.0);
        let mut elements = format!(
            "<g transform=\"translate({} {}) scale({})\" {}>",
            number(start.x),
            number(start.y + font::BASELINE * size),
            size * UNIT / OUTLINE_UNITS,
            paint("fill", text.colour)
        );
        for &(id, at) in runs.iter().flat_map(|run| &run.glyphs) {
            let at = at * OUTLINE_UNITS;
            elements += &format!("<use xlink:href=\"#glyph{id}\" x=\"{:.0}\" y=\"{:.0}\"/>", at.x, at.y);
        }
        elements += "</g>";
        runs.sort_by_key(|run| run.range.start);
        for run in runs {
            let at = pos2(start.x + (run.left + run.width / 2.0) * size, start.y);
            let seen = Text { at, text: text.text[run.range].to_owned(), size, align: Align::Center, ..*text };
            let unseen = Text { colour: text.colour.faded(0.0), ..seen.clone() };
            elements += &match run.source {
                Source::Emoji(emoji) => {
                    let opacity = f32::from(text.colour.0[3]) / 255.0;
                    self.image(Rect::from_center_size(at, Vec2::splat(size)), &Art::Emoji(emoji), WHOLE, opacity)
                }
                Source::BuiltIn => text_element(&unseen, KEEP_SPACES),
                Source::Installed(installed) => {
                    self.document.uses_installed_fonts = true;
                    let family = escape(&installed.family().replace(['\'', '"'], ""));
                    text_element(&unseen, &format!(" font-family=\"'{family}', {}\"", font::FAMILY))
                }
                // The viewer may have a font for it.
                Source::Missing => text_element(&seen, KEEP_SPACES),
            };
        }
        elements
    }
}

fn text_element(text: &Text, attributes: &str) -> String {
    let anchor = match text.align {
        Align::Min => "start",
        Align::Center => "middle",
        Align::Max => "end",
    };
    let [x, y, size] = [text.at.x, text.at.y + font::BASELINE * text.size, text.size].map(number);
    let (weight, fill) = (if text.bold { 600 } else { 400 }, paint("fill", text.colour));
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" {fill}{attributes}>{}</text>",
        escape(&text.text)
    )
}

fn number(value: f32) -> String {
    ((value * UNIT * 100.0).round() / 100.0).to_string()
}

fn view_box(rect: Rect) -> String {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(number).join(" ")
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
