//! The benchmark harness. It checks that contenders, which are ways to draw a scene, give the same
//! pixels, and then times them in turns.
//!
//! The engine's strategies always take part. To measure a blitter of your own beside them,
//! implement [`Contender`] and offer it as a [`Peer`] for each [`Stage`]. [`launch`] is then
//! the whole of `main`, with the command line of `modex bench`, as in `demos/own_strategy.rs`. A
//! [`Plan`] runs the benchmark from code.
//!
//! ```
//! use std::time::Duration;
//!
//! use modex::bench::{Contender, Peer, Plan, BenchScene, Stage, Work};
//! use modex::prelude::*;
//!
//! /// Keeps nothing from one frame to the next.
//! struct Forgetful(Stage);
//!
//! impl Contender for Forgetful {
//!     fn go_to(&mut self, frame: u32) {
//!         self.0.go_to(frame);
//!     }
//!
//!     fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
//!         let mut renderer = ClassicRenderer::default();
//!         renderer.compose(&self.0.scene());
//!         renderer.vga().scan_out(output.view_mut());
//!         None
//!     }
//! }
//!
//! let mut plan = Plan::new(BenchScene::all());
//! plan.scenes.retain(|setup| setup.name() == "classic-0-sprites");
//! plan.rounds = 1;
//! plan.turn = Duration::from_millis(1);
//! let report = plan.run(|stage| vec![Peer::new("forgetful", Forgetful(stage.clone()))], |_| ());
//! assert!(report.to_string().contains("times as fast as forgetful"));
//! ```

mod art;
mod chart;
mod check;
mod command;
mod contender;
mod engine;
mod entry;
mod machine;
mod plan;
mod report;
mod row;
mod scenes;
mod stage;
mod table;
mod timing;

pub use command::{BenchError, BenchOptions, launch};
pub use contender::{Contender, Peer, Work};
pub use plan::Plan;
pub use report::Report;
pub use scenes::BenchScene;
pub use stage::Stage;
