//! One recorded call: what it touched, how Fastgraph spelled it, and doing it again.

use std::fmt;

use super::{BusCounts, Skew, Vga, top_left};
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Bitmap, Blit, Color, Flip, Font};

/// Why the classic renderer made a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// The program's own call, or one that sets registers.
    #[default]
    Other,
    /// Putting a tile on the tile page.
    TileLoad,
    /// Copying what stays in view to the hidden page.
    PageCopy,
    /// Drawing a cell that is new to the page, as those of the redrawn strip are.
    NewCell,
    /// Drawing a cell again where a sprite or an overlay covered it.
    Repair,
    /// Drawing a cell whose tile has changed.
    ChangedCell,
    /// Drawing a sprite.
    Sprite,
    /// Drawing what is in front of the sprites.
    Front,
    /// Drawing an overlay or the status bar.
    Interface,
}

/// A call in a [`Trace`](super::Trace). It prints as the Fastgraph call that it stands for.
///
/// Memory is linear, so a rectangle that passes the surface's right edge goes on at the left, one
/// row lower. Only pages that drift have such rectangles.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) call: Call,
    pub(super) purpose: Purpose,
    pub(super) bus: BusCounts,
    /// The card's state when the call was made.
    pub(super) clip: Rect<Vram>,
    pub(super) skew: Skew,
    pub(super) pitch: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Call {
    Resize(Size<Vram>),
    Pan(Point<Vram>, Skew),
    Split(Option<u32>),
    Palette(u8, Vec<Color>),
    /// Between two addresses, once clipped.
    Transfer {
        from: usize,
        to: usize,
        size: Size<Vram>,
        transparent: Vec<u8>,
    },
    Fill(Rect<Vram>, u8),
    XorBox(Rect<Vram>, u8),
    Print {
        text: String,
        lower_left: Point<Vram>,
        font: Font,
        color: u8,
    },
    Image {
        pixels: Bitmap<u8>,
        at: Point<Vram>,
        style: Blit,
    },
}

impl Step {
    /// Why it was made.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Its work on the bus.
    pub fn bus(&self) -> BusCounts {
        self.bus
    }

    /// What it read, if it is a transfer.
    pub fn source(&self) -> Option<Rect<Vram>> {
        let Call::Transfer { from, size, .. } = self.call else { return None };
        Some(Rect::at(self.point_at(from), size))
    }

    /// The rectangle that holds all that it wrote, unless it only set registers.
    pub fn target(&self) -> Option<Rect<Vram>> {
        if let Call::Transfer { to, size, .. } = self.call {
            return Some(Rect::at(self.point_at(to), size));
        }
        let drawn = self.aim()?.intersect(self.clip);
        let placed = || Rect::at(self.unskewed(drawn.origin(), self.skew), drawn.size());
        Some(if drawn.is_empty() { Rect::default() } else { placed() })
    }

    /// Where it drew from the CPU, before clipping and skew.
    fn aim(&self) -> Option<Rect<Vram>> {
        Some(match &self.call {
            Call::Fill(area, _) | Call::XorBox(area, _) => *area,
            Call::Print { text, lower_left, font, .. } => Rect::at(
                top_left(*lower_left, Font::HEIGHT),
                Size::new(font.width(text), Font::HEIGHT),
            ),
            Call::Image { pixels, at, style } => Rect::at(*at, style.size(pixels.size()).cast()),
            _ => return None,
        })
    }

    fn point_at(&self, address: usize) -> Point<Vram> {
        Point::new((address % self.pitch) as i32, (address / self.pitch) as i32)
    }

    fn unskewed(&self, inside: Point<Vram>, skew: Skew) -> Point<Vram> {
        self.point_at(inside.y as usize * self.pitch + inside.x as usize + skew.0)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = |Rect { left, top, right, bottom, .. }: Rect<Vram>| {
            fmt::from_fn(move |f| write!(f, "{left},{},{top},{}", right - 1, bottom - 1))
        };
        let (source, target) =
            (self.source().unwrap_or_default(), self.target().unwrap_or_default());
        let unclipped =
            |aim: Rect<Vram>| aim + (target.origin() - aim.intersect(self.clip).origin());
        let target = self.aim().map_or(target, unclipped);
        let (x, y) = (target.left, target.bottom - 1);
        match &self.call {
            Call::Resize(size) => write!(f, "fg_resize({},{})", size.width, size.height),
            &Call::Pan(origin, skew) => {
                let origin = self.unskewed(origin, skew);
                write!(f, "fg_pan({},{})", origin.x, origin.y)
            }
            Call::Split(Some(line)) => write!(f, "line compare at {line}"),
            Call::Split(None) => write!(f, "line compare off"),
            Call::Palette(first, colors) => write!(f, "fg_setdacs({first},{},rgb)", colors.len()),
            Call::Transfer { transparent, .. } => {
                let name = if transparent.is_empty() { "fg_transfer" } else { "fg_tcxfer" };
                write!(f, "{name}({},{x},{y},0,0)", edges(source))
            }
            Call::Fill(..) => write!(f, "fg_rect({})", edges(target)),
            Call::XorBox(..) => write!(f, "fg_boxx({})", edges(target)),
            Call::Print { text, .. } => {
                write!(f, "fg_move({x},{y}); fg_print({text:?},{})", text.chars().count())
            }
            Call::Image { pixels, style, .. } => {
                let name = match style.flipped(Flip::NONE) {
                    plain if plain != *style => "fg_flpimage",
                    Blit::OPAQUE => "fg_putimage",
                    _ => "fg_clpimage",
                };
                let Size { width, height, .. } = pixels.size();
                write!(f, "fg_move({x},{y}); {name}(map,{width},{height})")
            }
        }
    }
}

impl Vga {
    /// Makes a recorded call again. On a surface of another width it does nothing but resize.
    pub fn replay(&mut self, step: &Step) {
        if let Call::Resize(size) = step.call {
            _ = self.resize(size);
        }
        if self.pitch() != step.pitch {
            return;
        }
        let (counts, clip, skew) = (self.counts, self.clip, self.skew_drawing(step.skew));
        self.set_clip(step.clip);
        match &step.call {
            Call::Resize(_) => {}
            &Call::Pan(origin, skew) => self.pan_skewed(origin, skew),
            &Call::Split(line) => self.split_screen(line),
            Call::Palette(first, colors) => self.set_palette(*first, colors),
            Call::Transfer { from, to, size, transparent } => {
                self.transfer_slowly(*from, *to, *size, transparent)
            }
            &Call::Fill(area, color) => self.fill_rect(area, color),
            &Call::XorBox(area, color) => self.xor_box(area, color),
            Call::Print { text, lower_left, font, color } => {
                self.print(text, *lower_left, *font, *color)
            }
            Call::Image { pixels, at, style } => self.place_image(pixels.view(), *at, *style),
        }
        (self.counts, self.clip, self.draw_skew) = (counts + step.bus, clip, skew);
    }
}
