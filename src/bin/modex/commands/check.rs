//! `modex check`: reports what is broken or missing in a level or a game, and searches for its exits.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use modex::files::{FileError, LevelFile, Storage};
use modex::platform::{Script, TICKS_PER_SECOND};

use super::options::{SheetOption, project_around};
use super::output::{Outcome, print};
use crate::check::{self, Finding, Goal, Limits, Search, Verdict};
use crate::export::dos::{DosError, DosProgram, Source};
use crate::game::rules::{Buttons, Kind, World};
use crate::game::{Place, Stage};
use crate::project::{Project, opening};

/// The steps of the progress bar for each level.
const STEPS_PER_LEVEL: u64 = 100;

/// Report what is broken or missing, and search for a way to each exit
#[derive(Args)]
#[command(after_help = "Examples:
  modex check my-game
  modex check my-game --replay replays
  modex check level.tmx --replay way.txt --time 120

It exits 1 if something is broken or impossible, and 0 if a search only ran out of time or memory.")]
pub struct Check {
    /// A level, or a game's folder or its game.toml
    #[arg(value_name = "LEVEL|GAME")]
    path: PathBuf,

    /// Save each way that is found as an input script: in this file for a level, or this folder for a game
    #[arg(long, value_name = "PATH")]
    replay: Option<PathBuf>,

    /// The folder for NAME.reach.png, which shows where the hero gets to when no way is found
    #[arg(long, value_name = "FOLDER", default_value = ".")]
    pictures: PathBuf,

    /// The longest that a search for one exit may take; 0 leaves the search out
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    time: u32,

    /// The most memory that a search may take
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: u32,

    #[command(flatten)]
    sheet: SheetOption,
}

/// One run of the command.
struct Checking<'a> {
    options: &'a Check,
    project: Rc<Project>,
    is_game: bool,
    bar: ProgressBar,
    faults: usize,
    undecided: usize,
    /// The script of the way through each level so far, while every level has one.
    ways: Vec<String>,
}

impl Check {
    pub fn run(self) -> Outcome {
        let game = opening::named(&self.path)?;
        let is_game = game.is_some();
        let project = match game {
            Some(project) => Rc::new(project),
            None => project_around(&self.path)?,
        };
        let count = if is_game { project.all_levels().count() } else { 1 };
        let style = ProgressStyle::with_template("{bar:30} {elapsed} {msg}")?;
        let bar = ProgressBar::new(count as u64 * STEPS_PER_LEVEL).with_style(style);
        let mut checking = Checking::new(&self, project, is_game, bar);
        let file = if is_game { None } else { Some(self.sheet.open(&self.path)?) };
        let outcome = match &file {
            Some(file) => checking.level(file),
            None => checking.game(),
        };
        checking.bar.finish_and_clear();
        outcome?;
        checking.tell_of_dos(file)?;

        let faults = checking.faults;
        let undecided = checking.undecided;
        if faults > 0 {
            let count =
                if faults == 1 { "1 thing is".to_owned() } else { format!("{faults} things are") };
            return Err(FileError::new(&self.path, format!("{count} broken")).into());
        }
        if undecided > 0 {
            return print(format_args!(
                "No fault is known, but {undecided} of the searches did not finish.\n"
            ));
        }
        print(format_args!("Nothing is broken.\n"))
    }
}

impl<'a> Checking<'a> {
    fn new(options: &'a Check, project: Rc<Project>, is_game: bool, bar: ProgressBar) -> Self {
        Self { options, project, is_game, bar, faults: 0, undecided: 0, ways: Vec::new() }
    }

    /// Tells what `modex export --dos` would say of the game, or of this one level.
    fn tell_of_dos(&self, file: Option<LevelFile>) -> Outcome {
        let alone = file.map(|file| Stage::of_file(file, Place::Alone));
        let path = &self.options.path;
        match DosProgram::build(Source { project: &self.project, alone, demo: None }) {
            Ok(program) => {
                for notice in program.notices() {
                    self.say(path, format_args!("note: {notice}"))?;
                }
                self.say(path, format_args!("it fits DOS. {}", program.summary()))
            }
            Err(DosError::TooLarge(levels)) => {
                for level in levels {
                    self.say(level.path(), format_args!("note: {}", level.cause()))?;
                }
                Ok(())
            }
            // A file that cannot be read has been reported already.
            Err(DosError::Other(_)) => Ok(()),
        }
    }

    fn game(&mut self) -> Outcome {
        let project = self.project.clone();
        for (path, finding) in check::manifest_findings(&project) {
            self.report(&path, &finding)?;
        }
        for level in project.all_levels() {
            match check::open_level(&project, level) {
                Ok(file) => self.level(&file)?,
                Err(finding) => self.report(&level.path, &finding)?,
            }
        }
        if let Some(script) = check::whole_game_script(&project, &self.ways) {
            self.save_replay("whole-game", 0, &script)?;
        }
        Ok(())
    }

