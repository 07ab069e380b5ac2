//! A race's screen.

mod chart;
mod moves;
mod options;
mod pieces;
mod places;
mod players;
mod reading;
mod result;
mod shown;
#[cfg(test)]
mod tests;
mod words;

pub use places::{cell_bounds, place_at};
pub use reading::reading;
pub use result::if_stopped;
pub use shown::Shown;

use crate::{
    engine::{Illegal, Player, Playthrough, Seat, Session, require},
    games::race::{Board, Card, Chance, Choice, Event, Motion, Phase, Pick, QuestionId, Reply, ShowAnswer},
    language::say,
    picture::{pawn::Pawn, race as art},
    screen::{
        Button, Chart, Image, NO_SUCH_WISH, Place, Role, Screen, Screened, Sight, Tally, Target, Wish, sound::Effect,
    },
};
use emath::{Pos2, Rect, vec2};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "RaceExtras")]
pub struct Extras {
    pub question: Option<Question>,
    /// The tokens that the table shares.
    pub shared: Vec<Tally>,
}

#[derive(Serialize, JsonSchema)]
pub struct Question {
    pub text: String,
    pub topic: String,
    pub picture: Option<Image>,
    /// An open question has none.
    pub answers: Vec<Answer>,
    /// Of an open question, once the player has asked to see it.
    pub solution: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Answer {
    pub label: String,
    /// For the seat that is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
}

impl Screened for Board {
    type Extras = Extras;

