//! Random choices as pure functions of a ticket, so that a seed means the same everywhere.

/// Scrambles a number (the SplitMix64 finaliser).
pub fn scramble(ticket: u64) -> u64 {
    let mut bits = ticket.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// An index into `running_totals`, as likely as its step is tall; none if there are no totals.
pub fn pick(running_totals: &[f64], ticket: u64) -> Option<usize> {
    let fraction = (scramble(ticket) >> 11) as f64 / (1u64 << 53) as f64;
    let point = fraction * running_totals.last()?;
    Some(running_totals.partition_point(|&total| total <= point).min(running_totals.len() - 1))
}

pub fn running_totals(weights: impl Iterator<Item = f64>) -> Vec<f64> {
    let add = |total: &mut f64, weight| {
        *total += weight;
        Some(*total)
    };
    weights.scan(0.0, add).collect()
}
