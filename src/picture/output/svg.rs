//! Writes pictures as SVG.

use super::page::Page;
use crate::{
    engine::{Colour, Photo, words},
    picture::{
        Art, Picture, Shape, Text, font,
        shapes::{WHOLE, band_corners},
        text::typeset::{self, Line, OUTLINE_UNITS, Source, Typesetter},
    },
};
use emath::{Align, Pos2, Rect, Vec2};
use std::collections::{HashMap, HashSet};

/// SVG units to one unit of a picture. Some viewers draw text badly at sizes below 1.
const UNIT: f32 = 100.0;
/// usvg needs hundreds of bytes for each byte of text, so it is given a large document in parts of about this size.
const PART_BYTES: usize = 512 << 10;
const KEEP_SPACES: &str = " xml:space=\"preserve\"";
pub const MAX_TITLE_CHARACTERS: usize = 200;
const MANY_SHAPES: usize = 5000;
const SPECK_PIXELS: f32 = 3.5;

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
        let mut writer = Writer::new(title, size);
        for layer in layers {
            writer.layer(layer, false);
        }
        writer.finish()
    }

    /// A page to look at, at `scale` pixels to a millimetre.
    pub fn of_page(page: &Page, scale: f32) -> Self {
        let mut writer = Writer::new("", (page.size * scale).round());
        for placed in &page.layers {
            // Specks that cannot be made out are most of the work on a large board.
            writer.smallest = if placed.picture.shapes.len() > MANY_SHAPES { SPECK_PIXELS } else { 0.0 };
            let layer = Layer { picture: &placed.picture, source: placed.source, target: placed.target * scale };
            writer.layer(&layer, placed.is_upside_down);
        }
        writer.finish()
    }

    /// The text of an SVG file that needs no other.
    pub fn to_svg(&self) -> String {
        self.to_svg_with(&Photo::data_url)
    }

    pub(super) fn to_svg_with(&self, address: &dyn Fn(&Photo) -> String) -> String {
        self.markup(&self.parts.concat(), address)
    }

    /// SVG documents to draw one over another, which refer to each photo by its key.
    pub fn parts(&self) -> impl Iterator<Item = String> {
        self.parts.iter().map(|part| self.markup(part, &|photo| photo.key().to_string()))
    }

    fn markup(&self, body: &str, address: &dyn Fn(&Photo) -> String) -> String {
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
    /// Shapes smaller than this, in the document's units, are left out.
    smallest: f32,
    symbol_ids: HashMap<String, usize>,
    typesetter: Typesetter,
    cutouts: usize,
}

impl Writer {
    fn new(title: &str, size: Vec2) -> Self {
        let document = Document { title: words::shorten(title, MAX_TITLE_CHARACTERS), size, ..Document::default() };
        Self { document, ..Self::default() }
    }

    fn finish(mut self) -> Document {
        self.document.parts.push(self.part);
        Document { glyph_outlines: self.typesetter.outlines, ..self.document }
    }

    fn layer(&mut self, &Layer { picture, source, target }: &Layer<'_>, is_upside_down: bool) {
        let (x, y, width, height, view) =
            (target.left(), target.top(), target.width(), target.height(), view_box(source));
        let mut start = format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{view}\">\n");
        let mut end = "</svg>\n";
        if is_upside_down {
            start = format!("<g transform=\"rotate(180 {} {})\">{start}", target.center().x, target.center().y);
            end = "</svg></g>\n";
        }
        self.scale = target.width() / source.width();
        self.part += &start;
        for shape in picture.shapes.iter().filter(|shape| shape.bounds().intersects(source)) {
            let extent = if let Shape::Text(text) = shape { text.size } else { shape.bounds().size().max_elem() };
            if extent * self.scale < self.smallest {
                continue;
            }
            if self.part.len() > PART_BYTES {
                self.document.parts.push(std::mem::replace(&mut self.part, start.clone()) + end);
            }
            let element = self.element(shape);
            self.part += &element;
            self.part.push('\n');
        }
        self.part += end;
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
                format!("<polygon {} {}/>", path(band_corners(origin, angle, samples)), paint("fill", fill))
            }
            Shape::Text(ref text) if typeset::is_plain(text) => text_element(text, ""),
            Shape::Text(ref text) => self.typeset(text),
            Shape::Image { rect, ref art, crop, opacity } => self.image(rect, art, crop, opacity),
            Shape::Cutout { ref outline, rect, ref art, crop, opacity } => {
                self.cutouts += 1;
                let (id, image) = (self.cutouts, self.image(rect, art, crop, opacity));
                let clip = format!("<clipPath id=\"cut{id}\"><polygon {}/></clipPath>", path(outline.iter().copied()));
                format!("{clip}<g clip-path=\"url(#cut{id})\">{image}</g>")
            }
            Shape::Halo(ref text, reach) => self.halo(text, reach),
            Shape::Turned(turn, ref shapes) => {
                let elements: String = shapes.iter().map(|shape| self.element(shape)).collect();
                let [a, b, c, d, x, y] = turn.matrix();
                format!(
                    "<g transform=\"matrix({a:.5} {b:.5} {c:.5} {d:.5} {} {})\">{elements}</g>",
                    number(x),
                    number(y)
                )
            }
        }
    }

    /// It is set as its text is, so that the two agree in a viewer that lacks our font.
    fn halo(&mut self, text: &Text, reach: f32) -> String {
        let stroke = |width: f32| format!(" stroke-width=\"{width:.1}\" {}", paint("stroke", text.colour));
        if typeset::is_plain(text) {
            return text_element(text, &(stroke(2.0 * reach * text.size * UNIT) + " aria-hidden=\"true\""));
        }
        outlines(&self.typesetter.line(text), text.colour, &stroke(2.0 * reach * OUTLINE_UNITS))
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
        let mut line = self.typesetter.line(text);
        let (size, mut elements) = (line.size, outlines(&line, text.colour, ""));
        line.runs.sort_by_key(|run| run.range.start);
        for run in &line.runs {
            let at = line.middle_of(run);
            let seen = Text {
                at,
                text: text.text[run.range.clone()].to_owned(),
                size,
                align: Align::Center,
                passage: None,
                ..*text
            };
            let unseen = Text { colour: text.colour.faded(0.0), ..seen.clone() };
            elements += &match run.source {
                Source::Emoji(emoji) => {
                    let opacity = f32::from(text.colour.0[3]) / 255.0;
                    self.image(Rect::from_center_size(at, Vec2::splat(size)), &Art::Emoji(emoji), WHOLE, opacity)
                }
                Source::BuiltIn(_) => text_element(&unseen, KEEP_SPACES),
                Source::Installed(installed) => {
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

fn outlines(line: &Line, colour: Colour, attributes: &str) -> String {
    let mut elements = format!(
        "<g transform=\"translate({} {}) scale({})\" {}{attributes}>",
        number(line.start.x),
        number(line.start.y + font::BASELINE * line.size),
        line.size * UNIT / OUTLINE_UNITS,
        paint("fill", colour)
    );
    for (id, at) in line.runs.iter().flat_map(|run| &run.glyphs).filter_map(|it| Some((it.outline?, it.at))) {
        let at = at * OUTLINE_UNITS;
        elements += &format!("<use xlink:href=\"#glyph{id}\" x=\"{:.0}\" y=\"{:.0}\"/>", at.x, at.y);
    }
    elements + "</g>"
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
    html_escape::encode_text(text).replace(unwritable, " ")
}
