//! Changes to own cards, decks, marks, cities and tokens that must follow through to whatever names them.

use super::tokens;
use crate::{
    engine::{Refusal, words},
    games::race::{
        Card, Condition, Counted, Design, Mark,
        cards::{Deck, Effect, Landmark, OwnCard, Until, each_effect_mut, flattened},
        limits::{MAX_CITIES, MAX_DECKS, MAX_MARKS, MAX_OWN_CARDS, MAX_TOKENS},
    },
    language::{Arg, Message, message},
};
use std::collections::BTreeSet;

/// The kinds of thing that are known by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Named {
    Card,
    Deck,
    Mark,
    City,
    Token,
}

impl Effect {
    /// What it names, its options and tokens aside.
    fn names(&self) -> Option<(Named, &[String])> {
        match self {
            Self::Wait { until: Until::Card(names), .. } => Some((Named::Card, names)),
            Self::Draw(name) => Some((Named::Deck, std::slice::from_ref(name))),
            Self::Next(Landmark::Mark { name, .. }) => Some((Named::Mark, std::slice::from_ref(name))),
            Self::Visit(name) => Some((Named::City, std::slice::from_ref(name))),
            _ => None,
        }
    }

    fn names_mut(&mut self, kind: Named) -> Vec<&mut String> {
        match (kind, self) {
            (Named::Token, effect) => effect.tokens_mut(),
            (Named::Card, Self::Wait { until: Until::Card(names), .. }) => names.iter_mut().collect(),
            (Named::Deck, Self::Draw(name))
            | (Named::City, Self::Visit(name))
            | (Named::Mark, Self::Next(Landmark::Mark { name, .. })) => vec![name],
            _ => Vec::new(),
        }
    }
}

fn named_by(effects: &[Effect]) -> impl Iterator<Item = (Named, &String)> {
    flattened(effects).filter_map(Effect::names).flat_map(|(kind, names)| names.iter().map(move |name| (kind, name)))
}

impl Design {
    pub fn each_effect_mut(&mut self, mut change: impl FnMut(&mut Effect)) {
        let throws = self.rules.throws.iter_mut().map(|throw| &mut throw.effects);
        for effects in self.own_cards.iter_mut().map(|card| &mut card.effects).chain(throws) {
            each_effect_mut(effects, &mut change);
        }
    }

    pub fn has(&self, kind: Named, name: &str) -> bool {
        match kind {
            Named::Card => self.own_card_id(name).is_some(),
            Named::Deck => self.deck_id(name).is_some(),
            Named::Mark => self.mark_index(name).is_some(),
            Named::City => self.city_id(name).is_some(),
            Named::Token => self.token_id(name).is_some(),
        }
    }

    pub fn unused_name(&self, kind: Named, stem: &str) -> String {
        words::unused_name(stem, |name| self.has(kind, name))
    }

    /// Renames the first thing of that name, and every mention of it.
    pub fn rename(&mut self, kind: Named, old: &str, new: &str) {
        // The card by which a token lies on cells has its name.
        let is_its_card = |card: &OwnCard| tokens::named_in(&card.effects).contains(old);
        if kind == Named::Token && self.own_card_named(old).is_some_and(is_its_card) && !self.has(Named::Card, new) {
            self.rename(Named::Card, old, new);
        }
        let follow = |name: &mut String| {
            if name == old {
                new.clone_into(name);
            }
        };
        self.each_effect_mut(|effect| {
            for name in effect.names_mut(kind) {
                follow(name);
            }
        });
        let names: Vec<_> = match kind {
            Named::Card => {
                let placed = self
                    .cards
                    .iter_mut()
                    .filter_map(|at| if let Card::Own(name) = &mut at.card { Some(name) } else { None });
                let held = self.decks.iter_mut().flat_map(|deck| &mut deck.cards).map(|(name, _)| name);
                let listed = self.own_cards.iter_mut().map(|card| &mut card.name).find(|name| *name == old);
                placed.chain(held).chain(listed).collect()
            }
            Named::Deck => {
                let listed = self.decks.iter_mut().map(|deck| &mut deck.name).find(|name| *name == old);
                listed.into_iter().chain(&mut self.rules.deck).collect()
            }
            Named::Mark => {
                self.marks.iter_mut().map(|mark| &mut mark.name).filter(|name| *name == old).take(1).collect()
            }
            Named::Token => {
                for extra in self.rules.handicaps.iter_mut().map(|handicap| &mut handicap.tokens) {
                    let count = extra.remove(old);
                    extra.extend(count.map(|count| (new.to_owned(), count)));
                }
                self.rule_conditions_mut().flat_map(Condition::tokens_mut).for_each(follow);
                let mut token = self.tokens.iter_mut().find(|token| token.name == old);
                // It would be another word's.
                token.iter_mut().filter(|_| old != new).for_each(|token| token.plural.clear());
                Vec::from_iter(token.map(|token| &mut token.name))
            }
            Named::City => {
                let placed = self
                    .cards
                    .iter_mut()
                    .filter_map(|at| if let Card::City(name) = &mut at.card { Some(name) } else { None });
                placed.chain(self.cities.iter_mut().map(|city| &mut city.name).find(|name| *name == old)).collect()
            }
        };
        for name in names {
            follow(name);
        }
    }

