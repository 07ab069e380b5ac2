//! Turns the HTML in a field into plain text.

use super::scripts::{self, Script};

const TAGS_THAT_PART_WORDS: [&str; 13] = ["br", "p", "div", "li", "ul", "ol", "tr", "td", "th", "hr", "h1", "h2", "h3"];
const TAGS_OF_STYLE: [&str; 15] =
    ["p", "div", "span", "b", "i", "u", "em", "strong", "sup", "sub", "font", "code", "pre", "li", "a"];

/// Tags go, and entities are decoded.
pub fn plain_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!');
        let Some((tag, after)) = piece.split_once('>').filter(|_| is_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty());
        let (name, closes) = (name.unwrap_or_default().to_ascii_lowercase(), tag.starts_with('/'));
        text.extend(match name.as_str() {
            "sup" | "sub" if closes => Some(scripts::END),
            "sup" => Some(Script::Raised.start()),
            "sub" => Some(Script::Lowered.start()),
            name => TAGS_THAT_PART_WORDS.contains(&name).then_some(' '),
        });
        if closes || !["style", "script"].contains(&name.as_str()) {
            text.push_str(after);
        }
    }
    one_line(&scripts::shown(&decoded(&text)))
}

/// Whether tags or entities are used in the text, and not just named, as in “What does <br> do?”.
pub fn is_html(text: &str) -> bool {
    if !text.contains(['<', '&']) {
        return false;
    }
    let text = text.to_lowercase();
    let is_paired = |tag: &&str| {
        let before = text.split_once(&format!("</{tag}>")).map_or("", |(before, _)| before);
        before.contains(&format!("<{tag}>")) || before.contains(&format!("<{tag} "))
    };
    let breaks = text.match_indices("<br").any(|(at, _)| text[..at].ends_with(|c: char| c != ' '));
    let has_entity = !text.contains('<') && text.contains(';') && decoded(&text) != text;
    TAGS_OF_STYLE.iter().any(is_paired) || breaks || text.contains("<img src") || has_entity
}

pub fn decoded(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub fn has_media(html: &str) -> bool {
    ["<img", "<audio", "<video", "[sound:"].iter().any(|mark| html.contains(mark))
}
