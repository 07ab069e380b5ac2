//! Turns the HTML in a field into plain text.

const TAGS_THAT_PART_WORDS: [&str; 13] = ["br", "p", "div", "li", "ul", "ol", "tr", "td", "th", "hr", "h1", "h2", "h3"];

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
        let name = name.unwrap_or_default().to_ascii_lowercase();
        if TAGS_THAT_PART_WORDS.contains(&name.as_str()) {
            text.push(' ');
        }
        if tag.starts_with('/') || !["style", "script"].contains(&name.as_str()) {
            text.push_str(after);
        }
    }
    one_line(&decoded(&text))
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
