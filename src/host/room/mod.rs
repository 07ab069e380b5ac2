//! A hosted game with its people. It starts no thread and reads no clock.

pub mod chronicle;
mod clocks;
mod driving;
pub mod gallery;
pub mod games;
pub mod hosted;
mod keeping;
pub mod lesson;
mod live;
mod one_device;
pub mod orders;
pub mod people;
pub mod scene;
pub mod secrets;
pub mod view;

use crate::{
    engine::{Action, Control, Editable, Illegal, Level, Player, Playthrough, Seat, Session, require},
    language::{Language, Message, message},
    screen::Wish,
    store::hosting::{Door, MAX_HOST_TOKENS, Marks, Stage, TokenHash},
};
use chronicle::Chronicle;
use gallery::Gallery;
use hosted::Hosted;
use lesson::Lesson;
use live::Live;
use secrets::NoRandomness;
use std::{collections::BTreeMap, time::Duration};

pub struct Room<G: Hosted> {
    /// With a board each, it is never played: each board begins as a copy of it.
    pub(super) game: Live<G>,
    /// Who plays each seat when no phone does.
    pub(super) stand_ins: Vec<Player>,
    pub(super) people: Vec<Person<G>>,
    /// Ids are not used again, or what was meant for someone who has gone could reach a newcomer.
    pub(super) last_id: u32,
    pub(super) hosts: Vec<TokenHash>,
    pub(super) code: String,
    pub(super) stage: Stage,
    /// How many rematches there have been.
    pub(super) games: u32,
    /// With a board each: the deals that all share, by their number. One that is being drawn has none yet.
    pub(super) deals: BTreeMap<u64, Option<G::Outcome>>,
    pub(super) layout: G::Layout,
    pub(super) gallery: Gallery,
    /// The port that the phones know, or else 0.
    pub port: u16,
    /// Computers wait for events to be shown, for so many times their usual length.
    pub pace: f32,
    /// Until then something shows the game, so that there is an animation to wait for.
    pub watched_until: Duration,
    /// Since any fixed moment.
    pub(super) now: Duration,
    /// Why the game has stopped by itself.
    pub(super) notice: Option<String>,
    /// The count of changes at which a failed save was last taken back.
    pub(super) rolled_back_at: Option<u64>,
    pub(super) computer_moves_running: u32,
    /// Counts the changes that may show in any view without a step.
    pub(super) revision: u64,
    /// Counts every change.
    pub(super) changes: u64,
    /// How many of the people's own boards are over.
    pub(super) boards_over: usize,
    pub(super) lesson: Lesson,
    pub(super) door: Door,
    pub(super) knocks: Vec<Knock>,
    pub chronicle: Chronicle,
    /// How many times someone has been given another name.
    pub(super) renames: u32,
    pub(super) last_tick: Option<Duration>,
    /// Gives the date and the time, for results.
    pub calendar: fn() -> String,
    /// In an exported page. A hosted game has none.
    pub(super) device: Option<Device>,
}

/// One screen that all of a room's people pass round.
#[derive(Default)]
pub struct Device {
    /// Whose secrets are in sight, and at which step they were asked for.
    unveiled: Option<(Seat, u32)>,
    /// Who had it last, by their place among the people.
    holder: usize,
}

pub struct Person<G: Hosted> {
    pub id: u32,
    pub name: String,
    pub token: TokenHash,
    pub seat: Option<Seat>,
    pub board: Option<Live<G>>,
    pub last_heard: Option<Duration>,
    pub is_online: bool,
    /// After a restart they are for a while neither this nor online.
    pub is_away: bool,
    /// A page is heard from more often than a program need be.
    pub has_page: bool,
    pub marks: Marks,
}

impl<G: Hosted> Person<G> {
    fn new(id: u32, name: String, token: TokenHash, seat: Option<Seat>, board: Option<Live<G>>, marks: Marks) -> Self {
        Self {
            id,
            name,
            token,
            seat,
            board,
            marks,
            last_heard: None,
            is_online: false,
            is_away: false,
            has_page: false,
        }
    }
}

/// Another browser asks for a person's place.
pub struct Knock {
    person: u32,
    token: TokenHash,
    asked_at: Duration,
    /// When the page that has the place was asked to show that it is there, until it does.
    called_at: Option<Duration>,
    is_contested: bool,
    is_refused: bool,
}

