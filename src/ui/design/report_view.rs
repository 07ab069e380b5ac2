//! The Playtest panel.

use super::{
    board_view::{busiest, heat_colour},
    playtest::LivePlaytest,
};
use crate::{
    engine::{
        Pos,
        report::{Chart, Figure, Finding, Heat, Tone, Unit},
        stats::Estimate,
        words,
    },
    ui::kit::{icons, theme, widgets},
};
use egui::{Label, RichText, Sense, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotPoints};

const FIGURES_LISTED: usize = 100;

/// A page, if it is known, and some cells on it.
pub type Place = (Option<usize>, Vec<Pos>);

/// Returns the place of whatever was clicked.
pub fn show(ui: &mut Ui, playtest: &mut LivePlaytest, shows_heat: &mut bool) -> Option<Place> {
    let (games, share_done) = playtest.latest.as_ref().map_or((0, 0.0), |latest| (latest.games, latest.share_done));
    let mut pinned = playtest.pinned.is_some();
    let pin = |ui: &mut Ui| {
        ui.checkbox(&mut pinned, "Pin baseline")
            .on_hover_text("Show changes from the board as it is now, not from the last edit.")
    };
    widgets::split_row(ui, pin, |ui| ui.weak(words::count(words::thousands(games), "game")));
    if pinned != playtest.pinned.is_some() {
        playtest.pinned = playtest.report().filter(|_| pinned).cloned();
    }
    if playtest.is_running() {
        ui.add(egui::ProgressBar::new(share_done).desired_height(4.0).fill(theme::palette(ui).accent))
            .accessible_name("Playtest progress");
    } else {
        ui.allocate_space(vec2(1.0, 4.0));
    }
    let report = playtest.report()?;
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut clicked = findings_ui(ui, report.findings.iter());
    if let Some(heat) = &report.heat {
        heat_ui(ui, heat, shows_heat);
    }
    ui.spacing_mut().interact_size.y = 19.0;
    for section in &report.sections {
        widgets::section(ui, &section.title);
        for figure in section.figures.iter().take(FIGURES_LISTED) {
            let before = playtest.baseline().and_then(|baseline| baseline.figure(figure.id));
            if figure_ui(ui, figure, before) {
                clicked = Some((None, figure.cells.clone()));
            }
        }
        for note in section.note.iter() {
            widgets::note(ui, note);
        }
        for chart in section.chart.iter() {
            chart_ui(ui, &section.title, chart);
        }
    }
    ui.add_space(6.0);
    widgets::note(ui, "± is the 95% interval. An arrow marks a change that is more than noise.");
    clicked
}

pub fn findings_ui<'a>(ui: &mut Ui, findings: impl Iterator<Item = &'a Finding>) -> Option<Place> {
    let (palette, mut clicked) = (theme::palette(ui), None);
    for finding in findings {
        let (icon, colour) = match finding.tone {
            Tone::Concern => (icons::ICON_FLAG, palette.warning),
            Tone::Fact => (icons::ICON_INFO, palette.accent),
            Tone::Good => (icons::ICON_THUMB_UP, palette.good),
        };
        if widgets::sentence(ui, icon, colour, &finding.text).clicked() {
            clicked = Some((finding.page, finding.cells.clone()));
        }
    }
    clicked
}

fn heat_ui(ui: &mut Ui, heat: &Heat, shown: &mut bool) {
    let legend = |ui: &mut Ui| {
        ui.small(Unit::Number.format(busiest(heat))).on_hover_text(heat.what);
        widgets::art(ui, vec2(90.0, 10.0), |picture, rect| {
            for step in 0..18 {
                picture.rect(rect.with_min_x(rect.width() * step as f32 / 18.0), 0.0, heat_colour(step as f32 / 17.0));
            }
        });
        ui.small("0");
    };
    widgets::split_row(ui, legend, |ui| ui.checkbox(shown, "Heat map").on_hover_text(words::capitalise(heat.what)));
}

fn figure_ui(ui: &mut Ui, figure: &Figure, before: Option<&Figure>) -> bool {
    let palette = theme::palette(ui);
    let values = |ui: &mut Ui| {
        ui.label(RichText::new(figure.unit.format_estimate(figure.estimate)).size(12.5));
        if let Some(change) = before.and_then(|before| figure.estimate.change_from(before.estimate)) {
            let text = format!("{}{}", if change > 0.0 { "▲" } else { "▼" }, figure.unit.format(change.abs()));
            ui.label(widgets::strong(text, 11.0).color(palette.accent));
        }
    };
    let sense = if figure.cells.is_empty() { Sense::hover() } else { Sense::click() };
    let label =
        Label::new(RichText::new(words::brief(&figure.label)).size(12.5).color(palette.quiet)).truncate().sense(sense);
    widgets::split_row(ui, values, |ui| ui.add(label).clicked()).1
}

fn chart_ui(ui: &mut Ui, title: &str, chart: &Chart) {
    let (accent, size) = (theme::palette(ui).accent, vec2(ui.available_width(), 120.0));
    widgets::note(ui, format!("{}, by {}", chart.y, chart.x.to_lowercase()));
    if !ui.is_rect_visible(egui::Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return;
    }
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
                plot.bar_chart(BarChart::new(chart.y, bars.collect()));
            } else {
                let series = |pick: fn(&Estimate) -> f64| {
                    chart.points.iter().map(|(x, y)| [*x, pick(y)]).collect::<PlotPoints<'_>>()
                };
                plot.line(Line::new("95% low", series(|y| y.low)).color(accent.gamma_multiply(0.3)));
                plot.line(Line::new("95% high", series(|y| y.high)).color(accent.gamma_multiply(0.3)));
                plot.line(Line::new(chart.y, series(|y| y.value)).color(accent).width(2.0));
            }
        });
    shown.response.accessible_name(format!("Chart: {title}"));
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
