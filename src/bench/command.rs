//! The command line of `modex bench`, which any program that adds contenders can share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::chart::Chart;
use super::contender::Peer;
use super::plan::Plan;
use super::report::Report;
use super::scenes::{BenchScene, Group};
use super::stage::Stage;
use crate::files::{FileError, LevelFile, Storage};
use crate::modern::Threads;
use crate::platform::to_stderr;
use crate::raster::Kernels;
use crate::screen::Strategy;

/// With `--quick` each contender takes so many turns, each of this length.
const QUICK_ROUNDS: usize = 7;
const QUICK_TURN: Duration = Duration::from_millis(15);
/// The exit code that `clap` gives for a command line that it refuses.
const WRONG_USAGE: u8 = 2;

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
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    scene: Vec<String>,
    /// These groups of scenes [default: standard; `modex bench` adds sharp below zoom 1, and the game]
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    group: Vec<Group>,
    /// Only these strategies
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_enum)]
    strategy: Vec<Strategy>,
    /// These levels of vector instructions, up to what the CPU has [default: the highest]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', value_parser = kernels_parser())]
    kernels: Vec<String>,
    /// These numbers of threads in modern scenes [default: 1, and one for each core]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = threads_parser())]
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

/// Why the benchmark's command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BenchError {
    /// The options name something that is not there, or leave nothing to measure.
    #[error("{0}")]
    Usage(String),
    /// The level or the saved run could not be read, or the chart could not be written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The results could not be printed.
    #[error(transparent)]
    Print(io::Error),
    /// Some contenders drew the wrong picture, and so were not timed. The text names them.
    #[error("{0}")]
    WrongPixels(String),
}

impl BenchOptions {
    /// Does what the options ask, choosing among `scenes` and going no higher than `kernels`.
    /// `kernels` is a level of vector instructions, and `peers` gives blitters from outside the
    /// engine, as for [`Plan::run`]. The results go to stdout; notices and progress go to stderr.
    ///
    /// # Errors
    ///
    /// Fails in each way that [`BenchError`] lists. Wrong pixels fail it only after the other
    /// contenders' results are printed.
    pub fn run(
        &self,
        scenes: &[BenchScene],
        kernels: Kernels,
        peers: impl Fn(&Stage) -> Vec<Peer>,
    ) -> Result<(), BenchError> {
        self.check_scene_names(scenes)?;
        if self.list {
            print(&list_of(scenes))?;
            return Ok(());
        }
        // Whatever can be refused is refused before the minutes of measuring.
        let mut level = None;
        if let Some(path) = &self.level {
            level = Some(LevelFile::open(path, self.tiles.as_deref())?.into_level());
        }
        let saved = self.compare.as_deref().map(Report::open).transpose()?;
        if let Some(chart) = &self.chart
            && !chart.with_file_name(".").is_dir()
        {
            return Err(FileError::new(chart, "there is no such folder").into());
        }
        let mut plan = self.plan(scenes, kernels)?;
        plan.level = level;

        let mut report = run_with_progress_bar(&plan, &peers);
        report.level = self.level.as_ref().map(|path| path.display().to_string());
        if let Some(saved) = &saved {
            compare(&mut report, saved);
        }
        self.publish(&report)
    }

    /// The scenes are not known while the command line is parsed, so this says what `clap` would.
    fn check_scene_names(&self, scenes: &[BenchScene]) -> Result<(), BenchError> {
        let names: Vec<&str> = scenes.iter().map(BenchScene::name).collect();
        for wanted in &self.scene {
            if !names.iter().any(|name| name.eq_ignore_ascii_case(wanted)) {
                return Err(BenchError::Usage(format!(
                    "invalid value '{wanted}' for '--scene <NAME>': the scenes are {}\n\n\
                     For more information, try '--help'.",
                    names.join(", ")
                )));
            }
        }
        Ok(())
    }

    fn plan(&self, scenes: &[BenchScene], highest: Kernels) -> Result<Plan, BenchError> {
        let mut plan = Plan::new(scenes.to_vec());
        if !self.strategy.is_empty() {
            plan.strategies.retain(|strategy| self.strategy.contains(strategy));
        }
        plan.scenes.retain(|setup| self.asks_for(setup));
        if plan.scenes.is_empty() {
            return Err(BenchError::Usage("this program has no scenes in that group".into()));
        }
        if self.level.is_some() {
            plan.scenes.retain(BenchScene::takes_any_level);
        }
        if plan.scenes.is_empty() {
            return Err(BenchError::Usage("those scenes have levels of their own".into()));
        }
        plan.scenes
            .retain(|setup| plan.strategies.iter().any(|strategy| strategy.mode() == setup.mode));
        if plan.scenes.is_empty() {
            let message = "those scenes and strategies belong to different modes; \
                --list names the scenes, and --help the strategies";
            return Err(BenchError::Usage(message.into()));
        }
        plan.kernels = self.kernel_levels(highest)?;
        plan.threads = self.thread_counts();
        if self.quick {
            plan.rounds = QUICK_ROUNDS;
            plan.turn = QUICK_TURN;
        }
        Ok(plan)
    }

