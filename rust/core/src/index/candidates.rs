//! The words of a group that fit a board.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Group;
use crate::alphabet::{Letter, MAX_ALPHABET};
use crate::bitset::BitSet;
use crate::board::Board;
use crate::pattern::Positions;
use crate::platform::Vectors;

/// Some words of a group, at least one.
#[derive(Clone, Debug)]
pub struct Candidates {
    pub group: Arc<Group>,
    pub words: BitSet,
    pub count: usize,
    /// The game that is left is played on these places alone.
    pub blanks: Positions,
}

impl Candidates {
    /// The index's answer to `Board::fits`, for a board of the group's shape.
    #[inline]
    pub fn on(board: &Board, group: &Arc<Group>) -> Option<Self> {
        // An opening board asks for no row, and so is spared building them.
        let alphabet = &group.script.alphabet;
        let (mut within, mut outside) = (SmallVec::<[_; 32]>::new(), SmallVec::<[_; 32]>::new());
        let (mut times, mut is_foreign) = ([0u8; MAX_ALPHABET], false);
        board.each_shown(
            #[inline(always)]
            |place, c| match alphabet.letter(c) {
                Some(letter) => {
                    within.push(group.rows().with_at(letter, place));
                    times[letter.index()] += 1;
                }
                None => is_foreign = true,
            },
        );
        if is_foreign {
            return None;
        }
        for letter in (alphabet.all() - board.unguessed(alphabet)).iter() {
            let shown = usize::from(times[letter.index()]);
            if shown < group.width {
                outside.push(group.rows().with_more(letter, shown));
            }
        }
        let words = BitSet::matching(group.size(), &within, &outside, Vectors::fastest());
        let count = words.count();
        let shown = Self { group: group.clone(), words, count, blanks: board.blanks() };
        match board.denied_count() {
            0 => (count > 0).then_some(shown),
            // Whichever are fewer are looked up among the others.
            denied if denied < count => {
                shown.without(board.denied().filter_map(|key| group.find(key)).collect())
            }
            _ => shown.less(|key| board.is_denied(key)),
        }
    }

    /// Those whose key is not `ruled_out`, if any is left.
    pub fn less(self, ruled_out: impl Fn(&str) -> bool) -> Option<Self> {
        let out = self.words.iter().filter(|&word| ruled_out(&self.group.key(word))).collect();
        self.without(out)
    }

    fn without(mut self, out: Vec<u32>) -> Option<Self> {
        out.into_iter().for_each(|word| self.words.remove(word));
        self.count = self.words.count();
        (self.count > 0).then_some(self)
    }

    /// The letters of the first of them.
    pub fn first(&self) -> &[Letter] {
        self.group.letters(self.words.iter().next().unwrap_or(0))
    }

    pub fn to_vec(&self) -> Vec<u32> {
        let (mut words, mut next) = (vec![0; self.count], 0);
        self.words.iter().for_each(|word| (words[next], next) = (word, next + 1));
        words
    }
}
