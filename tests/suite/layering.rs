//! The structure of `src/`: imports point up the list of modules, and never go round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module of the library may use only those before it.
const LIBRARY_ORDER: [&str; 16] = [
    "geom", "input", "raster", "vga", "audio", "level", "formats", "files", "scene", "classic",
    "modern", "screen", "ui", "platform", "inspect", "bench",
];
/// The same for the binary.
const BINARY_ORDER: [&str; 6] = ["project", "game", "check", "export", "editor", "commands"];

/// The names from a crate's root down to a module or an item.
type ModulePath = Vec<String>;

/// The code of each file of a crate, without its comments.
struct Crate(BTreeMap<ModulePath, String>);

impl Crate {
    fn library() -> Self {
        Self::read(&source_folder())
    }

    fn binary() -> Self {
        Self::read(&source_folder().join("bin/modex"))
    }

    fn read(root: &Path) -> Self {
        let mut files = BTreeMap::new();
        read_folder(root, &[], &mut files);
        Self(files)
    }

    /// The file that `path` names, or that holds the item which it names.
    fn file_of(&self, mut path: ModulePath) -> ModulePath {
        while !self.0.contains_key(&path) {
            path.pop();
        }
        path
    }

    /// Every pair of a file and another file that it uses.
    fn imports(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let mut imports = BTreeSet::new();
        for (file, code) in &self.0 {
            for path in paths_in(code, file) {
                let used = self.file_of(path);
                if used != *file {
                    imports.insert((file.clone(), used));
                }
            }
        }
        imports
    }

    fn imports_against(&self, order: &[&str]) -> Vec<String> {
        let rank = |module: &String| order.iter().position(|name| name == module);
        let mut faults = Vec::new();
        for (file, used) in self.imports() {
            let (Some(from), Some(to)) = (file.first(), used.first()) else { continue };
            if from != "prelude" && (rank(from).is_none() || rank(from) < rank(to)) {
                faults.push(format!("{} uses {}", file.join("::"), used.join("::")));
            }
        }
        faults
    }

    /// A folder's `mod.rs` depends on all that is in the folder, and a subfolder counts as one file.
    fn circles(&self) -> BTreeSet<String> {
        let mut circles = BTreeSet::new();
        let mut siblings = BTreeMap::<ModulePath, BTreeSet<ModulePath>>::new();
        for (file, used) in self.imports() {
            let shared = file.iter().zip(&used).take_while(|(own, other)| own == other).count();
            if shared == used.len() {
                circles.insert(format!("{} uses its own {:?}", file.join("::"), used.join("::")));
            } else if shared < file.len() {
                let uses = siblings.entry(file[..=shared].to_vec()).or_default();
                uses.insert(used[..=shared].to_vec());
            }
        }
        for (start, uses) in &siblings {
            for next in uses.iter().filter(|next| leads_to(&siblings, next, start)) {
                circles.insert(format!("{} uses {}, and back", start.join("::"), next.join("::")));
            }
        }
        circles
    }
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn read_folder(folder: &Path, module: &[String], files: &mut BTreeMap<ModulePath, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut own = module.to_vec();
        if !["mod", "lib", "main"].contains(&name) {
            own.push(name.to_owned());
        }
        if path.is_dir() && name != "bin" {
            read_folder(&path, &own, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(own, code_of(&fs::read_to_string(&path).unwrap()));
        }
    }
}

/// Leaves out comments, and the unit tests at the end of a file.
fn code_of(source: &str) -> String {
    let lines = source.lines().take_while(|line| !line.starts_with("mod tests {"));
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Every path in `code` that starts with `crate` or `super`, from the crate's root.
fn paths_in(code: &str, file: &[String]) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    for keyword in ["crate::", "super::"] {
        for (start, _) in code.match_indices(keyword) {
            if !code[..start].ends_with("::") {
                read_paths(&code[start..], file.to_vec(), &mut paths);
            }
        }
    }
    paths
}

/// Reads a path or a tree of them, such as `a::{b, c::d}`, and returns the text after it.
fn read_paths<'a>(mut text: &'a str, mut path: ModulePath, paths: &mut Vec<ModulePath>) -> &'a str {
    loop {
        if text.starts_with('{') {
            while !text.starts_with('}') {
                text = read_paths(text[1..].trim_start(), path.clone(), paths);
                text = &text[text.find([',', '}']).unwrap()..];
            }
            return &text[1..];
        }
        let length = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let (name, rest) = text.split_at(length.unwrap_or(text.len()));
        match name {
            "" if rest.starts_with('}') => return rest,
            "crate" => path.clear(),
            "super" => path.truncate(path.len().saturating_sub(1)),
            _ => path.push(name.to_owned()),
        }
        match rest.strip_prefix("::") {
            Some(rest) => text = rest,
            None => {
                paths.push(path);
                return rest;
            }
        }
    }
}

fn leads_to(
    uses: &BTreeMap<ModulePath, BTreeSet<ModulePath>>,
    start: &ModulePath,
    goal: &ModulePath,
) -> bool {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        if seen.insert(module) {
            waiting.extend(uses.get(module).into_iter().flatten());
        }
    }
    seen.contains(goal)
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn no_module_uses_one_below_it() {
    assert_none(Crate::library().imports_against(&LIBRARY_ORDER));
    assert_none(Crate::binary().imports_against(&BINARY_ORDER));
}

#[test]
fn no_imports_go_round_in_a_circle() {
    assert_none(Crate::library().circles().into_iter().chain(Crate::binary().circles()));
}

#[test]
fn each_kind_of_circle_is_found() {
    let files = [
        ("", ""),
        ("a", "pub use first::First;"),
        ("a first", "use super::{second::{self, Second}, clean::Clean,};"),
        ("a second", "fn f() { crate::a::inner::deep::go() }"),
        ("a inner", ""),
        ("a inner deep", "use super::super::first::First;"),
        ("a child", "use super::First;"),
        ("a clean", "pub(super) struct Clean;"),
    ];
    let mut made_up = BTreeMap::new();
    for (path, code) in files {
        made_up.insert(path.split_whitespace().map(String::from).collect(), code.to_owned());
    }
    assert_eq!(
        Vec::from_iter(Crate(made_up).circles()),
        [
            "a::child uses its own \"a\"",
            "a::first uses a::second, and back",
            "a::inner uses a::first, and back",
            "a::second uses a::inner, and back",
        ]
    );
}

#[test]
fn only_the_editors_playtest_knows_the_game() {
    let mut knowing = BTreeSet::new();
    for (file, used) in Crate::binary().imports() {
        if file.starts_with(&["editor".to_owned()]) && used.starts_with(&["game".to_owned()]) {
            knowing.insert(file.join("::"));
        }
    }
    assert_eq!(Vec::from_iter(knowing), ["editor::playtest"]);
}

#[test]
fn the_library_hides_nothing_from_its_documentation() {
    let library = Crate::library();
    let hiding = library.0.iter().filter(|(_, code)| code.contains("doc(hidden)"));
    assert_none(hiding.map(|(file, _)| file.join("::")));
}
