use crate::{
    engine::{Illegal, Notation, Player, Playthrough, Seat, Session, View, require, words},
    games::race::{self, Board, Card, Cell, Choice, Course, Event, Object, OwnCardId, Phase, Pick, Reply, ShowAnswer},
    host::{
        hosted::{Hosted, NO_SUCH_WISH, Sight},
        screen::{
            Answer, Bounds, Button, Chart, ChartLine, Clock, Deals, Ending, Image, Moment, Motion, Payment, Piece,
            Place, Point, Portrait, Question, Screen, Sends, Standing, Target, UNIT, Wish,
        },
    },
    picture::{
        Drawn,
        race::{self as art, decks},
    },
};
use emath::{Pos2, Rect, vec2};
use serde_json::{Value, json};

/// Of a pawn in its picture, which leaves room for its shadow.
const PAWN_RADIUS: f32 = 0.4;
const LONGEST_TEXT: usize = 2000;
const MOST_CHART_POINTS: usize = 50;

impl Hosted for Board {
    type Layout = ();

    fn layout(&self) {}

    fn pawn_name(&self, piece: u8) -> Option<String> {
        Self::PAWN_NAMES.get(usize::from(piece)).map(|&name| name.to_owned())
    }

    fn seen_state(view: &View<Self>) -> Value {
        json!(view.board.summary(&view.position, None))
    }

    fn portrait(sight: &mut Sight<'_, Self>, seat: Seat) -> Option<Portrait> {
        let (board, state) = (&sight.view.board, &sight.view.position);
        let (racer, design) = (state.racer(seat), &board.design);
        let cell = format!("cell {}", state.cell(seat));
        let (standing, mut notes) =
            if board.uses_money { (racer.coins.to_string(), vec![cell]) } else { (cell, vec![]) };
        notes.extend(board.player_notes(state, seat));
        let cities = racer.cities.iter().map(|city| words::shorten(&design.city(city).name, 24));
        notes.extend((!racer.cities.is_empty()).then(|| format!("owns {}", words::list_some(cities, 6))));
        Some(Portrait { pawn: pawn(sight, seat), piece: piece_id(seat), standing, notes })
    }

    fn screen(sight: &mut Sight<'_, Self>) -> Screen {
        let (view, board, state) = (sight.view, &sight.view.board, &sight.view.position);
        let mut screen = sight.screen(
            0,
            Self::bounds(&sight.view.board.design, 0),
            |board| art::draw(&board.design, |_| None),
            show,
        );
        screen.pieces = owned_cities(sight);
        let in_play = view.seats().filter(|&seat| !state.racer(seat).is_out);
        let in_play: Vec<_> = in_play.map(|seat| (seat, state.cell(seat))).collect();
        for (seat, at, radius) in art::at_rest(&board.design, &in_play) {
            let label = format!("{}, on cell {}", words::brief(&view.player(seat).name), state.cell(seat));
            let image = Image { label, ..pawn(sight, seat) };
            screen.pieces.push(Piece { id: piece_id(seat), image, bounds: Bounds::square(at, radius / PAWN_RADIUS) });
        }
        screen.goal = board.goal_note(state);
        screen.is_reply = matches!(state.phase, Phase::Offer { .. });
        screen.question = question(sight);
        if sight.is_asked {
            screen.prompt = board.prompt(state);
            offer_choices(sight, &mut screen);
        }
        if let Phase::Over { how, .. } = state.phase {
            let standing = |seat| Standing { seat, text: board.final_standing(state, seat) };
            screen.result = Some(Ending {
                title: view.result_title(),
                note: Self::ending_note(state, how),
                cards: Vec::new(),
                standings: state.standings(&board.design, how).into_iter().map(standing).collect(),
            });
        }
        screen
    }

    fn places(&self) -> Vec<Place> {
        let place = |cell| {
            let mut lines = self.design.describe_cell(cell);
            if let Some(Object::Card(placed)) = self.design.object_at(cell) {
                let city = placed.card.city().and_then(|name| self.design.city_id(name)).map(|id| self.design.city(id));
                lines.extend(city.map(|city| format!("It costs {}, and its usual fee is {}.", city.price, city.fee.0)));
            }
            let lines = lines.iter().map(|line| words::abridge(line, LONGEST_TEXT)).collect();
            Place { title: format!("Cell {cell}"), bounds: cell_bounds(self, cell), lines }
        };
        self.design.cells().map(place).collect()
    }

    fn spot(&self, event: &Event) -> Option<Bounds> {
        event.cells(&self.design).pop().map(|cell| cell_bounds(self, cell))
    }

