//! What holds for every step of a kind, and so stands on no card. `own/sentences` words the steps themselves.

use crate::{
    engine::words,
    games::race::{
        Card, CardName, Cell, Coins, Counted, Design, JumpKind, Meeting,
        cards::{Count, Deed, Effect, Landmark, Sum, Until, Who},
        limits::MAX_TURNS_IN_A_ROW,
    },
};
use std::collections::BTreeSet;

/// In the order in which they are printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Note {
    ThrowIsTotal,
    NoThrow,
    Double,
    Stopping,
    OthersMoved,
    GoingBack,
    GoingRound,
    Repeating,
    NextJump,
    Swapping,
    Picked,
    Groups,
    Ranked,
    ExtraTurn,
    MissedTurns,
    PreventedToo,
    OffTheBoard,
    Waiting,
    Relief,
    Percent,
    GivingCity,
    Affording,
    Offered,
    Finishing,
    /// For a step that does what this card does.
    Original(CardName),
}

pub fn paragraphs(design: &Design) -> Vec<String> {
    let mut notes = BTreeSet::from_iter(design.effects_in_play().flat_map(notes_on));
    notes.extend(design.rules.throws.iter().any(|throw| throw.double).then_some(Note::Double));
    let has = |test: fn(&Card) -> bool| design.cards.iter().any(|at| test(&at.card));
    let freezes = has(|card| matches!(card, Card::Freeze { .. }));
    notes.extend(has(|card| *card == Card::Backward).then_some(Note::NoThrow));
    let tests_throw = design.conditions().flat_map(|when| &when.0).any(|test| test.counted == Counted::Throw);
    notes.extend(tests_throw.then_some(Note::NoThrow));
    let any = |test: fn(&Effect) -> bool| design.effects_in_play().any(test);
    let by_parity = freezes || any(|effect| matches!(effect, Effect::For(Who::OnOdd | Who::OnEven, _)));
    notes.extend(by_parity.then_some(Note::OffTheBoard));
    let prevents = has(|card| *card == Card::Prevent) || any(|effect| matches!(effect, Effect::For(_, Deed::Prevent)));
    let loses_turns = freezes || notes.contains(&Note::MissedTurns);
    notes.extend((loses_turns && prevents).then_some(Note::PreventedToo));
    notes.into_iter().filter_map(|note| note.in_words(design)).collect()
}

fn notes_on(effect: &Effect) -> Vec<Note> {
    match effect {
        Effect::For(who, deed) => [notes_on_deed(*who, deed), Vec::from_iter(note_on_who(*who))].concat(),
        Effect::Repeat => vec![Note::Stopping, Note::Repeating, Note::NoThrow],
        Effect::Next(Landmark::Mark { .. }) => vec![Note::Stopping],
        Effect::Next(Landmark::Jump(_)) => vec![Note::Stopping, Note::NextJump],
        Effect::Again => vec![Note::ExtraTurn],
        Effect::Wait { until: Until::Relieved, .. } => vec![Note::Relief],
        Effect::Wait { until: Until::Double, .. } => vec![Note::Waiting, Note::Double],
        Effect::Wait { until: Until::Throw(_), .. } => vec![Note::Waiting, Note::ThrowIsTotal, Note::NoThrow],
        Effect::Wait { until: Until::Card(_), .. } => vec![Note::Waiting],
        Effect::Choose(options) => {
            let costs = options.iter().any(|option| option.cost > Coins::NONE).then_some(Note::Affording);
            let may_have_none = options.iter().all(|option| !option.when.is_empty()).then_some(Note::Offered);
            costs.into_iter().chain(may_have_none).collect()
        }
        Effect::Finish => vec![Note::Finishing],
        Effect::Skip(_) => vec![Note::Stopping, Note::Original(CardName::Next)],
        Effect::TakeCity => vec![Note::Original(CardName::TakeCity)],
        Effect::CollectFees(_) => vec![Note::Original(CardName::BenefitAll)],
        Effect::Draw(_) | Effect::Ask { .. } | Effect::Visit(_) | Effect::If { .. } => Vec::new(),
    }
}

