//! Who wins a game that need not end.

use std::fmt;

use cgt_core::{Outcome, Player};

/// One of the nine outcome classes: each player, by starting, wins, draws or loses.
///
/// It prints as `L`, `R`, `N`, `P`, `D`, `NHat`, `PHat`, `NCheck` or `PCheck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoopyOutcome {
    /// Left wins, whoever starts.
    Left,
    /// Right wins, whoever starts.
    Right,
    /// Whoever starts wins.
    Next,
    /// Whoever starts loses.
    Previous,
    /// Play goes on for ever, whoever starts.
    Draw,
    /// Left wins if she starts. Otherwise it is a draw.
    NextHat,
    /// Left wins if Right starts. Otherwise it is a draw.
    PreviousHat,
    /// Right wins if he starts. Otherwise it is a draw.
    NextCheck,
    /// Right wins if Left starts. Otherwise it is a draw.
    PreviousCheck,
}

const LEFT: Option<Player> = Some(Player::Left);
const RIGHT: Option<Player> = Some(Player::Right);

/// Each class in the order of its declaration, with its name and its winner when Left starts and
/// when Right starts.
const CLASSES: [(LoopyOutcome, &str, [Option<Player>; 2]); 9] = [
    (LoopyOutcome::Left, "L", [LEFT, LEFT]),
    (LoopyOutcome::Right, "R", [RIGHT, RIGHT]),
    (LoopyOutcome::Next, "N", [LEFT, RIGHT]),
    (LoopyOutcome::Previous, "P", [RIGHT, LEFT]),
    (LoopyOutcome::Draw, "D", [None, None]),
    (LoopyOutcome::NextHat, "NHat", [LEFT, None]),
    (LoopyOutcome::PreviousHat, "PHat", [None, LEFT]),
    (LoopyOutcome::NextCheck, "NCheck", [None, RIGHT]),
    (LoopyOutcome::PreviousCheck, "PCheck", [RIGHT, None]),
];

impl LoopyOutcome {
    /// The nine classes.
    pub const ALL: [LoopyOutcome; 9] = {
        use LoopyOutcome::*;
        [Left, Right, Next, Previous, Draw, NextHat, PreviousHat, NextCheck, PreviousCheck]
    };

    /// The class in which `winner` says who wins when each player starts, or `None` for a draw.
    pub fn from_fn(winner: impl FnMut(Player) -> Option<Player>) -> LoopyOutcome {
        let winners = Player::BOTH.map(winner);
        CLASSES.iter().find(|class| class.2 == winners).expect("every pair has a class").0
    }

    /// The winner when `first` starts, or `None` for a draw.
    pub fn winner(self, first: Player) -> Option<Player> {
        CLASSES[self as usize].2[first as usize]
    }

    /// The outcome when endless play is a win for `favoured`.
    pub fn with_draws_to(self, favoured: Player) -> Outcome {
        Outcome::from_fn(|first| self.winner(first).unwrap_or(favoured) == first)
    }

    /// The same class among those of short games, unless it has a draw.
    pub fn decided(self) -> Option<Outcome> {
        let [left, right] = Player::BOTH.map(|favoured| self.with_draws_to(favoured));
        (left == right).then_some(left)
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        LoopyOutcome::from_fn(|first| Some(outcome.winner(first)))
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(CLASSES[*self as usize].1)
    }
}
