//! Times opening and saving maps of four layers, at several sizes and in each encoding.
//!
//! `cargo bench --bench loading`

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use modex::classic::ClassicRenderer;
use modex::files::{self, LevelFile};
use modex::geom::{Cell, Size};
use modex::level::{Depth, Level, Tile, book};
use modex::scene::{Scene, Viewport};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const LAYERS: usize = 4;
const ZLIB: &str = r#"encoding="base64" compression="zlib""#;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = &folder.path().join("map.tmx");
    println!(
        "cells      encoding  file MB  open ms  ns/cell  peak MB  bytes/cell  first classic frame ms  save ms"
    );
    for side in [500, 1000, 2000] {
        for (name, encoding) in [("zlib", ZLIB), ("csv", r#"encoding="csv""#), ("xml", "")] {
            write_map(path, side, encoding)?;
            HEAP.reset_peak_usage();
            let (file, open) = milliseconds(|| LevelFile::open(path, None));
            let (mut file, peak) = (file?, HEAP.peak_usage() as f64);
            let (_, frame) = milliseconds(|| {
                ClassicRenderer::default().compose(&Scene::new(file.level(), Viewport::default()))
            });
            // An unchanged map would be saved as the bytes that were read.
            file.level_mut().set(0, Cell::ZERO, Tile::EMPTY);
            let (saved, save) = milliseconds(|| file.save());
            saved?;
            let (size, length) = (file.level().size(), path.metadata()?.len() as f64 / 1e6);
            let cells = (size.area() * LAYERS) as f64;
            let (each, held, bytes) = (open * 1e6 / cells, peak / 1e6, peak / cells);
            println!(
                "{:<10} {name:<8} {length:>8.1} {open:>8.0} {each:>8.0} {held:>8.0} {bytes:>11.1} {frame:>23.0} {save:>8.0}",
                size.to_string()
            );
        }
    }
    Ok(())
}

/// Random tiles, which is the worst case for every encoding.
fn write_map(path: &Path, side: u32, encoding: &str) -> Result<(), Box<dyn Error>> {
    let mut level =
        Level::new(Size::new(side, side), book::TILE, files::bundled_level().tileset().clone())?;
    (0..LAYERS).try_for_each(|_| level.add_tiles("layer", Depth::Behind, |_| Tile::EMPTY))?;
    LevelFile::new_tmx(path, level).export(path, None)?;
    let text = std::fs::read_to_string(path)?;
    let is_kept = |line: &&str| line.contains('<') && !line.contains("</data>");
    std::fs::write(
        path,
        text.lines()
            .filter(is_kept)
            .collect::<String>()
            .replace(&format!("{ZLIB}>"), &format!("{encoding}/>")),
    )?;

    let (mut file, mut rng) = (LevelFile::open(path, None)?, fastrand::Rng::with_seed(1994));
    for (layer, cell) in (0..LAYERS)
        .flat_map(|layer| Size::new(side, side).bounds().points().map(move |cell| (layer, cell)))
    {
        file.level_mut().set(layer, cell, Tile::new(rng.u32(..book::BACKGROUND_TILES)));
    }
    Ok(file.save()?)
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}
