//! Writes the page. From `file:` a page can neither fetch nor import a file beside it, so all of it is inline.

mod emoji;
mod linker;

use crate::{
    engine::words,
    games::AnyDesign,
    host::{DEVICE_FILES, FILES, fill_blanks, packed::Packed, words_for},
    picture::svg::MAX_TITLE_CHARACTERS,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

#[cfg(test)]
pub use emoji::used_by as emoji_used_by;

const WASM_GZIP: &[u8] = include_bytes!("../built/player.wasm.gz");
const BINDINGS: &str = include_str!("../built/bindings.js");
const WORKER: &str = "device/worker.js";
const NOTICES: &str = include_str!("third-party-notices.txt");

/// A browser drops carriage returns before it checks a hash, and a checkout on Windows may have them.
fn file(name: &str) -> String {
    FILES
        .iter()
        .chain(DEVICE_FILES)
        .find(|(other, _)| *other == name)
        .map(|(_, text)| text.replace('\r', ""))
        .unwrap_or_default()
}

fn hash(text: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(text))
}

/// Those that the phones' page has, in its order, and then the device's own.
fn styles() -> String {
    let index = file("index.html");
    let linked = index.split(r#"<link rel="stylesheet" href=""#).skip(1).filter_map(|rest| rest.split('"').next());
    linked.chain(["styles/device.css"]).map(file).collect()
}

/// `design_element` is the one that holds the design.
pub fn page_of(design: &AnyDesign, design_element: &str) -> String {
    let (styles, script) = (styles(), linker::link("device/main.js", &file));
    let title = Some(design.title().trim()).filter(|title| !title.is_empty()).unwrap_or("Gridsmith");
    let title = words::shorten(title, MAX_TITLE_CHARACTERS).replace(char::is_control, " ");
    let emoji =
        Packed::new(serde_json::to_vec(&emoji::used_by(design)).unwrap_or_default()).gzipped.unwrap_or_default();
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'sha256-{}'; \
         img-src blob: data:; base-uri 'none'; form-action 'none'",
        hash(&script),
        hash(&styles)
    );
    let language = design.language();
    let catalogue = Packed::new(serde_json::json!(language.for_a_player()).to_string()).gzipped.unwrap_or_default();
    let filling = |name: &str| {
        Some(match name {
            "catalogue" => BASE64_STANDARD.encode(&catalogue),
            "policy" => policy.clone(),
            "title" => html_escape::encode_text(&title).into(),
            "icon" => format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(file("icon.svg"))),
            "design" => design_element.into(),
            "storage" => hash(design_element),
            "styles" => styles.clone(),
            "emoji" => BASE64_STANDARD.encode(&emoji),
            "worker" => {
                format!("{BINDINGS}\n{}modules[{WORKER:?}].serve(wasm_bindgen);\n", linker::link(WORKER, &file))
            }
            "player" => BASE64_STANDARD.encode(WASM_GZIP),
            "notices" => NOTICES.replace('<', "‹"),
            "script" => script.clone(),
            other => return words_for(other, language),
        })
    };
    fill_blanks(include_str!("page.html"), filling)
}
