//! Settings that are kept between runs, in a folder or in memory.

use modex::files::Storage;
use modex::input::{Bindings, Key};
use modex::platform::Stored;
use serde::{Deserialize, Serialize};

use crate::support::*;

const FILE: &str = "settings.toml";
const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Action {
    Jump,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    volume: u8,
    keys: Bindings<Action>,
}

fn open(storage: &Storage, notices: &mut Vec<String>) -> Stored<Settings> {
    let settings = Stored::open(storage, FILE, "comet", VERSION);
    notices.extend(settings.notice().map(String::from));
    settings
}

fn open_quietly(storage: &Storage) -> Stored<Settings> {
    let mut notices = Vec::new();
    let settings = open(storage, &mut notices);
    assert_eq!(notices, [""; 0]);
    settings
}

fn save_volume(settings: &mut Stored<Settings>, volume: u8) {
    settings.value_mut().volume = volume;
    settings.save().unwrap();
}

fn in_each_storage(test: impl Fn(&Storage)) {
    let folder = Folder::new();
    test(&Storage::folder(folder.path("not/yet/made")));
    test(&Storage::memory());
}

fn text(storage: &Storage, name: &str) -> String {
    storage.read_text(name, u64::MAX / 2).unwrap()
}

#[test]
fn a_change_is_saved_once_and_read_back() {
    in_each_storage(|storage| {
        let mut settings = open_quietly(storage);
        settings.save().unwrap();
        assert_eq!(storage.find(FILE).unwrap(), None);

        settings.value_mut().keys = Bindings::new().with(Action::Jump, [Key::Z]);
        save_volume(&mut settings, 7);
        assert_eq!(text(storage, FILE), "version = 2\nvolume = 7\n\n[keys]\nJump = [\"Z\"]\n");
        assert_eq!(open_quietly(storage).value(), settings.value());

        storage.remove(FILE).unwrap();
        save_volume(&mut settings, 7);
        assert_eq!(storage.find(FILE).unwrap(), None);
    });
}

#[test]
fn an_older_file_opens_in_any_letter_case_and_is_the_one_replaced() {
    in_each_storage(|storage| {
        storage.write("Settings.TOML", "\u{feff}version = 1\r\nvolume = 3".as_bytes()).unwrap();
        let mut settings = open_quietly(storage);
        assert_eq!(settings.value().volume, 3);
        save_volume(&mut settings, 4);
        assert!(text(storage, "Settings.TOML").starts_with("version = 2\nvolume = 4\n"));
    });
}

#[test]
fn a_newer_file_is_left_alone() {
    in_each_storage(|storage| {
        storage.write(FILE, b"version = 3\nvolume = 'loud'").unwrap();
        let mut notices = Vec::new();
        save_volume(&mut open(storage, &mut notices), 1);
        let name = storage.location(FILE);
        assert_eq!(
            notices,
            [format!("{} is from a newer comet, so it is left alone", name.display())]
        );
        assert_eq!(text(storage, FILE), "version = 3\nvolume = 'loud'");
    });
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    in_each_storage(|storage| {
        let too_long = format!("version = 1\n{}", " ".repeat(1 << 20));
        for (contents, aside, cause) in [
            ("volume = 1", "settings.damaged", "it has no version"),
            ("version = 1\nkeys.Jump = ['?']", "settings-2.damaged", "there is no key named"),
            ("version = = 1", "settings-3.damaged", ""),
            (&too_long, "settings-4.damaged", ""),
        ] {
            storage.write(FILE, contents.as_bytes()).unwrap();
            let mut notices = Vec::new();
            let mut settings = open(storage, &mut notices);
            let expected = format!(
                "{} was damaged, and is set aside as {}: {cause}",
                storage.location(FILE).display(),
                storage.location(aside).display()
            );
            assert!(notices.len() == 1 && notices[0].starts_with(&expected), "{notices:?}");
            assert_eq!(settings.value(), &Settings::default());
            save_volume(&mut settings, 5);
            assert!(text(storage, aside) == contents);
            assert_eq!(open_quietly(storage).value().volume, 5);
        }
    });
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_left_alone() {
    let storage = Storage::embedded(&[(FILE, b"")]);
    let mut notices = Vec::new();
    save_volume(&mut open(&storage, &mut notices), 1);
    assert_eq!(notices, ["settings.toml cannot be read, so it is left alone: it has no version"]);
}

#[test]
fn a_failed_save_names_the_whole_path_once() {
    let folder = Folder::new();
    folder.write("file", "");
    let mut settings = open_quietly(&Storage::folder(folder.path("file")));
    settings.value_mut().volume = 1;
    assert_eq!(settings.save().unwrap_err().path(), folder.path("file").join(FILE));
    save_volume(&mut settings, 1);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_that_is_yet_to_be_made_is_not_taken_for_damage() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("elsewhere.toml", folder.path(FILE)).unwrap();
    open_quietly(&Storage::folder(folder.path("")));
    assert!(folder.path(FILE).is_symlink());
}

#[test]
fn a_value_too_large_to_be_read_again_is_not_saved() {
    let storage = Storage::memory();
    let mut notes = Stored::<std::collections::BTreeMap<String, String>>::open(
        &storage, FILE, "comet", VERSION,
    );
    notes.value_mut().insert("long".to_owned(), "a".repeat(1 << 20));
    assert!(notes.save().unwrap_err().to_string().contains("1 MiB"));
    assert_eq!(storage.find(FILE).unwrap(), None);
}
