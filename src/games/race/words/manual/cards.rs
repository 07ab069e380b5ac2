//! What each card of a race does, and the decks, marks and questions that cards lead to.

use super::small_print::of_original;
use crate::{
    engine::RuleSection,
    games::race::{
        Card, Design, Mark, Meeting, Question,
        cards::{Deck, Effect, Landmark, OwnCard, in_words},
    },
    language::{Arg, Language, message, say},
};
use std::collections::BTreeSet;

pub fn on_the_board(design: &Design) -> Vec<String> {
    let names = design.names();
    let describe = |(card, cells): (&Card, Vec<_>)| {
        say!(
            names,
            "rules-card",
            card = card.name(names),
            cells = Arg::some(cells, 20),
            text = design.card_in_full(card)
        )
    };
    design.placed_cards().into_iter().filter(|(card, _)| card.city().is_none()).map(describe).collect()
}

impl Design {
    /// All that a card does, for which its face has no room.
    pub fn card_in_full(&self, card: &Card) -> String {
        match card.own().and_then(|name| self.own_card_named(name)) {
            Some(own) => self.own_card_in_full(own),
            None => [vec![self.card_text(card)], of_original(self, card)].concat().join(" "),
        }
    }

    /// The designer's words, and then what the card really does.
    pub fn own_card_in_full(&self, card: &OwnCard) -> String {
        let deed = in_words(&card.effects, self.names());
        match card.text.trim() {
            "" => deed,
            text => format!("{} {deed}", say!(self.language(), "quoted", text)),
        }
    }
}

pub fn in_decks(design: &Design) -> Vec<String> {
    design.decks.iter().flat_map(|deck| self::deck(design, deck)).collect()
}

fn deck(design: &Design, deck: &Deck) -> Vec<String> {
    let opening = match deck.is_spinner() {
        true => message!("rules-spinner", deck = &deck.name, count = deck.size()),
        false => message!("rules-deck", deck = &deck.name, count = deck.size()),
    };
    let lines = deck.cards.iter().filter(|(_, copies)| *copies > 0).filter_map(|(card, copies)| {
        Some(message!(
            "rules-deck-card",
            card,
            count = *copies,
            text = design.own_card_in_full(design.own_card_named(card)?)
        ))
    });
    [opening].into_iter().chain(lines).map(|line| design.language().say(&line)).collect()
}

impl Mark {
    /// What is different on its cells.
    pub fn rules(&self, language: Language) -> Vec<String> {
        let meeting = self.meeting.map(|meeting| match meeting {
            Meeting::Share => message!("meeting-share"),
            Meeting::Block => message!("mark-block"),
            Meeting::Bump => message!("mark-bump"),
            Meeting::Swap => message!("mark-swap"),
            Meeting::Back => message!("mark-back"),
        });
        self.stop.then_some(message!("mark-stop")).into_iter().chain(meeting).map(|rule| language.say(&rule)).collect()
    }
}

/// With their cells as well as their colours, which do not survive every printer.
pub fn marks(design: &Design) -> RuleSection {
    let language = design.language();
    let listed = design.marks.iter().map(|mark| {
        let cells = match BTreeSet::from_iter(mark.cells.iter().copied()) {
            cells if cells.is_empty() => say!(language, "mark-no-cell", mark = &mark.name),
            cells => say!(language, "mark-cells", mark = &mark.name, cells = Arg::and(cells)),
        };
        [vec![cells], mark.rules(language)].concat().join(" ")
    });
    let is_sought = design.effects_in_play().any(|effect| matches!(effect, Effect::Next(Landmark::Mark { .. })));
    let search = if design.rules.is_loop { message!("marks-search-round") } else { message!("marks-search") };
    let sets_meetings = design.marks.iter().filter(|mark| mark.meeting.is_some()).count();
    let general = language.those([(is_sought, search), (sets_meetings > 1, message!("marks-first-counts"))]);
    let swatches = design.marks.iter().enumerate().map(|(index, mark)| mark.shown_colour(index)).collect();
    RuleSection { swatches, ..RuleSection::new(say!(language, "heading-marks"), listed.chain(general).collect()) }
}

pub fn questions(design: &Design) -> Vec<String> {
    if !design.asks() {
        return Vec::new();
    }
    let (any, seconds) = (|test: fn(&Question) -> bool| design.questions.iter().any(test), design.rules.answer_seconds);
    let has_topics = design.effects_in_play().any(|effect| matches!(effect, Effect::Ask { topic: Some(_), .. }));
    design.language().those([
        (true, if has_topics { message!("questions-by-topic") } else { message!("questions-drawn") }),
        (any(|question| question.wrong_answers().next().is_none()), message!("questions-open")),
        (any(|question| question.right_answers().nth(1).is_some()), message!("questions-several-right")),
        (seconds.is_some(), message!("questions-time", count = seconds.unwrap_or_default())),
    ])
}
