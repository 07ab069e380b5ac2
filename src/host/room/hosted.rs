//! What a game supplies to be hosted.

use super::{
    lesson::Examined,
    scene::{Clock, Die, Grid, Moment, Scene},
};
use crate::{
    engine::{Control, Player, Seat, Stop, View},
    picture::Picture,
    screen::{Art, Bounds, Image, Piece, Screen, Screened, Sight, mystery::Odds, rounded},
};
use serde::Serialize;
use serde_json::Value;

/// A phone that is further behind skips the rest.
const MOMENTS: usize = 16;

pub trait Hosted: Screened + Examined {
    /// What is worked out once, for drawing every screen.
    type Layout: Send;

    /// What only this game's board has.
    type Scenery: Serialize + Send + Sync;

    /// A seat sees what others must not.
    const HAS_SECRETS: bool = false;

    /// Everyone plays the same game on a board of their own.
    fn has_board_each(&self) -> bool {
        false
    }

    fn layout(&self) -> Self::Layout;

    /// What `replay` prints, less what the viewer may not know.
    fn seen_state(view: &View<Self>) -> Value;

    /// The choices that a view lists.
    fn listed(&self, state: &Self::State) -> Vec<Self::Choice> {
        self.legal(state)
    }

    /// Whether finding this choice is the player's task, so that it is taken although it is not listed.
    fn is_for_finding(_choice: &Self::Choice) -> bool {
        false
    }

    /// The board without its pieces.
    fn backdrop(sight: &Sight<'_, Self>) -> Art;

    /// For an exported page's first screen. It gives nothing away.
    fn preview(&self) -> Picture {
        Self::draw(self.design(), 0)
    }

    fn scenery(sight: &Sight<'_, Self>) -> Self::Scenery;

    fn grid(_view: &View<Self>) -> Option<Grid> {
        None
    }

    fn pieces_in_play(_sight: &Sight<'_, Self>, _layout: &Self::Layout) -> Vec<Piece> {
        Vec::new()
    }

    /// Adds what is seen of an event, besides its sentence and its dice.
    fn show(_sight: &Sight<'_, Self>, _layout: &Self::Layout, _event: &Self::Event, _moment: &mut Moment) {}

    /// Where on the board an event took place.
    fn spot(&self, _event: &Self::Event) -> Option<Bounds> {
        None
    }

    fn clock(&self, _record: &Self::RecordView) -> Option<Clock> {
        None
    }

    /// The assistant's figures. This may be slow.
    fn odds(&self, _view: &Self::View, _stop: &Stop) -> Option<Odds> {
        None
    }

    /// With a board each: which of the deals that all share is due.
    fn deal_number(_state: &Self::State) -> u64 {
        0
    }

    /// With a board each: how far this one has come.
    fn progress(&self, _state: &Self::State, _record: &Self::RecordView) -> BoardProgress {
        BoardProgress::default()
    }
}

#[derive(Default)]
pub struct BoardProgress {
    /// From 0 to 1.
    pub share: f32,
    pub text: String,
    /// Once the board is cleared.
    pub millis: Option<u64>,
}

impl BoardProgress {
    /// Highest for the quickest of those who have finished, and then for the furthest along.
    pub fn merit(&self) -> u32 {
        let of_time = |millis: u64| u32::MAX - millis.min(u64::from(u32::MAX / 2)) as u32;
        self.millis.map_or((self.share * 1e6) as u32, of_time)
    }
}

/// The view has only the latest events.
pub fn scene<G: Hosted>(
    sight: &Sight<'_, G>,
    screen: Screen<G::Extras>,
    layout: &G::Layout,
) -> Scene<G::Extras, G::Scenery> {
    let (view, first_event, art) = (sight.view, sight.first_event, G::backdrop(sight));
    let dice = |event| Some(G::dice(event)?.into_iter().map(Die::new).collect());
    let moment = |(event, index)| {
        let (seconds, text) = (rounded(G::seconds(event)), view.describe(event));
        let mut moment = Moment { index, seconds, text, dice: dice(event).unwrap_or_default(), ..Moment::default() };
        let is_here = |&seat: &Seat| Some(seat) == view.viewer || (sight.is_shared && !view.player(seat).is_computer());
        let reader = view.board.reader(event).filter(is_here);
        moment.keep = reader.is_some();
        moment.secret_of = reader.filter(|_| G::HAS_SECRETS && reader != view.viewer);
        moment.sound = G::sound(event).filter(|_| sight.is_shared);
        G::show(sight, layout, event, &mut moment);
        Some(moment).filter(|moment| moment.seconds > 0.0 || moment.text.is_some())
    };
    let latest = view.events.iter().zip(first_event..).skip(view.events.len().saturating_sub(MOMENTS));
    Scene {
        screen,
        board: Piece::new("board".into(), Image { art: art.clone(), label: String::new() }, Bounds(art.bounds)),
        pieces: G::pieces_in_play(sight, layout),
        dice: view.events.iter().rev().find_map(dice).unwrap_or_default(),
        moments: latest.filter_map(moment).collect(),
        events: first_event + view.events.len(),
        grid: G::grid(view),
        scenery: G::scenery(sight),
    }
}

/// The seating with one more, who takes the first pawn that is free.
pub fn with_another<G: Hosted>(board: &G, players: &[Player]) -> Option<Vec<Player>> {
    let piece = (0..u8::MAX).find(|&piece| players.iter().all(|player| player.piece != piece))?;
    let newcomer = Player { name: board.pawn(piece)?.1, control: Control::Phone, piece };
    let mut players = [players, &[newcomer]].concat();
    // A mystery is played in the order of its pawns.
    if board.start(&players).is_err() {
        players.sort_by_key(|player| player.piece);
    }
    Some(players)
}
