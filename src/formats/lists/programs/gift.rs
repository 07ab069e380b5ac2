//! Moodle's GIFT: items between blank lines, with their answers in braces.

use crate::{
    formats::lists::{
        draft::{Draft, Drafts},
        reading::{Flaw, Place},
        text::{markdown, markup, tex, truth::STAND_INS},
    },
    games::race::Question,
};

const ESCAPED: &str = "~=#{}:\\";
const MAX_NESTING: usize = 8;
const GAP: &str = "_____";

struct Item<'a> {
    line: usize,
    text: String,
    category: &'a str,
}

/// `None` unless a fair share of the text is questions with their answers in braces.
pub fn read(text: &str) -> Option<Drafts> {
    let items = if text.contains('{') { items(text) } else { Vec::new() };
    let answered = items.iter().filter(|item| marked_answers(&item.text).is_some()).count();
    let gaps = || items.iter().map(|item| unescaped(&item.text, "{").count()).sum::<usize>();
    let lines = || items.iter().map(|item| item.text.lines().count()).sum::<usize>();
    if answered == 0 || answered * 10 < items.len() || gaps() * 40 < lines() {
        return None;
    }
    let mut found = Drafts::default();
    for item in &items {
        let (place, (title, body)) = (Place::Line(item.line), without_title(&item.text));
        match draft(place, title, body, topic(item.category)) {
            Ok(draft) => {
                if markup::has_media(body) {
                    found.reading.loses_media(place);
                }
                found.drafts.push(draft);
            }
            Err(flaw) => found.reading.skip(place, &words(body, Style::Plain), flaw),
        }
    }
    Some(found)
}

fn items(text: &str) -> Vec<Item<'_>> {
    let (mut items, mut category, mut is_within) = (Vec::<Item<'_>>::new(), "", false);
    for (line, number) in text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.starts_with("//")) {
        if let Some(path) = line.strip_prefix("$CATEGORY:") {
            (category, is_within) = (&path[..path.floor_char_boundary(1000)], false);
        } else if line.is_empty() {
            is_within = false;
        } else if let Some(item) = items.last_mut().filter(|_| is_within) {
            item.text.extend(["\n", line]);
        } else {
            items.push(Item { line: number, text: line.to_owned(), category });
            is_within = true;
        }
    }
    items
}

/// The last part of a path like `$course$/top/Unit 3`, in which `//` is a slash.
pub fn topic(category: &str) -> String {
    let path = category.replace("//", "\0");
    let last = path.rsplit('/').map(str::trim).find(|part| !part.is_empty());
    last.filter(|&part| part != "top" && !part.starts_with('$')).unwrap_or_default().replace('\0', "/")
}

/// Where any of `signs` stands with no backslash before it.
fn unescaped<'a>(text: &'a str, signs: &'a str) -> impl Iterator<Item = usize> + 'a {
    let mut is_escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let counts = !is_escaped && signs.contains(c);
        is_escaped = c == '\\' && !is_escaped;
        counts.then_some(at)
    })
}

fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    unescaped(text, &mark[..1]).find(|&at| text[at..].starts_with(mark)).map_or(text, |at| &text[..at])
}

fn without_title(item: &str) -> (&str, &str) {
    let titled = item.strip_prefix("::").and_then(|rest| {
        let title = before(rest, "::");
        Some((title, rest.get(title.len() + 2..)?))
    });
    titled.unwrap_or(("", item))
}

/// What stands before, in and after each pair of braces.
fn braces(text: &str) -> impl Iterator<Item = [&str; 3]> {
    // TeX has braces of its own, which people do not escape.
    let mut open = Vec::new();
    unescaped(text, "{}").filter_map(move |at| {
        if text[at..].starts_with('{') {
            open.extend((open.len() < MAX_NESTING).then_some(at));
            return None;
        }
        open.pop().map(|open| [&text[..open], text[open + 1..at].trim(), &text[at + 1..]])
    })
}

/// The first braces that plainly hold answers, and not a set or a piece of code.
fn marked_answers(text: &str) -> Option<[&str; 3]> {
    let is_number = |inside: &str| inside.trim_start().starts_with(|c: char| c.is_ascii_digit() || "=-.".contains(c));
    braces(text).find(|[_, inside, _]| {
        inside.starts_with(['=', '~']) || truth(inside).is_some() || inside.strip_prefix('#').is_some_and(is_number)
    })
}

