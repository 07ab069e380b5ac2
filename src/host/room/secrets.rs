//! Tokens and join codes, from the system's random source.

use crate::{
    language::{Message, message},
    store::hosting::TokenHash,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// With no vowels a code spells no word, and with no digits it is typed on one keyboard.
const CODE_LETTERS: &[u8; 16] = b"BCDFGHJKLMNPRSTZ";
const CODE_LENGTH: usize = 5;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct NoRandomness(getrandom::Error);

impl NoRandomness {
    pub fn message(&self) -> Message {
        message!("host-no-randomness", cause = self.0.to_string())
    }
}

fn random_bytes<const N: usize>() -> Result<[u8; N], NoRandomness> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(NoRandomness)
}

pub fn new_token() -> Result<String, NoRandomness> {
    random_bytes::<24>().map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

/// The same for as long as a browser keeps its key, and another in each room.
pub fn token_for(code: &str, key: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(format!("{code} {key}")))
}

pub fn new_code() -> Result<String, NoRandomness> {
    let letter = |byte: u8| char::from(CODE_LETTERS[usize::from(byte) % CODE_LETTERS.len()]);
    Ok(random_bytes::<CODE_LENGTH>()?.into_iter().map(letter).collect())
}

pub fn hash(token: &str) -> TokenHash {
    TokenHash(Sha256::digest(token).into())
}

/// In constant time.
pub fn are_equal(one: &TokenHash, other: &TokenHash) -> bool {
    one.0.ct_eq(&other.0).into()
}

/// A typed code may be in any case, and have spaces.
pub fn is_code(typed: &str, code: &str) -> bool {
    let plain = |text: &str| hash(&text.split_whitespace().collect::<String>().to_uppercase());
    are_equal(&plain(typed), &plain(code))
}
