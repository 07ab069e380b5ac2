//! Things that keep to no cell, such as stickers, and drags that follow the pointer itself.

use crate::{
    engine::{Cells, Photo, Refusal},
    picture::Picture,
    ui::design::{DesignOf, Edit, EditState, Editor},
};
use egui::{Pos2, Ui};

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Pos2,
    pub to: Pos2,
    /// With the right button.
    pub is_erasing: bool,
    /// How near a handle a press must be, at the present zoom.
    pub reach: f32,
}

/// What is selected after a drag.
pub enum Picked {
    Cells(Cells),
    Loose(usize),
}

impl Drag {
    /// A hand shakes a little in a click.
    pub fn is_click(&self) -> bool {
        self.from.distance(self.to) < self.reach / 3.0
    }
}

/// A loose thing is known by a number of the editor's own.
pub trait Loose: Editor {
    /// Whether pictures can be dropped on its board.
    const TAKES_PICTURES: bool = false;

    /// Whether a press begins a drag for `follow`.
    fn follows(&self, _design: &DesignOf<Self>, _state: &EditState<Self::Tool>, _press: &Drag) -> bool {
        false
    }

    /// As with any gesture, it is run on a copy of the design whenever the pointer moves.
    fn follow(
        &self,
        _design: &mut DesignOf<Self>,
        _state: &EditState<Self::Tool>,
        _drag: &Drag,
    ) -> Result<Picked, Refusal> {
        Ok(Picked::Cells(Cells::new()))
    }

    fn draw_handles(_picture: &mut Picture, _design: &DesignOf<Self>, _loose: usize, _reach: f32) {}

    fn loose_ui(&mut self, _ui: &mut Ui, _edit: &mut Edit<'_, Self>, _loose: usize) {}

    fn copy_loose(_design: &DesignOf<Self>, _loose: usize) -> Option<String> {
        None
    }

    fn remove_loose(_design: &mut DesignOf<Self>, _loose: usize) {}

    /// Tells whether the text was for it. `at` is the pointer, if that is on the board.
    fn paste(&mut self, _edit: &mut Edit<'_, Self>, _text: &str, _at: Option<Pos2>) -> bool {
        false
    }

    fn receive_dropped(&mut self, _edit: &mut Edit<'_, Self>, _photos: Vec<Photo>) {}
}
