//! A face for each suspect, which fits its name where the name tells anything.

use crate::{
    engine::{Colour, words},
    games::mystery::Design,
    picture::{Picture, font},
};
use emath::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

/// The words for each, and its emoji. These are drawn with their own shoulders.
#[rustfmt::skip]
const DRESSED: [(&str, &str); 24] = [
    ("captain pilot", "🧑‍✈️"), ("astronaut commander", "🧑🏽‍🚀"), ("botanist gardener farmer", "👩🏽‍🌾"),
    ("medic doctor dr nurse", "👩🏿‍⚕️"), ("professor prof teacher", "👨🏾‍🏫"), ("scientist chemist", "👩🏻‍🔬"),
    ("cook chef baker", "👨🏼‍🍳"), ("colonel guard major general sergeant", "💂🏼‍♂️"), ("detective inspector spy", "🕵🏼"),
    ("police officer constable", "👮🏾"), ("butler waiter", "🤵🏻‍♂️"), ("engineer mechanic", "🧑🏾‍🔧"), ("judge", "👩🏼‍⚖️"),
    ("artist painter", "👩🏽‍🎨"), ("singer", "🧑🏻‍🎤"), ("student pupil", "🧑🏽‍🎓"), ("wizard witch", "🧙🏼"),
    ("king prince duke", "🤴🏾"), ("queen princess duchess", "👸🏽"), ("vampire count", "🧛🏻"), ("elf", "🧝🏼"),
    ("fairy", "🧚🏽"), ("ninja thief", "🥷"), ("builder", "👷🏽"),
];
/// These are heads alone. Each list is taken in turn.
#[rustfmt::skip]
const HEADS: [(&str, &[&str]); 12] = [
    ("robot android", &["🤖"]), ("alien", &["👽"]), ("ghost", &["👻"]), ("cat", &["🐱"]), ("dog", &["🐶"]), ("fox", &["🦊"]),
    ("bear", &["🐻"]), ("rabbit bunny", &["🐰"]),
    ("granny grandma grandmother nana", &["👵🏼", "👵🏾"]),
    ("grandpa grandad grandfather", &["👴🏼", "👴🏾"]),
    ("ms miss mrs madam madame lady aunt mum mom sister dame", &["👩🏻‍🦰", "👩🏼‍🦳", "👩🏾‍🦱", "👱🏼‍♀️", "👩🏽", "🧕🏽", "👩🏿", "👩🏻"]),
    ("mr sir lord reverend rev uncle dad brother monsieur", &["🧔🏽‍♂️", "👨🏼‍🦲", "👨🏿‍🦱", "👨🏻‍🦳", "👳🏾‍♂️", "👨🏼‍🦰", "👱🏻‍♂️", "👨🏾"]),
];
/// For a name that tells nothing. There is one for each suspect of the largest cast.
#[rustfmt::skip]
const ANYONE: [&str; 16] = [
    "🧑🏽", "🧑🏻‍🦰", "🧑🏿‍🦱", "👱🏼", "🧑🏾‍🦳", "🧑🏻", "🧑🏽‍🦲", "🧓🏼", "🧑🏿", "🧑🏼‍🦱", "🧑🏾‍🦰", "🧑🏻‍🦳", "👱🏾", "🧒🏽", "🧓🏿", "🧒🏻",
];

/// An emoji in the name, or else the first that fits it and that no earlier suspect has.
pub fn of(design: &Design, suspect: usize) -> &'static str {
    let mut taken = Vec::new();
    for suspect in &design.suspects[..=suspect] {
        let name = design.language().in_english(&words::brief(&suspect.name)).to_lowercase();
        let parts: Vec<_> = name.split(|letter: char| !letter.is_alphabetic()).collect();
        let fits = |words: &str| words.split(' ').any(|word| parts.contains(&word));
        let own = name.graphemes(true).filter_map(font::emoji_in_text).map(|emoji| emoji.emoji);
        let dressed = DRESSED.iter().filter(|(words, _)| fits(words)).map(|&(_, emoji)| emoji);
        let heads = HEADS.iter().filter(|(words, _)| fits(words)).flat_map(|&(_, heads)| heads.iter().copied());
        let free = own.chain(dressed).chain(heads).chain(ANYONE).find(|emoji| !taken.contains(emoji));
        taken.push(free.unwrap_or(ANYONE[0]));
    }
    taken[suspect]
}

/// Head and shoulders, before a wall of the suspect's colour.
pub fn draw(picture: &mut Picture, portrait: &str, colour: Colour, frame: Rect) {
    let (side, foot) = (frame.size().min_elem(), frame.center_bottom());
    let is_pale = colour.0[..3].iter().all(|&channel| channel > 215);
    let wall = if is_pale { Colour::hex(0x8f9bab) } else { colour };
    picture.rect(frame, side * 0.05, wall.lighter(0.3));
    picture.circle(frame.center(), side * 0.45, wall.lighter(0.68));
    if DRESSED.iter().any(|&(_, dressed)| dressed == portrait) {
        return picture.symbol(portrait, foot - vec2(0.0, 0.42) * side, side * 0.84);
    }
    let shoulders = [
        (-0.37, 0.0),
        (-0.35, -0.11),
        (-0.28, -0.19),
        (-0.1, -0.25),
        (0.1, -0.25),
        (0.28, -0.19),
        (0.35, -0.11),
        (0.37, 0.0),
    ];
    picture.polygon(shoulders.map(|(x, y)| foot + vec2(x, y) * side), colour.darker(if is_pale { 0.0 } else { 0.2 }));
    let collar = [(-0.11, -0.25), (0.11, -0.25), (0.0, -0.04)];
    picture.polygon(collar.map(|(x, y)| foot + vec2(x, y) * side), if is_pale { wall } else { Colour::WHITE });
    picture.symbol(portrait, foot - vec2(0.0, 0.52) * side, side * 0.68);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::mystery::{MAX_SUSPECTS, Suspect},
        picture::emoji,
    };

    fn portraits(names: &[&str]) -> Vec<&'static str> {
        let suspects = names.iter().map(|name| Suspect::new(name, Default::default())).collect();
        let design = Design { suspects, ..Design::empty() };
        (0..names.len()).map(|suspect| of(&design, suspect)).collect()
    }

    #[test]
    fn a_portrait_fits_the_name_and_is_like_no_other() {
        assert_eq!(
            portraits(&["The Robot", "Leo 🦁", "Granny Jo", "Robot two", "Catherine"]),
            ["🤖", "🦁", "👵🏼", ANYONE[0], ANYONE[1]]
        );
        let alike: std::collections::BTreeSet<_> = portraits(&["Mr X"; MAX_SUSPECTS]).into_iter().collect();
        assert_eq!(alike.len(), MAX_SUSPECTS);
    }

    #[test]
    fn every_portrait_can_be_drawn() {
        let heads = HEADS.iter().flat_map(|&(_, heads)| heads.iter().copied());
        let all = DRESSED.iter().map(|&(_, emoji)| emoji).chain(heads).chain(ANYONE);
        assert_eq!(Vec::from_iter(all.filter(|text| emoji::find(text).is_none())), [""; 0]);
    }
}
