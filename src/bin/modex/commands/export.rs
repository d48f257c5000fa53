//! `modex export`: writes one file that plays a game or a level.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{ArgGroup, Args, ValueEnum};
use modex::files::{FileError, Storage};
use modex::platform::{PageFile, Script};
use modex::screen::Mode;

use super::check::refuse_if_broken;
use super::ground_options::GroundOptions;
use super::options::{SheetOption, project_around};
use super::output::{Outcome, print, report, wrong_usage};
use crate::export::packing::Packing;
use crate::export::{Pack, Recipe, program};
use crate::project::{folder_name_for, opening};

/// This program, built for the web.
const WEB_RUNTIME: &[u8] = include_bytes!("../../../../assets/runtime/web.wasm");
const MOST_PROGRAM_BYTES: u64 = 256 << 20;

/// Write one file that plays a game or a level: a web page, or a program
#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true)))]
#[command(after_help = "Examples:
  modex export my-game --web -o my-game.html
  modex export my-game --native -o my-game-program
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
        let is_program = self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case("wasm"));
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
        self.spare([self.path.as_path()])?;
        let program = Storage::disk().read(&self.path, MOST_PROGRAM_BYTES)?;
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut page = Vec::new();
        PageFile::new(&program, &folder_name_for(&name), &name)
            .write(&mut page)
            .map_err(FileError::at(&self.path))?;
        Ok(page)
    }

    fn pack(&self) -> Result<&'static [u8], Box<dyn Error>> {
        let encode = |packing: Packing<'_>| -> Result<_, Box<dyn Error>> {
            self.spare(packing.sources().chain(self.script.as_deref()))?;
            let pack = packing.encode(self.recipe()?, self.sheet.tiles.as_deref(), self.web);
            Ok(pack.map_err(|error| FileError::new(&self.path, error.to_string()))?)
        };
        if let Some(project) = opening::named(&self.path)? {
            if !self.ground.is_empty() || !self.sheet.is_empty() {
                wrong_usage("--tiles, --solid and their like need a LEVEL, and not a game");
            }
            let project = Rc::new(project);
            refuse_if_broken(&self.path, project.clone())?;
            return encode(Packing::of_game(&project)?);
        }
        let project = project_around(&self.path)?;
        report(&project.files.manifest, &project.flaws);
        let mut file = self.sheet.open(&self.path)?;
        self.ground.apply(&mut file)?;
        report(&self.path, file.notices());
        encode(Packing::of_level(&project, &file)?)
    }

    /// What the options say of how the game starts.
    fn recipe(&self) -> Result<Recipe, FileError> {
        let read_script = |path: &Path| {
            Script::open(path)?;
            // The player's machine is no place for the maker's screenshots and comments.
            let is_input = |line: &&str| {
                let verb = line.split_whitespace().next().unwrap_or("#").to_lowercase();
                !verb.starts_with('#') && verb != "shot" && verb != "gif"
            };
            let text = Storage::disk().read_text(path, MOST_PROGRAM_BYTES)?;
            Ok(Vec::from_iter(text.split(['\r', '\n']).filter(is_input)).join("\n"))
        };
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
            script: self.script.as_deref().map(read_script).transpose()?,
            ..Recipe::default()
        })
    }

    fn file_of(&self, pack: &'static [u8]) -> Result<Vec<u8>, Box<dyn Error>> {
        if self.native {
            self.spare([std::env::current_exe()?.as_path()])?;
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

    /// Refuses an output that is one of the `inputs`.
    fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), FileError> {
        match inputs.into_iter().find(|input| Storage::disk().is_same_file(input, &self.output)) {
            Some(input) => Err(FileError::new(
                &self.path,
                FileError::new(input, "the export would replace it"),
            )),
            None => Ok(()),
        }
    }
}
