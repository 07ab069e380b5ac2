//! Two designs' games, taken in pairs that had the same luck. Most of the luck then cancels out of their difference.

use super::{
    phrases::{percent, percent_to},
    playtest::{Finish, Lengths, WHOLE_WIN},
    stats::{Changes, Estimate, Merge, slot},
};
use crate::{
    engine::{Seat, Seats},
    language::{Message, message},
};

#[derive(Clone, Debug, Default)]
pub struct Paired {
    pub games: u64,
    /// Before the change, and after it.
    pub lengths: [Lengths; 2],
    longer: Changes,
    /// The games that finish only before the change, and only after it.
    finishing: (u64, u64),
    /// The games that anyone wins: before the change and after it, and only before and only after.
    won: (u64, u64),
    winning: (u64, u64),
    /// By seat: the changes in its part of the win, where there are any.
    swings: Vec<Changes>,
    other_winner: u64,
    other_end: u64,
}

impl Paired {
    pub fn add(&mut self, before: Finish, after: Finish) {
        self.games += 1;
        self.lengths[0].add(before);
        self.lengths[1].add(after);
        self.longer.add(i64::from(after.rounds) - i64::from(before.rounds));
        self.finishing.merge(&((before.is_over && !after.is_over).into(), (after.is_over && !before.is_over).into()));
        self.won.merge(&(before.is_won().into(), after.is_won().into()));
        self.other_end += u64::from(before != after);
        if before.winners != after.winners {
            self.other_winner += 1;
            self.winning.merge(&((!after.is_won()).into(), (!before.is_won()).into()));
            for seat in Seats::from_iter(before.winners.iter().chain(after.winners.iter())).iter() {
                slot(&mut self.swings, seat.index()).add(after.parts_of(seat) as i64 - before.parts_of(seat) as i64);
            }
        }
    }

    /// The change in the mean rounds, if games of both designs finish.
    pub fn rounds(&self) -> Option<Estimate> {
        self.lengths.iter().all(|lengths| lengths.finished() > 0).then(|| self.longer.mean())
    }

    /// Whether that can be given as the change in the length of a game.
    pub fn are_means_known(&self) -> bool {
        self.lengths.iter().all(|lengths| lengths.is_mean_known())
    }

    /// The change in the share of games that finish.
    pub fn finishing(&self) -> Estimate {
        Changes::of_signs(self.games, self.finishing.0, self.finishing.1).mean()
    }

    /// The change in the share of all games that a seat wins. A shared win is split evenly.
    pub fn wins(&self, seat: Seat) -> Estimate {
        self.swings.get(seat.index()).copied().unwrap_or_default().among(self.games).mean_of_parts(WHOLE_WIN)
    }

    /// The change in the share of all games that anyone wins.
    pub fn winning(&self) -> Estimate {
        Changes::of_signs(self.games, self.winning.0, self.winning.1).mean()
    }

    /// "61% of games are won instead of 74%".
    pub fn winning_in_words(&self) -> Message {
        let [was, is] = [self.won.0, self.won.1].map(|won| won as f64 / self.games.max(1) as f64);
        let is_close = percent(was) == percent(is);
        let [was, is] = [was, is].map(|share| if is_close { percent_to(1, share) } else { percent(share) });
        message!("finding-won-instead", is, was)
    }

    pub fn all_finished(&self) -> bool {
        self.lengths.iter().all(|lengths| lengths.finished() == self.games)
    }

    /// The share of games that someone else wins, or nobody.
    pub fn other_winner(&self) -> Estimate {
        Estimate::share(self.other_winner, self.games)
    }

    /// The share of games whose winner or length differs.
    pub fn other_end(&self) -> Estimate {
        Estimate::share(self.other_end, self.games)
    }
}

impl Merge for Paired {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        for (mine, theirs) in self.lengths.iter_mut().zip(&other.lengths) {
            mine.merge(theirs);
        }
        self.longer.merge(&other.longer);
        self.finishing.merge(&other.finishing);
        self.won.merge(&other.won);
        self.winning.merge(&other.winning);
        self.swings.merge(&other.swings);
        self.other_winner += other.other_winner;
        self.other_end += other.other_end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_luck_cancels_out() {
        let mut paired = Paired::default();
        for game in 0..1000 {
            let finish = |rounds, seat| Finish { rounds, is_over: true, winners: Seat(seat).into() };
            paired.add(finish(10 + game % 90, 0), finish(11 + game % 90, u8::from(game % 4 == 0)));
        }
        let rounds = paired.rounds().unwrap();
        assert!((rounds.value - 1.0).abs() < 1e-9 && rounds.margin() < 0.01, "{rounds:?}");
        assert_eq!(
            [0, 1, 2].map(|seat| paired.wins(Seat(seat)).clear().map(|swing| swing as f32)),
            [Some(-0.25), Some(0.25), None]
        );
        assert_eq!((paired.other_winner().value, paired.other_end().value), (0.25, 1.0));
    }

    #[test]
    fn a_design_that_never_finishes_has_no_length_and_another_winner() {
        let mut paired = Paired::default();
        paired.add(Finish { rounds: 9, is_over: true, winners: Seat(0).into() }, Finish::default());
        assert_eq!((paired.rounds(), paired.other_winner().value), (None, 1.0));
    }
}
