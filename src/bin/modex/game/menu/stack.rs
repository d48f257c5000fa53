//! The menus that are open, and turning a tick's input into a choice in the top one.

use modex::input::{Event, Input, Key};
use modex::screen::ScreenLayout;
use modex::ui::{Align, AtlasFont, Navigation, Panel, PanelStyle, Placement, Response, Row, Tone};

use super::page::{Choice, Page, PageContext};
use crate::game::controls::{Action, Control, Controls};
use crate::game::rules::MAX_PLAYERS;

const WIDTH: u32 = 196;
/// A page with a picture above it is narrower, and lies this far below the middle of the view.
const WIDTH_UNDER_PICTURE: u32 = 130;
const DROP_UNDER_PICTURE: i32 = 48;

/// An open page.
pub struct Menu {
    pub page: Page,
    pub panel: Panel<Choice>,
    /// The action that the next key goes to.
    awaited: Option<Action>,
}

impl Menu {
    /// What Escape means on this page.
    fn cancel_choice(&self) -> Option<Choice> {
        match self.page {
            Page::Title => Some(Choice::Quit),
            // There is nothing to go back to, so Escape chooses the first button.
            Page::Results | Page::Ending => self.panel.rows().iter().find_map(Row::action).copied(),
            _ => Some(Choice::Back),
        }
    }
}

/// The open pages. Each was opened from the one before it, and only the last shows.
#[derive(Default)]
pub struct Menus {
    open: Vec<Menu>,
}

impl Menus {
    /// The menu that shows.
    pub fn top(&self) -> Option<&Menu> {
        self.open.last()
    }

    /// The page that all the others were opened from.
    pub fn first_page(&self) -> Option<Page> {
        self.open.first().map(|menu| menu.page)
    }

    pub fn open(&mut self, page: Page, context: PageContext<'_>) {
        let panel =
            Panel::new(page.heading()).with_style(Self::style_of(page, &context.run.project.font));
        self.open.push(Menu {
            page,
            panel: panel.with_rows(page.rows(context, None)),
            awaited: None,
        });
    }

    pub fn close_top(&mut self) {
        self.open.pop();
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Makes the top menu answer the next key with [`Choice::Rebind`].
    pub fn ask_for_key(&mut self, action: Action) {
        if let Some(menu) = self.open.last_mut() {
            menu.awaited = Some(action);
        }
    }

    /// Lists the top menu's rows again, after something that they show may have changed.
    pub fn refresh(&mut self, context: PageContext<'_>) {
        if let Some(menu) = self.open.last_mut() {
            menu.panel.set_rows(menu.page.rows(context, menu.awaited));
        }
    }

    /// Gives this tick's input to the top menu, and returns what the user chose.
    pub fn update(
        &mut self,
        input: &Input,
        layout: ScreenLayout,
        keys: &Controls,
    ) -> Option<Choice> {
        let menu = self.open.last_mut()?;
        if let Some(action) = menu.awaited {
            let key = first_key_pressed(input)?;
            menu.awaited = None;
            return Some(Choice::Rebind(action, key));
        }
        // A player is often still jumping as a level ends, and that must not end the game.
        let would_quit = menu.panel.selected().and_then(Row::action) == Some(&Choice::Quit);
        let jump_confirms = !(menu.page == Page::Results && would_quit);
        let response = menu.panel.update_with_bindings(
            input,
            layout.canvas(),
            |point| layout.locate(point),
            |navigation| is_pressed(navigation, input, keys, jump_confirms),
        );
        match response? {
            Response::Chosen(choice) => Some(choice),
            Response::Adjusted(Choice::Cycle(setting), step) => Some(Choice::Adjust(setting, step)),
            Response::Cancelled => menu.cancel_choice(),
            _ => None,
        }
    }

    fn style_of(page: Page, heading_font: &AtlasFont) -> PanelStyle {
        let has_picture = page.heading().is_empty();
        let mut style = PanelStyle::default();
        style.title_font = heading_font.clone().into();
        style.title_tone = Tone::Accent;
        style.title_align = Align::Center;
        style.title_height = 22;
        style.row_height = 12;
        style.padding = 5;
        style.indent = 4;
        style.is_paged = page == Page::Levels;
        style.min_width = if has_picture { WIDTH_UNDER_PICTURE } else { WIDTH };
        style.max_width = style.min_width;
        style.placement = Placement::BelowMiddle(if has_picture { DROP_UNDER_PICTURE } else { 0 });
        style
    }
}

/// Menus answer to the arrows, Enter and Escape, and also to either player's own keys.
fn is_pressed(navigation: Navigation, input: &Input, keys: &Controls, jump_confirms: bool) -> bool {
    let by_player = |control| keys.pressed_by_any(input, MAX_PLAYERS, control);
    let any_of = |keys: &[Key]| keys.iter().any(|&key| input.pressed(key));
    match navigation {
        Navigation::Left => input.pressed(Key::Left) || by_player(Control::Left),
        Navigation::Right => input.pressed(Key::Right) || by_player(Control::Right),
        Navigation::Up => input.pressed(Key::Up) || by_player(Control::Up),
        Navigation::Down => input.pressed(Key::Down) || by_player(Control::Down),
        Navigation::Confirm => {
            any_of(&[Key::Enter, Key::PadStart, Key::Pad2Start])
                || (jump_confirms && by_player(Control::Jump))
        }
        Navigation::Cancel => any_of(&[Key::Escape, Key::PadB, Key::Pad2B]),
        _ => false,
    }
}

/// The first key or button that went down in this tick, by its place on a US keyboard.
fn first_key_pressed(input: &Input) -> Option<Key> {
    input.moments().iter().find_map(|moment| match moment.event {
        Event::Press { position, .. } => Some(position),
        _ => None,
    })
}
