use crate::language::{Arg, Message, message};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, codecs::jpeg::JpegEncoder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{
    cell::RefCell,
    collections::HashMap,
    hash::BuildHasher,
    io::Cursor,
    sync::{Arc, OnceLock},
};
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// The most pixels in a picture that is brought in, and the longest side of one kept in a design.
pub(super) const MAX_IMPORT_PIXELS: u64 = 50_000_000;
const MAX_STORED_SIDE: u32 = 2048;
/// In an exported page the browser does, and the player is a tenth lighter for it.
const DECODES: bool = cfg!(not(target_family = "wasm"));
const KEPT_JPEG_QUALITY: u8 = 85;
/// For a copy that is made to be printed.
const SHRUNK_JPEG_QUALITY: u8 = 90;

/// A designer's own PNG or JPEG, kept inside the design as base64. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(
    description = "A PNG or JPEG of at most 2048 x 2048 pixels, in base64; or `same:` and the first 16 hexadecimal digits of the SHA-256 of a picture that stands earlier in the file."
)]
pub struct Photo(Arc<Encoded>);

#[derive(Debug)]
struct Encoded {
    key: u64,
    bytes: Vec<u8>,
    size: (u32, u32),
    damage: OnceLock<Option<Damage>>,
    reference: OnceLock<String>,
}

impl PartialEq for Encoded {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for Encoded {}

/// What can be wrong behind a sound header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Damage {
    CutOff,
    Corrupt,
}

