//! What a room shows to each of its people. It is made from a session's view, and holds no time of day.

use super::{
    gallery::Gallery,
    hosted::{Hosted, Progress, Sight},
    orders::Order,
    room::{Identity, Refusal, Room},
    screen::{Bounds, Chart, Clock, Guide, Portrait, Screen, rounded},
};
use crate::{
    engine::{Action, Control, Editable, RuleSection, Seat, words},
    games::Kind,
    store::hosting::Stage,
};
use serde::Serialize;
use serde_json::Value;

/// A view has the log of this many events, so that its size does not grow with the game.
const LATEST_EVENTS: usize = 60;

/// All with one `Viewer` get the same bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Viewer {
    Host,
    Watcher,
    Seat(Seat),
}

/// While this stays the same, so does the view. It never leaves the host.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub viewer: Viewer,
    pub step: u64,
    revision: u64,
    boards_over: usize,
}

#[derive(Serialize)]
pub struct HostedView {
    step: u64,
    seat: Option<Seat>,
    to_act: Option<Seat>,
    legal: Vec<String>,
    over: bool,
    winner: Option<Seat>,
    log: Vec<String>,
    state: Value,
    page: Page,
}

#[derive(Serialize)]
struct Page {
    game: Kind,
    title: String,
    stage: Stage,
    games: u32,
    pace: f64,
    players: Vec<PlayerRow>,
    /// For each line of the log.
    spots: Vec<Option<Bounds>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joined: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    preview: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen: Option<Screen>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chart: Option<Chart>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Vec<Rank>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    host: Option<HostPanel>,
}

#[derive(Serialize)]
struct PlayerRow {
    seat: Seat,
    name: String,
    control: &'static str,
    #[serde(flatten)]
    portrait: Portrait,
}

#[derive(Serialize)]
struct HostPanel {
    people: Vec<Attendee>,
    refusals: Value,
    notice: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Attendee {
    pub id: u32,
    pub name: String,
    pub seat: Option<Seat>,
    pub online: bool,
}

/// How far someone has come on a board of their own.
#[derive(Clone, Serialize)]
pub struct Rank {
    pub seat: Seat,
    pub name: String,
    pub share: f64,
    pub text: String,
    pub finished: bool,
}

impl<G: Hosted> Room<G> {
    pub fn attendees(&self) -> Vec<Attendee> {
        let people = self.people.iter();
        people.map(|it| Attendee { id: it.id, name: it.name.clone(), seat: it.seat, online: it.is_online }).collect()
    }

    /// The quickest of those who have finished, and then the furthest along.
    pub fn ranking(&self) -> Vec<Rank> {
        let boards = self.people.iter().filter_map(|person| {
            let (board, seat) = (person.board.as_ref()?, person.seat?);
            let record = board.session.record_view(None);
            Some((board.game().board().progress(board.game().state(), &record), seat, &person.name))
        });
        let mut boards: Vec<_> = boards.collect();
        let time = |progress: &Progress| progress.millis.unwrap_or(u64::MAX);
        boards.sort_by(|(one, ..), (other, ..)| time(one).cmp(&time(other)).then(other.share.total_cmp(&one.share)));
        let rank = |(Progress { share, text, millis }, seat, name): (_, _, &String)| Rank {
            seat,
            name: name.clone(),
            share: rounded(share),
            text,
            finished: millis.is_some(),
        };
        boards.into_iter().map(rank).collect()
    }

    pub(super) fn stamp(&self, who: Identity) -> Result<Stamp, Refusal> {
        let (live, _) = self.place(who)?;
        let Some(person) = self.person(who)? else {
            let boards = self.people.iter().filter_map(|person| person.board.as_ref());
            let step = boards.chain([live]).map(|live| u64::from(live.step)).sum();
            return Ok(Stamp { viewer: Viewer::Host, step, revision: self.changes, boards_over: 0 });
        };
        Ok(Stamp {
            viewer: person.seat.map_or(Viewer::Watcher, Viewer::Seat),
            step: live.step.into(),
            revision: self.revision,
            boards_over: if live.game().status().is_over() { self.boards_over } else { 0 },
        })
    }

    pub(super) fn view(&mut self, who: Identity) -> Result<HostedView, Refusal> {
        let mut gallery = std::mem::take(&mut self.gallery);
        let view = self.view_naming_art(who, &mut gallery);
        self.gallery = gallery;
        view
    }

    /// In the lobby seats still change hands, so nobody sees a hand there.
    pub(super) fn secrets_of(&self, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|_| self.stage != Stage::Lobby)
    }

