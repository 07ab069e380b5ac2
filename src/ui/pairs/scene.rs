//! The tiles as they look at this moment of their animation.

use crate::{
    engine::{Colour, Pos},
    games::pairs::{Board, Choice, Event, Motif, Route, Tile},
    picture::{Picture, Text, centre, pairs::Look},
    ui::{kit::theme, play::Client},
};
use egui::{Pos2, Rect, Vec2, emath::easing, vec2};
use std::collections::HashMap;

/// The share of a match's time for which it is shown before anything slides.
const MATCH_SHARE: f32 = 0.5;

pub fn look(client: &Client<Board>) -> Look<'_> {
    let mut look = Look::of_stage(&client.view.board.design, client.view.position.stage);
    look.has_backs = client.view.position.is_face_down;
    look
}

/// Each tile with its cell, and where it is now, in cells.
fn tiles(client: &Client<Board>) -> Vec<(Pos, Tile, Pos2)> {
    let ((upcoming, progress), position) = (client.upcoming(), &client.view.position);
    let slid = if let Some(Event::Matched { slid, .. }) = upcoming.first() { &slid[..] } else { &[] };
    let origins: HashMap<_, _> = slid.iter().map(|&(from, to)| (to, from)).collect();
    let share = easing::cubic_out(((progress - MATCH_SHARE) / (1.0 - MATCH_SHARE)).max(0.0));
    let now = |pos| origins.get(&pos).map_or(centre(pos), |&from| centre(from).lerp(centre(pos), share));
    position.tiles.cells().size().cells().filter_map(|pos| Some((pos, position.tile(pos)?, now(pos)))).collect()
}

/// The tile that is seen under a point, by the cell in which it will come to rest. So a click during a slide means
/// the tile that was aimed at.
pub fn tile_at(client: &Client<Board>, point: Pos2) -> Option<Pos> {
    tiles(client)
        .into_iter()
        .find(|&(_, _, at)| Rect::from_center_size(at, Vec2::splat(1.0)).contains(point))
        .map(|(pos, ..)| pos)
}

pub fn board(client: &Client<Board>) -> Picture {
    let (look, (upcoming, progress)) = (look(client), client.upcoming());
    let mut picture = look.table(client.view.position.tiles.cells());
    let laying_out = matches!(upcoming.first(), Some(Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted));
    let size = if laying_out { 0.5 + 0.5 * easing::cubic_out(progress) } else { 1.0 };
    look.tiles(&mut picture, tiles(client).into_iter().map(|(_, tile, at)| (tile, look.place(at))), size);
    match upcoming.first() {
        Some(Event::Matched { tiles, route: Some(route), .. }) => {
            let board = look.grid(client.view.position.tiles.cells().size());
            joined(&mut picture, look, board, *tiles, route, progress);
        }
        // With no path to look at, the tiles themselves stay a while, to be read.
        Some(Event::Matched { tiles, .. }) if progress < MATCH_SHARE => {
            face_up(&mut picture, look, *tiles, theme::WELCOME)
        }
        Some(Event::Matched { tiles, .. }) => {
            let burst = (progress - MATCH_SHARE) / (1.0 - MATCH_SHARE);
            picture.faded(1.0 - burst * burst, |picture| vanishing(picture, look, *tiles, theme::WELCOME, burst));
        }
        _ => {}
    }
    picture
}

/// Two tiles with a coloured edge, over whatever lies in their cells.
pub fn face_up(picture: &mut Picture, look: Look<'_>, tiles: [(Pos, Tile); 2], edge: Colour) {
    look.tiles(picture, tiles.map(|(pos, tile)| (tile, look.cell(pos).center())), 1.0);
    for (pos, _) in tiles {
        picture.outline(look.body(look.cell(pos).center(), 1.0), 0.13, 0.07, edge);
    }
}

fn joined(picture: &mut Picture, look: Look<'_>, board: Rect, tiles: [(Pos, Tile); 2], route: &Route, progress: f32) {
    let colour = Colour::hex(match route.motif {
        Motif::I => 0x22c55e,
        Motif::L => 0x1493ff,
        Motif::Z => 0xf59e0b,
        Motif::U => 0xe5489d,
    });
    let corners: Vec<_> = look.corners(board, route).collect();
    let burst = ((progress - 0.3) / 0.7).max(0.0);
    picture.faded(1.0 - burst * burst, |picture| {
        picture.line(corners.iter().copied(), 0.2, Colour::WHITE);
        picture.line(corners.iter().copied(), 0.12, colour);
        vanishing(picture, look, tiles, colour, burst);
        let middle = corners[(corners.len() - 1) / 2].lerp(corners[corners.len() / 2], 0.5);
        picture.circle(middle, 0.25, Colour::WHITE);
        picture.circle(middle, 0.21, colour.darker(0.15));
        picture.text(Text::new(route.motif.letter().to_string(), middle, 0.3, Colour::WHITE).bold());
    });
}

fn vanishing(picture: &mut Picture, look: Look<'_>, tiles: [(Pos, Tile); 2], colour: Colour, burst: f32) {
    let tiles = tiles.map(|(pos, tile)| (tile, look.cell(pos).center()));
    look.tiles(picture, tiles, (1.05 - burst * 2.0).max(0.0));
    for (_, at) in tiles.into_iter().filter(|_| burst > 0.0) {
        for spark in 0..8 {
            let way = Vec2::angled(spark as f32 * std::f32::consts::FRAC_PI_4);
            picture.circle(at + way * (0.25 + 0.5 * burst), 0.08, colour.lighter(0.3));
        }
    }
}

/// The picked tile and the hint.
pub fn marks(client: &Client<Board>, picked: Option<Pos>) -> Picture {
    let hinted = client.view.hint.iter().flat_map(Choice::cells);
    let picked = picked.or(client.view.position.turned).map(|pos| (pos, theme::PICKED));
    let marked: Vec<_> = hinted.map(|pos| (pos, theme::WELCOME)).chain(picked).collect();
    let mut picture = Picture::default();
    if marked.is_empty() {
        return picture;
    }
    let (look, tiles) = (look(client), tiles(client));
    // A thick edge would cover words.
    let edge = if look.width > 1.0 { 0.07 } else { 0.12 };
    for (pos, colour) in marked {
        for &(_, _, at) in tiles.iter().filter(|(cell, ..)| *cell == pos) {
            let tile = Rect::from_center_size(look.place(at), vec2(look.width - 0.07, 0.93));
            picture.rect(tile, 0.13, colour.faded(2.0 * edge));
            picture.outline(tile, 0.13, 1.5 * edge, Colour::WHITE);
            picture.outline(tile, 0.13, edge, colour);
        }
    }
    picture
}
