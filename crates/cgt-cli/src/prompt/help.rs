//! The text of `help`.

use cgt_lang::{Error, Session};

use super::COMMANDS;

const NOTATION: [(&str, &str); 6] = [
    ("3/4  *2  ^  v*  +-1", "Numbers, nimbers, ups and switches."),
    ("{1|0}  {2||1|0,*}", "Left's options, then Right's."),
    ("G + H  G - H  3 * G", "Sums. Put spaces in arithmetic: 9*2 is 9 + *2."),
    ("==  !=  <  <=  <>  <|", "Comparisons, with > >= |>. <> is confused with."),
    ("x := EXPR", "Gives a name."),
    ("G.Cool(1)  cool(G, 1)", "Two spellings of one call; G Cool 1 is a third."),
];

fn row(usage: &str, help: &str) -> String {
    format!("  {:<26} {help}", usage.trim_end())
}

pub(super) fn overview(session: &Session) -> String {
    let mut lines = vec!["Notation".to_owned()];
    lines.extend(NOTATION.map(|(usage, help)| row(usage, help)));
    for topic in session.entries().chunk_by(|a, b| a.topic == b.topic) {
        lines.push(topic[0].topic.to_owned());
        lines.extend(topic.iter().map(|entry| row(&entry.usage, &entry.help)));
    }
    lines.push("At the prompt".to_owned());
    lines.extend(COMMANDS.map(|(word, argument, help)| row(&format!("{word} {argument}"), help)));
    lines.join("\n")
}

pub(super) fn about(session: &Session, name: &str) -> Result<String, Error> {
    if let Some((word, argument, help)) = COMMANDS.iter().find(|(word, ..)| *word == name) {
        return Ok(row(&format!("{word} {argument}"), help));
    }
    let entry = session.entry(name)?;
    let mut rows = vec![row(&entry.usage, &entry.help)];
    rows.extend(entry.other_usages.iter().map(|usage| row("also", usage)));
    rows.extend(entry.notation.map(|notation| row("position", &notation)));
    rows.push(row("for example", &entry.example));
    Ok(rows.join("\n"))
}
