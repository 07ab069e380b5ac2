//! The pages of a board, with its title and its legend in the room that it leaves.

use super::{
    setup::{Setup, body},
    sheet::Sheet,
};
use crate::{
    engine::{Colour, Editable, Pos, Size, words},
    picture::{Drawn, Legend, Picture, Text, page::Placed, text::footnotes::Footnotes},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use std::ops::Range;

/// The strip that two sheets of a poster both show.
pub(super) const OVERLAP: f32 = 12.0;
const LARGEST_CELL: f32 = 60.0;
const GAP: f32 = 4.0;
const LARGEST_LEGEND: f32 = 2.5;
const LEAST_TITLE: f32 = 9.0;

pub struct Boards<'a, G: Drawn> {
    design: &'a G::Design,
    title: &'a str,
    setup: Setup,
    /// For each board, the pages of the design that are played on it.
    uses: Vec<Vec<usize>>,
    /// One scale for every stage, so that the same pieces fit them all.
    pub cell_mm: f32,
}

/// The room on this many sheets once they are joined.
fn joined(sheet: Vec2, count: Vec2) -> Vec2 {
    (body(sheet).size() - Vec2::splat(OVERLAP)) * count + Vec2::splat(OVERLAP)
}

/// How many sheets it takes each way to hold `size`.
fn sheets_for(sheet: Vec2, size: Vec2) -> Size {
    let step = body(sheet).size() - Vec2::splat(OVERLAP);
    let count = ((size - Vec2::splat(OVERLAP + 0.01)) / step).ceil().max(Vec2::splat(1.0));
    Size::new(count.x as usize, count.y as usize)
}

impl<'a, G: Drawn> Boards<'a, G> {
    pub fn new(design: &'a G::Design, title: &'a str, setup: Setup) -> Self {
        let (upright, across) = (setup.paper.size(), setup.across as f32);
        let mut uses: Vec<Vec<usize>> = Vec::new();
        for page in 0..design.pages() {
            match uses.iter_mut().find(|pages| G::share_a_board(design, [pages[0], page])) {
                Some(pages) => pages.push(page),
                None => uses.push(vec![page]),
            }
        }
        let largest = |page| {
            let size = G::bounds_for_print(design, page).size();
            let on = |sheet: Vec2| (joined(sheet, Vec2::splat(across)) / size).min_elem();
            // A tile must fit on one sheet, beside its back.
            on(upright).max(on(upright.yx())).min(body(upright).width() / 2.0 / G::cell_width(design, page))
        };
        let cell_mm = uses.iter().map(|pages| largest(pages[0])).fold(LARGEST_CELL * across, f32::min);
        Self { design, title, setup, uses, cell_mm }
    }

    fn size(&self, board: usize) -> Vec2 {
        G::bounds_for_print(self.design, self.uses[board][0]).size() * self.cell_mm
    }

    /// "Board", "Stage 2" or "Stages 1 to 9".
    fn name(&self, boards: Range<usize>) -> String {
        let mut numbers: Vec<_> = self.uses[boards].iter().flatten().map(|page| page + 1).collect();
        numbers.sort_unstable();
        match numbers[..] {
            _ if self.design.pages() == 1 => "Board".into(),
            [only] => format!("Stage {only}"),
            [first, _, .., last] if last - first < numbers.len() => format!("Stages {first} to {last}"),
            _ => format!("Stages {}", words::list(numbers)),
        }
    }

