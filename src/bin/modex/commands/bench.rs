//! `modex bench`: the library's benchmark, with scenes of the bundled game added to its own.

use modex::bench::{BenchError, BenchOptions, BenchScene};
use modex::raster::Kernels;

use super::game_scenes::game_scenes;
use super::output::{Outcome, wrong_usage};

/// What a player sees on zooming out.
const SLOWEST_VIEWS: [&str; 2] = ["sharp-0.54", "sharp-0.2"];

pub fn run(options: BenchOptions, kernels: Kernels) -> Outcome {
    let mut scenes = Vec::new();
    for setup in BenchScene::all() {
        let is_slowest_view = SLOWEST_VIEWS.contains(&setup.name());
        scenes.push(if is_slowest_view { setup.measured_by_default() } else { setup });
    }
    scenes.extend(game_scenes());

    // Peers are other libraries' blitters to compare with, and the program links none.
    match options.run(&scenes, kernels, |_| Vec::new()) {
        Err(BenchError::Usage(message)) => wrong_usage(&message),
        outcome => Ok(outcome?),
    }
}
