//! The built-in tile sets. The pictures in each were chosen to differ in outline, not only in colour.

use crate::games::pairs::{ALPHABET, TileSet};

const ANIMALS: &str = "🐘 🦒 🐢 🐙 🦋 🐌 🦀 🐳 🦉 🐍 🐇 🦔 🐧 🐊 🦩 🐝 🐸 🦊 🐼 🦁 🐷 🐓 🦇 🐪 🦌 🐠 🦈 🐞 🕷 🦚 🦢 🐒 🐄 🦘 🦕 🐑 🐱 🦞 🦜 🐿";
const FOOD: &str = "🍎 🍌 🍇 🍉 🍒 🍓 🍍 🥕 🌽 🥦 🍄 🥐 🥨 🧀 🍗 🍔 🍟 🍕 🌭 🌮 🍳 🍣 🍙 🍤 🍦 🍩 🎂 🧁 🍫 🍬 🍭 ☕ 🥑 🌶 🥜 🍐 🍜 🍯 🍆 🥖";
const THINGS: &str = "⚓ 🎈 🔔 📚 📷 🎲 🎸 🔑 💡 🚀 ✂ ⏰ ☂ 🚲 ⛵ 🎁 👑 💎 🔨 ✏ 🧲 🎺 🥁 ⚽ 🏆 🧩 🚂 ✈ 🌙 ⭐ 🌵 🍁 👓 🎩 👟 ⌛ 🔭 🪁 🏠 ❤";

pub fn pictures(set: TileSet) -> impl Iterator<Item = &'static str> {
    let all = match set {
        TileSet::Letters => "",
        TileSet::Animals => ANIMALS,
        TileSet::Food => FOOD,
        TileSet::Things => THINGS,
    };
    all.split_ascii_whitespace()
}

/// The set's picture for a character. One past the end of the set has none, and shows as itself.
pub fn symbol(set: TileSet, key: char) -> Option<&'static str> {
    pictures(set).nth(ALPHABET.find(key)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn each_set_has_forty_different_pictures_that_can_be_drawn() {
        for set in [TileSet::Animals, TileSet::Food, TileSet::Things] {
            let drawable: BTreeSet<_> =
                pictures(set).filter(|text| crate::picture::emoji::find(text).is_some()).collect();
            assert_eq!(drawable.len(), 40, "{set:?}");
            assert_eq!(symbol(set, 'z'), None);
        }
    }
}
