//! The census as a static site: an index, and a page for each essay.

mod html;
mod index;
mod page;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cgt_core::{Limits, limits};
use cgt_draw::Format;

use super::claim::Essay;
use super::judge::Verdict;
use super::kit::pictures::Illustration;
use super::report::by_essay;
use super::trial::isolated;

/// Makes the directory. That comes before the census, so that a bad path is refused at once.
pub(super) fn prepare(directory: &Path) -> Result<()> {
    fs::create_dir_all(directory).with_context(|| format!("cannot make {}", directory.display()))
}

/// Writes the site, and returns why any pictures are missing from it.
pub(super) fn write(
    directory: &Path,
    verdicts: &[Verdict],
    limits: &Limits,
) -> Result<Vec<String>> {
    let save = |name: &str, text: &str| {
        let path = directory.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    };
    let essays = by_essay(verdicts);
    let pictures = limits::parallel_map(essays.len(), |index| {
        isolated(limits, || picture(essays[index][0].entry.essay)).and_then(|drawn| drawn)
    });
    let mut faults = Vec::new();
    for (essay, picture) in essays.iter().zip(pictures) {
        let name = essay[0].entry.split_id().0;
        let picture = picture.unwrap_or_else(|why| {
            faults.push(format!("the picture of {name}: {why}"));
            html::element("p class=\"fault\"", &format!("No picture: {why}"))
        });
        save(&format!("{name}.html"), &page::page(essay, &picture))?;
    }
    save("index.html", &index::index(verdicts))?;
    save("style.css", include_str!("style.css"))?;
    Ok(faults)
}

/// The essay's picture, as HTML.
fn picture(essay: &Essay) -> Result<String, String> {
    match (essay.page.picture)() {
        Illustration::Table(rows) => Ok(html::table("grid", &rows)),
        Illustration::Drawings(drawings) => {
            let svg =
                drawings.and_then(|all| all.iter().map(|one| one.write(Format::Svg)).collect());
            let (svg, label): (String, _) =
                (svg.map_err(|error| error.to_string())?, html::escaped(essay.page.caption));
            Ok(format!(
                "<div class=\"drawings\" role=\"img\" aria-label=\"{label}\">\n{svg}</div>\n"
            ))
        }
    }
}
