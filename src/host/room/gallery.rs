//! The pictures that views have named. Nothing else can be fetched, so a picture is no way round a secret.

use crate::{
    host::http::packed::Packed,
    picture::{
        Picture,
        svg::{Document, Layer},
    },
    screen,
};
use emath::{Pos2, Rect};
use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

/// The size that an SVG gives itself, for one unit of its picture.
const PIXELS: f32 = 100.0;

/// An SVG that is drawn when it is first fetched, which is not while the room is locked.
pub type Art = Arc<LazyLock<Packed, Box<dyn FnOnce() -> Packed + Send>>>;

#[derive(Default)]
pub struct Gallery(HashMap<String, Art>);

impl Gallery {
    pub fn add(&mut self, screen::Art { name, bounds, draw }: screen::Art) {
        let svg = move || {
            let (mut picture, size) = (Picture::default(), bounds.size() * PIXELS);
            draw(&mut picture);
            let layer = Layer { picture: &picture, source: bounds, target: Rect::from_min_size(Pos2::ZERO, size) };
            Packed::new(Document::new("", size, &[layer]).to_svg())
        };
        self.0.entry(name).or_insert_with(|| Arc::new(LazyLock::new(Box::new(svg))));
    }

    pub fn get(&self, name: &str) -> Option<Art> {
        self.0.get(name).cloned()
    }
}
