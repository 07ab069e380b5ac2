use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

const MOST_WRONG_CODES: u32 = 20;
/// From an address's last wrong code until it starts afresh.
const REMEMBERED_FOR: Duration = Duration::from_secs(120);
const MOST_ADDRESSES: usize = 4096;

/// Counts wrong codes, so that the right one cannot be found by trying.
#[derive(Default)]
pub struct Guesses(HashMap<IpAddr, (u32, Instant)>);

impl Guesses {
    pub fn is_barred(&mut self, address: IpAddr, now: Instant) -> bool {
        self.0.retain(|_, &mut (_, last)| now < last + REMEMBERED_FOR);
        // Someone with addresses to spare must not get round the count by filling it.
        self.0.get(&address).map_or(self.0.len() >= MOST_ADDRESSES, |&(wrong, _)| wrong >= MOST_WRONG_CODES)
    }

    pub fn count_wrong(&mut self, address: IpAddr, now: Instant) {
        let (wrong, last) = self.0.entry(address).or_insert((0, now));
        (*wrong, *last) = (*wrong + 1, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_barred_alone_and_only_for_a_while() {
        let (mut guesses, now) = (Guesses::default(), Instant::now());
        let [guesser, other] = [1, 2].map(|last| IpAddr::from([192, 0, 2, last]));
        for _ in 0..MOST_WRONG_CODES {
            assert!(!guesses.is_barred(guesser, now));
            guesses.count_wrong(guesser, now);
        }
        assert_eq!([guesser, other].map(|address| guesses.is_barred(address, now)), [true, false]);
        assert!(!guesses.is_barred(guesser, now + REMEMBERED_FOR));
    }
}