    fn chart(game: &Playthrough<Self>) -> Option<Chart> {
        let Phase::Over { winner, how, .. } = game.state().phase else { return None };
        let (design, mut course) = (&game.board().design, Course::default());
        game.retrace(|state| course.add(design, how, state));
        let plot = course.plot(winner, MOST_CHART_POINTS)?;
        let line = |(points, player): (Vec<[f32; 2]>, &Player)| ChartLine {
            colour: art::pawn(design, player.piece).colour,
            points: points.into_iter().map(|at| Point(at.into())).collect(),
        };
        Some(Chart {
            title: plot.title,
            story: winner.and_then(|seat| course.story(seat, &words::brief(&game.player(seat).name))),
            lines: plot.lines.into_iter().zip(game.players()).map(line).collect(),
            turning_point: plot.turning_point.map(|at| Point(at.into())),
        })
    }

    fn clock(&self, record: &Self::RecordView) -> Option<Clock> {
        let left = (self.design.rules.answer_seconds? * 1000).saturating_sub(record.question_millis);
        Some(Clock { running: !record.answer_shown, spent: None, left: Some(left.into()) })
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal> {
        let is_open_question = session.permits(seat, &Choice::Judge(true)).is_ok();
        require(matches!(wish, Wish::ShowAnswer) && is_open_question, NO_SUCH_WISH)?;
        session.note(seat, ShowAnswer);
        Ok(())
    }
}

fn piece_id(seat: Seat) -> String {
    format!("seat-{seat}")
}

fn cell_bounds(board: &Board, cell: Cell) -> Bounds {
    Bounds::square(art::spot(&board.design, cell), 1.0)
}

fn pawn(sight: &mut Sight<'_, Board>, seat: Seat) -> Image {
    let piece = sight.view.player(seat).piece;
    let art = sight.art(format!("pawn-{piece}"), UNIT, move |picture, board| {
        art::pawn(&board.design, piece).draw(picture, UNIT.center(), PAWN_RADIUS)
    });
    Image { art, label: sight.view.board.pawn_name(piece).unwrap_or_default() }
}

fn own_card(sight: &mut Sight<'_, Board>, card: OwnCardId) -> Image {
    let bounds = Rect::from_min_size(Pos2::ZERO, vec2(decks::CARD_ASPECT, 1.0));
    let art = sight.art(format!("card-{}", card.0), bounds, move |picture, board| {
        decks::card_face(picture, &board.design, board.design.own_card(card), bounds)
    });
    Image { art, label: words::brief(&sight.view.board.design.own_card(card).name) }
}

/// As it lies on the board.
fn card_on(sight: &mut Sight<'_, Board>, cell: Cell) -> Option<Image> {
    let Some(Object::Card(placed)) = sight.view.board.design.object_at(cell) else { return None };
    let card = placed.card.clone();
    let art = sight.art(format!("cell-{cell}"), UNIT, move |picture, board| {
        art::card(picture, &board.design, &card, None, UNIT.center(), 1.15)
    });
    Some(Image { art, label: format!("The card on cell {cell}") })
}

/// The board is sent once, so a city that has an owner is laid over its card.
fn owned_cities(sight: &mut Sight<'_, Board>) -> Vec<Piece> {
    let (view, design, mut pieces) = (sight.view, &sight.view.board.design, Vec::new());
    let stand = art::stands(design);
    for placed in &design.cards {
        let Some(city) = placed.card.city().and_then(|name| design.city_id(name)) else { continue };
        let (Some(owned), Some(owner), Some((at, size))) =
            (art::ownership(view, city), view.position.owner(city), stand(placed.cell))
        else {
            continue;
        };
        let (piece, card) = (view.player(owner).piece, placed.card.clone());
        let name = format!("city-{}-{piece}-{}-{}", city.0, owned.fee.0, u8::from(owned.mortgaged));
        let art = sight.art(name, UNIT, move |picture, board| {
            art::card(picture, &board.design, &card, Some(owned), UNIT.center(), 1.0)
        });
        let note = view.board.city_note(&view.position, city, &view.players);
        let image = Image { art, label: format!("{}: {note}", words::brief(&design.city(city).name)) };
        pieces.push(Piece { id: format!("cell-{}", placed.cell), image, bounds: Bounds::square(at, size) });
    }
    pieces
}

fn show(sight: &mut Sight<'_, Board>, event: &Event, moment: &mut Moment) {
    let (view, design) = (sight.view, &sight.view.board.design);
    match *event {
        Event::Rolled { dice, .. } => moment.dice = dice.faces().collect(),
        Event::Turned { card, .. } | Event::Drew { card: Card::Own(card), .. } => {
            moment.cards = vec![own_card(sight, card)]
        }
        Event::Drew { card: Card::City(_), .. } => {}
        Event::Drew { cell, .. } => moment.cards = card_on(sight, cell).into_iter().collect(),
        Event::Moved { seat, from, to, how } => {
            let samples = match how {
                race::Motion::Walk { steps } => 2 * steps.unsigned_abs().clamp(1, race::Motion::MOST_STEPS_SHOWN),
                _ => 12,
            };
            let place = |progress| art::travel(design, from, to, how, progress);
            moment.motion = Some(Motion::sampled(piece_id(seat), samples as usize, place));
        }
        Event::Read { seat, .. } => moment.keep = view.viewer == Some(seat),
        Event::Answered { seat, reply, is_right, .. } => {
            (moment.right, moment.keep) = (Some(is_right), view.viewer == Some(seat) && reply != Reply::Said)
        }
        // Whoever is asked can answer at once. The pause is for reading a computer's question.
        Event::Questioned { seat, .. } if !view.player(seat).is_computer() => moment.seconds = 0.0,
        _ => {}
    }
    let payment = |seat| Payment { piece: piece_id(seat), amount: event.wallet_change(design, seat) };
    moment.coins = view.seats().map(payment).filter(|payment| payment.amount != 0).collect();
}

fn question(sight: &mut Sight<'_, Board>) -> Option<Question> {
    let (view, board) = (sight.view, &sight.view.board);
    let Phase::Question { question: id, .. } = view.position.phase else { return None };
    let (question, choices) = (board.design.question(id), board.bank().choices(id));
    let picture = question.picture.clone().map(|photo| {
        let (name, bounds) =
            (format!("photo-{:x}", photo.key()), Rect::from_min_size(Pos2::ZERO, vec2(photo.aspect(), 1.0)));
        let art = sight.art(name, bounds, move |picture, _| picture.photo(&photo, bounds));
        Image { art, label: "The question’s picture".into() }
    });
    let answer = |&(answer, _): &(_, bool)| Answer {
        label: words::shorten(board.bank().text(answer), LONGEST_TEXT),
        action: sight.is_asked.then(|| sight.action(&Choice::Reply(answer))),
    };
    Some(Question {
        text: words::shorten(&question.text, LONGEST_TEXT),
        topic: words::brief(&question.topic),
        picture,
        answers: choices.iter().map(answer).collect(),
        solution: (choices.is_empty() && view.record.answer_shown).then(|| question.solution()),
    })
}

fn offer_choices(sight: &mut Sight<'_, Board>, screen: &mut Screen) {
    let (view, board, state) = (sight.view, &sight.view.board, &sight.view.position);
    let mut last_city = None;
    for choice in sight.legal {
        let label = words::brief(&board.label(state, *choice, &view.players));
        let is_usual = matches!(
            choice,
            Choice::Roll | Choice::Draw | Choice::Question | Choice::Buy | Choice::Accept | Choice::Judge(true)
        );
        let mut button = Button { note: board.option_note(state, *choice), ..sight.button(&label, choice, is_usual) };
        match *choice {
            Choice::Reply(_) => {}
            Choice::Judge(is_right) if !view.record.answer_shown => {
                screen.prompt = "Say your answer aloud.".into();
                screen
                    .buttons
                    .extend(is_right.then(|| Button::new("Show the answer", Sends::Wish(Wish::ShowAnswer), true)));
            }
            Choice::Judge(is_right) => {
                screen.prompt = "What does the table say?".into();
                screen.buttons.push(Button { label: if is_right { "Right" } else { "Wrong" }.into(), ..button });
            }
            Choice::Offer(city, _) | Choice::Redeem(city) | Choice::Sell(city) => {
                if last_city.replace(city) != Some(city) {
                    screen
                        .deals
                        .push(Deals { title: words::brief(&board.design.city(city).name), buttons: Vec::new() });
                }
                if let Choice::Offer(_, lender) = *choice {
                    button.art = Some(pawn(sight, lender).art);
                }
                if let Some(deals) = screen.deals.last_mut() {
                    deals.buttons.push(button);
                }
            }
            Choice::Answer(_, pick) => {
                let boxes = board.cells_of_pick(state, pick).into_iter().map(|cell| cell_bounds(board, cell)).collect();
                screen.targets.push(Target { label, boxes, action: sight.action(choice) });
                if let Pick::Player(seat) = pick {
                    button.art = Some(pawn(sight, seat).art);
                }
                screen.buttons.push(button);
            }
            _ => screen.buttons.push(button),
        }
    }
}
