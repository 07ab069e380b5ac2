//! Takes Markdown's marks out of a line.

const EMPHASES: [&str; 5] = ["***", "**", "__", "*", "_"];
/// Each mark is sought along the rest of its line, and no question is longer.
const MAX_LINE_BYTES: usize = 2000;

/// Elsewhere a star or a backtick is more likely meant as itself.
pub fn is_used_in(text: &str) -> bool {
    let is_bold = |line: &str| line.contains("**") && !plain(line).contains("**");
    text.lines().any(|line| heading(line).is_some() || is_bold(line))
}

pub fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}

/// Without emphasis and backticks. What stands between backticks is kept as it is.
pub fn plain(line: &str) -> String {
    let pieces = Vec::from_iter(line.split('`'));
    if line.len() > MAX_LINE_BYTES {
        return line.to_owned();
    } else if pieces.len() % 2 == 0 || line.contains('\0') {
        return without_emphasis(line);
    }
    let prose = without_emphasis(&Vec::from_iter(pieces.iter().copied().step_by(2)).join("\0"));
    let code = pieces.iter().copied().skip(1).step_by(2).chain([""]);
    prose.split('\0').zip(code).flat_map(<[&str; 2]>::from).collect()
}

fn without_emphasis(line: &str) -> String {
    EMPHASES.into_iter().fold(line.to_owned(), |line, mark| without(&line, mark))
}

fn without(line: &str, mark: &str) -> String {
    let is_inner = |c: char| !c.is_whitespace() && !mark.contains(c);
    let is_outer = |c: Option<char>| c.is_none_or(|c| !c.is_ascii_alphanumeric() && !mark.contains(c));
    let (mut plain, mut done) = (String::new(), 0);
    for (open, _) in line.match_indices(mark) {
        let inside = &line[open + mark.len()..];
        if open < done || !is_outer(line[..open].chars().next_back()) || !inside.starts_with(is_inner) {
            continue;
        }
        let closes = |&at: &usize| {
            let before = &inside[..at];
            before.ends_with(is_inner) && (before.ends_with(':') || is_outer(inside[at + mark.len()..].chars().next()))
        };
        if let Some(close) = inside.match_indices(mark).map(|(at, _)| at).find(closes) {
            plain.extend([&line[done..open], &inside[..close]]);
            done = open + close + 2 * mark.len();
        }
    }
    plain + &line[done..]
}
