use super::{Language, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The language that a design asks for. It is kept as it is written, though there may be no catalogue for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(description = "A BCP 47 language tag, such as de or pt-BR.")]
pub struct LanguageTag {
    tag: String,
    spoken: Language,
}

impl LanguageTag {
    /// English, where there is no catalogue for it.
    pub fn spoken(&self) -> Language {
        self.spoken
    }
}

impl Language {
    /// The first of these tags that has a catalogue, or else English.
    pub fn best_of(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::of(&tag.parse().ok()?)).unwrap_or_else(Self::english)
    }

    fn of(locale: &icu_locale_core::Locale) -> Option<Self> {
        let tagged = |tag: &str| Self::known().find(|language| language.tag() == tag);
        tagged(&locale.id.to_string()).or_else(|| tagged(locale.id.language.as_str()))
    }
}

impl Default for LanguageTag {
    fn default() -> Self {
        Language::english().into()
    }
}

impl From<Language> for LanguageTag {
    fn from(spoken: Language) -> Self {
        Self { tag: spoken.tag().into(), spoken }
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = Message;

    fn try_from(tag: String) -> Result<Self, Message> {
        let Ok(locale) = tag.parse::<icu_locale_core::Locale>() else {
            return Err(message!("file-not-a-language", text = format!("{tag:.40}")));
        };
        Ok(Self { tag, spoken: Language::of(&locale).unwrap_or(Language::english()) })
    }
}

impl From<LanguageTag> for String {
    fn from(language: LanguageTag) -> Self {
        language.tag
    }
}
