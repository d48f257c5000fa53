//! The usual ways to lay a terrain out on a sheet, and making a set from one.

use std::collections::HashMap;

use crate::geom::{Cell, Grid, Point, Size};
use crate::level::terrain_set::{Terrain, TerrainKind, TerrainSet, TerrainTile};
use crate::level::tile::Tile;
use crate::level::tileset::Tileset;
use crate::level::wang_id::WangId;
use crate::raster::{Art, Color, Flip};

/// A place in a pattern that holds no tile of the terrain.
const GAP: i16 = -1;
const MARK_COLOR: Color = Color::rgb(255, 0, 0);

/// A usual way to lay out the tiles of one terrain, as a block on a sheet.
#[derive(Debug, PartialEq, Eq)]
pub struct SheetPattern {
    name: &'static str,
    kind: TerrainKind,
    /// The [mask](WangId::of_mask) of each tile, row by row.
    rows: &'static [&'static [i16]],
}

impl SheetPattern {
    /// Every pattern. New ones are added at the end.
    pub const ALL: &[Self] = &[
        Self {
            name: "3x3",
            kind: TerrainKind::Edge,
            rows: &[&[20, 84, 80], &[21, 85, 81], &[5, 69, 65]],
        },
        Self {
            name: "16, post right",
            kind: TerrainKind::Edge,
            rows: &[&[20, 84, 80, 16], &[21, 85, 81, 17], &[5, 69, 65, 1], &[4, 68, 64, 0]],
        },
        Self {
            name: "16, post left",
            kind: TerrainKind::Edge,
            rows: &[&[16, 20, 84, 80], &[17, 21, 85, 81], &[1, 5, 69, 65], &[0, 4, 68, 64]],
        },
        Self {
            name: "16 corners",
            kind: TerrainKind::Corner,
            rows: &[
                &[32, 10, 168, 40],
                &[136, 42, 170, 162],
                &[2, 130, 138, 160],
                &[GAP, 8, 34, 128],
            ],
        },
        Self {
            name: "47, 12x4",
            kind: TerrainKind::Mixed,
            rows: &[
                &[16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
                &[17, 21, 85, 81, 29, 127, 253, 113, 31, 119, GAP, 245],
                &[1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
                &[0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
            ],
        },
        Self {
            name: "47, 7x7",
            kind: TerrainKind::Mixed,
            rows: &[
                &[0, 4, 92, 124, 116, 80, GAP],
                &[16, 20, 87, 223, 241, 21, 64],
                &[29, 117, 85, 71, 221, 125, 112],
                &[31, 253, 113, 28, 127, 247, 209],
                &[23, 199, 213, 95, 255, 245, 81],
                &[5, 84, 93, 119, 215, 193, 17],
                &[GAP, 1, 7, 197, 69, 68, 65],
            ],
        },
        Self {
            name: "47, 11x5",
            kind: TerrainKind::Mixed,
            rows: &[
                &[28, 124, 112, 16, 20, 116, 92, 80, 84, 221, GAP],
                &[31, 255, 241, 17, 23, 247, 223, 209, 215, 119, GAP],
                &[7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117],
                &[4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213],
                &[GAP, GAP, GAP, GAP, 21, 245, 95, 81, 85, GAP, GAP],
            ],
        },
        Self { name: "3x1 ledge", kind: TerrainKind::Edge, rows: &[&[4, 68, 64]] },
    ];

    /// A short name for the user.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The columns and the rows of its block.
    pub fn size(&self) -> Size<Grid> {
        Size::new(self.rows[0].len() as u32, self.rows.len() as u32)
    }

    /// The place in the block of each tile, and its points.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, WangId)> {
        self.size().bounds().points().filter_map(|cell| {
            let mask = u8::try_from(self.rows[cell.y as usize][cell.x as usize]).ok()?;
            Some((cell, WangId::of_mask(mask, 1)))
        })
    }

    /// The pattern of this `size` that best fits the pictures of a block, whose tiles `tile_at` gives.
    /// In the right one, sides that have the same terrain look alike.
    pub fn likeliest(
        size: Size<Grid>,
        tileset: &Tileset,
        tile_at: impl Fn(Cell) -> Tile,
    ) -> Option<&'static Self> {
        let fitting = Self::ALL.iter().filter(|pattern| pattern.size() == size);
        fitting.min_by_key(|pattern| {
            TerrainSet::of_block("", pattern, tileset, &tile_at)
                .map_or(u64::MAX, |set| unevenness(&set, tileset))
        })
    }
}

impl TerrainSet {
    /// A set of one terrain, from the block of a sheet whose top left is `first`. There is none if the
    /// block runs off the sheet.
    pub fn of_pattern(
        name: &str,
        pattern: &SheetPattern,
        tileset: &Tileset,
        first: Tile,
    ) -> Option<Self> {
        let (sheet, place) = tileset.sheet_of(first)?;
        let columns = sheet.atlas.as_ref()?.grid().width;
        if place % columns + pattern.size().width > columns {
            return None;
        }
        let start = first.number()?;
        Self::of_block(name, pattern, tileset, |cell| {
            Tile::new(start + cell.y as u32 * columns + cell.x as u32)
        })
    }

