//! The pages of the menus, and the rows that each lists.

use modex::input::Key;
use modex::ui::Row;

use super::setting::Setting;
use crate::game::controls::{Action, Control};
use crate::game::level_run::LevelRun;
use crate::game::levels::{LEVELS, Place};
use crate::game::settings::Settings;
use crate::game::time_text::time_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Pause,
    Settings,
    Camera,
    /// The keys of the player with this number, counted from 0.
    Keys(usize),
    Results,
    Ending,
}

/// What the user asks for in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Open(Page),
    Back,
    GoToHub,
    Restart,
    DismissSecondPlayer,
    Quit,
    /// The row of a setting is chosen.
    Cycle(Setting),
    /// An arrow is pressed on the row of a setting: -1 for left, or 1 for right.
    Adjust(Setting, i32),
    /// The next key that is pressed is to go to this action.
    AskForKey(Action),
    Rebind(Action, Key),
}

/// What the rows of the pages tell of.
#[derive(Clone, Copy)]
pub struct PageContext<'a> {
    pub settings: &'a Settings,
    pub run: &'a LevelRun,
}

impl Page {
    /// The heading, which is empty for a page that has a picture above it.
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Title | Self::Ending => "",
            Self::Pause => "Paused",
            Self::Settings => "Settings",
            Self::Camera => "Camera",
            Self::Keys(0) => "Player 1 keys",
            Self::Keys(_) => "Player 2 keys",
            Self::Results => "Level complete!",
        }
    }

    /// The rows. `awaited` is the action whose new key the page is waiting for.
    pub(super) fn rows(
        self,
        context: PageContext<'_>,
        awaited: Option<Action>,
    ) -> Vec<Row<Choice>> {
        let settings = context.settings;
        match self {
            Self::Title => vec![
                Row::button("Play", Choice::GoToHub),
                Row::button("Settings", Choice::Open(Self::Settings)),
                Row::button("Quit", Choice::Quit),
            ],
            Self::Pause => pause_rows(context.run),
            Self::Settings => vec![
                setting_row(Setting::Colour, settings),
                setting_row(Setting::Volume, settings),
                Row::button("Camera", Choice::Open(Self::Camera)),
                Row::button("Player 1 keys", Choice::Open(Self::Keys(0))),
                Row::button("Player 2 keys", Choice::Open(Self::Keys(1))),
                Row::button("Back", Choice::Back),
            ],
            Self::Camera => vec![
                setting_row(Setting::Follow, settings),
                setting_row(Setting::DeadZone, settings),
                setting_row(Setting::LookUpAndDown, settings),
                setting_row(Setting::LeadMotion, settings),
                setting_row(Setting::LeadFacing, settings),
                setting_row(Setting::LeadRocket, settings),
                setting_row(Setting::ShowDeadZone, settings),
                Row::button("Back", Choice::Back),
            ],
            Self::Keys(player) => key_rows(player, settings, awaited),
            Self::Results => result_rows(context.run),
            Self::Ending => vec![
                Row::button("Keep exploring", Choice::GoToHub),
                Row::button("Quit", Choice::Quit),
            ],
        }
    }
}

fn setting_row(setting: Setting, settings: &Settings) -> Row<Choice> {
    Row::setting(setting.label(), setting.value_text(settings), Choice::Cycle(setting))
}

fn pause_rows(run: &LevelRun) -> Vec<Row<Choice>> {
    let mut rows = vec![
        Row::button("Resume", Choice::Back),
        Row::button("Settings", Choice::Open(Page::Settings)),
        Row::button("Restart", Choice::Restart),
    ];
    if run.world.players.len() > 1 {
        rows.push(Row::button("Player 2 leaves", Choice::DismissSecondPlayer));
    }
    if run.place != Place::UserLevel {
        rows.push(Row::button("Level select", Choice::GoToHub));
    }
    rows.push(Row::button("Quit", Choice::Quit));
    rows
}

/// The first player's page also has the keys of the zoom.
fn key_rows(player: usize, settings: &Settings, awaited: Option<Action>) -> Vec<Row<Choice>> {
    let mut actions = Control::ALL.map(|control| Action::Player(player, control)).to_vec();
    if player == 0 {
        actions.extend([Action::ZoomOut, Action::ZoomIn]);
    }
    let mut rows = Vec::new();
    for action in actions {
        let value =
            if awaited == Some(action) { "Press a key" } else { settings.keys.key(action).name() };
        rows.push(Row::button(action.name(), Choice::AskForKey(action)).with_value(value));
    }
    rows.push(Row::button("Back", Choice::Back));
    rows
}

fn result_rows(run: &LevelRun) -> Vec<Row<Choice>> {
    let world = &run.world;
    let team = &world.team;
    let way_on = match run.place {
        Place::UserLevel => Row::button("Quit", Choice::Quit),
        Place::Level(level) if level + 1 == LEVELS.len() => {
            Row::button("Continue", Choice::Open(Page::Ending))
        }
        Place::Level(_) | Place::Hub => Row::button("Continue", Choice::GoToHub),
    };
    vec![
        Row::note("Time").with_value(time_text(world.ticks)),
        Row::note("Crew rescued").with_value(format!("{} of {}", team.crew.found, team.crew.all)),
        Row::note("Coins").with_value(format!("{} of {}", team.coins.found, team.coins.all)),
        Row::note("Score").with_value(world.score()),
        way_on,
        Row::button("Play again", Choice::Restart),
    ]
}
