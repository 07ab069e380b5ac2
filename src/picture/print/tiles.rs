//! A board that is larger than its paper, in sheets to be joined. The seams avoid its words, and all that is printed to
//! help in joining them is cut off or covered.

use super::sheet::{GREY, MARGIN, Sheet, Surround};
use crate::{
    engine::{Colour, Pos, Size, words},
    language::{Language, Message, message},
    picture::{Picture, Shape, Text, emoji, page::Placed},
};
use emath::{Pos2, Rangef, Rect, Vec2, pos2, vec2};

/// The strip that two sheets both show. The seam runs down its middle.
pub const OVERLAP: f32 = 12.0;
/// How far a seam stays from a word, since scissors wander.
const CLEARANCE: f32 = 1.0;
/// Seams are tried this far apart.
const PITCH: f32 = 0.5;

fn room(sheet: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, sheet).shrink(MARGIN)
}

/// The room on so many sheets each way, once they are joined.
pub fn joined(sheet: Vec2, across: f32) -> Vec2 {
    (room(sheet).size() - Vec2::splat(OVERLAP)) * across + Vec2::splat(OVERLAP)
}

/// A board's size and where its words lie, in its own units from its corner.
pub struct Lettering {
    size: Vec2,
    words: Vec<Rect>,
}

impl Lettering {
    pub fn of(picture: &Picture, bounds: Rect) -> Self {
        let words = picture.shapes.iter().flat_map(Shape::words).map(|rect| rect.translate(-bounds.min.to_vec2()));
        Self { size: bounds.size(), words: words.collect() }
    }
}

pub struct Tiling {
    sheet: Vec2,
    /// Across, and down.
    seams: [Seams; 2],
}

/// Along one side of the board, in millimetres from its edge.
struct Seams {
    places: Vec<f32>,
    /// The blank before the board on the first sheet, which brings it towards the middle of the whole.
    lead: f32,
    words_cut: u32,
}

impl Seams {
    /// Each seam lies some way short of where full sheets would put it, and none less so than the one before. So the
    /// best place for each follows from the best for the one before.
    fn new(length: f32, room: f32, words: impl Iterator<Item = Rangef>) -> Self {
        let step = room - OVERLAP;
        let sheets = ((length - OVERLAP - 0.01) / step).ceil().max(1.0);
        let slack = (sheets * step + OVERLAP - length).max(0.0);
        let (mut starts, mut ends): (Vec<_>, Vec<_>) = words.map(|it| (it.min - CLEARANCE, it.max + CLEARANCE)).unzip();
        starts.sort_unstable_by(f32::total_cmp);
        ends.sort_unstable_by(f32::total_cmp);
        let cut_at = |place: f32| starts.partition_point(|&it| it < place) - ends.partition_point(|&it| it < place);
        let (tries, latest) = ((slack / PITCH) as usize + 1, |seam: usize| OVERLAP / 2.0 + seam as f32 * step);
        // By how short the last seam may be: the words cut, how uneven the blanks are, and how short each seam is.
        let mut best = vec![(0, 0, Vec::new()); tries];
        for seam in 1..sheets as usize {
            for short in 0..tries {
                best[short].0 += cut_at(latest(seam) - short as f32 * PITCH) as u32;
                best[short].1 += short.abs_diff(tries / 2);
                best[short].2.push(short);
                if short > 0 && best[short - 1] <= best[short] {
                    best[short] = best[short - 1].clone();
                }
            }
        }
        let (words_cut, _, shorts) = best.pop().unwrap_or_default();
        let blank = |short: Option<&usize>| short.map_or(slack / 2.0, |&short| short as f32 * PITCH);
        Self {
            places: (1..).zip(&shorts).map(|(seam, &short)| latest(seam) - short as f32 * PITCH).collect(),
            lead: blank(shorts.first()).min(slack - blank(shorts.last())),
            words_cut,
        }
    }

    /// What lies at the near edge of a sheet's room, and the seams before and after it as places in that room.
    fn on_sheet(&self, index: usize) -> (f32, [Option<f32>; 2]) {
        let before = index.checked_sub(1).map(|earlier| self.places[earlier]);
        let first = before.map_or(-self.lead, |seam| seam - OVERLAP / 2.0);
        (first, [before, self.places.get(index).copied()].map(|seam| Some(seam? - first)))
    }
}

