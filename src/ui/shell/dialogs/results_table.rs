//! A report drawn: pupils by questions, and the questions in words. Both have the weakest first.

use crate::{
    engine::words,
    language::say,
    store::results::{PupilRow, QuestionRow, Report, Score},
    ui::kit::{icons, speech::Speaks, text, theme, widgets},
};
use egui::{Align2, Color32, FontId, Label, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};

const ROW: f32 = 26.0;
const CELL: f32 = 32.0;
const NAME_SIZE: f32 = 13.5;
const TOTAL: f32 = 112.0;

fn colour_of(ui: &Ui, score: Score) -> Color32 {
    let palette = theme::palette(ui);
    match score.share() {
        _ if score.answered == 0 => palette.quiet,
        0.8.. => palette.good,
        0.5.. => palette.warning,
        _ => palette.error,
    }
}

fn percent(ui: &Ui, score: Score) -> String {
    if score.asked == 0 {
        "–".into()
    } else {
        say!(ui, "percent", count = (score.share() * 100.0).round_ties_even() as u32)
    }
}

fn with_standing(PupilRow { name, standing, .. }: &PupilRow) -> String {
    standing.as_ref().map_or(name.clone(), |standing| format!("{name} ({standing})"))
}

/// Only what is in sight is drawn, and the names and the questions' numbers stay there.
pub fn pupils_ui(ui: &mut Ui, report: &Report) {
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    let width = |pupil: &PupilRow| {
        let font = FontId::proportional(NAME_SIZE);
        ui.painter().layout_no_wrap(text::own(&with_standing(pupil)).to_string(), font, Color32::PLACEHOLDER).size().x
    };
    let names = (report.people.iter().map(width).fold(80.0, f32::max) + 8.0).min(ui.available_width() / 2.0);
    ScrollArea::both().id_salt(("pupils", report.id)).auto_shrink(false).show_viewport(ui, |ui, sight| {
        let size = vec2(names + TOTAL + CELL * report.questions.len() as f32, ROW * (report.people.len() + 1) as f32);
        let origin = ui.allocate_exact_size(size, Sense::hover()).0.min;
        let (corner, palette) = (origin + sight.min.to_vec2(), theme::palette(ui));
        let left_of = |column: usize| origin.x + names + TOTAL + CELL * column as f32;
        let columns = report.question_order.iter().copied().enumerate().skip((sight.left() / CELL) as usize);
        let columns = Vec::from_iter(columns.take_while(|&(column, _)| left_of(column) < corner.x + sight.width()));
        let rows = report.weakest_people().zip(1_u16..).skip((sight.top() / ROW) as usize);
        for (pupil, row) in rows.take((sight.height() / ROW) as usize + 1) {
            let top = origin.y + ROW * f32::from(row);
            for &(column, question) in &columns {
                cell_ui(ui, Rect::from_min_size(pos2(left_of(column), top), vec2(CELL, ROW)), pupil.scores[question]);
            }
            name_ui(ui, Rect::from_min_size(pos2(corner.x, top), vec2(names + TOTAL, ROW)), row, pupil);
        }
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(sight.width(), ROW)), 0, palette.panel);
        let heading = |at, align, words: String| ui.painter().text(at, align, words, theme::bold(12.5), palette.quiet);
        for &(column, question) in
            columns.iter().filter(|&&(column, _)| left_of(column) + CELL / 4.0 > corner.x + names + TOTAL)
        {
            let rect = Rect::from_min_size(pos2(left_of(column), corner.y), vec2(CELL, ROW));
            heading(rect.center(), Align2::CENTER_CENTER, (column + 1).to_string());
            ui.interact(rect, ui.make_persistent_id(("question", column)), Sense::hover())
                .on_hover_text(text::own(&report.questions[question].text));
        }
        heading(corner + vec2(0.0, ROW / 2.0), Align2::LEFT_CENTER, say!(ui, "class-pupil"));
        heading(corner + vec2(names + TOTAL - 10.0, ROW / 2.0), Align2::RIGHT_CENTER, say!(ui, "column-right"));
    });
}

fn name_ui(ui: &Ui, rect: Rect, row: u16, pupil: &PupilRow) {
    let (name, total) = (&with_standing(pupil), &pupil.total);
    let (palette, count) = (theme::palette(ui), say!(ui, "class-count", right = total.right, asked = total.asked));
    let language = ui.language();
    let score = || say!(language, "report-score", right = total.right, asked = total.asked);
    let told = || egui::WidgetInfo::labeled(egui::Role::Label, true, say!(language, "labelled", name, text = score()));
    let response = ui.interact(rect, ui.make_persistent_id(("pupil", row)), Sense::hover());
    response.widget_info(told);
    response.on_hover_text(text::own(name));
    let (painter, font) = (ui.painter(), FontId::proportional);
    painter.rect_filled(rect, 0, palette.panel);
    let end = rect.right_center() - vec2(10.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, percent(ui, *total), theme::bold(13.0), colour_of(ui, *total));
    let count = painter.text(end - vec2(48.0, 0.0), Align2::RIGHT_CENTER, &count, font(11.5), palette.quiet);
    let room = ui.painter_at(rect.with_max_x(count.left() - 6.0));
    room.text(rect.left_center(), Align2::LEFT_CENTER, text::own(name), font(NAME_SIZE), palette.text);
}

fn cell_ui(ui: &Ui, rect: Rect, score: Score) {
    let (sign, size) = match score {
        Score { asked: 0, .. } => return,
        Score { answered: 0, .. } => ("–".into(), 14.0),
        Score { asked: 1, right: 0, .. } => (icons::ICON_CLOSE.codepoint.into(), 15.0),
        Score { asked: 1, .. } => (icons::ICON_CHECK.codepoint.into(), 15.0),
        Score { asked, right, .. } => (format!("{right}/{asked}"), 11.0),
    };
    let colour = colour_of(ui, score);
    ui.painter().rect_filled(rect.shrink(1.5), 5, theme::palette(ui).panel.lerp_to_gamma(colour, 0.2));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, sign, theme::bold(size), colour);
}

/// Numbered as the table's columns are.
pub fn questions_ui(ui: &mut Ui, report: &Report) {
    widgets::scrolled(ui, &format!("questions of {}", report.id), |ui| {
        for (question, number) in report.weakest_questions().zip(1..) {
            theme::card(ui).inner_margin(vec2(10.0, 6.0)).show(ui, |ui| question_ui(ui, question, number));
        }
    });
}

fn question_ui(ui: &mut Ui, QuestionRow { text, solution, total, mistake }: &QuestionRow, number: usize) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 2.0;
    let share = widgets::strong(percent(ui, *total), 15.0).color(colour_of(ui, *total));
    ui.horizontal_top(|ui| {
        // Apart from the question, which may itself begin with a number.
        ui.label(RichText::new(format!("({number})")).weak());
        ui.allocate_ui(vec2(ui.available_width() - 48.0, 0.0), |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(widgets::strong(words::shorten(text, 300), 13.5)).wrap());
        });
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| ui.label(share));
    });
    ui.add(Label::new(RichText::new(text::own(solution)).color(theme::palette(ui).good)).wrap());
    if let Some(mistake) = mistake {
        widgets::note(ui, mistake);
    }
}
