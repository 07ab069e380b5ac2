//! SVG for a phone, whose photos together keep to a number of bytes.

use super::svg::Document;
use crate::{engine::Photo, picture::Art};
use std::collections::HashMap;

const JPEG_QUALITY: u8 = 65;
/// About what a small JPEG of that quality takes.
const BYTES_PER_PIXEL: f32 = 0.25;
const MOST_TRIES: usize = 4;

/// With smaller copies of the photos, all equally sharp. There is none if the photos are light enough as they are.
pub fn svg_within(document: &Document, most_bytes: usize) -> Option<String> {
    let mut shown: HashMap<u64, (&Photo, f32)> = HashMap::new();
    for symbol in &document.symbols {
        if let Art::Photo(photo) = &symbol.art {
            let (_, side) = shown.entry(photo.key()).or_insert((photo, 1.0));
            *side = side.max(symbol.side_shown);
        }
    }
    if shown.values().map(|(photo, _)| photo.bytes().len()).sum::<usize>() <= most_bytes {
        return None;
    }
    let area: f32 = shown.values().map(|(photo, side)| side * side * photo.aspect().min(photo.aspect().recip())).sum();
    let (mut density, mut copies) = ((most_bytes as f32 / BYTES_PER_PIXEL / area).sqrt(), HashMap::new());
    for _ in 0..MOST_TRIES {
        for (&key, &(photo, side)) in &shown {
            let copy = photo.compressed((side * density).max(8.0) as u32, JPEG_QUALITY).ok();
            copies.insert(key, copy.filter(|copy| copy.bytes().len() < photo.bytes().len()).unwrap_or(photo.clone()));
        }
        let excess = copies.values().map(|copy| copy.bytes().len()).sum::<usize>() as f32 / most_bytes as f32;
        if excess <= 1.0 {
            break;
        }
        density *= 0.93 / excess.sqrt();
    }
    Some(document.to_svg_with(&|photo| copies.get(&photo.key()).unwrap_or(photo).data_url()))
}
