//! The command line, which the benchmark of the peers shares.

use std::error::Error;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::chart::Chart;
use super::{Effort, Entry, Group, Plan, Report, Setup, Stage};
use crate::files::{self, FileError, LevelFile};
use crate::modern::Threads;
use crate::platform::to_stderr;
use crate::raster::Kernels;
use crate::screen::Strategy;

/// Compare blit strategies
///
/// It checks that they give the same pixels, and then times them in turns. Each filter takes
/// several names, with commas between.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  modex bench --quick
  modex bench CASTLE.LEV --scene classic,modern-3
  modex bench --group cameras --strategy page-swap,drift
  modex bench --json > before.json; modex bench --compare before.json")]
pub struct BenchOptions {
    /// A level to draw in place of the generated ones
    level: Option<PathBuf>,
    /// The tile sheet of a LEV or a PML, when it is not the one that is found
    #[arg(long, value_name = "SHEET", requires = "level")]
    tiles: Option<PathBuf>,
    /// These scenes; --list names them
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = scene_named)]
    scene: Vec<Setup>,
    /// These groups of scenes [default: standard]
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    group: Vec<Group>,
    /// Only these strategies
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = Strategy::parser())]
    strategy: Vec<Strategy>,
    /// These levels of vector instructions, up to what the CPU has [default: the highest]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', value_parser = PossibleValuesParser::new(["scalar", "avx2", "avx512", "avx512-vbmi", "all"]))]
    kernels: Vec<String>,
    /// These numbers of threads in modern scenes [default: 1, and one for each core]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=8).map(|count| Threads::new(count.into())))]
    threads: Vec<Threads>,
    /// Measure for a fifth of the time
    #[arg(long)]
    quick: bool,
    /// Print JSON in place of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV in place of the table
    #[arg(long)]
    csv: bool,
    /// Also write a chart
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    chart: Option<PathBuf>,
    /// Show the change since a run that was saved from --json
    #[arg(long, value_name = "FILE.json")]
    compare: Option<PathBuf>,
    /// Name every scene, and measure nothing
    #[arg(long)]
    list: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The options leave nothing to measure.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Other(Box<dyn Error>),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Other(error.into())
    }
}

impl BenchOptions {
    /// It goes no higher than `kernels`. The results go to `print`, and notices to stderr.
    pub fn run(
        &self,
        kernels: Kernels,
        peers: &dyn Fn(&Stage) -> Vec<Entry>,
        print: impl FnOnce(&str) -> Result<(), Box<dyn Error>>,
    ) -> Result<(), Failure> {
        if self.list {
            let mut all = Setup::all();
            all.sort_by_key(|setup| setup.group as u8);
            let line = |setup: &Setup| {
                format!("{:9} {}\n", format!("{:?}", setup.group).to_lowercase(), setup.name)
            };
            return print(&all.iter().map(line).collect::<String>()).map_err(Failure::Other);
        }
        let file = self
            .level
            .as_ref()
            .map(|path| LevelFile::open(path, self.tiles.as_deref()))
            .transpose()?;
        let saved = self.compare.as_deref().map(Report::open).transpose()?;
        if let Some(chart) = self.chart.as_ref().filter(|chart| !chart.with_file_name(".").is_dir())
        {
            return Err(FileError::new(chart, "there is no such folder").into());
        }
        let strategies: Vec<_> = Strategy::all()
            .filter(|own| self.strategy.is_empty() || self.strategy.contains(own))
            .collect();
        let plan = Plan {
            scenes: self.scenes(&strategies)?,
            strategies,
            kernels: self.kernel_levels(kernels)?,
            threads: self.thread_counts(),
            level: file.as_ref().map(LevelFile::level),
            effort: if self.quick { Effort::QUICK } else { Effort::FULL },
            peers,
        };
        if cfg!(debug_assertions) {
            to_stderr(format_args!(
                "note: this is a debug build, and slower than one made with --release"
            ));
        }
        let bar = ProgressBar::new((plan.scenes.len() * plan.effort.rounds) as u64);
        bar.set_style(
            ProgressStyle::with_template("{bar:30} {eta:>4} {msg}").expect("it is a template"),
        );
        let mut report = plan.run(|scene| {
            bar.set_message(scene.to_owned());
            bar.inc(1);
        });
        bar.finish_and_clear();
        report.level = self.level.as_ref().map(|path| path.display().to_string());
        if let Some(saved) = saved {
            if !report.compare_with(&saved) {
                to_stderr(format_args!("note: the saved run has none of these rows"));
            } else if saved.title() != report.title() {
                to_stderr(format_args!(
                    "note: the saved run was of {}, and this is of {}",
                    saved.title(),
                    report.title()
                ));
            }
        }
        self.publish(&report, print)
    }

