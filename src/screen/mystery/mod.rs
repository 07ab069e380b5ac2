//! A mystery's screen.

mod sheet;

pub use sheet::{Detective, ICON_SIDE, Odds, SheetCard, cards, icon, odds};

use crate::{
    engine::{Illegal, Seat, Session, View, require, words},
    games::mystery::{Board, Card, Choice, Event, Phase, Place, RoomId, ToggleTick},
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
            (screen.is_reply, screen.extras.suggestion) = (true, format!("{asker} suggests {}.", board.theory(cards)));
        }
        if sight.is_asked() {
            screen.prompt = prompt(view, &screen);
            offer_choices(sight, &mut screen);
        }
        if let Some(envelope) = seen.envelope.filter(|_| view.status.is_over()) {
            let (title, note) = (sight.result_title(), format!("It was {}.", board.theory(envelope)));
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
            let line = |&to| format!("It leads to {} without a roll.", words::brief(self.room_name(to)));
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
    let [suspect, weapon, room] = board.design.words.all();
    format!("Find the {suspect}, the {weapon} and the {room}.")
}

pub fn extent(board: &Board, place: Place) -> Option<Bounds> {
    board.cells_at(place).into_iter().map(cell_rect).reduce(emath::Rect::union).map(Bounds)
}

fn row(sight: &Sight<'_, Board>, seat: Seat) -> Option<Row> {
    let (row, detective) = (sight.row(seat)?, sight.view.position.detective(seat));
    let standing = if detective.out { "out".to_owned() } else { words::count(detective.hand_size, "card") };
    let notes = (row.pawn.label != row.name).then(|| row.pawn.label.clone()).into_iter().collect();
    Some(Row { standing, notes, ..row })
}

/// The winner, then those who were still looking, then those who are out.
fn standings(view: &View<Board>) -> Vec<(Seat, String)> {
    let rank = |seat| match view.position.detective(seat).out {
        _ if view.status.winner() == Some(seat) => (0, "solved it"),
        false => (1, "still looking"),
        true => (2, "accused wrongly"),
    };
    let mut seats: Vec<_> = view.seats().collect();
    seats.sort_by_key(|&seat| rank(seat));
    seats.into_iter().map(|seat| (seat, rank(seat).1.into())).collect()
}

fn prompt(view: &View<Board>, screen: &Screen<Extras>) -> String {
    let can = |role| screen.buttons.iter().any(|button| button.role == Some(role) && button.is_live());
    let prompt = match view.position.phase {
        Phase::Show { .. } => return format!("{} Show one card.", screen.extras.suggestion),
        Phase::Start if can(Role::Suggest) => "You were called here: roll, or stay and suggest.",
        Phase::Start if !can(Role::Roll) => "Every way out is blocked.",
        Phase::Start => "Roll to move.",
        Phase::Walk => "Pick where to go.",
        Phase::Moved { may_suggest: true } => "Make a suggestion.",
        _ => "Accuse, or end your turn.",
    };
    prompt.into()
}

/// These are always there.
fn turn_buttons(sight: &Sight<'_, Board>) -> [Button; 4] {
    let (board, seen) = (&sight.view.board, &sight.view.position);
    // Whether a theory may be put does not turn on its cards.
    let cards @ [suspect, weapon, _] = board.decks.map(|deck| deck.first().unwrap_or(Card(0)));
    let button = |label: &str, choice| match sight.is_asked() {
        true => sight.button(label, choice),
        false => Button::new(label, Sends::Action(sight.action(choice)), Some("It is not your move.".into())),
    };
    let theory = |label, choice, title, verb, note| {
        let is_final = matches!(choice, Choice::Accuse(_));
        let form = Form { title, note, verb, links: Board::theory_links(is_final), is_final };
        Button { sends: Sends::Form(form), ..button(label, choice) }
    };
    let title = format!("Suggest, in {}", words::brief(&board.place_name(seen.here())));
    let note = "The first who holds one of the three shows it to you.";
    let suggest = theory("Suggest…", Choice::Suggest { suspect, weapon }, title, "Suggest", note);
    let note = "If you are right, you win. If not, you are out.";
    let accuse = theory("Accuse…", Choice::Accuse(cards), "Make an accusation".into(), "Accuse", note);
    let roll = button("Roll", Choice::Roll);
    let end = button("End turn", Choice::End).primary(!suggest.is_live() && !roll.is_live());
    [
        roll.role(Role::Roll).primary(true),
        suggest.role(Role::Suggest).primary(seen.phase != Phase::Start),
        accuse.role(Role::Accuse),
        end.role(Role::EndTurn),
    ]
}

fn offer_choices(sight: &Sight<'_, Board>, screen: &mut Screen<Extras>) {
    let (board, seen) = (&sight.view.board, &sight.view.position);
    let name = |room| words::brief(board.room_name(room));
    for &room in board.passages_from(seen.here()).iter().filter(|_| seen.phase == Phase::Start) {
        let (label, role) = match board.has_door_between(seen.here(), room) {
            true => (format!("Door to {}", name(room)), Role::Door),
            false => (format!("Passage to {}", name(room)), Role::Passage),
        };
        screen.buttons.push(sight.button(label, Choice::Passage(room)).role(role));
    }
    for &place in &seen.targets {
        let button = match place {
            // The rules listed it, and there are too many to ask about each again.
            Place::Corridor(pos) => {
                Button::new(format!("Walk to {pos}"), Sends::Action(sight.action(Choice::Go(place))), None)
            }
            Place::Room(room) => {
                let enter = sight.button(format!("Enter {}", name(room)), Choice::Go(place)).role(Role::Door);
                let enter = Button { art: Some(sheet::icon(sight, board.room_card(room))), ..enter };
                screen.buttons.push(enter.clone().primary(true));
                enter
            }
        };
        screen.targets.push(Target::on_cells(button, board.cells_at(place), place.room().is_none()));
    }
    if let Phase::Show { cards, .. } = seen.phase {
        for card in (seen.hand & cards).iter() {
            let show = sight.button(format!("Show {}", board.brief_name(card)), Choice::Show(card));
            screen.buttons.push(Button { art: Some(sheet::card(sight, card).art), card: true, primary: true, ..show });
        }
    }
    screen.buttons.push(sight.wish("Take the move back", Wish::Undo).role(Role::Undo));
}
