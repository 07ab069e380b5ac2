//! The ground round the track: the designer's picture, or else rolling land or water with small things on it.

use crate::{
    engine::Colour,
    games::race::{Design, Mark},
    picture::{
        Ink, Picture, Shape, grid_rect,
        race::{
            Look,
            colours::SAND,
            places::{has_scenery, is_chequered},
            spacing::GROUND_MARGIN,
            themes::{Land, Specks},
        },
    },
};
use emath::{Rangef, Rect, Vec2, vec2};
use std::f32::consts::TAU;

const MOST_CLUMPS: f32 = 120.0;

pub fn draw(picture: &mut Picture, design: &Design, look: &Look, mat: Rect, ink: Ink) {
    let (whole, grid) = (mat.expand(GROUND_MARGIN), grid_rect(design.grid()));
    let photo = design.pictures.background.as_ref().filter(|_| !is_chequered(design));
    if is_chequered(design) && mat == grid {
        return;
    } else if ink == Ink::Saving {
        picture.rect(whole, GROUND_MARGIN, Colour::WHITE);
    } else if photo.is_none() || mat != grid {
        layers(picture, look, whole);
        specks(picture, look, mat.shrink(0.1));
    }
    if let Some(photo) = photo {
        picture.photo(photo, grid.expand(GROUND_MARGIN));
    } else if look.land == Land::Island && has_scenery(design) {
        shore(picture, design, look, whole);
    }
}

/// From 0 to 1, and always the same for one number.
fn scatter(number: u32) -> f32 {
    let mixed = (number ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

/// Each lies in front of the last, and is nearer in colour.
fn layers(picture: &mut Picture, look: &Look, whole: Rect) {
    let ([far, near], unit) = (look.ground, whole.size().max_elem() / 11.0);
    picture.rect(whole, 0.0, far);
    let (count, wavelength, height) = match look.land {
        Land::Even => (if far == near { 0 } else { 14_u8 }, 16.0, 0.5),
        Land::Hills => (5, 8.5, 0.42),
        Land::Waves | Land::Island => (8, 2.1, 0.11),
    };
    for layer in 1..=count {
        let (share, phase) = (f32::from(layer) / f32::from(count), scatter(layer.into()) * TAU);
        let phase = if look.land == Land::Even { share } else { phase };
        let level = whole.height() * f32::from(layer) / f32::from(count + 1);
        let sample = |step: u8| {
            let x = whole.width() * f32::from(step) / 72.0;
            let angle = x / (wavelength * unit) * TAU + phase;
            let top = level + (angle.sin() + 0.3 * (angle * 0.43 + phase).cos()) * height * unit;
            (x, Rangef::new(top.clamp(0.0, whole.height()), whole.height()))
        };
        let (samples, fill) = ((0..=72).map(sample).collect(), far.mix(near, share));
        picture.shapes.push(Shape::Band { origin: whole.min, angle: 0.0, samples, fill });
    }
}

/// They come in twos and threes.
fn specks(picture: &mut Picture, look: &Look, room: Rect) {
    let (light, dark) = (Colour::WHITE.faded(0.75), look.ground[1].darker(0.3).faded(0.55));
    let clumps = room.area() * if matches!(look.specks, Specks::Stars | Specks::Snow) { 0.8 } else { 0.3 };
    for (clump, member) in (0..clumps.min(MOST_CLUMPS) as u32).flat_map(|it| (0..2 + it % 2).map(move |of| (it, of))) {
        let chance = |salt: u32| scatter(clump * 64 + member * 8 + salt + 2);
        let middle = room.lerp_inside([scatter(clump * 64), scatter(clump * 64 + 1)]);
        let (at, size) = (room.clamp(middle + (vec2(chance(0), chance(1)) - Vec2::splat(0.5)) * 0.7), chance(2));
        match look.specks {
            Specks::None => return,
            Specks::Grass => {
                let blades = [(-0.07, -0.07), (-0.025, 0.02), (0.0, -0.1), (0.025, 0.02), (0.07, -0.07)];
                picture.line(blades.map(|(x, y)| at + vec2(x, y) * (0.6 + 0.4 * size)), 0.018, dark)
            }
            Specks::Stars => picture.circle(at, 0.008 + 0.024 * size * size, light),
            Specks::Snow => picture.circle(at, 0.018 + 0.03 * size, light),
            Specks::Bubbles => picture.ring(at, 0.03 + 0.05 * size, 0.014, light.faded(0.55)),
            Specks::Pebbles => picture.circle(at, 0.012 + 0.02 * size, dark),
            Specks::Sprinkles => {
                let half = Vec2::angled(size * TAU) * 0.06;
                let colour = Mark::USUAL[(clump + member) as usize % 5].1.lighter(0.45);
                picture.line([at - half, at + half], 0.045, colour)
            }
        }
    }
}

/// Shallows, foam and sand round every cell.
fn shore(picture: &mut Picture, design: &Design, look: &Look, whole: Rect) {
    let rooms = Vec::from_iter(design.cells().take(1000).filter_map(|cell| design.space(cell)));
    for (reach, colour) in [(1.3, look.ground[0].lighter(0.3)), (1.14, Colour::WHITE), (1.09, SAND)] {
        for (room, number) in rooms.iter().zip(0..) {
            let radius = (reach + 0.12 * scatter(number)) * room.width();
            let corner = |step: u8| room.center() + Vec2::angled(TAU * f32::from(step) / 24.0) * radius;
            match whole.contains_rect(Rect::from_center_size(room.center(), Vec2::splat(2.0 * radius))) {
                true => picture.circle(room.center(), radius, colour),
                false => picture.polygon((0..24).map(corner).map(|point| whole.clamp(point)), colour),
            }
        }
    }
}
