//! The tiles to cut out, and the list of pairs, for the print kit.

use super::look::{BACK, Look};
use crate::{
    engine::{Colour, RuleSection},
    games::pairs::{Design, Showing, Tile, Which},
    picture::{CUT_LINE, Picture, Piece, Text},
};
use emath::Rect;
use std::collections::BTreeMap;

/// The tiles of one character, in one width.
struct Batch<'a> {
    look: Look<'a>,
    key: char,
    copies: u64,
    /// The first stage that needs them.
    page: usize,
}

/// Enough of each tile for any one stage.
pub fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let (mut batches, mut stages_share_tiles) = (BTreeMap::new(), false);
    for (page, stage) in design.stages.iter().enumerate() {
        let (look, mut cells) = (Look::of_stage(design, page), stage.layout.size().count() as u64);
        for (key, total) in stage.totals() {
            let batch = batches.entry((key, look.width.to_bits())).or_insert(Batch { look, key, copies: 0, page });
            stages_share_tiles |= batch.page != page;
            batch.copies = total.min(cells).max(batch.copies);
            cells -= total.min(cells);
        }
    }
    // A number on the back sorts the tiles into stages, but must not tell one stage's tiles apart.
    let is_numbered = design.stages.len() > 1 && !stages_share_tiles;
    let mut pieces = Vec::new();
    for Batch { look, key, copies, page } in batches.into_values() {
        let second = if design.is_two_sided(key) { copies / 2 } else { 0 };
        for (face, copies) in Which::BOTH.into_iter().zip([copies - second, second]).filter(|&(_, copies)| copies > 0) {
            let source = look.cell(Default::default());
            let (mut picture, at) = (Picture::default(), source.center());
            look.on_paper(Tile { key, face }).tiles(&mut picture, [(Tile { key, face }, at)], 1.0);
            picture.outline(look.body(at, 1.0), 0.13, 0.012, CUT_LINE);
            let piece =
                Piece { picture, source, width: cell_mm * 0.96 * look.width, copies: copies as usize, back: None };
            pieces.push(piece.with_back(|picture, rect| back(picture, look, rect, is_numbered.then_some(page))));
        }
    }
    pieces
}

/// It keeps clear of the edges, since the two sides of a sheet never line up exactly.
fn back(picture: &mut Picture, look: Look<'_>, rect: Rect, page: Option<usize>) {
    look.back_pattern(picture, rect.center(), 0.92, BACK[1]);
    if let Some(page) = page {
        picture.text(Text::new((page + 1).to_string(), rect.center(), 0.16, Colour::WHITE).bold());
    }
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
