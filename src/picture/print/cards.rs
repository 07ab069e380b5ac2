//! Cards and tiles, in grids with cutting marks, and their backs.

use super::{
    setup::{Backs, Setup, body},
    sheet::{Sheet, name_of},
};
use crate::{
    engine::Colour,
    language::message,
    picture::{
        Ink, Part, Picture, Piece,
        page::Placed,
        piece::{CARD_SCALES, CUT_LINE, CUT_WIDTH, fold_line},
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// Between two grids on one sheet, with room for the marks of both.
const GAP: f32 = 8.0;
const TILE_SCALES: [f32; 8] = [1.0, 0.97, 0.94, 0.91, 0.88, 0.85, 0.82, 0.79];

/// Cards of one size on one sheet.
struct Block<'a> {
    rect: Rect,
    columns: usize,
    scale: f32,
    cards: Vec<&'a Piece>,
}

/// Each sheet, and its back if it has one.
pub fn sheets(mut pieces: Vec<Piece>, setup: Setup) -> Vec<(Sheet, Option<Sheet>)> {
    if setup.backs == Backs::Beside {
        pieces.iter_mut().for_each(put_back_beside);
    }
    let mut groups: Vec<Vec<&Piece>> = Vec::new();
    for piece in &pieces {
        match groups.iter_mut().find(|group| (group[0].part, group[0].size) == (piece.part, piece.size)) {
            Some(group) => group.push(piece),
            None => groups.push(vec![piece]),
        }
    }
    let runs = groups.chunk_by(|a, b| a[0].part == b[0].part);
    runs.flat_map(|groups| fewest_sheets(groups, setup)).map(|blocks| sheet(&blocks, setup)).collect()
}

fn put_back_beside(piece: &mut Piece) {
    let Some(back) = piece.back.take() else { return };
    piece.size.x *= 2.0;
    let lines = Placed::drawn(piece.size, |picture, rect| {
        // This covers the front's own line, which must not be cut.
        fold_line(picture, rect.center_top(), rect.center_bottom());
        picture.outline(rect, 0.0, CUT_WIDTH, CUT_LINE);
    });
    piece.front.extend([back.moved(pos2(piece.size.x / 2.0, 0.0), 1.0), lines]);
}

/// How many of a size fit each way.
fn capacity(room: Vec2, size: Vec2) -> (usize, usize) {
    let count = (room + Vec2::splat(0.01)) / size;
    (count.x as usize, count.y as usize)
}

/// The size at which cards leave the least of their sheets empty, leaning to fewer sheets.
fn best_scale(room: Vec2, size: Vec2, count: usize) -> f32 {
    let merit = |scale: f32| {
        let (columns, rows) = capacity(room, size * scale);
        if columns * rows == 0 { 0.0 } else { scale * scale / (count.div_ceil(columns * rows) as f32).powf(1.15) }
    };
    let exact = (1..=12_u8).flat_map(|parts| <[f32; 2]>::from(room / size / f32::from(parts)));
    let scales = exact.chain([*CARD_SCALES.end()]).filter(|scale| CARD_SCALES.contains(scale));
    scales.max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1.0)
}

/// Tiles are the size of their cells, or a little smaller if that saves a sheet. Question cards keep one width, by
/// the last and commonest of their sizes.
fn fewest_sheets<'a>(groups: &[Vec<&'a Piece>], setup: Setup) -> Vec<Vec<Block<'a>>> {
    let at = |scale| blocks(groups, setup, Some(scale));
    match groups[0][0].part {
        Part::Tiles => TILE_SCALES.into_iter().map(at).min_by_key(Vec::len).unwrap_or_default(),
        Part::Questions => {
            let count = groups.iter().flatten().map(|card| card.copies).sum();
            at(best_scale(body(setup.paper.size()).size(), groups[groups.len() - 1][0].size, count))
        }
        _ => blocks(groups, setup, None),
    }
}

