/// The cells of a sheet that hold anything: each row's number, and its cells with their columns, all from 0 and in order.
pub type SheetCells = Vec<(usize, Vec<(usize, String)>)>;
