//! PCX files as Fastgraph has them: the header keeps where the picture was on the screen.

use std::path::Path;

use modex::files::Storage;
use modex::formats::image::{self, ImageFormat};
use modex::geom::{Point, Rect, Vram};
use modex::raster::{Color, Image, IndexedImage, Palette};

pub const HEADER_BYTES: usize = 128;
const MARK: u8 = 10;
/// The header has the left, top, right and bottom pixels from here, in 16 bits each.
const WINDOW_AT: usize = 4;
const BITS_AT: usize = 3;
const PLANES_AT: usize = 65;

pub type Header = [u8; HEADER_BYTES];

pub enum PcxError {
    Missing,
    NoPcx,
}

/// The file's header, and all of its bytes.
pub fn read(path: &Path) -> Result<(Header, Vec<u8>), PcxError> {
    let bytes = Storage::disk().read(path, image::MAX_BYTES).map_err(|_| PcxError::Missing)?;
    let header = bytes.first_chunk().filter(|header| header[0] == MARK).ok_or(PcxError::NoPcx)?;
    Ok((*header, bytes))
}

/// The picture, which must have a palette.
pub fn decode(bytes: &[u8]) -> Result<IndexedImage, String> {
    match image::decode(bytes).map_err(|cause| cause.to_string())? {
        Image::Indexed(picture) => Ok(*picture),
        Image::TrueColor(_) => Err("it has more than 256 colours".to_owned()),
    }
}

pub fn window_of(header: &Header) -> Rect<Vram> {
    let edge = |number: usize| {
        i32::from(u16::from_le_bytes([
            header[WINDOW_AT + 2 * number],
            header[WINDOW_AT + 2 * number + 1],
        ]))
    };
    Rect::from_edges(edge(0), edge(1), edge(2) + 1, edge(3) + 1)
}

/// The number of the mode that suits a picture best: -1 if it is no PCX, and -2 if none does.
pub fn best_mode(header: &Header) -> i32 {
    /// Each of these is a mode, and its width and height.
    const OF_256_COLORS: [[u32; 3]; 8] = [
        [19, 320, 200],
        [22, 320, 240],
        [21, 320, 400],
        [23, 320, 480],
        [24, 640, 400],
        [25, 640, 480],
        [26, 800, 600],
        [27, 1024, 768],
    ];
    const OF_16_COLORS: [[u32; 3]; 6] = [
        [13, 320, 200],
        [14, 640, 200],
        [16, 640, 350],
        [18, 640, 480],
        [28, 800, 600],
        [29, 1024, 768],
    ];
    let modes: &[_] = match [header[BITS_AT], header[PLANES_AT]] {
        _ if header[0] != MARK => return -1,
        [8, 1] => &OF_256_COLORS,
        [1, 4] => &OF_16_COLORS,
        [1, 1] => &[[6, 640, 200], [17, 640, 480]],
        [2, 1] => &[[4, 320, 200]],
        _ => return -2,
    };
    let size = window_of(header).size();
    let fitting =
        modes.iter().find(|&&[_, width, height]| size.width <= width && size.height <= height);
    fitting.or(modes.last()).map_or(-2, |mode| mode[0] as i32)
}

pub fn write(path: &Path, mut picture: IndexedImage, origin: Point<Vram>) -> Result<(), String> {
    // Fastgraph widens a level with two zeros, and not with its own top bits.
    *picture.palette_mut() = Palette::from_fn(|index| {
        let [red, green, blue] = picture.palette()[index].to_dac().map(|level| level << 2);
        Color::rgb(red, green, blue)
    });
    let window = Rect::at(origin, picture.indices().size().cast());
    let mut bytes = image::encode(&picture.into(), ImageFormat::Pcx, &mut Vec::new())
        .map_err(|cause| cause.to_string())?;
    let edges = [window.left, window.top, window.right - 1, window.bottom - 1]
        .map(|edge| (edge as u16).to_le_bytes());
    bytes[WINDOW_AT..][..8].copy_from_slice(edges.as_flattened());
    Storage::disk().write(path, &bytes).map_err(|error| error.cause().to_string())
}
