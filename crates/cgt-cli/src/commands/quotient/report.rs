//! A quotient as text and as JSON.

use cgt_core::Outcome;
use cgt_misere::quotient::{Element, HeapQuotient, QuotientError, WinningMove};
use serde_json::{Value, json};

use crate::layout::{section, wrapped};

/// A sum with a larger heap gets one winning move, since it may have very many.
const LARGEST_HEAP_WITH_ALL_MOVES: u64 = 1000;
/// How far JSON repeats a pretending function that has a period.
const LAST_REPEATED_HEAP: u64 = 100_000;

pub(super) struct Report<'a> {
    pub(super) quotient: &'a HeapQuotient,
    /// The heap that was asked for.
    pub(super) up_to: u64,
    pub(super) play: Option<Play<'a>>,
}

/// How to play a sum.
pub(super) struct Play<'a> {
    heaps: &'a [u64],
    class: Element,
    moves: Vec<WinningMove<Vec<u64>>>,
    has_all_moves: bool,
}

impl<'a> Play<'a> {
    pub(super) fn of(quotient: &HeapQuotient, heaps: &'a [u64]) -> Result<Play<'a>, QuotientError> {
        let is_small = heaps.iter().all(|&heap| heap <= LARGEST_HEAP_WITH_ALL_MOVES);
        let all = is_small.then(|| quotient.winning_moves(heaps).ok()).flatten();
        let has_all_moves = all.is_some();
        let mut moves = match all {
            Some(all) => all,
            None => Vec::from_iter(quotient.winning_move(heaps)?),
        };
        // Equal heaps have the same moves.
        moves.retain(|found| !heaps[..found.part].contains(&heaps[found.part]));
        let has_all_moves = has_all_moves || moves.is_empty();
        Ok(Play { heaps, class: quotient.class(heaps)?, moves, has_all_moves })
    }
}

impl Report<'_> {
    pub(super) fn lines(&self) -> Vec<String> {
        let (quotient, monoid) = (self.quotient, self.quotient.monoid());
        let (proved, last) = match quotient.period() {
            Some(period) => {
                let (length, start) = (period.period, period.preperiod);
                (
                    format!("for all heaps, with period {length} from heap {start}"),
                    start + length - 1,
                )
            }
            None => {
                let last = quotient.solved_to();
                (format!("for heaps up to {last}, with no period proved"), last)
            }
        };
        let words = |elements: &[Element]| Vec::from_iter(elements.iter().map(|&e| self.word(e)));
        let pretending = (0..=last).zip(words(quotient.pretending()));
        let pretending = Vec::from_iter(pretending.map(|(heap, word)| format!("{heap}: {word}")));
        let p_portion = Vec::from_iter(monoid.p_portion());
        let relations = Vec::from_iter(monoid.relations().iter().map(ToString::to_string));
        let mut lines = [
            section("game", [quotient.rules()]),
            section("proved", [proved]),
            section(
                "order",
                [format!("{}, with {} in the P-portion", monoid.order(), p_portion.len())],
            ),
            section("generators", wrapped(&words(monoid.generators()))),
            section("relations", wrapped(&relations)),
            section("P-portion", wrapped(&words(&p_portion))),
            section("pretending", wrapped(&pretending)),
        ]
        .concat();
        lines.extend(self.play.iter().flat_map(|play| self.play_lines(play)));
        lines
    }

    fn play_lines(&self, play: &Play<'_>) -> Vec<String> {
        let outcome = self.quotient.monoid().outcome(play.class);
        let class = format!("{} has class {}", sum(play.heaps), self.word(play.class));
        let name = |found: &WinningMove<Vec<u64>>| {
            format!("{} to {}", play.heaps[found.part], sum(&found.option))
        };
        let mut moves = Vec::from_iter(play.moves.iter().map(name));
        if !play.has_all_moves {
            moves.push("there may be others".into());
        } else if moves.is_empty() && outcome == Outcome::Next {
            moves.push("having no move".into());
        }
        [
            section("sum", [class]),
            section("outcome", [outcome]),
            section("wins by", wrapped(&moves)),
        ]
        .concat()
    }

    pub(super) fn json(&self) -> Value {
        let (quotient, monoid) = (self.quotient, self.quotient.monoid());
        let period = quotient.period();
        let words = Vec::from_iter(monoid.elements().map(|element| self.word(element)));
        let word = |element: Element| &words[element.index()];
        let last = self.up_to.min(LAST_REPEATED_HEAP).max(quotient.solved_to());
        let pretending = (0..=last).map_while(|heap| quotient.pretend(heap).ok());
        let solved_to = if period.is_some() { self.up_to } else { quotient.solved_to() };
        let mut object = json!({
            "code": quotient.rules().to_string(),
            "order": monoid.order(),
            "p_size": monoid.p_portion().count(),
            "presentation": monoid.to_string(),
            "p_portion": Vec::from_iter(monoid.p_portion().map(word)),
            "pretending": Vec::from_iter(pretending.map(word)),
            "proved": solved_to >= self.up_to,
            "solved_to": solved_to,
            "period": period.map(|period| period.period),
            "preperiod": period.map(|period| period.preperiod),
        });
        if let Some(play) = &self.play {
            let moves = play.moves.iter().map(|found| (play.heaps[found.part], &found.option));
            let moves = moves.map(|(heap, to)| json!({"heap": heap, "to": to}));
            object["sum"] = json!({
                "heaps": play.heaps,
                "class": word(play.class),
                "outcome": monoid.outcome(play.class).to_string(),
                "winning_moves": Vec::from_iter(moves),
                "all_moves": play.has_all_moves,
            });
        }
        object
    }

    fn word(&self, element: Element) -> String {
        self.quotient.monoid().word(element).to_string()
    }
}

fn sum(heaps: &[u64]) -> String {
    match heaps {
        [] => "0".into(),
        _ => Vec::from_iter(heaps.iter().map(u64::to_string)).join(" + "),
    }
}
