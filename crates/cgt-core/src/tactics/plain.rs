//! Any ruleset as the solver sees it.

use std::any::Any;

use super::names::Names;
use super::{Child, Convention, Packed, Part, Parts, Piece, Shelf, Shelved, Sign, Valuer};
use crate::{Evaluator, Game, LimitError, Player, Short, limits};

/// A part is valued if its ruleset's [`size`](crate::Ruleset::size) for it is at most this.
const SMALL_SIZE: u32 = 4;
/// Without a size, it is valued if the tree of its game has about so many lines of play.
const SMALL_TREE: u32 = 1 << 12;

pub(super) struct Plain<R: Short> {
    evaluator: Evaluator<R>,
    convention: Convention,
    names: Names<R::Position, Known<R::Position>>,
}

/// What becomes of a normalised part.
#[derive(Clone)]
enum Known<P> {
    Value(Game),
    Cut(Game, P),
    Large { name: u64, size: u16 },
}

impl<R: Short> Plain<R> {
    pub(super) fn new(evaluator: Evaluator<R>, convention: Convention, bytes: u64) -> Self {
        let names = Names::new(bytes, |part, known| match known {
            Known::Cut(_, rest) => R::heap_bytes(part) + R::heap_bytes(rest),
            _ => R::heap_bytes(part),
        });
        Plain { evaluator, convention, names }
    }

    fn position(slot: u32, shelf: &Shelf) -> &R::Position {
        shelf[slot as usize].downcast_ref().expect("a piece goes to the ruleset that made it")
    }

    /// Every move of `player` that the convention needs.
    fn each_move(&self, part: &R::Position, player: Player, visit: &mut dyn FnMut(R::Position)) {
        match self.convention {
            Convention::Normal => self.evaluator.ruleset().value_moves(part, player, visit),
            Convention::Misere => self.evaluator.ruleset().moves(part, player, visit),
        }
    }

    /// How many moves both players have, and the result of one.
    fn choices(&self, position: &R::Position, turn: usize) -> (u32, Option<R::Position>) {
        let (mut count, mut chosen) = (0_u32, None);
        for player in [Player::BOTH[turn % 2], !Player::BOTH[turn % 2]] {
            self.each_move(position, player, &mut |next| {
                limits::poll();
                count = count.saturating_add(1);
                // Neither the first move nor the last, which often end the game at once.
                if count <= 2 {
                    chosen = Some(next);
                }
            });
        }
        (count, chosen)
    }

    /// Whether the choices along one line of play multiply to a small tree.
    fn has_small_tree(&self, part: &R::Position) -> bool {
        let (mut position, mut lines) = (part.clone(), 1_u32);
        for turn in 0.. {
            let (count, Some(next)) = self.choices(&position, turn) else { break };
            (position, lines) = (next, lines.saturating_mul(count.max(2)));
            if lines > SMALL_TREE {
                break;
            }
        }
        lines <= SMALL_TREE
    }

    fn study(&self, part: &R::Position) -> Known<R::Position> {
        let (rules, value) = (self.evaluator.ruleset(), |p: &R::Position| self.evaluator.value(p));
        let size = rules.size(part);
        if self.convention == Convention::Normal {
            if let Some((piece, rest)) = rules.value_cut(part, value) {
                return Known::Cut(piece, rest);
            }
            if size.map_or_else(|| self.has_small_tree(part), |size| size <= SMALL_SIZE) {
                return Known::Value(value(part));
            }
        }
        let size = size.unwrap_or_else(|| self.choices(part, 0).0);
        Known::Large { name: self.names.fresh(), size: size.try_into().unwrap_or(u16::MAX) }
    }

    fn take_apart(&self, position: &R::Position, sign: Sign, shelf: &mut Shelf, out: &mut Parts) {
        let (rules, mut parts) = (self.evaluator.ruleset(), Vec::new());
        rules.split(position, |part| parts.push(part));
        for part in parts {
            let (part, orientation) = rules.normalize(part);
            let sign = sign.then(orientation.into());
            let signed = |value: Game| sign.player(Player::Left).signed(value);
            if self.convention == Convention::Normal {
                if let Some(value) = self.evaluator.known(&part) {
                    out.values.push(signed(value));
                    continue;
                }
                if let Some(code) = rules.pack(&part) {
                    out.packed.push((code, sign));
                    continue;
                }
            }
            match self.names.get_or_insert_with(&part, || self.study(&part)) {
                Known::Value(value) => out.values.push(signed(value)),
                Known::Cut(value, rest) => {
                    out.values.push(signed(value));
                    limits::descend(|| self.take_apart(&rest, sign, shelf, out));
                }
                Known::Large { name, size } => out.parts.push(Part {
                    piece: Piece { code: name.into(), ..Piece::shelved(Box::new(part), shelf) },
                    sign: if rules.is_impartial() { Sign::Either } else { sign },
                    size,
                    is_small: false,
                }),
            }
        }
    }
}

impl<R: Short> Shelved for Plain<R> {
    fn is_impartial(&self) -> bool {
        self.evaluator.ruleset().is_impartial()
    }

    fn nim_heaps(&self, position: &dyn Any) -> Option<Vec<u64>> {
        self.evaluator.ruleset().nim_heaps(position.downcast_ref()?)
    }

    fn packed(&self, mean: fn(Game) -> i32) -> Option<Box<dyn Packed>> {
        let evaluator = self.evaluator.clone();
        let value = Box::new(move |position: &R::Position| evaluator.value(position));
        self.evaluator.ruleset().packed_rules(Valuer { value, mean })
    }

    fn moves(&self, part: u32, player: Player, shelf: &mut Shelf, children: &mut Vec<Child>) {
        let (rules, part) = (self.evaluator.ruleset(), Self::position(part, shelf).clone());
        let before = rules.merit(&part, player);
        self.each_move(&part, player, &mut |next| {
            limits::poll();
            let gain = rules.merit(&next, player).saturating_sub(before);
            let merit = match self.convention {
                Convention::Normal => gain,
                Convention::Misere => gain.saturating_neg(),
            };
            children.push(Child { piece: Piece::shelved(Box::new(next), shelf), merit });
        });
    }

    fn split(&self, position: u32, shelf: &mut Shelf, parts: &mut Parts) {
        self.take_apart(&Self::position(position, shelf).clone(), Sign::Plus, shelf, parts);
    }

    fn bound(&self, part: u32, player: Player, shelf: &Shelf) -> Option<Game> {
        let (rules, part) = (self.evaluator.ruleset(), Self::position(part, shelf));
        rules.value_bound(part, player, |piece| self.evaluator.value(piece))
    }

    fn repeated(&self, part: u32, shelf: &Shelf) -> ! {
        limits::fail(LimitError::Loop { position: format!("{:?}", Self::position(part, shelf)) })
    }
}
