//! What holds in every quotient.

use std::collections::HashSet;

use cgt_misere::quotient::{Element, HeapQuotient, Monoid};

use crate::{quotient, two_digit_codes};

fn monoids() -> impl Iterator<Item = Monoid> {
    let rows = [("0.0", 5), ("Nim", 9), ("0.123", 20), ("0.77", 40), ("0.15", 40), ("0.64", 12)];
    rows.into_iter().map(|(code, heap)| quotient(code, heap).monoid().clone())
}

fn evaluate(monoid: &Monoid, exponents: &[u32]) -> Element {
    let powers = monoid.generators().iter().zip(exponents);
    monoid.product(powers.map(|(&generator, &exponent)| monoid.power(generator, exponent.into())))
}

#[test]
fn a_quotient_is_a_commutative_monoid_in_which_no_two_elements_are_alike() {
    for monoid in monoids() {
        let times = |a, b| monoid.multiply(a, b);
        for (a, b) in monoid.elements().flat_map(|a| monoid.elements().map(move |b| (a, b))) {
            assert_eq!((times(a, b), times(a, Element::IDENTITY)), (times(b, a), a));
            assert!(monoid.elements().all(|c| times(times(a, b), c) == times(a, times(b, c))));
            let differs = |x| monoid.outcome(times(a, x)) != monoid.outcome(times(b, x));
            assert_eq!(monoid.distinguishing_element(a, b).is_some_and(differs), a != b);
        }
    }
}

#[test]
fn words_name_the_elements_in_order() {
    for monoid in monoids() {
        let words = Vec::from_iter(monoid.elements().map(|element| monoid.word(element)));
        assert!(words.is_sorted_by(|a, b| a < b));
        assert!(words.iter().map(|word| evaluate(&monoid, word.exponents())).eq(monoid.elements()));
        assert_eq!(
            HashSet::<String>::from_iter(words.iter().map(|w| w.to_string())).len(),
            words.len()
        );
    }
}

#[test]
fn generators_past_z_have_names_of_their_own() {
    let many = quotient("0.26", 70);
    let monoid = many.monoid();
    let names = Vec::from_iter(monoid.generators().iter().map(|&g| monoid.word(g).to_string()));
    assert_eq!(names[24..28], ["y", "z", "a1", "b1"]);
}

#[test]
fn the_relations_rewrite_every_product_to_its_least_word() {
    for monoid in monoids() {
        let relations = monoid.relations();
        for (a, b) in monoid.elements().flat_map(|a| monoid.elements().map(move |b| (a, b))) {
            let [first, second] = [a, b].map(|element| monoid.word(element));
            let pairs = first.exponents().iter().zip(second.exponents());
            let mut word = Vec::from_iter(pairs.map(|(m, n)| m + n));
            let divides = |from: &[u32], word: &[u32]| from.iter().zip(word).all(|(m, n)| m <= n);
            while let Some(rule) = relations.iter().find(|r| divides(r.from.exponents(), &word)) {
                for (generator, exponent) in word.iter_mut().enumerate() {
                    *exponent += rule.to.exponents()[generator];
                    *exponent -= rule.from.exponents()[generator];
                }
            }
            assert_eq!(word, monoid.word(monoid.multiply(a, b)).exponents());
        }
    }
}

#[test]
fn a_power_is_a_repeated_product() {
    let kayles = quotient("0.77", 40);
    let monoid = kayles.monoid();
    for (element, copies) in monoid.elements().flat_map(|x| (0..9).map(move |n| (x, n))) {
        assert_eq!(monoid.power(element, copies as u64), monoid.product(vec![element; copies]));
    }
}

#[test]
fn a_proved_period_meets_the_mex_rule_far_beyond_its_proof() {
    let mut periodic = 0;
    for code in two_digit_codes() {
        let mut quotient = HeapQuotient::new(code.parse().unwrap()).max_order(60);
        let (Ok(()), Some(period)) = (quotient.extend_to(200), quotient.period()) else { continue };
        periodic += 1;
        let class = |heap| quotient.pretend(heap).unwrap();
        let options = |heap| {
            let mut classes = HashSet::new();
            quotient.rules().options(heap, |sum| _ = classes.insert(quotient.class(sum).unwrap()));
            classes
        };
        for heap in quotient.solved_to() + 1..quotient.solved_to() + 50 {
            assert_eq!(options(heap), options(heap - period.period), "{code}, heap {heap}");
        }
        let known = quotient.pretending();
        assert!((0..).map(class).zip(known).all(|(a, &b)| a == b), "{code}");
        if let Some(before) = period.preperiod.checked_sub(1) {
            assert_ne!(class(before), class(before + period.period), "{code}");
        }
    }
    assert!(periodic > 50, "{periodic}");
}

#[test]
fn a_period_is_proved_at_the_heap_that_the_theorem_needs_and_no_sooner() {
    let period = quotient("0.77", 1000).period().unwrap();
    let needed = 2 * period.preperiod + 2 * period.period + 2 - 1;
    assert_eq!(quotient("0.77", needed).period(), Some(period));
    assert_eq!(quotient("0.77", needed - 1).period(), None);
    // Every heap below 50 has no move.
    assert_eq!(quotient("Subtraction([50])", 49).period(), None);
    assert_eq!(quotient("Subtraction([50])", 1000).period().unwrap().period, 100);
}
