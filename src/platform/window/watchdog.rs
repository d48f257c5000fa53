//! Ending a present, which is the showing of a frame on the GPU, when it is stuck. The `pixels`
//! crate retries a lost or outdated window surface without end, and destroying the device stops
//! that.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pixels::wgpu::Device;

/// A present that takes this long is stuck.
const PRESENT_TIMEOUT: Duration = Duration::from_secs(5);

/// A thread that times each present, and destroys the device at the first that is stuck. Both
/// fields are `None` only while the watchdog is being dropped.
pub(super) struct Watchdog {
    /// Tells the thread of the start and of the end of each present, which come by turns.
    signals: Option<SyncSender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Watchdog {
    pub(super) fn new(device: Device) -> Self {
        let (sender, receiver) = mpsc::sync_channel(2);
        let thread = thread::spawn(move || destroy_when_stuck(&device, &receiver));
        Self { signals: Some(sender), thread: Some(thread) }
    }

    pub(super) fn watch<T>(&self, present: impl FnOnce() -> T) -> T {
        self.signal();
        let outcome = present();
        self.signal();
        outcome
    }

    fn signal(&self) {
        if let Some(signals) = &self.signals {
            _ = signals.send(());
        }
    }
}

/// Drivers crash if the thread is still releasing the device while the program exits.
impl Drop for Watchdog {
    fn drop(&mut self) {
        // Closing the channel ends the thread.
        self.signals = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn destroy_when_stuck(device: &Device, signals: &Receiver<()>) {
    while signals.recv().is_ok() {
        if signals.recv_timeout(PRESENT_TIMEOUT) == Err(RecvTimeoutError::Timeout) {
            device.destroy();
            return;
        }
    }
}
