//! The `parlor` command.

// The rules make many small allocations, which the system allocator spends a quarter of the time on.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    parlor::cli::main()
}
