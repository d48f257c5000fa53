//! The list of scenes: the standard ones, and those that change one thing about them.

use crate::classic::SCREEN;
use crate::geom::Size;
use crate::level::MAX_SIDE;
use crate::raster::Filter;
use crate::scene::Zoom;
use crate::screen::Mode;

/// Scenes that answer one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Group {
    /// The nine that peers are measured on
    Standard,
    /// Still, slow, fast, diagonal and jumping
    Cameras,
    /// From none to 1,000
    Sprites,
    /// Levels of up to 4,096 cells a side
    Sizes,
    /// From 0.2 to 40
    Zooms,
    /// Whole frames of the real game
    Game,
    /// Every scene
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Slow,
    Usual,
    Fast,
    Diagonal,
    Jumping,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub name: String,
    pub group: Group,
    pub mode: Mode,
    pub output: Size,
    pub zoom: Zoom,
    pub filter: Filter,
    pub motion: Motion,
    pub sprites: usize,
    /// In cells, for a modern scene.
    pub level_side: u32,
    /// The game's level that is played in place of generated art.
    pub game: Option<usize>,
}

impl Setup {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::classic()];
        all.extend([0.54, 1.0, 1.37, 3.0, 8.0].map(Self::modern));
        all.push(Self {
            name: "modern-4k".into(),
            output: Size::new(3840, 2160),
            ..Self::modern(3.0)
        });
        all.extend([1.37, 3.3].map(Self::sharp));

        let motions = [
            ("still", Motion::Still),
            ("slow", Motion::Slow),
            ("fast", Motion::Fast),
            ("diagonal", Motion::Diagonal),
            ("jumping", Motion::Jumping),
        ];
        for usual in [Self::classic(), Self::modern(1.37)] {
            all.extend(
                motions
                    .map(|(name, motion)| Self { motion, ..usual.variant(Group::Cameras, name) }),
            );
            let with = |sprites| Self {
                sprites,
                ..usual.variant(Group::Sprites, &format!("{sprites}-sprites"))
            };
            all.extend([0, 8, 1000].map(with));
        }
        for usual in [1.0, 3.0].map(Self::modern) {
            let of = |side| Self {
                level_side: side,
                ..usual.variant(Group::Sizes, &format!("{side}-cells"))
            };
            all.extend([100, 300, MAX_SIDE].map(of));
        }
        let zooms = [0.2, 0.35, 20.0, 40.0]
            .map(Self::modern)
            .into_iter()
            .chain([0.2, 0.54, 8.5].map(Self::sharp));
        all.extend(zooms.map(|setup| Self { group: Group::Zooms, ..setup }));
        all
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
            motion: Motion::Usual,
            sprites: 200,
            level_side: 100,
            game: None,
        }
    }

    fn sharp(zoom: f64) -> Self {
        Self { name: format!("sharp-{zoom}"), filter: Filter::Sharp, ..Self::modern(zoom) }
    }

    fn variant(&self, group: Group, suffix: &str) -> Self {
        Self { name: format!("{}-{suffix}", self.name), group, ..self.clone() }
    }

    /// Whether it can run on the user's own level.
    pub(super) fn takes_any_level(&self) -> bool {
        ![Group::Sizes, Group::Game].contains(&self.group)
    }
}
