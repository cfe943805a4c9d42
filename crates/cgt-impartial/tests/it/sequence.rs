//! Every method against the definition.

use std::ops::ControlFlow;

use cgt_core::limits::Cancel;
use cgt_core::{LimitError, Limits, Nimber};
use cgt_impartial::{Method, NimSequence};

use crate::{rules, sequence, values};

/// The values of the octal game with these digits, the one before the point first.
fn plain_mex(digits: [usize; 4], last: usize) -> Vec<u64> {
    let mut values: Vec<u16> = Vec::new();
    for heap in 0..=last {
        let mut seen = [false; 1024];
        for (taken, digit) in digits.into_iter().enumerate().take(heap + 1) {
            let left = heap - taken;
            if left == 0 {
                seen[0] |= digit & 1 != 0;
                continue;
            }
            if digit & 2 != 0 {
                seen[usize::from(values[left])] = true;
            }
            if digit & 4 != 0 {
                let pairs = values[1..=left / 2].iter().zip(values[..left].iter().rev());
                pairs.for_each(|(a, b)| seen[usize::from(a ^ b)] = true);
            }
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u16);
    }
    values.into_iter().map(u64::from).collect()
}

/// The values with each path forced on: sparse or dense, and with vectors or without.
fn check_paths(code: &str, expected: &[u64], paths: &[(Method, bool)]) {
    let last = expected.len() as u64 - 1;
    for &(method, is_portable) in paths {
        let mut found = NimSequence::new(rules(code)).method(method).portable(is_portable);
        found.extend_to(last);
        assert!(method == Method::Automatic || found.last_computed() == last);
        assert!(values(&found, last) == expected, "{code}, {method:?}, portable: {is_portable}");
    }
}

const ALL_PATHS: [(Method, bool); 4] = [
    (Method::Sparse, false),
    (Method::Sparse, true),
    (Method::Dense, false),
    (Method::Automatic, false),
];

fn check_codes(codes: impl Iterator<Item = usize>, paths: &[(Method, bool)]) {
    let work = || {
        for code in codes {
            let digits = [code >> 9 << 2, code >> 6 & 7, code >> 3 & 7, code & 7];
            let text = format!("{}.{:03o}", digits[0], code % 512);
            check_paths(&text, &plain_mex(digits, 2000), paths);
        }
    };
    Limits::new().threads(1).run(work).unwrap();
}

#[test]
fn the_sparse_vector_path_equals_plain_mex_on_every_code_of_three_digits() {
    check_codes(0..512, &ALL_PATHS[..1]);
}

#[test]
fn every_path_equals_plain_mex_on_a_spread_of_codes() {
    check_codes((0..1024).step_by(37), &ALL_PATHS);
}

#[test]
#[ignore = "takes half a minute"]
fn every_path_equals_plain_mex_on_every_code_of_three_digits_and_a_leading_4() {
    check_codes(0..1024, &ALL_PATHS);
}

