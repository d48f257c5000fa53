//! `modex bench`, with other software blitters making the same frames in the same turns.
//!
//! `cargo bench --bench peers -- [OPTIONS]` needs `libsdl2-dev` and `libpixman-1-dev`.
//!
//! Each peer gets its best method. The level is drawn once beforehand, in the output's own format.
//! A frame draws the sprites that are in view on that, scales the view out, and repairs what the
//! sprites covered; at zoom 1 it copies the view and draws the sprites on the output. A peer
//! whose name ends in `-scroll` also keeps its frame, as our `scroll` does.

mod check;
mod kept;
mod pixman;
mod prerendered;
mod sdl;
mod sdl_classic;
mod skia;

use std::process::ExitCode;

use kept::Kept;
use modex::bench::{Peer, Stage};
use modex::raster::Filter;
use modex::scene::Zoom;
use modex::screen::Mode;
use prerendered::Prerendered;

/// A prerendered level of more pixels than this would not fit a peer's coordinates, or memory.
const LONGEST_SIDE: u32 = 8192;

fn main() -> ExitCode {
    modex::bench::launch(peers)
}

fn peers(stage: &Stage) -> Vec<Peer> {
    let setup = stage.setup();
    let size = stage.scene().level.bounds().size();
    // Below zoom 1 a bilinear filter skips pixels that `sharp` takes in, which is another job.
    let is_averaged =
        setup.filter() != Filter::Nearest && stage.scene().viewport.zoom().factor() < 1.0;
    if size.width.max(size.height) > LONGEST_SIDE || is_averaged || is_changing(stage) {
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
    let mut peers = vec![
        Peer::new(&format!("sdl2{suffix}"), Prerendered::<sdl::Surface>::new(stage)),
        Peer::new(&format!("pixman{suffix}"), Prerendered::<pixman::Image>::new(stage)),
        Peer::new(&format!("tiny-skia{suffix}"), Prerendered::<skia::Picture>::new(stage)),
        Peer::new(&format!("pixman{suffix}-scroll"), Kept::<pixman::Image>::new(stage)),
    ];
    // SDL2 scales only between whole pixels, so its patches would not meet at any other zoom.
    if stage.scene().viewport.zoom() == Zoom::ONE {
        peers.push(Peer::new("sdl2-scroll", Kept::<sdl::Surface>::new(stage)));
    }
    peers
}

/// Whether the level's tiles change, so that it cannot be drawn beforehand.
fn is_changing(stage: &Stage) -> bool {
    let mut later = stage.clone();
    later.go_to(1);
    later.scene().time != stage.scene().time
}
