//! The parts of a sweep that expressions give: its rules, its values and its conditions.

use cgt_core::{AnyPosition, Game, Limits};
use cgt_search::sweep::{Condition, Sweepable};

use crate::error::Error;
use crate::session::{Session, placed};
use crate::term::Term;

/// The variable that stands for the position in a condition.
const POSITION: &str = "g";

impl Session {
    /// The ruleset that the expression `ruleset` names, such as `Domineering` or `Impartial(NoGo)`,
    /// ready for a [`Sweep`](crate::sweep::Sweep). It shares the session's table of positions.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use cgt_core::Limits;
    /// use cgt_lang::Session;
    /// use cgt_lang::sweep::Sweep;
    ///
    /// let (mut session, limits) = (Session::new(), Limits::new());
    /// let rules = session.sweepable("Domineering", &limits)?;
    /// let sweep = Sweep::board(2, 2).check(session.condition("g.Mean <= 0", &limits)?);
    /// let summary = limits.run(|| sweep.run(&rules, |_| ControlFlow::Continue(())))??;
    /// assert_eq!(summary.first().unwrap().position, r#"Domineering(".#|.#")"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sweepable(&mut self, ruleset: &str, limits: &Limits) -> Result<Sweepable, Error> {
        Ok(self.rules(ruleset, limits)?.sweepable())
    }

    /// The condition that the statements in `text` give `true` when `g` is the position. It sees the
    /// session's variables as they are now, and it fails with an [`Error`] that has a place in `text`.
    pub fn condition(&mut self, text: &str, limits: &Limits) -> Result<Condition, Error> {
        let source = placed(text, limits, |_| self.parse(text))?;
        let (rulesets, variables) = (self.rulesets.clone(), self.variables.clone());
        Ok(Condition::new(move |position: &AnyPosition| {
            let (mut variables, mut busy_with) = (variables.clone(), 0..source.text.len());
            variables.insert(POSITION.into(), Term::from(position.clone()).into());
            let result = source.run(&rulesets, &mut variables, &mut busy_with);
            let truth = result.and_then(|(result, _)| result.truth());
            Ok(truth.map_err(|fault| fault.at(&busy_with).in_text(&source.text))?)
        }))
    }

    /// The value of the short game in `text`.
    pub fn game(&mut self, text: &str, limits: &Limits) -> Result<Game, Error> {
        self.run(text, limits, |result, _| result.game())
    }
}
