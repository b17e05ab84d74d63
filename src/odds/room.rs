//! Sums over the states, for a whole room.

use super::Model;

/// A term this small, even a million times over in every state, is lost in rounding.
const NEGLIGIBLE: f64 = 1e-30;

/// The exact odds of one room.
pub struct RoomOdds {
    /// The chance of a winner by each call, from call 1.
    pub cdf: Vec<f64>,
    pub tie: f64,
    pub expected_winners: f64,
}

/// Sums over all states, each weighted by the chance that a game passes through it.
struct Sums {
    /// By the number of balls called: the chance that one of ours, or another card, has won.
    won: Vec<f64>,
    /// One of ours wins with the next ball, and no other card has won before it.
    leaving: f64,
    /// One of ours won with the last ball, and no other card has won even now.
    arriving: f64,
}

impl Model {
    pub fn room(&self, cards: u32) -> RoomOdds {
        let sums = self.sums(&self.won, cards.saturating_sub(1));
        let mut so_far = 0.0;
        // Rounding must not let the curve fall, pass 1, or end below it.
        let rising = sums.won[1..].iter().map(|&won| {
            so_far = if won > 1.0 - 1e-13 { 1.0 } else { won.max(so_far) };
            so_far
        });
        let cdf = rising.collect();
        match f64::from(cards) {
            ..=1.0 => RoomOdds { cdf, tie: 0.0, expected_winners: 1.0 },
            cards => RoomOdds {
                cdf,
                tie: (1.0 - cards * sums.arriving).clamp(0.0, 1.0),
                expected_winners: (cards * sums.leaving).clamp(1.0, cards),
            },
        }
    }

    /// The chance that one of `held` cards wins or shares, against `others`.
    pub fn holding(&self, held: u32, others: u32) -> f64 {
        if others == 0 {
            return 1.0;
        }
        let mut ours = vec![0.0; self.won.len()];
        for (ours, won) in ours.chunks_mut(256).zip(self.won.chunks(256)) {
            any_of(held, won, ours);
        }
        self.sums(&ours, others).leaving.clamp(0.0, 1.0)
    }

    /// `ours` is the chance, in each state, that one of our cards has won.
    fn sums(&self, ours: &[f64], others: u32) -> Sums {
        let balls: usize = self.axes.iter().map(|axis| axis.balls).sum();
        let mut sums = Sums { won: vec![0.0; balls + 1], leaving: 0.0, arriving: 0.0 };
        let Some((first, outer)) = self.axes.split_first() else { return sums };
        let choices: Vec<Vec<f64>> = self.axes.iter().map(|axis| binomials(axis.balls)).collect();
        // By the balls called, and not yet divided by the ways to call that many.
        let (mut leaving, mut arriving) = (vec![0.0; balls + 1], vec![0.0; balls + 1]);

        // States are taken a line of the first axis at a time.
        let length = first.balls + 1;
        let mut theirs = vec![0.0; length];
        let mut neighbours = Vec::new();
        for start in (0..self.won.len()).step_by(length) {
            let (mut weight, mut called, mut stride) = (1.0, 0, length);
            neighbours.clear();
            for (axis, choices) in outer.iter().zip(&choices[1..]) {
                let count = start / stride % (axis.balls + 1);
                neighbours.push((stride, count, axis.balls - count));
                weight *= choices[count];
                called += count;
                stride *= axis.balls + 1;
            }
            any_of(others, &self.won[start..][..length], &mut theirs);
            for (count, (&theirs, choices)) in theirs.iter().zip(&choices[0]).enumerate() {
                let (state, called, weight) = (start + count, called + count, weight * choices);
                let here = ours[state];
                sums.won[called] += weight * (theirs + here * (1.0 - theirs));
                if 1.0 - theirs < NEGLIGIBLE {
                    continue;
                }
                let (mut out, mut into) = (0.0, 0.0);
                for &(stride, gone, left) in
                    [(1, count, first.balls - count)].iter().chain(&neighbours)
                {
                    if left > 0 {
                        out += left as f64 * (ours[state + stride] - here);
                    }
                    if gone > 0 {
                        into += gone as f64 * (here - ours[state - stride]);
                    }
                }
                leaving[called] += weight * (1.0 - theirs) * out;
                arriving[called] += weight * (1.0 - theirs) * into;
            }
        }
        for (called, orders) in binomials(balls).into_iter().enumerate() {
            sums.won[called] /= orders;
            sums.leaving += leaving[called] / orders / (balls - called).max(1) as f64;
            sums.arriving += arriving[called] / orders / called.max(1) as f64;
        }
        sums
    }
}

/// `1 - (1 - p)^cards` for each `p`, by squaring in a form that keeps tiny chances accurate.
fn any_of(cards: u32, chances: &[f64], results: &mut [f64]) {
    results.fill(0.0);
    for bit in (0..u32::BITS - cards.leading_zeros()).rev() {
        let once_more = f64::from(cards >> bit & 1);
        for (any, &one) in results.iter_mut().zip(chances) {
            let doubled = *any * (2.0 - *any);
            *any = doubled + once_more * one * (1.0 - doubled);
        }
    }
}

/// The ways to choose 0, 1, 2 and so on of `total` things.
fn binomials(total: usize) -> Vec<f64> {
    let mut row = vec![1.0];
    for chosen in 0..total {
        row.push(row[chosen] * (total - chosen) as f64 / (chosen + 1) as f64);
    }
    row
}
