//! The census: the essays' figures, recomputed through the public API.

mod audit;
mod claim;
mod essays;
mod figure;
mod judge;
mod kit;
mod report;
mod settings;
mod site;
mod trial;
mod vary;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use cgt_core::{Limits, limits};

use crate::{filter, progress};
use claim::Entry;
use judge::{Judge, Verdict};
use settings::Change;
use trial::Trial;

/// The most that the engine may hold, for all claims together.
const MEMORY: u64 = 2_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A claim's id, an essay's title, or a part of either
    filter: Option<String>,
    /// Print one JSON object for each claim
    #[arg(long)]
    json: bool,
    /// Also go one step past the essays where that is cheap: one more day, square or row
    #[arg(long)]
    deep: bool,
    /// Change a parameter, such as board=4x5, and print the figures with no verdict
    #[arg(long, value_name = "NAME=VALUE", value_parser = vary::change)]
    #[arg(requires = "filter", conflicts_with_all = ["deep", "report"])]
    set: Vec<Change>,
    /// Also write a static site into DIR: an index, and a page for each essay
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How long one claim may take
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    timeout: NonZeroU64,
}

/// Runs the census, and says whether every claim passed.
pub(crate) fn run(arguments: &Arguments) -> Result<bool> {
    let filter = arguments.filter.as_deref();
    let entries = filter::select(essays::entries(), filter, "claim or essay", Entry::names)?;
    let each = Limits::new().time(Duration::from_secs(arguments.timeout.get()));
    let all = arguments.threads.map_or_else(Limits::new, |n| Limits::new().threads(n.get()));
    let task = if arguments.set.is_empty() { judged } else { varied };
    let (text, passed) = all.run(|| task(arguments, &entries, each.memory(MEMORY)))??;
    let written = io::stdout().write_all(text.as_bytes());
    // A reader that leaves early must not turn a failed census into a success.
    Ok(passed && written.map(|()| true)?)
}

/// What to print of the claims, and whether they all passed.
fn judged(arguments: &Arguments, entries: &[Entry], limits: Limits) -> Result<(String, bool)> {
    arguments.report.as_deref().map(site::prepare).transpose()?;
    let judge = Judge::new(limits.clone())?.deep(arguments.deep);
    if arguments.filter.is_none() {
        audit::run(entries, &judge)?;
    }
    let verdicts = judge_all(&judge, entries);
    let mut missing = Vec::new();
    if let Some(directory) = &arguments.report {
        missing = site::write(directory, &verdicts, &limits)?;
        missing.iter().for_each(|fault| eprintln!("{fault}"));
    }
    let text = if arguments.json {
        for verdict in &verdicts {
            for fault in &verdict.faults {
                eprintln!("{}: {fault}", verdict.entry.claim.id);
            }
        }
        report::json_lines(&verdicts)?
    } else {
        report::table(&verdicts)
    };
    Ok((text, missing.is_empty() && verdicts.iter().all(Verdict::passed)))
}

/// What to print of the experiments with the reader's settings, and whether they all finished.
fn varied(arguments: &Arguments, entries: &[Entry], limits: Limits) -> Result<(String, bool)> {
    let entries = vary::accepting(entries, &arguments.set, &limits)?;
    let trials = for_each(&entries, |entry| Trial::run(entry.claim, &arguments.set, &limits));
    let print = |(entry, trial)| {
        if arguments.json { vary::json_line(entry, trial) } else { Ok(vary::text(entry, trial)) }
    };
    let text = entries.iter().zip(&trials).map(print).collect::<Result<_, _>>()?;
    Ok((text, trials.iter().all(|trial| trial.error.is_none())))
}

fn judge_all(judge: &Judge, entries: &[Entry]) -> Vec<Verdict> {
    for_each(entries, |entry| judge.verdict(entry))
}

/// Works on the claims in parallel, under a progress bar. The results are in their order.
fn for_each<T: Send + Sync>(entries: &[Entry], work: impl Fn(Entry) -> T + Sync) -> Vec<T> {
    let bar = progress::bar(entries.len());
    limits::parallel_map(entries.len(), |index| {
        bar.set_message(entries[index].claim.id);
        let result = work(entries[index]);
        bar.inc(1);
        result
    })
}

#[cfg(test)]
mod tests;
