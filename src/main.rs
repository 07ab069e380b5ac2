// On Windows, no console opens behind the app.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    gridsmith::run()
}
