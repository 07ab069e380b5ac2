use crate::{
    engine::{Illegal, Offset, Pos, Rewritten, Size, TurnSeconds},
    language::{Language, LanguageTag, Message, message},
};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeSet;

pub type Cells = BTreeSet<Pos>;

/// Why an edit cannot be made, as a sentence for the designer.
pub type Refusal = Illegal;

impl Refusal {
    pub const OFF_THE_BOARD: Self = Self(message!("edit-off-the-board"));
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

impl From<&Refusal> for Message {
    fn from(refusal: &Refusal) -> Self {
        refusal.0.clone()
    }
}

/// A design as the editor's shared commands see it: titled pages of cells whose contents can be lifted and put down.
pub trait Editable: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The contents of some cells, at the places that they came from.
    type Clip: Serialize + DeserializeOwned;

    const USUAL_TURN_SECONDS: TurnSeconds;
    /// What the seconds are for.
    const TURN: &'static str = "turn";

    fn title(&self) -> &str;

    fn title_mut(&mut self) -> &mut String;

    fn story(&self) -> &str;

    fn rewritten(&self) -> Option<&Rewritten<Self>>;

    fn rewritten_mut(&mut self) -> &mut Option<Rewritten<Self>>;

    /// The designer's text of the rules. A blank one would leave players with none, and so does not count.
    fn own_wording(&self) -> Option<&str> {
        self.rewritten().map(|rules| rules.text.as_str()).filter(|text| !text.trim().is_empty())
    }

    /// Of all that its players read.
    fn language(&self) -> Language;

    fn set_language(&mut self, language: LanguageTag);

    /// For a design that is as Gridsmith made it, in English.
    fn made_for(self, language: Language) -> Self {
        let mut design = language.translated(self);
        design.set_language(language.into());
        design
    }

    fn turn_seconds(&self) -> u32;

    /// The usual time is not stored.
    fn set_turn_seconds(&mut self, seconds: u32);

    /// How many boards the design holds.
    fn pages(&self) -> usize {
        1
    }

    fn size(&self, page: usize) -> Size;

    fn copy(&self, page: usize, cells: &Cells) -> Self::Clip;

    fn erase(&mut self, page: usize, cells: &Cells);

    /// After a refusal the design may show the bad placement, for a preview, and must not be kept.
    fn paste(&mut self, page: usize, clip: &Self::Clip, by: Offset) -> Result<(), Refusal>;

    /// Moves the contents of cells. A refusal is as for `paste`.
    fn shift(&mut self, page: usize, cells: &Cells, by: Offset) -> Result<(), Refusal> {
        let clip = self.copy(page, cells);
        self.erase(page, cells);
        self.paste(page, &clip, by)
    }
}

/// The methods of `Editable` for the fields that every design has.
macro_rules! common_fields {
    () => {
        fn title(&self) -> &str {
            &self.title
        }

        fn title_mut(&mut self) -> &mut String {
            &mut self.title
        }

        fn story(&self) -> &str {
            &self.story
        }

        fn rewritten(&self) -> Option<&$crate::engine::Rewritten<Self>> {
            self.rewritten_rules.as_ref()
        }

        fn rewritten_mut(&mut self) -> &mut Option<$crate::engine::Rewritten<Self>> {
            &mut self.rewritten_rules
        }

        fn language(&self) -> $crate::language::Language {
            self.language.spoken()
        }

        fn set_language(&mut self, language: $crate::language::LanguageTag) {
            self.language = language;
        }

        fn turn_seconds(&self) -> u32 {
            self.seconds_per_turn.unwrap_or(Self::USUAL_TURN_SECONDS).0
        }

        fn set_turn_seconds(&mut self, seconds: u32) {
            let own = $crate::engine::TurnSeconds(seconds);
            self.seconds_per_turn = (own != Self::USUAL_TURN_SECONDS).then_some(own);
        }
    };
}
pub(crate) use common_fields;
