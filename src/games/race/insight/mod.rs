//! What matters in a race: its objects, its money and its choices, and whether it stays exciting.

mod choices;
mod differences;
mod excitement;
mod expert;
mod explain;
mod money;
mod parts;
mod play;
mod variants;
