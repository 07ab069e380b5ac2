//! The race's settings, and the values of what is selected.

use crate::{
    engine::{Cells, Size, words},
    games::race::{
        Card, Cell, Coins, Design, JumpKind, MAX_CITIES, MAX_PLAYERS, MAX_SIDE, MAX_TURNS, Numbering, Overshoot,
        Palette, Parity, Start, Target, Value,
    },
    picture::race as art,
    ui::kit::{fields, widgets},
};
use egui::{Response, Ui, vec2};

fn amount(ui: &mut Ui, label: &str, coins: &mut Coins) {
    fields::number(ui, label, &mut coins.0, 0..=Coins::MAX.0);
}

pub fn settings_ui(ui: &mut Ui, design: &mut Design) {
    widgets::section(ui, "Board");
    let mut numbering = design.rules.numbering;
    if let Some(size) = fields::board_size(ui, design.grid(), MAX_SIDE, |size: Size| design.resized(size).1) {
        *design = design.resized(size).0;
    }
    if fields::choice(
        ui,
        "Numbering",
        &mut numbering,
        &[(Numbering::Rows, "Left to right"), (Numbering::Zigzag, "Zigzag")],
    ) {
        *design = design.renumbered(numbering);
    }
    colours_ui(ui, &mut design.colours);

    widgets::section(ui, "Rules");
    let rules = &mut design.rules;
    fields::number(ui, "Players", &mut rules.players, 1..=MAX_PLAYERS);
    fields::choice(
        ui,
        "Start",
        &mut rules.start,
        &[(Start::FirstCell, "On cell 1"), (Start::OffBoard, "Off the board")],
    );
    let overshoots = [(Overshoot::Win, "Wins"), (Overshoot::Stay, "Stays put"), (Overshoot::Bounce, "Bounces back")];
    fields::choice(ui, "Too high a roll", &mut rules.overshoot, &overshoots);

    widgets::section(ui, "Money");
    let mut matters = rules.recharge_every > 0 || rules.needs_coins;
    if ui
        .checkbox(&mut matters, "Money affects every turn")
        .on_hover_text("Turn this off for plain snakes and ladders.")
        .changed()
    {
        (rules.recharge_every, rules.needs_coins) =
            (if matters { Design::default().rules.recharge_every } else { 0 }, matters);
    }
    amount(ui, "Starting coins", &mut rules.starting_coins);
    fields::number(ui, "Recharge every", &mut rules.recharge_every, 0..=MAX_TURNS);
    amount(ui, "Recharge factor", &mut rules.recharge_factor);
    widgets::note(
        ui,
        match rules.recharge_every {
            0 => "There are no recharges.".to_owned(),
            every => format!(
                "One turn in {every} pays the die × {} and does not move. 0 turns that off.",
                rules.recharge_factor.0
            ),
        },
    );
    ui.checkbox(&mut rules.needs_coins, "Moving needs coins");
    cities_ui(ui, design);
    strays_ui(ui, design);
}

fn colours_ui(ui: &mut Ui, colours: &mut Palette) {
    ui.horizontal(|ui| {
        for palette in Palette::ALL {
            let swatch = widgets::art_button(
                ui,
                vec2(40.0, 34.0),
                &format!("{} colours", palette.name()),
                *colours == palette,
                |picture, rect| {
                    let [frame, light, dark] = art::palette(palette);
                    picture.rect(rect, 0.15, frame);
                    picture.rect(rect.shrink(0.13), 0.0, light);
                    picture.rect(rect.shrink(0.13).with_min_x(rect.center().x), 0.0, dark);
                },
            );
            if swatch.clicked() {
                *colours = palette;
            }
        }
    });
}

fn cities_ui(ui: &mut Ui, design: &mut Design) {
    const NUMBER: egui::Vec2 = vec2(50.0, 24.0);
    widgets::section(ui, "Cities");
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    ui.spacing_mut().button_padding.x = 3.0;
    let headings = |ui: &mut Ui| {
        ui.add_space(30.0);
        for heading in ["Fee", "Price"] {
            ui.add_sized(vec2(NUMBER.x, 14.0), egui::Label::new(egui::RichText::new(heading).small().weak()));
        }
    };
    widgets::split_row(ui, headings, |ui| widgets::note(ui, "Colour and name"));
    let mut removed = None;
    for id in design.city_ids() {
        let (mut city, number) = (design.city(id).clone(), id.index() + 1);
        let colour = art::city_colour(design, id);
        let terms = |ui: &mut Ui| {
            removed = removed.or(fields::remove(ui, &format!("{} and its cards", city.name), None).then_some(id));
            for (what, value) in [("Fee", &mut city.fee.0), ("Price", &mut city.price.0)] {
                ui.add_sized(NUMBER, fields::drag(value, 0..=Coins::MAX.0))
                    .accessible_name(format!("{what} of city {number}"));
            }
        };
        let looks = |ui: &mut Ui| {
            let chosen = fields::colour(ui, &format!("Colour of city {number}"), colour);
            (
                chosen,
                fields::name(ui, &format!("Name of city {number}"), &design.city(id).name, |name| {
                    design.city_id(name).is_some()
                }),
            )
        };
        let ((), (chosen, name)) = ui.push_id(number, |ui| widgets::split_row(ui, terms, looks)).inner;
        city.colour = chosen.or(city.colour);
        design.cities[id.index()] = city;
        if let Some(name) = name {
            design.rename_city(id, &name);
        }
    }
    if let Some(id) = removed {
        design.remove_city(id);
    }
    if fields::add(ui, "city", design.cities.len(), MAX_CITIES) {
        design.add_city();
    }
}

