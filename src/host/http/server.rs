//! The thread that serves a room. It exists only while a game is hosted.

use super::{
    connections::{self, Peer},
    invitation::{Invitation, SharedInvitation},
    network::Network,
    routes,
    served::Routes,
};
use crate::{
    engine::Stop,
    host::{Hosted, Saver, SharedRoom, awake::Awake},
    language::{Arg, Message, message},
};
use axum::{extract::Request, middleware::map_request};
use std::{io, net::SocketAddr, thread::JoinHandle, time::Duration};
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{self, Runtime},
    sync::oneshot,
    task::{LocalSet, spawn_blocking, spawn_local},
};

const TICK: Duration = Duration::from_millis(100);
/// For saving, dealing, computers and pictures.
const WORKING_THREADS: usize = 6;
/// A whole class may connect in the same moment.
const BACKLOG: u32 = 1024;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct ListenError {
    address: SocketAddr,
    cause: io::Error,
}

impl ListenError {
    pub fn message(&self) -> Message {
        let address = Arg::label(self.address);
        match self.cause.kind() {
            io::ErrorKind::AddrInUse => message!("hosting-port-in-use", address),
            io::ErrorKind::AddrNotAvailable => message!("hosting-foreign-address", address),
            io::ErrorKind::PermissionDenied => message!("hosting-port-forbidden", address),
            _ => message!("hosting-cannot-listen", address, cause = self.cause.to_string()),
        }
    }
}

/// An open port that is not served yet.
pub struct Listener {
    socket: TcpListener,
    runtime: Runtime,
    network: Network,
    invitation: Invitation,
    is_behind_proxy: bool,
}

impl Listener {
    /// With no `port` given, it is the one that the room's phones know, or the usual one, or else any that is free.
    pub fn open<G: Hosted>(room: &SharedRoom<G>, network: Network, port: Option<u16>) -> Result<Self, ListenError> {
        let known = Some(room.lock().port).filter(|&port| port != 0);
        let address = SocketAddr::new(network.listen_on, port.or(known).unwrap_or(network.usual_port));
        let failed = |cause| ListenError { address, cause };
        let mut runtime = runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(WORKING_THREADS).build().map_err(failed)?;
        let socket = runtime.block_on(async {
            listen(address).or_else(|error| if port.is_some() { Err(error) } else { listen((address.ip(), 0).into()) })
        });
        let socket = socket.map_err(failed)?;
        let mut room = room.lock();
        room.port = socket.local_addr().map_err(failed)?.port();
        Ok(Self {
            socket,
            runtime,
            network,
            invitation: Invitation::new(room.code(), network, room.port),
            is_behind_proxy: false,
        })
    }

    /// Players come through a proxy at this address, which is trusted to say who they are.
    pub fn behind_proxy(&mut self, url: &str) {
        (self.invitation.urls, self.invitation.is_local) = (vec![format!("{}/", url.trim_end_matches('/'))], false);
        self.is_behind_proxy = true;
    }

    pub fn serve<G: Hosted>(self, room: SharedRoom<G>, saver: Option<Saver>) -> Server {
        let Self { socket, runtime, network, invitation, is_behind_proxy } = self;
        let ((close, closed), invitation) = (oneshot::channel(), SharedInvitation::new(invitation));
        let (reached, told) = (invitation.clone(), invitation.clone());
        let thread = std::thread::spawn(move || {
            let (stop, saving) = (Stop::default(), saver.as_ref().map(Saver::progress));
            let routes = routes::router(Routes::new(room.clone(), told.clone(), is_behind_proxy, saving, stop.clone()));
            let routes = routes.layer(map_request(move |request: Request| {
                // The host's own browser proves nothing about the firewall, unless nobody else is listened for.
                let is_own = request.extensions().get::<Peer>().is_some_and(Peer::is_this_computer);
                reached.change(|it| it.was_reached |= !is_own || is_behind_proxy || network.listen_on.is_loopback());
                async { request }
            }));
            LocalSet::new().block_on(&runtime, async {
                spawn_local(connections::accept(socket, routes));
                spawn_local(drive(room.clone(), stop.clone()));
                if !is_behind_proxy {
                    spawn_local(follow_network(room.clone(), network, told));
                }
                if let Some(saver) = saver {
                    spawn_local(saver.run(room));
                }
                // Either way, the server is to close.
                closed.await.unwrap_or(());
            });
            stop.request();
            runtime.shutdown_background();
        });
        Server { invitation, _awake: Awake::new(network.stay_awake), close: Some(close), thread: Some(thread) }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A host that was killed gets its port back at once. On Windows it does anyway, and this would let others take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Runs the room's clocks and its chores, whatever any client does.
async fn drive<G: Hosted>(room: SharedRoom<G>, stop: Stop) {
    let mut news = room.news();
    room.lock().forget_chores();
    loop {
        let chores = room.change(|room| {
            room.tick();
            room.chores()
        });
        for chore in chores {
            let (room, stop) = (room.clone(), stop.clone());
            spawn_local(async move {
                let done = spawn_blocking(move || chore(&stop)).await;
                room.change(|room| match done {
                    Ok(done) => done(room),
                    Err(fault) => {
                        room.forget_chores();
                        room.halt(message!("host-panicked", fault = fault.to_string()));
                    }
                });
            });
        }
        tokio::time::timeout(TICK, news.changed()).await.ok();
    }
}

/// Reads the addresses again and again, since the computer may be moved to another network.
async fn follow_network<G: Hosted>(room: SharedRoom<G>, network: Network, invitation: SharedInvitation) {
    loop {
        tokio::time::sleep(network.addresses_last).await;
        let (before, port) = (invitation.get(), room.lock().port);
        let Ok(now) = spawn_blocking(move || Invitation::new(&before.code, network, port)).await else { return };
        if now.urls != before.urls {
            invitation.change(|invitation| {
                let was_reached = invitation.was_reached && now.urls.first() == before.urls.first();
                *invitation = Invitation { was_reached, ..now };
            });
            room.change(|room| room.changes += 1);
        }
    }
}

/// Dropping it closes the port and every connection.
pub struct Server {
    invitation: SharedInvitation,
    _awake: Awake,
    close: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn invitation(&self) -> Invitation {
        self.invitation.get()
    }

    /// It serves until it is dropped, unless its thread fails.
    pub fn is_serving(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}
