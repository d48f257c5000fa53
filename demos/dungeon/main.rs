//! The interface of a dungeon crawler, at 320x200. The arrows walk and turn, comma and period
//! sidestep, and the mouse moves items. Click a character's bars for the inventory sheet.
//!
//! `cargo run --release --example dungeon`

mod art;
mod fonts;
mod masonry;
mod maze;
mod party;
mod sheet;
mod steering;
mod strip;
mod view;

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::{Flip, Monitor};
use modex::ui::{Magnified, MouseAreas};

use art::{EDGE, GOLD, Pictures, TEXT};
use fonts::Fonts;
use maze::{Move, Pose};
use party::{Item, Member, Slot};
use view::View;

const PICTURE: Size<Screen> = Size::new(320, 200);
const MESSAGE: Point<Screen> = Point::new(3, 176);
const HINT: Point<Screen> = Point::new(3, 188);

/// What a click or a key can do. Characters go by their place in the party.
#[derive(Clone, Copy)]
enum Action {
    Move(Move),
    ToggleSheet(usize),
    CloseSheet,
    Trade(usize, Slot),
}

type Areas = MouseAreas<Action>;

struct Dungeon {
    pose: Pose,
    party: Vec<Member>,
    open_sheet: Option<usize>,
    /// The item on the pointer.
    carried: Option<Item>,
    pointer: Option<Point<Screen>>,
    /// The arrow in use, and the key or button whose release puts it out.
    lit_arrow: Option<(Move, Key)>,
    message: &'static str,
    areas: Areas,
    pictures: Pictures,
    fonts: Fonts,
    view: View,
    monitor: Monitor,
}

impl Dungeon {
    fn new() -> Self {
        let fonts = Fonts::new();
        Self {
            pose: Pose::START,
            party: party::muster(),
            open_sheet: None,
            carried: None,
            pointer: None,
            lit_arrow: None,
            message: "Somewhere ahead, water is running.",
            areas: Areas::default(),
            pictures: Pictures::new(),
            view: View::new(&fonts.carving),
            fonts,
            monitor: Monitor::default(),
        }
    }

    /// In the order of [`draw`](App::draw), so that what is on top gets the click.
    fn list_areas(&mut self) {
        self.areas.clear();
        self.areas.add(view::AREA, Action::CloseSheet);
        strip::list_areas(&self.party, self.open_sheet, &mut self.areas);
        steering::list_areas(&mut self.areas);
        if let Some(number) = self.open_sheet {
            sheet::list_areas(number, &mut self.areas);
        }
    }

    fn act(&mut self, action: Action, key: Key) {
        self.message = "";
        match action {
            Action::Move(step) => {
                self.lit_arrow = Some((step, key));
                match self.pose.after(step) {
                    Some(pose) => self.pose = pose,
                    None => self.message = "The way is shut.",
                }
            }
            Action::ToggleSheet(number) => {
                self.open_sheet = (self.open_sheet != Some(number)).then_some(number);
            }
            Action::CloseSheet => self.open_sheet = None,
            Action::Trade(number, slot) => {
                self.message = if self.party[number].trade(slot, &mut self.carried) {
                    self.carried.map_or("", |item| item.name)
                } else {
                    "That is not worn there."
                };
            }
        }
    }

    fn hint(&self) -> &str {
        match (self.carried, self.open_sheet) {
            (Some(_), _) => "Click a golden slot to put it there.",
            (None, Some(_)) => "Click an item to take it, or the view to go back.",
            (None, None) => "Arrows walk. Click the bars for an inventory.",
        }
    }
}

impl App for Dungeon {
    fn tick(&mut self, input: &Input) -> Flow {
        let letterbox = self.monitor.letterbox(PICTURE, input.window());
        self.pointer = input.pointer().and_then(|at| letterbox.locate(at));
        self.list_areas();
        if let Some(action) = self.areas.clicked(input, |at| letterbox.locate(at)) {
            self.act(action, Key::MouseLeft);
        }
        for (step, key) in steering::ARROWS.into_iter().filter(|&(_, key)| input.pressed(key)) {
            self.act(Action::Move(step), key);
        }
        self.lit_arrow.take_if(|&mut (_, key)| input.released(key));
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let mut screen = Bitmap::new(PICTURE.cast());
        screen.fill(Color::BLACK);
        self.view.draw(&mut screen, self.pose);
        let canvas = &mut Magnified::new(screen.view_mut(), 1);
        canvas.draw_box(view::AREA.inset(-1), EDGE);
        strip::draw(self, canvas);
        steering::draw(self, canvas);
        if let Some(number) = self.open_sheet {
            sheet::draw(self, canvas, number);
        }
        self.fonts.plain.print(canvas, self.message, MESSAGE, GOLD);
        self.fonts.plain.print(canvas, self.hint(), HINT, art::lit(TEXT, 70));
        if let (Some(item), Some(pointer)) = (self.carried, self.pointer) {
            self.pictures.draw_icon(canvas, item.icon, pointer, Flip::NONE, Color::WHITE);
        }
        self.monitor.show(screen.view(), frame);
    }

    fn title(&self) -> &str {
        "Dungeon"
    }

    /// Nothing moves by itself.
    fn is_idle(&self) -> bool {
        true
    }
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(Dungeon::new())
}
