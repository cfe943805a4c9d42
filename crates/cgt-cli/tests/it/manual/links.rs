//! The links between pages.

use std::path::Path;

use super::page::{PAGES, Page};
use super::{all_hold, files, read, root};

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| a == b.canonicalize().unwrap())
}

/// The file that a link on `page` leads to, and any anchor in it.
fn target<'a>(page: &Page, link: &'a str) -> (std::path::PathBuf, Option<&'a str>) {
    let (file, place) = link.split_once('#').map_or((link, None), |(file, at)| (file, Some(at)));
    (if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) }, place)
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let mut checks = Vec::new();
    for page in PAGES.iter() {
        for link in page.links.iter().filter(|link| !link.starts_with("https://")) {
            let (file, place) = target(page, link);
            let there = PAGES.iter().filter(|other| is_same(&file, &other.path));
            let mut anchors = there.flat_map(|other| &other.headings).map(|text| anchor(text));
            let holds = file.exists() && place.is_none_or(|place| anchors.any(|at| at == place));
            checks.push(page.require(holds, || format!("{link} leads nowhere")));
        }
    }
    all_hold(checks);
}

#[test]
fn the_readme_lists_each_page() {
    let readme = &PAGES[0];
    let pages = PAGES.iter().filter(|page| page.path.parent() == Some(&root().join("docs")));
    let check = |page: &Page| {
        let is_linked = readme.links.iter().any(|to| is_same(&target(readme, to).0, &page.path));
        page.require(is_linked, || "the README has no link to it".into())
    };
    all_hold(pages.map(check).collect());
}

#[test]
fn each_page_that_the_code_names_is_there() {
    let mut checks = Vec::new();
    for source in files(&root().join("crates"), &["rs"]) {
        let text = read(&source);
        let words = text.split(|c: char| !(c.is_alphanumeric() || "/-.".contains(c)));
        for name in words.filter(|word| word.starts_with("docs/") && word.ends_with(".md")) {
            checks.push((!root().join(name).exists()).then(|| format!("{source:?} names {name}")));
        }
    }
    all_hold(checks);
}
