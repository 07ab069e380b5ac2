//! A game's rules in sections, and those sections as plain text.

use crate::{
    engine::Colour,
    language::{Language, say},
};
use serde::Serialize;

/// A heading and its paragraphs, in a game's "How to play".
#[derive(Serialize, schemars::JsonSchema)]
pub struct RuleSection {
    pub heading: String,
    pub paragraphs: Vec<String>,
    #[serde(skip)]
    pub kind: SectionKind,
    /// The colours to which its first paragraphs are the key.
    #[serde(skip)]
    pub swatches: Vec<Colour>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SectionKind {
    Rules,
    /// The designer's own words.
    Story,
    /// Rules in the designer's own words. The first section may have no heading.
    Rewritten,
    /// What each card does, for where the cards themselves are not shown.
    Cards,
    /// How to do by hand what a screen does by itself.
    OnPaper,
    /// What only a screen can do, such as hints and undo.
    OnScreen,
}

/// A file may hold a story of any length, which would take too long to lay out.
pub const MAX_STORY_CHARACTERS: usize = 10_000;

impl RuleSection {
    pub fn new(heading: impl Into<String>, paragraphs: Vec<String>) -> Self {
        Self { heading: heading.into(), paragraphs, kind: SectionKind::Rules, swatches: Vec::new() }
    }

    pub fn of_kind(self, kind: SectionKind) -> Self {
        Self { kind, ..self }
    }

    /// The designer's own words, which come before the rules.
    pub fn story(text: &str, language: Language) -> Option<Self> {
        let text = text.trim();
        let paragraphs = filled_lines(text).map(String::from).collect();
        (!text.is_empty()).then_some(Self::new(say!(language, "heading-story"), paragraphs).of_kind(SectionKind::Story))
    }

    /// The designer's own rules: a line is a paragraph, or after `#` a heading.
    pub fn read(text: &str) -> Vec<Self> {
        let section = |heading, paragraphs| Self::new(heading, paragraphs).of_kind(SectionKind::Rewritten);
        let mut sections: Vec<Self> = Vec::new();
        for line in filled_lines(text) {
            match (heading_in(line), sections.last_mut()) {
                (Some(heading), _) => sections.push(section(heading, Vec::new())),
                (None, Some(last)) => last.paragraphs.push(line.into()),
                (None, None) => sections.push(section("", vec![line.into()])),
            }
        }
        sections
    }

    /// As `read` takes it.
    pub fn as_text(&self) -> String {
        format!("# {}\n{}", self.heading, self.paragraphs.join("\n"))
    }

    /// Such words may be in any language and direction.
    pub fn is_in_own_words(&self) -> bool {
        matches!(self.kind, SectionKind::Story | SectionKind::Rewritten)
    }

    pub fn is_story(&self) -> bool {
        self.kind == SectionKind::Story
    }

    pub fn is_for_screens(&self) -> bool {
        self.kind != SectionKind::OnPaper
    }

    pub fn is_for_paper(&self) -> bool {
        self.kind != SectionKind::OnScreen
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The space is needed, since a sentence may begin "#1". East Asian keyboards type the wide sign.
fn heading_in(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['#', '＃']);
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}
