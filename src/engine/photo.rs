use base64::{Engine, engine::general_purpose::STANDARD};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{hash::BuildHasher, io::Cursor, sync::Arc};

/// The most pixels in a picture that is brought in, and the longest side of one kept in a design.
const MAX_IMPORT_PIXELS: u64 = 50_000_000;
const MAX_STORED_SIDE: u32 = 2048;

/// A designer's own PNG or JPEG, kept inside the design as base64. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(description = "A PNG or JPEG of at most 2048 x 2048 pixels, in base64.")]
pub struct Photo(Arc<Encoded>);

#[derive(Debug, PartialEq, Eq)]
struct Encoded {
    key: u64,
    bytes: Vec<u8>,
    size: (u32, u32),
}

impl Photo {
    /// Turns a picture upright, and scales it down until no side is longer than `longest`.
    pub fn import(bytes: &[u8], longest: u32) -> Result<Self, String> {
        let mut decoder = decoder(bytes)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_IMPORT_PIXELS {
            return Err(format!("the picture is {width} x {height} pixels; the limit is 50 megapixels"));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        if width.max(height) > longest {
            image = image.thumbnail(longest, longest);
        }
        image.apply_orientation(orientation);
        let pixels = image.to_rgba8();
        let mut encoded = Cursor::new(Vec::new());
        if pixels.pixels().all(|pixel| pixel[3] == u8::MAX) {
            image.to_rgb8().write_to(&mut encoded, ImageFormat::Jpeg).map_err(damaged)?;
        } else {
            pixels.write_to(&mut encoded, ImageFormat::Png).map_err(damaged)?;
        }
        Self::stored(encoded.into_inner())
    }

    fn stored(bytes: Vec<u8>) -> Result<Self, String> {
        let size @ (width, height) = decoder(&bytes)?.dimensions();
        if width.max(height) > MAX_STORED_SIDE || width.min(height) == 0 {
            return Err(format!("the picture is {width} x {height} pixels; the limit is {MAX_STORED_SIDE} to a side"));
        }
        Ok(Self(Arc::new(Encoded { key: rustc_hash::FxBuildHasher.hash_one(&bytes), bytes, size })))
    }

    /// Tells pictures apart, for caches.
    pub fn key(&self) -> u64 {
        self.0.key
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.0.size.0 as f32 / self.0.size.1 as f32
    }

    pub fn decode(&self) -> Result<RgbaImage, String> {
        Ok(DynamicImage::from_decoder(decoder(&self.0.bytes)?).map_err(damaged)?.into_rgba8())
    }

    pub fn data_url(&self) -> String {
        let format = if self.0.bytes.starts_with(b"\x89PNG") { "png" } else { "jpeg" };
        format!("data:image/{format};base64,{}", STANDARD.encode(&self.0.bytes))
    }
}

/// Reads only the header, so that the size is known before anything is unpacked.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, String> {
    let format =
        image::guess_format(bytes).ok().filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format.ok_or("it is not a PNG or JPEG picture")?);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(128 << 20);
    reader.limits(limits);
    reader.into_decoder().map_err(damaged)
}

fn damaged(error: image::ImageError) -> String {
    format!("the picture cannot be read ({error})")
}

impl TryFrom<String> for Photo {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::stored(STANDARD.decode(text).map_err(|error| format!("the picture is not base64 ({error})"))?)
    }
}

impl From<Photo> for String {
    fn from(photo: Photo) -> Self {
        STANDARD.encode(&photo.0.bytes)
    }
}
