//! A language's messages. They are parsed when the first is said.

use super::{Arg, Message, message};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, memoizer::MemoizerKind};
use icu_decimal::DecimalFormatter;
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use include_dir::{Dir, include_dir};
use std::{
    fmt,
    sync::{LazyLock, OnceLock},
};

static FOLDERS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/language/catalogues");

/// English comes first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut all = Vec::from_iter(FOLDERS.dirs().map(|folder| Catalogue { folder, parsed: OnceLock::new() }));
    all.sort_by_key(|catalogue| (!catalogue.folder.path().ends_with("en"), catalogue.folder.path()));
    all
});

struct Catalogue {
    folder: &'static Dir<'static>,
    parsed: OnceLock<FluentBundle<FluentResource>>,
}

/// The app's and the design's are in use at once, so one is always passed.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        self.0.folder.path().to_str().unwrap_or_default()
    }

    /// The text of each of its files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = self.0.folder.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl"));
        files.filter_map(|file| file.contents_utf8())
    }

    /// In English, if this language lacks the message.
    pub fn say(self, message: &Message) -> String {
        let mut args = FluentArgs::with_capacity(message.args.len());
        message.args.iter().for_each(|(name, arg)| args.set(*name, self.value(arg)));
        let said = [self, Self::english()].into_iter().find_map(|it| formatted(it.bundle(), message.id, &args));
        said.unwrap_or_else(|| message.id.into())
    }

    /// The messages whose conditions hold.
    pub fn those(self, messages: impl IntoIterator<Item = (bool, Message)>) -> Vec<String> {
        messages.into_iter().filter(|(holds, _)| *holds).map(|(_, message)| self.say(&message)).collect()
    }

    /// A part that stands alone, such as a list.
    pub fn write(self, arg: &Arg) -> String {
        let joined = |formatter: Result<ListFormatter, _>, items: &[Arg]| {
            let items = Vec::from_iter(items.iter().map(|item| self.write(item)));
            formatter.map_or_else(|_| items.join(", "), |formatter| formatter.format(items.iter()).to_string())
        };
        let locale = || locale_named(&self.say(&message!("locale")));
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => grouped(&locale(), *number),
            Arg::Message(message) => self.say(message),
            Arg::And(items) => joined(ListFormatter::try_new_and(locale().into(), Default::default()), items),
            Arg::Or(items) => joined(ListFormatter::try_new_or(locale().into(), Default::default()), items),
        }
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Text(text) => text.as_str().into(),
            Arg::Number(number) => (*number).into(),
            _ => self.write(arg).into(),
        }
    }

    /// A translator's slip loses one message, and a test finds it.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.parsed.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.tag().parse().ok()));
            // The fonts would draw the marks.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(number_in_words));
            bundle.add_builtins().ok();
            for source in self.sources() {
                bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }
}

fn formatted(bundle: &FluentBundle<FluentResource>, id: &str, args: &FluentArgs<'_>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(args), &mut errors);
    debug_assert_eq!(errors, [], "in {id}");
    Some(text.into_owned())
}

fn locale_named(tag: &str) -> Locale {
    tag.parse().unwrap_or(Locale::UNKNOWN)
}

fn grouped(locale: &Locale, number: i64) -> String {
    let formatter = DecimalFormatter::try_new(locale.into(), Default::default());
    formatter.map_or_else(|_| number.to_string(), |formatter| formatter.format(&number.into()).to_string())
}

/// Fluent tells a formatter the language only through what it keeps for it.
struct KeptLocale(Locale);

impl intl_memoizer::Memoizable for KeptLocale {
    type Args = ();
    type Error = ();

    fn construct(language: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self(locale_named(&language.to_string())))
    }
}

fn number_in_words(value: &FluentValue<'_>, kept: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    kept.with_try_get_threadsafe::<KeptLocale, _, _>((), |locale| grouped(&locale.0, number.value as i64)).ok()
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
