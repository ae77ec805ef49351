//! Decides which kind of name a clue asks for, if any.
//!
//! A clue must hold all the words of one of the kind's asks, in any order, and its main noun must
//! be one of them: `a breed of dog` asks for a breed, and `where a singer stands` for no singer. A
//! title, such as `Star Wars`, counts wherever it stands.

use super::file::NameFile;
use crate::belief::clue::dictionary::{Dictionary, Facts, Part, Use};
use crate::belief::clue::meanings::Meanings;
use crate::belief::clue::spellings::Headword;
use crate::belief::clue::wording::Wording;

/// Main nouns that leave the kind to what follows `of`: `the name of a band`.
const EMPTY_NOUNS: [&str; 6] = ["name", "title", "type", "kind", "sort", "example"];
/// Main nouns that leave the kind to a title: `a villain from Star Wars`.
const NOUNS_FOR_ANYONE: [&str; 8] =
    ["character", "name", "hero", "superhero", "villain", "person", "creature", "monster"];
/// Words that go with any kind of name, and narrow it down no further.
const IDLE_WORDS: [&str; 9] =
    ["name", "famous", "popular", "common", "well", "known", "favourite", "favorite", "title"];
/// A shorter unknown word is likelier a slip of the hand than a kind of thing.
const LEAST_UNKNOWN_NOUN: usize = 5;

/// How far the rest of a clue may lead away from a kind's lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Narrowing {
    None,
    /// By ordinary words: `a yellow Pokémon`.
    Described,
    /// By a name or an unknown word: `a Welsh name`, `a Moomin character`.
    Named,
}

pub struct Request {
    /// Its number among the file's kinds.
    pub kind: usize,
    /// The clue's words that asked for it.
    pub words: Vec<String>,
    pub narrowing: Narrowing,
}

struct Word<'a> {
    spelling: &'a str,
    is_silent: bool,
    is_vague: bool,
    /// None for a word that is not English.
    facts: Option<Facts>,
}

impl Word<'_> {
    fn is(&self, word: &str) -> bool {
        is_form_of(self.spelling, word) || is_form_of(word, self.spelling)
    }

    fn is_any_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    fn may_be_noun(&self) -> bool {
        self.facts.is_none_or(|facts| facts.use_as(Part::Noun) > Use::Never)
    }

    fn is_just_a_noun(&self) -> bool {
        let is_noun = |facts: Facts| {
            facts.use_as(Part::Noun) == Use::Mainly && facts.use_as(Part::Adjective) < Use::Often
        };
        !self.is_silent && !self.is_name() && self.facts.is_some_and(is_noun)
    }

    fn is_name(&self) -> bool {
        self.facts.is_none_or(Facts::is_name)
    }
}

/// Whether `form` is `word` or its plural, whatever the capitals.
fn is_form_of(form: &str, word: &str) -> bool {
    let after = |stem: &str| {
        let (start, ending) = form.split_at_checked(stem.len())?;
        start.eq_ignore_ascii_case(stem).then_some(ending)
    };
    matches!(after(word), Some("" | "s" | "es"))
        || word.strip_suffix('y').and_then(after) == Some("ies")
}

fn words_of(ask: &str) -> impl Iterator<Item = &str> {
    ask.split([' ', '-'])
}

/// Every word of every ask. Many are too new for the dictionary.
pub fn asking_words(file: &NameFile) -> impl Iterator<Item = &str> {
    file.kinds.iter().flat_map(|kind| kind.asks()).flat_map(words_of)
}

