//! A game's options, birthday and outcome.

use cgt_core::Player;

use super::{Builtin, OF_A_GAME};
use crate::argument::Argument;
use crate::collection::{Collection, Kind};
use crate::error::Fault;
use crate::impartial;
use crate::object::Object;

pub(super) const ROWS: &[Builtin] = &[
    Builtin {
        names: &["CanonicalForm"],
        signatures: OF_A_GAME,
        help: "The value: the simplest form that is equal to G.",
        example: "{0,-1|1}.CanonicalForm",
        run: |args| Ok(args[0].term()?.canonical().into()),
    },
    Builtin {
        names: &["LeftOptions"],
        signatures: OF_A_GAME,
        help: "The set of Left's options: of a board or a quoted form, or else of the value.",
        example: "(^*).LeftOptions",
        run: |args| options(&args[0], Player::Left),
    },
    Builtin {
        names: &["RightOptions"],
        signatures: OF_A_GAME,
        help: "The set of Right's options: of a board or a quoted form, or else of the value.",
        example: "Domineering(2,2).RightOptions",
        run: |args| options(&args[0], Player::Right),
    },
    Builtin {
        names: &["Options"],
        signatures: &[&["G", "player"], &["G"]],
        help: "LeftOptions or RightOptions. Where they are the same, the player may be left out.",
        example: "(*3).Options(Left)",
        run: |args| match args {
            [game, player] => options(game, player.player()?),
            _ => common_options(&args[0]),
        },
    },
    Builtin {
        names: &["Birthday"],
        signatures: OF_A_GAME,
        help: "The height of the canonical form's tree.",
        example: "(3/4).Birthday",
        run: |args| Ok(args[0].game()?.birthday().into()),
    },
    Builtin {
        names: &["OutcomeClass", "Outcome"],
        signatures: OF_A_GAME,
        help: "Who wins: L, R, N (whoever starts) or P (the other).",
        example: "outcome(^ + *)",
        run: |args| Ok(Object::Outcome(crate::solving::outcome(args[0].term()?))),
    },
];

fn common_options(game: &Argument) -> Result<Object, Fault> {
    let left = options(game, Player::Left)?;
    let is_impartial = game.term()?.as_position().is_some_and(impartial::is_on_heaps);
    if is_impartial || left.set_order(&options(game, Player::Right)?).is_eq() {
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