    fn publish(
        &self,
        report: &Report,
        print: impl FnOnce(&str) -> Result<(), Box<dyn Error>>,
    ) -> Result<(), Failure> {
        for skipped in &report.skipped {
            to_stderr(format_args!(
                "note: {} skips {}: {}",
                skipped.scene, skipped.strategy, skipped.reason
            ));
        }
        let text = match (self.json, self.csv) {
            (true, _) => report.to_json(),
            (_, true) => report.to_csv(),
            _ => report.to_string(),
        };
        print(&text).map_err(Failure::Other)?;
        if let Some(path) = &self.chart {
            files::replace(path, |file| write!(file, "{}", Chart(report)))?;
        }
        let wrong: Vec<_> = report
            .wrong
            .iter()
            .map(|row| format!("{} was not timed in {}: {}", row.strategy, row.scene, row.reason))
            .collect();
        if wrong.is_empty() { Ok(()) } else { Err(Failure::Other(wrong.join("; ").into())) }
    }

    fn scenes(&self, strategies: &[Strategy]) -> Result<Vec<Setup>, Failure> {
        let groups = if self.group.is_empty() && self.scene.is_empty() {
            &[Group::Standard]
        } else {
            &self.group[..]
        };
        let mut scenes = Setup::all();
        scenes.retain(|own| {
            groups.contains(&Group::All)
                || groups.contains(&own.group)
                || self.scene.iter().any(|named| named.name == own.name)
        });
        scenes.retain(|own| self.level.is_none() || own.takes_any_level());
        if scenes.is_empty() {
            return Err(Failure::Usage("those scenes have levels of their own".into()));
        }
        scenes.retain(|own| strategies.iter().any(|strategy| strategy.mode() == own.mode));
        if scenes.is_empty() {
            Err(Failure::Usage("those scenes and strategies belong to different modes; --list names the scenes, and --help the strategies".into()))
        } else {
            Ok(scenes)
        }
    }

    fn kernel_levels(&self, highest: Kernels) -> Result<Vec<Kernels>, Failure> {
        let allowed: Vec<_> = Kernels::available().filter(|&kernels| kernels <= highest).collect();
        let names: Vec<_> = allowed.iter().map(Kernels::to_string).collect();
        if let Some(missing) =
            self.kernels.iter().find(|&name| name != "all" && !names.contains(name))
        {
            return Err(Failure::Usage(format!(
                "{missing} is not to be had here; the kernels are {}",
                names.join(", ")
            )));
        }
        let is_wanted = |own: &Kernels| {
            self.kernels.iter().any(|name| name == "all" || *name == own.to_string())
        };
        Ok(if self.kernels.is_empty() {
            vec![highest]
        } else {
            allowed.into_iter().filter(is_wanted).collect()
        })
    }

    fn thread_counts(&self) -> Vec<Threads> {
        let mut counts = if self.threads.is_empty() {
            vec![Threads::ONE, Threads::default()]
        } else {
            self.threads.clone()
        };
        counts.sort();
        counts.dedup();
        counts
    }
}

fn scene_named(name: &str) -> Result<Setup, String> {
    let names = || Setup::all().into_iter().map(|setup| setup.name).collect::<Vec<_>>().join(", ");
    Setup::all()
        .into_iter()
        .find(|setup| setup.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| format!("the scenes are {}", names()))
}

/// So that a slip cannot put the chart in the place of a level.
fn svg_path(path: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(path))
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case("svg")))
        .ok_or("the name must end in .svg")
}
