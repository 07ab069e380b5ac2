//! What the host is sent of a party's results.

use super::reply::{self, Refused};
use crate::{
    host::packed::Packed,
    language::Language,
    store::{
        csv_rows,
        results::{Report, Results},
    },
};
use serde::Serialize;
use std::sync::Arc;

pub const CSV: &str = "text/csv; charset=utf-8";

#[derive(Serialize, schemars::JsonSchema)]
pub struct Reports {
    games: Vec<Report>,
}

pub fn reports(games: &[Arc<Results>], language: Language) -> Result<Packed, Refused> {
    reply::pack(&Reports { games: games.iter().map(|results| Report::of(results, language)).collect() })
}

pub fn sheet(results: &Results, language: Language) -> Packed {
    Packed::new(csv_rows::to_bytes(&Report::of(results, language).rows(language)))
}
