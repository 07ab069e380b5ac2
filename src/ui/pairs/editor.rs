//! The tools of pairs.

use super::{
    full_text, inspector,
    looks::{self, Wanted},
    stages::stages_ui,
    word_table::{self, WordTable},
};
use crate::{
    engine::{Cells, Editable, Grid, Photo, Pos, Refusal, Size},
    games::{
        ListGame,
        pairs::{Background, Board, DEALT, Design, EMPTY, Face, Stage, Tile, WALL, is_tile},
    },
    language::{Message, message, say},
    picture::{
        CUT_LINE, Picture, grid_rect,
        pairs::{self as art, Look},
    },
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        design::{Drawing, Edit, Editor, Gestures, Loose, Panels, Stroke, Tool, brush::Brush, list_games_ui},
        kit::{
            Job,
            canvas::cell_of,
            icons,
            speech::Speaks,
            story_field::folded_story_field,
            theme,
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
    word_table: WordTable,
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
            word_table: WordTable::default(),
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
    /// Dealt cells show the sample, which may be of a moment ago.
    fn with_sample(&self, layout: &Grid<char>) -> Grid<char> {
        let sampled =
            |pos| self.sample.get(pos).filter(|&key| layout[pos] == DEALT && self.shows_sample && is_tile(key));
        Grid::from_fn(layout.size(), |pos| sampled(pos).unwrap_or(layout[pos]))
    }

    /// The text of the tile in a cell, if it is too long for the tile.
    fn long_text<'a>(&self, design: &'a Design, page: usize, cell: Pos) -> Option<&'a str> {
        let cells = self.with_sample(&design.stages.get(page)?.layout);
        let tile = Tile { key: cells.get(cell).filter(|&key| is_tile(key))?, face: design.share_faces(&cells)[cell] };
        Look::of_stage(design, page).long_text(tile)
    }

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
        widgets::section(ui, &say!(ui, "play-paint-with"));
        self.ink = if is_tile(self.ink) && self.ink != DEALT { self.character } else { self.ink };
        for (key, name) in [
            (DEALT, say!(ui, "pairs-ink-dealt")),
            (EMPTY, say!(ui, "pairs-ink-gap")),
            (WALL, say!(ui, "pairs-ink-wall")),
            (self.character, say!(ui, "pairs-ink-fixed")),
        ] {
            let row = widgets::art_row(
                ui,
                &name,
                &if key == self.character { say!(ui, "pairs-ink-fixed-note") } else { String::new() },
                self.ink == key,
                |picture, rect| match key {
                    EMPTY => picture.outline(rect.shrink(0.06), 0.15, 0.06, CUT_LINE),
                    WALL => art::wall(picture, rect),
                    _ => art::tile(picture, edit.design, key, rect.center(), 1.1),
                },
            );
            if row.clicked() {
                (self.ink, edit.state.tool) = (key, edit.state.tool.or(Some(Brush::Freehand)));
            }
        }
        if self.ink == self.character {
            looks::characters_ui(
                ui,
                edit.design,
                edit.state.page,
                |key| message!("pairs-paint-key", key),
                &mut self.character,
            );
        }
        ui.checkbox(&mut self.mirror[0], say!(ui, "pairs-mirror-across"));
        ui.checkbox(&mut self.mirror[1], say!(ui, "pairs-mirror-upright"));
        let another = |ui: &mut Ui| button(&say!(ui, "pairs-another-sample")).icon_only(icons::ICON_CASINO).clicked(ui);
        let (another, toggled) = widgets::split_row(ui, another, |ui| {
            ui.checkbox(&mut self.shows_sample, say!(ui, "pairs-sample")).changed()
        });
        self.shows_sample |= another;
        self.sample_seed += u64::from(another);
        self.look += u64::from(toggled);
    }
}

impl Editor for PairsEditor {
    type Game = Board;
    type Tool = Brush;

