//! [`Ground`]: all that acts on a player in one level, by our own rules and by other games' habits.

use super::choices::{Choices, Override, is_same_name};
use super::findings::Findings;
use super::layer_ground::LayerGround;
use super::object_ground::add_shapes;
use super::outlines::has_extent;
use super::role::Role;
use super::start::{self, Candidate};
use super::survey::{MOST_COPIED_CORNERS, Reach, Survey};
use crate::geom::{Cell, Point, Rect, RectIndex, Size, World};
use crate::level::attributes::Attributes;
use crate::level::collision::{AttributeGrid, Fine, Shape};
use crate::level::layer::{Content, Layer};
use crate::level::level::Level;
use crate::level::object::Object;
use crate::level::tile::Tile;

/// The property of a map that modex made, which gives the version of our conventions.
pub(crate) const FORMAT_PROPERTY: &str = "modex-format";

/// The floors, walls, hazards, ladders and start of a level, as it was when this was made.
///
/// Our own tile attributes, slopes and `start` object always win. A level whose ground is made of those is
/// taken just as it is, unless only another game's habits give it a start.
#[derive(Clone, Debug)]
pub struct Ground {
    /// The level, without its objects.
    level: Level,
    found: Found,
    /// What another game would have marked, in a level that is taken as it is.
    unused: Findings,
    index: RectIndex<Fine>,
    has_own_floor: bool,
    is_guessed: bool,
    start: Option<Start>,
    unknown_names: Vec<String>,
}

/// What one survey of a level found.
#[derive(Clone, Debug, Default)]
struct Found {
    layers: Vec<LayerGround>,
    shapes: Vec<Shape>,
    findings: Findings,
    has_too_many_corners: bool,
}

#[derive(Clone, Debug)]
struct Start {
    feet: Point<World>,
    /// The ID of the object that is the start, if one is.
    object: Option<u32>,
    reason: String,
}

impl Ground {
    /// Works out the ground of `level`, with any [`Override`]s that have been made for it.
    pub fn of(level: &Level) -> Self {
        let properties = &level.settings.properties;
        let choices = Choices::of(properties);
        let slopes: Vec<_> = level
            .layers()
            .iter()
            .filter_map(|layer| LayerGround::of_slopes(layer, level))
            .collect();
        let has_own_floor = has_own_floor(level) || !slopes.is_empty();
        let is_ours = properties.get(FORMAT_PROPERTY).is_some();
        let mut candidate = start::own(level);
        let has_own_start = candidate.is_some();
        let mut is_guessed = !has_own_floor || !choices.is_empty();
        if candidate.is_none() && (is_guessed || !is_ours) {
            candidate = start::guessed(level);
            is_guessed |= candidate.is_some();
        }

        let mut unknown_names: Vec<String> =
            choices.names().filter(|name| !has_name(level, name)).map(str::to_owned).collect();
        let mut start = candidate.as_ref().map(Start::at);
        if let Some(wanted) = Override::Start.text(properties) {
            if let Ok(feet) = wanted.parse() {
                let object = start.and_then(|start| start.object);
                start = Some(Start { feet, object, reason: "as chosen".to_owned() });
            } else if let Some(named) = start::named(level, &wanted) {
                start = Some(Start::at(&named));
                candidate = Some(named);
            } else {
                unknown_names.push(wanted);
            }
        }

        let mut found = Found::default();
        let mut unused = Findings::default();

        let mut bare = without_objects(level);
        if !is_guessed && !is_ours && !has_own_start {
            unused = Found::of(level, None, Survey::new(&choices, Reach::Marks)).findings;
        }
        if is_guessed {
            // Objects that were made in code may all have one ID, so the start is found again by its place.
            let start_place = candidate
                .and_then(|start| level.objects().position(|own| std::ptr::eq(own, start.object)));
            let mut level = level.clone();
            if !is_ours && !has_own_start {
                let_shapes_decide(&mut level);
                bare.set_tileset(level.tileset().clone());
            }
            let level = &level;
            let start_object = start_place.and_then(|place| level.objects().nth(place));
            for reach in [Reach::Marks, Reach::Scenery, Reach::GroundLayers] {
                found = Found::of(level, start_object, Survey::new(&choices, reach));
                // A layer `Ground` in a level that we made is no sign, since any layer has a name.
                if has_own_floor
                    || found.findings.has(Role::Solid)
                    || (is_ours && reach == Reach::Scenery)
                {
                    break;
                }
            }
        }
        found.layers.extend(slopes);
        let index = RectIndex::new(found.shapes.iter().map(Shape::bounds));
        Self { level: bare, found, unused, index, has_own_floor, is_guessed, start, unknown_names }
    }

    /// Whether anything at all can be stood on.
    pub fn has_floor(&self) -> bool {
        let findings = &self.found.findings;
        self.has_own_floor || findings.has(Role::Solid) || findings.has(Role::OneWay)
    }

    /// Whether the level can be stood in, and only by another game's habits or the user's choices.
    pub fn is_foreign(&self) -> bool {
        self.is_guessed && self.has_floor()
    }

    /// Where the middle of the player's feet starts, if the level says.
    pub fn start(&self) -> Option<Point<World>> {
        self.start.as_ref().map(|start| start.feet)
    }

    /// The ID of the object that stands for the player, which a game should not draw. An object that
    /// has no ID yet is not given.
    pub fn start_object(&self) -> Option<u32> {
        self.start.as_ref()?.object.filter(|&id| id != 0)
    }

