//! `parlor explain`.

use super::{Failure, Status};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<Status, Failure> {
    Err(Failure::Input(Vec::new()))
}
