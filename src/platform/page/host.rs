//! What a web page does for the session that runs an app: a turn for each frame of the display.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::messages::{Answer, KeptFiles, Pad, Picture, Turn};
use crate::files::Storage;
use crate::geom::{Point, Rect};
use crate::platform::app::App;
use crate::platform::controls::Controls;
use crate::platform::pads::Seats;
use crate::platform::session::Session;
use crate::platform::tick::Flow;
use crate::raster::{Bitmap, Color, KeptFrame};

/// A browser keeps no more than this for a site.
const MOST_KEPT_BYTES: u64 = 5 << 20;

pub(super) struct PageHost {
    session: Session<Box<dyn App>>,
    controls: Controls,
    seats: Seats,
    frame: KeptFrame,
    /// The frame with red and blue exchanged, as a canvas takes it.
    canvas: Bitmap<Color>,
    /// The files as the browser last had them.
    kept: KeptFiles,
}

impl PageHost {
    pub(super) fn new(session: Session<Box<dyn App>>, kept: KeptFiles) -> Self {
        Self {
            session,
            controls: Controls::new(),
            seats: Seats::default(),
            frame: KeptFrame::default(),
            canvas: Bitmap::default(),
            kept,
        }
    }

    pub(super) fn take_turn(&mut self, turn: Turn) -> Result<Answer, Box<dyn Error>> {
        for event in turn.events {
            event.report(&mut self.controls);
        }
        self.seats.report(&Vec::from_iter(turn.pads.iter().map(Pad::state)), &mut self.controls);
        for event in self.controls.take_events() {
            self.session.send(event);
        }
        let elapsed = Duration::try_from_secs_f64(turn.milliseconds / 1000.0).unwrap_or_default();
        let has_quit = self.session.advance(elapsed)? == Flow::Quit;
        let picture = self.draw(has_quit);
        if has_quit {
            self.session.ending();
        }
        let sound = self.session.sound();
        Ok(Answer {
            sound: [sound.as_ptr().addr(), sound.len()],
            picture,
            files: self.changed_files(),
            toggles_fullscreen: self.controls.take_fullscreen_toggle(),
            has_quit,
            printed: Vec::new(),
        })
    }

    /// Draws a frame, and gives it if it has changed.
    fn draw(&mut self, is_last: bool) -> Option<Picture> {
        if self.session.is_resting() && !self.session.is_frame_stale() {
            return None;
        }
        let size = self.session.window().cast();
        if size != self.canvas.size() {
            self.frame.resize(size);
            self.canvas = Bitmap::new(size);
        }
        if is_last {
            self.session.draw(&mut self.frame);
        } else {
            self.session.draw_between(&mut self.frame);
        }
        let changes = self.frame.take_changes();
        let changed = if changes.moved == Point::ZERO {
            changes.areas.iter().copied().reduce(Rect::union)?
        } else {
            size.bounds()
        };
        let source = self.frame.view().into_crop(changed);
        for (target, source) in
            self.canvas.view_mut().into_crop(changed).rows_mut().zip(source.rows())
        {
            exchange_red_and_blue(bytemuck::cast_slice_mut(target), bytemuck::cast_slice(source));
        }
        Some(Picture {
            address: self.canvas.pixels().as_ptr().addr(),
            width: size.width,
            height: size.height,
            changed: [
                changed.left as u32,
                changed.top as u32,
                changed.size().width,
                changed.size().height,
            ],
        })
    }

    /// All the kept files, if one has changed.
    fn changed_files(&mut self) -> Option<KeptFiles> {
        let storage = Storage::page_settings();
        let mut files = KeptFiles::new();
        for path in storage.files_in(Path::new("")) {
            // A browser would not keep a larger file.
            if let Ok(bytes) = storage.read(&path, MOST_KEPT_BYTES) {
                files.insert(path.to_string_lossy().into_owned(), BASE64_STANDARD.encode(bytes));
            }
        }
        if files == self.kept {
            return None;
        }
        self.kept.clone_from(&files);
        Some(files)
    }
}

/// It also makes each pixel opaque, as a window would show it.
fn exchange_red_and_blue(target: &mut [u32], source: &[u32]) {
    for (target, &word) in target.iter_mut().zip(source) {
        *target = word.swap_bytes() >> 8 | 0xff00_0000;
    }
}
