//! The evaluator on random game graphs, where its search meets values of every kind.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Barrier};
use std::thread;

use cgt_core::limits::Cancel;
use cgt_core::ruleset::Orientation;
use cgt_core::{ByPlayer, Evaluator, Game, LimitError, Limits, Player, Ruleset, Short};
use cgt_reference::{Random, Tree};

/// A token on a vertex of a graph, which may be played with the roles exchanged.
type Token = (usize, bool);

/// Tokens that move down a random acyclic graph.
#[derive(Clone)]
struct Tokens {
    edges: Vec<ByPlayer<Vec<usize>>>,
    /// Whether the evaluator is told sizes, and so searches.
    sized: bool,
}

impl Tokens {
    fn random(random: &mut Random, vertices: usize, reach: usize, sized: bool) -> Tokens {
        let mut edges_from = |vertex: usize| {
            let count = if vertex == 0 { 0 } else { random.below(5) };
            (0..count).map(|_| vertex - 1 - random.below(vertex.min(reach))).collect()
        };
        Tokens {
            edges: (0..vertices).map(|v| ByPlayer::from_fn(|_| edges_from(v))).collect(),
            sized,
        }
    }

    fn by_definition(&self) -> Vec<Tree> {
        let mut values: Vec<Tree> = Vec::new();
        for edges in &self.edges {
            values.push(Tree::from_fn(|p| edges[p].iter().map(|&next| values[next])).canonical());
        }
        values
    }
}

impl Ruleset for Tokens {
    type Position = Vec<Token>;

    fn moves(&self, tokens: &Vec<Token>, player: Player, mut visit: impl FnMut(Vec<Token>)) {
        for (index, &(vertex, swapped)) in tokens.iter().enumerate() {
            for &next in &self.edges[vertex][if swapped { !player } else { player }] {
                let mut moved = tokens.clone();
                moved[index].0 = next;
                visit(moved);
            }
        }
    }

    /// Tokens mostly stay together, so that parts are sums and have deep values.
    fn split(&self, tokens: &Vec<Token>, visit: impl FnMut(Vec<Token>)) {
        let apart = tokens.iter().any(|token| token.0 % 4 == 0);
        tokens.chunks(if apart { 1 } else { 2 }).map(<[Token]>::to_vec).for_each(visit);
    }

    fn normalize(&self, part: Vec<Token>) -> (Vec<Token>, Orientation) {
        match part[0].1 {
            false => (part, Orientation::Same),
            true => {
                (part.iter().map(|&(v, swapped)| (v, !swapped)).collect(), Orientation::Swapped)
            }
        }
    }

    fn size(&self, part: &Vec<Token>) -> Option<u32> {
        self.sized.then(|| part.iter().map(|token| token.0 as u32).sum())
    }

    fn merit(&self, tokens: &Vec<Token>, _: Player) -> i32 {
        tokens.iter().map(|token| token.0 as i32 * 7 % 5).sum()
    }
}

impl Short for Tokens {}

#[test]
fn random_graphs_agree_with_the_definition() {
    let mut random = Random::new(11);
    for case in 0..120 {
        let rules = Tokens::random(&mut random, 24, 6 + case % 12, case % 4 != 0);
        let expected = rules.by_definition();
        let (a, b) = (23 - random.below(4), random.below(24));
        let limits = Limits::new().threads([1, 2, 8][case % 3]);
        let value = |tokens| limits.run(|| Evaluator::new(rules.clone()).value(&tokens)).unwrap();
        assert_eq!(Tree::from(value(vec![(a, false)])), expected[a], "case {case}");
        let difference = expected[a].to_game() - expected[b].to_game();
        assert_eq!(value(vec![(b, true), (a, false)]), difference, "case {case}");
    }
}

/// Left counts down to 0, and Right has no move.
struct Countdown {
    before_each_move: Box<dyn Fn(u64) + Send + Sync>,
}

