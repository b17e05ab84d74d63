//! A 90-ball room, simulated with bounded work.
//!
//! Dealing a strip costs far more than playing it. So, as in a real hall, one deal serves several
//! games. Each game still has random strips and a random order, and the figures have no bias.

use rules::ball::BallSet;
use rules::card::TICKETS_IN_STRIP;

use super::{HoldingOdds, Room};
use crate::exact::RoomOdds;
use crate::sim::{Leaders, NumberReplay, Replay, Strips, TRIALS};

const SEED: u64 = 90;
/// Strips to deal from nothing, in all. Further ones reuse their layouts of blanks, with new numbers.
const STRIPS: usize = 15_000;
/// Tickets to play in all, each in `TRIALS` games.
const PLAYS: usize = 1_000_000;
const MOST_ROUNDS: usize = 2_000;
const FEWEST_ROUNDS: usize = 2;

pub struct Played {
    pub odds: RoomOdds,
    /// For the first `held` tickets.
    pub holding: HoldingOdds,
    pub games: u64,
}

pub fn play(room: &Room, held: u32) -> Played {
    let cards = room.cards() as usize;
    let rounds = (PLAYS / cards).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
    let rounds_a_deal = rounds.div_ceil((STRIPS / cards.div_ceil(TICKETS_IN_STRIP)).max(1));
    let mut strips = Strips::new(SEED);
    let mut replay = NumberReplay::new(room.goal(), BallSet::EMPTY, SEED);
    let mut tickets = Vec::new();

    let mut cdf = vec![0.0; room.goal().variant().balls().into()];
    let (mut ties, mut winners, mut wins, mut share) = (0.0, 0.0, 0.0, 0.0);
    for round in 0..rounds {
        if round % rounds_a_deal == 0 {
            tickets = strips.room(cards, STRIPS);
            tickets.iter_mut().for_each(|ticket| *ticket = replay.entry(&ticket.map(u16::from)));
        }
        replay.shuffle();
        let mut leaders = Leaders::default();
        let (ours, theirs) = tickets[..cards].split_at(held as usize);
        ours.iter().for_each(|ticket| leaders.join(replay.finishes(ticket)));
        let ours = leaders.clone();
        theirs.iter().for_each(|ticket| leaders.join(replay.finishes(ticket)));
        for trial in 0..TRIALS {
            let (call, count) = (leaders.calls[trial], f64::from(leaders.counts[trial]));
            cdf[usize::from(call) - 1] += 1.0;
            ties += f64::from(count > 1.0);
            winners += count;
            if ours.calls[trial] == call {
                wins += 1.0;
                share += f64::from(ours.counts[trial]) / count;
            }
        }
    }

    let games = (rounds * TRIALS) as u64;
    let mean = |total: f64| total / games as f64;
    let mut so_far = 0.0;
    for won in &mut cdf {
        so_far += *won;
        *won = mean(so_far);
    }
    Played {
        odds: RoomOdds { cdf, tie: mean(ties), expected_winners: mean(winners) },
        holding: HoldingOdds { chance: mean(wins), share: mean(share) },
        games,
    }
}
