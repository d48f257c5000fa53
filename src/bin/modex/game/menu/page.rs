//! The pages of the menus, and the rows that each lists.

use modex::input::Key;
use modex::ui::Row;

use super::setting::Setting;
use crate::game::controls::{Action, Control};
use crate::game::level_run::LevelRun;
use crate::game::profile::Profile;

use crate::game::place::Place;
use crate::game::time_text::time_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Pause,
    Settings,
    Camera,
    /// The keys of the player with this number, counted from 0.
    Keys(usize),
    /// The levels that are open, in a game with no hub.
    Levels,
    Results,
    Ending,
}

/// What the user asks for in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Open(Page),
    Back,
    GoTo(Place),
    Restart,
    NextEnding,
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
    pub profile: &'a Profile,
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
            Self::Levels => "Levels",
            Self::Results => "Level complete!",
        }
    }

    /// The rows. `awaited` is the action whose new key the page is waiting for.
    pub(super) fn rows(
        self,
        context: PageContext<'_>,
        awaited: Option<Action>,
    ) -> Vec<Row<Choice>> {
        let PageContext { profile, run } = context;
        let settings = profile.settings.value();
        let hero = &run.project.hero;
        let setting_row = |setting: Setting| {
            Row::setting(
                setting.label(),
                setting.value_text(settings, hero),
                Choice::Cycle(setting),
            )
        };
        match self {
            Self::Title => title_rows(context),
            Self::Levels => level_rows(context),
            Self::Pause => pause_rows(context.run),
            Self::Settings => (hero.suits.len() > 1)
                .then(|| setting_row(Setting::Colour))
                .into_iter()
                .chain([setting_row(Setting::Volume)])
                .chain((!profile.has_first_menus).then(|| setting_row(Setting::Music)))
                .chain([
                    Row::button("Camera", Choice::Open(Self::Camera)),
                    Row::button("Player 1 keys", Choice::Open(Self::Keys(0))),
                    Row::button("Player 2 keys", Choice::Open(Self::Keys(1))),
                    Row::button("Back", Choice::Back),
                ])
                .collect(),
            Self::Camera => vec![
                setting_row(Setting::Follow),
                setting_row(Setting::DeadZone),
                setting_row(Setting::LookUpAndDown),
                setting_row(Setting::LeadMotion),
                setting_row(Setting::LeadFacing),
                setting_row(Setting::LeadRocket),
                setting_row(Setting::ShowDeadZone),
                Row::button("Back", Choice::Back),
            ],
            Self::Keys(player) => key_rows(player, profile, awaited),
            Self::Results => result_rows(context.run),
            Self::Ending => vec![way_on_from_ending(run), Row::button("Quit", Choice::Quit)],
        }
    }
}

fn way_on_from_ending(run: &LevelRun) -> Row<Choice> {
    if run.endings().nth(1).is_some() {
        return Row::button("Continue", Choice::NextEnding);
    }
    let next = match run.stage.place {
        Place::Level(level) if level + 1 < run.project.levels.len() => {
            Some(Place::Level(level + 1))
        }
        _ => None,
    };
    match (run.project.hub.is_some(), next) {
        (true, Some(_)) => Row::button("Continue", Choice::GoTo(Place::Hub)),
        (true, None) => Row::button("Keep exploring", Choice::GoTo(Place::Hub)),
        (false, Some(next)) => Row::button("Continue", Choice::GoTo(next)),
        (false, None) => Row::button("Play again", Choice::GoTo(Place::Level(0))),
    }
}

fn title_rows(context: PageContext<'_>) -> Vec<Row<Choice>> {
    let project = &context.run.project;
    let mut rows = Vec::new();
    match context.profile.first_unfinished() {
        _ if project.hub.is_some() => rows.push(Row::button("Play", Choice::GoTo(Place::Hub))),
        Some(level @ 1..) => rows.push(Row::button("Continue", Choice::GoTo(Place::Level(level)))),
        _ => rows.push(Row::button("Play", Choice::GoTo(Place::Level(0)))),
    }
    if project.hub.is_none() && project.levels.len() > 1 && is_open(1, context) {
        rows.push(Row::button("Levels", Choice::Open(Page::Levels)));
    }
    rows.push(Row::button("Settings", Choice::Open(Page::Settings)));
    rows.push(Row::button("Quit", Choice::Quit));
    rows
}

fn level_rows(context: PageContext<'_>) -> Vec<Row<Choice>> {
    let mut rows = Vec::new();
    for (number, level) in context
        .run
        .project
        .levels
        .iter()
        .enumerate()
        .filter(|&(number, _)| is_open(number, context))
    {
        let best = context.profile.best(number).map(|best| time_text(best.ticks).to_string());
        rows.push(
            Row::button(&format!("{:.20}", level.name), Choice::GoTo(Place::Level(number)))
                .with_value(best.unwrap_or_default()),
        );
    }
    rows.push(Row::button("Back", Choice::Back));
    rows
}

/// The book's levels were made for another hero, so none is shut behind one that ours cannot finish.
fn is_open(level: usize, context: PageContext<'_>) -> bool {
    context.run.project.is_the_books() || context.profile.is_open(level)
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
    if run.stage.place != Place::Alone {
        let to_levels = if run.project.hub.is_some() {
            Choice::GoTo(Place::Hub)
        } else {
            Choice::Open(Page::Levels)
        };
        rows.push(Row::button("Level select", to_levels));
    }
    rows.push(Row::button("Quit", Choice::Quit));
    rows
}

/// The first player's page also has the keys of the zoom.
fn key_rows(player: usize, profile: &Profile, awaited: Option<Action>) -> Vec<Row<Choice>> {
    let settings = profile.settings.value();
    let mut actions = Control::ALL.map(|control| Action::Player(player, control)).to_vec();
    if player == 0 && !profile.is_only_classic {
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
    let project = &run.project;
    let way_on = match run.stage.place {
        Place::Alone => Row::button("Quit", Choice::Quit),
        Place::Level(_) if run.endings().next().is_some() => {
            Row::button("Continue", Choice::Open(Page::Ending))
        }
        Place::Level(level) if project.hub.is_none() => {
            Row::button("Continue", Choice::GoTo(Place::Level(level + 1)))
        }
        Place::Level(_) | Place::Hub => Row::button("Continue", Choice::GoTo(Place::Hub)),
    };
    let mut rows = vec![Row::note("Time").with_value(time_text(world.ticks))];
    if run.project.classes.has_rescues() {
        let label = project.rescued_label();
        rows.push(
            Row::note(&label).with_value(format!("{} of {}", team.rescued.found, team.rescued.all)),
        );
    }
    rows.extend([
        Row::note("Coins").with_value(format!("{} of {}", team.coins.found, team.coins.all)),
        Row::note("Score").with_value(world.score()),
        way_on,
        Row::button("Play again", Choice::Restart),
    ]);
    rows
}