    fn asks_for(&self, setup: &BenchScene) -> bool {
        if self.group.is_empty() && self.scene.is_empty() {
            return setup.group == Group::Standard || setup.joins_standard;
        }
        self.group.contains(&Group::All)
            || self.group.contains(&setup.group)
            || self.scene.iter().any(|name| name.eq_ignore_ascii_case(&setup.name))
    }

    fn kernel_levels(&self, highest: Kernels) -> Result<Vec<Kernels>, BenchError> {
        if self.kernels.is_empty() {
            return Ok(vec![highest]);
        }
        let mut levels: Vec<_> = Kernels::available().filter(|&level| level <= highest).collect();
        let names: Vec<_> = levels.iter().map(Kernels::to_string).collect();
        for name in &self.kernels {
            if name != "all" && !names.contains(name) {
                let names = names.join(", ");
                let message = format!("{name} is not to be had here; the kernels are {names}");
                return Err(BenchError::Usage(message));
            }
        }
        if !self.kernels.iter().any(|name| name == "all") {
            levels.retain(|level| self.kernels.contains(&level.to_string()));
        }
        Ok(levels)
    }

    fn thread_counts(&self) -> Vec<Threads> {
        let mut counts = self.threads.clone();
        if counts.is_empty() {
            counts = vec![Threads::ONE, Threads::default()];
        }
        counts.sort();
        counts.dedup();
        counts
    }

    fn publish(&self, report: &Report) -> Result<(), BenchError> {
        for notice in report.skipped() {
            to_stderr(format_args!("note: {notice}"));
        }
        if self.json {
            print(&report.to_json())?;
        } else if self.csv {
            print(&report.to_csv())?;
        } else {
            print(&report.to_string())?;
        }
        if let Some(path) = &self.chart {
            Storage::disk().write(path, Chart { report }.to_string().as_bytes())?;
        }
        let wrong: Vec<_> = report.wrong().collect();
        if wrong.is_empty() { Ok(()) } else { Err(BenchError::WrongPixels(wrong.join("; "))) }
    }
}

/// All that the `main` of a benchmark needs: it reads [`BenchOptions`] from the command line, measures
/// `peers` beside the engine's strategies in the engine's scenes, and prints any error.
pub fn launch(peers: impl Fn(&Stage) -> Vec<Peer>) -> ExitCode {
    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        options: BenchOptions,
        /// `cargo bench` passes it
        #[arg(long, hide = true)]
        bench: bool,
    }

    let Err(error) = Arguments::parse().options.run(&BenchScene::all(), Kernels::default(), peers)
    else {
        return ExitCode::SUCCESS;
    };
    to_stderr(format_args!("error: {error}"));
    match error {
        BenchError::Usage(_) => ExitCode::from(WRONG_USAGE),
        _ => ExitCode::FAILURE,
    }
}

/// Writes to stdout. A reader that has gone has all that it wanted, so that is no error.
fn print(text: &str) -> Result<(), BenchError> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(BenchError::Print),
    }
}

/// One line for each scene, by groups.
fn list_of(scenes: &[BenchScene]) -> String {
    let mut sorted = scenes.to_vec();
    sorted.sort_by_key(|setup| setup.group as u8);
    let mut list = String::new();
    for setup in sorted {
        let group = format!("{:?}", setup.group).to_lowercase();
        list += &format!("{group:9} {}\n", setup.name);
    }
    list
}

fn run_with_progress_bar(plan: &Plan, peers: &dyn Fn(&Stage) -> Vec<Peer>) -> Report {
    if cfg!(debug_assertions) {
        to_stderr(format_args!(
            "note: this is a debug build, and slower than one made with --release"
        ));
    }
    let bar = ProgressBar::new((plan.scenes.len() * plan.rounds) as u64);
    let style = ProgressStyle::with_template("{bar:30} {eta:>4} {msg}").expect("it is a template");
    bar.set_style(style);
    let report = plan.run(peers, |scene| {
        bar.set_message(scene.to_owned());
        bar.inc(1);
    });
    bar.finish_and_clear();
    report
}

/// Adds the `saved` results to `report`, and warns if the two runs are not alike.
fn compare(report: &mut Report, saved: &Report) {
    if !report.compare_with(saved) {
        to_stderr(format_args!("note: the saved run has none of these rows"));
    } else if saved.title() != report.title() {
        to_stderr(format_args!(
            "note: the saved run was of {}, and this is of {}",
            saved.title(),
            report.title()
        ));
    }
}

fn kernels_parser() -> PossibleValuesParser {
    PossibleValuesParser::new(["scalar", "avx2", "avx512", "avx512-vbmi", "all"])
}

fn threads_parser() -> impl TypedValueParser<Value = Threads> {
    clap::value_parser!(u8).range(1..=8).map(|count| Threads::new(count.into()))
}

/// Insists on the extension, so that a slip cannot put the chart in the place of a level.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        Ok(path)
    } else {
        Err("the name must end in .svg")
    }
}
