//! The usual English wordings of each claim.

use super::claim::{Claim, Letters, Property};
use super::letters::{Place, counted, is_at_break, letters};
use super::tokens::{COMMA, Cursor};
use crate::belief::clue::dictionary::Part;
use crate::orthography::Orthography;

const DENYING: &str = "not|never";
const LACKING: &str = "no|without|lacks|lack|lacking|missing|neither|zero";
const HOLDING: &str = "has|have|having|got|contains|contain|containing|includes|include|including|\
    uses|use|using|with|there|features|spelled|spelt|written";
/// Words that may lead up to a claim, and add nothing to it.
const LEADING: &str = "whose name|its name|the word|my word|is|are|does|do|it|its|also|only|\
    just|exactly|at least one|definitely";
/// And those that may follow one.
const TRAILING: &str = "in it|in the word|in its name|in the name|in the middle|in there|at all|\
    somewhere|anywhere|long";

const STARTING: &str = "starts|start|starting|started|begins|begin|beginning";
const ENDING: &str = "ends|end|ending|ended|finishes|finish|finishing";
const ORDINALS: [&str; 9] = [
    "first|1st|starting|initial|opening",
    "second|2nd",
    "third|3rd",
    "fourth|4th",
    "fifth|5th",
    "sixth|6th",
    "seventh|7th",
    "eighth|8th",
    "ninth|9th",
];
const PARTS: [(&str, Part); 8] = [
    ("noun|nouns|naming word", Part::Noun),
    ("verb|verbs|action word|action verb|doing word", Part::Verb),
    ("adjective|adjectives|describing word|descriptive word", Part::Adjective),
    ("adverb|adverbs", Part::Adverb),
    ("pronoun|pronouns", Part::Pronoun),
    ("preposition|prepositions", Part::Preposition),
    ("conjunction|conjunctions", Part::Conjunction),
    ("interjection|interjections|exclamation", Part::Interjection),
];
/// After these a part of speech is only mentioned: `it describes a noun`, or `a proper noun`.
const MENTIONING: &str = "describes|modifies|replaces|before|after|of|for|to|like|proper";
/// A greater number of letters describes something else: `it has 26 letters`.
const MOST_LETTERS: usize = 20;

type Wording = fn(&mut Cursor, &Orthography) -> Option<Vec<Property>>;
/// In the order in which they are tried.
const WORDINGS: [Wording; 10] = [
    palindrome,
    both_ends,
    one_end,
    numbered_letter,
    letter_then_place,
    repetition,
    count,
    other_word,
    grammar,
    preamble,
];

