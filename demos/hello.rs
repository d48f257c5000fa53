//! The arrows fly a bird, and Tab switches the renderer: `cargo run --release --example hello`

use modex::prelude::*;
use modex::screen::ScreenRenderer;

struct Hello {
    level: Level,
    bird: Sprite,
    screen: ScreenRenderer,
}

impl App for Hello {
    fn tick(&mut self, input: &Input) -> Flow {
        self.screen.tick(input);
        let moved = self.bird.position + input.direction() * 2;
        self.bird.position = self.level.bounds().inset(16).nearest(moved);
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let view = self.screen.viewport_around(self.bird.position, self.level.bounds());
        let sprites = [self.bird.clone()];
        self.screen.draw(&Scene::new(&self.level, view).with_sprites(&sprites), frame);
    }
}

fn main() -> std::process::ExitCode {
    let shape =
        "##.........## .###.....###. ..####.####.. ....##o##.... .....###..... ....#.#.#....";
    let art = Art::from_text(shape, &[('#', Color::rgb(176, 44, 56)), ('o', Color::WHITE)]);
    let bird = Sprite::new(art, Point::new(150, 40));
    let level = modex::files::bundled_level();
    modex::platform::launch(Hello { level, bird, screen: ScreenRenderer::default() })
}
