//! Checks on the list of claims itself, which a whole census makes before it computes any.

use anyhow::{Result, bail, ensure};

use super::claim::Entry;
use super::judge::Judge;
use super::settings::Settings;

pub(super) fn run(entries: &[Entry], judge: &Judge) -> Result<()> {
    for Entry { claim, .. } in entries {
        for changes in [Vec::new(), Settings::deep_changes(claim.parameters)] {
            if let Err(fault) = Settings::new(claim.parameters, &changes) {
                bail!("the parameters of {} are not valid: {fault}", claim.id);
            }
        }
    }
    for pair in entries.windows(2) {
        let is_one_essay = pair[0].essay.title == pair[1].essay.title;
        let is_one_prefix = pair[0].split_id().0 == pair[1].split_id().0;
        ensure!(is_one_essay == is_one_prefix, "{} is not named for its essay", pair[1].claim.id);
    }
    let mut ids = Vec::from_iter(entries.iter().map(|entry| entry.claim.id));
    ids.sort_unstable();
    ensure!(ids == judge.ids(), "the claims and the entries of expected.toml do not pair off");
    Ok(())
}
