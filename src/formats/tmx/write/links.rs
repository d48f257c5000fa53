//! Rewriting the paths by which a Tiled map names other files.

use crate::formats::error::Cause;
use crate::formats::xml::Element;

/// Gives the link that takes the place of another.
pub(crate) type Relink<'a> = &'a mut dyn FnMut(&str) -> Result<String, Cause>;

/// Sends every path in `element`, and in all that is inside it, through `moved`.
pub(crate) fn rewrite_links(element: &mut Element, moved: Relink<'_>) -> Result<(), Cause> {
    if let Some(name) = path_attribute(element)
        && let Some(path) = element.get_non_empty(name)
        && !is_url(path)
    {
        let new_path = moved(path)?;
        element.set(name, new_path);
    }
    for child in element.elements_mut() {
        rewrite_links(child, moved)?;
    }
    Ok(())
}

/// The name of the attribute in which an element of this kind holds a path.
fn path_attribute(element: &Element) -> Option<&'static str> {
    match element.name.as_str() {
        "tileset" | "image" => Some("source"),
        "object" => Some("template"),
        "export" => Some("target"),
        "property" if element.get("type") == Some("file") => Some("value"),
        _ => None,
    }
}

fn is_url(path: &str) -> bool {
    let Some(scheme_length) = path.find(":/") else {
        return false;
    };
    let scheme = &path[..scheme_length];
    // One letter is a drive on Windows, and not a scheme.
    scheme.len() > 1 && scheme.chars().all(|character| character.is_ascii_alphanumeric())
}
