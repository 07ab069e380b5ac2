//! Packs pieces of any size onto sheets, so that straight cuts part them.

use super::{
    setup::body,
    sheet::{Sheet, name_of},
};
use crate::{
    language::message,
    picture::{Part, Piece},
};
use emath::{Pos2, Rect, Vec2};
use std::collections::BTreeSet;

const GAP: f32 = 2.0;
const SLIVER: f32 = 16.0;
/// Only the latest sheets are searched for room, which keeps a long kit in order and quick to lay out.
const OPEN_SHEETS: usize = 3;

pub struct Packing<'a> {
    paper: Vec2,
    sheets: Vec<Packed<'a>>,
}

struct Packed<'a> {
    free: Vec<Rect>,
    pieces: Vec<(&'a Piece, Pos2)>,
}

impl<'a> Packed<'a> {
    fn is_cut(&self) -> bool {
        self.pieces.last().is_some_and(|(piece, _)| is_cut(piece.part))
    }

    /// Puts a piece in the highest space that holds it, if there is one.
    fn take(&mut self, piece: &'a Piece) -> bool {
        let need = piece.size + Vec2::splat(GAP);
        let fitting = self.free.iter().enumerate().filter(|(_, room)| (room.size() - need).min_elem() > -0.01);
        let Some((index, &room)) = fitting.min_by(|a, b| a.1.top().total_cmp(&b.1.top())) else { return false };
        let (mut below, mut beside) = (room.with_min_y(room.top() + need.y), room.with_min_x(room.left() + need.x));
        // The next cut runs across, unless that would leave only a sliver below.
        if below.height() < SLIVER {
            below.max.x = beside.left();
        } else {
            beside.max.y = below.top();
        }
        self.free.splice(index..=index, [below, beside]);
        self.pieces.push((piece, room.min));
        true
    }
}

impl<'a> Packing<'a> {
    /// In the order given, which is best from tall to short.
    pub fn new(paper: Vec2, pieces: impl Iterator<Item = &'a Piece>) -> Self {
        let (room, mut sheets) = (body(paper), Vec::<Packed<'_>>::new());
        for piece in pieces.flat_map(|piece| std::iter::repeat_n(piece, piece.copies)) {
            let open = sheets.len().saturating_sub(OPEN_SHEETS);
            // Scissors go to a sheet of words only to save a sheet.
            let mut fits_with = |cut| sheets[open..].iter_mut().any(|sheet| sheet.is_cut() == cut && sheet.take(piece));
            if !fits_with(true) && !fits_with(false) {
                let whole = Rect::from_min_size(room.min, room.size().max(piece.size) + Vec2::splat(GAP));
                let mut sheet = Packed { free: vec![whole], pieces: Vec::new() };
                sheet.take(piece);
                sheets.push(sheet);
            }
        }
        Self { paper, sheets }
    }

    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    /// Fills the gaps on sheets that are cut up anyway with spares, one of each in turn.
    pub fn add_spares(&mut self, pieces: &'a [Piece]) {
        let mut wanted: Vec<_> = pieces.iter().map(|piece| (piece, piece.spares)).collect();
        while !wanted.is_empty() {
            wanted.retain_mut(|(piece, left)| {
                let mut sheets = self.sheets.iter_mut().filter(|sheet| sheet.is_cut());
                let is_placed = *left > 0 && sheets.any(|sheet| sheet.take(piece));
                *left -= usize::from(is_placed);
                is_placed
            });
        }
    }

    pub fn sheets(self) -> Vec<Sheet> {
        let sheet = |Packed { pieces, .. }: Packed<'a>| {
            let parts: BTreeSet<_> = pieces.iter().map(|(piece, _)| piece.part).collect();
            let advice = parts.iter().any(|&part| is_cut(part)).then_some(message!("kit-cut-and-fold"));
            // The pieces move away from any words above them, into the room that is left.
            let bottom = pieces.iter().map(|(piece, at)| at.y + piece.size.y).fold(0.0, f32::max);
            let drop = Vec2::DOWN * (body(self.paper).bottom() - bottom).clamp(0.0, 30.0) / 2.0;
            let place =
                |&(piece, at): &(&'a Piece, Pos2)| piece.front_at(if is_cut(piece.part) { at + drop } else { at }, 1.0);
            let layers = pieces.iter().flat_map(place).collect();
            Sheet { advice, ..Sheet::new(self.paper, name_of(&parts), layers) }
        };
        self.sheets.into_iter().map(sheet).collect()
    }
}

fn is_cut(part: Part) -> bool {
    !matches!(part, Part::Rules | Part::Answers)
}
