//! Drawing the interface, on whichever mode's canvas.

use std::fmt::{self, Write};

use super::assets::{Gallery, LEVELS, SUITS, Strip};
use super::menu::{Menu, Page};
use super::profile::{Progress, Settings};
use super::rules::{FULL_ENERGY, FULL_HEALTH, Player, Stance, World};
use modex::geom::{Point, Rect, Screen, Size};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Color, Font};
use modex::scene::Hold;
use modex::ui::{Canvas, Theme};

pub(super) const STRIP_HEIGHT: u32 = 24;
/// The most characters on a line of a sign, on the classic screen.
pub(super) const SIGN_COLUMNS: usize = 46;
const FONT: Font = Font::NARROW;
const LINE_HEIGHT: i32 = 10;
const HEALTH: Color = Color::rgb(0xf3, 0x55, 0x49);
const ENERGY: Color = Color::rgb(0x49, 0x9e, 0xf7);
const FUEL: Color = Color::rgb(0xfb, 0x9a, 0x30);
const DIMMED: Color = Color::rgb(70, 70, 90);

/// Minutes, seconds and tenths.
pub(super) fn time_of(ticks: u32) -> impl fmt::Display {
    let (seconds, tenths) =
        (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    fmt::from_fn(move |f| write!(f, "{}:{:02}.{tenths}", seconds / 60, seconds % 60))
}

/// A canvas, with all that drawing on it needs.
pub(super) struct Hud<'a> {
    canvas: &'a mut dyn Canvas,
    theme: Theme,
    gallery: &'a Gallery,
    settings: &'a Settings,
    /// For formatting, so that a frame does not allocate.
    line: &'a mut String,
}

impl<'a> Hud<'a> {
    pub(super) fn new(
        canvas: &'a mut dyn Canvas,
        gallery: &'a Gallery,
        settings: &'a Settings,
        line: &'a mut String,
    ) -> Self {
        Self { theme: Theme::of(canvas), canvas, gallery, settings, line }
    }

    /// Fills the canvas with an empty strip, and returns its size.
    fn blank_strip(&mut self) -> Size<Screen> {
        let size = self.canvas.size();
        self.canvas.fill_rect(size.bounds(), self.theme.paper);
        self.canvas.fill_rect(Rect::new(0, 0, size.width, 1), self.theme.faint);
        size
    }

    pub(super) fn title_strip(&mut self) {
        let middle = self.blank_strip().corner().x / 2;
        self.centred(
            middle,
            9,
            self.theme.faint,
            format_args!("Tab: Mode X   F9: inspector   F11: fullscreen"),
        );
    }

    pub(super) fn strip(&mut self, world: &World) {
        let size = self.blank_strip();
        let left = (size.corner().x - 320).max(0) / 2;
        for (number, suit) in self.settings.suits().into_iter().enumerate() {
            let at = Point::new(left + 4 + 62 * number as i32, 4);
            let Some(player) = world.players.get(number) else {
                self.print(at, self.theme.faint, format_args!("Player 2:"));
                self.print(
                    at + Point::new(0, 9),
                    self.theme.faint,
                    format_args!(
                        "press {:.4}",
                        self.settings.keys.players[1][super::controls::JUMP].0.name()
                    ),
                );
                continue;
            };
            self.canvas.fill_rect(Rect::at(at, Size::new(4, 17)), SUITS[suit].1);
            self.bars(player, at + Point::new(6, 0), 50);
        }
        self.count(Strip::COIN, Point::new(left + 128, 4), format_args!("{}", world.coins.found));
        self.count(
            Strip::HELMET,
            Point::new(left + 164, 4),
            format_args!("{}/{}", world.crew.found, world.crew.all),
        );
        for (place, color) in (0..).zip((0..4).filter(|&color| world.keys[color as usize] > 0)) {
            self.canvas.draw_art(
                self.gallery.frame(Strip::KEY, color),
                Point::new(left + 204 + 11 * place, 4),
            );
        }
        self.count(
            Strip::CLOCK,
            Point::new(left + 256, 4),
            format_args!("{}", time_of(world.ticks)),
        );
    }

    /// Health, and under it the fuel of a rocket or else the energy for shots.
    fn bars(&mut self, player: &Player, at: Point<Screen>, width: u32) {
        let (value, most, color) = match player.stance {
            Stance::Riding { fuel, full, .. } => (fuel, full, FUEL),
            _ => (player.energy, FULL_ENERGY, ENERGY),
        };
        let heart = Size::new(width / FULL_HEALTH + 1, 10);
        for number in 0..FULL_HEALTH {
            let area = Rect::at(at + Point::new((number * (heart.width - 1)) as i32, 0), heart);
            self.theme.draw_bar(self.canvas, area, player.health.saturating_sub(number), 1, HEALTH);
        }
        self.theme.draw_bar(
            self.canvas,
            Rect::at(at + Point::new(0, 11), Size::new(width + 1, 6)),
            value,
            most,
            color,
        );
    }

