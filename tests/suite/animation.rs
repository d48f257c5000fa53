//! Clips, and playing them.

use fastrand::Rng;
use modex::geom::Size;
use modex::raster::{Art, Atlas, Bitmap, Color, Layout};
use modex::scene::{Animation, Clip, ClipError, Clips};

/// Two rows of four cells. The red of each cell is its number.
fn atlas() -> Atlas {
    let sheet = Bitmap::from_fn(Size::new(4, 2), |at| Color::rgb((at.y * 4 + at.x) as u8, 0, 0));
    Atlas::new(sheet, Layout::packed(Size::new(1, 1)))
}

fn cell_of(art: &Art) -> u32 {
    art.colors().row(0)[0].to_rgba()[0].into()
}

#[test]
fn a_run_goes_on_into_the_next_row_and_loops_or_stays() {
    let clip = Clip::of_range(&atlas(), 3, 3, 2).unwrap();
    let by_number = |clip: &Clip| Vec::from_iter((0..5).map(|number| cell_of(clip.frame(number))));
    assert_eq!(by_number(&clip), [3, 4, 5, 3, 4]);
    assert_eq!(by_number(&clip.clone().once()), [3, 4, 5, 5, 5]);
    assert_eq!(clip.frame_count(), 3);
    assert_eq!(clip.ticks(), 6);
}

#[test]
fn the_frame_at_a_time_is_that_of_a_list_with_an_entry_for_each_tick() {
    let atlas = atlas();
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let frames = Vec::from_iter((0..rng.u32(1..7)).map(|_| (rng.u32(0..8), rng.u32(1..6))));
        let mut by_tick = Vec::new();
        for &(cell, ticks) in &frames {
            by_tick.extend(std::iter::repeat_n(cell, ticks as usize));
        }
        let looping = Clip::timed(&atlas, frames).unwrap();
        let once = looping.clone().once();
        for tick in 0..100 {
            assert_eq!(cell_of(looping.at(tick as u64)), by_tick[tick % by_tick.len()]);
            assert_eq!(cell_of(once.at(tick as u64)), by_tick[tick.min(by_tick.len() - 1)]);
        }
    }
}

#[test]
fn the_longest_frames_and_times_do_not_overflow() {
    let clip = Clip::of_cells(&atlas(), [7, 1], u32::MAX).unwrap().once();
    assert_eq!(cell_of(clip.at(u64::from(u32::MAX) - 1)), 7);
    assert_eq!(cell_of(clip.at(u32::MAX.into())), 1);
    assert_eq!(cell_of(clip.at(u64::MAX)), 1);
    assert_eq!(cell_of(clip.frame(u32::MAX)), 1);
}

#[test]
fn a_clip_that_could_not_be_shown_is_refused() {
    let atlas = atlas();
    assert_eq!(Clip::of_range(&atlas, 0, 0, 1), Err(ClipError::NoFrames));
    assert_eq!(Clip::of_range(&atlas, 0, 1, 0), Err(ClipError::NoTicks));
    assert_eq!(Clip::of_range(&atlas, 6, u32::MAX, 1), Err(ClipError::NoSuchCell(8)));
    assert_eq!(Clip::of_range(&atlas, u32::MAX, 2, 1), Err(ClipError::NoSuchCell(u32::MAX)));
}

#[test]
fn an_animation_restarts_only_when_its_clip_changes() {
    let atlas = atlas();
    let mut clips = Clips::default();
    clips.insert("walk", Clip::of_range(&atlas, 0, 4, 1).unwrap());
    clips.insert("jump", Clip::of_range(&atlas, 4, 4, 1).unwrap());
    let mut animation = Animation::new(&clips["walk"]);
    let mut shown = Vec::new();
    for name in ["walk", "walk", "walk", "jump", "jump", "walk"] {
        animation.play(&clips[name]);
        shown.push(cell_of(animation.art()));
        animation.tick();
    }
    assert_eq!(shown, [0, 1, 2, 4, 5, 0]);
    assert_eq!(Vec::from_iter(clips.names()), ["jump", "walk"]);
    assert_eq!(clips.get("swim"), None);
}

#[test]
fn only_a_clip_that_plays_once_finishes_and_it_can_be_restarted() {
    let looping = Clip::of_range(&atlas(), 0, 2, 3).unwrap();
    let mut forever = Animation::new(&looping);
    let mut once = Animation::new(&looping.once());
    for _ in 0..6 {
        assert!(!once.is_finished());
        once.tick();
        forever.tick();
    }
    assert!(once.is_finished() && !forever.is_finished());
    assert_eq!(cell_of(once.art()), 1);
    once.restart();
    assert!(!once.is_finished());
    assert_eq!(cell_of(once.art()), 0);
}

#[test]
#[should_panic(expected = "there is no clip named \"swim\"")]
fn indexing_by_a_wrong_name_says_the_name() {
    let _ = &Clips::default()["swim"];
}
