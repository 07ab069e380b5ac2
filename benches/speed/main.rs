//! Gridsmith's speed targets: `cargo bench --bench speed --features unstable-internals [-- NAME]`.
//!
//! To add a figure, write a function that ends in a call of `row`, and list it in its module's `BENCHES`.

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

/// A name to filter by, and the function that prints its rows.
type Bench = (&'static str, fn());

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups = [
        race::BENCHES,
        pairs::BENCHES,
        mystery::BENCHES,
        cancel::BENCHES,
        frame::BENCHES,
        host::BENCHES,
        print::BENCHES,
    ];
    for (name, bench) in groups.concat() {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            println!("{name}");
            measure::on_threads(1, bench);
        }
    }
}