    pub(super) fn inventory(&mut self, world: &World, title: &str) {
        let size = Size::new(224, 136);
        let spare = self.canvas.size().corner() - size.corner();
        let panel = Rect::at(Point::new(spare.x / 2, spare.y / 2), size);
        self.theme.draw_panel(self.canvas, panel);
        self.heading(title, panel.top + 6, self.theme.accent);
        let at = |x, y| panel.origin() + Point::new(x, y);
        for ((player, suit), x) in world.players.iter().zip(self.settings.suits()).zip([12, 120]) {
            self.canvas.draw_art(
                self.gallery.frame(Strip::PORTRAIT.in_suit(suit), player.is_dead().into()),
                at(x, 28),
            );
            self.canvas.draw_box(Rect::at(at(x, 28), Size::new(20, 20)).inset(-1), SUITS[suit].1);
            self.bars(player, at(x + 26, 30), 65);
        }
        for (color, held) in (0..).zip(world.keys) {
            let (art, slot) = (
                self.gallery.frame(Strip::KEY, color),
                Rect::at(at(11 + 52 * color as i32, 58), Size::new(22, 22)),
            );
            self.theme.draw_panel(self.canvas, slot);
            self.canvas.blit(
                art,
                slot.inset(3).origin(),
                art.style().tinted(if held > 0 { Color::WHITE } else { DIMMED }),
            );
            self.print(
                slot.origin() + Point::new(26, 7),
                if held > 0 { self.theme.ink } else { self.theme.faint },
                format_args!("x{held}"),
            );
        }
        self.count(
            Strip::COIN,
            at(12, 90),
            format_args!("{} of {}", world.coins.found, world.coins.all),
        );
        self.count(
            Strip::HELMET,
            at(120, 90),
            format_args!("{} of {} crew", world.crew.found, world.crew.all),
        );
        self.count(Strip::STAR, at(12, 110), format_args!("{} points", world.score));
        self.count(Strip::CLOCK, at(120, 110), format_args!("{}", time_of(world.ticks)));
    }

    pub(super) fn menu(&mut self, menu: &Menu, progress: &Progress, ticks: u32) {
        let view = self.canvas.size();
        let panel = menu.panel(view);
        let above = |height: u32| Point::new(0, panel.top - height as i32 - 14);
        match menu.page {
            Page::Title => {
                let logo = &self.gallery.logo;
                self.canvas.draw_art(
                    logo,
                    above(logo.size().height)
                        + Point::new((view.corner().x - logo.size().corner().x) / 2, 0),
                );
            }
            Page::Ending => self.ending(panel.top, progress, ticks),
            _ => {}
        }
        self.theme.draw_panel(self.canvas, panel);
        self.heading(menu.heading(), panel.top + 7, self.theme.accent);
        for (number, row) in menu.rows.iter().enumerate() {
            let is_chosen = number == menu.chosen;
            let value =
                if is_chosen && menu.binding.is_some() { "Press a key" } else { &row.value };
            self.theme.draw_button(
                self.canvas,
                menu.row_area(number, view),
                row.label,
                value,
                is_chosen,
            );
        }
    }

    /// The ship on its way home, above row `bottom`.
    fn ending(&mut self, bottom: i32, progress: &Progress, ticks: u32) {
        let size = self.canvas.size();
        self.canvas.fill_rect(size.bounds(), self.theme.paper);
        for star in 0..90u32 {
            let (scatter, speed) = (star.wrapping_mul(0x9e37_79b1), 1 + star % 3);
            let x = size.width
                - (scatter >> 8).wrapping_add(ticks.wrapping_mul(speed) / 2) % size.width.max(1);
            let y = scatter.wrapping_mul(scatter).rotate_left(11) % size.height.max(1);
            self.canvas.fill_rect(
                Rect::new(x as i32, y as i32, speed, 1),
                if speed == 3 { self.theme.ink } else { self.theme.faint },
            );
        }
        let (ship, bob) = (&self.gallery.ship, [0, 1, 2, 2, 1, 0][(ticks / 12 % 6) as usize]);
        self.canvas.draw_art(
            ship,
            Point::new((size.corner().x - ship.size().corner().x) / 2, bottom - 80 + bob),
        );
        self.heading("Homeward bound!", bottom - 104, self.theme.accent);
        let crew: u32 =
            (0..LEVELS.len()).filter_map(|level| progress.best(level)).map(|best| best.crew).sum();
        self.centred(
            size.corner().x / 2,
            bottom - 20,
            self.theme.ink,
            format_args!("Crew rescued: {crew}. Thank you for playing!"),
        );
    }

