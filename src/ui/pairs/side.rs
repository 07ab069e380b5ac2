//! The side panel of pairs.

use crate::{
    engine::words,
    games::pairs::{Board, Join, Penalty, Phase, Ruling},
    picture::pairs as art,
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            fields, icons, theme,
            widgets::{self, button},
        },
        play::Table,
    },
};
use egui::{RichText, Ui, Vec2};

/// Says which stage this is, and returns another if one is chosen.
pub fn stage_ui(ui: &mut Ui, table: &Table<Board>) -> Option<usize> {
    let (state, score, palette) = (&table.view.position, table.view.record, theme::palette(ui));
    let (stages, slide) = (table.view.board.design.stages.len(), state.tiles.slide);
    ui.horizontal(|ui| {
        widgets::art(ui, Vec2::splat(38.0), |picture, rect| {
            art::slide_diagram(picture, slide, rect.shrink(0.03), theme::colour(palette.text))
        });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let ranking = if !score.is_ranked && state.phase != Phase::Won { ", unranked" } else { "" };
            ui.label(widgets::strong(format!("Stage {} of {stages}{ranking}", state.stage + 1), 16.0));
            widgets::note(ui, format!("Tiles {}.", slide.describe()));
        });
    });
    let (mut chosen, is_playing) = (state.stage, table.view.players[0].is_person() && !table.is_working());
    if stages > 1 {
        let names: Vec<_> = (1..=stages).map(|number| format!("Stage {number}")).collect();
        let options: Vec<_> = names.iter().map(String::as_str).enumerate().collect();
        let can_choose = is_playing && table.permits_ruling(Ruling::Stage(chosen)).is_ok();
        ui.add_enabled_ui(can_choose, |ui| fields::choice(ui, "Go to a stage", &mut chosen, &options))
            .response
            .on_hover_text("A game that skips a stage does not enter the leaderboard.");
    }
    (chosen != state.stage).then_some(chosen)
}

pub fn show(
    ui: &mut Ui,
    table: &Table<Board>,
    free_pairs: Option<usize>,
    can: impl Fn(Command) -> Availability,
    context: &mut Context,
) {
    let (state, score) = (&table.view.position, table.view.record);
    let has_paths = state.tiles.join == Join::Path;
    let mut figures = vec![(words::clock(score.total_millis / 1000), "total time")];
    figures.extend(score.millis_left.map(|left| (words::clock(left.div_ceil(1000)), "time left")));
    figures.push((state.tiles.left().to_string(), "tiles left"));
    if state.is_face_down {
        figures.push((state.tries.to_string(), "tries"));
    } else if has_paths {
        figures.push((free_pairs.map_or("–".into(), |pairs| pairs.to_string()), "pairs free"));
    }
    theme::card(ui).inner_margin(6).show(ui, |ui| {
        ui.columns(figures.len(), |columns| {
            for (ui, (value, what)) in columns.iter_mut().zip(figures) {
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(egui::Label::new(widgets::strong(value, 20.0)).extend());
                    ui.label(RichText::new(what).small().weak());
                });
            }
        });
    });
    ui.spacing_mut().item_spacing.y = 4.0;
    for (command, icon, left, penalty) in [
        (Command::Hint, icons::ICON_LIGHTBULB, Some(score.hints_left), Penalty::Hint),
        (Command::Shuffle, icons::ICON_SHUFFLE, Some(state.shuffles_left), Penalty::Shuffle),
        (Command::Undo, icons::ICON_UNDO, None, Penalty::Undo),
    ] {
        if command == Command::Shuffle && !has_paths {
            continue;
        }
        let left = left.map(|left| format!(", {left} left")).unwrap_or_default();
        let (label, available) = (
            format!("{}: costs {} s{left}", command.label(), penalty.seconds()),
            if command == Command::Undo { table.permits_undo().map_err(Into::into) } else { can(command) },
        );
        if button(&label).icon(icon).key(command.key_text(ui.ctx())).wide().unless(available.err()).clicked(ui) {
            context.run(command);
        }
    }
    for (command, icon) in [
        (Command::Restart, icons::ICON_REPLAY),
        (Command::Redeal, icons::ICON_CASINO),
        (Command::Leaderboard, icons::ICON_TROPHY),
    ] {
        context.button(ui, command, can(command), |button| button.icon(icon).wide());
    }
    let tip = state.tip(&table.view.board.design, "Click");
    widgets::note(ui, format!("{tip} The arrow keys and Enter work too."));
}
