//! What the routes share: who is asking, and how a change is made, saved and then shown.

use super::{
    connections::Peer,
    guesses::Guesses,
    invitation::SharedInvitation,
    receipts::{Receipts, Try},
    reply::{self, JSON, Refused},
    request,
};
use crate::{
    engine::Stop,
    host::{
        Hosted, Room, SharedRoom,
        packed::Packed,
        room::{
            Identity, Refusal,
            view::{Stamp, Viewer},
        },
        saver::{SaveProgress, SaveStatus},
    },
    language::message,
};
use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, StatusCode, request::Parts},
    response::Response,
};
use serde_json::json;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};
use tokio::{
    sync::{Semaphore, watch},
    task::spawn_blocking,
    time::timeout,
};

pub const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// A page says when its tiles are in sight. One that never does gains no more than this.
const TIME_FOR_PICTURES: Duration = Duration::from_secs(10);

pub type Answer = Result<Response, Refused>;

pub struct Routes<G: Hosted> {
    pub room: SharedRoom<G>,
    pub invitation: SharedInvitation,
    pub is_behind_proxy: bool,
    saving: SaveProgress,
    stop: Stop,
    pub guesses: Mutex<Guesses>,
    receipts: Mutex<Receipts>,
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
        let who = room.recognise(&request::token(&head.headers).ok_or(Refusal::Stranger)?)?;
        room.hear_from(who);
        head.extensions.get::<Peer>().inspect(|peer| peer.set_known());
        Ok(who)
    }
}

/// A route that takes this needs the host's token.
pub struct TheHost;

impl<G: Hosted> FromRequestParts<Arc<Routes<G>>> for TheHost {
    type Rejection = Refused;

    async fn from_request_parts(head: &mut Parts, routes: &Arc<Routes<G>>) -> Result<Self, Refused> {
        let is_host = Identity::from_request_parts(head, routes).await? == Identity::Host;
        is_host.then_some(Self).ok_or(Refused(StatusCode::FORBIDDEN, message!("http-host-only")))
    }
}

fn not_saved() -> Refused {
    Refused(StatusCode::SERVICE_UNAVAILABLE, message!("http-not-saved"))
}

pub fn with_clock<G: Hosted>(mut response: Response, room: &Room<G>, who: Identity) -> Response {
    if let Some(clock) = room.clock(who) {
        reply::set(&mut response, HeaderName::from_static("gridsmith-clock"), &json!(clock).to_string());
    }
    response
}

impl<G: Hosted> Routes<G> {
    pub fn new(
        room: SharedRoom<G>,
        invitation: SharedInvitation,
        is_behind_proxy: bool,
        saving: Option<watch::Receiver<SaveStatus>>,
        stop: Stop,
    ) -> Self {
        let (guesses, views, slow_answers) = (Mutex::default(), Mutex::default(), Semaphore::new(1).into());
        let (saving, receipts) = (SaveProgress(saving), Receipts::new().into());
        Self { room, invitation, is_behind_proxy, saving, stop, guesses, receipts, views, slow_answers }
    }

    pub async fn slowly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, Refused> {
        let busy = |_| Refused(StatusCode::SERVICE_UNAVAILABLE, message!("http-busy"));
        let turn = timeout(LONGEST_WAIT, self.slow_answers.clone().acquire_owned()).await.map_err(busy)?;
        let stop = self.stop.clone();
        // The turn goes with the work, which carries on if its client hangs up.
        spawn_blocking(move || (work(&stop), turn).0).await.map_err(Refused::own_fault)
    }

    pub async fn change(
        &self,
        headers: &HeaderMap,
        who: Identity,
        change: impl FnOnce(&mut Room<G>) -> Result<(), Refusal>,
    ) -> Answer {
        // An answer that comes after its time has run out finds the game moved on.
        self.room.change(Room::tick);
        let tried = Try::of(headers)?;
        let mine = self.receipts.lock().unwrap_or_else(PoisonError::into_inner).once(who, tried, || {
            self.room.change(change)?;
            Ok(self.room.lock().changes)
        })?;
        self.dealt(who).await;
        let view = self.view(headers, who, tried.is_some()).await;
        self.require_kept(mine).and(view)
    }

    /// Waits until the deals that a change has led to are drawn, and all of it is on disk.
    pub async fn settled(&self, who: Identity, change: u64) -> Result<(), Refused> {
        self.dealt(who).await;
        self.once_saved(|_| Ok(())).await?;
        self.require_kept(change)
    }

    async fn dealt(&self, who: Identity) {
        let mut news = self.room.news();
        let dealt = async { while self.room.lock().is_busy(who) && news.changed().await.is_ok() {} };
        // After that time the view says that it is still dealing.
        timeout(LONGEST_WAIT, dealt).await.ok();
    }

    fn require_kept(&self, change: u64) -> Result<(), Refused> {
        if self.saving.was_taken_back(change) { Err(not_saved()) } else { Ok(()) }
    }

    /// Whatever tells of the game goes out through this, or it could show a card that is then taken back.
    pub async fn once_saved<T>(&self, look: impl Fn(&mut Room<G>) -> Result<T, Refused>) -> Result<T, Refused> {
        timeout(LONGEST_WAIT, self.saving.once_saved(&self.room, look)).await.ok().flatten().ok_or_else(not_saved)?
    }

    pub async fn view(&self, headers: &HeaderMap, who: Identity, is_for_a_page: bool) -> Answer {
        self.once_saved(|room| {
            let view = self.packed_view(room, who)?;
            room.start_clock(who, if is_for_a_page { TIME_FOR_PICTURES } else { Duration::ZERO });
            let mut response = reply::fresh(headers, JSON, &view);
            reply::set(&mut response, HeaderName::from_static("gridsmith-tag"), &view.tag);
            if let Some(own) = room.own_score(who) {
                reply::set(&mut response, HeaderName::from_static("gridsmith-own"), &json!(own).to_string());
            }
            Ok(with_clock(response, room, who))
        })
        .await
    }

    pub fn packed_view(&self, room: &mut Room<G>, who: Identity) -> Result<Packed, Refused> {
        let (stamp, mut views) = (room.stamp(who)?, self.views.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((_, view)) = views.get(&stamp.viewer).filter(|(made_at, _)| *made_at == stamp) {
            return Ok(view.clone());
        }
        let view = reply::pack(&room.view(who)?)?;
        views.insert(stamp.viewer, (stamp, view.clone()));
        Ok(view)
    }
}
