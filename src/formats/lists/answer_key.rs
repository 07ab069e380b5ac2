//! The ways in which a key names the right choices.

use super::text::{
    heading::{Heading, names_a_choice},
    labels::{self, Label, Series},
    vocabulary::{AND, is_in, words_of},
};

/// One question's choices, and what its key says of them.
pub struct Offer<'a> {
    pub keys: Vec<&'a str>,
    pub choices: Vec<&'a str>,
    pub labels: Option<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Letter,
    Position,
    PositionFromZero,
    Text,
}

impl Naming {
    pub fn fit(self, offers: &[Offer<'_>]) -> usize {
        offers.iter().filter(|offer| self.right(offer).is_some()).count()
    }

    /// Letters or numbers from 1, whichever fit more questions, and how many they fit.
    pub fn best_from_one(offers: &[Offer<'_>]) -> (Self, usize) {
        let [letters, positions] = [Self::Letter, Self::Position].map(|naming| (naming, naming.fit(offers)));
        if letters.1 >= positions.1 { letters } else { positions }
    }

    /// Numbers from 0, if a key is 0 and they fit no fewer questions. Only a person can confirm that.
    pub fn best_by_place(offers: &[Offer<'_>]) -> (Self, usize) {
        let (from_one, zero) = (Self::best_from_one(offers), Self::PositionFromZero);
        let has_a_zero = offers.iter().any(|offer| zero.right(offer).is_some_and(|places| places[0] == 0));
        Some((zero, zero.fit(offers))).filter(|&(_, fit)| has_a_zero && fit >= from_one.1).unwrap_or(from_one)
    }

    pub fn best(offers: &[Offer<'_>]) -> (Self, usize) {
        let (by_place, by_text) = (Self::best_by_place(offers), Self::Text.fit(offers));
        if by_text > by_place.1 { (Self::Text, by_text) } else { by_place }
    }

    /// The places of the choices that the key names, from 0 and in order. `None` if it names anything else.
    pub fn right(self, offer: &Offer<'_>) -> Option<Vec<usize>> {
        let mut right = Vec::new();
        for key in &offer.keys {
            right.extend(if self == Self::Text { by_text(key, &offer.choices) } else { self.by_place(key, offer) }?);
        }
        right.sort_unstable();
        right.dedup();
        let is_filled = |&place: &usize| offer.choices.get(place).is_some_and(|choice| !choice.is_empty());
        (!right.is_empty() && right.iter().all(is_filled)).then_some(right)
    }

    /// Whether a key has this naming's form, whatever the choices are.
    pub fn has_form(self, key: &str) -> bool {
        self != Self::Text && Label::of_word(key).is_some_and(|label| label.is_letter() == (self == Self::Letter))
    }

    fn by_place(self, key: &str, offer: &Offer<'_>) -> Option<Vec<usize>> {
        let place = |label: Label| {
            // The Cyrillic В is third and the Latin B second, and they look the same.
            let is_foreign = offer.labels.is_some_and(|own| own != Series::Numbers && own != label.series);
            let fits =
                label.is_letter() == (self == Self::Letter) && !(label.is_letter() && is_foreign && label.count > 1);
            label.count.checked_sub(usize::from(self != Self::PositionFromZero)).filter(|_| fits)
        };
        let all = |labels: Vec<Label>| labels.into_iter().map(place).collect();
        listed(key).and_then(all).or_else(|| Some(vec![with_text(key, &offer.choices, place)?]))
    }
}

/// “2”, “1,3”, “Option B”, “A and C” or “AC”, but not “1/2” or “1.5”.
fn listed(key: &str) -> Option<Vec<Label>> {
    let key = key.trim_end_matches(".0").trim_end_matches(".00").trim_end_matches(['.', '번', '番']);
    let has_digit = key.contains(|c: char| c.is_ascii_digit());
    let is_parting = |c: char| " ,;&|()[]_，、（）\n".contains(c) || !has_digit && "/+.".contains(c);
    if key.len() > 60 || !key.chars().all(|c| c.is_alphanumeric() || is_parting(c)) {
        return None;
    } else if key.bytes().all(|byte| byte.is_ascii_uppercase()) && key.as_bytes().is_sorted_by(|a, b| a < b) {
        return key.matches(|_| true).map(Label::of_word).collect();
    } else if let Some((label, "")) = labels::split(key) {
        return Some(vec![label]);
    }
    // In “A e C” the small letter is Portuguese for “and”.
    let key = if key.contains(char::is_uppercase) || has_digit {
        key.replace(" e ", ",").replace(" i ", ",")
    } else {
        key.into()
    };
    let words = words_of(&key);
    let is_alternative = |word: &str| ["or", "oder", "ou", "или"].contains(&word);
    let named = words.iter().filter(|word| (!is_in(AND, word) || is_alternative(word)) && !names_a_choice(word));
    named.map(|word| Label::of_word(word)).collect()
}

/// “B) Lima” and “B (Lima)”, unless the words are another choice's.
fn with_text(key: &str, choices: &[&str], place: impl Fn(Label) -> Option<usize>) -> Option<usize> {
    let spaced = || {
        key.split_once([' ', '\t']).and_then(|(word, rest)| Some((Label::of_word(word.trim_end_matches(','))?, rest)))
    };
    let punctuated = labels::split(key);
    let (label, rest) = punctuated.or_else(spaced)?;
    let (place, words) = (place(label)?, loose(rest.trim_matches(['(', ')'])));
    let own = loose(choices.get(place)?);
    let is_anothers = || choices.iter().map(|choice| loose(choice)).any(|other| other.contains(&words));
    // “B is correct”, and “B PTS: 1” from a test bank.
    let is_remark =
        || matches!(Heading::of_label(rest.split(':').next().unwrap_or(rest)), Heading::Correct | Heading::Aside);
    let is_explained = label.is_letter() && (punctuated.is_some() || rest.starts_with('(') || is_remark());
    let lists_more = rest.split([' ', ',']).take(3).any(|word| labels::split(word).is_some());
    (own == words || is_explained && !lists_more && (own.contains(&words) || !is_anothers())).then_some(place)
}

fn loose(text: &str) -> String {
    let bare = text.trim().trim_end_matches(['.', '。']).trim_matches(['"', '“', '”']);
    Vec::from_iter(bare.split_whitespace()).join(" ").to_lowercase().replace('’', "'")
}

fn by_text(key: &str, choices: &[&str]) -> Option<Vec<usize>> {
    let find = |wanted: &str| {
        let loosely = || {
            let wanted = loose(wanted);
            let mut alike = (0..choices.len()).filter(|&place| loose(choices[place]) == wanted);
            alike.next().filter(|_| alike.next().is_none())
        };
        choices.iter().position(|&choice| choice == wanted).or_else(loosely)
    };
    let several = || key.splitn(choices.len(), [',', ';', '|', '\n']).map(|part| find(part.trim())).collect();
    find(key).map(|place| vec![place]).or_else(several)
}
