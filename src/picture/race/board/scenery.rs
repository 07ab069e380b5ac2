//! What lies round a drawn track, and the title in its largest open space.

use crate::{
    engine::{Area, Colour, Pos},
    games::race::{Design, Palette},
    picture::{
        Picture, Text, cell_rect, centre, grid_rect,
        race::{
            colours::{PAPER, palette},
            places::has_scenery,
            tokens::Pile,
            yards::Yards,
        },
    },
};
use emath::{Rect, Vec2, vec2};

/// Whether a place is clear of the track, the yards, the piles and the trails.
fn open_ground(design: &Design) -> impl Fn(Pos) -> bool {
    let piles = design.token_ids().filter_map(|id| Pile::of(design, id)).map(|pile| pile.room);
    let taken: Vec<_> = Yards::new(design, 0).all().map(|(_, yard)| yard).chain(piles).collect();
    move |pos| {
        design.cell_at(pos).is_none()
            && !taken.iter().any(|rect| rect.intersects(cell_rect(pos).shrink(0.25)))
            && !design.tokens.iter().any(|token| token.shared && token.trail.cell_at(pos).is_some())
    }
}

/// The ground, with plants or creatures here and there. Gives the place that they leave for the title.
pub fn draw(picture: &mut Picture, design: &Design, ground: Colour) -> Option<Rect> {
    let (whole, is_open) = (grid_rect(design.grid()).expand(0.08), open_ground(design));
    picture.rect(whole, 0.12, ground);
    if let Some(photo) = &design.pictures.background {
        picture.photo(photo, whole);
    }
    let things: &[&str] = match design.colours {
        _ if design.pictures.background.is_some() => &[],
        Palette::Sand => &["🌴", "🐪", "🌵"],
        Palette::Meadow => &["🌳", "🌼", "🍄", "🌷", "🐞"],
        Palette::Ocean => &["🐠", "⛵", "🐳", "🐚"],
        Palette::Candy => &["🍭", "🧁", "🍓", "🍬"],
        Palette::Night => &["⭐", "🌙", "✨", "🪐"],
        Palette::Paper => &[],
    };
    // A logo brings the title along.
    let shows_title = !design.title.trim().is_empty() && design.pictures.logo.is_none();
    let plaque = open_space(design).filter(|_| shows_title).map(|area| {
        let room = cell_rect(area.min).union(cell_rect(area.max));
        Rect::from_center_size(room.center(), (room.size() - Vec2::splat(0.7)).min(vec2(4.6, 1.5)))
    });
    let taken = plaque.or_else(|| design.pictures.logo.as_ref().and_then(|_| room_for_logo(design)));
    for pos in design.grid().cells().filter(|&pos| is_open(pos) && !things.is_empty()) {
        let scatter = (pos.column as u32 * 7 + pos.row as u32 * 131 + 5).wrapping_mul(0x9e37_79b9) >> 12;
        let is_clear = taken.is_none_or(|taken| !taken.intersects(cell_rect(pos).shrink(0.15)));
        if (pos.column + pos.row) % 2 == 0 && is_clear && design.grid().count() <= 1000 {
            let shift = vec2((scatter % 7) as f32 - 3.0, (scatter % 11) as f32 / 2.0 - 2.5) * 0.035;
            picture.symbol(things[(pos.column / 2 + pos.row * 3) as usize % things.len()], centre(pos) + shift, 0.58);
        }
    }
    plaque
}

pub fn title(picture: &mut Picture, design: &Design, plaque: Rect) {
    let [frame, ..] = palette(design.colours);
    picture.rect(plaque, 0.25, frame);
    picture.rect(plaque.shrink(0.06), 0.2, PAPER);
    picture.paragraph(Text::new(&design.title, plaque.center(), 0.58, frame).bold(), plaque.shrink2(vec2(0.25, 0.1)));
}

/// A large board is not searched, since this is asked in every frame.
pub fn room_for_logo(design: &Design) -> Option<Rect> {
    let area = (has_scenery(design) && design.grid().count() <= 1000).then(|| open_space(design))??;
    let room = cell_rect(area.min).union(cell_rect(area.max));
    Some(Rect::from_center_size(room.center(), (room.size() - Vec2::splat(0.8)).min(vec2(3.4, 2.0))))
}

/// The largest rectangle of scenery that is at least 3 by 2.
pub fn open_space(design: &Design) -> Option<Area> {
    let (mut heights, mut best, is_open) = (vec![0; design.columns], None::<Area>, open_ground(design));
    for pos in design.grid().cells() {
        let column = pos.column as usize;
        heights[column] = if is_open(pos) { heights[column] + 1 } else { 0 };
        let mut height = i32::MAX;
        for left in (0..=column).rev().take_while(|&left| heights[left] >= 2) {
            height = height.min(heights[left]);
            let area = Area::between(Pos::new(left as i32, pos.row + 1 - height), pos);
            if column - left >= 2 && best.is_none_or(|best| area.size().count() > best.size().count()) {
                best = Some(area);
            }
        }
    }
    best
}
