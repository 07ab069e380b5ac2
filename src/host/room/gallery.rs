//! The pictures that views have named. Nothing else can be fetched, so a picture is no way round a secret.

use crate::{
    host::packed::Packed,
    picture::{
        Picture, light,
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
/// For all the photos in one picture, so that a class can fetch a board at once.
const PHOTO_BYTES: usize = 110_000;

/// An SVG that is drawn at the next fetch, which is not while the room is locked.
type Art = Arc<LazyLock<Packed, Box<dyn FnOnce() -> Packed + Send>>>;

#[derive(Default)]
pub struct Gallery(HashMap<String, Art>);

pub fn document_of(&screen::Art { bounds, ref draw, .. }: &screen::Art) -> Document {
    let (mut picture, size) = (Picture::default(), bounds.size() * PIXELS);
    draw(&mut picture);
    let layer = Layer { picture: &picture, source: bounds, target: Rect::from_min_size(Pos2::ZERO, size) };
    Document::new("", size, &[layer])
}

impl Gallery {
    pub fn add(&mut self, art: screen::Art) {
        let name = art.name.clone();
        let svg = move || {
            let document = document_of(&art);
            // The player of an exported page has its photos at hand, and cannot decode them.
            let lighter = cfg!(not(target_family = "wasm")).then(|| light::svg_within(&document, PHOTO_BYTES));
            Packed::new(lighter.flatten().unwrap_or_else(|| document.to_svg()))
        };
        self.0.entry(name).or_insert_with(|| Arc::new(LazyLock::new(Box::new(svg))));
    }

    /// Slow work that gives a picture. It first draws every other that is waiting, or a card that was slow to come
    /// would be one that nobody had asked for, and so in no hand.
    pub fn drawer(&self, name: &str) -> Option<impl FnOnce() -> Packed + Send + use<>> {
        let wanted = self.0.get(name)?.clone();
        let waiting: Vec<Art> = self.0.values().filter(|art| LazyLock::get(art).is_none()).cloned().collect();
        Some(move || {
            for art in &waiting {
                LazyLock::force(art);
            }
            Packed::clone(&wanted)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Mutex;

    #[test]
    fn the_first_fetch_does_the_same_work_whichever_card_it_is_for_and_the_rest_do_none() {
        let (mut gallery, drawn) = (Gallery::default(), Arc::new(Mutex::new(Vec::new())));
        for name in ["held", "hidden", "shown"] {
            let drawn = drawn.clone();
            let draw = Arc::new(move |_: &mut Picture| drawn.lock().unwrap().push(name));
            gallery.add(screen::Art { name: name.into(), bounds: screen::UNIT, draw });
        }
        for name in ["held", "hidden"] {
            gallery.drawer(name).unwrap()();
            drawn.lock().unwrap().sort_unstable();
            assert_eq!(*drawn.lock().unwrap(), ["held", "hidden", "shown"]);
        }
        assert!(gallery.drawer("unnamed").is_none());
    }
}
