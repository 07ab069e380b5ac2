//! Boards kept in a spreadsheet, with a set-up file that says what each letter means.
//!
//! | | Newer dialect | Older dialect |
//! |---|---|---|
//! | Set-up line | `Room, Kitchen, K` | `K, Kitchen, Card` |
//! | Door | `W<`, a corridor cell pointing in | `KR`, a room cell pointing out |
//! | Passage | `KS` | none |

mod cast;
mod export;
mod plan;
mod region;
mod setup;
#[cfg(test)]
mod tests;

pub use export::write;
pub use setup::looks_like_setup;

use super::Design;
use crate::games::Noted;

/// The cells of a sheet that hold anything: each row's number, and its cells with their columns, all from 0.
pub type Table = Vec<(usize, Vec<(usize, String)>)>;

pub fn read(table: &Table, setup_text: &str) -> Result<Noted<Design>, String> {
    let mut notes = Vec::new();
    let setup = setup::read(setup_text, &mut notes)?;
    let codes = region::find(table, &setup, &mut notes)?;
    let mut design = plan::draw(&codes, &setup, &mut notes)?;
    cast::fill(&mut design, &setup, &mut notes);
    Ok(Noted { value: design, notes })
}
