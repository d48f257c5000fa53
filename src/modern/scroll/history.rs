//! What the last scene was, and how a new one differs from it in each plane.

use std::time::Duration;

use super::cell_record::{AnimatedTileChanges, CellRecord};
use super::damage::Damage;
use super::sprite_record::SpriteRecord;
use crate::geom::{Grid, Point, Rect, Size, World};
use crate::level::{Depth, Layer};
use crate::raster::{Axis, Color, Filter, Resampler};
use crate::scene::{Plane, Scene};

/// There is room for this many hidden areas from the start, so that most frames do not allocate.
const USUAL_HIDDEN_AREAS: usize = 64;
/// A window pixel draws on level pixels that are at most this far away, at the least zoom.
const SAMPLED_MARGIN: i32 = 8;

/// What every pixel of a frame depends on. If any of it changes, nothing can be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    level_fingerprint: u64,
    level_size: Size<Grid>,
    backdrop: Color,
    shroud: Color,
    filter: Filter,
    view: Size,
}

impl Style {
    pub(super) fn of(scene: &Scene<'_>, filter: Filter, view: Size) -> Self {
        Self {
            level_fingerprint: scene.level.style_fingerprint(),
            level_size: scene.level.size(),
            backdrop: scene.opaque_backdrop(),
            shroud: scene.opaque_shroud(),
            filter,
            view,
        }
    }
}

/// How one plane differs from what it was in the last scene.
#[derive(Clone, Debug, Default)]
pub(super) struct PlaneChange {
    /// How the whole view lies on the plane now.
    pub(super) axes: [Axis; 2],
    /// How far the view has moved on the plane, in window pixels.
    pub(super) moved: Point,
    /// What has changed in the part that both scenes show. It leaves out smooth sprites.
    pub(super) damage: Damage,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    style: Option<Style>,
    /// Whether the last scene is wholly on record.
    is_recorded: bool,
    time: Duration,
    cells: CellRecord,
    sprites: SpriteRecord,
    hidden: Vec<Rect<World>>,
    /// There is one for each plane, from the bottom up.
    pub(super) planes: Vec<PlaneChange>,
    /// Where smooth sprites have changed. They are in no plane.
    pub(super) smooth_damage: Damage,
}

impl History {
    /// Forgets the last scene unless it had this `style`. Returns whether the style is new.
    pub(super) fn adopt(&mut self, style: Style, scene: &Scene<'_>) -> bool {
        if self.style == Some(style) {
            return false;
        }
        self.style = Some(style);
        self.is_recorded = false;
        self.planes.resize_with(Plane::all(scene).count(), PlaneChange::default);
        self.cells.make_room(scene.level, style.view);
        self.hidden.reserve(USUAL_HIDDEN_AREAS);
        true
    }

    /// Compares `scene` with the last one, and then records it in that one's place. `shown` is the
    /// part of the view that is over the level.
    ///
    /// Returns whether each plane has moved by whole pixels, and still overlaps where it was. Only
    /// then do the movements and the damage mean anything.
    pub(super) fn advance(&mut self, scene: &Scene<'_>, shown: Rect) -> bool {
        let Some(Style { view, filter, .. }) = self.style else { return false };
        let mut is_comparable = self.is_recorded;
        for (plane, change) in Plane::all(scene).zip(&mut self.planes) {
            let axes = plane.axes(view.bounds().cast(), view.cast());
            let moved = movement(&change.axes, &axes);
            is_comparable &= moved.is_some_and(|by| view.bounds().overlaps(view.bounds() + by));
            change.axes = axes;
            change.moved = moved.unwrap_or_default();
            change.damage.restart(shown);
        }
        self.smooth_damage.restart(shown);
        if is_comparable {
            self.find_changes(scene, view);
        }
        self.record(scene, filter);
        is_comparable
    }

    /// How far the view has moved, if that is the same on every plane.
    pub(super) fn common_movement(&self) -> Option<Point> {
        let moved = self.planes.first()?.moved;
        if self.planes.iter().all(|plane| plane.moved == moved) { Some(moved) } else { None }
    }

    fn find_changes(&mut self, scene: &Scene<'_>, view: Size) {
        let mut animation = AnimatedTileChanges::since(self.time, scene);
        let mut layer_numbers = 0..;
        for (plane, PlaneChange { damage, .. }) in Plane::all(scene).zip(&mut self.planes) {
            let placement = plane.viewport(view.cast()).placement();
            for (layer, number) in tile_layers(&plane).zip(&mut layer_numbers) {
                self.cells.find_changes(number, scene.level, layer, &mut animation, |area| {
                    damage.add(placement.touching(area).cast());
                });
            }
            if animation.has_moved_on() {
                let shown = plane.viewport(view.cast()).visible(view.cast()).inset(-SAMPLED_MARGIN);
                for layer in plane.layers(Depth::Behind).chain(plane.layers(Depth::Front)) {
                    scene.level.for_each_animated_object(layer, shown, |tile, area| {
                        if animation.changes(tile) {
                            damage.add(placement.touching(area).cast());
                        }
                    });
                }
            }
            if !plane.has_sprites() {
                continue;
            }

            let visible = scene.viewport.visible(view.cast());
            self.sprites.find_changes(scene.sprites, |sprite| {
                if !sprite.is_near(visible) {
                    return;
                }
                let area = sprite.reach(placement).cast();
                if sprite.is_smooth() {
                    self.smooth_damage.add(area);
                } else {
                    damage.add(area);
                }
            });
            // All hidden areas have one colour, so their order does not matter.
            let same_start =
                self.hidden.iter().zip(scene.hidden).take_while(|(old, new)| old == new);
            let unchanged = same_start.count();
            for &area in self.hidden[unchanged..].iter().chain(&scene.hidden[unchanged..]) {
                damage.add(placement.touching(area).cast());
            }
        }
    }

    fn record(&mut self, scene: &Scene<'_>, filter: Filter) {
        self.is_recorded = true;
        self.time = scene.time;
        self.sprites.record(scene.sprites);
        self.hidden.clear();
        self.hidden.extend_from_slice(scene.hidden);
        self.cells.clear();
        for (plane, change) in Plane::all(scene).zip(&self.planes) {
            let source = Resampler::source_of(&change.axes, filter).cast();
            for layer in tile_layers(&plane) {
                self.is_recorded &= self.cells.push(scene.level, layer, source);
            }
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        let planes: usize = self.planes.iter().map(|plane| plane.damage.memory_held()).sum();
        planes
            + self.smooth_damage.memory_held()
            + self.cells.memory_held()
            + self.sprites.memory_held()
    }
}

/// How far a view has moved from `before` to `now`, if that is by whole window pixels.
fn movement(before: &[Axis; 2], now: &[Axis; 2]) -> Option<Point> {
    if !now[0].is_like(&before[0]) || !now[1].is_like(&before[1]) {
        return None;
    }
    let corner = |[across, down]: &[Axis; 2]| Point::new(across.pixels.start, down.pixels.start);
    Some(corner(now) - corner(before))
}

fn tile_layers<'a>(plane: &Plane<'a>) -> impl Iterator<Item = &'a Layer> + use<'a> {
    let layers = plane.layers(Depth::Behind).chain(plane.layers(Depth::Front));
    layers.filter(|layer| layer.tiles().is_some())
}
