//! The classes that a value may belong to.

use cgt_core::{Dyadic, Game};

use super::size::test;
use super::{Builtin, OF_A_GAME, Sort};

pub(super) const ROWS: &[Builtin] = &[
    Builtin {
        names: &["IsZero"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals 0.",
        example: "{*|*}.IsZero",
        run: |args| test(&args[0], false, |game| game == Game::ZERO),
    },
    Builtin {
        names: &["IsEven"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals an even integer.",
        example: "(-4).IsEven",
        run: |args| test(&args[0], false, |game| is_even(game) == Some(true)),
    },
    Builtin {
        names: &["IsOdd"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals an odd integer.",
        example: "{2|}.IsOdd",
        run: |args| test(&args[0], false, |game| is_even(game) == Some(false)),
    },
    Builtin {
        names: &["IsOrdinal"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals an integer from 0 up.",
        example: "(3).IsOrdinal",
        run: |args| test(&args[0], false, |game| game.is_integer() && game >= Game::ZERO),
    },
    Builtin {
        names: &["IsDyadic", "IsDyadicRational"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals a number whose denominator is a power of two.",
        example: "(1/3).IsDyadic",
        run: |args| test(&args[0], false, Game::is_number),
    },
    Builtin {
        names: &["IsSwitch"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G equals {x|y} for numbers x > y.",
        example: "{2|1/2}.IsSwitch",
        run: |args| test(&args[0], false, Game::is_switch),
    },
    Builtin {
        names: &["IsNumberish"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G is a number plus an infinitesimal.",
        example: "(1^*).IsNumberish",
        run: |args| test(&args[0], true, Game::is_numberish),
    },
    Builtin {
        names: &["IsNumberTiny"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G is a number, or a number plus a tiny or a miny.",
        example: "(2Tiny(1)).IsNumberTiny",
        run: |args| test(&args[0], true, Game::is_number_tiny),
    },
    Builtin {
        names: &["IsInfinitesimal"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether both stops are 0.",
        example: "Tiny(1).IsInfinitesimal",
        run: |args| test(&args[0], false, Game::is_infinitesimal),
    },
    Builtin {
        names: &["IsAllSmall", "IsDicot"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether in every follower both players can move, or neither.",
        example: "Tiny(1).IsAllSmall",
        run: |args| test(&args[0], false, Game::is_all_small),
    },
    Builtin {
        names: &["IsAtomic"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G has an atomic weight.",
        example: "Tiny(1).IsAtomic",
        run: |args| test(&args[0], false, Game::is_atomic),
    },
    Builtin {
        names: &["IsUptimal"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether G is a sum of a number, a nimber and powers of up.",
        example: "{0||0|v*}.IsUptimal",
        run: |args| test(&args[0], false, Game::is_uptimal),
    },
    Builtin {
        names: &["IsEvenTempered"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether every line of play reaches a number in an even count of moves.",
        example: "{1*|*}.IsEvenTempered",
        run: |args| test(&args[0], true, Game::is_even_tempered),
    },
    Builtin {
        names: &["IsOddTempered"],
        signatures: OF_A_GAME,
        gives: Sort::Bool,
        help: "Whether every line of play reaches a number in an odd count of moves.",
        example: "{1|0}.IsOddTempered",
        run: |args| test(&args[0], false, Game::is_odd_tempered),
    },
];

/// `None` unless the game is an integer.
fn is_even(game: Game) -> Option<bool> {
    game.as_number().filter(Dyadic::is_integer).map(|integer| integer.half().is_integer())
}
