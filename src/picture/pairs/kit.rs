//! The tiles to cut out, and the list of pairs, for the print kit.

use super::look::{BACK, Look};
use crate::{
    engine::{Colour, RuleSection},
    games::pairs::{Design, Showing, Tile, Which},
    picture::{Legend, Part, Picture, Piece, Text},
};
use emath::{Rect, vec2};
use std::collections::{BTreeMap, BTreeSet};

const MOST_IN_A_LEGEND: usize = 100;

/// The tiles of one character, in one width.
struct Batch<'a> {
    look: Look<'a>,
    key: char,
    copies: u64,
    /// The first stage that needs them.
    page: usize,
}

/// Enough of each tile for any one stage.
fn batches(design: &Design) -> Vec<Batch<'_>> {
    let mut batches = BTreeMap::new();
    for (page, stage) in design.stages.iter().enumerate() {
        let (look, mut cells) = (Look::of_stage(design, page), stage.layout.size().count() as u64);
        for (key, total) in stage.totals() {
            let batch = batches.entry((key, look.width.to_bits())).or_insert(Batch { look, key, copies: 0, page });
            batch.copies = total.min(cells).max(batch.copies);
            cells -= total.min(cells);
        }
    }
    batches.into_values().collect()
}

/// If not, a number on the back can sort the tiles into stages without telling one stage's tiles apart.
fn stages_share_tiles(design: &Design) -> bool {
    let mut seen = BTreeSet::new();
    !design.stages.iter().flat_map(|stage| stage.totals().into_keys()).all(|key| seen.insert(key))
}

/// How many of a character's tiles show each face.
fn faces(design: &Design, key: char, copies: u64) -> impl Iterator<Item = (Tile, u64)> + use<> {
    let second = if design.is_two_sided(key) { copies / 2 } else { 0 };
    Which::BOTH
        .map(|face| Tile { key, face })
        .into_iter()
        .zip([copies - second, second])
        .filter(|&(_, copies)| copies > 0)
}

pub fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let (batches, is_numbered) = (batches(design), design.stages.len() > 1 && !stages_share_tiles(design));
    let (mut pieces, mut blanks, mut widths, side) = (Vec::new(), Vec::new(), BTreeSet::new(), cell_mm * 0.96);
    for Batch { look, key, copies, page } in batches {
        for (tile, copies) in faces(design, key, copies) {
            let stage = is_numbered.then_some(page);
            let front =
                |picture: &mut Picture, rect: Rect| look.on_paper(tile).tiles(picture, [(tile, rect.center())], side);
            let piece = Piece::card(Part::Tiles, vec2(look.width, 1.0) * side, front, |picture, rect| {
                back(picture, look, rect, stage)
            });
            pieces.push(piece.copies(copies as usize));
        }
        if widths.insert(look.width.to_bits()) {
            blanks.push(Piece::blank_card(Part::Tiles, vec2(look.width, 1.0) * side, |picture, rect| {
                back(picture, look, rect, None)
            }));
        }
    }
    pieces.append(&mut blanks);
    pieces
}

fn back(picture: &mut Picture, look: Look<'_>, rect: Rect, page: Option<usize>) {
    let side = rect.height();
    picture.rect(rect, 0.12 * side, BACK[1]);
    look.back_pattern(picture, rect.center(), side * 1.08, BACK[1].lighter(0.6));
    if let Some(page) = page {
        picture.text(Text::new((page + 1).to_string(), rect.center(), 0.2 * side, BACK[0]).bold());
    }
}

/// The tiles of one stage. It leaves out second faces, which would give the pairs away.
pub fn legend(design: &Design, page: usize) -> Legend {
    let look = Look::of_stage(design, page);
    let size = vec2(13.0 * look.width + 10.0, 14.0);
    let totals = design.stages[page].totals();
    if totals.len() > MOST_IN_A_LEGEND {
        return Legend::default();
    }
    let is_needed = design.stages.iter().any(|other| other.totals() != totals) && stages_share_tiles(design);
    let mut legend = Legend { size, least_scale: if is_needed { 0.25 } else { 0.6 }, is_needed, entries: Vec::new() };
    for (key, count) in totals.into_iter().filter(|&(_, count)| count > 0) {
        legend.add(|picture, rect| {
            look.tiles(picture, [(key.into(), rect.left_center() + vec2(6.5 * look.width, 0.0))], 13.0);
            let count = Text::new(format!("×{count}"), rect.right_center() - vec2(9.6, 0.0), 4.4, Colour::INK);
            picture.text(count.bold().left().fitted(8.5));
        });
    }
    legend
}

/// What goes with what.
pub fn answer_key(design: &Design) -> Option<RuleSection> {
    let line = |&key: &char| match Which::BOTH.map(|face| design.showing(Tile { key, face })) {
        [Showing::Text(one), Showing::Text(other)] => Some(format!("{one}  —  {other}")),
        _ => None,
    };
    let paragraphs: Vec<_> = design.other_faces.keys().filter_map(line).collect();
    (!paragraphs.is_empty()).then_some(RuleSection { heading: "The pairs", paragraphs })
}
