//! The settings that a row of a menu shows and changes.

use crate::game::settings::{LOUDEST, Settings};
use crate::project::Hero;

/// The dead zone, in which the player moves before the view follows, goes from one step to seven,
/// which is 77% of the view.
const DEAD_ZONE_STEP_PERCENT: u8 = 11;
const DEAD_ZONE_STEPS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Colour,
    Volume,
    Music,
    Follow,
    DeadZone,
    LookUpAndDown,
    LeadMotion,
    LeadFacing,
    LeadRocket,
    ShowDeadZone,
}

impl Setting {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Colour => "Colour",
            Self::Volume => "Volume",
            Self::Music => "Music",
            Self::Follow => "Follow",
            Self::DeadZone => "Dead zone",
            Self::LookUpAndDown => "Look up and down",
            Self::LeadMotion => "Lead motion",
            Self::LeadFacing => "Lead facing",
            Self::LeadRocket => "Lead the rocket",
            Self::ShowDeadZone => "Show the dead zone",
        }
    }

    pub(super) fn value_text(self, settings: &Settings, hero: &Hero) -> String {
        match self {
            Self::Colour => settings.suit(0, hero).name.clone(),
            Self::Volume => settings.volume.to_string(),
            Self::Music => settings.music.to_string(),
            Self::Follow => if settings.centred { "Centred" } else { "Dead zone" }.to_owned(),
            Self::DeadZone => format!("{}%", settings.dead_zone_percent),
            Self::LookUpAndDown => on_or_off(settings.look_up_and_down),
            Self::LeadMotion => on_or_off(settings.lead_motion),
            Self::LeadFacing => on_or_off(settings.lead_facing),
            Self::LeadRocket => on_or_off(settings.lead_rocket),
            Self::ShowDeadZone => on_or_off(settings.show_camera),
        }
    }

    /// Goes on to the next value, and from the last to the first. Choosing the row does this.
    pub fn cycle(self, settings: &mut Settings, hero: &Hero) {
        if self == Self::Volume {
            settings.volume = step_round(settings.volume, 1, usize::from(LOUDEST) + 1);
        } else if self == Self::Music {
            settings.music = step_round(settings.music, 1, usize::from(LOUDEST) + 1);
        } else {
            self.adjust(settings, 1, hero);
        }
    }

    /// Changes the value by a `step` of -1 or 1, as the arrows do. Only the volumes stop at their ends.
    pub fn adjust(self, settings: &mut Settings, step: i32, hero: &Hero) {
        match self {
            Self::Colour => settings.colour = step_round(settings.colour, step, hero.suits.len()),
            Self::Volume => {
                settings.volume = settings.volume.saturating_add_signed(step as i8).min(LOUDEST);
            }
            Self::Music => {
                settings.music = settings.music.saturating_add_signed(step as i8).min(LOUDEST);
            }
            Self::DeadZone => {
                let place = (settings.dead_zone_percent / DEAD_ZONE_STEP_PERCENT).saturating_sub(1);
                let steps = 1 + step_round(place, step, DEAD_ZONE_STEPS);
                settings.dead_zone_percent = steps * DEAD_ZONE_STEP_PERCENT;
            }
            Self::Follow => settings.centred = !settings.centred,
            Self::LookUpAndDown => settings.look_up_and_down = !settings.look_up_and_down,
            Self::LeadMotion => settings.lead_motion = !settings.lead_motion,
            Self::LeadFacing => settings.lead_facing = !settings.lead_facing,
            Self::LeadRocket => settings.lead_rocket = !settings.lead_rocket,
            Self::ShowDeadZone => settings.show_camera = !settings.show_camera,
        }
    }
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "On" } else { "Off" }.to_owned()
}

/// Moves `place` by `step` among `count` places, round the ends.
fn step_round(place: u8, step: i32, count: usize) -> u8 {
    (i32::from(place) + step).rem_euclid(count as i32) as u8
}
