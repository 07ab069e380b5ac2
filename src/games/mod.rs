//! The three games, and the one enum that holds a design of any of them.

mod header;
mod list_game;
pub mod mystery;
pub mod pairs;
pub mod race;
#[cfg(test)]
pub mod testing;

pub use header::{DesignFormat, Kind};
pub use list_game::ListGame;

use crate::{
    engine::{Designed, Editable, Game, Photo, Size},
    language::{Language, Message},
};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(title = "Gridsmith design")]
#[allow(clippy::large_enum_variant, reason = "there are few at a time")]
pub enum AnyDesign {
    Race(race::Design),
    Pairs(pairs::Design),
    Mystery(mystery::Design),
}

/// Evaluates `$body` with `$game` naming the board type of a `Kind`, or of an `AnyDesign` whose contents are bound.
macro_rules! with_game {
    ($any:expr, |$design:pat_param, $game:ident| $body:expr) => {
        match $any {
            $crate::games::AnyDesign::Race($design) => $crate::games::with_game!(@in race, $game, $body),
            $crate::games::AnyDesign::Pairs($design) => $crate::games::with_game!(@in pairs, $game, $body),
            $crate::games::AnyDesign::Mystery($design) => $crate::games::with_game!(@in mystery, $game, $body),
        }
    };
    ($kind:expr, |$game:ident| $body:expr) => {
        match $kind {
            $crate::games::Kind::Race => $crate::games::with_game!(@in race, $game, $body),
            $crate::games::Kind::Pairs => $crate::games::with_game!(@in pairs, $game, $body),
            $crate::games::Kind::Mystery => $crate::games::with_game!(@in mystery, $game, $body),
        }
    };
    (@in $module:ident, $game:ident, $body:expr) => {{
        type $game = $crate::games::$module::Board;
        $body
    }};
}
pub(crate) use with_game;

/// Leads from a board type back to the enums.
pub trait Listed: Game {
    const KIND: Kind;

    fn wrap(design: Self::Design) -> AnyDesign;

    fn unwrap(design: AnyDesign) -> Option<Self::Design>;
}

macro_rules! list_game {
    ($module:ident, $variant:ident) => {
        impl Listed for $module::Board {
            const KIND: Kind = Kind::$variant;

            fn wrap(design: Self::Design) -> AnyDesign {
                AnyDesign::$variant(design)
            }

            fn unwrap(design: AnyDesign) -> Option<Self::Design> {
                if let AnyDesign::$variant(design) = design { Some(design) } else { None }
            }
        }
    };
}
list_game!(race, Race);
list_game!(pairs, Pairs);
list_game!(mystery, Mystery);

impl AnyDesign {
    pub fn language(&self) -> Language {
        with_game!(self, |design, _G| design.language())
    }

    /// As `Editable::made_for`.
    pub fn made_for(self, language: Language) -> Self {
        with_game!(self, |design, G| G::wrap(design.made_for(language)))
    }

    /// The grid for a drawn board that is so much wider than high.
    pub fn grid_for_drawing(aspect: f32) -> Size {
        race::Design::grid_for_drawing(aspect)
    }

    pub fn on_drawing(photo: Photo) -> Self {
        Self::Race(race::Design::on_drawing(photo))
    }

    pub fn new(kind: Kind) -> Self {
        with_game!(kind, |G| G::wrap(Default::default()))
    }

    pub fn kind(&self) -> Kind {
        with_game!(self, |_, G| G::KIND)
    }

    pub fn title(&self) -> &str {
        with_game!(self, |design, G| <G as Designed>::Design::title(design))
    }
}

/// A converted value, with what was guessed, repaired or left out on the way.
#[derive(Clone, Debug)]
pub struct Noted<T> {
    pub value: T,
    pub notes: Vec<Message>,
}

impl<T> Noted<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Noted<U> {
        Noted { value: convert(self.value), notes: self.notes }
    }
}
