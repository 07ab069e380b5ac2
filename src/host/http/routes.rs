//! The routes. None reads a file: the page is built in, and pictures are drawn.

use super::{
    connections::Peer,
    guesses::Guesses,
    invitation::Invitation,
    packed::Packed,
    page_files,
    reply::{self, JSON, Refused, SVG},
    request::{self, BODY_LIMIT, JsonBody},
};
use crate::{
    engine::Stop,
    host::{
        Hosted, Order, Room, SharedRoom,
        room::{
            Identity, Refusal,
            view::{self, Stamp, Viewer},
        },
        saver::SaveStatus,
    },
    screen::Wish,
};
use axum::{
    Extension, Router,
    extract::{
        FromRequestParts, Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{HeaderMap, HeaderName, StatusCode, Uri, request::Parts},
    response::Response,
    routing::{any, get, post},
};
use serde::Deserialize;
use serde_json::json;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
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

type Answer = Result<Response, Refused>;
type Served<G> = State<Arc<Routes<G>>>;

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

/// With `after`, a view waits for another step; with `seen` as well, for any view whose tag is another.
#[derive(Deserialize)]
struct Wait {
    after: Option<i64>,
    seen: Option<String>,
}

/// What the routes share.
pub struct Routes<G: Hosted> {
    room: SharedRoom<G>,
    invitation: Invitation,
    is_behind_proxy: bool,
    saving: Option<watch::Receiver<SaveStatus>>,
    stop: Stop,
    guesses: Mutex<Guesses>,
    /// A class that watches one game costs one view.
    views: Mutex<HashMap<Viewer, (Stamp, Packed)>>,
    /// The assistant and the guide take turns, which leaves threads for the game.
    slow_answers: Arc<Semaphore>,
}

/// A route that takes an `Identity` needs a valid token.
impl<G: Hosted> FromRequestParts<Arc<Routes<G>>> for Identity {
    type Rejection = Refused;

    async fn from_request_parts(head: &mut Parts, routes: &Arc<Routes<G>>) -> Result<Self, Refused> {
        let mut room = routes.room.lock();
        let who = request::token(&head.headers).and_then(|token| room.identify(&token)).ok_or(Refusal::Stranger)?;
        room.hear_from(who);
        head.extensions.get::<Peer>().inspect(|peer| peer.set_known());
        Ok(who)
    }
}

/// A route that takes this needs the host's token.
struct TheHost;

impl<G: Hosted> FromRequestParts<Arc<Routes<G>>> for TheHost {
    type Rejection = Refused;

    async fn from_request_parts(head: &mut Parts, routes: &Arc<Routes<G>>) -> Result<Self, Refused> {
        let is_host = Identity::from_request_parts(head, routes).await? == Identity::Host;
        is_host.then_some(Self).ok_or_else(|| Refused(StatusCode::FORBIDDEN, "Only the host can do that.".into()))
    }
}

fn nothing() -> Refused {
    Refused(StatusCode::NOT_FOUND, "There is nothing here.".into())
}

async fn page(uri: Uri, headers: HeaderMap) -> Answer {
    let (kind, file) = page_files::find(uri.path()).ok_or_else(nothing)?;
    Ok(reply::lasting(&headers, kind, file))
}

async fn join<G: Hosted>(
    State(routes): Served<G>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    JsonBody(Join { code, name }): JsonBody<Join>,
) -> Answer {
    let address = request::forwarded_for(&headers).filter(|_| routes.is_behind_proxy).unwrap_or(peer.address);
    let guesses = || routes.guesses.lock().unwrap_or_else(PoisonError::into_inner);
    if guesses().is_barred(address, Instant::now()) {
        return Err(Refused(StatusCode::TOO_MANY_REQUESTS, "Too many wrong codes. Wait two minutes.".into()));
    }
    let welcome = routes.room.change(|room| room.join(&code, &name));
    if matches!(welcome, Err(Refusal::WrongCode)) {
        guesses().count_wrong(address, Instant::now());
    }
    let (welcome, mine) = (welcome?, routes.room.lock().changes);
    routes.settled(Identity::Person(welcome.id), mine).await?;
    Ok(reply::fresh(&headers, JSON, &reply::pack(&welcome)?))
}

async fn wait_for_view<G: Hosted>(
    State(routes): Served<G>,
    who: Identity,
    headers: HeaderMap,
    wait: Result<Query<Wait>, QueryRejection>,
) -> Answer {
    let not_a_step = |_| Refused(StatusCode::BAD_REQUEST, "`after` must be a step’s number.".into());
    let (Query(Wait { after, seen }), mut news) = (wait.map_err(not_a_step)?, routes.room.news());
    if seen.is_some() {
        let mut room = routes.room.lock();
        room.watched_until = room.watched_until.max(room.now + WATCHED_FOR);
    }
    let is_old = || {
        let mut room = routes.room.lock();
        room.stamp(who).is_ok_and(|stamp| i64::try_from(stamp.step).ok() == after)
            && seen.as_ref().is_none_or(|seen| routes.packed_view(&mut room, who).is_ok_and(|view| view.tag == *seen))
    };
    timeout(LONGEST_WAIT, async { while is_old() && news.changed().await.is_ok() {} }).await.ok();
    routes.view(&headers, who)
}

async fn act<G: Hosted>(
    State(routes): Served<G>,
    who: Identity,
    headers: HeaderMap,
    JsonBody(act): JsonBody<Act>,
) -> Answer {
    routes.change(&headers, who, |room| room.act(who, act.step, &act.action)).await
}

async fn wish<G: Hosted>(
    State(routes): Served<G>,
    who: Identity,
    headers: HeaderMap,
    JsonBody(Wished { step, wish }): JsonBody<Wished>,
) -> Answer {
    routes.change(&headers, who, |room| room.wish(who, step, wish)).await
}

async fn start<G: Hosted>(routes: Served<G>, host: TheHost, headers: HeaderMap, _: JsonBody<Start>) -> Answer {
    order(routes, host, headers, JsonBody(Order::Start)).await
}

async fn order<G: Hosted>(
    State(routes): Served<G>,
    _: TheHost,
    headers: HeaderMap,
    JsonBody(order): JsonBody<Order>,
) -> Answer {
    routes.change(&headers, Identity::Host, |room| Ok(room.order(order)?)).await
}

async fn invitation<G: Hosted>(State(routes): Served<G>, _: TheHost, headers: HeaderMap) -> Answer {
    Ok(reply::fresh(&headers, JSON, &reply::pack(&routes.invitation.for_the_page())?))
}

async fn guide<G: Hosted>(State(routes): Served<G>, _: Identity, headers: HeaderMap) -> Answer {
    let board = routes.room.lock().session().playthrough().board().clone();
    Ok(reply::lasting(&headers, JSON, &routes.slowly(move |_| reply::pack(&view::guide(&*board))).await??))
}

async fn odds<G: Hosted>(State(routes): Served<G>, who: Identity, headers: HeaderMap) -> Answer {
    let (board, seen) = {
        let room = routes.room.lock();
        let (live, seat) = room.place(who)?;
        let view = live.session.view_from(room.secrets_of(seat), usize::MAX);
        (view.board, view.position)
    };
    let odds = routes.slowly(move |stop| board.odds(&seen, stop)).await?.ok_or_else(nothing)?;
    Ok(reply::fresh(&headers, JSON, &reply::pack(&odds)?))
}

async fn art<G: Hosted>(
    State(routes): Served<G>,
    _: Identity,
    headers: HeaderMap,
    name: Result<Path<String>, PathRejection>,
) -> Answer {
    let art = name.ok().and_then(|name| routes.room.lock().gallery.get(&name)).ok_or_else(nothing)?;
    let svg = spawn_blocking(move || Packed::clone(&art)).await.map_err(Refused::own_fault)?;
    Ok(reply::lasting(&headers, SVG, &svg))
}

impl<G: Hosted> Routes<G> {
    pub fn router(
        room: SharedRoom<G>,
        invitation: Invitation,
        is_behind_proxy: bool,
        saving: Option<watch::Receiver<SaveStatus>>,
        stop: Stop,
    ) -> Router {
        let (guesses, views, slow_answers) = (Mutex::default(), Mutex::default(), Semaphore::new(1).into());
        let routes = Self { room, invitation, is_behind_proxy, saving, stop, guesses, views, slow_answers };
        let no_such_route = |_: Identity| async { nothing() };
        Router::new()
            .route("/api/join", post(join))
            .route("/api/view", get(wait_for_view))
            .route("/api/act", post(act))
            .route("/api/wish", post(wish))
            .route("/api/start", post(start))
            .route("/api/order", post(order))
            .route("/api/invitation", get(self::invitation))
            .route("/api/guide", get(guide))
            .route("/api/odds", get(odds))
            .route("/api/art/{*name}", get(art))
            .route("/api/{*other}", any(no_such_route))
            .method_not_allowed_fallback(no_such_route)
            .fallback(get(page).fallback(|| async { nothing() }))
            .layer(BODY_LIMIT)
            .with_state(Arc::new(routes))
    }

    async fn slowly<T: Send + 'static>(&self, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Result<T, Refused> {
        let busy = |_| Refused(StatusCode::SERVICE_UNAVAILABLE, "The host is busy. Try again.".into());
        let turn = timeout(LONGEST_WAIT, self.slow_answers.clone().acquire_owned()).await.map_err(busy)?;
        let stop = self.stop.clone();
        // The turn goes with the work, which carries on if its client hangs up.
        spawn_blocking(move || (work(&stop), turn).0).await.map_err(Refused::own_fault)
    }

    async fn change(
        &self,
        headers: &HeaderMap,
        who: Identity,
        change: impl FnOnce(&mut Room<G>) -> Result<(), Refusal>,
    ) -> Answer {
        // An answer that comes after its time has run out finds the game moved on.
        self.room.change(Room::tick);
        self.room.change(change)?;
        let mine = self.room.lock().changes;
        self.settled(who, mine).await?;
        self.view(headers, who)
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

    fn view(&self, headers: &HeaderMap, who: Identity) -> Answer {
        let mut room = self.room.lock();
        let view = self.packed_view(&mut room, who)?;
        let mut response = reply::fresh(headers, JSON, &view);
        reply::set(&mut response, HeaderName::from_static("gridsmith-tag"), &view.tag);
        if let Some(clock) = room.clock(who) {
            reply::set(&mut response, HeaderName::from_static("gridsmith-clock"), &json!(clock).to_string());
        }
        Ok(response)
    }

    fn packed_view(&self, room: &mut Room<G>, who: Identity) -> Result<Packed, Refused> {
        let (stamp, mut views) = (room.stamp(who)?, self.views.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((_, view)) = views.get(&stamp.viewer).filter(|(made_at, _)| *made_at == stamp) {
            return Ok(view.clone());
        }
        let view = reply::pack(&room.view(who)?)?;
        views.insert(stamp.viewer, (stamp, view.clone()));
        Ok(view)
    }
}
