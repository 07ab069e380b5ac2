//! The window's end of a session: it passes on what people do, and knows which events have been shown.
//!
//! The state is final as soon as an action is applied. Animation only catches up with it, so a fast click can never
//! meet a half-made move. The session is private, so a game's panels can draw on nothing but `view`, and the screen
//! that is made of it.

use super::Link;
use crate::{
    engine::{Action, Control, Editable, Finished, Illegal, Playthrough, Seat, Session, Task, View, require},
    host::Hosted,
    language::{Language, Message, message},
    screen::{Chart, Form, Screen, Sends, Sight},
    store::game_file::SavedGame,
    ui::{
        context::Context,
        kit::{Cached, Job, sound::Effect},
    },
};
use std::sync::Arc;

pub struct Client<G: Hosted> {
    /// Of the session, or of the step being reviewed.
    pub view: View<G>,
    /// The result card has been closed.
    pub result_seen: bool,
    /// A button has asked for it to be filled in.
    pub form: Option<Form>,
    /// Made anew in each frame.
    pub(super) screen: Arc<Screen<G::Extras>>,
    chart: Cached<u64, Option<Chart>>,
    pub(super) session: Link<G>,
    review: Option<Review<G>>,
    /// The revision that `view` is of.
    revision: u64,
    /// The events that have been shown in full, and how far along the next one is, once it has begun.
    pub(super) shown: usize,
    pub(super) progress: Option<f32>,
    /// The event that was begun last, until it is put away.
    pub(super) in_front: Option<usize>,
    pub(super) work: Option<(Task, Job<Finished<G>>)>,
    /// The time and number of the last frame.
    pub(super) last_frame: Option<(f64, u64)>,
    pub(super) had_focus: bool,
    pub(super) needs_repaint: bool,
}

/// An earlier step of a finished game.
struct Review<G: Hosted> {
    then: Session<G>,
    /// What is public at the end.
    end: View<G>,
}

impl<G: Hosted> Client<G> {
    pub fn new(session: Link<G>) -> Self {
        let (view, revision) = session.read(|session| (session.view(None), session.revision()));
        Self {
            shown: view.events.len(),
            view,
            result_seen: false,
            form: None,
            screen: Arc::default(),
            chart: Cached::default(),
            revision,
            session,
            review: None,
            progress: None,
            in_front: None,
            work: None,
            last_frame: None,
            had_focus: false,
            needs_repaint: true,
        }
    }

    /// The design's, in which its players read everything. The controls around the game are in the app's.
    pub fn language(&self) -> Language {
        self.view.board.design().language()
    }

    pub fn saved_game(&self) -> SavedGame {
        self.session.saved_game()
    }

    /// A copy, to be hosted.
    pub fn playthrough(&self) -> Result<Playthrough<G>, Illegal> {
        self.session.read(|session| session.playthrough().rewound(session.playthrough().steps()))
    }

    pub fn is_unfinished(&self) -> bool {
        self.session.is_unfinished()
    }

    pub fn is_hosted(&self) -> bool {
        matches!(self.session, Link::Room(_))
    }

    /// Changes whenever there is something new to save.
    pub fn save_revision(&self) -> u64 {
        self.session.save_revision()
    }

