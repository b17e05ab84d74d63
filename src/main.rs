//! `bingo`, the terminal program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    bingo_hall::terminal::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