/// The claims of one wording that starts at the cursor.
pub fn claims(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Claim>> {
    let (mut is_denied, mut is_holding) = (false, false);
    loop {
        if cursor.take(DENYING).is_some() {
            is_denied = true;
        } else if cursor.take(LACKING).is_some() {
            (is_denied, is_holding) = (true, true);
        } else if cursor.take(HOLDING).is_some() {
            is_holding = true;
        } else if cursor.take(LEADING).is_none() {
            break;
        }
    }
    // These two are denials in themselves.
    let opposite = cursor.attempt(opposite);
    is_denied ^= opposite.is_some();
    let worded = || WORDINGS.iter().find_map(|read| cursor.attempt(|at| read(at, orthography)));
    let properties = opposite.map(|property| vec![property]).or_else(worded);
    let properties = properties.or_else(|| held(cursor, orthography).filter(|_| is_holding))?;
    cursor.skip(TRAILING);
    Some(properties.into_iter().map(|property| Claim { property, is_denied }).collect())
}

/// `singular`, `all the letters are different`
fn opposite(cursor: &mut Cursor) -> Option<Property> {
    cursor.skip("a|all|the|its|every");
    if cursor.take("singular").is_some() {
        return Some(Property::Plural);
    }
    cursor.take(
        "different letters|unique letters|letters are different|letters different|\
         letters are unique|letter is different|isogram",
    )?;
    Some(Property::RepeatedLetter)
}

/// `a palindrome`, `reads the same forwards and backwards`
fn palindrome(cursor: &mut Cursor, _: &Orthography) -> Option<Vec<Property>> {
    cursor.skip("a");
    if cursor.take("palindrome|palindromes|palindromic").is_none() {
        cursor.skip("reads|read|spells|looks|the");
        cursor.take("same")?;
        cursor.skip("way|word|when|read|spelled|spelt|forwards|forward|and|as|or");
        cursor.take("backwards|backward|both ways|in reverse|reversed|back to front")?;
        cursor.attempt(|cursor| {
            cursor.skip("and|as|or|it|is|does");
            cursor.take("forwards|forward")
        });
    }
    Some(vec![Property::Palindrome])
}

/// `starts and ends with t`, `the first and last letters are the same`
fn both_ends(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    cursor.skip("the");
    let is_same = cursor.skip("same");
    if cursor.take("first and last letters|first and last letter").is_none() {
        cursor.take(STARTING)?;
        cursor.take("and")?;
        cursor.take(ENDING)?;
    }
    cursor.skip("with|in|is|are|both");
    if is_same || cursor.take("the same letter|the same|same letter").is_some() {
        return Some(vec![Property::SameEnds]);
    }
    let letters = letters(cursor, Place::Stated, orthography)?;
    Some(vec![Property::Starts(letters.clone()), Property::Ends(letters)])
}

/// `begins with b`, `ending in -ing`
fn one_end(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    let is_start = cursor.take(STARTING).is_some();
    if !is_start {
        cursor.take(ENDING)?;
    }
    // `starts in May` is about time.
    let has_preposition = cursor.take("off with|out with|with|w|by").is_some()
        || (cursor.take("in|on").is_some() && !is_start);

    let place = if has_preposition { Place::Stated } else { Place::Anywhere };
    let letters = letters(cursor, place, orthography)?;
    Some(vec![if is_start { Property::Starts(letters) } else { Property::Ends(letters) }])
}

/// `first letter`, `last two letters`: what such a place makes of the letters in it.
fn place(cursor: &mut Cursor) -> Option<impl FnOnce(Letters) -> Property + use<>> {
    cursor.skip("the|its");
    let is_last = cursor.take("last|final|ending|end").is_some();
    let number = match is_last {
        true => None,
        false => Some(1 + ORDINALS.iter().position(|words| cursor.take(words).is_some())?),
    };
    cursor.number();
    cursor.take("letter|letters|character")?;
    Some(move |letters| match number {
        None => Property::Ends(letters),
        Some(1) => Property::Starts(letters),
        Some(number) => Property::At(number, letters),
    })
}

/// `the second letter is a`
fn numbered_letter(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    let property = place(cursor)?;
    cursor.skip("of the word|is|are|being");
    Some(vec![property(letters(cursor, Place::Stated, orthography)?)])
}

/// `b is the first letter`, `an x at the end`, `a b word`
fn letter_then_place(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    let initial = cursor.attempt(|cursor| {
        cursor.take("a|an");
        let token = cursor.next().filter(|token| token.letter_count() == 1 && token.word != "a")?;
        cursor.take("word|words")?;
        Some(Letters::OneOf(vec![orthography.key(&token.word)]))
    });
    if let Some(initial) = initial {
        return Some(vec![Property::Starts(initial)]);
    }
    let letters = letters(cursor, Place::Anywhere, orthography)?;
    cursor.skip("is|as");
    Some(vec![if cursor.take("at the start|at the beginning|at the front").is_some() {
        Property::Starts(letters)
    } else if cursor.take("at the end").is_some() {
        Property::Ends(letters)
    } else {
        place(cursor)?(letters)
    }])
}

/// `a double letter`, `double l`, `repeated letters`
fn repetition(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    cursor.skip("a|the|any|some");
    let twice = "repeated letter|repeated letters|repeating letter|repeating letters|repeat letters|\
        duplicate letters|letter repeats|letters repeat|letter is repeated|same letter twice|\
        letter twice|two of the same letter|two letters the same|two identical letters";
    if cursor.take(twice).is_some() {
        let is_double = cursor.take("in a row|together|side by side|next to each other").is_some();
        return Some(vec![if is_double {
            Property::Double(None)
        } else {
            Property::RepeatedLetter
        }]);
    }
    cursor.take("double|doubled")?;
    let letters = counted(cursor, orthography);
    if letters.is_none() {
        cursor.take("letter|letters")?;
    }
    Some(vec![Property::Double(letters)])
}

/// `two e's`, `3 vowels`, `one syllable`, `five letters`
fn count(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    cursor.skip("a");
    let number = cursor.number()?;
    Some(vec![if cursor.take("syllable|syllables").is_some() {
        Property::Syllables(number)
    } else if let Some(letters) = counted(cursor, orthography) {
        match cursor.take("in a row|together") {
            Some(()) if number == 2 && matches!(letters, Letters::OneOf(_)) => {
                Property::Double(Some(letters))
            }
            Some(()) => return None,
            None => Property::Count(number, letters),
        }
    } else {
        cursor.take("letter|letters").filter(|()| number <= MOST_LETTERS)?;
        Property::Length(number)
    }])
}

/// `rhymes with cat`, `an anagram of listen`
fn other_word(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    cursor.skip("a|an");
    let word = |cursor: &mut Cursor| {
        cursor.take("the word");
        cursor.next().filter(|token| token.letter_count() > 0).map(|t| orthography.key(&t.word))
    };
    if cursor.take("anagram of|anagram for|anagram").is_some() {
        return Some(vec![Property::Anagram(word(cursor)?)]);
    }
    let rhyming = "rhymes with|rhyme with|rhyming with|rimes with|rhymes w|rhyme for|rhymes to";
    if cursor.take(rhyming).is_some() {
        cursor.attempt(|cursor| cursor.take("a|an").filter(|()| !is_at_break(*cursor)));
        return Some(vec![Property::Rhymes(word(cursor)?, None)]);
    }
    // `sounds like a duck` is about ducks.
    cursor.take("sounds like|sounding like")?;
    let word = word(cursor).filter(|_| is_at_break(*cursor))?;
    Some(vec![Property::Rhymes(word, None)])
}

/// `a verb`, `plural`, `in the past tense`
fn grammar(cursor: &mut Cursor, _: &Orthography) -> Option<Vec<Property>> {
    let before = cursor.tokens[..cursor.at].iter().rposition(|t| t.word != "a" && t.word != "an");
    let is_mentioned = before.is_some_and(|at| Cursor { at, ..*cursor }.sees(MENTIONING));
    cursor.skip("a|an|in|the");
    let property = if cursor.take("plural|plurals").is_some() {
        Property::Plural
    } else if cursor.take("past tense|past participle").is_some() {
        Property::Past
    } else {
        let (_, part) = PARTS.iter().find(|(words, _)| cursor.take(words).is_some())?;
        Some(Property::Is(*part)).filter(|_| !is_mentioned && !cursor.sees("mark|point"))?
    };
    Some(vec![property])
}

/// `I'm thinking of`, which claims nothing and is no subject either.
fn preamble(cursor: &mut Cursor, _: &Orthography) -> Option<Vec<Property>> {
    cursor.take("i thinking of|i am thinking of").map(|()| Vec::new())
}

/// After `has` or `no`: `a z`, `the letters q and u`, `e's`.
fn held(cursor: &mut Cursor, orthography: &Orthography) -> Option<Vec<Property>> {
    let one = |cursor: &mut Cursor| {
        let named = cursor.attempt(|cursor| letters(cursor, Place::Anywhere, orthography));
        named.map(Property::Holds)
    };
    cursor.skip("both");
    let mut found = vec![one(cursor)?];
    let another = |cursor: &mut Cursor| {
        cursor.take(", and|and").or_else(|| cursor.take(COMMA))?;
        one(cursor).filter(|_| !cursor.sees("at the|is the|as the"))
    };
    found.extend(std::iter::from_fn(|| cursor.attempt(another)));
    Some(found)
}
