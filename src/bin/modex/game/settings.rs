//! What the user has chosen, as `settings.toml` keeps it.

use modex::scene::CameraOptions;
use serde::{Deserialize, Serialize};

use super::controls::Controls;
use crate::project::{Hero, Suit};

pub(super) const LOUDEST: u8 = 10;
const USUAL_MUSIC: u8 = 8;

/// The names and the order of the fields are those of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    /// The first player's suit, as an index into the hero's suits.
    pub(super) colour: u8,
    /// From 0 to [`LOUDEST`].
    pub(super) volume: u8,
    /// The music's share of that, in the same steps. The usual one is not written.
    #[serde(skip_serializing_if = "is_usual_music")]
    pub(super) music: u8,
    /// Until the user has zoomed, the zoom follows the window.
    pub(super) zoom: Option<f64>,
    /// Whether the camera keeps the player in the very middle, with no dead zone: the box that the
    /// player moves in before the view follows.
    pub(super) centred: bool,
    pub(super) dead_zone_percent: u8,
    pub(super) look_up_and_down: bool,
    /// Whether the view runs ahead of a moving player. The next two do the like for the way that
    /// the player faces, and for a ride on a rocket.
    pub(super) lead_motion: bool,
    pub(super) lead_facing: bool,
    pub(super) lead_rocket: bool,
    /// Whether the edges of the dead zone are drawn.
    pub(super) show_camera: bool,
    pub(super) keys: Controls,
}

fn is_usual_music(volume: &u8) -> bool {
    *volume == USUAL_MUSIC
}

impl Default for Settings {
    fn default() -> Self {
        let camera = CameraOptions::default();
        Self {
            colour: 0,
            volume: 6,
            music: USUAL_MUSIC,
            zoom: None,
            centred: false,
            dead_zone_percent: (camera.dead_zone * 100.0).round() as u8,
            look_up_and_down: camera.looks_up_and_down,
            lead_motion: camera.leads_motion,
            lead_facing: camera.leads_facing,
            lead_rocket: camera.leads_riding,
            show_camera: false,
            keys: Controls::default(),
        }
    }
}

impl Settings {
    pub(super) fn camera(&self) -> CameraOptions {
        let mut camera = CameraOptions::default();
        camera.dead_zone =
            if self.centred { 0.0 } else { f64::from(self.dead_zone_percent) / 100.0 };
        camera.looks_up_and_down = self.look_up_and_down;
        camera.leads_motion = self.lead_motion;
        camera.leads_facing = self.lead_facing;
        camera.leads_riding = self.lead_rocket;
        camera.snaps = true;
        camera
    }

    /// The suit of `player`. The second player wears the next after the first's.
    pub(super) fn suit<'a>(&self, player: usize, hero: &'a Hero) -> &'a Suit {
        &hero.suits[(usize::from(self.colour) + player) % hero.suits.len()]
    }
}