    fn screen(sight: &Sight<'_, Self>) -> Screen<Extras> {
        let (view, state, shown) = (sight.view, &sight.view.position, Shown::now(sight));
        let mut screen = Screen::<Extras> {
            is_reply: matches!(state.phase, Phase::Offer { .. }),
            buttons: vec![chance_button(sight)],
            players: view.seats().filter_map(|seat| players::row(&shown, seat)).collect(),
            goal: view.board.design.goal(),
            round: words::round(view),
            remarks: places::remarks(&shown),
            extras: Extras { question: None, shared: shown.tallies(None) },
            ..Screen::default()
        };
        if sight.is_asked() {
            screen.prompt = words::prompt(view);
            offer_choices(&shown, &mut screen);
        }
        match state.phase {
            Phase::Question { question: id, .. } => screen.extras.question = Some(question(sight, id)),
            Phase::Over { how, tie, .. } => screen.result = Some(result::of(&shown, how, tie)),
            _ => {}
        }
        screen
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal> {
        let is_open_question = session.permits(seat, &Choice::Judge(true)).is_ok();
        require(matches!(wish, Wish::ShowAnswer) && is_open_question, NO_SUCH_WISH)?;
        session.note(seat, ShowAnswer);
        Ok(())
    }

    fn pawn(&self, piece: u8) -> Option<(Pawn, String)> {
        Player::pawn_name(piece, self.design.language()).map(|name| (art::pawn(&self.design, piece), name))
    }

    fn places(&self) -> Vec<Place> {
        places::all(self)
    }

    fn dice(event: &Event) -> Option<Vec<u8>> {
        if let Event::Rolled { dice, .. } = event { Some(dice.faces().collect()) } else { None }
    }

    /// An open question's verdict needs no reading, since the table has just given it.
    fn reader(&self, event: &Event) -> Option<Seat> {
        match *event {
            Event::Answered { seat, reply: Reply::Chose(_) | Reply::TooLate, .. } => Some(seat),
            _ => reading(&self.design, event).map(|reading| reading.seat),
        }
    }

    fn sound(event: &Event) -> Option<Effect> {
        Some(match *event {
            Event::Moved { how: Motion::Put, .. } | Event::Drew { card: Card::City(_), .. } => return None,
            Event::Rolled { .. } => Effect::Dice,
            Event::Moved { how: Motion::Walk { .. }, .. } => Effect::Step,
            Event::Answered { is_right: true, .. }
            | Event::Moved { how: Motion::Climb | Motion::Skip | Motion::Sent, .. } => Effect::Rise,
            Event::Answered { .. } | Event::Moved { .. } | Event::Bankrupt { .. } | Event::Out { .. } => Effect::Fall,
            Event::Questioned { .. } | Event::Turned { .. } | Event::Drew { .. } | Event::Read { .. } => Effect::Card,
            Event::Recharged { .. }
            | Event::Found { .. }
            | Event::Gained { .. }
            | Event::Paid { .. }
            | Event::PaidFee { .. }
            | Event::Bought { .. }
            | Event::Sold { .. } => Effect::Coin,
            Event::Collected { change: 0, .. } | Event::Handed { given: 0, .. } => return None,
            Event::Collected { .. } | Event::Handed { .. } => Effect::Match,
            Event::Done { .. } => Effect::Win,
            Event::Ended { winners, .. } => match winners.count() {
                0 => Effect::Lose,
                1 => Effect::Win,
                _ => Effect::SharedWin,
            },
            _ => return None,
        })
    }

    fn chart(game: &Playthrough<Self>) -> Option<Chart> {
        chart::of(game)
    }
}

pub fn question(sight: &Sight<'_, Board>, id: QuestionId) -> Question {
    let (view, board) = (sight.view, &sight.view.board);
    let (question, choices) = (board.design.question(id), board.bank().choices(id));
    let picture = question.picture.clone().map(|photo| {
        let bounds = Rect::from_min_size(Pos2::ZERO, vec2(photo.aspect(), 1.0));
        let art =
            sight.art(format!("photo-{:x}", photo.key()), bounds, move |picture, _| picture.photo(&photo, bounds));
        Image { art, label: say!(sight.language(), "question-picture") }
    });
    let answer = |&(answer, _): &(_, bool)| Answer {
        label: board.bank().text(answer).to_owned(),
        action: (sight.is_asked() || sight.is_polled).then(|| sight.action(Choice::Reply(answer))),
    };
    Question {
        text: question.text.clone(),
        topic: question.topic.clone(),
        picture,
        answers: choices.iter().map(answer).collect(),
        solution: (choices.is_empty() && view.record.answer_shown).then(|| question.solution(sight.language())),
    }
}

/// One button throws, draws, spins and asks. It is always there, so that a click too many cannot land on an answer.
fn chance_button(sight: &Sight<'_, Board>) -> Button {
    let (choice, role) = match words::next_chance(sight.view) {
        Chance::Throw => (Choice::Roll, Role::Roll),
        Chance::Draw(_) => (Choice::Draw, Role::Draw),
        Chance::Question(_) => (Choice::Question, Role::Draw),
    };
    sight.button(words::chance_label(sight.view), choice).role(role).primary(true)
}

fn offer_choices(shown: &Shown<'_>, screen: &mut Screen<Extras>) {
    let (sight, board) = (shown.sight, shown.board);
    let (view, state) = (sight.view, &sight.view.position);
    let button = |choice| sight.button(words::label(view, choice), choice);
    let either = |usual, other| [button(usual).primary(true), button(other)];
    match state.phase {
        Phase::Buy(_) => {
            let [buy, pass] = either(Choice::Buy, Choice::Pass);
            let pass = pass.primary(!buy.is_live());
            screen.buttons.extend([buy, pass]);
        }
        Phase::Offer { .. } => screen.buttons.extend(either(Choice::Accept, Choice::Decline)),
        Phase::Question { question, .. } if !board.bank().choices(question).is_empty() => {}
        Phase::Question { .. } if view.record.answer_shown => {
            screen.buttons.extend(either(Choice::Judge(true), Choice::Judge(false)))
        }
        Phase::Question { .. } => screen
            .buttons
            .push(sight.wish(say!(sight.language(), "button-show-answer"), Wish::ShowAnswer).primary(true)),
        Phase::Move(_) => screen.targets = moves::targets(shown),
        Phase::Choose(choice) => {
            for (option, place) in board.program.options(choice).iter().zip(0..) {
                let (button, pile) = options::offer(shown, &option.branch, Choice::Choose(place));
                screen.targets.extend(pile.map(|pile| Target::new(button.clone(), vec![pile])));
                screen.buttons.push(button);
            }
        }
        Phase::Pick(purpose) => {
            for pick in board.picks(state, purpose) {
                let (art, boxes): (_, Vec<_>) = match pick {
                    Pick::Player(seat) => {
                        let boxes = shown.pawns_of(seat).map(|pawn| moves::pawn_box(shown, seat, pawn.cell));
                        (sight.row(seat).map(|row| row.pawn.art), boxes.collect())
                    }
                    Pick::City(city) => {
                        (None, board.design.city_cell_numbers(city).map(|cell| cell_bounds(board, cell)).collect())
                    }
                };
                let button = Button { art, ..button(Choice::Pick(purpose, pick)) };
                screen.targets.extend((!boxes.is_empty()).then(|| Target::new(button.clone(), boxes)));
                screen.buttons.push(button);
            }
        }
        Phase::Roll | Phase::Draw(_) | Phase::Ask(_) | Phase::Over { .. } => {}
    }
}
