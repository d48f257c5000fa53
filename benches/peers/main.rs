//! `modex bench`, with other software blitters making the same frames in the same turns.
//!
//! `cargo bench --bench peers -- [OPTIONS]` needs `libsdl2-dev` and `libpixman-1-dev`.
//!
//! Each peer gets its best method. The level is drawn once beforehand, in the output's own format.
//! A frame draws the sprites that are in view on that, scales the view out, and repairs what the
//! sprites covered; at zoom 1 it copies the view and draws the sprites on the output.

mod check;
mod pixman;
mod prerendered;
mod sdl;
mod sdl_classic;
mod skia;

use std::process::ExitCode;

use clap::Parser;
use modex::bench::{BenchOptions, Peer, Setup, Stage};
use modex::raster::{Filter, Kernels};
use modex::screen::Mode;
use prerendered::Prerendered;

/// A prerendered level of more pixels than this would not fit a peer's coordinates, or memory.
const LONGEST_SIDE: u32 = 8192;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: BenchOptions,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let options = Arguments::parse().options;
    match options.run(&Setup::all(), Kernels::default(), &peers) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn peers(stage: &Stage) -> Vec<Peer> {
    let setup = stage.setup();
    let size = stage.scene().level.bounds().size();
    if size.width.max(size.height) > LONGEST_SIDE {
        eprintln!("note: {} is not one that the peers can draw", setup.name());
        return Vec::new();
    }
    if setup.mode() == Mode::Classic {
        // The other two cannot key one indexed picture onto another, and so have no palette to apply.
        return match sdl_classic::Classic::new(stage) {
            Some(sdl) => vec![Peer::new("sdl2", sdl)],
            None => Vec::new(),
        };
    }
    let suffix = if setup.filter() == Filter::Nearest { "" } else { "-bilinear" };
    vec![
        Peer::new(&format!("sdl2{suffix}"), Prerendered::<sdl::Surface>::new(stage)),
        Peer::new(&format!("pixman{suffix}"), Prerendered::<pixman::Image>::new(stage)),
        Peer::new(&format!("tiny-skia{suffix}"), Prerendered::<skia::Picture>::new(stage)),
    ]
}
