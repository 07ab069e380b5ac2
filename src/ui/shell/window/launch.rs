//! Opens the real window.

#[cfg(all(unix, not(target_os = "macos")))]
use super::desktop_theme;
#[cfg(target_os = "macos")]
use super::macos_menu;
use super::{error::WindowError, fit, icon};
use crate::{
    engine::random_seed,
    host::Network,
    language::Language,
    store,
    ui::{
        context::Env,
        kit::{ON_A_THREAD, dialogs, sound::sound_card},
        shell::App,
    },
};
use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

pub fn open_window(file: Option<PathBuf>, play: bool) -> Result<(), WindowError> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err(WindowError::NoDisplay);
    }
    let opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        opened.set(true);
        Ok(Box::new(create_app(creation, file, play)))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Gridsmith", options(), create))) {
        Ok(outcome) => outcome.map_err(WindowError::from),
        Err(panic) if opened.get() => panic::resume_unwind(panic),
        // eframe, glow and winit each panic at some of the drivers and libraries that a system can lack.
        Err(panic) => Err(WindowError::of_panic(&*panic)),
    }
}

fn options() -> eframe::NativeOptions {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Gridsmith")
        .with_app_id("gridsmith")
        .with_icon(icon::icon().unwrap_or_default())
        .with_inner_size(fit::USUAL)
        .with_min_inner_size(fit::SMALLEST);
    eframe::NativeOptions {
        viewport,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(macos_menu::omit_default)),
        ..Default::default()
    }
}

/// `GRIDSMITH_HOST` keeps Invite to one address. A value that is no address must not open them all.
fn network() -> Network {
    let Some(address) = std::env::var_os("GRIDSMITH_HOST") else {
        return Network::of_this_computer(Network::EVERY_ADDRESS);
    };
    address.to_str().and_then(|address| address.parse().ok()).map_or_else(Network::loopback, Network::of_this_computer)
}

fn create_app(creation: &eframe::CreationContext<'_>, file: Option<PathBuf>, play: bool) -> App {
    let ctx = &creation.egui_ctx;
    let window = creation.winit_window();
    if let Some(window) = window {
        fit::to_screen(window, ctx);
    }
    #[cfg(all(unix, not(target_os = "macos")))]
    desktop_theme::follow(ctx);
    #[cfg(target_os = "macos")]
    macos_menu::install(ctx);
    let env = Env {
        system_language: Language::best_of(sys_locale::get_locales()),
        data_folder: store::data_folder().unwrap_or_else(|| std::env::temp_dir().join("gridsmith")),
        dialogs: dialogs::native(window.cloned()),
        speaker: sound_card(),
        today: || jiff::Zoned::now().date().to_string(),
        now: crate::store::results::now,
        seed: random_seed,
        spawn: ON_A_THREAD,
        playtest_limit: u64::MAX,
        has_time_limits: true,
        network: network(),
    };
    App::new(ctx, env, file, play)
}
