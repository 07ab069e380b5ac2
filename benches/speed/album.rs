//! A heavily decorated race, for the frames, the phones and the printing.

use crate::measure::checked;
use emath::{Rect, Vec2, pos2};
use gridsmith::internals::{
    engine::{Crop, Photo, Uncropped},
    games::race::{Board, Cell, Design, Face, Form, Placement, Scenery, Sticker, Theme, TrackShape},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub const NAME: &str = "200 stickers and 30 photos";

/// As the window keeps one: smooth colour with grain.
fn photo(rng: &mut Xoshiro256PlusPlus, side: u32, bytes: usize) -> Photo {
    let blotches = image::RgbImage::from_fn(24, 18, |_, _| rng.random::<[u8; 3]>().into());
    let mut pixels = image::imageops::resize(&blotches, side, side * 3 / 4, image::imageops::FilterType::Triangle);
    pixels.iter_mut().for_each(|value| *value = value.saturating_add(rng.random_range(0..24)));
    let mut file = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut file, image::ImageFormat::Jpeg).expect("the photo is made");
    let whole = Uncropped::read(file.get_ref()).expect("the photo is read");
    whole.cut_within(Crop::largest(None), side, bytes).expect("the photo is kept")
}

/// Fifteen of the photos fill cells, and fifteen are among the stickers. Twenty stickers are words, and all are turned.
pub fn design() -> Design {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (theme, scenery) = (Some(Theme::Town), Some(Scenery::None));
    let mut design = Design { title: "An album".into(), theme, scenery, ..Design::default() };
    design.set_shape(TrackShape::Road);
    design.fill_cells(&[Cell(2)], (0..15).map(|_| photo(&mut rng, 1400, 360_000)).collect()).expect("the photos fit");
    let sentences = Vec::from_iter((1950..2000).map(|year| format!("A day to remember in {year}")));
    design.write_captions(&sentences.join("\n"), Cell(2), false).expect("the captions fit");
    let mut emoji = emojis::Group::FoodAndDrink.emojis().take(40).collect::<Vec<_>>().into_iter().cycle();
    for number in 0..200 {
        let face = match number {
            0..15 => Face::Photo(photo(&mut rng, 1400, 360_000), Form::Box),
            15..35 => Face::Words(format!("Chapter {number}")),
            _ => Face::Emoji(emoji.next().expect("there are emoji").as_str().into()),
        };
        let at = pos2(rng.random_range(1.0..10.0), rng.random_range(1.0..8.0));
        let rect = Rect::from_center_size(at, Vec2::new(face.aspect(), 1.0) * if number < 15 { 1.2 } else { 0.5 });
        let place = Placement::new(rect, rng.random_range(1.0..20.0));
        design.stickers.push(Sticker { place, ..Sticker::new(face, rect) });
    }
    checked::<Board>(&design);
    design
}

/// A picture on each of 200 cells, which nearly fill a file.
pub fn of_200_pictures() -> Design {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let design =
        serde_json::json!({ "format": "gridsmith-design", "version": 3, "game": "race", "columns": 40, "rows": 40 });
    let mut design: Design = serde_json::from_value(design).expect("it is a race");
    design.fill_cells(&[Cell(2)], (0..200).map(|_| photo(&mut rng, 500, 50_000)).collect()).expect("the photos fit");
    design
}
