//! The tiles to cut out, and the list of pairs, for the print kit.

use super::look::{BACK, Look, TABLE};
use crate::{
    engine::{Colour, RuleSection},
    games::pairs::{Design, Showing, Stage, Tile, Which},
    language::{Arg, say},
    picture::{Legend, Part, Picture, Piece, Text},
};
use emath::{Pos2, Rect, pos2, vec2};
use std::collections::{BTreeMap, BTreeSet};

const MOST_IN_A_LEGEND: usize = 100;
/// The height of a tile with its count, in millimetres.
const ENTRY: f32 = 14.0;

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
            let front = |picture: &mut Picture, rect: Rect| look.tiles(picture, [(tile, rect.center())], side);
            let piece = Piece::card(Part::Tiles, vec2(look.width, 1.0) * side, front, |picture, rect| {
                back(picture, look, rect, stage)
            });
            pieces.push(piece.copies(copies as usize));
        }
        if widths.insert(look.width.to_bits()) {
            blanks.push(Piece::blank_card(
                Part::Tiles,
                vec2(look.width, 1.0) * side,
                design.language(),
                |picture, rect| back(picture, look, rect, None),
            ));
        }
    }
    pieces.append(&mut blanks);
    pieces.extend(tile_lists(design));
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

pub fn share_a_board(design: &Design, pages: [usize; 2]) -> bool {
    let width = |page| Look::of_stage(design, page).width;
    design.stages[pages[0]].layout == design.stages[pages[1]].layout && width(pages[0]) == width(pages[1])
}

/// Each face with its number of tiles. Second faces follow in an order that does not give the pairs away.
fn tally(design: &Design, stage: &Stage) -> Vec<(Tile, u64)> {
    let mut tally = Vec::from_iter(stage.totals().into_iter().flat_map(|(key, total)| faces(design, key, total)));
    let scattered = |key: char| u32::from(key).wrapping_mul(0x9e37_79b9);
    tally.sort_by_key(|(tile, _)| (tile.face == Which::Second).then(|| scattered(tile.key)));
    tally
}

/// The tiles of one board, if all its stages have the same.
pub fn legend(design: &Design, page: usize) -> Legend {
    let (look, stage) = (Look::of_stage(design, page), &design.stages[page]);
    let (totals, tally) = (stage.totals(), tally(design, stage));
    let mut sharing = (0..design.stages.len()).filter(|&other| share_a_board(design, [page, other]));
    let varies = sharing.any(|other| design.stages[other].totals() != totals);
    if varies || tally.len() > MOST_IN_A_LEGEND {
        return Legend::default();
    }
    let mut legend = Legend { size: vec2(entry_width(look), ENTRY), least_scale: 0.6, entries: Vec::new() };
    for (tile, count) in tally {
        legend.add(|picture, rect| entry(picture, look, tile, count, rect.min));
    }
    legend
}

fn entry_width(look: Look<'_>) -> f32 {
    13.0 * look.width + 10.0
}

fn entry(picture: &mut Picture, look: Look<'_>, tile: Tile, count: u64, corner: Pos2) {
    look.tiles(picture, [(tile, corner + vec2(6.5 * look.width, ENTRY / 2.0))], 13.0);
    let count = Text::new(format!("×{count}"), corner + vec2(13.0 * look.width + 0.4, ENTRY / 2.0), 4.4, Colour::INK);
    picture.text(count.bold().left().fitted(8.5));
}

/// Slips that say which tiles each stage takes, where neither one set nor the numbers on the backs can.
fn tile_lists(design: &Design) -> Vec<Piece> {
    const WIDTH: f32 = 93.0;
    const HEADING: f32 = 12.0;
    let mut lists: Vec<(Vec<_>, Vec<usize>)> = Vec::new();
    for (page, stage) in design.stages.iter().enumerate() {
        let totals = tally(design, stage);
        match lists.iter_mut().find(|(other, _)| *other == totals) {
            Some((_, pages)) => pages.push(page),
            None => lists.push((totals, vec![page])),
        }
    }
    if lists.len() < 2 || !stages_share_tiles(design) {
        return Vec::new();
    }
    let slip = |(totals, pages): (Vec<(Tile, u64)>, Vec<usize>)| {
        let look = Look::of_stage(design, pages[0]);
        // Enough columns for the slip to be no higher than it is wide.
        let columns = (totals.len() as f32 * ENTRY / entry_width(look) * 1.3).sqrt().ceil().max(3.0) as usize;
        let scale = (WIDTH - 6.0) / (columns as f32 * entry_width(look));
        let height = HEADING + totals.len().div_ceil(columns) as f32 * ENTRY * scale + 3.0;
        Piece::slip(Part::Tiles, vec2(WIDTH, height), |picture, rect| {
            let stages = Arg::and(pages.iter().map(|page| page + 1));
            let heading = say!(design.language(), "kit-tiles-for", count = pages.len(), stages);
            let room = rect.with_max_y(HEADING + 1.0).shrink2(vec2(3.0, 1.5));
            picture.paragraph(Text::new(heading, room.center(), 5.0, TABLE).bold(), room);
            picture.scaled(pos2(3.0, HEADING), scale, |picture| {
                for (index, &(tile, count)) in totals.iter().enumerate() {
                    let corner = pos2((index % columns) as f32 * entry_width(look), (index / columns) as f32 * ENTRY);
                    entry(picture, look, tile, count, corner);
                }
            });
        })
    };
    lists.into_iter().map(slip).collect()
}

/// What goes with what.
pub fn answer_key(design: &Design) -> Option<RuleSection> {
    let line = |&key: &char| match Which::BOTH.map(|face| design.showing(Tile { key, face })) {
        [Showing::Text(one), Showing::Text(other)] => Some(format!("{one}  —  {other}")),
        _ => None,
    };
    let paragraphs: Vec<_> = design.other_faces.keys().filter_map(line).collect();
    (!paragraphs.is_empty()).then(|| RuleSection::new(say!(design.language(), "heading-pairs"), paragraphs))
}
