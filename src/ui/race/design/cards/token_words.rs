//! The parts of a step that say how many, and of which token.

use crate::{
    games::race::{cards::Count, limits::MAX_COUNT},
    ui::{
        kit::phrase::{menu, number},
        race::design::conditions::Terms,
    },
};
use egui::Ui;

/// Edits how large a number is, and keeps its sign.
pub fn size_ui(ui: &mut Ui, name: &str, value: &mut i32, most: u32) {
    let mut size = value.unsigned_abs();
    if number(ui, &format!("Number in {name}"), &mut size, 1..=most) {
        *value = if *value < 0 { -(size as i32) } else { size as i32 };
    }
}

/// "2 × Key to", which whoever gets them follows.
pub fn collected_ui(ui: &mut Ui, token: &mut String, count: &mut Count, terms: Terms<'_>, name: &str) {
    let (Count::Fixed(mut value) | Count::Throws(mut value)) = *count;
    let mut by_throw = matches!(count, Count::Throws(_));
    size_ui(ui, name, &mut value, if by_throw { 100 } else { MAX_COUNT });
    if menu(ui, &format!("Unit of {name}"), &mut by_throw, &[(false, "×"), (true, "× the throw in")]) {
        value = value.signum();
    }
    *count = if by_throw { Count::Throws(value) } else { Count::Fixed(value) };
    menu(ui, &format!("Token in {name}"), token, &terms.tokens(|_| true));
    let way = if value < 0 { "from" } else { "to" };
    ui.label(if terms.is_shared(token) { format!("{way} the table, for") } else { way.into() });
}

/// "for each Key". A design without tokens has nothing to count by.
pub fn per_ui(ui: &mut Ui, per: &mut Option<String>, terms: Terms<'_>, name: &str) {
    if per.is_some() || !terms.design.tokens.is_empty() {
        let each =
            terms.design.tokens.iter().map(|token| (Some(token.name.clone()), format!("for each {}", token.name)));
        menu(
            ui,
            &format!("How often in {name}"),
            per,
            &Vec::from_iter([(None, "once".into())].into_iter().chain(each)),
        );
    }
}
