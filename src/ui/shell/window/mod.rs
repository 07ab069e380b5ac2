//! The real window, and what it needs of each system.

#[cfg(all(unix, not(target_os = "macos")))]
mod desktop_theme;
mod error;
mod fit;
mod icon;
mod launch;
#[cfg(target_os = "macos")]
mod macos_menu;

pub use launch::open_window;