    fn view_naming_art(&self, who: Identity, gallery: &mut Gallery) -> Result<HostedView, Refusal> {
        let ((live, viewer), seat) = (self.place(who)?, self.person(who)?.and_then(|person| person.seat));
        let (session, game, is_lobby) = (&live.session, live.game(), self.stage == Stage::Lobby);
        let first_event = game.events().len().saturating_sub(LATEST_EVENTS);
        let view = &session.view_from(self.secrets_of(viewer), first_event);
        let asked = viewer.filter(|_| self.stage == Stage::Playing && view.awaited == viewer);
        let legal = if asked.is_some() { view.board.listed(game.state()) } else { Vec::new() };
        let mut sight = Sight {
            view,
            first_event,
            legal: &legal,
            is_asked: asked.is_some(),
            can_undo: asked.is_some() && session.permits_undo().is_ok(),
            can_hint: asked.is_some_and(|seat| session.permits_hint(seat).is_ok()),
            layout: &self.layout,
            gallery,
        };
        let players = view.seats().filter_map(|seat| {
            let (player, portrait) = (view.player(seat), G::portrait(&mut sight, seat)?);
            let control = match player.control {
                Control::Person => "person",
                Control::Phone if self.is_free(seat) => "free",
                Control::Phone => "phone",
                Control::Computer(_) => "computer",
            };
            Some(PlayerRow { seat, name: words::brief(&player.name), control, portrait })
        });
        let players = players.collect();
        let sees_the_class = G::BOARD_EACH && who == Identity::Host;
        let ranking = (sees_the_class || (G::BOARD_EACH && view.status.winner().is_some())).then(|| self.ranking());
        let place = ranking.as_ref().and_then(|ranking| {
            let place = ranking.iter().position(|rank| Some(rank.seat) == seat)?;
            Some(format!("{} of {}", words::ordinal(place as u32 + 1), ranking.len()))
        });
        let ranking = ranking.filter(|_| sees_the_class);
        // Seat 1 of one's own board is one's seat in the room.
        let in_room = |other: Option<Seat>| if G::BOARD_EACH { other.and(seat) } else { other };
        let (over, winner) = match &ranking {
            Some(ranking) => {
                let over = !ranking.is_empty() && ranking.iter().all(|rank| rank.finished);
                (over, ranking.first().filter(|_| over).map(|rank| rank.seat))
            }
            None => (view.status.is_over(), in_room(view.status.winner())),
        };
        let (log, spots) =
            view.events.iter().filter_map(|event| Some((view.describe(event)?, view.board.spot(event)))).unzip();
        Ok(HostedView {
            step: self.stamp(who)?.step,
            seat,
            to_act: in_room(view.status.to_act()).filter(|_| !is_lobby),
            legal: legal.iter().map(|choice| view.board.format(&Action::Choice(choice.clone()))).collect(),
            over,
            winner,
            log,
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
                preview: (is_lobby && !G::BOARD_EACH).then(|| G::screen(&mut sight).board.art),
                screen: (!is_lobby && !sees_the_class).then(|| G::screen(&mut sight)),
                chart: G::chart(game),
                ranking,
                place,
                host: (who == Identity::Host).then(|| self.host_panel()),
            },
        })
    }

    fn host_panel(&self) -> HostPanel {
        let refusal = |order| self.permits(order).err().map(|why| why.to_string());
        let refusals = serde_json::json!({
            "undo": refusal(Order::Undo),
            "add_seat": refusal(Order::AddSeat),
            "remove_seat": refusal(Order::RemoveSeat),
        });
        HostPanel { people: self.attendees(), refusals, notice: self.notice.clone() }
    }

    pub(super) fn clock(&self, who: Identity) -> Option<Clock> {
        let (live, seat) = self.place(who).ok()?;
        let clock = live.game().board().clock(&live.session.record_view(seat))?;
        let is_timed = live.session.is_timed();
        (is_timed || clock.spent.is_some())
            .then_some(Clock { running: clock.running && is_timed && self.stage == Stage::Playing, ..clock })
    }
}

pub fn guide<G: Hosted>(board: &G) -> Guide {
    let sections = G::how_to_play(board.design()).into_iter().filter(RuleSection::is_for_screens);
    let (story, rules): (Vec<_>, _) = sections.partition(RuleSection::is_story);
    Guide { story: story.into_iter().flat_map(|story| story.paragraphs).collect(), rules, places: board.places() }
}
