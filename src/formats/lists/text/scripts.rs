//! Keeps the meaning of raised and lowered text in plain text: `10³`, `H₂O`, `x^(n+1)`.
//!
//! A reader puts a script's `start` and `END` around such text, and `shown` then writes it out. The marks are
//! noncharacters, which Unicode sets aside for such use.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Raised,
    Lowered,
}

pub const END: char = '\u{fdd2}';
const PLAIN: &str = "0123456789+-−–";
/// Raised only for their looks, as in “1st”, or raised already.
const ORNAMENTS: [&str; 15] = ["st", "nd", "rd", "th", "er", "re", "ère", "ème", "eme", "e", "°", "º", "ª", "®", "™"];

impl Script {
    pub fn start(self) -> char {
        if self == Self::Raised { '\u{fdd0}' } else { '\u{fdd1}' }
    }

    pub fn write(self, text: &str) -> String {
        let (small, sign) = if self == Self::Raised {
            ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻", '^')
        } else {
            ("₀₁₂₃₄₅₆₇₈₉₊₋₋₋", '_')
        };
        let core = text.trim();
        let in_small =
            core.chars().map(|c| PLAIN.chars().zip(small.chars()).find(|pair| pair.0 == c).map(|pair| pair.1));
        let written = match in_small.collect::<Option<String>>() {
            Some(small) => small,
            None if self == Self::Raised && ORNAMENTS.contains(&core) => core.to_owned(),
            None if core.chars().count() == 1 => format!("{sign}{core}"),
            None => format!("{sign}({core})"),
        };
        text.replacen(core, &written, 1)
    }
}

pub fn shown(marked: &str) -> String {
    let scripts = [Script::Raised, Script::Lowered];
    // The text so far, and after it each raised or lowered run that is open.
    let (mut text, mut open) = (String::new(), Vec::<(Script, String)>::new());
    let mut characters = marked.chars().chain([END; 4]).peekable();
    while let Some(c) = characters.next() {
        let written = if let Some(script) = scripts.into_iter().find(|script| script.start() == c) {
            open.extend((open.len() < 4).then(|| (script, String::new())));
            continue;
        } else if c != END {
            open.last_mut().map_or(&mut text, |(_, run)| run).push(c);
            continue;
        } else if open.last().is_some_and(|(script, _)| characters.next_if_eq(&script.start()).is_some()) {
            // A change of font parts one run into two.
            continue;
        } else {
            open.pop().map(|(script, run)| script.write(&run)).unwrap_or_default()
        };
        open.last_mut().map_or(&mut text, |(_, run)| run).push_str(&written);
    }
    text
}
