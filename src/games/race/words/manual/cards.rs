//! What each card of a race does, and the decks, marks and questions that cards lead to.

use super::{pawns::meeting_here, small_print::of_original};
use crate::{
    engine::{RuleSection, words},
    games::race::{
        Card, Design, Mark, Question,
        cards::{Deck, Effect, Landmark, OwnCard, in_words},
    },
};
use std::collections::BTreeSet;

pub fn on_the_board(design: &Design) -> Vec<String> {
    let describe = |(card, cells): (&Card, Vec<_>)| {
        format!("{} (on {}): {}", design.about(card).name, words::list_some(cells, 20), design.card_in_full(card))
    };
    design.placed_cards().into_iter().filter(|(card, _)| card.city().is_none()).map(describe).collect()
}

impl Design {
    /// All that a card does, for which its face has no room.
    pub fn card_in_full(&self, card: &Card) -> String {
        if let Some(own) = card.own().and_then(|name| self.own_card_named(name)) {
            return self.own_card_in_full(own);
        }
        let effect = self.about(card).effect;
        of_original(self, card).map_or(effect.clone(), |more| format!("{effect} {more}"))
    }

    /// The designer's words, and then what the card really does.
    pub fn own_card_in_full(&self, card: &OwnCard) -> String {
        let text = Some(card.text.trim()).filter(|text| !text.is_empty()).map(|text| format!("“{text}” "));
        text.unwrap_or_default() + &in_words(&card.effects, self.names())
    }
}

pub fn in_decks(design: &Design) -> Vec<String> {
    design.decks.iter().flat_map(|deck| self::deck(design, deck)).collect()
}

fn deck(design: &Design, deck: &Deck) -> Vec<String> {
    let (name, size) = (&deck.name, deck.size());
    let opening = if deck.is_spinner() {
        format!("“{name}” is a spinner of {}.", words::count(size, "part"))
    } else {
        format!(
            "“{name}” is a deck of {}. Play a card at once and put it aside; shuffle them again once all are drawn.",
            words::count(size, "card")
        )
    };
    let held = deck.cards.iter().filter(|(_, copies)| *copies > 0);
    let line = |(name, copies): &(String, u32)| {
        Some(format!("{name} (×{copies}): {}", design.own_card_in_full(design.own_card_named(name)?)))
    };
    [opening].into_iter().chain(held.filter_map(line)).collect()
}

impl Mark {
    /// What is different on its cells.
    pub fn rules(&self) -> Vec<String> {
        let stop = self.stop.then_some("A count forward ends here, even if steps are left.");
        stop.into_iter().chain(self.meeting.map(meeting_here)).map(String::from).collect()
    }
}

/// With their cells as well as their colours, which do not survive every printer.
pub fn marks(design: &Design) -> RuleSection {
    let is_sought = design.effects_in_play().any(|effect| matches!(effect, Effect::Next(Landmark::Mark { .. })));
    let search = match design.rules.is_loop {
        true => "When you go on to a marked cell, your own cell does not count, and the search goes round the track.",
        false => {
            "When you go on to a marked cell, your own cell does not count. If too few are left, go to the finish."
        }
    };
    let listed = design.marks.iter().map(|mark| match BTreeSet::from_iter(&mark.cells) {
        cells if cells.is_empty() => format!("{}: no cell.", mark.name),
        cells => format!("{}: {}.", mark.name, words::list(cells)),
    });
    let listed = listed.zip(&design.marks).map(|(cells, mark)| [vec![cells], mark.rules()].concat().join(" "));
    let sets_meetings = design.marks.iter().filter(|mark| mark.meeting.is_some()).count();
    let general = words::those_that_apply(&[
        (is_sought, search),
        (sets_meetings > 1, "If two of these say what happens when pawns meet on one cell, the first counts."),
    ]);
    let swatches = design.marks.iter().enumerate().map(|(index, mark)| mark.shown_colour(index)).collect();
    RuleSection { swatches, ..RuleSection::new("Marked cells", listed.chain(general).collect()) }
}

pub fn questions(design: &Design) -> Vec<String> {
    if !design.asks() {
        return Vec::new();
    }
    let any = |test: fn(&Question) -> bool| design.questions.iter().any(test);
    let has_topics = design.effects_in_play().any(|effect| matches!(effect, Effect::Ask { topic: Some(_), .. }));
    let drawing = match has_topics {
        true => {
            "A question is drawn by chance from those of its topic, or from all if none is named. None is asked twice \
             until all that fit have been; then those are used again."
        }
        false => "A question is drawn by chance. None is asked twice until all have been; then they are used again.",
    };
    let time = design.rules.answer_seconds.map(|seconds| {
        format!("You have {} to answer. An answer that comes too late is wrong.", words::count(seconds, "second"))
    });
    let rules = words::those_that_apply(&[
        (true, drawing),
        (
            any(|question| question.wrong_answers().next().is_none()),
            "Where there are no choices, say your answer. The others then look, and rule on it.",
        ),
        (
            any(|question| question.right_answers().nth(1).is_some()),
            "Where several answers are right, any one will do.",
        ),
    ]);
    rules.into_iter().chain(time).collect()
}
