//! Sprites over a scrolling level. The arrows steer; Tab switches the renderer.
//!
//! `cargo run --release --example fireflies`

use modex::prelude::*;

const FIREFLIES: usize = 200;
/// Level pixels a tick.
const SPEED: i32 = 3;

struct Fireflies {
    level: Level,
    sprites: Vec<Sprite>,
    camera: Point<World>,
    ticks: u32,
    is_classic: bool,
    classic: ClassicRenderer,
    modern: ModernRenderer,
}

impl App for Fireflies {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks += 1;
        self.is_classic ^= input.pressed(Key::Tab);
        let size = self.level.bounds().size().corner();
        self.camera = (self.camera + input.direction() * SPEED)
            .clamp(Point::ZERO, size - SCREEN.corner().cast());

        for (number, sprite) in (0..).zip(&mut self.sprites) {
            let home = Point::new(number * 389 % size.x, number * 151 % size.y);
            let angle = f64::from(self.ticks) / 40.0 + f64::from(number);
            let loop_of_eight = ((24.0 * angle.sin()) as i32, (9.0 * (2.0 * angle).sin()) as i32);
            sprite.position = home + Point::new(loop_of_eight.0, loop_of_eight.1);
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let zoom = Zoom::saturating(f64::from(frame.size().width) / f64::from(SCREEN.width));
        let viewport = Viewport::at(self.camera).with_zoom(zoom);
        let mut scene = Scene::new(&self.level, viewport).with_sprites(&self.sprites);
        if self.is_classic {
            self.classic.draw(&scene, frame);
        } else {
            scene.viewport = viewport.clamped(self.level.bounds(), frame.size().cast());
            self.modern.draw(&scene, frame);
        }
    }
}

/// A bright dot in a halo, which only modern mode can blend.
fn firefly() -> Art {
    Art::new(Bitmap::from_fn(Size::new(7, 7), |at| match (at.x - 3).pow(2) + (at.y - 3).pow(2) {
        ..=1 => Color::rgb(255, 250, 190),
        2..=4 => Color::rgba(250, 190, 50, 160),
        5..=10 => Color::rgba(250, 190, 50, 50),
        _ => Color::TRANSPARENT,
    }))
}

fn main() -> std::process::ExitCode {
    let level = modex::files::bundled_level();
    modex::platform::launch(Fireflies {
        sprites: vec![Sprite::new(firefly(), Point::ZERO); FIREFLIES],
        level,
        camera: Point::ZERO,
        ticks: 0,
        is_classic: true,
        classic: ClassicRenderer::default(),

        modern: ModernRenderer::default(),
    })
}
