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

    pub fn around(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    pub fn times(self, factor: f64) -> Self {
        let (one, other) = (self.low * factor, self.high * factor);
        Self { value: self.value * factor, low: one.min(other), high: one.max(other) }
    }

    pub fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// For an estimate of a change: its value, if that is more than noise.
    ///
    /// Dozens are weighed at once, so the bar is half as high again as the margin, which is about 99.7%.
    pub fn clear(self) -> Option<f64> {
        (self.value.abs() > 1.5 * self.margin() + 1e-9).then_some(self.value)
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

impl<K: Ord + Clone, T: Merge + Default> Merge for std::collections::BTreeMap<K, T> {
    fn merge(&mut self, other: &Self) {
        for (key, theirs) in other {
            self.entry(key.clone()).or_default().merge(theirs);
        }
    }
}

impl<A: Merge, B: Merge> Merge for (A, B) {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
        self.1.merge(&other.1);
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
        mean_of(self.count, self.sum as f64, self.squares as f64)
    }
}

fn mean_of(count: u64, sum: f64, squares: f64) -> Estimate {
    let n = count.max(1) as f64;
    let value = sum / n;
    let variance = (squares / n - value * value).max(0.0) * n / (n - 1.0).max(1.0);
    Estimate::around(value, students_t(count) * (variance / n).sqrt())
}

/// What takes the place of `Z` for the mean of a few samples. It errs on the wide side.
fn students_t(count: u64) -> f64 {
    const FROM_SO_MANY: [(u64, f64); 8] =
        [(30, Z), (15, 2.14), (10, 2.26), (7, 2.45), (5, 2.78), (4, 3.18), (3, 4.3), (0, 12.7)];
    FROM_SO_MANY.iter().find(|(least, _)| count >= *least).map_or(Z, |&(_, t)| t)
}

/// Samples of a difference, which may be negative.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    pub count: u64,
    sum: i128,
    squares: u128,
}

impl Changes {
    /// Of `count` samples, so many are -1 and so many are 1. The rest are 0.
    pub fn of_signs(count: u64, down: u64, up: u64) -> Self {
        Self { count, sum: i128::from(up) - i128::from(down), squares: (up + down).into() }
    }

    pub fn add(&mut self, change: i64) {
        self.count += 1;
        self.sum += i128::from(change);
        self.squares += u128::from(change.unsigned_abs()).pow(2);
    }

    pub fn mean(self) -> Estimate {
        self.mean_of_parts(1)
    }

    /// The same with as many samples of 0 as make `count`.
    pub fn among(self, count: u64) -> Self {
        Self { count, ..self }
    }

    /// Of samples that are in so many parts of a unit.
    ///
    /// A few samples that happen to agree have no spread, so one more is supposed that lies a whole unit off.
    pub fn mean_of_parts(self, parts: u64) -> Estimate {
        let mean = mean_of(self.count, self.sum as f64, self.squares as f64).times(1.0 / parts as f64);
        let doubt = if self.squares == 0 { 0.0 } else { Z / self.count as f64 };
        Estimate::around(mean.value, mean.margin().hypot(doubt))
    }
}

impl Merge for Changes {
    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

impl Merge for Moments {
    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// How many samples had each value.
#[derive(Clone, Debug, Default)]
pub struct Histogram(Vec<u64>);

impl Histogram {
    pub fn add(&mut self, value: usize) {
        *slot(&mut self.0, value) += 1;
    }

    /// By value, from 0 to the largest.
    pub fn counts(&self) -> &[u64] {
        &self.0
    }

    /// The least value that so many samples are no larger than, if there are that many.
    pub fn covering(&self, samples: f64) -> Option<usize> {
        let mut covered = 0;
        self.0.iter().position(|count| {
            covered += count;
            covered as f64 >= samples
        })
    }
}

impl Merge for Histogram {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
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
        let before = std::hint::select_unpredictable(self.game == game, self.total, 0);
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
    fn the_mean_of_a_few_samples_has_students_margin() {
        let mut samples = Moments::default();
        [10, 14, 12].into_iter().for_each(|sample| samples.add(sample));
        assert!((samples.mean().margin() - 4.97).abs() < 0.01);
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        let share = Estimate::share(10, 100);
        assert!((share.low - 0.0552).abs() < 1e-4 && (share.high - 0.1744).abs() < 1e-4);
        assert_eq!(share.change_from(Estimate::share(15, 100)), None);
        assert!(share.change_from(Estimate::share(50, 100)).is_some_and(|change| change < 0.0));
    }

    #[test]
    fn a_change_is_clear_only_well_beyond_its_margin() {
        let rows: [(&[i64], Option<f64>); 5] =
            [(&[], None), (&[0; 50], None), (&[1], None), (&[-3, 1, -2, 0], None), (&[-2; 50], Some(-2.0))];
        for (samples, wanted) in rows {
            let mut changes = Changes::default();
            samples.iter().for_each(|&sample| changes.add(sample));
            assert_eq!(changes.mean().clear(), wanted, "{samples:?}");
        }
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
