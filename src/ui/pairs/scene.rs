//! The tiles as they look at this moment of their animation.

use crate::{
    engine::{Colour, Pos},
    games::pairs::{Board, Event, Motif, Pair, Route, is_tile},
    picture::{Picture, Text, centre, grid_rect, pairs as art},
    ui::{kit::theme, play::Table},
};
use egui::{Pos2, Rect, Vec2, emath::easing};
use std::collections::HashMap;

/// The share of a match's time for which its path is shown before anything slides.
const PATH_SHARE: f32 = 0.5;

/// Each tile's cell, its character, and where it is drawn now.
fn tiles(table: &Table<Board>) -> Vec<(Pos, char, Pos2)> {
    let (upcoming, progress) = table.upcoming();
    let slid = if let Some(Event::Matched { slid, .. }) = upcoming.first() { &slid[..] } else { &[] };
    let origins: HashMap<_, _> = slid.iter().map(|&(from, to)| (to, from)).collect();
    let share = easing::cubic_out(((progress - PATH_SHARE) / (1.0 - PATH_SHARE)).max(0.0));
    let cells = table.view.position.tiles.cells().iter().filter(|&(_, key)| is_tile(key));
    cells
        .map(|(pos, key)| {
            (pos, key, origins.get(&pos).map_or(centre(pos), |&from| centre(from).lerp(centre(pos), share)))
        })
        .collect()
}

/// The tile that is seen under a point, by the cell in which it will come to rest. So a click during a slide means
/// the tile that was aimed at.
pub fn tile_at(table: &Table<Board>, point: Pos2) -> Option<Pos> {
    tiles(table)
        .into_iter()
        .find(|&(_, _, at)| Rect::from_center_size(at, Vec2::splat(1.0)).contains(point))
        .map(|(pos, ..)| pos)
}

pub fn board(table: &Table<Board>) -> Picture {
    let (design, (upcoming, progress)) = (&table.view.board.design, table.upcoming());
    let mut picture = art::table(design, table.view.position.tiles.cells());
    let laying_out = matches!(upcoming.first(), Some(Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted));
    let size = if laying_out { 0.5 + 0.5 * easing::cubic_out(progress) } else { 1.0 };
    art::tiles(&mut picture, design, tiles(table).into_iter().map(|(_, key, at)| (key, at)), size);
    if let Some(Event::Matched { key, route, .. }) = upcoming.first() {
        vanishing(&mut picture, table, *key, route, progress);
    }
    picture
}

fn vanishing(picture: &mut Picture, table: &Table<Board>, key: char, route: &Route, progress: f32) {
    let colour = Colour::hex(match route.motif {
        Motif::I => 0x22c55e,
        Motif::L => 0x1493ff,
        Motif::Z => 0xf59e0b,
        Motif::U => 0xe5489d,
    });
    // A path round the outside runs within the frame, which is less than a cell wide.
    let board = grid_rect(table.view.position.tiles.cells().size()).expand(0.35);
    let corners: Vec<_> = route.corners.iter().map(|&pos| board.clamp(centre(pos))).collect();
    let ends = [corners[0], corners[corners.len() - 1]];
    let burst = ((progress - 0.3) / 0.7).max(0.0);
    picture.faded(1.0 - burst * burst, |picture| {
        picture.line(corners.iter().copied(), 0.2, Colour::WHITE);
        picture.line(corners.iter().copied(), 0.12, colour);
        art::tiles(picture, &table.view.board.design, ends.map(|at| (key, at)), (1.05 - burst * 2.0).max(0.0));
        for (at, spark) in
            ends.into_iter().flat_map(|at| (0..8).map(move |spark| (at, spark as f32))).filter(|_| burst > 0.0)
        {
            picture.circle(
                at + Vec2::angled(spark * std::f32::consts::FRAC_PI_4) * (0.25 + 0.5 * burst),
                0.08,
                colour.lighter(0.3),
            );
        }
        let middle = corners[(corners.len() - 1) / 2].lerp(corners[corners.len() / 2], 0.5);
        picture.circle(middle, 0.25, Colour::WHITE);
        picture.circle(middle, 0.21, colour.darker(0.15));
        picture.text(Text::new(route.motif.letter().to_string(), middle, 0.3, Colour::WHITE).bold());
    });
}

/// The picked tile and the hint.
pub fn marks(table: &Table<Board>, picked: Option<Pos>, hint: Option<Pair>) -> Picture {
    let mut picture = Picture::default();
    let marked: Vec<_> = hint
        .into_iter()
        .flat_map(Pair::cells)
        .map(|pos| (pos, theme::WELCOME))
        .chain(picked.map(|pos| (pos, theme::PICKED)))
        .collect();
    let tiles = if marked.is_empty() { Vec::new() } else { tiles(table) };
    for (pos, colour) in marked {
        for &(_, _, at) in tiles.iter().filter(|(cell, ..)| *cell == pos) {
            let tile = Rect::from_center_size(at, Vec2::splat(0.93));
            picture.rect(tile, 0.13, colour.faded(0.25));
            picture.outline(tile, 0.13, 0.18, Colour::WHITE);
            picture.outline(tile, 0.13, 0.12, colour);
        }
    }
    picture
}
