//! Sums of integers, which come out the same in any order, and the estimates drawn from them.

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// A figure with its 95% interval. An exact figure has an interval of no width.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// A proportion, with Wilson's interval, which stays honest near 0 and 1.
    pub fn share(hits: u64, trials: u64) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, value) = (trials as f64, hits as f64 / trials as f64);
        let centre = value + Z * Z / (2.0 * n);
        let spread = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        Self { value, low: ((centre - spread) / scale).max(0.0), high: ((centre + spread) / scale).min(1.0) }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }

    pub fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// The change from an earlier figure, if it is more than noise.
    ///
    /// A report compares dozens of figures, so the bar is higher than 95%: the intervals must not overlap.
    pub fn change_from(self, earlier: Self) -> Option<f64> {
        (self.low > earlier.high + 1e-9 || self.high < earlier.low - 1e-9).then_some(self.value - earlier.value)
    }
}

/// Results that can be added up.
pub trait Merge {
    fn merge(&mut self, other: &Self);
}

impl Merge for u64 {
    fn merge(&mut self, other: &Self) {
        *self += other;
    }
}

impl<T: Merge + Default + Clone> Merge for Vec<T> {
    fn merge(&mut self, other: &Self) {
        self.resize(self.len().max(other.len()), T::default());
        for (mine, theirs) in self.iter_mut().zip(other) {
            mine.merge(theirs);
        }
    }
}

/// The slot at `index`, for lists that grow as needed.
pub fn slot<T: Default + Clone>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize(index + 1, T::default());
    }
    &mut list[index]
}

/// Samples of one number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub count: u64,
    sum: u128,
    squares: u128,
}

impl Moments {
    pub fn add(&mut self, sample: u64) {
        self.count += 1;
        self.sum += u128::from(sample);
        self.squares += u128::from(sample) * u128::from(sample);
    }

    pub fn mean(self) -> Estimate {
        let n = self.count.max(1) as f64;
        let value = self.sum as f64 / n;
        let variance = (self.squares as f64 / n - value * value).max(0.0) * n / (n - 1.0).max(1.0);
        let margin = Z * (variance / n).sqrt();
        Estimate { value, low: value - margin, high: value + margin }
    }
}

impl Merge for Moments {
    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// A total that builds up within each game. Games in which nothing is added cost nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct PerGame {
    /// Its count is left at 0.
    all: Moments,
    game: u64,
    total: u64,
}

impl PerGame {
    /// The square of the game's total is kept up to date as it grows, which needs no branch.
    #[inline]
    pub fn add(&mut self, game: u64, amount: u64) {
        let before = self.total * u64::from(self.game == game);
        self.all.sum += u128::from(amount);
        self.all.squares += u128::from(amount) * u128::from(2 * before + amount);
        (self.game, self.total) = (game, before + amount);
    }

    pub fn mean(self, games: u64) -> Estimate {
        Moments { count: games, ..self.all }.mean()
    }
}

/// How often something happens at each of many places, in a game. Counting is cheap, and the sums are made once a game.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    in_game: Vec<u32>,
    sums: Vec<u64>,
    squares: Vec<u64>,
}

impl Counts {
    pub fn begin_game(&mut self, places: usize) {
        self.in_game.resize(places, 0);
        self.sums.resize(places, 0);
        self.squares.resize(places, 0);
    }

    #[inline]
    pub fn add(&mut self, place: usize) {
        self.in_game[place] += 1;
    }

    pub fn end_game(&mut self) {
        for ((count, sum), square) in self.in_game.iter_mut().zip(&mut self.sums).zip(&mut self.squares) {
            let count = u64::from(std::mem::take(count));
            (*sum, *square) = (*sum + count, *square + count * count);
        }
    }

    pub fn mean(&self, place: usize, games: u64) -> Estimate {
        Moments { count: games, sum: self.sums[place].into(), squares: self.squares[place].into() }.mean()
    }
}

impl Merge for Counts {
    fn merge(&mut self, other: &Self) {
        self.sums.merge(&other.sums);
        self.squares.merge(&other.squares);
    }
}

impl Merge for PerGame {
    fn merge(&mut self, other: &Self) {
        self.all.merge(&other.all);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_wilsons_interval() {
        let share = Estimate::share(10, 100);
        assert!((share.low - 0.0552).abs() < 1e-4 && (share.high - 0.1744).abs() < 1e-4);
        assert_eq!(share.change_from(Estimate::share(15, 100)), None);
        assert!(share.change_from(Estimate::share(50, 100)).is_some_and(|change| change < 0.0));
    }

    #[test]
    fn totals_per_game_count_the_games_that_added_nothing() {
        let (mut sparse, mut plain) = (PerGame::default(), Moments::default());
        for (game, amount) in [(0, 1), (0, 2), (3, 5)] {
            sparse.add(game, amount);
        }
        for total in [3, 0, 0, 5] {
            plain.add(total);
        }
        assert_eq!(sparse.mean(4), plain.mean());
        assert_eq!(plain.mean().value, 2.0);
    }
}
