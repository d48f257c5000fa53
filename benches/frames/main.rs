//! Times whole frames of the standard scenes, each beside a plain fill of the same output.
//!
//! `cargo bench --bench frames [FILTER]`

mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use modex::classic::{ClassicRenderer, ClassicStrategy, SCREEN};
use modex::geom::Size;
use modex::modern::{ModernRenderer, ModernStrategy};
use modex::raster::{Bitmap, Color, Kernels};
use scenes::Stage;

/// Frames and fills take turns this often, so that both meet the same drift in the machine.
const ROUNDS: usize = 15;
const TIME_PER_TURN: Duration = Duration::from_millis(15);
const FULL_HD: Size = Size::new(1920, 1080);
const MODERN_SCENES: [(&str, Size, f64); 6] = [
    ("modern-0.54", FULL_HD, 0.54),
    ("modern-1", FULL_HD, 1.0),
    ("modern-1.37", FULL_HD, 1.37),
    ("modern-3", FULL_HD, 3.0),
    ("modern-8", FULL_HD, 8.0),
    ("modern-4k", Size::new(3840, 2160), 3.0),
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
            let (mut stage, mut renderer) =
                (Stage::modern(size, zoom), ModernRenderer::new(strategy, kernels));
            report(name, strategy.name(), kernels, size, |output| {
                renderer.draw(&stage.next_frame(), output.view_mut());
            });
        }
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
