//! The game of `docs/tutorial.md`: `cargo run --release --example first_game`

use modex::prelude::*;

const BODY: Size<World> = Size::new(8, 12);
const RUN_SPEED: i32 = 2;
/// Falling is reckoned in quarters of a pixel a tick.
const JUMP_SPEED: i32 = -20;
const TOP_FALL_SPEED: i32 = 20;

struct Game {
    level: Level,
    hero: Sprite,
    fall: i32,
    gems: Vec<Sprite>,
    renderer: ClassicRenderer,
}

impl Game {
    fn new() -> Self {
        let inks = [
            ('#', Color::rgb(176, 44, 56)),
            ('o', Color::rgb(244, 204, 128)),
            ('+', Color::rgb(255, 220, 248)),
            ('*', Color::rgb(168, 60, 192)),
        ];
        let hero = "..####.. .######. .####### .ooo#o.. .oooooo. ..oooo..
                    .######. o######o o######o .######. .##..##. .##..###";
        let hero = Sprite::new(Art::from_text(hero, &inks), Point::new(100, 40));
        let gem = Art::from_text("..++*.. .+++**. ++++*** .+****. ..***.. ...*...", &inks);
        let gems = [(180, 104), (270, 50), (370, 84)];
        Self {
            level: modex::files::bundled_level(),
            hero,
            fall: 0,
            gems: gems.map(|(x, y)| Sprite::new(gem.clone(), Point::new(x, y))).into(),
            renderer: ClassicRenderer::default().with_status_bar(16),
        }
    }
}

impl Game {
    /// Moves the hero one pixel, unless that would take it into a tile's solid `side`.
    fn step(&mut self, by: Point<World>, side: Attributes) -> bool {
        let (old, level) = (Rect::at(self.hero.position, BODY), &self.level);
        let new = old + by;
        let is_blocked = level.touches(new, side) && !level.touches(old, side);
        let is_free = !is_blocked && new.left >= 0 && new.right <= level.bounds().right;
        if is_free {
            self.hero.position += by;
        }
        is_free
    }

    fn run(&mut self, direction: i32) {
        let side = if direction > 0 { Attributes::SOLID_LEFT } else { Attributes::SOLID_RIGHT };
        for _ in 0..RUN_SPEED {
            self.step(Point::new(direction, 0), side);
        }
        if direction != 0 {
            self.hero.mirrored = direction < 0;
        }
    }

    fn fall(&mut self, wants_to_jump: bool) {
        self.fall = (self.fall + 1).min(TOP_FALL_SPEED);
        let is_rising = self.fall < 0;
        let side = if is_rising { Attributes::SOLID_BOTTOM } else { Attributes::SOLID_TOP };
        let by = Point::new(0, if is_rising { -1 } else { 1 });
        if !(0..=self.fall.abs() / 4).all(|_| self.step(by, side)) {
            self.fall = if wants_to_jump && !is_rising { JUMP_SPEED } else { 0 };
        }
    }
}

impl App for Game {
    fn tick(&mut self, input: &Input) -> Flow {
        self.run(input.direction::<World>().x);
        self.fall(input.held_at(Key::Space));
        self.gems.retain(|gem| !gem.bounds().overlaps(self.hero.bounds()));
        if input.pressed(Key::R) {
            *self = Self::new();
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let middle = self.hero.bounds().middle();
        let view = Viewport::following(middle, self.renderer.view(), self.level.bounds());
        let sprites = [&self.gems[..], std::slice::from_ref(&self.hero)].concat();
        self.renderer.compose(&Scene::new(&self.level, view).with_sprites(&sprites));

        let text = match self.gems.len() {
            0 => "You win! R starts again.".to_owned(),
            left => format!("Gems to find: {left}"),
        };
        let mut bar = self.renderer.status_bar();
        bar.fill_rect(bar.size().bounds(), Color::BLACK);
        bar.print(&text, Point::new(4, 4), Font::WIDE, Color::WHITE);
        self.renderer.show(frame);
    }
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Game::new())
}
