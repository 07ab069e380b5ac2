//! What a room shows to each of its people. It is made from a session's view, and holds no time of day.

use super::{
    Identity, Person, Refusal, Room,
    hosted::{self, BoardProgress, Hosted},
    lesson::LessonView,
    orders::Order,
    people::company::{Company, DoorPanel},
    scene::{Clock, Scene},
};
use crate::{
    engine::{Control, Editable, Level, RuleSection, Seat, words},
    games::Kind,
    language::{message, say},
    screen::{Art, Bounds, Chart, NO_SUCH_WISH, Place, Row, Screened, Sight, rounded},
    store::hosting::Stage,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;

/// A view has the log of this many events, so that its size does not grow with the game.
const LATEST_EVENTS: usize = 60;

/// All with one `Viewer` get the same bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Viewer {
    Host,
    Guest {
        seat: Option<Seat>,
        /// Everyone answers the question, and they have yet to.
        may_vote: bool,
    },
}

/// While this stays the same, so does the view. It never leaves the host.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub viewer: Viewer,
    pub step: u64,
    revision: u64,
    boards_over: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "View")]
pub struct HostedView<Scene> {
    step: u64,
    seat: Option<Seat>,
    to_act: Option<Seat>,
    legal: Vec<String>,
    over: bool,
    winner: Option<Seat>,
    /// The latest sentences, the oldest first.
    log: Vec<String>,
    /// For programs. The page draws `page`.
    state: Value,
    page: Page<Scene>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Page")]
struct Page<Scene> {
    game: Kind,
    title: String,
    stage: Stage,
    /// Goes up with each rematch, which may have another design, and other pictures by the same names.
    games: u32,
    /// Moments last this many times their `seconds`.
    pace: f64,
    players: Vec<Player>,
    /// For each line of the log.
    spots: Vec<Option<Bounds>>,
    joined: Option<usize>,
    preview: Option<Art>,
    screen: Option<Scene>,
    chart: Option<Chart>,
    ranking: Option<Vec<Rank>>,
    place: Option<String>,
    lesson: LessonView,
    company: Company,
    host: Option<HostPanel>,
}

#[derive(Serialize, JsonSchema)]
struct Player {
    #[serde(flatten)]
    row: Row,
    #[schemars(extend("enum" = ["person", "phone", "free", "computer"]))]
    control: &'static str,
    /// Of a computer.
    level: Option<Level>,
}

#[derive(Serialize, JsonSchema)]
struct HostPanel {
    people: Vec<Attendee>,
    door: DoorPanel,
    /// The most teams that can be made now.
    teams: Option<usize>,
    refusals: Refusals,
    /// Why the game stopped by itself.
    notice: Option<String>,
}

/// Why each of these orders would be refused now.
#[derive(Serialize, JsonSchema)]
struct Refusals {
    undo: Option<String>,
    add_seat: Option<String>,
    remove_seat: Option<String>,
}

/// What does not change during a game.
#[derive(Serialize, JsonSchema)]
pub struct Guide {
    story: Vec<String>,
    rules: Vec<RuleSection>,
    places: Vec<Place>,
}

pub type ViewOf<G> = HostedView<Scene<<G as Screened>::Extras, <G as Hosted>::Scenery>>;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Attendee {
    pub id: u32,
    pub name: String,
    pub seat: Option<Seat>,
    pub online: bool,
}

/// How far someone has come on a board of their own.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Rank {
    pub seat: Seat,
    pub name: String,
    pub share: f64,
    pub text: String,
    pub finished: bool,
    /// They joined after the deal, and may have seen it.
    pub late: bool,
}

impl<G: Hosted> Room<G> {
    pub fn attendees(&self) -> Vec<Attendee> {
        let people = self.people.iter();
        people.map(|it| Attendee { id: it.id, name: it.name.clone(), seat: it.seat, online: it.is_online }).collect()
    }

