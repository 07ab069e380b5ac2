//! Cuts a set-up file, or a file beside it, into lines and fields.

use super::error::{MAX_LINE_BYTES, MAX_LINES, SetupError};

pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    pub content: Content,
}

pub enum Content {
    Blank,
    Comment,
    /// None is empty, unless it was written as `""`.
    Fields(Vec<String>),
    /// It says what a letter of the layout means, and has been read as that.
    Letter,
}

pub fn read(text: &str) -> Result<Vec<Line<'_>>, SetupError> {
    let mut lines = Vec::new();
    for (text, number) in text.lines().zip(1..) {
        if number > MAX_LINES {
            return Err(SetupError::TooManyLines);
        } else if text.len() > MAX_LINE_BYTES {
            return Err(SetupError::LongLine(number));
        }
        let text = text.trim_matches(|c| is_blank(c) || c == '\u{1a}');
        lines.push(Line { number, text, content: content(text) });
    }
    // A blank line ends a list, but not in a file that has one after every line.
    let is_filled = |line: &Line<'_>| !matches!(line.content, Content::Blank);
    if !lines.windows(2).any(|pair| pair.iter().all(is_filled)) {
        lines.retain(is_filled);
    }
    Ok(lines)
}

/// Whether the lines are rows of short codes, as another layout's are.
pub fn are_a_grid(lines: &[Line<'_>]) -> bool {
    let is_row = |line: &&Line<'_>| {
        let Content::Fields(fields) = &line.content else { return false };
        fields.len() > 3 && fields.iter().filter(|field| field.len() <= 3).count() * 10 > fields.len() * 9
    };
    lines.iter().filter(is_row).count() * 2
        > lines.iter().filter(|line| matches!(line.content, Content::Fields(_))).count()
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

fn content(line: &str) -> Content {
    let line = line.trim_start_matches(|c| is_blank(c) || matches!(c, ',' | ';'));
    if is_comment(line.trim_start_matches('"')) {
        return Content::Comment;
    }
    let line = without_bullet(line);
    let mut fields = split(line, separator(line));
    // A spreadsheet that kept a whole line in one cell saves it in quotes.
    if let [whole] = &fields.iter().filter(|field| !field.text.is_empty()).collect::<Vec<_>>()[..]
        && whole.is_quoted
        && whole.text.contains(',')
    {
        fields = split(&whole.text, Some(','));
    }
    let mut kept = Vec::new();
    for (index, field) in fields.into_iter().enumerate() {
        // A remark runs to the end of the line, but a name in second place may begin like one.
        let remark = field.text.find("//").filter(|&at| !field.is_quoted && (at > 0 || index != 1));
        let text = field.text[..remark.unwrap_or(field.text.len())].trim_end();
        // A spreadsheet may quote every empty cell, but those come last.
        if !text.is_empty() || field.is_quoted && index == 1 {
            kept.push(unguard(text).replace('\u{a0}', " "));
        }
        if remark.is_some() {
            break;
        }
    }
    if kept.iter().all(String::is_empty) { Content::Blank } else { Content::Fields(kept) }
}

fn is_comment(line: &str) -> bool {
    // `#, Wall` lists a letter, and `#ff0000, Ann` starts with a colour.
    let after_hash = line.strip_prefix('#').filter(|rest| {
        !rest.trim_start().starts_with([',', ';']) && rest.bytes().take_while(u8::is_ascii_hexdigit).count() < 6
    });
    after_hash.is_some() || ["//", "/*", "*/", "--", "==", "**", "\\\\"].iter().any(|mark| line.starts_with(mark))
}

/// Takes off `- `, `* `, `1. ` or `1) `.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '•'] };
    after_number.strip_prefix(marks).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

/// The first comma, semicolon or tab outside quotes, and failing those a bar, a repeated colon, or a sign between numbers.
fn separator(line: &str) -> Option<char> {
    let unquoted: String = line.split('"').step_by(2).collect();
    let from_first = unquoted.trim_start_matches(|c| !matches!(c, ',' | ';' | '\t'));
    // A tab before a comma only lines things up.
    let after_tabs = from_first.trim_start().chars().next().filter(|c| matches!(c, ',' | ';'));
    let bar = line.contains('|').then_some('|');
    let colon = (line.matches(':').count() > 1).then_some(':');
    let cuts_off_numbers =
        |&sign: &char| line.split(sign).skip(1).filter(|part| part.parse::<u16>().is_ok()).count() > 1;
    let other = colon.or(['/', '-'].into_iter().find(cuts_off_numbers));
    bar.filter(|_| line.matches('|').count() > 1).or(after_tabs).or(from_first.chars().next()).or(bar).or(other)
}

pub struct RawField {
    pub text: String,
    pub is_quoted: bool,
}

/// Unlike in strict CSV, a quote may follow a space.
pub fn split(line: &str, separator: Option<char>) -> Vec<RawField> {
    let mut fields = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest {
        let ends_field = |c: char| Some(c) == separator;
        let text = text.trim_start_matches(|c| is_blank(c) && !ends_field(c));
        let (quoted, after) = quoted_start(text).map_or((None, text), |(quoted, after)| (Some(quoted), after));
        let end = after.match_indices(ends_field).map(|(at, _)| at).find(|&at| !is_in_an_aside(after, at));
        let (plain, next) = end.map_or((after, None), |at| (&after[..at], Some(&after[at + 1..])));
        fields.push(match quoted {
            Some(quoted) if plain.trim().is_empty() || plain.trim().starts_with("//") => {
                RawField { text: quoted.trim_matches(is_blank).to_owned(), is_quoted: true }
            }
            // The quotes are part of a name, as in “"Doc" Holliday”.
            _ => {
                let whole = &text[..text.len() - after.len() + plain.len()];
                RawField { text: whole.trim_matches(is_blank).to_owned(), is_quoted: false }
            }
        });
        rest = next;
    }
    fields
}

/// In brackets that hold only words, as in “Mallet (heavy, slow)”.
fn is_in_an_aside(text: &str, at: usize) -> bool {
    let is_word = |c: char| c.is_alphabetic() || matches!(c, ' ' | ',');
    text[..at].trim_end_matches(is_word).ends_with('(') && text[at..].trim_start_matches(is_word).starts_with(')')
}

/// What stands between an opening quote and its closing one, and what follows.
fn quoted_start(text: &str) -> Option<(String, &str)> {
    let (mut inside, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        inside.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some((inside, after)) };
        inside.push('"');
        rest = more;
    }
}

/// Whether a spreadsheet would take the text for a formula, or it could be mistaken for one that was guarded.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

pub fn unguard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}
