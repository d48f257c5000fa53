//! Fitting the template's hero, classes and pictures to levels whose cells are larger than its own.

use modex::files::{FileError, Storage};
use modex::geom::{Point, Size, World};
use modex::level::book;
use modex::raster::Bitmap;

use crate::project::game_project::Project;
use crate::project::manifest_edit::ManifestEdit;

/// The hero's numbers that are lengths across the level, and those that are lengths down it.
const ACROSS: [&str; 3] = ["run_speed", "grip", "air_grip"];
const DOWN: [&str; 4] = ["jump_height", "gravity", "fall_speed", "climb_speed"];
/// The properties of classes that are lengths.
const LENGTHS: [&str; 4] = ["speed", "range", "width", "height"];

/// Makes the game in `draft` play on cells of this size as the `template` does on its own.
pub fn fit(
    template: &Project,
    cell: Size<World>,
    draft: &Storage,
    manifest: &mut ManifestEdit,
) -> Result<(), FileError> {
    let usual = book::TILE.width;
    for (names, side) in [(&ACROSS[..], cell.width), (&DOWN, cell.height)] {
        for name in names.iter().filter(|_| side != usual) {
            manifest.set(
                &["hero", name],
                i64::from(template.hero.number(name)) * i64::from(side) / i64::from(usual),
            );
        }
    }
    // Pixel art can be magnified only by a whole number.
    let scale = cell.width.min(cell.height) / usual;
    if scale > 1 {
        magnify_pictures(template, scale, draft, manifest)?;
        magnify_classes(template, scale, manifest);
        let size = template.hero.size;
        manifest.set_size(&["hero", "size"], size.width * scale, size.height * scale);
    }
    Ok(())
}

fn magnify_pictures(
    template: &Project,
    scale: u32,
    draft: &Storage,
    manifest: &mut ManifestEdit,
) -> Result<(), FileError> {
    for path in &template.pictures {
        let picture = draft.read_image(path)?;
        let colors = picture.colors(picture.size().bounds());
        let size = Size::new(colors.size().width * scale, colors.size().height * scale);
        let source =
            |at: Point| colors.get(at.cell(Size::new(scale, scale)).cast()).unwrap_or_default();
        draft.write_image(path, &Bitmap::from_fn(size, source).into())?;
    }
    for sprite in &template.sprites {
        let Some(place) = &sprite.place else { continue };
        let keys: Vec<_> = sprite.keys.iter().map(String::as_str).collect();
        // The size of its cells is said by the clip itself, or else by its owner.
        let of_clip = [&keys[..], &["cell"]].concat();
        let of_owner = [&keys[..keys.len() - 2], &["cell"]].concat();
        let stated_at = if manifest.get(&of_clip).is_some() { of_clip } else { of_owner };
        manifest.set_size(&stated_at, place.cell.width * scale, place.cell.height * scale);
    }
    Ok(())
}

fn magnify_classes(template: &Project, scale: u32, manifest: &mut ManifestEdit) {
    for class in template.classes.all() {
        for (number, variant) in class.variants.iter().enumerate() {
            let mut table = vec!["class", &class.name];
            table.extend(class.kinds.iter().flat_map(|kinds| ["kind", &kinds.values[number]]));
            let at = |key: &'static str| [&table[..], &[key]].concat();
            manifest.set_size(
                &at("size"),
                (variant.size.width * scale).min(512),
                (variant.size.height * scale).min(512),
            );
            if variant.sink != 0 {
                manifest.set(&at("sink"), i64::from(variant.sink * scale as i32));
            }
            for length in LENGTHS
                .into_iter()
                .filter_map(|name| variant.number(name))
                .filter(|own| own.usual != 0)
            {
                manifest.set(
                    &at(length.name),
                    i64::from((length.usual * scale as i32).min(length.max)),
                );
            }
        }
    }
}
