//! Responses, and the refusals that become them.

use crate::{
    host::{packed::Packed, room::Refusal},
    language::{Language, Message, message},
};
use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

pub const JSON: &str = "application/json";
pub const SVG: &str = "image/svg+xml";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// A status, with a sentence for the player.
#[derive(Clone)]
pub struct Refused(pub StatusCode, pub Message);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::Stranger | Refusal::Gone(_) => StatusCode::UNAUTHORIZED,
            Refusal::WrongCode | Refusal::Shut(_) | Refusal::Illegal(_) => StatusCode::FORBIDDEN,
            Refusal::BadJoin(_) => StatusCode::BAD_REQUEST,
            Refusal::Full | Refusal::Stale => StatusCode::CONFLICT,
            Refusal::NoRandomness(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self(status, refusal.message())
    }
}

impl Refused {
    pub fn own_fault(cause: impl std::fmt::Display) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, message!("host-fault", cause = cause.to_string()))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let mut response = respond(JSON, Bytes::new());
        response.extensions_mut().insert(self.1);
        *response.status_mut() = self.0;
        if self.0 == StatusCode::UNAUTHORIZED {
            set(&mut response, header::WWW_AUTHENTICATE, "Bearer");
        }
        response
    }
}

/// A refusal gets its words last, where the game's language is known.
pub fn put_into_words(mut response: Response, language: impl FnOnce() -> Language) -> Response {
    if let Some(why) = response.extensions_mut().remove::<Message>() {
        *response.body_mut() = serde_json::json!({ "error": language().say(&why) }).to_string().into();
        set(&mut response, HeaderName::from_static("gridsmith-cause"), why.id);
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
    response
}

pub fn set(response: &mut Response, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
}

fn respond(kind: &str, body: Bytes) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, body).into_response()
}

/// A wait has ended with nothing to tell.
pub fn no_news() -> Response {
    (StatusCode::NO_CONTENT, [(header::CACHE_CONTROL, "no-store")]).into_response()
}

pub fn pack(value: &impl Serialize) -> Result<Packed, Refused> {
    serde_json::to_vec(value).map(Packed::new).map_err(Refused::own_fault)
}

/// Compressed, if the request's headers allow that.
pub fn fresh(asked: &HeaderMap, kind: &str, body: &Packed) -> Response {
    let encodings = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let takes_gzip = encodings.split(',').any(|encoding| {
        let (name, quality) = encoding.split_once(';').unwrap_or((encoding, ""));
        let is_refused = quality.trim().strip_prefix("q=").is_some_and(|quality| quality.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    });
    let gzipped = body.gzipped.as_ref().filter(|_| takes_gzip);
    let mut response = respond(kind, gzipped.unwrap_or(&body.plain).clone());
    set(&mut response, header::VARY, "Accept-Encoding");
    if gzipped.is_some() {
        set(&mut response, header::CONTENT_ENCODING, "gzip");
    }
    response
}

/// The same, for what a browser may keep and then only ask whether it has changed.
pub fn lasting(asked: &HeaderMap, kind: &str, body: &Packed) -> Response {
    let tag = format!("W/\"{}\"", body.tag);
    let is_kept = asked.get(header::IF_NONE_MATCH).is_some_and(|kept| *kept == *tag);
    let mut response = if is_kept { respond(kind, Bytes::new()) } else { fresh(asked, kind, body) };
    if is_kept {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
    }
    set(&mut response, header::CACHE_CONTROL, "private, no-cache");
    set(&mut response, header::ETAG, &tag);
    response
}
