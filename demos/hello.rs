//! A scrolling level with a sprite. The arrows fly the bird: `cargo run --release --example hello`

use modex::prelude::*;

struct Hello {
    level: Level,
    bird: Sprite,
    renderer: ClassicRenderer,
}

impl App for Hello {
    fn tick(&mut self, input: &Input) -> Flow {
        self.bird.position += input.direction() * 2;
        self.bird.position = self.level.bounds().inset(16).nearest(self.bird.position);
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let view = Viewport::following(self.bird.position, SCREEN, self.level.bounds());
        let sprites = [self.bird.clone()];
        self.renderer.draw(&Scene::new(&self.level, view).with_sprites(&sprites), frame);
    }
}

fn main() -> std::process::ExitCode {
    let shape =
        "##.........## .###.....###. ..####.####.. ....##o##.... .....###..... ....#.#.#....";
    let art = Art::from_text(shape, &[('#', Color::rgb(176, 44, 56)), ('o', Color::WHITE)]);
    let (level, bird) = (modex::files::bundled_level(), Sprite::new(art, Point::new(150, 40)));
    modex::platform::launch(Hello { level, bird, renderer: ClassicRenderer::default() })
}
