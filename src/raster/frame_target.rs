//! [`FrameTarget`]: what a frame is drawn on, whether or not it is kept.

use super::bitmap::BitmapMut;
use super::color::Color;
use super::kept_frame::KeptFrame;
use crate::geom::{Rect, Size};

/// A plain bitmap or a [`KeptFrame`], so that one function can draw on either. Make one with
/// `into`.
#[derive(Debug)]
pub struct FrameTarget<'a>(Target<'a>);

#[derive(Debug)]
enum Target<'a> {
    Plain(BitmapMut<'a, Color>),
    Kept(&'a mut KeptFrame),
}

impl<'a> FrameTarget<'a> {
    /// The width and height.
    pub fn size(&self) -> Size {
        match &self.0 {
            Target::Plain(bitmap) => bitmap.size(),
            Target::Kept(frame) => frame.size(),
        }
    }

    /// The part of `area` that is inside, to draw on. In a kept frame all of it counts as drawn on.
    #[inline]
    pub fn area_mut(&mut self, area: Rect) -> BitmapMut<'_, Color> {
        self.mark(area);
        self.unmarked().into_crop(area)
    }

    /// Every pixel, to draw on.
    pub fn view_mut(&mut self) -> BitmapMut<'_, Color> {
        self.area_mut(self.size().bounds())
    }

    /// The same target, lent for a while.
    pub fn reborrow(&mut self) -> FrameTarget<'_> {
        match &mut self.0 {
            Target::Plain(bitmap) => bitmap.view_mut().into(),
            Target::Kept(frame) => (&mut **frame).into(),
        }
    }

    pub(crate) fn kept(&mut self) -> Option<&mut KeptFrame> {
        match &mut self.0 {
            Target::Plain(_) => None,
            Target::Kept(frame) => Some(frame),
        }
    }

    /// The pixels, for a caller that [marks](Self::mark) what it draws on.
    #[inline]
    pub(crate) fn unmarked(&mut self) -> BitmapMut<'_, Color> {
        match &mut self.0 {
            Target::Plain(bitmap) => bitmap.view_mut(),
            Target::Kept(frame) => frame.unmarked(),
        }
    }

    /// Notes that `area` is drawn on.
    #[inline]
    pub(crate) fn mark(&mut self, area: Rect) {
        if let Target::Kept(frame) = &mut self.0 {
            frame.mark_overdrawn(area);
        }
    }
}

impl<'a> From<BitmapMut<'a, Color>> for FrameTarget<'a> {
    fn from(bitmap: BitmapMut<'a, Color>) -> Self {
        Self(Target::Plain(bitmap))
    }
}

impl<'a> From<&'a mut KeptFrame> for FrameTarget<'a> {
    fn from(frame: &'a mut KeptFrame) -> Self {
        Self(Target::Kept(frame))
    }
}
