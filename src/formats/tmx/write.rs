//! Bringing a map's XML up to date with its level.

use super::cells::Encoding;
use super::{Document, LAYER_KINDS, objects};
use crate::formats::Cause;
use crate::formats::xml::{Element, Node};
use crate::level::{Level, TileGrid};

impl Document {
    /// The bytes of the map, with the cells, the size and the objects' places that `level` has.
    pub(crate) fn encode(&self, level: &Level) -> Result<Vec<u8>, Cause> {
        let mut xml = self.xml.clone();
        let map = xml.child_mut("map").ok_or("it holds no <map>")?;
        let is_infinite = map.switch("infinite") == Some(true);
        if !is_infinite {
            set_size(map, level);
        }
        let mut elements = Vec::new();
        leaves(map, &mut elements);
        if elements.len() != level.layers().len() {
            return Err("the level's layers are no longer those of its file".into());
        }
        for ((element, layer), as_read) in
            elements.into_iter().zip(level.layers()).zip(&self.objects)
        {
            if let Some(grid) = layer.grid() {
                if !is_infinite {
                    set_size(element, level);
                }
                self.set_cells(element, grid, is_infinite)?;
            }
            let listed = element.elements_mut().filter(|child| child.name == "object");
            for ((element, old), new) in listed.zip(as_read).zip(layer.objects()) {
                objects::update(element, old, new)?;
            }
        }
        Ok(xml.to_file())
    }

    /// Rewrites every path of another file, for a map that moves to another folder.
    pub(crate) fn relink(&mut self, moved: &dyn Fn(&str) -> String) {
        relink(&mut self.xml, moved);
    }

    fn set_cells(
        &self,
        layer: &mut Element,
        grid: &TileGrid,
        is_infinite: bool,
    ) -> Result<(), Cause> {
        // The grid already has any position in it.
        layer
            .attributes
            .iter_mut()
            .filter(|(name, _)| name == "x" || name == "y")
            .for_each(|(_, value)| *value = "0".into());
        if layer.child("data").is_none() {
            layer.push(Element::new("data").with("encoding", "csv"));
        }
        let data = layer.child_mut("data").expect("it was just made");
        data.children =
            vec![Node::Raw(Encoding::of(data)?.write(grid, is_infinite.then_some(self.origin))?)];
        Ok(())
    }
}

fn set_size(element: &mut Element, level: &Level) {
    element.set("width", level.size().width);
    element.set("height", level.size().height);
}

fn leaves<'a>(group: &'a mut Element, found: &mut Vec<&'a mut Element>) {
    for element in group.elements_mut() {
        if element.name == "group" {
            leaves(element, found);
        } else if LAYER_KINDS.contains(&element.name.as_str()) {
            found.push(element);
        }
    }
}

fn relink(element: &mut Element, moved: &dyn Fn(&str) -> String) {
    let link = match element.name.as_str() {
        "tileset" | "image" => Some("source"),
        "object" => Some("template"),
        "export" => Some("target"),
        "property" => (element.get("type") == Some("file")).then_some("value"),
        _ => None,
    };
    for (_, path) in element
        .attributes
        .iter_mut()
        .filter(|(name, path)| Some(name.as_str()) == link && !path.is_empty())
    {
        *path = moved(path);
    }
    element.elements_mut().for_each(|child| relink(child, moved));
}
