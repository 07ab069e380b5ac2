//! How the log words what happens.

use super::manual::is_about_the_table;
use crate::{
    engine::{Player, Seat, words},
    games::race::{
        Board, Branch, Card, Cell, Counted, Design, Ending, Event, Idle, JumpKind, Motion, Reply, Test, TieBreak,
        Winner,
        cards::{Deed, Effect, so_many},
        quiz,
    },
};

/// The most characters of a designer's words that one line takes.
const LONGEST_QUOTE: usize = 2000;

impl Event {
    pub fn describe(self, board: &Board, players: &[Player]) -> Option<String> {
        let (design, quote) = (&board.design, |text: &str| words::shorten(text, LONGEST_QUOTE));
        let who = |seat: Seat| words::brief(&players[seat.index()].name);
        let name = |city| words::brief(&design.city(city).name);
        let sum = |amount| design.money.sum(amount);
        let loan = |city| sum(design.city(city).loan());
        Some(match self {
            Self::Rolled { seat, dice } => {
                format!("{} rolls {}.", who(seat), words::list(dice.faces().map(|face| words::a_number(face.into()))))
            }
            Self::Special { index, .. } if design.rules.throws[usize::from(index)] == quiz::answer_to_move() => {
                return None;
            }
            Self::Special { index, .. } => quote(&design.rules.throws[usize::from(index)].words(design.names())),
            Self::Turned { seat, deck, card } => {
                let (verb, card) =
                    (if design.deck(deck).is_spinner() { "spins" } else { "draws" }, design.own_card(card));
                format!("{} {verb} “{}”. {}", who(seat), words::brief(&card.name), quote(&card.words(design.names())))
            }
            Self::Chose { seat, choice, place } => {
                let option = &board.program.options(choice)[usize::from(place)];
                format!("{} chooses “{}”.", who(seat), quote(&option.branch.title(design.names())))
            }
            Self::QuestionsRanOut => "Every question has been asked, so they come round again.".into(),
            Self::LastRoundCalled => "The time is up, so this is the last round.".into(),
            Self::Questioned { seat, question } => {
                format!("{} is asked: “{}”", who(seat), quote(&design.question(question).text))
            }
            Self::Answered { seat, question, reply, is_right } => {
                let said = match reply {
                    Reply::Chose(answer) => format!("answers “{}”, which is", quote(board.bank().text(answer))),
                    Reply::Said => "is".into(),
                    Reply::TooLate => "runs out of time, which counts as".into(),
                };
                let verdict = if is_right {
                    "right!".into()
                } else {
                    format!("wrong. It is “{}”.", quote(&design.question(question).solution()))
                };
                format!("{} {said} {verdict}", who(seat))
            }
            Self::Picked { seat, picked } => format!("{} picks {}.", who(seat), who(picked)),
            Self::Lapped { .. } if !design.counts_laps() => return None,
            Self::Lapped { seat, laps: laps @ 1.., forwards: true } => format!("{} completes lap {laps}.", who(seat)),
            Self::Lapped { seat, forwards: true, .. } => format!("{} passes the start again.", who(seat)),
            Self::Lapped { seat, .. } => format!("{} goes back past the start, and loses the lap.", who(seat)),
            Self::Gained { seat, amount } => format!("{} gains {}.", who(seat), sum(amount)),
            Self::Paid { seat, to: Some(to), amount } => format!("{} pays {} {}.", who(seat), who(to), sum(amount)),
            Self::Paid { seat, to: None, amount } => format!("{} pays {}.", who(seat), sum(amount)),
            Self::Misses { seat, turns } => format!("{} will miss {}.", who(seat), words::count(turns, "turn")),
            Self::Waits { seat, wait } => {
                let wait = board.program.wait(wait);
                format!("{} waits {}.", who(seat), quote(&wait.until.clause(wait.turns, "they")))
            }
            Self::Freed { seat } => format!("{} is free.", who(seat)),
            Self::Again { seat } => format!("{} has another turn.", who(seat)),
            Self::Bankrupt { seat } => format!("{} is bankrupt, and out of the game.", who(seat)),
            Self::Moved { seat, from, to, how } if design.rules.pawns > 1 => {
                let is_homecoming = board.is_home(seat, to) && !board.is_home(seat, from);
                how.describe_one_of_several(design, &who(seat), [from, to], is_homecoming)
            }
            Self::Moved { seat, to, how, .. } => format!("{} {}.", who(seat), how.describe(design, to)),
            Self::Idled { seat, why } => format!("{} {}.", who(seat), why.describe(design)),
            Self::Read { seat, cell } => {
                format!("{} reads: “{}”", who(seat), quote(design.caption(cell)?))
            }
            Self::Drew { seat, card: Card::City(city), .. } => format!("{} arrives in {}.", who(seat), name(city)),
            Self::Drew { seat, card, .. } => {
                let card = design.named(card)?;
                let about = design.about(&card);
                format!("{} stops on “{}”. {}", who(seat), words::brief(about.name), quote(&about.effect))
            }
            Self::Fizzled => "Nothing comes of it.".into(),
            Self::Recharged { seat, amount } => format!("{} rests and recharges {}.", who(seat), sum(amount)),
            Self::Found { seat, amount, .. } => format!("{} picks up {}.", who(seat), sum(amount)),
            Self::Lost { seat, amount } => format!("{} loses {}.", who(seat), sum(amount)),
            Self::PaidFee { seat, to, amount, .. } => {
                format!("{} pays {} a fee of {}.", who(seat), who(to), sum(amount))
            }
            Self::Prevented { seat, victim } => format!("{} prevents {}'s next roll.", who(seat), who(victim)),
            Self::Froze { victim, turns } => format!("{} is frozen for {}.", who(victim), words::count(turns, "turn")),
            Self::Asked { .. } | Self::TurnEnded { .. } => return None,
            Self::Bought { seat, city } => {
                format!("{} buys {} for {}.", who(seat), name(city), sum(design.city(city).price))
            }
            Self::Passed { seat, city } => format!("{} does not buy {}.", who(seat), name(city)),
            Self::Sold { seat, city } => {
                format!("{} sells {} for {}.", who(seat), name(city), sum(design.city(city).sale()))
            }
            Self::Offered { seat, city, lender } => {
                format!("{} asks {} for a loan of {} on {}.", who(seat), who(lender), loan(city), name(city))
            }
            Self::Lent { seat, city, lender } => {
                format!("{} lends {} {} and holds {}.", who(lender), who(seat), loan(city), name(city))
            }
            Self::Declined { city, lender } => format!("{} will not lend on {}.", who(lender), name(city)),
            Self::Redeemed { seat, city, lender } => {
                format!("{} repays {} {} and redeems {}.", who(seat), who(lender), loan(city), name(city))
            }
            Self::Took { seat, city } => format!("{} takes {} for free.", who(seat), name(city)),
            Self::Forfeited { seat, city, to } => {
                format!("{} loses {} to {}.", who(seat), name(city), to.map_or("the bank".into(), who))
            }
            Self::Forgiven { seat, city } => format!("{} gets {} back for free.", who(seat), name(city)),
            Self::WalletSet { seat, amount } => format!("{}'s wallet is set to {}.", who(seat), sum(amount)),
            Self::Out { .. } if design.is_lost_by_all_at_once() => return None,
            Self::Out { seat } => format!("{} is out of the game.", who(seat)),
            Self::Done { seat, place } => format!("{} finishes {}.", who(seat), words::ordinal(place.into())),
            Self::Branched { seat, branch } => match &design.branches[usize::from(branch)] {
                Branch { when, from: Some(from), .. } if !when.is_empty() => {
                    format!("{} goes through the gate after {from}.", who(seat))
                }
                Branch { seat: None, from: Some(from), .. } => format!("{} turns off at {from}.", who(seat)),
                _ => return None,
            },
            Self::Collected { seat, token, change } => {
                let (token, count) = (design.token(token), change.unsigned_abs());
                let (name, so_many) = (words::brief(&token.name), so_many(count, &words::brief(&token.name)));
                let has_trail = !token.trail.is_empty();
                match (token.shared, change) {
                    (true, 0) => format!("“{name}” stays as it is."),
                    (true, 1..) if has_trail => format!("“{name}” takes {}.", words::count(count, "step")),
                    (true, _) if has_trail => format!("“{name}” goes back {}.", words::count(count, "step")),
                    (true, 1..) if token.pile.is_some() => format!("{} adds {count} to “{name}”.", who(seat)),
                    (true, _) if token.pile.is_some() => format!("{} takes {count} from “{name}”.", who(seat)),
                    (true, 1..) => format!("“{name}” goes up by {count}."),
                    (true, _) => format!("“{name}” goes down by {count}."),
                    (false, 0) => format!("{}'s count of “{name}” stays as it is.", who(seat)),
                    (false, 1..) => format!("{} collects {so_many}.", who(seat)),
                    (false, _) => format!("{} loses {so_many}.", who(seat)),
                }
            }
            Self::Handed { seat, token, given: 0, .. } => {
                format!("{} has no {} to give.", who(seat), words::brief(&design.token(token).name))
            }
            Self::Handed { seat, to, token, given, .. } => {
                format!("{} gives {} {}.", who(seat), who(to), so_many(given, &words::brief(&design.token(token).name)))
            }
            Self::Ended { winners, how, tie } => match (Vec::from_iter(winners.iter().map(who)).as_slice(), tie) {
                ([], _) if design.rules.together => format!("{}. You all lose together.", how.cause(design)),
                ([], _) => format!("{}, so nobody wins.", how.cause(design)),
                _ if design.rules.together => format!("{}. You all win together!", how.cause(design)),
                ([winner], Some(tie)) => format!("{}. {}", how.cause(design), tie.describe(winner)),
                ([winner], None) => how.describe(winner, design),
                (winners, _) => {
                    format!("{}. {} have the most points, and share the win!", how.cause(design), words::list(winners))
                }
            },
        })
    }
}

