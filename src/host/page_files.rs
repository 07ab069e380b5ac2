//! The page's files, which are built into the program.

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

/// By name. A test holds this list to the folder.
pub const FILES: &[(&str, &str)] = files!["index.html", "types.js"];
