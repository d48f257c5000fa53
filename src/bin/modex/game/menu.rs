//! The menus: what each page lists, where that lies, and what choosing it does.

use super::assets::{LEVELS, SUITS};
use super::controls::{ACTIONS, JUMP};
use super::hud::time_of;
use super::profile::{LOUDEST, Settings};
use super::rules::Event as Sound;
use super::{Game, Place};
use modex::geom::{Point, Rect, Screen, Size};
use modex::input::{Event, Input, Key};
use modex::platform::Flow;

const WIDTH: u32 = 196;
const ROW_HEIGHT: u32 = 12;
const HEADING_HEIGHT: u32 = 22;
const PADDING: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Title,
    Pause,
    Settings,
    Camera,
    Keys(usize),
    Results,
    Ending,
}

#[derive(Clone, Copy)]
enum Choice {
    /// A line that is only read.
    Nothing,
    Open(Page),
    Back,
    Go(Place),
    Restart,
    Dismiss,
    Quit,
    /// Changes a setting, by -1 or 1 for the arrows, or by 0 for a click.
    Adjust(fn(&mut Settings, i32)),
    Bind(usize),
}

pub(super) struct Row {
    pub(super) label: &'static str,
    pub(super) value: String,
    choice: Choice,
}

impl Row {
    pub(super) fn is_button(&self) -> bool {
        !matches!(self.choice, Choice::Nothing)
    }
}

/// An open page. Those that it was opened from are under it.
pub(super) struct Menu {
    pub(super) page: Page,
    pub(super) rows: Vec<Row>,
    pub(super) chosen: usize,
    /// The slot that the next key goes to.
    pub(super) binding: Option<usize>,
}

impl Menu {
    pub(super) fn heading(&self) -> &'static str {
        match self.page {
            Page::Title | Page::Ending => "",
            Page::Pause => "Paused",
            Page::Settings => "Settings",
            Page::Camera => "Camera",
            Page::Keys(0) => "Player 1 keys",
            Page::Keys(_) => "Player 2 keys",
            Page::Results => "Level complete!",
        }
    }

    /// In the middle of the view, or lower where there is a picture above it.
    pub(super) fn panel(&self, view: Size<Screen>) -> Rect<Screen> {
        let (width, heading, drop) = if self.heading().is_empty() {
            (WIDTH * 2 / 3, 0, 48)
        } else {
            (WIDTH, HEADING_HEIGHT, 0)
        };
        let size = Size::new(width, heading + self.rows.len() as u32 * ROW_HEIGHT + 2 * PADDING);
        let spare = view.corner() - size.corner();
        Rect::at(Point::new(spare.x / 2, (spare.y / 2 + drop).min(spare.y).max(0)), size)
    }

    pub(super) fn row_area(&self, row: usize, view: Size<Screen>) -> Rect<Screen> {
        let inside = self.panel(view).inset(PADDING as i32);
        let top = inside.bottom - ((self.rows.len() - row) as u32 * ROW_HEIGHT) as i32;
        Rect::new(inside.left, top, inside.size().width, ROW_HEIGHT)
    }

    /// Moves to the next button that way, round the ends.
    fn step(&mut self, by: i32) {
        let mut rows = (1..=self.rows.len() as i32).map(|steps| {
            (self.chosen as i32 + steps * by).rem_euclid(self.rows.len() as i32) as usize
        });
        self.chosen = rows.find(|&row| self.rows[row].is_button()).unwrap_or(self.chosen);
    }
}

fn wrapped(value: u8, by: i32, count: usize) -> u8 {
    (i32::from(value) + if by == 0 { 1 } else { by }).rem_euclid(count as i32) as u8
}

impl Game {
    pub(super) fn open(&mut self, page: Page) {
        let rows = self.rows(page);
        let chosen = rows.iter().position(Row::is_button).unwrap_or(0);
        self.menus.push(Menu { page, rows, chosen, binding: None });
    }

