//! What each game asks, and what counts as a right or a wrong answer in it.

use super::examined::{Examined, Given, Offered, Verdict};
use crate::{
    engine::{Playthrough, Seat},
    games::{
        mystery,
        pairs::{self, Showing, Tile, Which},
        race::{self, Phase, Question, QuestionId, Reply},
    },
    language::say,
    store::{
        lesson::Asking,
        results::{Mark, Standing, Subject},
    },
};

impl Examined for mystery::Board {}

fn last_asked(events: &[race::Event]) -> Option<usize> {
    events.iter().rposition(|event| matches!(event, race::Event::Questioned { .. }))
}

impl Examined for race::Board {
    const TIMEOUT: Option<race::Ruling> = Some(race::Ruling::Timeout);
    const LAST_ROUND: Option<race::Ruling> = Some(race::Ruling::LastRound);

    fn subject(&self) -> Option<Subject> {
        (!self.design.questions.is_empty()).then_some(Subject::Questions)
    }

    fn item(&self, key: u32) -> Option<Question> {
        self.design.questions.get(key as usize).cloned()
    }

    fn keys(&self) -> Vec<u32> {
        (0..self.design.questions.len() as u32).collect()
    }

    fn asking(game: &Playthrough<Self>) -> Option<Asking> {
        let Phase::Question { question, .. } = game.state().phase else { return None };
        game.board().bank().choices(question).first()?;
        Some(Asking { event: last_asked(game.events())?, item: question.0.into() })
    }

    fn options(&self, key: u32) -> Vec<Offered<'_, Self>> {
        let question = u16::try_from(key).ok().map(QuestionId).filter(|id| id.index() < self.design.questions.len());
        let choices = question.into_iter().flat_map(|question| self.bank().choices(question));
        choices
            .map(|&(id, is_right)| Offered { choice: race::Choice::Reply(id), label: self.bank().text(id), is_right })
            .collect()
    }

    fn answer_seconds(&self) -> Option<u32> {
        self.design.rules.answer_seconds
    }

    fn verdicts(&self, events: &[race::Event]) -> Vec<Verdict> {
        let Some(&race::Event::Answered { seat, question, reply, is_right }) = events.last() else { return Vec::new() };
        let (mark, given) = match reply {
            Reply::Chose(answer) => (Mark::of(is_right), Given::Chosen(self.bank().text(answer).to_owned())),
            Reply::Said => (Mark::of(is_right), Given::Aloud),
            Reply::TooLate => (Mark::Unanswered, Given::Nothing),
        };
        vec![Verdict { seat, item: question.0.into(), mark, given, asked_at: last_asked(events) }]
    }

    fn is_last_round(state: &race::State) -> bool {
        state.is_last_round
    }
}

/// Face down, a miss is only bad luck, unless the second tile had been seen and was picked all the same.
fn had_been_seen(tile: Tile, earlier: &[pairs::Event]) -> bool {
    let mut this_deal = earlier
        .iter()
        .rev()
        .take_while(|event| !matches!(event, pairs::Event::Dealt { .. } | pairs::Event::Shuffled { .. }));
    this_deal.any(|event| matches!(event, pairs::Event::Missed(tiles) if tiles.iter().any(|&(_, seen)| seen == tile)))
}

impl Examined for pairs::Board {
    fn subject(&self) -> Option<Subject> {
        Some(Subject::Pairs)
    }

    /// A pair that has no words cannot be told in a report.
    fn item(&self, key: u32) -> Option<Question> {
        let key = char::from_u32(key).filter(|&key| self.design.is_two_sided(key))?;
        let (text, picture, right) = match Which::BOTH.map(|face| self.design.showing(Tile { key, face })) {
            [Showing::Text(one), Showing::Text(other)] => (one.into(), None, other),
            [Showing::Picture(photo), Showing::Text(word)] | [Showing::Text(word), Showing::Picture(photo)] => {
                (say!(self.design.language(), "picture-of", word), Some(photo.clone()), word)
            }
            _ => return None,
        };
        Some(Question { text, picture, right: vec![right.into()], ..Question::default() })
    }

    fn keys(&self) -> Vec<u32> {
        self.design.other_faces.keys().map(|&key| key.into()).collect()
    }

    fn standing(&self, state: &pairs::State, seat: Seat) -> Option<Standing> {
        let score = *state.whole.turns.as_ref()?.scores.get(seat.index())?;
        Some(Standing { text: say!(self.design.language(), "pairs-score", count = score), merit: score })
    }

    fn verdicts(&self, events: &[pairs::Event]) -> Vec<Verdict> {
        let turner = |event: &pairs::Event| if let pairs::Event::Turned(_, by) = *event { by } else { None };
        let seat = events.iter().nth_back(1).and_then(turner).unwrap_or_default();
        match events.split_last() {
            Some((&pairs::Event::Matched { tiles: [(_, one), (_, other)], .. }, _)) => {
                vec![verdict(&self.design, seat, one, Mark::Right, other)]
            }
            Some((&pairs::Event::Missed([(_, one), (_, other)]), earlier)) if had_been_seen(other, earlier) => {
                confusion(&self.design, seat, [one, other])
            }
            _ => Vec::new(),
        }
    }

    fn mistakes(&self, state: &pairs::State, choice: &pairs::Choice) -> Vec<Verdict> {
        self.wrong_match(state, choice).map(|tiles| confusion(&self.design, Seat(0), tiles)).unwrap_or_default()
    }
}

fn verdict(design: &pairs::Design, seat: Seat, tile: Tile, mark: Mark, taken_for: Tile) -> Verdict {
    let given = match design.showing(taken_for) {
        Showing::Text(text) => Given::Chosen(text.to_owned()),
        _ => Given::Nothing,
    };
    Verdict { seat, item: tile.key.into(), mark, given, asked_at: None }
}

/// A wrong match mistakes two pairs for each other, so it counts against both.
fn confusion(design: &pairs::Design, seat: Seat, [one, other]: [Tile; 2]) -> Vec<Verdict> {
    vec![verdict(design, seat, one, Mark::Wrong, other), verdict(design, seat, other, Mark::Wrong, one)]
}
