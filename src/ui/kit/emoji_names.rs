//! What each emoji is called. English comes with the `emojis` crate, and `.ci/emoji-names` writes the other languages.

use super::search::folded;
use crate::{
    language::{InEachLanguage, Language},
    picture::emoji,
};
use emojis::{Emoji, Group};
use std::collections::HashMap;

static FILES: include_dir::Dir<'static> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/ui/kit/emoji_names");

pub struct Named {
    pub emoji: &'static str,
    pub name: &'static str,
    /// Both are folded.
    names: Vec<String>,
    keywords: Vec<String>,
}

/// Those that have a picture. Animals, places and things suit a board best, so they come first.
fn named_in(language: Language) -> Vec<Named> {
    let file = FILES.get_file(format!("{}.txt", language.tag())).and_then(|file| file.contents_utf8());
    let lines: HashMap<_, _> = file.unwrap_or_default().lines().filter_map(|line| line.split_once('|')).collect();
    let mut all: Vec<_> = emojis::iter().filter(|found| emoji::find(found.as_str()).is_some()).collect();
    all.sort_by_key(|found| match found.group() {
        Group::AnimalsAndNature | Group::FoodAndDrink | Group::TravelAndPlaces | Group::Activities | Group::Objects => {
            0
        }
        Group::SmileysAndEmotion | Group::PeopleAndBody => 1,
        Group::Symbols | Group::Flags => 2,
    });
    let named = |found: &'static Emoji| {
        let (names, keywords): (Vec<_>, Vec<_>) =
            match lines.get(found.as_str().replace('\u{fe0f}', "").as_str()).copied() {
                Some(line) => (line.split('|').take(1).collect(), line.split('|').skip(1).collect()),
                None => (std::iter::once(found.name()).chain(found.shortcodes()).collect(), Vec::new()),
            };
        let fold = |words: Vec<&str>| words.into_iter().map(folded).collect();
        Named { emoji: found.as_str(), name: names[0], names: fold(names), keywords: fold(keywords) }
    };
    all.into_iter().map(named).collect()
}

fn all(language: Language) -> &'static [Named] {
    static ALL: InEachLanguage<Vec<Named>> = InEachLanguage::new(named_in);
    ALL.get(language)
}

/// The emoji that is called by this name, or by one of its words.
pub fn suggestion(name: &str, language: Language) -> Option<&'static str> {
    let name = folded(name.trim());
    let called = |word: &str| {
        let by_name = all(language).iter().find(|named| named.names.iter().any(|it| it == word));
        by_name
            .or_else(|| all(language).iter().find(|named| named.keywords.iter().any(|it| it == word)))
            .map(|named| named.emoji)
    };
    called(&name).or_else(|| name.split([' ', '\'']).rev().filter(|word| word.len() > 2).find_map(called))
}

/// Those that have the search as a whole word come first.
pub fn matching(search: &str, language: Language) -> Vec<&'static Named> {
    let (typed, search) = (search.trim(), folded(search.trim()));
    let is_match = |named: &&Named| {
        named.emoji == typed || named.names.iter().chain(&named.keywords).any(|it| it.contains(&search))
    };
    let lack_it = |texts: &[String]| !texts.iter().any(|text| text.split([' ', '_']).any(|word| word == search));
    let mut found: Vec<_> = all(language).iter().filter(is_match).collect();
    found.sort_by_cached_key(|named| lack_it(&named.names).then(|| lack_it(&named.keywords)));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_its_emoji_in_each_language() {
        let cases = [
            ("en", "Volcano", "The old ferry", "Ant"),
            ("de", "Vulkan", "Die alte Fähre", "Ameise"),
            ("es", "Volcan", "El viejo ferri", "Hormiga"),
            ("fr", "Volcan", "Le vieux ferry", "Fourmi"),
            ("pt", "Vulcão", "A velha balsa", "Formiga"),
        ];
        for (tag, volcano, ferry, ant) in cases {
            let language = Language::best_of([tag.to_owned()]);
            let suggested = [volcano, ferry, "Zzyzx"].map(|name| suggestion(name, language));
            assert_eq!(suggested, [Some("🌋"), Some("⛴️"), None], "{tag}");
            assert_eq!(matching(ant, language)[0].emoji, "🐜", "{tag}");
        }
    }
}
