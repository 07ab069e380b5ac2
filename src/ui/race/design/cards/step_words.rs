//! The sentence of each kind of step, and the controls in it.

use super::blanks::{Blanks, nothing};
use crate::{
    engine::words,
    games::race::{
        JumpKind, MAX_TURNS, Target,
        cards::{Effect, Landmark, Until},
    },
    language::{Arg, Message, message, say},
    ui::{
        kit::{phrase, speech::Speaks},
        race::design::conditions::Terms,
    },
};
use std::cell::Cell;

/// One step, on its way to being a sentence.
pub struct Row<'a> {
    pub blanks: Blanks<'a, Effect>,
    pub terms: Terms<'a>,
    /// Such as "step 2". It is part of the name of each control.
    pub name: &'a Message,
    /// The step before this one is for some players.
    pub follows_deed: bool,
    /// Set once its cell is to be picked on the board.
    pub picks_cell: &'a Cell<bool>,
}

fn listed<'a>(names: impl Iterator<Item = &'a String>) -> impl Iterator<Item = (String, Message)> {
    names.map(|name| (name.clone(), Message::verbatim(name)))
}

impl<'a> Row<'a> {
    /// `verb` is the menu of the kinds of step.
    pub fn sentence(&mut self, verb: Arg, step: &'a Effect) -> Message {
        let (design, name) = (self.terms.design, self.name);
        match step {
            Effect::For(who, deed) => self.deed(verb, *who, deed),
            Effect::Next(landmark) => self.next(verb, landmark),
            Effect::Wait { until, turns } => self.wait(verb, until, *turns),
            Effect::Draw(deck) => {
                let decks = listed(design.decks.iter().map(|deck| &deck.name));
                let deck =
                    self.blanks.menu(message!("control-deck", name = name.clone()), deck.clone(), decks, Effect::Draw);
                message!("row-draw", verb, deck)
            }
            Effect::Ask { topic, right, wrong } => {
                let with = move |topic| Effect::Ask { topic, right: right.clone(), wrong: wrong.clone() };
                message!("row-ask", verb, topic = self.topic(topic.as_deref(), with))
            }
            Effect::Skip(target) => {
                let targets = Target::ALL.map(|target| (target, target.menu_line(design.names())));
                let goal =
                    self.blanks.menu(message!("control-goal", name = name.clone()), *target, targets, Effect::Skip);
                message!("row-skip", verb, goal)
            }
            Effect::Visit(city) => {
                let cities = listed(design.cities.iter().map(|city| &city.name));
                let city = self.blanks.menu(
                    message!("control-city", name = name.clone()),
                    city.clone(),
                    cities,
                    Effect::Visit,
                );
                message!("row-visit", verb, city)
            }
            &Effect::CollectFees(count) => {
                message!("row-collect-fees", verb, number = self.turns(count, Effect::CollectFees), count)
            }
            Effect::If { .. }
            | Effect::Finish
            | Effect::Repeat
            | Effect::Again
            | Effect::Choose(_)
            | Effect::TakeCity => {
                message!("row-verb-alone", verb)
            }
        }
    }

    pub fn turns(&mut self, count: u32, with: impl FnOnce(u32) -> Effect + 'a) -> Arg {
        self.blanks.number(message!("control-number", name = self.name.clone()), count, 1..=MAX_TURNS, with)
    }

    fn topic(&mut self, topic: Option<&'a str>, with: impl FnOnce(Option<String>) -> Effect + 'a) -> Arg {
        let (design, name) = (self.terms.design, self.name);
        self.blanks.control(move |ui| {
            let shown = topic.map_or(message!("row-on-any-topic"), |topic| message!("row-on-topic", topic));
            let mut chosen = topic;
            phrase::popup(ui, &say!(ui, "control-topic", name = name.clone()), &ui.say(&shown), |ui| {
                ui.selectable_value(&mut chosen, None, say!(ui, "row-any-topic"));
                for name in design.topic_names().into_iter().take(200) {
                    ui.selectable_value(&mut chosen, Some(name), words::shorten(name, 50));
                }
            });
            (chosen != topic).then(|| with(chosen.map(String::from)))
        })
    }

