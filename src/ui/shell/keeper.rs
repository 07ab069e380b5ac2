//! A thread for the disk work that nobody waits for: recovery copies, settings, and watching the open file.

use crate::store::{
    FileError,
    recovery::{self, Copy, Leftover, Locker, Shelf},
    settings::Settings,
};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread::JoinHandle,
    time::{Duration, SystemTime},
};

const WATCH_EVERY: Duration = Duration::from_millis(700);

/// Carried out in order.
pub enum Order {
    Keep(Copy),
    Clear(Shelf),
    /// Keeps a leftover's contents as our own, and only then deletes it.
    Adopt(Copy, PathBuf),
    Discard(PathBuf),
    /// Leaves whatever is kept now for the start screen to offer, and stops watching.
    LetGo,
    /// With its stamp as of the order, so that a change while the order waits is not missed.
    Watch(PathBuf, Stamp),
    Settings(Settings),
}

pub enum News {
    Leftovers(Vec<Leftover>),
    FileChanged,
    Failed(FileError),
}

pub struct Keeper {
    orders: Option<Sender<Order>>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn new(ctx: &egui::Context, folder: PathBuf) -> Self {
        let ((orders, inbox), (outbox, news), ctx) = (channel(), channel(), ctx.clone());
        let tell = move |news| {
            if outbox.send(news).is_ok() {
                ctx.request_repaint();
            }
        };
        Self { orders: Some(orders), news, thread: Some(std::thread::spawn(move || serve(&folder, &inbox, tell))) }
    }

    pub fn send(&self, order: Order) {
        // The thread ends only when `orders` is dropped.
        self.orders.as_ref().and_then(|orders| orders.send(order).ok());
    }

    pub fn news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }
}

impl Drop for Keeper {
    /// Waits for the last copies to reach the disk.
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    std::fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

fn serve(folder: &Path, orders: &Receiver<Order>, tell: impl Fn(News)) {
    let (mut locker, mut watched) = (Locker::new(folder), None);
    let list = || tell(News::Leftovers(recovery::leftovers(folder)));
    list();
    loop {
        let outcome = match orders.recv_timeout(WATCH_EVERY) {
            Ok(Order::Keep(copy)) => locker.keep(&copy),
            Ok(Order::Clear(shelf)) => locker.clear(shelf),
            Ok(Order::Adopt(copy, file)) => locker.keep(&copy).and_then(|()| recovery::discard(&file)),
            Ok(Order::Discard(file)) => recovery::discard(&file).inspect(|()| list()),
            Ok(Order::Settings(settings)) => settings.save(folder),
            Ok(Order::LetGo) => {
                (locker, watched) = (Locker::new(folder), None);
                list();
                Ok(())
            }
            Ok(Order::Watch(path, seen)) => {
                watched = Some((seen, path));
                Ok(())
            }
            Err(RecvTimeoutError::Timeout) => Ok(()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        outcome.unwrap_or_else(|error| tell(News::Failed(error)));
        if let Some((seen, path)) = &mut watched
            && std::mem::replace(seen, stamp(path)) != *seen
        {
            tell(News::FileChanged);
        }
    }
}
