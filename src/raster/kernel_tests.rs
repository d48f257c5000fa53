//! Tests of the kernels, the inner loops of drawing. Every version that this CPU can run is
//! compared with the kernel's definition, on rows of every awkward length. Those that only scale
//! or join rows are compared by whole frames, in the suite's `sharp.rs` and `strategies.rs`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::bitmap::{Bitmap, BitmapRef};
use super::blit_style::Blit;
use super::color::Color;
use super::flip::Flip;
use super::kernel::{GROUP, GroupCovers, Kernels, MixedRows};
use super::palette::Palette;
use super::pixel::Pixel;
use crate::geom::{Point, Rect, Size};

const CANVAS: Size = Size::new(150, 4);

fn color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![Just(0), Just(255), any::<u8>()];
    (any::<[u8; 3]>(), alpha)
        .prop_map(|([red, green, blue], alpha)| Color::rgba(red, green, blue, alpha))
}

fn canvas<P: Pixel>(pixel: impl Strategy<Value = P>) -> impl Strategy<Value = Bitmap<P>> {
    vec(pixel, CANVAS.area())
        .prop_map(|pixels| Bitmap::from_pixels(pixels, CANVAS).unwrap().to_bitmap())
}

fn area() -> impl Strategy<Value = Rect> {
    (0..10, 0..2, 0..=140u32, 0..=3u32)
        .prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
}

/// `mix` defines what `style` makes of a source pixel and the one under it.
fn check_blits<P: Pixel>(
    under: &Bitmap<P>,
    over: BitmapRef<'_, P>,
    at: Point,
    style: Blit,
    mix: impl Fn(P, P) -> P,
) {
    for flip in Flip::all() {
        let expected = Bitmap::from_fn(CANVAS, |point| {
            let under = under.get(point).unwrap();
            over.get(flip.source(point - at, over.size())).map_or(under, |over| mix(over, under))
        });
        for kernels in Kernels::available() {
            let mut drawn = under.clone();
            drawn.blit_with(over, at, style.flipped(flip), kernels);
            assert_eq!(drawn.pixels(), expected.pixels(), "{kernels}, {style:?}, {flip:?}");
        }
    }
}

fn check_plain_blits<P: Pixel>(under: &Bitmap<P>, over: BitmapRef<'_, P>, at: Point) {
    check_blits(under, over, at, Blit::OPAQUE, |over, _| over);
    check_blits(
        under,
        over,
        at,
        Blit::KEYED,
        |over, under| if over.is_key() { under } else { over },
    );
}

