//! What Cargo knows about the workspace.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::MetadataCommand;

use crate::shell::root;

/// The version of a dependency that `Cargo.lock` holds.
pub fn locked_version(name: &str) -> Result<String> {
    let metadata = MetadataCommand::new().current_dir(root()).exec()?;
    let package = metadata.packages.iter().find(|it| it.name == name);
    let package = package.with_context(|| format!("nothing depends on {name}"))?;
    Ok(package.version.to_string())
}

/// Where cargo writes what it compiles.
pub fn target_folder() -> Result<PathBuf> {
    let metadata = MetadataCommand::new()
        .current_dir(root())
        .no_deps()
        .exec()?;
    Ok(metadata.target_directory.into())
}

/// `--package` arguments for the workspace's crates that name one of `dependencies`.
pub fn packages_using(dependencies: &[&str]) -> Result<Vec<String>> {
    let metadata = MetadataCommand::new()
        .current_dir(root())
        .no_deps()
        .exec()?;
    let users = metadata.packages.iter().filter(|package| {
        let mut names = package.dependencies.iter().map(|it| it.name.as_str());
        names.any(|name| dependencies.contains(&name))
    });
    Ok(users.map(|it| format!("--package={}", it.name)).collect())
}
