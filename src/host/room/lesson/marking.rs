//! Turns what happens in a room into results, and keeps those of its earlier games.

use super::{
    examined::{Given, Verdict},
    state::screen_id,
};
use crate::{
    engine::{Editable, Seat},
    host::room::{Identity, Room, hosted::Hosted, live::Live},
    store::{
        hosting::Stage,
        lesson::{Asking, MAX_EARLIER_GAMES, MAX_MARKED, Marked},
        results::{Mark, Results, Standing, Subject},
    },
};
use std::{collections::BTreeMap, sync::Arc};

/// Those of the events that have not been looked at yet.
fn new_verdicts<G: Hosted>(live: &mut Live<G>) -> Vec<Verdict> {
    let game = live.session.playthrough();
    let first = std::mem::replace(&mut live.marked, game.events().len());
    let ends = (first..game.events().len()).filter(|_| !live.session.is_unattended());
    ends.flat_map(|last| game.board().verdicts(&game.events()[..=last])).collect()
}

impl<G: Hosted> Room<G> {
    /// Every game that has results, the oldest first.
    pub fn results(&self) -> impl Iterator<Item = &Arc<Results>> {
        self.lesson.saved.earlier.iter().chain(&self.lesson.saved.present)
    }

    /// The same, and always with the present game last.
    pub fn all_results(&self) -> Vec<Arc<Results>> {
        let blank = self.lesson.saved.present.is_none().then(|| Arc::new(self.blank_results()));
        self.results().cloned().chain(blank).collect()
    }

    pub fn results_of(&self, id: u64) -> Option<Arc<Results>> {
        self.results().find(|results| results.id == id).cloned()
    }

