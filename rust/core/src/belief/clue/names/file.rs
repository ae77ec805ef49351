//! The kinds of names and their members, as `data/clues/names.py` builds them.
//!
//! The file is text in two parts, with an empty line between them. Its fields are parted by tabs,
//! and a field's items by commas.
//!
//! - A line for each kind: its label, `known`, `unknown`, its asks, and its lists as `name=share`.
//! - Lines for each list: its name, a chance, and the members that each have that chance.

use crate::shipped::{Bytes, DataFile};

pub struct NameFile {
    pub kinds: Vec<Kind>,
    lists: String,
}

pub struct Kind {
    /// What advice calls it: `a breed of dog`.
    pub label: String,
    /// The chance that a secret of this kind is in its lists.
    pub known: f64,
    /// The chance that it is a name which they lack.
    pub unknown: f64,
    asks: String,
    lists: Vec<(String, f64)>,
}

impl DataFile for NameFile {
    const NAME: &str = "names.tsv";

    fn read(bytes: Bytes) -> Option<Self> {
        let (kinds, lists) = str::from_utf8((*bytes).as_ref()).ok()?.split_once("\n\n")?;
        Some(Self {
            kinds: kinds.lines().map(Kind::read).collect::<Option<_>>()?,
            lists: lists.into(),
        })
    }
}

impl NameFile {
    /// The members of one length, each with its chance among all of the kind's. A name comes once
    /// for each list that has it.
    pub fn members(&self, kind: &Kind, length: usize) -> Vec<(&str, f64)> {
        let mut found = Vec::new();
        for line in self.lists.lines() {
            let mut fields = line.splitn(3, '\t');
            let list = fields.next().and_then(|name| kind.lists.iter().find(|list| list.0 == name));
            if let Some((_, share)) = list
                && let Some(Ok(chance)) = fields.next().map(str::parse::<f64>)
            {
                let names = fields.flat_map(|names| names.split(','));
                found
                    .extend(names.filter(|name| name.len() == length).map(|n| (n, share * chance)));
            }
        }
        found
    }
}

impl Kind {
    fn read(line: &str) -> Option<Self> {
        let [label, known, unknown, asks, lists] = *line.split('\t').collect::<Vec<_>>() else {
            return None;
        };
        let list = |item: &str| {
            let (name, share) = item.split_once('=')?;
            Some((name.to_owned(), share.parse().ok()?))
        };
        Some(Self {
            label: label.into(),
            known: known.parse().ok()?,
            unknown: unknown.parse().ok()?,
            asks: asks.into(),
            lists: lists.split_terminator(',').map(list).collect::<Option<_>>()?,
        })
    }

    /// Whether it is only there to catch words that seem to ask for a name: `rubber band`.
    pub fn is_no_name(&self) -> bool {
        self.known + self.unknown == 0.0
    }

    /// The sets of words that ask for it, such as `dog breed`. A title has a capital: `Star Wars`.
    pub fn asks(&self) -> impl Iterator<Item = &str> {
        self.asks.split(',')
    }
}
