//! Evens a mystery's seats by moving their starts nearer to a room or further from one.

use crate::{
    engine::{
        Pos, Seat,
        fairness::{Evened, Fair, Levels, Search, Shares},
        phrases::both,
        playtest::Outcomes,
        trials::Trials,
        words,
    },
    games::mystery::{Board, Category, Design, Floor, Place, RoomId, State},
    language::{Arg, Message, message},
};

/// The starts that each seat tries, its own among them.
const STARTS_TRIED: usize = 7;

impl Fair for Board {
    fn outcomes(tally: Self::Tally) -> Outcomes {
        tally.outcomes
    }

    fn make_fair(&self, trials: &mut Trials<'_>) -> Evened<Design> {
        let (original, seats) = (&self.design, self.design.players());
        let mut search = Search::<Self>::new(original.clone(), seats, trials);
        if !search.is_over() {
            // What a start is worth depends on the rooms round it, so each is a level of one seat's alone.
            let offers = self.offered_starts();
            let size = |seat: usize, &(owner, cell): &(usize, Pos)| {
                let steps = cell.steps_to(original.suspects[seat].start);
                // Moving a start at all counts for more than how far.
                (owner == seat).then_some(u64::from(steps + 4 * steps.min(1)))
            };
            let sizes = (0..seats).map(|seat| offers.iter().map(|offer| size(seat, offer)).collect()).collect();
            let levels = Levels { sizes, leaves_one_alone: false, spread: offers.len(), survey_part: 2 };
            search.try_levels(&levels, |mix| {
                let mut design = original.clone();
                for (seat, cell) in mix.iter().map(|&level| offers[level]) {
                    design.suspects[seat].start = cell;
                }
                design
            });
        }
        let moves = original.suspects.iter().zip(&search.design.suspects).filter(|(old, new)| old.start != new.start);
        let moves = moves.map(|(old, new)| {
            message!(
                "fair-start-moved",
                name = words::brief(&new.name),
                new = Arg::label(new.start),
                old = Arg::label(old.start)
            )
        });
        let moves = moves.reduce(both);
        let causes = self.causes(&search.shares);
        search.finish(moves, causes)
    }
}

impl Board {
    /// Each seat with the cells that it may start on. No cell is offered to two.
    fn offered_starts(&self) -> Vec<(usize, Pos)> {
        let distances = self.distances();
        let corridor = self.plan.iter().filter(|&(_, floor)| floor == Floor::Corridor);
        let mut free: Vec<_> =
            corridor.filter_map(|(pos, _)| Some((pos, distances.nearest_room(Place::Corridor(pos))?))).collect();
        // A start more than three throws from a room would be no fun, however fair.
        let too_far = 11 * self.design.rules.dice as u16;
        free.retain(|&(pos, (_, steps))| {
            steps <= too_far && self.design.suspects.iter().all(|suspect| suspect.start != pos)
        });
        let furthest = free.iter().map(|&(_, (_, steps))| steps).max().unwrap_or(1);
        let seated = || self.design.suspects.iter().zip(self.starts()).take(self.design.players()).enumerate();
        let mut offers: Vec<_> = seated().map(|(seat, (suspect, _))| (seat, suspect.start)).collect();
        for turn in 1..STARTS_TRIED {
            for (seat, (suspect, place)) in seated() {
                let is_joined = |room| {
                    distances
                        .nearest_room(place)
                        .is_none_or(|(home, _)| distances.turns_between(home, room).is_finite())
                };
                // By turns a cell far from every room, one beside a room and one between, each unlike the seat's others.
                let wanted = [furthest.div_ceil(2), furthest, 1][turn % 3];
                let own = offers.iter().filter(|offer| offer.0 == seat);
                let own: Vec<_> = own.filter_map(|offer| distances.nearest_room(self.place_at(offer.1)?)).collect();
                let misfit = |&(pos, nearest): &(Pos, (RoomId, u16))| {
                    (own.contains(&nearest), 3 * u32::from(nearest.1.abs_diff(wanted)) + pos.steps_to(suspect.start))
                };
                if let Some((cell, _)) =
                    free.iter().copied().filter(|&(_, (room, _))| is_joined(room)).min_by_key(misfit)
                {
                    free.retain(|&(pos, _)| pos != cell);
                    offers.push((seat, cell));
                }
            }
        }
        offers
    }

    /// What starts cannot make up for.
    fn causes(&self, shares: &Shares) -> Vec<Message> {
        let (seats, design) = (self.design.players(), &self.design);
        let dealt = design.card_names().count() - Category::ALL.len();
        let table = State::new(self, self.deck(Category::Suspect).iter().take(seats));
        let mut fuller: Vec<Seat> = table.dealing_order().take(dealt % seats).collect();
        fuller.sort();
        let hands = (!fuller.is_empty()).then(|| {
            let who = Arg::and(fuller.iter().map(Arg::label));
            message!("fair-uneven-hands", who, seats = fuller.len(), count = seats - fuller.len())
        });
        let walks = message!(
            "fair-starts-count-little",
            earlier_lead = shares.best_seat() < shares.worst_seat(),
            a_room = design.words.any(Category::Room),
            seat = Arg::label(shares.best_seat())
        );
        hands.into_iter().chain([walks]).collect()
    }
}
