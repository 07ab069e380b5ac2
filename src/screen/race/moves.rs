//! The moves that a player can choose between, each with what the rules say that it would do.

use super::{shown::Shown, words::label};
use crate::{
    engine::{Ruleset, Seat, words},
    games::race::{Card, Cell, Choice, Event, Move},
    language::{Language, say},
    picture::race::PawnAt,
    screen::{Bounds, Button, Point, Target, Way},
};
use emath::{Rect, vec2};

/// As with a question's answers, more moves than this go by numbers, since later letters are commands.
const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];
/// A chain of cards can run to any length.
const LONGEST_NOTE: usize = 240;
const MOST_LEAPS: usize = 12;

pub fn targets(shown: &Shown<'_>) -> Vec<Target> {
    let moves = shown.sight.view.position.moves();
    let target = |(index, &Move { from, to }): (usize, &Move)| {
        let (sight, choice) = (shown.sight, Choice::Move(from, to.cell));
        let (seat, events) = (sight.view.position.turn, foreseen(shown, choice)?);
        let mut journeys = events.iter().filter_map(|event| match *event {
            Event::Moved { seat, from, to, how } => Some((seat, [from, to], how)),
            _ => None,
        });
        let steps = journeys.next().map(|(seat, cells, how)| shown.way(seat, to.via, cells, how))?;
        let leaps = journeys.take(MOST_LEAPS).filter_map(|(seat, cells, how)| {
            let way = shown.way(seat, 0, cells, how);
            Some([Point(*way.first()?), Point(*way.last()?)])
        });
        let (end, alike) = (*steps.last()?, moves[..index].iter().filter(|it| it.to.cell == to.cell).count());
        let way = Way {
            key: if moves.len() > LETTERS.len() { (index + 1).to_string() } else { LETTERS[index].into() },
            key_at: Point(end + vec2(0.36 - 0.44 * (alike % 3) as f32, -0.36 + 0.44 * (alike / 3) as f32)),
            leaps: leaps.collect(),
            steps: steps.into_iter().map(Point).collect(),
        };
        let button = Button { note: note(shown, &events), ..sight.button(label(sight.view, choice), choice) };
        Some(Target {
            way: Some(way),
            ..Target::new(button, vec![Bounds::square(end, 1.0), pawn_box(shown, seat, from)])
        })
    };
    moves.iter().enumerate().filter_map(target).collect()
}

/// Where to tap for a seat's pawn on a cell. Off the board, that is any of those that wait.
pub fn pawn_box(shown: &Shown<'_>, seat: Seat, cell: Cell) -> Bounds {
    let square = |pawn: PawnAt| shown.places.room(pawn);
    let there = shown.pawns_of(seat).filter(|pawn| pawn.cell == cell);
    Bounds(there.map(square).reduce(Rect::union).unwrap_or_else(|| square(PawnAt { seat, number: 0, cell })))
}

/// What a choice leads to, on a copy of the position, up to the next throw, draw or choice.
pub fn foreseen(shown: &Shown<'_>, choice: Choice) -> Option<Vec<Event>> {
    let (mut state, mut events) = (shown.sight.view.position.clone(), Vec::new());
    let seat = state.turn;
    shown.board.apply(&mut state, seat, &choice, &mut events).ok()?;
    // The turns that others then sit out are not its doing.
    let mut is_over = false;
    events.retain(|event| {
        is_over |= matches!(event, Event::TurnEnded { .. });
        !is_over || matches!(event, Event::Again { .. } | Event::Out { .. } | Event::Ended { .. })
    });
    Some(events)
}

/// The log's sentences for those events, less what the label and the way already tell.
fn note(shown: &Shown<'_>, events: &[Event]) -> Option<String> {
    let (view, board) = (shown.sight.view, shown.board);
    let first_move = events.iter().position(|event| matches!(event, Event::Moved { .. }));
    let name = |seat| words::brief(&view.player(seat).name) + " ";
    let own = name(view.position.turn);
    let is_distinct = view.seats().filter(|&seat| name(seat).starts_with(&own)).count() == 1;
    // Only the English sentences are written to stand without their first word.
    let drops_name = is_distinct && shown.sight.language() == Language::english();
    let sentence = |(index, event): (usize, &Event)| match *event {
        Event::Moved { seat, from, to, .. } if Some(index) == first_move => {
            let is_homecoming = board.design.rules.pawns > 1 && board.is_home(seat, to) && !board.is_home(seat, from);
            is_homecoming.then(|| say!(shown.sight.language(), "move-comes-home"))
        }
        Event::Read { .. } => None,
        // What comes of the card follows, and says more than its words would.
        Event::Drew { card: Card::Own(card), .. } if index + 1 < events.len() => {
            Some(say!(shown.sight.language(), "quoted", text = words::brief(&board.design.own_card(card).name)) + ":")
        }
        _ => view.describe(event).map(|line| match line.strip_prefix(&own).filter(|_| drops_name) {
            Some(rest) => words::capitalise(rest),
            None => line,
        }),
    };
    let note = events.iter().enumerate().filter_map(sentence).collect::<Vec<_>>().join(" ");
    (!note.is_empty()).then(|| words::abridge(note.trim_end_matches(':'), LONGEST_NOTE))
}