#[test]
fn long_runs_agree_on_any_number_of_threads() {
    // These pass one byte, and have over 64 common values, or a mask with the heap's lowest bit.
    for (code, digits, last) in [
        ("0.007", [0, 0, 0, 7], 12_000),
        ("0.6", [0, 6, 0, 0], 16_000),
        ("0.104", [0, 1, 0, 4], 9000),
    ] {
        let expected = plain_mex(digits, last);
        let check =
            || check_paths(code, &expected, &ALL_PATHS[if code == "0.007" { 2.. } else { 0.. }]);
        Limits::new().threads(3).run(check).unwrap();
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_sparse_space_agrees_with_all_pairs_far_out() {
    for code in ["0.6", "0.354", "0.127", "0.376", "0.106", "0.205", "4!.0", "0.644"] {
        let expected = values(&sequence(code, Method::Dense, 150_000), 150_000);
        check_paths(code, &expected, &[ALL_PATHS[0], ALL_PATHS[1], ALL_PATHS[3]]);
    }
}

#[test]
fn other_codes_equal_the_mex_of_their_listed_options() {
    let hexadecimal = (0..0x1000).step_by(41).map(|code| (format!("0.{code:03X}"), 60));
    let others = [
        ("4!.0", 1500),
        ("0.4!7", 700),
        ("4.06!", 700),
        ("0.30000000000000000006", 700),
        ("5,17,300,301", 1500),
        ("4.[3]", 300),
        ("0.1[064]", 200),
        ("0.[4!1]", 100),
        ("AllBut(2,3,9)", 300),
        ("8.[03]", 70),
        ("0.G", 50),
        ("0.3Z", 35),
        ("0.8!3", 60),
        ("0.FF", 150),
    ];
    for (code, last) in hexadecimal.chain(others.map(|(code, last)| (code.to_owned(), last))) {
        check_paths(&code, &values(&sequence(&code, Method::Plain, last), last), &ALL_PATHS);
    }
}

#[test]
fn values_widen_and_never_wrap() {
    let nim = sequence("nim", Method::Dense, 66_000);
    assert!(values(&nim, 66_000).into_iter().eq(0..=66_000));
    let amounts = (1..=300).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    let expected: Vec<_> = (0..=700).map(|heap| heap % 301).collect();
    check_paths(&amounts, &expected, &ALL_PATHS);
    let doubled = sequence("0.[3]", Method::Automatic, 100);
    assert_eq!(doubled.get(u64::MAX), Some(Nimber::new(u64::MAX)));
}

#[test]
fn published_values() {
    for (code, expected) in [
        ("0.77", [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1]),
        ("0.07", [0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3]),
        ("4!.0", [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]),
    ] {
        check_paths(code, &expected, &ALL_PATHS);
    }
    let inverses = (1..=16).map(|heap| Nimber::new(heap).inverse().unwrap().heap());
    assert!(inverses.eq([1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4, 170]));
    for nimber in (0..64).map(|shift| Nimber::new(0xD1B5_4A32_D192_ED03 >> shift)) {
        assert_eq!(nimber * nimber.inverse().unwrap(), Nimber::new(1));
    }
    assert_eq!(Nimber::new(0).inverse(), None);
}

#[test]
fn the_largest_value_comes_with_its_first_heap() {
    for (code, last) in [("0.77", 20), ("0.77", 500), ("4.[3]", 1001), ("0.3F", 999), ("0.0", 0)] {
        let found = sequence(code, Method::Automatic, 1001);
        let all = values(&found, last);
        let largest = *all.iter().max().unwrap();
        let first = all.iter().position(|&value| value == largest).unwrap() as u64;
        assert_eq!(found.largest(last), (Nimber::new(largest), first), "{code}");
    }
}

#[test]
fn work_that_is_cut_short_goes_on_from_where_it_was() {
    for (code, last) in [("0.354", 9000), ("0.2048", 900), ("0.1[064]", 1500)] {
        let mut cut = NimSequence::new(rules(code));
        let flag = Cancel::new();
        let ended = Limits::new().cancel_on(&flag).run(|| {
            cut.extend_with(last, |so_far| {
                if so_far.last_computed() > last / 2 {
                    flag.cancel();
                }
                ControlFlow::Continue(())
            });
        });
        assert!(matches!(ended, Err(LimitError::Cancelled)) || cut.period().is_some(), "{code}");
        cut.extend_with(last, |_| ControlFlow::Break(()));
        cut.extend_to(last);
        assert!(values(&cut, last) == values(&sequence(code, Method::Dense, last), last), "{code}");
    }
}

#[test]
fn a_request_that_cannot_fit_is_refused_unless_a_period_turns_up() {
    let ask = |code, last| {
        let mut sequence = NimSequence::new(rules(code));
        let ended = Limits::new().memory(1 << 30).run(|| sequence.extend_to(last));
        assert!(sequence.last_computed() < 200_000);
        ended
    };
    assert!(matches!(ask("0.007", 1 << 35), Err(LimitError::Memory { .. })));
    assert!(matches!(ask("0.007", u64::MAX), Err(LimitError::Size { .. })));
    ask("0.77", u64::MAX).unwrap();
}
