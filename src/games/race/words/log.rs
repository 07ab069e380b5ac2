//! How the log words what happens.

use super::manual::is_about_the_table;
use crate::{
    engine::{Player, Seat, words},
    games::race::{
        Board, Branch, Card, Cell, Counted, Design, Ending, Event, Idle, JumpKind, Motion, Reply, Test, TieBreak,
        Token, Winner,
        cards::{Deed, Effect, Names, Told},
        quiz,
    },
    language::{Arg, Message, message},
};

/// The most characters of a designer's words that one line takes.
const LONGEST_QUOTE: usize = 2000;

impl Event {
    pub fn describe(self, board: &Board, players: &[Player]) -> Option<String> {
        let (design, names, quote) =
            (&board.design, board.design.names(), |text: &str| words::shorten(text, LONGEST_QUOTE));
        let name = |seat: Seat| words::brief(&players[seat.index()].name);
        let town = |city| words::brief(&design.city(city).name);
        let loan = |city| names.sum(design.city(city).loan());
        Some(names.say(&match self {
            Self::Rolled { seat, dice } => {
                message!(
                    "log-rolls",
                    who = name(seat),
                    faces = Arg::and(dice.faces().map(|number| message!("face", number)))
                )
            }
            Self::Special { index, .. } => {
                let throw = &design.rules.throws[usize::from(index)];
                return (*throw != quiz::answer_to_move()).then(|| quote(&throw.words(names)));
            }
            Self::Turned { seat, deck, card } => {
                let (who, card) = (name(seat), design.own_card(card));
                let (text, card) = (quote(&card.words(names)), words::brief(&card.name));
                match design.deck(deck).is_spinner() {
                    true => message!("log-spins", who, card, text),
                    false => message!("log-draws", who, card, text),
                }
            }
            Self::Chose { seat, choice, place } => {
                let option = &board.program.options(choice)[usize::from(place)];
                message!("log-chooses", who = name(seat), option = quote(&option.branch.title(names)))
            }
            Self::QuestionsRanOut => message!("log-questions-ran-out"),
            Self::LastRoundCalled => message!("log-last-round"),
            Self::Questioned { seat, question } => {
                message!("log-asked", who = name(seat), question = quote(&design.question(question).text))
            }
            Self::Answered { seat, question, reply, is_right } => {
                let (who, solution) = (name(seat), quote(&design.question(question).solution(names.language)));
                let said = |answer| quote(board.bank().text(answer));
                match (reply, is_right) {
                    (Reply::Chose(it), true) => message!("log-answers-right", who, answer = said(it)),
                    (Reply::Chose(it), false) => message!("log-answers-wrong", who, answer = said(it), solution),
                    (Reply::Said, true) => message!("log-is-right", who),
                    (Reply::Said, false) => message!("log-is-wrong", who, solution),
                    (Reply::TooLate, _) => message!("log-too-late", who, solution),
                }
            }
            Self::Picked { seat, picked } => message!("log-picks", who = name(seat), other = name(picked)),
            Self::Lapped { .. } if !design.counts_laps() => return None,
            Self::Lapped { seat, laps: lap @ 1.., forwards: true } => message!("log-lap", who = name(seat), lap),
            Self::Lapped { seat, forwards: true, .. } => message!("log-lap-again", who = name(seat)),
            Self::Lapped { seat, .. } => message!("log-lap-lost", who = name(seat)),
            Self::Gained { seat, amount } => message!("log-gains", who = name(seat), sum = names.sum(amount)),
            Self::Paid { seat, to: Some(to), amount } => {
                message!("log-pays-player", who = name(seat), other = name(to), sum = names.sum(amount))
            }
            Self::Paid { seat, to: None, amount } => message!("log-pays", who = name(seat), sum = names.sum(amount)),
            Self::Misses { seat, turns } => message!("log-will-miss", who = name(seat), count = turns),
            Self::Waits { seat, wait } => {
                let wait = board.program.wait(wait);
                message!(
                    "log-waits",
                    who = name(seat),
                    until = quote(&names.say(&wait.until.clause(wait.turns, Told::OfThem)))
                )
            }
            Self::Freed { seat } => message!("log-freed", who = name(seat)),
            Self::Again { seat } => message!("log-again", who = name(seat)),
            Self::Bankrupt { seat } => message!("log-bankrupt", who = name(seat)),
            Self::Moved { seat, from, to, how } if design.rules.pawns > 1 => {
                let is_homecoming = board.is_home(seat, to) && !board.is_home(seat, from);
                how.describe_one_of_several(design, name(seat), [from, to], is_homecoming)
            }
            Self::Moved { seat, to, how, .. } => how.describe(design, name(seat).into(), to),
            Self::Idled { seat, why } => why.describe(design, name(seat)),
            Self::Read { seat, cell } => message!("log-reads", who = name(seat), text = quote(design.caption(cell)?)),
            Self::Drew { seat, card: Card::City(city), .. } => {
                message!("log-arrives", who = name(seat), city = town(city))
            }
            Self::Drew { seat, card, .. } => {
                let card = design.named(card)?;
                let text = quote(&design.card_text(&card));
                message!("log-stops-on", who = name(seat), card = words::brief(&card.name(names)), text)
            }
            Self::Fizzled => message!("log-fizzled"),
            Self::Recharged { seat, amount } => message!("log-recharges", who = name(seat), sum = names.sum(amount)),
            Self::Found { seat, amount, .. } => message!("log-picks-up", who = name(seat), sum = names.sum(amount)),
            Self::Lost { seat, amount } => message!("log-loses", who = name(seat), sum = names.sum(amount)),
            Self::PaidFee { seat, to, amount, .. } => {
                message!("log-pays-fee", who = name(seat), other = name(to), sum = names.sum(amount))
            }
            Self::Prevented { seat, victim } => message!("log-prevents", who = name(seat), other = name(victim)),
            Self::Froze { victim, turns } => message!("log-frozen", who = name(victim), count = turns),
            Self::Asked { .. } | Self::TurnEnded { .. } => return None,
            Self::Bought { seat, city } => {
                message!("log-buys", who = name(seat), city = town(city), sum = names.sum(design.city(city).price))
            }
            Self::Passed { seat, city } => message!("log-does-not-buy", who = name(seat), city = town(city)),
            Self::Sold { seat, city } => {
                message!("log-sells", who = name(seat), city = town(city), sum = names.sum(design.city(city).sale()))
            }
            Self::Offered { seat, city, lender } => {
                message!("log-asks-loan", who = name(seat), other = name(lender), sum = loan(city), city = town(city))
            }
            Self::Lent { seat, city, lender } => {
                message!("log-lends", who = name(lender), other = name(seat), sum = loan(city), city = town(city))
            }
            Self::Declined { city, lender } => message!("log-will-not-lend", who = name(lender), city = town(city)),
            Self::Redeemed { seat, city, lender } => {
                message!("log-redeems", who = name(seat), other = name(lender), sum = loan(city), city = town(city))
            }
            Self::Took { seat, city } => message!("log-takes-city", who = name(seat), city = town(city)),
            Self::Forfeited { seat, city, to: Some(to) } => {
                message!("log-forfeits", who = name(seat), city = town(city), other = name(to))
            }
            Self::Forfeited { seat, city, to: None } => {
                message!("log-forfeits-to-bank", who = name(seat), city = town(city))
            }
            Self::Forgiven { seat, city } => message!("log-forgiven", who = name(seat), city = town(city)),
            Self::WalletSet { seat, amount } => message!("log-wallet-set", who = name(seat), sum = names.sum(amount)),
            Self::Out { .. } if design.is_lost_by_all_at_once() => return None,
            Self::Out { seat } => message!("log-out", who = name(seat)),
            Self::Done { seat, place } => message!("log-finishes", who = name(seat), place),
            Self::Branched { seat, branch } => match &design.branches[usize::from(branch)] {
                Branch { when, from: Some(from), .. } if !when.is_empty() => {
                    message!("log-gate", who = name(seat), from = *from)
                }
                Branch { seat: None, from: Some(from), .. } => {
                    message!("log-turns-off", who = name(seat), from = *from)
                }
                _ => return None,
            },
            Self::Collected { seat, token, change } => {
                collected(name(seat), design.token(token), change, design.names())
            }
            Self::Handed { seat, to, token, given, .. } => {
                let (who, token) = (name(seat), words::brief(&design.token(token).name));
                match given {
                    0 => message!("log-none-to-give", who, token),
                    count => {
                        message!("log-gives", who, other = name(to), tokens = design.names().count_of(&token, count))
                    }
                }
            }
            Self::Ended { winners, how, tie } => how.describe(design, &Vec::from_iter(winners.iter().map(name)), tie),
        }))
    }
}

