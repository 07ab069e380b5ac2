//! Money and cities, which a design without them does not show.

use super::editor::RaceEditor;
use crate::{
    engine::words,
    games::race::{
        CityId, Coins, Design, MAX_CITIES, MAX_TURNS, Money, Named, cards::Names, limits::MAX_NAME_CHARACTERS,
    },
    language::{Arg, Language, message, say},
    picture::race as art,
    ui::{
        design::Edit,
        kit::{emoji_picker, fields, speech::Speaks, widgets},
    },
};
use egui::{Ui, vec2};

pub fn amount(ui: &mut Ui, label: &str, coins: &mut Coins) {
    fields::number(ui, label, &mut coins.0, 0..=Coins::MAX.0);
}

fn name_ui(ui: &mut Ui, money: &mut Money, language: Language) {
    let several = |money: &Money| Names { money, language, ..Names::default() }.coins();
    let summary = several(money);
    widgets::fold(ui, &say!(ui, "editor-money-name"), &summary, |ui| {
        let plural = several(&Money { plural: String::new(), ..money.clone() });
        for (label, hint, name) in [
            (say!(ui, "editor-money-one"), say!(language, "coin"), &mut money.name),
            (say!(ui, "editor-money-several"), plural, &mut money.plural),
        ] {
            fields::row(ui, &label, |ui| fields::text(ui, &label, &hint, name));
            *name = name.chars().take(MAX_NAME_CHARACTERS).collect();
        }
        fields::row(ui, &say!(ui, "editor-money-look"), |ui| {
            let shown =
                widgets::emoji_button(ui, 32.0, &say!(ui, "editor-money-look-field"), money.symbol().unwrap_or("🪙"));
            let is_reset = money.symbol().is_some() && widgets::button(&say!(ui, "editor-money-reset")).clicked(ui);
            if let Some(emoji) = emoji_picker::show(&shown).or(is_reset.then_some("")) {
                money.emoji = emoji.into();
            }
        });
    });
}

impl RaceEditor {
    pub(super) fn money_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        if !self.shows_money {
            return;
        }
        widgets::section(ui, &say!(ui, "editor-money"));
        self.money_switch_ui(ui, edit);
        let language = edit.design.language();
        name_ui(ui, &mut edit.design.money, language);
        let rules = &mut edit.design.rules;
        amount(ui, &say!(ui, "editor-starting-coins"), &mut rules.starting_coins);
        if rules.is_loop {
            amount(ui, &say!(ui, "editor-lap-coins"), &mut rules.lap_coins);
        }
        if rules.deck.is_none() {
            fields::number(ui, &say!(ui, "editor-recharge-every"), &mut rules.recharge_every, 0..=MAX_TURNS);
            amount(ui, &say!(ui, "editor-recharge-factor"), &mut rules.recharge_factor);
            let recharges = match rules.recharge_every {
                0 => say!(ui, "editor-no-recharges"),
                every => say!(ui, "editor-recharge-note", factor = rules.recharge_factor.0, every),
            };
            widgets::note(ui, recharges);
            ui.checkbox(&mut rules.needs_coins, say!(ui, "editor-needs-coins"));
        }
        ui.checkbox(&mut rules.bankrupt, say!(ui, "editor-bankrupt"));
        cities_ui(ui, edit.design);
    }

    pub(super) fn money_switch_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let switch = ui.checkbox(&mut self.shows_money, say!(ui, "editor-with-money"));
        if !switch.on_hover_text(say!(ui, "editor-with-money-about")).changed() {
            return;
        }
        if self.shows_money {
            edit.design.drop_unused_standard_cities();
        } else {
            edit.design.drop_money_rules();
            if edit.design.uses_money() {
                edit.context.toast(message!("editor-money-still-used"));
            }
        }
    }
}

/// The group's name, or none if it is left empty.
pub fn group_ui(ui: &mut Ui, design: &mut Design, id: CityId) {
    let mut group = design.city(id).group.clone().unwrap_or_default();
    if fields::row(ui, &say!(ui, "editor-city-group"), |ui| {
        fields::text(ui, &say!(ui, "editor-city-group"), &say!(ui, "app-none"), &mut group)
    })
    .changed()
    {
        design.cities[id.index()].group = Some(group).filter(|group| !group.is_empty());
    }
    let group = &design.city(id).group;
    let others: Vec<_> = design
        .city_ids()
        .filter(|&other| other != id && group.is_some() && design.city(other).group == *group)
        .collect();
    widgets::note(
        ui,
        match &others[..] {
            [] => say!(ui, "editor-city-group-note"),
            _ => say!(
                ui,
                "editor-city-doubles",
                cities = Arg::and(others.iter().map(|&other| words::brief(&design.city(other).name)))
            ),
        },
    );
}

fn name_label(ui: &Ui, number: usize) -> String {
    say!(ui, "editor-city-name", number)
}

fn cities_ui(ui: &mut Ui, design: &mut Design) {
    const NUMBER: egui::Vec2 = vec2(50.0, 24.0);
    widgets::section(ui, &say!(ui, "heading-cities"));
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 3.0);
    let headings = |ui: &mut Ui| {
        ui.add_space(30.0);
        for heading in [say!(ui, "deed-fee"), say!(ui, "deed-price")] {
            ui.add_sized(vec2(NUMBER.x, 14.0), egui::Label::new(egui::RichText::new(heading).small().weak()));
        }
    };
    widgets::split_row(ui, headings, |ui| widgets::note(ui, say!(ui, "editor-city-columns")));
    let mut removed = None;
    for id in design.city_ids() {
        let (mut city, number) = (design.city(id).clone(), id.index() + 1);
        let colour = art::city_colour(design, id);
        let terms = |ui: &mut Ui| {
            removed = removed
                .or(fields::remove(ui, &say!(ui, "editor-city-and-cards", name = &city.name), None).then_some(id));
            let names = [say!(ui, "editor-city-fee", number), say!(ui, "editor-city-price", number)];
            for (name, value) in names.into_iter().zip([&mut city.fee.0, &mut city.price.0]) {
                ui.add_sized(NUMBER, fields::drag(value, 0..=Coins::MAX.0)).accessible_name(name);
            }
        };
        let looks = |ui: &mut Ui| {
            let chosen = fields::colour(ui, &say!(ui, "editor-city-colour", number), colour);
            (
                chosen,
                fields::name(ui, &name_label(ui, number), &design.city(id).name, |name| design.city_id(name).is_some()),
            )
        };
        let ((), (chosen, name)) = ui.push_id(number, |ui| widgets::split_row(ui, terms, looks)).inner;
        city.colour = chosen.or(city.colour);
        design.cities[id.index()] = city;
        if let Some(name) = name {
            design.rename(Named::City, &design.city(id).name.clone(), &name);
        }
    }
    if let Some(id) = removed {
        design.delete(Named::City, &design.city(id).name.clone());
    }
    ui.spacing_mut().button_padding.x = padding;
    if fields::add(ui, &say!(ui, "editor-noun-city"), design.cities.len(), MAX_CITIES) {
        design.add_city();
        fields::ask_for_name(ui, &name_label(ui, design.cities.len()));
    }
}
