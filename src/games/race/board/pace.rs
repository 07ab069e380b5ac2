/// What an ordinary turn brings a player on one board.
#[derive(Clone, Copy)]
pub struct Pace {
    pub cells: f64,
    pub coins: f64,
}
