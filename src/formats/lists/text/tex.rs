//! Writes simple TeX as plain text: `\(\frac{1}{2} \times 10^3\)` as `1/2 × 10³`.

use super::{markup::one_line, scripts::Script};

const DELIMITERS: [(&str, &str); 7] = [
    ("\\(", "\\)"),
    ("\\[", "\\]"),
    ("[$$]", "[/$$]"),
    ("[$]", "[/$]"),
    ("[latex]", "[/latex]"),
    ("$$", "$$"),
    ("$", "$"),
];
const SIGNS: &str = "times× cdot· div÷ pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ equiv≡ lt< gt> infty∞ circ° degree° angle∠ \
    to→ rightarrow→ leftarrow← Rightarrow⇒ Leftrightarrow⇔ in∈ notin∉ cup∪ cap∩ subset⊂ emptyset∅ ldots… dots… cdots… \
    alphaα betaβ gammaγ deltaδ epsilonε varepsilonε thetaθ lambdaλ muμ nuν piπ rhoρ sigmaσ tauτ phiφ varphiφ omegaω \
    DeltaΔ SigmaΣ OmegaΩ";
const FUNCTIONS: [&str; 8] = ["sin", "cos", "tan", "log", "ln", "exp", "min", "max"];
const MAX_DEPTH: usize = 12;

/// The text with its formulas written out, and whether one of them had to stay TeX.
pub fn shown(text: &str) -> (String, bool) {
    let (mut text, mut has_tex) = (text.to_owned(), false);
    for (open, close) in DELIMITERS {
        let (mut written, mut rest) = (String::new(), text.as_str());
        while let Some((before, (formula, after))) =
            rest.split_once(open).and_then(|(before, rest)| Some((before, rest.split_once(close)?)))
        {
            // Two prices have two dollar signs as well.
            let is_formula = open != "$" || formula.contains(['\\', '^']) && formula.trim() == formula;
            match Formula(formula).group(0).filter(|_| is_formula && !formula.is_empty()) {
                Some(plain) => written.extend([before, &one_line(&plain)]),
                None => {
                    has_tex |= is_formula && !formula.is_empty();
                    written.extend([before, open, formula, close]);
                }
            }
            rest = after;
        }
        text = written + rest;
    }
    has_tex |= ["\\frac{", "\\sqrt{", "\\begin{"].iter().any(|command| text.contains(command));
    (text, has_tex)
}

/// Whether the text after a backslash is a command, as in `\neq`.
pub fn begins_with_command(text: &str) -> bool {
    let name = command_name(text);
    sign(name).is_some() || ["nabla", "neg"].contains(&name)
}

fn command_name(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())]
}

fn sign(name: &str) -> Option<&'static str> {
    let is_sign = |rest: &&str| rest.chars().count() == 1 && !rest.starts_with(|c: char| c.is_ascii_alphabetic());
    SIGNS.split(' ').find_map(|entry| entry.strip_prefix(name).filter(is_sign))
}

/// What is left to read. Each method gives `None` for what plain text cannot show.
struct Formula<'a>(&'a str);

impl Formula<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.0.chars().next()?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    /// Up to the closing brace, or at depth 0 to the end.
    fn group(&mut self, depth: usize) -> Option<String> {
        let mut plain = String::new();
        while !self.0.is_empty() && !self.0.starts_with('}') {
            // 2½ must not become 21/2.
            let is_mixed = plain.ends_with(|c: char| c.is_ascii_digit()) && self.begins_with_fraction();
            plain.extend(is_mixed.then_some(' '));
            plain += &self.atom(depth)?;
        }
        (self.next().is_some() == (depth > 0)).then_some(plain)
    }

    fn begins_with_fraction(&self) -> bool {
        self.0.strip_prefix('\\').is_some_and(|rest| command_name(rest).ends_with("frac"))
    }

    fn argument(&mut self, depth: usize) -> Option<String> {
        self.0 = self.0.trim_start();
        self.atom(depth + 1)
    }

    fn atom(&mut self, depth: usize) -> Option<String> {
        match self.next().filter(|_| depth < MAX_DEPTH)? {
            '{' => self.group(depth + 1),
            '^' => Some(Script::Raised.write(&self.argument(depth)?)),
            '_' => Some(Script::Lowered.write(&self.argument(depth)?)),
            '\\' => self.command(depth),
            '~' => Some(" ".into()),
            '&' | '}' => None,
            c => Some(c.into()),
        }
    }

    fn command(&mut self, depth: usize) -> Option<String> {
        let name = command_name(self.0);
        self.0 = &self.0[name.len()..];
        match name {
            "" => match self.next()? {
                ',' | ';' | ':' | ' ' => Some(" ".into()),
                '!' => Some(String::new()),
                c => "%{}$#&_".contains(c).then(|| c.into()),
            },
            "frac" | "dfrac" | "tfrac" => {
                let fraction = format!("{}/{}", bracketed(self.argument(depth)?), bracketed(self.argument(depth)?));
                Some(self.kept_apart(fraction))
            }
            "sqrt" if !self.0.starts_with('[') => {
                let root = format!("√{}", bracketed(self.argument(depth)?));
                Some(self.kept_apart(root))
            }
            "text" | "mathrm" | "mathbf" | "mathit" | "textbf" | "mbox" => self.argument(depth),
            "left" | "right" | "displaystyle" => Some(String::new()),
            "quad" | "qquad" => Some(" ".into()),
            _ if FUNCTIONS.contains(&name) => Some(name.into()),
            _ => sign(name).map(Into::into),
        }
    }

    /// `1/2x` would read as 1/(2x).
    fn kept_apart(&self, term: String) -> String {
        let touches = self.0.starts_with(|c: char| c.is_alphanumeric() || "(^{".contains(c))
            || self.begins_with_fraction()
            || ["\\pi", "\\sqrt", "\\left"].iter().any(|command| self.0.starts_with(command));
        if touches { format!("({term})") } else { term }
    }
}

fn bracketed(term: String) -> String {
    let term = term.trim();
    let is_single = term.chars().count() == 1 || term.chars().all(|c| c.is_ascii_digit() || c == '.');
    if is_single { term.to_owned() } else { format!("({term})") }
}
