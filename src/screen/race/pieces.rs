//! What stands on a race's board, and how an event moves it.

use super::shown::Shown;
use crate::{
    engine::{Seat, words},
    games::race::{Cell, Event, Motion, TokenId},
    language::say,
    picture::{
        grid_rect,
        race::{
            self as art, PawnAt,
            tokens::{FIGURE, Pile, token_symbol, trail_spot},
        },
    },
    screen::{Bounds, Flight, Image, PAWN_RADIUS, Perch, Piece, Point, Tally, UNIT, piece_of},
};
use emath::Pos2;

/// A piece on its way.
pub struct Journey {
    pub piece: String,
    way: Vec<Pos2>,
    how: Motion,
}

impl Journey {
    /// With `progress` from 0 to 1.
    pub fn place(&self, progress: f32) -> Pos2 {
        art::travel(&self.way, self.how, progress)
    }

    /// How many straight stretches are enough to show it.
    pub fn stretches(&self) -> usize {
        if matches!(self.how, Motion::Walk { .. }) { 2 * self.way.len().saturating_sub(1).max(1) } else { 12 }
    }
}

fn pawn_id(PawnAt { seat, number, .. }: PawnAt) -> String {
    if number == 0 { piece_of(seat) } else { format!("{}-{number}", piece_of(seat)) }
}

fn figure_id(token: TokenId) -> String {
    format!("figure-{}", token.0)
}

