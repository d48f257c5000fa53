//! The `winit` event loop, around a window that `pixels` or `softbuffer` presents to.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::host::{Host, NO_DISPLAY};
use super::presenter::Presenter;
#[cfg(target_os = "linux")]
use super::x11_pointer::X11Pointer;
use super::{gpu, winit_input};
use crate::geom::Size;
use crate::platform::error::RunError;
use crate::platform::options::Backend;
use crate::platform::stderr::to_stderr;
use crate::platform::tick::{Flow, TICKS_PER_SECOND};
use crate::raster::KeptFrame;

/// How many times in a row the GPU's drawing surface is made again after a failure.
const MAX_RETRIES: u32 = 3;

pub(super) fn run(host: &mut Host<'_, '_>, backend: Backend) -> Result<(), RunError> {
    // winit's own message for this is only a path into its source.
    let event_loop = EventLoop::new().map_err(|_| RunError::Window(NO_DISPLAY.into()))?;
    let mut handler = Handler {
        host,
        backend,
        is_wayland: false,
        #[cfg(target_os = "linux")]
        x11_pointer: X11Pointer::default(),
        window: None,
        presenter: None,
        frame: KeptFrame::default(),
        has_asked_for_redraw: false,
        title: String::new(),
        fast_display: None,
        ticks_shown: None,
        failures: 0,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut handler).map_err(|error| RunError::Window(error.to_string()))?;
    handler.outcome
}

struct Handler<'host, 'session, 'app> {
    host: &'host mut Host<'session, 'app>,
    window: Option<Arc<Window>>,
    presenter: Option<Presenter>,
    backend: Backend,
    is_wayland: bool,
    #[cfg(target_os = "linux")]
    x11_pointer: X11Pointer,
    frame: KeptFrame,
    /// Whether the next redraw is for a new frame. Otherwise the window has lost its picture.
    has_asked_for_redraw: bool,
    title: String,
    fast_display: Option<FastDisplay>,
    /// How many ticks had run when a redraw was last asked for. A minimised window draws nothing,
    /// so asking for as long as the frame is stale would keep the loop spinning.
    ticks_shown: Option<u64>,
    /// How many redraws in a row have failed.
    failures: u32,
    outcome: Result<(), RunError>,
}

/// A display that is faster than the ticks, and so gets frames between them.
struct FastDisplay {
    period: Duration,
    next_frame: Instant,
}

impl FastDisplay {
    fn of(window: &Window) -> Option<Self> {
        let millihertz = window.current_monitor()?.refresh_rate_millihertz()?;
        if millihertz <= 1000 * (TICKS_PER_SECOND + 1) {
            return None;
        }
        Some(Self { period: Duration::from_secs(1000) / millihertz, next_frame: Instant::now() })
    }

    /// Whether a frame is due, which then counts as shown.
    fn take_frame(&mut self) -> bool {
        let now = Instant::now();
        if now < self.next_frame {
            return false;
        }
        self.next_frame = (self.next_frame + self.period).max(now);
        true
    }
}

