//! The mouse. It has a pointer of its own, since a program may confine it or move it.

use modex::geom::{Point, Rect, Vram, Window};
use modex::input::{Event, Input, Key};
use modex::raster::{BitmapMut, Color, Palette};

/// Fastgraph numbers the buttons from 1 in this order, and gives each a bit in the same order.
const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];
/// A word is a row. The outline is colour 0, and the inside colour 255.
const ARROW: &str = "## #o# #oo# #ooo# #oooo# #ooooo# #oooooo# #ooooooo# #oooooooo# #ooooo##### #oo#oo# #o#.#oo# ##..#oo# .....#oo# .....#oo# ......###";

/// The presses or the releases of one button, since the program last asked.
#[derive(Clone, Copy, Default)]
pub struct Clicks {
    pub count: i32,
    pub last_place: Point<Vram>,
}

/// Places are on a page, and not on the screen, which may be panned.
#[derive(Clone, Default)]
pub struct Mouse {
    place: Point<Vram>,
    limits: Rect<Vram>,
    pub buttons: i32,
    pub is_visible: bool,
    presses: [Clicks; BUTTONS.len()],
    releases: [Clicks; BUTTONS.len()],
}

impl Mouse {
    /// A hidden pointer in the middle of `limits`.
    pub fn inside(limits: Rect<Vram>) -> Self {
        Self { place: limits.middle(), limits, ..Self::default() }
    }

    pub fn place(&self) -> Point<Vram> {
        self.place
    }

    pub fn move_to(&mut self, place: Point<Vram>) {
        self.place = self.limits.nearest(place);
    }

    pub fn confine(&mut self, limits: Rect<Vram>) {
        self.limits = limits;
        self.move_to(self.place);
    }

    /// Takes the presses of the button with this `number`, or its releases if that is negative.
    pub fn take_clicks(&mut self, number: i32) -> Clicks {
        let lists = if number < 0 { &mut self.releases } else { &mut self.presses };
        let Some(clicks) = lists.get_mut((number.unsigned_abs() as usize).wrapping_sub(1)) else {
            return Clicks::default();
        };
        Clicks { count: std::mem::take(&mut clicks.count), ..*clicks }
    }

    pub fn take_input(
        &mut self,
        input: &Input,
        locate: impl Fn(Point<Window>) -> Option<Point<Vram>>,
    ) {
        for moment in input.moments() {
            let (key, lists) = match moment.event {
                Event::Move(pixel) => {
                    self.move_to(locate(pixel).unwrap_or(self.place));
                    continue;
                }
                Event::Press { key, .. } => (key, &mut self.presses),
                Event::Release(key) => (key, &mut self.releases),
                _ => continue,
            };
            if let Some(button) = BUTTONS.iter().position(|&own| own == key) {
                lists[button] =
                    Clicks { count: lists[button].count.saturating_add(1), last_place: self.place };
            }
        }
        self.buttons =
            (0..).zip(BUTTONS).map(|(bit, key)| i32::from(input.held_at(key)) << bit).sum();
    }

    /// The arrow is laid over the picture. So unlike Fastgraph's, it never spoils video memory.
    pub fn draw_arrow(
        &self,
        mut screen: BitmapMut<'_, Color>,
        pan: Point<Vram>,
        palette: &Palette,
    ) {
        for (row, y) in ARROW.split(' ').zip(0..).filter(|_| self.is_visible) {
            for (mark, x) in row.chars().zip(0..).filter(|&(mark, _)| mark != '.') {
                let index = if mark == '#' { 0 } else { u8::MAX };
                screen.set((self.place - pan).cast() + Point::new(x, y), palette[index]);
            }
        }
    }
}
