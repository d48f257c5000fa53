//! Reading and writing one pixel of a tile sheet's picture, whether or not that has a palette.

use modex::geom::Point;
use modex::raster::{Color, Image};

/// What a pixel of a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Index(u8),
    Color(Color),
}

impl Ink {
    pub(super) fn read(image: &Image, point: Point) -> Option<Self> {
        match image {
            Image::Indexed(image) => image.indices().get(point).map(Self::Index),
            Image::TrueColor(colors) => colors.get(point).map(Self::Color),
        }
    }

    /// Sets the pixel at `point`. An ink of the wrong kind for the image, as after the sheet was
    /// reloaded, changes nothing.
    pub(super) fn write(self, image: &mut Image, point: Point) {
        match image {
            Image::Indexed(image) => {
                if let Self::Index(index) = self {
                    image.indices_mut().set(point, index);
                }
            }
            Image::TrueColor(colors) => {
                if let Self::Color(color) = self {
                    colors.set(point, color);
                }
            }
        }
    }
}
