//! One recorded call to the emulated VGA: what it touched, and how it is spelled in Fastgraph, the
//! DOS graphics library.
//!
//! The surface is video memory read as one bitmap, whose rows are a pitch long. A [`Skew`] starts
//! the surface a few pixels into memory, and the plain surface is the one with no skew.

use std::fmt;

use super::bus::BusCounts;
use super::call::Call;
use super::purpose::Purpose;
use super::surface::{Skew, point_at, top_left};
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Blit, Flip, Font};

/// A call in a [`Trace`](super::Trace). It prints as the Fastgraph call that it stands for.
///
/// Memory is linear, so a rectangle that passes the surface's right edge goes on at the left, one
/// row lower. Only the `drift` strategy, which scrolls by moving a page's start address through
/// memory, makes such rectangles.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) call: Call,
    pub(super) purpose: Purpose,
    pub(super) bus: BusCounts,
    /// The clip region, the skew and the pitch are the card's when the call was made.
    pub(super) clip: Rect<Vram>,
    pub(super) skew: Skew,
    pub(super) pitch: usize,
}

impl Step {
    /// Why the call was made.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// The call's work on the bus.
    pub fn bus(&self) -> BusCounts {
        self.bus
    }

    /// What the call read, if it is a transfer, which is a copy within video memory.
    pub fn source(&self) -> Option<Rect<Vram>> {
        let Call::Transfer { from, size, .. } = self.call else { return None };
        Some(Rect::at(point_at(from, self.pitch), size))
    }

    /// The rectangle that holds all that the call wrote, unless it only set registers.
    pub fn target(&self) -> Option<Rect<Vram>> {
        if let Call::Transfer { to, size, .. } = self.call {
            return Some(Rect::at(point_at(to, self.pitch), size));
        }
        let drawn = self.requested_area()?.intersect(self.clip);
        if drawn.is_empty() {
            return Some(Rect::default());
        }
        Some(Rect::at(self.unskewed(drawn.origin(), self.skew), drawn.size()))
    }

    /// Where the call was to draw from the CPU, before clipping and skew.
    fn requested_area(&self) -> Option<Rect<Vram>> {
        match &self.call {
            Call::Fill { area, .. } | Call::XorBox { area, .. } => Some(*area),
            Call::Print { text, lower_left, font, .. } => {
                let size = Size::new(font.width(text), Font::HEIGHT);
                Some(Rect::at(top_left(*lower_left, Font::HEIGHT), size))
            }
            Call::Image { pixels, at, style } => {
                Some(Rect::at(*at, style.size(pixels.size()).cast()))
            }
            _ => None,
        }
    }

    /// The target as Fastgraph would have been given it: on the plain surface, and not clipped.
    fn unclipped_target(&self) -> Rect<Vram> {
        let target = self.target().unwrap_or_default();
        let Some(requested) = self.requested_area() else { return target };
        let moved_by_skew = target.origin() - requested.intersect(self.clip).origin();
        requested + moved_by_skew
    }

    /// Where a pixel of a surface with this `skew` is on the plain surface.
    fn unskewed(&self, inside: Point<Vram>, skew: Skew) -> Point<Vram> {
        let address = inside.y as usize * self.pitch + inside.x as usize + skew.0;
        point_at(address, self.pitch)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = self.unclipped_target();
        // Fastgraph places transfers, text and images by their lower left.
        let x = target.left;
        let y = target.bottom - 1;
        match &self.call {
            Call::Resize(size) => write!(f, "fg_resize({},{})", size.width, size.height),
            &Call::Pan { origin, skew } => {
                let origin = self.unskewed(origin, skew);
                write!(f, "fg_pan({},{})", origin.x, origin.y)
            }
            Call::Split(Some(line)) => write!(f, "line compare at {line}"),
            Call::Split(None) => write!(f, "line compare off"),
            Call::Palette { first, colors } => {
                write!(f, "fg_setdacs({first},{},rgb)", colors.len())
            }
            Call::Transfer { transparent, .. } => {
                let name = if transparent.is_empty() { "fg_transfer" } else { "fg_tcxfer" };
                write!(f, "{name}({},{x},{y},0,0)", edges(self.source().unwrap_or_default()))
            }
            Call::Fill { .. } => write!(f, "fg_rect({})", edges(target)),
            Call::XorBox { .. } => write!(f, "fg_boxx({})", edges(target)),
            Call::Print { text, .. } => {
                write!(f, "fg_move({x},{y}); fg_print({text:?},{})", text.chars().count())
            }
            Call::Image { pixels, style, .. } => {
                let name = image_call_name(*style);
                let Size { width, height, .. } = pixels.size();
                write!(f, "fg_move({x},{y}); {name}(map,{width},{height})")
            }
        }
    }
}

/// A rectangle as Fastgraph takes it: min x, max x, min y and max y, with both ends inside.
fn edges(area: Rect<Vram>) -> impl fmt::Display {
    let Rect { left, top, right, bottom, .. } = area;
    fmt::from_fn(move |f| write!(f, "{left},{},{top},{}", right - 1, bottom - 1))
}

/// The Fastgraph call that draws an image in this style.
fn image_call_name(style: Blit) -> &'static str {
    if style.flip() != Flip::NONE {
        "fg_flpimage"
    } else if style == Blit::OPAQUE {
        "fg_putimage"
    } else {
        "fg_clpimage"
    }
}
