//! Choices that come out the same whenever they are met, and are therefore weighed once.
//!
//! That is so on a plain track where players never affect each other, for the first choice of the card that a turn's
//! first stop is on. A quiz is like that.

use crate::games::race::{Board, Choice, State, cards::program::Op};
use std::sync::OnceLock;

impl Board {
    /// For a board on which only a pawn's place counts.
    pub(super) fn room_for_routines(&self) -> Vec<OnceLock<Choice>> {
        let is_private = |op: &Op| {
            matches!(op, Op::Count { throws: 0, .. } | Op::Go(_) | Op::Miss(_) | Op::Again | Op::Ask(_) | Op::Choose(_))
        };
        let (rules, program) = (&self.design.rules, &self.program);
        let is_bare = !(self.has_meetings || self.has_blocks || self.uses_money || rules.is_loop || rules.together);
        let is_solitary = is_bare
            && rules.ends == Default::default()
            && rules.throws.is_empty()
            && self.turn_deck.is_none()
            && program.tests_in_play().next().is_none()
            && program.ops().all(is_private);
        vec![OnceLock::new(); if is_solitary { self.tables.rows() } else { 0 }]
    }

    /// What `weigh` gives, if that is the same whenever the player is on this cell.
    #[inline]
    pub(super) fn by_routine(&self, state: &State, weigh: impl FnOnce(&State) -> Choice) -> Option<Choice> {
        let (progress, seat) = (&state.progress, state.turn);
        let routine = self.outlook().routines.get(self.tables.row(seat, progress.pawn))?;
        let is_first = progress.pauses == 1 && state.fired.is_only(progress.pawn) && !progress.stop_is_due;
        (is_first && state.nth == 1 && !state.is_last_round).then(|| {
            // The round and the wallet could change how a tie is rounded, and so make it matter which game came first.
            *routine.get_or_init(|| {
                let mut plain = State { rounds: 1, ..state.sketch() };
                plain.racer_mut(seat).coins = self.design.rules.starting_coins;
                weigh(&plain)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{foresight::best_decision, judge::SkilledJudge, skilled};
    use crate::{
        engine::{Ignore, Stop, Stream, rng_for},
        games::{
            Listed,
            race::{
                Board, Choice, State,
                analysis::playout::{Onlooker, luck_of},
            },
            testing::{any_design, board},
        },
    };
    use serde_json::json;

    /// The choices that were made, and how many of them by routine.
    #[derive(Default)]
    struct Doubter(Vec<Choice>, u32);

    impl Onlooker for Doubter {
        fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
            let weighed = best_decision(board, state, &mut SkilledJudge::new(board, state), &mut 0);
            assert_eq!(skilled::choose(board, state, &mut rng_for(0, Stream::Computer, 0), &mut 0), weighed);
            self.1 += u32::from(board.by_routine(state, |_| weighed).is_some());
            self.0.push(weighed);
            None
        }
    }

    #[test]
    fn a_routine_is_what_would_be_chosen_afresh_and_there_is_none_among_players_who_can_push() {
        for (who, has_routines) in [("me", true), ("others", false)] {
            let go = |by: i32| json!({ "do": [{ "effect": "move", "by": by }] });
            let dare = json!([{ "effect": "choose", "options": [go(2), go(3)] }]);
            let placed = [4, 7, 12, 15, 17, 22].map(|cell| json!({ "cell": cell, "card": "own", "name": "Dare" }));
            let traps = [10, 18, 25].map(|cell| json!({ "cell": cell, "card": "own", "name": "Trap" }));
            let fields = json!({
                "columns": 6, "rows": 5, "rules": { "recharge_every": 0 }, "cards": ([&placed[..], &traps].concat()),
                "own_cards": [
                    { "name": "Dare", "do": dare },
                    { "name": "Trap", "do": [{ "effect": "miss", "turns": 2, "who": who }] },
                ],
            });
            let (board, mut doubter) =
                (board::<Board>(&Board::unwrap(any_design("race", fields)).unwrap()), Doubter::default());
            for game in 0..50 {
                let mut state = board.first_state(board.seats());
                board.play_out(&mut state, &mut luck_of(1, game), &mut doubter, &mut Ignore, &Stop::default());
            }
            // The short step is taken only to miss a trap that holds the player up.
            assert_eq!([0, 1].map(|option| doubter.0.contains(&Choice::Choose(option))), [has_routines, true]);
            assert_eq!(doubter.1 > 0, has_routines);
        }
    }
}