impl Ruleset for Countdown {
    type Position = u64;

    fn moves(&self, &count: &u64, player: Player, visit: impl FnMut(u64)) {
        (self.before_each_move)(count);
        count.checked_sub(1).filter(|_| player == Player::Left).into_iter().for_each(visit);
    }
}

impl Short for Countdown {}

fn countdown(before_each_move: impl Fn(u64) + Send + Sync + 'static) -> Evaluator<Countdown> {
    Evaluator::new(Countdown { before_each_move: Box::new(before_each_move) })
}

#[test]
fn a_very_long_game_does_not_overflow_the_stack() {
    for threads in [1, 2] {
        let value = Limits::new().threads(threads).run(|| countdown(|_| {}).value(&50_000));
        assert_eq!(value.unwrap(), Game::from(50_000));
    }
}

#[test]
fn positions_are_counted_once_and_the_table_serves_the_next_call() {
    let (evaluator, limits) = (countdown(|_| {}), Limits::new().threads(1));
    assert_eq!(limits.run_counted(|| evaluator.value(&1000)).1.positions, 1001);
    let again = limits.run_counted(|| evaluator.clone().value(&1000)).1;
    assert_eq!((again.positions, again.table_hits), (0, 1));
}

#[test]
fn a_panic_in_the_rules_reaches_the_caller_from_any_thread() {
    let evaluator = countdown(|count| assert!(count != 10, "the rules failed"));
    let work = || Limits::new().threads(4).run(|| evaluator.value(&2000));
    let payload = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_err();
    assert_eq!(payload.downcast_ref::<&str>(), Some(&"the rules failed"));
    assert_eq!(evaluator.value(&9), Game::from(9));
}

#[test]
fn cancelling_one_evaluation_leaves_another_on_the_same_table_running() {
    let (cancel, gate) = (Cancel::new(), Arc::new(Barrier::new(2)));
    let (flag, waiting, passed) = (cancel.clone(), gate.clone(), AtomicBool::new(false));
    // The short evaluation waits halfway until the endless one has been cancelled and has ended.
    let evaluator = countdown(move |count| {
        if count == 5000 && !passed.swap(true, Ordering::Relaxed) {
            waiting.wait();
            waiting.wait();
        } else if count == u64::MAX - 1000 {
            flag.cancel();
        }
    });
    thread::scope(|threads| {
        let short = threads.spawn(|| Limits::new().threads(2).run(|| evaluator.value(&10_000)));
        gate.wait();
        let endless =
            Limits::new().threads(2).cancel_on(&cancel).run(|| evaluator.value(&u64::MAX));
        gate.wait();
        assert!(matches!(endless, Err(LimitError::Cancelled)));
        assert_eq!(short.join().unwrap().unwrap(), Game::from(10_000));
    });
}

#[test]
fn a_limit_is_noticed_among_the_moves_of_one_bulky_position() {
    /// Every move ends the game, and the first that is looked at cancels the run.
    struct Bulky(Cancel, AtomicUsize);
    impl Ruleset for Bulky {
        type Position = u32;

        fn moves(&self, _: &u32, _: Player, visit: impl FnMut(u32)) {
            (1..5000).for_each(visit);
        }

        fn split(&self, &position: &u32, mut visit: impl FnMut(u32)) {
            if position == 0 {
                return visit(0);
            }
            self.0.cancel();
            self.1.fetch_add(1, Ordering::Relaxed);
        }

        fn heap_bytes(_: &u32) -> usize {
            200
        }
    }
    impl Short for Bulky {}

    let evaluator = Evaluator::new(Bulky(Cancel::new(), AtomicUsize::new(0)));
    let Bulky(cancel, looks) = evaluator.ruleset();
    let result = Limits::new().threads(1).cancel_on(cancel).run(|| evaluator.value(&0));
    assert!(matches!(result, Err(LimitError::Cancelled)));
    assert!(looks.load(Ordering::Relaxed) < 100);
}
