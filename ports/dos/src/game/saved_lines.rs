//! The lines of a player's two files. `docs/dos.md` describes them.

use std::fmt::{self, Write};

use super::Lines;
use super::controls::{Action, Control};
use super::progress::{Best, Progress};
use super::rules::MAX_PLAYERS;
use super::settings::Settings;

const KEYS: [&str; MAX_PLAYERS] = ["keys1", "keys2"];

fn numbers(settings: &mut Settings) -> [(&str, &mut u8); 4] {
    [
        ("colour", &mut settings.colour),
        ("volume", &mut settings.volume),
        ("music", &mut settings.music),
        ("dead_zone_percent", &mut settings.dead_zone_percent),
    ]
}

fn flags(settings: &mut Settings) -> [(&str, &mut bool); 6] {
    [
        ("centred", &mut settings.centred),
        ("look_up_and_down", &mut settings.look_up_and_down),
        ("lead_motion", &mut settings.lead_motion),
        ("lead_facing", &mut settings.lead_facing),
        ("lead_rocket", &mut settings.lead_rocket),
        ("show_camera", &mut settings.show_camera),
    ]
}

impl Lines for Settings {
    fn write_lines(&self, text: &mut String) -> fmt::Result {
        let mut settings = self.clone();
        for (name, number) in numbers(&mut settings) {
            write!(text, "{name} {number}\r\n")?;
        }
        for (name, flag) in flags(&mut settings) {
            write!(text, "{name} {flag}\r\n")?;
        }
        for (player, name) in KEYS.into_iter().enumerate() {
            text.push_str(name);
            for control in Control::ALL {
                write!(text, " {}", self.keys.key(Action::Player(player, control)))?;
            }
            text.push_str("\r\n");
        }
        Ok(())
    }

    fn read_line(&mut self, name: &str, rest: &str) -> Option<()> {
        if let Some((_, number)) = numbers(self).into_iter().find(|(own, _)| *own == name) {
            *number = rest.parse().ok()?;
        } else if let Some((_, flag)) = flags(self).into_iter().find(|(own, _)| *own == name) {
            *flag = rest.parse().ok()?;
        } else {
            let player = KEYS.iter().position(|&own| own == name)?;
            let mut keys = rest.split(' ');
            for control in Control::ALL {
                self.keys.rebind(Action::Player(player, control), keys.next()?.parse().ok()?);
            }
        }
        Some(())
    }
}

impl Lines for Progress {
    fn write_lines(&self, text: &mut String) -> fmt::Result {
        for (level, Best { ticks, score, rescued }) in &self.levels {
            write!(text, "level {ticks} {score} {rescued} {level}\r\n")?;
        }
        Ok(())
    }

    fn read_line(&mut self, name: &str, rest: &str) -> Option<()> {
        let mut words = rest.splitn(4, ' ');
        let mut number = || words.next()?.parse().ok();
        let best = Best { ticks: number()?, score: number()?, rescued: number()? };
        self.record(words.next().filter(|_| name == "level")?, best);
        Some(())
    }
}
