//! The page's files, which are built into the program.

use super::packed::Packed;
use std::sync::OnceLock;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

/// By name. A test holds this list to the folder.
pub const FILES: &[(&str, &str)] = files![
    "about.js",
    "api.js",
    "art.js",
    "attention.js",
    "base.css",
    "board.css",
    "board.js",
    "boxes.js",
    "camera.js",
    "chart.js",
    "connection.js",
    "controls.js",
    "dock.js",
    "dom.js",
    "fetched.js",
    "game-page.js",
    "gestures.js",
    "hosting.css",
    "hosting.js",
    "icon.svg",
    "icons.js",
    "index.html",
    "invitation.js",
    "join.js",
    "lobby.css",
    "lobby.js",
    "main.js",
    "motion.js",
    "notebook.js",
    "notices.js",
    "overlays.css",
    "overlays.js",
    "play.css",
    "playback.js",
    "players.js",
    "progress.js",
    "redraw.js",
    "rulers.js",
    "seating.js",
    "sheet.css",
    "sheet.js",
    "storage.js",
    "table.js",
    "taps.js",
    "targets.js",
    "theory.js",
    "tile-grid.js",
    "tiles.js",
    "types.js"
];

/// The type and the contents of the file at a request's path.
pub fn find(path: &str) -> Option<(&'static str, &'static Packed)> {
    static PACKED: [OnceLock<Packed>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let index = FILES.iter().position(|&(file, _)| file == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, PACKED[index].get_or_init(|| Packed::new(FILES[index].1))))
}
