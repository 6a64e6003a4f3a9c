//! The command line.

// A build of every target for wasm finds this one empty.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

fn main() -> std::process::ExitCode {
    understudy::cli::main()
}
