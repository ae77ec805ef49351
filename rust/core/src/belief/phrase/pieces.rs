//! Where the words of a pattern are.

use crate::orthography::is_place;

/// Some of a pattern, and the byte at which it starts.
pub type Piece<'a> = (usize, &'a str);

/// A pattern is parted at its spaces, then at hyphens and the like, and then at apostrophes, except
/// where a piece `stays` whole.
pub fn pieces(pattern: &str, stays: impl Fn(&str) -> bool) -> Vec<Piece<'_>> {
    let mut found = split((0, pattern), |c| c == ' ');
    for part in [at_hyphens, at_apostrophes] {
        let is_whole = |text: &str| text.chars().all(is_place) || stays(text);
        found = found
            .into_iter()
            .flat_map(|piece| if is_whole(piece.1) { vec![piece] } else { part(piece) })
            .collect();
    }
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

/// Parts `john's` before the apostrophe, where it tells the model of an ending, and `l'eau` at it.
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
