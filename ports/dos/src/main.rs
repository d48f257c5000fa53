//! The runtime of `modex export --dos`: the game, on a 386 with a real VGA.
//!
//! The game and as much of the engine as it needs are built from their own files in `src/`. `engine`,
//! `project` and `game` list those, and stand in for the parts that need a large machine. `pc` drives the
//! hardware, and `mode_x` is classic mode on it.

#![no_main]

// The game names the library as any other customer does.
extern crate self as modex;

mod engine;
#[path = "../../../src/bin/modex/export/dos/format/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the exporter uses the rest")]
mod format;
mod game;
mod mode_x;
mod pacing;
mod pc;
mod program_file;
mod project;

pub(crate) use engine::{audio, files, geom, input, level, platform, raster, scene, screen, ui};

use crate::pc::{adlib, dos, heap, interrupts, vga};
use crate::program_file::ProgramFile;

/// `pc/start.s` calls this in protected mode.
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    heap::start();
    dos::start();
    if !vga::is_present() {
        pc::fail("This game needs a VGA card. In DOSBox, set machine=svga_s3.");
    }
    let file = ProgramFile::open();
    let needed = file.footer.needed_bytes as usize;
    if heap::free_at_start() < needed {
        pc::fail(format_args!(
            "This game needs {} KB of free conventional memory, and has {} KB.\r\n\
             Take some drivers out of CONFIG.SYS and AUTOEXEC.BAT, or add DOS=HIGH.",
            needed.div_ceil(1024),
            heap::free_at_start() / 1024,
        ));
    }

    let mut game = game::Game::start(file);
    adlib::start();
    vga::start_mode_x();
    interrupts::start();
    pacing::run(&mut game);
    pc::restore();
    game.finish();
    dos::exit(0)
}
