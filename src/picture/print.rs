//! Lays out a print-and-play kit: the board, the pieces to cut out, and the rules. Units are millimetres.

use super::{
    Drawn, Picture, Piece, Text,
    bidi::Direction,
    emoji, font,
    svg::{Document, Layer},
};
use crate::engine::{Colour, Editable, RuleSection, Size};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

pub const MAX_SHEETS_ACROSS: usize = 4;
const MARGIN: f32 = 12.0;
const HEADER: f32 = 10.0;
const GREY: Colour = Colour::hex(0x666666);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The pages. The board is `across` sheets long on its longer side.
pub fn kit<G: Drawn>(design: &G::Design, paper: Paper, across: usize) -> Vec<Document> {
    let portrait = if paper == Paper::A4 { vec2(210.0, 297.0) } else { vec2(215.9, 279.4) };
    let title = if design.title().trim().is_empty() { G::KIND.name() } else { design.title() };
    let mut kit = Kit { title, portrait, pages: Vec::new() };
    // One scale for every page, so that the same pieces fit them all.
    let scales = (0..design.pages()).map(|page| kit.largest_scale(G::bounds(design, page), across));
    let cell_mm = scales.fold(45.0 * across as f32, f32::min);
    for page in 0..design.pages() {
        let name = if design.pages() > 1 { format!("Stage {}", page + 1) } else { "Board".into() };
        kit.board(&name, &G::draw_for_print(design, page), G::bounds(design, page), cell_mm);
    }
    let (two_sided, plain): (Vec<_>, Vec<_>) =
        G::pieces(design, cell_mm).into_iter().partition(|piece| piece.back.is_some());
    kit.pieces(&plain);
    kit.text("Rules", &G::how_to_play(design));
    if let Some(key) = G::answer_key(design) {
        kit.text("Answers", &[key]);
    }
    // These come last and start on a new sheet, so that they alone can be printed on both sides.
    if !two_sided.is_empty() && kit.pages.len() % 2 == 1 {
        kit.add_page(portrait, "Left blank, so that the next pages share a sheet", Picture::default(), Vec::new());
    }
    kit.pieces(&two_sided);
    kit.pages
}

struct Kit<'a> {
    title: &'a str,
    portrait: Vec2,
    pages: Vec<Document>,
}

fn body(paper: Vec2) -> Rect {
    Rect::from_min_max(pos2(MARGIN, MARGIN + HEADER), (paper - Vec2::splat(MARGIN)).to_pos2())
}

