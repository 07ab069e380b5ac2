//! What a room does by itself: it deals, and plays the computers' seats.

use super::{Identity, Room, hosted::Hosted, live::Live};
use crate::{
    engine::{Illegal, Stop, Stream, Task, rng_for},
    language::{Message, message},
    store::hosting::Stage,
};

/// Computers that have played this long among themselves, in a game that seems endless, give it up.
const MOST_COMPUTER_MOVES_RUNNING: u32 = 500;

/// Slow work, to be done while the room is not locked. What it gives is then done to the room.
pub type Chore<G> = Box<dyn FnOnce(&Stop) -> Done<G> + Send>;
pub type Done<G> = Box<dyn FnOnce(&mut Room<G>) + Send>;

impl<G: Hosted> Room<G> {
    pub fn has_board_each(&self) -> bool {
        self.game.game().board().has_board_each()
    }

    /// Whether people play the same deals against each other.
    pub(super) fn compares_boards(&self) -> bool {
        self.has_board_each() && self.device.is_none()
    }

    /// Pauses the game, and tells the host why.
    pub fn halt(&mut self, why: Message) {
        (self.stage, self.notice) = (Stage::Paused, Some(self.language().say(&why)));
        self.hold_sessions();
        self.revise();
    }

    /// All that is due and has not been handed out yet.
    pub fn chores(&mut self) -> Vec<Chore<G>> {
        let mut chores = if self.compares_boards() { self.share_deals() } else { Vec::new() };
        if self.computer_moves_running > MOST_COMPUTER_MOVES_RUNNING
            && self.session().task() == Some(Task::Computer)
            && self.session().is_endless()
        {
            self.halt(message!("host-endless"));
        }
        self.follow();
        let (now, shares_deals, mut computer_moves) = (self.now, self.compares_boards(), 0);
        let waits_for_class = self.holds_computers();
        for live in self.lives() {
            let (task, revision) = (live.session.task(), live.session.revision());
            let must_wait = match task {
                Some(Task::Computer) => (waits_for_class || now < live.shown_at) && !live.session.is_unattended(),
                Some(Task::SetUp) => shares_deals,
                _ => false,
            };
            if must_wait || live.working_on == Some(revision) {
                continue;
            }
            let Some(work) = live.session.work() else { continue };
            live.working_on = Some(revision);
            computer_moves += u32::from(task == Some(Task::Computer));
            chores.push(Box::new(move |stop| {
                let finished = work.run(stop);
                Box::new(move |room| {
                    let live = room.lives().find(|live| live.session.revision() == revision);
                    if let Some(Err(fault)) = live.map(|live| live.session.complete(finished)) {
                        room.halt(fault.message());
                    }
                })
            }));
        }
        self.computer_moves_running = self.computer_moves_running.saturating_add(computer_moves);
        chores
    }

    /// Each deal is drawn once for all the boards, so that someone's shuffle does not change their later stages.
    fn share_deals(&mut self) -> Vec<Chore<G>> {
        let (mut chores, games, mut fault) = (Vec::<Chore<G>>::new(), self.games, None);
        for Live { session, clock_starts, .. } in self.people.iter_mut().filter_map(|person| person.board.as_mut()) {
            let game = session.playthrough();
            let Some(chance) = game.set_up().filter(|_| session.task() == Some(Task::SetUp)) else { continue };
            *clock_starts = None;
            let number = G::deal_number(game.state());
            match self.deals.get(&number) {
                Some(Some(deal)) => fault = fault.or(session.force(deal.clone()).err()),
                Some(None) => {}
                None => {
                    self.deals.insert(number, None);
                    let (board, state, seed) = (game.board().clone(), game.state().clone(), game.seed());
                    chores.push(Box::new(move |stop| {
                        let deal = board.draw_outcome(&state, chance, &mut rng_for(seed, Stream::Chance, number), stop);
                        let is_whole = !stop.requested();
                        Box::new(move |room| {
                            if is_whole && room.games == games {
                                room.deals.insert(number, Some(deal));
                                room.changes += 1;
                            }
                        })
                    }));
                }
            }
        }
        if let Some(Illegal(why)) = fault {
            self.halt(why);
        }
        chores
    }

    /// Whether what someone would be shown next is still being dealt. The host waits for every board.
    pub fn is_busy(&self, who: Identity) -> bool {
        let mut boards =
            self.people.iter().filter(|_| who == Identity::Host).filter_map(|person| person.board.as_ref());
        self.place(who).is_ok_and(|(live, _)| live.is_busy()) || boards.any(Live::is_busy)
    }

    /// For when the work that was handed out will never come back.
    pub fn forget_chores(&mut self) {
        self.deals.retain(|_, deal| deal.is_some());
        for live in self.lives() {
            live.working_on = None;
            live.session.skip_time();
        }
    }
}
