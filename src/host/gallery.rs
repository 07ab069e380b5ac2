//! The pictures that views have named. Nothing else can be fetched, so a picture is no way round a secret.

use super::packed::Packed;
use crate::picture::{
    Picture,
    svg::{Document, Layer},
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
    /// One name must always stand for one picture.
    pub fn add(&mut self, name: String, bounds: Rect, draw: impl FnOnce(&mut Picture) + Send + 'static) -> String {
        if !self.0.contains_key(&name) {
            let svg = move || {
                let (mut picture, size) = (Picture::default(), bounds.size() * PIXELS);
                draw(&mut picture);
                let layer = Layer { picture: &picture, source: bounds, target: Rect::from_min_size(Pos2::ZERO, size) };
                Packed::new(Document::new("", size, &[layer]).to_svg())
            };
            self.0.insert(name.clone(), Arc::new(LazyLock::new(Box::new(svg))));
        }
        name
    }

    pub fn get(&self, name: &str) -> Option<Art> {
        self.0.get(name).cloned()
    }
}