    /// Where a thing is used.
    pub fn uses(&self, kind: Named, name: &str) -> Vec<Message> {
        let mentions = |effects| match kind {
            Named::Token => tokens::named_in(effects).contains(name),
            _ => named_by(effects).any(|(other_kind, other)| (other_kind, other.as_str()) == (kind, name)),
        };
        let mut uses = Vec::new();
        if kind == Named::Card {
            let cells: Vec<_> = self.own_card_cells(name).collect();
            let count = cells.len();
            uses.extend((count > 0).then(|| message!("used-on-cells", count, cells = Arg::some(cells, 12))));
            let decks = self.decks.iter().filter(|deck| deck.holds(name));
            uses.extend(
                decks.map(|deck| {
                    message!("used-in-deck", is_spinner = deck.is_spinner(), name = words::brief(&deck.name))
                }),
            );
        }
        if kind == Named::Deck && self.rules.deck.as_deref() == Some(name) {
            uses.push(message!("used-for-dice"));
        }
        let cards = self.own_cards.iter().filter(|card| mentions(&card.effects));
        uses.extend(cards.map(|card| message!("used-by-card", name = words::brief(&card.name))));
        let throws = self.rules.throws.iter().zip(1..).filter(|(throw, _)| mentions(&throw.effects));
        uses.extend(throws.map(|(_, number)| message!("used-by-throw", number)));
        if kind == Named::Token {
            let (rules, tests) = (&self.rules, |when: &Condition| when.tokens().any(|other| other == name));
            let places = [
                (self.branches.iter().any(|branch| tests(&branch.when)), message!("used-at-gate")),
                (tests(&rules.ends.won), message!("used-to-win")),
                (tests(&rules.ends.lost), message!("used-to-lose")),
                (
                    rules.handicaps.iter().any(|handicap| handicap.tokens.contains_key(name)),
                    message!("used-in-head-start"),
                ),
            ];
            uses.extend(places.into_iter().filter_map(|(is_used, place)| is_used.then_some(place)));
        }
        uses
    }

    /// Takes it off the board and out of decks too, with the steps that are nothing without it.
    pub fn delete(&mut self, kind: Named, name: &str) {
        match kind {
            Named::Card => self.own_card_id(name).map(|id| drop(self.own_cards.remove(id.index()))),
            Named::Deck => self.deck_id(name).map(|id| drop(self.decks.remove(id.index()))),
            Named::Mark => self.mark_index(name).map(|index| drop(self.marks.remove(index))),
            Named::City => self.city_id(name).map(|id| drop(self.cities.remove(id.index()))),
            Named::Token => self.token_id(name).map(|id| drop(self.tokens.remove(id.index()))),
        };
        // A file may wrongly list a name twice.
        if self.has(kind, name) {
            return;
        }
        self.rules.deck.take_if(|deck| kind == Named::Deck && deck == name);
        self.cards.retain(|at| kind != Named::City || at.card.city().is_none_or(|city| city != name));
        if kind == Named::Card {
            self.cards.retain(|at| at.card.own().is_none_or(|own| own != name));
            for deck in &mut self.decks {
                deck.cards.retain(|(held, _)| held != name);
            }
        }
        let busy: Vec<_> = self.own_cards.iter().map(|card| !card.effects.is_empty()).collect();
        let throws = self.rules.throws.iter_mut().map(|throw| &mut throw.effects);
        for effects in self.own_cards.iter_mut().map(|card| &mut card.effects).chain(throws) {
            forget(effects, kind, name);
        }
        if kind == Named::Token {
            self.rule_conditions_mut().for_each(|when| forget_token(when, name));
            self.drop_head_starts_in(name);
            // The cards by which it lay on cells go with it.
            let emptied =
                self.own_cards.iter().zip(busy).filter(|(card, was_busy)| *was_busy && card.effects.is_empty());
            for card in Vec::from_iter(emptied.map(|(card, _)| card.name.clone())) {
                self.delete(Named::Card, &card);
            }
        }
    }

    /// Adds a card under a name that is free, unless the same card is listed already. Returns its name.
    pub fn add_own_card(&mut self, card: OwnCard) -> Result<String, Refusal> {
        let is_same = |other: &&OwnCard| {
            other.name.starts_with(&card.name) && OwnCard { name: card.name.clone(), ..(*other).clone() } == card
        };
        if let Some(same) = self.own_cards.iter().find(is_same) {
            return Ok(same.name.clone());
        } else if self.own_cards.len() >= MAX_OWN_CARDS {
            return Err(message!("too-many-own-cards", most = MAX_OWN_CARDS).into());
        }
        let name = self.unused_name(Named::Card, &card.name);
        self.own_cards.push(OwnCard { name: name.clone(), ..card });
        Ok(name)
    }

