//! The open design set against another, and kept up to date as it is edited.

use super::{
    live::SEED,
    report_view::{self, FIGURES_LISTED, Place},
};
use crate::{
    engine::{
        Cells, Editable, Stop,
        comparison::{ComparedFigure, ComparedSection, Comparison, Summary},
        differences::Difference,
        insight::Insight,
        schedule::{Games, Progress},
        words,
    },
    language::{Message, message, say},
    picture::{Drawn, Picture},
    ui::{
        context::Context,
        design::Document,
        kit::{
            Cached, Job,
            canvas::highlight,
            icons, paint,
            speech::Speaks,
            theme::{self, DIFFERENT},
            widgets,
        },
    },
};
use egui::{Align, Layout, RichText, Sense, Ui, vec2};
use std::sync::Arc;

const DIFFERENCES_LISTED: usize = 30;
const COLUMN_WIDTH: f32 = 50.0;
const TALLEST_THUMBNAIL: f32 = 220.0;

pub struct LiveComparison<G: Insight> {
    /// Of the other design's file. With none, it is the open design's last save.
    file: Option<String>,
    other: Arc<G::Design>,
    revision: Option<u64>,
    job: Option<Job<Compared>>,
    latest: Option<Compared>,
    /// Of the other design, by page.
    picture: Cached<usize, Picture>,
}

struct Compared {
    differences: Arc<[Difference]>,
    /// Or why there are no figures.
    summary: Result<Summary, Message>,
    games: u64,
    share_done: f32,
}

impl<G: Insight + Drawn> LiveComparison<G> {
    pub fn new(other: G::Design, file: Option<String>) -> Self {
        Self { file, other: Arc::new(other), revision: None, job: None, latest: None, picture: Cached::default() }
    }

    pub fn update(&mut self, context: &Context, document: &Document<G>) {
        if let Some(saved) = document.saved().filter(|&saved| self.file.is_none() && saved != self.other.as_ref()) {
            *self = Self::new(saved.clone(), None);
        }
        if self.revision.replace(document.revision()) != Some(document.revision()) {
            let (other, design, board) = (self.other.clone(), document.design.clone(), document.board().cloned());
            let total = G::FULL_GAMES.min(context.env.playtest_limit);
            self.job = Some(context.jobs.streaming(message!("comparison-job"), move |send, stop| {
                compare::<G>(&other, &design, board.as_deref(), total, send, stop)
            }));
        }
        self.latest = self.job.as_mut().and_then(Job::poll).or(self.latest.take());
        if let Some(end) = self.job.as_ref().and_then(Job::end) {
            self.job = None;
            self.latest.take_if(|_| end.is_err());
        }
    }

    /// Stops an unfinished run; the next update begins it again.
    pub fn suspend(&mut self) {
        if self.job.take().is_some() {
            self.revision = None;
        }
    }

    /// Those that differ.
    pub fn cells(&self, page: usize) -> Cells {
        let differences = self.latest.iter().flat_map(|latest| &*latest.differences);
        differences.filter(|one| one.page == page).flat_map(|one| &one.cells).copied().collect()
    }

    /// Returns the place of whatever was clicked.
    pub fn ui(&mut self, ui: &mut Ui, page: usize) -> Option<Place> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (games, share_done) = self.latest.as_ref().map_or((0, 0.0), |latest| (latest.games, latest.share_done));
        let (is_file, file) = (self.file.is_some(), words::abridge(self.file.as_deref().unwrap_or_default(), 60));
        ui.weak(say!(ui, "comparison-with", is_file, file = &file, count = games));
        report_view::progress_ui(ui, &say!(ui, "comparison-progress"), self.job.is_some().then_some(share_done));
        let (palette, mut clicked) = (theme::palette(ui), None);
        match &self.latest.as_ref()?.summary {
            Ok(summary) => {
                for sentence in &summary.sentences {
                    widgets::sentence(ui, icons::ICON_INFO, palette.accent, &ui.say(sentence));
                }
            }
            Err(why) => _ = widgets::sentence(ui, icons::ICON_ERROR, palette.error, &ui.say(why)),
        }
        let column = if is_file { say!(ui, "comparison-column-file") } else { say!(ui, "comparison-column-saved") };
        let Compared { differences, summary, .. } = self.latest.as_ref()?;
        widgets::section(ui, &say!(ui, "comparison-differences"));
        for one in differences.iter().take(DIFFERENCES_LISTED) {
            if widgets::sentence(ui, icons::ICON_EDIT, theme::colour32(DIFFERENT), &ui.say(&one.message)).clicked() {
                clicked = Some((Some(one.page), one.cells.clone()));
            }
        }
        report_view::unlisted_ui(ui, differences.len(), DIFFERENCES_LISTED);
        if differences.is_empty() {
            widgets::note(ui, say!(ui, "comparison-no-differences"));
        }
        if !differences.is_empty() && page < self.other.pages() {
            widgets::note(ui, say!(ui, "comparison-board-of", is_file, file));
            let cells = self.cells(page);
            thumbnail_ui::<G>(ui, &self.other, page, self.picture.get(page, || G::draw(&self.other, page)), cells);
        }
        ui.spacing_mut().interact_size.y = 19.0;
        for compared in summary.iter().flat_map(|summary| &summary.sections) {
            clicked = clicked.or(section_ui(ui, compared, &column));
        }
        ui.add_space(6.0);
        widgets::note(ui, say!(ui, "comparison-note"));
        clicked
    }
}

