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
use modex::bench::{BenchOptions, Contender, Entry, Stage};
use modex::modern::Threads;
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
    let print = |text: &str| {
        print!("{text}");
        Ok(())
    };
    let outcome = Arguments::parse().options.run(Kernels::default(), &peers, print);
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn peers(stage: &Stage) -> Vec<Entry> {
    let (setup, size) = (&stage.setup, stage.scene().level.bounds().size());
    if setup.game.is_some() || size.width.max(size.height) > LONGEST_SIDE {
        eprintln!("note: {} is not one that the peers can draw", setup.name);
        return Vec::new();
    }
    let entry = |strategy, contender: Box<dyn Contender>| Entry {
        strategy,
        kernels: None,
        threads: Threads::ONE,
        contender,
    };
    if setup.mode == Mode::Classic {
        // The other two cannot key one indexed picture onto another, and so have no palette to apply.
        return Vec::from_iter(
            sdl_classic::Classic::new(stage).map(|peer| entry("sdl2", Box::new(peer))),
        );
    }
    let [sdl, pixman, skia] = match setup.filter {
        Filter::Nearest => ["sdl2", "pixman", "tiny-skia"],
        _ => ["sdl2-bilinear", "pixman-bilinear", "tiny-skia-bilinear"],
    };
    vec![
        entry(sdl, Box::new(Prerendered::<sdl::Surface>::new(stage))),
        entry(pixman, Box::new(Prerendered::<pixman::Image>::new(stage))),
        entry(skia, Box::new(Prerendered::<skia::Picture>::new(stage))),
    ]
}
