//! A level's floors and walls, as the exporter wrote them down.

use std::cell::RefCell;
use std::mem;

use super::attributes::Attributes;
use super::collision::{AttributeGrid, Fine, Shape};
use crate::format::GroundRecord;
use crate::format::sizes::SHAPE_BYTES;
use crate::geom::{Cell, Point, Rect, Size, World};

const _: () = assert!(size_of::<Shape>() <= SHAPE_BYTES);

pub struct Ground {
    record: GroundRecord,
    shapes: Vec<Shape>,
    cells: Vec<u8>,
    /// This is kept between searches, so that they do not allocate.
    found: RefCell<Vec<u16>>,
}

impl Ground {
    pub fn new(mut record: GroundRecord, cells: Vec<u8>) -> Self {
        let shapes = mem::take(&mut record.shapes).into_iter().map(|shape| {
            let make = if shape.is_closed { Shape::polygon } else { Shape::polyline };
            make(shape.corners, shape.attributes)
        });
        Self { shapes: shapes.collect(), record, cells, found: RefCell::default() }
    }
}

impl AttributeGrid for Ground {
    fn cell_size(&self) -> Size<World> {
        self.record.cell_size
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let GroundRecord { size, kinds, .. } = &self.record;
        if cell.x as u32 >= size.width || cell.y as u32 >= size.height {
            return Attributes::NONE;
        }
        kinds[usize::from(self.cells[cell.y as usize * size.width as usize + cell.x as usize])]
    }

    fn has_shapes(&self) -> bool {
        self.record.buckets.width > 0
    }

    fn visit_shapes(&self, area: Rect<Fine>, visit: &mut dyn FnMut(&Shape, Point<Fine>)) {
        if !self.has_shapes() {
            return;
        }
        let GroundRecord { placed, bucket_starts, members, .. } = &self.record;
        let mut found = self.found.take();
        self.record.visit_buckets(area, |bucket| {
            for &member in
                &members[bucket_starts[bucket] as usize..bucket_starts[bucket + 1] as usize]
            {
                let placed = &placed[usize::from(member)];
                if self.shapes[usize::from(placed.shape)].bounds().overlaps(area - placed.origin)
                    && let Err(place) = found.binary_search(&member)
                {
                    found.insert(place, member);
                }
            }
        });
        for member in found.drain(..) {
            let placed = &placed[usize::from(member)];
            visit(&self.shapes[usize::from(placed.shape)], placed.origin);
        }
        self.found.replace(found);
    }
}