    fn level(&mut self, file: &LevelFile) -> Outcome {
        let path = file.path();
        let is_hub = self.project.is_hub(file);
        let (findings, mut world) = check::file_findings(file, &self.project);
        // A level is first played with those before it finished, and a hub is come back to after each.
        let is_this_level =
            |level: usize| file.storage().is_same_file(&self.project.levels[level].path, path);
        let comes_earlier = |wanted: usize| {
            (0..self.project.levels.len())
                .find(|&level| is_this_level(level))
                .is_some_and(|own| wanted < own)
        };
        world
            .open_seals(|name| is_hub || self.project.level_named(name).is_some_and(comes_earlier));

        for finding in &findings {
            self.report(path, finding)?;
        }

        let is_goal = |kind| kind == Kind::Exit || (is_hub && matches!(kind, Kind::Gate(_)));
        let goals: Vec<_> = world
            .things()
            .iter()
            .filter(|thing| is_goal(thing.kind))
            .map(|thing| Goal(*thing))
            .collect();
        let start = self.bar.position();
        self.bar.set_message(format!("{} (at most {} MiB)", path.display(), self.options.memory));
        for (number, &goal) in goals.iter().enumerate().filter(|_| self.options.time > 0) {
            let limits = Limits {
                time: Duration::from_secs(self.options.time.into()),
                bytes: (self.options.memory as usize).saturating_mul(1 << 20),
            };
            let search = Search::run(&world, goal, limits, &mut |share| {
                let steps = (number as f64 + share) / goals.len() as f64 * STEPS_PER_LEVEL as f64;
                self.bar.set_position(start + steps as u64);
            });
            self.conclude(file, &world, goal, number, search)?;
        }
        self.bar.set_position(start + STEPS_PER_LEVEL);
        Ok(())
    }

    /// Tells how the search for the goal with this `number` has ended, and saves its replay or its picture.
    fn conclude(
        &mut self,
        file: &LevelFile,
        world: &World,
        goal: Goal,
        number: usize,
        search: Search,
    ) -> Outcome {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        let what = if goal.0.kind == Kind::Exit { "exit" } else { "gate" };
        let target = format!("the {what} at {}", check::place_of(world, &goal.0));
        let Check { time, memory, pictures, .. } = self.options;
        let verdict = match &search.verdict {
            Verdict::Found(way) => {
                return self.found(file.path(), &name, number, goal, &target, way);
            }
            Verdict::WalledIn => "impossible: no opening leads to it".to_owned(),
            Verdict::Exhausted => {
                "impossible: every move was tried, from every place within reach".to_owned()
            }
            Verdict::OutOfTime => {
                format!("not found in the time given, {time} s; --time gives more")
            }
            Verdict::OutOfMemory => {
                format!("not found in the memory given, {memory} MiB; --memory gives more")
            }
        };
        let picture = check::draw_reach(
            file.level(),
            &self.project.classes,
            &Vec::from_iter(search.reached),
            goal,
        );
        let picture_name = format!("{}.reach.png", numbered(&name, number));
        Storage::folder(pictures).write_image(&picture_name, &picture.into())?;
        let text = format!(
            "{target} is {verdict}. {} shows where the hero gets to",
            path_clean::clean(pictures.join(picture_name)).display()
        );
        match search.verdict {
            Verdict::Exhausted => return self.report(file.path(), &Finding::fault(text)),
            // It has been counted among the quick findings, unless the level is very large.
            Verdict::WalledIn => self.faults = self.faults.max(1),
            _ => self.undecided += 1,
        }
        self.say(file.path(), text)
    }

    fn found(
        &mut self,
        path: &Path,
        name: &str,
        number: usize,
        goal: Goal,
        target: &str,
        way: &[Buttons],
    ) -> Outcome {
        let seconds = way.len() as f64 / f64::from(TICKS_PER_SECOND);
        self.say(path, format_args!("{target} is reached in {seconds:.1} s of play"))?;
        if goal.0.kind == Kind::Exit {
            let script = check::script_of(way);
            self.save_replay(name, number, &script)?;
            if number == 0 {
                self.ways.push(script);
            }
        }
        Ok(())
    }

    fn save_replay(&self, name: &str, number: usize, lines: &str) -> Outcome {
        let Some(path) = &self.options.replay else { return Ok(()) };
        let text = format!("version {}\n# Found by modex check.\n{lines}", Script::VERSION);
        let path = if self.is_game {
            fs::create_dir_all(path).map_err(FileError::at(path))?;
            path.join(format!("{}.txt", numbered(name, number)))
        } else if number == 0 {
            path.clone()
        } else {
            let stem = numbered(&path.file_stem().unwrap_or_default().to_string_lossy(), number);
            path.with_file_name(stem).with_added_extension(path.extension().unwrap_or_default())
        };
        if path.exists() && Script::open(&path).is_err() {
            return Err(
                FileError::new(&path, "the replay would replace a file that is no script").into()
            );
        }
        Ok(Storage::disk().write(path, text.as_bytes())?)
    }

    fn report(&mut self, path: &Path, finding: &Finding) -> Outcome {
        self.faults += usize::from(finding.is_fault);
        self.say(
            path,
            format_args!("{}: {}", if finding.is_fault { "broken" } else { "note" }, finding.text),
        )
    }

    fn say(&self, path: &Path, text: impl Display) -> Outcome {
        self.bar.suspend(|| print(format_args!("{}: {text}\n", path.display())))
    }
}

/// `name`, with a number after it for any exit but the first.
fn numbered(name: &str, number: usize) -> String {
    if number == 0 { name.to_owned() } else { format!("{name}-exit-{}", number + 1) }
}