pub fn request<'a>(
    clue: &'a Wording,
    file: &NameFile,
    meanings: &Meanings,
    dictionary: &Dictionary,
) -> Option<Request> {
    let word = |(spelling, head): (&'a str, Option<Headword>)| {
        let number = meanings.spellings(spelling.len()).number(spelling);
        Word {
            spelling,
            is_silent: head.is_some_and(|head| meanings.is_silent(head)),
            is_vague: head.is_some_and(|head| meanings.is_vague(head)),
            facts: number.and_then(|number| dictionary.facts(number)),
        }
    };
    let words: Vec<Word> = clue.affirmed_words().map(word).collect();
    let noun = main_noun(&words)?;
    let unfamiliar = file.kinds.len() - 1;

    let asks = file.kinds.iter().enumerate().flat_map(|(n, kind)| kind.asks().map(move |a| (n, a)));
    let made = asks.filter(|&(_, ask)| is_asked(ask, &words, noun));
    // The narrowest ask wins, and of equals the first.
    let rank = |&(kind, ask): &(usize, &str)| {
        (kind != unfamiliar, is_title(ask), words_of(ask).count(), std::cmp::Reverse(kind))
    };
    let Some((kind, ask)) = made.max_by_key(rank) else {
        let request = Request { kind: unfamiliar, words: Vec::new(), narrowing: Narrowing::None };
        return is_unknown_kind(&words, noun).then_some(request);
    };

    if file.kinds[kind].is_no_name() {
        return None;
    }
    let has_title = is_title(ask);
    let (asking, others): (Vec<&Word>, Vec<&Word>) = words.iter().partition(|word| {
        words_of(ask).any(|asked| word.is(asked))
            || word.is_any_of(&IDLE_WORDS)
            || (has_title && word.is_any_of(&NOUNS_FOR_ANYONE))
    });
    let telling: Vec<_> = others.iter().filter(|word| !word.is_silent && !word.is_vague).collect();
    let narrowing = match telling.iter().any(|word| word.is_name()) {
        true if !has_title => Narrowing::Named,
        _ if telling.is_empty() => Narrowing::None,
        _ => Narrowing::Described,
    };
    let words = asking.iter().map(|word| word.spelling.to_owned()).collect();
    Some(Request { kind, words, narrowing })
}

fn is_title(ask: &str) -> bool {
    ask.starts_with(char::is_uppercase)
}

/// The place of the last noun in the first run of words that say something.
fn main_noun(words: &[Word]) -> Option<usize> {
    // A title may have small words of its own: `a Wheel of Time character`.
    if words.last()?.is("character") {
        return Some(words.len() - 1);
    }
    let start = words.iter().position(|word| !word.is_silent)?;
    let length = words[start..].iter().take_while(|word| !word.is_silent).count();
    let end = start + length;
    let is_noun = |&at: &usize| words[at].may_be_noun() && words[at].spelling != "word";
    let noun = (start..end).rev().find(is_noun).unwrap_or(end - 1);
    let leads_on = words.get(end).is_some_and(|word| word.spelling == "of");
    match leads_on && words[noun].is_any_of(&EMPTY_NOUNS) {
        true => main_noun(&words[end..]).map(|later| end + later),
        false => Some(noun),
    }
}

fn is_asked(ask: &str, words: &[Word], noun: usize) -> bool {
    if !words_of(ask).all(|asked| words.iter().any(|word| word.is(asked))) {
        return false;
    }
    let before = noun.checked_sub(1).map(|at| &words[at]);
    // `a band name` asks for a band, and `a flower name` or `another name for a car` for no name.
    let is_name_of_a_kind = words[noun].is("name") && before.is_some_and(Word::is_just_a_noun);
    if ask == "name" {
        let is_synonym = words.get(noun + 1).is_some_and(|next| next.is_any_of(&["for", "given"]));
        return words[noun].is("name") && !is_name_of_a_kind && !is_synonym;
    }
    let holds = |word: &Word| words_of(ask).any(|asked| word.is(asked));
    is_title(ask) || holds(&words[noun]) || (is_name_of_a_kind && before.is_some_and(holds))
}

/// As in `a Snorblat`.
fn is_unknown_kind(words: &[Word], noun: usize) -> bool {
    let has_article = noun > 0 && matches!(words[noun - 1].spelling, "a" | "an");
    let Word { spelling, facts, .. } = words[noun];
    has_article
        && facts.is_none()
        && spelling.len() >= LEAST_UNKNOWN_NOUN
        && spelling.bytes().all(|byte| byte.is_ascii_lowercase())
}
