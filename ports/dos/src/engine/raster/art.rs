//! Stand-ins for pictures. Their pixels stay on the disk until they are drawn.

use std::rc::Rc;

use super::blit_style::Blit;
use super::layout::Layout;
use crate::format::sprites::ArtRecord;
use crate::geom::Size;

pub type Art = ArtRecord;

impl Art {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn style(&self) -> Blit {
        if self.is_opaque { Blit::OPAQUE } else { Blit::KEYED }
    }

    pub fn id(&self) -> u64 {
        u64::from(self.group) << 32 | u64::from(self.offset)
    }
}

#[derive(Clone, Debug)]
pub struct Atlas {
    pub cells: Rc<[Option<Art>]>,
    pub layout: Layout,
}

impl Atlas {
    pub fn get(&self, number: u32) -> Option<&Art> {
        self.cells.get(number as usize)?.as_ref()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }
}
