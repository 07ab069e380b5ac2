//! What a game supplies, in traits that are split by who calls them. A game's board implements them all.

use crate::{
    engine::{Action, Checked, Editable, Illegal, Level, Player, Problem, Rng, RuleSection, Ruleset, Seat, Stop},
    language::message,
};
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;

pub trait Game: Designed + Notation + ComputerPlay + Records {}

impl<G: Designed + Notation + ComputerPlay + Records> Game for G {}

/// For editors and files: a board is a design that has been checked and indexed.
pub trait Designed: Sized + Send + Sync + 'static {
    /// Plain data, which may be wrong.
    type Design: Editable;

    fn check(design: &Self::Design) -> Checked<Self>;

    /// The warnings that take a search to find.
    fn deep_problems(&self, _stop: &Stop) -> Vec<Problem> {
        Vec::new()
    }

    fn design(&self) -> &Self::Design;

    /// The rules in words, written from the design's own settings.
    fn written_rules(design: &Self::Design) -> Vec<RuleSection>;

    /// A copy with the same written rules, but no pictures, questions or other contents that those do not tell of.
    fn bare(design: &Self::Design) -> Self::Design;

    /// What players read: the story, and then the rules as the designer or else Gridsmith wrote them.
    fn how_to_play(design: &Self::Design) -> Vec<RuleSection> {
        let rules = design.own_wording().map_or_else(|| Self::written_rules(design), RuleSection::read);
        RuleSection::story(design.story(), design.language()).into_iter().chain(rules).collect()
    }

    /// The seating that the design asks for.
    fn default_players(&self) -> Vec<Player>;
}

/// For saved games and the command line.
pub trait Notation: Ruleset {
    fn parse(&self, text: &str) -> Result<Action<Self>, Illegal>;

    fn format(&self, action: &Action<Self>) -> String;

    /// The whole position, secrets included.
    fn summary(&self, state: &Self::State, viewer: Option<Seat>) -> impl Serialize;
}

/// For screens. A `viewer` of `None` knows only what is public.
pub trait Views: Ruleset {
    /// All that one seat knows of a state.
    type View: Clone + PartialEq + Send;

    /// A game with no secrets lends its state, so that its computers cost no copy.
    fn view<'a>(&self, state: &'a Self::State, viewer: Option<Seat>) -> Cow<'a, Self::View>;

    /// An event without what the viewer did not see of it.
    fn redact(event: &Self::Event, _viewer: Option<Seat>) -> Self::Event {
        event.clone()
    }

    /// The log's sentence for an event that has been redacted.
    fn describe(&self, event: &Self::Event, players: &[Player]) -> Option<String>;

    /// How long an event is shown for at the usual speed, before the next.
    fn seconds(event: &Self::Event) -> f32;
}

/// For sessions and playtests.
pub trait ComputerPlay: Views {
    /// The next step of a solution that an earlier search left with the state. It is also what a hint gives.
    fn planned(&self, _state: &Self::State) -> Option<Self::Choice> {
        None
    }

    /// What a computer does for the seat whose view this is. After a stop the result is of no use.
    fn choose(&self, view: &Self::View, seat: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> Self::Choice;

    /// Whether computer play has gone on so long that it should give the game up.
    fn is_endless(&self, state: &Self::State) -> bool;
}

#[inline]
pub fn computer_choice<G: ComputerPlay>(
    board: &G,
    state: &G::State,
    seat: Seat,
    level: Level,
    rng: &mut Rng,
    stop: &Stop,
) -> G::Choice {
    board.planned(state).unwrap_or_else(|| board.choose(&board.view(state, Some(seat)), seat, level, rng, stop))
}

/// For playthroughs and sessions: what is saved with a game but never undone, such as its clock.
pub trait Records: Views {
    type Record: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send;
    /// All that one seat knows of the record.
    type RecordView: PartialEq;
    /// What a seat may write in the record, at any time.
    type Note;

    fn record_view(&self, record: &Self::Record, state: &Self::State, viewer: Option<Seat>) -> Self::RecordView;

    fn record_note(&self, record: &mut Self::Record, seat: Seat, note: Self::Note);

    /// An action is about to be applied to `state`.
    fn record_action(&self, _record: &mut Self::Record, _state: &Self::State, _action: &Action<Self>) {}

    /// Charges for a choice that the rules have refused, and tells whether it did.
    fn record_refusal(&self, _record: &mut Self::Record, _state: &Self::State, _choice: &Self::Choice) -> bool {
        false
    }

    /// Charges for an undo, or refuses it.
    fn record_undo(&self, _record: &mut Self::Record, _state: &Self::State) -> Result<(), Illegal> {
        Ok(())
    }

    /// Charges for a hint, or refuses it.
    fn record_hint(&self, _record: &mut Self::Record, _state: &Self::State) -> Result<(), Illegal> {
        Err(message!("refused-no-hints").into())
    }

    /// Whether a hint has been paid for since the last action.
    fn has_hint(_record: &Self::Record) -> bool {
        false
    }

    /// Whether a person's thinking is timed in this state.
    fn is_timed(&self, _state: &Self::State) -> bool {
        false
    }

    /// Adds to the clock, and gives the ruling that is due if time has run out.
    fn record_time(&self, _record: &mut Self::Record, _state: &Self::State, _millis: u32) -> Option<Self::Ruling> {
        None
    }

    /// Hides what could be studied for free while the clock is stopped.
    fn cover(_view: &mut Self::View, _events: &mut Vec<Self::Event>) {}
}
