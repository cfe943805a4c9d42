//! Text as a value, in CGSuite's typed spelling, its printed spelling, or a mixture.

use std::ops::Range;
use std::str::FromStr;

use cgt_core::{ParseError, limits};
use foldhash::HashMap;

use super::{Meaning, are_options};
use crate::MisereValue;

type Read<T> = Result<T, ParseError>;

/// Reads `*[...]`. `docs/misere.md` has the rules.
impl FromStr for MisereValue {
    type Err = ParseError;

    fn from_str(text: &str) -> Read<MisereValue> {
        MisereValue::parse_with(text, |_| None)
    }
}

impl MisereValue {
    /// Reads `*[...]`, in which `meaning` says what each name stands for.
    #[doc(hidden)]
    pub fn parse_with(text: &str, meaning: impl Fn(&str) -> Option<Meaning>) -> Read<MisereValue> {
        let mut reader = Reader { text, at: 0, meaning: &meaning, defined: HashMap::default() };
        reader.expect("*[")?;
        let value = reader.literal()?;
        reader.skip_spaces();
        if reader.rest().is_empty() { Ok(value) } else { Err(reader.unexpected("the end")) }
    }
}

impl Meaning {
    fn value(self) -> MisereValue {
        match self {
            Meaning::Size(size) => MisereValue::heap(size),
            Meaning::Value(value) => value,
        }
    }
}

