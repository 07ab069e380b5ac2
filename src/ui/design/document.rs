//! The open design, with its history and its problems.

use crate::{
    engine::{Checked, Designed, Problem, rewriting},
    language::message,
    ui::{context::Context, kit::Job},
};
use std::sync::Arc;

/// Editors change `design` freely. When a gesture ends, whatever it changed becomes one undo step.
pub struct Document<G: Designed> {
    pub design: G::Design,
    /// The design as the last gesture left it.
    settled: G::Design,
    undo: Vec<G::Design>,
    redo: Vec<G::Design>,
    saved: Option<G::Design>,
    focus: Option<egui::Id>,
    /// The design that `checked` is about.
    seen: Option<G::Design>,
    revision: u64,
    checked: Checked<G>,
    search: Option<Job<Vec<Problem>>>,
}

impl<G: Designed> Document<G> {
    /// A design that is not `safe` exists nowhere else, so it counts as modified from the start.
    pub fn new(design: G::Design, safe: bool) -> Self {
        Self {
            settled: design.clone(),
            saved: safe.then(|| design.clone()),
            design,
            undo: Vec::new(),
            redo: Vec::new(),
            focus: None,
            seen: None,
            revision: 0,
            checked: Checked { board: None, problems: Vec::new() },
            search: None,
        }
    }

    /// Checks the design if it has changed.
    pub fn refresh(&mut self, context: &Context) {
        if self.seen.as_ref() != Some(&self.design) {
            (self.seen, self.checked) = (Some(self.design.clone()), rewriting::check(&self.design));
            let search =
                |board: Arc<G>| context.jobs.once(message!("job-problems"), move |stop| board.deep_problems(stop));
            self.search = self.checked.board.clone().map(search);
            self.revision += 1;
            context.egui.request_repaint();
        }
        if let Some(Ok(found)) = Job::finish(&mut self.search) {
            self.checked.problems.extend(found);
        }
    }

    /// Grows with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn board(&self) -> Option<&Arc<G>> {
        self.checked.board.as_ref()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.checked.problems
    }

    /// The design to edit, beside the board that it last gave.
    pub fn parts(&mut self) -> (&mut G::Design, Option<&Arc<G>>) {
        (&mut self.design, self.checked.board.as_ref())
    }

    /// A gesture lasts while a button is held, or while one text field keeps the focus.
    pub fn end_frame(&mut self, ctx: &egui::Context) {
        let focus = ctx.memory(|memory| memory.focused());
        let typing = std::mem::replace(&mut self.focus, focus) == focus && ctx.text_edit_focused();
        if !typing && !ctx.input(|input| input.pointer.any_down()) {
            self.commit();
        }
    }

    pub fn is_mid_gesture(&self) -> bool {
        self.design != self.settled
    }

    pub fn commit(&mut self) {
        if self.is_mid_gesture() {
            self.undo.push(std::mem::replace(&mut self.settled, self.design.clone()));
            self.redo.clear();
        }
    }

    /// As one undo step.
    pub fn replace(&mut self, design: G::Design, context: &Context) {
        self.commit();
        self.design = design;
        self.commit();
        self.refresh(context);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.is_mid_gesture()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.design = earlier.clone();
            self.redo.push(std::mem::replace(&mut self.settled, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.design = later.clone();
            self.undo.push(std::mem::replace(&mut self.settled, later));
        }
    }

    /// As it was last saved or opened, unless it exists nowhere else.
    pub fn saved(&self) -> Option<&G::Design> {
        self.saved.as_ref()
    }

    pub fn is_modified(&self) -> bool {
        self.saved.as_ref() != Some(&self.design)
    }

    /// Says whether the file now holds this design, or something else.
    pub fn set_saved(&mut self, saved: bool) {
        self.commit();
        self.saved = saved.then(|| self.design.clone());
    }
}
