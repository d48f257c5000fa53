//! The guided lesson: how Mode X scrolls, a sentence a step, on the app as it runs.

use super::replay::Replay;
use crate::geom::{Rect, Vram};
use crate::vga::Purpose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    VisualPage,
    HiddenPage,
    TilePage,
    Pan,
    TileStep,
    Swap,
}

const STEPS: [(Topic, &str); 6] = [
    (
        Topic::VisualPage,
        "The monitor shows only the white box, which lies in this page of video memory.",
    ),
    (
        Topic::HiddenPage,
        "There are two pages so that the next picture can be built on the hidden one, where nobody sees it half drawn.",
    ),
    (
        Topic::TilePage,
        "The tile page stores each tile once, and the card copies from there four pixels at a time.",
    ),
    (
        Topic::Pan,
        "In a pan only the white box moves, so the view scrolls and no new tile is drawn.",
    ),
    (
        Topic::TileStep,
        "In a tile step the box has run out of page, so the page is copied one tile over (blue) and one new strip is drawn (green).",
    ),
    (
        Topic::Swap,
        "In a swap the finished page is shown by changing one number, the start address, and the other page becomes the hidden one.",
    ),
];

#[derive(Default)]
pub(super) struct Lesson {
    step: usize,
    /// The pans that have been seen in the step about them.
    pans: u32,
    /// Whether the app has been paused on a tile step.
    has_caught_step: bool,
}

impl Lesson {
    /// The next step, unless this is the last.
    pub(super) fn next(self) -> Option<Self> {
        (self.step + 1 < STEPS.len()).then_some(Self { step: self.step + 1, ..self })
    }

    /// Takes in a frame. Returns whether it shows what the step is about, so that the app should pause on it.
    pub(super) fn follow(&mut self, replay: &Replay) -> bool {
        let has = |purpose| replay.steps_made().iter().any(|step| step.purpose() == purpose);
        let Some([before, after]) = replay.pagings() else { return false };
        match self.topic() {
            Topic::Pan => {
                self.pans +=
                    u32::from(before.screen_origin != after.screen_origin && !has(Purpose::NewCell))
            }
            Topic::TileStep | Topic::Swap if !self.has_caught_step => {
                self.has_caught_step = has(Purpose::PageCopy) && has(Purpose::NewCell);
                return self.has_caught_step;
            }
            _ => {}
        }
        false
    }

    pub(super) fn heading(&self) -> String {
        format!("Step {} of {}", self.step + 1, STEPS.len())
    }

    pub(super) fn sentence(&self) -> &'static str {
        STEPS[self.step].1
    }

    /// What to do, or what has just been seen.
    pub(super) fn prompt(&self, replay: &Replay) -> String {
        let Some([before, after]) = replay.pagings() else { return String::new() };
        match self.topic() {
            Topic::Pan => format!("Move until the view scrolls. Pans so far: {}", self.pans),
            Topic::TileStep | Topic::Swap if !self.has_caught_step => {
                "Keep moving, and it will pause at the next tile step.".to_owned()
            }
            Topic::TileStep => {
                "Here is one. [ and ] go through its calls, and ; resumes.".to_owned()
            }
            Topic::Swap if before.visual_page != after.visual_page => {
                format!(
                    "In this frame, the visual page went from row {} to row {}.",
                    before.visual_page.top, after.visual_page.top
                )
            }
            _ => "It is outlined in yellow, at the right.".to_owned(),
        }
    }

    /// The page that the step is about.
    pub(super) fn page(&self, replay: &Replay) -> Option<Rect<Vram>> {
        let paging = replay.paging()?;
        match self.topic() {
            Topic::VisualPage | Topic::Swap => Some(paging.visual_page),
            Topic::HiddenPage => Some(paging.hidden_page),
            Topic::TilePage => Some(paging.tile_page),
            Topic::Pan | Topic::TileStep => None,
        }
    }

    fn topic(&self) -> Topic {
        STEPS[self.step].0
    }
}
