//! Parsing an LDtk project, and finding the level that is wanted, in it or in a file of its own.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::schema::{Definitions, LevelData, LevelHeading, Project};
use crate::formats::error::Cause;
use crate::formats::linked_files::{LinkedFiles, in_file};
use crate::formats::xml::text_of;

/// The length of the largest project that we read.
pub(crate) const MAX_BYTES: u64 = 2 << 30;
/// A message names at most this many levels.
const LEVELS_NAMED: usize = 12;

/// One level of a project, with what it needs of the rest.
pub(super) struct ChosenLevel {
    pub(super) definitions: Definitions,
    pub(super) data: LevelData,
    /// The names of all the project's levels.
    pub(super) names: Vec<String>,
}

/// Whether `bytes` are an LDtk project. Old ones have the extension `.json`, as Tiled's maps may.
pub(crate) fn is_project(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Marks {
        defs: Option<IgnoredAny>,
        layers: Option<IgnoredAny>,
    }
    let marks = text_of(bytes).ok().and_then(|text| serde_json::from_str::<Marks>(&text).ok());
    marks.is_some_and(|marks| marks.defs.is_some() && marks.layers.is_none())
}

/// The name of the level in the `bytes` of a level's own file.
pub(crate) fn name_of_level(bytes: &[u8]) -> Result<String, Cause> {
    Ok(parse::<LevelHeading>(&text_of(bytes)?, "level")?.identifier)
}

/// Reads the level of the project at `path` that is `wanted` by its name or its number, or else the
/// first.
pub(super) fn choose_level(
    bytes: &[u8],
    path: &Path,
    wanted: Option<&str>,
    files: &mut LinkedFiles<'_>,
) -> Result<ChosenLevel, Cause> {
    let text = text_of(bytes)?;
    let project: Project<'_> = parse(&text, "project")?;
    let in_worlds = project.worlds.iter().flat_map(|world| &world.levels);
    let levels: Vec<&RawValue> = project.levels.iter().chain(in_worlds).copied().collect();
    let mut headings: Vec<LevelHeading> = Vec::new();
    for level in &levels {
        headings.push(parse(level.get(), "level")?);
    }
    let names: Vec<String> = headings.iter().map(|heading| heading.identifier.clone()).collect();
    let index = index_of(&names, wanted)?;

    let data = match headings[index].external_rel_path.as_deref() {
        None | Some("") => parse(levels[index].get(), "level")?,
        Some(link) => {
            let file = files
                .read(path, link, "")?
                .ok_or_else(|| in_file(link, "there is no such file".into()))?;
            let parsed = text_of(&file.bytes).and_then(|text| parse(&text, "level"));
            parsed.map_err(|cause| in_file(link, cause))?
        }
    };
    Ok(ChosenLevel { definitions: project.defs, data, names })
}

fn index_of(names: &[String], wanted: Option<&str>) -> Result<usize, Cause> {
    if names.is_empty() {
        return Err("the project has no levels".into());
    }
    let Some(wanted) = wanted else { return Ok(0) };
    let exact = names.iter().position(|name| name == wanted);
    let in_any_case = || names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    let numbered =
        || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    exact.or_else(in_any_case).or_else(numbered).ok_or_else(|| {
        let listed = names[..names.len().min(LEVELS_NAMED)].join(", ");
        let more = if names.len() > LEVELS_NAMED { ", and more" } else { "" };
        format!("it has no level {wanted:.40?}; it has {listed}{more}").into()
    })
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str, what: &str) -> Result<T, Cause> {
    serde_json::from_str(text)
        .map_err(|error| format!("it is not a whole LDtk {what}: {error}").into())
}
