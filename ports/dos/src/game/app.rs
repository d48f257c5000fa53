//! The game on DOS: starting it, feeding it a demo, and showing it.

use std::mem;
use std::rc::Rc;

use modex::input::{Event, Input, Key};
use modex::platform::{Flow, Stored};
use modex::scene::Zoom;
use modex::screen::{ScreenLayout, VIEW};

use super::hud::Painter;
use super::menu::Page;
use super::place::Place;
use super::play::Play;
use super::profile::{Profile, VERSION};
use super::sprites::{SceneBuffers, SceneBuilder};
use super::stage::Stage;
use crate::format::{Demo, GameRecord};
use crate::mode_x::Screen;
use crate::pc::dos;
use crate::program_file::ProgramFile;
use crate::project::Project;

const USUAL_MOST_SPRITES: usize = 64;

pub struct Game {
    play: Play,
    screen: Box<Screen>,
    scene: SceneBuffers,
    text: String,
    demo: Option<Demo>,
    next_demo_event: usize,
}

impl Game {
    /// It is boxed so that no copy of it stays on the small stack.
    #[inline(never)]
    pub fn start(file: ProgramFile) -> Box<Self> {
        let file = Rc::new(file);
        let mut screen = Screen::new(file.clone());
        let mut record: GameRecord = file.read(file.footer.game);
        screen.set_sprite_groups(mem::take(&mut record.sprite_groups));
        let demo: Option<Demo> = record.demo.map(|chunk| file.read(chunk));
        let profile = match &demo {
            Some(demo) => Profile::for_script_version(demo.script_version),
            None => profile_beside(&file.path),
        };
        let place = match record.hub {
            _ if record.alone.is_some() => Place::Alone,
            Some(_) => Place::Hub,
            None => Place::Level(0),
        };
        let project = Rc::new(Project::new(record, file));
        let stage = Stage::open(&project, place).unwrap_or_else(|error| crate::pc::fail(error));
        let mut play = Play::new(project, stage, place != Place::Alone, profile);
        play.follow(ScreenLayout, Zoom::ONE);
        let scene = SceneBuffers::with_room(USUAL_MOST_SPRITES);
        Box::new(Self { play, screen, scene, text: String::new(), demo, next_demo_event: 0 })
    }

    pub fn has_demo(&self) -> bool {
        self.demo.is_some()
    }

    pub fn has_demo_ended(&self) -> bool {
        self.demo.as_ref().is_some_and(|demo| self.play.ticks >= demo.ticks.into())
    }

    pub fn tick(&mut self, input: &mut Input) -> Flow {
        self.feed_demo(input);
        self.play.interface.notice.tick();
        let flow = self.play.tick(input, ScreenLayout);
        self.play.follow(ScreenLayout, Zoom::ONE);
        input.end_tick();
        flow
    }

    fn feed_demo(&mut self, input: &mut Input) {
        let Some(demo) = &self.demo else { return };
        while let Some(event) = demo.events.get(self.next_demo_event)
            && u64::from(event.tick) == self.play.ticks
        {
            let key = Key::ALL[usize::from(event.key)];
            input.apply(match event.pressed_at {
                Some(position) => Event::press_at(key, Key::ALL[usize::from(position)]),
                None => Event::Release(key),
            });
            self.next_demo_event += 1;
        }
    }

    /// Does one short piece of the sound that is due, and returns whether there was any.
    pub fn play_some_sound(&mut self) -> bool {
        self.play.sounds.mixer.work()
    }

    /// Draws the hidden page, and flips to it.
    pub fn show(&mut self) {
        let play = &self.play;
        let project = &*play.run.project;
        // Only modern mode needs the viewport to be snapped, which takes many divisions.
        let mut camera = play.camera.clone();
        camera.options.snaps = false;
        let viewport = camera.viewport(VIEW.cast(), 1.0).on_whole_pixels();
        let visible = viewport.visible(VIEW.cast());
        let builder =
            SceneBuilder { run: &play.run, profile: &play.profile, between: 1.0, visible };
        let mut scene = builder.build(viewport, &mut self.scene);
        // An ending hides the level, and its picture takes the memory of the level's sprites.
        if play.interface.menus.top().is_some_and(|menu| menu.page == Page::Ending) {
            scene.sprites = &[];
        }
        let mut canvas = self.screen.compose(&scene);
        play.draw_interface(
            &mut Painter::new(&mut canvas, project, &mut self.text),
            viewport,
            ScreenLayout,
        );
        self.screen.draw_strip(&mut |canvas| {
            play.draw_strip(&mut Painter::new(canvas, project, &mut self.text))
        });
        self.screen.flip(|| _ = self.play.sounds.mixer.work());
    }

    /// Prints whatever went wrong, and the result of a demo.
    pub fn finish(&mut self) {
        self.play.save();
        for problem in self.play.profile.notices.iter().chain(&self.play.problems) {
            dos::print_line(problem);
        }
        if self.has_demo() {
            dos::print_line(&self.play.result());
        }
    }
}

/// The settings and the progress in the files that are named as `program` is.
fn profile_beside(program: &[u8]) -> Profile {
    let stem = &program[..program.len().saturating_sub("EXE".len())];
    let settings = Stored::open([stem, b"CFG"].concat(), VERSION);
    let progress = Stored::open([stem, b"SAV"].concat(), VERSION);
    let mut profile = Profile::of_files(settings, progress);
    profile.is_only_classic = true;
    profile
}
