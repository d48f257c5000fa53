//! The bar under the level: a small picture of the brush (its swatch), the menus, the toolbar, the
//! edited layer's name and the cell under the pointer.

use std::fmt::Write;

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Color;
use modex::ui::{Button, ButtonRow, ButtonStyle, Canvas, Theme};

use super::bar_text::{FONT, Line, print_at_right};
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::editor::glyph::ink_of;
use crate::editor::keymap::{self, LAYER_MENU, MENUS};
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::TOOLS;

/// The bar's height in pixels of the canvas, with the status line.
pub const HEIGHT: u32 = 32;
/// While the tile picker is open the bar is one line, so that a 320x192 tile sheet fits above it on
/// the classic screen.
pub const PICKER_HEIGHT: u32 = 8;

const SWATCH: Rect<Screen> = Rect::new(1, 2, 20, 20);
const MENUS_ORIGIN: Point<Screen> = Point::new(23, 1);
const TOOLS_ORIGIN: Point<Screen> = Point::new(23, 12);
const BUTTON_HEIGHT: u32 = 10;
const MENU_WIDTH: u32 = 35;
/// The width of a button with just an icon, and of one that also has the letter of its key.
const ICON_BUTTON_WIDTH: u32 = 11;
const LETTERED_BUTTON_WIDTH: u32 = 18;
const ICON_OFFSET: Point<Screen> = Point::new(1, 1);
const LETTER_OFFSET: Point<Screen> = Point::new(10, 2);
/// No more of a layer's name than this is shown, so that it fits a [`Line`].
const MOST_NAME_LETTERS: usize = 100;

/// The buttons that follow those of the tools, with their icons.
const OTHER_BUTTONS: [(Command, &str); 4] = [
    (
        Command::TogglePixelEditor,
        "##..##.. ##..##.. ..##..## ..##..## ##..##.. ##..##.. ..##..## ..##..##",
    ),
    (Command::Play, ".#...... .###.... .#####.. .####### .####### .#####.. .###.... .#......"),
    (Command::Undo, "..#..... .##..... ######.. .##...#. ..#....# .......# ......#. ..####.."),
    (Command::Redo, ".....#.. .....##. ..###### .#...##. #....#.. #....... .#...... ..####.."),
];

pub struct Bar {
    menus: ButtonRow<Command>,
    tools: ButtonRow<Command>,
    /// The command of whatever is under the pointer.
    hovered: Option<Command>,
}

/// The left edge of the button of a menu or, after the last of those, of the help.
pub fn menu_left(number: usize) -> i32 {
    MENUS_ORIGIN.x + (number as u32 * MENU_WIDTH) as i32
}

impl Bar {
    pub fn new() -> Self {
        let mut style = ButtonStyle::default();
        style.height = BUTTON_HEIGHT;
        style.gap = 0;
        style.is_boxed = false;

        let mut menus = ButtonRow::new(MENUS_ORIGIN).with_style(style.clone());
        for (number, menu) in MENUS.iter().enumerate() {
            menus =
                menus.button(Button::new(menu.name, Command::Menu(number)).with_width(MENU_WIDTH));
        }
        menus = menus.button(Button::new("Help", Command::Help).with_width(MENU_WIDTH));

        let mut tools = ButtonRow::new(TOOLS_ORIGIN).with_style(style);
        let others = OTHER_BUTTONS.map(|(command, _)| command);
        for command in (0..TOOLS.len()).map(Command::UseTool).chain(others) {
            let width = match letter_of(command) {
                Some(_) => LETTERED_BUTTON_WIDTH,
                None => ICON_BUTTON_WIDTH,
            };
            tools = tools.button(Button::new("", command).with_width(width));
        }
        Self { menus, tools, hovered: None }
    }

    /// What a click on this pixel of the bar does.
    pub fn command_at(&self, point: Point<Screen>) -> Option<Command> {
        if SWATCH.contains(point) {
            return Some(Command::OfferChoices);
        }
        if layer_name_area().contains(point) {
            return Some(Command::Menu(LAYER_MENU));
        }
        self.menus.at(point).or(self.tools.at(point))
    }

