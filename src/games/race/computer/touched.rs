use crate::{
    engine::{Seats, Sink},
    games::race::Event,
};

/// The players whose standing a look ahead may have changed, besides the one on turn.
#[derive(Clone, Copy, Default)]
pub struct Touched(pub Seats);

impl Sink<Event> for Touched {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        self.0 = match event {
            Event::Moved { seat, .. }
            | Event::Misses { seat, .. }
            | Event::Freed { seat }
            | Event::Gained { seat, .. }
            | Event::Lost { seat, .. }
            | Event::Found { seat, .. }
            | Event::Sold { seat, .. }
            | Event::Paid { seat, to: None, .. }
            | Event::Froze { victim: seat, .. }
            | Event::Prevented { victim: seat, .. } => self.0.with(seat),
            Event::Paid { seat, to: Some(to), .. }
            | Event::PaidFee { seat, to, .. }
            | Event::Handed { seat, to, .. } => self.0.with(seat).with(to),
            // A token may be shared, and a city has an owner and a lender.
            Event::Collected { .. } | Event::Took { .. } | Event::Forfeited { .. } | Event::Forgiven { .. } => {
                Seats::ALL
            }
            _ => return,
        };
    }
}
