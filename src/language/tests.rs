//! The catalogues agree with each other, and with the source.

use super::{
    Arg, Language, LanguageTag, message, say,
    stretched::{TAG, plain_words, stretch},
};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{Expr, Lit, Token, punctuated::Punctuated, visit::Visit};

type Names = BTreeSet<String>;

/// What a message needs, with all that it refers to.
#[derive(Clone, Default)]
struct Needs {
    written: Names,
    /// They only choose a variant, which one language may need and another not.
    choosing: Names,
    messages: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add(inline, false),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add(selector, true);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add(&mut self, inline: &InlineExpression<&str>, is_choosing: bool) {
        match inline {
            InlineExpression::VariableReference { id } if is_choosing => _ = self.choosing.insert(id.name.into()),
            InlineExpression::VariableReference { id } => _ = self.written.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.into()),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add(argument, is_choosing))
            }
            _ => {}
        }
    }
}

fn catalogue(language: Language) -> BTreeMap<String, Needs> {
    let mut all = BTreeMap::new();
    for source in language.sources() {
        let resource =
            fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut needs = Needs::default();
            needs.add_pattern(&message.value.unwrap());
            assert!(
                all.insert(message.id.name.to_owned(), needs).is_none(),
                "{language:?} has two {}",
                message.id.name
            );
        }
    }
    all
}

fn whole(all: &BTreeMap<String, Needs>, id: &str) -> Result<Needs, String> {
    let mut needs = all.get(id).ok_or(format!("{id} is missing"))?.clone();
    for other in needs.messages.clone() {
        let other = whole(all, &other)?;
        needs.written.extend(other.written);
        needs.choosing.extend(other.choosing);
        needs.messages.extend(other.messages);
    }
    Ok(needs)
}

/// Each use of a message in the source, with the names of its arguments.
#[derive(Default)]
struct Uses(Vec<(String, Names)>);

impl Uses {
    /// Any word of a call, as far as its closing bracket, may be the name of an argument.
    fn add_script(&mut self, script: &str) {
        for call in script.split("(\"page-").skip(1) {
            let (id, rest) = call.split_once('"').unwrap();
            let mut depth = 1;
            let closes = |it| {
                depth += i32::from(it == '(') - i32::from(it == ')');
                depth == 0
            };
            let words = rest.split(closes).next().unwrap().split(|it: char| !it.is_alphabetic());
            let mut names = Names::from_iter(words.map(String::from));
            names.extend(names.contains("count").then(|| "plural".into()));
            self.0.push((format!("page-{id}"), names));
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_stem().is_some_and(|name| name == "tests") {
                continue;
            } else if path.is_dir() {
                self.add_folder(&path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            } else if path.extension().is_some_and(|ending| ending == "js") {
                self.add_script(&fs::read_to_string(path).unwrap());
            }
        }
    }
}

impl Visit<'_> for Uses {
    /// An error's attribute may hold a message.
    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        let parts = list.parse_args_with(Punctuated::<Expr, Token![,]>::parse_terminated).unwrap_or_default();
        parts.iter().for_each(|part| Uses::visit_expr(self, part));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let Ok(parts) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) else { return };
        parts.iter().for_each(|part| Uses::visit_expr(self, part));
        let Some(before) = ["message", "say"].iter().position(|name| call.path.is_ident(name)) else { return };
        let name = |part: &Expr| match if let Expr::Assign(named) = part { &*named.left } else { part } {
            Expr::Path(name) => name.path.get_ident().unwrap().to_string(),
            _ => unreachable!("the macro takes only names"),
        };
        if let Expr::Lit(syn::ExprLit { lit: Lit::Str(id), .. }) = &parts[before] {
            self.0.push((id.value(), parts.iter().skip(before + 1).map(name).collect()));
        }
    }
}

#[test]
fn no_message_is_missing_or_unused_or_has_other_arguments() {
    let (mut uses, mut faults) = (Uses::default(), BTreeSet::new());
    uses.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = catalogue(Language::english());
    for language in Language::all() {
        let all = catalogue(language);
        let mut unused = Names::from_iter(all.keys().filter(|id| !id.starts_with("stock-")).cloned());
        faults.extend(
            english
                .keys()
                .filter(|id| id.starts_with("stock-") && !all.contains_key(*id))
                .map(|id| format!("{language:?}: {id} is missing")),
        );
        for (id, given) in &uses.0 {
            match (whole(&all, id), whole(&english, id)) {
                (Ok(needs), Ok(original)) => {
                    let has_other =
                        needs.written != original.written || !(&needs.written | &needs.choosing).is_subset(given);
                    faults.extend(has_other.then(|| format!("{language:?}: {id} has other arguments")));
                    unused.retain(|other| other != id && !needs.messages.contains(other));
                }
                (Err(fault), _) | (_, Err(fault)) => _ = faults.insert(format!("{language:?}: {fault}")),
            }
        }
        faults.extend(unused.into_iter().map(|id| format!("{language:?}: {id} is unused")));
    }
    assert_eq!(faults, BTreeSet::new());
    assert!(uses.0.len() > 100 && Language::all().count() >= 5);
}

impl Language {
    pub fn stretched() -> Self {
        Self::best_of([TAG.to_owned()])
    }

    /// Whether any of its messages has these words.
    pub fn has_words(self, words: &str) -> bool {
        let is_stretched = self.tag() == TAG;
        self.sources().any(|source| if is_stretched { stretch(source).contains(words) } else { source.contains(words) })
    }
}

