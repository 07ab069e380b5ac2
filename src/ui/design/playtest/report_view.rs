//! How findings, figures and charts look.

use super::live::Shown;
use crate::{
    engine::{
        Pos,
        report::{Chart, Figure, Finding, Report, Section, Tone},
        stats::Estimate,
        words,
    },
    language::say,
    ui::kit::{icons, speech::Speaks, theme, widgets},
};
use egui::{CursorIcon, Label, Response, RichText, Sense, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotPoints};

pub const FIGURES_LISTED: usize = 100;
pub const STALE_OPACITY: f32 = 0.45;

/// A page, if it is known, and some cells on it.
pub type Place = (Option<usize>, Vec<Pos>);

/// One that is of an earlier design is dimmed until the new one comes.
pub fn finding_ui<D>(ui: &mut Ui, &Shown { finding, is_current }: &Shown<'_, D>) -> Response {
    let palette = theme::palette(ui);
    let (icon, colour) = match finding.tone {
        Tone::Concern(_) => (icons::ICON_FLAG, palette.warning),
        Tone::Summary => (icons::ICON_SCHEDULE, palette.accent),
        Tone::Chance => (icons::ICON_EMOJI_EVENTS, palette.accent),
        Tone::Fact => (icons::ICON_INFO, palette.accent),
        Tone::Good => (icons::ICON_THUMB_UP, palette.good),
    };
    let opacity = ui.opacity();
    ui.multiply_opacity(if is_current { 1.0 } else { STALE_OPACITY });
    let response = widgets::sentence(ui, icon, colour, &ui.say(&finding.message));
    ui.set_opacity(opacity);
    if finding.has_place() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// One that is about no place leaves the selection as it is.
pub fn place_of<D>(finding: &Finding<D>) -> Option<Place> {
    finding.has_place().then(|| (finding.page, finding.cells.clone()))
}

/// Returns the place of whatever was clicked.
pub fn sections_ui<D>(ui: &mut Ui, sections: &[Section], baseline: Option<&Report<D>>) -> Option<Place> {
    let (height, mut clicked) = (std::mem::replace(&mut ui.spacing_mut().interact_size.y, 19.0), None);
    for section in sections {
        let title = ui.say(&section.title);
        widgets::section(ui, &title);
        for figure in section.figures.iter().take(FIGURES_LISTED) {
            if figure_ui(ui, figure, baseline.and_then(|baseline| baseline.figure(figure.id))) {
                clicked = Some((None, figure.cells.clone()));
            }
        }
        unlisted_ui(ui, section.figures.len(), FIGURES_LISTED);
        if let Some(note) = &section.note {
            widgets::note(ui, ui.say(note));
        }
        if let Some(chart) = &section.chart {
            chart_ui(ui, &title, chart);
        }
    }
    ui.spacing_mut().interact_size.y = height;
    clicked
}

pub fn unlisted_ui(ui: &mut Ui, count: usize, listed: usize) {
    if count > listed {
        widgets::note(ui, say!(ui, "playtest-unlisted", count = count - listed));
    }
}

/// A thin bar, or the room for one.
pub fn progress_ui(ui: &mut Ui, name: &str, share_done: Option<f32>) {
    match share_done {
        Some(share) => {
            ui.add(egui::ProgressBar::new(share).desired_height(4.0).fill(theme::palette(ui).accent))
                .accessible_name(name);
        }
        None => _ = ui.allocate_space(vec2(1.0, 4.0)),
    }
}

fn figure_ui(ui: &mut Ui, figure: &Figure, before: Option<&Figure>) -> bool {
    let palette = theme::palette(ui);
    let values = |ui: &mut Ui| {
        ui.label(RichText::new(ui.say(&figure.unit.estimate(figure.estimate))).size(12.5));
        if let Some(change) = before.and_then(|before| figure.estimate.change_from(before.estimate)) {
            ui.label(widgets::strong(ui.say(&figure.unit.change(change)), 11.0).color(palette.accent));
        }
    };
    widgets::split_row(ui, values, |ui| label_ui(ui, figure)).1
}

/// Tells whether it was clicked.
pub fn label_ui(ui: &mut Ui, figure: &Figure) -> bool {
    let sense = if figure.cells.is_empty() { Sense::hover() } else { Sense::click() };
    let text = RichText::new(words::brief(&figure.heading(ui.language()))).size(12.5).color(theme::palette(ui).quiet);
    ui.add(Label::new(text).wrap().sense(sense)).clicked()
}

fn chart_ui(ui: &mut Ui, title: &str, chart: &Chart) {
    let (accent, size) = (theme::palette(ui).accent, vec2(ui.available_width(), 120.0));
    widgets::note(ui, ui.say(&chart.caption));
    if !ui.is_rect_visible(egui::Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return;
    }
    let (name, low, high) = (ui.say(&chart.y), say!(ui, "chart-low"), say!(ui, "chart-high"));
    let plot = Plot::new(title)
        .height(size.y)
        .include_y(0.0)
        .show_background(false)
        .show_grid([false, true])
        .sense(Sense::hover());
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let plot =
        plot.x_grid_spacer(|axis| round_marks(axis.bounds, 5.0)).y_grid_spacer(|axis| round_marks(axis.bounds, 3.0));
    let shown =
        plot.grid_color(theme::palette(ui).line).y_axis_min_width(26.0).grid_spacing(1.0..=2.0).show(ui, |plot| {
            if chart.bars {
                let width = chart.points.get(1).map_or(1.0, |second| second.0);
                let bars = chart
                    .points
                    .iter()
                    .map(|&(x, y)| Bar::new(x, y.value).width(width * 0.85).fill(accent).stroke(egui::Stroke::NONE));
                plot.bar_chart(BarChart::new(name, bars.collect()));
            } else {
                let series = |pick: fn(&Estimate) -> f64| {
                    chart.points.iter().map(|(x, y)| [*x, pick(y)]).collect::<PlotPoints<'_>>()
                };
                plot.line(Line::new(low, series(|y| y.low)).color(accent.gamma_multiply(0.3)));
                plot.line(Line::new(high, series(|y| y.high)).color(accent.gamma_multiply(0.3)));
                plot.line(Line::new(name, series(|y| y.value)).color(accent).width(2.0));
            }
        });
    shown.response.accessible_name(say!(ui, "chart-name", title));
}

/// About `wanted` marks, at multiples of 1, 2 or 5. egui_plot's own powers of ten leave so small a chart nearly bare.
fn round_marks((low, high): (f64, f64), wanted: f64) -> Vec<GridMark> {
    let rough = ((high - low) / wanted).max(1.0);
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step * 1.3 >= rough)
        .unwrap_or(10.0 * power);
    // A mark's step size sets how strongly it is drawn, and all are to be drawn in full.
    ((low / step).ceil() as i64..=(high / step) as i64)
        .map(|index| GridMark { value: index as f64 * step, step_size: high - low })
        .collect()
}
