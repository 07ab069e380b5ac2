//! Has the search move things, and real games say how far off it still is.

use super::{
    chain::{Chain, MAX_ACTIONS},
    goal::Wish,
    judge::Judge,
    measured::Measured,
    moves::Rearranged,
    search::Search,
    stretches::Stretches,
    tuned::{Shortfall, Tuned},
};
use crate::{
    engine::{Editable, playtest::Outcomes, trials::Trials},
    games::race::{Board, Design, Ends},
    language::{Message, message},
};
use std::time::Duration;

/// The most that one tuning may take.
pub const EFFORT: u64 = 130_000_000;
/// Twice what the slowest known design needs for that effort, so that only a far slower machine ends by the clock.
pub const PATIENCE: Duration = Duration::from_secs(28);
/// The times that one judge's aim is corrected, in all and with no better result.
const CORRECTIONS: usize = 16;
const FRUITLESS: usize = 4;

/// Why no move could change a race's length, if none could.
pub fn obstacle(design: &Design) -> Option<Message> {
    let rules = &design.rules;
    let only_rounds =
        rules.ends.rounds.is_some() && rules.ends == Ends { rounds: rules.ends.rounds, ..Ends::default() };
    if rules.pawns == 0 {
        return Some(message!("tuning-no-pawns"));
    } else if design.finishes().next().is_none() && only_rounds && !(rules.bankrupt && design.can_cost()) {
        return Some(message!("tuning-set-rounds"));
    }
    if design.jumps().all(|(_, jump)| jump.locked) {
        return Some(message!("tuning-all-locked"));
    }
    let stretches = Stretches::new(design);
    (!design.jumps().any(|(_, jump)| stretches.may_move(jump))).then_some(message!("tuning-none-movable"))
}

/// After a stop, the result is the best that had been measured.
pub fn tune(board: &Board, wish: Wish, trials: &mut Trials<'_>) -> Tuned {
    let original = &board.design;
    let (measured, wish) = measure_first(board, wish, trials);
    let mut best = Best { design: original.clone(), measured, wish };
    let obstacle = obstacle(original);
    if obstacle.is_none() && !best.is_sure() {
        search(&mut best, trials);
    }
    let shortfall = (!best.measured.is_some_and(|it| it.meets(wish))).then(|| match obstacle {
        Some(why) => Shortfall::Obstacle(why),
        None if trials.stop.requested() => Shortfall::OutOfTime,
        None if best.measured.is_some_and(|it| !it.can_be_judged(wish)) => {
            Shortfall::Obstacle(message!("tuning-mend-endless"))
        }
        None if Search::is_over(trials) => Shortfall::OutOfEffort,
        None => Shortfall::NoTidyMove,
    });
    Tuned { design: best.design, measured: best.measured, shortfall, moved: Vec::new(), wish }.since(original)
}

/// Says how a board stands against a wish, and moves nothing. `why` is given if it falls short.
pub fn leave(board: &Board, wish: Wish, why: Message, trials: &mut Trials<'_>) -> Tuned {
    let (measured, wish) = measure_first(board, wish, trials);
    let shortfall = (!measured.is_some_and(|it| it.meets(wish))).then_some(Shortfall::Obstacle(why));
    Tuned { design: board.design.clone(), measured, shortfall, moved: Vec::new(), wish }
}

