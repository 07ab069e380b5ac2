//! The routes. None reads a file: the page is built in, and pictures are drawn.

use super::{
    guesses::Guesses,
    hosted::Hosted,
    invitation::{Invitation, NOBODY_CAME},
    orders::Order,
    packed::Packed,
    page_files,
    reply::{self, JSON, Refused, Response, SVG},
    request::Request,
    room::{Identity, Refusal, Room},
    saver::Progress,
    shared::SharedRoom,
    view::{self, Stamp, Viewer},
};
use crate::engine::Stop;
use crate::screen::Wish;
use hyper::{Method, StatusCode, header::HeaderName};
use serde::Deserialize;
use serde_json::json;
use std::{
    cell::RefCell,
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{
    sync::{Semaphore, watch},
    task::spawn_blocking,
    time::timeout,
};

const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// A page asks again sooner than this.
const WATCHED_FOR: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Join {
    code: String,
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Act {
    step: u64,
    action: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wished {
    step: Option<u64>,
    wish: Wish,
}

/// It lives on the server's one thread.
pub struct Routes<G: Hosted> {
    room: SharedRoom<G>,
    invitation: Invitation,
    is_behind_proxy: bool,
    saving: Option<watch::Receiver<Progress>>,
    stop: Stop,
    guesses: RefCell<Guesses>,
    /// A class that watches one game costs one view.
    views: RefCell<HashMap<Viewer, (Stamp, Packed)>>,
    /// The assistant and the guide take turns, which leaves threads for the game.
    slow_answers: Arc<Semaphore>,
}

impl<G: Hosted> Routes<G> {
    pub fn new(
        room: SharedRoom<G>,
        invitation: Invitation,
        is_behind_proxy: bool,
        saving: Option<watch::Receiver<Progress>>,
        stop: Stop,
    ) -> Self {
        let (guesses, views) = Default::default();
        Self { room, invitation, is_behind_proxy, saving, stop, guesses, views, slow_answers: Semaphore::new(1).into() }
    }

    pub fn identify(&self, request: &Request) -> Option<Identity> {
        let (token, mut room) = (request.token()?, self.room.lock());
        room.identify(&token).inspect(|&who| room.hear_from(who))
    }

    pub async fn answer(&self, request: &Request, who: Option<Identity>) -> Result<Response, Refused> {
        let (headers, path) = (&request.head.headers, request.head.uri.path());
        let (gets, posts) =
            (matches!(request.head.method, Method::GET | Method::HEAD), request.head.method == Method::POST);
        if let Some((kind, file)) = page_files::find(path).filter(|_| gets) {
            return Ok(reply::lasting(headers, kind, file));
        } else if posts && path == "/api/join" {
            return self.join(request).await;
        }
        let nothing = || Refused(StatusCode::NOT_FOUND, "There is nothing here.".into());
        let route = path.strip_prefix("/api/").ok_or_else(nothing)?;
        let who = who.ok_or(Refusal::Stranger)?;
        match route {
            "start" | "order" | "invitation" if who != Identity::Host => {
                Err(Refused(StatusCode::FORBIDDEN, "Only the host can do that.".into()))
            }
            "view" if gets => self.wait_for_view(request, who).await,
            "act" if posts => {
                let Act { step, action } = request.json()?;
                self.change(request, who, |room| room.act(who, step, &action)).await
            }
            "wish" if posts => {
                let Wished { step, wish } = request.json()?;
                self.change(request, who, |room| room.wish(who, step, wish)).await
            }
            "start" | "order" if posts => {
                let order =
                    if route == "start" { request.json().map(|Start {}| Order::Start)? } else { request.json()? };
                self.change(request, who, |room| Ok(room.order(order)?)).await
            }
            "invitation" if gets => {
                let address =
                    |url: &String| json!({ "url": url, "qr": self.invitation.qr_code(url).map(|qr| qr.to_svg()) });
                let addresses: Vec<_> = self.invitation.urls.iter().map(address).collect();
                let invitation = json!({ "code": self.invitation.code, "addresses": addresses, "advice": NOBODY_CAME });
                Ok(reply::fresh(headers, JSON, &reply::pack(&invitation)?))
            }
            "guide" if gets => {
                let board = self.room.lock().session().playthrough().board().clone();
                Ok(reply::lasting(headers, JSON, &self.slowly(move |_| reply::pack(&view::guide(&*board))).await??))
            }
            "odds" if gets => {
                let (board, seen) = {
                    let room = self.room.lock();
                    let (live, seat) = room.place(who)?;
                    let view = live.session.view_from(room.secrets_of(seat), usize::MAX);
                    (view.board, view.position)
                };
                let odds = self.slowly(move |stop| board.odds(&seen, stop)).await?.ok_or_else(nothing)?;
                Ok(reply::fresh(headers, JSON, &reply::pack(&odds)?))
            }
            _ => {
                let name = route.strip_prefix("art/").filter(|_| gets);
                let art = name.and_then(|name| self.room.lock().gallery.get(name)).ok_or_else(nothing)?;
                let svg = spawn_blocking(move || Packed::clone(&art)).await.map_err(Refused::own_fault)?;
                Ok(reply::lasting(headers, SVG, &svg))
            }
        }
    }

    async fn slowly<T: Send + 'static>(&self, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Result<T, Refused> {
        let busy = |_| Refused(StatusCode::SERVICE_UNAVAILABLE, "The host is busy. Try again.".into());
        let turn = timeout(LONGEST_WAIT, self.slow_answers.clone().acquire_owned()).await.map_err(busy)?;
        let stop = self.stop.clone();
        // The turn goes with the work, which carries on if its client hangs up.
        spawn_blocking(move || (work(&stop), turn).0).await.map_err(Refused::own_fault)
    }

    async fn join(&self, request: &Request) -> Result<Response, Refused> {
        let address = request.forwarded_for().filter(|_| self.is_behind_proxy).unwrap_or(request.peer);
        if self.guesses.borrow_mut().is_barred(address, Instant::now()) {
            return Err(Refused(StatusCode::TOO_MANY_REQUESTS, "Too many wrong codes. Wait two minutes.".into()));
        }
        let Join { code, name } = request.json()?;
        let welcome = self.room.change(|room| room.join(&code, &name));
        if matches!(welcome, Err(Refusal::WrongCode)) {
            self.guesses.borrow_mut().count_wrong(address, Instant::now());
        }
        let (welcome, mine) = (welcome?, self.room.lock().changes);
        self.settled(Identity::Person(welcome.id), mine).await?;
        Ok(reply::fresh(&request.head.headers, JSON, &reply::pack(&welcome)?))
    }

    async fn change(
        &self,
        request: &Request,
        who: Identity,
        change: impl FnOnce(&mut Room<G>) -> Result<(), Refusal>,
    ) -> Result<Response, Refused> {
        // An answer that comes after its time has run out finds the game moved on.
        self.room.change(Room::tick);
        self.room.change(change)?;
        let mine = self.room.lock().changes;
        self.settled(who, mine).await?;
        self.view(request, who)
    }

    /// Waits until the deals that a change has led to are drawn, and all of it is on disk.
    async fn settled(&self, who: Identity, change: u64) -> Result<(), Refused> {
        let mut news = self.room.news();
        let dealt = async { while self.room.lock().is_busy(who) && news.changed().await.is_ok() {} };
        // After that time the view says that it is still dealing.
        timeout(LONGEST_WAIT, dealt).await.ok();
        let Some(mut saving) = self.saving.clone() else { return Ok(()) };
        let latest = self.room.lock().changes;
        match timeout(LONGEST_WAIT, saving.wait_for(|progress| progress.dealt_with >= latest)).await {
            Ok(Ok(progress)) if progress.taken_back < change => Ok(()),
            _ => Err(Refused(StatusCode::SERVICE_UNAVAILABLE, "The host could not save the game. Try again.".into())),
        }
    }

    /// With `after`, waits for another step; with `seen` as well, for any view whose tag is another.
    async fn wait_for_view(&self, request: &Request, who: Identity) -> Result<Response, Refused> {
        let not_a_step = |_| Refused(StatusCode::BAD_REQUEST, "`after` must be a step’s number.".into());
        let after = request.query("after").map(str::parse::<i64>).transpose().map_err(not_a_step)?;
        let (seen, mut news) = (request.query("seen"), self.room.news());
        if seen.is_some() {
            let mut room = self.room.lock();
            room.watched_until = room.watched_until.max(room.now + WATCHED_FOR);
        }
        let is_old = || {
            let mut room = self.room.lock();
            room.stamp(who).is_ok_and(|stamp| i64::try_from(stamp.step).ok() == after)
                && seen.is_none_or(|seen| self.packed_view(&mut room, who).is_ok_and(|view| view.tag == seen))
        };
        timeout(LONGEST_WAIT, async { while is_old() && news.changed().await.is_ok() {} }).await.ok();
        self.view(request, who)
    }

    fn view(&self, request: &Request, who: Identity) -> Result<Response, Refused> {
        let mut room = self.room.lock();
        let view = self.packed_view(&mut room, who)?;
        let mut response = reply::fresh(&request.head.headers, JSON, &view);
        reply::set(&mut response, HeaderName::from_static("gridsmith-tag"), &view.tag);
        if let Some(clock) = room.clock(who) {
            reply::set(&mut response, HeaderName::from_static("gridsmith-clock"), &json!(clock).to_string());
        }
        Ok(response)
    }

    fn packed_view(&self, room: &mut Room<G>, who: Identity) -> Result<Packed, Refused> {
        let (stamp, mut views) = (room.stamp(who)?, self.views.borrow_mut());
        if let Some((_, view)) = views.get(&stamp.viewer).filter(|(made_at, _)| *made_at == stamp) {
            return Ok(view.clone());
        }
        let view = reply::pack(&room.view(who)?)?;
        views.insert(stamp.viewer, (stamp, view.clone()));
        Ok(view)
    }
}
