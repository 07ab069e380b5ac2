//! Shipped for Windows as `gridsmith.com`, which a shell prefers to `gridsmith.exe`. Shells do not wait for a program
//! that has no console of its own, but they wait for this one, which waits for the app and passes on its exit status.

#![forbid(unsafe_code)]

use std::{
    env,
    io::{self, Write},
    process::{self, Command, ExitStatus},
};

/// The app's status for a failure outside the design.
const FAILED: i32 = 2;

fn main() {
    let status = match run_app() {
        Ok(status) => status.code(),
        Err(error) => {
            let app = app_name();
            writeln!(io::stderr(), "Cannot start {app}, which must be in the same folder as this program: {error}.")
                .ok();
            None
        }
    };
    process::exit(status.unwrap_or(FAILED));
}

fn app_name() -> String {
    format!("gridsmith{}", env::consts::EXE_SUFFIX)
}

fn run_app() -> io::Result<ExitStatus> {
    Command::new(env::current_exe()?.with_file_name(app_name())).args(env::args_os().skip(1)).status()
}
