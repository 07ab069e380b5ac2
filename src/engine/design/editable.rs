use crate::engine::{Offset, Pos, Size};
use serde::{Serialize, de::DeserializeOwned};
use std::{borrow::Cow, collections::BTreeSet};

pub type Cells = BTreeSet<Pos>;

/// Why an edit cannot be made, as a sentence for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(Cow<'static, str>);

impl Refusal {
    pub const OFF_THE_BOARD: Self = Self(Cow::Borrowed("That would go off the board."));
}

impl From<&'static str> for Refusal {
    fn from(reason: &'static str) -> Self {
        Self(reason.into())
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

/// A design as the editor's shared commands see it: titled pages of cells whose contents can be lifted and put down.
pub trait Editable: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The contents of some cells, at the places that they came from.
    type Clip: Serialize + DeserializeOwned;

    fn title(&self) -> &str;

    fn title_mut(&mut self) -> &mut String;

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