    pub fn sheets(&self, notes: &mut Footnotes) -> Vec<Sheet> {
        let (upright, mut sheets, mut first) = (self.setup.paper.size(), Vec::new(), 0);
        let room = body(upright);
        while first < self.uses.len() {
            // Small stages share a sheet.
            let need = |board: usize| self.size(board) + vec2(0.0, LEAST_TITLE + 2.0 * GAP);
            let needs = (first..self.uses.len()).map(need);
            let mut left = room.height();
            let fits = |need: &Vec2| {
                left -= need.y;
                need.x <= room.width() + 0.01 && left >= 0.0
            };
            let heights: Vec<_> = needs.take_while(fits).map(|need| need.y).collect();
            if heights.len() < 2 {
                sheets.extend(self.poster(first, notes));
                first += 1;
                continue;
            }
            let slack = (room.height() - heights.iter().sum::<f32>()) / heights.len() as f32;
            let (mut layers, mut top) = (Vec::new(), room.top());
            for (board, height) in (first..).zip(&heights) {
                layers.extend(self.panel(board, room.with_min_y(top).with_max_y(top + height + slack - GAP), notes));
                top += height + slack;
            }
            let name = self.name(first..first + heights.len());
            sheets.push(Sheet { size: upright, name, advice: "", layers });
            first += heights.len();
        }
        sheets
    }

    /// One board, on as few sheets as hold it.
    fn poster(&self, index: usize, notes: &mut Footnotes) -> Vec<Sheet> {
        let (upright, board, name) = (self.setup.paper.size(), self.size(index), self.name(index..index + 1));
        let count_on = |sheet| sheets_for(sheet, board).count();
        let size = if count_on(upright.yx()) < count_on(upright) { upright.yx() } else { upright };
        let (grid, room) = (sheets_for(size, board), body(size));
        let whole = joined(size, vec2(grid.columns as f32, grid.rows as f32));
        let panel = self.panel(index, Rect::from_min_size(room.min, whole), notes);
        if grid.count() == 1 {
            return vec![Sheet { size, name, advice: "", layers: panel }];
        }
        let sheet = |pos: Pos| {
            let shift = (room.size() - Vec2::splat(OVERLAP)) * vec2(pos.column as f32, pos.row as f32);
            let layers = panel.iter().filter_map(|layer| layer.moved(Pos2::ZERO - shift, 1.0).within(room)).collect();
            let advice = match pos == Pos::new(0, 0) {
                true => "Glue the next sheets on top, so that the marks meet.",
                false => "Cut between the scissors, and glue it on so that the marks meet.",
            };
            let mut sheet = Sheet { size, name: format!("{name}, sheet {pos}"), advice, layers };
            sheet.mark(|picture, _| joining_marks(picture, room, pos, grid));
            sheet
        };
        grid.cells().map(sheet).collect()
    }

    fn panel(&self, index: usize, room: Rect, notes: &mut Footnotes) -> Vec<Placed> {
        let page = self.uses[index][0];
        let (size, legend) = (self.size(index), G::legend(self.design, page));
        let slack = room.size() - size;
        let needs_title = !G::bears_its_title(self.design);
        let (title, board, key);
        if slack.x * room.height() > slack.y * room.width() && slack.x > 25.0 {
            let column = room.with_min_x(room.left() + size.x + GAP);
            let height = if needs_title { (column.width() * 0.6).min(room.height() * 0.25) } else { 0.0 };
            (title, key) = column.split_top_bottom_at_y(column.top() + height);
            let is_alone = !needs_title && arrange(&legend, key).is_none();
            let middle = if is_alone { room.center() } else { room.left_center() + vec2(size.x / 2.0, 0.0) };
            board = Rect::from_center_size(middle, size);
        } else {
            let most = if needs_title { slack.y } else { 0.0 };
            let height = (slack.y * 0.3).max(LEAST_TITLE + GAP).min(room.width() * 0.17).min(most);
            title = room.with_max_y(room.top() + height - GAP * 0.6);
            let below = room.with_min_y(room.top() + height);
            let used = arrange(&legend, below.with_min_y(below.top() + size.y + GAP)).map_or(0.0, |it| it.size.y + GAP);
            let spare = (below.height() - size.y - used).max(0.0) / 3.0;
            board = Rect::from_center_size(below.center_top() + vec2(0.0, spare + size.y / 2.0), size);
            key = below.with_min_y(board.bottom() + GAP - 0.01);
        }
        let picture = G::draw_for_print(self.design, page, self.setup.ink);
        let mut layers = vec![Placed::new(picture, G::bounds_for_print(self.design, page), board)];
        if title.height() >= LEAST_TITLE * 0.6 {
            let words = if self.uses.len() > 1 {
                format!("{}: {}", self.title, self.name(index..index + 1))
            } else {
                self.title.into()
            };
            let heading = Placed::drawn(title.size(), |picture, rect| {
                let size = (rect.height() * 0.72).min(rect.width() * 0.2);
                picture.paragraph(Text::new(words, rect.center(), size, G::colour(self.design)).bold(), rect);
            });
            layers.push(heading.moved(title.min, 1.0));
        }
        layers.iter_mut().for_each(|layer| notes.rescue_on_paper(layer));
        layers.extend(place(legend, key));
        layers
    }
}

