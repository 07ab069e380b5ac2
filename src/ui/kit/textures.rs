//! Textures for the emoji and photos on boards, each no larger than it is shown.

use super::{Failed, Job, Jobs, ON_A_THREAD};
use crate::{
    engine::{Photo, Stop},
    language::message,
    picture::{
        Art,
        emoji::{self, Emoji},
    },
};
use egui::{ColorImage, Pos2, Rect, TextureFilter, TextureHandle, TextureId, TextureOptions, pos2};
use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use std::collections::HashMap;

/// All of a texture.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// Past this many bytes, the textures that are not on screen go.
const BUDGET: usize = 32 << 20;
/// A photo with no longer side than this is decoded within the frame.
const QUICK_SIDE: u32 = 256;
/// The photos that one job decodes. Few, so that they appear early, and the next job asks for what is on screen by then.
const BATCH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Emoji(&'static str, u32),
    Photo(u64),
}

struct Entry {
    /// A picture that cannot be decoded has none.
    texture: Option<TextureHandle>,
    side: u32,
    last_frame_used: u64,
}

struct Decoded {
    key: Key,
    side: u32,
    image: Option<ColorImage>,
}

#[derive(Default)]
pub struct Textures {
    entries: HashMap<Key, Entry>,
    bytes: usize,
    /// The next job's photos, or the running one's, each with the side that it is wanted at.
    wanted: Vec<(Photo, u32)>,
    decoding: Option<Job<Vec<Decoded>>>,
}

impl Textures {
    /// A texture with about `pixels` along its longer side. Until a large photo is ready, a smaller one or none.
    pub fn get(&mut self, ctx: &egui::Context, art: &Art, pixels: f32) -> Option<TextureId> {
        // Each size is decoded anew, so sizes go in doublings.
        let side = |most: u32| (pixels as u32).max(16).min(most).next_power_of_two();
        let key = match art {
            Art::Emoji(emoji) => {
                let (side, key) = (side(512), Key::Emoji(emoji.emoji, side(512)));
                if !self.entries.contains_key(&key) {
                    self.keep(ctx, Decoded { key, side, image: draw_emoji(emoji, side) });
                }
                key
            }
            Art::Photo(photo) => {
                self.ask_for(ctx, photo, side(photo.longest_side()));
                Key::Photo(photo.key())
            }
        };
        let entry = self.entries.get_mut(&key)?;
        entry.last_frame_used = ctx.cumulative_frame_nr();
        entry.texture.as_ref().map(TextureHandle::id)
    }

    fn ask_for(&mut self, ctx: &egui::Context, photo: &Photo, side: u32) {
        if self.entries.get(&Key::Photo(photo.key())).is_some_and(|entry| entry.side >= side) {
            return;
        }
        if photo.longest_side() <= QUICK_SIDE {
            self.keep(ctx, decode(photo, side));
        } else if self.decoding.is_none()
            && self.wanted.len() < BATCH
            && self.wanted.iter().all(|(other, _)| other.key() != photo.key())
        {
            self.wanted.push((photo.clone(), side));
        }
    }

    /// To be called before a picture is painted.
    pub fn receive_decoded(&mut self, ctx: &egui::Context) {
        let Some(outcome) = Job::finish(&mut self.decoding) else { return };
        let wanted = std::mem::take(&mut self.wanted);
        let failed = |(photo, side): (Photo, u32)| Decoded { key: Key::Photo(photo.key()), side, image: None };
        for decoded in outcome.unwrap_or_else(|Failed| wanted.into_iter().map(failed).collect()) {
            self.keep(ctx, decoded);
        }
    }

    /// To be called after a picture is painted. One photo is unpacked at a time, which bounds the memory.
    pub fn decode_wanted(&mut self, ctx: &egui::Context) {
        if self.decoding.is_none() && !self.wanted.is_empty() {
            let wanted = self.wanted.clone();
            let work = move |_: &Stop| wanted.iter().map(|(photo, side)| decode(photo, *side)).collect();
            self.decoding = Some(Jobs::new(ctx, ON_A_THREAD).once(message!("job-showing-picture"), work));
        }
    }

    fn keep(&mut self, ctx: &egui::Context, Decoded { key, side, image }: Decoded) {
        let frame = ctx.cumulative_frame_nr();
        if self.bytes > BUDGET {
            self.entries.retain(|_, entry| entry.last_frame_used + 1 >= frame);
            self.bytes = self.entries.values().map(Entry::bytes).sum();
        }
        let mipmaps = matches!(key, Key::Photo(_)).then_some(TextureFilter::Linear);
        let texture =
            image.map(|image| ctx.load_texture("art", image, TextureOptions::LINEAR.with_mipmap_mode(mipmaps)));
        let entry = Entry { texture, side, last_frame_used: frame };
        self.bytes += entry.bytes();
        self.bytes -= self.entries.insert(key, entry).map_or(0, |replaced| replaced.bytes());
    }
}

impl Entry {
    fn bytes(&self) -> usize {
        self.texture.as_ref().map_or(0, TextureHandle::byte_size)
    }
}

pub fn draw_emoji(emoji: Emoji, side: u32) -> Option<ColorImage> {
    emoji::pixels(emoji, side).as_ref().map(drawn_image)
}

pub fn drawn_image(pixels: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels.data())
}

pub fn photo_image(pixels: &RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], pixels)
}

fn decode(photo: &Photo, side: u32) -> Decoded {
    Decoded { key: Key::Photo(photo.key()), side, image: photo.decode(side).ok().as_ref().map(photo_image) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use base64::{Engine, engine::general_purpose::STANDARD};

    fn photo(side: u32, shade: u8) -> Art {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::GrayImage::from_pixel(side, side, [shade].into()).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        Art::Photo(STANDARD.encode(bytes.into_inner()).try_into().unwrap())
    }

    /// Paints a frame with one picture, once that has been decoded, and gives its texture's width.
    fn show(ctx: &egui::Context, textures: &mut Textures, art: &Art, pixels: f32) -> usize {
        loop {
            ctx.run_ui(egui::RawInput::default(), |_| {}).textures_delta.clear();
            textures.receive_decoded(ctx);
            let texture = textures.get(ctx, art, pixels);
            textures.decode_wanted(ctx);
            if textures.decoding.is_none() {
                return ctx.tex_manager().read().meta(texture.unwrap()).unwrap().size[0];
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }

    #[test]
    fn a_photo_is_decoded_to_the_size_shown() {
        let (ctx, mut textures, art) = (egui::Context::default(), Textures::default(), photo(600, 0));
        assert_eq!(
            [40.0, 200.0, 40.0, 5000.0].map(|pixels| show(&ctx, &mut textures, &art, pixels)),
            [64, 256, 256, 600]
        );
    }

    #[test]
    fn photos_that_are_out_of_sight_make_room() {
        let (ctx, mut textures) = (egui::Context::default(), Textures::default());
        for shade in 0..12 {
            show(&ctx, &mut textures, &photo(1024, shade), 1024.0);
            let held: usize = ctx.tex_manager().read().allocated().map(|(_, meta)| meta.bytes_used()).sum();
            assert!(held <= BUDGET + (5 << 20), "{held} bytes");
        }
    }
}
