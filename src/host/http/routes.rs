//! The routes. None reads a file: the page is built in, and pictures are drawn.

use super::{
    connections::Peer,
    page_files,
    reply::{self, JSON, Refused, SVG},
    request::{self, BODY_LIMIT, JsonBody},
    results,
    served::{Answer, LONGEST_WAIT, Routes, TheHost, with_clock},
};
use crate::{
    host::{
        Hosted, Order,
        room::{
            Identity, Refusal,
            people::door::{Admission, Join, OwnChange},
            view,
        },
    },
    language::message,
    screen::Wish,
};
use axum::{
    Extension, Router,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{HeaderMap, StatusCode, Uri},
    routing::{any, get, post},
};
use serde::Deserialize;
use std::{
    sync::{Arc, PoisonError},
    time::{Duration, Instant},
};
use tokio::{task::spawn_blocking, time::timeout};

/// A page is answered this often, news or none, so that it can tell a quiet game from a dead network.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// A page asks again sooner than this.
const WATCHED_FOR: Duration = Duration::from_secs(30);

type Served<G> = State<Arc<Routes<G>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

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

pub fn router<G: Hosted>(routes: Routes<G>) -> Router {
    let (room, routes) = (routes.room.clone(), Arc::new(routes));
    let in_words = move |response| std::future::ready(reply::put_into_words(response, || room.lock().language()));
    let no_such_route = |_: Identity| async { nothing() };
    Router::new()
        .route("/api/join", post(join))
        .route("/api/view", get(wait_for_view))
        .route("/api/act", post(act))
        .route("/api/wish", post(wish))
        .route("/api/ready", post(ready))
        .route("/api/me", get(myself).post(change_own))
        .route("/api/start", post(start))
        .route("/api/order", post(order))
        .route("/api/invitation", get(invitation))
        .route("/api/results", get(reports))
        .route("/api/results/{id}", get(sheet))
        .route("/api/guide", get(guide))
        .route("/api/odds", get(odds))
        .route("/api/art/{*name}", get(art))
        .route("/api/{*other}", any(no_such_route))
        .method_not_allowed_fallback(no_such_route)
        .fallback(get(page).fallback(|| async { nothing() }))
        .layer(BODY_LIMIT)
        .layer(axum::middleware::map_response(in_words))
        .with_state(routes)
}

fn nothing() -> Refused {
    Refused(StatusCode::NOT_FOUND, message!("http-nothing"))
}

async fn page<G: Hosted>(State(routes): Served<G>, uri: Uri, headers: HeaderMap) -> Answer {
    let (kind, file) = page_files::find(uri.path(), || routes.room.lock().language()).ok_or_else(nothing)?;
    Ok(reply::lasting(&headers, kind, &file))
}

async fn join<G: Hosted>(
    State(routes): Served<G>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    JsonBody(join): JsonBody<Join>,
) -> Answer {
    let address = request::forwarded_for(&headers).filter(|_| routes.is_behind_proxy).unwrap_or(peer.address);
    let guesses = || routes.guesses.lock().unwrap_or_else(PoisonError::into_inner);
    if guesses().is_barred(address, Instant::now()) {
        return Err(Refused(StatusCode::TOO_MANY_REQUESTS, message!("http-guesses")));
    }
    let admission = routes.room.change(|room| room.arrive(&join));
    match admission {
        Err(Refusal::WrongCode) => guesses().count_wrong(address, Instant::now()),
        _ => guesses().count_right(address, Instant::now()),
    }
    let (admission, mine) = (admission?, routes.room.lock().changes);
    if let Admission::Welcome(welcome) = &admission {
        routes.settled(Identity::Person(welcome.id), mine).await?;
    }
    Ok(reply::fresh(&headers, JSON, &reply::pack(&admission)?))
}

