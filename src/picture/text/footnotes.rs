//! Paper and pixels cannot be zoomed into. Text that has shrunk too far to be read there gives way to the number of a
//! note, which holds all of it.

use super::bidi::Direction;
use crate::{
    language::{Language, say},
    picture::{Picture, Shape, Text, page::Placed, shapes::Passage},
};
use emath::{Align, Align2, Rect, pos2};
use std::{collections::HashMap, sync::Arc};

/// Six points, in millimetres.
pub const LEGIBLE: f32 = 2.12;
/// A name or a figure can be made out at this share of the size that a sentence needs.
pub const SHARE_FOR_A_LABEL: f32 = 0.83;
const LONGEST_LABEL: usize = 30;

/// A text has one number, wherever it stands.
pub struct Footnotes {
    language: Language,
    numbers: HashMap<String, usize>,
}

impl Footnotes {
    pub fn new(language: Language) -> Self {
        Self { language, numbers: HashMap::new() }
    }

    /// "Note 1: …", in order.
    pub fn paragraphs(&self) -> Vec<String> {
        let mut notes: Vec<_> = self.numbers.iter().map(|(text, number)| (number, text)).collect();
        notes.sort_unstable();
        notes.into_iter().map(|(&number, text)| say!(self.language, "note-text", number, text)).collect()
    }

    pub fn rescue_on_paper(&mut self, layer: &mut Placed) {
        let least = LEGIBLE / layer.scale();
        if !layer.picture.is_legible(least) {
            layer.picture = Arc::new(self.rescue(&layer.picture, least));
        }
    }

    /// `least` is the smallest size of a sentence, in the picture's units.
    pub fn rescue(&mut self, picture: &Picture, least: f32) -> Picture {
        let mut rescued = Picture::default();
        let is_same = |a: &Shape, b: &Shape| passage(a).zip(passage(b)).is_some_and(|(a, b)| Arc::ptr_eq(a.1, b.1));
        for lines in picture.shapes.chunk_by(is_same) {
            match (passage(&lines[0]), passage(&lines[lines.len() - 1])) {
                (Some((first, passage)), Some((last, _))) if first.size < passage.least_size(least) => {
                    let middle = pos2(first.at.x, first.at.y.midpoint(last.at.y));
                    let rect = Align2([first.align, Align::Center]).anchor_size(middle, passage.room * first.size);
                    let style = Text { text: passage.whole.clone(), size: least, passage: None, ..*first };
                    rescued.shapes.extend(self.set_again(style, rect).shapes);
                }
                _ if is_halo_of_illegible(&lines[0], least) => {}
                _ => rescued.shapes.extend_from_slice(lines),
            }
        }
        rescued
    }

    /// The text itself if its box can hold it after all, or if a number would be no easier to read.
    fn set_again(&mut self, style: Text, rect: Rect) -> Picture {
        let set = |style: Text| {
            let mut picture = Picture::default();
            picture.running_text(Text { size: style.size.min(rect.height()), ..style }, rect);
            picture
        };
        let size = |picture: &Picture| picture.shapes.first().and_then(passage).map_or(0.0, |(line, _)| line.size);
        let (whole, least) = (set(style.clone()), style.size);
        let number = self.numbers.get(&style.text).copied().unwrap_or(self.numbers.len() + 1);
        let pointer =
            |words| set(Text { text: words, size: 1.3 * least, direction: Direction::LeftToRight, ..style.clone() });
        let roomy = Some(pointer(say!(self.language, "note-see", number))).filter(|it| size(it) >= least);
        let pointer = roomy.unwrap_or_else(|| pointer(say!(self.language, "note-number", number)));
        if whole.is_legible(least) || size(&pointer) < least.min(size(&whole) * 1.1) {
            return whole;
        }
        self.numbers.insert(style.text, number);
        pointer
    }
}

fn passage(shape: &Shape) -> Option<(&Text, &Arc<Passage>)> {
    let Shape::Text(line) = shape else { return None };
    Some((line, line.passage.as_ref()?))
}

fn is_halo_of_illegible(shape: &Shape, least: f32) -> bool {
    matches!(shape, Shape::Halo(line, _) if line.passage.as_ref().is_some_and(|it| line.size < it.least_size(least)))
}

impl Passage {
    fn least_size(&self, for_a_sentence: f32) -> f32 {
        let is_label = self.whole.chars().nth(LONGEST_LABEL).is_none();
        for_a_sentence * if is_label { SHARE_FOR_A_LABEL } else { 0.999 }
    }
}

impl Picture {
    /// Whether all that was fitted to a box can be read, where a sentence needs type of size `least`.
    pub fn is_legible(&self, least: f32) -> bool {
        self.shapes.iter().filter_map(passage).all(|(line, passage)| line.size >= passage.least_size(least))
    }
}