/// A legend's entries in rows.
struct Arrangement {
    columns: usize,
    scale: f32,
    size: Vec2,
}

/// The one that shows them largest, if that is large enough.
fn arrange(legend: &Legend, room: Rect) -> Option<Arrangement> {
    let count = legend.entries.len();
    let in_columns = |columns: usize| {
        let size = legend.size * vec2(columns as f32, count.div_ceil(columns) as f32);
        let scale = (room.size() / size).min_elem().min(room.size().max_elem() / 90.0).min(LARGEST_LEGEND);
        Arrangement { columns, scale, size: size * scale }
    };
    let best = (1..=count).rev().map(in_columns).reduce(|best, next| if next.scale > best.scale { next } else { best });
    best.filter(|best| legend.is_legible_at(best.scale))
}

fn place(legend: Legend, room: Rect) -> Vec<Placed> {
    let Some(Arrangement { columns, scale, size }) = arrange(&legend, room) else { return Vec::new() };
    let (corner, source) = (room.center() - size / 2.0, Rect::from_min_size(Pos2::ZERO, legend.size));
    let entry = |(index, picture): (usize, Picture)| {
        let at = corner + legend.size * scale * vec2((index % columns) as f32, (index / columns) as f32);
        Placed::new(picture, source, source).moved(at, scale)
    };
    legend.entries.into_iter().enumerate().map(entry).collect()
}

/// A sheet is cut down the middle of the strips that it shares with the sheets above and to the left, and covers their
/// halves. So each join has its marks on both sheets, in the margins and across the cut.
fn joining_marks(picture: &mut Picture, room: Rect, pos: Pos, grid: Size) {
    let inner = room.shrink(OVERLAP / 2.0);
    let upright = |x: f32| [pos2(x, room.top()), pos2(x, room.bottom())];
    let level = |y: f32| [pos2(room.left(), y), pos2(room.right(), y)];
    let joins = [
        (Pos::new(pos.column - 1, pos.row), upright(inner.left()), true),
        (Pos::new(pos.column, pos.row - 1), level(inner.top()), true),
        (Pos::new(pos.column + 1, pos.row), upright(inner.right()), false),
        (Pos::new(pos.column, pos.row + 1), level(inner.bottom()), false),
    ];
    for (neighbour, [from, to], is_cut) in joins.into_iter().filter(|(neighbour, ..)| grid.contains(*neighbour)) {
        let along = (to - from).normalized();
        for (end, out) in [(from, -along), (to, along)] {
            picture.line([end + out * 0.3, end + out * 4.0], 0.3, Colour::BLACK);
            let beside = end + out * 2.4 + along.yx() * 3.2;
            if is_cut {
                picture.symbol("✂", beside, 3.6);
            } else {
                picture.text(Text::new(neighbour.to_string(), beside, 2.6, Colour::INK).bold());
            }
            let target = end - out * (OVERLAP + 4.0);
            picture.circle(target, 1.7, Colour::WHITE);
            picture.ring(target, 1.3, 0.2, Colour::BLACK);
            for arm in [vec2(1.7, 0.0), vec2(0.0, 1.7)] {
                picture.line([target - arm, target + arm], 0.2, Colour::BLACK);
            }
        }
        if is_cut {
            picture.line([from, to], 0.08, Colour::BLACK.faded(0.6));
        }
    }
}
