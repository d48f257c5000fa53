//! Writing the buttons of each tick as an input script.

use crate::game::rules::Buttons;
use crate::project::{Occasion, Project};

/// The lines that press these buttons on the usual keys, and end with none held.
pub fn script_of(way: &[Buttons]) -> String {
    let keys = |own: Buttons| {
        [
            ("Left", own.left),
            ("Right", own.right),
            ("Up", own.up),
            ("Down", own.down),
            ("Space", own.jump),
            ("X", own.fire),
        ]
    };
    let mut script = String::new();
    let mut held = Buttons::default();
    for run in way.chunk_by(Buttons::eq).chain([&[Buttons::default()][..]]) {
        for ((key, was_down), (_, is_down)) in keys(held).into_iter().zip(keys(run[0])) {
            if is_down != was_down {
                script += &format!("{} {key}\n", if is_down { "press" } else { "release" });
            }
        }
        script += &format!("wait {}\n", run.len());
        held = run[0];
    }
    script
}

/// The script of a whole game from its title, given the `ways` through its levels. There is none if a level
/// lacks one, or if the game has a hub, or a screen that rescues earn, since the search leaves those out.
pub fn whole_game_script(project: &Project, ways: &[String]) -> Option<String> {
    const ENTER: &str = "press Enter\nwait 1\nrelease Enter\n";
    /// The hero cheers for this long, and then the results wait for Enter.
    const CHEER: &str = "wait 90\n";
    let has_earned_screen =
        project.interludes.iter().any(|own| matches!(own.occasion, Occasion::Rescued(_)));
    if project.hub.is_some() || has_earned_screen || ways.len() != project.levels.len() {
        return None;
    }
    let mut script = ENTER.to_owned();
    for (level, way) in ways.iter().enumerate() {
        script.extend([way, CHEER, ENTER]);
        if level + 1 < ways.len() {
            for _ in project.endings_after(level, 0..0) {
                script.extend(["wait 1\n", ENTER]);
            }
        }
    }
    Some(script + "wait 1\n")
}
