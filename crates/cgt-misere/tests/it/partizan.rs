//! Comparison and canonical forms in each universe.

use std::collections::HashSet;

use cgt_core::{Form, LimitError, Limits, Player};
use cgt_misere::{Misere, MisereError, Universe};
use cgt_reference::Random;

use crate::plain::{self, tree, wins_first};

const UNIVERSES: [Universe; 3] = [Universe::All, Universe::DeadEnding, Universe::Dicots];

fn form(text: &str) -> Form {
    text.parse().unwrap()
}

fn belongs(universe: Universe, game: Form) -> bool {
    let is_end = |game: Form, player| game.options(player).len() == 0;
    game.followers().into_iter().all(|part| {
        Player::BOTH.into_iter().filter(|&player| is_end(part, player)).all(|player| match universe
        {
            Universe::DeadEnding => part.followers().into_iter().all(|later| is_end(later, player)),
            Universe::Dicots => is_end(part, !player),
            _ => true,
        })
    })
}

/// Distinct trees of the universe, each made of a few early ones.
fn trees(universe: Universe, seed: u64, count: usize) -> Vec<Form> {
    let (mut random, mut games) = (Random::new(seed), vec![Form::ZERO]);
    while games.len() < count {
        let early = &games[..random.pick(&[2, 4, 8, 24]).min(games.len())];
        let game =
            Form::from_fn(|_| Vec::from_iter((0..random.below(3)).map(|_| random.pick(early))));
        assert_eq!(universe.contains(game), belongs(universe, game), "{game}");
        if belongs(universe, game) && !games.contains(&game) {
            games.push(game);
        }
    }
    games
}

#[test]
fn published_counts_by_day() {
    let counts = |universe: Universe, last| {
        Vec::from_iter((0..=last).map(|day| universe.born_by(day).unwrap().len()))
    };
    assert_eq!(counts(Universe::Dicots, 3), [1, 2, 9, 1268]);
    assert_eq!(counts(Universe::All, 2), [1, 4, 256]);
    assert!(matches!(Universe::All.born_by(3), Err(MisereError::TooManyValues { last: 2, .. })));
}

#[test]
fn a_comparison_holds_in_play_or_has_a_counterexample() {
    for universe in UNIVERSES {
        let games = [trees(universe, 1, 60), trees(Universe::All, 2, 25)].concat();
        let (company, mut held) = (trees(universe, 3, 120), 0);
        for (&g, &h) in games.iter().flat_map(|g| games.iter().map(move |h| (g, h))) {
            let wins = |game, x, player| wins_first(&[tree(game), tree(x)], player);
            if let Some(x) = universe.counterexample(g, h) {
                assert!(belongs(universe, x), "{universe}: {x}");
                assert!(
                    wins(h, x, Player::Left) && !wins(g, x, Player::Left),
                    "{universe}: {g} {h} {x}"
                );
            } else if g != h {
                held += 1;
                for &x in &company {
                    assert!(wins(g, x, Player::Left) >= wins(h, x, Player::Left), "{g} {h} {x}");
                    assert!(wins(g, x, Player::Right) <= wins(h, x, Player::Right), "{g} {h} {x}");
                }
            }
            let outcomes = |x| [g, h].map(|game| plain::outcome(&[tree(game), tree(x)]));
            let apart = universe.distinguishing_game(g, h).map(outcomes);
            assert_eq!(apart.map(|[a, b]| a != b), (!universe.equal(g, h)).then_some(true));
        }
        assert!(held > 100, "{universe}: {held}");
    }
}

#[test]
fn canonical_forms_are_equal_to_the_game_and_unique() {
    for universe in [Universe::All, Universe::Dicots] {
        let mut games = trees(universe, 4, 500);
        games.extend(Vec::from_iter(
            games[..14].iter().flat_map(|&g| games[..14].iter().map(move |&h| g + h)),
        ));
        let mut distinct = HashSet::new();
        for &game in &games {
            let canonical = universe.canonical_form(game).unwrap();
            assert!(universe.equal(game, canonical), "{universe}: {game}");
            assert_eq!(universe.canonical_form(canonical), Ok(canonical));
            assert_eq!(form(&canonical.to_string()), canonical);
            distinct.insert(canonical);
        }
        assert!(distinct.len() < games.len() - 100);
        for (&g, &h) in distinct.iter().flat_map(|g| distinct.iter().map(move |h| (g, h))) {
            assert_eq!(universe.equal(g, h), g == h, "{universe}: {g} {h}");
        }
    }
}

#[test]
fn impartial_games_are_equal_modulo_dicots_just_when_their_values_are() {
    let games = Vec::from_iter(crate::day_4().into_iter().map(Form::from));
    let sums =
        Vec::from_iter(games[..8].iter().flat_map(|&g| games[..5].iter().map(move |&h| g + h)));
    for (&g, &h) in sums.iter().flat_map(|g| games.iter().map(move |h| (g, h))) {
        assert_eq!(Universe::Dicots.equal(g, h), g.misere_value() == h.misere_value(), "{g} {h}");
    }
}

#[test]
fn published_identities() {
    let equal_in = |a, b| UNIVERSES.map(|universe| universe.equal(form(a), form(b)));
    assert_eq!(equal_in("* + *", "0"), [false, false, true]);
    assert_eq!(equal_in("1 - 1", "0"), [false, true, true]);
    assert_eq!(equal_in("3 - 2", "1"), [false, true, true]);
    assert_eq!(equal_in("*2 + *2", "0"), [false; 3]);
    assert_eq!(Universe::DeadEnding.compare(form("1"), form("2")), None);
    assert_eq!(
        Universe::DeadEnding.compare(form("1"), form("{0,1|}")),
        Some(std::cmp::Ordering::Less)
    );
}

#[test]
fn refusals() {
    assert_eq!(Universe::Dicots.canonical_form(form("1")), Err(MisereError::NotADicot));
    assert!(Universe::DeadEnding.canonical_form(Form::ZERO).is_err());
    for text in ["^1000000000", "1*1000000000"] {
        let result = Limits::new().run(|| Universe::All.canonical_form(form(text)));
        assert!(matches!(result, Err(LimitError::Size { .. })), "{text}");
    }
}
