//! Calling DOS and the BIOS, and reaching the memory that is theirs.

use super::ports;

pub const INTERRUPT_MASK: u16 = 0x21;
const KEYBOARD_INTERRUPT: u8 = 2;

/// The layout is that of `registers` in `start.s`. Only AX, BX and the carry come back.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub di: u16,
    pub ds: u16,
    pub es: u16,
    pub carry: bool,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct FarPointer {
    pub offset: u16,
    pub segment: u16,
}

unsafe extern "C" {
    fn call_real_mode();
    static mut registers: Registers;
    static mut real_target: FarPointer;
    pub safe static own_segment: u16;
    pub safe static process_segment: u16;
}

/// The interrupts that DOS had masked, while we have masked others.
pub static mut MASK_OF_DOS: Option<u8> = None;

impl FarPointer {
    /// All of our memory is below 640 KB, so real mode can reach any of it.
    pub fn to<T: ?Sized>(pointer: *const T) -> Self {
        let address = pointer.cast::<u8>().expose_provenance();
        Self { offset: (address % 16) as u16, segment: own_segment + (address / 16) as u16 }
    }

    /// A handler in `start.s`, which must run in our own segment.
    pub fn to_handler(handler: unsafe extern "C" fn()) -> Self {
        Self { offset: handler as usize as u16, segment: own_segment }
    }
}

/// Our segments start at the program and wrap round, so they reach what lies before it too.
pub fn pointer_at<T>(segment: u16, offset: u16) -> *mut T {
    let paragraphs = usize::from(segment).wrapping_sub(own_segment.into());
    std::ptr::with_exposed_provenance_mut(paragraphs.wrapping_mul(16).wrapping_add(offset.into()))
}

/// Where real mode keeps the handler of an interrupt.
pub fn vector(number: u8) -> *mut FarPointer {
    pointer_at(0, u16::from(number) * 4)
}

/// # Safety
///
/// Any memory that the registers point to must suit the call.
pub unsafe fn interrupt(number: u8, given: Registers) -> Registers {
    // SAFETY: every vector can be read, and the rest is the caller's promise.
    unsafe { call(vector(number).read_volatile(), given) }
}

/// Calls a handler with the interrupts that DOS expects, such as the floppy's. The keyboard's waits for us.
///
/// # Safety
///
/// As for [`interrupt`], and `handler` must be that of an interrupt.
pub unsafe fn call(handler: FarPointer, given: Registers) -> Registers {
    // SAFETY: there is one thread, and no interrupt uses these statics.
    unsafe {
        real_target = handler;
        registers = given;
        let Some(mask) = MASK_OF_DOS else {
            call_real_mode();
            return registers;
        };
        std::arch::asm!("cli");
        let own_mask = ports::read(INTERRUPT_MASK);
        ports::write(INTERRUPT_MASK, mask | KEYBOARD_INTERRUPT);
        call_real_mode();
        ports::write(INTERRUPT_MASK, own_mask);
        std::arch::asm!("sti");
        registers
    }
}
