//! The `parlor` command.

fn main() -> std::process::ExitCode {
    parlor::cli::main()
}
