//! The cells' numbers. They go on top, so that nothing hides them.

use super::{cells::Cells, crowding::Crowding};
use crate::{
    engine::Colour,
    games::race::{Design, TrackStyle},
    picture::{
        Picture, Text,
        race::{Look, places::is_chequered},
    },
};
use emath::vec2;

pub fn draw(picture: &mut Picture, design: &Design, look: &Look, cells: &Cells<'_>, crowding: &Crowding<'_>) {
    let (style, light) = (design.shown_track_style(), look.cells[0]);
    let plain_ink = if light.ink() == Colour::WHITE { light.lighter(0.75) } else { look.frame.darker(0.1) };
    let (inset, size) = if is_chequered(design) { (vec2(0.05, 0.12), 0.18) } else { (vec2(0.13, 0.165), 0.15) };
    let on_grid = design.cells().filter(|&cell| design.pos(cell).is_some_and(|pos| design.grid().contains(pos)));
    for (cell, room) in on_grid.filter_map(|cell| Some((cell, design.space(cell)?))) {
        let (number, unit, ink) = (cell.to_string(), room.width(), cells.tint(cell).map_or(plain_ink, Colour::ink));
        match style {
            TrackStyle::Squares if !crowding.has_photo(cell) => {
                picture.text(Text::new(number, room.min + inset * unit, size * unit, ink).bold().left())
            }
            TrackStyle::Road | TrackStyle::Stones if design.path.is_some() && crowding.is_bare(cell) => {
                let ink = if ink == Colour::WHITE { ink } else { cells.fill(cell).mix(ink, 0.72) };
                let text = Text::new(number, room.center(), 0.34 * unit, ink).lettered(design.lettering());
                picture.text(text.fitted(0.66 * unit));
            }
            _ => {
                let (at, unit) = (room.lerp_inside([0.19, 0.18]), unit.clamp(0.8, 1.3));
                picture.circle(at, 0.135 * unit, Colour::WHITE);
                picture.circle(at, 0.118 * unit, look.frame);
                let size = if number.len() > 2 { 0.1 } else { 0.135 };
                picture.text(Text::new(number, at, size * unit, Colour::WHITE).bold());
            }
        }
    }
}
