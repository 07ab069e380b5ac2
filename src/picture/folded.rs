//! Pawns and dice to cut out and fold.

use super::{
    Picture, Text,
    page::Placed,
    piece::{CUT_LINE, CUT_WIDTH, Part, Piece, fold_line},
    text::footnotes::LEGIBLE,
};
use crate::{
    engine::Colour,
    language::{Language, say},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// One side of the smallest pawn, and the flap below it.
const PAWN_SIDE: Vec2 = vec2(20.0, 25.0);
const PAWN_FLAP: f32 = 13.0;
/// Narrow enough to keep its colour when ink is saved.
const PAWN_LABEL: f32 = 5.8;
const SMALLEST_COUNTER: f32 = 9.0;
const DIE_SIDE: f32 = 22.0;
const DIE_TAB: f32 = 6.0;
const TAB_GREY: Colour = Colour::hex(0xececec);

/// A strip that folds into a tent. Its two flaps overlap to make a floor that is half as deep as the tent is high.
pub fn standing_pawn(
    name: &str,
    colour: Colour,
    cell_mm: f32,
    language: Language,
    portrait: impl FnOnce(&mut Picture, Rect),
) -> Piece {
    let scale = (cell_mm * 0.6 / PAWN_SIDE.x).clamp(1.0, 1.6);
    let size = vec2(PAWN_SIDE.x, 2.0 * (PAWN_SIDE.y + PAWN_FLAP)) * scale;
    let lower = Placed::drawn(size, |picture, rect| {
        let (face, flap) = rect.with_min_y(rect.center().y).split_top_bottom_at_y(rect.bottom() - PAWN_FLAP * scale);
        picture.rect(face, 0.0, colour);
        let smallest = Text::new(name, face.center(), LEGIBLE * 1.06, colour).bold();
        let height = (smallest.height_in(face.width() - 1.4) + 0.3).clamp(PAWN_LABEL, face.height() * 0.48);
        let label = face.with_min_y(face.bottom() - height);
        portrait(picture, face.shrink(1.2 * scale).with_max_y(label.top()));
        picture.rect(label, 0.0, colour.darker(0.12));
        let name = Text::new(name, label.center(), 3.2, colour.darker(0.12).ink()).bold();
        picture.paragraph(name, label.shrink2(vec2(0.7, 0.1)));
        picture.rect(flap, 0.0, TAB_GREY);
        picture
            .paragraph(Text::new(say!(language, "kit-fold-under"), flap.center(), 2.4, Colour::INK), flap.shrink(2.0));
        fold_line(picture, flap.left_top(), flap.right_top());
    });
    let mut piece = Piece::slip(Part::Pawns, size, |picture, rect| {
        fold_line(picture, rect.left_center(), rect.right_center());
    });
    piece.front.splice(0..0, [Placed { is_upside_down: true, ..lower.clone() }, lower]);
    piece
}

/// A flat piece the size of a cell, for a board whose cells are too small for pawns that stand.
pub fn counter(cell_mm: f32, draw: impl FnOnce(&mut Picture, Pos2, f32)) -> Option<Piece> {
    (cell_mm < PAWN_FLAP).then(|| flat_pawn(cell_mm, draw))
}

pub fn flat_pawn(side_mm: f32, draw: impl FnOnce(&mut Picture, Pos2, f32)) -> Piece {
    let side = side_mm.max(SMALLEST_COUNTER);
    Piece::slip(Part::Pawns, Vec2::splat(side), |picture, rect| draw(picture, rect.center(), side))
}

/// A cube can show these faces with even chances.
pub fn fit_a_cube(faces: &[u32]) -> bool {
    6_usize.is_multiple_of(faces.len())
}

/// A cube's net with its tabs. The first face lies opposite the last, as 1 lies opposite 6.
pub fn die(faces: &[u32], colour: Colour, language: Language) -> Piece {
    const PLACES: [Vec2; 6] =
        [vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0), vec2(1.0, 2.0), vec2(3.0, 1.0), vec2(2.0, 1.0)];
    let corner = |across: f32, down: f32| pos2(across, down) * DIE_SIDE;
    Piece::new(Part::Dice, vec2(4.0 * DIE_SIDE + DIE_TAB, 3.0 * DIE_SIDE), |picture, _| {
        let has_pips = faces.iter().all(|&face| face <= 6);
        for (place, &face) in PLACES.into_iter().zip(faces.iter().cycle()) {
            let square = Rect::from_min_size(corner(place.x, place.y), Vec2::splat(DIE_SIDE));
            picture.rect(square, 0.0, colour);
            picture.rect(square.shrink(1.2), 3.5, Colour::WHITE);
            die_face(picture, face, has_pips, square.center(), colour);
        }
        // Clockwise round the net. An edge that starts at a marked corner has a tab.
        #[rustfmt::skip]
        let outline = [
            (0, 1, true), (1, 1, false), (1, 0, false), (2, 0, false), (2, 1, true), (3, 1, true), (4, 1, true),
            (4, 2, true), (3, 2, true), (2, 2, false), (2, 3, false), (1, 3, false), (1, 2, true), (0, 2, false),
            (0, 1, false),
        ].map(|(across, down, has_tab): (u8, u8, bool)| (corner(across.into(), down.into()), has_tab));
        let mut cut = Vec::new();
        for (&(from, has_tab), &(to, _)) in outline.iter().zip(&outline[1..]) {
            if has_tab { cut.extend(tab(picture, from, to, DIE_TAB)) } else { cut.push(from) }
        }
        picture.line(cut.into_iter().chain([outline[0].0]), CUT_WIDTH, CUT_LINE);
        for across in [1.0, 2.0, 3.0] {
            fold_line(picture, corner(across, 1.0), corner(across, 2.0));
        }
        for down in [1.0, 2.0] {
            fold_line(picture, corner(1.0, down), corner(2.0, down));
        }
        let room = Rect::from_min_max(corner(2.15, 0.05), corner(4.2, 0.62));
        let advice = say!(language, "kit-fold-cube");
        picture.paragraph(Text::new(advice, room.center(), 3.0, Colour::INK), room);
    })
}

/// A tab to glue, on an edge that runs clockwise. Gives the corners to cut round.
pub fn tab(picture: &mut Picture, from: Pos2, to: Pos2, depth: f32) -> [Pos2; 4] {
    let along = (to - from).normalized() * depth;
    let corners = [from, from + along + along.rot90(), to - along + along.rot90(), to];
    picture.polygon(corners, TAB_GREY);
    fold_line(picture, from, to);
    corners
}

fn die_face(picture: &mut Picture, face: u32, has_pips: bool, at: Pos2, colour: Colour) {
    if !has_pips || face == 0 {
        // A full stop tells 6 from 9.
        let text =
            format!("{face}{}", if face.to_string().chars().all(|digit| "689".contains(digit)) { "." } else { "" });
        return picture.text(Text::new(text, at, DIE_SIDE * 0.55, colour).bold().fitted(DIE_SIDE * 0.8));
    }
    for pip in super::die::pips(face) {
        picture.circle(at + pip * DIE_SIDE * 0.235, DIE_SIDE * 0.085, colour);
    }
}