fn collected(who: String, held: &Token, change: i32, names: Names<'_>) -> Message {
    let (token, count, has_trail) = (words::brief(&held.name), change.unsigned_abs(), !held.trail.is_empty());
    match (held.shared, change) {
        (true, 0) => message!("log-shared-stays", token),
        (true, 1..) if has_trail => message!("log-shared-steps", token, count),
        (true, _) if has_trail => message!("log-shared-steps-back", token, count),
        (true, 1..) if held.pile.is_some() => message!("log-adds-to-pile", who, token, count),
        (true, _) if held.pile.is_some() => message!("log-takes-from-pile", who, token, count),
        (true, 1..) => message!("log-shared-up", token, count),
        (true, _) => message!("log-shared-down", token, count),
        (false, 0) => message!("log-count-stays", who, token),
        (false, 1..) => message!("log-collects", who, tokens = names.count_of(&token, count)),
        (false, _) => message!("log-loses-tokens", who, tokens = names.count_of(&token, count)),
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
fn reached(test: &Test) -> Option<Message> {
    let Counted::Token(name) = &test.counted else { return None };
    Some(match (words::brief(name), test.at_least) {
        (token, Some(count)) => message!("ending-token-reached", token, count),
        (token, None) => message!("ending-token-down", token, count = test.at_most?),
    })
}

impl Ending {
    pub fn cause(self, design: &Design) -> Arg {
        Arg::from(match self {
            Self::NobodyLeft if design.is_lost_by_all_at_once() => {
                return Arg::and(design.rules.ends.lost.0.iter().filter_map(reached));
            }
            Self::Finish => message!("ending-finish"),
            Self::Laps => message!("ending-laps"),
            Self::Coins => message!("ending-money", money = design.names().coins()),
            Self::Won => message!("ending-won"),
            Self::Rounds => message!("ending-rounds"),
            Self::Stopped => message!("ending-stopped"),
            Self::LastOneLeft => message!("ending-one-left"),
            Self::AllWaiting => message!("ending-all-waiting"),
            Self::NobodyLeft => message!("ending-nobody-left"),
        })
    }

    fn describe(self, design: &Design, winners: &[String], tie: Option<TieBreak>) -> Message {
        let (cause, rules) = (self.cause(design), &design.rules);
        match (winners, tie) {
            ([], _) if rules.together => message!("log-all-lose", cause),
            ([], _) => message!("log-nobody-wins", cause),
            _ if rules.together => message!("log-all-win", cause),
            ([who], Some(tie)) => message!("log-tie-broken", cause, tie = tie.describe(who)),
            ([who], None) => match (self, rules.winner) {
                (Self::LastOneLeft, _) => message!("log-last-left-wins", who),
                (_, Winner::Richest) => message!("log-richest-wins", cause, who),
                (_, Winner::Points) => message!("log-points-win", cause, who),
                (Self::Finish, _) if !rules.ends.everyone => message!("log-finish-wins", who),
                (Self::Laps, _) if !rules.ends.everyone => message!("log-lap-wins", who),
                _ => message!("log-wins", cause, who),
            },
            _ => message!("log-share-win", cause, winners = Arg::and(winners)),
        }
    }
}

impl TieBreak {
    pub fn describe(self, who: &str) -> Message {
        match self {
            Self::FurtherAlong => message!("tie-further-along", who),
            Self::EarlierSeat => message!("tie-earlier-seat", who),
        }
    }
}

impl Motion {
    /// Says which pawn it was, unless it has only just got there.
    fn describe_one_of_several(
        self,
        design: &Design,
        who: String,
        [from, to]: [Cell; 2],
        is_homecoming: bool,
    ) -> Message {
        match self {
            Self::Walk { .. } | Self::Sent if is_homecoming => message!("log-brings-home", who, to),
            Self::Walk { .. } | Self::Sent if from.0 == 0 => message!("log-brings-in", who, to),
            Self::Walk { steps: 0.. } => message!("log-moves-from", who, from, to),
            Self::Climb | Self::Slide | Self::Skip | Self::Returned | Self::Put => {
                self.describe(design, who.into(), to)
            }
            _ => self.describe(design, message!("log-pawn", who, from).into(), to),
        }
    }

    fn describe(self, design: &Design, who: Arg, to: Cell) -> Message {
        match self {
            Self::Walk { steps: ..0 } | Self::Sent | Self::Swapped | Self::Returned if to.0 == 0 => {
                message!("log-back-to-start", who)
            }
            Self::Walk { steps: ..0 } => message!("log-moves-back", who, to),
            Self::Walk { .. } => message!("log-moves", who, to),
            Self::Sent => message!("log-goes", who, to),
            Self::Swapped => message!("log-swapped", who, to),
            Self::Bumped => message!("log-bumped", who),
            Self::Returned => message!("log-returned", who, to),
            Self::Climb => message!("log-jumps", who, to, jump = design.names().jump(JumpKind::Ladder)),
            Self::Slide => message!("log-jumps", who, to, jump = design.names().jump(JumpKind::Snake)),
            Self::Skip => message!("log-skips", who, to),
            Self::Pushed if to.0 == 0 => message!("log-pushed-off", who),
            Self::Pushed => message!("log-pushed", who, to),
            Self::Burnt => message!("log-burnt", who),
            Self::Put => message!("log-put", who, to),
        }
    }
}

impl Idle {
    fn describe(self, design: &Design, who: String) -> Message {
        match self {
            Self::EmptyWallet => message!("log-no-money", who, money = design.names().coins()),
            Self::Overshoot => message!("log-overshoots", who),
            Self::Frozen if design.only_freezes() => message!("log-frozen-misses", who),
            Self::Frozen => message!("log-misses", who),
            Self::NotIn => message!("log-not-in", who),
            Self::Blocked => message!("log-blocked", who),
            Self::Waiting => message!("log-waits-on", who),
            Self::Unrelieved => message!("log-unrelieved", who),
            Self::Prevented => message!("log-prevented", who),
        }
    }
}
