//! The whole of the program in a web page: it plays the page's pack.

use std::error::Error;

use clap::ValueEnum;
use modex::inspect::Inspector;
use modex::platform::Page;
use modex::raster::Kernels;
use modex::screen::ScreenOptions;

use super::pack::Pack;
use crate::game::{Game, Profile, RunResult};
use crate::project::bundled;

pub fn main() {
    if let Some(page) = Page::current()
        && let Err(error) = play(&page)
    {
        page.fail(error);
    }
}

fn play(page: &Page) -> Result<(), Box<dyn Error>> {
    let pack = Pack::decode(page.data())?;
    bundled::supply(pack.lent.clone());
    let start = pack.start()?;
    let script = pack.demo()?;
    let profile = match &script {
        Some(script) => Profile::for_script(script),
        None => Profile::of_user(&start.project),
    };
    let mut game = Game::start(start, &pack.screen(screen_options(page)?), profile, page.window());
    if script.is_some() {
        game.on_ending = Some(print_result);
    }
    page.run(Box::new(Inspector::new(Box::leak(Box::new(game)))), script);
    Ok(())
}

/// The options that the page's address gives, as in `game.html?mode=classic`.
fn screen_options(page: &Page) -> Result<ScreenOptions, Box<dyn Error>> {
    let mut options = ScreenOptions::default();
    options.mode = choice(page, "mode")?;
    options.strategy = choice(page, "strategy")?;
    options.filter = choice(page, "filter")?.unwrap_or_default();
    options.zoom = page.parameter("zoom").map(str::parse).transpose()?;
    if page.parameter("kernels") == Some("scalar") {
        options.kernels = Kernels::SCALAR;
    }
    Ok(options)
}

fn choice<T: ValueEnum>(page: &Page, name: &str) -> Result<Option<T>, String> {
    let read = |text| T::from_str(text, true).map_err(|_| format!("there is no {name} `{text}`"));
    page.parameter(name).map(read).transpose()
}

fn print_result(result: RunResult) {
    if let Some(page) = Page::current() {
        page.print(result);
    }
}
