//! Times opening, drawing, saving and ripping at the 1994 programs' largest size, at ten times the
//! cells, and at ten times each side.
//!
//! `cargo bench --bench loading`

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use modex::files::{self, LevelFile};
use modex::formats::rip::{RipOptions, rip};
use modex::geom::Grid;
use modex::level::{Depth, book};
use modex::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIZES: [Size<Grid>; 3] = [Size::new(240, 200), Size::new(760, 632), Size::new(2400, 2000)];
const LAYERS: usize = 2;
const ZLIB: &str = r#"encoding="base64" compression="zlib""#;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = &folder.path().join("map.tmx");
    println!("cells      encoding  open ms  peak MB  first frames ms  save ms");
    for size in SIZES {
        for (name, encoding) in [("zlib", ZLIB), ("csv", r#"encoding="csv""#), ("xml", "")] {
            write_map(path, size, encoding)?;
            HEAP.reset_peak_usage();
            let (file, open) = milliseconds(|| LevelFile::open(path, None));
            let mut file = file?;
            let peak = HEAP.peak_usage_as_mb();
            let (_, frames) = milliseconds(|| {
                let scene = Scene::new(file.level(), Viewport::default());
                let mut frame = Bitmap::new(Size::new(960, 720));
                ClassicRenderer::default().draw(&scene, frame.view_mut());
                ModernRenderer::default().draw(&scene, frame.view_mut())
            });
            // An unchanged map would be saved as the bytes that were read.
            file.level_mut().set(0, Cell::ZERO, Tile::EMPTY);
            let (saved, save) = milliseconds(|| file.save());
            saved?;
            println!(
                "{:<10} {name:<8} {open:>8.1} {peak:>8.1} {frames:>16.1} {save:>8.1}",
                size.to_string()
            );
        }
    }

    // A picture of the largest would pass the limit on a side.
    println!("\npixels      paint ms  rip ms");
    for size in &SIZES[..2] {
        write_map(path, *size, ZLIB)?;
        let mut file = LevelFile::open(path, None)?;
        file.level_mut().remove_layer(1);
        let scene = Scene::new(file.level(), Viewport::default());
        let size = file.level().bounds().size();
        let mut picture = Bitmap::new(size.cast());
        let (_, paint) = milliseconds(|| scene.paint(Point::ZERO, picture.view_mut()));
        let (ripped, ripping) = milliseconds(|| rip(&[picture.into()], RipOptions::default()));
        ripped.map_err(|cause| cause.to_string())?;
        println!("{:<11} {paint:>8.0} {ripping:>7.0}", size.to_string());
    }
    Ok(())
}

/// Random tiles, which is the worst case for every encoding.
fn write_map(path: &Path, size: Size<Grid>, encoding: &str) -> Result<(), Box<dyn Error>> {
    let mut level = Level::new(size, book::TILE, files::bundled_level().tileset().clone())?;
    for _ in 0..LAYERS {
        level.add_tiles("layer", Depth::Behind, |_| Tile::EMPTY)?;
    }
    LevelFile::new_tmx(path, level).export(path, None)?;
    let text = std::fs::read_to_string(path)?;
    let empty = format!("<data {encoding}/>");
    let lines = text.lines().filter(|line| line.contains('<') && !line.contains("</data>"));
    let lines = lines.map(|line| if line.contains("<data") { &empty } else { line });
    std::fs::write(path, lines.collect::<String>())?;

    let mut file = LevelFile::open(path, None)?;
    let mut rng = fastrand::Rng::with_seed(1994);
    for layer in 0..LAYERS {
        for cell in size.bounds().points() {
            file.level_mut().set(layer, cell, Tile::new(rng.u32(..book::BACKGROUND_TILES)));
        }
    }
    Ok(file.save()?)
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}
