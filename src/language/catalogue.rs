//! A language's messages. They are parsed when the first is said.

use super::{Arg, Message, apart, message, stretched};
use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue,
    concurrent::FluentBundle,
    memoizer::MemoizerKind,
    types::{FluentNumber, FluentNumberOptions},
};
use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use std::{
    cell::Cell,
    collections::BTreeMap,
    fmt,
    sync::{LazyLock, OnceLock},
};

/// English comes first, and its stretched copy last.
#[cfg(not(target_family = "wasm"))]
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    static FOLDERS: include_dir::Dir<'static> =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/language/catalogues");
    let catalogue = |folder: &'static include_dir::Dir<'static>| {
        let files = folder.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl"));
        let sources = files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)));
        Catalogue {
            tag: folder.path().to_str().unwrap_or_default(),
            sources: sources.collect(),
            parsed: OnceLock::new(),
        }
    };
    let mut all = Vec::from_iter(FOLDERS.dirs().map(catalogue));
    all.sort_by_key(|catalogue| (catalogue.tag != "en", catalogue.tag));
    all.push(Catalogue { tag: stretched::TAG, sources: all[0].sources.clone(), parsed: OnceLock::new() });
    all
});

/// The player of an exported page has only what the page hands it, which it does first of all.
#[cfg(target_family = "wasm")]
static CATALOGUES: LazyLock<&[Catalogue]> =
    LazyLock::new(|| std::slice::from_ref(SUPPLIED.get_or_init(Catalogue::default)));
#[cfg(target_family = "wasm")]
static SUPPLIED: OnceLock<Catalogue> = OnceLock::new();

/// The file whose messages a browser puts together.
const PAGE: &str = "page";
/// Files whose names begin so are for the window alone.
const APP: &str = "app-";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
struct Catalogue {
    tag: &'static str,
    /// The name and the text of each file.
    sources: Vec<(&'static str, &'static str)>,
    parsed: OnceLock<FluentBundle<FluentResource>>,
}