impl Design {
    /// Whether the only way to be out is by shared tokens, and so is the same for everyone.
    pub fn is_lost_by_all_at_once(&self) -> bool {
        let lost = &self.rules.ends.lost;
        let puts_out = |effect: &Effect| matches!(effect, Effect::For(_, Deed::Out));
        !lost.is_empty()
            && is_about_the_table(self, lost)
            && !self.rules.bankrupt
            && !self.effects_in_play().any(puts_out)
    }
}

/// A test of a shared token, once it holds.
fn reached(test: &Test) -> Option<String> {
    let Counted::Token(name) = &test.counted else { return None };
    Some(match (test.at_least, test.at_most) {
        (Some(least), _) => format!("“{}” has reached {least}", words::brief(name)),
        (None, most) => format!("“{}” is down to {}", words::brief(name), most?),
    })
}

impl Ending {
    pub fn cause(self, design: &Design) -> String {
        let cause = match self {
            Self::NobodyLeft if design.is_lost_by_all_at_once() => {
                return words::list(design.rules.ends.lost.0.iter().filter_map(reached));
            }
            Self::Finish => "The finish is reached",
            Self::Laps => "The last lap is run",
            Self::Coins => return format!("The goal in {} is reached", design.money.many()),
            Self::Won => "The goal is reached",
            Self::Rounds => "The last round is played",
            Self::Stopped => "The game is stopped",
            Self::LastOneLeft => "Only one player is left",
            Self::AllWaiting => "Everyone is waiting to be freed",
            Self::NobodyLeft => "No player is left",
        };
        cause.into()
    }

