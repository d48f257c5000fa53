//! The game of `docs/tutorial.md`: `cargo run --release --example first_game`

use modex::input::Bindings;
use modex::level::collision::{Body, PIXEL};
use modex::prelude::*;
use modex::scene::{Animation, Clip};
use modex::screen::ScreenRenderer;

const INKS: &[(char, Color)] = &[
    ('#', Color::rgb(176, 44, 56)),
    ('o', Color::rgb(244, 204, 128)),
    ('+', Color::rgb(255, 220, 248)),
    ('*', Color::rgb(168, 60, 192)),
];
const HERO: &str = "..####.. .######. .####### .ooo#o.. .oooooo. ..oooo..
                    .######. o######o o######o .######.";
const GEM: &str = "..++*.. .+++**. ++++*** .+****. ..***.. ...*...";
const GEM_PLACES: [Point<World>; 3] =
    [Point::new(180, 104), Point::new(270, 50), Point::new(370, 84)];

struct Game {
    level: Level,
    body: Body,
    faces_left: bool,
    walk: Animation,
    gems: Vec<Sprite>,
    keys: Bindings<&'static str>,
    screen: ScreenRenderer,
}

impl Game {
    fn new() -> Self {
        let hero = |legs| Art::from_text(&format!("{HERO} {legs}"), INKS);
        let strides = [(hero(".##..##. .##..###"), 5), (hero("..####.. ..#####."), 5)];
        let gem = Art::from_text(GEM, INKS);
        Self {
            level: modex::files::bundled_level(),
            body: Body::new(Rect::new(100, 40, 8, 12)),
            faces_left: false,
            walk: Animation::new(&Clip::new(strides).expect("each frame has its ticks")),
            gems: GEM_PLACES.map(|place| Sprite::new(gem.clone(), place)).into(),
            keys: Bindings::new().with("jump", [Key::Space, Key::PadA]),
            screen: ScreenRenderer::default().with_status_bar(16),
        }
    }
}

impl App for Game {
    fn tick(&mut self, input: &Input) -> Flow {
        self.screen.tick(input);
        let direction = input.direction::<World>().x;
        if direction != 0 {
            self.faces_left = direction < 0;
            self.walk.tick();
        }
        self.body.velocity.x = direction * 2 * PIXEL;
        self.body.fall(PIXEL / 4, 6 * PIXEL);
        self.body.step(&self.level);
        if self.body.is_standing() && self.keys.held(input, "jump") {
            self.body.jump(11 * PIXEL / 2);
        }

        self.gems.retain(|gem| !gem.bounds().overlaps(self.body.bounds()));
        if input.pressed(Key::R) {
            *self = Self::new();
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let mut hero = Sprite::new(self.walk.art().clone(), self.body.position());
        hero.mirrored = self.faces_left;
        let view = self.screen.viewport_around(hero.bounds().middle(), self.level.bounds());
        let mut sprites = self.gems.clone();
        sprites.push(hero);
        let scene = Scene::new(&self.level, view).with_sprites(&sprites);
        let mut drawing = self.screen.draw(&scene, frame);

        let text = match self.gems.len() {
            0 => "You win! R starts again.".to_owned(),
            left => format!("Gems to find: {left}"),
        };
        let mut bar = drawing.status_bar();
        bar.fill_rect(bar.size().bounds(), Color::BLACK);
        bar.print(&text, Point::new(4, 4), Font::WIDE, Color::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Game::new())
}
