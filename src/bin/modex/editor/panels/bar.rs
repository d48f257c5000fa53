//! The bar under the level: a small picture of the brush (its swatch), the menus, the toolbar, the
//! edited layer's name and the cell under the pointer.

use std::fmt::Write;

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Color;
use modex::ui::{Button, ButtonRow, ButtonStyle, Canvas, Theme};

use super::bar_text::{FONT, Line, print_at_right};
use super::tooltip;
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::editor::edition::{Edition, Novelty};
use crate::editor::glyph::ink_of;
use crate::editor::keymap::{self, Keymap, LAYER_MENU};
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::{TERRAIN_TOOL, TOOLS};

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
/// With six menus, each button is only so much wider than its name, to leave room for the layer's.
const MENU_PADDING: u32 = 5;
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
    pub(super) keymap: &'static Keymap,
    menus: ButtonRow<Command>,
    tools: ButtonRow<Command>,
    /// The command of whatever is under the pointer.
    hovered: Option<Command>,
}

impl Bar {
    pub fn new(edition: Edition) -> Self {
        let keymap = Keymap::of(edition);
        let is_long = edition.has(Novelty::LongerMenus);
        let mut style = ButtonStyle::default();
        style.height = BUTTON_HEIGHT;
        style.gap = 0;
        style.is_boxed = false;

        let mut menus = ButtonRow::new(MENUS_ORIGIN).with_style(style.clone());
        let named = keymap
            .menus
            .iter()
            .enumerate()
            .map(|(number, menu)| (menu.name, Command::Menu(number)));
        for (name, command) in named.chain([("Help", Command::Help)]) {
            let width = if is_long { FONT.width(name) + MENU_PADDING } else { MENU_WIDTH };
            menus = menus.button(Button::new(name, command).with_width(width));
        }

        let mut tools = ButtonRow::new(TOOLS_ORIGIN).with_style(style);
        let shown_tools = (0..TOOLS.len()).filter(|&number| is_long || number != TERRAIN_TOOL);
        let others = OTHER_BUTTONS.map(|(command, _)| command);
        for command in shown_tools.map(Command::UseTool).chain(others) {
            let width = match letter_of(command, keymap) {
                Some(_) => LETTERED_BUTTON_WIDTH,
                None => ICON_BUTTON_WIDTH,
            };
            tools = tools.button(Button::new("", command).with_width(width));
        }
        Self { keymap, menus, tools, hovered: None }
    }

    /// The left edge of the button of a menu.
    pub fn menu_left(&self, number: usize) -> i32 {
        self.menus.area(Command::Menu(number)).unwrap_or_default().left
    }

    /// Draws the tooltip of the tool's button under the pointer, on the `canvas` above the bar.
    pub(super) fn draw_tooltip(&self, canvas: &mut dyn Canvas) {
        let Some(command) = self.hovered else { return };
        let Some(button) = self.tools.area(command) else { return };
        let Some(entry) = self.keymap.entry_of(command) else { return };
        let mut line = Line::new();
        _ = write!(line, "{} ({})", entry.label, entry.chord);
        if let Command::UseTool(number) = command {
            _ = write!(line, ". {}", TOOLS[number].hint);
        }
        let top_of_bar = Rect::new(button.left, canvas.size().corner().y, 1, 1);
        tooltip::draw(canvas, &line, top_of_bar);
    }

    /// Where the layer's name shows: all that is right of the menus, in their row.
    fn layer_name_area(&self) -> Rect<Screen> {
        let help = self.menus.area(Command::Help).unwrap_or_default();
        Rect::from_edges(help.right, help.top, i32::MAX, help.bottom)
    }

    /// What a click on this pixel of the bar does.
    pub fn command_at(&self, point: Point<Screen>) -> Option<Command> {
        if SWATCH.contains(point) {
            return Some(Command::OfferChoices);
        }
        if self.layer_name_area().contains(point) {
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
            if let Some(letter) = letter_of(command, self.keymap) {
                let letter_ink = if is_on(command) { ink } else { theme.faint };
                canvas.print(letter, area.origin() + LETTER_OFFSET, FONT, letter_ink);
            }
        });
        draw_layer_name(canvas, document, self.layer_name_area().left, theme);
        draw_position_or_size(canvas, document, toolbox, theme);
    }
}

/// The key that gives `command` with no modifier.
fn letter_of(command: Command, keymap: &Keymap) -> Option<&'static str> {
    let chord = keymap.entry_of(command)?.chord;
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

fn draw_layer_name(canvas: &mut dyn Canvas, document: &Document, left: i32, theme: Theme) {
    let Some(layer) = document.layer() else { return };
    let room = (canvas.size().corner().x - left).max(0) as u32;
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