    fn rows(&self, page: Page) -> Vec<Row> {
        use Choice::*;
        let (settings, world) = (&self.profile.settings.value, &self.stage.world);
        let row = |label, value: String, choice| Row { label, value, choice };
        let button = |label, choice| row(label, String::new(), choice);
        let switch =
            |label, is_on, flip| row(label, if is_on { "On" } else { "Off" }.into(), Adjust(flip));
        let back = button("Back", Back);
        match page {
            Page::Title => vec![
                button("Play", Go(Place::Hub)),
                button("Settings", Open(Page::Settings)),
                button("Quit", Quit),
            ],
            Page::Pause => {
                let first = [
                    button("Resume", Back),
                    button("Settings", Open(Page::Settings)),
                    button("Restart", Restart),
                ];
                let second_player =
                    (world.players.len() > 1).then(|| button("Player 2 leaves", Dismiss));
                let hub = (self.place != Place::Elsewhere)
                    .then(|| button("Level select", Go(Place::Hub)));
                first
                    .into_iter()
                    .chain(second_player)
                    .chain(hub)
                    .chain([button("Quit", Quit)])
                    .collect()
            }
            Page::Settings => vec![
                row(
                    "Colour",
                    SUITS[settings.suits()[0]].0.into(),
                    Adjust(|own, by| own.colour = wrapped(own.colour, by, SUITS.len())),
                ),
                row(
                    "Volume",
                    settings.volume.to_string(),
                    Adjust(|own, by| {
                        let stepped = own.volume.saturating_add_signed(by as i8).min(LOUDEST);
                        own.volume = if by == 0 {
                            wrapped(own.volume, by, usize::from(LOUDEST) + 1)
                        } else {
                            stepped
                        };
                    }),
                ),
                button("Camera", Open(Page::Camera)),
                button("Player 1 keys", Open(Page::Keys(0))),
                button("Player 2 keys", Open(Page::Keys(1))),
                back,
            ],
            Page::Camera => vec![
                row(
                    "Follow",
                    if settings.centred { "Centred" } else { "Dead zone" }.into(),
                    Adjust(|own, _| own.centred ^= true),
                ),
                row(
                    "Dead zone",
                    format!("{}%", settings.dead_zone_percent),
                    Adjust(|own, by| {
                        own.dead_zone_percent =
                            11 + 11 * wrapped((own.dead_zone_percent / 11).saturating_sub(1), by, 7)
                    }),
                ),
                switch("Look up and down", settings.look_up_and_down, |own, _| {
                    own.look_up_and_down ^= true
                }),
                switch("Lead motion", settings.lead_motion, |own, _| own.lead_motion ^= true),
                switch("Lead facing", settings.lead_facing, |own, _| own.lead_facing ^= true),
                switch("Lead the rocket", settings.lead_rocket, |own, _| own.lead_rocket ^= true),
                switch("Show the dead zone", settings.show_camera, |own, _| {
                    own.show_camera ^= true
                }),
                back,
            ],
            Page::Keys(player) => {
                let labels = ACTIONS.into_iter().chain(ACTIONS).chain(["Zoom out", "Zoom in"]);
                let slots = labels
                    .zip(settings.keys.slots())
                    .enumerate()
                    .filter(|(slot, _)| slot / ACTIONS.len() % 2 == player);
                slots
                    .map(|(slot, (label, place))| row(label, place.0.to_string(), Bind(slot)))
                    .chain([back])
                    .collect()
            }
            Page::Results => vec![
                row("Time", time_of(world.ticks).to_string(), Nothing),
                row("Crew rescued", format!("{} of {}", world.crew.found, world.crew.all), Nothing),
                row("Coins", format!("{} of {}", world.coins.found, world.coins.all), Nothing),
                row("Score", world.score.to_string(), Nothing),
                match self.place {
                    Place::Elsewhere => button("Quit", Quit),
                    Place::Level(level) if level + 1 == LEVELS.len() => {
                        button("Continue", Open(Page::Ending))
                    }
                    _ => button("Continue", Go(Place::Hub)),
                },
                button("Play again", Restart),
            ],
            Page::Ending => vec![button("Keep exploring", Go(Place::Hub)), button("Quit", Quit)],
        }
    }

