//! A room as a saved game, and back.

use super::{Device, Person, Room, hosted::Hosted, live::Live};
use crate::{
    engine::{Action, Control, Illegal, Level, Player, Playthrough, Stop, Stream, require, rng_for},
    language::{Message, message},
    store::{
        game_file::{Fields, ResumeError, SavedGame, fields_of},
        hosting::{Guest, Hosting, MAX_PEOPLE, OwnBoard, Stage},
    },
};

impl<G: Hosted> Room<G> {
    pub fn saved(&mut self) -> SavedGame {
        self.saved_without_design().with_design(G::wrap(self.game.game().board().design().clone()))
    }

    /// This is quick, however long the game.
    pub fn saved_without_design(&mut self) -> SavedGame<()> {
        let guest = |person: &mut Person<G>| Guest {
            id: person.id,
            name: person.name.clone(),
            token: person.token,
            seat: person.seat,
            marks: person.marks,
            board: person.board.as_mut().map(|board| OwnBoard {
                step: board.step,
                actions: board.script(),
                record: fields_of(&board.game().record),
            }),
        };
        let hosting = Hosting {
            code: self.code.clone(),
            port: self.port,
            hosts: self.hosts.clone(),
            stage: self.stage,
            step: self.game.step,
            games: self.games,
            stand_ins: self.stand_ins.clone(),
            people: self.people.iter_mut().map(guest).collect(),
            lesson: self.lesson.saved.clone(),
            door: self.door.clone(),
            asides: self.chronicle.asides.clone(),
        };
        let actions = self.game.script();
        SavedGame::hosted(self.game.game(), actions, hosting)
    }

    /// Whether there is something that its people would want to come back to.
    pub fn is_unfinished(&self) -> bool {
        let boards = self.people.iter().map(|person| person.board.as_ref().unwrap_or(&self.game).game());
        self.game.game().is_unfinished()
            || boards.clone().any(Playthrough::has_begun) && boards.clone().any(|game| !game.status().is_over())
    }

    /// `game` is that of the saved game which `hosting` is from. This may take seconds.
    pub fn restore(game: Playthrough<G>, hosting: &Hosting<Fields>, stop: &Stop) -> Result<Self, ResumeError> {
        Self::restored(game, hosting, None, stop).map_err(ResumeError::Hosting)
    }

    pub(super) fn restored(
        game: Playthrough<G>,
        hosting: &Hosting<Fields>,
        device: Option<Device>,
        stop: &Stop,
    ) -> Result<Self, Illegal> {
        let pieces = |players: &[Player]| players.iter().map(|player| player.piece).collect::<Vec<_>>();
        let are_stand_ins = hosting.stand_ins.iter().all(|player| player.control != Control::Phone);
        require(
            are_stand_ins && pieces(&hosting.stand_ins) == pieces(game.players()),
            message!("hosting-saved-stand-ins"),
        )?;
        let is_code = (4..=16).contains(&hosting.code.len()) && hosting.code.bytes().all(|c| c.is_ascii_uppercase());
        require(is_code, message!("hosting-saved-code"))?;
        let mut room = Self::with_code(game, hosting.stand_ins.clone(), hosting.code.clone());
        room.device = device;
        (room.port, room.stage, room.games) = (hosting.port, hosting.stage, hosting.games);
        (room.hosts, room.game.step) = (hosting.hosts.clone(), hosting.step);
        room.lesson.saved = hosting.lesson.clone();
        require(hosting.asides.is_sorted_by_key(|aside| aside.after), message!("hosting-saved-asides"))?;
        (room.door, room.chronicle.asides) = (hosting.door.clone(), hosting.asides.clone());
        // An id is never used again, though its person has gone.
        room.last_id = hosting.door.departed.iter().map(|gone| gone.id).max().unwrap_or(0);
        for Guest { id, name, token, seat, board, marks } in &hosting.people {
            let seats = if room.has_board_each() { MAX_PEOPLE } else { room.stand_ins.len() };
            let clashes = |other: &Person<G>| other.id == *id || (room.has_board_each() && other.seat == *seat);
            let fits = seat.map_or(!room.has_board_each(), |seat| seat.index() < seats)
                && board.is_some() == room.has_board_each();
            if !fits || room.people.iter().any(clashes) {
                return Err(message!("hosting-saved-person", id = *id).into());
            }
            let board = board.as_ref().map(|board| room.replay_board(board, stop)).transpose();
            let board = board.map_err(|why| message!("hosting-saved-board", id = *id, why = why.0))?;
            let (id, name, token, seat) = (*id, name.clone(), *token, *seat);
            room.last_id = room.last_id.max(id);
            room.people.push(Person::new(id, name, token, seat, board, *marks));
        }
        room.seat_everyone();
        room.hold_sessions();
        for live in room.lives() {
            live.absorb();
        }
        Ok(room)
    }

