//! The conformance check passes a sound ruleset, and names each method that is broken on purpose.

use std::ops::Range;

use cgt_core::ruleset::{
    Boards, Conformance, Describe, Help, ImpartialVersion, Orientation, PositionError,
};
use cgt_core::{Evaluator, Form, Game, LimitError, Limits, Nimber, Player, Ruleset, Short};

/// Two heaps. Left takes one or three counters from a heap, and Right takes two. The field names
/// the method that is wrong.
#[derive(Clone, Copy)]
struct Heaps(&'static str);

type Pair = [u64; 2];

impl Ruleset for Heaps {
    type Position = Pair;

    fn moves(&self, heaps: &Pair, player: Player, mut visit: impl FnMut(Pair)) {
        for &taken in if player == Player::Left { &[1, 3][..] } else { &[2] } {
            heaps[0].checked_sub(taken).inspect(|&rest| visit([rest, heaps[1]]));
            heaps[1].checked_sub(taken).inspect(|&rest| visit([heaps[0], rest]));
        }
        if self.0 == "moves" && *heaps == [2, 0] {
            visit([5, 0]);
        }
    }

    fn is_impartial(&self) -> bool {
        self.0 == "is_impartial"
    }

    fn split(&self, heaps: &Pair, mut visit: impl FnMut(Pair)) {
        match self.0 {
            "split" => visit([heaps[0] + heaps[1], 0]),
            "moves" => visit(*heaps),
            _ => heaps.iter().for_each(|&heap| visit([heap, 0])),
        }
    }

    fn normalize(&self, [a, b]: Pair) -> (Pair, Orientation) {
        match self.0 {
            "normalize" => ([a, b], Orientation::Swapped),
            "moves" => ([a, b], Orientation::Same),
            _ => ([a.max(b), a.min(b)], Orientation::Same),
        }
    }

    fn value_moves(&self, heaps: &Pair, player: Player, mut visit: impl FnMut(Pair)) {
        let is_kept = |next: &Pair| self.0 != "value_moves" || *next != [0, 0];
        self.moves(heaps, player, |next| {
            Some(next).filter(is_kept).into_iter().for_each(&mut visit)
        });
    }

    fn value_cut(&self, heaps: &Pair, _: impl FnMut(&Pair) -> Game) -> Option<(Game, Pair)> {
        let worth = if self.0 == "value_cut" { 2 } else { 1 };
        (*heaps == [1, 0]).then_some((worth.into(), [0, 0]))
    }

    fn value_bound(&self, _: &Pair, player: Player, _: impl FnMut(&Pair) -> Game) -> Option<Game> {
        Some(player.signed(if self.0 == "value_bound" { 0 } else { -20 }).into())
    }
}

impl Short for Heaps {}

impl Describe for Heaps {
    fn name(&self) -> String {
        "Heaps".into()
    }

    fn help(&self) -> Help {
        Help::new("Take counters.", "Two digits.", if self.0 == "help" { "4" } else { "45" })
    }

    fn print(&self, [a, b]: &Pair) -> String {
        if self.0 == "parse" { format!("{b}{a}") } else { format!("{a}{b}") }
    }

    fn parse(&self, text: &str) -> Result<Pair, PositionError> {
        let digits: Vec<u64> = text.chars().filter_map(|c| c.to_digit(10)).map(u64::from).collect();
        digits.try_into().map_err(|_| PositionError::new("expected two digits"))
    }

    fn encode(&self, heaps: &Pair, bytes: &mut Vec<u8>) {
        if self.0 == "encode" {
            bytes.clear();
        }
        bytes.extend(heaps.map(|heap| heap as u8));
    }

    fn decode(&self, bytes: &[u8]) -> Option<Pair> {
        let [a, b] = <[u8; 2]>::try_from(bytes).ok()?.map(u64::from);
        Some(if self.0 == "decode" { [b, a] } else { [a, b] })
    }
}

impl Boards for Heaps {
    fn board_count(&self, _: usize, columns: usize) -> Option<u64> {
        Some(columns as u64)
    }

    fn board(&self, _: usize, _: usize, index: u64) -> Option<Pair> {
        Some([index, 0])
    }

    fn board_classes(
        &self,
        _: usize,
        _: usize,
        indices: Range<u64>,
        mut visit: impl FnMut(Pair, &[(u64, Orientation)]),
    ) {
        let indices = indices.filter(|&index| self.0 != "board_classes" || index != 2);
        indices.for_each(|index| visit([index, 0], &[(index, Orientation::Same)]));
    }
}

#[test]
fn a_sound_ruleset_and_its_impartial_version_pass() {
    let mut check = Conformance::new(Heaps(""));
    // All pairs up to 4 and 5, and the normal forms of those whose second heap is 5.
    assert_eq!(check.example().unwrap().positions_checked(), 5 * 6 + 5);
    check.board(1, 8).unwrap();
    Conformance::new(ImpartialVersion::new(Heaps(""))).example().unwrap().board(1, 8).unwrap();
}

#[test]
fn each_broken_method_is_named() {
    let methods = "moves is_impartial split normalize value_moves value_cut value_bound parse encode decode help board_classes";
    for method in methods.split(' ') {
        let mut check = Conformance::new(Heaps(method));
        let violation = check.example().and_then(|check| check.board(1, 8)).unwrap_err();
        assert_eq!(violation.method, method, "{violation}");
    }
}

#[test]
fn the_impartial_version_of_taking_one_to_three_has_period_four() {
    let evaluator = Evaluator::new(ImpartialVersion::new(Heaps("")));
    for heap in 0..40 {
        assert_eq!(evaluator.value(&[heap, 2]).as_nimber(), Some(Nimber::new((heap % 4) ^ 2)));
    }
}

#[test]
fn a_ruleset_that_loops_gets_an_error_with_the_repeated_position() {
    for threads in [1, 4] {
        let limits = Limits::new().threads(threads);
        let value = limits.run(|| Evaluator::new(Heaps("moves")).value(&[300, 0])).unwrap_err();
        let form = limits.run(|| Form::of_position(&Heaps("moves"), &[6, 0])).unwrap_err();
        for error in [value, form] {
            let on_the_cycle = ["[2, 0]", "[3, 0]", "[4, 0]", "[5, 0]"];
            assert!(
                matches!(&error, LimitError::Loop { position, .. } if on_the_cycle.contains(&&**position)),
                "{error}"
            );
        }
    }
}