async fn wait_for_view<G: Hosted>(
    State(routes): Served<G>,
    who: Identity,
    headers: HeaderMap,
    wait: Result<Query<Wait>, QueryRejection>,
) -> Answer {
    let not_a_step = |_| Refused(StatusCode::BAD_REQUEST, message!("http-after"));
    let (Query(Wait { after, seen }), mut news) = (wait.map_err(not_a_step)?, routes.room.news());
    if seen.is_some() {
        let mut room = routes.room.lock();
        room.watched_until = room.watched_until.max(room.now + WATCHED_FOR);
        room.expect_heartbeats(who);
    }
    let token = request::token(&headers).ok_or(Refusal::Stranger)?;
    let is_old = || {
        let mut room = routes.room.lock();
        !room.calls_for(&token)
            && room.stamp(who).is_ok_and(|stamp| i64::try_from(stamp.step).ok() == after)
            && seen.as_ref().is_none_or(|seen| routes.packed_view(&mut room, who).is_ok_and(|view| view.tag == *seen))
    };
    let wait = if seen.is_some() { HEARTBEAT } else { LONGEST_WAIT };
    let waited = timeout(wait, async { while is_old() && news.changed().await.is_ok() {} }).await;
    // Their place may have gone to another browser meanwhile.
    routes.room.lock().recognise(&token)?;
    if waited.is_ok() || seen.is_none() {
        return routes.view(&headers, who, seen.is_some()).await;
    }
    Ok(with_clock(reply::no_news(), &routes.room.lock(), who))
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

async fn ready<G: Hosted>(State(routes): Served<G>, who: Identity, headers: HeaderMap, _: JsonBody<Nothing>) -> Answer {
    routes.view(&headers, who, false).await
}

async fn myself<G: Hosted>(State(routes): Served<G>, who: Identity, headers: HeaderMap) -> Answer {
    Ok(reply::fresh(&headers, JSON, &reply::pack(&routes.room.lock().myself(who)?)?))
}

async fn change_own<G: Hosted>(
    State(routes): Served<G>,
    who: Identity,
    headers: HeaderMap,
    JsonBody(change): JsonBody<OwnChange>,
) -> Answer {
    routes.change(&headers, who, |room| Ok(room.change_own(who, &change)?)).await
}

async fn start<G: Hosted>(routes: Served<G>, host: TheHost, headers: HeaderMap, _: JsonBody<Nothing>) -> Answer {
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
    let language = routes.room.lock().language();
    Ok(reply::fresh(&headers, JSON, &reply::pack(&routes.invitation.get().for_the_page(language))?))
}

async fn reports<G: Hosted>(State(routes): Served<G>, _: TheHost, headers: HeaderMap) -> Answer {
    let language = routes.room.lock().language();
    let games = routes.room.lock().all_results();
    Ok(reply::fresh(&headers, JSON, &routes.slowly(move |_| results::reports(&games, language)).await??))
}

async fn sheet<G: Hosted>(
    State(routes): Served<G>,
    _: TheHost,
    headers: HeaderMap,
    id: Result<Path<u64>, PathRejection>,
) -> Answer {
    let language = routes.room.lock().language();
    let game = id.ok().and_then(|Path(id)| routes.room.lock().results_of(id)).ok_or_else(nothing)?;
    Ok(reply::fresh(&headers, results::CSV, &routes.slowly(move |_| results::sheet(&game, language)).await?))
}

async fn guide<G: Hosted>(State(routes): Served<G>, _: Identity, headers: HeaderMap) -> Answer {
    let board = routes.room.lock().session().playthrough().board().clone();
    Ok(reply::lasting(&headers, JSON, &routes.slowly(move |_| reply::pack(&view::guide(&*board))).await??))
}

async fn odds<G: Hosted>(State(routes): Served<G>, who: Identity, headers: HeaderMap) -> Answer {
    let (board, seen) = routes.once_saved(|room| Ok(room.knowledge(who)?)).await?;
    let odds = routes.slowly(move |stop| board.odds(&seen, stop)).await?.ok_or_else(nothing)?;
    Ok(reply::fresh(&headers, JSON, &reply::pack(&odds)?))
}

async fn art<G: Hosted>(
    State(routes): Served<G>,
    _: Identity,
    headers: HeaderMap,
    name: Result<Path<String>, PathRejection>,
) -> Answer {
    let Path(name) = name.map_err(|_| nothing())?;
    let draw = routes.once_saved(|room| room.gallery.drawer(&name).ok_or_else(nothing)).await?;
    let svg = spawn_blocking(draw).await.map_err(Refused::own_fault)?;
    Ok(reply::lasting(&headers, SVG, &svg))
}
