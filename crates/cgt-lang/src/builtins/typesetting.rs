//! Values in other type.

use cgt_draw::Label;

use super::{Builtin, OF_A_GAME, Sort};
use crate::object::Object;

pub(super) const ROWS: &[Builtin] = &[Builtin {
    names: &["Latex"],
    signatures: OF_A_GAME,
    gives: Sort::Text,
    help: "The value as a string of LaTeX, for math mode.",
    example: "{1/2|^*}.Latex",
    run: |args| Ok(Object::Text(Label::from(args[0].game()?).latex().into())),
}];
