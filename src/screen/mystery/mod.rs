//! A mystery's screen.

mod sheet;

pub use sheet::{Detective, ICON_SIDE, Odds, SheetCard, cards, icon, odds};

use crate::{
    engine::{Illegal, Seat, Session, View, require, words},
    games::mystery::{Board, Card, Category, Choice, Event, Phase, Place, RoomId, ToggleTick},
    language::{message, say},
    picture::{cell_rect, mystery as art, pawn::Pawn},
    screen::{
        self, Bounds, Button, Ending, Form, NO_SUCH_WISH, Role, Row, Screen, Screened, Sends, Sight, Target, Wish,
        sound::Effect,
    },
};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "MysteryExtras")]
pub struct Extras {
    /// With no viewer it holds what everyone has seen, which is not sent to a watcher's phone.
    #[serde(skip_serializing_if = "Detective::is_for_a_watcher")]
    pub detective: Detective,
    /// The one for which a card must now be shown.
    #[serde(skip)]
    pub suggestion: String,
}

impl Screened for Board {
    type Extras = Extras;

    fn screen(sight: &Sight<'_, Self>) -> Screen<Extras> {
        let (view, board, seen) = (sight.view, &sight.view.board, &sight.view.position);
        let mut screen = Screen {
            buttons: turn_buttons(sight).into(),
            players: view.seats().filter_map(|seat| row(sight, seat)).collect(),
            goal: goal(board),
            extras: Extras { detective: sheet::detective(sight), suggestion: String::new() },
            ..Screen::default()
        };
        if let Phase::Show { cards, .. } = seen.phase {
            let asker = words::brief(&view.player(seen.turn).name);
            (screen.is_reply, screen.extras.suggestion) =
                (true, say!(sight.language(), "mystery-suggests", theory = board.theory(cards), who = asker));
        }
        if sight.is_asked() {
            screen.prompt = prompt(view, &screen);
            offer_choices(sight, &mut screen);
        }
        if let Some(envelope) = seen.envelope.filter(|_| view.status.is_over()) {
            let (title, note) =
                (sight.result_title(), say!(sight.language(), "mystery-it-was", theory = board.theory(envelope)));
            let cards = sheet::cards(sight, envelope);
            screen.result = Some(Ending { title, note, winners: sight.winners(), cards, standings: standings(view) });
        }
        screen
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal> {
        let game = session.playthrough();
        match wish {
            Wish::Tick { card, on } if usize::from(card) < game.board().all_cards().len() => {
                if session.record_view(Some(seat)).contains(Card(card)) != on {
                    session.note(seat, ToggleTick(Card(card)));
                }
                Ok(())
            }
            Wish::Undo => require(game.status().to_act() == Some(seat), NO_SUCH_WISH).and_then(|()| session.undo()),
            _ => Err(NO_SUCH_WISH.into()),
        }
    }

    fn pawn(&self, piece: u8) -> Option<(Pawn, String)> {
        let suspect = self.design.suspects.get(usize::from(piece))?;
        Some((art::pawn(&self.design, piece.into()), suspect.name.clone()))
    }

    fn places(&self) -> Vec<screen::Place> {
        let place = |room: RoomId| {
            let (title, bounds) = (words::brief(self.room_name(room)), extent(self, Place::Room(room))?);
            let ways = self.passages_from(Place::Room(room));
            let line = |&to| say!(self.design.language(), "mystery-leads-to", room = words::brief(self.room_name(to)));
            let lines = ways.iter().map(line).collect();
            Some(screen::Place { title, bounds, lines, is_plain: ways.is_empty(), remark: None })
        };
        self.rooms().filter_map(place).collect()
    }

    fn sound(event: &Event) -> Option<Effect> {
        Some(match event {
            Event::Dealt | Event::Carried { .. } | Event::Passed { .. } => return None,
            Event::Rolled { .. } => Effect::Dice,
            Event::Walked { .. } => Effect::Step,
            Event::Suggested { .. } | Event::Accused { .. } => Effect::Card,
            Event::Showed { .. } | Event::Unrefuted => Effect::Match,
            Event::Wrong { .. } | Event::Ended { winner: None, .. } => Effect::Lose,
            Event::Ended { .. } => Effect::Win,
        })
    }

    fn reader(&self, event: &Event) -> Option<Seat> {
        if let Event::Showed { to: seat, .. } | Event::Wrong { seat, .. } = *event { Some(seat) } else { None }
    }

    fn dice(event: &Event) -> Option<Vec<u8>> {
        if let Event::Rolled { dice, .. } = event { Some(dice.clone()) } else { None }
    }
}

pub fn goal(board: &Board) -> String {
    let [suspect, weapon, room] = Category::ALL.map(|category| board.design.words.label(category));
    say!(board.design.language(), "mystery-goal", suspect, weapon, room)
}

pub fn extent(board: &Board, place: Place) -> Option<Bounds> {
    board.cells_at(place).into_iter().map(cell_rect).reduce(emath::Rect::union).map(Bounds)
}

fn row(sight: &Sight<'_, Board>, seat: Seat) -> Option<Row> {
    let (row, detective) = (sight.row(seat)?, sight.view.position.detective(seat));
    let standing = if detective.out {
        say!(sight.language(), "status-out")
    } else {
        say!(sight.language(), "mystery-hand", count = detective.hand_size)
    };
    let notes = (row.pawn.label != row.name).then(|| row.pawn.label.clone()).into_iter().collect();
    Some(Row { standing, notes, ..row })
}

/// The winner, then those who were still looking, then those who are out.
fn standings(view: &View<Board>) -> Vec<(Seat, String)> {
    let names = view.board.design.language();
    let rank = |seat| match view.position.detective(seat).out {
        _ if view.status.winner() == Some(seat) => (0, say!(names, "mystery-solved")),
        false => (1, say!(names, "mystery-looking")),
        true => (2, say!(names, "mystery-accused-wrongly")),
    };
    let mut seats: Vec<_> = view.seats().collect();
    seats.sort_by_key(|&seat| rank(seat));
    seats.into_iter().map(|seat| (seat, rank(seat).1)).collect()
}

fn prompt(view: &View<Board>, screen: &Screen<Extras>) -> String {
    let can = |role| screen.buttons.iter().any(|button| button.role == Some(role) && button.is_live());
    let names = view.board.design.language();
    match view.position.phase {
        Phase::Show { .. } => format!("{} {}", screen.extras.suggestion, say!(names, "mystery-prompt-show")),
        Phase::Start if can(Role::Suggest) => say!(names, "mystery-prompt-called"),
        Phase::Start if !can(Role::Roll) => say!(names, "mystery-prompt-blocked"),
        Phase::Start => say!(names, "prompt-move", chance = "roll"),
        Phase::Walk => say!(names, "mystery-prompt-walk"),
        Phase::Moved { may_suggest: true } => say!(names, "mystery-prompt-suggest"),
        _ => say!(names, "mystery-prompt-end"),
    }
}

/// These are always there.
fn turn_buttons(sight: &Sight<'_, Board>) -> [Button; 4] {
    let (board, seen) = (&sight.view.board, &sight.view.position);
    // Whether a theory may be put does not turn on its cards.
    let cards @ [suspect, weapon, _] = board.decks.map(|deck| deck.first().unwrap_or(Card(0)));
    let names = sight.language();
    let button = |label: String, choice| match sight.is_asked() {
        true => sight.button(label, choice),
        false => {
            Button::new(label, Sends::Action(sight.action(choice)), Some(message!("refused-not-your-move").into()))
        }
    };
    let theory = |label, choice, title, verb, note| {
        let is_final = matches!(choice, Choice::Accuse(_));
        let form = Form { title, note, verb, links: Board::theory_links(is_final), is_final };
        Button { sends: Sends::Form(form), ..button(label, choice) }
    };
    let title = say!(names, "mystery-suggest-in", room = words::brief(&board.place_name(seen.here())));
    let note = say!(names, "mystery-suggest-note");
    let suggest = theory(
        say!(names, "button-suggest-more"),
        Choice::Suggest { suspect, weapon },
        title,
        say!(names, "button-suggest"),
        note,
    );
    let note = say!(names, "mystery-accuse-note");
    let accuse = theory(
        say!(names, "button-accuse-more"),
        Choice::Accuse(cards),
        say!(names, "mystery-accusation"),
        say!(names, "button-accuse"),
        note,
    );
    let roll = button(say!(names, "button-chance", chance = "roll"), Choice::Roll);
    let end = button(say!(names, "button-end-turn"), Choice::End).primary(!suggest.is_live() && !roll.is_live());
    [
        roll.role(Role::Roll).primary(true),
        suggest.role(Role::Suggest).primary(seen.phase != Phase::Start),
        accuse.role(Role::Accuse),
        end.role(Role::EndTurn),
    ]
}

fn offer_choices(sight: &Sight<'_, Board>, screen: &mut Screen<Extras>) {
    let (board, seen) = (&sight.view.board, &sight.view.position);
    let (names, name) = (sight.language(), |room| words::brief(board.room_name(room)));
    for &room in board.passages_from(seen.here()).iter().filter(|_| seen.phase == Phase::Start) {
        let (label, role) = match board.has_door_between(seen.here(), room) {
            true => (say!(names, "button-door", room = name(room)), Role::Door),
            false => (say!(names, "button-passage", room = name(room)), Role::Passage),
        };
        screen.buttons.push(sight.button(label, Choice::Passage(room)).role(role));
    }
    for &place in &seen.targets {
        let button = match place {
            // The rules listed it, and there are too many to ask about each again.
            Place::Corridor(pos) => {
                Button::new(say!(names, "button-walk", pos), Sends::Action(sight.action(Choice::Go(place))), None)
            }
            Place::Room(room) => {
                let enter =
                    sight.button(say!(names, "button-enter", room = name(room)), Choice::Go(place)).role(Role::Door);
                let enter = Button { art: Some(sheet::icon(sight, board.room_card(room))), ..enter };
                screen.buttons.push(enter.clone().primary(true));
                enter
            }
        };
        screen.targets.push(Target::on_cells(button, board.cells_at(place), place.room().is_none()));
    }
    if let Phase::Show { cards, .. } = seen.phase {
        for card in (seen.hand & cards).iter() {
            let show = sight.button(say!(names, "button-show", card = board.brief_name(card)), Choice::Show(card));
            screen.buttons.push(Button { art: Some(sheet::card(sight, card).art), card: true, primary: true, ..show });
        }
    }
    screen.buttons.push(sight.wish(say!(names, "button-take-back"), Wish::Undo).role(Role::Undo));
}
