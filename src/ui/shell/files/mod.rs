//! What the app does with files: designs and games, lists, pictures, results, and the copies that keep work safe.

mod designs;
pub mod disk_worker;
mod homework;
mod lists;
pub mod pictures;
mod results;
mod safety;
