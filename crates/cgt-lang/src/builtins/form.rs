//! A game's options, birthday and outcome.

use cgt_core::Player;

use super::{Builtin, OF_A_GAME, Sort};
use crate::argument::Argument;
use crate::collection::{Collection, Kind};
use crate::error::Fault;
use crate::impartial;
use crate::object::Object;

pub(super) const ROWS: &[Builtin] = &[
    Builtin {
        names: &["CanonicalForm"],
        signatures: OF_A_GAME,
        gives: Sort::Game,
        help: "The value: the simplest form that is equal to G.",
        example: "{0,-1|1}.CanonicalForm",
        run: |args| Ok(args[0].term()?.canonical().into()),
    },
    Builtin {
        names: &["LeftOptions"],
        signatures: OF_A_GAME,
        gives: Sort::List(&Sort::Alike),
        help: "The set of Left's options: of a board or a quoted form, or else of the value.",
        example: "(^*).LeftOptions",
        run: |args| options(&args[0], Player::Left),
    },
    Builtin {
        names: &["RightOptions"],
        signatures: OF_A_GAME,
        gives: Sort::List(&Sort::Alike),
        help: "The set of Right's options: of a board or a quoted form, or else of the value.",
        example: "Domineering(2,2).RightOptions",
        run: |args| options(&args[0], Player::Right),
    },
    Builtin {
        names: &["Options"],
        signatures: &[&["G", "player"], &["G"]],
        gives: Sort::List(&Sort::Alike),
        help: "LeftOptions or RightOptions. Where they are the same, the player may be left out.",
        example: "(*3).Options(Left)",
        run: |args| match args {
            [game, player] => options(game, player.player()?),
            _ => common_options(&args[0], |player| options(&args[0], player)),
        },
    },
    Builtin {
        names: &["Birthday"],
        signatures: OF_A_GAME,
        gives: Sort::Integer,
        help: "The height of the canonical form's tree.",
        example: "(3/4).Birthday",
        run: |args| Ok(args[0].game()?.birthday().into()),
    },
    Builtin {
        names: &["OutcomeClass", "Outcome"],
        signatures: OF_A_GAME,
        gives: Sort::Outcome,
        help: "Who wins: L, R, N (whoever starts) or P (the other).",
        example: "outcome(^ + *)",
        run: |args| Ok(Object::Outcome(crate::solving::outcome(args[0].term()?))),
    },
];

/// The `options` of `game`, if both players have the same.
pub(crate) fn common_options(
    game: &Argument,
    options: impl Fn(Player) -> Result<Object, Fault>,
) -> Result<Object, Fault> {
    let left = options(Player::Left)?;
    let position = game.term().ok().and_then(|term| term.as_position());
    if position.is_some_and(impartial::is_on_heaps)
        || left.set_order(&options(Player::Right)?).is_eq()
    {
        return Ok(left);
    }
    Err(game.fault("the players have different options: write Options(Left) or Options(Right)"))
}

fn options(game: &Argument, player: Player) -> Result<Object, Fault> {
    let term = game.term()?;
    Ok(if term.shows_form() {
        Collection::of(Kind::Set, term.actual_options(player).into_iter().map(Object::from))
    } else {
        Collection::of(Kind::Set, term.value().options(player).map(Object::from))
    })
}
