//! The built-in backgrounds.

use crate::{engine::Colour, games::pairs::Scene, picture::Picture};
use emath::{Rect, Vec2, vec2};

/// An emoji, its place across and down from 0 to 1, and its size as a share of the shorter side.
type Prop = (&'static str, f32, f32, f32);

const MEADOW: &[Prop] = &[
    ("☀", 0.86, 0.18, 0.26),
    ("☁", 0.2, 0.15, 0.22),
    ("☁", 0.58, 0.24, 0.15),
    ("🎈", 0.4, 0.3, 0.12),
    ("🌳", 0.16, 0.56, 0.36),
    ("🏡", 0.66, 0.58, 0.3),
    ("🌲", 0.88, 0.6, 0.24),
    ("🌻", 0.42, 0.84, 0.16),
    ("🌷", 0.26, 0.88, 0.11),
    ("🌼", 0.78, 0.89, 0.1),
];
const SEA: &[Prop] = &[
    ("⛵", 0.72, 0.16, 0.28),
    ("🏝", 0.2, 0.17, 0.3),
    ("🐋", 0.38, 0.56, 0.36),
    ("🐟", 0.74, 0.5, 0.12),
    ("🐟", 0.84, 0.6, 0.1),
    ("🪸", 0.12, 0.86, 0.22),
    ("🐚", 0.56, 0.91, 0.11),
    ("⚓", 0.84, 0.86, 0.18),
];
const SPACE: &[Prop] = &[
    ("🪐", 0.72, 0.36, 0.46),
    ("🌍", 0.2, 0.72, 0.34),
    ("🚀", 0.42, 0.42, 0.2),
    ("🌙", 0.14, 0.2, 0.17),
    ("☄", 0.86, 0.82, 0.17),
    ("✨", 0.56, 0.8, 0.09),
    ("✨", 0.36, 0.12, 0.08),
    ("⭐", 0.92, 0.1, 0.06),
];

pub fn draw(picture: &mut Picture, scene: Scene, area: Rect) {
    let mut wash = |top: f32, bottom: f32, from: u32, to: u32| {
        const BANDS: f32 = 32.0;
        for share in (0..BANDS as usize).map(|band| band as f32 / BANDS) {
            let band = area
                .with_min_y(area.top() + area.height() * emath::lerp(top..=bottom, share))
                .with_max_y(area.top() + area.height() * bottom);
            let band = band.with_max_y(band.bottom().min(band.top() + 1.5 * area.height() * (bottom - top) / BANDS));
            picture.rect(band, 0.0, Colour::hex(from).mix(Colour::hex(to), share));
        }
    };
    let props = match scene {
        Scene::Felt => {
            wash(0.0, 1.0, 0x357a5f, 0x2a654f);
            &[]
        }
        Scene::Meadow => {
            wash(0.0, 0.66, 0x6db9ee, 0xd9f0fb);
            wash(0.66, 1.0, 0x9bd36a, 0x4f9d45);
            MEADOW
        }
        Scene::Sea => {
            wash(0.0, 0.27, 0x9fd7f5, 0xe8f6fc);
            wash(0.27, 1.0, 0x35a7d6, 0x0f3f74);
            SEA
        }
        Scene::Space => {
            wash(0.0, 1.0, 0x0d1030, 0x3c2466);
            SPACE
        }
    };
    for &(emoji, across, down, share) in props {
        let side = area.size().min_elem() * share;
        picture.symbol(emoji, area.shrink2(Vec2::splat(side / 2.0)).clamp(area.lerp_inside(vec2(across, down))), side);
    }
}
