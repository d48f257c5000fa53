//! Writing the buttons of each tick as an input script.

use crate::game::rules::Buttons;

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
