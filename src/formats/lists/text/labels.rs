//! The letters, numbers and bullets that stand before choices and before the lines of a list.

const ALPHABETS: [&str; 10] =
    ["abcdefghijklmnop", "абвгде", "αβγδε", "أبجده", "אבגדה", "가나다라마", "アイウエオ", "กขคงจ", "कखगघ", "甲乙丙丁"];
const CLOSING: [char; 3] = [')', '）', ']'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Numbers,
    /// Of this alphabet.
    Letters(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub series: Series,
    /// 1 for “1” and for “a”.
    pub count: usize,
    /// `)`, `.`, `:` or `-`.
    pub sign: char,
}

impl Label {
    /// Of a number or a letter that stands alone.
    pub fn of_word(word: &str) -> Option<Self> {
        let number = word.parse().ok().filter(|_| word.len() <= 4 && !word.starts_with('+'));
        let (series, count) = number.map(|count| (Series::Numbers, count)).or_else(|| letter(word.parse().ok()?))?;
        Some(Self { series, count, sign: ':' })
    }

    pub fn follows(self, last: Self) -> bool {
        self.series == last.series && self.count == last.count + 1
    }

    pub fn is_letter(self) -> bool {
        self.series != Series::Numbers
    }
}

fn letter(c: char) -> Option<(Series, usize)> {
    let small = match c.to_lowercase().next()? {
        wide @ 'ａ'..='ｚ' => char::from_u32(u32::from(wide) - u32::from('ａ') + u32::from('a'))?,
        'ا' => 'أ',
        small => small,
    };
    let count = |letters: &str| letters.chars().position(|own| own == small).map(|position| position + 1);
    ALPHABETS.iter().enumerate().find_map(|(index, letters)| Some((Series::Letters(index), count(letters)?)))
}

/// The label at the start of a text, as in “b) Dog”, “(2) Dog” or “② Dog”, and what follows it.
pub fn split(text: &str) -> Option<(Label, &str)> {
    if let Some(circled @ '①'..='⑯') = text.chars().next() {
        let count = circled as usize - '①' as usize + 1;
        return Some((Label { series: Series::Numbers, count, sign: ')' }, text[circled.len_utf8()..].trim_start()));
    }
    let inner = text.strip_prefix(['(', '（', '[']);
    let start = inner.unwrap_or(text);
    let digits = start.bytes().take_while(u8::is_ascii_digit).count();
    let (word, rest) = start.split_at(if digits > 0 { digits } else { start.chars().next()?.len_utf8() });
    let label = Label::of_word(word)?;
    let mut characters = rest.strip_prefix(' ').unwrap_or(rest).chars();
    let sign = match characters.next()? {
        c if CLOSING.contains(&c) => ')',
        _ if inner.is_some() => return None,
        '.' | '．' | '、' => '.',
        ':' | '：' => ':',
        '-' | '–' => '-',
        _ => return None,
    };
    let rest = characters.as_str();
    let rest = [")", "- "].iter().find_map(|second| rest.strip_prefix(second)).filter(|_| sign == '.').unwrap_or(rest);
    let is_figure = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    // “3.14”, “12 : 4”, “e.g.” and “e-mail” have no label.
    let goes_on = match sign {
        '.' if digits > 0 => is_figure(rest),
        '.' => rest.starts_with(char::is_alphabetic) && rest.chars().nth(1) == Some('.'),
        '-' if digits == 0 => !rest.starts_with(char::is_whitespace) && !rest.starts_with(char::is_uppercase),
        ':' | '-' => digits > 0 && is_figure(rest.trim_start()),
        _ => false,
    };
    (!goes_on).then_some((Label { sign, ..label }, rest.trim_start()))
}

/// Where labels that follow one another begin within a line, as in “Which? a) Cat b) Dog”.
pub fn run_in(line: &str) -> Vec<(usize, Label)> {
    let after_gaps = line.match_indices([' ', '\t', '\u{3000}']).map(|(at, gap)| at + gap.len());
    let mut run = Vec::<(usize, Label)>::new();
    for at in [0].into_iter().chain(after_gaps) {
        let labelled = split(line[at..].strip_prefix('*').unwrap_or(&line[at..]));
        let Some((label, _)) = labelled.filter(|(label, rest)| !rest.is_empty() && ".)".contains(label.sign)) else {
            continue;
        };
        match run.last() {
            Some(&(_, last)) if label.follows(last) && label.sign == last.sign => run.push((at, label)),
            // What came before was the question's number.
            Some(&(_, last)) if run.len() == 1 && label.count == 1 && !last.is_letter() => run[0] = (at, label),
            None if at == 0 || label.count == 1 => run.push((at, label)),
            _ => {}
        }
    }
    // “Susan B. Anthony” has a label's form too.
    let is_wide = |&(at, _): &(usize, Label)| at == 0 || line[..at].ends_with("  ") || !line[..at].ends_with(' ');
    let is_plain = run.first().is_some_and(|(_, label)| label.sign == ')') || run.len() > 2 || run.iter().all(is_wide);
    if run.len() > 1 && is_plain { run } else { Vec::new() }
}

pub fn after_bullet(text: &str) -> Option<&str> {
    let spaced = text.strip_prefix(['-', '*', '–', '—', '·']).filter(|rest| rest.starts_with(char::is_whitespace));
    spaced.or(text.strip_prefix(['•', '◦', '▪', '●', '○', '‣', '・', '\u{f0b7}'])).map(str::trim_start)
}

/// The lines without their own numbers or bullets, if most of them have one.
pub fn unnumbered<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let numbered = |line: &'a str| split(line.trim_start()).filter(|(label, _)| ".)".contains(label.sign));
    let labels = Vec::from_iter(lines.iter().filter_map(|line| numbered(line)).map(|(label, _)| label));
    let steps = labels.array_windows().filter(|[last, next]| next.follows(*last)).count();
    let counts = steps > 0 && steps * 2 >= labels.len() - 1;
    let bare = |line: &'a str| {
        let rest = numbered(line).filter(|_| counts).map(|(_, rest)| rest);
        rest.or(after_bullet(line.trim_start())).filter(|rest| !rest.is_empty())
    };
    let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let marked = lines.iter().filter(|line| bare(line).is_some()).count();
    (marked * 2 > filled).then(|| lines.iter().map(|line| bare(line).unwrap_or(line)).collect())
}

/// The choices without their labels, if each has that of its place.
pub fn unlettered<'a>(choices: &[&'a str]) -> Option<Vec<&'a str>> {
    let bare = |(&choice, count): (&&'a str, usize)| match split(choice) {
        Some((label, rest)) if label.count == count && label.sign != '-' && !rest.is_empty() => Some(rest),
        _ => (choice.is_empty() && count > 2).then_some(choice),
    };
    choices.iter().zip(1..).map(bare).collect::<Option<Vec<_>>>().filter(|bare| bare.len() > 1)
}
