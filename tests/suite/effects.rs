//! Changes between scan lines, and the look of the monitor.

use fastrand::Rng;
use modex::geom::Vram;
use modex::prelude::*;
use modex::raster::{Aspect, Monitor};
use modex::vga::{ScreenMode, Vga};

use crate::support::*;

#[test]
fn each_line_has_its_own_shift_and_palette_and_the_split_stays_put() {
    let mut rng = Rng::with_seed(1);
    let mut vga = Vga::new(ScreenMode::Mode22);
    vga.resize(Size::new(400, 300)).unwrap();
    let memory = Bitmap::from_fn(Size::new(400, 300), |_| rng.u8(..));
    vga.draw_image(memory.view(), Point::new(0, 299), Blit::OPAQUE);
    let greens = Palette::from_fn(|index| Color::rgb(0, index, 0));
    vga.set_palette(0, greens.colors());
    vga.pan(Point::new(30, 20));
    vga.split_screen(Some(200));

    let shift = |line: i32| Point::<Vram>::new(line % 9 - 4, line / 50);
    let mut screen = Bitmap::new(Size::new(320, 240));
    vga.scan_out_with(screen.view_mut(), |beam| {
        beam.set_shift(shift(beam.line() as i32));
        if beam.line() == 100 {
            beam.set_palette(255, &[Color::WHITE, Color::WHITE]);
        }
    });
    let expected = Bitmap::from_fn(screen.size(), |at| {
        let by =
            if at.y < 200 { shift(at.y).cast() + Point::new(30, 20) } else { Point::new(0, -200) };
        let index = memory.get(at + by).unwrap();
        if index == 255 && at.y >= 100 { Color::WHITE } else { through_dac(greens[index]) }
    });
    assert_same(&screen, &expected, "the screen");
    assert_eq!(vga.locate(Point::new(5, 201)), Some(Point::new(5, 1)));

    for far in [i32::MIN, -1, 119_999, i32::MAX] {
        vga.scan_out_with(screen.view_mut(), |beam| beam.set_shift(Point::new(far, far)));
        assert_eq!(screen.row(239)[0], expected.row(239)[0]);
    }
}

#[test]
fn cycling_goes_round_in_both_directions_and_keeps_to_its_entries() {
    let palette = Palette::from_fn(|index| Color::rgb(index, 0, 0));
    let reds = |steps| {
        [252, 253, 254, 255].map(|index| palette.cycled(253..=255, steps)[index].to_rgba()[0])
    };
    assert_eq!(
        [reds(1), reds(-1), reds(3)],
        [[252, 255, 253, 254], [252, 254, 255, 253], [252, 253, 254, 255]]
    );
}

#[test]
fn scan_lines_are_even_at_any_scale_and_absent_where_there_is_no_room() {
    let picture = Bitmap::from_fn(Size::new(4, 200), |_| Color::WHITE);
    let brightness = |height: u32| {
        let mut frame = Bitmap::new(Size::new(100, height));
        Monitor::new(Aspect::Square).with_scan_lines(true).show(picture.view(), frame.view_mut());
        frame.rows().map(|row| u32::from(row[50].to_rgba()[0])).collect::<Vec<_>>()
    };
    assert_eq!(brightness(399), [255; 399]);
    assert_eq!(brightness(800)[..5], [255, 255, 199, 116, 255]);
    for height in [400, 720, 1080] {
        assert!(
            (205..=207).contains(&(brightness(height).iter().sum::<u32>() / height)),
            "{height}"
        );
    }
}

#[test]
fn the_game_and_the_editor_fill_a_tall_screen() {
    let folder = Folder::new();
    let options =
        "--mode classic --screen 320x240 --size 320x240 --backend headless --script script";
    folder.write("script", "press Right\nwait 100\nshot tall-game.png");
    folder.run(&format!("play {options}"));
    folder.write(
        "script",
        "tap Down\ntap Down\nmove 168 200\ntap MouseLeft\ntap Insert\nshot tall-editor.png",
    );
    folder.run(&format!("edit {options}"));
    folder.assert_pictures_are_known();
}

#[test]
fn a_fade_at_the_first_line_lasts_one_frame() {
    let level = modex::files::bundled_level();
    let mut renderer = ClassicRenderer::default();
    let [mut plain, mut faded, mut after] = [(); 3].map(|()| Bitmap::new(Size::new(32, 24)));
    renderer.draw(&Scene::new(&level, Viewport::default()), plain.view_mut());
    renderer.show_with(faded.view_mut(), |beam| {
        if beam.line() == 0 {
            beam.set_palette(0, beam.palette().faded(Color::BLACK, 0.5).colors());
        }
    });
    renderer.show(after.view_mut());
    assert_same(
        &faded,
        &plain.map(|color| through_dac(color.toward(Color::BLACK, 0.5))),
        "the fade",
    );
    assert_same(&after, &plain, "the next frame");
}
