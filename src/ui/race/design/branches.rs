//! What the branch tool offers, and the inspector of a branch.

use super::{
    conditions::Terms,
    editor::{RaceEditor, RaceTool},
    track_palette,
};
use crate::{
    engine::{Seat, words},
    games::race::{Branch, Cell, Condition, Design, MAX_PLAYERS, TrackPart, TrackShape},
    picture::{Picture, race as art},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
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

fn title(branch: &Branch) -> String {
    match (branch.seat, branch.from, branch.to) {
        (Some(seat), ..) => format!("Lane of seat {seat}"),
        (None, None, _) => "Way in".into(),
        (None, _, None) => "Way to a finish".into(),
        (None, ..) if branch.path.is_empty() => "Short cut".into(),
        (None, ..) => "Fork".into(),
    }
}

/// "4 cells, from 7 to 16".
fn course(branch: &Branch) -> String {
    let ends = [("from", branch.from), ("to", branch.to)];
    let ends = ends.into_iter().filter_map(|(word, cell)| Some(format!(" {word} {}", cell?)));
    words::count(branch.path.places().len(), "cell") + &String::from_iter(ends)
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
            widgets::section(ui, "Room for a branch");
            widgets::note(ui, "The track fills the grid. Pick a shape, or draw one with the Track tool.");
            track_palette::shape_tiles_ui(ui, edit, &[TrackShape::Ring, TrackShape::Road]);
        }
        widgets::section(ui, "Branches");
        for index in 0..edit.design.branches.len() {
            let (design, branch) = (&*edit.design, &edit.design.branches[index]);
            let handle = design.branch_handle(index).filter(|&pos| design.cell_at(pos).is_some());
            let is_selected = handle.is_some_and(|pos| edit.state.selection.contains(&pos));
            let row = widgets::art_row(ui, &title(branch), &course(branch), is_selected, |picture, rect| {
                draw_sign(picture, design, branch, rect)
            });
            if row.clicked() {
                self.sheets.clear();
                edit.state.selection = handle.into_iter().collect();
            }
            // No click on the board can reach it.
            if handle.is_none() && button("Remove this branch").icon(icons::ICON_DELETE).clicked(ui) {
                return edit.design.remove_branch(index);
            }
        }
        widgets::note(
            ui,
            match edit.design.is_freehand() {
                true => {
                    "Click the space where the way forks, then each space of the other way, and last the one where it joins again."
                }
                false => {
                    "Drag out from a cell and back onto the track for a fork. End in the open for another finish, or begin there for a way in."
                }
            },
        );
        widgets::section(ui, "Starts");
        self.starts_ui(ui, edit);
    }

    pub(super) fn starts_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            for seat in seats(edit.design) {
                let (design, tool) = (&*edit.design, RaceTool::Start(seat));
                let (name, is_picking) = (format!("Start of seat {seat}"), edit.state.tool == Some(tool));
                let pawn = widgets::art_button(ui, egui::Vec2::splat(34.0), &name, is_picking, |picture, rect| {
                    art::pawn(design, seat.0).draw(picture, rect.center(), 0.46)
                });
                if pawn.clicked() {
                    self.pick_with(tool, edit);
                }
            }
        });
        widgets::note(ui, "Click a pawn, and then the cell that it starts on.");
        if !edit.design.rules.starts.is_empty() && button("All start on cell 1").clicked(ui) {
            edit.design.rules.starts.clear();
        }
        if edit.design.rules.is_loop && edit.design.branches.iter().all(|branch| branch.seat.is_none()) {
            repeat_ui(ui, edit, Seat(0), "Spread them evenly");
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
        widgets::section(ui, &title(&edit.design.branches[index]));
        ends_ui(ui, edit.design, index);
        self.access_ui(ui, edit, index);
        let branch = edit.design.branches[index].clone();
        let joins_finish = branch.to.filter(|&to| edit.design.is_finish(to)).map(|_| "Nothing leaves a finish.");
        let (is_turned, is_removed) = ui
            .horizontal(|ui| {
                let is_turned = button("Turn it round").icon(icons::ICON_SWAP_HORIZ).unless(joins_finish).clicked(ui);
                (is_turned, button("Remove it").icon(icons::ICON_DELETE).clicked(ui))
            })
            .inner;
        if is_turned {
            edit.design.reverse_branch(index);
        } else if is_removed {
            edit.design.remove_branch(index);
            edit.state.selection.clear();
        } else if let Some(seat) = branch.seat {
            repeat_ui(ui, edit, seat, "Repeat it round the board");
        }
    }

    fn access_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let Branch { seat, mut when, .. } = edit.design.branches[index].clone();
        let mut access = seat.map_or(if when.is_empty() { Access::Anyone } else { Access::Gate }, Access::Lane);
        let lanes = Vec::from_iter(seats(edit.design).map(|seat| (Access::Lane(seat), format!("Only seat {seat}"))));
        let all = [(Access::Anyone, "Anyone may take it"), (Access::Gate, "Only someone who has…")];
        let all = Vec::from_iter(all.into_iter().chain(lanes.iter().map(|(access, name)| (*access, name.as_str()))));
        let is_changed = fields::dropdown(ui, "Who may take it", ui.available_width(), &mut access, &all);
        let terms = Terms { design: edit.design, with_money: self.shows_money };
        match access {
            Access::Anyone => when = Condition::default(),
            Access::Gate if when.is_empty() => when.0.push(terms.next_test(&when)),
            Access::Gate | Access::Lane(_) => terms.condition_ui(ui, &mut when, "the gate", "Only if…"),
        }
        if is_changed {
            edit.design.set_lane(index, if let Access::Lane(seat) = access { Some(seat) } else { None });
        }
        if when != edit.design.branches[index].when {
            self.list_tokens(when.tokens(), edit);
            edit.design.branches[index].when = when;
        }
        if let Some(advice) = advice(edit.design, index) {
            widgets::note(ui, advice);
        }
    }
}

