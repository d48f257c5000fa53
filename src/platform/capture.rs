//! Screenshots and GIFs, asked for by a key or by a script.

use std::path::{Path, PathBuf};

use super::App;
use super::film::Film;
use crate::files::{self, FileError};
use crate::formats::png;
use crate::input::{Event, Input, Key};
use crate::raster::{Bitmap, Color};

#[derive(Default)]
pub(super) struct Capture {
    film: Option<Film>,
    /// A key's film fails with a notice, since stopping would cost the user their work.
    is_by_key: bool,
}

impl Capture {
    pub(super) fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    /// Call it before each tick. F12 takes a screenshot, and Shift+F12 starts or ends a GIF.
    pub(super) fn tick(&mut self, app: &mut dyn App, input: &Input) -> Result<(), FileError> {
        for press in input.moments().iter().filter(|moment| moment.event == Event::press(Key::F12))
        {
            let free = |name: &str| files::unused_name(Path::new(name));
            match (press.shift, self.is_filming()) {
                (false, _) => {
                    let saved =
                        free("modex.png").and_then(|path| shoot(&path, app, input).map(|()| path));
                    report(app, saved);
                }
                (true, false) => match free("modex.gif") {
                    Ok(path) => {
                        self.start_film(&path, app, input)?;
                        self.is_by_key = true;
                    }
                    Err(error) => report(app, Err(error)),
                },
                (true, true) => self.end_film(app, input)?,
            }
        }
        let has_failed = self.film.as_mut().is_some_and(|film| !film.tick(|| picture(app, input)));
        if has_failed { self.end_film(app, input) } else { Ok(()) }
    }

    /// It first ends any film that is under way.
    pub(super) fn start_film(
        &mut self,
        path: &Path,
        app: &mut dyn App,
        input: &Input,
    ) -> Result<(), FileError> {
        self.end_film(app, input)?;
        self.film = Some(Film::start(path, input.window().cast()));
        Ok(())
    }

    pub(super) fn end_film(&mut self, app: &mut dyn App, input: &Input) -> Result<(), FileError> {
        let Some(film) = self.film.take() else { return Ok(()) };
        let outcome = film.finish(|| picture(app, input));
        if !std::mem::take(&mut self.is_by_key) {
            return outcome.map(drop);
        }
        report(app, outcome);
        Ok(())
    }
}

pub(super) fn shoot(path: &Path, app: &mut dyn App, input: &Input) -> Result<(), FileError> {
    let frame = picture(app, input);
    files::replace(path, |file| png::encode(file, frame.view()))
}

/// It has a script's size, even if a window manager has forced another on the window.
fn picture(app: &mut dyn App, input: &Input) -> Bitmap<Color> {
    let mut frame = Bitmap::new(input.window().cast());
    app.draw(frame.view_mut());
    frame
}

fn report(app: &mut dyn App, outcome: Result<PathBuf, FileError>) {
    let notice = match outcome {
        Ok(path) => format!("Saved {}", path.display()),
        Err(error) => format!("Not saved: {error}"),
    };
    app.tell(&notice);
}
