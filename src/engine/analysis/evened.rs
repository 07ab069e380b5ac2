//! What comes of trying to make a design fair.

pub struct Evened<D> {
    pub design: D,
    pub verdict: Verdict,
    /// What was changed, how the seats now stand, and why they are no nearer.
    pub sentences: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Even,
    /// The games that there was effort for do not tell.
    Unsure,
    Uneven,
}

impl Verdict {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Even => "Every seat is within 1 point of even.",
            Self::Unsure => "The seats are close to even, but perhaps not within 1 point.",
            Self::Uneven => "The seats could not be brought within 1 point of even.",
        }
    }
}
