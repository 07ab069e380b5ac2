use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

const MOST_WRONG_CODES: u32 = 20;
/// From an address's last wrong code until it starts afresh.
const REMEMBERED_FOR: Duration = Duration::from_secs(120);
const MOST_ADDRESSES: usize = 4096;

/// Counts wrong codes, so that the right one cannot be found by trying. Each right one excuses a wrong one, since a whole
/// class may share an address.
#[derive(Default)]
pub struct Guesses(HashMap<IpAddr, Tries>);

struct Tries {
    right: u32,
    wrong: u32,
    last_wrong: Instant,
}

impl Guesses {
    pub fn is_barred(&mut self, address: IpAddr, now: Instant) -> bool {
        self.0.values_mut().filter(|tries| now >= tries.last_wrong + REMEMBERED_FOR).for_each(|tries| tries.wrong = 0);
        self.0.retain(|_, tries| tries.right > 0 || tries.wrong > 0);
        let is_guessing = |tries: &Tries| tries.wrong.saturating_sub(tries.right) >= MOST_WRONG_CODES;
        // Someone with addresses to spare must not get round the count by filling it.
        self.0.get(&address).map_or(self.0.len() >= MOST_ADDRESSES, is_guessing)
    }

    fn of(&mut self, address: IpAddr, now: Instant) -> &mut Tries {
        self.0.entry(address).or_insert(Tries { right: 0, wrong: 0, last_wrong: now })
    }

    pub fn count_wrong(&mut self, address: IpAddr, now: Instant) {
        let tries = self.of(address, now);
        (tries.wrong, tries.last_wrong) = (tries.wrong.saturating_add(1), now);
    }

    pub fn count_right(&mut self, address: IpAddr, now: Instant) {
        let tries = self.of(address, now);
        tries.right = tries.right.saturating_add(1);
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

    #[test]
    fn each_right_code_excuses_a_wrong_one_however_long_ago_it_came() {
        let (mut guesses, school, now) = (Guesses::default(), IpAddr::from([192, 0, 2, 1]), Instant::now());
        (0..30).for_each(|_| guesses.count_right(school, now));
        let later = now + 10 * REMEMBERED_FOR;
        for _ in 0..30 + MOST_WRONG_CODES {
            assert!(!guesses.is_barred(school, later));
            guesses.count_wrong(school, later);
        }
        assert!(guesses.is_barred(school, later));
    }
}
