//! The heap, which is all the memory that DOS has given us beyond the program.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::RefCell;
use std::ptr::NonNull;

use linked_list_allocator::Heap;

use super::real_mode::{pointer_at, process_segment};

/// Where DOS's record of a program has the segment at which its memory ends.
const MEMORY_END: u16 = 2;

unsafe extern "C" {
    static mut heap_start: u8;
    static image_end: u8;
}

struct Allocator(RefCell<Heap>);

// SAFETY: there is one thread, and no interrupt allocates.
unsafe impl Sync for Allocator {}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(RefCell::new(Heap::empty()));

pub fn start() {
    let start = &raw mut heap_start;
    let length = pointer_at::<u8>(end_segment(), 0).addr() - start.addr();
    // SAFETY: DOS has given us this memory, and nothing else uses it.
    unsafe { ALLOCATOR.0.borrow_mut().init(start, length) };
}

/// The length of the part of the file that DOS has loaded.
pub fn runtime_bytes() -> u32 {
    (&raw const image_end).addr() as u32
}

/// The bytes that were free before the program was loaded.
pub fn free_at_start() -> usize {
    usize::from(end_segment() - process_segment) * 16
}

fn end_segment() -> u16 {
    // SAFETY: DOS keeps the record for as long as we run.
    unsafe { pointer_at::<u16>(process_segment, MEMORY_END).read() }
}

// SAFETY: `Heap` gives out each block once, with the layout that was asked for.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = self.0.borrow_mut().allocate_first_fit(layout);
        match block {
            Ok(block) => block.as_ptr(),
            Err(()) => {
                super::fail("The game has run out of memory. Free some more, and start it again.")
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives back a block from `alloc`, which is never null.
        unsafe { self.0.borrow_mut().deallocate(NonNull::new_unchecked(block), layout) };
    }
}
