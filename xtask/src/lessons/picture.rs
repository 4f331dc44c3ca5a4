//! Draws a lesson's Graphviz pictures.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_process::{Job, Limits, Scratch};
use sha2::{Digest, Sha256};

use super::refresh::Mode;

/// Makes sure that the SVG file at `path` shows `graph`.
///
/// Versions of Graphviz lay a graph out differently, so the file records what it was drawn
/// from, and only that is compared.
pub fn refresh(path: &Path, graph: &str, mode: Mode) -> Result<()> {
    let digest = Sha256::digest(graph);
    let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    let stamp = format!("<!-- drawn from the graph with SHA-256 {digest} -->\n");
    if fs::read_to_string(path).is_ok_and(|picture| picture.ends_with(&stamp)) {
        return Ok(());
    }
    ensure!(mode == Mode::Rewrite, "{path:?} is stale; run `cargo xtask lessons`");

    let folder = Scratch::new()?;
    fs::write(folder.path().join("graph"), graph)?;
    let drawn =
        Job::new("dot", Limits::BUILD).args(["-Tsvg", "graph"]).in_folder(folder.path()).run();
    let drawn = drawn.context("cannot run dot; install graphviz")?;
    ensure!(drawn.succeeded(), "{}", String::from_utf8_lossy(&drawn.stderr));
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, String::from_utf8(drawn.stdout)? + &stamp)?)
}

#[test]
#[ignore = "needs graphviz"]
fn a_picture_is_stale_once_its_graph_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pictures/graph.svg");
    refresh(&path, "digraph { a -> b }", Mode::Rewrite).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("<svg"));
    refresh(&path, "digraph { a -> b }", Mode::Check).unwrap();
    refresh(&path, "digraph { b -> a }", Mode::Check).unwrap_err();
}
