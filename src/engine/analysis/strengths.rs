//! Foretells who wins from the games played so far. Each seat has a strength and so has each level of help; a seat's
//! share of the wins is in proportion to the product of the two.

pub struct Strengths<'a> {
    /// By seat and level: how large a change it is, if that seat can have it.
    sizes: &'a [Vec<Option<u64>>],
    /// Only mixes with a seat on level 0 are guessed.
    leaves_one_alone: bool,
    /// Each seat's level, and its wins.
    seen: Vec<(Vec<usize>, Vec<f64>)>,
    settled: Vec<Vec<usize>>,
    seats: Vec<f64>,
    levels: Vec<f64>,
}

pub struct Guess {
    /// Each seat's level.
    pub mix: Vec<usize>,
    pub size: u64,
    /// How far from even the furthest seat should be.
    pub gap: f64,
}

impl<'a> Strengths<'a> {
    pub fn new(sizes: &'a [Vec<Option<u64>>], leaves_one_alone: bool) -> Self {
        Self {
            sizes,
            leaves_one_alone,
            seen: Vec::new(),
            settled: Vec::new(),
            seats: vec![1.0; sizes.len()],
            levels: vec![1.0; sizes[0].len()],
        }
    }

    pub fn learn(&mut self, mix: &[usize], shares: &[f64], games: u64) {
        // Strengths only roughly multiply, and it is near even that they must be right, so lopsided games count for less.
        let even = shares.iter().sum::<f64>() / shares.len() as f64;
        let lopsided = shares.iter().map(|share| (share - even).abs()).fold(0.0, f64::max) / even.max(1e-9);
        let weight = games as f64 / (1.0 + (lopsided / 0.2).powi(4));
        self.seen.push((mix.to_vec(), shares.iter().map(|share| share * weight).collect()));
    }

    /// As `learn`, for a mix that is not to be guessed again.
    pub fn settle(&mut self, mix: &[usize], shares: &[f64], games: u64) {
        self.learn(mix, shares, games);
        self.settled.push(mix.to_vec());
    }

    fn shares(&self, mix: &[usize]) -> Vec<f64> {
        let strengths = mix.iter().zip(&self.seats).map(|(&level, seat)| seat * self.levels[level]);
        let total: f64 = strengths.clone().sum();
        strengths.map(|strength| strength / total).collect()
    }

    /// Scales the seats and the levels in turn, so that each is expected to have the wins that it had.
    fn fit(&mut self) {
        for by_seat in [true, false].into_iter().cycle().take(600) {
            // One win on each side keeps a strength that was never seen, or never won, above 0.
            let mut wins = vec![(1.0, 1.0); self.seats.len().max(self.levels.len())];
            for (mix, won) in &self.seen {
                let games: f64 = won.iter().sum();
                for (seat, share) in self.shares(mix).into_iter().enumerate() {
                    let (had, expected) = &mut wins[if by_seat { seat } else { mix[seat] }];
                    (*had, *expected) = (*had + won[seat], *expected + share * games);
                }
            }
            let strengths = if by_seat { &mut self.seats } else { &mut self.levels };
            for (strength, (had, expected)) in strengths.iter_mut().zip(wins) {
                *strength *= had / expected;
            }
        }
    }

    /// Of the mixes below a size, the smallest that should leave every seat within `aim` of even, or else the most even.
    pub fn guess(&mut self, aim: f64, below: u64) -> Option<Guess> {
        self.fit();
        let even = 1.0 / self.seats.len() as f64;
        let rate = |mix: Vec<usize>| Guess {
            gap: self.shares(&mix).into_iter().map(|share| (share - even).abs()).fold(0.0, f64::max),
            size: mix.iter().zip(self.sizes).filter_map(|(&level, sizes)| sizes[level]).sum(),
            mix,
        };
        let is_allowed = |mix: &Vec<usize>| !self.settled.contains(mix) && (!self.leaves_one_alone || mix.contains(&0));
        let rated = self.mixes(aim / even).filter(is_allowed).map(rate);
        rated.filter(|guess| guess.size < below).min_by(|a, b| {
            a.gap.max(aim).total_cmp(&b.gap.max(aim)).then(a.size.cmp(&b.size)).then(a.gap.total_cmp(&b.gap))
        })
    }

    /// For many narrow bands of strength, each seat's smallest level within the band, or else its nearest to it.
    fn mixes(&self, leeway: f64) -> impl Iterator<Item = Vec<usize>> {
        let offers = move |seat: usize| {
            let levels = self.sizes[seat].iter().zip(&self.levels).enumerate();
            levels.filter_map(move |(level, (size, strength))| {
                Some((level, (*size)?, (self.seats[seat] * strength).ln()))
            })
        };
        let floors = (0..self.seats.len()).flat_map(offers).map(|(_, _, strength)| strength);
        let bands =
            floors.flat_map(move |floor| (0..=8).map(move |width| (floor, floor + leeway * f64::from(width) / 4.0)));
        bands.filter_map(move |(low, high)| {
            let outside = |strength: f64| (strength - strength.clamp(low, high)).abs();
            let choice = |seat| offers(seat).min_by(|a, b| outside(a.2).total_cmp(&outside(b.2)).then(a.1.cmp(&b.1)));
            (0..self.seats.len()).map(|seat| Some(choice(seat)?.0)).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_even_mix_is_guessed_first_though_more_help_is_not_always_better() {
        let (seats, levels) = ([1.5, 1.0], [1.0, 0.8, 1.2, 1.5, 1.8]);
        let sizes = vec![(0..5).map(Some).collect(); 2];
        let mut strengths = Strengths::new(&sizes, false);
        for (a, b) in (0..5).flat_map(|a| (0..5).map(move |b| (a, b))) {
            let first = seats[0] * levels[a] / (seats[0] * levels[a] + seats[1] * levels[b]);
            strengths.learn(&[a, b], &[first, 1.0 - first], 100_000);
        }
        for small in [[0, 3], [1, 2]] {
            assert_eq!(strengths.guess(0.01, 9).unwrap().size, 3);
            strengths.settle(&small, &[0.5, 0.5], 1);
        }
        assert_eq!(strengths.guess(0.01, 9).unwrap().mix, [2, 4]);
        assert!(strengths.guess(0.01, 6).unwrap().gap > 0.01);
        strengths.leaves_one_alone = true;
        assert!(strengths.guess(0.01, 9).unwrap().mix.contains(&0));
    }
}
