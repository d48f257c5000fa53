//! What is likely to look wrong when a game's pictures are someone's own.

use std::collections::HashSet;

use modex::raster::Art;

use super::findings::Finding;
use crate::project::Project;

pub(super) fn picture_remarks(project: &Project) -> Vec<Finding> {
    let mut remarks = guessed_cuts(project);
    remarks.extend(hero_remark(project));
    remarks.into_iter().map(Finding::remark).collect()
}

/// One remark for each table whose picture is not cut as it says.
fn guessed_cuts(project: &Project) -> Vec<String> {
    let mut remarks = Vec::new();
    let mut seen = HashSet::new();
    for sprite in project.sprites.iter().filter(|sprite| sprite.is_cut_by_guess) {
        let (Some(place), [table @ .., _, _]) = (&sprite.place, &sprite.keys[..]) else { continue };
        if seen.insert(table) {
            remarks.push(format!(
                "a frame of {} is taken to be {}; to cut it otherwise, set `cell` and `clips` under [{}]",
                place.picture.file_name().unwrap_or_default().display(),
                place.cell,
                table.join(".")
            ));
        }
    }
    remarks
}

fn hero_remark(project: &Project) -> Option<String> {
    let hero = &project.hero;
    let frame = hero.suits[0].look.clip("idle").frame(0);
    let size = frame.size();
    if frame.colors().rows().flatten().all(|color| color.is_transparent()) {
        return Some(format!(
            "the hero's first frame, of {size}, is blank; set `cell` and `clips` under [hero]"
        ));
    }
    if has_background(frame) {
        return Some(
            "the hero's picture has a background, which shows unless it is transparent".to_owned(),
        );
    }
    // A picture that replaces the hero's leaves its box as it was.
    (size.height > 2 * hero.size.height).then(|| {
        format!(
            "the hero's picture is {size}, but its box is {}; draw it smaller, or under [hero] change `size`, or `cell` if it holds several frames",
            hero.size
        )
    })
}

/// Whether `frame` is a drawing on a plain colour, which fills its top row. A plain block is not.
fn has_background(frame: &Art) -> bool {
    let colors = frame.colors();
    let Some(top_row @ [corner, ..]) = colors.rows().next() else { return false };
    top_row.iter().all(|color| color == corner)
        && colors.rows().flatten().all(|color| !color.is_transparent())
        && colors.rows().flatten().any(|color| color != corner)
}