/// The blocks of each sheet, for the groups of one part. Blank cards fill the rows, and then the last sheet.
fn blocks<'a>(groups: &[Vec<&'a Piece>], setup: Setup, scale: Option<f32>) -> Vec<Vec<Block<'a>>> {
    let room = body(setup.paper.size());
    let (mut sheets, mut top): (Vec<Vec<Block<'_>>>, _) = (Vec::new(), f32::INFINITY);
    for (index, group) in groups.iter().enumerate() {
        let cards: Vec<_> = group.iter().flat_map(|&piece| std::iter::repeat_n(piece, piece.copies)).collect();
        let blank = group.iter().copied().find(|piece| piece.spares > 0 && setup.ink == Ink::Full);
        let scale = scale.unwrap_or_else(|| best_scale(room.size(), group[0].size, cards.len()));
        let scale = scale.min((room.size() / group[0].size).min_elem());
        let (size, mut rest) = (group[0].size * scale, &cards[..]);
        while !rest.is_empty() {
            if top + size.y > room.bottom() + 0.01 {
                sheets.push(Vec::new());
                top = room.top();
            }
            let (columns, rows) = capacity(room.with_min_y(top).size(), size);
            let (columns, rows) = (columns.max(1), rows.max(1));
            let mut cards = rest.split_off(..rest.len().min(columns * rows)).unwrap_or_default().to_vec();
            if let Some(blank) = blank {
                let is_last = index + 1 == groups.len();
                cards.resize(if is_last { columns * rows } else { cards.len().next_multiple_of(columns) }, blank);
            }
            let whole = size * vec2(columns as f32, cards.len().div_ceil(columns) as f32);
            let rect = Rect::from_min_size(pos2(room.center().x - whole.x / 2.0, top), whole);
            top = rect.bottom() + GAP;
            if let Some(sheet) = sheets.last_mut() {
                sheet.push(Block { rect, columns, scale, cards });
            }
        }
    }
    sheets
}

impl Block<'_> {
    fn card_size(&self) -> Vec2 {
        self.cards[0].size * self.scale
    }

    fn places(&self) -> impl Iterator<Item = (&Piece, Pos2)> {
        let place = |index: usize| vec2((index % self.columns) as f32, (index / self.columns) as f32);
        self.cards.iter().enumerate().map(move |(index, &card)| (card, self.rect.min + self.card_size() * place(index)))
    }

    /// Short lines that continue each cut past the grid, to lay a ruler on.
    fn cutting_marks(&self, picture: &mut Picture) {
        let (rect, size) = (self.rect, self.card_size());
        let mut mark = |at: Pos2, out: Vec2| picture.line([at + out * 0.8, at + out * 3.6], 0.25, Colour::BLACK);
        for x in (0..=self.columns).map(|column| rect.left() + size.x * column as f32) {
            mark(pos2(x, rect.top()), Vec2::UP);
            mark(pos2(x, rect.bottom()), Vec2::DOWN);
        }
        for y in (0..=self.cards.len().div_ceil(self.columns)).map(|row| rect.top() + size.y * row as f32) {
            mark(pos2(rect.left(), y), Vec2::LEFT);
            mark(pos2(rect.right(), y), Vec2::RIGHT);
        }
    }
}

/// The backs are in mirrored places, so that they line up when the sheet is turned on its long edge.
fn sheet(blocks: &[Block<'_>], setup: Setup) -> (Sheet, Option<Sheet>) {
    let (size, mut fronts, mut backs) = (setup.paper.size(), Vec::new(), Vec::new());
    for block in blocks {
        for (card, at) in block.places() {
            fronts.extend(card.front_at(at, block.scale));
            let mirrored = pos2(size.x - at.x - block.card_size().x, at.y);
            backs.extend(card.back.iter().map(|back| back.moved(mirrored, block.scale)));
        }
    }
    let name = name_of(&blocks.iter().map(|block| block.cards[0].part).collect());
    let advice = match setup.backs {
        Backs::Behind => message!("kit-both-sides"),
        Backs::Beside => message!("kit-cut-and-glue"),
        Backs::None => message!("kit-cut"),
    };
    let back = Sheet::new(size, message!("kit-backs", parts = name.clone()), backs);
    let mut front = Sheet { advice: Some(advice), ..Sheet::new(size, name, fronts) };
    front.mark(|picture, _| blocks.iter().for_each(|block| block.cutting_marks(picture)));
    (front, (setup.backs == Backs::Behind).then_some(back))
}
