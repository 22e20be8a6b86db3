//! The `finfang` program.

/// Spawning millions of cells is mostly page faults, and this allocator takes its memory in huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    finfang::cli::main()
}
