//! What matters in a race: its objects, its money and its choices, and whether it stays exciting.

mod choice_card;
mod choices;
mod differences;
mod excitement;
mod expert;
mod explain;
mod habits;
mod money;
mod parts;
mod variants;
mod waits;
mod wallets;
