//! Screenshots and GIFs, asked for by a key or by a script.

use std::path::{Path, PathBuf};

use super::app::App;
use super::film::Film;
use crate::files::{FileError, Storage};
use crate::formats::png;
use crate::input::{Event, Input, Key};
use crate::raster::{Bitmap, Color};

#[derive(Default)]
pub(super) struct Capture {
    film: Option<Film>,
    /// Whether a key started the film, which is the GIF being recorded. If so, a failure is only a
    /// notice, since stopping would cost the user their work.
    is_by_key: bool,
}

impl Capture {
    pub(super) fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    /// Call it before each tick. F12 takes a screenshot, and Shift+F12 starts or ends a GIF.
    pub(super) fn tick(
        &mut self,
        app: &mut (impl App + ?Sized),
        input: &Input,
    ) -> Result<(), FileError> {
        for moment in input.moments() {
            if moment.event != Event::press(Key::F12) {
                continue;
            }
            if !moment.shift {
                let saved = shoot_by_key(app, input);
                report(app, saved);
            } else if self.is_filming() {
                self.end_film(app, input)?;
            } else if let Err(error) = self.start_film_by_key(input) {
                report(app, Err(error));
            }
        }
        if let Some(film) = &mut self.film {
            film.tick(|| picture(app, input));
            if film.has_failed() {
                self.end_film(app, input)?;
            }
        }
        Ok(())
    }

    /// Starts a script's film, after ending any film that is under way.
    pub(super) fn start_film(
        &mut self,
        path: &Path,
        app: &mut (impl App + ?Sized),
        input: &Input,
    ) -> Result<(), FileError> {
        self.end_film(app, input)?;
        self.film = Some(Film::start(path, input.window().cast())?);
        self.is_by_key = false;
        Ok(())
    }

    pub(super) fn end_film(
        &mut self,
        app: &mut (impl App + ?Sized),
        input: &Input,
    ) -> Result<(), FileError> {
        let Some(film) = self.film.take() else {
            return Ok(());
        };
        let saved = film.finish(|| picture(app, input));
        if self.is_by_key {
            report(app, saved);
        } else {
            saved?;
        }
        Ok(())
    }

    fn start_film_by_key(&mut self, input: &Input) -> Result<(), FileError> {
        let path = Storage::disk().unused_name("modex.gif")?;
        self.film = Some(Film::start(&path, input.window().cast())?);
        self.is_by_key = true;
        Ok(())
    }
}

/// Writes the app's frame to `path` as a PNG.
pub(super) fn shoot(
    path: &Path,
    app: &mut (impl App + ?Sized),
    input: &Input,
) -> Result<(), FileError> {
    let frame = picture(app, input);
    Storage::disk().write_with(path, |file| png::encode(file, frame.view()))
}

/// Takes a screenshot under a name that no file has, and returns that name.
fn shoot_by_key(app: &mut (impl App + ?Sized), input: &Input) -> Result<PathBuf, FileError> {
    let path = Storage::disk().unused_name("modex.png")?;
    shoot(&path, app, input)?;
    Ok(path)
}

/// The picture has a script's size, even if a window manager has forced another on the window.
fn picture(app: &mut (impl App + ?Sized), input: &Input) -> Bitmap<Color> {
    let mut frame = Bitmap::new(input.window().cast());
    app.draw(frame.view_mut());
    frame
}

fn report(app: &mut (impl App + ?Sized), saved: Result<PathBuf, FileError>) {
    let notice = match saved {
        Ok(path) => format!("Saved {}", path.display()),
        Err(error) => format!("Not saved: {error}"),
    };
    app.tell(&notice);
}
