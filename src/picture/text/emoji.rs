//! Emoji, drawn from Twemoji's SVG files so that they need no font.

use super::emoji_supply;
use crate::language::{Message, message};
use resvg::{tiny_skia, usvg};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    sync::{Mutex, PoisonError},
};
use twemoji_assets::svg::SvgTwemojiAsset;

pub const CREDIT: Message = message!("emoji-credit");
pub const CREDIT_LINKS: &str = "https://github.com/jdecked/twemoji https://creativecommons.org/licenses/by/4.0/";

pub type Emoji = &'static SvgTwemojiAsset;

thread_local! {
    /// Those that have been found, while `used_by` listens.
    static FOUND: RefCell<Option<BTreeSet<Emoji>>> = const { RefCell::new(None) };
}

/// Keyboards and Twemoji do not agree on which emoji end in a variation selector, so both forms are tried.
pub fn find(text: &str) -> Option<Emoji> {
    let text = Some(text.trim()).filter(|text| !text.is_ascii() && text.len() < 64)?;
    let emoji = SvgTwemojiAsset::from_emoji(text)
        .or_else(|| SvgTwemojiAsset::from_emoji(&text.replace('\u{fe0f}', "")))
        .or_else(|| SvgTwemojiAsset::from_emoji(&format!("{text}\u{fe0f}")))?;
    FOUND.with_borrow_mut(|found| found.as_mut().map(|found| found.insert(emoji)));
    Some(emoji)
}

/// Every emoji that `draw` draws, measures or asks about on this thread.
pub fn used_by(draw: impl FnOnce()) -> Vec<emoji_supply::Supplied> {
    FOUND.set(Some(BTreeSet::new()));
    draw();
    let supplied = |emoji: Emoji| emoji_supply::Supplied {
        emoji: emoji.emoji.into(),
        svg: emoji.data.0.into(),
        is_pale: is_pale(emoji.emoji),
    };
    FOUND.take().into_iter().flatten().map(supplied).collect()
}

/// Whether most of an emoji is so near white that it needs a darker ground, as a goose does.
pub fn is_pale(text: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    find(text).is_some_and(|emoji| {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(emoji.emoji).or_insert_with(|| pale_share(emoji).is_some_and(|share| share > 0.55))
    })
}

pub fn pixels(emoji: Emoji, width: u32) -> Option<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(emoji.data.0, &Default::default()).ok()?;
    let scale = width as f32 / tree.size().width();
    let mut pixels = tiny_skia::Pixmap::new(width, (tree.size().height() * scale).round() as u32)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Some(pixels)
}

fn pale_share(emoji: Emoji) -> Option<f32> {
    let pixels = pixels(emoji, 18)?;
    let solid = pixels.pixels().iter().filter(|pixel| pixel.alpha() > 240);
    let pale = solid.clone().filter(|pixel| pixel.red().min(pixel.green()).min(pixel.blue()) > 190);
    Some(pale.count() as f32 / solid.count() as f32)
}
