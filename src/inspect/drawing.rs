//! Putting a frame of the inspector together: the app's picture, its memory, and the readouts,
//! which are the buttons and the numbers under the picture.

use super::buffer_view;
use super::memory_view::MemoryView;
use super::palette_view::PaletteView;
use super::readouts::{Pointed, Readouts};
use super::state::InspectorState;
use super::subject::Subject;
use crate::geom::Point;
use crate::raster::{Bitmap, BitmapMut, Color};
use crate::ui::{Canvas, Magnified, Theme};
use crate::vga::Vga;

pub(super) fn draw(state: &InspectorState, app: &mut Subject<'_>, mut frame: BitmapMut<'_, Color>) {
    let layout = &state.layout;
    let recording = &state.recording;
    let paper = Theme::of(&Magnified::new(frame.view_mut(), 1)).paper;
    frame.fill(paper);

    let mut picture = frame.crop_mut(layout.picture.cast());
    if let Some(replay) = &recording.replay {
        let mut scanned = Bitmap::new(replay.card().mode().screen().cast());
        replay.card().scan_out(scanned.view_mut());
        app.monitor().show(scanned.view(), picture);
        let memory_view = MemoryView::new(layout, replay.card(), state.is_by_plane);
        memory_view.draw(&mut frame, replay, &recording.new_cells, state.pace.is_paused);
        if let Some(page) = state.lesson.as_ref().and_then(|lesson| lesson.page(replay)) {
            memory_view.point_out(&mut frame, page);
        }
    } else if let Some(inspected) = &app.screen() {
        picture.copy_from(recording.picture.view(), Point::ZERO);
        buffer_view::draw(&mut frame, layout, inspected, recording.picture.view());
    }

    let mut canvas = Magnified::new(frame.crop_mut(layout.readouts.cast()), layout.scale);
    draw_readouts(state, app, &mut canvas);
}

fn draw_readouts(state: &InspectorState, app: &mut Subject<'_>, canvas: &mut dyn Canvas) {
    state.toolbar.draw(canvas, |control| state.is_on(control));
    state.lesson_buttons().draw(canvas, |_| false);
    let palette_view = PaletteView::new(canvas.size(), state.layout.has_wide_readouts());
    let strategy = app.screen().map(|inspected| inspected.screen.strategy().name());

    let mut readouts =
        Readouts::new(canvas, state.recording.replay.is_some().then(|| palette_view.area()));
    readouts.write_status(strategy, &status_message(state));
    if let Some(lesson) = &state.lesson {
        let prompt = state.recording.replay.as_ref().map(|replay| lesson.prompt(replay));
        readouts
            .write_lesson(lesson, prompt.as_deref().unwrap_or("Tab goes back to video memory."));
        return;
    }
    match &state.recording.replay {
        Some(replay) => {
            let pointed = pointed(state, app, replay.card(), &palette_view);
            let history = &state.recording.history;
            readouts.write_classic(replay, history, &palette_view, pointed, state.pace.is_paused);
        }
        None => {
            if let Some(inspected) = &app.screen() {
                readouts.write_modern(inspected);
            }
        }
    }
}

/// The hint of the button under the pointer, or else a notice, or else how the app is paused or
/// slowed.
fn status_message(state: &InspectorState) -> String {
    if let Some(control) = state.pointer.and_then(|pixel| state.control_at(pixel)) {
        return control.hint();
    }
    if let Some(notice) = state.notice.text() {
        return notice.to_owned();
    }
    if state.pace.is_paused {
        return "Paused. Input waits for the next frame.".to_owned();
    }
    let mut message = String::new();
    if state.pace.is_1994 && state.recording.replay.is_some() {
        message.push_str("The modelled speed of 1994. ");
    }
    if state.pace.slowdown() > 1 {
        message.push_str(&format!("{} times slower.", state.pace.slowdown()));
    }
    message
}

/// What the pointer is on: in the view of memory, on the app's picture, or in the palette.
fn pointed(
    state: &InspectorState,
    app: &mut Subject<'_>,
    card: &Vga,
    palette_view: &PaletteView,
) -> Option<Pointed> {
    let pointer = state.pointer?;
    if let Some(pixel) = MemoryView::new(&state.layout, card, state.is_by_plane).locate(pointer) {
        return Some(Pointed::Pixel(pixel));
    }
    if let Some(on_screen) =
        app.monitor().letterbox(card.mode().screen(), state.layout.picture.size()).locate(pointer)
        && let Some(pixel) = card.locate(on_screen)
    {
        return Some(Pointed::Pixel(pixel));
    }
    let index = palette_view.index_at(state.layout.on_readouts(pointer)?)?;
    Some(Pointed::PaletteIndex(index))
}
