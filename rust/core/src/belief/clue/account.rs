//! Says in a few words how a clue was understood, and which part of it was not.

use super::meanings::Meanings;
use super::wording::Wording;

/// A long description is summed up by its first few words.
const MOST_WORDS: usize = 6;

/// Short phrases, in the order of the clue's parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub understood: Vec<String>,
    pub not_understood: Vec<String>,
}

/// What became of the words of a clue that are no claim about spelling.
pub struct SubjectUse<'a> {
    /// The kind of name that they ask for, and those that ask for it.
    pub kind: Option<(&'a str, &'a [String])>,
    /// Whether their meaning weighs the list's words.
    pub has_meaning: bool,
    /// Whether they match the list's own hints or categories.
    pub matches_notes: bool,
}

impl Account {
    pub fn of_subject(subject: &Wording, used: &SubjectUse, meanings: &Meanings) -> Self {
        let mut account = Self::default();
        let (label, asking) = used.kind.unzip();
        account.understood.extend(label.map(str::to_owned));

        let (mut about, mut unused) = (Vec::new(), Vec::new());
        for (word, head) in subject.affirmed_words() {
            let says_nothing = |head| meanings.is_silent(head) || meanings.is_vague(head);
            let is_asking = asking.is_some_and(|all| all.iter().any(|asking| asking == word));
            if is_asking || head.is_some_and(says_nothing) {
                continue;
            }
            let words = if head.is_some() && used.has_meaning { &mut about } else { &mut unused };
            let word = subject.as_typed(word);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        if !about.is_empty() {
            account.understood.push(format!("about {}", first_few(&about)));
        }
        if used.matches_notes {
            account.understood.push("like some of the list's hints or categories".to_owned());
        } else if !unused.is_empty() {
            account.not_understood.push(first_few(&unused));
        }
        account.not_understood.extend(subject.denials());
        account
    }
}

fn first_few(words: &[&str]) -> String {
    let more = if words.len() > MOST_WORDS { " and more" } else { "" };
    words[..words.len().min(MOST_WORDS)].join(", ") + more
}
