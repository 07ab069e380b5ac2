//! What the branch tool offers, and the inspector of a branch.

use super::{
    conditions::Terms,
    editor::{RaceEditor, RaceTool},
    track_palette,
};
use crate::{
    engine::{Seat, words},
    games::race::{Branch, Cell, Condition, Design, MAX_PLAYERS, TrackPart, TrackShape},
    language::{Arg, Message, message, say},
    picture::{Picture, race as art},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::{Rect, Ui};

/// Who may take a branch.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Anyone,
    Gate,
    Lane(Seat),
}

fn title(branch: &Branch) -> Message {
    match (branch.seat, branch.from, branch.to) {
        (Some(seat), ..) => message!("editor-branch-lane", seat = Arg::label(seat)),
        (None, None, _) => message!("editor-branch-way-in"),
        (None, _, None) => message!("editor-branch-to-finish"),
        (None, ..) if branch.path.is_empty() => message!("editor-branch-short-cut"),
        (None, ..) => message!("editor-branch-fork"),
    }
}

/// "4 cells from 7 to 16".
fn course(branch: &Branch) -> Message {
    let count = branch.path.places().len();
    match [branch.from, branch.to].map(|end| end.map(Arg::label)) {
        [Some(from), Some(to)] => message!("editor-course-between", count, from, to),
        [Some(from), None] => message!("editor-course-from", count, from),
        [None, Some(to)] => message!("editor-course-to", count, to),
        [None, None] => message!("cells", count),
    }
}

fn draw_sign(picture: &mut Picture, design: &Design, branch: &Branch, rect: Rect) {
    match (branch.seat, branch.when.is_empty(), branch.to) {
        (Some(seat), ..) => art::pawn(design, seat.0).draw(picture, rect.center(), 0.46),
        (None, false, _) => picture.symbol("🔒", rect.center(), 0.95),
        (None, true, None) => picture.symbol("🏁", rect.center(), 0.95),
        (None, true, Some(_)) => picture.symbol("🔀", rect.center(), 0.95),
    }
}

fn seats(design: &Design) -> impl Iterator<Item = Seat> + use<> {
    Seat::all(design.rules.players.min(MAX_PLAYERS) as usize)
}

impl RaceEditor {
    pub(super) fn branches_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        if edit.design.main_end().index() >= edit.design.grid().count() {
            widgets::section(ui, &say!(ui, "editor-branch-room"));
            widgets::note(ui, say!(ui, "editor-branch-room-note"));
            track_palette::shape_tiles_ui(ui, edit, &[TrackShape::Ring, TrackShape::Road]);
        }
        widgets::section(ui, &say!(ui, "editor-branches"));
        for index in 0..edit.design.branches.len() {
            let (design, branch) = (&*edit.design, &edit.design.branches[index]);
            let handle = design.branch_handle(index).filter(|&pos| design.cell_at(pos).is_some());
            let is_selected = handle.is_some_and(|pos| edit.state.selection.contains(&pos));
            let row = widgets::art_row(
                ui,
                &ui.say(&title(branch)),
                &ui.say(&course(branch)),
                is_selected,
                |picture, rect| draw_sign(picture, design, branch, rect),
            );
            if row.clicked() {
                self.sheets.clear();
                edit.state.selection = handle.into_iter().collect();
            }
            // No click on the board can reach it.
            if handle.is_none() && button(&say!(ui, "editor-remove-branch")).icon(icons::ICON_DELETE).clicked(ui) {
                return edit.design.remove_branch(index);
            }
        }
        widgets::note(
            ui,
            match edit.design.is_freehand() {
                true => {
                    say!(ui, "editor-click-branch-note")
                }
                false => {
                    say!(ui, "editor-drag-branch-note")
                }
            },
        );
        widgets::section(ui, &say!(ui, "editor-starts"));
        self.starts_ui(ui, edit);
    }

    pub(super) fn starts_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            for seat in seats(edit.design) {
                let (design, tool) = (&*edit.design, RaceTool::Start(seat));
                let (name, is_picking) =
                    (say!(ui, "editor-start-of", seat = Arg::label(seat)), edit.state.tool == Some(tool));
                let pawn = widgets::art_button(ui, egui::Vec2::splat(34.0), &name, is_picking, |picture, rect| {
                    art::pawn(design, seat.0).draw(picture, rect.center(), 0.46)
                });
                if pawn.clicked() {
                    self.pick_with(tool, edit);
                }
            }
        });
        widgets::note(ui, say!(ui, "editor-starts-note"));
        if !edit.design.rules.starts.is_empty() && button(&say!(ui, "editor-starts-reset")).clicked(ui) {
            edit.design.rules.starts.clear();
        }
        if edit.design.rules.is_loop && edit.design.branches.iter().all(|branch| branch.seat.is_none()) {
            repeat_ui(ui, edit, Seat(0), &say!(ui, "editor-starts-spread"));
        }
    }

    /// The branch that the cell lies on, and those that leave it.
    pub(super) fn cell_branches_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, cell: Cell) {
        for index in edit.design.branches_at(cell) {
            let count = edit.design.branches.len();
            ui.push_id(("branch", index), |ui| self.branch_ui(ui, edit, index));
            // The places of the others have shifted.
            if edit.design.branches.len() != count {
                return;
            }
        }
    }

    fn branch_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        widgets::section(ui, &ui.say(&title(&edit.design.branches[index])));
        ends_ui(ui, edit.design, index);
        self.access_ui(ui, edit, index);
        let branch = edit.design.branches[index].clone();
        let joins_finish =
            branch.to.filter(|&to| edit.design.is_finish(to)).map(|_| say!(ui, "editor-branch-joins-finish"));
        let (is_turned, is_removed) = ui
            .horizontal(|ui| {
                let is_turned = button(&say!(ui, "editor-branch-reverse"))
                    .icon(icons::ICON_SWAP_HORIZ)
                    .unless(joins_finish)
                    .clicked(ui);
                (is_turned, button(&say!(ui, "editor-remove-it")).icon(icons::ICON_DELETE).clicked(ui))
            })
            .inner;
        if is_turned {
            edit.design.reverse_branch(index);
        } else if is_removed {
            edit.design.remove_branch(index);
            edit.state.selection.clear();
        } else if let Some(seat) = branch.seat {
            repeat_ui(ui, edit, seat, &say!(ui, "editor-lane-repeat"));
        }
    }

    fn access_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let Branch { seat, mut when, .. } = edit.design.branches[index].clone();
        let mut access = seat.map_or(if when.is_empty() { Access::Anyone } else { Access::Gate }, Access::Lane);
        let lanes = seats(edit.design)
            .map(|seat| (Access::Lane(seat), say!(ui, "editor-access-seat", seat = Arg::label(seat))));
        let all = [(Access::Anyone, say!(ui, "editor-access-anyone")), (Access::Gate, say!(ui, "editor-access-gate"))];
        let all = Vec::from_iter(all.into_iter().chain(lanes));
        let is_changed =
            fields::dropdown(ui, &say!(ui, "editor-access-field"), ui.available_width(), &mut access, &all);
        let terms = Terms { design: edit.design, with_money: self.shows_money };
        match access {
            Access::Anyone => when = Condition::default(),
            Access::Gate if when.is_empty() => when.0.push(terms.next_test(&when)),
            Access::Gate | Access::Lane(_) => {
                terms.condition_ui(ui, &mut when, &say!(ui, "editor-of-gate"), &say!(ui, "editor-only-if"))
            }
        }
        if is_changed {
            edit.design.set_lane(index, if let Access::Lane(seat) = access { Some(seat) } else { None });
        }
        if when != edit.design.branches[index].when {
            self.list_tokens(when.tokens(), edit);
            edit.design.branches[index].when = when;
        }
        if let Some(advice) = advice(edit.design, index) {
            widgets::note(ui, ui.say(&advice));
        }
    }
}

