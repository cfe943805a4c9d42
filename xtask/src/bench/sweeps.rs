//! Long sweeps, and what their checkpoints cost.

use super::answer;
use super::programs::{CGT, CGT_CRATE};
use super::target::Target::{Bytes, LessMemory, Ratio, Seconds};
use super::workloads::{Invocation, Workload};

fn sweep(board: &str, options: &[&str]) -> Invocation {
    let arguments = [&["sweep", "--json", "domineering", board], options].concat();
    Invocation::new(&CGT, &arguments, answer::sweep)
}

/// On one thread, with a save every second, which is ten times as often as by default.
fn checkpointed(board: &str, options: &[&str]) -> Invocation {
    let folder = std::env::current_exe().unwrap_or_default().with_file_name("sweep-checkpoint");
    let name = folder.display().to_string();
    let saving = ["--threads", "1", "--checkpoint", &name, "--checkpoint-every", "1"];
    Invocation { scratch: Some(folder), ..sweep(board, &[&saving, options].concat()) }
}

pub(super) fn workloads() -> Vec<Workload> {
    let one_thread = ["--threads", "1"];
    let file = std::env::current_exe().unwrap_or_default().with_file_name("sweep.jsonl");
    let listing = ["--min-temperature", "3/2", "-o", &file.display().to_string()];
    let under_3_percent = || vec![Ratio(0.971)];
    let rows = [
        (
            "sweep/5x5",
            sweep("5x5", &one_thread),
            Some(Invocation::new(&CGT_CRATE, &["sweep", "5x5"], answer::sweep)),
            vec![Ratio(50.0), LessMemory],
        ),
        ("sweep/5x6", sweep("5x6", &[]), None, vec![Seconds(300.0), Bytes(4_000_000_000)]),
        (
            "sweep/checkpoint",
            checkpointed("5x5", &[]),
            Some(sweep("5x5", &one_thread)),
            under_3_percent(),
        ),
        (
            "sweep/checkpoint-with-list",
            checkpointed("5x5", &listing),
            Some(sweep("5x5", &[&one_thread[..], &listing].concat())),
            under_3_percent(),
        ),
    ];
    Vec::from(rows.map(|(name, ours, baseline, targets)| Workload {
        name: name.to_owned(),
        ours,
        baseline,
        targets,
    }))
}
