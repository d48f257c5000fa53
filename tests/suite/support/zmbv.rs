//! Reading the lossless video that DOSBox records.

use flate2::{Decompress, FlushDecompress};
use modex::raster::Color;

const PALETTE_BYTES: usize = 768;
const BLOCK: usize = 16;
const INDEXED_FORMAT: u8 = 4;
/// DOSBox leaves this much room for the header, and fills it in only at the end.
const HEADER_BYTES: usize = 500;

/// The packed frames in an AVI, as far as it has been written.
pub fn packed_frames(avi: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = avi.get(HEADER_BYTES..).unwrap_or_default();
    std::iter::from_fn(move || {
        loop {
            let (head, after) = rest.split_first_chunk::<8>()?;
            let length = u32::from_le_bytes(head[4..].try_into().unwrap()) as usize;
            rest = after.get(length.next_multiple_of(2)..)?;
            if head.starts_with(b"00dc") {
                return Some(&after[..length]);
            }
        }
    })
}

/// Visits each frame of a video of 320x200. One of any other size has none.
pub fn visit_frames(avi: &[u8], mut visit: impl FnMut(&[Color])) {
    const WIDTH: usize = 320;
    const HEIGHT: usize = 200;
    let mut stream = Decompress::new(true);
    let mut palette = vec![0; PALETTE_BYTES];
    let mut pixels = vec![0; WIDTH * HEIGHT];
    for frame in packed_frames(avi) {
        let is_key = frame[0] & 1 != 0;
        if is_key {
            assert_eq!(frame[4], INDEXED_FORMAT);
            stream.reset(true);
        }
        let mut data = Vec::with_capacity(1 << 19);
        stream
            .decompress_vec(&frame[if is_key { 7 } else { 1 }..], &mut data, FlushDecompress::Sync)
            .unwrap();
        let mut data = &data[..];
        if is_key {
            if data.len() != PALETTE_BYTES + pixels.len() {
                return;
            }
            palette.copy_from_slice(&data[..PALETTE_BYTES]);
            pixels.copy_from_slice(&data[PALETTE_BYTES..]);
        } else {
            if frame[0] & 2 != 0 {
                flip_bits(&mut palette, &mut data);
            }
            let columns = WIDTH / BLOCK;
            let vectors = data.split_off(..2 * columns * HEIGHT.div_ceil(BLOCK)).unwrap();
            let old = pixels.clone();
            for (block, vector) in vectors.chunks(2).enumerate() {
                let left = block % columns * BLOCK;
                let top = block / columns * BLOCK;
                let shift = isize::from(vector[1] as i8 >> 1) * WIDTH as isize
                    + isize::from(vector[0] as i8 >> 1);
                for y in top..HEIGHT.min(top + BLOCK) {
                    let row = &mut pixels[y * WIDTH + left..][..BLOCK];
                    for (pixel, x) in row.iter_mut().zip(left..).filter(|_| shift != 0) {
                        let is_inside =
                            x.wrapping_add_signed((vector[0] as i8 >> 1).into()) < WIDTH;
                        let from = old.get((y * WIDTH + x).wrapping_add_signed(shift));
                        *pixel = from.filter(|_| is_inside).copied().unwrap_or(0);
                    }
                    if vector[0] & 1 != 0 {
                        flip_bits(row, &mut data);
                    }
                }
            }
        }
        let colors =
            Vec::from_iter(palette.chunks(3).map(|own| Color::rgb(own[0], own[1], own[2])));
        visit(&Vec::from_iter(pixels.iter().map(|&index| colors[usize::from(index)])));
    }
}

fn flip_bits(bytes: &mut [u8], data: &mut &[u8]) {
    let changes = data.split_off(..bytes.len()).unwrap();
    for (byte, change) in bytes.iter_mut().zip(changes) {
        *byte ^= change;
    }
}
