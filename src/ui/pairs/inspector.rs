//! One stage's settings.

use crate::{
    engine::Grid,
    games::pairs::{ALPHABET, DEALT, Design, Join, MAX_PLAYERS, MAX_SIDE, Slide, Stage, WALL, is_tile},
    language::{Arg, message, say},
    picture::{cell_rect, grid_rect, pairs as art},
    ui::kit::{
        fields,
        speech::Speaks,
        theme,
        widgets::{self, button},
    },
};
use egui::{Ui, Vec2, pos2, vec2};
use std::sync::Arc;

pub fn stage_ui(ui: &mut Ui, stage: &mut Stage, page: usize, design: &Design) {
    widgets::section(ui, &say!(ui, "stage", number = page + 1));
    let language = ui.language();
    let losses = |size: crate::engine::Size| {
        let cut_off = |wanted: fn(char) -> bool| {
            stage.layout.iter().filter(|&(pos, key)| !size.contains(pos) && wanted(key)).count()
        };
        let (walls, fixed) = (cut_off(|key| key == WALL), cut_off(|key| is_tile(key) && key != DEALT));
        language.those([
            (walls > 0, message!("pairs-lost-walls", count = walls)),
            (fixed > 0, message!("pairs-lost-fixed", count = fixed)),
        ])
    };
    if let Some(size) = fields::board_size(ui, stage.layout.size(), MAX_SIDE, losses) {
        stage.resize(size);
    }
    counts_ui(ui, stage, design);
    slide_ui(ui, &mut stage.slide);
    reshaping_ui(ui, stage);
    if stage.join == Join::Path {
        ui.checkbox(&mut stage.outside, say!(ui, "pairs-outside"));
    }
    if design.takes_turns() {
        return;
    }
    widgets::section(ui, &say!(ui, "pairs-time-and-help"));
    let mut timed = stage.seconds.is_some();
    if ui.checkbox(&mut timed, say!(ui, "pairs-is-timed")).changed() {
        stage.seconds = timed.then_some(300);
    }
    if let Some(seconds) = &mut stage.seconds {
        fields::number(ui, &say!(ui, "pairs-seconds"), seconds, 1..=86_400);
    }
    fields::number(ui, &say!(ui, "pairs-hints-allowed"), &mut stage.hints, 0..=999);
    if stage.join == Join::Path {
        fields::number(ui, &say!(ui, "pairs-shuffles-allowed"), &mut stage.shuffles, 0..=999);
    }
}

/// How one stage's tiles match, with a way to make every stage the same.
pub fn matching_ui(ui: &mut Ui, stages: &mut [Arc<Stage>], page: usize) {
    let Some(before) = stages.get(page) else { return };
    widgets::section(ui, &say!(ui, "pairs-how-tiles-match"));
    let (by_path, anywhere) = (say!(ui, "pairs-join-path"), say!(ui, "pairs-join-anywhere"));
    let (mut wanted, joins) = (Stage::clone(before), [(Join::Path, &*by_path), (Join::Anywhere, &*anywhere)]);
    wanted.join = widgets::tabs(ui, vec2(ui.available_width(), 28.0), wanted.join, &joins).unwrap_or(wanted.join);
    let mut face_down = wanted.face_down;
    if ui.checkbox(&mut face_down, say!(ui, "pairs-is-face-down")).changed() {
        wanted.set_face_down(face_down);
    }
    let differs = |stage: &Stage| (stage.join, stage.face_down) != (wanted.join, wanted.face_down);
    let in_all =
        stages.iter().any(|stage| differs(stage)) && button(&say!(ui, "pairs-same-everywhere")).wide().clicked(ui);
    for (_, stage) in
        stages.iter_mut().enumerate().filter(|(index, stage)| (in_all || *index == page) && differs(stage))
    {
        let stage = Arc::make_mut(stage);
        (stage.join, stage.face_down) = (wanted.join, wanted.face_down);
    }
}

/// Offered once there is a memory game.
pub fn players_ui(ui: &mut Ui, design: &mut Design) {
    let mut players = design.players;
    let is_offered = design.players != 1 || design.stages.iter().any(|stage| stage.face_down);
    if is_offered && fields::number(ui, &say!(ui, "pairs-players-in-turns"), &mut players, 1..=MAX_PLAYERS as u32) {
        design.set_players(players);
    }
}

