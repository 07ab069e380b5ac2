//! Looks for the smallest change of one or two dials that gives a wanted chance of winning.
//!
//! Each dial is first turned by itself, in a few games. Changes in the odds roughly multiply, so that foretells what
//! two do together. The most promising settings are then played until their chance is known.

use super::dials::Dial;
use crate::{
    engine::{
        phrases::{both, digits, percent_to},
        stats::Estimate,
        trials::Trials,
    },
    games::race::{Board, Design, Stakes},
    language::{Message, message},
};

/// How near the chance must come, and how near a setting should be foretold to come.
const TOLERANCE: f64 = 0.02;
const NEAR_ENOUGH: f64 = 0.012;
/// What a miss of all the way costs, against the prices of changes.
const MISSING: f64 = 150.0;
/// The steps to either side that a dial is tried at, in twelfths of its value where that is large.
const STEPS: [i64; 10] = [1, 2, 3, 4, 5, 6, 8, 11, 16, 24];
const GLANCE_GAMES: u64 = 2000;
const FINEST_MARGIN: f64 = 0.005;
const MOST_JUDGED: usize = 16;

pub struct Aimed {
    pub design: Design,
    /// The share of games that are won, unless none finishes.
    pub won: Option<Estimate>,
    changes: Vec<Message>,
    wanted: f64,
    /// Why it is no nearer, in case it is not near enough.
    limit: Message,
}

/// Some dials by their places in the list, each with its value.
type Setting = Vec<(usize, u32)>;

/// Why a design cannot be aimed at a chance of winning, if it cannot.
pub fn obstacle(design: &Design) -> Option<Message> {
    match design.stakes() {
        Stakes::Rivalry => Some(message!("tuning-chance-rivals")),
        Stakes::Time => Some(message!("tuning-chance-cannot-lose")),
        Stakes::Chance => Dial::all(design).is_empty().then_some(message!("tuning-chance-no-dials")),
    }
}

/// `wanted` is a share of games. After a stop, the result is the best that had been measured.
pub fn aim(board: &Board, wanted: f64, trials: &mut Trials<'_>) -> Aimed {
    let (design, obstacle) = (&board.design, obstacle(&board.design));
    let mut search = Search { design, dials: Dial::all(design), wanted, trials };
    let mut best = (Setting::new(), search.judge(&Setting::new()));
    if let Some(won) = best.1.filter(|&won| obstacle.is_none() && !is_surely_near(won, wanted)) {
        best = search.improve(won);
    }
    let changes =
        best.0.iter().filter_map(|&(dial, value)| search.dials[dial].change_in_words(design, value)).collect();
    let limit = obstacle.unwrap_or_else(|| match search.trials.is_spent() {
        _ if best.1.is_none() => message!("tuning-mend-endless"),
        true => message!("tuning-chance-spent"),
        false => message!("tuning-chance-no-nearer"),
    });
    Aimed { design: search.design_with(&best.0), won: best.1, changes, wanted, limit }
}

fn is_surely_near(won: Estimate, wanted: f64) -> bool {
    (won.value - wanted).abs() + won.margin() <= TOLERANCE
}

/// The logarithm of the odds, kept finite.
fn log_odds(share: f64) -> f64 {
    let share = share.clamp(0.001, 0.999);
    (share / (1.0 - share)).ln()
}

struct Search<'a, 'b> {
    design: &'a Design,
    dials: Vec<Dial>,
    wanted: f64,
    trials: &'a mut Trials<'b>,
}

impl Search<'_, '_> {
    fn design_with(&self, setting: &Setting) -> Design {
        let mut design = self.design.clone();
        setting.iter().for_each(|&(dial, value)| self.dials[dial].set(&mut design, value));
        design
    }

    /// There is no answer if games do not finish, or if the games were cut short after the first measure.
    fn play(&mut self, setting: &Setting, effort: u64, enough: impl Fn(Estimate, u64) -> bool) -> Option<Estimate> {
        let board = Board::from_design(&self.design_with(setting), |_, _| ()).board?;
        let outcomes = self.trials.play(&*board, effort, |so_far| enough(so_far.won(), so_far.games));
        let is_whole = setting.is_empty() || (outcomes.rounds.is_mean_known() && !self.trials.stop.requested());
        (outcomes.finished() > 0 && is_whole).then(|| outcomes.won())
    }

    fn judge(&mut self, setting: &Setting) -> Option<Estimate> {
        let wanted = self.wanted;
        let is_far = move |won: Estimate| (won.value - wanted).abs() > TOLERANCE + 2.0 * won.margin();
        self.play(setting, self.trials.part(30), |won, _| {
            won.margin() < if is_far(won) { 0.012 } else { FINEST_MARGIN }
        })
    }

