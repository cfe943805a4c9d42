//! Runs a claim and compares its figures with the expected ones, which only this module can read.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result};
use cgt_core::{Game, Limits};
use serde::Deserialize;

use super::claim::{Class, Entry};
use super::figure::{Figure, Figures};
use super::settings::Settings;
use super::trial::Trial;

const EXPECTED: &str = include_str!("expected.toml");

/// What one claim must compute.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    figures: BTreeMap<String, toml::Value>,
    #[serde(default)]
    tolerances: BTreeMap<String, Tolerance>,
}

/// The essay's figure, and a range that must hold both it and ours.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tolerance {
    essay: f64,
    from: f64,
    to: f64,
}

/// One of our estimates beside the essay's figure.
pub(super) struct Estimate {
    what: &'static str,
    ours: f64,
    tolerance: Tolerance,
}

impl Estimate {
    /// What is estimated, the essay's figure, ours, and the tolerance.
    pub(super) fn columns(&self) -> [String; 4] {
        let Tolerance { essay, from, to } = self.tolerance;
        let ours = (self.ours * 100.0).round() / 100.0;
        [self.what.to_owned(), essay.to_string(), ours.to_string(), format!("{from} to {to}")]
    }

    fn is_within_tolerance(&self) -> bool {
        let Tolerance { essay, from, to } = self.tolerance;
        [essay, self.ours].iter().all(|figure| (from..=to).contains(figure))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [what, essay, ours, tolerance] = self.columns();
        write!(f, "{what}: {ours} against the essay's {essay} (tolerance {tolerance})")
    }
}

/// How one claim came out.
pub(super) struct Verdict {
    pub(super) entry: Entry,
    /// Empty if the computation did not finish.
    pub(super) computed: Figures,
    pub(super) estimates: Vec<Estimate>,
    /// The experiment one step past the essay, for which nothing is expected.
    pub(super) deeper: Option<Trial>,
    /// Why the claim fails.
    pub(super) faults: Vec<String>,
}

impl Verdict {
    pub(super) fn passed(&self) -> bool {
        self.faults.is_empty()
    }

    /// The verdict in words.
    pub(super) fn word(&self) -> &'static str {
        if self.passed() { self.entry.claim.class.verdict() } else { "FAILED" }
    }

    fn compare(&mut self, expected: &Expected) {
        let Verdict { entry, computed, estimates, faults, .. } = self;
        let keys = computed.exact.iter().map(|(key, _)| key.as_str());
        faults.extend(unmatched_keys(keys, &expected.figures));
        for (key, ours) in &computed.exact {
            if let Some(figure) = expected.figures.get(key).filter(|figure| !agrees(ours, figure)) {
                faults.push(format!("`{key}` is {ours}, but {} is expected", spelling(figure)));
            }
        }

        let keys = computed.estimates.iter().map(|&(what, _)| what);
        faults.extend(unmatched_keys(keys, &expected.tolerances));
        estimates.extend(computed.estimates.iter().filter_map(|&(what, ours)| {
            Some(Estimate { what, ours, tolerance: *expected.tolerances.get(what)? })
        }));
        let outside = estimates.iter().filter(|estimate| !estimate.is_within_tolerance());
        faults.extend(outside.map(|estimate| format!("out of tolerance, {estimate}")));

        if expected.figures.is_empty() {
            faults.push("no figure is expected, so nothing is checked".to_owned());
        }
        if (entry.claim.class == Class::Sampled) == expected.tolerances.is_empty() {
            faults.push("a claim must have a tolerance exactly if it is sampled".to_owned());
        }
    }
}

/// The faults that keep `computed` from being exactly the keys of `expected`.
fn unmatched_keys<'a, T>(
    computed: impl Iterator<Item = &'a str>,
    expected: &BTreeMap<String, T>,
) -> Vec<String> {
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for key in computed {
        if !seen.insert(key) {
            faults.push(format!("`{key}` is computed twice"));
        } else if !expected.contains_key(key) {
            faults.push(format!("`{key}` is computed but not expected"));
        }
    }
    let missing = expected.keys().filter(|key| !seen.contains(key.as_str()));
    faults.extend(missing.map(|key| format!("`{key}` is expected but not computed")));
    faults
}

fn agrees(ours: &Figure, expected: &toml::Value) -> bool {
    use toml::Value::{Boolean, Integer, String};
    match (ours, expected) {
        (Figure::Count(ours), Integer(count)) => u64::try_from(*count) == Ok(*ours),
        (Figure::Flag(ours), Boolean(flag)) => ours == flag,
        (Figure::Text(ours), String(text)) => ours == text,
        (Figure::Game(ours), String(text)) => read_games(text).is_some_and(|list| list == [*ours]),
        (Figure::Games(ours), String(text)) => read_games(text).as_ref() == Some(ours),
        _ => false,
    }
}

/// Reads values that are separated by commas outside all brackets.
fn read_games(text: &str) -> Option<Vec<Game>> {
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from(matches!(c, '{' | '(')) - i32::from(matches!(c, '}' | ')'));
        c == ',' && depth == 0
    };
    text.split(is_separator).map(|item| item.trim().parse().ok()).collect()
}

fn spelling(figure: &toml::Value) -> String {
    serde_json::to_string(figure).unwrap_or_else(|_| figure.type_str().to_owned())
}

/// The expected figures by claim id, and the limits under which each claim runs.
pub(super) struct Judge {
    expected: BTreeMap<String, Expected>,
    limits: Limits,
    is_deep: bool,
}

impl Judge {
    pub(super) fn new(limits: Limits) -> Result<Judge> {
        Judge::expecting(EXPECTED, limits).context("expected.toml cannot be read")
    }

    pub(super) fn expecting(toml: &str, limits: Limits) -> Result<Judge> {
        Ok(Judge { expected: toml::from_str(toml)?, limits, is_deep: false })
    }

    /// The claims that have expected figures, in order.
    pub(super) fn ids(&self) -> Vec<&str> {
        self.expected.keys().map(String::as_str).collect()
    }

    /// Has each claim also go one step past the essay, where it can.
    pub(super) fn deep(self, is_deep: bool) -> Judge {
        Judge { is_deep, ..self }
    }

    /// Computes a claim. A panic or a limit fails this claim alone.
    pub(super) fn verdict(&self, entry: Entry) -> Verdict {
        let Trial { computed, error, .. } = Trial::run(entry.claim, &[], &self.limits);
        let mut verdict =
            Verdict { entry, computed, estimates: vec![], deeper: None, faults: vec![] };
        match (error, self.expected.get(entry.claim.id)) {
            (Some(error), _) => verdict.faults.push(error),
            (None, Some(expected)) => verdict.compare(expected),
            (None, None) => verdict.faults.push("expected.toml lacks this id".to_owned()),
        }
        let changes = Settings::deep_changes(entry.claim.parameters);
        if self.is_deep && !changes.is_empty() {
            let trial = verdict.deeper.insert(Trial::run(entry.claim, &changes, &self.limits));
            verdict.faults.extend(trial.error.take().map(|why| format!("one step further: {why}")));
        }
        verdict
    }
}
