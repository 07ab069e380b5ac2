//! `gridsmith serve`, as a process of its own on the loopback address.

use crate::{
    Bench, album,
    client::{Client, Reply, Served, art_in},
    measure::{Target, largest, median, row, timed},
};
use gridsmith::internals::{games::AnyDesign, store::design_file};
use serde_json::{Value, json};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::Command,
    sync::{Barrier, mpsc},
    thread,
    time::{Duration, Instant},
};

pub const BENCHES: &[Bench] = &[
    ("host/reach", reach),
    ("host/class", class),
    ("host/saved", saved),
    ("host/bytes", bytes),
    ("host/memory", memory),
];

const PEOPLE: usize = 200;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    in_project(folder).read_dir().expect("the folder is there").flatten().map(|file| file.path())
}

/// A game that has begun, with these many phones and no computer.
fn begin(design: &Path, phones: usize, options: &[&Path]) -> (Served, Vec<Client>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridsmith"));
    // Results are kept in the data folder.
    let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
    command.env("HOME", home).env("XDG_DATA_HOME", home);
    let served = Served::start(command.arg("serve").arg(design).args(["--port", "0", "--seed", "1"]).args(options));
    let phones = (1..=phones).map(|number| served.host.join(&served.code, &format!("Pupil {number}"))).collect();
    served.host.post("/api/start", "{}").json();
    (served, phones)
}