    fn next(&mut self, verb: Arg, landmark: &'a Landmark) -> Message {
        let (design, name) = (self.terms.design, self.name);
        let count = if let Landmark::Mark { count, .. } = landmark { *count } else { 1 };
        let marks = design.marks.iter().map(|mark| &mark.name);
        let marks = marks.map(|mark| (Landmark::Mark { name: mark.clone(), count }, message!("row-mark", mark)));
        let jump = |kind| (Landmark::Jump(kind), message!("row-jump", jump = design.names().jump(kind)));
        let goals = marks.chain(JumpKind::ALL.map(jump));
        let goal =
            self.blanks.menu(message!("control-goal", name = name.clone()), landmark.clone(), goals, Effect::Next);
        let Landmark::Mark { name: mark, .. } = landmark else { return message!("row-next-jump", verb, goal) };
        let places = (1..=6).chain((count > 6).then_some(count)).map(|place| (place, message!("row-nth-mark", place)));
        let with = move |count| Effect::Next(Landmark::Mark { name: mark.clone(), count });
        let which = self.blanks.menu(message!("control-count", name = name.clone()), count, places, with);
        message!("row-next-mark", verb, which, goal)
    }

    fn wait(&mut self, verb: Arg, until: &'a Until, turns: Option<u32>) -> Message {
        let (design, name) = (self.terms.design, self.name);
        let deck = design.turn_deck().map(|id| design.deck(id));
        let drawable = Vec::from_iter(deck.into_iter().flat_map(|deck| &deck.cards).map(|(card, _)| card));
        let kinds = [
            (Until::Throw(6), message!("row-until-throw"), deck.is_none()),
            (Until::Double, message!("row-until-double"), deck.is_none()),
            (
                Until::Card(drawable.iter().copied().take(1).cloned().collect()),
                message!("row-until-card"),
                deck.is_some(),
            ),
            (Until::Relieved, message!("row-until-relieved"), true),
        ];
        let is_current = |kind: &Until| std::mem::discriminant(kind) == std::mem::discriminant(until);
        let offered = kinds.into_iter().filter(|(kind, _, suits)| *suits || is_current(kind));
        let offered = offered.map(|(kind, line, _)| (if is_current(&kind) { until.clone() } else { kind }, line));
        let with_until = move |until| Effect::Wait { until, turns };
        let release =
            self.blanks.menu(message!("control-release", name = name.clone()), until.clone(), offered, with_until);
        let what = match until {
            Until::Relieved => return message!("row-wait-for-help", verb, release),
            Until::Double => nothing(),
            &Until::Throw(total) => {
                let totals = 0..=design.rules.highest_throw().min(400) as u32;
                let with = move |total| with_until(Until::Throw(total));
                self.blanks.number(message!("control-throw", name = name.clone()), total, totals, with)
            }
            Until::Card(cards) => self.cards(cards, drawable, move |cards| with_until(Until::Card(cards))),
        };
        let with_turns = move |turns| Effect::Wait { until: until.clone(), turns };
        let limits = [(Some(turns.unwrap_or(3)), message!("row-or-at-most")), (None, message!("row-however-long"))];
        let limit = self.blanks.menu(message!("control-limit", name = name.clone()), turns, limits, with_turns);
        let Some(count) = turns else { return message!("row-wait", verb, release, what, limit) };
        let number = self.turns(count, move |count| with_turns(Some(count)));
        message!("row-wait-at-most", verb, release, what, limit, number, count)
    }

    /// Ticks for those of the `drawable` cards that end a wait.
    fn cards(
        &mut self,
        ticked: &'a [String],
        drawable: Vec<&'a String>,
        with: impl FnOnce(Vec<String>) -> Effect + 'a,
    ) -> Arg {
        let name = self.name;
        self.blanks.control(move |ui| {
            let mut cards = ticked.to_vec();
            phrase::popup(
                ui,
                &say!(ui, "control-cards", name = name.clone()),
                &ui.language().write(&Arg::or(ticked)),
                |ui| {
                    for card in drawable {
                        let mut frees = cards.contains(card);
                        if ui.checkbox(&mut frees, words::shorten(card, 50)).changed() {
                            cards.retain(|other| other != card);
                            cards.extend(frees.then(|| card.clone()));
                        }
                    }
                },
            );
            (cards != ticked).then(|| with(cards))
        })
    }
}
