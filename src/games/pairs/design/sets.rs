//! The built-in tile sets. The pictures in each were chosen to differ in outline, not only in colour.

use crate::games::pairs::{ALPHABET, TileSet};

const ANIMALS: &str = "🐘 🦒 🐢 🐙 🦋 🐌 🦀 🐳 🦉 🐍 🐇 🦔 🐧 🐊 🦩 🐝 🐸 🦊 🐼 🦁 🐷 🐓 🦇 🐪 🦌 🐠 🦈 🐞 🕷 🦚 🦢 🐒 🐄 🦘 🦕 🐑 🐱 🦞 🦜 🐿";
const FOOD: &str = "🍎 🍌 🍇 🍉 🍒 🍓 🍍 🥕 🌽 🥦 🍄 🥐 🥨 🧀 🍗 🍔 🍟 🍕 🌭 🌮 🍳 🍣 🍙 🍤 🍦 🍩 🎂 🧁 🍫 🍬 🍭 ☕ 🥑 🌶 🥜 🍐 🍜 🍯 🍆 🥖";
const THINGS: &str = "⚓ 🎈 🔔 📚 📷 🎲 🎸 🔑 💡 🚀 ✂ ⏰ ☂ 🚲 ⛵ 🎁 👑 💎 🔨 ✏ 🧲 🎺 🥁 ⚽ 🏆 🧩 🚂 ✈ 🌙 ⭐ 🌵 🍁 👓 🎩 👟 ⌛ 🔭 🪁 🏠 ❤";

impl TileSet {
    pub fn pictures(self) -> impl Iterator<Item = &'static str> {
        let all = match self {
            Self::Letters => "",
            Self::Animals => ANIMALS,
            Self::Food => FOOD,
            Self::Things => THINGS,
        };
        all.split_ascii_whitespace()
    }

    /// The set's picture for a character. One past the end of the set has none, and shows as itself.
    pub fn picture(self, key: char) -> Option<&'static str> {
        self.pictures().nth(ALPHABET.find(key)?)
    }
}
