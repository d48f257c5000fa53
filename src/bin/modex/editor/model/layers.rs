//! Choosing, adding, removing, ordering, naming and hiding layers.

use super::cells::NO_FOREGROUND;
use super::change::Change;
use super::{Attempt, Document};
use modex::level::{Content, Depth, Layer, LayerStyle, Tile, TileGrid, book};

const MORE_LAYERS: &str = "layers other than a background and a foreground";

impl Document {
    /// Does nothing if there is no such layer.
    pub fn choose_layer(&mut self, index: usize) {
        if index < self.level().layers().len() {
            self.layer = index;
        }
    }

    /// Adds an empty layer of tiles over the edited one, and chooses it.
    pub fn add_layer(&mut self) -> Attempt {
        let (size, count) = (self.level().size(), self.level().layers().len());
        let content = Content::Tiles(TileGrid::empty(size));
        if self.is_lev() && (count == 1 || self.lacks_foreground_sheet()) {
            if count == 1 {
                self.apply(Change::Layer(
                    1,
                    Some(Layer::new("Foreground", LayerStyle::at(Depth::Front), content).into()),
                ))?;
                (0..size.corner().y)
                    .for_each(|y| self.paint(1, y, 0..size.corner().x, NO_FOREGROUND));
            }
            if self.lacks_foreground_sheet() {
                self.apply(Change::ForegroundSheet(true))?;
            }
            self.layer = 1;
            return Ok(());
        }
        self.require_tmx(MORE_LAYERS)?;
        let is_free = |name: &String| self.level().layers().iter().all(|layer| layer.name != *name);
        let name =
            (count + 1..).map(|number| format!("Layer {number}")).find(is_free).unwrap_or_default();
        let index = count.min(self.layer + 1);
        self.insert_layer(index, Layer::new(name, LayerStyle::at(self.style().depth), content))?;
        self.layer = index;
        Ok(())
    }

    pub fn lacks_foreground_sheet(&self) -> bool {
        self.is_lev() && self.level().tileset().art(Tile::new(book::FIRST_FOREGROUND)).is_none()
    }

    pub fn remove_layer(&mut self) -> Attempt {
        let has_tiles =
            |(index, layer): (usize, &Layer)| index != self.layer && layer.tiles().is_some();
        if self.layer().is_none_or(|layer| layer.tiles().is_some())
            && !self.level().layers().iter().enumerate().any(has_tiles)
        {
            return Err("A level needs one layer of tiles".into());
        }
        if self.layer == 0 {
            self.require_tmx("a foreground with no background")?;
        }
        self.apply(Change::Layer(self.layer, None))?;
        self.layer = self.layer.saturating_sub(1);
        Ok(())
    }

    /// Moves the edited layer one place. The sprites take a place, between the two depths.
    pub fn move_layer(&mut self, is_upward: bool) -> Attempt {
        self.require_tmx("its layers in another order")?;
        let (mut style, layers) = (self.chosen_layer()?.style, self.level().layers());
        let next = self.layer.wrapping_add_signed(if is_upward { 1 } else { -1 });
        let far_depth = if is_upward { Depth::Front } else { Depth::Behind };
        if layers.get(next).is_some_and(|next| next.style.depth == style.depth) {
            self.apply(Change::SwapLayers(self.layer.min(next)))?;
            self.layer = next;
            Ok(())
        } else if std::mem::replace(&mut style.depth, far_depth) != far_depth {
            self.apply(Change::Style(self.layer, style))
        } else {
            Err(if is_upward { "It is the top layer" } else { "It is the bottom layer" }.into())
        }
    }

    pub fn rename_layer(&mut self, name: &str) -> Attempt {
        self.check_names()?;
        if self.chosen_layer()?.name == name {
            Ok(())
        } else {
            self.apply(Change::Name(self.layer, name.to_owned()))
        }
    }

    /// Whether the format can store the names of layers.
    pub fn check_names(&self) -> Attempt {
        self.require_tmx("names for its layers")
    }

    /// Hides the edited layer, or shows it. A LEV does not store that, so there it is no edit.
    pub fn toggle_layer(&mut self) -> Attempt {
        let mut style = self.chosen_layer()?.style;
        style.visible ^= true;
        let change = Change::Style(self.layer, style);
        if !self.is_lev() {
            return self.apply(change);
        }
        self.revision += 1;
        Ok(change.apply(&mut self.file).map(drop)?)
    }

    pub(super) fn insert_layer(&mut self, index: usize, layer: Layer) -> Attempt {
        self.apply(Change::Layer(index, Some(layer.into())))
    }

    fn chosen_layer(&self) -> Attempt<&Layer> {
        Ok(self.layer().ok_or("The level has no layers")?)
    }
}