    /// The same, from tiles that lie anywhere on one sheet. `tile_at` gives the tile for each cell of the
    /// pattern. There is none if one of those is empty, is flipped or is on another sheet.
    pub fn of_block(
        name: &str,
        pattern: &SheetPattern,
        tileset: &Tileset,
        tile_at: impl Fn(Cell) -> Tile,
    ) -> Option<Self> {
        let (sheet, _) = tileset.sheet_of(tile_at(pattern.tiles().next()?.0))?;
        let mut tiles = Vec::new();
        for (cell, points) in pattern.tiles() {
            let tile = tile_at(cell);
            if tile.flip() != Flip::NONE || !sheet.numbers.contains(&tile.number()?) {
                return None;
            }
            tiles.push(TerrainTile { tile, points, probability: 1.0 });
        }
        // Tiled drops a tile that has no terrain at any point, but keeps it as the icon.
        let alone = tiles.iter().find(|own| own.points == WangId::NONE);
        let icon = alone.unwrap_or(&tiles[1]).tile;
        Some(Self {
            name: name.to_owned(),
            kind: pattern.kind,
            terrains: vec![Terrain { name: name.to_owned(), color: MARK_COLOR, icon }],
            tiles,
            repeat: 1,
            inside_of: None,
            first_tile: sheet.numbers.start,
            flips: Vec::new(),
        })
    }
}

/// How much the outermost pixels differ, on average, between sides of tiles that should look alike.
fn unevenness(set: &TerrainSet, tileset: &Tileset) -> u64 {
    let mut alike: HashMap<(usize, [u8; 3]), Vec<Vec<Color>>> = HashMap::new();
    for own in &set.tiles {
        let Some(art) = tileset.art(own.tile) else { continue };
        for edge in [0, 2, 4, 6] {
            let terrains = [7, 0, 1].map(|step| own.points.0[(edge + step) % 8]);
            alike.entry((edge, terrains)).or_default().push(side_of(art, WangId::DIRECTIONS[edge]));
        }
    }
    let mut total = 0;
    let mut pairs = 1;
    for sides in alike.values() {
        for pair in sides.windows(2) {
            let channels =
                |side: &[Color]| Vec::from_iter(side.iter().flat_map(|color| color.to_rgba()));
            let both = channels(&pair[0]).into_iter().zip(channels(&pair[1]));
            total += both.map(|(first, second)| u64::from(first.abs_diff(second))).sum::<u64>();
            pairs += 1;
        }
    }
    total / pairs
}

/// The outermost pixels of `art` in this `direction`.
fn side_of(art: &Art, direction: Cell) -> Vec<Color> {
    let last = art.size().corner() - Point::new(1, 1);
    let is_on_side = |point: &Point| match (direction.x, direction.y) {
        (-1, _) => point.x == 0,
        (1, _) => point.x == last.x,
        (_, -1) => point.y == 0,
        _ => point.y == last.y,
    };
    let colors =
        art.size().bounds().points().filter(is_on_side).filter_map(|point| art.colors().get(point));
    colors.map(|color| if color.is_transparent() { Color::TRANSPARENT } else { color }).collect()
}
