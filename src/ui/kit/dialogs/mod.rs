//! The system's own dialogs.

mod ending;
mod native;
mod question;

#[cfg(all(unix, not(target_os = "macos")))]
mod freedesktop;
#[cfg(all(unix, not(target_os = "macos")))]
mod portal;
#[cfg(any(windows, target_os = "macos"))]
mod windows_macos;
#[cfg(all(unix, not(target_os = "macos")))]
mod zenity;

#[cfg(all(unix, not(target_os = "macos")))]
use freedesktop as system;
#[cfg(any(windows, target_os = "macos"))]
use windows_macos as system;

pub use native::{Dialogs, NativeDialogs};
pub use question::{FileAnswer, FileQuestion};
pub use system::show_error;
