//! The editor as an [`App`]: the order of a tick, and switching between editing and playing.

use modex::audio::Mixer;
use modex::files::{EditableLevel, FileError};
use modex::geom::{Size, Window};
use modex::input::Input;
use modex::inspect::{Inspectable, InspectedScreen};
use modex::platform::{App, Flow, TICKS_PER_SECOND};
use modex::raster::{BitmapMut, Color, FrameTarget};

use super::actions;
use super::input::{keyboard, mouse};
use super::options::EditorOptions;
use super::panels::pixel_editor::PixelEditor;
use super::playtest::Playtest;
use super::workspace::{Exit, Workspace};

const TICKS_BETWEEN_DISK_CHECKS: u32 = TICKS_PER_SECOND / 2;

pub struct Editor {
    options: EditorOptions,
    workspace: Workspace,
    /// While there is a playtest, it gets all input and draws every frame.
    playtest: Option<Playtest>,
    ticks: u32,
}

impl Editor {
    pub fn new(file: EditableLevel, options: &EditorOptions, window: Size<Window>) -> Self {
        let workspace = Workspace::new(file, options);
        let mut editor = Self { options: *options, workspace, playtest: None, ticks: 0 };
        // A tick makes the picture, and a frame may be asked for before the first real one.
        _ = editor.tick(&Input::new(window));
        editor
    }

    /// Gives up whatever is not saved.
    ///
    /// # Errors
    ///
    /// If the last save failed, this gives its error and leaves the edits in the recovery file.
    pub fn finish(mut self) -> Result<(), FileError> {
        let failure = self.workspace.document.take_failed_save();
        // The end of a script is no decision to give up edits that were restored.
        if failure.is_some() || self.workspace.recovery.is_adopted() {
            self.ending();
        } else {
            self.workspace.recovery.discard();
        }
        failure.map_or(Ok(()), Err)
    }

    /// Acts on what the tick's input asked for, and brings the picture up to date.
    fn end_tick(&mut self) -> Flow {
        let mut flow = Flow::Continue;
        match self.workspace.exit.take() {
            None => {}
            Some(Exit::Quit) => flow = Flow::Quit,
            Some(Exit::Playtest(spot)) => {
                let screen = self.workspace.view.screen_mut();
                // The inspector turns to the game, and would never collect its trace of the
                // editor's drawing.
                screen.classic_mut().finish_trace();
                let document = &self.workspace.document;
                self.playtest = Some(Playtest::start(document, spot, screen, &self.options));
            }
        }
        self.workspace.refresh();
        flow
    }
}

#[cfg(test)]
impl Editor {
    pub fn document(&self) -> &super::document::Document {
        &self.workspace.document
    }

    pub fn view(&self) -> &super::views::View {
        &self.workspace.view
    }

    pub fn playtest(&self) -> Option<&Playtest> {
        self.playtest.as_ref()
    }
}

impl App for Editor {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks = self.ticks.wrapping_add(1);
        let workspace = &mut self.workspace;
        workspace.resize(input.window());
        if !input.is_quiet() {
            workspace.panels.dock.invalidate();
        }
        if let Some(playtest) = &mut self.playtest {
            if playtest.tick(input) == Flow::Quit {
                self.playtest = None;
            }
            return Flow::Continue;
        }

        workspace.panels.notice.tick();
        workspace.view.animate(&workspace.document, !input.is_quiet());
        if self.ticks.is_multiple_of(TICKS_BETWEEN_DISK_CHECKS) {
            actions::watch_disk(workspace);
        }
        // As in the 1994 editor that this one follows, a key is handled before the mouse.
        keyboard::handle(workspace, input);
        mouse::handle(workspace, input);
        self.end_tick()
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        self.draw_on(frame.into(), progress);
    }

    fn draw_on(&mut self, frame: FrameTarget<'_>, progress: f64) {
        match &mut self.playtest {
            Some(playtest) => playtest.app().draw_on(frame, progress),
            None => self.workspace.draw(frame),
        }
    }

    fn mixer(&mut self) -> Option<&mut Mixer> {
        self.playtest.as_mut()?.app().mixer()
    }

    fn title(&self) -> &str {
        self.workspace.document.title()
    }

    fn is_idle(&self) -> bool {
        let Workspace { document, panels, view, .. } = &self.workspace;
        let is_previewing = panels.pixel_editor.as_ref().is_some_and(PixelEditor::is_animating);
        self.playtest.is_none()
            && !is_previewing
            && panels.notice.text().is_none()
            && view.is_at_rest(document)
    }

    fn has_news(&mut self) -> bool {
        actions::watch_disk(&mut self.workspace)
    }

    fn tell(&mut self, notice: &str) {
        match &mut self.playtest {
            Some(playtest) => playtest.app().tell(notice),
            None => self.workspace.panels.notify(notice),
        }
    }

    fn ending(&mut self) {
        self.workspace.recovery.flush(&self.workspace.document);
    }

    fn close(&mut self) -> Flow {
        self.playtest = None;
        actions::close_window(&mut self.workspace);
        self.end_tick()
    }
}

impl Inspectable for Editor {
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        if let Some(playtest) = &mut self.playtest {
            return playtest.app().inspected_screen();
        }
        let view = self.workspace.view.last_modern_view();
        let level = self.workspace.document.level();
        InspectedScreen::new(self.workspace.view.screen_mut(), level).with_view(view)
    }

    fn prepare_for_inspection(&mut self) {
        if let Some(playtest) = &mut self.playtest {
            playtest.app().prepare_for_inspection();
        }
    }

    fn is_typing(&self) -> bool {
        self.workspace.panels.has_form()
    }
}
