//! What showing a frame costs: the processor time of this process, in all its threads, for a
//! window that is filled 60 times a second. The X server's own time is not in it.
//!
//! `cargo bench --bench presenters -- --backend pixels|minifb --size 1920x1080`

use std::error::Error;
use std::time::{Duration, Instant};

use clap::Parser;
use cpu_time::ProcessTime;
use modex::input::Input;
use modex::platform::{self, App, Flow, RunOptions, TICKS_PER_SECOND};
use modex::raster::{BitmapMut, Color};

const WARM_UP_TICKS: u32 = 2 * TICKS_PER_SECOND;
const TICKS: u32 = 8 * TICKS_PER_SECOND;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    run: RunOptions,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default)]
struct Flicker {
    ticks: u32,
    start: Option<ProcessTime>,
    frames: u32,
    /// The time of our own drawing, which is no part of presenting.
    drawing: Duration,
    presenting: Duration,
}

impl App for Flicker {
    fn tick(&mut self, _: &Input) -> Flow {
        self.ticks += 1;
        if self.ticks == WARM_UP_TICKS {
            *self = Self { ticks: self.ticks, start: Some(ProcessTime::now()), ..Self::default() };
        }
        self.presenting =
            self.start.map_or(Duration::ZERO, |start| start.elapsed().saturating_sub(self.drawing));
        if self.ticks < TICKS { Flow::Continue } else { Flow::Quit }
    }

    fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
        let start = Instant::now();
        frame.fill(Color::rgb(0, 0, self.ticks as u8));
        self.frames += 1;
        self.drawing += start.elapsed();
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let run = Arguments::parse().run;
    let mut app = Flicker::default();
    platform::run(&mut app, &run)?;
    let each = app.presenting / app.frames.max(1);
    let rate = app.frames * TICKS_PER_SECOND / (TICKS - WARM_UP_TICKS);
    println!("{:?} at {}: {each:.1?} a frame, {rate} frames a second", run.backend, run.size);
    Ok(())
}