fn counts_ui(ui: &mut Ui, stage: &mut Stage, design: &Design) {
    let mut characters = stage.counts.len();
    if fields::number(ui, &say!(ui, "pairs-different-tiles"), &mut characters, 1..=ALPHABET.len()) {
        stage.set_characters(characters);
    }
    let (counted, cells, palette) = (stage.counted(), stage.cells_to_deal(), theme::palette(ui));
    let spread = |ui: &mut Ui| {
        button(&say!(ui, "pairs-spread"))
            .unless(stage.is_spread_evenly().then_some(message!("pairs-is-spread")))
            .clicked(ui)
    };
    let total = |ui: &mut Ui| {
        let colour = if counted == cells { palette.good } else { palette.error };
        widgets::wrapped(ui, egui::RichText::new(say!(ui, "pairs-cells-filled", counted, cells)).color(colour))
    };
    if widgets::split_row(ui, spread, total).0 {
        stage.spread_evenly();
    }
    widgets::fold(ui, &say!(ui, "pairs-how-many-of-each"), "", |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let fixed = stage.fixed_counts();
        for row in stage.characters().chunks(3).take(ALPHABET.len()) {
            ui.horizontal(|ui| {
                for &key in row {
                    widgets::art(ui, Vec2::splat(28.0), |picture, rect| {
                        art::tile(picture, design, key, rect.center(), 1.0)
                    });
                    let count = stage.counts.entry(key).or_default();
                    let mut typed = *count;
                    let field = fields::drag(&mut typed, 0..=(MAX_SIDE * MAX_SIDE) as u32).speed(0.2);
                    if ui
                        .add_sized(vec2(48.0, 26.0), field)
                        .accessible_name(say!(ui, "pairs-count-of", key = Arg::label(key)))
                        .changed()
                    {
                        // With its fixed tiles, a character must come to an even number.
                        let odd = (u64::from(typed) + fixed.get(&key).unwrap_or(&0)) % 2 == 1;
                        *count =
                            if typed < *count && typed > 0 { typed - u32::from(odd) } else { typed + u32::from(odd) };
                    }
                }
            });
        }
    });
}

fn slide_ui(ui: &mut Ui, slide: &mut Slide) {
    widgets::section(ui, &say!(ui, "pairs-after-a-match"));
    let (standard, sliding) = (say!(ui, "pairs-mode-standard"), say!(ui, "pairs-mode-sliding"));
    let modes = [(false, &*standard), (true, &*sliding)];
    match widgets::tabs(ui, vec2(ui.available_width(), 28.0), *slide != Slide::None, &modes) {
        Some(false) => *slide = Slide::None,
        Some(true) if *slide == Slide::None => *slide = Slide::Down,
        _ => {}
    }
    let ink = theme::colour(theme::palette(ui).text);
    for row in Slide::ALL[1..].chunks(6).filter(|_| *slide != Slide::None).collect::<Vec<_>>() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for &option in row {
                let label = say!(ui, "pairs-slide-option", slide = option.describe());
                if widgets::art_button(ui, Vec2::splat(44.0), &label, *slide == option, |picture, rect| {
                    art::slide_diagram(picture, option, rect, ink)
                })
                .clicked()
                {
                    *slide = option;
                }
            }
        });
    }
    widgets::note(ui, say!(ui, "pairs-tiles-slide", slide = slide.describe()));
}

/// A slide closes every gap in its way, and not only those that a match leaves.
fn reshaping_ui(ui: &mut Ui, stage: &Stage) {
    let (settled, palette) = (stage.slide.settled(&stage.layout), theme::palette(ui));
    if settled == stage.layout {
        return;
    }
    let [tile, wall, floor] = [palette.accent, palette.text, palette.control].map(theme::colour);
    let shapes = widgets::art(ui, vec2(ui.available_width(), 84.0), |picture, rect| {
        let half = vec2(rect.width() * 0.42, rect.height());
        let (whole, middle) = (grid_rect(settled.size()), rect.center());
        let scale = (half / whole.size()).min_elem();
        let shown: [(&Grid<char>, f32); 2] = [(&stage.layout, -0.29), (&settled, 0.29)];
        for (layout, side) in shown {
            picture.scaled(middle + vec2(side * rect.width(), 0.0) - whole.size() * scale / 2.0, scale, |picture| {
                picture.rect(whole, 0.0, floor);
                for (pos, key) in layout.iter().filter(|&(_, key)| is_tile(key) || key == WALL) {
                    picture.rect(cell_rect(pos).shrink(0.06), 0.0, if key == WALL { wall } else { tile });
                }
            });
        }
        picture.arrow(pos2(middle.x - 0.15, middle.y), pos2(middle.x + 0.15, middle.y), 0.05, wall);
    });
    shapes.accessible_name(say!(ui, "pairs-reshaping"));
    widgets::note(ui, say!(ui, "pairs-reshaping-note"));
}
