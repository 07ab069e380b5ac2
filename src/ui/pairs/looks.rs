//! Choosing tile sets, faces and the background.

use crate::{
    engine::words,
    games::pairs::{ALPHABET, Background, Board, Design, Face, Scene, Showing, Tile, TileSet, Which},
    language::{Arg, Message, message, say},
    picture::pairs as art,
    ui::{
        context::{PhotoSize, Request},
        design::{Edit, Editor},
        kit::{
            fields, icons,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::{Ui, Vec2, vec2};

/// What the picture being chosen is for.
pub enum Wanted {
    Background,
    Face(Tile),
}

/// The characters that a stage uses, and one more, as tiles to pick from.
pub fn characters_ui(ui: &mut Ui, design: &Design, page: usize, label: fn(Arg) -> Message, picked: &mut char) {
    let mut keys: Vec<_> =
        design.stages.get(page).map(|stage| stage.totals()).unwrap_or_default().into_keys().take(200).collect();
    keys.extend(ALPHABET.chars().find(|key| !keys.contains(key)));
    keys.sort_by_key(|&key| ALPHABET.find(key).unwrap_or(usize::MAX));
    // Tiles are as wide here as their words need on the board.
    let look = art::Look::of_stage(design, page);
    let size = if look.width > 1.0 { egui::vec2(34.0 * look.width + 8.0, 42.0) } else { Vec2::splat(34.0) };
    let size = egui::vec2((ui.available_width() / (ui.available_width() / size.x).round().max(1.0)).floor(), size.y);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for key in keys {
            let tile =
                widgets::art_button(ui, size, &ui.say(&label(Arg::label(key))), *picked == key, |picture, rect| {
                    look.tiles(picture, [(key.into(), rect.center())], (rect.width() / look.width).min(1.0) * 1.1);
                });
            let tile = match design.showing(key.into()) {
                Showing::Text(text) if look.width > 1.0 => tile.on_hover_text(words::brief(text)),
                _ => tile,
            };
            *picked = if tile.clicked() { key } else { *picked };
        }
    });
}

pub fn looks_ui(
    ui: &mut Ui,
    edit: &mut Edit<'_, impl Editor<Game = Board>>,
    character: &mut char,
    wanted: &mut Wanted,
) {
    widgets::section(ui, &say!(ui, "pairs-tiles-everywhere"));
    let sets = [
        (TileSet::Letters, say!(ui, "pairs-set-letters")),
        (TileSet::Animals, say!(ui, "pairs-set-animals")),
        (TileSet::Food, say!(ui, "pairs-set-food")),
        (TileSet::Things, say!(ui, "pairs-set-things")),
    ];
    fields::choice(ui, &say!(ui, "pairs-tile-set"), &mut edit.design.tile_set, &sets);
    widgets::fold(ui, &say!(ui, "pairs-own-faces"), "", |ui| face_ui(ui, edit, character, wanted));

    widgets::section(ui, &say!(ui, "pairs-background"));
    ui.horizontal(|ui| {
        for scene in Scene::ALL {
            let option = Background::Scene(scene);
            let draw = |picture: &mut _, rect| art::background(picture, &option, rect);
            if widgets::art_button(
                ui,
                vec2(63.0, 48.0),
                &say!(ui, "pairs-background-option", scene = scene.name()),
                edit.design.background == option,
                draw,
            )
            .clicked()
            {
                edit.design.background = option;
            }
        }
    });
    if button(&say!(ui, "pairs-own-photo")).icon(icons::ICON_ADD_PHOTO_ALTERNATE).wide().clicked(ui) {
        *wanted = Wanted::Background;
        edit.context.requests.push(Request::Photo(PhotoSize::Background));
    }
    if let background @ Background::Picture(_) = &edit.design.background {
        widgets::art(ui, vec2(ui.available_width(), 110.0), |picture, rect| art::background(picture, background, rect));
    }
}

fn face_ui(ui: &mut Ui, edit: &mut Edit<'_, impl Editor<Game = Board>>, character: &mut char, wanted: &mut Wanted) {
    characters_ui(ui, edit.design, edit.state.page, |key| message!("pairs-face-of", key), character);
    let key = *character;
    for (which, name, hint) in [
        (Which::First, say!(ui, "pairs-face"), say!(ui, "pairs-face-hint")),
        (Which::Second, say!(ui, "pairs-second-face"), say!(ui, "pairs-second-face-hint")),
    ] {
        let faces = edit.design.own_faces_mut(which);
        let mut text = if let Some(Face::Text(text)) = faces.get(&key) { text.clone() } else { String::new() };
        if ui.push_id((key, which == Which::First), |ui| fields::text(ui, &name, &hint, &mut text)).inner.changed() {
            match text.is_empty() {
                true => faces.remove(&key),
                false => faces.insert(key, Face::Text(text)),
            };
        }
    }
    let faces = &mut edit.design.faces;
    ui.horizontal(|ui| {
        if button(&say!(ui, "pairs-face-picture")).icon(icons::ICON_IMAGE).clicked(ui) {
            *wanted = Wanted::Face(key.into());
            edit.context.requests.push(Request::Photo(PhotoSize::Piece));
        }
        if button(&say!(ui, "pairs-use-set"))
            .unless((!faces.contains_key(&key)).then_some(message!("pairs-has-set-face")))
            .clicked(ui)
        {
            faces.remove(&key);
        }
    });
}