    /// The best first.
    pub fn ranking(&self) -> Vec<Rank> {
        let boards =
            self.people.iter().filter_map(|person| Some((person.board.as_ref()?.progress(), person.seat?, person)));
        let mut boards: Vec<_> = boards.collect();
        boards.sort_by_key(|(progress, ..)| std::cmp::Reverse(progress.merit()));
        let rank = |(BoardProgress { share, text, millis }, seat, person): (_, _, &Person<G>)| Rank {
            seat,
            name: person.name.clone(),
            late: person.marks.late,
            share: rounded(share),
            text,
            finished: millis.is_some(),
        };
        boards.into_iter().map(rank).collect()
    }

    pub fn stamp(&self, who: Identity) -> Result<Stamp, Refusal> {
        let (live, _) = self.place(who)?;
        let Some(person) = self.person(who)? else {
            let boards = self.people.iter().filter_map(|person| person.board.as_ref());
            let step = boards.chain([live]).map(|live| u64::from(live.step)).sum();
            return Ok(Stamp { viewer: Viewer::Host, step, revision: self.changes, boards_over: 0 });
        };
        Ok(Stamp {
            viewer: Viewer::Guest { seat: person.seat, may_vote: self.may_vote(who) },
            step: live.step.into(),
            revision: self.revision,
            boards_over: if live.game().status().is_over() { self.boards_over } else { 0 },
        })
    }

    pub fn view(&mut self, who: Identity) -> Result<ViewOf<G>, Refusal> {
        let (view, named) = self.view_and_art(who)?;
        named.into_iter().for_each(|art| self.gallery.add(art));
        Ok(view)
    }

    /// Whether people share the screen, in a game in which each has secrets.
    pub fn veils_hands(&self) -> bool {
        G::HAS_SECRETS && self.device.is_some() && self.people.len() > 1
    }

    /// The seat whose secrets are on a shared screen. Any step veils them again.
    pub fn unveiled(&self) -> Option<Seat> {
        self.device.as_ref()?.unveiled.filter(|&(_, step)| step == self.game.step).map(|(seat, _)| seat)
    }

