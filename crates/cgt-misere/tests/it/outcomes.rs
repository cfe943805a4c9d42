//! Outcomes of forms, positions and sums.

use cgt_core::ruleset::{Describe, ImpartialVersion};
use cgt_core::{AnyPosition, Evaluator, Form, LimitError, Limits, Outcome, Player, Ruleset, Short};
use cgt_games::{Clobber, Cram, Domineering, Grid};
use cgt_misere::{Misere, MisereError, MisereSum, MisereValue, nim_outcome, position_outcome};
use cgt_reference::{Random, Tree};

use crate::plain;

#[test]
fn boutons_rule_is_what_play_gives() {
    for code in 0..6 * 6 * 6 * 6 {
        let heaps = [1, 6, 36, 216].map(|place| code / place % 6);
        assert_eq!(nim_outcome(heaps.map(u64::from)), plain::outcome(&heaps.map(Tree::nimber)));
    }
}

#[test]
fn forms_and_their_sums() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let (a, b, copies) = (random.tree(3), random.tree(2), random.pick(&[-2, -1, 0, 1, 2]));
        assert_eq!(plain::form(a).misere_outcome(), plain::outcome(&[a]));
        let mut trees = vec![if copies < 0 { -b } else { b }; i64::abs(copies) as usize];
        trees.push(a);
        let sum = MisereSum::new().form(plain::form(a), 1).form(plain::form(b), copies);
        assert_eq!(sum.outcome(), plain::outcome(&trees), "{a:?} and {copies} of {b:?}");
        assert_eq!(plain::outcome(&[a, plain::tree(plain::form(a).adjoint())]), Outcome::Previous);
    }
    for (heap, copies) in (0..4).flat_map(|heap| (0..5).map(move |copies| (heap, copies))) {
        let sum = MisereSum::new().form(plain::form(Tree::nimber(heap)), copies);
        assert_eq!(sum.outcome(), plain::outcome(&vec![Tree::nimber(heap); copies as usize]));
    }
}

#[test]
fn numbers_with_ups_and_large_nimbers() {
    for number in ["", "1", "-1", "2", "1/2", "-3/4", "5/8"] {
        for (ups, nimber) in
            ["", "^", "v", "^^", "v3"].iter().flat_map(|u| (2..9).map(move |n| (u, n)))
        {
            let form: Form = format!("{number}{ups}*{nimber}").parse().unwrap();
            assert_eq!(form.misere_outcome(), plain::outcome(&[plain::tree(form)]), "{form}");
        }
    }
    let huge = ["1000000000000", "-1*1000000000000", "*1000000000000"];
    let outcomes = huge.map(|text| text.parse::<Form>().unwrap().misere_outcome());
    assert_eq!(outcomes, [Outcome::Right, Outcome::Left, Outcome::Next]);
}

fn check_position<R: Short + Describe + Clone>(rules: R, text: &str) {
    let position = rules.parse(text).unwrap();
    let form = Form::of_position(&rules, &position);
    let (tree, any) =
        (plain::tree(form), AnyPosition::new(&Evaluator::new(rules.clone()), position.clone()));
    assert_eq!(position_outcome(&rules, &position), plain::outcome(&[tree]), "{any}");
    let mixed = MisereSum::new().position(&any, -1).form(Form::STAR, 1);
    assert_eq!(mixed.outcome(), plain::outcome(&[-tree, Tree::nimber(1)]), "{any}");
    if rules.is_impartial() {
        let value = form.misere_value().unwrap();
        assert_eq!(MisereValue::of_position(&rules, &position), Ok(value), "{any}");
        assert_eq!(MisereValue::of_any_position(&any), Ok(value), "{any}");
    }
}

#[test]
fn boards_play_as_their_whole_trees() {
    let mut random = Random::new(2);
    let mut board = |cells: &[char], rows, columns| {
        let mut row = |_| String::from_iter((0..columns).map(|_| random.pick(cells)));
        Vec::from_iter((0..rows).map(&mut row)).join("|")
    };
    for _ in 0..40 {
        check_position(Domineering, &board(&['.', '.', '.', '#'], 4, 4));
        check_position(Cram, &board(&['.', '.', '#'], 4, 4));
        check_position(Clobber, &board(&['x', 'o', 'x', 'o', '.'], 2, 4));
        check_position(ImpartialVersion::new(Clobber), &board(&['x', 'o', '.'], 2, 4));
    }
}

#[test]
fn domineering_2_by_4_is_won_by_whoever_starts() {
    let board = Grid::empty(2, 4).unwrap();
    assert_eq!(position_outcome(&Domineering, &board), Outcome::Next);
    assert_eq!(MisereValue::of_position(&Domineering, &board), Err(MisereError::NotImpartial));
}

#[test]
fn play_that_never_ends_is_refused() {
    struct Stay;
    impl Ruleset for Stay {
        type Position = ();
        fn moves(&self, _: &(), _: Player, mut visit: impl FnMut(())) {
            visit(());
        }
    }
    impl Short for Stay {}
    let is_refused =
        |work: &dyn Fn()| matches!(Limits::new().run(work), Err(LimitError::Size { .. }));
    assert!(is_refused(&|| _ = position_outcome(&Stay, &())));
    assert!(is_refused(&|| _ = MisereValue::of_position(&Stay, &())));
    assert!(is_refused(&|| _ = MisereSum::new().form(1.into(), i64::MIN).outcome()));
}
