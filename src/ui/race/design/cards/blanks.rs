//! A message with controls for its parts, so that the catalogue decides their order and the words between them.

use crate::{
    language::{Arg, Message},
    ui::kit::{phrase, speech::Speaks},
};
use egui::{Ui, emath::Numeric};
use std::ops::RangeInclusive;

/// In the words of a message, each control is one of these code points, which Unicode keeps for such uses.
const MARKS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

type Control<'a, V> = Box<dyn FnOnce(&mut Ui) -> Option<V> + 'a>;

/// The controls of a sentence about a `V`. One that is changed gives the `V` that follows from that.
pub struct Blanks<'a, V>(Vec<Option<Control<'a, V>>>);

impl<V> Default for Blanks<'_, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// In place of a control that is not needed now.
pub fn nothing() -> Arg {
    "".into()
}

impl<'a, V> Blanks<'a, V> {
    /// Gives the part of a message that stands for it.
    pub fn control(&mut self, control: impl FnOnce(&mut Ui) -> Option<V> + 'a) -> Arg {
        let mark = String::from_iter({ MARKS }.nth(self.0.len()));
        self.0.push(Some(Box::new(control)));
        mark.into()
    }

    pub fn menu<T: Clone + PartialEq + 'a>(
        &mut self,
        name: Message,
        mut value: T,
        options: impl IntoIterator<Item = (T, Message)>,
        changed: impl FnOnce(T) -> V + 'a,
    ) -> Arg {
        let options = Vec::from_iter(options);
        self.control(move |ui| {
            let options = Vec::from_iter(options.into_iter().map(|(option, line)| (option, ui.say(&line))));
            phrase::menu(ui, &ui.say(&name), &mut value, &options).then(|| changed(value))
        })
    }

    pub fn number<T: Numeric>(
        &mut self,
        name: Message,
        mut value: T,
        range: RangeInclusive<T>,
        changed: impl FnOnce(T) -> V + 'a,
    ) -> Arg {
        self.control(move |ui| phrase::number(ui, &ui.say(&name), &mut value, range).then(|| changed(value)))
    }

    /// Within a `phrase::sentence`.
    pub fn show(mut self, ui: &mut Ui, sentence: &Message) -> Option<V> {
        let (text, mut changed) = (ui.say(sentence), None);
        let mut places = text.chars().filter_map(|letter| { MARKS }.position(|mark| mark == letter));
        for words in text.split(|letter| MARKS.contains(&letter)).map(str::trim) {
            if !words.is_empty() {
                ui.label(words);
            }
            if let Some(control) = places.next().and_then(|place| self.0.get_mut(place)?.take()) {
                changed = control(ui).or(changed);
            }
        }
        changed
    }
}