fn truth(inside: &str) -> Option<bool> {
    match before(inside, "#").trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

fn draft(place: Place, title: &str, body: &str, topic: String) -> Result<Draft, Flaw> {
    let lack = || if unescaped(body, "{").next().is_some() { Flaw::OpenBrace } else { Flaw::NoBraces };
    let [start, inside, end] = marked_answers(body).or_else(|| braces(body).last()).ok_or_else(lack)?;
    if marked_answers(end).is_some() {
        return Err(Flaw::SeveralGaps);
    }
    let (style, _) = styled(start, Style::Automatic);
    let whole = words(&format!("{start}{GAP}{end}"), style);
    let text = whole.strip_suffix(GAP).filter(|_| !end.trim_end().ends_with('_')).unwrap_or(&whole).trim_end();
    let text = if text.is_empty() { words(title, Style::Plain) } else { text.to_owned() };
    let (weighted, is_open) = answers(before(inside, "####").trim())?;
    let read = |style| Vec::from_iter(weighted.iter().map(|&(weight, text)| (weight, words(text, style))));
    let different = |answers: &[(f64, String)]| {
        std::collections::BTreeSet::from_iter(answers.iter().map(|(_, text)| text).filter(|text| !text.is_empty()))
            .len()
    };
    // Where the answers differ only in their tags, the tags are what is asked about.
    let (answers, as_typed) = (read(style), read(Style::Plain));
    let is_about_tags =
        style == Style::Automatic && different(&answers) < different(&as_typed) && !markup::has_media(inside);
    let question = Question { text, topic, ..Question::default() };
    let draft = Draft::of_weighted(place, question, if is_about_tags { as_typed } else { answers }, is_open);
    Ok(Draft { is_true_or_false: truth(inside).is_some(), ..draft })
}

/// An answer with its share of the marks.
type Marked<'a> = (f64, &'a str);

/// Also tells whether the question is open.
fn answers(inside: &str) -> Result<(Vec<Marked<'_>>, bool), Flaw> {
    let marks = |is_right: bool| if is_right { 100.0 } else { 0.0 };
    if inside.is_empty() {
        return Err(Flaw::Essay);
    } else if let Some(is_true) = truth(inside) {
        return Ok((vec![(marks(is_true), STAND_INS[0]), (marks(!is_true), STAND_INS[1])], false));
    }
    let (is_numeric, inside) = inside.strip_prefix('#').map_or((false, inside), |rest| (true, rest.trim()));
    let starts = answer_starts(inside);
    let mut parts = Vec::from_iter(
        starts
            .iter()
            .zip(starts.iter().skip(1).chain([&inside.len()]))
            .map(|(&from, &to)| (inside[from..].starts_with('='), before(&inside[from + 1..to], "#").trim())),
    );
    match starts.first() {
        None => parts.push((true, before(inside, "#").trim())),
        Some(0) => {}
        Some(_) => return Err(Flaw::UnmarkedAnswer),
    }
    let is_open = is_numeric || parts.iter().all(|&(is_right, _)| is_right);
    if is_open && parts.len() > 1 && parts.iter().all(|(_, text)| text.contains("->")) {
        return Err(Flaw::Matching);
    }
    let answers = parts.into_iter().map(|(is_right, text)| weighted(text).unwrap_or((marks(is_right), text)));
    Ok((answers.map(|(weight, text)| (weight, if is_numeric { before(text, ":") } else { text })).collect(), is_open))
}

/// Where answers stand one to a line, people leave the `=` of a sum unescaped, and it begins nothing.
fn answer_starts(inside: &str) -> Vec<usize> {
    let all = Vec::from_iter(unescaped(inside, "=~"));
    let (leading, others): (Vec<_>, Vec<_>) = all.iter().partition(|&&at| at == 0 || inside[..at].ends_with('\n'));
    let begins_with = |starts: &[usize], sign| starts.iter().any(|&at| inside[at..].starts_with(sign));
    let is_one_to_a_line = begins_with(&leading, '=')
        && begins_with(&leading, '~')
        && !begins_with(&others, '~')
        && !inside.contains("~=");
    if is_one_to_a_line { leading } else { all }
}

/// `%50%text`.
fn weighted(answer: &str) -> Option<(f64, &str)> {
    let (weight, text) = answer.strip_prefix('%')?.split_once('%')?;
    Some((weight.trim().replace(',', ".").parse().ok().filter(|weight: &f64| weight.is_finite())?, text))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// HTML where it uses any, as Moodle shows text with no tag.
    Automatic,
    Plain,
    Markdown,
    Html,
}

fn styled(text: &str, otherwise: Style) -> (Style, &str) {
    let tags = [
        ("[html]", Style::Html),
        ("[moodle]", Style::Automatic),
        ("[markdown]", Style::Markdown),
        ("[plain]", Style::Plain),
    ];
    let tagged = tags.into_iter().find_map(|(tag, style)| Some((style, text.trim_start().strip_prefix(tag)?)));
    tagged.unwrap_or((otherwise, text))
}

/// The text as it is to be read.
fn words(text: &str, inherited: Style) -> String {
    let (style, text) = styled(text, inherited);
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        plain.push_str(before);
        // `\n` is a line break, but not in `\neq`, nor in code such as `"Hello\n"`.
        let breaks = after.starts_with('n') && !tex::begins_with_command(after) && !after[1..].starts_with(['"', '\'']);
        let escaped = after.chars().next().filter(|&c| ESCAPED.contains(c)).or(breaks.then_some(' '));
        plain.push(escaped.unwrap_or('\\'));
        rest = &after[usize::from(escaped.is_some())..];
    }
    plain.push_str(rest);
    let plain = if style == Style::Markdown { markdown::plain(&plain) } else { plain };
    let is_html = style == Style::Html || style != Style::Plain && markup::is_html(&plain);
    if is_html { markup::plain_text(&plain) } else { markup::one_line(&plain) }
}