    /// The ids of the games that have been deleted since this was last asked.
    pub fn take_deleted_results(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.lesson.deleted)
    }

    fn names(&self) -> BTreeMap<u32, &str> {
        self.people.iter().map(|person| (person.id, person.name.as_str())).collect()
    }

    fn blank_results(&self) -> Results {
        let board = self.game.game().board();
        let subject = board.subject().unwrap_or(Subject::Questions);
        let mut results = Results::new(board.design().title(), (self.calendar)(), subject);
        results.take_the_roll(&self.names());
        results
    }

    /// Takes in the people and the events that are new.
    pub(super) fn follow_results(&mut self) {
        if self.lesson.named_at.replace(self.revision) != Some(self.revision) {
            self.follow_names();
        }
        self.follow_standings();
        let mover = self.lesson.mover.take();
        for verdict in new_verdicts(&mut self.game) {
            let pupils = self.answerable(&verdict, mover);
            self.enter_verdict(&verdict, &pupils);
        }
        let own = self.people.iter_mut().filter_map(|person| Some((person.id, new_verdicts(person.board.as_mut()?))));
        for (pupil, verdicts) in Vec::from_iter(own.filter(|(_, verdicts)| !verdicts.is_empty())) {
            verdicts.iter().for_each(|verdict| self.enter_verdict(verdict, &[pupil]));
        }
    }

    /// Of those whose boards have events that have not been looked at yet.
    fn follow_standings(&mut self) {
        let has_news = |live: &Live<G>| live.marked != live.game().events().len() && live.game().has_begun();
        let is_shared_news = has_news(&self.game);
        for person in &self.people {
            let standing = match &person.board {
                Some(own) => {
                    has_news(own).then(|| own.progress()).map(|it| Standing { merit: it.merit(), text: it.text })
                }
                None => {
                    let game = self.game.game();
                    person.seat.filter(|_| is_shared_news).and_then(|seat| game.board().standing(game.state(), seat))
                }
            };
            if let Some((standing, results)) = standing.zip(self.lesson.saved.present.as_mut()) {
                Arc::make_mut(results).set_standing(person.id, standing);
            }
        }
    }

    /// A refusal takes no step, so these are in no event.
    pub(in crate::host::room) fn mark_mistakes(&mut self, who: Identity, mistakes: &[Verdict]) {
        if let Identity::Person(pupil) = who {
            mistakes.iter().for_each(|mistake| self.enter_verdict(mistake, &[pupil]));
            self.changes += u64::from(!mistakes.is_empty());
        }
    }

    fn follow_names(&mut self) {
        let has_results = self.stage != Stage::Lobby && self.game.game().board().subject().is_some();
        if has_results && self.lesson.saved.present.is_none() {
            self.lesson.saved.present = Some(self.blank_results().into());
        }
        let names = BTreeMap::from_iter(self.people.iter().map(|person| (person.id, person.name.as_str())));
        let saved = &mut self.lesson.saved;
        if let Some(present) = &mut saved.present {
            Arc::make_mut(present).take_the_roll(&names);
        }
        for results in saved.earlier.iter_mut().chain(&mut saved.present) {
            if let Some(renamed) = results.renamed(&names) {
                *results = renamed.into();
            }
        }
    }

    /// Whoever tapped the answer, or else the whole team.
    fn answerable(&self, verdict: &Verdict, mover: Option<u32>) -> Vec<u32> {
        if self.game.game().player(verdict.seat).is_person() {
            return vec![screen_id(verdict.seat)];
        }
        let tapper = mover.filter(|_| matches!(verdict.given, Given::Chosen(_)));
        let team = self.people.iter().filter(|person| person.seat == Some(verdict.seat));
        team.map(|person| person.id).filter(|&id| tapper.is_none_or(|tapper| tapper == id)).collect()
    }

    /// After an undo the answer has been seen, so it is not marked again. The table may still change its ruling.
    fn enter_verdict(&mut self, &Verdict { item, mark, ref given, asked_at, .. }: &Verdict, pupils: &[u32]) {
        let ruling = matches!(given, Given::Aloud).then_some(mark == Mark::Right);
        let before = asked_at.and_then(|event| self.note_marked(Marked { asking: Asking { event, item }, ruling }));
        let given = if let Given::Chosen(answer) = given { Some(answer.as_str()) } else { None };
        for &pupil in pupils {
            let Some(results) = self.sheet_for(pupil, item) else { return };
            match before.map(|before| before.ruling.zip(ruling)) {
                Some(Some((old, new))) if old != new => results.overrule(pupil, item, new),
                Some(_) => {}
                // An undo or a restart lays a pair that was found out again.
                None if asked_at.is_none() && mark == Mark::Right && results.score(pupil, item).right > 0 => {}
                None => results.mark(pupil, item, mark, given),
            }
        }
    }

    /// Gives the earlier note, if this question has been marked already.
    pub(super) fn note_marked(&mut self, note: Marked) -> Option<Marked> {
        let marked = &mut self.lesson.saved.marked;
        if let Some(earlier) = marked.iter_mut().find(|earlier| earlier.asking == note.asking) {
            return Some(std::mem::replace(earlier, note));
        }
        marked.drain(..(marked.len() + 1).saturating_sub(MAX_MARKED));
        marked.push(note);
        None
    }

    /// The present results, ready for a mark of this pupil at this question.
    pub(super) fn sheet_for(&mut self, pupil: u32, item: u32) -> Option<&mut Results> {
        let (game, results) = (self.game.game(), Arc::make_mut(self.lesson.saved.present.as_mut()?));
        if let Some(seat) = Seat::all(game.players().len()).find(|&seat| screen_id(seat) == pupil) {
            results.enrol(pupil, &game.player(seat).name);
        }
        results.add_item(item, || game.board().item(item));
        Some(results)
    }

    /// Puts the present results with the earlier ones. A game in which nobody answered is the first to make room.
    pub(super) fn file_results(&mut self) {
        let saved = &mut self.lesson.saved;
        saved.earlier.extend(saved.present.take());
        if saved.earlier.len() > MAX_EARLIER_GAMES {
            saved.earlier.remove(saved.earlier.iter().position(|results| results.is_empty()).unwrap_or(0));
        }
        saved.marked.clear();
    }

    pub(super) fn delete_results(&mut self, id: u64) {
        self.lesson.saved.earlier.retain(|results| results.id != id);
        self.lesson.saved.present.take_if(|results| results.id == id);
        self.lesson.deleted.push(id);
    }
}