fn search(best: &mut Best, trials: &mut Trials<'_>) {
    let (original, at_first) = (best.design.clone(), best.measured);
    let (jumps, chain) = (Vec::from_iter(original.jumps()), Chain::new(&original));
    trials.spend(4 * chain.as_ref().map_or(2 * MAX_ACTIONS as u64, |chain| chain.size));
    // The model knows only one pawn's way to the finish or the last lap, so it may be of no use where more ends games.
    let rules = &original.rules;
    let ends_by_money = rules.ends.coins.is_some() || (rules.bankrupt && original.can_cost());
    let ends_by_more = rules.pawns > 1 || rules.ends.everyone || original.conditions().next().is_some();
    let model = chain.as_ref().filter(|_| !rules.is_loop || rules.ends.laps.is_some()).map(Judge::Model);
    let games = (ends_by_money || ends_by_more || model.is_none()).then_some(Judge::Games);
    let unmeasured = best.wish.goal(f64::from(rules.players * original.turn_seconds()) / 60.0);
    for judge in model.into_iter().chain(games) {
        if best.is_sure() || Search::is_over(trials) {
            return;
        }
        let mut search = Search::new(Rearranged::new(&original, &jumps), judge, chain.as_ref(), trials);
        let (mut measured, mut fruitless) = (at_first, 0);
        for _ in 0..CORRECTIONS {
            let real = measured.filter(|real| real.can_be_judged(best.wish));
            let aim = real.map_or(unmeasured, |real| real.goal(best.wish).corrected(search.length, real.length()));
            if best.is_sure() || fruitless >= FRUITLESS || Search::is_over(trials) || !search.approach(aim, trials) {
                break;
            }
            let design = search.board.layout.to_design();
            let Some(board) = Board::from_design(&design, |_, _| ()).board else { break };
            measured = measure(&board, best.wish, trials);
            // The games of a measure that was cut short are the short ones.
            let is_better = !trials.stop.requested() && measured.is_some_and(|it| best.is_bettered_by(it));
            fruitless += usize::from(!is_better);
            if is_better {
                (best.design, best.measured) = (design, measured);
            }
        }
    }
}

struct Best {
    design: Design,
    measured: Option<Measured>,
    wish: Wish,
}

impl Best {
    fn is_sure(&self) -> bool {
        self.measured.is_some_and(|it| it.surely_meets(self.wish))
    }

    fn is_bettered_by(&self, new: Measured) -> bool {
        let miss = |it: Measured| {
            let (mean, longest) = it.gaps(self.wish);
            3.0 * (mean - 0.01).max(0.0) + longest
        };
        self.measured.is_none_or(|old| {
            // To have more games given up is no way to lengthen a race.
            let finishes = new.unfinished <= old.unfinished + 0.002;
            let margin = new.rounds.margin() / new.rounds.value;
            let is_nearer = miss(new) < miss(old) - if new.meets(self.wish) { 0.0 } else { 3.0 * margin };
            // A mean that is made of unfinished games is no nearer for being the wished one.
            let (was_known, is_known) = (old.can_be_judged(self.wish), new.can_be_judged(self.wish));
            finishes && is_known && (!was_known || new.surely_meets(self.wish) || is_nearer)
        })
    }
}

/// With the wish as it then stands.
fn measure_first(board: &Board, wish: Wish, trials: &mut Trials<'_>) -> (Option<Measured>, Wish) {
    let measured = measure(board, wish, trials);
    (measured, wish.holding(measured.filter(|it| it.is_mean_known).map(|it| it.rounds.value)))
}

/// Plays until the length is known closely near the goal, and roughly far from it.
fn measure(board: &Board, wish: Wish, trials: &mut Trials<'_>) -> Option<Measured> {
    let long = trials.part(40);
    let enough = |outcomes: &Outcomes| {
        Measured::of(outcomes).filter(|_| outcomes.games >= 100).is_some_and(|it| {
            let (mean, longest) = it.gaps(wish);
            let is_near = mean < 0.03 && longest < 0.1;
            let has_tail = it.goal(wish).longest.is_none() || outcomes.games >= if is_near { 30_000 } else { 4000 };
            let roughest = if outcomes.turns > long { 0.03 } else { 0.009 };
            (has_tail || (outcomes.turns > long && !is_near))
                && it.rounds.margin() / it.rounds.value <= (mean / 6.0).clamp(0.005, roughest)
        })
    };
    Measured::of(&trials.play(board, trials.part(8), enough))
}
