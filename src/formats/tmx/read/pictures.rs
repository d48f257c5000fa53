//! Reading the picture of an `<image>` in a Tiled map or tileset.

use std::path::Path;

use crate::formats::error::Cause;
use crate::formats::image;
use crate::formats::linked_files::{LinkedFiles, LinkedPicture};
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::encoding::Encoding;
use crate::formats::tmx::key_color::apply_key;
use crate::formats::xml::Element;

/// The picture of an `<image>` that is in the file at `from`, if it has one that can be read. The
/// colour that its `trans` attribute names is made transparent.
pub(super) fn read_picture(
    element: &Element,
    from: &Path,
    files: &mut LinkedFiles<'_>,
) -> Result<Option<LinkedPicture>, Cause> {
    let mut picture = None;
    if let Some(link) = element.get_non_empty("source") {
        picture = files.read_picture(from, link)?;
    } else if let Some(data) = element.child("data") {
        let compression = Encoding::of(data)?.compression();
        let image = image::decode(&compression.unpack(&data.text(), image::MAX_BYTES as usize)?)?;
        files.budget.spend(image.size().area())?;
        picture = Some(LinkedPicture { image, path: None });
    }
    if let Some(picture) = &mut picture {
        apply_key(&mut picture.image, read_color(element, "trans"));
    }
    Ok(picture)
}
