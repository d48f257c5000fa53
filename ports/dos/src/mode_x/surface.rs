//! Drawing rectangles, text and sprites into the planes. A column of pixels lies in one plane, so
//! text and sprites are drawn a column at a time.

use std::ops::Range;

use bytemuck::{cast_slice, pod_read_unaligned};

use super::colors::{BankStyle, Colors, Translation, Use};
use crate::format::sprites::{BANK_COLORS, END};
use crate::geom::{Point, Rect, Vram};
use crate::pc::video_memory::{Address, PITCH, VideoMemory};
use crate::raster::{Art, Blit, Color, Flip, Font};

/// A part of video memory, with the pixels of it that may be drawn on.
#[derive(Clone, Copy)]
pub struct Surface {
    pub start: Address,
    pub clip: Rect<Vram>,
}

impl Surface {
    fn address_of(self, x: i32, y: i32) -> Address {
        (i32::from(self.start) + y * i32::from(PITCH) + (x >> 2)) as Address
    }

    /// One write fills up to four pixels, so only the two ends of a row need fewer planes.
    pub fn fill(self, area: Rect<Vram>, color: u8) {
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return;
        }
        let mut x = area.left;
        while x < area.right {
            let rest = area.right - x;
            let count = if x & 3 == 0 { (rest / 4).max(1) } else { 1 };
            let planes = (0xf_u8 >> (4 - rest.min(4))) << (x & 3) & 0xf;
            let memory = VideoMemory::with_planes(planes);
            let mut address = self.address_of(x, area.top);
            for _ in area.top..area.bottom {
                memory.fill(address, count as Address, color);
                address += PITCH;
            }
            x = (x & !3) + 4 * count;
        }
    }

    pub fn print(self, text: &str, at: Point<Vram>, font: Font, color: u8) {
        let rows = (0..Font::HEIGHT as i32)
            .filter(|row| (self.clip.top..self.clip.bottom).contains(&(at.y + row)));
        let shown_rows = rows.fold(0, |bits, row| bits | 1 << row);
        for (ink, x) in font.columns(text).zip(at.x..self.clip.right) {
            let mut ink = ink & shown_rows;
            if ink == 0 || x < self.clip.left {
                continue;
            }
            let memory = VideoMemory::with_planes(1 << (x & 3));
            let mut address = self.address_of(x, at.y);
            while ink != 0 {
                if ink & 1 != 0 {
                    memory.write(address, color);
                }
                ink >>= 1;
                address = address.wrapping_add(PITCH);
            }
        }
    }

    /// Draws `art` from its `group`. The game mirrors its pictures, and turns them in no other way.
    pub fn blit(self, art: &Art, group: &[u8], at: Point<Vram>, style: Blit, colors: &mut Colors) {
        let is_solid = style.flipped(Flip::NONE) == Blit::OPAQUE;
        let purpose = if is_solid { Use::Solid } else { Use::Keyed };
        let is_mirrored = style.flip() == Flip::HORIZONTAL;
        let width = art.size.width as i32;
        let mut bytes = &group[art.offset as usize..];
        while let [bank, rest @ ..] = bytes
            && *bank != END
        {
            let bank_style =
                BankStyle { group: art.group, bank: *bank, tint: style.tint(), purpose };
            let translation = colors
                .translation(bank_style, &colors_of(group)[usize::from(*bank) * BANK_COLORS..]);
            let area = Rect::at(at, art.size.cast());
            let is_plain = !translation.has_holes
                && self.clip.top <= area.top
                && area.bottom <= self.clip.bottom;
            bytes = rest;
            for column in 0..width {
                let x = at.x + if is_mirrored { width - 1 - column } else { column };
                let mut rows = self.clip.top..self.clip.bottom;
                if x < self.clip.left || x >= self.clip.right {
                    rows = 0..0;
                } else if is_plain {
                    bytes = draw_whole_column(bytes, x, self.address_of(x, at.y), translation);
                    continue;
                }
                bytes = self.draw_column(bytes, Point::new(x, at.y), rows, translation);
            }
        }
    }

    /// Draws the part of a column that is in `rows`. Returns the bytes that follow the column.
    fn draw_column<'a>(
        self,
        mut bytes: &'a [u8],
        top: Point<Vram>,
        rows: Range<i32>,
        translation: &Translation,
    ) -> &'a [u8] {
        let memory = VideoMemory::with_planes(1 << (top.x & 3));
        let mut y = top.y;
        while let Some((skip, run)) = take_run(&mut bytes) {
            let start = y + i32::from(skip);
            y = start + run.len() as i32;
            let shown = start.max(rows.start)..y.min(rows.end);
            if shown.is_empty() {
                continue;
            }
            let run = &run[(shown.start - start) as usize..(shown.end - start) as usize];
            let address = self.address_of(top.x, shown.start);
            if !translation.has_holes {
                memory.write_column(address, run, &translation.indices);
                continue;
            }
            for (&color, row) in run.iter().zip(0..) {
                let index = translation.indices[usize::from(color)];
                if index != 0 {
                    memory.write(address + row * PITCH, index);
                }
            }
        }
        bytes
    }
}

/// Most columns need no clipping. Returns the bytes that follow the column.
#[inline(always)]
fn draw_whole_column<'a>(
    mut bytes: &'a [u8],
    x: i32,
    mut address: Address,
    translation: &Translation,
) -> &'a [u8] {
    let memory = VideoMemory::with_planes(1 << (x & 3));
    while let Some((skip, run)) = take_run(&mut bytes) {
        address += Address::from(skip) * PITCH;
        memory.write_column(address, run, &translation.indices);
        address += run.len() as Address * PITCH;
    }
    bytes
}

/// Takes the rows to skip and the colours of a run, or else the column's end.
#[inline(always)]
fn take_run<'a>(bytes: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    if bytes[0] == END {
        *bytes = &bytes[1..];
        return None;
    }
    let (run, rest) = bytes[2..].split_at(bytes[1].into());
    let skip = bytes[0];
    *bytes = rest;
    Some((skip, run))
}

pub fn colors_of(group: &[u8]) -> &[Color] {
    let (count, rest) = group.split_at(size_of::<u32>());
    cast_slice(&rest[..pod_read_unaligned::<u32>(count) as usize * size_of::<Color>()])
}
