//! Adding to a Tiled map what names another file: a sheet, a tileset or a picture behind the layers.
//!
//! The map is changed as text and then read again, so the one reader works out what those files hold.

use super::elements::{is_layer, new_image, raise_counter};
use super::spelling::{self, Spelling};
use crate::formats::error::Cause;
use crate::formats::pixel_bytes::to_hex;
use crate::formats::xml::{self, Element, Node};
use crate::geom::{Point, Size, World};
use crate::raster::{Color, Layout};

/// Each `link` is the path of a file, as the map is to name it.
pub(crate) enum Addition {
    /// A picture of this `size` that is cut into tiles.
    Sheet {
        name: String,
        link: String,
        size: Size,
        layout: Layout,
        key: Option<Color>,
        first_gid: u32,
    },
    Tileset {
        link: String,
        first_gid: u32,
    },
    /// A picture that repeats across, behind all the layers of tiles.
    Backdrop {
        name: String,
        link: String,
        size: Size,
        offset: Point<World>,
        parallax: f64,
        id: u32,
    },
    /// Another size for the map's cells.
    TileSize(Size<World>),
    /// Takes every tileset out.
    NoTilesets,
}

/// The `bytes` of a map, with `additions`.
pub(crate) fn amend(bytes: &[u8], additions: Vec<Addition>) -> Result<Vec<u8>, Cause> {
    let text = xml::text_of(bytes)?;
    let mut file = spelling::parse(&text, "map")?;
    keep_cells(&mut file, &text)?;
    let map = file.child_mut("map").ok_or("it holds no <map>")?;
    for addition in additions {
        addition.add_to(map);
    }
    Spelling::of_tree(&file).to_bytes(&file)
}

/// Copies the cells of each layer from the `text` of the file, since the parser only notes where they are.
fn keep_cells(element: &mut Element, text: &str) -> Result<(), Cause> {
    if let [Node::Raw(markup)] = &element.children[..]
        && markup.starts_with("<chunk")
    {
        element.children = chunks_in(markup)?;
    }
    for node in &mut element.children {
        match node {
            Node::Unparsed(span) => *node = Node::Raw(text[span.clone()].to_owned()),
            Node::Element(child) => keep_cells(child, text)?,
            _ => {}
        }
    }
    Ok(())
}

/// JSON's chunks are read as one piece of `markup`, and are written from an element each.
fn chunks_in(markup: &str) -> Result<Vec<Node>, Cause> {
    let file = xml::parse(&format!("<chunks>{markup}</chunks>"))?;
    let with_raw_cells = |chunk: &Element| {
        let mut raw = chunk.clone();
        raw.children = vec![Node::Raw(chunk.text())];
        Node::Element(raw)
    };
    Ok(file.root("chunks")?.elements().map(with_raw_cells).collect())
}

impl Addition {
    fn add_to(self, map: &mut Element) {
        let is_any_layer = |element: &Element| is_layer(element) || element.name == "group";
        match self {
            Self::Sheet { name, link, size, layout, key, first_gid } => {
                let mut tileset = Element::new("tileset")
                    .with("firstgid", first_gid)
                    .with("name", name)
                    .with("tilewidth", layout.cell.width)
                    .with("tileheight", layout.cell.height)
                    .with_unless("spacing", layout.spacing, 0)
                    .with_unless("margin", layout.margin, 0)
                    .with("tilecount", layout.grid(size).area())
                    .with("columns", layout.grid(size).width);
                let mut image = new_image(link, size);
                if let Some(key) = key {
                    image.set("trans", to_hex(key).trim_start_matches('#'));
                }
                tileset.push(image);
                insert_before(map, tileset, is_any_layer);
            }
            Self::Tileset { link, first_gid } => {
                let tileset =
                    Element::new("tileset").with("firstgid", first_gid).with("source", link);
                insert_before(map, tileset, is_any_layer);
            }
            Self::Backdrop { name, link, size, offset, parallax, id } => {
                let mut layer = Element::new("imagelayer")
                    .with("id", id)
                    .with("name", name)
                    .with_unless("offsety", offset.y, 0)
                    .with("parallaxx", parallax)
                    .with("repeatx", 1);
                layer.push(new_image(link, size));
                raise_counter(map, "nextlayerid", id);
                insert_before(map, layer, |other| {
                    is_any_layer(other) && other.name != "imagelayer"
                });
            }
            Self::TileSize(size) => {
                map.set("tilewidth", size.width);
                map.set("tileheight", size.height);
            }
            Self::NoTilesets => map.remove_children(|child| child.name == "tileset"),
        }
    }
}

/// Puts `element` before the first child of `map` that `is_later`, or else last.
fn insert_before(map: &mut Element, element: Element, is_later: impl Fn(&Element) -> bool) {
    let place = map.children.iter().position(|node| node.as_element().is_some_and(&is_later));
    map.children.insert(place.unwrap_or(map.children.len()), Node::Element(element));
}
