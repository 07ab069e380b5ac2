//! Colours as people and their programs name them.

use crate::engine::Colour;

/// In shades that suit a pawn. Where a line has two colour words, one of these is the colour and the other the name.
const PLAIN: [(&str, u32); 14] = [
    ("red", 0xd64541),
    ("yellow", 0xe8b923),
    ("white", 0xf4f1ea),
    ("blue", 0x2f74d0),
    ("purple", 0x8e5bc7),
    ("green", 0x3a9d55),
    ("orange", 0xee8434),
    ("pink", 0xe876ae),
    ("magenta", 0xc73fae),
    ("cyan", 0x2bb8cf),
    ("brown", 0x8a5a35),
    ("black", 0x2f2f35),
    ("gray", 0x8b9099),
    ("grey", 0x8b9099),
];

/// Everyday names that CSS lacks, or gives another shade than people mean.
const OTHERS: [(&str, u32); 22] = [
    ("amber", 0xffbf00),
    ("bronze", 0xb0732f),
    ("burgundy", 0x800020),
    ("charcoal", 0x3b3e42),
    ("copper", 0xb87333),
    ("cream", 0xfffdeb),
    ("darkgray", 0x55585e),
    ("darkgrey", 0x55585e),
    ("emerald", 0x2fa866),
    ("golden", 0xe6be2a),
    ("jade", 0x00a86b),
    ("lilac", 0xc09ad6),
    ("mauve", 0xb784b7),
    ("mint", 0x8fe0b0),
    ("mustard", 0xe1ad01),
    ("peach", 0xffbe98),
    ("peacock", 0x1f74b8),
    ("rose", 0xf06a9b),
    ("ruby", 0xc8143c),
    ("rust", 0xb7410e),
    ("sapphire", 0x0f52ba),
    ("scarlet", 0xe8261a),
];

pub fn is_plain(text: &str) -> bool {
    PLAIN.iter().any(|(name, _)| text.eq_ignore_ascii_case(name))
}

/// Reads `red`, `lightGray`, `Color.DARK_GRAY`, `#f00`, `0xFF0000`, `FF0000`, and Java's packed `-65536`.
pub fn parse(text: &str) -> Option<Colour> {
    let text = text.to_lowercase();
    let text = text.rsplit_once("color.").map_or(text.as_str(), |(_, name)| name);
    coded(text).or_else(|| named(&text.replace([' ', '_', '-'], "")))
}

/// The colour that a description ends in, as “neon green” does.
pub fn described(text: &str) -> Option<Colour> {
    let text = text.to_lowercase();
    PLAIN.iter().find(|(name, _)| text.ends_with(name)).map(|&(_, rgb)| Colour::hex(rgb))
}

/// Reads `1.0, 0.5, 0.0`.
pub fn from_fractions(texts: [&str; 3]) -> Option<Colour> {
    let channel = |text: &str| {
        let share: f32 = text.trim_end_matches('f').parse().ok().filter(|share| (0.0..=1.0).contains(share))?;
        text.contains('.').then_some((share * 255.0).round() as u8)
    };
    Some(Colour([channel(texts[0])?, channel(texts[1])?, channel(texts[2])?, u8::MAX]))
}

fn named(name: &str) -> Option<Colour> {
    let exact = |name: &str| {
        let own = PLAIN.iter().chain(&OTHERS).find(|(known, _)| *known == name).map(|&(_, rgb)| Colour::hex(rgb));
        own.or_else(|| css(name).filter(|_| name.bytes().all(|byte| byte.is_ascii_lowercase())))
    };
    let shade = |words: [&str; 2]| words.iter().find_map(|word| exact(name.strip_prefix(word)?));
    exact(name)
        .or_else(|| Some(shade(["light", "pale"])?.lighter(0.4)))
        .or_else(|| Some(shade(["dark", "deep"])?.darker(0.35)))
        .or_else(|| shade(["bright", "neon"]))
}

fn coded(text: &str) -> Option<Colour> {
    let marked = text.strip_prefix('#').or_else(|| text.strip_prefix("0x"));
    let digits = marked.unwrap_or(text);
    // Six letters from a to f can be a word, such as “facade”.
    let is_code = digits.bytes().any(|byte| byte.is_ascii_digit()) || digits.starts_with("ff");
    if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) && (marked.is_some() || is_code && digits.len() == 6) {
        return css(&format!("#{digits}"));
    }
    let packed: i32 = text.parse().ok()?;
    (!(-1..=0xffff).contains(&packed)).then(|| Colour::hex(packed.cast_unsigned()))
}

fn css(text: &str) -> Option<Colour> {
    let colour: svgtypes::Color = text.parse().ok()?;
    (colour.alpha > 0).then_some(Colour([colour.red, colour.green, colour.blue, u8::MAX]))
}
