//! The game as an app, with all that only a window has: two modes, the zoom, the inspector and reloading.

use std::io::{self, Write};
use std::rc::Rc;

use modex::audio::Mixer;
use modex::geom::{Size, Window};
use modex::input::{Input, Key};
use modex::inspect::{Inspectable, InspectedScreen};
use modex::platform::{App, Flow};
use modex::raster::{Art, Bitmap, BitmapMut, Color, FrameTarget};
use modex::scene::Viewport;
use modex::screen::ScreenOptions;

use super::level_run::LevelRun;
use super::menu::PageContext;
use super::play::Play;
use super::profile::Profile;
use super::reloading::{Reloaded, Reloader};
use super::run_result::RunResult;
use super::start::Start;
use super::view::View;
use crate::project::Project;

pub struct Game {
    /// This is told the result when the host ends the game, as a web page does.
    pub on_ending: Option<fn(RunResult)>,
    play: Play,
    view: View,
    /// There is none where the project's files cannot change.
    reloader: Option<Reloader>,
    window_title: String,
}

impl Game {
    /// Starts a game, in modern mode unless `options` say otherwise.
    pub fn start(
        start: Start,
        options: &ScreenOptions,
        profile: Profile,
        window: Size<Window>,
    ) -> Self {
        let Start { project, stage, shows_title, reloads } = start;
        let mut game = Self {
            on_ending: None,
            view: View::new(options, profile.settings.value(), &project.colors, window),
            reloader: reloads.then(|| Reloader::new(&project, &stage)),
            window_title: window_title_of(&project),
            play: Play::new(project, stage, shows_title, profile),
        };
        game.view.follow(&mut game.play);
        game.print_problems();
        game
    }

    /// What is wrong with the objects of the level that the game started in.
    pub fn level_notices(&self) -> &[String] {
        &self.play.level_notices
    }

    /// What was taken for the level's ground and its start, if that had to be guessed.
    pub fn guess(&self) -> Option<&str> {
        self.play.run.scenery.guess.as_deref()
    }

    #[cfg(test)]
    pub fn world(&self) -> &super::rules::World {
        &self.play.run.world
    }

    #[cfg(test)]
    pub fn strategy(&self) -> modex::screen::Strategy {
        self.view.screen.strategy()
    }

    /// What the camera shows after the last tick.
    pub fn viewport(&self) -> Viewport {
        self.view.screen.viewport(&self.play.camera, 1.0)
    }

    pub fn result(&self) -> RunResult {
        self.play.result()
    }

    /// Writes whatever has changed in the settings and the progress. A failure is shown and printed.
    pub fn save(&mut self) {
        self.play.save();
        self.print_problems();
    }

    fn print_problems(&mut self) {
        for problem in self.play.problems.drain(..) {
            // With stderr closed, the notice on the screen is all that can be done.
            _ = writeln!(io::stderr(), "note: {problem}");
        }
    }

    /// Takes the keys that change only how the game is shown.
    fn tick_view(&mut self, input: &Input) {
        let play = &mut self.play;
        self.view.tick(input, &mut play.camera);
        if input.pressed(Key::F8) {
            let strategy = self.view.screen.next_strategy(&play.run.scenery.level);
            play.interface.notice.show(format_args!("Strategy: {}", strategy.name()));
        }
        let has_no_menu = play.interface.menus.top().is_none();
        self.view.use_zoom(input, has_no_menu, play.profile.settings.value_mut());
        if self.view.has_zoom_just_settled() {
            play.save();
        }
    }

    /// Takes in any change to the project's files.
    fn reload(&mut self) {
        let play = &mut self.play;
        let Some(reloader) = &mut self.reloader else { return };
        let Reloaded { project, stage, is_only_art, has_new_sound } =
            match reloader.tick(play.ticks + 1, &play.run.project, &play.run.stage) {
                None => return,
                Some(Ok(reloaded)) => reloaded,
                Some(Err(error)) => {
                    play.report(format_args!("Not reloaded: {error}"));
                    return;
                }
            };
        play.profile.follow(&project);
        play.sounds.follow(&project, has_new_sound);
        self.view.screen.reserve_colors(&project.colors);
        self.window_title = window_title_of(&project);
        let mut notices = project.flaws.clone();
        let mut run = LevelRun::new(Rc::new(project), stage, &play.profile, &mut notices);
        if is_only_art {
            run.take_play_from(&play.run);
        } else {
            run.take_places_from(&play.run);
        }
        play.run = run;
        play.interface.sign = None;
        play.interface.notice.show(notices.first().map_or("Reloaded", String::as_str));
        play.interface.menus.refresh(PageContext { profile: &play.profile, run: &play.run });
    }
}

fn window_title_of(project: &Project) -> String {
    let title = project.title.replace(char::is_control, " ");
    if project.is_exported { title } else { format!("{title} - modex") }
}

impl App for Game {
    fn tick(&mut self, input: &Input) -> Flow {
        self.play.interface.notice.tick();
        self.reload();
        self.tick_view(input);
        let level_before = self.play.run.stage.level.clone();
        if self.play.tick(input, self.view.screen.layout()) == Flow::Quit {
            return Flow::Quit;
        }
        let run = &self.play.run;
        if let Some(reloader) = &mut self.reloader
            && !Rc::ptr_eq(&level_before, &run.stage.level)
        {
            reloader.watch(&run.project, &run.stage);
        }
        self.view.follow(&mut self.play);
        self.print_problems();
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        self.draw_on(frame.into(), progress);
    }

    fn draw_on(&mut self, target: FrameTarget<'_>, progress: f64) {
        self.view.draw(&self.play, target, if self.play.is_moving { progress } else { 1.0 });
    }

    fn title(&self) -> &str {
        &self.window_title
    }

    fn icon(&self) -> Option<Art> {
        Some(self.play.run.project.icon())
    }

    fn ending(&mut self) {
        self.save();
        if let Some(tell) = self.on_ending {
            tell(self.result());
        }
    }

    fn tell(&mut self, notice: &str) {
        self.play.interface.notice.show(notice);
    }

    fn mixer(&mut self) -> Option<&mut Mixer> {
        Some(&mut self.play.sounds.mixer)
    }
}

impl Inspectable for Game {
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        let screen = &mut self.view.screen;
        let dead_zone = self.play.camera.options.dead_zone_in(screen.last_modern_report().view);
        InspectedScreen::new(screen, &self.play.run.scenery.level).with_camera_box(dead_zone)
    }

    fn prepare_for_inspection(&mut self) {
        self.view.screen.restart_classic();
        // Classic mode's first two frames each fill a page of video memory. That is not typical
        // work, so it is done before the inspector starts to measure.
        for _ in 0..2 {
            self.draw(Bitmap::default().view_mut());
        }
    }
}
