//! Imports only point up the list of modules.

use std::fs;
use std::path::Path;

use crate::support::in_project;

const ORDER: [&str; 13] = [
    "geom", "input", "raster", "vga", "level", "formats", "files", "scene", "classic", "modern",
    "ui", "platform", "apps",
];

/// All source text in a file or under a folder.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_module_uses_one_below_it() {
    for entry in fs::read_dir(in_project("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "bin", "prelude"].contains(&module) {
            continue;
        }
        let rank =
            ORDER.iter().position(|&name| name == module).expect("every module has its place");
        let text = source(&path);
        assert!(!text.contains("crate::{"), "{module} hides its imports from this test");
        for below in &ORDER[rank + 1..] {
            assert!(!text.contains(&format!("crate::{below}")), "{module} uses {below}");
        }
    }
}
