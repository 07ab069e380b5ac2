//! Questions and their topics, as a design holds them.

use crate::{
    engine::{Colour, Photo, words},
    games::race::limits::MAX_ANSWERS,
    language::{Arg, Language, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// With wrong answers it is multiple choice. A blank answer is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "Question")]
pub struct Question {
    pub text: String,
    #[serde(default)]
    pub right: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
    /// All its answers, if they are always shown in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
    /// Shown once it is answered.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
}

/// The colour of the questions that name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub name: String,
    pub colour: Colour,
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The limit is checked once the whole question is read, so that the message can quote it.
impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let question = Self::deserialize(from)?;
        if (question.right.len() + question.wrong.len()).max(question.order.len()) > MAX_ANSWERS {
            let text = words::shorten(&question.text, 60);
            return Err(D::Error::custom(message!("file-too-many-answers", text, limit = MAX_ANSWERS)));
        }
        Ok(question)
    }
}

/// Answers are known by their words in any of these languages, whatever the design's.
const COME_FIRST: [&str; 11] =
    ["true", "yes", "wahr", "richtig", "ja", "verdadero", "sí", "vrai", "oui", "verdadeiro", "sim"];
const SPEAK_OF_THE_OTHERS: [&str; 7] =
    ["of the above", "of these", "der genannten", "der obigen", "de ces réponses", "ci-dessus", "as anteriores"];

fn given(answers: &[String]) -> impl Iterator<Item = &str> + Clone {
    answers.iter().map(String::as_str).filter(|answer| !answer.trim().is_empty())
}

impl Question {
    pub fn right_answers(&self) -> impl Iterator<Item = &str> + Clone {
        given(&self.right)
    }

    pub fn wrong_answers(&self) -> impl Iterator<Item = &str> + Clone {
        given(&self.wrong)
    }

    /// The right ones first.
    pub fn answers(&self) -> impl Iterator<Item = &str> + Clone {
        self.right_answers().chain(self.wrong_answers())
    }

    /// Whether it has no `order`, or one that lists just its answers.
    pub fn has_sound_order(&self) -> bool {
        let (mut listed, mut answers) = (Vec::from_iter(given(&self.order)), Vec::from_iter(self.answers()));
        listed.sort_unstable();
        answers.sort_unstable();
        self.order.is_empty() || listed == answers
    }

    /// Keeps the `order` in step with an answer that has changed from `old` to `new`, and tells its place there.
    ///
    /// An answer that is being typed may for a moment be blank, or read like another. It keeps its `last_place` then.
    pub fn follow_answer(&mut self, old: &str, new: &str, last_place: Option<usize>) -> Option<usize> {
        if self.order.is_empty() {
            return None;
        }
        let (order, was_blank) = (&mut self.order, old.trim().is_empty());
        let holds_old = |place: &usize| !was_blank && order.get(*place).is_some_and(|answer| answer == old);
        let held = last_place.filter(holds_old).or_else(|| (0..order.len()).find(holds_old));
        let place = held.or(last_place).unwrap_or(usize::MAX).min(order.len());
        order.splice(place..place + usize::from(held.is_some()), (!new.trim().is_empty()).then(|| new.to_owned()));
        Some(place)
    }

    /// "56", or "Platypus or Echidna".
    pub fn solution(&self, language: Language) -> String {
        language.write(&Arg::or(self.right_answers()))
    }

    /// The answers to choose from, in its `order` or else in one that follows from their words alone. An open question has none.
    pub fn choices(&self) -> Vec<&str> {
        if self.wrong_answers().next().is_none() {
            return Vec::new();
        }
        let mut choices: Vec<_> = self.answers().collect();
        choices.sort_by_cached_key(|&answer| {
            let lower = answer.to_lowercase();
            let place = match lower.trim() {
                answer if COME_FIRST.contains(&answer) => 0,
                answer if SPEAK_OF_THE_OTHERS.iter().any(|words| answer.contains(words)) => 2,
                _ => 1,
            };
            (self.order.iter().position(|listed| listed == answer), place, scatter(&self.text, answer), answer)
        });
        choices.dedup();
        choices
    }
}

/// FNV-1a with its high bits mixed in, so that the order is the same on every machine and differs between questions.
fn scatter(question: &str, answer: &str) -> u64 {
    let bytes = answer.bytes().chain(question.bytes().take(200));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
