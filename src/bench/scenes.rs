//! The benchmark's scenes: the standard ones, and those that change one thing about them.

use std::sync::Arc;

use super::contender::Contender;
use crate::classic::SCREEN;
use crate::geom::{Point, Size, Window, World};
use crate::level::MAX_SIDE;
use crate::raster::Filter;
use crate::scene::Zoom;
use crate::screen::{Mode, ScreenOptions};

/// The other speeds of the camera, in pixels a frame, each with the name of its scenes.
const CAMERA_SPEEDS: [(&str, Point<World>); 5] = [
    ("still", Point::new(0, 0)),
    ("slow", Point::new(1, 0)),
    ("fast", Point::new(16, 0)),
    ("diagonal", Point::new(8, 8)),
    ("jumping", Point::new(997, 613)),
];

/// Starts a game with these options, in a window of this size.
type StartGame = dyn Fn(&ScreenOptions, Size<Window>) -> Box<dyn Contender> + Send + Sync;

/// Scenes that answer one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Group {
    /// Nine zooms, filters and sizes of window
    Standard,
    /// Still, slow, fast, diagonal, jumping and zooming
    Cameras,
    /// From none to 1,000
    Sprites,
    /// Levels of up to 4,096 cells a side
    Sizes,
    /// From 0.2 to 40
    Zooms,
    /// Every tile changes in every frame
    Animation,
    /// The real game
    Game,
    /// Every scene
    All,
}

/// The description of one scene: its name, and what is drawn in it and how.
#[derive(Clone)]
pub struct BenchScene {
    pub(super) name: String,
    pub(super) group: Group,
    pub(super) mode: Mode,
    pub(super) output: Size,
    pub(super) zoom: Zoom,
    pub(super) filter: Filter,
    /// How far the camera moves in a frame, in the level's pixels.
    pub(super) camera_speed: Point<World>,
    /// Whether the zoom changes in every frame.
    pub(super) is_zooming: bool,
    /// Whether every tile changes in every frame.
    pub(super) is_animated: bool,
    /// Whether the scene is measured with the standard ones when no scenes or groups are asked for.
    pub(super) joins_standard: bool,
    pub(super) sprites: usize,
    /// The width and height of a modern scene's level, in cells.
    pub(super) level_side: u32,
    /// A game's scene plays that game in place of the generated art.
    pub(super) start_game: Option<Arc<StartGame>>,
}

impl BenchScene {
    /// All of the engine's own scenes, the standard ones first.
    pub fn all() -> Vec<Self> {
        let mut scenes = Self::standard_scenes();
        for usual in [Self::classic(), Self::modern(1.37)] {
            for (name, camera_speed) in CAMERA_SPEEDS {
                scenes.push(Self { camera_speed, ..usual.variant(Group::Cameras, name) });
            }
            for sprites in [0, 8, 1000] {
                let name = format!("{sprites}-sprites");
                scenes.push(Self { sprites, ..usual.variant(Group::Sprites, &name) });
            }
        }
        let usual = Self::modern(1.37);
        scenes.push(Self { is_zooming: true, ..usual.variant(Group::Cameras, "zooming") });
        scenes.push(Self { is_animated: true, ..usual.variant(Group::Animation, "animated") });
        for usual in [Self::modern(1.0), Self::modern(3.0)] {
            for level_side in [100, 300, MAX_SIDE] {
                let name = format!("{level_side}-cells");
                scenes.push(Self { level_side, ..usual.variant(Group::Sizes, &name) });
            }
        }
        for zoom in [0.2, 0.35, 20.0, 40.0] {
            scenes.push(Self { group: Group::Zooms, ..Self::modern(zoom) });
        }
        for zoom in [0.2, 0.54, 8.5] {
            scenes.push(Self { group: Group::Zooms, ..Self::sharp(zoom) });
        }
        scenes
    }

    /// A scene of a real game, with all that it draws, in the group `game`. Its window is 1920x1080, with
    /// the sharp filter at zoom 3.3.
    ///
    /// `start` is called for each run that is measured or checked. It must start the game with the
    /// options and the window's size that it is given, and play it the same way each time.
    pub fn game<C: Contender + 'static>(
        name: &str,
        mode: Mode,
        start: impl Fn(&ScreenOptions, Size<Window>) -> C + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            group: Group::Game,
            mode,
            start_game: Some(Arc::new(move |options, window| Box::new(start(options, window)))),
            ..Self::sharp(3.3)
        }
    }

    /// The same scene, which is also measured when the command line asks for no scenes or groups.
    #[must_use]
    pub fn measured_by_default(self) -> Self {
        Self { joins_standard: true, ..self }
    }

    /// The name that `--scene` takes and the report shows.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The mode whose strategies draw the scene. A classic scene's picture is the video card's
    /// own, with no scaling for a monitor.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The size of the picture to be drawn.
    pub fn output(&self) -> Size {
        self.output
    }

    /// How a modern scene is scaled. The zoom is in the viewport of the stage's scene.
    pub fn filter(&self) -> Filter {
        self.filter
    }

    pub(super) fn is_game(&self) -> bool {
        self.start_game.is_some()
    }

    /// Whether the scene can run on the user's own level.
    pub(super) fn takes_any_level(&self) -> bool {
        !matches!(self.group, Group::Sizes | Group::Animation | Group::Game)
    }

    fn standard_scenes() -> Vec<Self> {
        let output_4k = Size::new(3840, 2160);
        vec![
            Self::classic(),
            Self::modern(0.54),
            Self::modern(1.0),
            Self::modern(1.37),
            Self::modern(3.0),
            Self::modern(8.0),
            Self { name: "modern-4k".into(), output: output_4k, ..Self::modern(3.0) },
            Self::sharp(1.37),
            Self::sharp(3.3),
        ]
    }

    fn classic() -> Self {
        Self {
            name: "classic".into(),
            mode: Mode::Classic,
            output: SCREEN.cast(),
            sprites: 32,
            ..Self::modern(1.0)
        }
    }

    fn modern(zoom: f64) -> Self {
        Self {
            name: format!("modern-{zoom}"),
            group: Group::Standard,
            mode: Mode::Modern,
            output: Size::new(1920, 1080),
            zoom: Zoom::saturating(zoom),
            filter: Filter::Nearest,
            camera_speed: Point::new(3, 1),
            is_zooming: false,
            is_animated: false,
            joins_standard: false,
            sprites: 200,
            level_side: 100,
            start_game: None,
        }
    }

    fn sharp(zoom: f64) -> Self {
        Self { name: format!("sharp-{zoom}"), filter: Filter::Sharp, ..Self::modern(zoom) }
    }

    fn variant(&self, group: Group, suffix: &str) -> Self {
        Self { name: format!("{}-{suffix}", self.name), group, ..self.clone() }
    }
}
