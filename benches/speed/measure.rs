//! Timing, and the rows of the table.

use gridsmith::internals::{
    engine::Designed,
    games::Listed,
    store::{design_file, text},
};
use std::{fmt, hint::black_box, path::Path, sync::Arc, time::Instant};

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(bound) => write!(f, "target: at least {bound}"),
            Self::AtMost(bound) => write!(f, "target: at most {bound}"),
            Self::None => Ok(()),
        }
    }
}

/// Prints one figure. A miss is marked but fails nothing, since it may only mean a slow or busy machine.
pub fn row(label: &str, value: f64, unit: &str, target: Target) {
    let met = match target {
        Target::AtLeast(bound) => value >= bound,
        Target::AtMost(bound) => value <= bound,
        Target::None => true,
    };
    let line = format!("  {label:<52} {value:>10.2} {unit:<10} {target}{}", if met { "" } else { "  MISSED" });
    println!("{}", line.trim_end());
}

/// What the work returned, and its milliseconds on the wall clock.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = black_box(work());
    (result, began.elapsed().as_secs_f64() * 1e3)
}

/// The median milliseconds of several runs.
pub fn median_millis<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..runs).map(|_| timed(&mut work).1))
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<_> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn largest(samples: impl IntoIterator<Item = f64>) -> f64 {
    samples.into_iter().fold(0.0, f64::max)
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start").install(work)
}

/// The design in `designs/NAME.json`.
pub fn shipped<G: Listed>(name: &str) -> G::Design {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("designs").join(name).with_extension("json");
    let file = text::decode(&text::read_bytes(&path).expect("the design is there")).text;
    design_file::parse(&file).ok().and_then(G::unwrap).expect("the design opens")
}

pub fn checked<G: Designed>(design: &G::Design) -> Arc<G> {
    let checked = G::check(design);
    checked.board.unwrap_or_else(|| panic!("the design has errors: {:?}", checked.problems))
}

/// Of a process by its number, or of `self`.
pub fn peak_memory_mib(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    kib.map(|kib| kib / 1024.0)
}