impl Handler<'_, '_, '_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let Size { width, height, .. } = self.host.session.window();
        // The window is hidden until the GPU is known to work, so that a fallback does not flash two windows.
        let attributes = Window::default_attributes()
            .with_title("")
            .with_inner_size(PhysicalSize::new(width, height))
            .with_window_icon(self.icon())
            .with_visible(false);
        #[cfg(target_os = "linux")]
        let attributes = {
            use winit::platform::wayland::{ActiveEventLoopExtWayland, WindowAttributesExtWayland};

            use super::host::APPLICATION_ID;
            self.is_wayland = event_loop.is_wayland();
            // On X11 this sets the window's class.
            attributes.with_name(APPLICATION_ID, APPLICATION_ID)
        };
        let window = Arc::new(event_loop.create_window(attributes)?);
        self.presenter = Some(self.new_presenter(&window)?);
        window.set_visible(true);
        let PhysicalSize { width, height } = gpu::inner_size(&window)?;
        self.host.controls.resize(Size::new(width, height));
        self.fast_display = FastDisplay::of(&window);
        self.window = Some(window);
        Ok(())
    }

    fn icon(&self) -> Option<Icon> {
        let icon = self.host.icon();
        let bytes = icon.pixels().iter().flat_map(|color| color.to_rgba()).collect();
        Icon::from_rgba(bytes, icon.size().width, icon.size().height).ok()
    }

    /// On Wayland, where minifb cannot take over, softbuffer does.
    fn new_presenter(&mut self, window: &Arc<Window>) -> Result<Presenter, Box<dyn Error>> {
        match Presenter::new(window, self.backend) {
            Err(cause) if self.backend == Backend::Auto && self.is_wayland => {
                to_stderr(format_args!(
                    "note: using softbuffer, because pixels cannot run: {cause}"
                ));
                self.backend = Backend::Softbuffer;
                Presenter::new(window, self.backend)
            }
            outcome => outcome,
        }
    }

    fn redraw(&mut self, window: &Arc<Window>) -> Result<(), Box<dyn Error>> {
        // A failure drops the presenter, so that the next try starts afresh.
        let mut presenter = match self.presenter.take() {
            Some(presenter) => presenter,
            None => self.new_presenter(window)?,
        };
        if !std::mem::take(&mut self.has_asked_for_redraw) {
            presenter.expose();
        }
        presenter.present(window, &mut self.frame, |frame| {
            if self.fast_display.is_some() {
                self.host.session.draw_between(frame);
            } else {
                self.host.session.draw(frame);
            }
        })?;
        self.presenter = Some(presenter);
        Ok(())
    }

    /// Asks for a redraw if one is due, and returns when the loop must next wake.
    fn schedule_frame(&mut self, window: &Window) -> Instant {
        let ticks = Some(self.host.session.ticks());
        let mut is_due = self.ticks_shown != ticks;
        self.ticks_shown = ticks;
        let mut wake = self.host.next_advance();
        if let Some(display) = &mut self.fast_display
            && !self.host.session.is_resting()
        {
            is_due = display.take_frame();
            wake = wake.min(display.next_frame);
        }
        if is_due {
            self.has_asked_for_redraw = true;
            window.request_redraw();
        }
        wake
    }

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), RunError>) {
        self.outcome = outcome;
        self.presenter = None;
        if let Some(window) = self.window.take() {
            window.set_visible(false);
        }
        event_loop.exit();
    }
}

impl ApplicationHandler for Handler<'_, '_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none()
            && let Err(error) = self.open(event_loop)
        {
            self.stop(event_loop, Err(RunError::Window(error.to_string())));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else {
            return;
        };
        #[cfg(target_os = "linux")]
        if !self.is_wayland
            && self.x11_pointer.filter(&event, id, event_loop, &mut self.host.controls)
        {
            return;
        }
        // Wayland names no monitor until the window is shown, and a window can move to another.
        if matches!(
            event,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::Focused(true)
        ) {
            self.fast_display = FastDisplay::of(&window);
        }
        // The system may merge its own request for a redraw with ours.
        if matches!(event, WindowEvent::Occluded(false))
            && let Some(presenter) = &mut self.presenter
        {
            presenter.expose();
        }
        match event {
            WindowEvent::RedrawRequested => match self.redraw(&window) {
                Ok(()) => self.failures = 0,
                Err(_) if self.failures < MAX_RETRIES => {
                    self.failures += 1;
                    window.request_redraw();
                }
                Err(error) => self.stop(event_loop, Err(RunError::Window(error.to_string()))),
            },
            // Another program has destroyed the window. The app hears of that as a request to close,
            // and may need a new window to ask its question in.
            WindowEvent::Destroyed if id == window.id() => {
                self.presenter = None;
                self.window = None;
                self.title.clear();
                self.host.controls.close();
                self.resumed(event_loop);
            }
            event => winit_input::translate(event, &mut self.host.controls),
        }
    }

    #[cfg(target_os = "linux")]
    fn device_event(
        &mut self,
        _: &ActiveEventLoop,
        _: winit::event::DeviceId,
        event: winit::event::DeviceEvent,
    ) {
        self.x11_pointer.note_device(&event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else {
            return;
        };
        let flow = self.host.advance();
        if !matches!(flow, Ok(Flow::Continue)) {
            self.stop(event_loop, flow.map(drop).map_err(RunError::from));
            return;
        }
        if self.host.controls.take_fullscreen_toggle() {
            match window.fullscreen() {
                Some(_) => window.set_fullscreen(None),
                None => window.set_fullscreen(Some(Fullscreen::Borderless(None))),
            }
        }
        if self.host.update_title(&mut self.title) {
            window.set_title(&self.title);
        }
        let wake = self.schedule_frame(&window);
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Had we stopped the loop ourselves, the window would be gone.
        if self.window.is_some() {
            self.host.session.ending();
        }
    }
}
