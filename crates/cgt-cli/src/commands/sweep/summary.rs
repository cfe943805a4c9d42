//! The totals and the histogram of a sweep.

use cgt_lang::sweep::{Count, Summary};
use serde_json::{Value, json};

use super::listing;
use super::record::Record;

pub(super) fn object(record: &Record, summary: &Summary) -> Value {
    let question = &record.question;
    let histogram = summary.histogram().map(|bar| {
        json!({
            "temperature": bar.example.temperature.to_string(),
            "count": bar.count.positions,
            "classes": bar.count.classes,
            "example": bar.example.position,
        })
    });
    let skipped =
        summary.skipped().iter().map(|it| json!({"place": it.place, "reason": it.reason}));
    let first = summary.first().map(listing::object);
    let count = first.is_none().then(|| summary.count());
    let matches = count.filter(|_| question.has_filter()).map(|_| summary.matches());
    let holds = if first.is_some() { Some(false) } else { summary.is_complete().then_some(true) };
    json!({
        "ruleset": question.ruleset,
        "rows": question.board().map(|board| board.0),
        "columns": question.board().map(|board| board.1),
        "positions": count.map(|count| count.positions),
        "classes": count.map(|count| count.classes),
        "max_temperature": summary.max_temperature().map(ToString::to_string),
        "min_temperature": question.min_temperature.as_ref().map(ToString::to_string),
        "matches": matches.map(|count| count.positions),
        "matching_classes": matches.map(|count| count.classes),
        "distinct": question.distinct.then(|| summary.distinct().len()),
        "first": first.as_ref().filter(|_| question.first),
        "holds": question.check.as_ref().and(holds),
        "counterexample": question.check.as_ref().and(first.as_ref()),
        "complete": summary.is_complete(),
        "skipped": summary.skipped_count(),
        "skips": Value::from_iter(skipped),
        "histogram": Value::from_iter(histogram),
        "hottest": Value::from_iter(summary.hottest().map(listing::object)),
        "version": record.version,
        "arguments": question.words(),
        "seed": question.seed,
        "shard": record.shard.map(|shard| shard.to_string()),
    })
}

pub(super) fn counted(count: u64, [one, several]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

fn with_symmetry(count: Count, nouns: [&str; 2]) -> String {
    let classes = format!(" ({} up to symmetry)", count.classes);
    counted(count.positions, nouns) + if count.classes == count.positions { "" } else { &classes }
}

fn histogram(summary: &Summary) -> Vec<String> {
    let mut cells = vec![["temperature", "positions", "classes", "smallest"].map(str::to_owned)];
    cells.extend(summary.histogram().map(|bar| {
        let [positions, classes] =
            [bar.count.positions, bar.count.classes].map(|it| it.to_string());
        [bar.example.temperature.to_string(), positions, classes, bar.example.position.clone()]
    }));
    let [a, b, c] = [0, 1, 2].map(|at| cells.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |[temperature, positions, classes, example]: &[String; 4]| {
        format!("{temperature:>a$}  {positions:>b$}  {classes:>c$}  {example}")
    };
    cells.iter().map(line).chain([String::new()]).collect()
}

pub(super) fn text(record: &Record, summary: &Summary) -> String {
    const POSITIONS: [&str; 2] = ["position", "positions"];
    let question = &record.question;
    let shard = record.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    let subject = question.subject() + &shard;
    let mut lines = vec![format!("Version {} of: {}\n", record.version, record.command())];
    if let Some(first) = summary.first() {
        let noun = if question.first { "match" } else { "counterexample" };
        let (position, temperature, value) = (&first.position, &first.temperature, &first.value);
        lines.push(format!("{position}  temperature {temperature}  value {value}\n"));
        lines.push(format!("{subject}: this is the smallest {noun}"));
    } else {
        let mut totals = format!("{subject}: {}", with_symmetry(summary.count(), POSITIONS));
        if let Some(highest) = summary.max_temperature() {
            lines.extend(histogram(summary));
            totals += &format!(", highest temperature {highest}");
        }
        if question.has_filter() || question.first {
            totals += &format!(", {}", with_symmetry(summary.matches(), ["match", "matches"]));
        }
        if question.distinct {
            let values = summary.distinct().len() as u64;
            totals += &format!(", {}", counted(values, ["distinct value", "distinct values"]));
        }
        lines.push(totals);
        if question.check.is_some() && summary.is_complete() {
            let checked = counted(summary.matches().positions, POSITIONS);
            lines.push(format!("The check holds for all {checked} that it applies to."));
        }
    }

    lines.extend(summary.skipped().iter().map(|it| format!("Skipped {}: {}", it.place, it.reason)));
    if summary.skipped_count() > 0 {
        lines.push(format!("Incomplete: {} skipped.", summary.skipped_count()));
    }
    if !summary.is_finished() {
        let (done, steps) = (summary.steps_done(), summary.steps());
        let total = steps.map_or("lines".into(), |steps| format!("of {steps} steps"));
        lines.push(format!("Incomplete: stopped after {done} {total}."));
    }
    lines.join("\n")
}
