//! A sheet of paper in a photo: finding its corners, making it square again, and taking the shadows off it.

use super::{
    crop::{Uncropped, turned},
    grid::{Grid, Size},
    photo::{Photo, PhotoError},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use image::{
    DynamicImage, GrayImage, Rgb, RgbImage,
    imageops::{self, FilterType},
};

/// Brightness is judged in about so many blocks across.
const BLOCKS: u32 = 16;
const MOST_GAIN: f32 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    /// Clockwise from the top left, and from 0 to 1 each way.
    pub corners: [Pos2; 4],
    pub is_whitened: bool,
}

impl Sheet {
    const WHOLE: [Pos2; 4] = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];

    /// The largest pale patch, or the whole picture if that is no likely sheet.
    pub fn found_in(picture: &RgbImage) -> Self {
        let small = imageops::blur(&imageops::thumbnail(picture, 160, 160), 1.0);
        let paleness = Vec::from_iter(small.pixels().map(|pixel| pixel.0.into_iter().min().unwrap_or(0)));
        let threshold = between_dark_and_pale(&paleness);
        let is_pale = Grid::from_fn(Size::new(160, 160), |pos| {
            paleness[pos.row as usize * 160 + pos.column as usize] > threshold
        });
        // Lines on the paper may cut it into several patches, and a speck on the table is none of them.
        let patches = is_pale.regions(|is_pale| is_pale).into_iter().filter(|patch| patch.len() > 250);
        let points =
            Vec::from_iter(patches.flatten().map(|pos| pos2(pos.column as f32 + 0.5, pos.row as f32 + 0.5) / 160.0));
        let corners = Self::WHOLE.map(|corner| {
            let outwards = |point: &Pos2| point.to_vec2().dot(corner - pos2(0.5, 0.5));
            points.iter().copied().max_by(|a, b| outwards(a).total_cmp(&outwards(b))).unwrap_or(corner)
        });
        let found = Self { corners, is_whitened: true };
        let is_likely = found.is_convex() && Rect::from_points(&corners).area() > 0.2;
        if is_likely { found } else { Self { corners: Self::WHOLE, ..found } }
    }

    /// Whether its corners are in order, with none folded in.
    pub fn is_convex(&self) -> bool {
        let side = |index: usize| self.corners[(index + 1) % 4] - self.corners[index % 4];
        (0..4).all(|index| side(index).rot90().dot(side(index + 1)) < -0.002)
    }

    /// As it lies once the photo is turned a quarter clockwise.
    pub fn turned(self) -> Self {
        let mut corners = self.corners.map(|corner| pos2(1.0 - corner.y, corner.x));
        corners.rotate_right(1);
        Self { corners, ..self }
    }

    /// Width over height, in a photo of this size.
    pub fn aspect(&self, photo: Vec2) -> f32 {
        let side = |index: usize| ((self.corners[(index + 1) % 4] - self.corners[index]) * photo).length();
        (side(0) + side(2)) / (side(1) + side(3)).max(1.0)
    }

    /// Where each point of a square sheet is seen in perspective, by Heckbert's formula.
    fn projection(&self) -> impl Fn(Vec2) -> Vec2 + use<> {
        let [a, b, c, d] = self.corners.map(Pos2::to_vec2);
        let (skew, cross) = (a - b + c - d, |u: Vec2, v: Vec2| u.x * v.y - u.y * v.x);
        let depth = vec2(cross(skew, d - c), cross(b - c, skew)) / cross(b - c, d - c);
        let (across, down) = (b - a + b * depth.x, d - a + d * depth.y);
        move |point| (a + across * point.x + down * point.y) / (1.0 + depth.dot(point))
    }

    pub fn straightened(&self, picture: &RgbImage, [width, height]: [u32; 2]) -> RgbImage {
        let seen_at = self.projection();
        let mut sheet = RgbImage::from_fn(width, height, |x, y| {
            let at = seen_at(vec2((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32));
            imageops::sample_bilinear(picture, at.x.clamp(0.0, 1.0), at.y.clamp(0.0, 1.0)).unwrap_or(Rgb([u8::MAX; 3]))
        });
        if self.is_whitened {
            whiten(&mut sheet);
        }
        sheet
    }
}

impl Uncropped {
    /// What is transparent is white.
    pub fn on_white(picture: &DynamicImage) -> RgbImage {
        let mut white = image::RgbaImage::from_pixel(picture.width(), picture.height(), [u8::MAX; 4].into());
        imageops::overlay(&mut white, picture, 0, 0);
        DynamicImage::from(white).into_rgb8()
    }

    pub fn cut_sheet(&self, quarter_turns: u8, sheet: Sheet, size: [u32; 2]) -> Result<Photo, PhotoError> {
        Photo::encode(&sheet.straightened(&Self::on_white(&turned(&self.image, quarter_turns)), size).into())
    }
}