    /// Changes whenever the position in `view` does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn screen(&self) -> Arc<Screen<G::Extras>> {
        self.screen.clone()
    }

    /// Hands `look` what a screen is made from.
    pub fn with_sight<T>(&self, look: impl FnOnce(&Sight<'_, G>) -> T) -> T {
        let seat = require(self.reading().is_none(), message!("play-read-first")).and(self.own_seat());
        self.session.read(|session| {
            let mut sight = Sight::new(session, &self.view, seat);
            (sight.unshown, sight.is_midway) = (self.upcoming().0, self.progress.is_some());
            look(&sight)
        })
    }

    pub(super) fn chart(&mut self) -> Option<Chart> {
        self.chart.get(self.revision, || self.session.read(|session| G::chart(session.playthrough()))).clone()
    }

    /// The game as far as it has been played, even during a review.
    pub fn latest(&self) -> &View<G> {
        self.review.as_ref().map_or(&self.view, |review| &review.end)
    }

    /// Says whose secrets the screen may show.
    pub fn set_viewer(&mut self, viewer: Option<Seat>) {
        self.refresh(viewer);
    }

    pub(super) fn refresh(&mut self, viewer: Option<Seat>) {
        let (fresh, record) = self.session.read(|session| {
            let shown = self.review.as_ref().map_or(session, |review| &review.then);
            let is_stale = (shown.revision(), viewer) != (self.revision, self.view.viewer);
            // A record is never undone, so a review shows today's.
            (is_stale.then(|| (shown.view(viewer), shown.revision())), session.record_view(viewer))
        });
        let Some((view, revision)) = fresh else { return self.view.record = record };
        self.work.take_if(|_| revision != self.revision);
        (self.view, self.revision, self.needs_repaint) = (View { record, ..view }, revision, true);
        self.in_front.take_if(|event| *event >= self.view.events.len());
        self.result_seen &= self.latest().status.is_over();
        if self.shown >= self.view.events.len() {
            self.catch_up();
        }
    }

    /// Does something to the session, and brings the view up to date.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        let outcome = self.session.change(change);
        self.refresh(self.view.viewer);
        outcome
    }

    pub(super) fn take_needs_repaint(&mut self) -> bool {
        std::mem::take(&mut self.needs_repaint)
    }
}

/// What people do. Each is for the seat to act, and is refused in a review.
impl<G: Hosted> Client<G> {
    fn seat(&self) -> Result<Seat, Illegal> {
        require(!self.is_review(), message!("game-over")).map(|()| self.view.status.to_act().unwrap_or_default())
    }

    /// The same, unless a phone plays it.
    fn own_seat(&self) -> Result<Seat, Illegal> {
        let seat = self.seat()?;
        require(self.view.player(seat).control != Control::Phone, message!("play-seat-on-phone")).map(|()| seat)
    }

    /// The seat of the person at this screen whose choice the game is waiting for.
    pub fn person_to_act(&self) -> Option<Seat> {
        self.view.awaited.filter(|&seat| !self.is_review() && self.view.player(seat).is_person())
    }

    /// The same, once all that led up to it has been shown and read.
    pub fn person_asked(&self) -> Option<Seat> {
        self.person_to_act().filter(|_| self.is_caught_up() && self.reading().is_none())
    }

    /// Does what a button says, or tells the person why not.
    pub fn send(&mut self, sends: &Sends, context: &mut Context) {
        let (seat, board) = (self.own_seat(), self.view.board.clone());
        self.needs_repaint |= match sends {
            Sends::Action(text) => self.attempt(context, |session, _| match board.parse(text)? {
                Action::Choice(choice) => session.choose(seat?, choice),
                _ => Err(message!("play-not-a-choice").into()),
            }),
            &Sends::Wish(wish) => self.attempt(context, |session, _| G::grant(session, seat?, wish)),
            Sends::Form(form) => self.form.replace(form.clone()).is_none(),
        };
    }

    pub fn try_choose(&mut self, choice: G::Choice) -> Result<(), Illegal> {
        self.own_seat().and_then(|seat| self.change(|session| session.choose(seat, choice)))
    }

    /// Tells whether it was allowed, and if not tells the person why.
    pub fn choose(&mut self, choice: G::Choice, context: &mut Context) -> bool {
        let seat = self.own_seat();
        self.attempt(context, |session, _| session.choose(seat?, choice))
    }

    /// Has the computer make this one choice for the person who is to act.
    pub fn delegate(&mut self, context: &mut Context) {
        let seat = self.own_seat();
        self.attempt(context, |session, _| session.delegate(seat?));
    }

    pub fn permits_ruling(&self, ruling: G::Ruling) -> Result<(), Illegal> {
        self.seat().and_then(|_| self.session.read(|session| session.permits_ruling(ruling)))
    }

    pub fn rule(&mut self, ruling: G::Ruling, context: &mut Context) {
        self.attempt(context, |session, _| session.rule(ruling));
    }

    fn permits_testing(&self) -> Result<(), Illegal> {
        require(!self.is_hosted(), message!("play-no-testing"))
    }

    pub fn test(&mut self, testing: G::Testing, context: &mut Context) {
        let allowed = self.permits_testing();
        self.attempt(context, |session, _| allowed.and_then(|()| session.test(testing)));
    }

