//! `modex export`: writes one file that plays a game or a level.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{ArgGroup, Args, ValueEnum};
use modex::files::{FileError, LevelFile, Storage};
use modex::platform::{PageFile, Script};
use modex::screen::Mode;

use super::ground_options::GroundOptions;
use super::options::{SheetOption, project_around};
use super::output::{Outcome, note, print, report, wrong_usage};
use super::overwriting::Destination;
use crate::check;
use crate::export::dos::{DosError, DosProgram, Source};
use crate::export::packing::Packing;
use crate::export::{Pack, Recipe, program};
use crate::game::{Place, Stage};
use crate::project::{Project, folder_name_for, opening};

/// This program, built for the web.
const WEB_RUNTIME: &[u8] = include_bytes!("../../../../assets/runtime/web.wasm");
const MOST_PROGRAM_BYTES: u64 = 256 << 20;

/// Write one file that plays a game or a level: a web page, a program for this system, or one for DOS
#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true)))]
#[command(after_help = "Examples:
  modex export my-game --web -o my-game.html
  modex export my-game --native -o my-game-program
  modex export my-game --dos -o MYGAME.EXE
  modex export CASTLE.LEV --web --mode classic -o castle.html
  modex export own_program.wasm --web -o own.html")]
pub struct Export {
    /// A game, or any level that `modex play` takes; or, for --web, a .wasm that is built on the library
    #[arg(value_name = "LEVEL|GAME")]
    path: PathBuf,

    /// Write a web page, which plays from the disk or from any host
    #[arg(long, group = "target")]
    web: bool,

    /// Write a program for this system
    #[arg(long, group = "target")]
    native: bool,

    /// Write a DOS program, for a 386 with VGA; it has only classic mode
    #[arg(long, group = "target")]
    dos: bool,

    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// The renderer that it starts with [default: modern]
    #[arg(long, value_enum)]
    mode: Option<Mode>,

    /// Build this input into it, as a demo
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    ground: GroundOptions,
}

