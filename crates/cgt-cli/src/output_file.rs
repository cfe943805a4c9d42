//! Where `-o` writes.

use std::path::Path;

pub(crate) use cgt_core::stored::OutputFile;
use cgt_lang::draw::Format;

/// Whether `path` is a way to ask for standard output.
pub(crate) fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout"].map(Path::new).contains(&path)
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// SVG or TikZ, if `path` is named for one of them.
pub(crate) fn picture_format(path: &Path) -> Option<Format> {
    let formats = [("svg", Format::Svg), ("tex", Format::Tikz), ("tikz", Format::Tikz)];
    formats.into_iter().find_map(|(end, format)| has_extension(path, end).then_some(format))
}
