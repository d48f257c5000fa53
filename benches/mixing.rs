//! The share of one core that mixing takes: each bundled tune alone, and with effects always playing.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use modex::audio::Mixer;
use modex::files::Storage;

const SECONDS: u32 = 60;
const TICKS_PER_SECOND: u32 = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Storage::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let coin = assets.read_sound("sounds/coin.score")?;
    println!("| Tune | Alone | With ten coins a second |\n|---|--:|--:|");
    for name in ["title", "camp", "meadow", "cavern", "foundry", "comet", "boss"] {
        let tune = assets.read_sound(format!("music/{name}.score"))?;
        let [alone, busy] = [false, true].map(|has_effects| {
            let mut mixer = Mixer::new();
            mixer.play_music(&tune, Duration::ZERO);
            let mut output = [[0.0; 2]; (Mixer::RATE / TICKS_PER_SECOND) as usize];
            let start = Instant::now();
            for tick in 0..SECONDS * TICKS_PER_SECOND {
                if has_effects && tick % 6 == 0 {
                    mixer.play_effect(&coin, 1.0, 0.0);
                }
                mixer.mix(black_box(&mut output));
            }
            100.0 * start.elapsed().as_secs_f64() / f64::from(SECONDS)
        });
        println!("| {name} | {alone:.2}% | {busy:.2}% |");
    }
    Ok(())
}