impl Export {
    pub fn run(self) -> Outcome {
        if self.output.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(FileError::new(
                &self.output,
                "it names a folder, and an export is one file",
            )
            .into());
        }
        self.destination().refuse_to_replace_any_level()?;
        let is_program = self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case("wasm"));
        if self.dos && !is_program {
            return self.write_dos_program();
        }
        let bytes = if is_program { self.page_of_program()? } else { self.file_of(self.pack()?)? };
        Storage::disk().write(&self.output, &bytes)?;
        if self.native {
            program::make_runnable(&self.output).map_err(FileError::at(&self.output))?;
        }
        print(format_args!(
            "Wrote {}, of {:.1} MB.\n",
            self.output.display(),
            bytes.len() as f64 / 1e6
        ))
    }

    fn page_of_program(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        if !self.web || self.mode.is_some() || self.script.is_some() {
            wrong_usage("a .wasm takes only --web and -o");
        }
        self.destination().refuse_to_replace(&Storage::disk(), [self.path.as_path()])?;
        let program = Storage::disk().read(&self.path, MOST_PROGRAM_BYTES)?;
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut page = Vec::new();
        PageFile::new(&program, &folder_name_for(&name), &name)
            .write(&mut page)
            .map_err(FileError::at(&self.path))?;
        Ok(page)
    }

    fn write_dos_program(&self) -> Outcome {
        if self.mode == Some(Mode::Modern) {
            wrong_usage("--dos has only classic mode");
        }
        let (project, file) = self.open()?;
        self.packing(&project, file.as_ref())?;
        let source = Source {
            project: &project,
            alone: file.map(|file| Stage::of_file(file, Place::Alone)),
            demo: self.script_text()?.as_deref().map(str::parse).transpose()?,
        };
        let program = DosProgram::build(source).map_err(|error| self.refusal(error))?;
        Storage::disk().write(&self.output, &program.bytes)?;
        report(&self.path, &program.notices());
        if !is_dos_name(&self.output) {
            note(format_args!(
                "{}: to run it on DOS, give it a name such as MYGAME.EXE, of up to eight letters",
                self.output.display()
            ));
        }
        print(format_args!("Wrote {}. {}.\n", self.output.display(), program.summary()))
    }

    fn refusal(&self, error: DosError) -> Box<dyn Error> {
        let cause = match error {
            DosError::TooLarge(mut levels)
                if levels.len() == 1 && levels[0].path() == self.path =>
            {
                return levels.remove(0).into();
            }
            DosError::TooLarge(levels) => {
                Vec::from_iter(levels.iter().map(ToString::to_string)).join("; ")
            }
            DosError::Other(error) => error.to_string(),
        };
        FileError::new(&self.path, cause).into()
    }

    /// The project, and the level if the path names one.
    fn open(&self) -> Result<(Rc<Project>, Option<LevelFile>), Box<dyn Error>> {
        if let Some(project) = opening::named(&self.path)? {
            if !self.ground.is_empty() || !self.sheet.is_empty() {
                wrong_usage("--tiles, --solid and their like need a LEVEL, and not a game");
            }
            let mut faults = Vec::new();
            for (path, finding) in check::game_findings(&project) {
                if finding.is_fault {
                    faults.push(format!("{}: broken: {}", path.display(), finding.text));
                } else {
                    report(&path, &[finding.text]);
                }
            }
            if !faults.is_empty() {
                return Err(FileError::new(&self.path, faults.join("; ")).into());
            }
            return Ok((Rc::new(project), None));
        }
        let project = project_around(&self.path)?;
        report(&project.files.manifest, &project.flaws);
        let mut file = self.sheet.open(&self.path)?;
        self.ground.apply(&mut file)?;
        report(&self.path, file.notices());
        Ok((project, Some(file)))
    }

    /// Finds all the files that are read, and refuses an output that is one of them.
    fn packing<'a>(
        &self,
        project: &'a Project,
        file: Option<&'a LevelFile>,
    ) -> Result<Packing<'a>, Box<dyn Error>> {
        let destination = self.destination();
        let packing = match file {
            Some(file) => {
                destination.refuse_to_replace_level_or_its_game(file)?;
                Packing::of_level(project, file)?
            }
            None => {
                destination.refuse_to_replace_listed(project)?;
                Packing::of_game(project)?
            }
        };
        destination
            .refuse_to_replace(&Storage::disk(), packing.sources().chain(self.script.as_deref()))?;
        Ok(packing)
    }

    fn pack(&self) -> Result<&'static [u8], Box<dyn Error>> {
        let (project, file) = self.open()?;
        let packing = self.packing(&project, file.as_ref())?;
        let pack = packing.encode(self.recipe()?, self.sheet.tiles.as_deref(), self.web);
        Ok(pack.map_err(|error| FileError::new(&self.path, error.to_string()))?)
    }

    /// The input of the demo, if there is one.
    fn script_text(&self) -> Result<Option<String>, FileError> {
        let Some(path) = &self.script else { return Ok(None) };
        Script::open(path)?;
        // The player's machine is no place for the maker's screenshots and comments.
        let is_input = |line: &&str| {
            let verb = line.split_whitespace().next().unwrap_or("#").to_lowercase();
            !verb.starts_with('#') && verb != "shot" && verb != "gif"
        };
        let text = Storage::disk().read_text(path, MOST_PROGRAM_BYTES)?;
        Ok(Some(Vec::from_iter(text.split(['\r', '\n']).filter(is_input)).join("\n")))
    }

    /// What the options say of how the game starts.
    fn recipe(&self) -> Result<Recipe, FileError> {
        Ok(Recipe {
            ldtk_level: self.sheet.ldtk_level.clone(),
            properties: self
                .ground
                .choices()
                .map(|(choice, text)| (choice.property().to_owned(), text))
                .collect(),
            mode: self
                .mode
                .and_then(|mode| mode.to_possible_value())
                .map(|value| value.get_name().to_owned()),
            script: self.script_text()?,
            ..Recipe::default()
        })
    }

    fn file_of(&self, pack: &'static [u8]) -> Result<Vec<u8>, Box<dyn Error>> {
        if self.native {
            self.destination()
                .refuse_to_replace(&Storage::disk(), [std::env::current_exe()?.as_path()])?;
            return program::with_pack(pack);
        }
        let project = Pack::decode(pack)?.project()?;
        let mut page = Vec::new();
        PageFile::new(WEB_RUNTIME, &project.id, &project.title)
            .with_data(pack)
            .with_icon(project.icon())
            .write(&mut page)?;
        Ok(page)
    }

    fn destination(&self) -> Destination<'_> {
        Destination { path: &self.output, product: "export" }
    }
}

/// Whether DOS can run a file of this name as it is.
fn is_dos_name(path: &Path) -> bool {
    const DOS_DEVICES: &str = "AUX CON NUL PRN COM1 COM2 COM3 COM4 LPT1 LPT2 LPT3";
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let is_program = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("exe"));
    let is_device = DOS_DEVICES.split(' ').any(|device| stem.eq_ignore_ascii_case(device));
    is_program && !is_device && stem.len() <= 8 && stem.chars().all(is_plain)
}
