//! Turns presses and drags on the board into edits.

use super::gesture::{Gesture, Kind};
use crate::{
    engine::{Area, Cells, Editable, Offset, Pos},
    ui::{
        context::Context,
        design::{Designer, Drag, Grab, Picked, Stroke, Tool, WholeEditor},
        kit::canvas::{Surface, cell_of},
    },
};
use egui::{Key, PointerButton, Pos2, Ui};

impl<E: WholeEditor> Designer<E> {
    pub fn follow_input(&mut self, ui: &Ui, surface: &Surface, context: &mut Context) {
        // A reload from disk can replace the design under a drag.
        self.gesture.take_if(|gesture| gesture.revision != self.document.revision());
        let (escape, adding, held) =
            ui.input(|input| (input.key_pressed(Key::Escape), input.modifiers.shift, input.pointer.any_down()));
        let covered = ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.ctx().any_popup_open();
        if escape && !covered && self.gesture.take().is_none() {
            self.state.deselect();
        }
        for &(point, button) in &surface.presses {
            if self.gesture.as_ref().is_some_and(|gesture| gesture.by_keyboard) {
                self.extend(point, surface);
                self.release(context);
            } else if self.gesture.take().is_none() {
                self.press(point, button, adding, surface);
                if surface.cursor.is_some() && !Tool::of(E::TOOLS, self.state.tool).drags {
                    self.release(context);
                }
            }
        }
        if let Some(point) = surface.pointer {
            self.extend(point, surface);
        }
        if self.gesture.as_ref().is_some_and(|gesture| !gesture.by_keyboard && !held) {
            self.release(context);
        }
    }

    fn press(&mut self, point: Pos2, button: PointerButton, adding: bool, surface: &Surface) {
        // A field that had the focus may have changed the design in this very frame.
        self.document.commit();
        self.state.presses += 1;
        let is_erasing = button == PointerButton::Secondary;
        let drag = Drag { from: point, to: point, is_erasing, reach: surface.reach() };
        // From here on, it is as if every cell lay on its place in the grid.
        let point = surface.spaces.on_grid(point).unwrap_or(Pos2::new(-1.0, -1.0));
        let (design, selection, cell) = (&self.document.design, &self.state.selection, cell_of(point));
        let size = design.size(self.state.page);
        let kind = match (button, self.state.tool) {
            (PointerButton::Primary | PointerButton::Secondary, _)
                if !adding && self.editor.follows(design, &self.state, &drag) =>
            {
                Kind::Free(drag)
            }
            _ if !size.contains(cell) && (self.state.tool.is_some() || button != PointerButton::Primary) => {
                return self.state.deselect();
            }
            (PointerButton::Secondary, _) => Kind::Erase,
            (PointerButton::Primary, Some(tool)) => Kind::Use(tool),
            (PointerButton::Primary, None) if adding => Kind::Band(selection.clone()),
            (PointerButton::Primary, None) => match self.editor.grab(design, point) {
                Grab::Handle(cells) if selection.len() <= 1 || !selection.contains(&cell) => Kind::Handle(cells),
                Grab::Object(cells) if !cells.is_subset(selection) => Kind::Move(cells),
                Grab::Nothing if !selection.contains(&cell) => Kind::Band(Cells::new()),
                _ => Kind::Move(selection.clone()),
            },
            _ => return,
        };
        let stroke = Stroke { start: point, trail: vec![size.clamp(cell)] };
        let (revision, by_keyboard, draft) = (self.document.revision(), surface.cursor.is_some(), design.clone());
        self.gesture =
            Some(Gesture { kind, stroke, draft, outcome: Ok(Cells::new()), loose: None, by_keyboard, revision });
        self.redraft();
    }

    fn extend(&mut self, point: Pos2, surface: &Surface) {
        let Some(Gesture { kind, stroke, .. }) = &mut self.gesture else { return };
        let size = self.document.design.size(self.state.page);
        let to = surface.spaces.on_grid(point).map(|point| size.clamp(cell_of(point))).filter(|&to| to != stroke.to());
        match (kind, to) {
            (Kind::Free(drag), _) if drag.to != point => drag.to = point,
            (Kind::Free(_), _) | (_, None) => return,
            (_, Some(to)) if surface.spaces.is_empty() => stroke.trail.extend(line(stroke.to(), to)),
            // The places between two spaces may belong to any others.
            (_, Some(to)) => stroke.trail.push(to),
        }
        self.redraft();
    }

    fn redraft(&mut self) {
        let Some(Gesture { kind, stroke, draft, outcome, loose, .. }) = &mut self.gesture else { return };
        let (page, by) = (self.state.page, stroke.to() - stroke.from());
        draft.clone_from(&self.document.design);
        *outcome = match kind {
            Kind::Use(tool) => self.editor.use_tool(*tool, draft, page, stroke),
            Kind::Free(drag) => self.editor.follow(draft, &self.state, drag).map(|picked| match picked {
                Picked::Cells(cells) => cells,
                Picked::Loose(picked) => {
                    *loose = Some(picked);
                    Cells::new()
                }
            }),
            Kind::Erase => {
                self.editor.erase(self.state.tool, draft, page, stroke);
                Ok(Cells::new())
            }
            Kind::Handle(cells) | Kind::Move(cells) if by == Offset::default() => Ok(cells.clone()),
            Kind::Handle(_) => self.editor.drag_handle(draft, stroke),
            Kind::Move(cells) => draft.shift(page, cells, by).map(|()| cells.iter().map(|&pos| pos + by).collect()),
            Kind::Band(kept) if stroke.trail.len() == 1 && stroke.from() != cell_of(stroke.start) => Ok(kept.clone()),
            Kind::Band(kept) => {
                Ok(Area::between(stroke.from(), stroke.to()).cells().chain(kept.iter().copied()).collect())
            }
        };
        self.gesture_steps += 1;
    }

    fn release(&mut self, context: &mut Context) {
        let Some(Gesture { draft, outcome, loose, .. }) = self.gesture.take() else { return };
        match outcome {
            Ok(selection) => {
                // A click that only selects is a wish to see the inspector.
                self.shows_playtest &= draft != self.document.design || (selection.is_empty() && loose.is_none());
                (self.document.design, self.state.selection, self.state.loose) = (draft, selection, loose);
                self.document.commit();
                self.catch_up(context);
            }
            Err(refusal) => context.toast(refusal),
        }
        context.egui.request_repaint();
    }
}

/// The cells after `from` on a straight line to `to`.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let span = to - from;
    let steps = span.right.abs().max(span.down.abs());
    let part = move |length: i32, step: i32| (length as f32 * step as f32 / steps as f32).round() as i32;
    (1..=steps).map(move |step| from + Offset { right: part(span.right, step), down: part(span.down, step) })
}
