//! Small maps and pictures of the kinds that other people's files are, each beside its right result.

use std::fs;
use std::path::PathBuf;

use modex::files::LevelFormat;
use modex::raster::Color;

use crate::support::*;

/// The name and the input of each case that has an `expected` file of this name.
fn cases_with(expected: &str) -> Vec<(String, PathBuf)> {
    let mut cases = Vec::new();
    for case in fs::read_dir(in_project("tests/data/cases")).unwrap().flatten() {
        if case.path().join(expected).exists() {
            let mut files = fs::read_dir(case.path()).unwrap().flatten().map(|entry| entry.path());
            let input = files.find(|path| path.is_file() && path.file_stem().unwrap() == "input");
            cases.push((case.file_name().into_string().unwrap(), input.unwrap()));
        }
    }
    cases
}

#[track_caller]
fn assert_is_expected(picture: &Picture, name: &str) {
    let expected = read_png(&in_project("tests/data/cases").join(name).join("expected.png"));
    let tolerance = match name {
        "sheet-jpeg" => 3,
        "trans-with-alpha" => 1,
        _ => 0,
    };
    assert_close(picture, &expected, tolerance, name);
    let alphas = |picture: &Picture| picture.map(|color| Color::WHITE.with_alpha(color.alpha()));
    assert_same(&alphas(picture), &alphas(&expected), name);
}

#[test]
fn each_draws_as_it_should_and_so_does_a_copy_in_either_spelling() {
    let cases = cases_with("expected.png");
    assert_eq!(cases.len(), 52);
    for (name, input) in cases {
        let folder = Folder::new();
        let is_picture = LevelFormat::of_path(&input) == Some(LevelFormat::Picture);
        let input = format!("CHECKOUT/{}", input.strip_prefix(in_project("")).unwrap().display());
        if is_picture {
            folder.run(&format!("convert {input} out.png"));
            assert_is_expected(&folder.picture("out.png"), &name);
            continue;
        }
        folder.run(&format!("convert {input} copy.tmj"));
        folder.run("convert copy.tmj copy.tmx");
        for map in [&input, "copy.tmj", "copy.tmx"] {
            folder.run(&format!("render {map} --objects -o out.png"));
            assert_is_expected(&folder.picture("out.png"), &name);
        }
    }
}

#[test]
fn the_hero_comes_to_rest_where_it_should_and_so_it_does_in_a_copy() {
    let cases = cases_with("expected.txt");
    assert_eq!(cases.len(), 15);
    for (name, input) in cases {
        let text = fs::read_to_string(input.with_file_name("expected.txt")).unwrap();
        let numbers: Vec<i32> =
            text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        let folder = Folder::new();
        let input = format!("CHECKOUT/{}", input.strip_prefix(in_project("")).unwrap().display());
        folder.run(&format!("convert {input} copy.tmj"));
        for map in [&input, "copy.tmj"] {
            let played = folder.play(map, "wait 120");
            assert_eq!(
                (played.feet, played.is_grounded),
                ((numbers[1], numbers[0]), true),
                "{name}"
            );

            let guess = played
                .notices
                .split_once(&format!("{}: ", map.trim_start_matches("CHECKOUT")))
                .unwrap()
                .1
                .trim_end();
            assert!(guess.starts_with("solid: ") && !guess.contains('\n'), "{name}: {guess}");
            assert!(folder.run(&format!("info {map}")).0.contains(guess), "{name}");
        }
    }
}