fn compare<G: Insight>(
    other: &G::Design,
    design: &G::Design,
    board: Option<&G>,
    total: u64,
    send: &dyn Fn(Compared),
    stop: &Stop,
) {
    let differences: Arc<[_]> = G::differences(other, design).into();
    let games = Games::AtMost(total);
    let publish = |summary, done: Progress| {
        send(Compared {
            differences: differences.clone(),
            summary,
            games: done.games,
            share_done: games.share_done(done),
        })
    };
    match (G::check(other).board, board) {
        (Some(other), Some(board)) => {
            Comparison::run([&*other, board], SEED, games, stop, |so_far| {
                publish(
                    Ok(so_far.summary([&*other, board], [None; 2], &message!("comparison-this-design"))),
                    so_far.progress(),
                );
            });
        }
        (None, _) => publish(Err(message!("comparison-other-has-errors")), Progress::default()),
        (_, None) => publish(Err(message!("comparison-mend-first")), Progress::default()),
    }
}

fn thumbnail_ui<G: Drawn>(ui: &mut Ui, design: &G::Design, page: usize, picture: &Picture, mut cells: Cells) {
    let (bounds, width) = (G::bounds(design, page), ui.available_width());
    let (rect, _) =
        ui.allocate_exact_size(vec2(width, (width / bounds.aspect_ratio()).min(TALLEST_THUMBNAIL)), Sense::hover());
    if ui.is_rect_visible(rect) {
        let mut marks = Picture::default();
        cells.retain(|&pos| design.size(page).contains(pos));
        highlight(&mut marks, &G::spaces(design), &cells, DIFFERENT);
        marks.widen(G::cell_width(design, page));
        for picture in [picture, &marks] {
            paint::paint(&ui.painter_at(rect), picture, paint::fit(bounds, rect));
        }
    }
}

/// In a row that is laid out from the right.
fn cell_ui(ui: &mut Ui, text: RichText) -> egui::Response {
    let size = vec2(COLUMN_WIDTH, ui.spacing().interact_size.y);
    let cell = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_size(size);
        widgets::wrapped(ui, text)
    });
    cell.inner
}

fn section_ui(ui: &mut Ui, compared: &ComparedSection, other: &str) -> Option<Place> {
    let (accent, mut clicked) = (theme::palette(ui).accent, None);
    ui.spacing_mut().item_spacing.x = 2.0;
    widgets::section(ui, &ui.say(&compared.title));
    let headings = |ui: &mut Ui| {
        [say!(ui, "comparison-column-change"), say!(ui, "comparison-column-now"), other.into()]
            .map(|heading| cell_ui(ui, RichText::new(heading).small().weak()))
    };
    widgets::split_row(ui, headings, |_| ());
    for ComparedFigure { figure, values, change } in compared.rows.iter().take(FIGURES_LISTED) {
        let cells = |ui: &mut Ui| {
            let change = change.map(|change| ui.say(&figure.unit.change(change))).unwrap_or_default();
            cell_ui(ui, widgets::strong(change, 11.0).color(accent));
            for value in values.iter().rev() {
                let cell = cell_ui(
                    ui,
                    RichText::new(value.map_or("–".into(), |value| ui.say(&figure.unit.value(value.value)))).size(12.5),
                );
                if let Some(value) = value.filter(|_| cell.hovered()) {
                    cell.on_hover_text(ui.say(&figure.unit.estimate(value)));
                }
            }
        };
        if widgets::split_row(ui, cells, |ui| report_view::label_ui(ui, figure)).1 {
            clicked = Some((None, figure.cells.clone()));
        }
    }
    report_view::unlisted_ui(ui, compared.rows.len(), FIGURES_LISTED);
    clicked
}
