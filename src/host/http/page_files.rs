//! The page's files, which are built into the program.

use crate::host::packed::Packed;
use std::sync::OnceLock;

macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($((concat!($folder, $name), include_str!(concat!("../page/", $folder, $name))),)*)*]
    };
}

/// By path. A test holds this list to the folder.
pub const FILES: &[(&str, &str)] = files! {
    "": "api.js" "browser-check.js" "connection.js" "icon.svg" "index.html" "main.js" "types.js";
    "board/": "board.js" "boxes.js" "camera.js" "gestures.js" "rulers.js" "targets.js" "tile-grid.js"
        "tile-taps.js" "tiles.js" "ways.js";
    "kit/": "art.js" "back.js" "controls.js" "dom.js" "fetched.js" "icons.js" "motion.js" "notices.js" "redraw.js" "sheet.js"
        "storage.js" "taps.js";
    "lesson/": "answers.js" "results.js" "settings.js";
    "lobby/": "hosting.js" "invitation.js" "join.js" "lobby.js" "myself.js" "requests.js" "seating.js";
    "play/": "about.js" "attention.js" "chart.js" "dock.js" "game-page.js" "notebook.js" "notes.js"
        "overlays.js" "playback.js" "players.js" "progress.js" "ranking.js" "table.js" "theory.js" "tokens.js";
    "styles/": "base.css" "board.css" "hosting.css" "lesson.css" "lobby.css" "overlays.css"
        "play.css" "sheet.css" "tokens.css";
};

/// What an exported page has besides. A host does not serve them.
pub const DEVICE_FILES: &[(&str, &str)] = files! {
    "device/": "device.js" "homework.js" "keys.js" "main.js" "menu.js" "player.js" "privacy.js" "seats.js" "speaker.js"
        "worker.js";
    "styles/": "device.css";
};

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
