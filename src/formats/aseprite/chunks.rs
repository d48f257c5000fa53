//! Going through the frames of an Aseprite file, and parsing the chunks that bear on its pictures.
//!
//! Other chunks are passed over, so that what a later Aseprite adds does not stop a file opening.

use crate::raster::PALETTE_ENTRIES;
use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::header::{Header, parse_header};

use crate::formats::error::{Cause, ImageSizeError, PICTURE_CUT_OFF};
use crate::geom::Size;
use crate::raster::Color;

pub(super) const DAMAGED: &str = "the picture is damaged";

const FRAME_HEADER_BYTES: usize = 16;
const FRAME_MARK: [u8; 2] = [0xfa, 0xf1];
const CHUNK_HEADER_BYTES: usize = 6;
const PALETTE_HEADER_BYTES: usize = 20;

/// These are the kinds of chunk.
const OLD_PALETTE: u16 = 0x0004;
const OLD_PALETTE_OF_6_BITS: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const TILESET: u16 = 0x2023;

/// These are flags of a layer.
const IS_VISIBLE: u16 = 1;
const IS_BACKGROUND: u16 = 8;
const IS_REFERENCE: u16 = 64;
/// These are flags of the header.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

/// A file's chunks. Their pixels are still compressed.
pub(super) struct Chunks<'a> {
    pub(super) header: Header,
    /// The layers from the bottom up, with each group before its own.
    pub(super) layers: Vec<Layer<'a>>,
    /// There is at least one frame.
    pub(super) frames: Vec<RawFrame<'a>>,
    pub(super) tags: Vec<Tag<'a>>,
    pub(super) tilesets: Vec<TilesetChunk<'a>>,
    /// The first frame's palette.
    pub(super) palette: Vec<Color>,
    has_new_palette: bool,
    /// The places in `layers` of the last layer and the groups around it, from the outermost.
    open_layers: Vec<usize>,
}

pub(super) struct Layer<'a> {
    pub(super) chunk: LayerChunk<'a>,
    /// The layer's opacity with that of its groups. It is 0 for a layer that is not exported.
    pub(super) opacity: u8,
    /// Whether the layer is opaque even where it has the transparent index.
    pub(super) is_background: bool,
}

pub(super) struct RawFrame<'a> {
    pub(super) milliseconds: u16,
    /// What each layer has in the frame, in the order of the layers.
    pub(super) cels: Vec<CelChunk<'a>>,
}

