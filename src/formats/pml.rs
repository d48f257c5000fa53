//! PML: the levels of Purple Martians, which we import.

use std::io::Read;

use super::Cause;
use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::level::{
    Attributes, Content, Depth, Layer, LayerStyle, Level, Object, Tile, TileGrid, Tileset, Value,
    flags,
};
use crate::raster::{Atlas, Color, Image, Layout};

/// Even stored without compression, a level is shorter.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

const SIZE: Size<Grid> = Size::new(100, 100);
const TILE: Size<World> = Size::new(20, 20);
const SHEET_COLUMNS: u32 = 32;
/// A cell's low bits are its tile. Our flag tiles are numbered after all of those.
const TILE_NUMBERS: u32 = 1 << 11;

const ITEMS: Table = Table { start: 40_000, count: 500, bytes: 64 };
const ENEMY_NUMBERS: Table = Table { start: 72_000, count: 100, bytes: 128 };
const ENEMY_PLACES: Table = Table { start: 84_800, count: 100, bytes: 64 };
const LIFTS_START: usize = 91_200;
const LIFTS: usize = 40;
const STEPS_PER_LIFT: usize = 40;
const STEP_BYTES: usize = 24;
const MESSAGE_BYTES: usize = 500;

/// What differs between the two forms, which only their length tells apart.
#[derive(Clone, Copy)]
struct Form {
    length: usize,
    lift_bytes: usize,
    /// Which of a lift's numbers is how many steps it has.
    step_count_field: usize,
    sheet: &'static str,
}

const FORMS: [Form; 2] = [
    Form {
        length: 384_080,
        lift_bytes: 112,
        step_count_field: 15,
        sheet: "../bitmaps/block_tiles.bmp",
    },
    Form { length: 384_720, lift_bytes: 128, step_count_field: 19, sheet: "../bitmaps/tiles.png" },
];

/// An array of records in the inflated file.
#[derive(Clone, Copy)]
struct Table {
    start: usize,
    count: usize,
    bytes: usize,
}

impl Table {
    fn records(self, file: &[u8]) -> impl Iterator<Item = &[u8]> {
        file[self.start..].chunks(self.bytes).take(self.count)
    }

    fn followed_by(self, count: usize, bytes: usize) -> Self {
        Self { start: self.start + self.count * self.bytes, count, bytes }
    }
}

fn field(record: &[u8], number: usize) -> i32 {
    i32::from_le_bytes(record.as_chunks().0[number])
}

pub(crate) struct Pml {
    bytes: Vec<u8>,
    form: Form,
}

impl Pml {
    pub(crate) fn decode(compressed: &[u8]) -> Result<Self, Cause> {
        let mut bytes = Vec::new();
        let inflater = flate2::read::ZlibDecoder::new(compressed);
        inflater
            .take(MAX_BYTES)
            .read_to_end(&mut bytes)
            .map_err(|error| format!("it is cut off or is no PML level: {error}"))?;
        let Some(form) = FORMS.into_iter().find(|form| form.length == bytes.len()) else {
            let ([old, new], length) = (FORMS.map(|form| form.length), bytes.len());
            let at_least = if length as u64 == MAX_BYTES { "at least " } else { "" };
            return Err(format!("it inflates to {at_least}{length} bytes; the PML versions that we read have {old} or {new}").into());
        };
        Ok(Self { bytes, form })
    }

