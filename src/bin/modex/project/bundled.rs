//! The project that is built into the program, and the template of a new one.

use std::path::Path;
use std::rc::Rc;
use std::sync::OnceLock;

use modex::files::Storage;

use super::files::{MANIFEST, ProjectFiles};
use super::game_project::Project;
use super::manifest;

/// Why reading a built-in file cannot fail.
pub const CHECKED: &str = "the tests read every built-in file";

/// The folder whose files, over the bundled game's, make the template.
const TEMPLATE_FOLDER: &str = "template/";

/// Each file of `assets/` that `build.rs` has listed, with its bytes.
#[cfg(not(target_family = "wasm"))]
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
/// A page brings only those that its game needs.
#[cfg(target_family = "wasm")]
const FILES: &[(&str, &[u8])] = &[];

static STORAGE: OnceLock<Storage> = OnceLock::new();

thread_local! {
    static PROJECT: Rc<Project> = {
        let storage = STORAGE.get_or_init(|| Storage::embedded(FILES));
        let files = ProjectFiles::new(storage.clone(), Path::new(MANIFEST));
        Rc::new(manifest::read(files, None).expect(CHECKED))
    };
}

/// Gives the files of the bundled game, before it is first asked for.
#[cfg(target_family = "wasm")]
pub fn supply(storage: Storage) {
    STORAGE.get_or_init(|| storage);
}

pub fn project() -> Rc<Project> {
    PROJECT.with(Rc::clone)
}

/// The project that `modex new` copies. It uses some of the bundled game's art.
pub fn template() -> Project {
    let own = FILES
        .iter()
        .filter_map(|&(path, bytes)| Some((path.strip_prefix(TEMPLATE_FOLDER)?, bytes)));
    let storage = Storage::embedded(&Vec::from_iter(own.chain(FILES.iter().copied())));
    manifest::read(ProjectFiles::new(storage, Path::new(MANIFEST)), Some(&project()))
        .expect(CHECKED)
}