impl Shown<'_> {
    /// The lowest first.
    pub fn pieces(&self) -> Vec<Piece> {
        let design = &self.board.design;
        let is_in = |seat| !self.is_out(seat);
        let rows: Vec<_> = self.sight.view.seats().map(|seat| self.sight.row(seat).filter(|_| is_in(seat))).collect();
        let pawns: Vec<_> = self.pawns.iter().copied().filter(|pawn| rows[pawn.seat.index()].is_some()).collect();
        let pawns = pawns.iter().zip(self.places.at_rest(&pawns)).filter_map(|(&pawn, stand)| {
            let row = rows[pawn.seat.index()].as_ref()?;
            let image = Image {
                art: row.pawn.art.clone(),
                label: say!(self.sight.language(), "pawn-on-cell", who = &row.name, cell = pawn.cell),
            };
            let piece = Piece::new(pawn_id(pawn), image, Bounds::square(stand.at, stand.radius / PAWN_RADIUS));
            Some(Piece { seat: Some(pawn.seat), count: stand.stack, ..piece })
        });
        design.token_ids().flat_map(|token| self.token_pieces(token)).chain(pawns).collect()
    }

    /// A shared token's pile and its figure.
    pub fn token_pieces(&self, id: TokenId) -> Vec<Piece> {
        let (design, Tally { image, count }) = (&self.board.design, self.tally(Seat(0), id));
        // One that cannot show its count by itself bears the number.
        let piece = |id, at, side, is_full: bool| Piece {
            count: is_full.then_some(count),
            ..Piece::new(id, image.clone(), Bounds::square(at, side))
        };
        let mut pieces = Vec::new();
        if let Some(Pile { places, side, .. }) = Pile::of(design, id) {
            for (place, &at) in places.iter().enumerate().take(count as usize) {
                let is_full = place + 1 == places.len() && count as usize > places.len();
                pieces.push(piece(format!("pile-{}-{place}", id.0), at, side, is_full));
            }
        }
        let (token, figure) = (design.token(id), figure_id(id));
        let is_beyond = count as usize >= token.trail.places().len();
        pieces.extend(trail_spot(token, count).map(|at| piece(figure, at, FIGURE, is_beyond)));
        pieces
    }

    pub fn tally(&self, seat: Seat, id: TokenId) -> Tally {
        let art = self.sight.art(format!("token-{}", id.0), UNIT, move |picture, board| {
            token_symbol(picture, board.design.token(id), UNIT.center(), 1.0)
        });
        let label = words::brief(&self.board.design.token(id).name);
        Tally { image: Image { art, label }, count: self.count(seat, id) }
    }

    /// A player's own tokens, or with none the table's.
    pub fn tallies(&self, holder: Option<Seat>) -> Vec<Tally> {
        let design = &self.board.design;
        let held = design.token_ids().filter(|&id| design.token(id).shared == holder.is_none());
        held.map(|id| self.tally(holder.unwrap_or_default(), id)).collect()
    }

    /// The `id` of the pawn that a player moved last.
    pub fn latest_pawn(&self, seat: Seat) -> Option<String> {
        self.pawns_of(seat).next().map(pawn_id)
    }

    /// The places that a seat's pawn goes over. `via` has a bit for each branch that it turns into.
    pub(super) fn way(&self, seat: Seat, via: u64, [from, to]: [Cell; 2], how: Motion) -> Vec<Pos2> {
        let cells = match how {
            Motion::Walk { steps } if steps.unsigned_abs() <= Motion::MOST_STEPS_SHOWN => {
                self.board.track.way_walked(seat, via, [from, to], steps)
            }
            _ => vec![from, to],
        };
        let number = self.top_pawn(seat, from).map_or(0, |index| self.pawns[index].number);
        cells.into_iter().map(|cell| self.places.room(PawnAt { seat, number, cell }).center()).collect()
    }

    /// What the next event moves.
    pub fn journey(&self) -> Option<Journey> {
        match *self.to_come.first()? {
            Event::Moved { seat, from, to, how } => {
                let turning =
                    |event: &Event| if let Event::Branched { branch, .. } = *event { Some(branch) } else { None };
                let via = self.past.iter().rev().map_while(turning).fold(0, |via, branch| via | 1 << branch);
                let piece = pawn_id(self.pawns[self.top_pawn(seat, from)?]);
                Some(Journey { piece, way: self.way(seat, via, [from, to], how), how })
            }
            Event::Collected { token, change, .. } if change != 0 => {
                let [before, after] = self.counts_across(token)?;
                let steps = change.unsigned_abs().min(Motion::MOST_STEPS_SHOWN);
                let counts =
                    (0..=steps).map(|step| emath::lerp(before as f32..=after as f32, step as f32 / steps as f32));
                let way = counts.map(|count| trail_spot(self.board.design.token(token), count.round() as u32));
                let mut way: Vec<_> = way.collect::<Option<_>>()?;
                way.dedup();
                Some(Journey { piece: figure_id(token), way, how: Motion::Walk { steps: change } })
            }
            _ => None,
        }
    }

    /// The table's count of a token before and after the next event.
    fn counts_across(&self, token: TokenId) -> Option<[u32; 2]> {
        let change = |event: &Event| event.count_change(&self.board.design, Seat(0), token);
        let (next, later) = self.to_come.split_first()?;
        let at_last = i64::from(self.sight.view.position.tokens.count(Seat(0), token));
        let after = at_last - later.iter().map(change).sum::<i64>();
        Some([after - change(next), after].map(|count| count.max(0) as u32))
    }

    /// What the next event sends through the air. A figure walks instead.
    pub fn flight(&self) -> Option<Flight> {
        let (design, event) = (&self.board.design, *self.to_come.first()?);
        let (token, count, [from, to]) = match event {
            Event::Handed { seat, to, token, given, .. } => (token, given, [seat, to].map(Some).map(Perch::Holder)),
            Event::Collected { seat, token: id, change } => {
                let token = design.token(id);
                let pawn = self.pawns_of(seat).next().map(|pawn| self.places.room(pawn).center());
                let source = Perch::Board(Point(pawn.unwrap_or(grid_rect(design.grid()).center())));
                let [source, store] = match (token.shared, Pile::of(design, id)) {
                    (false, _) => [source, Perch::Holder(Some(seat))],
                    (true, Some(pile)) => {
                        let [before, after] = self.counts_across(id)?;
                        let top = *pile.places.iter().take(before.max(after) as usize).next_back()?;
                        [Perch::Holder(Some(seat)), Perch::Board(Point(top))]
                    }
                    (true, None) if token.trail.is_empty() => [source, Perch::Holder(None)],
                    (true, None) => return None,
                };
                (id, change.unsigned_abs(), if change > 0 { [source, store] } else { [store, source] })
            }
            _ => return None,
        };
        (count > 0).then(|| Flight { art: self.tally(Seat(0), token).image.art, count, from, to })
    }
}
