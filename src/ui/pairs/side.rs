//! The side panel of pairs.

use crate::{
    engine::words,
    games::pairs::{Board, Phase, Ruling},
    language::{message, say},
    picture::pairs as art,
    screen::Role,
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{fields, icons, speech::Speaks, theme, widgets},
        play::{Client, buttons},
    },
};
use egui::{RichText, Ui, Vec2};

/// Says which stage this is, and returns another if one is chosen.
pub fn stage_ui(ui: &mut Ui, client: &Client<Board>) -> Option<usize> {
    let (state, score, palette) = (&client.view.position, client.view.record, theme::palette(ui));
    let (stages, slide, extras) = (client.view.board.design.stages.len(), state.tiles.slide, &client.screen().extras);
    ui.horizontal(|ui| {
        widgets::art(ui, Vec2::splat(38.0), |picture, rect| {
            art::slide_diagram(picture, slide, rect.shrink(0.03), theme::colour(palette.text))
        });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let title = match !score.is_ranked && state.phase != Phase::Won {
                true => &say!(client.language(), "pairs-unranked", stage = &extras.stage),
                false => &extras.stage,
            };
            ui.label(widgets::strong(title, 16.0));
            widgets::note(ui, &extras.rule);
        });
    });
    let (mut chosen, is_playing) = (state.stage, client.view.players[0].is_person() && !client.is_working());
    if stages > 1 {
        let options = Vec::from_iter((1..=stages).map(|number| say!(ui, "stage", number)).enumerate());
        let can_choose = is_playing && client.permits_ruling(Ruling::Stage(chosen)).is_ok();
        ui.add_enabled_ui(can_choose, |ui| fields::choice(ui, &say!(ui, "pairs-go-to-stage"), &mut chosen, &options))
            .response
            .on_hover_text(say!(ui, "pairs-skipping-note"));
    }
    (chosen != state.stage).then_some(chosen)
}

pub fn show(ui: &mut Ui, free_pairs: Option<String>, client: &mut Client<Board>, context: &mut Context) {
    let (score, language) = (client.view.record, client.language());
    let mut figures = vec![(words::clock(score.total_millis / 1000), say!(language, "pairs-total-time"))];
    figures
        .extend(score.millis_left.map(|left| (words::clock(left.div_ceil(1000)), say!(language, "pairs-time-left"))));
    figures.extend(
        client
            .screen()
            .extras
            .figures
            .iter()
            .cloned()
            .chain(free_pairs.map(|pairs| (pairs, say!(language, "pairs-free")))),
    );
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
    if client.view.position.phase == Phase::Playing {
        widgets::note(ui, say!(language, "pairs-keys-too", prompt = &client.screen().prompt));
    }
    // Restart is here at all times, among the commands.
    let screen = client.screen();
    buttons::ui(ui, screen.buttons.iter().filter(|button| button.role != Some(Role::Restart)), 1, client, context);
    for (command, icon) in [
        (Command::Restart, icons::ICON_REPLAY),
        (Command::Redeal, icons::ICON_CASINO),
        (Command::Leaderboard, icons::ICON_TROPHY),
    ] {
        context.button(ui, command, can(command, client), |button| button.icon(icon).wide());
    }
}

pub fn can(command: Command, client: &Client<Board>) -> Availability {
    match command {
        _ if client.view.board.design.takes_turns() => Err(Unavailable::Hidden),
        Command::Restart | Command::Redeal => {
            only_if(client.view.players[0].is_person() && !client.is_working(), message!("pairs-no-stage-played"))?;
            Ok(client.permits_ruling(Ruling::Restart)?)
        }
        Command::Leaderboard => Ok(()),
        _ => Err(Unavailable::Hidden),
    }
}