fn notes_on_deed(who: Who, deed: &Deed) -> Vec<Note> {
    let mut notes = match *deed {
        Deed::Move(Count::Fixed(..0), _) => vec![Note::GoingBack],
        Deed::Move(Count::Throws(..0), _) => vec![Note::GoingBack, Note::NoThrow],
        Deed::Move(Count::Throws(_), _) | Deed::Collect(_, Count::Throws(_), _) => vec![Note::NoThrow],
        Deed::GoTo { .. } => vec![Note::GoingRound],
        Deed::Swap => vec![Note::Swapping],
        Deed::Miss(_) => vec![Note::MissedTurns],
        Deed::Coins(Sum::Percent(percent), _) if percent % 100 != 0 => vec![Note::Percent],
        Deed::GiveCity => vec![Note::GivingCity],
        Deed::Prevent => vec![Note::Original(CardName::Prevent)],
        Deed::LoseCity => vec![Note::Original(CardName::LoseCity)],
        Deed::ReturnMortgaged => vec![Note::Original(CardName::ReturnMortgaged)],
        Deed::Move(Count::Fixed(_), _)
        | Deed::Coins(_, _)
        | Deed::Take(_)
        | Deed::Collect(..)
        | Deed::Steal(..)
        | Deed::Out => Vec::new(),
    };
    if matches!(deed, Deed::Move(_, _) | Deed::GoTo { direct: false, .. }) {
        notes.extend((!matches!(who, Who::Others | Who::Chosen | Who::Ahead)).then_some(Note::Stopping));
        notes.extend((who != Who::Me).then_some(Note::OthersMoved));
    }
    notes
}

fn note_on_who(who: Who) -> Option<Note> {
    match who {
        Who::Me => None,
        Who::Others | Who::All | Who::OnOdd | Who::OnEven | Who::InLine | Who::Same => Some(Note::Groups),
        Who::Chosen => Some(Note::Picked),
        Who::Ahead | Who::Leader | Who::Last | Who::Richest | Who::Poorest => Some(Note::Ranked),
    }
}

impl Note {
    /// `None` where it tells this design's players nothing.
    fn in_words(self, design: &Design) -> Option<String> {
        let (rules, draws) = (&design.rules, design.rules.deck.is_some());
        let is_bare = design.cards.is_empty() && design.coins.is_empty() && design.jumps().next().is_none();
        let ([up, down], coins) = (JumpKind::ALL.map(|kind| design.jump_words(kind).name), design.money.many());
        let text = match self {
            Self::ThrowIsTotal if draws || rules.dice == 1 => return None,
            Self::ThrowIsTotal => "A throw that must come to a number is the total of the dice, not one die.",
            Self::NoThrow if draws => "No dice are thrown, so “your throw” is always 0.",
            Self::NoThrow => return None,
            Self::Double if draws => "No dice are thrown, so there is never a double.",
            Self::Double if rules.dice == 2 => return None,
            Self::Double if rules.dice == 1 => "With one die, every throw is a double.",
            Self::Double => "A double is a throw in which all the dice are alike.",
            Self::Stopping if is_bare && rules.meeting == Meeting::Share => return None,
            Self::Stopping => {
                "Do all that you are told, in order, and only then stop on the cell that it has brought you to. If you \
                 were not moved at all, your cell does not work again."
            }
            Self::OthersMoved if rules.is_loop => {
                "A pawn that is moved in another player's turn takes whatever is on its new cell at once, except a card, \
                 and meets nobody. It gains and loses laps as usual."
            }
            Self::OthersMoved => {
                "A pawn that is moved in another player's turn takes whatever is on its new cell at once, except a card, \
                 and meets nobody. If it comes to the finish, that counts as usual."
            }
            Self::GoingBack if rules.is_loop && rules.lap_coins > Coins::NONE => {
                return Some(format!(
                    "Going back past cell 1 loses a lap, even below 0, but no {coins}. Passing it again pays again."
                ));
            }
            Self::GoingBack if design.counts_laps() => "Going back past cell 1 loses a lap, even below 0.",
            Self::GoingBack if rules.is_loop => return None,
            Self::GoingBack if design.first_cell() == Cell(0) => {
                "Nobody goes back further than the start, off the board."
            }
            Self::GoingBack => "Nobody goes back further than the start.",
            Self::GoingRound if rules.is_loop => {
                "To go to a cell, or to the start, go forward round the track, completing a lap as usual. Going straight \
                 there completes none."
            }
            Self::GoingRound => return None,
            Self::Repeating if rules.is_loop => {
                "The way you were going is backwards if your last count in this turn went back. Going back past cell 1 \
                 loses a lap."
            }
            Self::Repeating => {
                "The way you were going is backwards if your last count in this turn went back, or came back from the finish."
            }
            Self::NextJump if rules.is_loop => {
                return Some(format!("The search for the next {up} or {down} goes round the track."));
            }
            Self::NextJump => {
                return Some(format!("If there is no next {up} or {down} ahead of you, stay where you are."));
            }
            Self::Swapping if rules.is_loop => "Players who swap places swap their laps too, and neither cell works.",
            Self::Swapping => "When players swap places, neither cell works.",
            Self::Picked => "A player that you pick must be another player. Pick afresh each time.",
            Self::Groups => "What happens to several players happens to each in turn order, starting from you.",
            Self::Ranked => {
                "Where a player is named by their place in the game, that may be you, unless they must be ahead of you. Of \
                 equals take the first in turn order, counting from yourself. If nobody fits, nothing happens."
            }
            Self::ExtraTurn => {
                return Some(format!(
                    "Another turn follows at once, unless you are by then to miss a turn or to wait. One turn earns only \
                     one more, and {MAX_TURNS_IN_A_ROW} in a row is the most."
                ));
            }
            Self::MissedTurns => "Turns to miss do not add up: only the larger number counts.",
            Self::PreventedToo => "Lost turns come first, and a prevented roll after them.",
            Self::OffTheBoard if design.first_cell() == Cell(0) => {
                "A pawn that is off the board is on neither an odd nor an even cell."
            }
            Self::OffTheBoard => return None,
            Self::Waiting => return Some(waiting(design)),
            Self::Relief => {
                "While you wait for someone to stop on your cell, your turns pass and count for nothing. A player who \
                 stops there in their own turn frees you, and does nothing else to you. Being moved frees you too. If \
                 everyone is waiting to be freed, nobody wins."
            }
            Self::Original(name) => {
                return Some(format!("{}: {}", design.about(&name.card()).name, of_original(design, &name.card())?));
            }
            Self::Offered => "If no option of a choice is open to you, nothing happens.",
            Self::Finishing if rules.pawns == 0 => return None,
            Self::Finishing => "When you are told that you have reached the finish, that holds wherever you are.",
            Self::Percent => return Some(format!("A share of someone's {coins} is rounded down.")),
            Self::GivingCity => "A mortgaged city cannot be given: give the dearest of your others, if you have any.",
            Self::Affording => {
                "You can choose an option only if you can afford to pay for it in full. If you can afford none, nothing happens."
            }
        };
        Some(text.into())
    }
}

