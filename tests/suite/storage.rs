//! A folder, embedded files and memory behave alike, and a level can be edited in any that is writable.

use std::io::ErrorKind;
use std::path::Path;

use modex::files::{EditableLevel, FileError, LevelFile, LevelFormat, Storage, Unpaintable};
use modex::formats::image::{self, ImageFormat};
use modex::geom::{Cell, Point, Size};
use modex::level::{Attributes, Level, Tile, book};
use modex::raster::{Bitmap, Color};
use modex::scene::{Scene, Viewport};

use crate::support::*;

const LIMIT: u64 = 1 << 20;

const MAP: &str = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="..\ART\Ground.TSX"/>
 <layer name="ground" width="2" height="1"><data encoding="csv">2,1</data></layer>
</map>"#;

const TILESET: &str = r#"<tileset name="ground" tilewidth="16" tileheight="16">
 <image source="GROUND.PNG"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>"#;

const RED: Color = Color::rgb(255, 0, 0);

/// Two tiles: a black one, and one of `color`.
fn ground_png(color: Color) -> Vec<u8> {
    let tiles =
        Bitmap::from_fn(Size::new(32, 16), |at| if at.x < 16 { Color::BLACK } else { color });
    image::encode(&tiles.into(), ImageFormat::Png, &mut Vec::new()).unwrap()
}

/// A PML of zeros, with its sheet.
fn add_purple_level(folder: &Folder) {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, &vec![0; 384_080]).unwrap();
    folder.write("levels/zeros.pml", packer.finish().unwrap());
    folder.write_picture(
        "bitmaps/block_tiles.bmp",
        Bitmap::from_fn(Size::new(640, 640), |_| Color::WHITE),
    );
}

/// A level of each format, and the files that they name in other letter cases.
fn project() -> Folder {
    let folder = Folder::with_pattern();
    folder.write("levels/map.tmx", MAP);
    folder.write("art/ground.tsx", TILESET);
    folder.write("art/ground.png", ground_png(RED));
    add_purple_level(&folder);
    folder
}

fn on_disk(folder: &Folder) -> Storage {
    Storage::folder(folder.path(""))
}

fn in_memory(folder: &Folder) -> Storage {
    let storage = Storage::memory();
    for (name, bytes) in folder.contents() {
        storage.write(name, &bytes).unwrap();
    }
    storage
}

