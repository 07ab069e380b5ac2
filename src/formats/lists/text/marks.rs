//! The signs by which people mark the right choice.

use super::heading::Heading;

pub const TICK: char = '✓';
const TICKS: [&str; 10] = ["✓", "✔\u{fe0f}", "✔", "✅", "☑\u{fe0f}", "☑", "☒", "[x]", "[X]", "🗸"];
const CROSSES: [&str; 5] = ["❌", "✗", "✘", "☐", "[ ]"];

/// Whether the text begins with a tick or else with a cross or an empty box, and what follows that.
pub fn leading(text: &str) -> Option<(bool, &str)> {
    let after = |signs: &[&str]| signs.iter().find_map(|sign| text.strip_prefix(sign)).map(str::trim_start);
    let ticked = after(&TICKS).or(after(&["(x) ", "(X) "])).map(|rest| (true, rest));
    ticked.or(after(&CROSSES).or(after(&["( ) "])).map(|rest| (false, rest)))
}

/// A choice without its tick, cross or “(correct)”, and whether that says that it is right.
pub fn ticked(choice: &str) -> (bool, &str) {
    // “a[x]” is code.
    let before = |signs: &[&str]| {
        signs.iter().find_map(|sign| choice.strip_suffix(sign).filter(|rest| !sign.is_ascii() || rest.ends_with(' ')))
    };
    let trailing = before(&TICKS).or(choice.strip_suffix(" √")).map(|rest| (true, rest));
    let found = leading(choice).or(trailing).or(before(&CROSSES).map(|rest| (false, rest))).or_else(|| worded(choice));
    match found.filter(|(_, rest)| !rest.trim().is_empty()) {
        Some((is_right, rest)) => (is_right, worded(rest.trim()).map_or(rest, |(_, rest)| rest).trim()),
        None => (false, choice),
    }
}

/// “Dog (correct)” and “Dog <- right answer”. “droite (right)” is a translation.
fn worded(choice: &str) -> Option<(bool, &str)> {
    let bracketed = || choice.strip_suffix([')', ']', '）'])?.rsplit_once(['(', '[', '（']);
    let (rest, remark) = bracketed().or(choice.rsplit_once('←')).or(choice.rsplit_once(" <-"))?;
    let is_ambiguous = ["right", "key", "solution", "false"].contains(&remark.to_lowercase().as_str());
    match Heading::of_label(remark) {
        _ if is_ambiguous => None,
        Heading::Correct => Some((true, rest)),
        Heading::Wrong => Some((false, rest)),
        _ => None,
    }
}

/// A choice without the one star before or after it. That may also be part of the choice, as in `char*`.
pub fn starred(choice: &str) -> Option<&str> {
    let rest = choice.strip_suffix("(*)").or(choice.strip_prefix('*')).or(choice.strip_suffix('*'))?.trim();
    (!rest.is_empty() && !rest.starts_with('*') && !rest.ends_with('*')).then_some(rest)
}
