//! The print dialog: its choices, and the pages as they will be printed.

pub mod dialog;
mod poster_choices;
mod preview;
