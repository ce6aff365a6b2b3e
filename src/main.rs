//! The `marbles` program.

fn main() -> std::process::ExitCode {
    marble_escape::run_program()
}
