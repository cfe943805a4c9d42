//! The pages of the manual, taken apart.

use std::path::PathBuf;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{files, read, root};

pub(super) static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let outside = ["README.md", "CONTRIBUTING.md", "peers/cgt/README.md"];
    let paths = outside.map(|name| root().join(name)).into_iter();
    paths.chain(files(&root().join("docs"), &["md"])).map(Page::read).collect()
});

#[derive(Default)]
pub(super) struct Page {
    pub(super) path: PathBuf,
    /// Each fenced block, after its language.
    blocks: Vec<(String, String)>,
    pub(super) spans: Vec<Span>,
    pub(super) headings: Vec<String>,
    pub(super) links: Vec<String>,
    pub(super) images: Vec<String>,
}

/// Code inside a sentence or a cell.
pub(super) struct Span {
    pub(super) code: String,
    /// The text from here to the next span. A line break is a space, and anything else `¶`.
    pub(super) then: String,
    /// The heading of its column, in a table.
    pub(super) column: Option<String>,
}

impl Page {
    fn read(path: PathBuf) -> Page {
        let source = read(&path);
        let mut page = Page { path, ..Page::default() };
        // The text of the heading, block or cell that is open.
        let mut text = String::new();
        let (mut columns, mut column) = (Vec::new(), None);
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            if let Some(span) = page.spans.last_mut() {
                span.then += match &event {
                    Event::Text(words) => words,
                    Event::SoftBreak => " ",
                    Event::Code(_) => "",
                    _ => "¶",
                };
            }
            match event {
                Event::Text(words) => text += &words,
                Event::Code(code) => {
                    text += &code;
                    let column = column.and_then(|index| columns.get(index)).cloned();
                    page.spans.push(Span { code: code.to_string(), then: String::new(), column });
                }
                Event::Start(Tag::Link { dest_url, .. }) => page.links.push(dest_url.to_string()),
                Event::Start(Tag::Image { dest_url, .. }) => page.images.push(dest_url.to_string()),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    let language = if let CodeBlockKind::Fenced(name) = &kind { name } else { "" };
                    page.blocks.push((language.to_owned(), String::new()));
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().unwrap().1 = text.clone(),
                Event::Start(Tag::Heading { .. } | Tag::TableCell) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.headings.push(text.clone()),
                Event::Start(Tag::TableHead) => columns.clear(),
                Event::Start(Tag::TableRow) => column = Some(0),
                Event::End(TagEnd::TableRow) => column = None,
                Event::End(TagEnd::TableCell) => match &mut column {
                    Some(index) => *index += 1,
                    None => columns.push(text.clone()),
                },
                _ => {}
            }
        }
        page
    }

    /// The blocks in one of these languages. Any attributes after a comma do not count.
    pub(super) fn blocks(&self, languages: &[&str]) -> impl Iterator<Item = &str> {
        let is_wanted = |name: &str| languages.contains(&name.split(',').next().unwrap());
        self.blocks.iter().filter(move |(name, _)| is_wanted(name)).map(|(_, text)| &**text)
    }

    /// `None` if `holds`, and otherwise the fault with the name of this page.
    pub(super) fn require(&self, holds: bool, fault: impl FnOnce() -> String) -> Option<String> {
        (!holds).then(|| format!("{}: {}", self.path.display(), fault()))
    }
}
