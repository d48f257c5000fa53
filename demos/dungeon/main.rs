//! The interface of a dungeon crawler, at 320x200. The arrows walk and turn, comma and period
//! sidestep, and the mouse moves items. Click a character's bars for the inventory sheet.
//!
//! `cargo run --release --example dungeon`

mod arrow_pad;
mod art;
mod item_box;
mod look;
mod map;
mod masonry;
mod maze;
mod party;
mod perspective;
mod sheet;
mod state;
mod strip;
mod view;

use modex::prelude::*;
use modex::raster::Monitor;
use modex::ui::{Magnified, MouseAreas, Tone};

use arrow_pad::ArrowPad;
use look::{Look, RAISED};
use state::{Action, State};
use view::View;

const PICTURE: Size<Screen> = Size::new(320, 200);
const MESSAGE_TOP: i32 = 176;
const HINT_TOP: i32 = 188;

struct Dungeon {
    state: State,
    pointer: Option<Point<Screen>>,
    areas: MouseAreas<Action>,
    arrow_pad: ArrowPad,
    look: Look,
    view: View,
    monitor: Monitor,
}

impl Dungeon {
    fn new() -> Self {
        let look = Look::new();
        Self {
            state: State::new(),
            pointer: None,
            areas: MouseAreas::default(),
            arrow_pad: ArrowPad::new(),
            view: View::new(&look.carved_font),
            look,
            monitor: Monitor::default(),
        }
    }

    /// Lists the areas in the order in which they are drawn, so that what is on top gets the click.
    fn list_areas(&mut self) {
        self.areas.clear();
        self.areas.add(view::AREA, Action::CloseSheet);
        strip::list_areas(&self.state, &mut self.areas);
        if let Some(member) = self.state.open_sheet {
            sheet::list_areas(member, &mut self.areas);
        }
    }

    fn draw_interface(&self, canvas: &mut dyn Canvas) {
        let Self { state, look, .. } = self;
        canvas.draw_box(view::AREA.inset(-1), RAISED.faint);
        strip::draw(canvas, look, state);
        map::draw(canvas, look, state.pose);
        self.arrow_pad.draw(canvas, look);
        if let Some(member) = state.open_sheet {
            sheet::draw(canvas, look, &state.party[member], state.carried);
        }
        look.text_line(MESSAGE_TOP, Tone::Accent).draw(canvas, state.message);
        look.text_line(HINT_TOP, Tone::Faint).draw(canvas, state.hint());
        if let Some(item) = state.carried
            && let Some(pointer) = self.pointer
        {
            look.draw_icon(canvas, item.icon, pointer, Flip::NONE, Color::WHITE);
        }
    }
}

impl App for Dungeon {
    fn tick(&mut self, input: &Input) -> Flow {
        let letterbox = self.monitor.letterbox(PICTURE, input.window());
        let locate = |pixel| letterbox.locate(pixel);
        self.pointer = input.pointer().and_then(locate);
        self.list_areas();
        if let Some(action) = self.areas.clicked(input, locate) {
            self.state.act(action);
        }
        for step in self.arrow_pad.update(input, locate) {
            self.state.act(Action::Move(step));
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let mut picture = Bitmap::new(PICTURE.cast());
        picture.fill(Color::BLACK);
        self.view.draw(&mut picture, self.state.pose);
        self.draw_interface(&mut Magnified::new(picture.view_mut(), 1));
        self.monitor.show(picture.view(), frame);
    }

    fn title(&self) -> &str {
        "Dungeon"
    }

    /// Nothing in the dungeon moves by itself.
    fn is_idle(&self) -> bool {
        true
    }
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Dungeon::new())
}
