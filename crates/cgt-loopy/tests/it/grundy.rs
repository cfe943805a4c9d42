//! Generalised Sprague-Grundy values, against play beside nim heaps.

use cgt_core::{Game, Nimber, Player};
use cgt_loopy::{GameGraph, LoopyNimber};
use cgt_reference::Random;

use crate::plain::outcome;

fn impartial(random: &mut Random, positions: usize) -> GameGraph {
    let mut row = |at: usize| {
        let targets = (0..random.below(4)).map(|_| (random.below(positions), random.below(3)));
        Vec::from_iter(targets.filter(|&(to, dice)| to > at || dice == 0).map(|(to, _)| to))
    };
    let rows = Vec::from_iter((0..positions).map(&mut row));
    GameGraph::from_fn(positions, |at, _| rows[at].clone()).unwrap()
}

#[test]
fn a_value_tells_the_outcome_beside_every_heap() {
    let (mut random, mut exits) = (Random::new(1), 0);
    for round in 0..300 {
        let graph = impartial(&mut random, 1 + round % 12);
        for (start, value) in graph.grundy_values().unwrap().into_iter().enumerate() {
            exits += value.exits().map_or(0, <[_]>::len);
            for heap in (0..5).map(Nimber::new) {
                let sum = &graph.clone().with_start(start) + &GameGraph::from(Game::from(heap));
                assert_eq!((&value + &heap.into()).outcome(), outcome(&sum), "{graph:?}");
            }
        }
    }
    assert!(exits > 100, "{exits}");
}

#[test]
fn values_add_as_graphs_do() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let [a, b] = [5, 7].map(|positions| impartial(&mut random, positions));
        let value = |graph: &GameGraph| -> LoopyNimber { graph.grundy_values().unwrap().remove(0) };
        assert_eq!(&value(&a) + &value(&b), value(&(&a + &b)), "{a:?} + {b:?}");
        assert_eq!(value(&a).as_nimber().map(Game::from), a.value().as_game());
    }
}

#[test]
fn a_partizan_graph_is_refused() {
    let graph = GameGraph::from_moves(2, [(1, Player::Left, 0)]).unwrap();
    assert!(graph.grundy_values().unwrap_err().to_string().ends_with("at position 1"));
}
