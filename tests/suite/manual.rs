//! The README and the manual: each link leads somewhere, and each page and picture is linked to.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::support::*;

fn files_in(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| extensions.iter().any(|own| path.extension() == Some(own.as_ref())))
        .collect()
}

fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    let kept = words.chars().filter(|&letter| letter.is_alphanumeric() || " -".contains(letter));
    String::from_iter(kept).replace(' ', "-")
}

#[test]
fn links_resolve_and_reach_every_page_and_picture() {
    let pages = files_in("docs", &["md"]);
    let mut linked = BTreeSet::new();
    for page in pages.iter().chain([&in_project("README.md")]) {
        let text = fs::read_to_string(page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() {
                page.clone()
            } else {
                path_clean::clean(page.with_file_name(name))
            };
            assert!(target.exists(), "{}: {link}", page.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(&target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|heading| anchor_of(heading) == anchor),
                    "{}: {link}",
                    page.display()
                );
            }
            linked.insert(target);
        }
    }
    for path in pages.into_iter().chain(files_in("docs/images", &["png", "gif", "svg"])) {
        assert!(linked.contains(&path), "nothing links to {}", path.display());
    }
}
