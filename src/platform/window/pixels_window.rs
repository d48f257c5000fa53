//! The `winit` event loop, around a window that `pixels` presents to.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::gpu::{self, Gpu};
use super::{Session, winit_input};
use crate::geom::Size;
use crate::platform::{Flow, RunError, TICKS_PER_SECOND};

/// How many times in a row a failed surface is made again.
const MAX_RETRIES: u32 = 3;

pub(super) fn run(session: &mut Session<'_, '_>) -> Result<(), RunError> {
    // Its own message is a path into its source.
    let event_loop =
        EventLoop::new().map_err(|_| RunError::Window("there is no display".into()))?;
    let mut handler = Handler {
        session,
        window: None,
        gpu: None,
        title: String::new(),
        fast_display: None,
        failures: 0,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut handler).map_err(|error| RunError::Window(error.to_string()))?;
    handler.outcome
}

struct Handler<'s, 'a, 'app> {
    session: &'s mut Session<'a, 'app>,
    window: Option<Arc<Window>>,
    gpu: Option<Gpu>,
    title: String,
    /// On a display that is faster than the ticks, the time between its frames, and the next one's.
    fast_display: Option<(Duration, Instant)>,
    failures: u32,
    outcome: Result<(), RunError>,
}

impl Handler<'_, '_, '_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let Size { width, height, .. } = self.session.driver.input.window();
        // Hidden until the GPU is known to work, so that a fallback does not flash two windows.
        let attributes = Window::default_attributes()
            .with_title("")
            .with_inner_size(PhysicalSize::new(width, height))
            .with_visible(false);
        let window = Arc::new(event_loop.create_window(attributes)?);
        self.gpu = Some(Gpu::new(&window)?);
        window.set_visible(true);
        let PhysicalSize { width, height } = gpu::inner_size(&window)?;
        self.session.controls.resize(Size::new(width, height));
        self.measure_display(&window);
        self.window = Some(window);
        Ok(())
    }

    fn measure_display(&mut self, window: &Window) {
        let millihertz =
            window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let fast = millihertz.filter(|&rate| rate > 1000 * (TICKS_PER_SECOND + 1));
        self.fast_display = fast.map(|rate| (Duration::from_secs(1000) / rate, Instant::now()));
    }

    fn redraw(&mut self, window: &Arc<Window>) -> Result<(), Box<dyn Error>> {
        let mut gpu = self.gpu.take().map_or_else(|| Gpu::new(window), Ok)?;
        let progress =
            self.fast_display.map_or(1.0, |_| self.session.clock.progress(Instant::now()));
        gpu.present(window, |frame| self.session.driver.app.draw_between(frame, progress))?;
        self.gpu = Some(gpu);
        Ok(())
    }

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), RunError>) {
        self.outcome = outcome;
        self.gpu = None;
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
        // Wayland names no monitor until the window is shown, and a window can move to another.
        if matches!(
            event,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::Focused(true)
        ) {
            self.measure_display(&window);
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
            // Another program did it. The app hears of it as a close, and may need a window to ask in.
            WindowEvent::Destroyed if id == window.id() => {
                (self.gpu, self.window) = (None, None);
                self.title.clear();
                self.session.controls.close();
                self.resumed(event_loop);
            }
            event => winit_input::translate(event, &mut self.session.controls),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = &self.window else {
            return;
        };
        match self.session.advance(Instant::now()) {
            Ok(Flow::Continue) => {}
            end => return self.stop(event_loop, end.map(drop).map_err(RunError::from)),
        }
        if self.session.controls.take_fullscreen_toggle() {
            window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
        }
        if self.session.retitle(&mut self.title) {
            window.set_title(&self.title);
        }
        let (mut wake, mut is_due) =
            (self.session.next_tick(), std::mem::take(&mut self.session.frame_is_stale));
        if let (Some(wake), Some((period, next_frame))) = (&mut wake, &mut self.fast_display) {
            let now = Instant::now();
            is_due = now >= *next_frame;
            if is_due {
                *next_frame = (*next_frame + *period).max(now);
            }
            *wake = (*wake).min(*next_frame);
        }
        if is_due {
            window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake.unwrap_or(self.session.nap_ends)));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Had we stopped the loop ourselves, the window would be gone.
        if self.window.is_some() {
            self.session.driver.ending();
        }
    }
}
