//! A condition as sentences with menus in them, and the menu that names a token.

use crate::{
    games::race::{
        Condition, Counted, Design, Named, Test, Token,
        limits::{MAX_COUNT, MAX_TESTS, MAX_TOKENS},
        tokens::KEY,
    },
    ui::kit::{
        icons,
        phrase::{self, menu, number},
        widgets::button,
    },
};
use egui::Ui;

/// How the name of a token begins until its designer has typed one.
pub const NEW_TOKEN: &str = "My token";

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

    /// The tokens that suit, each with its line in a menu: those listed, the ready ones, and a new one.
    pub fn tokens(self, suits: impl Fn(&Token) -> bool) -> Vec<(String, String)> {
        let mut unlisted = self.design.ready_tokens();
        unlisted.push(Token::new(&self.design.unused_name(Named::Token, NEW_TOKEN), ""));
        unlisted.retain(|_| self.design.tokens.len() < MAX_TOKENS);
        let line = |token: &Token| match self.design.has(Named::Token, &token.name) {
            false if token.name.starts_with(NEW_TOKEN) => "a new token…".into(),
            _ => token.name.clone(),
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
                button(label).icon(icons::ICON_ADD).show(ui).accessible_name(format!("Add a test to {of}")).clicked();
        };
        for (index, test) in when.0.iter_mut().enumerate() {
            let name = format!("test {} of {of}", index + 1);
            ui.push_id(&name, |ui| {
                phrase::sentence(ui, |ui| {
                    if index > 0 {
                        ui.label("and");
                    }
                    self.test_ui(ui, test, &name);
                    if button(&format!("Remove {name}")).icon_only(icons::ICON_CLOSE).clicked(ui) {
                        removed = Some(index);
                    }
                    if index + 1 == count && count < MAX_TESTS {
                        add_ui(ui, "and");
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

    fn test_ui(self, ui: &mut Ui, test: &mut Test, name: &str) {
        let subject = self.subject_ui(ui, &mut test.counted, name);
        bounds_ui(ui, test, name);
        let is_shared = subject == Subject::Table;
        let tokens = self.tokens(|token| token.shared == is_shared);
        let mut things = Vec::from_iter(tokens.into_iter().map(|(token, label)| (Counted::Token(token), label)));
        if !is_shared && (self.with_money || test.counted == Counted::Coins) {
            things.insert(0, (Counted::Coins, "coins".into()));
        }
        match subject {
            Subject::Player | Subject::Table => {
                menu(ui, &format!("What {name} counts"), &mut test.counted, &things);
            }
            Subject::Laps => drop(ui.label("laps")),
            Subject::Throw => {}
        }
    }

    fn subject_ui(self, ui: &mut Ui, counted: &mut Counted, name: &str) -> Subject {
        let mut subject = match counted {
            Counted::Token(token) if self.is_shared(token) => Subject::Table,
            Counted::Token(_) | Counted::Coins => Subject::Player,
            Counted::Throw => Subject::Throw,
            Counted::Laps => Subject::Laps,
        };
        let all = [
            (Subject::Player, "you have", true),
            (Subject::Table, "the table has", self.design.tokens.iter().any(|token| token.shared)),
            (Subject::Throw, "your throw is", true),
            (Subject::Laps, "you have run", self.design.rules.is_loop),
        ];
        let offered = all.into_iter().filter(|&(other, _, suits)| suits || other == subject);
        let offered = Vec::from_iter(offered.map(|(subject, label, _)| (subject, label)));
        if menu(ui, &format!("Subject of {name}"), &mut subject, &offered) {
            *counted = match subject {
                Subject::Player if self.with_money && self.design.tokens.is_empty() => Counted::Coins,
                Subject::Player => Counted::Token(self.some_token(|token| !token.shared)),
                Subject::Table => Counted::Token(self.some_token(|token| token.shared)),
                Subject::Throw => Counted::Throw,
                Subject::Laps => Counted::Laps,
            };
        }
        subject
    }
}

fn bounds_ui(ui: &mut Ui, test: &mut Test, name: &str) {
    let mut bound = match (test.at_least, test.at_most) {
        (Some(least), Some(most)) if least == most => Bound::Exactly,
        (Some(_), Some(_)) => Bound::Between,
        (Some(_), None) => Bound::AtLeast,
        (None, _) => Bound::AtMost,
    };
    let mut low = test.at_least.or(test.at_most).unwrap_or_default();
    let mut high = test.at_most.filter(|_| bound == Bound::Between).unwrap_or(low.saturating_add(1));
    let bounds = [
        (Bound::AtLeast, "at least"),
        (Bound::AtMost, "at most"),
        (Bound::Exactly, "exactly"),
        (Bound::Between, "from"),
    ];
    let most = MAX_COUNT as i32;
    let least = if test.counted == Counted::Laps { -most } else { 0 };
    let mut is_changed = menu(ui, &format!("Bound of {name}"), &mut bound, &bounds);
    is_changed |= number(ui, &format!("Number in {name}"), &mut low, least..=most);
    if bound == Bound::Between {
        ui.label("to");
        is_changed |= number(ui, &format!("Highest number in {name}"), &mut high, least..=most);
    }
    if is_changed {
        (test.at_least, test.at_most) = match bound {
            Bound::AtLeast => (Some(low), None),
            Bound::AtMost => (None, Some(low)),
            Bound::Exactly => (Some(low), Some(low)),
            Bound::Between => (Some(low), Some(high.max(low.saturating_add(1)))),
        };
    }
}
