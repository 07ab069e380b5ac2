//! How a race went, round by round.

use crate::{
    engine::{Playthrough, Seat, words},
    games::race::{Board, Ending, Phase, State, Winner},
    language::{Message, message, say},
    screen::{Chart, Point},
};

/// A race of more rounds is drawn from every second, or third.
const MOST_POINTS: usize = 100;

#[derive(Debug, Default, PartialEq)]
struct Course {
    /// By round, from the start, and then by seat: the money that decides the game, or else how far along they were.
    scores: Vec<Vec<i64>>,
    /// Money or points decide it.
    is_scored: bool,
    rounds_begun: u32,
}

/// A race of a single round has none, nor has one that is played together, or in which all stayed level.
pub fn of(game: &Playthrough<Board>) -> Option<Chart> {
    let Phase::Over { winners, how, .. } = game.state().phase else { return None };
    (!game.board().design.rules.together).then_some(())?;
    let winner = winners.iter().next().filter(|_| winners.count() == 1);
    let mut course = Course::default();
    game.retrace(|state| course.add(game.board(), how, state));
    let language = game.board().design.language();
    let title = match game.board().design.rules.winner {
        Winner::Points => say!(language, "chart-points"),
        _ if course.is_scored => say!(language, "chart-wealth"),
        _ => say!(language, "chart-race"),
    };
    course.plot(
        title,
        winner,
        winner
            .and_then(|seat| course.story(seat, &words::brief(&game.player(seat).name)))
            .map(|story| language.say(&story)),
    )
}

impl Course {
    /// Takes in the game's states in order. The last of each round stays.
    fn add(&mut self, board: &Board, how: Ending, state: &State) {
        let money = |seat| board.deciding_score(state, how, seat);
        let score = |seat| money(seat).unwrap_or(board.cells_covered(state, seat));
        // The step that ends a round has begun the next already.
        let is_between_rounds = self.rounds_begun < state.rounds;
        let round = (state.rounds - u32::from(is_between_rounds)) as usize;
        self.scores.resize(round + 1, self.scores.last().cloned().unwrap_or_default());
        self.scores[round] = Seat::all(state.seats).map(score).collect();
        (self.is_scored, self.rounds_begun) = (money(Seat(0)).is_some(), state.rounds);
    }

    /// The round at whose end the winner was ahead of everyone, and from which they stayed so.
    fn turning_point(&self, winner: Seat) -> Option<usize> {
        let leads = |scores: &Vec<i64>| {
            scores.iter().enumerate().all(|(seat, &score)| seat == winner.index() || score < scores[winner.index()])
        };
        let led_for = self.scores[1..].iter().rev().take_while(|scores| leads(scores)).count();
        (led_for > 0 && self.scores[0].len() > 1).then(|| self.scores.len() - led_for)
    }

    fn plot(&self, title: String, winner: Option<Seat>, story: Option<String>) -> Option<Chart> {
        let last = self.scores.len().checked_sub(1).filter(|&last| last >= 2)?;
        let scores = self.scores.iter().flatten().copied();
        let (low, high) = (scores.clone().min()?, scores.max()?);
        (low < high).then_some(())?;
        let point = |round: usize, seat: Seat| {
            let height = (self.scores[round][seat.index()] - low) as f32 / (high - low) as f32;
            Point(emath::pos2(round as f32 / last as f32, 1.0 - height))
        };
        let turning_point = winner.and_then(|seat| self.turning_point(seat));
        let is_drawn = |&round: &usize| {
            round.is_multiple_of(last.div_ceil(MOST_POINTS)) || round == last || Some(round) == turning_point
        };
        let line = |seat| (0..=last).filter(is_drawn).map(|round| point(round, seat)).collect();
        Some(Chart {
            story,
            title,
            lines: Seat::all(self.scores[0].len()).map(line).collect(),
            turning_point: turning_point.zip(winner).map(|(round, seat)| point(round, seat)),
        })
    }

    fn story(&self, winner: Seat, name: &str) -> Option<Message> {
        Some(match self.turning_point(winner)? {
            1 => message!("chart-led", name),
            round if round + 1 == self.scores.len() => message!("chart-came-back", name),
            round => message!("chart-took-lead", name, round),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Listed,
        testing::{any_design, play},
    };
    use serde_json::json;

    #[test]
    fn the_turning_point_is_where_the_winner_went_ahead_for_good() {
        let fields = json!({ "columns": 4, "rows": 3, "rules": { "players": 2, "recharge_every": 0 } });
        let design = Board::unwrap(any_design("race", fields)).unwrap();
        let rows = [
            (
                "roll 1, roll 3, roll 5, roll 1, roll 5",
                vec![[1, 1], [2, 4], [7, 5], [12, 5]],
                "took the lead for good in round 2",
            ),
            ("roll 6, roll 1, roll 5", vec![[1, 1], [7, 2], [12, 2]], "led from the first round"),
            ("roll 5, roll 6, roll 6", vec![[1, 1], [6, 7], [12, 7]], "came from behind in the very last round"),
        ];
        for (script, scores, story) in rows {
            let mut course = Course::default();
            let game = play::<Board>(&design, script);
            game.retrace(|state| course.add(game.board(), Ending::Finish, state));
            assert_eq!(course.scores, scores);
            assert_eq!(course.story(Seat(0), "Ann").map(|story| story.to_string()), Some(format!("Ann {story}.")));
        }
    }
}
