//! Many sprites over a scrolling level. The arrows steer, and Tab switches the renderer.
//!
//! `cargo run --release --example fireflies`

use modex::prelude::*;
use modex::screen::ScreenRenderer;

const FIREFLIES: usize = 200;
/// Level pixels a tick.
const SPEED: i32 = 3;

struct Fireflies {
    level: Level,
    sprites: Vec<Sprite>,
    /// The level's pixel in the middle of the view.
    focus: Point<World>,
    ticks: u32,
    screen: ScreenRenderer,
}

impl App for Fireflies {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks += 1;
        self.screen.tick(input);
        let bounds = self.level.bounds();
        self.focus = bounds.inset(100).nearest(self.focus + input.direction() * SPEED);

        // Each flies a figure of eight around a home, and large primes scatter the homes.
        for (number, sprite) in (0..).zip(&mut self.sprites) {
            let home = Point::new(number * 389 % bounds.right, number * 151 % bounds.bottom);
            let angle = f64::from(self.ticks) / 40.0 + f64::from(number);
            let across = 24.0 * angle.sin();
            let down = 9.0 * (2.0 * angle).sin();
            sprite.position = home + Point::new(across as i32, down as i32);
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let view = self.screen.viewport_around(self.focus, self.level.bounds());
        self.screen.draw(&Scene::new(&self.level, view).with_sprites(&self.sprites), frame);
    }
}

/// A bright dot in a halo, which only modern mode can blend.
fn firefly() -> Art {
    let mut picture = Bitmap::new(Size::new(7, 7));
    let middle = Point::new(3, 3);
    picture.fill_circle(middle, 3, Color::rgba(250, 190, 50, 50));
    picture.fill_circle(middle, 2, Color::rgba(250, 190, 50, 160));
    picture.fill_circle(middle, 1, Color::rgb(255, 250, 190));
    Art::new(picture)
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Fireflies {
        level: modex::files::bundled_level(),
        sprites: vec![Sprite::new(firefly(), Point::ZERO); FIREFLIES],
        focus: Point::new(160, 100),
        ticks: 0,
        screen: ScreenRenderer::default(),
    })
}