fn embedded(folder: &Folder) -> Storage {
    let mut files: Vec<(&str, &'static [u8])> = Vec::new();
    for (name, bytes) in folder.contents() {
        files.push((name.leak(), bytes.leak()));
    }
    Storage::embedded(&files)
}

fn every_kind(folder: &Folder) -> [Storage; 3] {
    [on_disk(folder), in_memory(folder), embedded(folder)]
}

fn writable_kinds(folder: &Folder) -> [Storage; 2] {
    [on_disk(folder), in_memory(folder)]
}

fn picture_of(level: &Level) -> Picture {
    let mut picture = Bitmap::new(level.bounds().size().cast());
    Scene::new(level, Viewport::default()).paint(Point::ZERO, picture.view_mut());
    picture
}

/// A disk that ignores letter case gives a name back as it was asked for.
fn spelling(path: &Path) -> String {
    let text = path.to_str().unwrap();
    if cfg!(target_os = "linux") { text.to_owned() } else { text.to_lowercase().replace('\\', "/") }
}

fn message<T>(outcome: Result<T, FileError>) -> String {
    outcome.err().expect("it should fail").to_string()
}

fn edit(storage: &Storage, name: &str) -> EditableLevel {
    EditableLevel::new(LevelFile::open_in(storage, name, None).unwrap()).unwrap()
}

fn save(level: &mut EditableLevel) {
    let save = level.plan_save().unwrap();
    level.commit(&save).unwrap();
}

#[test]
fn a_level_of_any_format_is_the_same_from_every_kind() {
    let folder = project();
    let storages = every_kind(&folder);
    for name in ["levels/map.tmx", "pattern.lev", "levels/zeros.pml", "art/ground.png"] {
        let expected = folder.open(name);
        let expected_picture = picture_of(expected.level());
        let expected_sources: Vec<_> = expected
            .sources()
            .map(|path| spelling(path.strip_prefix(folder.path("")).unwrap()))
            .collect();
        let dos_name = name.to_uppercase().replace('/', "\\");
        for storage in &storages {
            let file = LevelFile::open_in(storage, &dos_name, None).unwrap();
            assert_eq!(spelling(file.path()), name);
            assert_eq!(file.format(), expected.format());
            assert_eq!(file.notices(), expected.notices());
            assert_eq!(Vec::from_iter(file.sources().map(spelling)), expected_sources);
            assert_eq!(file.level().layers(), expected.level().layers());
            assert_same(&picture_of(file.level()), &expected_picture, name);
        }
    }
    for storage in &storages {
        let level = LevelFile::open_in(storage, "levels/map.tmx", None).unwrap().into_level();
        assert_eq!(level.attributes_at(Cell::ZERO), Attributes::SOLID);
        assert_eq!(picture_of(&level).view().get(Point::ZERO), Some(RED));
        assert_eq!(storage.read_image(r"Art\Ground.png").unwrap().size(), Size::new(32, 16));
    }
}

#[test]
fn a_fault_has_the_same_message_from_every_kind() {
    let folder = project();
    folder.write("levels/cut.tmx", &MAP[..120]);
    folder.write("levels/bad-art.tmx", MAP.replace("Ground.TSX", "bad.tsx"));
    folder.write("art/bad.tsx", TILESET.replace("GROUND.PNG", "bad.png"));
    folder.write("art/bad.png", "no picture");
    folder.write("sheetless.lev", lev_bytes(22, 15, 1));
    folder.write("huge.pml", vec![0; 2 << 20]);
    folder.write("notes.txt", "no level");
    folder.write("folder.tmx/inside", "");
    let faults = [
        ("missing.tmx", "(os error 2)"),
        #[cfg(unix)]
        ("nowhere/missing.lev", "(os error 2)"),
        ("levels/cut.tmx", "levels/cut.tmx: "),
        ("levels/bad-art.tmx", "bad.png: "),
        ("art/bad.png", "art/bad.png: "),
        ("sheetless.lev", "sheetless.pcx: there is no such tile sheet"),
        ("huge.pml", "it has 2097152 bytes; the limit is 1048576"),
        ("notes.txt", "it is not a level"),
        #[cfg(unix)]
        ("folder.tmx", "Is a directory"),
    ];
    let storages = every_kind(&folder);
    for (name, words) in faults {
        let expected = message(LevelFile::open_in(&storages[0], name, None));
        assert!(expected.starts_with(name) && expected.contains(words), "{expected}");
        for storage in &storages[1..] {
            assert_eq!(message(LevelFile::open_in(storage, name, None)), expected);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_exact_name_wins_and_two_near_ones_are_refused() {
    let folder = Folder::new();
    folder.write("art/a.txt", "lower");
    folder.write("art/A.TXT", "upper");
    for storage in every_kind(&folder) {
        assert_eq!(storage.read_text("ART/a.txt", LIMIT).unwrap(), "lower");
        assert_eq!(storage.read_text("art/A.TXT", LIMIT).unwrap(), "upper");
        assert_eq!(
            message(storage.find("art/A.txt")),
            "art/A.txt: it could be A.TXT or a.txt, which differ only in letter case"
        );
        assert_eq!(storage.find("ART").unwrap(), Some("art".into()));
        assert_eq!(storage.find("ar").unwrap(), None);
        assert!(storage.is_same_file("ART/a.txt", "art/../art/./a.txt"));
        assert!(!storage.is_same_file("art/a.txt", "art/A.TXT"));
        assert!(!storage.is_same_file("missing", "missing"));
    }
}

#[test]
fn reading_keeps_to_its_limit_and_drops_a_byte_order_mark() {
    let folder = Folder::new();
    folder.write("plain.txt", "café");
    folder.write("marked.txt", "\u{feff}café");
    folder.write("wide.txt", b"\xff\xfec\0a\0f\0\xe9\0");
    folder.write("plain-2.txt", "");
    for storage in every_kind(&folder) {
        for name in ["plain.txt", "marked.txt", "wide.txt"] {
            assert_eq!(storage.read_text(name, LIMIT).unwrap(), "café");
        }
        assert_eq!(storage.read("plain.txt", 5).unwrap(), "café".as_bytes());
        assert_eq!(
            message(storage.read("plain.txt", 4)),
            "plain.txt: it has 5 bytes; the limit is 4"
        );
        assert_eq!(storage.unused_name("PLAIN.txt").unwrap(), Path::new("PLAIN-3.txt"));
        assert_eq!(storage.unused_name("free.txt").unwrap(), Path::new("free.txt"));
    }
}

#[test]
fn files_are_written_whole_or_not_at_all_and_renamed_only_to_a_free_name() {
    let folder = Folder::new();
    for storage in [Storage::folder(folder.path("not/made/yet")), Storage::memory()] {
        let clone = storage.clone();
        std::thread::spawn(move || clone.write("saves/one", b"old")).join().unwrap().unwrap();
        let failed = storage.write_with("saves/one", |file| {
            file.write_all(&[1; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(failed.is_err());
        assert_eq!(storage.read("saves/one", LIMIT).unwrap(), b"old");
        assert_eq!(message(storage.write("saves", b"")), "saves: it is not a regular file");
        assert!(storage.write("saves/one/inside", b"").is_err());

        storage.write("two", b"other").unwrap();
        assert_eq!(
            message(storage.rename("saves/one", "two")),
            "two: there is a file of that name already"
        );
        storage.remove("two").unwrap();
        assert!(storage.remove("two").is_err());
        storage.rename("saves/one", "two").unwrap();
        assert_eq!(storage.read("two", LIMIT).unwrap(), b"old");
        assert_eq!(storage.find("saves/one").unwrap(), None);
        assert!(storage.rename("saves/one", "three").is_err());
    }
    assert_eq!(folder.read("not/made/yet/two"), b"old");
    assert_eq!(on_disk(&folder).location("two"), folder.path("two"));
    assert!(Storage::disk().write(folder.path("mistyped/one"), b"").is_err());
}

#[test]
fn embedded_files_refuse_every_change() {
    const REFUSAL: &str = "files that are built in cannot be changed";
    let storage = embedded(&project());
    let expected = format!("pattern.lev: {REFUSAL}");
    assert_eq!(message(storage.write("pattern.lev", b"")), expected);
    assert_eq!(message(storage.rename("pattern.lev", "other.lev")), expected);
    assert_eq!(message(storage.remove("pattern.lev")), expected);
    let mut level = edit(&storage, "pattern.lev");
    assert_eq!(level.file().notices(), [format!("it cannot be saved: {REFUSAL}")]);
    let save = level.plan_save().unwrap();
    assert_eq!(message(level.commit(&save)), expected);
}

#[test]
fn embedded_level_reads_a_map_of_any_name_from_borrowed_files() {
    let png = ground_png(RED);
    let files = [
        ("levels/map", MAP.as_bytes()),
        ("art/ground.tsx", TILESET.as_bytes()),
        ("art/ground.png", &png),
    ];
    let level = modex::files::embedded_level("levels/map", &files).unwrap();
    assert_eq!(level.attributes_at(Cell::ZERO), Attributes::SOLID);
    assert!(
        message(modex::files::embedded_level("levels/map", &files[..2])).contains("GROUND.PNG")
    );
}

#[test]
fn saves_and_exports_write_the_same_bytes_to_a_folder_and_to_memory() {
    let folder = project();
    let storages = writable_kinds(&folder);
    for storage in &storages {
        let mut map = edit(storage, "levels/map.tmx");
        map.level_mut().set(0, Cell::ZERO, Tile::new(0));
        map.level_mut().tileset_mut().set_attributes(Tile::new(0), Attributes::LADDER);
        let outside: Vec<_> = map.plan_save().unwrap().outside().map(spelling).collect();
        assert_eq!(outside, ["art/ground.tsx"]);
        save(&mut map);
        save(&mut map.renamed(Path::new("moved.tmx")).unwrap());
        let moved = LevelFile::open_in(storage, "moved.tmx", None).unwrap();
        assert_eq!(moved.level().attributes_at(Cell::ZERO), Attributes::LADDER);
        moved.export(Path::new("levels/copy.lev"), None).unwrap();

        let lev = edit(storage, "pattern.lev");
        save(&mut lev.renamed(Path::new("levels/from-lev.tmx")).unwrap());
        save(&mut lev.renamed(Path::new("TWIN.LEV")).unwrap());
        LevelFile::create_in(storage, "art/new.lev", None).unwrap().save().unwrap();
        let bundled = modex::files::bundled_level();
        LevelFile::new_tmx_in(storage, "highlands.tmx", bundled).save().unwrap();
    }
    assert!(folder.path("levels/copy.pcx").exists() && folder.path("TWIN.PCX").exists());
    for (name, bytes) in folder.contents() {
        let in_memory = storages[1].read(&name, u64::MAX).unwrap();
        // Where the disk ignores letter case, a link keeps the case in which it was asked for.
        assert!(
            in_memory == bytes
                || (!cfg!(target_os = "linux") && in_memory.eq_ignore_ascii_case(&bytes)),
            "{name}"
        );
    }
}

#[test]
fn a_level_that_is_only_read_is_edited_as_a_map_under_a_free_name() {
    let folder = project();
    for storage in writable_kinds(&folder) {
        storage.write("levels/ZEROS.TMX", b"other work").unwrap();
        let mut level = edit(&storage, "levels/zeros.pml");
        assert_eq!(level.file().format(), LevelFormat::Tmx);
        assert_eq!(level.file().notices(), ["edits are saved as zeros-2.tmx"]);
        assert_eq!(storage.find("levels/zeros-2.tmx").unwrap(), None);
        save(&mut level);
        let saved = LevelFile::open_in(&storage, "levels/zeros-2.tmx", None).unwrap();
        assert_eq!(saved.level().layers(), level.level().layers());
    }
}

#[test]
fn recovered_edits_ask_before_they_replace_later_work_and_can_be_undone() {
    let recovery = Path::new("kept");
    let folder = project();
    for storage in writable_kinds(&folder) {
        let mut level = edit(&storage, "pattern.lev");
        let first_tile = level.level().layers()[0].grid().unwrap().get(Cell::ZERO);
        let mut edited = level.clone();
        assert!(edited.level_mut().set(0, Cell::ZERO, Tile::new(99)));
        edited.write_recovery(recovery).unwrap();
        assert!(level.recovered(recovery).unwrap().plan_save().unwrap().overwritten().is_empty());

        storage.write("pattern.lev", &lev_bytes(22, 15, 1)).unwrap();
        let before = level.exchange(level.recovered(recovery).unwrap());
        assert_eq!(level.level().layers(), edited.level().layers());
        assert_eq!(level.plan_save().unwrap().overwritten(), [Path::new("pattern.lev")]);
        save(&mut level);

        level.exchange(before);
        assert_eq!(level.level().layers()[0].grid().unwrap().get(Cell::ZERO), first_tile);
        assert!(level.plan_save().unwrap().overwritten().is_empty(), "that save was its own");
    }
}

#[test]
fn a_sheet_that_another_program_writes_is_reloaded_once() {
    let folder = project();
    for storage in writable_kinds(&folder) {
        let mut level = edit(&storage, "levels/map.tmx");
        assert!(!level.has_stale_sheets());
        // The added bytes make the change show, even where file times are coarse.
        storage.write("art/ground.png", &[ground_png(Color::WHITE), vec![0; 64]].concat()).unwrap();
        assert!(level.has_stale_sheets());
        let outcomes = level.reload_sheets();
        assert!(matches!(&outcomes[..], [Ok(path)] if spelling(path) == "art/ground.png"));
        assert_eq!(picture_of(level.level()).view().get(Point::ZERO), Some(Color::WHITE));
        assert!(!level.has_stale_sheets());
    }
}

#[test]
fn only_a_tile_whose_picture_is_saved_can_be_painted() {
    let storage = in_memory(&project());
    let mut lev = edit(&storage, "pattern.lev");
    let foreground = Tile::new(book::FIRST_FOREGROUND);
    assert_eq!(lev.check_paintable(Tile::new(0)), Ok(()));
    assert_eq!(lev.check_paintable(Tile::new(book::BACKGROUND_TILES)), Err(Unpaintable::PastSheet));
    assert_eq!(lev.check_paintable(foreground), Err(Unpaintable::NoPicture));
    lev.set_foreground_sheet(true);
    assert_eq!(lev.check_paintable(foreground), Ok(()));

    let again = r#"<tileset firstgid="3" source="../art/ground.tsx"/><layer"#;
    storage.write("levels/twice.tmx", MAP.replace("<layer", again).as_bytes()).unwrap();
    let map = edit(&storage, "levels/twice.tmx");
    assert_eq!(map.check_paintable(Tile::new(1)), Ok(()));
    assert_eq!(map.check_paintable(Tile::new(2)), Err(Unpaintable::SharedPicture));
}

#[test]
fn a_programs_settings_have_a_folder_of_their_own_that_reading_does_not_make() {
    let storage = Storage::user_settings("modex-never-written").unwrap();
    let location = storage.location("settings.toml");
    assert!(location.is_absolute() && location.iter().any(|name| name == "modex-never-written"));
    assert_eq!(storage.find("settings.toml").unwrap(), None);
    assert!(!location.parent().unwrap().exists());
}

#[test]
fn a_new_level_gets_its_folders_when_it_is_saved() {
    for name in ["levels/first.tmx", "levels/first.lev"] {
        let folder = Folder::new();
        for storage in [Storage::memory(), Storage::folder(folder.path("game"))] {
            let created = LevelFile::create_in(&storage, name, None).unwrap();
            let mut level = EditableLevel::new(created).unwrap();
            assert_eq!(level.file().notices(), [""; 0]);
            assert_eq!(storage.find("levels").unwrap(), None);

            level.level_mut().set(0, Cell::new(1, 2), Tile::new(7));
            let save = level.plan_save().unwrap();
            assert_eq!(save.outside().count(), 0);
            level.commit(&save).unwrap();
            let opened = LevelFile::open_in(&storage, name, None).unwrap().into_level();
            assert_eq!(opened.layers()[0].tiles().unwrap().get(Cell::new(1, 2)), Tile::new(7));
        }
    }
}

#[test]
fn a_new_level_is_not_taken_for_its_namesake_in_another_letter_case() {
    let storage = Storage::memory();
    storage
        .write("CAVE.TMX", br#"<map width="1" height="1" tilewidth="8" tileheight="8"/>"#)
        .unwrap();
    let mut file = LevelFile::create_in(&storage, "cave.tmx", None).unwrap();
    file.level_mut().set(0, Cell::new(3, 3), Tile::new(5));
    file.save().unwrap();
    let saved = LevelFile::open_in(&storage, "cave.tmx", None).unwrap().into_level();
    assert_eq!(saved.layers()[0].tiles().unwrap().get(Cell::new(3, 3)), Tile::new(5));
}

#[test]
fn a_name_with_no_extension_is_numbered_with_no_dot() {
    let storage = Storage::memory();
    storage.write("slot", b"").unwrap();
    assert_eq!(storage.unused_name("slot").unwrap(), Path::new("slot-2"));
}
