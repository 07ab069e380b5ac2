//! Emoji, drawn from Twemoji's SVG files so that they need no font.

use twemoji_assets::svg::SvgTwemojiAsset;

pub const CREDIT: &str = "Emoji pictures: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.";
/// For a file's own notes, where a link can be followed.
pub const CREDIT_LINKS: &str = "https://github.com/jdecked/twemoji https://creativecommons.org/licenses/by/4.0/";

pub type Emoji = &'static SvgTwemojiAsset;

/// Keyboards and Twemoji do not agree on which emoji end in a variation selector, so both forms are tried.
pub fn find(text: &str) -> Option<Emoji> {
    let text = Some(text.trim()).filter(|text| !text.is_ascii() && text.len() < 64)?;
    SvgTwemojiAsset::from_emoji(text)
        .or_else(|| SvgTwemojiAsset::from_emoji(&text.replace('\u{fe0f}', "")))
        .or_else(|| SvgTwemojiAsset::from_emoji(&format!("{text}\u{fe0f}")))
}
