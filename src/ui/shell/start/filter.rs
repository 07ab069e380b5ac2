//! Narrows the gallery by age, time and kind.

use crate::{
    games::Kind,
    language::{Message, message, say},
    store::shipped::About,
    ui::kit::{fields, icons, speech::Speaks, widgets::button},
};
use egui::Ui;
use std::ops::RangeInclusive;

/// Every design suits the last of them.
const AGES: RangeInclusive<u8> = 3..=10;
const MINUTES: [u16; 4] = [5, 10, 15, 30];

#[derive(Default, PartialEq)]
pub struct Filter {
    /// Of the youngest player.
    age: Option<u8>,
    most_minutes: Option<u16>,
    kind: Option<Kind>,
}

impl Filter {
    pub fn admits(&self, kind: Kind, about: About) -> bool {
        self.age.is_none_or(|age| about.youngest <= age)
            && self.most_minutes.is_none_or(|most| about.minutes <= most)
            && self.kind.is_none_or(|wanted| wanted == kind)
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let age = |age: u8| message!("gallery-age", age, is_oldest = age == *AGES.end());
        let time = |minutes: u16| message!("gallery-time", minutes);
        ui.horizontal(|ui| {
            menu(ui, [message!("gallery-by-age"), message!("gallery-any-age")], &mut self.age, AGES, age);
            menu(
                ui,
                [message!("gallery-by-time"), message!("gallery-any-time")],
                &mut self.most_minutes,
                MINUTES,
                time,
            );
            menu(
                ui,
                [message!("gallery-by-kind"), message!("gallery-any-kind")],
                &mut self.kind,
                Kind::ALL,
                Kind::label,
            );
            if *self != Self::default() && button(&say!(ui, "gallery-show-all")).icon(icons::ICON_CLOSE).clicked(ui) {
                *self = Self::default();
            }
        });
    }
}

fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    [name, any]: [Message; 2],
    chosen: &mut Option<T>,
    values: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> Message,
) {
    let options = [(None, any)].into_iter().chain(values.into_iter().map(|value| (Some(value), label(value))));
    let options = Vec::from_iter(options.map(|(value, label)| (value, ui.say(&label))));
    fields::dropdown(ui, &ui.say(&name), 160.0, chosen, &options);
}
