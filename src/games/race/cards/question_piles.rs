//! The questions in play, as a pile for each topic that a card asks for and one for the rest. A draw takes no longer
//! when few are left.

use crate::{
    engine::Fraction,
    games::race::{Design, QuestionId},
};
use rustc_hash::FxHashMap;

/// For each pile: the number of its questions that are fresh, those questions, and then the others.
/// If it is empty, every question is taken to be fresh.
pub type Unasked = Vec<u16>;

/// The questions that one `ask` may draw.
#[derive(Clone, Copy)]
pub enum Fitting {
    Topic(QuestionPile),
    All,
}

#[derive(Clone, Copy)]
pub struct QuestionPile {
    /// Its place in `Unasked`.
    start: u16,
    size: u16,
}

/// Where a fresh question lies.
#[derive(Clone, Copy)]
pub struct Fresh {
    pile: QuestionPile,
    /// From 1.
    place: usize,
}

#[derive(Default)]
pub struct QuestionPiles {
    piles: Vec<QuestionPile>,
    /// As a game begins.
    pub all_fresh: Unasked,
}

impl QuestionPile {
    #[inline]
    fn left(self, unasked: &[u16]) -> usize {
        unasked[usize::from(self.start)].into()
    }

    fn questions(self, unasked: &[u16]) -> &[u16] {
        &unasked[usize::from(self.start) + 1..][..self.size.into()]
    }
}

impl QuestionPiles {
    /// It also gives what fits each of the topics.
    pub fn new<'a>(design: &Design, topics: impl Iterator<Item = Option<&'a str>> + Clone) -> (Self, Vec<Fitting>) {
        let mut numbers = FxHashMap::default();
        for topic in topics.clone().flatten() {
            let next = numbers.len() + 1;
            numbers.entry(topic).or_insert(next);
        }
        let (mut lists, mut made) = (vec![Vec::new(); numbers.len() + 1], Self::default());
        for (question, id) in design.questions.iter().zip(0..) {
            lists[numbers.get(question.topic.as_str()).copied().unwrap_or(0)].push(id);
        }
        for list in lists.iter().filter(|_| !design.questions.is_empty()) {
            made.piles.push(QuestionPile { start: made.all_fresh.len() as u16, size: list.len() as u16 });
            made.all_fresh.extend([list.len() as u16].iter().chain(list));
        }
        let pile = |topic: Option<&str>| made.piles.get(numbers[topic?]).copied();
        let fitting = topics.map(|topic| pile(topic).map_or(Fitting::All, Fitting::Topic)).collect();
        (made, fitting)
    }

    fn fitting<'a>(&'a self, fitting: &'a Fitting) -> &'a [QuestionPile] {
        if let Fitting::Topic(pile) = fitting { std::slice::from_ref(pile) } else { &self.piles }
    }

    #[inline]
    fn or_all_fresh<'a>(&'a self, unasked: &'a [u16]) -> &'a [u16] {
        if unasked.is_empty() { &self.all_fresh } else { unasked }
    }

    #[inline]
    fn left(&self, fitting: Fitting, unasked: &[u16]) -> usize {
        match fitting {
            Fitting::Topic(pile) => pile.left(unasked),
            Fitting::All => self.piles.iter().map(|pile| pile.left(unasked)).sum(),
        }
    }

    /// Makes all that fit fresh again if none is left, and tells so.
    #[inline]
    pub fn renew(&self, fitting: Fitting, unasked: &mut [u16]) -> bool {
        let ran_out = !unasked.is_empty() && self.left(fitting, unasked) == 0;
        if ran_out {
            self.fitting(&fitting).iter().for_each(|pile| unasked[usize::from(pile.start)] = pile.size);
        }
        ran_out
    }

    #[inline(always)]
    pub fn draw(&self, fitting: Fitting, unasked: &[u16], luck: Fraction) -> Fresh {
        let unasked = self.or_all_fresh(unasked);
        let mut place = luck.of(self.left(fitting, unasked)) + 1;
        if let Fitting::Topic(pile) = fitting {
            return Fresh { pile, place };
        }
        let mut number = 0;
        while place > self.piles[number].left(unasked) {
            (place, number) = (place - self.piles[number].left(unasked), number + 1);
        }
        Fresh { pile: self.piles[number], place }
    }

    /// `None` if it does not fit, and `Some(None)` if it has been asked.
    pub fn find(&self, fitting: Fitting, unasked: &[u16], question: QuestionId) -> Option<Option<Fresh>> {
        let unasked = self.or_all_fresh(unasked);
        self.fitting(&fitting).iter().find_map(|&pile| {
            let place = pile.questions(unasked).iter().position(|&other| other == question.0)? + 1;
            Some((place <= pile.left(unasked)).then_some(Fresh { pile, place }))
        })
    }

    pub fn question(&self, Fresh { pile, place }: Fresh, unasked: &[u16]) -> QuestionId {
        QuestionId(self.or_all_fresh(unasked)[usize::from(pile.start) + place])
    }

    /// Gives the question, which is then no longer fresh.
    #[inline]
    pub fn take(&self, fresh: Fresh, unasked: &mut [u16]) -> QuestionId {
        let Some(pile @ [_, ..]) = unasked.get_mut(fresh.pile.start.into()..) else { return self.question(fresh, &[]) };
        let (last, question) = (pile[0].into(), pile[fresh.place]);
        pile.swap(fresh.place, last);
        pile[0] -= 1;
        QuestionId(question)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::race::Question;

    #[test]
    fn one_record_serves_every_topic_and_only_what_fits_is_renewed() {
        let question = |topic: &str| Question { topic: topic.into(), ..Question::default() };
        let design =
            Design { questions: Vec::from(["A", "B", "A", "", "C"].map(question)).into(), ..Design::default() };
        let (piles, fitting) = QuestionPiles::new(&design, [Some("A"), None, Some("B")].into_iter());
        let (mut unasked, [a, any, b]) = (piles.all_fresh.clone(), [0, 1, 2].map(|ask| fitting[ask]));
        let fresh = |fitting, unasked: &[u16]| {
            let points = (0..60).map(|sixtieth| Fraction(u64::MAX / 60 * sixtieth + 100));
            let mut times = [0; 5];
            points.for_each(|luck| times[piles.question(piles.draw(fitting, unasked, luck), unasked).index()] += 1);
            times
        };
        // The ask, the question that it takes, whether it first ran out, and how often in 60 each can then come to `any`.
        let rows = [
            (a, 2, false, [15, 15, 0, 15, 15]),
            (any, 0, false, [0, 20, 0, 20, 20]),
            (b, 1, false, [0, 0, 0, 30, 30]),
            (a, 0, true, [0, 0, 20, 20, 20]),
        ];
        for (ask, id, ran_out, then) in rows {
            assert_eq!(piles.renew(ask, &mut unasked), ran_out);
            let found = piles.find(ask, &unasked, QuestionId(id)).unwrap().unwrap();
            assert_eq!(piles.take(found, &mut unasked), QuestionId(id));
            assert_eq!(fresh(any, &unasked), then);
        }
        assert_eq!(fresh(a, &unasked), [0, 0, 60, 0, 0]);
        assert!(piles.find(a, &unasked, QuestionId(1)).is_none());
        assert!(piles.find(a, &unasked, QuestionId(0)).unwrap().is_none());
    }
}
