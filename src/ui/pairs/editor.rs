//! The tools of pairs, and its list of stages.

use super::{
    inspector,
    looks::{self, Wanted},
};
use crate::{
    engine::{Cells, Editable, Grid, Photo, Pos, Refusal, Size},
    games::pairs::{Background, Board, DEALT, Design, EMPTY, Face, MAX_STAGES, Stage, Verdict, WALL, is_tile},
    picture::{CUT_LINE, Picture, centre, grid_rect, pairs as art},
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        design::{Drawing, Edit, Editor, Gestures, Panels, Stroke, Tool, brush::Brush},
        kit::{
            Job, fields, icons, theme,
            widgets::{self, button},
        },
    },
};
use egui::{Pos2, Ui, vec2};
use std::sync::Arc;

pub struct PairsEditor {
    /// What the brushes paint.
    ink: char,
    /// The character of the fixed tiles to paint, and whose face is being edited.
    character: char,
    /// Left to right, and top to bottom.
    mirror: [bool; 2],
    wanted_photo: Wanted,
    shows_sample: bool,
    sample: Grid<char>,
    sampled: Option<(Arc<Stage>, u64)>,
    sample_seed: u64,
    sampling: Option<Job<Grid<char>>>,
    look: u64,
}

impl Default for PairsEditor {
    fn default() -> Self {
        Self {
            ink: WALL,
            character: 'A',
            mirror: [false; 2],
            wanted_photo: Wanted::Background,
            shows_sample: true,
            sample: Grid::default(),
            sampled: None,
            sample_seed: 0,
            sampling: None,
            look: 0,
        }
    }
}

impl PairsEditor {
    fn paint(&self, brush: Brush, key: char, design: &mut Design, page: usize, stroke: &Stroke) {
        let Some(stage) = design.stages.get(page) else { return };
        let far = stage.layout.size().area().max;
        let mirrored = |pos: Pos| {
            let flipped = |flip: bool, along: i32, last: i32| [along, if flip { last - along } else { along }];
            let (columns, rows) =
                (flipped(self.mirror[0], pos.column, far.column), flipped(self.mirror[1], pos.row, far.row));
            columns.into_iter().flat_map(move |column| rows.map(|row| (Pos::new(column, row), key)))
        };
        let cells = brush.cells(&stage.layout, stroke);
        design.paint(page, cells.into_iter().flat_map(mirrored));
    }

    fn inks_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Paint with");
        self.ink = if is_tile(self.ink) && self.ink != DEALT { self.character } else { self.ink };
        for (key, name) in [(DEALT, "Dealt tile"), (EMPTY, "Gap"), (WALL, "Wall"), (self.character, "Fixed tile")] {
            let row = widgets::art_row(
                ui,
                name,
                if key == self.character { "Starts here in every deal" } else { "" },
                self.ink == key,
                |picture, rect| match key {
                    EMPTY => picture.outline(rect.shrink(0.06), 0.15, 0.06, CUT_LINE),
                    WALL => art::wall(picture, rect),
                    _ => art::tiles(picture, edit.design, [(key, rect.center())], 1.1),
                },
            );
            if row.clicked() {
                (self.ink, edit.state.tool) = (key, edit.state.tool.or(Some(Brush::Freehand)));
            }
        }
        if self.ink == self.character {
            looks::characters_ui(ui, edit.design, edit.state.page, "Paint", &mut self.character);
        }
        ui.checkbox(&mut self.mirror[0], "Mirror left and right");
        ui.checkbox(&mut self.mirror[1], "Mirror top and bottom");
        let another = |ui: &mut Ui| button("Another sample deal").icon_only(icons::ICON_CASINO).clicked(ui);
        let (another, toggled) =
            widgets::split_row(ui, another, |ui| ui.checkbox(&mut self.shows_sample, "Sample deal").changed());
        self.shows_sample |= another;
        self.sample_seed += u64::from(another);
        self.look += u64::from(toggled);
    }
}

