//! How shots fly, and what a player's shot breaks and beats.

use modex::geom::Rect;
use modex::level::Attributes;
use modex::level::collision::{OneWay, PIXEL};

use super::event::Event;
use super::surroundings::Surroundings;
use super::thing::{Kind, Thing};

/// A shot breaks blocks this far above itself too, so that it clears a way for whoever fired it.
const BLAST_HEIGHT: i32 = 7 * PIXEL;

/// Runs a tick of a player's or an enemy's shot.
pub(super) fn tick(shot: &mut Thing, around: &mut Surroundings) {
    let slide = around.terrain.obstacles().slide(shot.area, shot.velocity, OneWay::Pass);
    shot.area = slide.area;
    shot.is_spent = slide.contacts.wall() || shot.timer == 0;
    if shot.kind == Kind::Shot {
        break_blocks(shot, around);
        hit_target(shot, around);
    }
}

fn break_blocks(shot: &mut Thing, around: &mut Surroundings) {
    // A solid block stops the shot beside it, so the blast reaches a 256th of a pixel to each side.
    let area = shot.area;
    let blast =
        Rect::from_edges(area.left - 1, area.top - BLAST_HEIGHT, area.right + 1, area.bottom);
    while let Some(cell) = around.terrain.obstacles().first_cell_with(blast, Attributes::BREAKABLE)
    {
        around.break_block(cell);
        shot.is_spent = true;
    }
}

/// Beats the first enemy or mine that the shot touches.
fn hit_target(shot: &mut Thing, around: &mut Surroundings) {
    let is_hit = |target: &Thing| {
        (target.kind == Kind::Mine || target.kind.is_enemy() || target.is_armoured())
            && !target.is_spent
            && target.area.overlaps(shot.area)
    };
    let Some(index) = around.things.iter().position(is_hit) else { return };
    shot.is_spent = true;
    if around.things[index].kind == Kind::Mine {
        around.spend(index, Event::Explode);
    } else if around.things[index].is_armoured() {
        around.events.add(Event::Glance, shot.area.middle());
    } else {
        around.hit(index);
    }
}
