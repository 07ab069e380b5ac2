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
