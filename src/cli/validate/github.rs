//! Names files as GitHub needs them, to show a message beside its line.

use std::path::{Path, PathBuf};

use parlor::report::findings::Github;

/// A report whose paths are from `GITHUB_WORKSPACE`, where that is set and the file is in it.
pub(super) fn report() -> Github {
    let workspace = std::env::var_os("GITHUB_WORKSPACE").and_then(|folder| PathBuf::from(folder).canonicalize().ok());
    Github::new(move |name| {
        let in_workspace = || {
            // The file itself may be a link to somewhere else, and it is the link that the repository has.
            let path = std::path::absolute(name).ok().filter(|path| path.exists())?;
            let path = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
            Some(path.strip_prefix(workspace.as_ref()?).ok()?.to_owned())
        };
        let path =
            in_workspace().unwrap_or_else(|| Path::new(name).strip_prefix(".").unwrap_or(Path::new(name)).to_owned());
        path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    })
}
