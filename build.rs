//! Lists the files of the bundled game, its replays and the template for new games, for the program to build in.
//! It also sets `cfg(vector128)`.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// What is in `assets`, and is no part of a game.
const LEFT_OUT: [&str; 3] = ["starter", "font.txt", "runtime"];

fn main() -> Result<(), Box<dyn Error>> {
    // One name for the two targets that have the kernels of 128 bits.
    println!("cargo::rustc-check-cfg=cfg(vector128)");
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    let feature = match &*env::var("CARGO_CFG_TARGET_ARCH")? {
        "aarch64" => "neon",
        "wasm32" => "simd128",
        _ => "none",
    };
    if features.split(',').any(|own| own == feature) {
        println!("cargo::rustc-cfg=vector128");
    }

    // A page brings its own files, so its runtime must not depend on these.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }

    // The fuzzer's crate uses this script too, from a folder further down.
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package
        .ancestors()
        .find(|folder| folder.join("assets").is_dir())
        .ok_or("there is no folder of assets")?;
    write_list(&root.join("assets"), "assets.rs")?;
    write_list(&root.join("demos/replays"), "replays.rs")
}

/// Writes the Rust for a list of each file in `folder`, by its path from there and with its bytes.
fn write_list(folder: &Path, list_name: &str) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    add_files(folder, &mut files)?;
    files.sort();
    let mut list = String::new();
    for path in files {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        writeln!(list, "({name:?}, include_bytes!({path:?})),")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join(list_name), format!("&[{list}]"))?;
    Ok(())
}

fn add_files(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if LEFT_OUT.iter().any(|name| path.ends_with(name))
            || path.extension().is_some_and(|own| own == "recovery")
        {
            continue;
        }
        if path.is_dir() {
            add_files(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
