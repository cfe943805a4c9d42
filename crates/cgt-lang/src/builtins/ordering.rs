//! Lists put in order, and their equal items gathered.

use cgt_core::limits;

use super::collections::{OF_A_LIST, list, number, values};
use super::{Builtin, Sort};
use crate::argument::Argument;
use crate::error::Fault;
use crate::object::Object;

pub(super) const ROWS: &[Builtin] = &[
    Builtin {
        names: &["Sorted", "Sort"],
        signatures: &[&["list"], &["list", "keys"]],
        gives: Sort::List(&Sort::Any),
        help: "The items from least to greatest, or in the order of as many keys.",
        example: "Sorted([1, ^, 0])",
        run: sorted,
    },
    Builtin {
        names: &["Reversed"],
        signatures: OF_A_LIST,
        gives: Sort::Any,
        help: "A list or a string from last to first.",
        example: "Reversed(1..3)",
        run: |args| match &args[0].object {
            Object::Text(text) => Ok(Object::Text(String::from_iter(text.chars().rev()).into())),
            _ => Ok(list(args[0].objects()?.iter().rev().cloned())),
        },
    },
    Builtin {
        names: &["Distinct"],
        signatures: OF_A_LIST,
        gives: Sort::List(&Sort::Any),
        help: "The list of different values, in the order in which they first come.",
        example: "Distinct(Domineering(1,n) for n in 1..6)",
        run: |args| {
            let mut classes = classes(&args[0])?;
            classes.sort_by_key(|class| class.first);
            Ok(list(classes.into_iter().map(|class| class.value)))
        },
    },
    Builtin {
        names: &["Tally"],
        signatures: OF_A_LIST,
        gives: Sort::List(&Sort::Tuple(&[Sort::Any, Sort::Integer])),
        help: "Each different value with how often it comes.",
        example: "Tally(g.Temperature for g in BornBy(2))",
        run: |args| {
            let pair = |class: Class| list([class.value, number(class.count)]);
            Ok(list(classes(&args[0])?.into_iter().map(pair)))
        },
    },
];

/// The places of `keys` in the order of a set. Equal ones keep their order.
fn ranking(keys: &[Object]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..keys.len());
    places.sort_by(|&a, &b| keys[a].set_order(&keys[b]));
    places
}

fn sorted(args: &[Argument]) -> Result<Object, Fault> {
    let (items, by) = (args[0].objects()?, args.last().unwrap_or(&args[0]));
    let keys = values(by)?;
    if keys.len() != items.len() {
        return Err(by.fault(format!("there are {} keys for {} items", keys.len(), items.len())));
    }
    let mut places = ranking(&keys);
    let game = |key: &Object| match key {
        Object::Game(term) => Some(term.value()),
        _ => None,
    };
    if keys.iter().any(|key| key.quick_number().is_none())
        && let Some(games) = keys.iter().map(game).collect::<Option<Vec<_>>>()
    {
        // Games are ordered only in part. A greater one has more of the others below it.
        let mut distinct = Vec::from_iter(places.iter().map(|&place| games[place]));
        distinct.dedup();
        let others = || distinct.iter().inspect(|_| limits::poll());
        places.sort_by_cached_key(|&place| others().filter(|&&other| other < games[place]).count());
    }
    Ok(list(places.into_iter().map(|place| items[place].clone())))
}

/// The items of a list that have one value.
struct Class {
    value: Object,
    /// The place of the first.
    first: usize,
    count: usize,
}

fn classes(list: &Argument) -> Result<Vec<Class>, Fault> {
    let values = values(list)?;
    let places = ranking(&values);
    let runs = places.chunk_by(|&a, &b| values[a].set_order(&values[b]).is_eq());
    Ok(runs
        .map(|run| Class { value: values[run[0]].clone(), first: run[0], count: run.len() })
        .collect())
}
