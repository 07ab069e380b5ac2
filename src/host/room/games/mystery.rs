use crate::{
    engine::{Seat, Secret, Stop, View, words},
    games::mystery::{self, Board, Card, Event, Place},
    host::{
        Hosted,
        room::scene::{Grid, Moment, Motion},
    },
    language::say,
    picture::{
        Drawn,
        mystery::{self as art, Furnishing, Standing},
    },
    screen::{
        Art, Bounds, Image, Piece, Sight,
        mystery::{ICON_SIDE, Odds, cards, extent, icon, odds},
        piece_of,
    },
};
use serde_json::Value;

impl Hosted for Board {
    type Layout = Furnishing;
    type Scenery = ();

    const HAS_SECRETS: bool = true;

    fn layout(&self) -> Furnishing {
        Furnishing::new(&self.design)
    }

    fn seen_state(view: &View<Self>) -> Value {
        view.board.seen_summary(&view.position)
    }

    fn backdrop(sight: &Sight<'_, Self>) -> Art {
        let bounds = Self::bounds(&sight.view.board.design, 0);
        sight.art("board-0".into(), bounds, |picture, board| *picture = art::house(&board.design, &board.layout()))
    }

    fn scenery(_: &Sight<'_, Self>) {}

    fn grid(view: &View<Self>) -> Option<Grid> {
        Some(Grid::new(view.board.design.layout.size(), 1.0))
    }

    fn pieces_in_play(sight: &Sight<'_, Self>, layout: &Furnishing) -> Vec<Piece> {
        let (board, seen, mut pieces) = (&sight.view.board, &sight.view.position, Vec::new());
        let places = seen.pawns.iter().copied().chain(seen.weapons.iter().map(|&room| Place::Room(room)));
        let things = art::standing(layout, &seen.pawns, &seen.weapons).into_iter().zip(places);
        for ((Standing { at, side, .. }, place), card) in things.zip(board.all_cards().iter()) {
            let label = say!(
                sight.language(),
                "pawn-at",
                who = board.brief_name(card),
                place = words::brief(&board.place_name(place))
            );
            let (image, bounds) = (Image { label, art: icon(sight, card) }, Bounds::square(at, side / ICON_SIDE));
            pieces.insert(
                0,
                Piece { seat: seat_of(sight.view, card), ..Piece::new(piece_id(sight.view, card), image, bounds) },
            );
        }
        pieces
    }

    fn show(sight: &Sight<'_, Self>, layout: &Furnishing, event: &Event, moment: &mut Moment) {
        match *event {
            Event::Dealt if !sight.view.position.hand.is_empty() => {
                let hand = sight.view.position.hand;
                (moment.cards, moment.keep) = (cards(sight, hand), true);
                moment.text = Some(say!(sight.language(), "your-cards-are"));
            }
            Event::Suggested { cards: theory, .. } | Event::Accused { cards: theory, .. } => {
                moment.cards = cards(sight, theory)
            }
            Event::Showed { card: Secret::Seen(shown), .. } if moment.keep => moment.cards = cards(sight, shown),
            Event::Wrong { envelope: Secret::Seen(envelope), .. } => moment.cards = cards(sight, envelope),
            _ => {}
        }
        if let Some((suspect, from, to)) = event.journey() {
            let [start, end] = [from, to].map(|place| art::spot(layout, place));
            let samples = if let Event::Walked { path, .. } = event { path.len() + 1 } else { 6 };
            moment.motion = Some(Motion::sampled(piece_id(sight.view, suspect), samples, |share| {
                art::travel(event, start, end, share)
            }));
        }
    }

    fn spot(&self, event: &Event) -> Option<Bounds> {
        event.journey().and_then(|(_, _, to)| extent(self, to))
    }

    fn odds(&self, view: &mystery::View, stop: &Stop) -> Option<Odds> {
        odds(self, view, stop)
    }
}

fn seat_of(view: &View<Board>, card: Card) -> Option<Seat> {
    view.seats().find(|&seat| view.position.detective(seat).suspect == card)
}

fn piece_id(view: &View<Board>, card: Card) -> String {
    seat_of(view, card).map_or_else(|| format!("card-{}", card.0), piece_of)
}