    /// Where the game keeps its sheet, from the level's folder.
    pub(crate) fn usual_sheet(&self) -> &'static str {
        self.form.sheet
    }

    pub(crate) fn to_level(&self, tileset: Tileset) -> Result<Level, Cause> {
        let cell = |at: Cell| field(&self.bytes, (at.x * SIZE.corner().y + at.y) as usize) as u32;
        let drawn = |at| Some(cell(at) % TILE_NUMBERS).filter(|&number| number != 0).map(Tile::new);
        let tiles = TileGrid::from_fn(SIZE, |at| {
            drawn(at).filter(|&tile| tileset.art(tile).is_some()).unwrap_or(Tile::EMPTY)
        });
        let flags = TileGrid::from_fn(SIZE, |at| match attributes(cell(at)) {
            Attributes::NONE => Tile::EMPTY,
            some => flags::tile(TILE_NUMBERS, some),
        });
        let mut objects: Vec<_> = self.items().chain(self.enemies()).chain(self.lifts()).collect();
        objects.iter_mut().zip(1..).for_each(|(object, id)| object.id = id);

        let mut level = Level::new(SIZE, TILE, tileset)?;
        let plain = LayerStyle::at(Depth::Behind);
        level.add_layer(Layer::new("Blocks", plain, Content::Tiles(tiles)))?;
        level.add_layer(Layer::new(
            flags::NAME,
            LayerStyle { visible: false, ..plain },
            Content::Flags(flags),
        ))?;
        level.add_layer(Layer::new("Objects", plain, Content::Objects(objects)))?;
        Ok(level)
    }

    fn lift_tables(&self) -> (Table, Table) {
        let lifts = Table { start: LIFTS_START, count: LIFTS, bytes: self.form.lift_bytes };
        (lifts, lifts.followed_by(LIFTS, STEPS_PER_LIFT * STEP_BYTES))
    }

    fn items(&self) -> impl Iterator<Item = Object> {
        let texts =
            self.lift_tables().1.followed_by(ITEMS.count, MESSAGE_BYTES).records(&self.bytes);
        ITEMS.records(&self.bytes).zip(texts).filter(|(item, _)| field(item, 0) != 0).map(
            |(item, text)| {
                let class = match (field(item, 0), field(item, 6), field(item, 7)) {
                    (2, 3, _) => "coin",
                    (2, ..) => "health",
                    (3, ..) => "exit",
                    (4, ..) => "key",
                    (5, _, 0) => "start",
                    (5, ..) => "checkpoint",
                    (7, ..) => "mine",
                    (10, ..) => "message",
                    (11, ..) => "rocket",
                    (15, ..) => "spring",
                    (18, ..) => "gate",
                    (19, ..) => "hider",
                    _ => "purple-item",
                };
                let mut object =
                    Object::new(class, Rect::at(Point::new(field(item, 4), field(item, 5)), TILE));
                object.properties.set("purple-type", Value::Int(field(item, 0).into()));
                object.properties.set("purple-sprite", Value::Int(field(item, 1).into()));
                if class == "key" {
                    // Its four animations of a key follow one another.
                    let color = ["red", "green", "blue", "yellow"]
                        [field(item, 1).wrapping_sub(1039).rem_euclid(4) as usize];
                    object.properties.set("color", Value::Text(color.into()));
                } else if class == "gate" {
                    object
                        .properties
                        .set("level", Value::Text(format!("level{:03}", field(item, 6))));
                } else if class == "hider" {
                    object.area = area(item, 6);
                } else if class == "message" {
                    let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
                    object
                        .properties
                        .set("text", Value::Text(String::from_utf8_lossy(text).into_owned()));
                }
                object
            },
        )
    }

    fn enemies(&self) -> impl Iterator<Item = Object> {
        let enemies = ENEMY_NUMBERS
            .records(&self.bytes)
            .map(|numbers| field(numbers, 0))
            .zip(ENEMY_PLACES.records(&self.bytes));
        enemies.filter(|&(kind, _)| kind != 0).map(|(kind, place)| {
            let [x, y] =
                [0, 1].map(|number| f32::from_bits(field(place, number) as u32).round() as i32);
            let mut object = Object::new(
                if kind == 19 { "crew" } else { "enemy" },
                Rect::at(Point::new(x, y), TILE),
            );
            let ours = match kind {
                2 => Some("shooter"),
                6 => Some("flyer"),
                19 => None,
                _ => Some("walker"),
            };
            ours.inspect(|&ours| object.properties.set("kind", Value::Text(ours.into())));
            object.properties.set("purple-type", Value::Int(kind.into()));
            object
        })
    }

    fn lifts(&self) -> impl Iterator<Item = Object> {
        const IN_USE_FIELD: usize = 8;
        let (lifts, steps) = self.lift_tables();
        let lifts = lifts.records(&self.bytes).zip(steps.records(&self.bytes));
        lifts.filter(|(lift, _)| field(lift, IN_USE_FIELD) != 0).filter_map(|(lift, steps)| {
            let steps = steps
                .chunks(STEP_BYTES)
                .take(field(lift, self.form.step_count_field).max(0) as usize);
            let moves: Vec<_> =
                steps.filter(|step| field(step, 0) & 31 == 1).map(|step| area(step, 1)).collect();
            let first = moves.first()?;
            let mut object = Object::new("lift", Rect::at(first.origin(), Size::default()));
            object.path =
                moves.iter().chain([first]).map(|stop| stop.origin() - first.origin()).collect();
            object.properties.set("width", Value::Int(first.size().width.into()));
            object.properties.set("height", Value::Int(first.size().height.into()));
            Some(object)
        })
    }
}

/// The rectangle in four fields from `first` on.
fn area(record: &[u8], first: usize) -> Rect<World> {
    let [x, y, width, height] = [0, 1, 2, 3].map(|number| field(record, first + number));
    Rect::new(x, y, width.max(0) as u32, height.max(0) as u32)
}

/// The tiles on either form's sheet, and our flags. The newer sheet has a border around each tile.
pub(crate) fn tileset(mut sheet: Image) -> Result<Tileset, Cause> {
    let packed = Layout { columns: Some(SHEET_COLUMNS), ..Layout::packed(TILE.cast()) };
    let layout = match sheet.size().width {
        640 => packed,
        703 | 704 => Layout { margin: 1, spacing: 2, ..packed },
        width => {
            return Err(format!(
                "it is {width} pixels wide; a Purple Martians sheet is 640 or 704"
            )
            .into());
        }
    };
    sheet.key_out(Color::BLACK);
    let mut tileset = Tileset::new();
    tileset.add_atlas("tiles", 0, Atlas::new(sheet, layout), Point::ZERO)?;
    flags::add_sheet(&mut tileset, TILE_NUMBERS, TILE)?;
    Ok(tileset)
}

/// Ropes count as ladders, and what a bomb breaks as breakable.
fn attributes(cell: u32) -> Attributes {
    let has = |bit: u32| cell >> bit & 1 == 1;
    Attributes::NONE
        .with(Attributes::SOLID, has(16) && !has(21))
        .with(Attributes::SOLID_TOP, has(16) || has(21))
        .with(Attributes::BREAKABLE, has(24) || has(25))
        .with(Attributes::LADDER, has(27) || has(28))
}
