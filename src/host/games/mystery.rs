use crate::{
    engine::{Illegal, Seat, Secret, Session, Stop, View, require, words},
    games::mystery::{self, Board, Card, CardSet, Category, Choice, Event, Phase, Place, RoomId, ToggleTick},
    host::{
        hosted::{Hosted, NO_SUCH_WISH, Sight},
        screen::{
            self, Bounds, Button, Detective, Ending, Grid, Image, Moment, Motion, Odds, Piece, Portrait, Screen, Sends,
            SheetCard, SheetSection, Target, Theory, UNIT, Wish,
        },
    },
    picture::{
        Drawn, cell_rect,
        mystery::{self as art, Furnishing, Standing},
    },
};
use emath::{Pos2, Rect};
use serde_json::Value;

const CARD: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.3) };
/// The side of a piece in its picture, which leaves room for its shadow.
const PIECE_SIDE: f32 = 0.9;

impl Hosted for Board {
    type Layout = Furnishing;

    fn layout(&self) -> Furnishing {
        Furnishing::new(&self.design)
    }

    fn pawn_name(&self, piece: u8) -> Option<String> {
        self.design.suspects.get(usize::from(piece)).map(|suspect| suspect.name.clone())
    }

    fn seen_state(view: &View<Self>) -> Value {
        view.board.seen_summary(&view.position)
    }

    fn portrait(sight: &mut Sight<'_, Self>, seat: Seat) -> Option<Portrait> {
        let (view, seen) = (sight.view, &sight.view.position);
        let pawn = icon(sight, seen.detective(seat).suspect);
        let notes = (pawn.label != view.player(seat).name).then(|| pawn.label.clone()).into_iter().collect();
        Some(Portrait { pawn, piece: piece_id(seen.detective(seat).suspect), standing: seen.standing(seat), notes })
    }

    fn screen(sight: &mut Sight<'_, Self>) -> Screen {
        let (view, board, seen) = (sight.view, &sight.view.board, &sight.view.position);
        let mut screen = sight.screen(
            0,
            Self::bounds(&sight.view.board.design, 0),
            |board| art::house(&board.design, &board.layout()),
            show,
        );
        let places = seen.pawns.iter().copied().chain(seen.weapons.iter().map(|&room| Place::Room(room)));
        let things = art::standing(sight.layout, &seen.pawns, &seen.weapons).into_iter().zip(places);
        for ((Standing { at, side, .. }, place), card) in things.zip(board.all_cards().iter()) {
            let label = format!("{}, at {}", board.brief_name(card), words::brief(&board.place_name(place)));
            let (image, bounds) = (Image { label, ..icon(sight, card) }, Bounds::square(at, side / PIECE_SIDE));
            screen.pieces.insert(0, Piece { id: piece_id(card), image, bounds });
        }
        screen.grid = Some(Grid::new(board.design.layout.size(), 1.0));
        screen.is_reply = matches!(seen.phase, Phase::Show { .. });
        screen.goal = board.goal();
        screen.detective = view.viewer.map(|seat| detective(sight, seat));
        if sight.is_asked {
            offer_choices(sight, &mut screen);
        }
        if let Some(envelope) = seen.envelope.filter(|_| view.status.is_over()) {
            let (title, note) = (view.result_title(), format!("It was {}.", board.theory(envelope)));
            screen.result = Some(Ending { title, note, cards: cards(sight, envelope), standings: standings(view) });
        }
        screen
    }

    fn places(&self) -> Vec<screen::Place> {
        let place = |room: RoomId| {
            let bounds = extent(self, Place::Room(room))?;
            let ways = self.passages_from(Place::Room(room)).iter();
            let lines = ways.map(|&to| format!("It leads to {} without a roll.", words::brief(self.room_name(to))));
            Some(screen::Place { title: words::brief(self.room_name(room)), bounds, lines: lines.collect() })
        };
        self.rooms().filter_map(place).collect()
    }

