//! The emulated card, call by call.

use fastrand::Rng;
use modex::geom::{Point, Rect, Size, Vram};
use modex::raster::{Bitmap, Blit, Color, Flip, Font};
use modex::vga::{ScreenMode, Vga, VgaError};

fn card() -> Vga {
    let mut vga = Vga::new(ScreenMode::Mode20);
    vga.resize(Size::new(352, 744)).unwrap();
    vga
}

/// Every pixel that is not 0, as (x, y, index).
fn marks(vga: &Vga) -> Vec<(i32, i32, u8)> {
    let memory = vga.memory();
    let pixels = memory.bounds().points().map(|at| (at.x, at.y, memory.get(at).unwrap()));
    pixels.filter(|&(.., index)| index != 0).collect()
}

#[test]
fn a_surface_has_a_pitch_of_whole_words_and_must_fit() {
    let mut vga = card();
    vga.resize(Size::new(345, 727)).unwrap();
    assert_eq!(vga.memory().size(), Size::new(352, 727));
    assert!(matches!(vga.resize(Size::new(352, 745)), Err(VgaError::SurfaceTooLarge(_))));
    assert!(matches!(vga.resize(Size::new(u32::MAX, u32::MAX)), Err(VgaError::SurfaceTooLarge(_))));
    assert!(matches!(vga.resize(Size::new(352, 199)), Err(VgaError::SurfaceTooSmall(_))));
}

#[test]
fn resizing_reads_the_same_bytes_at_another_pitch() {
    let mut vga = card();
    vga.fill_rect(Rect::new(8, 1, 1, 1), 5);
    vga.resize(Size::new(320, 800)).unwrap();
    assert_eq!(marks(&vga), [(40, 1, 5)]);
}

#[test]
fn a_transfer_aims_by_its_lower_left_and_keeps_pixels_in_their_plane() {
    let mut vga = card();
    vga.fill_rect(Rect::new(5, 0, 1, 1), 1);
    vga.fill_rect(Rect::new(7, 2, 2, 1), 2);
    vga.transfer(Rect::new(5, 0, 3, 3), Point::new(103, 50)).unwrap();
    assert_eq!(marks(&vga)[3..], [(101, 48, 1), (103, 50, 2)]);
    let counts = vga.counts();
    assert_eq!((counts.transfers, counts.pixels_moved, counts.latch_copies), (1, 9, 3));
}

#[test]
fn a_keyed_transfer_lands_on_the_exact_x_through_the_cpu() {
    let mut vga = card();
    vga.fill_rect(Rect::new(5, 0, 1, 1), 1);
    let before = vga.counts();
    vga.transfer_keyed(Rect::new(5, 0, 8, 3), Point::new(103, 50)).unwrap();
    assert_eq!(marks(&vga)[1..], [(103, 48, 1)]);
    let counts = vga.counts() - before;
    assert_eq!(
        [counts.latch_copies, counts.reads, counts.writes, counts.port_writes],
        [0, 24, 24, 8]
    );
}

#[test]
fn a_line_is_the_nearest_pixel_of_each_step_from_either_end_and_however_far_it_reaches() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        let mut place = || Point::<Vram>::new(rng.i32(-20..60), rng.i32(-20..60));
        let from = place();
        let to = place();
        let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) as i32;
        let along = |from: i32, to: i32, step: i32| {
            from + (2 * (to - from) * step + steps).div_euclid(2 * steps.max(1))
        };
        let mut expected = card();
        for step in 0..=steps {
            expected.fill_rect(
                Rect::new(along(from.x, to.x, step), along(from.y, to.y, step), 1, 1),
                9,
            );
        }
        let mut vga = card();
        vga.draw_line(from, to, 9);
        assert!(vga.memory() == expected.memory(), "{from:?} to {to:?}");
        vga.xor_line(to, from, 9);
        assert_eq!(marks(&vga), []);
    }
    let mut vga = card();
    vga.draw_line(Point::new(i32::MIN, 3), Point::new(i32::MAX, 3), 1);
    assert_eq!(marks(&vga).len(), vga.memory().size().width as usize);
}

