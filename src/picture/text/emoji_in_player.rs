//! What `emoji.rs` is in the player of an exported page: it knows the emoji that the page has handed it. Any other is
//! drawn as text, by the browser.

use super::emoji_supply::Supplied;
use std::{collections::BTreeMap, sync::OnceLock};
use twemoji_assets::svg::{Svg, SvgTwemojiAsset};

pub type Emoji = &'static SvgTwemojiAsset;

/// Each with whether it is pale.
static KNOWN: OnceLock<BTreeMap<String, (SvgTwemojiAsset, bool)>> = OnceLock::new();

/// Keyboards and Twemoji do not agree on which emoji have a variation selector.
fn key(text: &str) -> String {
    text.trim().replace('\u{fe0f}', "")
}

pub fn supply(all: Vec<Supplied>) {
    let known = |Supplied { emoji, svg, is_pale }| {
        (key(&emoji), (SvgTwemojiAsset { data: Svg(svg.leak()), emoji: emoji.leak(), label: None }, is_pale))
    };
    KNOWN.get_or_init(|| all.into_iter().map(known).collect());
}

fn known(text: &str) -> Option<&'static (SvgTwemojiAsset, bool)> {
    KNOWN.get().filter(|_| !text.is_ascii())?.get(&key(text))
}

pub fn find(text: &str) -> Option<Emoji> {
    known(text).map(|(emoji, _)| emoji)
}

pub fn is_pale(text: &str) -> bool {
    known(text).is_some_and(|&(_, is_pale)| is_pale)
}
