//! Runs the real program, with no display and in a folder of its own.

#[path = "../client/mod.rs"]
mod client;
mod commands;
mod insight;
mod lists;
mod saving;
mod serving;

use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridsmith");

/// A scratch folder, which is also the home folder, with a copy of each sample design and game.
struct ScratchFolder(tempfile::TempDir);

struct Outcome {
    out: String,
    err: String,
}

impl ScratchFolder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let samples = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1")).unwrap();
        for sample in samples.map(Result::unwrap).filter(|sample| sample.path().is_file()) {
            fs::write(folder.0.path().join(sample.file_name()), fs::read(sample.path()).unwrap()).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env_remove(variable);
        }
        command
    }

    /// Arguments are separated by spaces, and `_` stands for a space within one.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Outcome {
        finish(self.command(PROGRAM).args(line.split_whitespace().map(|word| word.replace('_', " "))), status)
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), 0).out).unwrap()
    }
}

#[track_caller]
fn finish(command: &mut Command, status: i32) -> Outcome {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}: {err}");
    Outcome { out, err }
}

#[track_caller]
fn assert_says(message: &str, wanted: &str) {
    assert!(message.contains(wanted), "“{message}” does not say “{wanted}”");
}
