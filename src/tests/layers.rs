//! Reads the source, to hold the direction in which its files use each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{Attribute, Item, UseTree, visit::Visit};

/// Each may use only those before it.
const LAYERS: [&str; 11] =
    ["language", "engine", "games", "picture", "screen", "formats", "store", "host", "player", "cli", "ui"];
const GAMES: [&str; 3] = ["race", "pairs", "mystery"];

/// A path from the crate's root, or from another crate's name.
type Route = Vec<String>;

#[derive(Default)]
struct Module {
    /// The names that it imports, and as what each is written.
    imports: BTreeMap<String, Route>,
    /// Paths as they are written, apart from those that it only passes on.
    mentions: BTreeSet<Route>,
}

impl Module {
    fn import(&mut self, mut route: Route, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                route.push(path.ident.to_string());
                self.import(route, &path.tree);
            }
            UseTree::Name(name) => {
                route.extend((name.ident != "self").then(|| name.ident.to_string()));
                self.imports.insert(route.last().unwrap().clone(), route);
            }
            UseTree::Rename(rename) => {
                route.push(rename.ident.to_string());
                if rename.rename == "_" {
                    self.mentions.insert(route);
                } else {
                    self.imports.insert(rename.rename.to_string(), route);
                }
            }
            UseTree::Glob(_) => drop(self.mentions.insert(route)),
            UseTree::Group(group) => {
                for item in &group.items {
                    self.import(route.clone(), item);
                }
            }
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().filter_map(|it| it.meta.require_list().ok()).any(|list| list.tokens.to_string() == "test")
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Use(import) => self.import(Route::new(), &import.tree),
            _ => syn::visit::visit_item(self, item),
        }
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

struct Source(BTreeMap<Route, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        for layer in LAYERS {
            source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &[layer.into()]);
        }
        source
    }

    fn read_folder(&mut self, folder: &Path, route: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let inner = [route, std::slice::from_ref(&name)].concat();
            if name != "tests" && path.is_dir() {
                self.read_folder(&path, &inner);
            } else if name != "tests" && path.extension().is_some_and(|ending| ending == "rs") {
                self.add(if name == "mod" { route.to_vec() } else { inner }, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, route: Route, text: &str) {
        let file = syn::parse_file(text).unwrap();
        let mut module = Module::default();
        module.visit_file(&file);
        // A trait is imported and never named, so in a file that passes nothing on, every import counts.
        if !file.items.iter().any(|item| matches!(item, Item::Mod(it) if !is_for_tests(&it.attrs))) {
            module.mentions.extend(module.imports.values().cloned());
        }
        self.0.insert(route, module);
    }

    /// The file that defines what `written` means in `from`, or else the path's first word alone.
    fn resolve(&self, from: &[String], written: &[String]) -> Route {
        let Some((first, rest)) = written.split_first() else { return from.to_vec() };
        let child = [from, std::slice::from_ref(first)].concat();
        let import = self.0.get(from).and_then(|module| module.imports.get(first));
        match (first.as_str(), import) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            ("self", _) => self.resolve(from, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(import)) if import[0] != *first => self.resolve(from, &[import, rest].concat()),
            ("egui" | "eframe", _) => vec![first.clone()],
            _ => from.to_vec(),
        }
    }

    /// Each file, and the others that it uses.
    fn uses(&self) -> BTreeMap<String, BTreeSet<String>> {
        let used = |from: &Route, module: &Module| {
            // A variable may have a module's name.
            let is_variable =
                |written: &Route| written.len() == 1 && self.0.contains_key(&[&from[..], written].concat());
            let all = module
                .mentions
                .iter()
                .filter(|written| !is_variable(written))
                .map(|written| self.resolve(from, written));
            all.filter(|to| to != from && !to.is_empty()).map(|to| to.join("/")).collect()
        };
        self.0.iter().map(|(from, module)| (from.join("/"), used(from, module))).collect()
    }

    fn faults(&self, is_fault: impl Fn(&str, &str) -> bool) -> Vec<String> {
        let uses = self.uses();
        let pairs = uses.iter().flat_map(|(from, used)| used.iter().map(move |to| (from, to)));
        pairs.filter(|(from, to)| is_fault(from, to)).map(|(from, to)| format!("{from} uses {to}")).collect()
    }

    fn circles(&self) -> Vec<String> {
        let uses = self.uses();
        self.faults(|from, to| {
            let (mut seen, mut open) = (BTreeSet::new(), vec![to]);
            while let Some(file) = open.pop() {
                open.extend(uses.get(file).into_iter().flatten().map(String::as_str).filter(|next| seen.insert(*next)));
            }
            seen.contains(from)
        })
    }
}

/// egui itself ranks with the window.
fn rank(file: &str) -> usize {
    LAYERS.iter().position(|layer| file.split('/').next() == Some(layer)).unwrap_or(LAYERS.len() - 1)
}

fn game_of(file: &str) -> Option<&str> {
    file.split('/').nth(1).filter(|folder| GAMES.contains(folder))
}

#[test]
fn a_layer_uses_only_those_before_it_and_only_the_window_names_egui() {
    assert_eq!(Source::read().faults(|from, to| rank(to) > rank(from)), [""; 0]);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_eq!(Source::read().circles(), [""; 0]);
}

#[test]
fn in_the_window_only_its_own_folder_names_a_game() {
    let names_another = |from: &str, to: &str| {
        from.starts_with("ui") && from != "ui/workspace/games" && game_of(to).is_some() && game_of(to) != game_of(from)
    };
    assert_eq!(Source::read().faults(names_another), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_name_that_is_passed_on() {
    let mut source = Source(BTreeMap::new());
    let files = [
        ("games", "mod a; mod b; pub use a::A;"),
        ("games/a", "pub struct A(super::b::B);"),
        ("games/b", "use crate::games::A; pub struct B(egui::Id);"),
    ];
    for (route, text) in files {
        source.add(route.split('/').map(String::from).collect(), text);
    }
    assert_eq!(source.circles(), ["games/a uses games/b", "games/b uses games/a"]);
    assert_eq!(source.faults(|from, to| rank(to) > rank(from)), ["games/b uses egui"]);
}