    pub fn hovered(&self) -> Option<Command> {
        self.hovered
    }

    pub fn set_hovered(&mut self, command: Option<Command>) {
        self.hovered = command;
        self.menus.set_focus(command);
        self.tools.set_focus(command);
    }

    /// Fills `canvas`, and lights each button for which `is_on` holds. The status line is left empty.
    pub(super) fn draw(
        &self,
        canvas: &mut dyn Canvas,
        document: &Document,
        toolbox: &Toolbox,
        is_on: impl Fn(Command) -> bool,
    ) {
        let theme = Theme::of(canvas);
        let size = canvas.size();
        canvas.fill_rect(size.bounds(), theme.paper);
        canvas.fill_rect(Rect::new(0, 0, size.width, 1), theme.faint);

        let is_on_swatch = self.hovered == Some(Command::OfferChoices);
        canvas.draw_box(SWATCH, if is_on_swatch { theme.accent } else { theme.faint });
        canvas.draw_art(toolbox.brush().swatch(), SWATCH.inset(2).origin());

        self.menus.draw(canvas, &is_on);
        self.tools.draw_with_icons(canvas, &is_on, |canvas, command, area, ink| {
            draw_icon(canvas, command, area.origin() + ICON_OFFSET, ink);
            if let Some(letter) = letter_of(command) {
                let letter_ink = if is_on(command) { ink } else { theme.faint };
                canvas.print(letter, area.origin() + LETTER_OFFSET, FONT, letter_ink);
            }
        });
        draw_layer_name(canvas, document, theme);
        draw_position_or_size(canvas, document, toolbox, theme);
    }
}

/// Where the layer's name shows: all that is right of the menus, in their row.
fn layer_name_area() -> Rect<Screen> {
    let bottom = MENUS_ORIGIN.y + BUTTON_HEIGHT as i32;
    Rect::from_edges(menu_left(MENUS.len() + 1), MENUS_ORIGIN.y, i32::MAX, bottom)
}

/// The key that gives `command` with no modifier.
fn letter_of(command: Command) -> Option<&'static str> {
    let chord = keymap::entry_of(command)?.chord;
    if chord == keymap::plain(chord.key) { Some(chord.key.name()) } else { None }
}

fn draw_icon(canvas: &mut dyn Canvas, command: Command, at: Point<Screen>, ink: Color) {
    let icon = match command {
        Command::UseTool(number) => TOOLS[number].icon,
        _ => OTHER_BUTTONS.iter().find(|(own, _)| *own == command).map_or("", |(_, icon)| icon),
    };
    for dot in ink_of(icon) {
        canvas.fill_rect(Rect::at(at + dot, Size::new(1, 1)), ink);
    }
}

fn draw_layer_name(canvas: &mut dyn Canvas, document: &Document, theme: Theme) {
    let Some(layer) = document.layer() else { return };
    let room = (canvas.size().corner().x - layer_name_area().left).max(0) as u32;
    let mut line = Line::new();
    _ = write!(line, "{} {:.MOST_NAME_LETTERS$}", document.layer_index() + 1, layer.name);
    while FONT.width(&line) > room {
        line.pop();
    }
    let ink = if layer.style.visible { theme.accent } else { theme.faint };
    print_at_right(canvas, &line, MENUS_ORIGIN.y + 1, ink);
}

/// Gives the size of what is being dragged out, or the cell under the pointer, or the level's size.
fn draw_position_or_size(
    canvas: &mut dyn Canvas,
    document: &Document,
    toolbox: &Toolbox,
    theme: Theme,
) {
    let level_size = document.level().size();
    let mut line = Line::new();
    _ = if let Some(span) = toolbox.dragged_span() {
        write!(line, "{}", span.size())
    } else if let Some(spot) = toolbox.cursor
        && level_size.bounds().contains(spot.cell)
    {
        write!(line, "{},{}", spot.cell.x, spot.cell.y)
    } else {
        write!(line, "{level_size}")
    };
    print_at_right(canvas, &line, TOOLS_ORIGIN.y + 1, theme.ink);
}