    const TOOLS: &'static [Tool<Brush>] = &[
        Tool::select(|| message!("pairs-select-hint")),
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
                Some(
                    edit.context
                        .jobs
                        .once(message!("pairs-job-sample"), move |stop| art::sample(&design, page, seed, stop)),
                ),
            );
        }
        if let Some(Ok(sample)) = Job::finish(&mut self.sampling) {
            (self.sample, self.look) = (sample, self.look + 1);
        }
    }

    fn can(&self, command: Command, board: Option<&Board>, page: usize) -> Availability {
        match command {
            Command::PlayPage => only_if(board.is_some(), message!("pairs-mend-first")),
            Command::WatchPage => {
                only_if(!board.is_some_and(|board| board.design.takes_turns()), message!("pairs-solution-for-one"))?;
                only_if(
                    board.and_then(|board| board.known_verdict(page)?.line()).is_some(),
                    message!("pairs-no-solution"),
                )
            }
            _ => Err(Unavailable::Hidden),
        }
    }

    fn receive_photo(&mut self, design: &mut Design, photo: Photo) {
        match self.wanted_photo {
            Wanted::Background => design.background = Background::Picture(photo),
            Wanted::Face(tile) => {
                design.own_faces_mut(tile.face).insert(tile.key, Face::Picture(photo));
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
        let ways =
            [(Command::PlayPage, say!(ui, "pairs-play-stage")), (Command::WatchPage, say!(ui, "pairs-watch-solution"))];
        ui.columns(2, |columns| {
            for (ui, (command, label)) in columns.iter_mut().zip(ways) {
                if button(&label)
                    .wide()
                    .unless(self.can(command, edit.board.map(|board| &**board), page).err())
                    .clicked(ui)
                {
                    edit.context.run(command);
                }
            }
        });
        let pairs = edit.design.other_faces.len();
        list_games_ui(ui, ListGame::of_pairs(edit.design), edit.context);
        let count = if pairs == 0 { String::new() } else { pairs.to_string() };
        self.word_table.is_open =
            button(&say!(ui, "pairs-two-sided")).icon(icons::ICON_TABLE).key(count).wide().clicked(ui);
        inspector::matching_ui(ui, &mut edit.design.stages, page);
        inspector::players_ui(ui, edit.design);
        if let Some(before) = edit.design.stages.get(page) {
            // Only a real change may unshare the stage, which history holds too.
            let mut stage = Stage::clone(before);
            ui.push_id(page, |ui| inspector::stage_ui(ui, &mut stage, page, edit.design));
            if stage != **before {
                edit.design.stages[page] = Arc::new(stage);
            }
        }
        looks::looks_ui(ui, edit, &mut self.character, &mut self.wanted_photo);
        if folded_story_field(ui, &mut edit.design.story, edit.design.rewritten_rules.is_some()) {
            edit.context.run(Command::RewriteRules);
        }
    }

    fn task_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) -> bool {
        let was_open = self.word_table.is_open;
        if was_open {
            self.word_table.ui(ui, edit, &mut self.wanted_photo);
        }
        was_open
    }

    fn close_task(&mut self) {
        self.word_table.is_open = false;
    }

    fn right_width(&self, _window_width: f32) -> f32 {
        if self.word_table.is_open { word_table::WIDTH } else { theme::RIGHT_PANEL_WIDTH }
    }

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        ui.label(say!(ui, "pairs-selection-note"));
        for (key, name) in [
            (DEALT, say!(ui, "pairs-all-dealt")),
            (EMPTY, say!(ui, "pairs-all-gaps")),
            (WALL, say!(ui, "pairs-all-walls")),
        ] {
            if button(&name).wide().clicked(ui) {
                edit.design.paint(edit.state.page, edit.state.selection.iter().map(|&pos| (pos, key)));
            }
        }
    }
}

impl Loose for PairsEditor {}

impl Drawing for PairsEditor {
    /// Fixed tiles are pinned.
    fn picture(&self, design: &Design, page: usize) -> Picture {
        let (look, empty) = (Look::of_stage(design, page), Grid::default());
        let layout = design.stages.get(page).map_or(&empty, |stage| &stage.layout);
        let mut picture = look.table(layout);
        look.lay_out(&mut picture, &self.with_sample(layout));
        for (pos, _) in layout.iter().filter(|&(_, key)| is_tile(key) && key != DEALT) {
            picture.symbol("📌", look.cell(pos).right_top() + vec2(-0.17, 0.17), 0.32);
        }
        picture
    }

    fn look(&self) -> u64 {
        self.look
    }

    fn overlay(&mut self, picture: &mut Picture, edit: &Edit<'_, Self>, pointer: Option<Pos2>) {
        let text = pointer.and_then(|point| self.long_text(edit.design, edit.state.page, cell_of(point)));
        if let Some((text, mouse)) = text.zip(edit.context.egui.pointer_hover_pos()) {
            full_text::show(&edit.context.egui, text, mouse + vec2(0.0, 18.0));
        }
        let board = grid_rect(edit.design.size(edit.state.page)).expand(0.4);
        let axes = [[board.center_top(), board.center_bottom()], [board.left_center(), board.right_center()]];
        for (axis, _) in axes.into_iter().zip(self.mirror).filter(|&(_, on)| on) {
            picture.line(axis, 0.05, theme::PICKED);
        }
    }

    fn first_step(design: &Design, page: usize) -> Option<Message> {
        match design.stages.get(page) {
            None => Some(message!("pairs-first-add-stage")),
            Some(stage) if stage.layout.size() == Size::default() => Some(message!("pairs-first-size")),
            Some(stage) if !stage.layout.values().iter().copied().any(is_tile) => Some(message!("pairs-first-shape")),
            Some(_) => (*design == Design::default()).then_some(message!("pairs-first-paint")),
        }
    }
}
