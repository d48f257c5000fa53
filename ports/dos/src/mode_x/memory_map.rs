//! How the 65,536 addresses of video memory are shared out.
//!
//! | Rows of 352 pixels | Use |
//! |---|---|
//! | 0-23 | The status strip, since a split screen shows address 0 |
//! | 24-47 | Where the next strip is drawn |
//! | 48-287 | One page |
//! | 288-527 | The other page |
//! | The rest | The cache of blocks |

use crate::game::STRIP_HEIGHT;
use crate::pc::video_memory::{Address, PITCH};

pub const STRIP_LENGTH: Address = STRIP_HEIGHT as Address * PITCH;
pub const HIDDEN_STRIP: Address = STRIP_LENGTH;
pub const PAGE_LENGTH: Address = 240 * PITCH;
pub const PAGES: [Address; 2] = [2 * STRIP_LENGTH, 2 * STRIP_LENGTH + PAGE_LENGTH];
pub const TILE_CACHE: Address = PAGES[1] + PAGE_LENGTH;
