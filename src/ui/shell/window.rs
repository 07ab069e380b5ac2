//! Opens the real window.

use super::App;
use crate::{
    engine::{Colour, Size},
    picture::{Picture, cell_rect, grid_rect, race, render, svg},
    store,
    ui::{
        context::Env,
        kit::{ON_A_THREAD, dialogs::NativeDialogs, sound::SoundCard},
    },
};
use egui::{Rect, Vec2, pos2};
use std::path::PathBuf;

const WITHOUT_WINDOW: &str = "The command line works without one: see `gridsmith --help`.";

pub fn open_window(file: Option<PathBuf>, play: bool) -> Result<(), String> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err(format!("There is no display to open a window on. {WITHOUT_WINDOW}"));
    }
    let env = Env {
        data_folder: store::data_folder().unwrap_or_else(|| std::env::temp_dir().join("gridsmith")),
        dialogs: Box::new(NativeDialogs),
        speaker: Box::new(SoundCard::default()),
        today: || jiff::Zoned::now().date().to_string(),
        // Small enough for any JSON reader to keep exactly.
        seed: || rand::random::<u64>() >> 11,
        spawn: ON_A_THREAD,
        playtest_limit: u64::MAX,
    };
    let viewport = egui::ViewportBuilder::default()
        .with_title("Gridsmith")
        .with_app_id("gridsmith")
        .with_icon(icon().unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size([1320.0, 820.0]).with_min_inner_size([900.0, 560.0]),
        ..Default::default()
    };
    eframe::run_native(
        "Gridsmith",
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, env, file, play)))),
    )
    .map_err(|error| format!("A window cannot be opened on this display ({error}). {WITHOUT_WINDOW}"))
}

/// The app's mark, and the box that it fills.
pub fn logo() -> (Picture, Rect) {
    let (mut picture, size) = (Picture::default(), Size::new(2, 2));
    let bounds = grid_rect(size).expand(0.2);
    picture.rect(bounds, 0.45, Colour::hex(0x14707f));
    for pos in size.cells() {
        picture.rect(
            cell_rect(pos).shrink(0.05),
            0.24,
            if pos.row == pos.column { race::GOLD } else { Colour::hex(0xfffaf0) },
        );
    }
    race::ladder(&mut picture, pos2(0.5, 1.5), pos2(1.5, 0.5));
    (picture, bounds)
}

fn icon() -> Option<egui::IconData> {
    let ((picture, source), size) = (logo(), Vec2::splat(128.0));
    let layer = svg::Layer { picture: &picture, source, target: Rect::from_min_size(Default::default(), size) };
    eframe::icon_data::from_png_bytes(&render::png_without_text(&svg::document("", size, &[layer])).ok()?).ok()
}
