//! The options by which the user says what a map's ground is, in place of our guess.

use clap::Args;
use modex::files::{FileError, LevelFile};
use modex::level::ground::{Ground, Override};

/// A message names at most this many layers.
const LAYERS_NAMED: usize = 12;

#[derive(Args)]
#[command(
    next_help_heading = "A map of another game (NAMES are of layers, classes, objects or properties)"
)]
pub struct GroundOptions {
    /// Only these are solid
    #[arg(long, value_name = "NAMES")]
    solid: Vec<String>,
    /// Only these are one-way floors
    #[arg(long, value_name = "NAMES")]
    one_way: Vec<String>,
    /// Only these hurt
    #[arg(long, value_name = "NAMES")]
    hazard: Vec<String>,
    /// Only these can be climbed
    #[arg(long, value_name = "NAMES")]
    ladder: Vec<String>,
    /// These do nothing, whatever they are called
    #[arg(long, value_name = "NAMES")]
    ignore: Vec<String>,
    /// The object to start at, or the pixel for the player's feet
    #[arg(long, value_name = "NAME|X,Y", allow_hyphen_values = true)]
    start: Option<String>,
}

impl GroundOptions {
    pub fn is_empty(&self) -> bool {
        self.choices().next().is_none()
    }

    /// Makes the choices for the level of `file`. Fails if they name something that it lacks.
    pub fn apply(&self, file: &mut LevelFile) -> Result<(), FileError> {
        if self.is_empty() {
            return Ok(());
        }
        for (choice, text) in self.choices() {
            choice.set(file.level_mut(), &text);
        }
        let ground = Ground::of(file.level());
        let Some(unknown) = ground.unknown_names().first() else { return Ok(()) };
        let layers = file.level().layers();
        let names: Vec<_> =
            layers.iter().take(LAYERS_NAMED).map(|layer| format!("{:.40?}", layer.name)).collect();
        let more = if layers.len() > LAYERS_NAMED { " and more" } else { "" };
        let cause = format!(
            "nothing in it is called {unknown:?}; its layers are {}{more}",
            names.join(", ")
        );
        Err(FileError::new(file.path(), cause))
    }

    pub fn choices(&self) -> impl Iterator<Item = (Override, String)> {
        let lists = [
            (Override::Solid, self.solid.as_slice()),
            (Override::OneWay, &self.one_way),
            (Override::Hazard, &self.hazard),
            (Override::Ladder, &self.ladder),
            (Override::Ignore, &self.ignore),
            (Override::Start, self.start.as_slice()),
        ];
        let given = lists.into_iter().filter(|(_, names)| !names.is_empty());
        given.map(|(choice, names)| (choice, names.join(",")))
    }
}
