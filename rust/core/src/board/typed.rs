//! The many ways in which people type a pattern.

use std::borrow::Cow;

use super::{MAX_PATTERN, refuse};
use crate::Result;
use crate::error::quoted;
use crate::orthography::{BLANK, Orthography, has_stray_mark, is_control, is_letter, is_place};

/// The first of these that a typed pattern holds is its blank.
const BLANK_MARKS: [char; 5] = [BLANK, '?', '.', '*', '-'];

/// The pattern with `_` for each blank, and no spacing within a word.
pub fn exact_pattern<'a>(typed: &'a str, spelling: &Orthography) -> Result<Cow<'a, str>> {
    if typed.bytes().all(|byte| byte == BLANK as u8 || byte.is_ascii_alphabetic()) {
        return Ok(typed.into());
    }
    if let Some(pattern) = of_lengths(typed.trim()) {
        return pattern.map(Cow::from);
    }
    let plain = with_plain_marks(typed);
    // A slash parts two words. One that the board shows, as in `alto/a`, is typed as `\/`.
    let spaced = |text: &str| {
        let words: Vec<String> = text.split('/').map(|part| closed_up(part, spelling)).collect();
        words.join(" ").trim_start().to_owned()
    };
    let pieces: Vec<String> = plain.split("\\/").map(spaced).collect();
    let pattern = spelling.lowered(&pieces.join("/")).into_owned();
    let Some(mark) = BLANK_MARKS.into_iter().find(|&mark| pattern.contains(mark)) else {
        return match unknown_mark(&pattern) {
            Some(mark) => refuse(format!(
                "{mark:?} is no blank, and {} has none: write _ for each hidden letter",
                quoted(typed)
            )),
            None => Ok(pattern.into()),
        };
    };
    // Phones and word processors turn two hyphens into one dash, and a blank is lost.
    if mark == '-' && typed.contains(['–', '—']) {
        return refuse(
            "a long dash may be one blank or two: write _ for each hidden letter".into(),
        );
    }
    let pattern = pattern.replace(mark, "_");
    if pattern.split(' ').any(|word| !is_initials(word) && has_stray_mark(word, &['?', '.', '*'])) {
        let typed = quoted(typed);
        return refuse(format!("the pattern {typed} mixes blank marks: use just one, such as _"));
    }
    Ok(pattern.into())
}

/// Whether each letter or blank has a dot after it, as on the board of `E.T.`.
fn is_initials(word: &str) -> bool {
    let is_initial = |part: &str| part.chars().count() == 1 && part.chars().all(is_place);
    word.strip_suffix('.').is_some_and(|initials| initials.split('.').all(is_initial))
}

/// The blank board that `7`, `3 4 4` or a crossword's `1-3,7` stands for.
fn of_lengths(typed: &str) -> Option<Result<String>> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let words = || typed.split([' ', ',']).filter(|word| !word.is_empty());
    let blanks = |part: &str| match part.parse() {
        Ok(length @ 1..=MAX_PATTERN) => Ok("_".repeat(length)),
        _ => refuse(format!("a length is from 1 to {MAX_PATTERN}, not {}", quoted(part))),
    };
    let word = |word: &str| Ok(word.split('-').map(blanks).collect::<Result<Vec<_>>>()?.join("-"));
    let are_lengths = words().count() > 0 && words().all(|word| word.split('-').all(is_number));
    are_lengths.then(|| Ok(words().map(word).collect::<Result<Vec<_>>>()?.join(" ")))
}

/// Undoes Markdown's escapes and East Asian widths, and takes lines, boxes and dots for blanks.
fn with_plain_marks(typed: &str) -> String {
    let narrowed = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - ('！' as u32 - '!' as u32)).unwrap_or(c),
        '‗' | '‿' | 'ˍ' | '⎯' | '⎽' | '␣' | '﹍'..='﹏' | '─'..='◿' => BLANK,
        '•' | '∙' | '☐' | '⬛' | '⬜' | '⚪' | '⚫' | '❓' | '❔' | '〇' => BLANK,
        '🔲' | '🔳' | '🟥'..='🟫' => BLANK,
        _ => c,
    };
    let plain: String = typed.chars().map(narrowed).collect();
    let unescaped =
        |text: String, mark: char| text.replace(&format!("\\{mark}"), &mark.to_string());
    BLANK_MARKS.into_iter().fold(plain, unescaped)
}

/// A symbol that was likely meant as the blank of a pattern that has none, as in `##e#`. One that
/// only follows a single letter may be part of the word, as in `c++`.
fn unknown_mark(pattern: &str) -> Option<char> {
    let is_symbol = |c: char| {
        !(is_letter(c)
            || c.is_numeric()
            || is_control(c)
            || " ',/!:;&()\"%$€£°·¡¿«»“”„".contains(c))
    };
    let is_name = matches!(pattern.strip_prefix(is_letter), Some("#" | "+" | "++"));
    pattern.chars().find(|&c| is_symbol(c)).filter(|_| !is_name)
}

/// Takes the spacing out of `_ _ e _`. A gap wider than the narrowest still parts two words.
fn closed_up(part: &str, spelling: &Orthography) -> String {
    let part = part.replace('\t', "    ");
    let mut pieces = Vec::new();
    let mut gap = 0;
    for piece in part.trim().split(char::is_whitespace) {
        gap += 1;
        if !piece.is_empty() {
            pieces.push((std::mem::take(&mut gap), spelling.lowered(piece)));
        }
    }
    let spaced_out = pieces.iter().all(|(_, piece)| piece.chars().count() <= 1);
    let narrowest = pieces.iter().skip(1).map(|&(gap, _)| gap).min().filter(|_| spaced_out);
    let space = |gap| if narrowest.is_some_and(|narrowest| gap <= narrowest) { "" } else { " " };
    pieces.iter().flat_map(|(gap, piece)| [space(*gap), piece]).collect()
}
