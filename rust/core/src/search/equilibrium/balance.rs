//! Plays the picker against the strategies of the graph until neither regrets much: predictive
//! regret matching (Farina, Kroer and Sandholm, 2021), at each position and over the words.
//!
//! Nothing here needs to be exact, since both mixes are judged afresh before they count.

use super::graph::{Links, RegretState};

/// How the two sides played, on average.
pub struct Averages {
    /// By word: the chance that it is picked.
    pub secrets: Vec<f64>,
    /// By choice: the chance that it is reached and played, if the secret is among its words.
    pub flows: Vec<f64>,
}

/// Shifts the chances towards the options that would have gained most. Returns the mean gain.
#[inline]
fn learn(states: &mut [RegretState], gains: &[f64]) -> f64 {
    let mean: f64 = states.iter().zip(gains).map(|(state, gain)| state.chance * gain).sum();
    let hoped = |state: &RegretState, gain: f64| (state.regret + gain - mean).max(0.0);
    let mut total = 0.0;
    for (state, &gain) in states.iter_mut().zip(gains) {
        state.regret = hoped(state, gain);
        total += hoped(state, gain);
    }
    if total > 0.0 {
        let scale = total.recip();
        for (state, &gain) in states.iter_mut().zip(gains) {
            state.chance = hoped(state, gain) * scale;
        }
    }
    mean
}

/// Runs up to `steps` steps, for as long as `go_on` agrees. Later steps count more.
pub fn balance(
    links: &Links,
    guesser: &mut [RegretState],
    picker: &mut [RegretState],
    steps: u64,
    go_on: impl Fn() -> bool,
) -> Averages {
    let mut sums = Averages { secrets: vec![0.0; picker.len()], flows: vec![0.0; guesser.len()] };
    let (mut values, mut gains, mut total) = (vec![0.0; links.positions().end], Vec::new(), 0.0);
    for step in (1..=steps).take_while(|&step| step == 1 || go_on()) {
        let share = step as f64;
        total += share;

        // Upwards: what each position wins against the picker's mix.
        for ((value, state), sum) in values.iter_mut().zip(&*picker).zip(&mut sums.secrets) {
            *value = state.chance;
            *sum += share * state.chance;
        }
        for position in links.positions() {
            let choices = links.choices(position);
            values[position] = if choices.len() == 1 {
                links.won(choices.start, &values)
            } else {
                gains.clear();
                gains.extend(choices.clone().map(|choice| links.won(choice, &values)));
                learn(&mut guesser[choices], &gains)
            };
        }

        // Downwards: the chance to reach each position, and in the end each word.
        values.fill(0.0);
        values[links.root()] = 1.0;
        for position in links.positions().rev() {
            let reach = values[position];
            for choice in if reach > 0.0 { links.choices(position) } else { 0..0 } {
                let flow = reach * guesser[choice].chance;
                if flow > 0.0 {
                    sums.flows[choice] += share * flow;
                    links.answers(choice).iter().for_each(|&next| values[next as usize] += flow);
                }
            }
        }
        gains.clear();
        gains.extend(values[..picker.len()].iter().map(|won| -won));
        learn(picker, &gains);
    }
    sums.secrets.iter_mut().chain(&mut sums.flows).for_each(|sum| *sum /= total);
    sums
}
