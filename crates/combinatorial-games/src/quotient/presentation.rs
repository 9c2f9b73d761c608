//! A quotient by generators and relations.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::Sort;

use super::monoid::{IDENTITY, Monoid};

/// How many words are tried to show that a relation follows from the earlier ones.
const DERIVATION_LIMIT: usize = 100;

/// A [`Quotient`](crate::Quotient) as people write it: a letter for each generator, a word for each
/// element, and relations that imply every product.
///
/// The generators are the classes of the heaps, in order, that earlier ones do not generate. An
/// element's name is its shortest word. The relations are few, but not always the fewest.
///
/// ```
/// use bachet_combinatorial_games::{Budget, Rules};
///
/// let quotient = "0.75".parse::<Rules>()?.misere_quotient(&Budget::unlimited());
/// let presentation = quotient.presentation();
/// assert_eq!(presentation.to_string(), "⟨a, b, c | a² = 1, bc = ab, c² = b²⟩");
/// assert_eq!(presentation.name(quotient.class(5).unwrap()), Some("c"));
/// # Ok::<(), bachet_combinatorial_games::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presentation {
    generators: Vec<usize>,
    names: Vec<String>,
    relations: Vec<[String; 2]>,
}

/// A product of generators: their indices, in increasing order.
type Word = Vec<usize>;

impl Presentation {
    pub(super) fn of(monoid: &Monoid) -> Self {
        let generators = monoid.generators();
        let value = |word: &[usize]| {
            word.iter()
                .fold(IDENTITY, |product, &letter| monoid.product(product, generators[letter]))
        };
        // Words are met by length and then by the alphabet, so the first for an element is its name.
        let mut names: Vec<Option<Word>> = vec![None; monoid.order()];
        names[usize::from(IDENTITY)] = Some(Word::new());
        let mut queue = vec![Word::new()];
        let mut relations = Vec::new();
        for next in 0..monoid.order() {
            for letter in queue[next].last().copied().unwrap_or(0)..generators.len() {
                let word = [&queue[next][..], &[letter]].concat();
                let name = |word: &[usize]| names[usize::from(value(word))].as_ref();
                let shorter = |at: usize| [&word[..at], &word[at + 1..]].concat();
                let Some(equal) = name(&word) else {
                    names[usize::from(value(&word))] = Some(word.clone());
                    queue.push(word);
                    continue;
                };
                // If dropping a letter leaves a word that is no element's name, an earlier relation already
                // shortens this word, and it needs none of its own.
                let is_least = (0..word.len()).map(shorter).all(|part| name(&part) == Some(&part));
                if is_least && !follows(&word, equal, &relations) {
                    relations.push([word, equal.clone()]);
                }
            }
        }
        Self {
            generators: generators.iter().map(|&generator| generator.into()).collect(),
            names: names.iter().flatten().map(|word| spelled(word)).collect(),
            relations: relations
                .iter()
                .map(|sides| sides.each_ref().map(|word| spelled(word)))
                .collect(),
        }
    }

    /// The elements that are called a, b, c, …
    pub fn generators(&self) -> &[usize] {
        &self.generators
    }

    /// The word for an element, such as `ab²`, if the quotient has that element. The identity is `1`.
    pub fn name(&self, element: usize) -> Option<&str> {
        self.names.get(element).map(String::as_str)
    }

    /// The two sides of each relation.
    pub fn relations(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.relations.iter().map(|[left, right]| (&**left, &**right))
    }
}

/// Whether a short chain of `relations`, used either way, leads from `start` to `goal`.
fn follows(start: &Word, goal: &Word, relations: &[[Word; 2]]) -> bool {
    let mut seen = BTreeSet::from([start.clone()]);
    let mut queue = vec![start.clone()];
    for next in 0..DERIVATION_LIMIT {
        let Some(word) = queue.get(next).cloned() else { break };
        for (from, to) in relations.iter().flat_map(|[left, right]| [(left, right), (right, left)])
        {
            match replaced(&word, from, to) {
                Some(reached) if reached == *goal => return true,
                Some(reached) if seen.insert(reached.clone()) => queue.push(reached),
                _ => {}
            }
        }
    }
    false
}

/// `word` with `to` in place of its factor `from`, if it has that factor.
fn replaced(word: &[usize], from: &[usize], to: &[usize]) -> Option<Word> {
    // Both words are sorted, so one pass finds the letters of `from` among those of `word`.
    let mut letters = word.iter();
    if !from.iter().all(|wanted| letters.any(|letter| letter == wanted)) {
        return None;
    }
    let mut unmatched = from.iter().peekable();
    let rest = word.iter().filter(|letter| unmatched.next_if_eq(letter).is_none());
    let mut word: Word = rest.chain(to).copied().collect();
    word.arrange();
    Some(word)
}

/// Such as `ab²`. After z the letters begin again, as a₁, b₁, …
fn spelled(word: &[usize]) -> String {
    const LETTERS: usize = 26;
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

    let mut text = String::from(if word.is_empty() { "1" } else { "" });
    for power in word.chunk_by(usize::eq) {
        let generator = power[0];
        text.push(char::from(b'a' + (generator % LETTERS) as u8));
        if generator >= LETTERS {
            push_number(&mut text, generator / LETTERS, &LOWERED);
        }
        if power.len() > 1 {
            push_number(&mut text, power.len(), &RAISED);
        }
    }
    text
}

/// Writes `number` in decimal, with these symbols for the digits.
fn push_number(text: &mut String, number: usize, digits: &[char; 10]) {
    text.extend(number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]));
}

impl fmt::Display for Presentation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<&str> =
            self.generators.iter().map(|&element| &*self.names[element]).collect();
        let relations: Vec<String> = self.relations.iter().map(|sides| sides.join(" = ")).collect();
        write!(f, "⟨{} | {}⟩", letters.join(", "), relations.join(", "))
    }
}
