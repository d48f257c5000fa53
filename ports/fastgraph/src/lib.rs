//! Fastgraph, the graphics library of 1994, for C programs of that time. It draws on the engine's `Vga`.
//!
//! Such a program owns its loop, and so does a window. So the program runs on a thread of its own,
//! and the two take turns with the [`Pc`](pc::Pc): one turn for each tick. Time passes only when the
//! program waits or polls, so a run repeats exactly, and a program that polls soon ends its turn.

mod calls;
mod card;
mod clock;
mod host;
mod keyboard;
mod mouse;
mod pc;
mod pcx;
mod program;
mod screen_app;