    /// Puts a card of the designer's own, with the same steps, in the place of an original one. Returns its name.
    pub fn make_own(&mut self, index: usize) -> Result<String, Refusal> {
        let card = &self.cards[index].card;
        let name = match card {
            Card::Own(name) => name.clone(),
            _ => {
                self.add_own_card(OwnCard::new(&card.name(self.names()), card.kind().emoji(), self.steps_shown(card)))?
            }
        };
        self.cards[index].card = Card::Own(name.clone());
        Ok(name)
    }

    /// Fire takes no coins where nobody has any use for them.
    fn steps_shown(&self, card: &Card) -> Vec<Effect> {
        let mut effects = card.effects();
        effects.truncate(if self.uses_money() { effects.len() } else { 1 });
        effects
    }

    /// The cards, decks, marks, cities and tokens that some cards lead to, with those cards.
    fn needed_by<'a>(&'a self, cards: impl Iterator<Item = &'a String>) -> BTreeSet<(Named, &'a String)> {
        let (mut needed, mut open) = (BTreeSet::new(), Vec::from_iter(cards.map(|name| (Named::Card, name))));
        while let Some((kind, name)) = open.pop() {
            match kind {
                _ if !needed.insert((kind, name)) => {}
                Named::Card => {
                    let effects = self.own_card_named(name).map_or(&[][..], |card| &card.effects);
                    let tokens = tokens::named_in(effects).into_iter().filter_map(|name| self.token_id(&name));
                    open.extend(named_by(effects).chain(tokens.map(|id| (Named::Token, &self.token(id).name))));
                }
                Named::Deck => {
                    let held = self.deck_id(name).into_iter().flat_map(|id| &self.deck(id).cards);
                    open.extend(held.map(|(name, _)| (Named::Card, name)));
                }
                Named::Mark | Named::City | Named::Token => {}
            }
        }
        needed
    }

    /// Keeps only the own cards that those on the board lead to.
    pub(super) fn drop_unneeded_cards(&mut self) {
        let needed = self.needed_by(self.cards.iter().filter_map(|at| at.card.own()));
        let kept = self.own_cards.iter().filter(|card| needed.contains(&(Named::Card, &card.name)));
        self.own_cards = kept.cloned().collect();
    }

    /// Brings in a card of another design, with all that it needs, and returns its name here. A deck, mark or token of
    /// the same name is taken to be the same.
    pub(super) fn adopt_card(&mut self, source: &Self, name: &String) -> Result<String, Refusal> {
        let Some(card) = source.own_card_named(name) else { return Ok(name.clone()) };
        let is_new = self.own_card_named(name) != Some(card);
        let adopted = self.add_own_card(card.clone())?;
        for (kind, needed) in source.needed_by(std::iter::once(name)).into_iter().filter(|_| is_new) {
            match kind {
                _ if self.has(kind, needed) => {}
                Named::Card => {
                    source.own_card_named(needed).map(|card| self.add_own_card(card.clone())).transpose()?;
                }
                Named::Deck if self.decks.len() < MAX_DECKS => {
                    self.decks.extend(source.deck_id(needed).map(|id| source.deck(id).clone()))
                }
                Named::Mark if self.marks.len() < MAX_MARKS => {
                    let mark = source.mark_index(needed).map(|index| source.marks[index].clone());
                    self.marks.extend(mark.map(|mark| Mark { cells: Vec::new(), ..mark }));
                }
                Named::City if self.cities.len() < MAX_CITIES => {
                    self.cities.extend(source.city_id(needed).map(|id| source.city(id).clone()))
                }
                Named::Token if self.tokens.len() < MAX_TOKENS => {
                    let mut token = source.token_called(needed);
                    token.take_off_the_board();
                    self.tokens.push(token);
                }
                Named::Deck | Named::Mark | Named::City | Named::Token => {
                    return Err(message!("too-many-needed-by-card").into());
                }
            }
        }
        Ok(adopted)
    }

    /// Returns its name.
    pub fn add_deck(&mut self, deck: Deck) -> Result<String, Refusal> {
        if self.decks.len() >= MAX_DECKS {
            return Err(message!("too-many-decks", most = MAX_DECKS).into());
        }
        let name = self.unused_name(Named::Deck, &deck.name);
        self.decks.push(Deck { name: name.clone(), ..deck });
        Ok(name)
    }
}

fn forget(effects: &mut Vec<Effect>, kind: Named, name: &str) {
    effects.retain_mut(|effect| {
        let named = effect.names_mut(kind);
        let was_needed = match named.iter().filter(|other| other.as_str() == name).count() {
            0 => false,
            mentions => match (mentions == named.len(), &mut *effect) {
                (is_alone, Effect::Wait { until: Until::Card(names), .. }) => {
                    names.retain(|other| other != name);
                    is_alone
                }
                (_, Effect::If { when, .. }) => {
                    forget_token(when, name);
                    when.is_empty()
                }
                (_, Effect::Choose(options)) => {
                    options.iter_mut().for_each(|option| forget_token(&mut option.when, name));
                    false
                }
                _ => true,
            },
        };
        for list in effect.lists_mut() {
            forget(list, kind, name);
        }
        !was_needed
    });
}

fn forget_token(when: &mut Condition, name: &str) {
    when.0.retain(|test| !matches!(&test.counted, Counted::Token(other) if other == name));
}
