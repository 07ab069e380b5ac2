use crate::{
    engine::{Notation, View, words},
    games::race::{Board, Card, Cell, Event, Object, OwnCardId, TokenId},
    host::{
        Hosted,
        room::scene::{Clock, Moment, Motion},
    },
    language::say,
    picture::{
        Drawn,
        race::{self as art, decks},
    },
    screen::{
        Art, Bounds, Image, Piece, Sight, UNIT,
        race::{Shown, cell_bounds, reading},
    },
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
        let pieces: Vec<_> = sight.view.players.iter().map(|player| player.piece).collect();
        sight
            .art("board-0".into(), bounds, move |picture, board| *picture = art::draw(&board.design, &pieces, |_| None))
    }

    fn scenery(_: &Sight<'_, Self>) {}

    fn pieces_in_play(sight: &Sight<'_, Self>, (): &()) -> Vec<Piece> {
        owned_cities(sight).into_iter().chain(Shown::now(sight).pieces()).collect()
    }

    fn show(sight: &Sight<'_, Self>, (): &(), event: &Event, moment: &mut Moment) {
        let (view, design) = (sight.view, &sight.view.board.design);
        let shown = Shown::after(sight, moment.index - sight.first_event);
        match *event {
            Event::Turned { card, .. } | Event::Drew { card: Card::Own(card), .. } => {
                moment.cards = vec![own_card(sight, card)]
            }
            Event::Drew { card: Card::City(_), .. } => {}
            Event::Drew { cell, .. } => moment.cards = card_on(sight, cell).into_iter().collect(),
            Event::Collected { token, .. } | Event::Handed { token, .. } => show_tokens(&shown, token, moment),
            Event::Answered { is_right, question, .. } => {
                moment.right = Some(is_right);
                moment.explanation = Some(words::shorten(&design.question(question).explanation, 1000))
                    .filter(|text| moment.keep && !text.is_empty());
            }
            // Whoever is asked can answer at once. The pause is for reading a computer's question.
            Event::Questioned { seat, .. } if !view.player(seat).is_computer() => moment.seconds = 0.0,
            _ => {}
        }
        // The log's sentence has only the beginning of a very long text.
        if let Some(reading) = reading(design, event).filter(|_| moment.keep) {
            moment.text = Some(reading.text.to_owned());
        }
        moment.motion = shown.journey().map(|journey| {
            Motion::sampled(journey.piece.clone(), journey.stretches(), |progress| journey.place(progress))
        });
        let payment = |seat| Some((shown.latest_pawn(seat)?, event.wallet_change(design, seat)));
        moment.coins = view.seats().filter_map(payment).filter(|&(_, amount)| amount != 0).collect();
    }

    fn spot(&self, event: &Event) -> Option<Bounds> {
        event.cells(&self.design).pop().map(|cell| cell_bounds(self, cell))
    }

    fn clock(&self, record: &Self::RecordView) -> Option<Clock> {
        let left = (self.design.rules.answer_seconds? * 1000).saturating_sub(record.question_millis);
        Some(Clock { running: !record.answer_shown, spent: None, left: Some(left.into()) })
    }
}

/// A view has the counts and the piles as they end up, so a moment says what it did to them.
fn show_tokens(shown: &Shown<'_>, token: TokenId, moment: &mut Moment) {
    let (sight, design) = (shown.sight, &shown.board.design);
    let later = Shown::after(sight, shown.past.len() + 1);
    let is_shared = design.token(token).shared;
    for seat in sight.view.seats().take(if is_shared { 1 } else { usize::MAX }) {
        let tally = later.tally(seat, token);
        let change = i64::from(tally.count) - i64::from(shown.count(seat, token));
        moment.counts.extend((change != 0).then_some(((!is_shared).then_some(seat), tally.image.art, change)));
    }
    let (mut before, after) = (shown.token_pieces(token), later.token_pieces(token));
    let added = after.iter().filter(|piece| before.iter().all(|old| old.id != piece.id));
    moment.added = added.map(|piece| piece.id.clone()).collect();
    before.retain(|old| after.iter().all(|piece| (&piece.id, piece.count) != (&old.id, old.count)));
    (moment.before, moment.flight) = (before, shown.flight());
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
    Some(Image { art, label: say!(sight.language(), "card-on-cell", cell) })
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
        pieces.push(Piece::new(format!("cell-{}", placed.cell), image, Bounds::square(at, size)));
    }
    pieces
}
