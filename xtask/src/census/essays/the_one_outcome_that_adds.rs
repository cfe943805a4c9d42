//! What the parts' outcomes say about a sum's.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::Outcome;
use cgt_loopy::LoopyOutcome;

use crate::census::claim::{Claim, Class, Essay, Page};
use crate::census::figure::{Figure, Figures, figures, join};
use crate::census::kit::counting::{count, multisets, pairs};
use crate::census::kit::days::day;
use crate::census::kit::graphs::{self, TWO_NODES, by_class, letters};
use crate::census::kit::pictures::{self, Illustration};
use crate::census::settings::{Settings, number};

pub(super) const ESSAY: Essay = Essay {
    title: "The one outcome that adds",
    page: Page {
        question: "Which outcomes of loopy games settle the outcome of a sum?",
        command: "cgt eval 'outcome(dud + dud)' 'outcome(dud + 0)' 'outcome(on + off)'",
        caption: "The outcomes of sums of two graphs on 2 nodes, by those of the parts. The \
            letters are the results when Left starts and when Right does.",
        picture: outcomes_table,
    },
    claims: &[
        Claim {
            id: "the-one-outcome-that-adds/finite-outcomes",
            class: Class::Exact,
            finding: "The sum of two first-player wins can have any outcome.",
            method: "The outcomes of all such sums on day 2.",
            parameters: &[number("day", "2", 1..=3)],
            compute: finite_outcomes,
        },
        Claim {
            id: "the-one-outcome-that-adds/seven-classes",
            class: Class::Differs,
            finding: "Loopy games have seven outcome classes, which make a table of 28 cells.",
            method: "Each starter may win, lose or draw, and all nine classes occur among the \
                graphs on 2 nodes.",
            parameters: &[number("nodes", "2", 1..=3).deep("3")],
            compute: seven_classes,
        },
        Claim {
            id: "the-one-outcome-that-adds/cells-with-several",
            class: Class::Open,
            finding: "Several outcomes occur in 11 of the 28 cells.",
            method: "The table of all sums of two graphs on 2 nodes. A cell with one outcome here \
                need not be a theorem.",
            parameters: &[TWO_NODES],
            compute: cells_with_several,
        },
        Claim {
            id: "the-one-outcome-that-adds/two-laws",
            class: Class::Law,
            finding: "A second-player win changes no outcome when it is added, and two draws add \
                to a draw.",
            method: "All ordered pairs of graphs on 2 nodes.",
            parameters: &[TWO_NODES],
            compute: two_laws,
        },
        Claim {
            id: "the-one-outcome-that-adds/draw-plus-other",
            class: Class::Differs,
            finding: "A draw plus a game of any other class is no draw.",
            method: "dud + 0 is drawn, as the essay's own first law demands. Listed are the \
                outcomes of a draw plus a win for the second player, for Left and for Right, on 2 \
                nodes.",
            parameters: &[TWO_NODES],
            compute: draw_plus_other,
        },
    ],
};

fn finite_outcomes(settings: &Settings) -> Figures {
    let mut fuzzy = day(settings.number("day")).to_vec();
    fuzzy.retain(|g| g.outcome() == Outcome::Next);
    let outcomes = pairs(&fuzzy, &fuzzy).map(|(g, h)| (g + h).outcome().to_string());
    figures!(outcomes = Figure::list(BTreeSet::from_iter(outcomes)))
}

/// The outcomes of `G`, `H` and `G + H`, for each ordered pair of graphs.
fn sums(nodes: usize) -> Vec<[LoopyOutcome; 3]> {
    let games = Vec::from_iter(graphs::all(nodes));
    let classed = Vec::from_iter(games.iter().map(|game| (game, game.outcome())));
    pairs(&classed, &classed).map(|((g, a), (h, b))| [a, b, (g + h).outcome()]).collect()
}

/// The outcomes of those `sums` whose parts have the outcomes `parts`.
fn outcomes_of(sums: &[[LoopyOutcome; 3]], parts: [LoopyOutcome; 2]) -> BTreeSet<String> {
    sums.iter().filter(|sum| sum[..2] == parts).map(|sum| letters(sum[2])).collect()
}

fn seven_classes(settings: &Settings) -> Figures {
    let classes = by_class(graphs::all(settings.number("nodes")).map(|graph| graph.outcome()));
    figures!(
        games = classes.iter().map(|(_, games)| games).sum::<usize>(),
        classes = classes.len(),
        cells = multisets(&classes, 2).len(),
    )
}

fn cells_with_several(settings: &Settings) -> Figures {
    let mut cells = BTreeMap::<_, BTreeSet<_>>::new();
    for [a, b, sum] in sums(settings.number("nodes")) {
        cells.entry(BTreeSet::from([a, b].map(letters))).or_default().insert(letters(sum));
    }
    figures!(cells = cells.len(), several = count(cells.values(), |outcomes| outcomes.len() > 1))
}

fn two_laws(settings: &Settings) -> Figures {
    use LoopyOutcome::{Draw, Previous};
    let sums = sums(settings.number("nodes"));
    let with_p = Vec::from_iter(sums.iter().filter(|[a, ..]| *a == Previous));
    let of_draws = Vec::from_iter(sums.iter().filter(|[a, b, _]| [*a, *b] == [Draw; 2]));
    figures!(
        p_sums = with_p.len(),
        draw_sums = of_draws.len(),
        violations = count(with_p.iter().chain(&of_draws), |[_, b, sum]| sum != b),
    )
}

fn draw_plus_other(settings: &Settings) -> Figures {
    let sums = sums(settings.number("nodes"));
    let with = |other| Figure::list(outcomes_of(&sums, [LoopyOutcome::Draw, other]));
    figures!(
        with_rl = with(LoopyOutcome::Previous),
        with_ll = with(LoopyOutcome::Left),
        with_rr = with(LoopyOutcome::Right),
    )
}

fn outcomes_table() -> Illustration {
    let (sums, classes) = (sums(2), LoopyOutcome::ALL);
    let cell = |a: usize, b: usize| join(outcomes_of(&sums, [classes[a], classes[b]]), " ");
    pictures::square("+", &classes.map(letters), cell)
}