/// Halfway between the mean of the values below it and the mean of those above.
fn between_dark_and_pale(values: &[u8]) -> u8 {
    let mean = |keep: &dyn Fn(u8) -> bool| {
        let kept = values.iter().filter(|&&value| keep(value));
        kept.clone().map(|&value| usize::from(value)).sum::<usize>() / kept.count().max(1)
    };
    let refined = |threshold: u8, _| ((mean(&|value| value <= threshold) + mean(&|value| value > threshold)) / 2) as u8;
    (0..8).fold(mean(&|_| true) as u8, refined)
}

/// Takes out the colour of the lamp, and then brightens each part until the paper there is white.
fn whiten(sheet: &mut RgbImage) {
    let small = imageops::thumbnail(sheet, 8 * BLOCKS, 8 * BLOCKS);
    let mut palest = Vec::from_iter(small.pixels().map(|pixel| pixel.0));
    palest.sort_by_key(|pixel| std::cmp::Reverse(pixel.iter().copied().min()));
    let paper = palest[palest.len() / 20].map(|channel| f32::from(channel.max(1)));
    let balance = paper.map(|channel| (paper[0].max(paper[1]).max(paper[2]) / channel).min(1.4));
    let brightest = GrayImage::from_fn(BLOCKS, BLOCKS, |x, y| {
        let near = |middle: u32| (8 * middle).saturating_sub(2)..(8 * middle + 10).min(8 * BLOCKS);
        let pixels = near(x).flat_map(|x| near(y).map(move |y| (x, y)));
        [pixels.flat_map(|(x, y)| small.get_pixel(x, y).0).max().unwrap_or(u8::MAX)].into()
    });
    let light = imageops::resize(&imageops::blur(&brightest, 0.8), sheet.width(), sheet.height(), FilterType::Triangle);
    for (pixel, light) in sheet.pixels_mut().zip(light.pixels()) {
        let gain = (262.0 / f32::from(light[0].max(1))).min(MOST_GAIN);
        for (channel, balance) in pixel.0.iter_mut().zip(balance) {
            *channel = (f32::from(*channel) * gain * balance) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNERS: [Pos2; 4] = [pos2(0.2, 0.15), pos2(0.85, 0.1), pos2(0.95, 0.9), pos2(0.1, 0.8)];

    /// Yellowish paper on a brown table, in a light that fails to the right, with a blue dot at `dot` on the sheet.
    fn photo(dot: Vec2) -> RgbImage {
        let dot = Sheet { corners: CORNERS, is_whitened: false }.projection()(dot).to_pos2();
        RgbImage::from_fn(400, 300, |x, y| {
            let at = pos2(x as f32 / 400.0, y as f32 / 300.0);
            let is_on = (0..4).all(|it| (CORNERS[(it + 1) % 4] - CORNERS[it]).rot90().dot(at - CORNERS[it]) < 0.0);
            let colour = match is_on {
                true if at.distance(dot) < 0.025 => [30.0, 40.0, 200.0],
                true => [230.0, 220.0, 190.0],
                false => [110.0, 70.0, 40.0],
            };
            Rgb(colour.map(|channel: f32| (channel * (1.0 - 0.25 * at.x)) as u8))
        })
    }

    #[test]
    fn a_sheet_is_found_on_a_table_and_comes_out_square_and_white() {
        let photo = photo(vec2(0.75, 0.25));
        let sheet = Sheet::found_in(&photo);
        assert!(sheet.corners.iter().zip(CORNERS).all(|(found, real)| found.distance(real) < 0.03), "{sheet:?}");
        let flat = sheet.straightened(&photo, [200, 100]);
        assert!(flat[(150, 25)][0] < 80 && flat[(150, 25)][2] > 180, "{:?}", flat[(150, 25)]);
        for paper in [(20, 50), (100, 80), (185, 85)] {
            assert!(flat[paper].0.iter().all(|&channel| channel > 240), "{:?}", flat[paper]);
        }
    }

    #[test]
    fn the_middle_of_a_sheet_is_where_its_diagonals_cross() {
        let corners = [pos2(0.4, 0.0), pos2(0.6, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
        let middle = Sheet { corners, is_whitened: false }.projection()(vec2(0.5, 0.5));
        assert!((middle - vec2(0.5, 1.0 / 6.0)).length() < 1e-4, "{middle:?}");
    }

    #[test]
    fn a_picture_with_no_sheet_is_taken_whole_and_crossed_corners_are_no_sheet() {
        assert_eq!(Sheet::found_in(&RgbImage::new(50, 40)).corners, Sheet::WHOLE);
        let [a, b, c, d] = CORNERS;
        let is_convex = |corners| Sheet { corners, is_whitened: true }.turned().is_convex();
        assert_eq!([[a, b, c, d], [b, a, c, d], [a, a, c, d]].map(is_convex), [true, false, false]);
    }
}