impl Tiling {
    /// On the fewest sheets, upright or on their sides.
    pub fn new(board: &Lettering, cell_mm: f32, paper: Vec2) -> Self {
        let on = |sheet: Vec2| {
            let seams = [0, 1].map(|axis| {
                let words =
                    board.words.iter().map(|word| Rangef::new(word.min[axis] * cell_mm, word.max[axis] * cell_mm));
                Seams::new(board.size[axis] * cell_mm, room(sheet).size()[axis], words)
            });
            Self { sheet, seams }
        };
        std::cmp::min_by_key(on(paper), on(paper.yx()), |tiling| (tiling.grid().count(), tiling.words_cut()))
    }

    pub fn words_cut(&self) -> u32 {
        self.seams[0].words_cut + self.seams[1].words_cut
    }

    fn grid(&self) -> Size {
        Size::new(self.seams[0].places.len() + 1, self.seams[1].places.len() + 1)
    }

    /// `board` has its corner at the origin.
    pub fn sheets(&self, board: &Placed, name: &Message, language: Language) -> Vec<Sheet> {
        let room = room(self.sheet);
        let sheet = |pos: Pos| {
            let (left, [west, east]) = self.seams[0].on_sheet(pos.column as usize);
            let (top, [north, south]) = self.seams[1].on_sheet(pos.row as usize);
            let end = |seam: Option<f32>, whole: f32| seam.map_or(whole, |seam| seam + OVERLAP / 2.0);
            let shown = Rect::from_min_size(room.min, vec2(end(east, room.width()), end(south, room.height())));
            let layers = Vec::from_iter(board.moved(room.min - vec2(left, top), 1.0).within(shown));
            let name =
                if self.grid().count() == 1 { name.clone() } else { message!("kit-sheet", name = name.clone(), pos) };
            let mut sheet = Sheet { surround: Surround::Bare, ..Sheet::new(self.sheet, name.clone(), layers) };
            sheet.mark(|picture, _| {
                for (seam, hidden) in [(west, Vec2::LEFT), (east, Vec2::RIGHT), (north, Vec2::UP), (south, Vec2::DOWN)]
                {
                    if let Some(seam) = seam {
                        seam_marks(picture, room, seam, hidden, pos);
                    }
                }
                let level = north.map(|_| room.top() - 2.5).or(south.map(|_| room.bottom() + 2.5));
                if let Some(y) = level {
                    let words = words::capitalise(&format!(
                        "{}. {} {}",
                        language.say(&name),
                        language.say(&advice(pos)),
                        language.say(&emoji::CREDIT)
                    ));
                    picture.text(Text::new(words, pos2(room.center().x, y), 2.4, GREY).fitted(room.width() - 32.0));
                }
            });
            sheet
        };
        self.grid().cells().map(sheet).collect()
    }
}

fn advice(pos: Pos) -> Message {
    match pos == Pos::new(0, 0) {
        true => message!("kit-glue-next"),
        false => message!("kit-glue-on"),
    }
}

/// They lie on the `hidden` side of a seam: the sheet is cut along those before it, and covered from those after it.
fn seam_marks(picture: &mut Picture, room: Rect, seam: f32, hidden: Vec2, pos: Pos) {
    let (along, is_cut) = (hidden.abs().yx(), hidden.x + hidden.y < 0.0);
    let from = room.min + hidden.abs() * seam + hidden * 0.15;
    let to = from + along * room.size();
    for (end, out) in [(from, -along), (to, along)] {
        picture.line([end + out * 0.3, end + out * 4.0], 0.3, Colour::BLACK);
        let beside = end + out * 2.4 + hidden * 2.6;
        if is_cut {
            picture.symbol("✂", beside, 3.6);
        }
        let name_at = beside + hidden * if is_cut { 4.6 } else { 0.4 };
        picture.text(Text::new(pos.to_string(), name_at, 2.6, Colour::INK).bold());
    }
    if is_cut {
        picture.line([from, to], 0.08, Colour::BLACK.faded(0.6));
    }
}
