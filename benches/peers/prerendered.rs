//! A modern frame from a level that was drawn beforehand, by any blitter.

use modex::bench::{Contender, Stage, Work};
use modex::geom::{Point, Rect};
use modex::raster::{Art, Bitmap, Color, Filter};
use modex::scene::{Scene, Zoom};

/// A peer's picture. It may keep a pointer to the pixels that it is made of.
pub trait Blitter: Sized {
    /// `pixels` are opaque, and outlive it.
    fn opaque(pixels: &mut Bitmap<Color>) -> Self;

    /// `pixels` are opaque or clear, and outlive it.
    fn keyed(pixels: &mut Bitmap<Color>) -> Self;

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
    fn new(mut pixels: Bitmap<Color>, wrap: fn(&mut Bitmap<Color>) -> B) -> Self {
        Self(wrap(&mut pixels), pixels)
    }
}

pub struct Prerendered<B> {
    stage: Stage,
    clean: Held<B>,
    /// The same, but for the sprites while a frame is drawn.
    working: Held<B>,
    sprites: Vec<(Art, Held<B>)>,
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
        let hold = |art: Art| {
            let pixels = art.colors().to_bitmap();
            (art, Held::new(pixels, B::keyed))
        };
        Self {
            stage: stage.clone(),
            clean: Held::new(level.clone(), B::opaque),
            working: Held::new(level, B::opaque),
            sprites: arts.into_iter().map(hold).collect(),
            looks,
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
        let (scene, whole, mut output) = (self.stage.scene(), output.bounds(), B::opaque(output));
        let mapping @ Mapping { from, to, .. } =
            mapping(&scene, whole, self.stage.setup().filter());
        let bars = [
            Rect::from_edges(0, 0, whole.right, to.top),
            Rect::from_edges(0, to.bottom, whole.right, whole.bottom),
            Rect::from_edges(0, to.top, to.left, to.bottom),
            Rect::from_edges(to.right, to.top, whole.right, to.bottom),
        ];
        bars.into_iter().filter(|bar| !bar.is_empty()).for_each(|bar| output.clear(bar));
        let shown = scene
            .sprites
            .iter()
            .zip(&self.looks)
            .map(|(sprite, &look)| (sprite.bounds().cast(), &self.sprites[look]));
        let shown = shown.filter(|(area, _)| !from.intersect(*area).is_empty());
        if scene.viewport.zoom() == Zoom::ONE {
            output.draw(&self.clean.0, from, to.origin());
            shown.for_each(|(area, (art, picture))| {
                output.draw(
                    &picture.0,
                    art.size().bounds(),
                    area.origin() - from.origin() + to.origin(),
                )
            });
        } else {
            shown.clone().for_each(|(area, (art, picture))| {
                self.working.0.draw(&picture.0, art.size().bounds(), area.origin())
            });
            output.scale(&self.working.0, &mapping);
            shown.for_each(|(area, _)| self.working.0.draw(&self.clean.0, area, area.origin()));
        }
        None
    }

    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        match (self.stage.scene().viewport.zoom(), self.stage.setup().filter()) {
            (Zoom::ONE, _) => crate::check::is_same(own, reference),
            (zoom, filter) => crate::check::is_alike(own, reference, zoom.factor(), filter),
        }
    }
}

fn mapping(scene: &Scene<'_>, whole: Rect, filter: Filter) -> Mapping {
    let (viewport, level) = (scene.viewport, scene.level.bounds());
    let to = viewport.project(level).cast().intersect(whole);
    let (zoom, (left, top)) = (viewport.zoom().factor(), viewport.exact_origin());
    let at = |x: i32, y: i32| (left + f64::from(x) / zoom, top + f64::from(y) / zoom);
    let (origin, end) = (at(to.left, to.top), at(to.right, to.bottom));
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
