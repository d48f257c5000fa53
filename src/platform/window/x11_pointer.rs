//! Mending two faults in what `winit` says of the mouse on X11.

use std::cell::OnceCell;

use winit::event::{DeviceEvent, ElementState, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents};
use winit::window::WindowId;
use x11rb::protocol::xproto::{ConnectionExt, QueryPointerReply};
use x11rb::rust_connection::RustConnection;

use crate::geom::Point;
use crate::platform::controls::Controls;

#[derive(Default)]
pub(super) struct X11Pointer {
    server: OnceCell<Option<RustConnection>>,
    /// Where the window was on the screen when the pointer's place in it was last sure.
    origin: Option<[i32; 2]>,
    /// Whether the next turn of the wheel is only the release of the button that stands for it.
    is_wheel_release_due: bool,
}

impl X11Pointer {
    /// Some wheels come as buttons, and `winit` reports a notch for both the press and the release.
    /// Only the device's own event, which comes first, tells them apart.
    pub(super) fn note_device(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button: 4..=7, state } = event {
            self.is_wheel_release_due = *state == ElementState::Released;
        }
    }

    /// The result is whether `event` is false, and must be dropped.
    pub(super) fn filter(
        &mut self,
        event: &WindowEvent,
        window: WindowId,
        event_loop: &ActiveEventLoop,
        controls: &mut Controls,
    ) -> bool {
        match event {
            WindowEvent::MouseWheel { .. } => {
                return std::mem::take(&mut self.is_wheel_release_due);
            }
            // A wheel also works on a window that lacks the focus.
            WindowEvent::CursorEntered { .. } => {
                self.origin = self.query(window).as_ref().map(origin_of);
                self.is_wheel_release_due = false;
                event_loop.listen_device_events(DeviceEvents::Always);
            }
            WindowEvent::CursorLeft { .. } => event_loop.listen_device_events(DeviceEvents::Never),
            // When the window moves under a still mouse, nothing says where the pointer now is.
            WindowEvent::MouseInput { .. } => {
                if let Some(pointer) = self.query(window)
                    && self.origin != Some(origin_of(&pointer))
                {
                    self.origin = Some(origin_of(&pointer));
                    controls.point(Some(Point::new(pointer.win_x.into(), pointer.win_y.into())));
                }
            }
            _ => {}
        }
        false
    }

    fn query(&self, window: WindowId) -> Option<QueryPointerReply> {
        let server =
            self.server.get_or_init(|| Some(RustConnection::connect(None).ok()?.0)).as_ref()?;
        server.query_pointer(u64::from(window) as u32).ok()?.reply().ok()
    }
}

fn origin_of(pointer: &QueryPointerReply) -> [i32; 2] {
    [
        i32::from(pointer.root_x) - i32::from(pointer.win_x),
        i32::from(pointer.root_y) - i32::from(pointer.win_y),
    ]
}