impl Damage {
    pub fn message(&self) -> Message {
        match self {
            Self::CutOff => message!("photo-cut-off"),
            Self::Corrupt => message!("photo-damaged"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PhotoError {
    NotBase64(#[from] base64::DecodeError),
    NotEarlier,
    NotKeepable,
    UnknownFormat,
    Heif,
    TooLargeToImport { width: u32, height: u32 },
    TooLargeToKeep { width: u32, height: u32 },
    Damaged(#[from] Damage),
    Unreadable(#[from] image::ImageError),
}

impl PhotoError {
    pub fn message(&self) -> Message {
        match self {
            Self::NotBase64(error) => message!("photo-not-base64", detail = error.to_string()),
            Self::NotEarlier => message!("photo-not-earlier"),
            Self::NotKeepable => message!("photo-not-keepable"),
            Self::UnknownFormat => message!("photo-unknown-format"),
            Self::Heif => message!("photo-heif"),
            Self::TooLargeToImport { width, height } => message!(
                "photo-too-large-to-import",
                width = Arg::label(width),
                height = Arg::label(height),
                limit = MAX_IMPORT_PIXELS / 1_000_000
            ),
            Self::TooLargeToKeep { width, height } => message!(
                "photo-too-large-to-keep",
                width = Arg::label(width),
                height = Arg::label(height),
                limit = Arg::label(MAX_STORED_SIDE)
            ),
            Self::Damaged(damage) => damage.message(),
            Self::Unreadable(error) => message!("photo-unreadable", detail = error.to_string()),
        }
    }
}

impl From<PhotoError> for Message {
    fn from(error: PhotoError) -> Self {
        error.message()
    }
}

impl Photo {
    /// As a JPEG, unless some of it is transparent.
    pub(super) fn encode(image: &DynamicImage) -> Result<Self, PhotoError> {
        Self::encode_at(image, KEPT_JPEG_QUALITY)
    }

    fn encode_at(image: &DynamicImage, quality: u8) -> Result<Self, PhotoError> {
        let (pixels, mut encoded) = (image.to_rgba8(), Cursor::new(Vec::new()));
        if pixels.pixels().all(|pixel| pixel[3] == u8::MAX) {
            image.to_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut encoded, quality))?;
        } else {
            pixels.write_to(&mut encoded, ImageFormat::Png)?;
        }
        Self::stored(encoded.into_inner())
    }

    fn stored(bytes: Vec<u8>) -> Result<Self, PhotoError> {
        if !is_png(&bytes) && !is_jpeg(&bytes) {
            return Err(PhotoError::NotKeepable);
        }
        let size @ (width, height) = size_of(&bytes)?;
        if width.max(height) > MAX_STORED_SIDE || width.min(height) == 0 {
            return Err(PhotoError::TooLargeToKeep { width, height });
        }
        let key = rustc_hash::FxBuildHasher.hash_one(&bytes);
        Ok(Self(Arc::new(Encoded { key, bytes, size, damage: OnceLock::new(), reference: OnceLock::new() })))
    }

    /// Tells pictures apart, for caches.
    pub fn key(&self) -> u64 {
        self.0.key
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.0.size.0 as f32 / self.0.size.1 as f32
    }

    pub fn longest_side(&self) -> u32 {
        self.0.size.0.max(self.0.size.1)
    }

    pub fn is_png(&self) -> bool {
        is_png(&self.0.bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The first call reads the picture through.
    pub fn damage(&self) -> Option<Damage> {
        *self.0.damage.get_or_init(|| DECODES.then(|| find_damage(&self.0.bytes)).flatten())
    }

    /// The pixels, scaled down until no side is longer than `longest`.
    pub fn decode(&self, longest: u32) -> Result<RgbaImage, PhotoError> {
        Ok(self.image(longest)?.into_rgba8())
    }

    /// A copy in the same format, with no side longer than `longest`. Whatever draws it takes its colours for RGB.
    pub fn shrunk(&self, longest: u32) -> Result<Self, PhotoError> {
        if self.longest_side() <= longest && self.damage().is_none() && !is_cmyk(self.bytes()) {
            return Ok(self.clone());
        }
        let (image, mut encoded) = (self.image(longest)?, Cursor::new(Vec::new()));
        if self.is_png() {
            image.write_to(&mut encoded, ImageFormat::Png)?;
        } else {
            image.write_with_encoder(JpegEncoder::new_with_quality(&mut encoded, SHRUNK_JPEG_QUALITY))?;
        }
        Self::stored(encoded.into_inner())
    }

    /// A copy to send, with no side longer than `longest`, and as a JPEG of this quality unless some of it is transparent.
    pub fn compressed(&self, longest: u32, quality: u8) -> Result<Self, PhotoError> {
        Self::encode_at(&self.image(longest)?, quality)
    }

    fn image(&self, longest: u32) -> Result<DynamicImage, PhotoError> {
        match self.damage() {
            Some(damage) => Err(damage.into()),
            None => Ok(scaled_down(DynamicImage::from_decoder(decoder(&self.0.bytes)?)?, longest)),
        }
    }

    pub fn data_url(&self) -> String {
        let format = if self.is_png() { "png" } else { "jpeg" };
        let in_rgb = (DECODES && is_cmyk(self.bytes())).then(|| self.shrunk(MAX_STORED_SIDE).ok()).flatten();
        format!("data:image/{format};base64,{}", STANDARD.encode(in_rgb.as_ref().unwrap_or(self).bytes()))
    }
}

fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

fn is_jpeg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xd8\xff")
}

/// Of a PNG or a JPEG.
fn size_of(bytes: &[u8]) -> Result<(u32, u32), PhotoError> {
    let size = if is_png(bytes) {
        png::Decoder::new(Cursor::new(bytes)).read_header_info().ok().map(png::Info::size)
    } else {
        jpeg_header(bytes).map(|info| (info.width.into(), info.height.into()))
    };
    Ok(size.ok_or(Damage::Corrupt)?)
}

fn is_cmyk(bytes: &[u8]) -> bool {
    jpeg_header(bytes).is_some_and(|info| info.components == 4)
}

fn jpeg_header(bytes: &[u8]) -> Option<zune_jpeg::ImageInfo> {
    let any_size =
        DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), any_size);
    decoder.decode_headers().ok().and(decoder.info())
}

pub(super) fn scaled_down(image: DynamicImage, longest: u32) -> DynamicImage {
    if image.width().max(image.height()) > longest { image.thumbnail(longest, longest) } else { image }
}

/// Reads only the header, so that the size is known before anything is unpacked.
pub(super) fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, PhotoError> {
    let format = match (image::guess_format(bytes), bytes.get(4..11)) {
        (Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::Gif)), _) => format,
        (_, Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf" | b"ftypavi")) => return Err(PhotoError::Heif),
        _ => return Err(PhotoError::UnknownFormat),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(128 << 20);
    reader.limits(limits);
    Ok(reader.into_decoder()?)
}

/// `image` fills in what a JPEG lacks without a word, and holds every pixel of a PNG, so this goes to its decoders.
pub(super) fn find_damage(bytes: &[u8]) -> Option<Damage> {
    if is_png(bytes) {
        read_png_through(bytes).err().map(|error| match error {
            png::DecodingError::IoError(_) => Damage::CutOff,
            _ => Damage::Corrupt,
        })
    } else if is_jpeg(bytes) {
        let damage = |error: zune_jpeg::errors::DecodeErrors| match error.is_recoverable_eof() {
            true => Damage::CutOff,
            false => Damage::Corrupt,
        };
        read_jpeg_through(bytes).err().map(damage)
    } else {
        None
    }
}

fn read_png_through(bytes: &[u8]) -> Result<(), png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    while reader.next_row()?.is_some() {}
    reader.finish()
}

/// Lenient about the header, and strict about the pixels.
fn read_jpeg_through(bytes: &[u8]) -> Result<(), zune_jpeg::errors::DecodeErrors> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers()?;
    let quickest = match decoder.input_colorspace() {
        Some(ColorSpace::YCbCr | ColorSpace::Luma) => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(quickest));
    decoder.decode().map(drop)
}

const REFERENCE_START: &str = "same:";

thread_local! {
    /// The pictures so far in the file that is being read or written, by reference. serde can carry no such context.
    static IN_FILE: RefCell<Option<HashMap<String, Photo>>> = const { RefCell::new(None) };
}

/// While this lives, the thread writes a picture in full only the first time, and can read such a file.
pub struct SharingPhotos {
    outer: Option<HashMap<String, Photo>>,
}

impl SharingPhotos {
    pub fn begin() -> Self {
        Self { outer: IN_FILE.replace(Some(HashMap::new())) }
    }
}

impl Drop for SharingPhotos {
    fn drop(&mut self) {
        IN_FILE.set(self.outer.take());
    }
}

impl Photo {
    /// It follows from the bytes, so that a file edited by hand can never come to show the wrong picture.
    fn reference(&self) -> &str {
        self.0.reference.get_or_init(|| REFERENCE_START.to_owned() + &hex::encode(&Sha256::digest(&self.0.bytes)[..8]))
    }

    /// Notes that the file holds this picture, and tells whether it did already.
    fn meet(&self) -> bool {
        IN_FILE.with_borrow_mut(|photos| {
            photos.as_mut().is_some_and(|photos| photos.insert(self.reference().to_owned(), self.clone()).is_some())
        })
    }
}

impl TryFrom<String> for Photo {
    type Error = PhotoError;

    fn try_from(text: String) -> Result<Self, PhotoError> {
        if text.starts_with(REFERENCE_START) {
            return IN_FILE.with_borrow(|photos| photos.as_ref()?.get(&text).cloned()).ok_or(PhotoError::NotEarlier);
        }
        Self::stored(STANDARD.decode(text)?).inspect(|photo| _ = photo.meet())
    }
}

impl From<Photo> for String {
    fn from(photo: Photo) -> Self {
        if photo.meet() { photo.reference().to_owned() } else { STANDARD.encode(&photo.0.bytes) }
    }
}
