//! The playtest in Design mode: kept up to date, shown in a panel and on the board, compared, and acted on.

pub mod comparison;
pub mod fairness;
mod layers;
pub mod live;
mod panel;
pub mod report_view;
