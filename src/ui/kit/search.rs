//! Comparing what is typed into a search with what it may find.

/// In small letters and without accents, which few people type.
pub fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        '’' => '\'',
        other => other,
    };
    String::from_iter(text.to_lowercase().chars().map(plain)).replace('ß', "ss").replace('œ', "oe")
}
