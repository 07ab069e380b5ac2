//! The pages of a board, with its title and its legend in the room that it leaves.

use super::{
    poster::{self, Making, Poster},
    setup::{Setup, body},
    sheet::Sheet,
    tiles::{Lettering, Tiling, joined},
};
use crate::{
    engine::{Colour, Editable},
    language::{Arg, Message, message, say},
    picture::{Drawn, Ink, Legend, Part, Picture, Text, page::Placed, text::footnotes::Footnotes},
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::ops::Range;

/// A tiled board shrinks by up to so many half per cent, if its seams then cut fewer words.
const MOST_SHRINKING: u8 = 24;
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
            if let Some(poster) = setup.poster {
                return poster.size.holding(size).1;
            }
            let room = |sheet| if setup.across > 1 { joined(sheet, across) } else { body(sheet).size() };
            let on = |sheet: Vec2| (room(sheet) / size).min_elem();
            // A tile must fit on one sheet, beside its back.
            on(upright).max(on(upright.yx())).min(body(upright).width() / 2.0 / G::cell_width(design, page))
        };
        let most = setup.poster.map_or(LARGEST_CELL * across, |poster| poster.size.longer.into());
        let cell_mm = uses.iter().map(|pages| largest(pages[0])).fold(most, f32::min);
        let mut boards = Self { design, title, setup, uses, cell_mm };
        if setup.poster.map_or(setup.across > 1, |poster| poster.making == Making::Tiles) {
            boards.make_room_for_seams();
        }
        boards
    }

    fn make_room_for_seams(&mut self) {
        let drawn = (0..self.uses.len()).map(|board| self.drawn(board, Rect::ZERO));
        let boards: Vec<_> = drawn.map(|board| Lettering::of(&board.picture, board.source)).collect();
        let sizes = (0..=MOST_SHRINKING).map(|steps| self.cell_mm * (1.0 - f32::from(steps) / 200.0));
        let words_cut = |&cell_mm: &f32| -> u32 {
            boards.iter().map(|board| Tiling::new(board, cell_mm, self.setup.paper.size()).words_cut()).sum()
        };
        self.cell_mm = sizes.min_by_key(words_cut).unwrap_or(self.cell_mm);
    }

    fn drawn(&self, board: usize, target: Rect) -> Placed {
        let page = self.uses[board][0];
        let picture = G::draw_for_print(self.design, page, self.setup.ink);
        Placed::new(picture, G::bounds_for_print(self.design, page), target)
    }

    fn size(&self, board: usize) -> Vec2 {
        G::bounds_for_print(self.design, self.uses[board][0]).size() * self.cell_mm
    }

    /// "Board", "Stage 2" or "Stages 1 to 9".
    fn name(&self, boards: Range<usize>) -> Message {
        let mut numbers: Vec<_> = self.uses[boards].iter().flatten().map(|page| page + 1).collect();
        numbers.sort_unstable();
        match numbers[..] {
            _ if self.design.pages() == 1 => Part::Board.noun(),
            [only] => message!("stage", number = only),
            [first, _, .., last] if last - first < numbers.len() => message!("stages-from-to", first, last),
            _ => message!("stages-listed", numbers = Arg::and(numbers)),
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
            if heights.len() < 2 || self.setup.poster.is_some() {
                sheets.extend(self.alone(first, notes));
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
            sheets.push(Sheet::new(upright, name, layers));
            first += heights.len();
        }
        sheets
    }

    /// One board, on as few sheets as hold it. Only on a page of the kit does it have its title and its legend.
    fn alone(&self, index: usize, notes: &mut Footnotes) -> Vec<Sheet> {
        let (upright, size, name) = (self.setup.paper.size(), self.size(index), self.name(index..index + 1));
        let holds_it = |&sheet: &Vec2| (body(sheet).size() - size).min_elem() > -0.01;
        if let Some(sheet) = [upright, upright.yx()].into_iter().find(holds_it).filter(|_| self.setup.poster.is_none())
        {
            return vec![Sheet::new(sheet, name, self.panel(index, body(sheet), notes))];
        }
        let mut board = self.drawn(index, Rect::from_min_size(Pos2::ZERO, size));
        notes.rescue_on_paper(&mut board);
        match self.setup.poster {
            Some(Poster { size: paper, making: Making::OneSheet }) => {
                vec![poster::one_sheet(&board, name, paper.holding(size).0)]
            }
            Some(Poster { size: paper, making: Making::PrintShop }) => {
                let ground = if self.setup.ink == Ink::Full { G::colour(self.design) } else { Colour::WHITE };
                vec![poster::for_a_print_shop(&board, name, paper.holding(size).0, ground, self.design.language())]
            }
            Some(Poster { making: Making::Tiles, .. }) | None => Tiling::new(
                &Lettering::of(&board.picture, board.source),
                self.cell_mm,
                upright,
            )
            .sheets(&board, &name, self.design.language()),
        }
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
        let mut layers = vec![self.drawn(index, board)];
        if title.height() >= LEAST_TITLE * 0.6 {
            let words = if self.uses.len() > 1 {
                say!(self.design.language(), "labelled", name = self.title, text = self.name(index..index + 1))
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