    fn describe(self, winner: &str, design: &Design) -> String {
        match (self, design.rules.winner) {
            (Self::LastOneLeft, _) => format!("{winner} is the last one left, and wins!"),
            (_, Winner::Richest) => format!("{}. {winner} is the richest, and wins!", self.cause(design)),
            (_, Winner::Points) => format!("{}. {winner} has the most points, and wins!", self.cause(design)),
            _ if design.rules.ends.everyone => format!("{}, and {winner} wins.", self.cause(design)),
            (Self::Finish, _) => format!("{winner} reaches the finish and wins!"),
            (Self::Laps, _) => format!("{winner} completes the last lap and wins!"),
            _ => format!("{}, and {winner} wins.", self.cause(design)),
        }
    }
}

impl TieBreak {
    pub fn describe(self, winner: &str) -> String {
        match self {
            Self::FurtherAlong => format!("It is a tie on money, and {winner} wins by being further along."),
            Self::EarlierSeat => format!("It is a tie, and {winner} wins by coming earlier in the order of play."),
        }
    }
}

impl Motion {
    /// Says which pawn it was, unless it has only just got there.
    fn describe_one_of_several(self, design: &Design, who: &str, [from, to]: [Cell; 2], is_homecoming: bool) -> String {
        match self {
            Self::Walk { .. } | Self::Sent if is_homecoming => format!("{who} brings a pawn home, to {to}."),
            Self::Walk { .. } | Self::Sent if from.0 == 0 => format!("{who} brings a pawn in, to {to}."),
            Self::Walk { steps: 0.. } => format!("{who} moves from {from} to {to}."),
            Self::Climb | Self::Slide | Self::Skip | Self::Returned | Self::Put => {
                format!("{who} {}.", self.describe(design, to))
            }
            _ => format!("{who}'s pawn on {from} {}.", self.describe(design, to)),
        }
    }

    fn describe(self, design: &Design, to: Cell) -> String {
        match self {
            Self::Walk { steps: ..0 } | Self::Sent | Self::Swapped | Self::Returned if to.0 == 0 => {
                "goes back to the start".into()
            }
            Self::Walk { steps: ..0 } => format!("moves back to {to}"),
            Self::Walk { .. } => format!("moves to {to}"),
            Self::Sent => format!("goes to {to}"),
            Self::Swapped => format!("changes places, to {to}"),
            Self::Bumped => "is bumped back to the start".into(),
            Self::Returned => format!("finds the cell taken, and returns to {to}"),
            Self::Climb => format!("{} {to}", design.jump_words(JumpKind::Ladder).goes_to),
            Self::Slide => format!("{} {to}", design.jump_words(JumpKind::Snake).goes_to),
            Self::Skip => format!("skips to {to}"),
            Self::Pushed if to.0 == 0 => "is pushed off the board".into(),
            Self::Pushed => format!("is pushed back to {to}"),
            Self::Burnt => "flees the fire, back to the start".into(),
            Self::Put => format!("is put on {to}"),
        }
    }
}

impl Idle {
    fn describe(self, design: &Design) -> String {
        let text = match self {
            Self::EmptyWallet => return format!("has no {} and cannot move", design.money.many()),
            Self::Overshoot => "needs a smaller roll to finish, and stays",
            Self::Frozen if design.only_freezes() => "is frozen and misses a turn",
            Self::Frozen => "misses a turn",
            Self::NotIn => "cannot bring a pawn in with that",
            Self::Blocked => "is blocked, and cannot move",
            Self::Waiting => "has to go on waiting",
            Self::Unrelieved => "is still waiting to be freed",
            Self::Prevented => "is prevented from rolling",
        };
        text.into()
    }
}
