//! Reading the tables `[ending]` and `[[interlude]]` of `game.toml`.

use super::ending::{Ending, Interlude, Occasion};
use super::look_reader::LookReader;
use super::nearest_name::with_suggestion;
use super::table::{Mistake, Table};

const KEYS: [&str; 3] = ["heading", "text", "picture"];

pub(super) fn read_ending(game: &Table<'_>, looks: &mut LookReader<'_>) -> Result<Ending, Mistake> {
    let usual = Ending {
        heading: "The end".to_owned(),
        text: "Thank you for playing!".to_owned(),
        picture: None,
    };
    let Some(table) = game.table("ending")? else { return Ok(usual) };
    table.allow(KEYS)?;
    read_screen(&table, usual, looks)
}

/// `levels` are the names of the game's levels.
pub(super) fn read_interludes(
    game: &Table<'_>,
    levels: &[String],
    looks: &mut LookReader<'_>,
) -> Result<Vec<Interlude>, Mistake> {
    let levels: Vec<_> = levels.iter().map(String::as_str).collect();
    let mut interludes = Vec::new();
    for table in game.tables("interlude")? {
        table.allow(KEYS.into_iter().chain(["after", "rescued"]))?;
        let occasion = match (level_after(&table, &levels)?, table.number("rescued", 1..=i32::MAX)?)
        {
            (Some(level), None) => Occasion::After(level),
            (None, Some(count)) => Occasion::Rescued(count as u32),
            _ => {
                return Err(
                    table.mistake("", "an interlude needs `after` or `rescued`, and not both")
                );
            }
        };
        let blank = Ending { heading: String::new(), text: String::new(), picture: None };
        interludes.push(Interlude { occasion, screen: read_screen(&table, blank, looks)? });
    }
    Ok(interludes)
}

fn level_after(table: &Table<'_>, levels: &[&str]) -> Result<Option<usize>, Mistake> {
    let Some(name) = table.text("after")? else { return Ok(None) };
    let problem = || {
        with_suggestion(format!("the game has no level `{name:.60}`"), name, levels.iter().copied())
    };
    let level = levels.iter().position(|own| own.eq_ignore_ascii_case(name));
    level.map(Some).ok_or_else(|| table.mistake("after", problem()))
}

fn read_screen(
    table: &Table<'_>,
    usual: Ending,
    looks: &mut LookReader<'_>,
) -> Result<Ending, Mistake> {
    Ok(Ending {
        heading: table.text("heading")?.map_or(usual.heading, str::to_owned),
        text: table.text("text")?.map_or(usual.text, str::to_owned),
        picture: looks.art(table, "picture")?,
    })
}
