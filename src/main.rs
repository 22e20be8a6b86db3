//! The `finfang` program.

fn main() -> std::process::ExitCode {
    finfang::cli::main()
}
