//! A condition as sentences with menus in them, and the menu that names a token.

use super::cards::blanks::Blanks;
use crate::{
    games::race::{
        Condition, Counted, Design, Named, Test, Token,
        limits::{MAX_COUNT, MAX_TESTS, MAX_TOKENS},
        tokens::KEY,
    },
    language::{Arg, Message, message, say},
    ui::kit::{icons, phrase, speech::Speaks, widgets::button},
};
use egui::Ui;

/// How the name of a token begins until its designer has typed one.
pub fn new_token_name(design: &Design) -> String {
    say!(design.language(), "tokens-new-name")
}

/// What a sentence can speak of. It may name a token that is not listed, which the editor then adds.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub design: &'a Design,
    pub with_money: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Player,
    Table,
    Throw,
    Laps,
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    AtLeast,
    AtMost,
    Exactly,
    Between,
}

impl Terms<'_> {
    /// The first token that suits, or else the name of one to add.
    pub fn some_token(self, suits: impl Fn(&Token) -> bool) -> String {
        let listed = self.design.tokens.iter().find(|token| suits(token));
        listed.map_or_else(
            || self.design.unused_name(Named::Token, &self.design.language().stock(KEY)),
            |token| token.name.clone(),
        )
    }

    pub fn is_shared(self, name: &str) -> bool {
        self.design.token_id(name).is_some_and(|id| self.design.token(id).shared)
    }

    /// The tokens that suit, each with its line in a menu that follows `count`: those listed, the ready ones, and a new one.
    pub fn tokens(self, count: i32, suits: impl Fn(&Token) -> bool) -> Vec<(String, Message)> {
        let (mut unlisted, new) = (self.design.ready_tokens(), new_token_name(self.design));
        unlisted.push(Token::new(&self.design.unused_name(Named::Token, &new), ""));
        unlisted.retain(|_| self.design.tokens.len() < MAX_TOKENS);
        let line = |Token { name, .. }: &Token| match self.design.has(Named::Token, name) {
            false if name.starts_with(&new) => message!("row-new-token"),
            _ => message!(
                "row-token",
                count = count.unsigned_abs(),
                one = name,
                many = self.design.names().several(name)
            ),
        };
        let all = self.design.tokens.iter().chain(&unlisted);
        all.filter(|token| suits(token)).map(|token| (token.name.clone(), line(token))).collect()
    }

    /// A test to add to a condition: of a token or a badge that it does not name yet, or else of the throw.
    pub fn next_test(self, when: &Condition) -> Test {
        let (design, name) = (self.design, |token: &Token| token.name.clone());
        let (shared, own): (Vec<_>, Vec<_>) = design.tokens.iter().partition(|token| token.shared);
        let badges = design.badges().into_iter().map(|(badge, _)| badge.name);
        let key = design.tokens.is_empty().then(|| design.language().stock(KEY));
        let mut names = own.into_iter().map(name).chain(badges).chain(shared.into_iter().map(name)).chain(key);
        let unnamed = names.find(|name| when.tokens().all(|other| other != name));
        unnamed.map_or(Test::at_least(4, Counted::Throw), |token| Test::at_least(1, Counted::Token(token)))
    }

    /// A line for each test. `of` ends the name of each control, and `first` is the button that adds the first test.
    pub fn condition_ui(self, ui: &mut Ui, when: &mut Condition, of: &str, first: &str) {
        let (count, mut removed, mut is_added) = (when.0.len(), None, false);
        let mut add_ui = |ui: &mut Ui, label: &str| {
            is_added |=
                button(label).icon(icons::ICON_ADD).show(ui).accessible_name(say!(ui, "test-add", of)).clicked();
        };
        for (index, test) in when.0.iter_mut().enumerate() {
            let name = say!(ui, "test-name", number = index + 1, of);
            ui.push_id((of, index), |ui| {
                phrase::sentence(ui, |ui| {
                    if index > 0 {
                        ui.label(say!(ui, "test-and"));
                    }
                    if let Some(changed) = self.test_ui(ui, test, &name) {
                        *test = changed;
                    }
                    if button(&say!(ui, "field-remove", name = &name)).icon_only(icons::ICON_CLOSE).clicked(ui) {
                        removed = Some(index);
                    }
                    if index + 1 == count && count < MAX_TESTS {
                        add_ui(ui, &say!(ui, "test-and"));
                    }
                })
            });
        }
        if count == 0 {
            add_ui(ui, first);
        }
        if let Some(index) = removed {
            when.0.remove(index);
        } else if is_added {
            when.0.push(self.next_test(when));
        }
    }

    /// Gives the test as it is after a change.
    fn test_ui(self, ui: &mut Ui, test: &Test, name: &str) -> Option<Test> {
        let (mut blanks, about) = (Blanks::default(), self.subject_of(&test.counted));
        let counting = |counted| Test { counted, ..*test };
        let with = |subject| counting(self.first_counted(subject));
        let subject = blanks.menu(message!("control-subject", name), about, self.subjects(about), with);
        let amount = amount(&mut blanks, test, name);
        let sentence = match about {
            Subject::Player | Subject::Table => {
                let (is_shared, name) = (about == Subject::Table, message!("control-counted", name));
                let things = blanks.menu(name, test.counted.clone(), self.things(test, is_shared), counting);
                message!("row-test-count", subject, amount, things, is_shared)
            }
            Subject::Laps => message!("row-test-laps", subject, amount),
            Subject::Throw => message!("row-test-throw", subject, amount),
        };
        blanks.show(ui, &sentence)
    }

    fn subject_of(self, counted: &Counted) -> Subject {
        match counted {
            Counted::Token(token) if self.is_shared(token) => Subject::Table,
            Counted::Token(_) | Counted::Coins => Subject::Player,
            Counted::Throw => Subject::Throw,
            Counted::Laps => Subject::Laps,
        }
    }

    fn subjects(self, current: Subject) -> impl Iterator<Item = (Subject, Message)> {
        let all = [
            (Subject::Player, message!("row-you-have"), true),
            (Subject::Table, message!("row-table-has"), self.design.tokens.iter().any(|token| token.shared)),
            (Subject::Throw, message!("row-throw-is"), true),
            (Subject::Laps, message!("row-you-have-run"), self.design.rules.is_loop),
        ];
        all.into_iter()
            .filter_map(move |(subject, line, suits)| (suits || subject == current).then_some((subject, line)))
    }

    fn first_counted(self, subject: Subject) -> Counted {
        match subject {
            Subject::Player if self.with_money && self.design.tokens.is_empty() => Counted::Coins,
            Subject::Player => Counted::Token(self.some_token(|token| !token.shared)),
            Subject::Table => Counted::Token(self.some_token(|token| token.shared)),
            Subject::Throw => Counted::Throw,
            Subject::Laps => Counted::Laps,
        }
    }

    /// What a player, or the table, can have.
    fn things(self, test: &Test, is_shared: bool) -> Vec<(Counted, Message)> {
        let has_money = !is_shared && (self.with_money || test.counted == Counted::Coins);
        let money = has_money.then(|| (Counted::Coins, self.design.names().coins_message()));
        let tokens = self.tokens(test.at_most.or(test.at_least).unwrap_or_default(), |token| token.shared == is_shared);
        money.into_iter().chain(tokens.into_iter().map(|(token, line)| (Counted::Token(token), line))).collect()
    }
}

