//! A blit strategy of your own, checked and timed beside the engine's:
//!
//! `cargo run --release --example own_strategy -- --scene modern-1.37,modern-3 --chart mine.svg`
//!
//! It takes every option of `modex bench`. Break a pixel on purpose, and the run says so.

use modex::bench::{Contender, Peer, Stage, Work};
use modex::prelude::*;
use modex::raster::Filter;
use modex::screen::Mode;

/// Paints what is in view at the level's own scale, and then looks each pixel up in a table of columns.
struct ColumnTable {
    stage: Stage,
    visible: Bitmap<Color>,
    columns: Vec<usize>,
}

impl Contender for ColumnTable {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let scene = self.stage.scene();
        let area = scene.viewport.visible(output.size().cast());
        self.visible.reshape(area.size().cast());
        self.visible.fill(Color::BLACK);
        let inside = area.intersect(scene.level.bounds());
        scene.paint(inside.origin(), self.visible.crop_mut((inside - area.origin()).cast()));

        let source_of = |x: i32, y: i32| scene.viewport.locate(Point::new(x, y)) - area.origin();
        self.columns.clear();
        self.columns.extend((0..output.bounds().right).map(|x| source_of(x, 0).x as usize));
        for (row, y) in output.rows_mut().zip(0..) {
            let source = self.visible.row(source_of(0, y).y);
            for (pixel, &column) in row.iter_mut().zip(&self.columns) {
                *pixel = source[column];
            }
        }

        let bytes = size_of_val(self.visible.pixels()) + size_of_val(output.pixels());
        Some(Work::of_bytes(bytes as u64))
    }

    fn memory_held(&self) -> Option<usize> {
        Some(size_of_val(self.visible.pixels()) + size_of_val(&self.columns[..]))
    }
}

/// The benchmark asks this for each scene. Ours can draw only those with the `nearest` filter.
fn entries(stage: &Stage) -> Vec<Peer> {
    if stage.setup().mode() != Mode::Modern || stage.setup().filter() != Filter::Nearest {
        return Vec::new();
    }
    let own = ColumnTable { stage: stage.clone(), visible: Bitmap::default(), columns: Vec::new() };
    vec![Peer::new("column-table", own)]
}

fn main() -> std::process::ExitCode {
    modex::bench::launch(entries)
}