/// The pixels of `inside` within `area`, and those of `outside` around it.
fn patched(outside: &Bitmap<Color>, area: Rect, inside: impl Fn(Point) -> Color) -> Bitmap<Color> {
    Bitmap::from_fn(
        CANVAS,
        |at| if area.contains(at) { inside(at) } else { outside.get(at).unwrap() },
    )
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1994),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn look_up_gives_the_palettes_colours(
        indices in canvas(any::<u8>()),
        colors in vec(color(), 256),
        opaque: bool,
        area in area(),
    ) {
        let palette = Palette::from_fn(|index| {
            let color = colors[usize::from(index)];
            if opaque { color.with_alpha(255) } else { color }
        });
        let clear = Bitmap::new(CANVAS);
        let expected = patched(&clear, area, |point| palette[indices.get(point).unwrap()]);
        for kernels in Kernels::available() {
            let mut drawn = Bitmap::new(CANVAS);
            kernels.look_up(drawn.crop_mut(area), indices.crop(area), &palette);
            prop_assert_eq!(drawn.pixels(), expected.pixels(), "{}", kernels);
        }
    }

    #[test]
    fn blits_of_indices_clip_mirror_and_skip_zero(
        under in canvas(any::<u8>()),
        over in canvas(prop_oneof![Just(0), any::<u8>()]),
        area in area(),
        x in -40..140,
        y in -2..4,
    ) {
        check_plain_blits(&under, over.crop(area), Point::new(x, y));
    }

    #[test]
    fn blits_of_colours_clip_mirror_and_skip_the_transparent(
        under in canvas(color()),
        over in canvas(color()),
        area in area(),
        x in -40..140,
        y in -2..4,
    ) {
        check_plain_blits(&under, over.crop(area), Point::new(x, y));
    }

    #[test]
    fn blends_lay_each_tinted_colour_over_what_is_there(
        under in canvas(color()),
        over in canvas(color()),
        is_opaque: bool,
        tint in prop_oneof![Just(Color::WHITE), color()],
        area in area(),
    ) {
        let under = under.map(|color| if is_opaque { color.with_alpha(255) } else { color });
        let mix = |over: Color, under| over.tinted(tint).over(under);
        check_blits(&under, over.crop(area), Point::new(3, 1), Blit::BLENDED.tinted(tint), mix);
    }

    #[test]
    fn mixing_and_adding_follow_the_colours_own_arithmetic(
        pairs in vec([color(), color()], 1..90),
        share in 0..=256u32,
        zoom in 1.0..9.0,
    ) {
        let upper: Vec<Color> = pairs.iter().map(|pair| pair[0].premultiplied()).collect();
        let lower: Vec<Color> = pairs.iter().map(|pair| pair[1].premultiplied()).collect();
        let width = pairs.len() as u32;
        let columns: Vec<u32> = (0..width).map(|x| (f64::from(x) / zoom) as u32).collect();
        let shares: Vec<u32> = (0..width).map(|x| (share + 37 * x) % 257).collect();
        let source = &upper[..=*columns.last().unwrap() as usize];

        let mut added = Vec::new();
        let mut mixed = Vec::new();
        let mut stretched = Vec::new();
        for x in 0..pairs.len() {
            added.push(upper[x].added_to(lower[x]));
            mixed.push(upper[x].mixed(lower[x], share));
            let column = columns[x] as usize;
            let next_column = (column + 1).min(source.len() - 1);
            stretched.push(source[column].mixed(source[next_column], shares[x]));
        }
        for kernels in Kernels::available() {
            let mut row = lower.clone();
            kernels.add_row(&mut row, &upper);
            prop_assert_eq!(&row, &added, "{}", kernels);
            kernels.mix_rows(&mut row, &upper, &lower, share);
            prop_assert_eq!(&row, &mixed, "{}", kernels);
            kernels.stretch_mixed(&mut row, source, &columns, &shares);
            prop_assert_eq!(&row, &stretched, "{}", kernels);

            let mut made = lower.clone();
            let rows = MixedRows { upper: &lower, lower: &mut made, lower_share: share };
            kernels.stretch_and_mix(&mut row, rows, source, &columns, &shares);
            prop_assert_eq!(&made, &stretched, "{}", kernels);
            for x in 0..row.len() {
                prop_assert_eq!(row[x], lower[x].mixed(stretched[x], share), "{}", kernels);
            }
        }
    }

    #[test]
    fn groups_are_copied_added_or_left_by_their_bits(
        pairs in vec([color(), color()], 1..=64 * GROUP),
        copied: u64,
        others: u64,
    ) {
        let under: Vec<Color> = pairs.iter().map(|pair| pair[0].premultiplied()).collect();
        let over: Vec<Color> = pairs.iter().map(|pair| pair[1].premultiplied()).collect();
        let added = others & !copied;
        let pixel = |x: usize| match (copied >> (x / GROUP) & 1, added >> (x / GROUP) & 1) {
            (1, _) => over[x],
            (_, 1) => over[x].added_to(under[x]),
            _ => under[x],
        };
        let expected: Vec<Color> = (0..pairs.len()).map(pixel).collect();
        for kernels in Kernels::available() {
            let mut row = under.clone();
            kernels.lay_groups(&mut row, &over, copied, added);
            prop_assert_eq!(&row, &expected, "{}", kernels);
        }
    }

    #[test]
    fn one_odd_pixel_changes_what_a_group_covers(
        kinds in vec((color(), color(), 0..2 * GROUP), 0..=64),
    ) {
        let above: Vec<_> = kinds.iter().map(|&(usual, ..)| [usual; GROUP]).collect();
        let mut groups = above.clone();
        let mut expected = GroupCovers::default();
        for (place, &(_, odd, x)) in kinds.iter().enumerate() {
            let group = &mut groups[place];
            if x < GROUP {
                group[x] = odd;
            }
            expected.opaque |= u64::from(group.iter().all(|pixel| pixel.alpha() == 255)) << place;
            expected.clear |= u64::from(group.iter().all(|pixel| pixel.alpha() == 0)) << place;
            expected.repeated |= u64::from(*group == above[place]) << place;
        }
        for kernels in Kernels::available() {
            prop_assert_eq!(kernels.group_covers(&groups, &above), expected, "{}", kernels);
        }
    }

    #[test]
    fn fills_and_streams_keep_to_their_row(
        under in canvas(color()),
        over in canvas(color()),
        area in area(),
    ) {
        let filled = patched(&under, area, |_| Color::WHITE);
        let streamed = patched(&under, area, |at| over.get(at).unwrap());
        for kernels in Kernels::available() {
            let mut drawn = under.clone();
            kernels.fill(drawn.crop_mut(area), Color::WHITE);
            prop_assert!(drawn == filled, "{}", kernels);
            for (target, source) in drawn.crop_mut(area).rows_mut().zip(over.crop(area).rows()) {
                kernels.stream_row(target, source);
            }
            prop_assert!(drawn == streamed, "{}", kernels);
        }
    }

    #[test]
    fn stretch_picks_the_given_columns(
        source in vec(color(), 1..200),
        zoom in 0.2..4.0,
        phase in 0.0..1.0,
    ) {
        let columns = (0..).map(|x| (phase + f64::from(x) / zoom) as u32);
        let width = source.len() as u32;
        let columns: Vec<u32> = columns.take_while(|&column| column < width).collect();
        let expected: Vec<Color> = columns.iter().map(|&column| source[column as usize]).collect();
        for kernels in Kernels::available() {
            let mut drawn = vec![Color::TRANSPARENT; columns.len()];
            kernels.stretch(&mut drawn, &source, &columns);
            prop_assert_eq!(&drawn, &expected, "{}", kernels);
        }
    }
}