fn stages_ui(ui: &mut Ui, edit: &mut Edit<'_, PairsEditor>) {
    widgets::section(ui, "Stages");
    let (stages, page) = (&mut edit.design.stages, &mut edit.state.page);
    let before = *page;
    for (index, stage) in stages.iter().enumerate() {
        let verdict = edit.board.map(|board| match board.known_verdict(index) {
            Some(Verdict::Clearable(_)) => "Can be cleared",
            Some(Verdict::Impossible) => "Impossible",
            Some(Verdict::Unknown) => "Unknown",
            None => "Working it out…",
        });
        let ink = theme::colour(theme::palette(ui).text);
        let diagram = |picture: &mut Picture, rect| art::slide_diagram(picture, stage.slide, rect, ink);
        if widgets::art_row(
            ui,
            &format!("Stage {}", index + 1),
            verdict.unwrap_or("Waits for the errors"),
            index == *page,
            diagram,
        )
        .clicked()
        {
            *page = index;
        }
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let full = (stages.len() >= MAX_STAGES).then_some("The limit is 100 stages.");
        if button("Add a stage").icon_only(icons::ICON_ADD).unless(full).clicked(ui) {
            *page = stages.len();
            stages.push(Arc::default());
        }
        if stages.is_empty() {
            return;
        }
        if button("Duplicate the stage").icon_only(icons::ICON_LIBRARY_ADD).unless(full).clicked(ui) {
            stages.insert(*page, stages[*page].clone());
            *page += 1;
        }
        if let Some(other) = fields::reorder(ui, "the stage", *page, stages.len()) {
            stages.swap(std::mem::replace(page, other), other);
        }
        if fields::remove(ui, "the stage", (stages.len() == 1).then_some("A design needs a stage.")) {
            stages.remove(*page);
            *page = page.saturating_sub(1);
        }
    });
    if *page != before {
        edit.state.selection.clear();
    }
}

impl Editor for PairsEditor {
    type Game = Board;
    type Tool = Brush;

    const TOOLS: &'static [Tool<Brush>] = &[
        Tool::select("Drag to select cells, then drag them to move them."),
        Brush::Freehand.tool(Brush::Freehand),
        Brush::Rectangle.tool(Brush::Rectangle),
        Brush::Fill.tool(Brush::Fill),
    ];
    const HAS_HEAT_MAP: bool = false;

    fn changed_page(before: &Design, after: &Design) -> Option<usize> {
        (0..before.stages.len().max(after.stages.len())).find(|&page| before.stages.get(page) != after.stages.get(page))
    }

    fn update(&mut self, edit: &mut Edit<'_, Self>) {
        let (page, seed) = (edit.state.page, self.sample_seed);
        let wanted = edit.design.stages.get(page).map(|stage| (stage.clone(), seed));
        if wanted != self.sampled {
            let design = edit.design.clone();
            (self.sampled, self.sampling) = (
                wanted,
                Some(edit.context.jobs.once("The sample deal", move |stop| art::sample(&design, page, seed, stop))),
            );
        }
        if let Some(Ok(sample)) = Job::finish(&mut self.sampling) {
            (self.sample, self.look) = (sample, self.look + 1);
        }
    }

    fn can(&self, command: Command, board: Option<&Board>, page: usize) -> Availability {
        match command {
            Command::PlayPage => only_if(board.is_some(), "Mend the errors first."),
            Command::WatchPage => {
                only_if(board.and_then(|board| board.known_verdict(page)?.line()).is_some(), "No solution is known.")
            }
            _ => Err(Unavailable::Hidden),
        }
    }

    fn receive_photo(&mut self, design: &mut Design, photo: Photo) {
        match self.wanted_photo {
            Wanted::Background => design.background = Background::Picture(photo),
            Wanted::Face => {
                design.faces.insert(self.character, Face::Picture(photo));
            }
        }
    }
}

