//! The bar under the level: the brush, the menus, the toolbar and the status line.

use std::fmt::{self, Write};

use super::glyphs::{ICON_WIDTH, ICONS};
use super::{LINE_BYTES, cut, rewrite};
use crate::editor::command::{Command, LAYER_MENU, MENUS, Tool};
use crate::editor::dialogs::{Dialog, Purpose};
use crate::editor::state::State;
use crate::game::catalogue::Class;
use modex::geom::{Point, Rect, Screen, Size};
use modex::level::{Attributes, Tile};
use modex::raster::Font;
use modex::ui::{Canvas, Theme};

pub const HEIGHT: u32 = 32;
/// While the picker is open it is one line, so that a sheet of 1994 fits above it.
pub const PICKER_HEIGHT: u32 = 8;

const FONT: Font = Font::NARROW;
const SWATCH: Rect<Screen> = Rect::new(1, 2, 20, 20);
const STATUS: Point<Screen> = Point::new(2, 23);
const LEFT: i32 = 23;
const MENU_WIDTH: u32 = 35;
/// In the order of their icons.
const TOOLBAR: [Command; 14] = [
    Command::Use(Tool::Brush),
    Command::Use(Tool::Eraser),
    Command::Use(Tool::Rectangle),
    Command::Use(Tool::Line),
    Command::Use(Tool::Fill),
    Command::Use(Tool::Replace),
    Command::Use(Tool::Select),
    Command::Use(Tool::Attributes),
    Command::Use(Tool::Objects),
    Command::Use(Tool::Hand),
    Command::Easel,
    Command::Play,
    Command::Undo,
    Command::Redo,
];
/// So many of its buttons have a letter beside their icon.
const LETTERED: usize = 12;

pub struct Bar {
    line: String,
}

/// The button of one of the menus or, after the last, of the help.
pub fn menu_button(number: usize) -> Rect<Screen> {
    Rect::new(LEFT + number as i32 * MENU_WIDTH as i32, 1, MENU_WIDTH, 10)
}

fn tool_button(number: usize) -> Rect<Screen> {
    let left =
        LEFT + 18 * number.min(LETTERED) as i32 + 11 * number.saturating_sub(LETTERED) as i32;
    Rect::new(left, 12, if number < LETTERED { 18 } else { 11 }, 10)
}

/// What a click on this pixel of the bar does.
pub fn command_at(point: Point<Screen>) -> Option<Command> {
    let help = menu_button(MENUS.len());
    let menus = (0..MENUS.len()).map(|number| (menu_button(number), Command::Menu(number)));
    let tools =
        TOOLBAR.into_iter().enumerate().map(|(number, command)| (tool_button(number), command));
    let layer = Rect::from_edges(help.right, help.top, i32::MAX, help.bottom);
    let others =
        [(help, Command::Help), (SWATCH, Command::Choose), (layer, Command::Menu(LAYER_MENU))];
    menus
        .chain(tools)
        .chain(others)
        .find(|(area, _)| area.contains(point))
        .map(|(_, command)| command)
}

impl Bar {
    /// Fills `canvas`. The view's own `detail` shows beside the brush's tile.
    pub fn draw(&mut self, canvas: &mut dyn Canvas, state: &State, detail: fmt::Arguments<'_>) {
        let (theme, size) = (Theme::of(canvas), canvas.size());
        canvas.fill_rect(size.bounds(), theme.paper);
        if state.is_picking {
            return self.draw_for_picker(canvas, state, theme);
        }
        canvas.fill_rect(Rect::new(0, 0, size.width, 1), theme.faint);
        canvas.draw_box(
            SWATCH,
            if state.hovered == Some(Command::Choose) { theme.accent } else { theme.faint },
        );
        canvas.draw_art(&state.brush.swatch, SWATCH.inset(2).origin());
        draw_buttons(canvas, state, theme);

        let room =
            (size.corner().x - menu_button(MENUS.len()).right).max(0) as u32 / FONT.advance();
        if let Some(layer) = state.document.layer() {
            let ink = if layer.style.visible { theme.accent } else { theme.faint };
            rewrite(
                &mut self.line,
                format_args!("{} {}", state.document.layer_index() + 1, layer.name),
            );
            print_right(canvas, 2, cut(&self.line, room as usize), ink);
        }
        match (&state.gesture, state.cursor) {
            (Some(gesture), _) if !gesture.leaves_a_trail() => {
                rewrite(&mut self.line, format_args!("{}", gesture.span().size()))
            }
            (_, Some(spot)) if state.document.level().size().bounds().contains(spot.cell) => {
                rewrite(&mut self.line, format_args!("{},{}", spot.cell.x, spot.cell.y));
            }
            _ => rewrite(&mut self.line, format_args!("{}", state.document.level().size())),
        }
        print_right(canvas, 13, &self.line, theme.ink);

        match (state.hovered.and_then(Command::entry), state.notice.text()) {
            (_, Some(notice)) if !state.notice.is_long() => {
                return canvas.print(notice, STATUS, FONT, theme.accent);
            }
            (Some((label, chord, _)), _) if !matches!(state.hovered, Some(Command::Menu(_))) => {
                rewrite(&mut self.line, format_args!("{label} ({chord})"))
            }
            _ => self.describe_tool(state, detail),
        }
        canvas.print(&self.line, STATUS, FONT, theme.faint);
        let used = self.line.len();
        rewrite(
            &mut self.line,
            format_args!("{}", state.document.title().trim_end_matches(" - modex")),
        );
        if (used + 2 + self.line.len()) as u32 * FONT.advance() < size.width {
            print_right(canvas, STATUS.y, &self.line, theme.faint);
        }
    }

