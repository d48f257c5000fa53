//! Times whole frames of the standard scenes, each beside a plain fill of the same output.
//!
//! `cargo bench --bench frames [FILTER]`

mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use modex::apps::Mode;
use modex::apps::game::{Game, GameOptions, LEVELS, Profile, Start};
use modex::classic::{ClassicRenderer, ClassicStrategy, SCREEN};
use modex::geom::Size;
use modex::input::{Event, Input, Key};
use modex::modern::{ModernRenderer, ModernStrategy};
use modex::platform::App;
use modex::raster::{Bitmap, Color, Filter, Kernels};
use modex::scene::Zoom;
use scenes::Stage;

/// Frames and fills take turns this often, so that both meet the same drift in the machine.
const ROUNDS: usize = 15;
const TIME_PER_TURN: Duration = Duration::from_millis(15);
const FULL_HD: Size = Size::new(1920, 1080);
const MODERN_SCENES: [(&str, Size, f64); 8] = [
    ("modern-0.54", FULL_HD, 0.54),
    ("modern-1", FULL_HD, 1.0),
    ("modern-1.37", FULL_HD, 1.37),
    ("modern-3", FULL_HD, 3.0),
    ("modern-8", FULL_HD, 8.0),
    ("modern-4k", Size::new(3840, 2160), 3.0),
    ("sharp-1.37", FULL_HD, 1.37),
    ("sharp-3.3", FULL_HD, 3.3),
];

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |scene: &str| filter.as_ref().is_none_or(|filter| scene.contains(filter));
    println!(
        "{:<12} {:<12} {:<12} {:>9} {:>9} {:>6}",
        "scene", "strategy", "kernels", "frame µs", "fill µs", "fills"
    );

    for kernels in Kernels::available().filter(|_| is_wanted("classic")) {
        for &strategy in ClassicStrategy::ALL {
            let (mut stage, mut renderer) =
                (Stage::classic(), ClassicRenderer::new(strategy, kernels));
            report("classic", strategy.name(), kernels, SCREEN.cast(), |_| {
                renderer.compose(&stage.next_frame());
                black_box(renderer.scan_out());
            });
        }
    }
    for (name, size, zoom) in MODERN_SCENES.into_iter().filter(|scene| is_wanted(scene.0)) {
        for &strategy in ModernStrategy::ALL {
            let kernels = Kernels::default();
            let filter = if name.starts_with("sharp") { Filter::Sharp } else { Filter::Nearest };
            let (mut stage, mut renderer) = (
                Stage::modern(size, zoom),
                ModernRenderer::new(strategy, kernels).with_filter(filter),
            );
            report(name, strategy.name(), kernels, size, |output| {
                renderer.draw(&stage.next_frame(), output.view_mut());
            });
        }
    }
    for (number, name) in LEVELS.iter().enumerate().filter(|_| is_wanted("game")) {
        let options = GameOptions {
            mode: Mode::Modern,
            zoom: Some(Zoom::saturating(3.3)),
            ..GameOptions::default()
        };
        let mut game = Game::new(
            Start::BuiltIn(number),
            &options,
            Profile::default(),
            None,
            FULL_HD.cast(),
            &mut Vec::new(),
        );
        // It runs to and fro and jumps, so that the view keeps moving.
        let (mut input, mut ticks) = (Input::new(FULL_HD.cast()), 0u32);
        report(&format!("game-{name:.7}"), "direct", options.kernels, FULL_HD, |output| {
            ticks += 1;
            for (key, is_down) in [
                (Key::Right, ticks % 300 < 200),
                (Key::Left, ticks % 300 >= 200),
                (Key::Space, ticks % 50 < 25),
            ] {
                input.apply(if is_down { Event::press(key) } else { Event::Release(key) });
            }
            _ = game.tick(&input);
            input.end_tick();
            game.draw(output.view_mut());
        });
    }
}

fn report(
    scene: &str,
    strategy: &str,
    kernels: Kernels,
    size: Size,
    mut frame: impl FnMut(&mut Bitmap<Color>),
) {
    let mut output = Bitmap::new(size);
    let (mut frames, mut fills) = (Vec::new(), Vec::new());
    frame(&mut output);
    for _ in 0..ROUNDS {
        frames.push(microseconds_each(|| frame(black_box(&mut output))));
        fills.push(microseconds_each(|| {
            black_box(&mut output).fill(black_box(Color::rgb(1, 2, 3)))
        }));
    }
    let (frame, fill) = (median(frames), median(fills));
    println!(
        "{scene:<12} {strategy:<12} {kernels:<12} {frame:>9.1} {fill:>9.1} {:>6.2}",
        frame / fill
    );
}

fn microseconds_each(mut work: impl FnMut()) -> f64 {
    let (start, mut count) = (Instant::now(), 0u32);
    while start.elapsed() < TIME_PER_TURN {
        work();
        count += 1;
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(count)
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
