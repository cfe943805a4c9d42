//! `docs/reference.md`, made from the table that `help` reads.

use std::iter;

use cgt_core::Limits;
use cgt_lang::{Entry, Session};

use super::{all_hold, root, staleness};

const OPENING: &str = "# Reference

Every name that an [expression](expressions.md) can use, as `help` gives them at the prompt. Names
ignore case and underscores, except for the outcomes of one letter. `G.Cool(1)`, `cool(G, 1)` and
`G Cool 1` are the same call, and a method with no other argument needs no brackets. `cgt rulesets`
adds how each position is written.

<!-- This page is generated. CONTRIBUTING.md says how. -->
";

/// A longer result is left out.
const MAX_RESULT: usize = 48;

fn code(text: &str) -> String {
    format!("`{text}`")
}

/// Escapes what Markdown would take for markup, outside any code in `text`.
fn prose(text: &str) -> String {
    let (mut escaped, mut is_code) = (String::new(), false);
    for c in text.chars() {
        is_code ^= c == '`';
        escaped.extend((!is_code && "*_<[\\".contains(c)).then_some('\\').into_iter().chain([c]));
    }
    escaped
}

fn row(entry: &Entry) -> String {
    let calls =
        Vec::from_iter(iter::once(&entry.usage).chain(&entry.other_usages).map(|u| code(u)));
    let answer = Session::new().eval(&entry.example, &Limits::new());
    let result = answer.unwrap_or_else(|error| panic!("{}: {error}", entry.example)).to_string();
    let is_shown = result.len() <= MAX_RESULT && result != entry.example;
    let result = if is_shown { format!(" → {}", code(&result)) } else { String::new() };
    let cells = [calls.join(", "), prose(&entry.help), code(&entry.example) + &result];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}

#[test]
fn the_reference_is_current() {
    let entries = Session::new().entries();
    let mut page = OPENING.to_owned();
    for topic in entries.chunk_by(|a, b| a.topic == b.topic) {
        page += &format!("\n## {}\n\n", topic[0].topic);
        page += "| Call | Result | Example |\n| --- | --- | --- |\n";
        page.extend(topic.iter().map(row));
    }
    all_hold(vec![staleness(&root().join("docs/reference.md"), &page)]);
}
