//! The shapes that are outlined or coloured in on a drawing.

use super::photo::Photo;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use image::{DynamicImage, RgbImage, imageops};

/// At this size, and blurred, a pencil line has no gaps left, and crayon is an even colour.
const SIDE: u32 = 480;
/// How far a colour may be from that of the place clicked, from the most to the least. A faint line holds only the last.
const TOLERANCES: [u8; 3] = [64, 40, 20];

pub struct Outlines(RgbImage);

impl Outlines {
    pub fn of(photo: &Photo) -> Option<Self> {
        Some(Self(imageops::blur(&DynamicImage::from(photo.decode(SIDE).ok()?).into_rgb8(), 1.2)))
    }

    /// A square as large as the shape round a point, if that is compact and has a width within `sizes`. The drawing
    /// fills `page`.
    pub fn around(&self, point: Pos2, page: Rect, sizes: emath::Rangef) -> Option<Rect> {
        let scale = vec2(self.0.width() as f32, self.0.height() as f32) / page.size();
        let seed = self.palest_near(((point - page.min) * scale).to_pos2())?;
        TOLERANCES.into_iter().find_map(|tolerance| {
            let pixels = self.flood(seed, tolerance, sizes.max * scale.x)?;
            let bounds = Rect::from_points(&pixels).expand(0.5);
            let is_compact = pixels.len() as f32 > 0.4 * bounds.area() && (0.45..2.2).contains(&bounds.aspect_ratio());
            // The blur has eaten into it.
            let size = (bounds.area().sqrt() + 4.0) / scale.x;
            let square = Rect::from_center_size(page.min + bounds.center().to_vec2() / scale, Vec2::splat(size));
            (is_compact && sizes.contains(size)).then_some(square)
        })
    }

    /// A click may land on a number that is written in the shape.
    fn palest_near(&self, at: Pos2) -> Option<(u32, u32)> {
        let near = |middle: f32| (middle - 3.0) as u32..=(middle + 3.0) as u32;
        let pixels = near(at.x).flat_map(|x| near(at.y).map(move |y| (x, y)));
        let paleness = |(x, y)| Some(self.0.get_pixel_checked(x, y)?.0.map(u32::from).iter().sum::<u32>());
        pixels.filter(|&pixel| paleness(pixel).is_some()).max_by_key(|&pixel| paleness(pixel))
    }

    /// None if it runs further than `reach`.
    fn flood(&self, seed: (u32, u32), tolerance: u8, reach: f32) -> Option<Vec<Pos2>> {
        let (image, point) = (&self.0, |(x, y): (u32, u32)| pos2(x as f32 + 0.5, y as f32 + 0.5));
        let is_alike =
            |pixel: &image::Rgb<u8>| pixel.0.iter().zip(image[seed].0).all(|(a, b)| a.abs_diff(b) <= tolerance);
        let (mut found, mut seen, mut done) = (vec![seed], rustc_hash::FxHashSet::from_iter([seed]), 0);
        while let Some(&(x, y)) = found.get(done) {
            if point((x, y)).distance(point(seed)) > reach {
                return None;
            }
            let next = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))].into_iter();
            found.extend(
                next.filter(|&(x, y)| image.get_pixel_checked(x, y).is_some_and(is_alike) && seen.insert((x, y))),
            );
            done += 1;
        }
        Some(found.into_iter().map(point).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_finds_the_ring_or_the_blob_round_it_and_nothing_on_bare_paper() {
        let drawing = RgbImage::from_fn(600, 400, |x, y| {
            let from = |middle: Pos2| middle.distance(pos2(x as f32, y as f32));
            let is_line = (from(pos2(150.0, 100.0)) - 40.0).abs() < 2.0 || (x == 150 && (90..110).contains(&y));
            if is_line {
                [40; 3]
            } else if from(pos2(400.0, 300.0)) < 25.0 {
                [240, 90, 60]
            } else {
                [255; 3]
            }
            .into()
        });
        let outlines = Outlines::of(&Photo::encode(&drawing.into()).unwrap()).unwrap();
        let around =
            |x, y| outlines.around(pos2(x, y), Rect::from_min_size(Pos2::ZERO, vec2(12.0, 8.0)), (0.4..=3.0).into());
        for (click, middle, size) in
            [((3.4, 2.3), pos2(3.0, 2.0), 1.6), ((3.0, 2.0), pos2(3.0, 2.0), 1.6), ((8.2, 6.0), pos2(8.0, 6.0), 1.0)]
        {
            let found = around(click.0, click.1).unwrap();
            assert!(found.center().distance(middle) < 0.05 && (found.width() - size).abs() < 0.12, "{found:?}");
        }
        assert_eq!([around(8.0, 2.0), around(40.0, 2.0)], [None; 2]);
    }
}