/// What is still to be done before the branch is of use, or else what a lane means.
fn advice(design: &Design, index: usize) -> Option<String> {
    let (branch, numbers) = (&design.branches[index], design.numbers_on(TrackPart::Branch(index)));
    let is_started_on = seats(design).any(|seat| numbers.contains(&design.start_of(seat).0));
    match (branch.when.tokens().find(|token| !design.can_come_by(token)), branch.seat) {
        (Some(token), _) => Some(format!("Nobody can get “{token}” yet. Put it on a cell with the Token tool.")),
        _ if branch.from.is_none() && !is_started_on => Some("Give it to a seat, which then starts on it.".into()),
        (None, Some(seat)) => Some(format!("Seat {seat} must take it, and nobody else may.")),
        (None, None) => None,
    }
}

fn ends_ui(ui: &mut Ui, design: &mut Design, index: usize) {
    let earlier = 1..=design.numbers_on(TrackPart::Branch(index)).start.saturating_sub(1).max(1);
    let Branch { from, to, .. } = &mut design.branches[index];
    phrase::sentence(ui, |ui| {
        ui.label(if from.is_some() { "It leaves cell" } else { "It begins in the open" });
        if let Some(from) = from {
            phrase::number(ui, "Cell that it leaves", &mut from.0, earlier.clone());
        }
        ui.label(if to.is_some() { "and joins" } else { "and ends in a finish." });
        if let Some(to) = to {
            phrase::number(ui, "Cell that it joins", &mut to.0, earlier);
        }
    });
}

fn repeat_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>, seat: Seat, label: &str) {
    let repeat = button(label).icon(icons::ICON_ROTATE_RIGHT).wide().unless(edit.design.obstacle_to_repeating(seat));
    let hint = format!("Every other seat gets a start, and any lanes, like those of seat {seat}.");
    if repeat.show(ui).on_hover_text(hint).clicked()
        && let Err(refusal) = edit.design.repeat_round(seat)
    {
        edit.context.toast(refusal);
    }
}