/// The app's and the design's are in use at once, so one is always passed.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    /// Those that are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::known().filter(|language| language.tag() != stretched::TAG)
    }

    pub(super) fn known() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// The text of each of its files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        self.0.sources.iter().map(|&(_, text)| text)
    }

    pub(super) fn source(self, file: &str) -> &'static str {
        self.0.sources.iter().find(|(name, _)| *name == file).map_or("", |&(_, text)| text)
    }

    /// A message with no parts, if this language has it.
    pub(super) fn plain(self, id: &str) -> Option<String> {
        formatted(self.bundle(), id, &FluentArgs::new(), &mut Vec::new())
    }

    /// In itself.
    pub fn name(self) -> String {
        self.say(&message!("language-name"))
    }

    /// The page's messages, with `{$name}` for each named part, by plural category. Only "other" is always there.
    pub fn for_a_page(self) -> BTreeMap<&'static str, BTreeMap<&'static str, String>> {
        let ids = Self::english().source(PAGE).lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let forms = |id| {
            let form = |plural| {
                let args = FluentArgs::from_iter([("plural", plural)]);
                let with_blanks = |it: Self| formatted(it.bundle(), id, &args, &mut Vec::new());
                [self, Self::english()].into_iter().find_map(with_blanks).unwrap_or_default()
            };
            let mut forms = BTreeMap::from(PLURALS.map(|plural| (plural, form(plural))));
            let usual = form("other");
            forms.retain(|&plural, text| plural == "other" || *text != usual);
            (id, forms)
        };
        ids.filter(|id| id.starts_with("page-")).map(forms).collect()
    }

    /// Its tag, and the files that the player of an exported page needs.
    #[cfg(not(target_family = "wasm"))]
    pub fn for_a_player(self) -> (&'static str, Vec<(&'static str, String)>) {
        use fluent_syntax::{ast::Entry, parser::parse_runtime, serializer::serialize};
        let needed = |it: Self| it.0.sources.iter().filter(|(name, _)| *name != PAGE && !name.starts_with(APP));
        // The player has no English to fall back on.
        let lacking = needed(Self::english()).filter_map(|&(_, text)| {
            let mut file = parse_runtime(text).ok()?;
            file.body.retain(|entry| matches!(entry, Entry::Message(it) if !self.bundle().has_message(it.id.name)));
            (!file.body.is_empty()).then(|| ("lacking", serialize(&file)))
        });
        (self.tag(), needed(self).map(|&(name, text)| (name, text.into())).chain(lacking).collect())
    }

    /// One that is in no list, with these files.
    #[cfg(test)]
    pub(super) fn made_of(tag: &'static str, sources: Vec<(&'static str, &'static str)>) -> Self {
        Self(Box::leak(Box::new(Catalogue { tag, sources, parsed: OnceLock::new() })))
    }

    #[cfg(target_family = "wasm")]
    pub fn supply((tag, sources): (String, Vec<(String, String)>)) {
        let sources = sources.into_iter().map(|(name, text)| (&*name.leak(), &*text.leak())).collect();
        SUPPLIED.get_or_init(|| Catalogue { tag: tag.leak(), sources, parsed: OnceLock::new() });
    }

    #[cfg(target_family = "wasm")]
    pub fn supplied() -> Self {
        Self(&CATALOGUES[0])
    }

    /// In English, if this language lacks the message.
    pub fn say(self, message: &Message) -> String {
        let args = FluentArgs::from_iter(message.args.iter().flatten().map(|(name, arg)| (*name, self.value(arg))));
        let mut errors = Vec::new();
        let said =
            [self, Self::english()].into_iter().find_map(|it| formatted(it.bundle(), message.id, &args, &mut errors));
        debug_assert_eq!(errors, [], "in {}", message.id);
        said.map_or_else(|| message.id.into(), apart::joined)
    }

    /// The messages whose conditions hold.
    pub fn those(self, messages: impl IntoIterator<Item = (bool, Message)>) -> Vec<String> {
        messages.into_iter().filter(|(holds, _)| *holds).map(|(_, message)| self.say(&message)).collect()
    }

    pub fn number(self, number: impl Into<Arg>) -> String {
        self.write(&number.into())
    }

    /// A part that stands alone, such as a list.
    pub fn write(self, arg: &Arg) -> String {
        let joined = |formatter: Result<ListFormatter, _>, items: &[Arg]| {
            let items = Vec::from_iter(items.iter().map(|item| apart::ended(self.write(item))));
            let formatter = formatter.ok().filter(|_| self.tag() != stretched::TAG);
            apart::joined(
                formatter.map_or_else(|| items.join(", "), |formatter| formatter.format(items.iter()).to_string()),
            )
        };
        let locale = || self.locale();
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => grouped(&locale(), *number, 0),
            Arg::Decimal(digits, places) => grouped(&locale(), *digits, *places),
            Arg::Message(message) => self.say(message),
            Arg::And(items) => joined(ListFormatter::try_new_and(locale().into(), Default::default()), items),
            Arg::Or(items) => joined(ListFormatter::try_new_or(locale().into(), Default::default()), items),
        }
    }

    pub(super) fn locale(self) -> Locale {
        locale_named(&self.say(&message!("locale")))
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Text(text) if text.is_ascii() => text.as_str().into(),
            Arg::Number(number) => (*number).into(),
            Arg::Decimal(digits, places) => {
                let options =
                    FluentNumberOptions { minimum_fraction_digits: Some((*places).into()), ..Default::default() };
                FluentNumber::new(*digits as f64 / 10f64.powi((*places).into()), options).into()
            }
            _ => apart::ended(self.write(arg)).into(),
        }
    }

    /// A translator's slip loses one message, and a test finds it.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.parsed.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.tag().parse().ok()));
            // The fonts would draw the marks.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(number_in_words));
            bundle.set_transform((self.tag() == stretched::TAG).then_some(stretched::stretch));
            bundle.add_builtins().ok();
            for source in self.sources() {
                bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }
}

fn formatted(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    args: &FluentArgs<'_>,
    errors: &mut Vec<FluentError>,
) -> Option<String> {
    Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(args), errors).into_owned())
}

fn locale_named(tag: &str) -> Locale {
    tag.parse().unwrap_or(Locale::UNKNOWN)
}

fn grouped(locale: &Locale, digits: i64, places: u8) -> String {
    let mut number = Decimal::from(digits);
    number.multiply_pow10(-i16::from(places));
    number.pad_end(-i16::from(places));
    let formatter = DecimalFormatter::try_new(locale.into(), Default::default());
    formatter.map_or_else(|_| number.to_string(), |formatter| formatter.format(&number).to_string())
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
    let places = number.options.minimum_fraction_digits.unwrap_or(0) as u8;
    let digits = (number.value * 10f64.powi(places.into())).round() as i64;
    kept.with_try_get_threadsafe::<KeptLocale, _, _>((), |locale| grouped(&locale.0, digits, places)).ok()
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

thread_local! {
    static LAST_DISPLAYED: Cell<Option<Message>> = const { Cell::new(None) };
}

/// In English, as the command line says it.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LAST_DISPLAYED.set(Some(self.clone()));
        f.write_str(&Language::english().say(self))
    }
}

impl Message {
    /// The message that has just been displayed as `english`. serde keeps nothing else of an error.
    pub fn recalled(english: &str) -> Option<Self> {
        LAST_DISPLAYED.take().filter(|message| Language::english().say(message) == english)
    }
}
