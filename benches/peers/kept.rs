//! A peer with the trick of our `scroll`: it moves the old frame, and draws only the new strips and
//! the sprites. Unlike ours, it is told that nothing else ever changes.

use modex::bench::{Contender, Stage, Work};
use modex::geom::{Point, Rect, World};
use modex::raster::{Bitmap, BitmapRef, Color, Filter, KeptFrame};
use modex::scene::Viewport;

use crate::prerendered::{Blitter, Prerendered};

pub struct Kept<B> {
    level: Prerendered<B>,
    frame: KeptFrame,
    /// The view of the last frame.
    last_view: Option<Viewport>,
    /// Where each sprite was in the last frame.
    last_sprites: Vec<Rect<World>>,
    parts: Vec<Rect>,
}

impl<B: Blitter> Kept<B> {
    pub fn new(stage: &Stage) -> Self {
        Self {
            level: Prerendered::new(stage),
            frame: KeptFrame::new(stage.setup().output()),
            last_view: None,
            last_sprites: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// Scrolls the frame, and lists the parts that it then lacks.
    fn scroll(&mut self) {
        let scene = self.level.stage.scene();
        let view = scene.viewport;
        let whole = self.frame.size().bounds();
        self.parts.clear();
        let Some(last_view) = self.last_view.filter(|last| last.zoom() == view.zoom()) else {
            self.parts.push(whole);
            return;
        };
        let moved = window_offset(view) - window_offset(last_view);
        self.frame.scroll(moved);
        let kept = whole.intersect(whole - moved);
        self.parts.extend(whole.around(kept));

        // A bilinear filter spreads a pixel over half of each of its neighbours.
        let is_bilinear = self.level.stage.setup().filter() != Filter::Nearest;
        let spread = if is_bilinear { (view.zoom().factor() / 2.0).ceil() as i32 } else { 0 };
        for (sprite, &before) in scene.sprites.iter().zip(&self.last_sprites) {
            let part = view.project(sprite.bounds().union(before)).cast().inset(-spread);
            if part.overlaps(kept) {
                self.parts.push(part.intersect(kept));
            }
        }
    }
}

impl<B: Blitter> Contender for Kept<B> {
    fn go_to(&mut self, frame: u32) {
        self.level.go_to(frame);
    }

    fn draw(&mut self, _: &mut Bitmap<Color>) -> Option<Work> {
        self.scroll();
        let size = self.frame.size();
        let mut output = B::opaque(self.frame.pixels_mut(), size);
        self.level.draw_parts(&mut output, size.bounds(), &self.parts);

        let scene = self.level.stage.scene();
        self.last_view = Some(scene.viewport);
        self.last_sprites.clear();
        self.last_sprites.extend(scene.sprites.iter().map(|sprite| sprite.bounds()));
        None
    }

    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        Some(self.frame.view())
    }

    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        self.level.agrees(own, reference)
    }
}

/// How many window pixels a snapped view is from the level's top left.
fn window_offset(view: Viewport) -> Point {
    let (x, y) = view.exact_origin();
    let zoom = view.zoom().factor();
    Point::new((x * zoom).round() as i32, (y * zoom).round() as i32)
}
