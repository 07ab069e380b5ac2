//! What the Track and Branch tools do where cells lie anywhere: each click adds a space after the selected one.

use super::{editor::RaceTool, track_palette};
use crate::{
    engine::{Cells, Outlines, Refusal},
    games::race::{Cell, Design, SPACE_SIZES, TrackStyle},
    language::{Message, message, say},
    picture::{grid_rect, race::GROUND_MARGIN},
    ui::{
        design::{Drag, EditState},
        kit::{speech::Speaks, widgets},
    },
};
use egui::{Rect, Ui, Vec2};

/// A press further out than this share of a space's width sizes it.
const RIM: f32 = 0.38;

fn selected(design: &Design, state: &EditState<RaceTool>) -> Option<Cell> {
    design.cell_at(*state.selection.first().filter(|_| state.selection.len() == 1)?)
}

/// Gives the cell to select. `outlines` are those of the background.
pub fn follow(
    design: &mut Design,
    state: &EditState<RaceTool>,
    drag: &Drag,
    outlines: Option<&Outlines>,
) -> Result<Cells, Refusal> {
    let (last, is_branching) = (selected(design, state), state.tool == Some(RaceTool::Branch));
    let pressed = design.space_at(drag.from).and_then(|cell| Some((cell, design.space(cell)?)));
    let cell = match pressed {
        Some((cell, _)) if drag.is_erasing => {
            design.remove_space(cell);
            None
        }
        None if drag.is_erasing => None,
        Some((cell, _)) if drag.is_click() => {
            let has_joined = is_branching && last.is_some_and(|end| design.join_branch(end, cell));
            (!has_joined).then_some(cell)
        }
        Some((cell, space)) => {
            let [before, now] = [drag.from, drag.to].map(|point| point.distance(space.center()));
            match before > RIM * space.width() {
                true => design.set_space(cell, space.center(), space.width() * now / before),
                false => design.set_space(cell, space.center() + (drag.to - drag.from), space.width()),
            }
            Some(cell)
        }
        None if !grid_rect(design.grid()).contains(drag.from) => None,
        None => {
            let space = new_space(design, last, drag, outlines);
            Some(match last {
                _ if !is_branching => design.add_space(last, space)?,
                Some(from) => design.add_branch_space(from, space)?,
                None => return Err(message!("editor-fork-first").into()),
            })
        }
    };
    Ok(cell.and_then(|cell| design.pos(cell)).into_iter().collect())
}

/// As large as it is dragged, or else as it is drawn, or else as the last.
fn new_space(design: &Design, last: Option<Cell>, drag: &Drag, outlines: Option<&Outlines>) -> Rect {
    let square = |size| Rect::from_center_size(drag.from, Vec2::splat(size));
    if drag.from.distance(drag.to) > SPACE_SIZES.start() / 2.0 {
        return square(2.0 * drag.from.distance(drag.to));
    }
    let page = grid_rect(design.grid()).expand(GROUND_MARGIN);
    let drawn = outlines.filter(|_| design.shown_track_style() == TrackStyle::Drawn);
    let drawn = drawn.and_then(|outlines| outlines.around(drag.from, page, SPACE_SIZES.into()));
    // A shape that is a space already is no new one.
    let drawn = drawn.filter(|space| design.space_at(space.center()).is_none());
    drawn.unwrap_or_else(|| square(design.space(last.unwrap_or(design.main_end())).map_or(1.0, |space| space.width())))
}

pub fn prompt(design: &Design, state: &EditState<RaceTool>) -> Option<Message> {
    let last = selected(design, state);
    Some(match state.tool? {
        RaceTool::Track if design.main_end() == Cell(0) => message!("editor-prompt-first-space"),
        RaceTool::Track if last.is_some_and(|last| last != design.main_end()) => {
            message!("editor-prompt-insert-space")
        }
        RaceTool::Track => message!("editor-prompt-next-space"),
        RaceTool::Branch => match last.map(|last| design.branch_ending_on(last)) {
            None => message!("editor-prompt-fork"),
            Some(None) => message!("editor-prompt-other-way"),
            Some(Some(_)) => message!("editor-prompt-join"),
        },
        _ => return None,
    })
}

pub fn palette_ui(ui: &mut Ui, design: &mut Design) {
    widgets::section(ui, &say!(ui, "editor-spaces"));
    widgets::note(ui, say!(ui, "editor-spaces-note"));
    widgets::note(ui, say!(ui, "editor-spaces-fork-note"));
    track_palette::switches_ui(ui, design);
}