    pub fn force(&mut self, outcome: G::Outcome, context: &mut Context) {
        let allowed = self.permits_testing();
        self.attempt(context, |session, _| allowed.and_then(|()| session.force(outcome)));
    }

    pub fn permits_undo(&self) -> Result<(), Illegal> {
        self.seat().and_then(|_| self.session.read(Session::permits_undo))
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let outcome = self.seat().and_then(|_| self.session.undo());
        self.refresh(self.view.viewer);
        if self.is_done(outcome, context) {
            (self.form, self.in_front) = (None, None);
            self.catch_up();
        }
    }

    fn attempt(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Session<G>, Seat) -> Result<(), Illegal>,
    ) -> bool {
        let outcome = self.seat().and_then(|seat| self.change(|session| act(session, seat)));
        self.is_done(outcome, context)
    }

    /// If it is not, the person is told why.
    fn is_done(&self, outcome: Result<(), Illegal>, context: &mut Context) -> bool {
        if let Err(Illegal(why)) = &outcome {
            context.sound(Effect::Refuse);
            context.toast(Message::verbatim(self.language().say(why)));
        }
        outcome.is_ok()
    }

    /// Writes in the viewer's own record.
    pub fn note(&mut self, note: G::Note) {
        if let Some(seat) = self.view.viewer {
            self.change(|session| session.note(seat, note));
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        // Only a lobby refuses, and nothing moves there anyway.
        self.session.set_paused(paused).ok();
        self.refresh(self.view.viewer);
    }

    /// Has computers play every seat, with no animation.
    pub fn skip_to_the_end(&mut self) {
        self.change(|session| session.set_unattended(true));
        self.set_paused(false);
    }
}

/// What has been shown.
impl<G: Hosted> Client<G> {
    /// The events that have begun to be shown.
    pub fn past(&self) -> &[G::Event] {
        &self.view.events[..self.shown + usize::from(self.progress.is_some())]
    }

    /// The events that have not been shown in full, and how far along the first is, from 0 to 1.
    pub fn upcoming(&self) -> (&[G::Event], f32) {
        (&self.view.events[self.shown..], self.progress.unwrap_or(0.0))
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.view.events.len()
    }

    pub fn catch_up(&mut self) {
        self.show_from(self.view.events.len());
    }

    /// Skips the animation of the events before this one.
    pub fn show_from(&mut self, event: usize) {
        (self.shown, self.progress) = (event, None);
    }

    /// Cuts short the event that is being shown.
    pub fn hurry(&mut self) {
        self.progress = self.progress.map(|_| 1.0);
        self.needs_repaint = true;
    }

    /// A person at this screen, and the event that the game waits for them to read.
    pub fn reading(&self) -> Option<(Seat, G::Event)> {
        let event = self.view.events.get(self.in_front?)?;
        self.view
            .board
            .reader(event)
            .filter(|&seat| self.view.player(seat).is_person())
            .map(|seat| (seat, event.clone()))
    }

    pub fn put_away(&mut self) {
        self.in_front = None;
        self.hurry();
    }

    /// Whether chance is being drawn, or a computer is thinking.
    pub fn is_working(&self) -> bool {
        self.session.read(Session::task) == Some(Task::Chance)
            || self.work.as_ref().is_some_and(|(task, _)| *task != Task::Hint)
    }

    pub fn is_review(&self) -> bool {
        self.review.is_some()
    }

    /// Whether the result card should be up.
    pub fn shows_result(&self) -> bool {
        self.view.status.is_over() && self.is_caught_up() && !self.is_review() && !self.result_seen
    }

    /// Shows a finished game as it stood after some of its steps, or with `None` ends the review.
    pub fn review(&mut self, steps: Option<usize>) {
        let (is_next, shown) = (steps == Some(self.view.steps + 1), self.view.events.len());
        self.review = self.session.read(|session| {
            let then = session.playthrough().rewound(steps?).ok()?;
            Some(Review { then: Session::new(then), end: session.view(None) })
        });
        self.refresh(self.view.viewer);
        self.show_from(if is_next { shown } else { self.view.events.len() });
    }
}
