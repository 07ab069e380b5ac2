//! One design, and the game of it that is being played. It answers the page as a host answers a phone.

use super::{
    cover::{self, Cover},
    keeper::{self, Keeper},
    messages::{HandedIn, Pupil, Request, Save, Update},
};
use crate::{
    engine::{Action, Designed, Editable, Illegal, Playthrough, SharingPhotos, Stop, random_seed},
    games::{AnyDesign, Kind, with_game},
    host::{
        Hosted, Order, Room,
        room::{
            Refusal, gallery,
            lesson::Examined,
            people::names,
            view::{self, Stamp},
        },
    },
    language::{Message, message},
    screen::{Art, sound::SAMPLES_PER_SECOND},
    store::results::Assignment,
};
use serde::Serialize;
use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

const NO_GAME: Message = message!("refused-no-game");

pub trait AnyTable {
    /// The answer is JSON.
    fn answer(&mut self, request: Request, now: Duration) -> Result<String, Refusal>;

    /// Those that the answers so far have named.
    fn pictures(&self) -> Vec<Art>;
}

pub fn open(design: &AnyDesign) -> Result<Box<dyn AnyTable>, Illegal> {
    const ERRORS: Message = message!("refused-has-errors");
    // From here on the design's photos are written as references, which keeps a saved game small.
    let photos = SharingPhotos::begin();
    serde_json::to_writer(std::io::sink(), design).map_err(Illegal::verbatim)?;
    with_game!(design, |design, G| {
        let board = G::check(design).board.ok_or(ERRORS)?;
        let (assignment, art) = (board.assignment(), HashMap::new());
        Ok(Box::new(Table {
            board,
            assignment,
            room: None,
            art,
            told: None,
            keeper: Keeper::default(),
            _photos: photos,
        }))
    })
}

/// What the design's page sets as homework, if anything.
pub fn assignment_of(design: &AnyDesign) -> Option<Assignment> {
    with_game!(design, |design, G| G::check(design).board?.assignment())
}

struct Table<G: Hosted> {
    board: Arc<G>,
    assignment: Option<Assignment>,
    room: Option<Room<G>>,
    art: HashMap<String, Art>,
    told: Option<Told>,
    keeper: Keeper,
    _photos: SharingPhotos,
}

/// What the page has been told of. While this stays the same, there is no news.
#[derive(Clone, Copy, PartialEq)]
struct Told {
    view: Stamp,
    changes: u64,
    is_clock_running: bool,
}

fn json(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(|error| Illegal::verbatim(error).into())
}

fn do_chores<G: Hosted>(room: &mut Room<G>) -> bool {
    let chores = room.chores();
    let has_any = !chores.is_empty();
    chores.into_iter().for_each(|chore| chore(&Stop::default())(room));
    has_any
}

impl<G: Hosted> AnyTable for Table<G> {
    fn answer(&mut self, request: Request, now: Duration) -> Result<String, Refusal> {
        if let Some(room) = &mut self.room {
            room.tick_at(now);
        }
        let room = self.room.as_mut().ok_or(Illegal::from(NO_GAME)).map(|room| (room.holder(), room));
        match request {
            Request::Begin { seats, seed } => {
                let players = seats.into_iter().map(|chair| cover::player_in(&*self.board, chair)).collect();
                let game = Playthrough::new(self.board.clone(), seed.unwrap_or_else(random_seed), players)?;
                self.sit_down(Room::at_one_device(game)?, now);
            }
            Request::Resume(save) => self.sit_down(self.restored(&save)?, now),
            Request::Tick { is_reading } => {
                let (_, room) = room?;
                if !is_reading && room.unveiled().is_none() {
                    do_chores(room);
                }
                return self.update(true);
            }
            Request::Act { step, action } => {
                let (who, room) = room?;
                // A refusal may cost time, which the next tick tells.
                room.act(who, step, &action).inspect_err(|_| self.told = None)?;
            }
            Request::Wish { step, wish } => room.map(|(who, room)| room.wish(who, step, wish))??,
            Request::Delegate { step } => room.map(|(who, room)| room.delegate(who, step))??,
            Request::Ready {} => room.map(|(who, room)| room.start_clock(who, Duration::ZERO))?,
            Request::Pause(is_paused) => room?.1.order(Order::Pause(is_paused))?,
            Request::Pace(pace) => room?.1.order(Order::Pace(pace))?,
            Request::Unveil(seat) => room?.1.unveil(seat),
            Request::Cover => {
                let cover = Cover::of(&self.board);
                self.name(cover.art());
                return json(&cover);
            }
            Request::Rehearse => {
                // A deal of pairs may take seconds, which Start would have to wait for.
                if self.room.is_none() && G::KIND != Kind::Pairs {
                    let (art, rehearsal) = (self.art.clone(), self.play_a_first_move(now));
                    (self.room, self.art) = (None, art);
                    rehearsal?;
                }
                return json(&());
            }
            Request::Art(name) => {
                let art = self.art.get(&name).ok_or(Illegal::from(message!("http-nothing")))?;
                return json(&gallery::document_of(art).to_svg());
            }
            Request::Guide => return json(&view::guide(&*self.board)),
            Request::Odds => {
                let (board, seen) = room.map(|(who, room)| room.knowledge(who))??;
                return json(&board.odds(&seen, &Stop::default()).ok_or(Illegal::from(message!("http-nothing")))?);
            }
            Request::Sound(effect) => {
                let mut samples = VecDeque::new();
                effect.mix_into(&mut samples);
                return json(&(SAMPLES_PER_SECOND, samples));
            }
            Request::HandIn { pupil, name } => return json(&self.hand_in(pupil, &name)?),
        }
        self.update(false)
    }

