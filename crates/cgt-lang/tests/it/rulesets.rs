//! A ruleset from outside gets positions, help and sweeps from one line.

use std::ops::ControlFlow;

use cgt_core::ruleset::{Boards, Describe, Help, PositionError};
use cgt_core::{Dyadic, Limits, Player, Ruleset, Short};
use cgt_games::{Domineering, Grid};
use cgt_lang::sweep::{Report, Sweep};
use cgt_lang::{Rulesets, Session};

use crate::eval_in;

/// Domineering in which Left plays across.
#[derive(Clone)]
struct Sideways;

impl Ruleset for Sideways {
    type Position = Grid;

    fn moves(&self, grid: &Grid, player: Player, visit: impl FnMut(Grid)) {
        Domineering.moves(grid, !player, visit);
    }
}

impl Short for Sideways {}

impl Describe for Sideways {
    fn name(&self) -> String {
        "Sideways".into()
    }

    fn help(&self) -> Help {
        Help::new("Left plays across.", "As in Domineering.", "..")
    }

    fn print(&self, grid: &Grid) -> String {
        grid.to_string()
    }

    fn parse(&self, text: &str) -> Result<Grid, PositionError> {
        text.parse()
    }

    fn of_size(&self, size: &[u64]) -> Result<Grid, PositionError> {
        Domineering.of_size(size)
    }
}

impl Boards for Sideways {
    fn board_count(&self, rows: usize, columns: usize) -> Option<u64> {
        Domineering.board_count(rows, columns)
    }

    fn board(&self, rows: usize, columns: usize, index: u64) -> Option<Grid> {
        Domineering.board(rows, columns, index)
    }
}

#[test]
fn an_added_ruleset_works_everywhere() {
    let rulesets = Rulesets::standard().with_boards(Sideways);
    let session = &mut Session::with_rulesets(rulesets);
    assert_eq!(eval_in(session, "[sideways(1,2).Mean, Domineering(1,2).Mean]").unwrap(), "[1,-1]");
    assert_eq!(session.entry("sideways").unwrap().help, "Left plays across.");
    assert_eq!(session.completions("sid").1, ["Sideways"]);

    let sweep = Sweep::board(2, 2).min_temperature(Dyadic::ONE).report(Report::Matches);
    let (rules, mut hot) = (session.sweepable("SIDEWAYS", &Limits::new()).unwrap(), Vec::new());
    let summary = sweep.run(&rules, |found| {
        hot.push(format!("{} = {}", found.position, found.value));
        ControlFlow::Continue(())
    });
    assert_eq!(hot, ["Sideways(\"..|..\") = +-1"]);
    let summary = summary.unwrap();
    let counts: Vec<_> = summary
        .histogram()
        .map(|bar| (bar.example.temperature.to_i64(), bar.count.positions))
        .collect();
    assert_eq!(counts, [(Some(-1), 11), (Some(0), 4), (Some(1), 1)]);
}

#[test]
fn a_ruleset_is_an_object() {
    let session = &mut Session::with_rulesets(Rulesets::standard().with(Sideways));
    for (input, expected) in [
        ("game.grid.domineering", "Domineering"),
        ("rules := Impartial(Impartial(Sideways))", "Impartial(Sideways)"),
        ("rules(3,6)", "*4"),
        ("g := rules((1,2))", "Impartial(Sideways)(\"..\")"),
        ("Impartial(Sideways)(\"..\")", "*"),
    ] {
        assert_eq!(eval_in(session, input).unwrap(), expected);
    }
    let mut sweep = |rules| {
        let rules = session.sweepable(rules, &Limits::new()).unwrap();
        Sweep::board(1, 2).run(&rules, |_| unreachable!())
    };
    assert_eq!(sweep("Impartial(Domineering)").unwrap().max_temperature(), Some(&Dyadic::ZERO));
    assert_eq!(sweep("Sideways").unwrap_err().to_string(), "Sideways has no boards to sweep");
}
