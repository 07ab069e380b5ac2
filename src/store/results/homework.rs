//! One pupil's result as a short text, which an exported page writes and the teacher's window reads.
//!
//! It is a line for people, and then `[gridsmith-result VERSION CODE]`. The code is JSON, compressed with zlib, whose
//! checksum finds damage, and written in base64. It names its questions by number, so it means nothing without its game.

use super::{
    score::Scores,
    sheet::{Standing, short_text},
};
use crate::{
    engine::{FoundVersion, StoredFormat},
    language::{Language, Message, message, say},
    store::formats::HomeworkFormat,
};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use std::io::{self, Read};

const OPENING: &str = "[gridsmith-result";
/// Unpacked. It leaves room for the most questions that a design can have.
const MAX_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {
    /// The id of its `Assignment`.
    pub(super) game: u64,
    /// Abridged, to say what game it is of.
    #[serde(deserialize_with = "short_text")]
    pub(super) title: String,
    /// Tells this pupil's try from every other.
    pub(super) id: u32,
    #[serde(deserialize_with = "short_text")]
    pub name: String,
    /// Of the questions that came up.
    pub(super) keys: Vec<u32>,
    /// For each of those.
    pub(super) scores: Scores,
    /// A key, a wrong answer, and how often it was given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) mistakes: Vec<(u32, String, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) standing: Option<Standing>,
}

/// Why a result was not taken.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum HomeworkError {
    CutShort,
    Damaged,
    Version(Message),
    OtherGame(String),
    OtherQuestions,
    Repeated,
    Full,
}

impl HomeworkError {
    pub fn message(&self) -> Message {
        match self {
            Self::CutShort => message!("handed-cut-short"),
            Self::Damaged => message!("handed-damaged"),
            Self::Version(why) => why.clone(),
            Self::OtherGame(title) => message!("handed-other-game", title),
            Self::OtherQuestions => message!("handed-other-questions"),
            Self::Repeated => message!("handed-repeated"),
            Self::Full => message!("handed-full"),
        }
    }
}

pub fn is_in(text: &str) -> bool {
    text.contains(OPENING)
}

/// Every result in a text, whatever stands around them.
pub fn all_in(text: &str) -> impl Iterator<Item = Result<Homework, HomeworkError>> {
    text.split(OPENING).skip(1).map(Homework::read)
}

impl Homework {
    /// “7 of 9 right”, and in pairs how far they came.
    pub fn summary(&self, language: Language) -> String {
        let super::Score { right, asked, .. } = self.scores.0.iter().copied().sum();
        let score =
            if asked == 0 { say!(language, "homework-nothing") } else { say!(language, "report-score", right, asked) };
        score + &self.standing.as_ref().map(|standing| format!(", {}", standing.text)).unwrap_or_default()
    }

    pub fn to_text(&self, language: Language) -> io::Result<String> {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        serde_json::to_writer(&mut packer, self)?;
        // A name or a title must not begin another result.
        let line =
            say!(language, "homework-line", name = &self.name, summary = self.summary(language), title = &self.title)
                .replace('[', "(");
        let code = BASE64_STANDARD_NO_PAD.encode(packer.finish()?);
        Ok(format!("{line}\n{OPENING} {} {code}]\n", HomeworkFormat::LATEST))
    }

    /// `text` begins after the opening. Mail may have broken its lines, and quoted them.
    fn read(text: &str) -> Result<Self, HomeworkError> {
        let (inside, _) = text.split_once(']').ok_or(HomeworkError::CutShort)?;
        let is_gap = |it: char| it.is_whitespace() || matches!(it, '>' | '\u{ad}' | '\u{200b}');
        let mut words = inside.split(is_gap).filter(|word| !word.is_empty());
        let number: u64 = words.next().and_then(|word| word.parse().ok()).ok_or(HomeworkError::Damaged)?;
        let version =
            FoundVersion::<HomeworkFormat>::try_from(number).map_err(|why| HomeworkError::Version(why.message()))?;
        let packed = BASE64_STANDARD_NO_PAD.decode(String::from_iter(words)).map_err(|_| HomeworkError::Damaged)?;
        let mut json = String::new();
        ZlibDecoder::new(&packed[..]).take(MAX_BYTES).read_to_string(&mut json).map_err(|_| HomeworkError::Damaged)?;
        let homework = serde_json::from_str::<Self>(&version.migrate(json.into())).ok();
        homework.filter(|it| it.keys.len() == it.scores.0.len()).ok_or(HomeworkError::Damaged)
    }
}