    fn describe_tool(&mut self, state: &State, detail: fmt::Arguments<'_>) {
        let (line, block) = (&mut self.line, state.brush.block());
        line.clear();
        _ = match state.tool {
            _ if state.easel.is_some() => {
                write!(line, "Right picks a colour, Shift fills, T closes")
            }
            Tool::Brush if block.tiles().len() > 1 => {
                write!(line, "Block {}. {detail}", block.size())
            }
            Tool::Brush => match state.brush.tile().number() {
                Some(number) => write!(line, "Tile {number}. {detail}"),
                None => write!(line, "No tile. {detail}"),
            },
            Tool::Attributes => {
                let is_solid = state.attributes.contains(Attributes::SOLID);
                line.push_str(if is_solid { "Sets solid" } else { "Sets" });
                let named = Attributes::NAMED.iter().skip(if is_solid { 4 } else { 0 });
                for (name, _) in named.filter(|&&(_, flag)| state.attributes.contains(flag)) {
                    line.extend([" ", name.trim_start_matches("solid-")]);
                }
                write!(
                    line,
                    "{}. {}",
                    if state.attributes == Attributes::NONE { " nothing" } else { "" },
                    state.tool.hint()
                )
            }
            Tool::Objects => {
                let object = &state.object_in_hand;
                match Class::of(object)
                    .and_then(Class::choice)
                    .and_then(|choice| Some((choice, choice.of(object)?)))
                {
                    Some((choice, value)) => write!(
                        line,
                        "{} {} (1-{}). {}",
                        choice.values[value],
                        object.class,
                        choice.values.len(),
                        state.tool.hint()
                    ),
                    None => write!(line, "{:.20}. {}", object.class, state.tool.hint()),
                }
            }
            tool => write!(line, "{}", tool.hint()),
        };
    }

    fn draw_for_picker(&mut self, canvas: &mut dyn Canvas, state: &State, theme: Theme) {
        match state.picker.page_number() {
            (_, ..=1) => {
                rewrite(&mut self.line, format_args!("Click a tile, drag a block, or press Esc"))
            }
            (page, pages) => rewrite(
                &mut self.line,
                format_args!("Click or drag. Arrows turn page {page}/{pages}"),
            ),
        }
        canvas.print(&self.line, Point::new(2, 0), FONT, theme.accent);
        if let Some(number) = state.picker.tile().and_then(Tile::number) {
            rewrite(&mut self.line, format_args!("Tile {number}"));
            print_right(canvas, 0, &self.line, theme.ink);
        }
    }
}

impl Default for Bar {
    fn default() -> Self {
        Self { line: String::with_capacity(LINE_BYTES) }
    }
}

fn draw_buttons(canvas: &mut dyn Canvas, state: &State, theme: Theme) {
    let ink_for = |canvas: &mut dyn Canvas, area, command, is_on: bool| match is_on {
        true => {
            canvas.fill_rect(area, theme.accent);
            theme.paper
        }
        false if state.hovered == Some(command) => theme.accent,
        false => theme.ink,
    };
    let menus = MENUS.iter().enumerate().map(|(number, menu)| (menu.0, Command::Menu(number)));
    for (number, (name, command)) in menus.chain([("Help", Command::Help)]).enumerate() {
        let (area, is_open) = (
            menu_button(number),
            matches!(state.dialog, Some(Dialog::Panel(_, Purpose::Menu(open))) if open == number),
        );
        let ink = ink_for(canvas, area, command, is_open);
        canvas.print(
            name,
            area.origin() + Point::new((MENU_WIDTH - FONT.width(name)).div_ceil(2) as i32, 1),
            FONT,
            ink,
        );
    }
    let in_use = if state.easel.is_some() { Command::Easel } else { Command::Use(state.tool) };
    for (number, command) in TOOLBAR.into_iter().enumerate() {
        let (area, is_on) = (tool_button(number), command == in_use);
        let (ink, at) = (ink_for(canvas, area, command, is_on), area.origin() + Point::new(1, 1));
        ICONS[number]
            .iter()
            .for_each(|&dot| canvas.fill_rect(Rect::at(at + dot, Size::new(1, 1)), ink));
        if let Some((_, chord, _)) = command.entry().filter(|_| number < LETTERED) {
            canvas.print(
                chord.key.name(),
                at + Point::new(ICON_WIDTH as i32 + 1, 1),
                FONT,
                if is_on { ink } else { theme.faint },
            );
        }
    }
}

fn print_right(canvas: &mut dyn Canvas, y: i32, text: &str, color: modex::raster::Color) {
    canvas.print(
        text,
        Point::new(canvas.size().corner().x - FONT.width(text) as i32 - 1, y),
        FONT,
        color,
    );
}
