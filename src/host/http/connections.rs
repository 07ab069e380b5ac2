//! Accepts connections, and bounds their number and their waits, which `axum::serve` does not.

use super::request::TIME_FOR_A_BODY;
use axum::{Router, http::Request};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{
    cmp::Reverse,
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use tokio::{
    io,
    net::{TcpListener, TcpStream},
    task::{JoinHandle, spawn_local},
    time::timeout,
};

/// Enough for 200 browsers that all load the page at once.
const MOST_CONNECTIONS: u64 = 1500;
/// Open files that the rest of the program may need.
const SPARE_FILES: u64 = 100;
/// It is also how long a connection may lie idle. Safari uses one for a minute, and fails a POST if it finds it closed.
const TIME_FOR_A_HEAD: Duration = Duration::from_secs(75);
/// This ends a client that never reads its answer. A page simply connects again.
const LONGEST_CONNECTION: Duration = Duration::from_secs(3600);
const MOST_HEAD_BYTES: usize = 16 << 10;

/// The other end of a connection. Each request carries it.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The address of ours that it came to.
    own_address: Option<IpAddr>,
    is_known: Arc<AtomicBool>,
}

impl Peer {
    pub fn is_this_computer(&self) -> bool {
        self.address.is_loopback() || Some(self.address) == self.own_address
    }

    /// It has shown a valid token.
    pub fn set_known(&self) {
        self.is_known.store(true, Ordering::Relaxed);
    }
}

struct Connection {
    peer: Peer,
    task: JoinHandle<()>,
}

pub async fn accept(listener: TcpListener, routes: Router) {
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
            Ok((stream, from)) => {
                let own_address = stream.local_addr().ok().map(|own| own.ip().to_canonical());
                let peer = Peer { address: from.ip().to_canonical(), own_address, is_known: Arc::default() };
                let task = spawn_local(serve(stream, peer.clone(), routes.clone()));
                open.push(Connection { peer, task });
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
        *counts.entry(connection.peer.address).or_default() += 1;
    }
    let claim = |peer: &Peer| (Reverse(counts[&peer.address]), peer.is_known.load(Ordering::Relaxed));
    (0..open.len()).min_by_key(|&index| claim(&open[index].peer))
}

async fn serve(mut stream: TcpStream, peer: Peer, routes: Router) {
    // It works without this too, only slower.
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_A_HEAD).max_buf_size(MOST_HEAD_BYTES);
    // Phones drop connections all the time, and there is nobody to tell.
    let served = timeout(LONGEST_CONNECTION, http.serve_connection(TokioIo::new(&mut stream), service)).await;
    // A client that is cut off while it sends a body may never see the refusal.
    if let Ok(Ok(())) = served {
        timeout(TIME_FOR_A_BODY, io::copy(&mut stream, &mut io::sink())).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_is_known_at_any_of_its_own_addresses() {
        let at = |address: [u8; 4]| Peer {
            address: address.into(),
            own_address: Some([192, 0, 2, 1].into()),
            is_known: Arc::default(),
        };
        let peers = [[127, 0, 0, 1], [192, 0, 2, 1], [192, 0, 2, 2]].map(at);
        assert_eq!(peers.map(|peer| peer.is_this_computer()), [true, true, false]);
    }
}
