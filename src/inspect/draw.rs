//! Putting a frame of the inspector together.

use super::buffers;
use super::controls::{self, Control};
use super::memory::MemoryView;
use super::readouts::{self, Pointed, Readouts};
use super::subject::Workings;
use super::watch::Watch;
use crate::geom::{Point, Screen, Size};
use crate::raster::{Bitmap, BitmapMut, Color};
use crate::screen::Mode;
use crate::ui::{Canvas, Magnified, Theme};
use crate::vga::Vga;

impl Watch {
    pub(super) fn draw(&self, workings: &Workings<'_>, mut frame: BitmapMut<'_, Color>) {
        let (layout, memory) = (&self.layout, MemoryView::new(&self.layout, self.is_by_plane));
        let paper = Theme::of(&Magnified::new(frame.view_mut(), 1)).paper;
        frame.fill(paper);
        let mut picture = frame.crop_mut(layout.picture.cast());
        if let Some(replay) = &self.replay {
            let mut screen = Bitmap::new(replay.card().mode().screen().cast());
            replay.card().scan_out(screen.view_mut());
            workings.classic.monitor().clone().show(screen.view(), picture);
            memory.draw(&mut frame, replay, (!self.pace.is_paused).then_some(&self.afterglow));
        } else {
            picture.copy_from(self.picture.view(), Point::ZERO);
            buffers::draw(&mut frame, layout, workings);
        }

        let mut canvas = Magnified::new(frame.crop_mut(layout.readouts.cast()), layout.scale);
        let size = canvas.size();
        let mut readouts = Readouts::new(&mut canvas);
        readouts.buttons(|control| self.is_on(control));
        let strategy = match workings.mode {
            Mode::Classic => workings.classic.strategy().name(),
            Mode::Modern => workings.modern.strategy().name(),
        };
        let hovered = self.pointer.and_then(|pointer| controls::button_at(pointer, layout));
        let hint = hovered.map(|button| format!("{} ({})", button.hint, button.key));
        readouts.status(
            strategy,
            &hint.or(self.notice.clone()).unwrap_or_else(|| self.pace_in_words()),
        );
        match &self.replay {
            Some(replay) => {
                let pointed = self.pointed(replay.card(), workings, &memory, size);
                readouts.classic(replay, &self.history, pointed, self.pace.is_paused);
            }
            None => readouts.modern(workings),
        }
    }

    fn is_on(&self, control: Control) -> bool {
        match control {
            Control::Pause => self.pace.is_paused,
            Control::Slow => self.pace.slowdown() > 1,
            Control::SpeedOf1994 => self.pace.is_1994,
            Control::Planes => self.is_by_plane,
            _ => false,
        }
    }

    fn pace_in_words(&self) -> String {
        let era = if self.pace.is_1994 && self.replay.is_some() {
            "The modelled speed of 1994. "
        } else {
            ""
        };
        match self.pace.slowdown() {
            _ if self.pace.is_paused => "Paused. Input waits for the next frame.".to_owned(),
            1 => era.to_owned(),
            slowdown => format!("{era}{slowdown} times slower."),
        }
    }

    fn pointed(
        &self,
        card: &Vga,
        workings: &Workings<'_>,
        memory: &MemoryView,
        readouts: Size<Screen>,
    ) -> Option<Pointed> {
        let pointer = self.pointer?;
        let on_screen =
            || card.locate(workings.classic.locate(pointer, self.layout.picture.size())?);
        let entry = || readouts::entry_at(self.layout.on_readouts(pointer)?, readouts);
        memory
            .locate(pointer)
            .or_else(on_screen)
            .map(Pointed::Pixel)
            .or_else(|| entry().map(Pointed::Entry))
    }
}
