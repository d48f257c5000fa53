//! Writing down a level's ground: each cell's attributes, and each shape in its place.

use indexmap::IndexSet;
use modex::geom::{Grid, Rect, Size};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, from_pixels};

use super::format::{GroundRecord, PlacedShape, ShapeRecord};
use super::memory::MOST_BYTES;

/// Shapes are looked for this far around the level, in 256ths of a pixel.
const SURROUNDINGS: i32 = 1 << 24;

/// Returns the record, and the kind of each cell.
pub fn ground_of(ground: &dyn AttributeGrid, size: Size<Grid>) -> (GroundRecord, Vec<u8>) {
    let mut cells = Vec::new();
    let mut record = GroundRecord { cell_size: ground.cell_size(), size, ..Default::default() };
    let mut kinds = IndexSet::new();
    for cell in size.bounds().points() {
        // A LEV has flags that mean nothing to the rules. Without them, the kinds fit a byte.
        let own = ground.attributes(cell);
        let named = Attributes::NAMED.iter().map(|&(_, flag)| flag);
        let kind = named.fold(Attributes::NONE, |all, flag| all.with(flag, own.contains(flag)));
        cells.push(kinds.insert_full(kind).0 as u8);
    }
    record.kinds = Vec::from_iter(kinds);
    if ground.has_shapes() {
        add_shapes(ground, &mut record);
    }
    (record, cells)
}

fn add_shapes(ground: &dyn AttributeGrid, record: &mut GroundRecord) {
    let end = record.size.corner().area(record.cell_size).origin();
    let bounds = from_pixels(Rect::from_edges(0, 0, end.x, end.y));
    record.buckets = bounds.cells(GroundRecord::BUCKET).size();
    let mut buckets = vec![Vec::new(); record.buckets.area()];
    let mut shapes = IndexSet::new();
    let mut members = 0;
    ground.visit_shapes(bounds.inset(-SURROUNDINGS), &mut |shape, origin| {
        // Past this the level is refused anyway.
        if members > MOST_BYTES {
            return;
        }
        record.visit_buckets(shape.bounds() + origin, |bucket| {
            buckets[bucket].push(record.placed.len() as u16);
            members += 1;
        });
        let (number, _) = shapes.insert_full(ShapeRecord {
            corners: shape.corners().to_vec(),
            is_closed: shape.is_closed(),
            attributes: shape.attributes(),
        });
        record.placed.push(PlacedShape { shape: number as u16, origin });
    });
    record.shapes = Vec::from_iter(shapes);
    record.bucket_starts.push(0);
    for bucket in buckets {
        record.members.extend(bucket);
        record.bucket_starts.push(record.members.len() as u32);
    }
}
