//! The program as an app: each tick gives it the input and a turn, and a frame shows its card.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use modex::input::Input;
use modex::inspect::InspectableCard;
use modex::platform::{App, Flow};
use modex::raster::{Bitmap, BitmapMut, Color, Monitor};
use modex::vga::Vga;

use crate::pc::{Pc, Turn};

pub struct ScreenApp {
    title: String,
    monitor: Monitor,
    screen: Bitmap<Color>,
    /// While the program has the machine, this is a copy from the start of its turn.
    pc: Box<Pc>,
    is_lent: bool,
    waiting_inputs: Vec<Input>,
    /// A window goes on after this long, if the program is busy with no call to us. A script always waits.
    pub patience: Duration,
    give: Sender<Box<Pc>>,
    turns: Receiver<Turn>,
    pub status: Option<i32>,
}

impl ScreenApp {
    pub fn new(
        title: String,
        monitor: Monitor,
        pc: Pc,
        give: Sender<Box<Pc>>,
        turns: Receiver<Turn>,
    ) -> Self {
        Self {
            title,
            monitor,
            screen: Bitmap::default(),
            pc: Box::new(pc),
            is_lent: false,
            waiting_inputs: Vec::new(),
            patience: Duration::MAX,
            give,
            turns,
            status: None,
        }
    }

    /// Lets the program run until it waits or exits.
    pub fn give_turn(&mut self) -> Flow {
        if !self.is_lent {
            self.is_lent = self.give.send(self.pc.clone()).is_ok();
        }
        match self.turns.recv_timeout(self.patience) {
            Ok(Turn::Waiting(pc)) => {
                self.pc = pc;
                self.is_lent = false;
            }
            Ok(Turn::Exited(status)) => self.status = Some(status),
            Err(RecvTimeoutError::Disconnected) => self.status = Some(1),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if self.status.is_some() { Flow::Quit } else { Flow::Continue }
    }
}

impl App for ScreenApp {
    fn tick(&mut self, input: &Input) -> Flow {
        if self.status.is_some() {
            return Flow::Quit;
        }
        // The copy that is here while the program is busy will be thrown away, so input waits for the machine.
        self.waiting_inputs.push(input.clone());
        if !self.is_lent {
            let Pc { card, clock, keyboard, mouse, .. } = &mut *self.pc;
            for input in self.waiting_inputs.drain(..) {
                let letterbox = self.monitor.letterbox(card.vga.mode().screen(), input.window());
                mouse
                    .take_input(&input, |pixel| Some(letterbox.locate(pixel)?.cast() + card.pan()));
                keyboard.take_input(&input);
            }
            clock.start_turn();
        }
        self.give_turn()
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let Pc { card, mouse, .. } = &*self.pc;
        let size = card.vga.mode().screen().cast();
        if self.screen.size() != size {
            self.screen = Bitmap::new(size);
        }
        if card.is_in_text_mode {
            self.screen.fill(Color::BLACK);
        } else {
            card.vga.scan_out(self.screen.view_mut());
            mouse.draw_arrow(self.screen.view_mut(), card.pan(), card.vga.palette());
        }
        self.monitor.show(self.screen.view(), frame);
    }

    fn title(&self) -> &str {
        &self.title
    }
}

impl InspectableCard for ScreenApp {
    fn card(&mut self) -> &mut Vga {
        &mut self.pc.card.vga
    }

    fn monitor(&self) -> &Monitor {
        &self.monitor
    }
}
