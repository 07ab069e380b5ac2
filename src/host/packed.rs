use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::io::Write;

/// A body that is compressed once, however many ask for it.
#[derive(Clone)]
pub struct Packed {
    pub plain: Bytes,
    pub gzipped: Option<Bytes>,
    /// It differs whenever the body does.
    pub tag: String,
}

impl Packed {
    pub fn new(plain: impl Into<Bytes>) -> Self {
        let (plain, mut encoder) = (plain.into(), GzEncoder::new(Vec::new(), Compression::default()));
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish()).ok().map(Bytes::from);
        let tag = hex::encode(&Sha256::digest(&plain)[..8]);
        Self { plain, gzipped, tag }
    }
}
