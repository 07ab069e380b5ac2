//! A picture as it is brought in, and the part of it that a design keeps.

use super::photo::{Damage, MAX_IMPORT_PIXELS, Photo, PhotoError, decoder, find_damage, scaled_down};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use image::{DynamicImage, ImageDecoder, RgbaImage};

/// Enough for a small part of a photo to stay sharp.
const WORKING_SIDE: u32 = 3000;
const PREVIEW_SIDE: u32 = 800;

/// A whole picture, the right way up. Of an animation it is the first frame.
pub struct Uncropped {
    pub(super) image: DynamicImage,
    preview: DynamicImage,
}

/// A part of an uncropped picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// Clockwise, before the rest applies.
    pub quarter_turns: u8,
    /// Width over height. With none, the picture's own.
    pub aspect: Option<f32>,
    /// At 1, the part is as large as fits.
    pub zoom: f32,
    /// From 0 to 1 each way.
    pub centre: Pos2,
}

impl Crop {
    pub fn largest(aspect: Option<f32>) -> Self {
        Self { quarter_turns: 0, aspect, zoom: 1.0, centre: pos2(0.5, 0.5) }
    }
}

impl Uncropped {
    pub fn read(bytes: &[u8]) -> Result<Self, PhotoError> {
        let mut decoder = decoder(bytes)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_IMPORT_PIXELS {
            return Err(PhotoError::TooLargeToImport { width, height });
        }
        // Cameras bend the rules of JPEG, so other faults are left to the decoder.
        if find_damage(bytes) == Some(Damage::CutOff) {
            return Err(Damage::CutOff.into());
        }
        let orientation = decoder.orientation()?;
        let mut image = scaled_down(DynamicImage::from_decoder(decoder)?, WORKING_SIDE);
        image.apply_orientation(orientation);
        Ok(Self { preview: scaled_down(image.clone(), PREVIEW_SIDE), image })
    }

    pub fn preview(&self, quarter_turns: u8) -> RgbaImage {
        turned(&self.preview, quarter_turns).into_rgba8()
    }

    /// In pixels, once it is turned.
    pub fn size(&self, quarter_turns: u8) -> Vec2 {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        if quarter_turns % 2 == 1 { size.yx() } else { size }
    }

    /// What a crop keeps of the turned picture, from 0 to 1 each way.
    pub fn part(&self, crop: Crop) -> Rect {
        let whole = self.size(crop.quarter_turns);
        let stretch = crop.aspect.map_or(1.0, |aspect| aspect * whole.y / whole.x);
        let half = vec2(stretch.min(1.0), stretch.recip().min(1.0)) / crop.zoom.max(1.0) / 2.0;
        Rect::from_center_size(crop.centre.clamp(half.to_pos2(), pos2(1.0, 1.0) - half), 2.0 * half)
    }

    /// Scaled down until no side is longer than `longest`.
    pub fn cut(&self, crop: Crop, longest: u32) -> Result<Photo, PhotoError> {
        let (whole, part) = (self.size(crop.quarter_turns), self.part(crop));
        let size = (part.size() * whole).round().max(Vec2::splat(1.0));
        let corner = (part.min.to_vec2() * whole).round().min(whole - size);
        let image = turned(&self.image, crop.quarter_turns);
        let kept = image.crop_imm(corner.x as u32, corner.y as u32, size.x as u32, size.y as u32);
        Photo::encode(&scaled_down(kept, longest))
    }

    /// As `cut`, and smaller still if it would take more than `most_bytes`.
    pub fn cut_within(&self, crop: Crop, longest: u32, most_bytes: usize) -> Result<Photo, PhotoError> {
        let mut photo = self.cut(crop, longest)?;
        while photo.bytes().len() > most_bytes && photo.longest_side() > 16 {
            let share = 0.95 * (most_bytes as f32 / photo.bytes().len() as f32).sqrt();
            photo = self.cut(crop, ((photo.longest_side() as f32 * share) as u32).max(16))?;
        }
        Ok(photo)
    }
}

pub(super) fn turned(image: &DynamicImage, quarter_turns: u8) -> DynamicImage {
    match quarter_turns % 4 {
        1 => image.rotate90(),
        2 => image.rotate180(),
        3 => image.rotate270(),
        _ => image.clone(),
    }
}

#[cfg(test)]
impl Photo {
    /// The whole of a picture, as if nothing were cropped.
    pub fn import(bytes: &[u8], longest: u32) -> Result<Self, PhotoError> {
        Uncropped::read(bytes)?.cut(Crop::largest(None), longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageEncoder, RgbImage, codecs::jpeg::JpegEncoder};

    /// 80 by 40: red on the left, and blue on the right.
    fn flag(orientation: u8) -> Uncropped {
        let image = RgbImage::from_fn(80, 40, |x, _| if x < 40 { [255, 0, 0] } else { [0, 0, 255] }.into());
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation, 0, 0, 0, 0, 0, 0, 0][..]];
        encoder.set_exif_metadata(exif.concat()).unwrap();
        image.write_with_encoder(encoder).unwrap();
        Uncropped::read(&bytes).unwrap()
    }

    #[test]
    fn a_photo_is_set_upright_and_then_turned_and_cropped() {
        let (whole, square) = (Crop::largest(None), Crop::largest(Some(1.0)));
        // The camera's orientation and the crop; the size, and whether the first and last corners are red.
        let cases = [
            (1, whole, (80, 40), [true, false]),
            (3, whole, (80, 40), [false, true]),
            (6, whole, (40, 80), [true, false]),
            (8, whole, (40, 80), [false, true]),
            (6, Crop { quarter_turns: 1, ..whole }, (80, 40), [false, true]),
            (1, square, (40, 40), [true, false]),
            (1, Crop { centre: pos2(-3.0, 0.0), ..square }, (40, 40), [true, true]),
            (6, Crop { zoom: 2.0, centre: pos2(1.0, 1.0), ..square }, (20, 20), [false, false]),
        ];
        for (orientation, crop, size, red) in cases {
            let pixels = flag(orientation).cut(crop, 100).unwrap().decode(100).unwrap();
            let corners = [(3, 3), (pixels.width() - 4, pixels.height() - 4)].map(|at| pixels[at][0] > 128);
            assert_eq!((pixels.dimensions(), corners), (size, red), "{orientation} {crop:?}");
        }
    }
}
