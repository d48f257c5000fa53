//! The checks that need no search, and so are quick enough to run before each playtest.

use std::collections::BTreeMap;

use modex::level::Level;

use super::distances::Distances;
use crate::game::load;
use crate::game::rules::{KEY_COLORS, Kind, Thing, World};
use crate::project::{Behaviour, Project, with_suggestion};

/// In a level of more cells than this, it is left to the search to find that an exit is walled in.
const MOST_CELLS_FLOODED: usize = 1 << 20;

/// Something that a level's author should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Whether the level is broken, and not only odd.
    pub is_fault: bool,
    pub text: String,
}

impl Finding {
    pub fn fault(text: impl Into<String>) -> Self {
        Self { is_fault: true, text: text.into() }
    }

    pub fn remark(text: impl Into<String>) -> Self {
        Self { is_fault: false, text: text.into() }
    }
}

/// What is wrong with `level`, the faults first, and the world in which it is played. A hub needs no exit.
pub fn quick_findings(level: &Level, project: &Project, is_hub: bool) -> (Vec<Finding>, World) {
    let mut notices = Vec::new();
    let loaded = load(level, project, &mut notices);
    let world = loaded.world();
    let is_foreign = loaded.ground.is_foreign();
    let has_start = loaded.has_start;
    let mut findings = Vec::new();
    if !is_hub && world.things().iter().all(|thing| thing.kind != Kind::Exit) {
        findings.push(Finding::fault("the level has no exit"));
    }
    if !world.terrain().has_ground() {
        findings.push(Finding::remark("no tile is solid, so the hero flies"));
    }
    if !has_start && !project.is_the_books() {
        findings
            .push(Finding::remark("the level has no start, so the hero starts on the first floor"));
    }
    // Another game's map is bound to have classes that we lack.
    findings.extend(
        unknown_classes(level, project).map(|text| Finding { is_fault: !is_foreign, text }),
    );
    findings.extend(locks(&world, project));
    findings.extend(gates(&world, project, is_hub));
    findings.extend(notices.into_iter().map(Finding::remark));
    if level.size().area() <= MOST_CELLS_FLOODED {
        // A way leads back too, so one flood from the start serves every exit.
        let from_start = Distances::to(&world, [world.players[0].body.area.inset(1)], &[]);
        let is_walled_in = |thing: &&Thing| {
            thing.kind == Kind::Exit && from_start.of(thing.area.inset(-1)).is_none()
        };
        let walled = world.things().iter().filter(is_walled_in);
        findings.extend(walled.map(|exit| {
            Finding::fault(format!("the exit at {} is walled in", place_of(&world, exit)))
        }));
    }
    findings.sort_by_key(|finding| !finding.is_fault);
    (findings, world)
}

/// The cell that `thing` is in, in words.
pub fn place_of(world: &World, thing: &Thing) -> String {
    let feet = thing.area.bottom_middle() - modex::geom::Point::new(0, 1);
    let cell = feet.cell(world.terrain().cell());
    format!("cell {},{}", cell.x, cell.y)
}

fn unknown_classes(level: &Level, project: &Project) -> impl Iterator<Item = String> {
    let mut counts = BTreeMap::new();
    for object in level
        .objects()
        .filter(|object| !object.class.is_empty() && project.classes.of(object).is_none())
    {
        *counts.entry(object.class.as_str()).or_insert(0) += 1;
    }
    counts.into_iter().map(|(class, count)| {
        let objects =
            if count == 1 { "an object has".to_owned() } else { format!("{count} objects have") };
        let known = project.classes.all().iter().map(|class| class.name.as_str());
        with_suggestion(format!("{objects} the unknown class `{class:.40}`"), class, known)
    })
}

fn locks(world: &World, project: &Project) -> Vec<Finding> {
    let colors = project.classes.first_with(Behaviour::Door).and_then(|door| door.choice("color"));
    let mut findings = Vec::new();
    for (color, name) in
        (0..KEY_COLORS).zip(colors.into_iter().flat_map(|colors| colors.values.iter()))
    {
        let all = |kind| world.things().iter().filter(move |thing| thing.kind == kind);
        let keys = all(Kind::Key(color)).count();
        let doors = all(Kind::Door(color)).count();
        if let Some(door) = all(Kind::Door(color)).next().filter(|_| keys == 0) {
            findings.push(Finding::fault(format!(
                "the {name} door at {} has no key",
                place_of(world, door)
            )));
        } else if keys < doors {
            findings.push(Finding::remark(format!(
                "there are {doors} {name} doors, and keys for {keys}"
            )));
        }
    }
    findings
}

fn gates(world: &World, project: &Project, is_hub: bool) -> Vec<Finding> {
    let destination = |thing: &Thing| {
        if let Kind::Gate(text) = thing.kind { Some(world.text(text)) } else { None }
    };
    let destinations: Vec<_> = world.things().iter().filter_map(destination).collect();
    let names = || project.levels.iter().map(|level| level.name.as_str());
    let mut findings = Vec::new();
    for wanted in destinations.iter().filter(|wanted| project.level_named(wanted).is_none()) {
        let problem = format!("a gate leads to `{wanted:.40}`, which is no level of the game");
        findings.push(Finding::fault(with_suggestion(problem, wanted, names())));
    }
    for thing in world.things() {
        if let Kind::Seal(text) = thing.kind
            && project.level_named(world.text(text)).is_none()
        {
            let wanted = world.text(text);
            let problem = format!("a seal waits for `{wanted:.40}`, which is no level of the game");
            findings.push(Finding::fault(with_suggestion(problem, wanted, names())));
        }
    }
    for name in names()
        .filter(|name| is_hub && !destinations.iter().any(|own| own.eq_ignore_ascii_case(name)))
    {
        findings.push(Finding::fault(format!("no gate leads to `{name}`")));
    }
    findings
}