impl Gestures for PairsEditor {
    fn use_tool(&self, brush: Brush, design: &mut Design, page: usize, stroke: &Stroke) -> Result<Cells, Refusal> {
        self.paint(brush, self.ink, design, page, stroke);
        Ok(Cells::new())
    }

    fn erase(&self, brush: Option<Brush>, design: &mut Design, page: usize, stroke: &Stroke) {
        self.paint(brush.unwrap_or(Brush::Freehand), EMPTY, design, page, stroke);
    }
}

impl Panels for PairsEditor {
    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        self.inks_ui(ui, edit);
        stages_ui(ui, edit);
    }

    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let page = edit.state.page;
        ui.columns(2, |columns| {
            for (ui, (command, label)) in columns
                .iter_mut()
                .zip([(Command::PlayPage, "Play this stage"), (Command::WatchPage, "Watch a solution")])
            {
                if button(label)
                    .wide()
                    .unless(self.can(command, edit.board.map(|board| &**board), page).err())
                    .clicked(ui)
                {
                    edit.context.run(command);
                }
            }
        });
        if let Some(before) = edit.design.stages.get(page) {
            // Only a real change may unshare the stage, which history holds too.
            let mut stage = Stage::clone(before);
            ui.push_id(page, |ui| inspector::stage_ui(ui, &mut stage, page, edit.design));
            if stage != **before {
                edit.design.stages[page] = Arc::new(stage);
            }
        }
        looks::looks_ui(ui, edit, &mut self.character, &mut self.wanted_photo);
    }

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        ui.label("Drag the selection to move it, or turn it all into:");
        for (key, name) in [(DEALT, "Dealt tiles"), (EMPTY, "Gaps"), (WALL, "Walls")] {
            if button(name).wide().clicked(ui) {
                edit.design.paint(edit.state.page, edit.state.selection.iter().map(|&pos| (pos, key)));
            }
        }
    }
}

impl Drawing for PairsEditor {
    /// Dealt cells show the sample, which may be of a moment ago; fixed tiles are pinned.
    fn picture(&self, design: &Design, page: usize) -> Picture {
        let empty = Grid::default();
        let layout = design.stages.get(page).map_or(&empty, |stage| &stage.layout);
        let shown = |(pos, key)| {
            (
                self.sample.get(pos).filter(|&face| key == DEALT && self.shows_sample && is_tile(face)).unwrap_or(key),
                centre(pos),
            )
        };
        let mut picture = art::table(design, layout);
        art::tiles(&mut picture, design, layout.iter().filter(|&(_, key)| is_tile(key)).map(shown), 1.0);
        for (pos, _) in layout.iter().filter(|&(_, key)| is_tile(key) && key != DEALT) {
            picture.symbol("📌", centre(pos) + vec2(0.33, -0.33), 0.32);
        }
        picture
    }

    fn look(&self) -> u64 {
        self.look
    }

    fn overlay(&mut self, picture: &mut Picture, edit: &Edit<'_, Self>, _: Option<Pos2>) {
        let board = grid_rect(edit.design.size(edit.state.page)).expand(0.4);
        let axes = [[board.center_top(), board.center_bottom()], [board.left_center(), board.right_center()]];
        for (axis, _) in axes.into_iter().zip(self.mirror).filter(|&(_, on)| on) {
            picture.line(axis, 0.05, theme::PICKED);
        }
    }

    fn first_step(design: &Design, page: usize) -> Option<&'static str> {
        match design.stages.get(page) {
            None => Some("Add a stage with the + on the left."),
            Some(stage) if stage.layout.size() == Size::default() => {
                Some("Give the stage some columns and rows, on the right.")
            }
            Some(stage) if !stage.layout.values().iter().copied().any(is_tile) => {
                Some("Pick Dealt tile on the left, and paint a shape.")
            }
            Some(_) => {
                (*design == Design::default()).then_some("Paint walls or gaps into the board, or press F5 to play it.")
            }
        }
    }
}
