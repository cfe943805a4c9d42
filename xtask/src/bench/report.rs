//! The tables that the benchmarks print.

use anyhow::Result;

use super::measure::{Row, Typical};
use super::workloads::{self, MEAN_TARGETS, Workload};

const NAME_WIDTH: usize = 40;

/// Each workload with its commands.
pub(super) fn listing(workloads: &[Workload]) -> String {
    let entry = |workload: &Workload| {
        let commands = workload.commands().map(|command| format!("  {command}\n"));
        format!("{}\n{}", workload.name, commands.collect::<String>())
    };
    workloads.iter().map(entry).collect()
}

pub(super) fn time(seconds: f64) -> String {
    match seconds {
        ..0.000_01 => format!("{:.0} ns", seconds * 1e9),
        ..0.001 => format!("{:.3} ms", seconds * 1e3),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

fn line(name: &str, sides: [[String; 3]; 2], ratio: &str) -> String {
    let [ours, baseline] = sides.map(|[time, peak, runs]| format!("{time:>10}{peak:>12}{runs:>6}"));
    format!("{name:NAME_WIDTH$}{ours}  {baseline}{ratio:>9}").trim_end().to_owned()
}

pub(super) fn heading() -> String {
    let sides = ["ours", "baseline"].map(|side| [side, "peak", "runs"].map(str::to_owned));
    "Median wall time and highest peak memory of whole processes; the day-3, load, region and python\n\
    rows time only their operation. `>` is \"more than\": the baseline was stopped. `--list`\n\
    shows the commands.\n\n"
        .to_owned()
        + &line("workload", sides, "ratio")
}

pub(super) fn row(workload: &Workload, row: &Result<Row>) -> String {
    let more = |is_cut| if is_cut { ">" } else { "" };
    let cells = |Typical { cost, runs }| {
        let mebibytes = |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
        let time = format!("{}{}", more(cost.is_cut), time(cost.seconds));
        [time, cost.bytes.map_or("?".to_owned(), mebibytes), runs.to_string()]
    };
    match row {
        Ok(row) => line(
            &workload.name,
            [cells(row.ours), row.baseline.map(cells).unwrap_or_default()],
            &row.ratio()
                .map(|ratio| format!("{}{ratio:.2}", more(row.is_cut())))
                .unwrap_or_default(),
        ),
        Err(error) => format!("{:NAME_WIDTH$}FAILED: {error:#}", workload.name),
    }
}

fn judged(name: &str, is_met: Option<bool>, target: impl std::fmt::Display) -> String {
    let word = is_met.map_or("not judged", |is_met| if is_met { "met" } else { "MISSED" });
    format!("{name:NAME_WIDTH$}{word:12}{target}")
}

/// Whether each target is met. A mean is judged only over its whole group.
pub(super) fn targets(rows: &[(&Workload, Row)]) -> String {
    let mut lines = vec!["Targets".to_owned()];
    for (workload, row) in rows {
        let targets = workload.targets.iter();
        lines.extend(targets.map(|target| judged(&workload.name, target.is_met(row), target)));
    }
    for &(prefix, least) in MEAN_TARGETS {
        let in_group = |workload: &Workload| workload.name.starts_with(prefix);
        let measured = rows.iter().filter(|(workload, _)| in_group(workload));
        let logarithms: Vec<_> = measured.filter_map(|(_, row)| row.ratio()).map(f64::ln).collect();
        let (found, all) =
            (logarithms.len(), workloads::all().into_iter().filter(in_group).count());
        if found > 0 {
            let mean = (logarithms.iter().sum::<f64>() / found as f64).exp();
            let target =
                format!("geometric mean at least {least}: it is {mean:.1}, over {found} of {all}");
            lines.push(judged(
                &format!("{prefix}*"),
                (found == all).then_some(mean >= least),
                target,
            ));
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::launcher::Cost;

    /// The verdicts on the first workloads of a mean, if they have these ratios and equal peaks.
    fn verdicts(ratios: &[f64]) -> String {
        let typical =
            |seconds| Typical { cost: Cost { seconds, bytes: Some(1), is_cut: false }, runs: 1 };
        let row = |&ratio| Row { ours: typical(1.0), baseline: Some(typical(ratio)) };
        let all = workloads::all();
        let group = all.iter().filter(|workload| workload.name.starts_with(MEAN_TARGETS[0].0));
        let rows: Vec<_> = group.zip(ratios.iter().map(row)).collect();
        targets(&rows).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn targets_are_judged_one_by_one_and_in_the_geometric_mean() {
        let partial = verdicts(&[40.0, 1000.0]);
        assert!(partial.contains("5x5 MISSED ratio at least 50"), "{partial}");
        assert!(partial.contains("4x6 met ratio at least 50"));
        assert!(partial.contains("4x6 MISSED less memory"));
        assert!(partial.contains("not judged geometric mean at least 100: it is 200.0"));
        assert!(verdicts(&[10.0, 10.0, 10.0, 810.0, 810.0, 810.0]).contains("MISSED geometric"));
        assert!(verdicts(&[101.0; 6]).contains("met geometric"));
    }
}
