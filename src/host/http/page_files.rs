//! The page's files, which are built into the program.

use crate::{
    host::packed::Packed,
    language::{InEachLanguage, Language, Message, message},
};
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
    "kit/": "art.js" "back.js" "controls.js" "dom.js" "fetched.js" "icons.js" "motion.js" "notices.js" "redraw.js" "say.js" "sheet.js"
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
    "device/": "device.js" "homework.js" "kept.js" "keys.js" "main.js" "menu.js" "player.js" "privacy.js" "seats.js" "speaker.js"
        "worker.js";
    "styles/": "device.css";
};

/// The type and the contents of the file at a request's path.
pub fn find(path: &str, language: impl FnOnce() -> Language) -> Option<(&'static str, Packed)> {
    static PACKED: [OnceLock<Packed>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let index = FILES.iter().position(|&(file, _)| file == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => return Some(("text/html; charset=utf-8", INDEX.get(language()).clone())),
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, PACKED[index].get_or_init(|| Packed::new(FILES[index].1)).clone()))
}

static INDEX: InEachLanguage<Packed> = InEachLanguage::new(|language| {
    Packed::new(fill_blanks(include_str!("../page/index.html"), |blank| words_for(blank, language)))
});

/// In one pass, so that nothing which is filled in is taken for a blank.
pub fn fill_blanks(page: &str, filling: impl Fn(&'_ str) -> Option<String>) -> String {
    let parts = page.split("{{").flat_map(|part| part.split("}}"));
    parts.map(|part| filling(part).unwrap_or_else(|| part.into())).collect()
}

/// What fills a blank of a page that depends on its language alone.
pub fn words_for(blank: &str, language: Language) -> Option<String> {
    let text = |message: Message| html_escape::encode_text(&language.say(&message)).into_owned();
    Some(match blank {
        "language" => language.tag().into(),
        "words" => serde_json::json!(language.for_a_page()).to_string().replace('<', "\\u003c"),
        "loading" => text(message!("loading")),
        "needs-script" => text(message!("needs-script")),
        "too-old" => text(message!("too-old")),
        "too-old-advice" => text(message!("too-old-advice")),
        "needs-a-browser" => text(message!("needs-a-browser")),
        _ => return None,
    })
}