    /// Gives this tick's input to the open menu.
    pub(super) fn use_menu(&mut self, input: &Input) -> Flow {
        let (view, settings) = (self.display.view(), &mut self.profile.settings.value);
        let Some(menu) = self.menus.last_mut() else {
            return Flow::Continue;
        };
        let pressed = |keys: &[Key]| keys.iter().any(|&key| input.pressed(key));
        let (mut choice, mut by) = (Choice::Nothing, 0);
        if let Some(slot) = menu.binding {
            let place = |moment: &modex::input::Moment| {
                if let Event::Press { position, .. } = moment.event { Some(position) } else { None }
            };
            let Some(key) = input.moments().iter().find_map(place) else {
                return Flow::Continue;
            };
            settings.keys.bind(slot, key);
            menu.binding = None;
        } else {
            self.areas.clear();
            (0..menu.rows.len())
                .filter(|&row| menu.rows[row].is_button())
                .for_each(|row| self.areas.add(menu.row_area(row, view), row));
            let has_moved =
                input.moments().iter().any(|moment| matches!(moment.event, Event::Move(_)));
            let hovered = input
                .pointer()
                .filter(|_| has_moved)
                .and_then(|point| self.areas.at(self.renderers.locate(&self.display, point)?));
            let clicked =
                self.areas.clicked(input, |point| self.renderers.locate(&self.display, point));
            menu.chosen = clicked.or(hovered).unwrap_or(menu.chosen);

            let by_either =
                |action| (0..2).any(|player| settings.keys.pressed(input, player, action));
            let [left, right, up, down] =
                [(Key::Left, 0), (Key::Right, 1), (Key::Up, 2), (Key::Down, 3)]
                    .map(|(key, action)| input.pressed(key) || by_either(action));
            let own = menu.rows[menu.chosen].choice;
            // Moving comes first, since the key that jumps may be Up.
            if up != down {
                menu.step(if up { -1 } else { 1 });
                return Flow::Continue;
            } else if clicked.is_some()
                || pressed(&[Key::Enter, Key::PadStart, Key::Pad2Start])
                || by_either(JUMP)
            {
                choice = own;
            } else if left != right && matches!(own, Choice::Adjust(_)) {
                (choice, by) = (own, if left { -1 } else { 1 });
            } else if pressed(&[Key::Escape, Key::PadB, Key::Pad2B]) {
                choice = match menu.page {
                    Page::Title => Choice::Quit,
                    Page::Results | Page::Ending => {
                        menu.rows.iter().find(|row| row.is_button()).map_or(own, |row| row.choice)
                    }
                    _ => Choice::Back,
                };
            } else {
                return Flow::Continue;
            }
        }
        self.choose(choice, by)
    }

    fn choose(&mut self, choice: Choice, by: i32) -> Flow {
        match choice {
            Choice::Nothing => {}
            Choice::Open(page) => self.open(page),
            Choice::Back => _ = self.menus.pop(),
            Choice::Go(place) => self.go(place),
            Choice::Restart => self.restart(),
            Choice::Dismiss => {
                self.stage.world.leave();
                self.menus.clear();
            }
            Choice::Quit => return Flow::Quit,
            Choice::Adjust(adjust) => adjust(&mut self.profile.settings.value, by),
            Choice::Bind(slot) => {
                self.menus.last_mut().into_iter().for_each(|menu| menu.binding = Some(slot))
            }
        }
        if let Some(menu) = self.menus.pop() {
            self.menus.push(Menu { rows: self.rows(menu.page), ..menu });
        }
        self.sound(Sound::Coin);
        self.save();
        Flow::Continue
    }
}
