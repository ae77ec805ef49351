//! How likely each entry is, kept apart from the words so that one index serves many weightings.

mod units;

use std::sync::Arc;

pub(crate) use units::Weights;

/// Which of an entry's two weights applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// As a secret on its own.
    Secret,
    /// As a word of a phrase.
    InPhrase,
}

/// A weight for each place in a bucket. It ends where only ones would follow.
#[derive(Clone, Debug, Default)]
pub struct Column(Arc<Vec<f64>>);

impl Column {
    #[inline]
    pub fn get(&self, place: usize) -> f64 {
        self.0.get(place).copied().unwrap_or(1.0)
    }

    pub fn is_even(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<f64>> for Column {
    fn from(weights: Vec<f64>) -> Self {
        Self(Arc::new(weights))
    }
}

/// Both columns of a bucket, as they are being written.
#[derive(Debug, Default)]
pub(crate) struct Columns {
    secret: Vec<f64>,
    /// None while it is the same as the other.
    running: Option<Vec<f64>>,
}

impl Columns {
    /// Sets the weights at a place beyond the last, by `Usage`.
    #[inline]
    pub fn put(&mut self, place: usize, [secret, running]: [f64; 2]) {
        let put = |column: &mut Vec<f64>, weight| {
            if weight != 1.0 {
                column.resize(place, 1.0);
                column.push(weight);
            }
        };
        if running != secret || self.running.is_some() {
            put(self.running.get_or_insert_with(|| self.secret.clone()), running);
        }
        put(&mut self.secret, secret);
    }

    pub fn get(&self, place: usize) -> [f64; 2] {
        [&self.secret, self.running.as_ref().unwrap_or(&self.secret)]
            .map(|column| column.get(place).copied().unwrap_or(1.0))
    }

    /// By `Usage`.
    pub fn finish(self) -> [Column; 2] {
        let secret = Column::from(self.secret);
        [secret.clone(), self.running.map_or(secret, Column::from)]
    }
}
