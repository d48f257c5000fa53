//! The `scroll` strategy: it keeps the last frame, moves its start, and draws only what that lacks.
//!
//! A plane is a run of layers that scroll together. Where planes move at different speeds the frame
//! cannot be kept, so each plane is, and the frame is put together from them.
//!
//! | File | Job |
//! |---|---|
//! | `scroller` | Chooses what to keep, and draws the frame that way |
//! | `history` | Compares a scene with the last one, through `cell_record` and `sprite_record` |
//! | `damage` | The parts that must be drawn, and whether that costs more than a whole frame |
//! | `patches` | Draws one such part from the tiles, with the sprites that `sprite_index` finds |
//! | `kept_planes` | Keeps each `kept_plane` up to date, and puts them together |
//! | `plane_backoff` | Says when planes are worth filling |

mod cell_record;
mod damage;
mod history;
mod kept_plane;
mod kept_planes;
mod patches;
mod plane_backoff;
mod scroller;
mod sprite_index;
mod sprite_record;

pub(super) use scroller::Scroller;
