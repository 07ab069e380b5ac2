//! Other people's files, read from text or bytes and written back. Nothing here touches the disk.

pub mod jump_sheet;
pub mod lists;
pub mod mystery_sheet;
pub mod race_grid;
pub mod sheet_cells;
pub mod spreadsheet;
pub mod xml;