/// Makes the move of whoever is to act, or begins a rematch. In pairs it follows a hint.
fn play_on(host: &Client, phones: &[Client], number: usize) -> impl FnOnce() -> Reply + use<> {
    let public = host.view();
    let seat = public["to_act"].as_u64().map_or(number % phones.len(), |seat| seat as usize - 1);
    let (phone, mut view) = (phones[seat].clone(), phones[seat].view());
    let is_pairs = view["page"]["game"] == "pairs";
    if is_pairs && view["page"]["screen"]["buttons"][0]["wish"] == "hint" {
        view = phone.wish(json!("hint")).json();
    }
    let listed: Vec<_> = view["legal"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let usual: Vec<_> = listed.iter().filter(|action| !action.starts_with("accuse ")).collect();
    let action = match view["page"]["screen"]["tiles"]["marked"].as_array().map(Vec::as_slice) {
        Some([Value::String(one), Value::String(other)]) => Some(format!("match {one} {other}")),
        _ => usual.get(number % usual.len().max(1)).map(|action| action.to_string()),
    };
    let host = host.clone();
    move || match action {
        Some(action) => phone.post("/api/act", json!({ "step": view["step"], "action": action })),
        None => host.post("/api/order", json!("rematch")),
    }
}

fn reach() {
    const ACTIONS: usize = 200;
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    let saving = [Path::new("--save"), &folder.path().join("game.json")];
    for (label, design, options) in [
        ("Nile run", "nile-run", &[][..]),
        ("Nile run, saved", "nile-run", &saving[..]),
        ("Blackwood Manor", "blackwood-manor", &[][..]),
    ] {
        let (served, phones) = begin(&in_project(&format!("designs/{design}.json")), PEOPLE, options);
        let (ready, (arrived, arrivals)) = (Barrier::new(PEOPLE + 1), mpsc::channel());
        let mut waits: Vec<f64> = thread::scope(|scope| {
            for phone in &phones {
                scope.spawn(|| wait_for_each(phone, ACTIONS, &ready, &arrived));
            }
            let wait = |number| {
                ready.wait();
                let act = play_on(&served.host, &phones, number);
                // For every request to be read and put to wait.
                thread::sleep(Duration::from_millis(30));
                let began = Instant::now();
                act().json();
                largest(arrivals.iter().take(PEOPLE).map(|at: Instant| at.duration_since(began).as_secs_f64() * 1e3))
            };
            (0..ACTIONS).map(wait).collect()
        });
        waits.sort_by(f64::total_cmp);
        row(&format!("{label}: to the last of 200, median"), waits[ACTIONS / 2], "ms", Target::None);
        row(&format!("{label}: 99th percentile"), waits[ACTIONS * 99 / 100 - 1], "ms", Target::AtMost(100.0));
    }
}

/// As a page does: on one connection, compressed, and with the last view's tag.
fn wait_for_each(phone: &Client, actions: usize, ready: &Barrier, arrived: &mpsc::Sender<Instant>) {
    let (mut last, mut stream) = (phone.get("/api/view"), phone.connect());
    for _ in 0..actions {
        let tag = last.header("gridsmith-tag").expect("a view has a tag");
        let path = format!("/api/view?after={}&seen={tag}", last.json()["step"]);
        stream
            .get_mut()
            .write_all(phone.request(&path, "Accept-Encoding: gzip\r\n", None).as_bytes())
            .expect("it is sent");
        ready.wait();
        last = Reply::read(&mut stream);
        arrived.send(Instant::now()).expect("the benchmark is listening");
    }
}

/// Everyone answers in the same moment, and then waits for the spread.
fn class() {
    const QUESTIONS: usize = 30;
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    let saving = [Path::new("--class"), Path::new("--save"), &folder.path().join("game.json")];
    for (label, options) in [("Quiz Safari", &saving[..1]), ("Quiz Safari, saved", &saving[..])] {
        let (served, phones) = begin(&in_project("designs/quiz-safari.json"), PEOPLE, options);
        let mut moves = 0..100 * QUESTIONS;
        let mut time_a_question = || {
            while served.host.view()["page"]["lesson"]["is_polling"] != true {
                play_on(&served.host, &phones, moves.next().expect("questions come up"))().json();
            }
            let ready = Barrier::new(PEOPLE);
            let spans = thread::scope(|scope| {
                let pupils = Vec::from_iter(phones.iter().map(|phone| scope.spawn(|| answer(phone, &ready))));
                Vec::from_iter(pupils.into_iter().map(|pupil| pupil.join().expect("the answer is taken")))
            });
            let first = spans.iter().map(|&(began, _)| began).min().expect("there are pupils");
            largest(spans.iter().map(|(_, ended)| ended.duration_since(first).as_secs_f64() * 1e3))
        };
        let mut waits = Vec::from_iter((0..QUESTIONS).map(|_| time_a_question()));
        waits.sort_by(f64::total_cmp);
        row(
            &format!("{label}: 200 answers until all have the spread, median"),
            waits[QUESTIONS / 2],
            "ms",
            Target::None,
        );
        row(&format!("{label}: slowest"), waits[QUESTIONS - 1], "ms", Target::AtMost(500.0));
    }
}

/// When the answer was sent, and when the spread came.
fn answer(phone: &Client, ready: &Barrier) -> (Instant, Instant) {
    let view = phone.view();
    ready.wait();
    let began = Instant::now();
    phone.post("/api/act", json!({ "step": view["step"], "action": view["legal"][0] })).json();
    phone.get(&format!("/api/view?after={}", view["step"])).json();
    (began, Instant::now())
}

fn saved() {
    const MOVES: usize = 200;
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    let [pictures, long] = ["pictures.json", "long.json"].map(|name| folder.path().join(name));
    design_file::save(&pictures, &AnyDesign::Race(album::of_200_pictures())).expect("the design is saved");
    std::fs::write(&long, long_game().to_string()).expect("the game is saved");
    let usual = in_project("designs/nile-run.json");
    for (label, file) in [("Nile run", usual), ("200 pictures", pictures), ("100,000 actions", long)] {
        let (served, phones) = begin(&file, 4, &[Path::new("--save"), &folder.path().join(format!("{label}.json"))]);
        let time = |number| {
            let (reply, millis) = timed(play_on(&served.host, &phones, number));
            reply.json();
            millis
        };
        let waits = Vec::from_iter((0..MOVES).map(time));
        row(&format!("{label}: a move is answered, median"), median(waits.clone()), "ms", Target::AtMost(5.0));
        row(&format!("{label}: slowest"), largest(waits), "ms", Target::None);
    }
}

/// Two players who have landed on the first snake 100,000 times.
fn long_game() -> Value {
    let design = json!({
        "format": "gridsmith-design", "version": 3, "game": "race", "columns": 40, "rows": 40,
        "rules": { "players": 2, "start": "first_cell" }, "snakes": [{ "from": 4, "to": 2 }],
    });
    let seats =
        [0, 1].map(|piece| json!({ "name": format!("Pupil {}", piece + 1), "control": "person", "piece": piece }));
    let actions = Vec::from_iter((0..100_000).map(|number| if number < 2 { "roll 3" } else { "roll 2" }));
    json!({ "format": "gridsmith-game", "version": 3, "design": design, "seed": 1, "seats": seats, "actions": actions })
}

fn bytes() {
    let mut designs: Vec<_> = files_in("designs").collect();
    designs.sort();
    let folder = tempfile::tempdir().expect("a folder is made");
    let decorated = folder.path().join(format!("{}.json", album::NAME));
    design_file::save(&decorated, &AnyDesign::Race(album::design())).expect("the design is saved");
    designs.push(decorated);
    for design in designs {
        let (served, phones) = begin(&design, 8, &[]);
        let names = gridsmith::internals::FILES.iter().map(|(name, _)| format!("/{name}"));
        let art = art_in(&phones[0].view()).into_iter().map(|name| format!("/api/art/{name}"));
        let paths = names.chain(["/api/view".into(), "/api/guide".into()]).chain(art);
        let load: f64 = paths.map(|path| phones[0].get(&path).bytes() as f64).sum();
        let moves = (0..150).map(|number| play_on(&served.host, &phones, number)().bytes() as f64);
        let name = design.file_stem().unwrap_or_default().display();
        row(&format!("{name}: first load"), load / 1e3, "KB", Target::AtMost(300.0));
        row(&format!("{name}: the largest of 150 moves"), largest(moves) / 1e3, "KB", Target::AtMost(5.0));
    }
}

fn memory() {
    for (label, design) in [
        ("Nile run", "nile-run"),
        ("Blackwood Manor", "blackwood-manor"),
        ("Shifting sands, 200 boards", "shifting-sands"),
    ] {
        let (served, phones) = begin(&in_project(&format!("designs/{design}.json")), PEOPLE, &[]);
        for number in 0..10_000 {
            if design == "shifting-sands" {
                take_a_pair(&phones[number % PEOPLE]);
            } else {
                play_on(&served.host, &phones, number)().json();
            }
        }
        match crate::measure::peak_memory_mib(&served.process.id().to_string()) {
            Some(peak) => row(&format!("{label}: peak in 10,000 actions"), peak, "MiB", Target::AtMost(100.0)),
            None => println!("  Peak memory is read from /proc, which this system lacks."),
        }
    }
}

/// Tries like tiles until two match, and restarts a stage in which none do.
fn take_a_pair(phone: &Client) {
    let view = phone.view();
    let rows = view["state"]["rows"].as_array().into_iter().flatten().filter_map(Value::as_str).zip(1..);
    let cells = rows.flat_map(|(keys, row)| keys.chars().zip('A'..).map(move |(key, column)| (key, column, row)));
    let tiles: Vec<_> = cells.filter(|(key, ..)| !".#".contains(*key)).collect();
    let like = |&(key, column, row): &(char, char, u32)| {
        let later = tiles.iter().filter(move |other| other.0 == key && (other.2, other.1) > (row, column));
        later.map(move |(_, other_column, other_row)| format!("match {column}{row} {other_column}{other_row}"))
    };
    let is_taken = |action| phone.post("/api/act", json!({ "step": view["step"], "action": action })).status == 200;
    if !tiles.iter().flat_map(like).any(is_taken) {
        phone.wish(json!("restart")).json();
    }
}