    /// One line that says what was taken for what, unless the level has a floor of our own
    /// attributes and nothing was guessed.
    pub fn summary(&self) -> Option<String> {
        if !self.is_guessed {
            return None;
        }
        let mut findings = self.found.findings.clone();
        if self.has_own_floor {
            findings.add(Role::Solid, "the tiles' attributes", "");
        }
        let mut clauses = Vec::new();
        if !findings.has(Role::Solid) {
            clauses.push("solid: none".to_owned());
        }
        if findings.has_any() {
            clauses.extend(findings.clauses());
        }
        if self.found.has_too_many_corners {
            clauses.push(format!(
                "tile objects past the limit of {MOST_COPIED_CORNERS} corners are rectangles"
            ));
        }
        clauses.push(match &self.start {
            Some(Start { feet, reason, .. }) => format!("start: {reason} at {},{}", feet.x, feet.y),
            None => "start: none".to_owned(),
        });
        Some(clauses.join("; "))
    }

    /// One line that names what looks like another game's ground, in a level that is taken as it is for its
    /// solid tiles alone.
    pub fn unused_marks(&self) -> Option<String> {
        let clauses: Vec<_> = self.unused.clauses().collect();
        self.unused.has_any().then(|| {
            format!("only the tiles' attributes count; left out are {}", clauses.join("; "))
        })
    }

    /// The names in the level's [`Override`]s that nothing in it has.
    pub fn unknown_names(&self) -> &[String] {
        &self.unknown_names
    }

    fn guessed_attributes(&self, cell: Cell) -> Attributes {
        self.found.layers.iter().fold(Attributes::NONE, |all, layer| all | layer.attributes(cell))
    }
}

/// The level's left and right sides are walls of any height. Its top and bottom are open.
impl AttributeGrid for Ground {
    fn cell_size(&self) -> Size<World> {
        self.level.tile_size()
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let own = self.level.attributes(cell);
        if !self.is_guessed || has_flags_at(&self.level, cell) {
            return own;
        }
        let all = own | self.guessed_attributes(cell);
        // Other games let the top of a ladder be stood on.
        let above = cell - Cell::new(0, 1);
        let is_ladder_top = all.contains(Attributes::LADDER)
            && !(self.level.attributes_at(above) | self.guessed_attributes(above))
                .contains(Attributes::LADDER);
        if is_ladder_top { all | Attributes::SOLID_TOP } else { all }
    }

    fn has_shapes(&self) -> bool {
        !self.found.shapes.is_empty() || self.found.layers.iter().any(LayerGround::has_shapes)
    }

    fn visit_shapes(&self, area: Rect<Fine>, visit: &mut dyn FnMut(&Shape, Point<Fine>)) {
        for layer in &self.found.layers {
            layer.visit_shapes(area, visit);
        }
        self.index.search(area, &mut |place| visit(&self.found.shapes[place], Point::ZERO));
    }
}

impl Found {
    fn of(level: &Level, start: Option<&Object>, mut survey: Survey<'_>) -> Self {
        let mut layers = Vec::new();
        let mut shapes = Vec::new();
        for layer in level.layers() {
            layers.extend(LayerGround::of(layer, level, &mut survey));
            add_shapes(layer, level, start, &mut survey, &mut shapes);
        }
        let has_too_many_corners = survey.has_too_many_corners();
        Self { layers, shapes, findings: survey.findings, has_too_many_corners }
    }
}

impl Start {
    fn at(candidate: &Candidate<'_>) -> Self {
        let Candidate { object, reason } = candidate;
        Self { feet: object.area.bottom_middle(), object: Some(object.id), reason: reason.clone() }
    }
}

fn has_own_floor(level: &Level) -> bool {
    let mut used_tiles = level.layers().iter().filter_map(Layer::grid).flat_map(|grid| grid.used());
    used_tiles.any(|tile| level.tileset().attributes(tile).intersects(Attributes::SOLID))
}

/// Other games call a tile `solid` too, and mean only its shapes if it has any.
fn let_shapes_decide(level: &mut Level) {
    let tileset = level.tileset().clone();
    let used = level.layers().iter().filter_map(Layer::tiles).flat_map(|grid| grid.used());
    let has_shapes =
        |&tile: &Tile| tileset.details(tile).is_some_and(|own| own.shapes.iter().any(has_extent));
    let shaped: Vec<_> = used
        .filter(has_shapes)
        .filter(|&tile| tileset.attributes(tile) == Attributes::SOLID)
        .collect();
    for tile in shaped {
        level.tileset_mut().set_attributes(tile, Attributes::NONE);
    }
}

fn has_flags_at(level: &Level, cell: Cell) -> bool {
    let has_flags = |layer: &Layer| matches!(&layer.content, Content::Flags(grid) if grid.get(cell) != Tile::EMPTY);
    level.layers().iter().any(has_flags)
}

fn without_objects(level: &Level) -> Level {
    let mut bare = level.clone();
    for index in (0..level.layers().len()).rev() {
        if level.layers()[index].grid().is_none() {
            bare.remove_layer(index);
        }
    }
    bare
}

/// Whether a layer, an object or a tile in use has this name, class or property.
fn has_name(level: &Level, wanted: &str) -> bool {
    let is_wanted = |name: &str| is_same_name(wanted, name);
    let names_object = |object: &Object| {
        is_wanted(&object.name)
            || is_wanted(&object.class)
            || object.properties.iter().any(|(name, _)| is_wanted(name))
    };
    level.layers().iter().any(|layer| {
        let used = layer.grid().into_iter().flat_map(|grid| grid.used());
        let mut tiles = used.filter_map(|tile| level.tileset().details(tile));
        is_wanted(&layer.name)
            || layer.labels.0.iter().any(|label| is_wanted(label))
            || layer.objects().iter().any(names_object)
            || tiles.any(|tile| {
                is_wanted(&tile.class)
                    || tile.properties.iter().any(|(name, _)| is_wanted(name))
                    || tile.shapes.iter().any(names_object)
            })
    })
}
