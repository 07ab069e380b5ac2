//! Games that cannot end or be won, and finishes that cannot be reached.

use super::{explored::meetings, loosened::is_swap, survey::Survey};
use crate::{
    engine::{Pos, Problems},
    games::race::{
        Board, Condition, Counted, Meeting,
        cards::{Deed, Effect},
    },
    language::{Arg, message},
};

/// Which of a design's endings can come about.
pub struct Endings<'a> {
    board: &'a Board,
    survey: &'a Survey<'a>,
    by_finish: bool,
    /// Any other that a player reaches.
    by_goal: bool,
    /// The rounds run out, or players go out.
    by_attrition: bool,
}

impl<'a> Endings<'a> {
    pub fn new(board: &'a Board, survey: &'a Survey<'a>) -> Self {
        let (design, rules, explored) = (&board.design, &board.design.rules, survey.explored.as_ref());
        let may_hold = |condition: &Condition| !condition.is_empty() && survey.bounds.may_hold(condition);
        let by_goal = rules.ends.coins.is_some_and(|goal| goal.0 as i64 <= survey.bounds.of(&Counted::Coins).1)
            || (rules.ends.laps.is_some() && explored.map_or(rules.is_loop, |explored| explored.can_lap))
            || may_hold(&rules.ends.won)
            || survey.effects.contains(&&Effect::Finish);
        let by_attrition = rules.ends.rounds.is_some()
            || may_hold(&rules.ends.lost)
            || survey.effects.iter().any(|effect| matches!(effect, Effect::For(_, Deed::Out)))
            || (rules.bankrupt && design.can_cost());
        let by_finish = board.has_finish && explored.is_none_or(|it| it.seats().any(|seat| it.can_get_home(seat)));
        Self { board, survey, by_finish, by_goal, by_attrition }
    }

    fn can_be_won_otherwise(&self) -> bool {
        self.by_goal || (self.by_attrition && !self.board.design.rules.together)
    }

    fn finishes(&self) -> impl Iterator<Item = Pos> {
        self.board.design.finishes().filter_map(|cell| self.board.design.pos(cell))
    }

    /// What keeps a game from ending, or from being won.
    pub fn add_dead_ends(&self, problems: &mut Problems) {
        match () {
            () if self.can_be_won_otherwise() => {}
            () if self.by_finish => self.add_traps(problems),
            () if self.board.has_finish => {
                problems.warning(message!("check-no-finish-no-win", count = self.finishes().count()), self.finishes());
            }
            () if self.by_attrition || self.board.program.has_relief() => {
                problems.warning(message!("check-never-won"), []);
            }
            () => problems.warning(message!("check-never-ends"), []),
        }
    }

    fn add_traps(&self, problems: &mut Problems) {
        let (board, design) = (self.board, &self.board.design);
        // Changing places is a way out that the search does not follow.
        let changes_places = meetings(board).any(|meeting| ![Meeting::Share, Meeting::Block].contains(&meeting))
            || design.effects_in_play().any(is_swap);
        let Some(explored) = self.survey.explored.as_ref().filter(|_| board.seats() == 1 || !changes_places) else {
            return;
        };
        let able = explored.seats().filter(|&seat| explored.can_get_home(seat));
        if let Some((seat, traps)) = able.map(|seat| (seat, explored.traps(seat))).find(|(_, traps)| !traps.is_empty())
        {
            let cell = traps[0];
            let message = match () {
                () if explored.seats().count() > 1 => message!("check-trap-for-seat", seat, cell),
                () if design.rules.pawns > 1 => message!("check-trap-for-pawn", cell),
                () => message!("check-trap", cell),
            };
            problems.warning(message, traps.iter().filter_map(|&cell| design.pos(cell)));
        }
    }

    /// The finishes that cannot be reached, in a game that can be won all the same. `is_cut_off` has, by cell, those that
    /// another warning tells of.
    pub fn add_missed_finishes(&self, is_cut_off: &[bool], problems: &mut Problems) {
        let (design, Some(explored)) = (&self.board.design, &self.survey.explored) else { return };
        let unable: Vec<_> = explored.seats().filter(|&seat| !explored.can_get_home(seat)).collect();
        if !self.by_finish {
            if self.board.has_finish && self.can_be_won_otherwise() {
                problems.warning(message!("check-no-finish", count = self.finishes().count()), self.finishes());
            }
        } else if !unable.is_empty() {
            let seats = Arg::and(unable.iter().copied());
            let starts = unable.iter().filter_map(|&seat| design.pos(design.start_of(seat)));
            problems.warning(message!("check-seats-cannot-finish", seats, count = unable.len()), starts);
        } else {
            for finish in design.finishes().filter(|cell| !explored.landed[cell.index()] && !is_cut_off[cell.index()]) {
                problems.warning(message!("check-finish-unreached", finish), design.pos(finish));
            }
        }
    }
}
