//! Gridsmith's speed targets: `cargo bench --bench speed --features unstable-internals [-- NAME]`.
//!
//! To add a figure, write a function that ends in a call of `row`, and list it in its module's `BENCHES`.

mod album;
mod analysis;
mod cancel;
#[path = "../../tests/client/mod.rs"]
mod client;
mod frame;
mod host;
mod measure;
mod mystery;
mod pairs;
mod print;
mod race;
mod slow_races;

use std::process::Command;

/// A name to filter by, and the function that prints its rows.
type Bench = (&'static str, fn());

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups = [
        race::BENCHES,
        slow_races::BENCHES,
        pairs::BENCHES,
        mystery::BENCHES,
        cancel::BENCHES,
        frame::BENCHES,
        host::BENCHES,
        print::BENCHES,
    ];
    let mut benches = groups.concat();
    benches.retain(|(name, _)| filters.is_empty() || filters.iter().any(|filter| name.contains(filter)));
    if let Some(&(name, bench)) = benches.iter().find(|(name, _)| filters == [*name]) {
        println!("{name}");
        return measure::on_threads(1, bench);
    }
    // Each has a process of its own, so that none counts the memory that another has left behind.
    for (name, _) in benches {
        let status = std::env::current_exe().and_then(|program| Command::new(program).arg(name).status());
        assert!(status.expect("the benchmark starts").success(), "{name} failed");
    }
}
