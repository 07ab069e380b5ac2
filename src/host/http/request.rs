//! What the routes take from a request, with a sentence for each refusal.

use super::reply::Refused;
use crate::{engine::words, host::room::secrets, language::message, store::hosting::TokenHash};
use axum::{
    Json,
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, Request},
    http::{HeaderMap, StatusCode, header},
};
use serde::de::DeserializeOwned;
use std::{net::IpAddr, time::Duration};

pub const BODY_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(64 << 10);
pub const TIME_FOR_A_BODY: Duration = Duration::from_secs(5);

pub fn token(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secrets::hash(token.trim()))
}

/// The address that a proxy says it had the request from. Anything before its own entry, the client wrote.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

/// JSON under any `Content-Type`. An empty body reads as an empty object.
pub struct JsonBody<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refused> {
        let unread = |status| match status {
            StatusCode::PAYLOAD_TOO_LARGE => Refused(status, message!("http-too-large")),
            _ => Refused(status, message!("http-cut-short")),
        };
        let body = tokio::time::timeout(TIME_FOR_A_BODY, Bytes::from_request(request, state)).await;
        let body = body.map_err(|_| unread(StatusCode::REQUEST_TIMEOUT))?.map_err(|why| unread(why.status()))?;
        let read = match body.trim_ascii() {
            // Serde would take a list for a struct's fields in order.
            [b'[', ..] => Err("it is a list".to_owned()),
            body => Json::from_bytes(if body.is_empty() { b"{}" } else { body }).map_err(|why| why.body_text()),
        };
        read.map(|Json(value)| Self(value)).map_err(|cause| {
            Refused(StatusCode::BAD_REQUEST, message!("http-unreadable", cause = words::shorten(&cause, 200)))
        })
    }
}
