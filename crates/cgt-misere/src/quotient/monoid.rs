//! A finite commutative monoid with a P-portion.

use std::fmt;
use std::sync::Arc;

use cgt_core::Outcome;
use cgt_core::limits::{self, Reservation};

/// A class of indistinguishable sums. It has a meaning only in the [`Monoid`] that it came from.
///
/// Elements are ordered as their [words](Monoid::word) are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Element(u16);

impl Element {
    /// The class of the empty sum, in every monoid.
    pub const IDENTITY: Element = Element(0);

    /// The place of this in [`Monoid::elements`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn at(index: usize) -> Element {
        Element(index as u16)
    }
}

/// The least word of an element: that of an earlier one, and then its last generator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spelling {
    pub(super) rest: Element,
    pub(super) generator: usize,
}

/// The classes of the sums of some games, with their product and their outcomes.
///
/// It keeps its whole table, which takes `2 * order * order` bytes and is shared by clones. It
/// prints as its [presentation](Monoid::relations).
///
/// ```
/// use cgt_misere::quotient::HeapQuotient;
///
/// let nim = HeapQuotient::of("Nim".parse()?, 2)?;
/// let monoid = nim.monoid();
/// assert_eq!(monoid.to_string(), "<a, b | a^2 = 1, b^3 = b>");
/// let square = monoid.power(nim.pretend(2)?, 2);
/// assert!(monoid.is_p(square) && monoid.word(square).to_string() == "b^2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Its methods may panic on an [`Element`] of another monoid.
#[derive(Clone)]
pub struct Monoid(Arc<Tables>);

struct Tables {
    /// For each element but the identity.
    spellings: Vec<Spelling>,
    generators: Vec<Element>,
    products: Vec<Element>,
    is_p: Vec<bool>,
    _counted: Reservation,
}

impl Monoid {
    /// The most elements that a quotient may have, unless another limit is asked for.
    pub const DEFAULT_MAX_ORDER: usize = 2000;
    /// The highest limit on the elements of a quotient.
    pub const MAX_ORDER: usize = u16::MAX as usize;

    /// `actions` has the products of each generator with each element.
    pub(super) fn new(
        spellings: Vec<Spelling>,
        actions: &[Vec<Element>],
        is_p: Vec<bool>,
    ) -> Monoid {
        let order = is_p.len();
        let _counted = Reservation::new(size_of::<Element>() * order * order);
        let mut products = Vec::with_capacity(order * order);
        products.extend((0..order).map(Element::at));
        for &Spelling { rest, generator } in &spellings {
            limits::poll();
            let (start, action) = (products.len(), &actions[generator]);
            products.extend_from_within(rest.index() * order..(rest.index() + 1) * order);
            products[start..].iter_mut().for_each(|product| *product = action[product.index()]);
        }
        let generators = actions.iter().map(|action| action[0]).collect();
        Monoid(Arc::new(Tables { spellings, generators, products, is_p, _counted }))
    }

    /// The quotient of games that have no moves.
    pub(super) fn trivial() -> Monoid {
        Monoid(Arc::new(Tables {
            spellings: Vec::new(),
            generators: Vec::new(),
            products: vec![Element::IDENTITY],
            is_p: vec![false],
            _counted: Reservation::default(),
        }))
    }

    /// The number of elements.
    #[inline]
    pub fn order(&self) -> usize {
        self.0.is_p.len()
    }

    /// Every element, in order, from the identity on.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = Element> + Clone + use<> {
        (0..self.order()).map(Element::at)
    }

    /// The elements that are named `a`, `b`, `c` and so on: classes of single games, in the order
    /// of those games. None is a product of the others.
    pub fn generators(&self) -> &[Element] {
        &self.0.generators
    }

    /// The classes of the P-positions, in order.
    pub fn p_portion(&self) -> impl Iterator<Item = Element> + Clone {
        self.elements().filter(|&element| self.is_p(element))
    }

    /// Whether the sums of this class are lost by the player who starts.
    #[inline]
    pub fn is_p(&self, element: Element) -> bool {
        self.0.is_p[element.index()]
    }

    /// The misère outcome of the sums of this class.
    pub fn outcome(&self, element: Element) -> Outcome {
        if self.is_p(element) { Outcome::Previous } else { Outcome::Next }
    }

    /// The class of the sum of a game of class `a` and one of class `b`.
    #[inline]
    pub fn multiply(&self, a: Element, b: Element) -> Element {
        self.multiples(a)[b.index()]
    }

    /// The class of a sum whose parts have these classes.
    pub fn product(&self, elements: impl IntoIterator<Item = Element>) -> Element {
        elements.into_iter().fold(Element::IDENTITY, |a, b| self.multiply(a, b))
    }

    /// The class of so many copies of a game of this class.
    pub fn power(&self, element: Element, exponent: u64) -> Element {
        (0..u64::BITS).rev().fold(Element::IDENTITY, |power, bit| {
            let square = self.multiply(power, power);
            if exponent >> bit & 1 == 1 { self.multiply(square, element) } else { square }
        })
    }

    /// The least element whose products with `a` and with `b` have different outcomes. There is
    /// one unless `a` is `b`.
    pub fn distinguishing_element(&self, a: Element, b: Element) -> Option<Element> {
        self.elements().find(|&x| self.is_p(self.multiply(a, x)) != self.is_p(self.multiply(b, x)))
    }

    /// The product of `element` with each element.
    #[inline]
    pub(super) fn multiples(&self, element: Element) -> &[Element] {
        &self.0.products[element.index() * self.order()..][..self.order()]
    }

    /// `None` for the identity.
    pub(super) fn spelling(&self, element: Element) -> Option<Spelling> {
        Some(self.0.spellings[element.index().checked_sub(1)?])
    }

    /// For each part of a sum, the class of the others together.
    pub(super) fn complements(&self, parts: &[Element]) -> Vec<Element> {
        let running = |product: &mut Element, &part: &Element| {
            Some(std::mem::replace(product, self.multiply(*product, part)))
        };
        let after: Vec<_> = parts.iter().rev().scan(Element::IDENTITY, running).collect();
        let before = parts.iter().scan(Element::IDENTITY, running);
        before.zip(after.into_iter().rev()).map(|(a, b)| self.multiply(a, b)).collect()
    }
}

impl fmt::Debug for Monoid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monoid").field("order", &self.order()).finish_non_exhaustive()
    }
}