impl<'a> Chunks<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self, Cause> {
        let (mut rest, header) = parse_header(bytes).map_err(|_| PICTURE_CUT_OFF)?;
        let mut file = Self {
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            tilesets: Vec::new(),
            palette: Vec::new(),
            has_new_palette: false,
            open_layers: Vec::new(),
        };
        ImageSizeError::check(file.size())?;
        for _ in 0..header.frames.max(1) {
            file.add_frame(take_block(&mut rest, FRAME_HEADER_BYTES)?)?;
        }
        Ok(file)
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.header.width.into(), self.header.height.into())
    }

    /// What the pictures do not show as Aseprite would.
    pub(super) fn notices(&self) -> Vec<String> {
        let shown = self.layers.iter().filter(|layer| layer.opacity > 0).map(|layer| &layer.chunk);
        let describe = |layer: &LayerChunk<'_>| {
            let LayerChunk { name, blend_mode, .. } = layer;
            format!(
                "layer {name:.40?} has the blend mode {blend_mode:?}, and is drawn as a normal one"
            )
        };
        shown.filter(|layer| layer.blend_mode != BlendMode::Normal).map(describe).collect()
    }

    fn add_frame(&mut self, block: &'a [u8]) -> Result<(), Cause> {
        let (header, mut rest) = block.split_at(FRAME_HEADER_BYTES);
        if header[4..6] != FRAME_MARK {
            return Err(DAMAGED.into());
        }
        let milliseconds = u16::from_le_bytes([header[8], header[9]]);
        let mut cels = Vec::new();
        while !rest.is_empty() {
            let (header, body) =
                take_block(&mut rest, CHUNK_HEADER_BYTES)?.split_at(CHUNK_HEADER_BYTES);
            match u16::from_le_bytes([header[4], header[5]]) {
                LAYER => self.add_layer(parsed(parse_layer_chunk(body))?, body),
                CEL => cels.push(parsed(parse_cel_chunk(body))?),
                TAGS => self.tags.extend(parsed(parse_tags_chunk(body))?.tags),
                TILESET => self.tilesets.push(parsed(parse_tileset_chunk(body))?),
                _ if !self.frames.is_empty() => {}
                PALETTE => self.read_palette(body)?,
                OLD_PALETTE if !self.has_new_palette => self.read_old_palette(body, u8::MAX)?,
                OLD_PALETTE_OF_6_BITS if !self.has_new_palette => {
                    self.read_old_palette(body, 63)?
                }
                _ => {}
            }
        }
        cels.sort_by_key(|cel| cel.layer_index);
        self.frames.push(RawFrame { milliseconds, cels });
        Ok(())
    }

    fn add_layer(&mut self, chunk: LayerChunk<'a>, body: &[u8]) {
        // The parser's own names for these flags have the wrong bits.
        let flags = u16::from_le_bytes([body[0], body[1]]);
        let is_group = chunk.layer_type == LayerType::Group;
        let needed_flag = if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
        let mut opacity =
            if self.header.flags & needed_flag != 0 { chunk.opacity } else { u8::MAX };
        if flags & IS_VISIBLE == 0 || flags & IS_REFERENCE != 0 {
            opacity = 0;
        }
        self.open_layers.truncate(chunk.child_level.into());
        if let Some(&group) = self.open_layers.last() {
            opacity = times(opacity, self.layers[group].opacity);
        }
        self.open_layers.push(self.layers.len());
        self.layers.push(Layer { chunk, opacity, is_background: flags & IS_BACKGROUND != 0 });
    }

    /// Reads the entries one by one, since the parser refuses a palette of more than 256.
    fn read_palette(&mut self, body: &[u8]) -> Result<(), Cause> {
        let (header, mut rest) = body.split_at_checked(PALETTE_HEADER_BYTES).ok_or(DAMAGED)?;
        let [_, first, last] =
            [0, 1, 2].map(|field| u32::from_le_bytes(header.as_chunks().0[field]));
        self.has_new_palette = true;
        for index in first..=last.min(PALETTE_ENTRIES as u32 - 1) {
            let (after, entry) = parse_palette_entry(rest).map_err(|_| DAMAGED)?;
            let color = entry.color;
            self.set_entry(
                index as usize,
                Color::rgba(color.red, color.green, color.blue, color.alpha),
            );
            rest = after;
        }
        Ok(())
    }

    /// Reads a palette whose channels go up to `most`.
    fn read_old_palette(&mut self, body: &[u8], most: u8) -> Result<(), Cause> {
        let widened = |channel: u8| (u32::from(channel.min(most)) * 255 / u32::from(most)) as u8;
        let mut index = 0;
        for packet in parsed(parse_old_palette_chunk(body))?.packets {
            index += usize::from(packet.entries_to_skip);
            for own in packet.colors {
                self.set_entry(
                    index,
                    Color::rgb(widened(own.red), widened(own.green), widened(own.blue)),
                );
                index += 1;
            }
        }
        Ok(())
    }

    fn set_entry(&mut self, index: usize, color: Color) {
        if index < PALETTE_ENTRIES {
            self.palette.resize(self.palette.len().max(index + 1), Color::BLACK);
            self.palette[index] = color;
        }
    }
}

/// One opacity applied to another.
pub(super) fn times(first: u8, second: u8) -> u8 {
    ((u32::from(first) * u32::from(second) + 127) / 255) as u8
}

/// Takes from `bytes` a frame or a chunk, which starts with its own length.
fn take_block<'a>(bytes: &mut &'a [u8], header_bytes: usize) -> Result<&'a [u8], Cause> {
    let length = u32::from_le_bytes(*bytes.first_chunk().ok_or(PICTURE_CUT_OFF)?) as usize;
    if length < header_bytes {
        return Err(DAMAGED.into());
    }
    Ok(bytes.split_off(..length).ok_or(PICTURE_CUT_OFF)?)
}

fn parsed<T, E>(outcome: Result<(&[u8], T), E>) -> Result<T, Cause> {
    Ok(outcome.map_err(|_| DAMAGED)?.1)
}
