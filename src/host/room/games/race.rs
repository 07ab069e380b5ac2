use crate::{
    engine::{Notation, View, words},
    games::race::{self, Board, Card, Cell, Event, Object, OwnCardId},
    host::{
        Hosted,
        room::scene::{Clock, Moment, Motion, Piece, piece_of},
    },
    picture::{
        Drawn,
        race::{self as art, decks},
    },
    screen::{Art, Bounds, Image, PAWN_RADIUS, Sight, UNIT, race::cell_bounds},
};
use emath::{Pos2, Rect, vec2};
use serde_json::{Value, json};

impl Hosted for Board {
    type Layout = ();
    type Scenery = ();

    fn layout(&self) {}

    fn seen_state(view: &View<Self>) -> Value {
        json!(view.board.summary(&view.position, None))
    }

    fn backdrop(sight: &Sight<'_, Self>) -> Art {
        let bounds = Self::bounds(&sight.view.board.design, 0);
        sight.art("board-0".into(), bounds, |picture, board| *picture = art::draw(&board.design, &[], |_| None))
    }

    fn scenery(_: &Sight<'_, Self>) {}

    fn pieces_in_play(sight: &Sight<'_, Self>, (): &()) -> Vec<Piece> {
        let state = &sight.view.position;
        let in_play = sight.view.seats().filter(|&seat| !state.racer(seat).is_out);
        let in_play: Vec<_> = in_play.map(|seat| (seat, state.cell(seat))).collect();
        let pawn = |(seat, at, radius)| {
            let row = sight.row(seat)?;
            let image = Image { label: format!("{}, on cell {}", row.name, state.cell(seat)), ..row.pawn };
            Some(Piece { id: piece_of(seat), image, bounds: Bounds::square(at, radius / PAWN_RADIUS) })
        };
        let pawns = art::at_rest(&sight.view.board.design, &in_play).into_iter().filter_map(pawn);
        owned_cities(sight).into_iter().chain(pawns).collect()
    }

    fn show(sight: &Sight<'_, Self>, (): &(), event: &Event, moment: &mut Moment) {
        let (view, design) = (sight.view, &sight.view.board.design);
        match *event {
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
                moment.motion = Some(Motion::sampled(piece_of(seat), samples as usize, place));
            }
            // The log's sentence has only the beginning of a very long caption.
            Event::Read { cell, .. } if moment.keep => moment.text = design.caption(cell).map(str::to_owned),
            Event::Answered { is_right, .. } => moment.right = Some(is_right),
            // Whoever is asked can answer at once. The pause is for reading a computer's question.
            Event::Questioned { seat, .. } if !view.player(seat).is_computer() => moment.seconds = 0.0,
            _ => {}
        }
        let payment = |seat| (piece_of(seat), event.wallet_change(design, seat));
        moment.coins = view.seats().map(payment).filter(|&(_, amount)| amount != 0).collect();
    }

    fn spot(&self, event: &Event) -> Option<Bounds> {
        event.cells(&self.design).pop().map(|cell| cell_bounds(self, cell))
    }

    fn clock(&self, record: &Self::RecordView) -> Option<Clock> {
        let left = (self.design.rules.answer_seconds? * 1000).saturating_sub(record.question_millis);
        Some(Clock { running: !record.answer_shown, spent: None, left: Some(left.into()) })
    }
}

fn own_card(sight: &Sight<'_, Board>, card: OwnCardId) -> Image {
    let bounds = Rect::from_min_size(Pos2::ZERO, vec2(decks::CARD_ASPECT, 1.0));
    let art = sight.art(format!("card-{}", card.0), bounds, move |picture, board| {
        decks::card_face(picture, &board.design, board.design.own_card(card), bounds)
    });
    Image { art, label: words::brief(&sight.view.board.design.own_card(card).name) }
}

/// As it lies on the board.
fn card_on(sight: &Sight<'_, Board>, cell: Cell) -> Option<Image> {
    let Some(Object::Card(placed)) = sight.view.board.design.object_at(cell) else { return None };
    let card = placed.card.clone();
    let art = sight.art(format!("cell-{cell}"), UNIT, move |picture, board| {
        art::card(picture, &board.design, &card, None, UNIT.center(), 1.15)
    });
    Some(Image { art, label: format!("The card on cell {cell}") })
}

/// The board is sent once, so a city that has an owner is laid over its card.
fn owned_cities(sight: &Sight<'_, Board>) -> Vec<Piece> {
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
            art::card(picture, &board.design, &card, Some(owned.clone()), UNIT.center(), 1.0)
        });
        let image = Image { art, label: String::new() };
        pieces.push(Piece { id: format!("cell-{}", placed.cell), image, bounds: Bounds::square(at, size) });
    }
    pieces
}
