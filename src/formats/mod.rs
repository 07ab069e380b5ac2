//! Other people's files, read from text or bytes and written back. Nothing here touches the disk.

pub mod jump_sheet;
pub mod lists;
pub mod mystery_sheet;
pub mod quoting;
pub mod race_grid;
pub mod spreadsheet;
pub mod xml;

/// For any file that is read, and for a workbook once it is unpacked.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The cells of a sheet that hold anything: each row's number, and its cells with their columns, all from 0 and in order.
pub type SheetCells = Vec<(usize, Vec<(usize, String)>)>;
