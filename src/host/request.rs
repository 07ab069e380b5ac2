//! Reading a request, within bounds.

use super::{reply::Refused, secrets};
use crate::{engine::words, store::hosting::TokenHash};
use http_body_util::BodyExt;
use hyper::{
    StatusCode,
    body::{Body, Incoming},
    header,
    http::request::Parts,
};
use serde::de::DeserializeOwned;
use std::{net::IpAddr, time::Duration};

const MOST_BODY_BYTES: usize = 64 << 10;
/// A client that is cut off while it sends may never see the refusal, so this much is read and thrown away.
const MOST_BYTES_DISCARDED: usize = 16 << 20;
const TIME_FOR_A_BODY: Duration = Duration::from_secs(5);

pub struct Request {
    pub head: Parts,
    pub peer: IpAddr,
    body: Result<Vec<u8>, StatusCode>,
}

impl Request {
    pub async fn read(request: hyper::Request<Incoming>, peer: IpAddr) -> Self {
        let (head, mut incoming) = request.into_parts();
        let (mut body, mut length) = (Vec::new(), 0);
        let announced = usize::try_from(incoming.size_hint().lower()).unwrap_or(usize::MAX);
        let is_whole = tokio::time::timeout(TIME_FOR_A_BODY, async {
            while length.max(announced) <= MOST_BYTES_DISCARDED {
                let Some(frame) = incoming.frame().await else { return true };
                let Ok(frame) = frame else { break };
                let data = frame.into_data().unwrap_or_default();
                length += data.len();
                if length <= MOST_BODY_BYTES {
                    body.extend_from_slice(&data);
                }
            }
            false
        });
        let body = match is_whole.await {
            _ if length.max(announced) > MOST_BODY_BYTES => Err(StatusCode::PAYLOAD_TOO_LARGE),
            Ok(true) => Ok(body),
            Ok(false) => Err(StatusCode::BAD_REQUEST),
            Err(_) => Err(StatusCode::REQUEST_TIMEOUT),
        };
        Self { head, peer, body }
    }

    pub fn token(&self) -> Option<TokenHash> {
        let (scheme, token) = self.head.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| secrets::hash(token.trim()))
    }

    /// The address that a proxy says it had the request from. Anything before its own entry, the client wrote.
    pub fn forwarded_for(&self) -> Option<IpAddr> {
        let list = self.head.headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    }

    pub fn query(&self, name: &str) -> Option<&str> {
        self.head.uri.query()?.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    /// An empty body reads as an empty object.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refused> {
        let body = self.body.as_ref().map_err(|&status| {
            let is_large = status == StatusCode::PAYLOAD_TOO_LARGE;
            Refused(status, if is_large { "That is more than 64 KiB." } else { "The request was cut short." }.into())
        })?;
        let unreadable = |cause: &str| {
            Refused(StatusCode::BAD_REQUEST, format!("The host cannot read that: {}.", words::shorten(cause, 200)))
        };
        match body.trim_ascii() {
            // Serde would take a list for a struct's fields in order.
            [b'[', ..] => Err(unreadable("it is a list")),
            body => serde_json::from_slice(if body.is_empty() { b"{}" } else { body })
                .map_err(|error| unreadable(&error.to_string())),
        }
    }
}