/// The one game, or the game with these options.
fn one_or_options(games: Vec<MisereValue>) -> MisereValue {
    if let [only] = games[..] { only } else { MisereValue::new(games) }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    meaning: &'a dyn Fn(&str) -> Option<Meaning>,
    defined: HashMap<&'a str, MisereValue>,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn ahead(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.len() - rest.trim_start_matches(belongs).len()]
    }

    fn digits(&self) -> &'a str {
        self.ahead(|c| c.is_ascii_digit())
    }

    fn name(&self) -> Option<&'a str> {
        let word = self.ahead(|c| c.is_alphanumeric() || c == '_');
        word.starts_with(|c: char| !c.is_numeric()).then_some(word)
    }

    fn skip_spaces(&mut self) {
        self.at += self.ahead(char::is_whitespace).len();
    }

    /// Takes `token` if it comes next, with no space before it.
    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn eat_spaced(&mut self, token: &str) -> bool {
        self.skip_spaces();
        self.eat(token)
    }

    fn expect(&mut self, token: &str) -> Read<()> {
        if self.eat_spaced(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    fn error(&self, span: Range<usize>, message: impl Into<String>) -> ParseError {
        ParseError::new(self.text, span, message)
    }

    fn unexpected(&self, wanted: &str) -> ParseError {
        let next = self.rest().chars().next();
        let message = match next {
            Some('-' | '−') => {
                "a misère value has no negative, and cannot be subtracted".to_owned()
            }
            _ => format!("expected {wanted} in a misère form"),
        };
        self.error(self.at..self.at + next.map_or(0, char::len_utf8), message)
    }

    /// What follows `*[`, with the closing bracket.
    fn literal(&mut self) -> Read<MisereValue> {
        let digits = self.digits();
        if are_options(digits) && self.rest()[digits.len()..].starts_with(']') {
            return self.bracketed_run("]");
        }
        loop {
            self.skip_spaces();
            let is_defined = |name: &&str| self.rest()[name.len()..].starts_with('=');
            let Some(name) = self.name().filter(is_defined) else {
                return self.list("]").map(one_or_options);
            };
            self.at += name.len() + 1;
            let value = self.bracketed_run(";")?;
            self.defined.insert(name, value);
        }
    }

    fn bracketed_run(&mut self, closing: &str) -> Read<MisereValue> {
        self.skip_spaces();
        let value = if self.name().is_some() { self.named()?.value() } else { self.run()? };
        self.expect(closing).map(|()| value)
    }

    /// Items with commas between them, and then `closing`.
    fn list(&mut self, closing: &str) -> Read<Vec<MisereValue>> {
        let mut items = Vec::new();
        while !self.eat_spaced(closing) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.unexpected(&format!("`,` or `{closing}`")));
            }
            items.push(limits::descend(|| self.item())?.value());
        }
        Ok(items)
    }

    /// Numbers add as numbers, and games as games.
    fn item(&mut self) -> Read<Meaning> {
        self.skip_spaces();
        let (start, mut total) = (self.at, self.term()?);
        while self.eat_spaced("+") {
            self.skip_spaces();
            total = match (total, self.term()?) {
                (Meaning::Size(a), Meaning::Size(b)) => {
                    Meaning::Size(self.size(a.checked_add(b), start)?)
                }
                (Meaning::Value(a), Meaning::Value(b)) => Meaning::Value(a + b),
                _ => {
                    let message = "a number cannot be added to a misère value; a heap is `*[2]`";
                    return Err(self.error(start..self.at, message));
                }
            };
        }
        Ok(total)
    }

    fn term(&mut self) -> Read<Meaning> {
        let digits = self.digits();
        if !digits.is_empty() && !self.rest()[digits.len()..].starts_with(['#', '[', '(', '{']) {
            return self.number().map(Meaning::Size);
        }
        if self.name().is_some() {
            return self.named();
        }
        Ok(Meaning::Value(if self.eat("*[") {
            self.literal()?
        } else if self.eat("*") {
            MisereValue::heap(if self.digits().is_empty() { 1 } else { self.number()? })
        } else if self.eat("[") {
            MisereValue::new(self.list("]")?)
        } else {
            self.run()?
        }))
    }

    fn named(&mut self) -> Read<Meaning> {
        let (start, name) = (self.at, self.name().unwrap_or_default());
        self.at += name.len();
        let defined = self.defined.get(name).copied().map(Meaning::Value);
        defined.or_else(|| (self.meaning)(name)).ok_or_else(|| {
            let message =
                format!("`{name}` names no misère value, impartial game or size of a heap");
            self.error(start..self.at, message)
        })
    }

    fn number(&mut self) -> Read<u64> {
        let (start, digits) = (self.at, self.digits());
        if digits.is_empty() {
            return Err(self.unexpected("a number"));
        }
        self.at += digits.len();
        self.size(digits.parse().ok(), start)
    }

    fn size(&self, size: Option<u64>, start: usize) -> Read<u64> {
        let most = MisereValue::MAX_HEAP;
        let refusal = || self.error(start..self.at, format!("a misère Nim heap is at most {most}"));
        size.filter(|&size| size <= most).ok_or_else(refusal)
    }

    /// Games that run together.
    fn run(&mut self) -> Read<MisereValue> {
        let mut games = Vec::new();
        while games.is_empty()
            || self.rest().starts_with(|c: char| c.is_ascii_digit() || "({".contains(c))
        {
            let base = if self.eat("(") {
                limits::descend(|| self.bracketed_run(")"))?
            } else {
                self.heap("a heap, a list or a name")?
            };
            games.push(self.subscripts(base)?);
        }
        Ok(one_or_options(games))
    }

    /// One digit, or a number in braces.
    fn heap(&mut self, wanted: &str) -> Read<MisereValue> {
        limits::poll();
        if self.eat("{") {
            let size = self.number()?;
            return self.expect("}").map(|()| MisereValue::heap(size));
        }
        let digit = self.rest().chars().next().and_then(|c| c.to_digit(10));
        let size = digit.ok_or_else(|| self.unexpected(wanted))?;
        self.at += 1;
        Ok(MisereValue::heap(size.into()))
    }

    fn subscripts(&mut self, mut game: MisereValue) -> Read<MisereValue> {
        let mut is_open = false;
        loop {
            let start = self.at;
            if self.eat("#") {
                game = MisereValue::new([game]);
            } else if self.eat(if is_open { "]" } else { "[" }) {
                is_open = !is_open;
            } else if !is_open {
                return Ok(game);
            } else if self.eat("-") {
                let rest = game.without(self.heap("a heap")?);
                let message = "this heap is not a part of the game, so it cannot be taken away";
                game = rest.ok_or_else(|| self.error(start..self.at, message))?;
            } else {
                game += self.heap("`#`, a heap or `]`")?;
            }
        }
    }
}
