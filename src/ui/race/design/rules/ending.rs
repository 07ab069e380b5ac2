//! How the game is won and lost.

use crate::{
    engine::words,
    games::race::{
        Coins, Condition, Counted, Design, Test, Token, Winner,
        limits::{MAX_COUNT, MAX_LENGTH},
        tokens::{LIFE, STAR},
    },
    language::{Message, message, say},
    ui::{
        design::Edit,
        kit::{fields, phrase, speech::Speaks, widgets},
        race::design::{RaceEditor, conditions::Terms, money::amount},
    },
};
use egui::Ui;

/// What a new way to win asks of a token that has no limit.
const USUAL_GOAL: u32 = 3;

impl RaceEditor {
    pub(super) fn ending_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        self.conditional_endings_ui(ui, edit, None);
        let has_goal = edit.design.finishes().next().is_some() || edit.design.rules.ends.laps.is_some();
        let (money, rules) = (edit.design.names().coins_message(), &mut edit.design.rules);
        if has_goal || rules.ends.everyone {
            ui.checkbox(&mut rules.ends.everyone, say!(ui, "editor-play-on"));
        }
        if rules.is_loop || rules.ends.laps.is_some() {
            goal_ui(ui, "laps", message!("editor-unit-laps"), &mut rules.ends.laps, 3, MAX_LENGTH / 100);
        }
        goal_ui(ui, "rounds", message!("editor-unit-rounds"), &mut rules.ends.rounds, 20, MAX_LENGTH / 100);
        if self.shows_money {
            let mut coins = rules.ends.coins.map(|coins| coins.0);
            goal_ui(ui, "coins", money, &mut coins, 1000, Coins::MAX.0);
            rules.ends.coins = coins.map(Coins);
        }
        winner_ui(ui, edit.design, self.shows_money);
        let rules = &mut edit.design.rules;
        if (rules.winner == Winner::Richest && has_goal) || rules.finish_coins > Coins::NONE {
            amount(ui, &say!(ui, "editor-finish-prize"), &mut rules.finish_coins);
        }
        widgets::note(ui, edit.design.goal());
    }

    /// Winning together, and the ways to win and lose by a condition. A new one is about the token at that place, if any.
    pub fn conditional_endings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, token: Option<usize>) {
        ui.checkbox(&mut edit.design.rules.together, say!(ui, "editor-together"));
        let (design, mut ends) = (&*edit.design, edit.design.rules.ends.clone());
        let terms = Terms { design, with_money: self.shows_money };
        let labels = if design.rules.together {
            [say!(ui, "editor-all-win"), say!(ui, "editor-all-lose")]
        } else {
            [say!(ui, "editor-you-win"), say!(ui, "editor-you-are-out")]
        };
        let ways = [
            (&mut ends.won, say!(ui, "editor-of-winning"), true),
            (&mut ends.lost, say!(ui, "editor-of-losing"), false),
        ];
        for ((when, of, is_won), label) in ways.into_iter().zip(labels) {
            let mut is_on = !when.is_empty();
            if ui.checkbox(&mut is_on, &label).changed() {
                let token = token.map_or_else(|| likely_token(design, is_won), |index| design.tokens[index].clone());
                *when = Condition(Vec::from_iter(is_on.then(|| likely_test(&token, is_won))));
            }
            if is_on {
                terms.condition_ui(ui, when, &of, &label);
            }
        }
        if ends != design.rules.ends {
            self.list_tokens(ends.won.tokens().chain(ends.lost.tokens()), edit);
            edit.design.rules.ends = ends;
        }
    }
}

/// A game is mostly lost by running out of lives, or by a figure that comes to the end of its trail.
fn likely_token(design: &Design, is_won: bool) -> Token {
    let threatens = |token: &Token| if token.shared { token.start == 0 } else { token.start > 0 };
    let listed = design.tokens.iter().find(|token| threatens(token) != is_won).cloned();
    listed.unwrap_or_else(|| design.stock_token(if is_won { STAR } else { LIFE }))
}

/// One that does not hold as the game begins.
fn likely_test(token: &Token, is_won: bool) -> Test {
    let counted = Counted::Token(token.name.clone());
    let trail_end = (token.trail.places().len() as u32).checked_sub(1);
    if token.start > 0 && trail_end.is_none() && (token.shared || !is_won) {
        return Test::at_most(0, counted);
    }
    Test::at_least(trail_end.or(token.most).unwrap_or(token.start.saturating_add(USUAL_GOAL)) as i32, counted)
}

fn winner_ui(ui: &mut Ui, design: &mut Design, with_money: bool) {
    let rules = &mut design.rules;
    let all = [
        (Winner::First, say!(ui, "editor-winner-first"), true),
        (Winner::Richest, say!(ui, "editor-winner-richest"), with_money),
        (Winner::Points, say!(ui, "editor-winner-points"), design.tokens.iter().any(|token| !token.shared)),
    ];
    let offered = all.into_iter().filter(|&(winner, _, suits)| suits || winner == rules.winner);
    let offered = Vec::from_iter(offered.map(|(winner, label, _)| (winner, label)));
    if offered.len() > 1 && !rules.together {
        fields::choice(ui, &say!(ui, "editor-winner"), &mut rules.winner, &offered);
    }
    for token in design.tokens.iter_mut().filter(|token| rules.winner == Winner::Points && !token.shared) {
        let (name, most) = (words::shorten(&token.name, 20), MAX_COUNT as i32);
        phrase::sentence(ui, |ui| {
            ui.label(say!(ui, "editor-token-worth", name = &name));
            phrase::number(ui, &say!(ui, "editor-token-points", name), &mut token.points, -most..=most);
        });
    }
}

/// A box to tick, and the number that goes with it. `kind` is the messages' key for what is counted.
fn goal_ui<T: egui::emath::Numeric>(ui: &mut Ui, kind: &str, unit: Message, goal: &mut Option<T>, usual: T, most: T) {
    phrase::sentence(ui, |ui| {
        let mut is_on = goal.is_some();
        ui.checkbox(&mut is_on, say!(ui, "editor-goal", kind)).accessible_name(say!(ui, "editor-goal-switch", kind));
        let mut count = goal.unwrap_or(usual);
        is_on |= phrase::number(ui, &say!(ui, "editor-goal-number", kind), &mut count, T::from_f64(1.0)..=most);
        ui.label(ui.say(&unit));
        *goal = is_on.then_some(count);
    });
}