    fn spot(&self, event: &Event) -> Option<Bounds> {
        event.journey().and_then(|(_, _, to)| extent(self, to))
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

    fn odds(&self, view: &mystery::View, stop: &Stop) -> Option<Odds> {
        let seat = view.viewer.filter(|_| !matches!(view.phase, Phase::Deal | Phase::PlaceWeapons))?;
        let odds = mystery::Odds::new(self, view, stop);
        let share = |card, holder| {
            let uncertain = || ((odds.share(card, holder) * 100.0).round() / 100.0).clamp(0.01, 0.99);
            odds.fact(card, holder).map_or_else(uncertain, f64::from)
        };
        let holders = || [None].into_iter().chain(from(seat, view).map(Some));
        let shares = self.all_cards().iter().map(|card| holders().map(|holder| share(card, holder)).collect());
        Some(Odds { note: odds.note(), shares: shares.collect() })
    }
}

/// Every seat, from this one on.
fn from(seat: Seat, view: &mystery::View) -> impl Iterator<Item = Seat> + use<> {
    [seat].into_iter().chain(seat.others(view.seats.len()))
}

fn piece_id(card: Card) -> String {
    format!("card-{}", card.0)
}

fn icon(sight: &mut Sight<'_, Board>, card: Card) -> Image {
    let art = sight.art(format!("icon-{}", card.0), UNIT, move |picture, board| {
        art::card_art(picture, &board.design, board.locate(card), UNIT.center(), PIECE_SIDE)
    });
    Image { art, label: sight.view.board.brief_name(card) }
}

fn card(sight: &mut Sight<'_, Board>, card: Card) -> Image {
    let art = sight.art(format!("card-{}", card.0), CARD, move |picture, board| {
        art::card(picture, &board.design, board.locate(card), &board.brief_name(card), CARD)
    });
    // The page makes actions of these names, so they are whole.
    Image { art, label: sight.view.board.name(card).to_owned() }
}

fn cards(sight: &mut Sight<'_, Board>, cards: impl Into<CardSet>) -> Vec<Image> {
    cards.into().iter().map(|one| card(sight, one)).collect()
}

fn show(sight: &mut Sight<'_, Board>, event: &Event, moment: &mut Moment) {
    let viewer = sight.view.viewer;
    match *event {
        Event::Dealt if !sight.view.position.hand.is_empty() => {
            let hand = sight.view.position.hand;
            (moment.cards, moment.keep) = (cards(sight, hand), true);
            moment.text = Some("These are your cards. Keep them to yourself.".into());
        }
        Event::Rolled { ref dice, .. } => moment.dice.clone_from(dice),
        Event::Suggested { cards: theory, .. } | Event::Accused { cards: theory, .. } => {
            moment.cards = cards(sight, theory)
        }
        Event::Showed { to, card: Secret::Seen(shown), .. } if viewer == Some(to) => {
            (moment.cards, moment.keep) = (cards(sight, shown), true)
        }
        Event::Wrong { envelope: Secret::Seen(envelope), .. } => {
            (moment.cards, moment.keep) = (cards(sight, envelope), true)
        }
        _ => {}
    }
    if let Some((suspect, from, to)) = event.journey() {
        let [start, end] = [from, to].map(|place| art::spot(sight.layout, place));
        let samples = if let Event::Walked { path, .. } = event { path.len() + 1 } else { 6 };
        moment.motion =
            Some(Motion::sampled(piece_id(suspect), samples, |share| art::travel(event, start, end, share)));
    }
}

fn detective(sight: &mut Sight<'_, Board>, seat: Seat) -> Detective {
    let (view, board, seen) = (sight.view, &sight.view.board, &sight.view.position);
    let holders = from(seat, seen).map(|holder| Image {
        label: words::brief(&view.player(holder).name),
        ..icon(sight, seen.detective(holder).suspect)
    });
    let (holders, known) = (holders.collect(), seen.seen());
    let sheet = Category::ALL.map(|category| {
        let row = |one| SheetCard {
            card: card(sight, one),
            icon: icon(sight, one).art,
            seen: known.contains(one),
            ticked: view.record.contains(one),
            number: one.0,
            marks: from(seat, seen).map(|holder| seen.mark(one, holder)).collect(),
        };
        SheetSection {
            heading: board.design.words.heading(category),
            cards: board.deck(category).iter().map(row).collect(),
        }
    });
    let mut theories = Vec::new();
    if let Some(room) = seen.here().room().filter(|_| can_suggest(sight)) {
        let note = format!(
            "In {}. The first who holds one of the three shows it to you.",
            words::brief(board.room_name(room))
        );
        theories.push(Theory {
            label: "Suggest",
            note,
            links: Board::theory_links(false),
            primary: seen.phase != Phase::Start,
        });
    }
    if sight.legal.iter().any(|choice| matches!(choice, Choice::Accuse(_))) {
        let note = "If you are right, you win. If not, you are out.".into();
        theories.push(Theory { label: "Accuse", note, links: Board::theory_links(true), primary: false });
    }
    Detective { hand: cards(sight, seen.hand), holders, sheet: sheet.into(), theories }
}

fn can_suggest(sight: &Sight<'_, Board>) -> bool {
    sight.legal.iter().any(|choice| matches!(choice, Choice::Suggest { .. }))
}

/// A box for each run of a room's cells in one row.
fn boxes(board: &Board, place: Place) -> Vec<Bounds> {
    let cells = board.cells_at(place);
    let runs = cells.chunk_by(|one, next| (one.row, one.column + 1) == (next.row, next.column));
    runs.filter_map(|run| run.iter().copied().map(cell_rect).reduce(Rect::union)).map(Bounds).collect()
}

fn extent(board: &Board, place: Place) -> Option<Bounds> {
    boxes(board, place).into_iter().map(|Bounds(run)| run).reduce(Rect::union).map(Bounds)
}

fn standings(view: &View<Board>) -> Vec<screen::Standing> {
    let standings = view.position.final_standings(view.status.winner()).into_iter();
    standings.map(|(seat, text)| screen::Standing { seat, text: text.into() }).collect()
}

fn offer_choices(sight: &mut Sight<'_, Board>, screen: &mut Screen) {
    let (view, board, seen) = (sight.view, &sight.view.board, &sight.view.position);
    screen.prompt = match seen.phase {
        Phase::Show { cards, .. } => {
            format!("{} suggests {}. Show one card.", words::brief(&view.player(seen.turn).name), board.theory(cards))
        }
        _ => seen.prompt(sight.legal.contains(&Choice::Roll), can_suggest(sight)).into(),
    };
    for choice in sight.legal {
        let (label, is_usual) = match *choice {
            Choice::Suggest { .. } | Choice::Accuse(_) => continue,
            Choice::Roll => ("Roll".into(), true),
            Choice::Go(Place::Corridor(pos)) => (format!("Walk to {pos}"), false),
            Choice::Go(Place::Room(room)) => (format!("Enter {}", board.room_name(room)), true),
            Choice::Passage(room) => (board.passage_label(seen, room), false),
            Choice::Show(shown) => (format!("Show {}", board.name(shown)), true),
            Choice::End => ("End turn".into(), !can_suggest(sight) && !sight.legal.contains(&Choice::Roll)),
        };
        let mut button = sight.button(words::brief(&label), choice, is_usual);
        if let Choice::Go(place) = *choice {
            button.art = place.room().map(|room| icon(sight, board.room_card(room)).art);
            screen.targets.push(Target {
                label: button.label.clone(),
                boxes: boxes(board, place),
                action: sight.action(choice),
            });
        } else if let Choice::Show(shown) = *choice {
            (button.art, button.card) = (Some(card(sight, shown).art), true);
        }
        screen.buttons.extend((!matches!(choice, Choice::Go(Place::Corridor(_)))).then_some(button));
    }
    screen.buttons.extend(sight.can_undo.then(|| Button::new("Take the move back", Sends::Wish(Wish::Undo), false)));
}
