//! The quotients of Plambeck and Siegel.

use crate::{quotient, size};

#[test]
fn nim() {
    let rows = [(0, 1, 0), (1, 2, 1), (2, 6, 2), (3, 6, 2), (4, 10, 2), (7, 10, 2)];
    let below_powers = (2..=6).map(|n| ((1 << n) - 1, (1 << n) + 2, 2));
    for (heap, order, p_size) in rows.into_iter().chain(below_powers) {
        let nim = quotient("Nim", heap);
        assert_eq!((size(nim.monoid()), nim.period()), ((order, p_size), None), "heap {heap}");
    }
}

#[test]
fn games_that_are_solved_for_all_heaps() {
    let rows = [
        ("0.75", (8, 2), 2),
        ("0.34", (12, 3), 8),
        ("0.123", (20, 5), 5),
        ("0.77", (40, 9), 12),
        ("0.15", (42, 12), 10),
    ];
    for (code, expected, period) in rows {
        let solved = quotient(code, u64::MAX);
        assert_eq!((size(solved.monoid()), solved.period().unwrap().period), (expected, period));
    }
}

#[test]
fn dawsons_kayles() {
    assert_eq!(quotient("0.07", 30).monoid().order(), 360);
    assert_eq!(size(quotient("0.07", 33).monoid()), (638, 109));
}

#[test]
fn the_presentation_and_pretending_function_of_0_123() {
    let solved = quotient("0.123", 100);
    let monoid = solved.monoid();
    assert_eq!(
        monoid.to_string(),
        "<a, b, c, d | a^2 = 1, b^4 = b^2, b^2c = b^3, c^2 = 1, b^2d = d, cd = bd, d^3 = ad^2>"
    );
    let word = |element| monoid.word(element).to_string();
    let words: Vec<_> = (1..=15).map(|heap| word(solved.pretend(heap).unwrap())).collect();
    assert_eq!(words.join(" "), "a 1 b b a d^2 1 c d a d^2 1 c d a");
    assert_eq!(Vec::from_iter(monoid.p_portion().map(word)).join(" "), "a b^2 ac bd d^2");
}
