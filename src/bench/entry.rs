//! A contender in one scene of the benchmark, which is one way to draw it, with its results.

use super::contender::{Contender, Peer, Work};
use super::engine::engine_contender;
use super::stage::Stage;
use super::timing::Times;
use crate::modern::Threads;
use crate::raster::Kernels;
use crate::screen::Strategy;

/// A contender, the labels of its row, and what has been measured of it.
pub(super) struct Entry {
    pub(super) strategy: String,
    /// The level of vector instructions. A peer, which is from outside the engine, has none.
    pub(super) kernels: Option<Kernels>,
    pub(super) threads: Threads,
    pub(super) contender: Box<dyn Contender>,
    /// The work of each frame that was checked.
    pub(super) work: Vec<Work>,
    pub(super) times: Times,
}

impl Entry {
    pub(super) fn of_peer(peer: Peer) -> Self {
        Self {
            strategy: peer.name,
            kernels: None,
            threads: Threads::ONE,
            contender: peer.contender,
            work: Vec::new(),
            times: Times::default(),
        }
    }

    pub(super) fn of_strategy(
        stage: &Stage,
        strategy: Strategy,
        kernels: Kernels,
        threads: Threads,
    ) -> Self {
        Self {
            strategy: strategy.name().to_owned(),
            kernels: Some(kernels),
            threads,
            contender: engine_contender(stage, strategy, kernels, threads),
            work: Vec::new(),
            times: Times::default(),
        }
    }

    pub(super) fn keeps_frame(&self) -> bool {
        self.contender.kept_frame().is_some()
    }
}
