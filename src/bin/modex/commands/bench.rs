//! `modex bench`: runs the library's benchmark harness, and prints what it reports.

use modex::bench::{BenchOptions, Failure};
use modex::raster::Kernels;

use super::output::{Outcome, print, wrong_usage};

pub fn run(options: BenchOptions, kernels: Kernels) -> Outcome {
    match options.run(kernels, &|_| Vec::new(), |text| print(format_args!("{text}"))) {
        Err(Failure::Usage(message)) => wrong_usage(&message),
        outcome => Ok(outcome?),
    }
}
