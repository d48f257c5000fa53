//! The smallest changes to a level. Applying one gives the change that takes it back.
//!
//! A sheet is the picture that holds a set of tiles, and its atlas is how that is cut up. An ink is
//! a colour or a palette index.

use std::mem::replace;
use std::path::{Path, PathBuf};

use modex::files::EditableLevel;
use modex::geom::{Point, Rect};
use modex::level::terrain::TerrainSet;
use modex::level::{
    Attributes, Frame, Layer, LayerStyle, LevelError, Line, Object, Settings, Tile, Tileset,
};
use modex::raster::{Color, Image};

use super::cell_patch::CellPatch;
use super::ink::Ink;

const EXISTS: &str = "changes are taken back in order, so what they name is there";

/// A pixel of a tile, and what to put there.
pub(super) struct PixelEdit {
    pub point: Point,
    pub ink: Ink,
}

pub(super) enum Change {
    Cells {
        layer: usize,
        patch: CellPatch,
    },
    /// Removes and inserts rows or columns. The lines that go must be empty already.
    Lines {
        first: Line,
        removed: u32,
        inserted: u32,
    },
    InsertLayer {
        index: usize,
        layer: Box<Layer>,
    },
    RemoveLayer {
        index: usize,
    },
    /// Swaps a layer with the one over it.
    SwapLayers {
        lower: usize,
    },
    LayerName {
        layer: usize,
        name: String,
    },
    LayerStyle {
        layer: usize,
        style: LayerStyle,
    },
    InsertObject {
        layer: usize,
        index: usize,
        object: Box<Object>,
    },
    ReplaceObject {
        layer: usize,
        index: usize,
        object: Box<Object>,
    },
    RemoveObject {
        layer: usize,
        index: usize,
    },
    Attributes {
        tile: Tile,
        attributes: Attributes,
    },
    Pixels {
        tile: Tile,
        pixels: Vec<PixelEdit>,
    },
    /// Sets an entry of the palette of the sheet that holds `tile`.
    PaletteEntry {
        tile: Tile,
        index: u8,
        color: Color,
    },
    /// Gives a level in the 1994 format, LEV, a blank foreground sheet that it lacks. The opposite
    /// change takes that away, when later edits to it have been undone.
    ForegroundSheet {
        is_there: bool,
    },
    Shapes {
        tile: Tile,
        shapes: Vec<Object>,
    },
    Animation {
        tile: Tile,
        frames: Vec<Frame>,
    },
    Terrains(Vec<TerrainSet>),
    Settings(Box<Settings>),
    /// Gives another file of the project these contents. With none, it is not to be made.
    ProjectFile {
        path: PathBuf,
        bytes: Option<Vec<u8>>,
        /// For an undo or a redo, what the file is expected to hold. Another program may have changed it.
        over: Option<Vec<u8>>,
    },
    /// Replaces the whole level and its file.
    File(Box<EditableLevel>),
}

impl Change {
    /// Makes the change, and returns the opposite one. If it fails, nothing has changed.
    pub(super) fn apply(self, file: &mut EditableLevel) -> Result<Self, LevelError> {
        let level = file.level_mut();
        let opposite = match self {
            Self::Cells { layer, patch } => Self::Cells { layer, patch: patch.apply(level, layer) },
            Self::Lines { first, removed, inserted } => {
                level.splice(first, removed, inserted)?;
                Self::Lines { first, removed: inserted, inserted: removed }
            }
            Self::InsertLayer { index, layer } => {
                level.insert_layer(index, *layer)?;
                Self::RemoveLayer { index }
            }
            Self::RemoveLayer { index } => {
                let layer = level.remove_layer(index).expect(EXISTS);
                Self::InsertLayer { index, layer: Box::new(layer) }
            }
            Self::SwapLayers { lower } => {
                let layer = level.remove_layer(lower).expect(EXISTS);
                level.insert_layer(lower + 1, layer).expect("the level has just held this layer");
                Self::SwapLayers { lower }
            }
            Self::LayerName { layer, name } => {
                let name = replace(level.name_mut(layer).expect(EXISTS), name);
                Self::LayerName { layer, name }
            }
            Self::LayerStyle { layer, style } => {
                let style = replace(level.style_mut(layer).expect(EXISTS), style);
                Self::LayerStyle { layer, style }
            }
            Self::InsertObject { layer, index, object } => {
                level.objects_mut(layer).expect(EXISTS).insert(index, *object);
                Self::RemoveObject { layer, index }
            }
            Self::ReplaceObject { layer, index, object } => {
                let old = replace(&mut level.objects_mut(layer).expect(EXISTS)[index], *object);
                Self::ReplaceObject { layer, index, object: Box::new(old) }
            }
            Self::RemoveObject { layer, index } => {
                let object = level.objects_mut(layer).expect(EXISTS).remove(index);
                Self::InsertObject { layer, index, object: Box::new(object) }
            }
            Self::Attributes { tile, attributes } => {
                let old = level.tileset().attributes(tile);
                level.tileset_mut().set_attributes(tile, attributes);
                Self::Attributes { tile, attributes: old }
            }
            Self::Pixels { tile, mut pixels } => {
                swap_pixels(level.tileset_mut(), tile, &mut pixels);
                Self::Pixels { tile, pixels }
            }
            Self::PaletteEntry { tile, index, color } => {
                let old = swap_palette_entry(level.tileset_mut(), tile, index, color);
                Self::PaletteEntry { tile, index, color: old }
            }
            Self::ForegroundSheet { is_there } => {
                file.set_foreground_sheet(is_there);
                Self::ForegroundSheet { is_there: !is_there }
            }
            Self::Shapes { tile, shapes } => {
                let old = level.tileset().shapes(tile).to_vec();
                level.tileset_mut().set_shapes(tile, shapes);
                Self::Shapes { tile, shapes: old }
            }
            Self::Animation { tile, frames } => {
                let old = level.tileset().animation(tile).to_vec();
                level.tileset_mut().set_animation(tile, &frames);
                Self::Animation { tile, frames: old }
            }
            Self::Terrains(sets) => {
                Self::Terrains(replace(level.tileset_mut().terrain_sets_mut(), sets))
            }
            Self::Settings(settings) => {
                Self::Settings(Box::new(replace(&mut level.settings, *settings)))
            }
            Self::ProjectFile { path, bytes, over } => {
                let old = swap_contents(file, &path, bytes.clone(), over);
                Self::ProjectFile { path, bytes: old, over: bytes }
            }
            Self::File(other) => Self::File(Box::new(file.exchange(*other))),
        };
        Ok(opposite)
    }