/// What is still to be done before the branch is of use, or else what a lane means.
fn advice(design: &Design, index: usize) -> Option<Message> {
    let (branch, numbers) = (&design.branches[index], design.numbers_on(TrackPart::Branch(index)));
    let is_started_on = seats(design).any(|seat| numbers.contains(&design.start_of(seat).0));
    match (branch.when.tokens().find(|token| !design.can_come_by(token)), branch.seat) {
        (Some(token), _) => Some(message!("editor-gate-unopenable", token = words::brief(token))),
        _ if branch.from.is_none() && !is_started_on => Some(message!("editor-way-in-unused")),
        (None, Some(seat)) => Some(message!("editor-lane-about", seat = Arg::label(seat))),
        (None, None) => None,
    }
}

fn ends_ui(ui: &mut Ui, design: &mut Design, index: usize) {
    let earlier = 1..=design.numbers_on(TrackPart::Branch(index)).start.saturating_sub(1).max(1);
    let Branch { from, to, .. } = &mut design.branches[index];
    phrase::sentence(ui, |ui| {
        ui.label(if from.is_some() { say!(ui, "editor-branch-leaves") } else { say!(ui, "editor-branch-begins-open") });
        if let Some(from) = from {
            phrase::number(ui, &say!(ui, "editor-branch-leaves-field"), &mut from.0, earlier.clone());
        }
        ui.label(if to.is_some() { say!(ui, "editor-branch-joins") } else { say!(ui, "editor-branch-ends-open") });
        if let Some(to) = to {
            phrase::number(ui, &say!(ui, "editor-branch-joins-field"), &mut to.0, earlier);
        }
    });
}

fn repeat_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>, seat: Seat, label: &str) {
    let obstacle = edit.design.obstacle_to_repeating(seat).map(|obstacle| ui.say(&obstacle));
    let repeat = button(label).icon(icons::ICON_ROTATE_RIGHT).wide().unless(obstacle);
    let hint = say!(ui, "editor-repeat-about", seat = Arg::label(seat));
    if repeat.show(ui).on_hover_text(hint).clicked()
        && let Err(refusal) = edit.design.repeat_round(seat)
    {
        edit.context.toast(refusal);
    }
}