    /// In the lobby seats still change hands, so nobody sees a hand there.
    pub fn secrets_of(&self, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|&seat| self.stage != Stage::Lobby && (!self.veils_hands() || self.unveiled() == Some(seat)))
    }

    pub fn view_and_art(&self, who: Identity) -> Result<(ViewOf<G>, Vec<Art>), Refusal> {
        let ((live, viewer), seat) = (self.place(who)?, self.person(who)?.and_then(|person| person.seat));
        let (session, game, is_lobby) = (&live.session, live.game(), self.stage == Stage::Lobby);
        let first_event = game.events().len().saturating_sub(LATEST_EVENTS);
        let view = &session.view_from(self.secrets_of(viewer), first_event);
        let is_on_turn = view.awaited == viewer || (self.has_board_each() && view.status.winner().is_none());
        let acting = viewer.filter(|_| self.stage == Stage::Playing && is_on_turn && self.open_poll().is_none());
        let mut sight = Sight::new(session, view, acting.ok_or(NO_SUCH_WISH.into()));
        (sight.first_event, sight.is_polled) = (first_event, self.may_vote(who));
        (sight.is_shared, sight.recap) = (self.device.is_some(), Some(&live.recap));
        let legal = match (sight.is_polled, sight.is_asked()) {
            (true, _) => self.poll_choices(),
            (_, true) => view.board.listed(game.state()),
            _ => Vec::new(),
        };
        let mut screen = G::screen(&sight);
        let players = std::mem::take(&mut screen.players).into_iter().map(|row| {
            let control = match view.player(row.seat).control {
                Control::Person => "person",
                Control::Phone if self.is_free(row.seat) => "free",
                Control::Phone => "phone",
                Control::Computer(_) => "computer",
            };
            let level = if let Control::Computer(level) = view.player(row.seat).control { Some(level) } else { None };
            Player { row, control, level }
        });
        let players = players.collect();
        let sees_the_class = self.has_board_each() && who == Identity::Host;
        let ranking =
            (sees_the_class || (self.compares_boards() && view.status.winner().is_some())).then(|| self.ranking());
        let place = ranking.as_ref().and_then(|ranking| {
            let place = ranking.iter().position(|rank| Some(rank.seat) == seat)?;
            Some(say!(
                self.language(),
                "host-rank",
                place = message!("ordinal", place = place + 1),
                count = ranking.len()
            ))
        });
        let ranking = ranking.filter(|_| sees_the_class);
        // Seat 1 of one's own board is one's seat in the room.
        let in_room = |other: Option<Seat>| if self.has_board_each() { other.and(seat) } else { other };
        let (over, winner) = match &ranking {
            Some(ranking) => {
                let over = !ranking.is_empty() && ranking.iter().all(|rank| rank.finished);
                (over, ranking.first().filter(|_| over).map(|rank| rank.seat))
            }
            None => (view.status.is_over(), in_room(view.status.winner())),
        };
        let log = Vec::from_iter(self.chronicle.lines(view, &view.events, first_event));
        let spots = log.iter().map(|line| view.board.spot(&view.events[line.event?])).collect();
        let company = self.company(seat, &log);
        let hosted = HostedView {
            step: self.stamp(who)?.step,
            seat,
            to_act: in_room(view.status.to_act()).filter(|_| !is_lobby),
            legal: legal.into_iter().map(|choice| sight.action(choice)).collect(),
            over,
            winner,
            log: log.into_iter().map(|line| line.text).collect(),
            state: G::seen_state(view),
            page: Page {
                game: G::KIND,
                title: words::brief(view.board.design().title()),
                stage: self.stage,
                games: self.games,
                pace: rounded(self.pace),
                players,
                spots,
                joined: is_lobby.then_some(self.people.len()),
                preview: (is_lobby && !self.has_board_each()).then(|| G::backdrop(&sight)),
                screen: (!is_lobby && !sees_the_class).then(|| hosted::scene(&sight, screen, &self.layout)),
                chart: G::chart(game),
                ranking,
                place,
                lesson: self.lesson_view(who == Identity::Host),
                company,
                host: (who == Identity::Host).then(|| self.host_panel()),
            },
        };
        Ok((hosted, sight.into_art()))
    }

    fn host_panel(&self) -> HostPanel {
        let refusal = |order| self.permits(&order).err().map(|why| self.language().say(&why.0));
        let [undo, add_seat, remove_seat] = [Order::Undo, Order::AddSeat, Order::RemoveSeat].map(refusal);
        HostPanel {
            people: self.attendees(),
            door: self.door_panel(self.language()),
            teams: self.most_teams().ok(),
            refusals: Refusals { undo, add_seat, remove_seat },
            notice: self.notice.clone(),
        }
    }

    /// What someone's odds are worked out from.
    pub fn knowledge(&self, who: Identity) -> Result<(Arc<G>, G::View), Refusal> {
        let (live, seat) = self.place(who)?;
        let view = live.session.view_from(self.secrets_of(seat), usize::MAX);
        Ok((view.board, view.position))
    }

    pub fn clock(&self, who: Identity) -> Option<Clock> {
        if let left @ Some(_) = self.answer_millis_left() {
            return Some(Clock { running: self.stage == Stage::Playing, spent: None, left });
        }
        let (live, seat) = self.place(who).ok()?;
        let clock = live.game().board().clock(&live.session.record_view(seat))?;
        let is_timed = live.session.is_timed();
        let is_in_sight = self.stage == Stage::Playing && (!self.has_board_each() || live.is_in_sight(self.now));
        (is_timed || clock.spent.is_some())
            .then_some(Clock { running: clock.running && is_timed && is_in_sight, ..clock })
    }
}

pub fn guide<G: Hosted>(board: &G) -> Guide {
    let sections = G::how_to_play(board.design()).into_iter().filter(RuleSection::is_for_screens);
    let (story, rules): (Vec<_>, _) = sections.partition(RuleSection::is_story);
    Guide { story: story.into_iter().flat_map(|story| story.paragraphs).collect(), rules, places: board.places() }
}
