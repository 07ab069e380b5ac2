//! Keeps the computer and its screen from going to sleep by themselves. Nobody touches them while the phones play.

use std::{any::Any, sync::mpsc};

const WHO: &str = "Gridsmith";
const WHY: &str = "A game is being played on phones";

/// Asks the system, which holds to it until the result is dropped.
pub type AskToStayAwake = fn() -> Box<dyn Any>;

/// Until it is dropped. The system is asked on a thread of its own, so one that refuses or hangs holds nothing up.
pub struct Awake {
    _until_dropped: mpsc::Sender<()>,
}

impl Awake {
    pub fn new(ask: AskToStayAwake) -> Self {
        let (sender, dropped) = mpsc::channel();
        let hold = move || {
            // Windows holds to it only while the thread that asked lives.
            let _granted = ask();
            dropped.recv().unwrap_or(());
        };
        std::thread::Builder::new().spawn(hold).ok();
        Self { _until_dropped: sender }
    }
}

#[cfg(any(windows, target_os = "macos"))]
pub fn ask_the_system() -> Box<dyn Any> {
    Box::new(keepawake::Builder::default().display(true).idle(true).app_name(WHO).reason(WHY).create())
}

/// A desktop heeds the first of these, and a machine without one the second.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn ask_the_system() -> Box<dyn Any> {
    use ashpd::zbus::{self, Connection, zvariant::OwnedFd};

    async fn desktop() -> zbus::Result<Connection> {
        let (bus, name) = (Connection::session().await?, Some("org.freedesktop.ScreenSaver"));
        bus.call_method(name, "/org/freedesktop/ScreenSaver", name, "Inhibit", &(WHO, WHY)).await?;
        Ok(bus)
    }

    async fn login_manager() -> zbus::Result<OwnedFd> {
        let (name, interface) = (Some("org.freedesktop.login1"), Some("org.freedesktop.login1.Manager"));
        let (bus, wish) = (Connection::system().await?, ("idle", WHO, WHY, "block"));
        bus.call_method(name, "/org/freedesktop/login1", interface, "Inhibit", &wish).await?.body().deserialize()
    }

    Box::new(pollster::block_on(futures_lite::future::zip(desktop(), login_manager())))
}
