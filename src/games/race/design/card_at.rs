//! A card on its cell, and how a file holds that.

use crate::{
    games::race::{Card, CardName, Cell, Coins, Parity, Target, Value},
    language::message,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Record", into = "Record")]
#[schemars(rename = "Card")]
pub struct CardAt {
    pub cell: Cell,
    pub card: Card,
}

/// A card as a file holds it: flat, so that an error keeps its place and a stray field is noticed.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(description = "A card and its values.", inline)]
struct Record {
    cell: Cell,
    card: CardName,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Coins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Parity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    city: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum RecordError {
    #[error("{}", message!("file-needs-field", field = "`city`"))]
    NoCity,
    #[error("{}", message!("file-needs-field", field = "`name`"))]
    NoName,
    #[error("{}", message!("file-stray-card-field", cell = *cell, field = *field))]
    StrayField { cell: Cell, field: &'static str },
}

impl From<CardAt> for Record {
    fn from(CardAt { cell, mut card }: CardAt) -> Self {
        let mut record = Self {
            cell,
            card: card.kind(),
            amount: None,
            target: None,
            cells: None,
            turns: None,
            city: None,
            name: None,
        };
        for value in card.values() {
            match value {
                Value::Amount(amount) => record.amount = Some(*amount),
                Value::Target(target) => record.target = Some(*target),
                Value::Cells(cells) => record.cells = Some(*cells),
                Value::Turns(turns) => record.turns = Some(*turns),
                Value::City(name) => record.city = Some(std::mem::take(name)),
                Value::Own(name) => record.name = Some(std::mem::take(name)),
            }
        }
        record
    }
}

impl TryFrom<Record> for CardAt {
    type Error = RecordError;

    fn try_from(mut record: Record) -> Result<Self, RecordError> {
        let mut card = record.card.card();
        for value in card.values() {
            match value {
                Value::Amount(amount) => *amount = record.amount.take().unwrap_or(*amount),
                Value::Target(target) => *target = record.target.take().unwrap_or(*target),
                Value::Cells(cells) => *cells = record.cells.take().unwrap_or(*cells),
                Value::Turns(turns) => *turns = record.turns.take().unwrap_or(*turns),
                Value::City(name) => *name = record.city.take().ok_or(RecordError::NoCity)?,
                Value::Own(name) => *name = record.name.take().ok_or(RecordError::NoName)?,
            }
        }
        let unused = [
            record.amount.map(|_| "amount"),
            record.target.map(|_| "target"),
            record.cells.map(|_| "cells"),
            record.turns.map(|_| "turns"),
            record.city.map(|_| "city"),
            record.name.map(|_| "name"),
        ];
        match unused.into_iter().flatten().next() {
            Some(field) => Err(RecordError::StrayField { cell: record.cell, field }),
            None => Ok(Self { cell: record.cell, card }),
        }
    }
}