/// Whose token a request has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    Host,
    Person(u32),
}

/// Why something that was asked of a room was not done.
#[derive(Debug)]
pub enum Refusal {
    Stranger,
    WrongCode,
    BadJoin(Message),
    Shut(Message),
    /// Why their token works no more.
    Gone(Message),
    Full,
    Stale,
    Illegal(Illegal),
    NoRandomness(NoRandomness),
}

impl Refusal {
    pub fn message(&self) -> Message {
        match self {
            Self::Stranger => message!("refused-stranger"),
            Self::WrongCode => message!("refused-code"),
            Self::Full => message!("refused-full"),
            Self::Stale => message!("refused-stale"),
            Self::BadJoin(why) | Self::Shut(why) | Self::Gone(why) | Self::Illegal(Illegal(why)) => why.clone(),
            Self::NoRandomness(fault) => fault.message(),
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl From<Illegal> for Refusal {
    fn from(why: Illegal) -> Self {
        Self::Illegal(why)
    }
}

impl From<NoRandomness> for Refusal {
    fn from(fault: NoRandomness) -> Self {
        Self::NoRandomness(fault)
    }
}

impl<G: Hosted> Room<G> {
    /// Of all that its people read.
    pub fn language(&self) -> Language {
        self.game.game().board().design().language()
    }

    /// A lobby with every seat free. One that is still free at the start goes to a computer, or in a game that is under
    /// way, back to whoever had it.
    pub fn new(game: Playthrough<G>) -> Result<Self, NoRandomness> {
        let stand_in = |player: &Player| match player.control {
            Control::Computer(_) => player.clone(),
            _ if game.is_unfinished() => Player { control: Control::Person, ..player.clone() },
            _ => Player { control: Control::Computer(Level::default()), ..player.clone() },
        };
        let stand_ins = game.players().iter().map(stand_in).collect();
        let mut room = Self::with_code(game, stand_ins, secrets::new_code()?);
        for seat in room.seats() {
            room.give(seat, Control::Phone);
        }
        room.hold_sessions();
        room.game.absorb();
        Ok(room)
    }

    pub(super) fn with_code(game: Playthrough<G>, stand_ins: Vec<Player>, code: String) -> Self {
        Self {
            layout: game.board().layout(),
            game: Live::new(game, 0),
            stand_ins,
            people: Vec::new(),
            last_id: 0,
            hosts: Vec::new(),
            code,
            stage: Stage::Lobby,
            games: 0,
            deals: BTreeMap::new(),
            gallery: Gallery::default(),
            port: 0,
            pace: 1.0,
            watched_until: Duration::ZERO,
            now: Duration::ZERO,
            notice: None,
            rolled_back_at: None,
            computer_moves_running: 0,
            revision: 0,
            changes: 0,
            boards_over: 0,
            lesson: Lesson::default(),
            door: Door::default(),
            knocks: Vec::new(),
            chronicle: Chronicle::default(),
            renames: 0,
            last_tick: None,
            calendar: String::new,
            device: None,
        }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Changes whenever there is something new to show or to save.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// For the host's own screen.
    pub fn session(&self) -> &Session<G> {
        &self.game.session
    }

    pub fn change_session<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        self.revise();
        change(&mut self.game.session)
    }

    /// How many games have been begun after the first.
    pub fn games(&self) -> u32 {
        self.games
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.stand_ins.len())
    }

    /// Only a hash is kept, so each run of the host needs a token of its own. The earlier ones go on working.
    pub fn new_host_token(&mut self) -> Result<String, NoRandomness> {
        let token = secrets::new_token()?;
        if self.hosts.len() == MAX_HOST_TOKENS {
            // The first may well be open on the projector.
            self.hosts.remove(1);
        }
        self.hosts.push(secrets::hash(&token));
        Ok(token)
    }

    /// Every hash is compared, whichever fits.
    pub(super) fn identify(&self, token: &TokenHash) -> Option<Identity> {
        let hosts = self.hosts.iter().map(|hash| (hash, Identity::Host));
        let guests = self.people.iter().map(|person| (&person.token, Identity::Person(person.id)));
        hosts.chain(guests).fold(None, |found, (hash, who)| found.or(secrets::are_equal(hash, token).then_some(who)))
    }

    /// The host is nobody in particular.
    pub(super) fn person(&self, who: Identity) -> Result<Option<&Person<G>>, Refusal> {
        let Identity::Person(id) = who else { return Ok(None) };
        self.people.iter().find(|person| person.id == id).map(Some).ok_or(Refusal::Stranger)
    }

    /// The game that someone plays or watches, and their seat in it.
    pub(super) fn place(&self, who: Identity) -> Result<(&Live<G>, Option<Seat>), Refusal> {
        Ok(match self.person(who)? {
            Some(Person { board: Some(own), .. }) => (own, Some(Seat(0))),
            person => (&self.game, person.and_then(|person| person.seat)),
        })
    }

    pub(super) fn lives(&mut self) -> impl Iterator<Item = &mut Live<G>> {
        std::iter::once(&mut self.game).chain(self.people.iter_mut().filter_map(|person| person.board.as_mut()))
    }

    /// Nothing moves unless the game is being played.
    pub(super) fn hold_sessions(&mut self) {
        let is_held = self.stage != Stage::Playing;
        self.game.session.set_paused(is_held || self.has_board_each());
        for board in self.people.iter_mut().filter_map(|person| person.board.as_mut()) {
            board.session.set_paused(is_held);
        }
    }

    pub(super) fn give(&mut self, seat: Seat, control: Control) {
        self.game.session.reseat(seat, self.stand_in_name(seat), control);
    }

    pub(super) fn revise(&mut self) {
        (self.revision, self.changes) = (self.revision + 1, self.changes + 1);
    }

    /// Takes in what has been done to the sessions.
    pub fn follow(&mut self) {
        let (now, pace) = (self.now, if self.now < self.watched_until { self.pace } else { 0.0 });
        let changed = self.lives().map(|live| live.follow(now, pace)).filter(|&changed| changed).count();
        if changed > 0 {
            let boards = self.people.iter().filter_map(|person| person.board.as_ref());
            self.boards_over = boards.filter(|board| board.game().status().is_over()).count();
            self.changes += 1;
        }
        self.follow_lesson();
    }

    /// The session in which someone may do something now. `step` is the one that they saw.
    fn admit(&mut self, who: Identity, step: Option<u64>) -> Result<(&mut Session<G>, Seat), Refusal> {
        let (live, seat) = self.place(who)?;
        if step.is_some_and(|step| step != u64::from(live.step)) {
            return Err(Refusal::Stale);
        }
        let seat = seat.ok_or_else(|| Illegal::from(message!("refused-watching")))?;
        require(self.stage != Stage::Lobby, message!("refused-not-begun"))?;
        require(self.stage != Stage::Paused || step.is_none(), message!("game-paused"))?;
        self.start_clock(who, Duration::ZERO);
        let person = self.people.iter_mut().find(|person| who == Identity::Person(person.id));
        Ok((&mut person.and_then(|person| person.board.as_mut()).unwrap_or(&mut self.game).session, seat))
    }

    pub fn act(&mut self, who: Identity, step: u64, action: &str) -> Result<(), Refusal> {
        if self.vote(who, step, action)? {
            return Ok(());
        }
        let (session, seat) = self.admit(who, Some(step))?;
        let game = session.playthrough();
        require(!game.status().is_over(), message!("game-over"))?;
        game.status().admit(seat)?;
        // One sentence for whatever is wrong with it, so that a refusal tells nothing.
        let choice = match game.board().parse(action) {
            Ok(Action::Choice(choice))
                if G::is_for_finding(&choice) || game.board().listed(game.state()).contains(&choice) =>
            {
                choice
            }
            _ => return Err(Illegal::from(message!("refused-that")).into()),
        };
        let mistakes = game.board().mistakes(game.state(), &choice);
        if let Err(illegal) = session.choose(seat, choice) {
            self.mark_mistakes(who, &mistakes);
            return Err(illegal.into());
        }
        self.computer_moves_running = 0;
        Ok(())
    }

    pub fn wish(&mut self, who: Identity, step: Option<u64>, wish: Wish) -> Result<(), Refusal> {
        // A tick means the same at any step, and can be made during a pause.
        let step = if matches!(wish, Wish::Tick { .. }) { None } else { Some(step.ok_or(Refusal::Stale)?) };
        let (session, seat) = self.admit(who, step)?;
        G::grant(session, seat, wish)?;
        if !self.has_board_each() {
            self.revise();
        }
        Ok(())
    }
}