    fn pictures(&self) -> Vec<Art> {
        self.art.values().cloned().collect()
    }
}

impl<G: Hosted> Table<G> {
    fn sit_down(&mut self, mut room: Room<G>, now: Duration) {
        room.tick_at(now);
        (self.room, self.told, self.keeper) = (Some(room), None, Keeper::default());
    }

    fn play_a_first_move(&mut self, now: Duration) -> Result<String, Refusal> {
        let game = Playthrough::new(self.board.clone(), 0, self.board.default_players())?;
        self.sit_down(Room::at_one_device(game)?, now);
        self.update(false)?;
        let room = self.room.as_mut().ok_or(Illegal::from(NO_GAME))?;
        if let Some(choice) = self.board.listed(room.session().playthrough().state()).into_iter().next() {
            let who = room.holder();
            room.act(who, room.stamp(who)?.step, &self.board.format(&Action::Choice(choice)))?;
        }
        self.update(false)
    }

    fn restored(&self, save: &Save) -> Result<Room<G>, Illegal> {
        const UNREADABLE: Message = message!("refused-unreadable-save");
        let saved = keeper::read(save).ok_or(UNREADABLE)?;
        let saved = saved.with_design(G::wrap(self.board.design().clone()));
        let game = saved.resume(&Stop::default()).map_err(|_| UNREADABLE)?;
        Room::restore_at_one_device(game, saved.hosting().ok_or(UNREADABLE)?).map_err(|_| UNREADABLE.into())
    }

    /// A later picture takes an earlier one's name, since a race's board differs with the pawns in play.
    fn name(&mut self, art: impl IntoIterator<Item = Art>) {
        self.art.extend(art.into_iter().map(|art| (art.name.clone(), art)));
    }

    /// Deals and hints are worked out first. A computer's move waits for a tick, so that it holds up no answer.
    fn update(&mut self, only_if_news: bool) -> Result<String, Refusal> {
        let room = self.room.as_mut().ok_or(Illegal::from(NO_GAME))?;
        room.follow();
        let who = room.holder();
        while room.is_busy(who) && do_chores(room) {}
        room.follow();
        let who = room.holder();
        let clock = room.clock(who);
        let is_clock_running = clock.as_ref().is_some_and(|clock| clock.running);
        let told = Told { view: room.stamp(who)?, changes: room.changes(), is_clock_running };
        let before = self.told.replace(told);
        let is_time_to_rewrite = only_if_news && self.keeper.is_full();
        if only_if_news && before == Some(told) && !is_time_to_rewrite {
            return json(&());
        }
        let is_new_view = before.is_none_or(|before| before.view != told.view);
        let (view, art) = is_new_view.then(|| room.view_and_art(who)).transpose()?.unzip();
        let is_whole = is_time_to_rewrite || room.is_over();
        let mut update = Update {
            view,
            clock,
            own: room.own_score(who),
            save: self.keeper.save(room.saved_without_design(), is_whole).map_err(Illegal::verbatim)?,
            veils_hands: room.veils_hands(),
            unveiled: room.unveiled(),
            notice: room.notice().map(String::from),
            pupils: Vec::new(),
        };
        update.pupils = self.pupils().unwrap_or_default();
        self.name(art.into_iter().flatten());
        json(&update)
    }

    fn pupils(&self) -> Option<Vec<Pupil>> {
        let (room, assignment) = (self.room.as_ref().filter(|room| room.is_over())?, self.assignment.as_ref()?);
        let (results, game) = (room.results().last()?, room.session().playthrough());
        let pupils = room.attendees().into_iter().filter_map(|person| {
            let is_named = person.name != cover::usual_name(&*self.board, game.player(person.seat?).piece);
            let summary = assignment.homework_of(results, person.id, "").summary(room.language());
            let name = if is_named { person.name } else { String::new() };
            Some(Pupil { id: person.id, name, seat: person.seat, summary })
        });
        Some(pupils.collect())
    }

    fn hand_in(&self, pupil: u32, name: &str) -> Result<HandedIn, Illegal> {
        let results = self.room.as_ref().filter(|room| room.is_over()).and_then(|room| room.results().last());
        let (results, assignment) = results.zip(self.assignment.as_ref()).ok_or(message!("refused-no-result"))?;
        let text = assignment.homework_of(results, pupil, &names::tidy(name)?).to_text(self.board.design().language());
        Ok(HandedIn { text: text.map_err(Illegal::verbatim)? })
    }
}
