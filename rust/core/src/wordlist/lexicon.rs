//! What the package knows of a language's words, as data/languages/ builds it.
//!
//! A line is `spelling<TAB>kind[<TAB>glosses[<TAB>categories[<TAB>Spelling]]]`, with commas between
//! glosses and between categories. The lines are sorted by spelling, and `#` starts a comment.

use crate::index::{Strings, first_where};
use crate::orthography::MAX_LENGTH;
use crate::shipped::{Bytes, DataFile};

pub struct Lexicon {
    lines: Strings,
    /// The numbers of the lines, by the characters in their spellings.
    by_length: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A familiar word that names an emoji.
    Pictured,
    Familiar,
    /// A common word as a dictionary would list it.
    BaseForm,
    Offensive,
    Other,
}

/// One line. A text is empty for none.
#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub spelling: &'a str,
    pub kind: Kind,
    glosses: &'a str,
    pub categories: &'a str,
    /// With its capitals.
    pub written: &'a str,
}

impl<'a> Lexeme<'a> {
    fn of(line: &'a str) -> Self {
        let mut fields = line.split('\t');
        let [spelling, kind, glosses, categories, written] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        let kind = match kind {
            "p" => Kind::Pictured,
            "f" => Kind::Familiar,
            "b" | "d" => Kind::BaseForm,
            "x" => Kind::Offensive,
            _ => Kind::Other,
        };
        Self { spelling, kind, glosses, categories, written }
    }

    pub fn is_familiar(&self) -> bool {
        matches!(self.kind, Kind::Pictured | Kind::Familiar)
    }

    /// What it means in English, with the main sense first.
    pub fn glosses(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.glosses.split_terminator(',')
    }
}

impl DataFile for Lexicon {
    const NAME: &str = "lexicon.tsv";
    const IS_BY_LANGUAGE: bool = true;

    fn read(bytes: Bytes) -> Option<Self> {
        let mut lines = Strings::default();
        str::from_utf8((*bytes).as_ref())
            .ok()?
            .lines()
            .filter(|line| !line.starts_with('#'))
            .for_each(|line| lines.push(line));
        let mut lexicon = Self { lines, by_length: vec![Vec::new(); MAX_LENGTH + 1] };
        for line in 0..lexicon.lines.len() {
            let length = lexicon.spelling(line).chars().count();
            lexicon.by_length.get_mut(length)?.push(line as u32);
        }
        Some(lexicon)
    }
}

impl Lexicon {
    /// It is so for a language that is not screened.
    pub fn is_empty(&self) -> bool {
        self.lines.len() == 0
    }

    fn spelling(&self, line: usize) -> &str {
        let line = self.lines.get(line);
        &line[..line.bytes().position(|byte| byte == b'\t').unwrap_or(line.len())]
    }

    /// The words whose spellings pass a test.
    pub fn matching(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = Lexeme<'_>> {
        let lines = (0..self.lines.len()).filter(move |&line| test(self.spelling(line)));
        lines.map(|line| Lexeme::of(self.lines.get(line)))
    }

    /// The words that may have a key of this length. It can be longer than the spelling, where `œ`
    /// is played as `oe`.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = Lexeme<'_>> {
        let lines = |length: usize| self.by_length.get(length).into_iter().flatten();
        let has_ligature = |line: &&u32| self.spelling(**line as usize).contains(['œ', 'æ']);
        let all = lines(length).chain(lines(length.saturating_sub(1)).filter(has_ligature));
        all.map(|&line| Lexeme::of(self.lines.get(line as usize)))
    }

    pub fn starting_with(&self, start: &str) -> impl Iterator<Item = Lexeme<'_>> {
        let first = first_where(self.lines.len(), |line| self.spelling(line) >= start);
        let lines = (first..self.lines.len()).map(|line| Lexeme::of(self.lines.get(line)));
        lines.take_while(move |lexeme| lexeme.spelling.starts_with(start))
    }

    pub fn find(&self, spelling: &str) -> Option<Lexeme<'_>> {
        self.starting_with(spelling).next().filter(|lexeme| lexeme.spelling == spelling)
    }
}
