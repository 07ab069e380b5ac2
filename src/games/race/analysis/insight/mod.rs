//! What matters in a race: its objects, branches and tokens, its money and its choices, and whether it stays exciting.

mod branch_differences;
mod choice_card;
mod choices;
mod differences;
mod excitement;
mod expert;
mod explain;
mod forks;
mod gates;
mod habits;
mod money;
mod parts;
mod tokens;
mod variants;
mod waits;
mod wallets;
