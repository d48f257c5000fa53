//! Reading gamepads on Linux from the kernel's event devices, which needs no library.

use std::collections::HashSet;
use std::os::unix::fs::DirEntryExt;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::{AbsoluteAxisCode, Device, KeyCode};

use crate::platform::pads::{LEAN, PadState};

const FOLDER: &str = "/dev/input";
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(1);

// Each button is listed by its name on a modern pad, and then on one that the kernel takes for a joystick.
const A: [KeyCode; 2] = [KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER];
// Drivers disagree on which of north and west is the left button, so both fire.
const B: [KeyCode; 5] = [
    KeyCode::BTN_EAST,
    KeyCode::BTN_WEST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_THUMB,
    KeyCode::BTN_THUMB2,
];
const START: [KeyCode; 2] = [KeyCode::BTN_START, KeyCode::BTN_BASE4];

pub(crate) struct Pads {
    plugged_in: Receiver<Device>,
    pads: Vec<(usize, Device)>,
    count: usize,
    /// The watching thread ends when this is dropped.
    _owner: Arc<()>,
}

impl Pads {
    /// Opening a device can take many milliseconds, so another thread looks for new ones.
    pub(crate) fn open() -> Self {
        let (sender, plugged_in) = mpsc::channel();
        let owner = Arc::new(());
        let watched = Arc::downgrade(&owner);
        // With no thread there are no pads, and the keyboard still works.
        _ = thread::Builder::new().name("gamepads".to_owned()).spawn(move || {
            let mut known = HashSet::new();
            while watched.strong_count() > 0 {
                send_new_pads(&mut known, &sender);
                thread::sleep(TIME_BETWEEN_LOOKS);
            }
        });
        Self { plugged_in, pads: Vec::new(), count: 0, _owner: owner }
    }

    pub(crate) fn read(&mut self, connected: &mut Vec<PadState>) {
        for device in self.plugged_in.try_iter() {
            self.count += 1;
            self.pads.push((self.count, device));
        }
        // A device that cannot be read has been unplugged.
        self.pads.retain(|(id, device)| {
            state_of(*id, device).map(|state| connected.push(state)).is_ok()
        });
    }
}

/// Opens the devices whose inodes are not `known`. A pad that is plugged in again gets a new inode.
fn send_new_pads(known: &mut HashSet<u64>, sender: &Sender<Device>) {
    let mut entries: Vec<_> = fs::read_dir(FOLDER).into_iter().flatten().flatten().collect();
    entries.retain(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
    entries.sort_by_key(DirEntryExt::ino);
    known.retain(|&inode| entries.iter().any(|entry| entry.ino() == inode));
    for entry in entries {
        // The user is given a new pad a moment after it appears, so a failure is tried again.
        if !known.contains(&entry.ino())
            && let Ok(device) = Device::open(entry.path())
        {
            known.insert(entry.ino());
            if device.supported_keys().is_some_and(|keys| A.iter().any(|&key| keys.contains(key))) {
                _ = sender.send(device);
            }
        }
    }
}

fn state_of(id: usize, device: &Device) -> io::Result<PadState> {
    let keys = device.get_key_state()?;
    let axes = device.get_abs_state()?;
    let leans = |pair: [AbsoluteAxisCode; 2], sign: f32| {
        let mut readings = pair.into_iter().map(|code| axes[usize::from(code.0)]);
        readings.any(|axis| lean(axis.value, axis.minimum, axis.maximum) * sign > LEAN)
    };
    let across = [AbsoluteAxisCode::ABS_X, AbsoluteAxisCode::ABS_HAT0X];
    let down = [AbsoluteAxisCode::ABS_Y, AbsoluteAxisCode::ABS_HAT0Y];
    let any_held = |codes: &[KeyCode]| codes.iter().any(|&code| keys.contains(code));
    Ok(PadState {
        id,
        left: keys.contains(KeyCode::BTN_DPAD_LEFT) || leans(across, -1.0),
        right: keys.contains(KeyCode::BTN_DPAD_RIGHT) || leans(across, 1.0),
        up: keys.contains(KeyCode::BTN_DPAD_UP) || leans(down, -1.0),
        down: keys.contains(KeyCode::BTN_DPAD_DOWN) || leans(down, 1.0),
        a: any_held(&A),
        b: any_held(&B),
        start: any_held(&START),
    })
}

/// An axis's `value`, from -1 to 1. One that the pad lacks has no range, and is at rest.
fn lean(value: i32, least: i32, most: i32) -> f32 {
    let [value, least, most] = [value, least, most].map(|number| number as f32);
    if most > least { 2.0 * (value - least) / (most - least) - 1.0 } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_and_hats_of_any_range_lean_alike() {
        for (least, most) in [(-32_768, 32_767), (0, 255), (-1, 1)] {
            assert_eq!([lean(least, least, most), lean(most, least, most)], [-1.0, 1.0]);
            assert!(lean(i32::midpoint(least, most), least, most).abs() < 0.01);
        }
        assert_eq!(lean(0, 0, 0), 0.0);
    }
}