impl Kit<'_> {
    fn paper_for(&self, board: Rect) -> Vec2 {
        if board.aspect_ratio() > 1.15 { self.portrait.yx() } else { self.portrait }
    }

    fn largest_scale(&self, board: Rect, across: usize) -> f32 {
        (body(self.paper_for(board)).size() * across as f32 / board.size()).min_elem()
    }

    fn add_page(&mut self, paper: Vec2, heading: &str, mut marks: Picture, layers: Vec<Layer<'_>>) {
        let (width, whole) = (paper.x - 2.0 * MARGIN, Rect::from_min_size(Pos2::ZERO, paper));
        let heading =
            Text { align: emath::Align::Max, ..Text::new(heading, pos2(paper.x - MARGIN, MARGIN + 2.0), 3.4, GREY) };
        marks.text(
            Text::new(self.title, pos2(MARGIN, MARGIN + 2.0), 6.0, Colour::INK)
                .bold()
                .left()
                .fitted(width - heading.width() - 6.0),
        );
        marks.text(heading);
        marks.text(Text::new(
            format!("Made with Gridsmith. {}", emoji::CREDIT),
            pos2(paper.x / 2.0, paper.y - MARGIN + 5.5),
            2.2,
            GREY,
        ));
        let marks = Layer { picture: &marks, source: whole, target: whole };
        let layers: Vec<_> = layers.into_iter().chain([marks]).collect();
        self.pages.push(Document::new(self.title, paper, &layers));
    }

    fn board(&mut self, name: &str, picture: &Picture, bounds: Rect, cell_mm: f32) {
        let paper = self.paper_for(bounds);
        let sheets = (bounds.size() * cell_mm / body(paper).size() - Vec2::splat(0.001)).ceil();
        let (part, sheets) = (bounds.size() / sheets, Size::new(sheets.x as usize, sheets.y as usize));
        for sheet in sheets.cells() {
            let source = Rect::from_min_size(bounds.min + part * vec2(sheet.column as f32, sheet.row as f32), part);
            let target = Rect::from_center_size(body(paper).center(), part * cell_mm);
            let (mut marks, mut heading) = (Picture::default(), name.to_owned());
            if sheets.count() > 1 {
                alignment_marks(&mut marks, target);
                heading += &format!(
                    ", row {} of {}, column {} of {}: cut and join at the marks",
                    sheet.row + 1,
                    sheets.rows,
                    sheet.column + 1,
                    sheets.columns
                );
            }
            self.add_page(paper, &heading, marks, vec![Layer { picture, source, target }]);
        }
    }

    fn pieces(&mut self, pieces: &[Piece]) {
        const GAP: f32 = 1.5;
        let room = body(self.portrait);
        let (mut placed, mut at, mut row_height) = (Vec::new(), room.min, 0.0_f32);
        for piece in pieces.iter().flat_map(|piece| std::iter::repeat_n(piece, piece.copies)) {
            let size = vec2(piece.width, piece.width / piece.source.aspect_ratio());
            if at.x + size.x > room.right() + 0.01 || (size.y - row_height).abs() > 0.01 && at.x > room.left() {
                at = pos2(room.left(), at.y + row_height + GAP);
            }
            if at.y + size.y > room.bottom() + 0.01 && !placed.is_empty() {
                self.sheet_of(&std::mem::take(&mut placed));
                at = room.min;
            }
            placed.push((piece, Rect::from_min_size(at, size)));
            (at.x, row_height) = (at.x + size.x + GAP, size.y);
        }
        if !placed.is_empty() {
            self.sheet_of(&placed);
        }
    }

    /// A page of pieces, and then any backs, mirrored so that they line up when the sheet is turned on its long edge.
    fn sheet_of(&mut self, placed: &[(&Piece, Rect)]) {
        let paper = self.portrait;
        let fronts =
            placed.iter().map(|&(piece, target)| Layer { picture: &piece.picture, source: piece.source, target });
        let backs = placed.iter().filter_map(|&(piece, front)| {
            let target = Rect::from_min_size(pos2(paper.x - front.right(), front.top()), front.size());
            Some(Layer { picture: piece.back.as_ref()?, source: piece.source, target })
        });
        let backs: Vec<_> = backs.collect();
        let heading =
            if backs.is_empty() { "Pieces to cut out" } else { "Print on both sides, turning on the long edge" };
        self.add_page(paper, heading, Picture::default(), fronts.collect());
        if !backs.is_empty() {
            self.add_page(paper, "Backs", Picture::default(), backs);
        }
    }

    fn text(&mut self, heading: &str, sections: &[RuleSection]) {
        let (paper, room) = (self.portrait, body(self.portrait));
        let (mut page, mut y) = (Picture::default(), room.top());
        for section in sections {
            let paragraphs = section.paragraphs.iter().map(|text| (text.as_str(), 3.6, false));
            for (text, size, bold) in std::iter::once((section.heading, 4.8, true)).chain(paragraphs) {
                y += if bold { 4.0 } else { 1.4 };
                for line in font::wrap(text, bold, room.width() / size, 200) {
                    // A heading needs room for a line or two below it.
                    if y + size * if bold { 4.0 } else { 1.0 } > room.bottom() {
                        self.add_page(paper, heading, std::mem::take(&mut page), Vec::new());
                        y = room.top();
                    }
                    page.text(Text {
                        bold,
                        // The rules are in English, even on a line that starts with a name.
                        direction: Direction::LeftToRight,
                        ..Text::new(line, pos2(room.left(), y + size / 2.0), size, Colour::INK).left()
                    });
                    y += size * 1.35;
                }
            }
        }
        self.add_page(paper, heading, page, Vec::new());
    }
}

/// Short lines that continue each edge past the corners.
fn alignment_marks(marks: &mut Picture, edge: Rect) {
    for corner in [edge.left_top(), edge.right_top(), edge.left_bottom(), edge.right_bottom()] {
        let out = corner - edge.center();
        for way in [vec2(out.x.signum(), 0.0), vec2(0.0, out.y.signum())] {
            marks.line([corner + way * 0.5, corner + way * 4.0], 0.25, Colour::BLACK);
        }
    }
}
