//! Accepts connections, and bounds their number and their waits.

use super::{reply::Response, request::Request};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    cell::Cell, cmp::Reverse, collections::HashMap, convert::Infallible, net::IpAddr, pin::Pin, rc::Rc, time::Duration,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::{JoinHandle, spawn_local},
};

/// Enough for 200 browsers that all load the page at once.
const MOST_CONNECTIONS: u64 = 1500;
/// Open files that the rest of the program may need.
const SPARE_FILES: u64 = 100;
/// It is also how long a connection may lie idle.
const TIME_FOR_A_HEAD: Duration = Duration::from_secs(15);
/// This ends a client that never reads its answer. A page simply connects again.
const LONGEST_CONNECTION: Duration = Duration::from_secs(3600);
const MOST_HEAD_BYTES: usize = 16 << 10;

/// Answers a request, and sets the flag if it has a valid token.
pub type Handler = Rc<dyn Fn(Request, Rc<Cell<bool>>) -> Pin<Box<dyn Future<Output = Response>>>>;

struct Connection {
    peer: IpAddr,
    is_known: Rc<Cell<bool>>,
    task: JoinHandle<()>,
}

pub async fn accept(listener: TcpListener, handler: Handler) {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES).unwrap_or(256);
    let (most, mut open) = (files.saturating_sub(SPARE_FILES).clamp(16, MOST_CONNECTIONS), Vec::<Connection>::new());
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        if open.len() as u64 >= most
            && let Some(index) = least_missed(&open)
        {
            open.remove(index).task.abort();
            // It closes only once it has been run again.
            tokio::task::yield_now().await;
        }
        match accepted {
            Ok((stream, peer)) => {
                let (peer, is_known) = (peer.ip().to_canonical(), Rc::new(Cell::new(false)));
                let task = spawn_local(serve(stream, peer, is_known.clone(), handler.clone()));
                open.push(Connection { peer, is_known, task });
            }
            // The client has gone already, or the system is short of something for the moment.
            Err(_) => tokio::time::sleep(Duration::from_millis(10)).await,
        }
    }
}

/// A newcomer is never turned away, or silent connections could shut everyone out. Room is made at the address that has the
/// most, by closing its oldest that has shown no token.
fn least_missed(open: &[Connection]) -> Option<usize> {
    let mut counts = HashMap::<IpAddr, usize>::new();
    for connection in open {
        *counts.entry(connection.peer).or_default() += 1;
    }
    (0..open.len()).min_by_key(|&index| (Reverse(counts[&open[index].peer]), open[index].is_known.get()))
}

async fn serve(stream: TcpStream, peer: IpAddr, is_known: Rc<Cell<bool>>, handler: Handler) {
    // It works without this too, only slower.
    stream.set_nodelay(true).ok();
    let service = service_fn(|request| async {
        Ok::<_, Infallible>(handler(Request::read(request, peer).await, is_known.clone()).await)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_A_HEAD).max_buf_size(MOST_HEAD_BYTES);
    // Phones drop connections all the time, and there is nobody to tell.
    tokio::time::timeout(LONGEST_CONNECTION, http.serve_connection(TokioIo::new(stream), service)).await.ok();
}
