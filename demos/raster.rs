//! Effects of the period on a 320x240 screen. The picture is drawn once; after that only the card's
//! registers change. It moves by itself, and 1 to 6 switch each effect.
//!
//! `cargo run --release --example raster`

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use modex::geom::Vram;
use modex::prelude::*;
use modex::raster::Monitor;
use modex::vga::{Beam, ScreenMode, Vga};

/// Each line of the landscape repeats after this many pixels, so it can be shifted without end.
const PERIOD: i32 = 320;
const SURFACE: Size<Vram> = Size::new(2 * PERIOD as u32, 240 + PANEL_ROWS as u32);
/// A split screen shows the first rows of memory, so the panel is there and the landscape under it.
const PANEL_ROWS: i32 = 28;
/// The rows of the screen at which the panel, the mountains and the water begin.
const SPLIT: i32 = 240 - PANEL_ROWS;
const RIDGES: i32 = 84;
const SHORE: i32 = 140;

const SKY: u8 = 0;
const STAR: u8 = 1;
const PAPER: u8 = 2;
const CLOUD: u8 = 3;
const ROCK: RangeInclusive<u8> = 8..=15;
const WATER: RangeInclusive<u8> = 16..=31;
const FALLS: RangeInclusive<u8> = 32..=39;
/// One for each effect's label, so that the palette alone can light it.
const LABELS: u8 = 48;
const LIT_LABEL: Color = Color::rgb(255, 208, 80);
const UNLIT_LABEL: Color = Color::rgb(104, 108, 132);

/// In the order of their keys and their labels.
const EFFECTS: [(Effect, &str, Key); 6] = [
    (Effect::Split, "Split screen", Key::Digit1),
    (Effect::Cycle, "Colour cycle", Key::Digit2),
    (Effect::Fade, "Fade", Key::Digit3),
    (Effect::LinePan, "Line pan", Key::Digit4),
    (Effect::LinePalette, "Line palette", Key::Digit5),
    (Effect::ScanLines, "Scan lines", Key::Digit6),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Effect {
    Split,
    Cycle,
    Fade,
    LinePan,
    LinePalette,
    ScanLines,
}

struct Raster {
    vga: Vga,
    switched_off: HashSet<Effect>,
    ticks: i32,
}

impl Raster {
    fn new() -> Self {
        let mut vga = Vga::new(ScreenMode::Mode22);
        vga.resize(SURFACE).expect("that fits in 256 KiB");
        let size = Size::new(SURFACE.width, 240);
        let picture = Bitmap::from_fn(size, |at| landscape(at.x % PERIOD, at.y));
        vga.draw_image(picture.view(), Point::new(0, SURFACE.corner().y - 1), Blit::OPAQUE);

        vga.fill_rect(Rect::new(0, 0, SURFACE.width, PANEL_ROWS as u32), PAPER);
        for (number, (_, name, key)) in (0..).zip(EFFECTS) {
            let at = Point::new(8 + 104 * (number % 3), 12 + 11 * (number / 3));
            vga.print(&format!("{key} {name}"), at, Font::NARROW, LABELS + number as u8);
        }
        vga.pan(Point::new(0, PANEL_ROWS));
        Self { vga, switched_off: HashSet::new(), ticks: 0 }
    }

    fn shows(&self, effect: Effect) -> bool {
        !self.switched_off.contains(&effect)
    }

    fn toggle(&mut self, effect: Effect) {
        if self.shows(effect) {
            self.switched_off.insert(effect);
        } else {
            self.switched_off.remove(&effect);
        }
    }

    /// How far the picture has faded. It starts black, and dips to black every ten seconds.
    fn darkness(&self) -> f64 {
        let from_the_dip = (self.ticks + 300) % 600 - 300;
        if self.shows(Effect::Fade) { 1.0 - f64::from(from_the_dip.abs()) / 40.0 } else { 0.0 }
    }

    fn palette(&self) -> Palette {
        let steps = if self.shows(Effect::Cycle) { self.ticks / 4 } else { 0 };
        let cycled = colors().cycled(WATER, steps).cycled(FALLS, steps);
        let mut palette = cycled.faded(Color::BLACK, self.darkness());
        for (index, (effect, ..)) in (LABELS..).zip(EFFECTS) {
            palette[index] = if self.shows(effect) { LIT_LABEL } else { UNLIT_LABEL };
        }
        palette
    }

    fn before_line(&self, beam: &mut Beam) {
        let line = beam.line() as i32;
        if self.shows(Effect::LinePan) {
            // The nearer the line, the faster it goes by; and the water ripples.
            let pace = if line < RIDGES { line / 28 } else { 5 };
            let depth = f64::from((line - SHORE).max(0));
            let ripple = depth / 14.0 * (f64::from(line + self.ticks / 2) / 2.5).sin();
            let shift = self.ticks * pace / 8 + ripple as i32;
            beam.set_shift(Point::new(shift.rem_euclid(PERIOD), 0));
        }
        if self.shows(Effect::LinePalette) {
            beam.set_palette(SKY, &[sky_color(line).toward(Color::BLACK, self.darkness())]);
        }
    }
}

impl App for Raster {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks = (self.ticks + 1) % (1 << 24);
        for (effect, _, key) in EFFECTS {
            if input.pressed_at(key) {
                self.toggle(effect);
            }
        }
        self.vga.split_screen(self.shows(Effect::Split).then_some(SPLIT as u32));
        self.vga.set_palette(0, self.palette().colors());
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let mut screen = Bitmap::new(self.vga.mode().screen().cast());
        self.vga.scan_out_with(screen.view_mut(), |beam| self.before_line(beam));
        let mut monitor = Monitor::default().with_scan_lines(self.shows(Effect::ScanLines));
        monitor.show(screen.view(), frame);
    }
}

