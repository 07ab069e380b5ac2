//! What holds for every step of a kind, and so stands on no card. `cards/sentences` words the steps themselves.

use crate::{
    games::race::{
        Card, CardName, Cell, Coins, Counted, Design, JumpKind, Meeting,
        cards::{Count, Deed, Effect, Landmark, Sum, Until, Who},
        limits::MAX_TURNS_IN_A_ROW,
    },
    language::{message, say},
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
    InLine,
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
    let by_line = has(|card| *card == Card::Fire) || any(|effect| matches!(effect, Effect::For(Who::InLine, _)));
    notes.extend((by_line && design.is_freehand()).then_some(Note::InLine));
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
        let (names, [up, down]) = (design.names(), JumpKind::ALL.map(|kind| design.names().jump_name(kind)));
        Some(names.say(&match self {
            Self::ThrowIsTotal if draws || rules.dice == 1 => return None,
            Self::ThrowIsTotal => message!("note-throw-is-total"),
            Self::NoThrow if draws => message!("note-no-throw"),
            Self::NoThrow => return None,
            Self::Double if draws => message!("note-no-double"),
            Self::Double if rules.dice == 2 => return None,
            Self::Double if rules.dice == 1 => message!("note-one-die"),
            Self::Double => message!("note-double"),
            Self::Stopping if is_bare && rules.meeting == Meeting::Share => return None,
            Self::Stopping => message!("note-stopping"),
            Self::OthersMoved => message!("note-others-moved", circular = rules.is_loop),
            Self::GoingBack if rules.is_loop && rules.lap_coins > Coins::NONE => {
                message!("note-back-keeps-money", money = names.coins())
            }
            Self::GoingBack if design.counts_laps() => message!("note-back-loses-lap"),
            Self::GoingBack if rules.is_loop => return None,
            Self::GoingBack if design.first_cell() == Cell(0) => message!("note-back-off-board"),
            Self::GoingBack => message!("note-back"),
            Self::GoingRound if rules.is_loop => message!("note-going-round"),
            Self::GoingRound => return None,
            Self::Repeating if rules.is_loop => message!("note-repeating-round"),
            Self::Repeating => message!("note-repeating"),
            Self::NextJump if rules.is_loop => message!("note-next-jump-round", up, down),
            Self::NextJump => message!("note-next-jump", up, down),
            Self::Swapping if rules.is_loop => message!("note-swapping-round"),
            Self::Swapping => message!("note-swapping"),
            Self::Picked => message!("note-picked"),
            Self::InLine => message!("note-in-line"),
            Self::Groups => message!("note-groups"),
            Self::Ranked => message!("note-ranked"),
            Self::ExtraTurn => message!("note-extra-turn", most = MAX_TURNS_IN_A_ROW),
            Self::MissedTurns => message!("note-missed-turns"),
            Self::PreventedToo => message!("note-prevented-too"),
            Self::OffTheBoard if design.first_cell() == Cell(0) => message!("note-off-the-board"),
            Self::OffTheBoard => return None,
            Self::Waiting => return Some(waiting(design)),
            Self::Relief => message!("note-relief"),
            Self::Original(name) => {
                let text = of_original(design, &name.card()).join(" ");
                return (!text.is_empty()).then(|| say!(names, "labelled", name = name.card().name(names), text));
            }
            Self::Offered => message!("note-offered"),
            Self::Finishing if rules.pawns == 0 => return None,
            Self::Finishing => message!("note-finishing"),
            Self::Percent => message!("note-percent", money = names.coins()),
            Self::GivingCity => message!("note-giving-city"),
            Self::Affording => message!("note-affording"),
        }))
    }
}

/// What an original card has no room to say.
pub fn of_original(design: &Design, card: &Card) -> Vec<String> {
    let (kind, recharges) = (card.kind(), design.rules.recharges());
    design.language().those([
        (kind == CardName::Next, message!("note-next")),
        (kind == CardName::Backward, message!("note-backward")),
        (kind == CardName::Prevent, message!("note-prevent")),
        (kind == CardName::Prevent && recharges, message!("note-prevent-recharge")),
        (kind == CardName::Fire && design.uses_money(), message!("note-fire")),
        (kind == CardName::Freeze, message!("note-freeze")),
        (kind == CardName::Freeze && recharges, message!("note-freeze-recharge")),
        (kind == CardName::TakeCity, message!("note-take-city")),
        (kind == CardName::LoseCity, message!("note-lose-city")),
        (kind == CardName::ReturnMortgaged, message!("note-forgiven")),
        (kind == CardName::BenefitAll, message!("note-all-fees")),
    ])
}

fn waiting(design: &Design) -> String {
    let rules = &design.rules;
    let has_limit = design.effects_in_play().any(|effect| matches!(effect, Effect::Wait { turns: Some(_), .. }));
    let sentences = design.language().those([
        (true, if rules.deck.is_some() { message!("wait-draws") } else { message!("wait-rolls") }),
        (true, message!("wait-result")),
        (has_limit, message!("wait-tries")),
        (rules.recharges(), message!("wait-recharge")),
        (design.uses_money() && rules.moving_needs_coins(), message!("wait-no-money", money = design.names().coins())),
        (true, message!("wait-moved")),
    ]);
    sentences.join(" ")
}