/// A file may hold objects off the board, where no click can reach them.
fn strays_ui(ui: &mut Ui, design: &mut Design) {
    let ends = design.jumps().flat_map(|(_, jump)| [jump.from, jump.to]);
    let placed = design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell));
    let captioned = design.captions.iter().map(|caption| caption.cell);
    let has_strays = ends.chain(placed).chain(captioned).any(|cell| design.pos(cell).is_none());
    if has_strays && widgets::button("Remove what is off the board").wide().clicked(ui) {
        *design = design.resized(design.grid()).0;
    }
}

pub fn object_ui(ui: &mut Ui, design: &mut Design, cell: Cell) {
    let last = design.last_cell().0;
    for (kind, jumps) in [(JumpKind::Ladder, &mut design.ladders), (JumpKind::Snake, &mut design.snakes)] {
        for (index, jump) in jumps.iter_mut().enumerate().filter(|(_, jump)| jump.from == cell) {
            ui.push_id((kind as u8, index), |ui| {
                widgets::section(ui, if kind == JumpKind::Ladder { "Ladder" } else { "Snake" });
                let range =
                    if kind == JumpKind::Ladder { (cell.0 + 1).min(last)..=last } else { 1..=(cell.0 - 1).max(1) };
                fields::number(ui, "Leads to cell", &mut jump.to.0, range);
                ui.checkbox(&mut jump.locked, "Locked: tuning leaves it alone");
            });
        }
    }
    if let Some(set) = design.coins.iter_mut().find(|set| set.cell == cell) {
        widgets::section(ui, "Coins");
        amount(ui, "Amount", &mut set.amount);
    }
    if let Some(index) = design.cards.iter().position(|at| at.cell == cell) {
        ui.push_id("card", |ui| card_ui(ui, design, index));
    }
}

fn card_ui(ui: &mut Ui, design: &mut Design, index: usize) {
    widgets::section(ui, "Card");
    let (mut card, all) =
        (design.cards[index].card.clone(), Card::all(design.cities.iter().map(|city| city.name.as_str())));
    let mut which = all.iter().position(|other| {
        std::mem::discriminant(other) == std::mem::discriminant(&card) && other.city() == card.city()
    });
    let kinds: Vec<_> = all.iter().enumerate().map(|(index, card)| (Some(index), card.name())).collect();
    if fields::choice(ui, "Kind", &mut which, &kinds) {
        card = which.map_or(card, |index| all[index].clone());
    }
    for value in card.values() {
        match value {
            Value::Amount(coins) => amount(ui, "Amount", coins),
            Value::Target(target) => {
                fields::choice(ui, "Skips to the next", target, &Target::ALL.map(|target| (target, target.name())));
            }
            Value::Cells(cells) => {
                fields::choice(
                    ui,
                    "On cells that are",
                    cells,
                    &[Parity::Odd, Parity::Even].map(|parity| (parity, parity.name())),
                );
            }
            Value::Turns(turns) => {
                fields::number(ui, "Turns", turns, 1..=MAX_TURNS);
            }
            Value::City(name) => {
                if let Some(id) = design.city_id(name) {
                    amount(ui, "Price", &mut design.cities[id.index()].price);
                    amount(ui, "Fee", &mut design.cities[id.index()].fee);
                }
            }
        }
    }
    widgets::note(ui, card.about().effect);
    design.cards[index].card = card;
}

pub fn caption_ui(ui: &mut Ui, design: &mut Design, cell: Cell) -> Response {
    widgets::section(ui, "Caption");
    let mut text = design.caption(cell).unwrap_or_default().to_owned();
    let field = fields::text(ui, "Caption text", "A place, or a question", &mut text);
    if field.changed() {
        design.set_caption(cell, &text);
    }
    field
}

pub fn group_ui(ui: &mut Ui, design: &mut Design, selection: &Cells) {
    let cells: std::collections::BTreeSet<_> = selection.iter().filter_map(|&pos| design.cell_at(pos)).collect();
    let objects = design.objects().filter(|object| cells.contains(&object.cell())).count();
    ui.label(match objects {
        0 => "They hold no object.".into(),
        _ => format!("They hold {}. Drag the selection to move it.", words::count(objects, "object")),
    });
    let mut jumps: Vec<_> =
        design.ladders.iter_mut().chain(&mut design.snakes).filter(|jump| cells.contains(&jump.from)).collect();
    let mut locked = jumps.iter().all(|jump| jump.locked);
    if !jumps.is_empty() && ui.checkbox(&mut locked, "Lock their ladders and snakes").changed() {
        for jump in jumps.iter_mut() {
            jump.locked = locked;
        }
    }
}
