use super::Language;
use std::sync::OnceLock;

/// Something that is made once for a language, when it is first wanted.
pub struct InEachLanguage<T> {
    make: fn(Language) -> T,
    made: OnceLock<Vec<OnceLock<T>>>,
}

impl<T> InEachLanguage<T> {
    pub const fn new(make: fn(Language) -> T) -> Self {
        Self { make, made: OnceLock::new() }
    }

    pub fn get(&self, language: Language) -> &T {
        let made = self.made.get_or_init(|| Language::known().map(|_| OnceLock::new()).collect());
        let place = Language::known().position(|other| other == language).unwrap_or_default();
        made[place].get_or_init(|| (self.make)(language))
    }
}