    /// Each dial at other values, with the chance that it roughly gives.
    fn survey(&mut self, won: f64) -> Vec<((usize, u32), Estimate)> {
        let (mut found, needed) = (Vec::new(), log_odds(self.wanted) - log_odds(won));
        let effort = self.trials.part(20 * self.dials.len() as u64);
        for (dial, sign) in (0..self.dials.len()).flat_map(|dial| [(dial, -1), (dial, 1)]) {
            let (first, range) = (self.dials[dial].value, self.dials[dial].range.clone());
            let values = STEPS.map(|steps| i64::from(first) + sign * steps * i64::from(first / 12).max(1));
            let mut overshoots = 0;
            for value in
                values.into_iter().filter_map(|value| u32::try_from(value).ok()).filter(|it| range.contains(it))
            {
                if overshoots == 2 || self.trials.share_spent() > 0.5 || self.trials.is_spent() {
                    break;
                }
                let Some(after) = self.play(&vec![(dial, value)], effort, |_, games| games >= GLANCE_GAMES) else {
                    break;
                };
                let gain = log_odds(after.value) - log_odds(won);
                // A step too far, or a step the wrong way, can be made up for by another dial.
                let is_astray = gain * needed < 0.0 && (after.value - won).abs() > after.margin();
                overshoots += usize::from(is_astray || gain.abs() > needed.abs());
                found.push(((dial, value), after));
            }
        }
        found
    }

    fn price(&self, setting: &Setting) -> f64 {
        setting.iter().map(|&(dial, value)| self.dials[dial].price(value)).sum()
    }

    fn cost(&self, setting: &Setting, won: f64) -> f64 {
        self.price(setting) + MISSING * ((won - self.wanted).abs() - NEAR_ENOUGH).max(0.0)
    }

    fn improve(&mut self, won: Estimate) -> (Setting, Option<Estimate>) {
        let turned = self.survey(won.value);
        let gain = |after: Estimate| log_odds(after.value) - log_odds(won.value);
        let mut guesses = Vec::new();
        for (index, &(one, alone)) in turned.iter().enumerate() {
            let seconds = turned[..index].iter().filter(|(other, _)| other.0 != one.0);
            let pairs = seconds.map(|&(other, its)| (vec![other, one], gain(alone) + gain(its)));
            for (setting, gain) in pairs.chain([(vec![one], gain(alone))]) {
                let foretold = 1.0 / (1.0 + (-log_odds(won.value) - gain).exp());
                guesses.push((self.cost(&setting, foretold), setting));
            }
        }
        guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = (Setting::new(), won);
        for (_, setting) in guesses.into_iter().take(MOST_JUDGED) {
            let could_be_better = (false, self.price(&setting)) < self.rating(&best);
            if could_be_better && !self.trials.is_spent() {
                let judged = self.judge(&setting).map(|won| (setting, won));
                best = judged.filter(|judged| self.rating(judged) < self.rating(&best)).unwrap_or(best);
            }
        }
        // Where the time ran out before any was judged, a rough measure is better than none.
        if self.trials.is_spent() && best.0.is_empty() {
            for glanced in turned.into_iter().map(|(one, won)| (vec![one], won)) {
                if self.rating(&glanced) < self.rating(&best) {
                    best = glanced;
                }
            }
        }
        (best.0, Some(best.1))
    }

    /// Less is better: whether it misses, and then its cost.
    fn rating(&self, (setting, won): &(Setting, Estimate)) -> (bool, f64) {
        ((won.value - self.wanted).abs() > TOLERANCE, self.cost(setting, won.value))
    }
}

impl Aimed {
    pub fn describe(&self) -> Message {
        let Some(won) = self.won else { return message!("tuning-none-finish") };
        let changes = self.changes.iter().cloned().reduce(both).unwrap_or(message!("tuning-nothing-changed"));
        let (share, margin) = (percent_to(1, won.value), digits(won.margin() * 100.0, 1));
        both(changes, message!("tuning-skilled-win", share, margin))
    }

    /// What was not reached and why, if it was not.
    pub fn apology(&self) -> Option<Message> {
        self.won.is_none_or(|won| (won.value - self.wanted).abs() > TOLERANCE).then(|| {
            let wish = message!("tuning-wish-chance", share = Message::percent(self.wanted));
            message!("tuning-not-reached", wish, why = self.limit.clone())
        })
    }
}
