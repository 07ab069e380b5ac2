//! What the words and signs in a list mean.

pub mod guard;
pub mod heading;
pub mod labels;
pub mod markdown;
pub mod marks;
pub mod markup;
pub mod scripts;
pub mod tex;
pub mod truth;
pub mod vocabulary;

pub fn with_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
