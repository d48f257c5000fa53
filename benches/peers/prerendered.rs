//! A modern frame from a level that was drawn beforehand, by any blitter.

use modex::bench::{Contender, Stage, Work};
use modex::geom::{Point, Rect, Size};
use modex::raster::{Art, Bitmap, Color, Filter};
use modex::scene::{Scene, Zoom};

/// A peer's picture. It may keep a pointer to the pixels that it is made of.
pub trait Blitter: Sized {
    /// `pixels` are opaque, and outlive it.
    fn opaque(pixels: &mut [Color], size: Size) -> Self;

    /// `pixels` are opaque or clear, and outlive it.
    fn keyed(pixels: &mut [Color], size: Size) -> Self;

    /// Draws `area` of `source` at `at`, through its key if it has one.
    fn draw(&mut self, source: &Self, area: Rect, at: Point);

    fn clear(&mut self, area: Rect);

    /// Fills `to` with `from` of `source`, as nearly by `mapping` as it can.
    fn scale(&mut self, source: &Self, mapping: &Mapping);
}

pub struct Mapping {
    pub from: Rect,
    pub to: Rect,
    /// Where in the source the corner of `to` is.
    pub origin: (f64, f64),
    pub zoom: f64,
    pub is_bilinear: bool,
}

/// A picture with its pixels, which are dropped after it.
struct Held<B>(B, #[expect(dead_code, reason = "the picture points to them")] Bitmap<Color>);

impl<B> Held<B> {
    fn new(mut pixels: Bitmap<Color>, wrap: fn(&mut [Color], Size) -> B) -> Self {
        let size = pixels.size();
        Self(wrap(pixels.pixels_mut(), size), pixels)
    }
}

pub struct Prerendered<B> {
    pub stage: Stage,
    clean: Held<B>,
    /// The same, but for the sprites while a frame is drawn.
    working: Held<B>,
    sprites: Vec<Held<B>>,
    /// For each of the scene's sprites, its place in those.
    looks: Vec<usize>,
}

impl<B: Blitter> Prerendered<B> {
    pub fn new(stage: &Stage) -> Self {
        let scene = stage.scene();
        let mut level = Bitmap::new(scene.level.bounds().size().cast());
        Scene::new(scene.level, scene.viewport).paint(Point::ZERO, level.view_mut());
        let level = level.map(|color| color.over(Color::BLACK));
        let (arts, looks) = distinct_arts(&scene);
        let hold = |art: Art| Held::new(art.colors().to_bitmap(), B::keyed);
        Self {
            stage: stage.clone(),
            clean: Held::new(level.clone(), B::opaque),
            working: Held::new(level, B::opaque),
            sprites: arts.into_iter().map(hold).collect(),
            looks,
        }
    }

    /// Draws these `parts` of the frame, which is `whole`, on `output`.
    pub fn draw_parts(&mut self, output: &mut B, whole: Rect, parts: &[Rect]) {
        let scene = self.stage.scene();
        let filter = self.stage.setup().filter();
        let Mapping { from: visible, to: shown, .. } = mapping(&scene, whole, filter);
        let in_view = scene.sprites.iter().zip(&self.looks);
        let in_view = in_view
            .map(|(sprite, &look)| (sprite.bounds().cast(), &self.sprites[look].0))
            .filter(|&(area, _)| visible.overlaps(area));
        let is_scaled = scene.viewport.zoom() != Zoom::ONE;
        if is_scaled {
            for (area, picture) in in_view.clone() {
                self.working.0.draw(picture, Rect::size(area).bounds(), area.origin());
            }
        }

        for &part in parts {
            for bar in part.around(shown) {
                output.clear(bar);
            }
            if !part.overlaps(shown) {
                continue;
            }
            let mapping = mapping(&scene, part.intersect(shown), filter);
            if is_scaled {
                output.scale(&self.working.0, &mapping);
            } else {
                output.draw(&self.clean.0, mapping.from, mapping.to.origin());
            }
        }

        for (area, picture) in in_view {
            if is_scaled {
                self.working.0.draw(&self.clean.0, area, area.origin());
            } else {
                let at = area.origin() - visible.origin() + shown.origin();
                output.draw(picture, area.size().bounds(), at);
            }
        }
    }
}

/// The pictures of the scene's sprites, and which one each sprite has.
pub fn distinct_arts(scene: &Scene<'_>) -> (Vec<Art>, Vec<usize>) {
    let mut arts: Vec<Art> = Vec::new();
    let looks = scene
        .sprites
        .iter()
        .map(|sprite| {
            arts.iter().position(|art| *art == sprite.art).unwrap_or_else(|| {
                arts.push(sprite.art.clone());
                arts.len() - 1
            })
        })
        .collect();
    (arts, looks)
}

impl<B: Blitter> Contender for Prerendered<B> {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let whole = output.bounds();
        self.draw_parts(&mut B::opaque(output.pixels_mut(), whole.size()), whole, &[whole]);
        None
    }

    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        match (self.stage.scene().viewport.zoom(), self.stage.setup().filter()) {
            (Zoom::ONE, _) => crate::check::is_same(own, reference),
            (zoom, filter) => crate::check::is_alike(own, reference, zoom.factor(), filter),
        }
    }
}

/// How the level is scaled to as much of `part` of the frame as it reaches.
fn mapping(scene: &Scene<'_>, part: Rect, filter: Filter) -> Mapping {
    let viewport = scene.viewport;
    let level = scene.level.bounds();
    let to = viewport.project(level).cast().intersect(part);
    let (zoom, (left, top)) = (viewport.zoom().factor(), viewport.exact_origin());
    let at = |x: i32, y: i32| (left + f64::from(x) / zoom, top + f64::from(y) / zoom);
    let origin = at(to.left, to.top);
    let end = at(to.right, to.bottom);
    let [left, top, right, bottom] =
        [origin.0, origin.1, end.0, end.1].map(|edge| edge.round() as i32);
    Mapping {
        from: Rect::from_edges(left, top, right, bottom).intersect(level.cast()),
        to,
        origin,
        zoom,
        is_bilinear: filter != Filter::Nearest,
    }
}
