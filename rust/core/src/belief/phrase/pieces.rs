//! Where the words of a pattern are.

use crate::orthography::is_place;

/// Some of a pattern, and the byte at which it starts.
pub type Piece<'a> = (usize, &'a str);

/// A pattern is parted at its spaces, then at hyphens and the like, and then at apostrophes, except
/// where a piece `stays` whole. A word that `is_elided`, like the French `l'`, keeps its apostrophe.
pub fn pieces<'a>(
    pattern: &'a str,
    stays: impl Fn(&str) -> bool,
    is_elided: impl Fn(&str) -> bool,
) -> Vec<Piece<'a>> {
    let is_whole = |text: &str| text.chars().all(is_place) || stays(text);
    let parted = |found: Vec<Piece<'a>>, part: &dyn Fn(Piece<'a>) -> Vec<Piece<'a>>| {
        let parts = |piece: Piece<'a>| if is_whole(piece.1) { vec![piece] } else { part(piece) };
        found.into_iter().flat_map(parts).collect()
    };
    let found = parted(split((0, pattern), |c| c == ' '), &at_hyphens);
    let found = parted(found, &|piece| after_elisions(piece, &is_elided));
    let (elided, others) = found.into_iter().partition(|&piece| leans_on_next(pattern, piece));
    let mut found: Vec<Piece> = [elided, parted(others, &at_apostrophes)].concat();
    found.sort_unstable();
    found
}

/// Whether a piece is an elided word: it ends in an apostrophe, and the next follows at once.
pub fn leans_on_next(pattern: &str, (start, text): Piece) -> bool {
    text.ends_with('\'') && pattern[start + text.len()..].starts_with(is_place)
}

fn after_elisions<'a>(
    (mut start, mut text): Piece<'a>,
    is_elided: impl Fn(&str) -> bool,
) -> Vec<Piece<'a>> {
    let mut found = Vec::new();
    while let Some((elided, rest)) = text.find('\'').map(|at| text.split_at(at + 1))
        && rest.starts_with(is_place)
        && is_elided(elided)
    {
        found.push((start, elided));
        (start, text) = (start + elided.len(), rest);
    }
    found.push((start, text));
    found
}

/// The words of a pattern as known phrases are written: with nothing but a space between them.
pub fn words_only(pattern: &str) -> String {
    let words = pattern.split(is_outside_words).map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_outside_words(c: char) -> bool {
    !(is_place(c) || c.is_numeric() || c == '\'')
}

/// The stretches that are free of `separates` and hold a letter or blank.
fn split((start, text): Piece, separates: impl Fn(char) -> bool) -> Vec<Piece> {
    let offset = |piece: &str| start + (piece.as_ptr().addr() - text.as_ptr().addr());
    let trimmed = text.split(separates).map(|piece| piece.trim_matches(is_outside_words));
    trimmed.filter(|piece| piece.contains(is_place)).map(|piece| (offset(piece), piece)).collect()
}

fn at_hyphens(piece: Piece) -> Vec<Piece> {
    split(piece, is_outside_words)
}

/// Parts `john's` before the apostrophe, where it tells the model of an ending, and `o'clock` at it.
fn at_apostrophes((start, text): Piece) -> Vec<Piece> {
    const LONGEST_ENDING: usize = 2;
    let ending = text
        .rfind('\'')
        .filter(|&at| (1..=LONGEST_ENDING).contains(&text[at + 1..].chars().count()));
    let (stem, ending) = text.split_at(ending.unwrap_or(text.len()));
    let mut found = split((start, stem), |c| c == '\'');
    found.extend(split((start + stem.len(), ending), |_| false));
    found
}

/// What a key of the pattern's shape has in the place of one piece.
pub fn word_of<'a>(key: &'a str, pattern: &str, (start, piece): Piece) -> &'a str {
    if key.is_ascii() && pattern.is_ascii() {
        return &key[start..][..piece.len()];
    }
    let byte = |at: usize| {
        let before = pattern[..at].chars().count();
        key.char_indices().nth(before).map_or(key.len(), |(byte, _)| byte)
    };
    &key[byte(start)..byte(start + piece.len())]
}
