//! Every level against the definition of each kernel, on rows of every awkward length.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, Blit, Flip, Pixel};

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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1994), failure_persistence: None, ..Default::default() })]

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
        let expected = Bitmap::from_fn(CANVAS, |point| match area.contains(point) {
            true => palette[indices.get(point).unwrap()],
            false => Color::TRANSPARENT,
        });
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
        at in (-40..140, -2..4),
    ) {
        check_plain_blits(&under, over.crop(area), Point::new(at.0, at.1));
    }

    #[test]
    fn blits_of_colours_clip_mirror_and_skip_the_transparent(
        under in canvas(color()),
        over in canvas(color()),
        area in area(),
        at in (-40..140, -2..4),
    ) {
        check_plain_blits(&under, over.crop(area), Point::new(at.0, at.1));
    }

    #[test]
    fn blends_lay_each_tinted_colour_over_what_is_there(
        under in canvas(color()),
        over in canvas(color()),
        (is_opaque, tint) in (any::<bool>(), prop_oneof![Just(Color::WHITE), color()]),
        area in area(),
    ) {
        let under = under.map(|color| if is_opaque { color.with_alpha(255) } else { color });
        let mix = |over: Color, under| over.tinted(tint).over(under);
        check_blits(&under, over.crop(area), Point::new(3, 1), Blit::BLENDED.tinted(tint), mix);
    }

    #[test]
    fn mixing_and_adding_follow_the_colours_own_arithmetic(
        pairs in vec((color(), color()), 1..90), share in 0..=256u32, zoom in 1.0..9.0,
    ) {
        let (upper, lower): (Vec<_>, Vec<_>) = pairs.iter().map(|(a, b)| (a.premultiplied(), b.premultiplied())).unzip();
        let each = |work: &dyn Fn(usize) -> Color| (0..upper.len()).map(work).collect::<Vec<_>>();
        let columns: Vec<u32> = (0..upper.len() as u32).map(|x| (f64::from(x) / zoom) as u32).collect();
        let shares: Vec<u32> = (0..upper.len() as u32).map(|x| (share + 37 * x) % 257).collect();
        let source = &upper[..=*columns.last().unwrap() as usize];
        let at = |x: usize, next: usize| source[(columns[x] as usize + next).min(source.len() - 1)];
        for kernels in Kernels::available() {
            let mut row = lower.clone();
            kernels.add_row(&mut row, &upper);
            prop_assert_eq!(&row, &each(&|x| upper[x].added_to(lower[x])), "{}", kernels);
            kernels.mix_rows(&mut row, &upper, &lower, share);
            prop_assert_eq!(&row, &each(&|x| upper[x].mixed(lower[x], share)), "{}", kernels);
            kernels.stretch_mixed(&mut row, source, &columns, &shares);
            prop_assert_eq!(&row, &each(&|x| at(x, 0).mixed(at(x, 1), shares[x])), "{}", kernels);
        }
    }

    #[test]
    fn fills_and_streams_keep_to_their_row(under in canvas(color()), over in canvas(color()), area in area()) {
        let inside = |pixel: &dyn Fn(Point) -> Color| Bitmap::from_fn(CANVAS, |at| if area.contains(at) { pixel(at) } else { under.get(at).unwrap() });
        for kernels in Kernels::available() {
            let mut drawn = under.clone();
            kernels.fill(drawn.crop_mut(area), Color::WHITE);
            prop_assert!(drawn == inside(&|_| Color::WHITE), "{}", kernels);
            drawn.crop_mut(area).rows_mut().zip(over.crop(area).rows()).for_each(|(target, source)| kernels.stream_row(target, source));
            prop_assert!(drawn == inside(&|at| over.get(at).unwrap()), "{}", kernels);
        }
    }

    #[test]
    fn stretch_picks_the_given_columns(source in vec(color(), 1..200), zoom in 0.2..4.0, phase in 0.0..1.0) {
        let columns = (0..).map(|x| (phase + f64::from(x) / zoom) as u32);
        let columns: Vec<u32> = columns.take_while(|&column| (column as usize) < source.len()).collect();
        let expected: Vec<Color> = columns.iter().map(|&column| source[column as usize]).collect();
        for kernels in Kernels::available() {
            let mut drawn = vec![Color::TRANSPARENT; columns.len()];
            kernels.stretch(&mut drawn, &source, &columns);
            prop_assert_eq!(&drawn, &expected, "{}", kernels);
        }
    }
}

#[test]
fn a_cap_lowers_the_level_and_never_raises_it() {
    let best = Kernels::available().last().unwrap();
    assert_eq!(Kernels::capped("scalar"), Ok(Kernels::SCALAR));
    assert_eq!(Kernels::capped("AVX2"), Ok(Kernels(best.0.min(Level::Avx2))));
    assert_eq!(Kernels::capped("avx512"), Ok(best));
    assert!(Kernels::capped("neon").is_err());
}