/// What an original card has no room to say.
pub fn of_original(design: &Design, card: &Card) -> Option<&'static str> {
    let recharges = design.rules.recharges();
    Some(match card {
        Card::Next(_) => "If there is none ahead, search again from cell 1; with no other at all, stay.",
        Card::Backward => {
            "They move in turn order, no further back than the start, and take whatever is there, except a card."
        }
        Card::Prevent if recharges => {
            "Being picked twice still costs one roll. It counts as a turn, and if it is their recharge that pays nothing."
        }
        Card::Prevent => "Being picked twice still costs one roll.",
        Card::Fire if design.uses_money() => "The loss is rounded down.",
        Card::Freeze { .. } if recharges => {
            "Whoever has more to lose already keeps that. Lost turns do not count towards a recharge."
        }
        Card::Freeze { .. } => "Whoever has more to lose already keeps that.",
        Card::TakeCity => "A mortgage on it is cancelled.",
        Card::LoseCity => "It goes to its lender if it has one, or else to the bank.",
        Card::ReturnMortgaged => "The lender gets nothing.",
        Card::BenefitAll { .. } => {
            "That lasts to the end of the last of those turns, or until someone else takes such a card. You pay no \
                 fee meanwhile, and a holder still pays none in their own city."
        }
        Card::LoseCoins(_) | Card::Fire | Card::City(_) | Card::Own(_) => return None,
    })
}

fn waiting(design: &Design) -> String {
    let rules = &design.rules;
    let trying = match rules.deck {
        Some(_) => "While you wait you still take a card or a spin in your turn.",
        None => "While you wait you still roll in your turn.",
    };
    let has_limit = design.effects_in_play().any(|effect| matches!(effect, Effect::Wait { turns: Some(_), .. }));
    let sentences = words::those_that_apply(&[
        (true, trying),
        (true, "If it is what you wait for, you are free and play it as usual; if not, nothing happens."),
        (has_limit, "Once your tries are used up, you are free from your next turn."),
        (rules.recharges(), "A recharge is not a try."),
        (
            design.uses_money() && rules.moving_needs_coins(),
            &format!("A roll with no {} is not a try.", design.money.many()),
        ),
        (true, "Being moved frees you too, and a new wait replaces the old."),
    ]);
    sentences.join(" ")
}