    /// A deal is worked out again for the first board that has it, and the others share that.
    fn replay_board(&mut self, saved: &OwnBoard<Fields>, stop: &Stop) -> Result<Live<G>, Illegal> {
        let mut game = self.game.game().rewound(0)?;
        let board = game.board().clone();
        for text in saved.actions.after(0) {
            require(!stop.requested(), message!("file-game-cancelled"))?;
            match (board.parse(text)?, game.set_up()) {
                (Action::Outcome(written), Some(_)) if self.compares_boards() => {
                    let number = G::deal_number(game.state());
                    let is_this = |deal: &G::Outcome| board.format(&Action::Outcome(deal.clone())) == *text;
                    let known = self.deals.get(&number).cloned().flatten().filter(is_this);
                    let mut rng = rng_for(game.seed(), Stream::Chance, number);
                    let deal = known.unwrap_or_else(|| board.recall(game.state(), written, &mut rng, stop));
                    game.commit_in_turn(Action::Outcome(deal.clone()))?;
                    self.deals.entry(number).or_insert(Some(deal));
                }
                _ => game.enter(text, stop)?,
            }
        }
        game.record = serde_json::from_value(saved.record.clone().into())
            .map_err(|error| message!("file-game-record", detail = error.to_string()))?;
        Ok(Live::new(game, saved.step))
    }

    /// Without a window nobody sits at the host's screen, so computers take those seats.
    pub fn clear_the_screen(&mut self) {
        let computer = Control::Computer(Level::default());
        for seat in self.seats() {
            if self.stand_ins[seat.index()].is_person() {
                self.stand_ins[seat.index()].control = computer;
            }
            if self.game.game().player(seat).is_person() {
                self.give(seat, computer);
            }
        }
    }

    /// Goes back to what was last saved, because what has happened since could not be.
    pub fn roll_back(&mut self, to: Self, why: Message) {
        let (port, pace, watched_until, now) = (self.port, self.pace, self.watched_until, self.now);
        let (revision, changes, last_id) = (self.revision, self.changes, self.last_id);
        let notice = Some(self.language().say(&why));
        let people = std::mem::take(&mut self.people);
        *self = Self {
            port,
            pace,
            watched_until,
            now,
            revision,
            changes,
            last_id,
            notice,
            calendar: self.calendar,
            renames: self.renames,
            ..to
        };
        // Hearing from them again would be a change, which could not be saved either.
        for person in &mut self.people {
            if let Some(was) = people.iter().find(|was| was.id == person.id) {
                (person.last_heard, person.has_page) = (was.last_heard, was.has_page);
                (person.is_online, person.is_away) = (was.is_online, was.is_away);
            }
        }
        self.revise();
        self.rolled_back_at = Some(self.changes);
    }

    /// Once a change that came after the roll-back has been saved.
    pub fn forget_failed_save(&mut self, saved: u64) {
        if self.rolled_back_at.take_if(|&mut at| saved > at).is_some() && self.stage != Stage::Paused {
            (self.notice, self.changes) = (None, self.changes + 1);
        }
    }
}