fn spoken(tag: &str) -> Language {
    LanguageTag::try_from(tag.to_owned()).unwrap().spoken()
}

#[test]
fn plurals_numbers_and_lists_follow_the_language() {
    let cases = [
        ("en", ["1 cell", "12,500 cells", "A, B and C", "A or B"]),
        ("de-AT", ["1 Feld", "12.500 Felder", "A, B und C", "A oder B"]),
        ("es", ["1 casilla", "12.500 casillas", "A, B y C", "A o B"]),
        ("FR", ["1 case", "12\u{202f}500 cases", "A, B et C", "A ou B"]),
        ("pt-BR", ["1 casa", "12.500 casas", "A, B e C", "A ou B"]),
        ("sw", ["1 cell", "12,500 cells", "A, B and C", "A or B"]),
    ];
    for (tag, expected) in cases {
        let language = spoken(tag);
        let [one, many] = [1, 12_500].map(|count| say!(language, "cells", count));
        assert_eq!(
            [one, many, language.write(&Arg::and(["A", "B", "C"])), language.write(&Arg::or(["A", "B"]))],
            expected
        );
    }
}

#[test]
fn a_name_stays_text_and_a_wrong_tag_is_refused() {
    let picks = message!("log-picks", who = "{ $other }", other = "-term");
    assert_eq!(spoken("de").say(&picks), "{ $other } wählt -term.");
    let refusal = LanguageTag::try_from("in German".to_owned()).unwrap_err();
    assert_eq!(refusal.to_string(), "“in German” is not a language tag; write one like de or pt-BR");
}

#[test]
fn fractions_and_dates_follow_the_language() {
    let moment = jiff::civil::date(2027, 3, 2).at(14, 5, 0, 0);
    let cases = [
        ("en", ["1.0 rounds", "0.05", "2 Mar 2027", "2 March at 14:05"]),
        ("de", ["1,0 Runden", "0,05", "02.03.2027", "2. März um 14:05"]),
        ("fr", ["1,0 manche", "0,05", "2 mars 2027", "2 mars à 14:05"]),
    ];
    for (tag, expected) in cases {
        let language = spoken(tag);
        let rounds = say!(language, "rounds", count = Arg::decimal(0.98, 1));
        let small = language.write(&Arg::decimal(0.05, 2));
        assert_eq!([rounds, small, language.date(moment.date()), language.day_and_time(moment)], expected);
    }
}

#[test]
fn the_stretched_language_is_a_third_longer_and_is_not_offered() {
    let (stretched, picks) = (spoken("en-XA"), message!("log-picks", who = "Ann", other = "Bo"));
    assert_eq!(stretched.say(&picks), "Ann píícks Bo.");
    assert_eq!(Vec::from_iter(plain_words("Ann píícks A1, ÁÁ or a PDF.")), ["Ann", "or"]);
    let length =
        |language: Language| language.for_a_page().values().map(|it| it["other"].chars().count()).sum::<usize>();
    assert!((125..140).contains(&(100 * length(stretched) / length(Language::english()))));
    assert!(Language::all().all(|language| language != stretched) && spoken("en-US") == Language::english());
}

#[test]
fn a_player_is_given_english_for_just_what_its_language_lacks() {
    let meagre = Language::made_of("de", vec![("race-log", "log-picks = { $who } wählt { $other }.\n")]);
    let given = meagre.for_a_player().1.into_iter().map(|(name, text)| (name, &*text.leak()));
    let player = Language::made_of("de", given.collect());
    let ids = catalogue(player);
    assert!(ids.contains_key("log-rolls") && !ids.contains_key("menu-file") && !ids.contains_key("page-shared"));
    assert_eq!(say!(player, "log-picks", who = "Ann", other = "Bo"), "Ann wählt Bo.");
    assert_eq!(player.plain("heading-notes").as_deref(), Some("Numbered notes"));
    assert!(Language::english().for_a_player().1.iter().all(|(name, _)| *name != "lacking"));
}

#[test]
fn a_right_to_left_name_is_marked_off_only_from_another_or_from_a_number() {
    let english = Language::english();
    assert_eq!(english.write(&Arg::and(["אב", "גד", "2 הו", "Jo"])), "אב\u{200e}, גד\u{200e}, 2 הו and Jo");
    assert_eq!(say!(english, "log-picks", who = "אב", other = "גד"), "אב picks גד.");
    assert_eq!(say!(english, "file-at-line", line = "אב", cause = "גד"), "line אב\u{200e}: גד");
    assert_eq!(say!(english, "verbatim", text = "אב, גד"), "אב, גד");
}

#[test]
fn a_name_gets_its_regular_plural() {
    let cases = [
        (
            "en",
            "shell|moon berry|piece of eight|key|peach|€|XP",
            "shells|moon berries|pieces of eight|keys|peaches|€|XP",
        ),
        ("de", "Taler", "Taler"),
        (
            "es",
            "perla|doblón de oro|real|nuez|estrella azul|rubí",
            "perlas|doblones de oro|reales|nueces|estrellas azules|rubíes",
        ),
        ("fr", "écu|pièce d'or|cristal bleu|noix|gâteau", "écus|pièces d'or|cristaux bleus|noix|gâteaux"),
        ("pt", "concha|dobrão de ouro|real|anel|bombom|noz", "conchas|dobrões de ouro|reais|anéis|bombons|nozes"),
    ];
    for (tag, names, plurals) in cases {
        assert_eq!(Vec::from_iter(names.split('|').map(|name| spoken(tag).plural(name))).join("|"), plurals);
    }
}