    /// A box of text at the top.
    pub(super) fn sign(&mut self, lines: &[String]) {
        let Some(width) = lines.iter().map(|line| FONT.width(line)).max() else {
            return;
        };
        let middle = self.canvas.size().corner().x / 2;
        let height = lines.len() as u32 * LINE_HEIGHT as u32 + 8;
        self.theme.draw_panel(
            self.canvas,
            Rect::new(middle - width as i32 / 2 - 7, 12, width + 14, height),
        );
        for (line, number) in lines.iter().zip(0..) {
            self.centred(middle, 17 + number * LINE_HEIGHT, self.theme.ink, format_args!("{line}"));
        }
    }

    /// A tag over a gate whose top is at `top`, with its number and the best result.
    pub(super) fn gate(&mut self, top: Point<Screen>, level: usize, progress: &Progress) {
        let best = progress.best(level);
        let (width, lines) = if best.is_some() { (48, 3) } else { (13, 1) };
        let tag = Rect::new(
            top.x - width / 2,
            top.y - 6 - lines * LINE_HEIGHT,
            width as u32,
            (lines * LINE_HEIGHT + 3) as u32,
        );
        self.theme.draw_panel(self.canvas, tag);
        let ink = if progress.is_open(level) { self.theme.accent } else { self.theme.faint };
        self.centred(top.x + 1, tag.top + 3, ink, format_args!("{}", level + 1));
        if let Some(best) = best {
            self.centred(
                top.x + 1,
                tag.top + 3 + LINE_HEIGHT,
                self.theme.ink,
                format_args!("{}", time_of(best.ticks)),
            );
            self.centred(
                top.x + 1,
                tag.top + 3 + 2 * LINE_HEIGHT,
                self.theme.ink,
                format_args!("{} crew", best.crew),
            );
        }
    }

    /// Large text across the view, with a line under it.
    pub(super) fn banner(&mut self, heading: &str, line: fmt::Arguments<'_>) {
        let Point { x, y, .. } = self.canvas.size().corner();
        self.heading(heading, y / 3, Color::WHITE);
        self.centred(x / 2 + 1, y / 3 + 19, self.theme.paper, line);
        self.centred(x / 2, y / 3 + 18, self.theme.ink, line);
    }

    pub(super) fn zoom(&mut self, factor: f64) {
        let area = Rect::new(12, self.canvas.size().corner().y - 26, 70, 14);
        self.theme.draw_panel(self.canvas, area);
        self.centred(
            area.left + 35,
            area.top + 3,
            self.theme.accent,
            format_args!("Zoom {factor:.2}"),
        );
    }

    /// The camera's box. An edge is blue while it holds the view, and red while the level does.
    pub(super) fn dead_zone(&mut self, view: Rect<Screen>, share: f64, holds: [Option<Hold>; 2]) {
        let margin = |length: u32| (f64::from(length) * (1.0 - share) / 2.0) as i32 - 1;
        let (across, down) = (margin(view.size().width), margin(view.size().height));
        let sides = Rect::from_edges(
            view.left + across,
            view.top + down,
            view.right - across,
            view.bottom - down,
        )
        .outline(1);
        for (side, (axis, sign)) in sides.into_iter().zip([(1, -1), (1, 1), (0, -1), (0, 1)]) {
            let color = match holds[axis] {
                Some(Hold::DeadZone(own)) if own == sign => ENERGY,
                Some(Hold::Level(own)) if own == sign => HEALTH,
                _ => self.theme.ink,
            };
            self.canvas.fill_rect(side, color);
        }
    }

    fn heading(&mut self, text: &str, y: i32, tint: Color) {
        let x = (self.canvas.size().corner().x - self.gallery.heading.width(text) as i32) / 2;
        self.gallery.heading.print(self.canvas, text, Point::new(x, y), tint);
    }

    fn count(&mut self, icon: Strip, at: Point<Screen>, text: fmt::Arguments<'_>) {
        self.canvas.draw_art(self.gallery.frame(icon, 0), at);
        self.print(at + Point::new(17, 5), self.theme.ink, text);
    }

    fn centred(&mut self, x: i32, y: i32, ink: Color, text: fmt::Arguments<'_>) {
        self.line.clear();
        _ = self.line.write_fmt(text);
        self.canvas.print(
            self.line,
            Point::new(x - FONT.width(self.line) as i32 / 2, y),
            FONT,
            ink,
        );
    }

    fn print(&mut self, at: Point<Screen>, ink: Color, text: fmt::Arguments<'_>) {
        self.line.clear();
        _ = self.line.write_fmt(text);
        self.canvas.print(self.line, at, FONT, ink);
    }
}
