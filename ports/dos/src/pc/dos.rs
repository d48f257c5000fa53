//! The services of DOS: files, the console and leaving.

use std::fmt::{self, Display, Write};

use super::real_mode::{self, FarPointer, Registers, pointer_at, process_segment};

const DOS: u8 = 0x21;
const DISK_ERROR_VECTOR: u8 = 0x24;
const STDOUT: u16 = 1;
/// Where DOS's record of a program has the segment of its environment.
const ENVIRONMENT: u16 = 0x2c;
/// This much can be reached from any offset below 16.
const LONGEST_TRANSFER: usize = 0x8000;

unsafe extern "C" {
    fn refuse_disk_error();
}

/// One of DOS's numbers for an error, or one of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DosError(u16);

impl DosError {
    pub const NOT_FOUND: Self = Self(2);
    const DENIED: Self = Self(5);
    pub const DAMAGED: Self = Self(0x100);
    const DISK_FULL: Self = Self(0x101);
}

impl Display for DosError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NOT_FOUND => f.write_str("it is not there"),
            Self::DENIED => f.write_str("it is protected"),
            Self::DAMAGED => f.write_str("it is damaged"),
            Self::DISK_FULL => f.write_str("the disk is full"),
            Self(number) => write!(f, "the disk is protected or not ready (DOS error {number})"),
        }
    }
}

/// An open file. A path is in the bytes of DOS's code page.
pub struct File(u16);

pub enum Origin {
    Start = 0,
    End = 2,
}

pub fn start() {
    // SAFETY: the version takes no memory, and DOS puts this vector back as we leave.
    let version = unsafe {
        real_mode::vector(DISK_ERROR_VECTOR)
            .write_volatile(FarPointer::to_handler(refuse_disk_error));
        real_mode::interrupt(DOS, Registers { ax: 0x3000, ..Registers::default() }).ax as u8
    };
    // An older one does not tell a program where its file is.
    if version < 3 {
        super::fail("This game needs DOS 3.0 or later.");
    }
}

pub fn exit(code: u8) -> ! {
    loop {
        // SAFETY: the call takes no memory.
        _ = unsafe { call(Registers { ax: 0x4c00 | u16::from(code), ..Registers::default() }) };
    }
}

/// The path of the program's file. It follows the environment's variables and a count of two bytes.
pub fn own_path() -> Vec<u8> {
    // SAFETY: DOS keeps the record and the environment for as long as we run.
    let byte = |offset: u16| unsafe {
        pointer_at::<u8>(pointer_at::<u16>(process_segment, ENVIRONMENT).read(), offset).read()
    };
    let end = (0..u16::MAX).find(|&offset| byte(offset) == 0 && byte(offset + 1) == 0);
    (end.unwrap_or(0) + 4..u16::MAX).map(byte).take_while(|&letter| letter != 0).collect()
}

pub fn print_line(line: &dyn Display) {
    struct Console;
    impl Write for Console {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            write_to(STDOUT, text.as_bytes()).map_err(|_| fmt::Error)
        }
    }
    // If the console fails, there is nowhere left to say so.
    _ = write!(Console, "{line}\r\n");
}

pub fn remove(path: &[u8]) -> Result<(), DosError> {
    call_with_path(0x4100, path).map(|_| ())
}

pub fn rename(path: &[u8], new_path: &[u8]) -> Result<(), DosError> {
    let path = [path, b"\0"].concat();
    let new_path = [new_path, b"\0"].concat();
    let FarPointer { segment, offset } = FarPointer::to(&*new_path);
    // SAFETY: DOS only reads the two paths, and each has its end.
    unsafe { call(Registers { es: segment, di: offset, ..pointing(0x5600, &*path) }).map(|_| ()) }
}

impl File {
    pub fn open(path: &[u8]) -> Result<Self, DosError> {
        call_with_path(0x3d00, path).map(Self)
    }

    pub fn create(path: &[u8]) -> Result<Self, DosError> {
        call_with_path(0x3c00, path).map(Self)
    }

    pub fn seek(&self, origin: Origin, distance: i32) -> Result<(), DosError> {
        let ax = 0x4200 | origin as u16;
        let registers = Registers {
            ax,
            bx: self.0,
            cx: (distance >> 16) as u16,
            dx: distance as u16,
            ..Registers::default()
        };
        // SAFETY: the call takes no memory.
        unsafe { call(registers).map(|_| ()) }
    }

    /// Returns how many bytes it has read, which is 0 at the end.
    pub fn read(&self, bytes: &mut [u8]) -> Result<usize, DosError> {
        let cx = bytes.len().min(LONGEST_TRANSFER) as u16;
        // SAFETY: DOS writes no more than `cx` bytes.
        unsafe {
            call(Registers { bx: self.0, cx, ..pointing(0x3f00, bytes.as_mut_ptr()) })
                .map(usize::from)
        }
    }

    /// Writes `bytes`, and waits until they are on the disk.
    pub fn write(self, bytes: &[u8]) -> Result<(), DosError> {
        write_to(self.0, bytes)?;
        let closed = self.close();
        std::mem::forget(self);
        closed
    }

    fn close(&self) -> Result<(), DosError> {
        // SAFETY: the call takes no memory.
        unsafe { call(Registers { ax: 0x3e00, bx: self.0, ..Registers::default() }).map(|_| ()) }
    }
}

impl Drop for File {
    fn drop(&mut self) {
        _ = self.close();
    }
}

fn write_to(handle: u16, bytes: &[u8]) -> Result<(), DosError> {
    for piece in bytes.chunks(LONGEST_TRANSFER) {
        let cx = piece.len() as u16;
        // SAFETY: DOS only reads the piece.
        if unsafe { call(Registers { bx: handle, cx, ..pointing(0x4000, piece) }) }? < cx {
            return Err(DosError::DISK_FULL);
        }
    }
    Ok(())
}

fn call_with_path(ax: u16, path: &[u8]) -> Result<u16, DosError> {
    let path = [path, b"\0"].concat();
    // SAFETY: DOS only reads the path, which has its end.
    unsafe { call(pointing(ax, &*path)) }
}

/// The registers of a call that takes its memory in DS:DX.
fn pointing<T: ?Sized>(ax: u16, memory: *const T) -> Registers {
    let FarPointer { segment, offset } = FarPointer::to(memory);
    Registers { ax, ds: segment, dx: offset, ..Registers::default() }
}

/// # Safety
///
/// Any memory that the registers point to must suit the call.
unsafe fn call(registers: Registers) -> Result<u16, DosError> {
    // SAFETY: that is the caller's promise.
    let answer = unsafe { real_mode::interrupt(DOS, registers) };
    if answer.carry { Err(DosError(answer.ax)) } else { Ok(answer.ax) }
}
