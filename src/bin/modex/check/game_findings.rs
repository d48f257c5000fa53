//! The checks of a game's files that need no search: its manifest, its sounds, and each of its levels.

use std::collections::HashSet;
use std::path::PathBuf;

use modex::files::LevelFile;

use super::findings::{Finding, quick_findings};
use super::picture_remarks::picture_remarks;
use crate::game::rules::World;
use crate::project::{LevelEntry, Project};

/// All that is wrong with the whole game, each with its file.
pub fn game_findings(project: &Project) -> Vec<(PathBuf, Finding)> {
    let mut findings = manifest_findings(project);
    for level in project.all_levels() {
        let own = match open_level(project, level) {
            Ok(file) => file_findings(&file, project).0,
            Err(finding) => vec![finding],
        };
        findings.extend(own.into_iter().map(|finding| (level.path.clone(), finding)));
    }
    findings
}

/// What is wrong with `game.toml` and with the sounds that it names, each with its file.
pub fn manifest_findings(project: &Project) -> Vec<(PathBuf, Finding)> {
    let flaws =
        project.flaws.iter().map(|flaw| (project.files.manifest.clone(), Finding::fault(flaw)));
    let mut findings = Vec::from_iter(flaws);
    let remarks = picture_remarks(project).into_iter();
    findings.extend(remarks.map(|remark| (project.files.manifest.clone(), remark)));
    // One file may serve for several tunes.
    let mut seen = HashSet::new();
    for sound in project.audio.own_files().filter(|sound| seen.insert(&sound.path)) {
        if let Err(error) = sound.read() {
            findings.push((error.path().to_owned(), Finding::fault(error.cause().to_string())));
        }
    }
    findings
}

pub fn open_level(project: &Project, level: &LevelEntry) -> Result<LevelFile, Finding> {
    project.open_level(level).map_err(|error| {
        if level.path.exists() {
            Finding::fault(error.cause().to_string())
        } else {
            Finding::fault("the file is missing")
        }
    })
}

/// What was noticed as `file` was read and what is wrong with its level, and the world in which that is played.
pub fn file_findings(file: &LevelFile, project: &Project) -> (Vec<Finding>, World) {
    let noticed = |notice: &String| Finding {
        is_fault: notice.contains(" is missing"),
        text: notice.clone(),
    };
    let (findings, world) = quick_findings(file.level(), project, project.is_hub(file));
    (file.notices().iter().map(noticed).chain(findings).collect(), world)
}