#[test]
fn transfers_equal_their_definition_wherever_they_aim() {
    let mut rng = Rng::with_seed(3);
    let mut vga = Vga::new(ScreenMode::Mode20);
    let noise = Bitmap::from_fn(Size::new(320, 200), |_| rng.u8(..4));
    for _ in 0..300 {
        vga.draw_image(noise.view(), Point::new(0, 199), Blit::OPAQUE);
        let mut place = || Point::<Vram>::new(rng.i32(-60..340), rng.i32(-60..220));
        let from = place();
        let aim = place();
        let source = Rect::at(from, Size::new(rng.u32(..120), rng.u32(..120)));
        let (outcome, skipped): (_, &[u8]) = match rng.u8(..3) {
            0 => (vga.transfer(source, aim), &[]),
            1 => (vga.transfer_keyed(source, aim), &[0]),
            _ => (vga.transfer_masked(source, aim, &[1, 3]), &[1, 3]),
        };
        let left = if skipped.is_empty() { (aim.x & !3) + (from.x & 3) } else { aim.x };
        let shift = Point::new(left - from.x, aim.y + 1 - source.bottom);
        let moves: Vec<_> = (source.cast().points().map(|at| (at, at + shift)))
            .filter(|&(from, to)| noise.bounds().contains(from) && noise.bounds().contains(to))
            .collect();
        let sources: std::collections::HashSet<_> =
            moves.iter().map(|(from, _)| (from.x, from.y)).collect();
        let overlaps = moves.iter().any(|(_, to)| sources.contains(&(to.x, to.y)));
        assert_eq!(outcome, if overlaps { Err(VgaError::Overlap) } else { Ok(()) });
        let mut expected = noise.clone();
        for &(from, to) in moves.iter().filter(|_| !overlaps) {
            noise
                .get(from)
                .filter(|index| !skipped.contains(index))
                .inspect(|&index| expected.set(to, index));
        }
        assert!(vga.memory() == expected, "{source:?} to {aim:?}");
    }
}

#[test]
fn an_xor_box_changes_each_pixel_once_and_undoes_itself() {
    let mut vga = card();
    vga.xor_box(Rect::new(1, 1, 16, 16), 255);
    assert_eq!(marks(&vga).len(), 60);
    vga.xor_box(Rect::new(1, 1, 16, 16), 255);
    assert_eq!(marks(&vga), []);
}

#[test]
fn images_and_text_stand_on_the_cursors_row_inside_the_clip_region() {
    let mut vga = card();
    let image = Bitmap::from_pixels([1, 0, 2, 3, 4, 5], Size::new(3, 2)).unwrap();
    vga.set_clip(Rect::new(0, 0, 12, 100));
    vga.draw_image(image.view(), Point::new(10, 20), Blit::KEYED.flipped(Flip::HORIZONTAL));
    assert_eq!(marks(&vga), [(10, 19, 2), (10, 20, 5), (11, 20, 4)]);

    let mut vga = card();
    vga.print("Tj", Point::new(80, 105), Font::WIDE, 1);
    let rows = marks(&vga).into_iter().map(|(_, y, _)| y);
    assert_eq!((rows.clone().min(), rows.max()), (Some(98), Some(105)));
}

#[test]
fn the_screen_is_the_panned_surface_through_a_six_bit_dac() {
    let mut vga = card();
    vga.set_palette(1, &[Color::rgb(0x83, 0xfc, 0x03), Color::WHITE]);
    vga.fill_rect(Rect::new(33, 250, 1, 1), 1);
    vga.fill_rect(Rect::new(4, 0, 1, 1), 2);
    vga.pan(Point::new(31, 247));
    vga.split_screen(Some(190));
    let mut screen = Bitmap::new(Size::new(320, 200));
    vga.scan_out(screen.view_mut());
    assert_eq!(screen.get(Point::new(2, 3)), Some(Color::rgb(0x82, 0xff, 0)));
    assert_eq!(screen.get(Point::new(4, 190)), Some(Color::WHITE));
    assert_eq!(screen.pixels().iter().filter(|&&color| color != Color::BLACK).count(), 2);
}

#[test]
fn each_mode_scans_out_its_own_height() {
    use ScreenMode::*;
    for (mode, height) in [(Mode20, 200), (Mode21, 400), (Mode22, 240), (Mode23, 480)] {
        let mut screen = Bitmap::new(Size::new(400, 500));
        Vga::new(mode).scan_out(screen.view_mut());
        assert_eq!(
            screen.pixels().iter().filter(|color| !color.is_transparent()).count(),
            320 * height
        );
    }
}

#[test]
fn a_clipped_call_is_spelled_as_it_was_made() {
    let mut vga = card();
    vga.start_trace();
    vga.draw_image(Bitmap::new(Size::new(8, 8)).view(), Point::new(-5, 20), Blit::KEYED);
    vga.xor_box(Rect::new(-10, -10, 30, 30), 1);
    vga.fill_rect(Rect::new(-10, -10, 5, 5), 1);
    let calls: Vec<_> =
        vga.finish_trace().unwrap().steps().iter().map(|step| step.to_string()).collect();
    assert_eq!(calls, ["fg_move(-5,20); fg_clpimage(map,8,8)", "fg_boxx(-10,19,-10,19)"]);
}

#[test]
fn a_picture_brings_its_palette_and_a_page_is_copied_whole() {
    let palette = modex::raster::Palette::starting_with(&[Color::BLACK, Color::WHITE]);
    let mut vga = card();
    let picture =
        modex::raster::IndexedImage::new(Bitmap::from_fn(Size::new(1, 1), |_| 1), palette);
    vga.show_image(&picture, Point::new(351, 239));
    vga.copy_page(0, 240, 240).unwrap();
    assert_eq!(marks(&vga), [(351, 239, 1), (351, 479, 1)]);
    assert_eq!(vga.capture(Rect::new(351, 479, 1, 1)), picture);
}
