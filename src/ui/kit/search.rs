//! Comparing what is typed into a search with what it may find.

/// In small letters and without accents, which few people type.
pub fn folded(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}