/// "at least 2", or "from 2 to 5".
fn amount<'a>(blanks: &mut Blanks<'a, Test>, test: &'a Test, name: &str) -> Arg {
    let kind = match (test.at_least, test.at_most) {
        (Some(least), Some(most)) if least == most => Bound::Exactly,
        (Some(_), Some(_)) => Bound::Between,
        (Some(_), None) => Bound::AtLeast,
        (None, _) => Bound::AtMost,
    };
    let low = test.at_least.or(test.at_most).unwrap_or_default();
    let high = test.at_most.filter(|_| kind == Bound::Between).unwrap_or(low.saturating_add(1));
    let with = move |kind, low: i32, high: i32| {
        let (at_least, at_most) = match kind {
            Bound::AtLeast => (Some(low), None),
            Bound::AtMost => (None, Some(low)),
            Bound::Exactly => (Some(low), Some(low)),
            Bound::Between => (Some(low), Some(high.max(low.saturating_add(1)))),
        };
        Test { counted: test.counted.clone(), at_least, at_most }
    };
    let kinds = [
        (Bound::AtLeast, message!("row-at-least")),
        (Bound::AtMost, message!("row-at-most")),
        (Bound::Exactly, message!("row-exactly")),
        (Bound::Between, message!("row-from")),
    ];
    let most = MAX_COUNT as i32;
    let least = if test.counted == Counted::Laps { -most } else { 0 };
    let bound = blanks.menu(message!("control-bound", name), kind, kinds, move |kind| with(kind, low, high));
    let number = blanks.number(message!("control-number", name), low, least..=most, move |low| with(kind, low, high));
    if kind != Bound::Between {
        return message!("row-amount", bound, number).into();
    }
    let highest =
        blanks.number(message!("control-highest", name), high, least..=most, move |high| with(kind, low, high));
    message!("row-amount-between", bound, number, highest).into()
}