    /// About how many bytes the change keeps.
    pub(super) fn memory_held(&self) -> usize {
        let held = match self {
            Self::Cells { patch, .. } => patch.memory_held(),
            Self::InsertLayer { layer, .. } => memory_of_layer(layer),
            Self::InsertObject { object, .. } | Self::ReplaceObject { object, .. } => {
                memory_of_object(object)
            }
            Self::Pixels { pixels, .. } => size_of_val(&**pixels),
            Self::File(file) => file.level().layers().iter().map(memory_of_layer).sum(),
            Self::ProjectFile { bytes, over, .. } => bytes.iter().chain(over).map(Vec::len).sum(),
            Self::Terrains(sets) => sets.iter().map(|set| size_of_val(&*set.tiles)).sum(),
            _ => 0,
        };
        size_of::<Self>() + held
    }
}

/// Has the file at `path` saved with these `bytes`, and returns what it was to hold.
fn swap_contents(
    file: &mut EditableLevel,
    path: &Path,
    bytes: Option<Vec<u8>>,
    over: Option<Vec<u8>>,
) -> Option<Vec<u8>> {
    let unsaved =
        file.unsaved_attachments().find(|(own, _)| *own == path).map(|(_, bytes)| bytes.to_vec());
    let old = unsaved.or_else(|| file.file().storage().read(path, u64::MAX).ok());
    match (bytes, over) {
        (Some(bytes), Some(over)) => file.attach_over(path, bytes, &over),
        (Some(bytes), None) => file.attach(path, bytes),
        (None, _) => file.detach(path),
    }
    old
}

fn memory_of_layer(layer: &Layer) -> usize {
    let cells = layer.grid().map_or(0, |grid| grid.size().area());
    cells * size_of::<Tile>() + layer.objects().iter().map(memory_of_object).sum::<usize>()
}

fn memory_of_object(object: &Object) -> usize {
    size_of::<Object>() + object.name.len() + object.class.len() + size_of_val(&*object.path)
}

/// Exchanges the ink of each edit with the tile's own, and reverses the list, so that a second call
/// undoes the first.
fn swap_pixels(tileset: &mut Tileset, tile: Tile, pixels: &mut [PixelEdit]) {
    let Some((atlas, number)) = tileset.atlas_of(tile) else { return };
    let area = atlas.area(number);
    let swap = |image: &mut Image| {
        for pixel in pixels.iter_mut() {
            let point = area.origin() + pixel.point;
            let old = Ink::read(image, point).unwrap_or(pixel.ink);
            pixel.ink.write(image, point);
            pixel.ink = old;
        }
    };
    tileset.edit_atlas(tile, |atlas| atlas.edit(area, swap));
    pixels.reverse();
}

/// Sets an entry of the palette of the sheet that holds `tile`, and returns the old colour. The
/// entry keeps its alpha.
fn swap_palette_entry(tileset: &mut Tileset, tile: Tile, index: u8, color: Color) -> Color {
    let mut old = color;
    let swap = |image: &mut Image| {
        if let Image::Indexed(image) = image {
            old = image.palette()[index];
            image.palette_mut()[index] = color.with_alpha(old.alpha());
        }
    };
    tileset.edit_atlas(tile, |atlas| {
        let whole_sheet = Rect::at(Point::ZERO, atlas.image().size());
        atlas.edit(whole_sheet, swap);
    });
    old
}
