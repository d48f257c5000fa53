//! The program's thread: its turns with the machine, its waits, and its timer interrupt.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use crate::pc::{Pc, Turn};

/// A look at the keyboard, the mouse or the clock takes this long. So a loop of them soon ends a turn.
const POLL_TIME: Duration = Duration::from_micros(50);
/// Any other call takes this long, so that even a program that only draws is shown.
const CALL_TIME: Duration = Duration::from_nanos(20);

pub type Handler = extern "C" fn();

struct Link {
    given: Receiver<Box<Pc>>,
    turns: Sender<Turn>,
}

thread_local! {
    static LINK: RefCell<Option<Link>> = const { RefCell::new(None) };
    static PC: RefCell<Option<Box<Pc>>> = const { RefCell::new(None) };
    static WARNINGS: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
    /// The handler of interrupt 1Ch, if the program has set one.
    pub static TIMER_HANDLER: Cell<Option<Handler>> = const { Cell::new(None) };
}

/// Makes this the program's thread, and waits for its first turn.
pub fn start(given: Receiver<Box<Pc>>, turns: Sender<Turn>) {
    PC.set(given.recv().ok());
    LINK.set(Some(Link { given, turns }));
}

/// Lends the machine for one call of the program's.
pub fn with<T>(work: impl FnOnce(&mut Pc) -> T) -> T {
    wait(CALL_TIME);
    peek(work)
}

/// Lends the machine for a call that only looks at its input.
pub fn poll<T>(work: impl FnOnce(&mut Pc) -> T) -> T {
    wait(POLL_TIME);
    peek(work)
}

fn peek<T>(work: impl FnOnce(&mut Pc) -> T) -> T {
    PC.with_borrow_mut(|pc| match pc {
        Some(pc) => work(pc),
        None => fail("Fastgraph can be called only from the thread of `main`"),
    })
}

pub fn wait(time: Duration) {
    wait_until(peek(|pc| pc.clock.now) + time);
}

/// Lets time pass, with the timer's interrupts and the window's turns that fall in it.
pub fn wait_until(time: Duration) {
    loop {
        let interrupt = peek(|pc| pc.clock.next_timer_interrupt());
        let next = time.min(interrupt);
        while peek(|pc| pc.clock.end_of_turn() < next) {
            end_turn();
        }
        peek(|pc| pc.clock.now = pc.clock.now.max(next));
        // The handler is taken meanwhile, so that one which waits is not called inside itself.
        if next == interrupt
            && let Some(handler) = TIMER_HANDLER.take()
        {
            handler();
            TIMER_HANDLER.set(TIMER_HANDLER.get().or(Some(handler)));
        }
        if next == time {
            return;
        }
    }
}

/// Waits until the window has had a turn.
pub fn wait_for_input() {
    wait_until(peek(|pc| pc.clock.end_of_turn()) + CALL_TIME);
}

fn end_turn() {
    let Some(pc) = PC.take() else { return };
    let given = LINK.with_borrow(|link| {
        let link = link.as_ref()?;
        link.turns.send(Turn::Waiting(pc)).ok()?;
        link.given.recv().ok()
    });
    match given {
        Some(pc) => PC.set(Some(pc)),
        None => rest_for_good(),
    }
}

/// Has the window's thread end the process, once it has finished its files.
pub fn exit(status: i32) -> ! {
    match LINK.with_borrow(|link| link.as_ref().map(|link| link.turns.send(Turn::Exited(status)))) {
        Some(_) => rest_for_good(),
        None => std::process::exit(status),
    }
}

pub fn fail(cause: impl Display) -> ! {
    // If stderr is closed, there is nowhere left to say so.
    _ = writeln!(io::stderr(), "error: {cause}");
    exit(1)
}

/// Tells of a mistake that the program can go on after. Each is told once.
pub fn warn(mistake: String) {
    if WARNINGS.with_borrow_mut(|told| told.insert(mistake.clone())) {
        _ = writeln!(io::stderr(), "note: {mistake}");
    }
}

fn rest_for_good() -> ! {
    loop {
        std::thread::park();
    }
}