/// One entry of the palette is the whole sky and its reflection, so it changes on every line.
fn sky_color(line: i32) -> Color {
    let is_water = line > SHORE;
    let rows_from_shore = if is_water { 2 * (line - SHORE) } else { SHORE - line };
    let height = f64::from(rows_from_shore) / f64::from(SHORE);
    let glow = Color::rgb(255, 190, 90).toward(Color::rgb(190, 60, 110), height * 2.0);
    let sky = glow.toward(Color::rgb(16, 14, 64), height * 1.5 - 0.45);
    if is_water { sky.toward(Color::rgb(16, 30, 80), 0.4) } else { sky }
}

fn colors() -> Palette {
    let along =
        |index: u8, run: RangeInclusive<u8>| f64::from(index - run.start()) / run.len() as f64;
    Palette::from_fn(|index| match index {
        SKY => Color::rgb(90, 50, 110),
        STAR => Color::rgb(255, 244, 214),
        PAPER => Color::rgb(16, 18, 28),
        CLOUD => Color::rgb(240, 140, 140),
        _ if ROCK.contains(&index) => {
            Color::rgb(18, 14, 44).toward(Color::rgb(128, 70, 120), along(index, ROCK))
        }
        _ if WATER.contains(&index) => {
            Color::rgb(30, 40, 100).toward(Color::rgb(255, 214, 160), along(index, WATER).powi(3))
        }
        _ if FALLS.contains(&index) => {
            Color::rgb(60, 100, 190).toward(Color::WHITE, along(index, FALLS))
        }
        _ => Color::BLACK,
    })
}

/// The palette index of a pixel of the picture.
fn landscape(x: i32, y: i32) -> u8 {
    let dither = (x + y) % 2;
    if y < SHORE {
        return land(x, y, dither).unwrap_or(if y < 28 && scatter(x, y).is_multiple_of(190) {
            STAR
        } else {
            SKY
        });
    }
    let glint = scatter(x / 10, y);
    if glint.is_multiple_of(7) {
        return WATER.start() + ((glint / 7 + x as u32 % 10) % 16) as u8;
    }
    // What is above the shore shows again, squashed, below it.
    land(x, SHORE - 1 - (y - SHORE) * 3 / 2, dither).unwrap_or(SKY)
}

/// The palette index of the rock, the waterfall or the cloud at a pixel above the shore.
fn land(x: i32, y: i32, dither: i32) -> Option<u8> {
    let wave =
        |times: f64, phase: f64| (f64::from(x) / f64::from(PERIOD) * TAU * times + phase).sin();
    let far =
        RIDGES + 22 + (11.0 * wave(2.0, 0.0) + 6.0 * wave(5.0, 1.0) + 3.0 * wave(13.0, 0.0)) as i32;
    let near = SHORE - 17 + (12.0 * wave(1.0, 1.2) + 3.0 * wave(7.0, 2.0)) as i32;
    let is_cloud = |middle: i32, swell: f64| f64::from((y - middle).abs()) < swell - 2.0;

    if y >= near && (176..186).contains(&x) {
        Some(FALLS.start() + ((y + scatter(x / 2, 0) as i32) % 8) as u8)
    } else if y >= near {
        Some(ROCK.start() + u8::from(y < near + 2))
    } else if y >= far {
        // The far ridge darkens downward, in dithered bands.
        Some(ROCK.end() - ((y - far + dither * 3) / 7).min(4) as u8)
    } else if is_cloud(45, 9.0 * wave(2.0, 4.0) * wave(3.0, 0.5))
        || is_cloud(70, 7.0 * wave(1.0, 2.0) * wave(4.0, 0.0))
    {
        Some(CLOUD)
    } else {
        None
    }
}

/// A number that looks random, and is always the same for the same place.
fn scatter(x: i32, y: i32) -> u32 {
    let seed = (x * 7919 + y * 104_729) as u32;
    seed.wrapping_mul(0x9e37_79b1).rotate_left(13).wrapping_mul(0x85eb_ca6b) >> 16
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Raster::new())
}
