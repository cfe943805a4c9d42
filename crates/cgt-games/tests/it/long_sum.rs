//! The operations on values, on a long sum of real ones.

use cgt_core::{Dyadic, Evaluator, Form, Game, Player};
use cgt_games::{Domineering, Grid};

#[test]
fn the_sum_of_the_boards_from_2x2_to_2x12() {
    let evaluator = Evaluator::new(Domineering);
    let parts = Vec::from_iter((2..=12).map(|n| evaluator.value(&Grid::empty(2, n).unwrap())));
    let sum: Game = parts.iter().sum();
    let reduced = sum.reduced_canonical_form();
    let reduced_parts: Game = parts.iter().map(|part| part.reduced_canonical_form()).sum();
    assert_eq!(reduced, reduced_parts.reduced_canonical_form());
    assert!(sum.is_nearly_at_least(reduced, Player::Right));
    let rest = sum - reduced;
    assert!(rest.is_infinitesimal() && !rest.is_all_small());
    assert_eq!(rest.is_atomic(), (-rest).is_atomic());

    let followers = sum.followers();
    assert_eq!(sum.follower_count(), followers.len().into());
    assert!(sum.stop_count() > sum.follower_count());
    assert!(!followers.contains(&sum.remote_star().into()));
    assert!(!sum.is_even_tempered() && !sum.is_odd_tempered() && !sum.is_uptimal());
    assert_eq!(sum.additive_order(), None);
    assert_eq!((-sum).companion(), -sum.companion());
    assert_eq!((-sum).maximal_incentives(), sum.maximal_incentives());
    assert!(sum.is_far_star_equivalent(sum + Game::STAR));
    assert_eq!(sum.norton_product(Game::UP).unwrap().atomic_weight(), Ok(sum));
}

#[test]
fn the_same_sum_as_a_form() {
    let evaluator = Evaluator::new(Domineering);
    let sum: Game = (2..=12).map(|n| evaluator.value(&Grid::empty(2, n).unwrap())).sum();
    let form = Form::from(sum);
    assert_eq!(form.to_string().parse(), Ok(form));
    assert_eq!((form.height(), (-form).value()), (sum.birthday(), -sum));
    assert_eq!(Dyadic::from(form.followers().len()), sum.follower_count());
    assert!(form.is_restriction_of(form) && form.le_witness(form).is_some());
    assert_eq!((form + Form::STAR).reduction().value(), sum + Game::STAR);
    assert_eq!(sum.ordinal_sum(sum).subordinate(form), Ok(sum));
    assert_eq!(sum.pow_to(&3.into()).unwrap().subordinate(form), Ok(2.into()));
    for operation in [Game::conjunctive_sum, Game::selective_sum, Game::conway_product] {
        assert_eq!(operation(sum, Game::STAR), operation(Game::STAR, sum));
    }
    assert_eq!(sum.conjunctive_sum(sum), -(-sum).conjunctive_sum(-sum));
    assert_eq!(sum.ordinal_product(Game::UP), -(-sum).ordinal_product(Game::UP));
}
