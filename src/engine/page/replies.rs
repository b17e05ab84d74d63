//! The replies of one line, gathered so that the log can hold all of a long `load`.

use reply::{Reply, Said};
use words::say;

/// Replies that stand one by one. Later ones are folded into runs, unless they tell of a win.
const UNFOLDED: usize = 1000;
/// Bytes of one run, which a browser lays out at once when it is opened.
const RUN: usize = 100_000;
/// Bytes of all the runs. A script can say far more than a tab can hold.
const KEPT: usize = 100_000_000;

#[derive(Default)]
pub struct Replies {
    said: Vec<Said>,
    /// The latest reply, which is never folded if it turns out to be the last.
    latest: Option<Reply>,
    folded_bytes: usize,
    lost: u64,
}

fn tells_of_a_win(Reply { keys, .. }: &Reply) -> bool {
    keys.winners.as_ref().is_some_and(|winners| !winners.is_empty())
        || keys.moved.is_some()
        || keys.bingo == Some(true)
}

impl Replies {
    pub fn push(&mut self, reply: Reply) {
        let Some(reply) = self.latest.replace(reply) else { return };
        if self.said.len() < UNFOLDED || tells_of_a_win(&reply) {
            return self.said.push(reply.into());
        }
        self.folded_bytes = self.folded_bytes.saturating_add(reply.text.len());
        match self.said.last_mut() {
            _ if self.folded_bytes > KEPT => self.lost += 1,
            Some(Said { folded: Some(count), text, ok, .. }) if text.len() < RUN => {
                text.push('\n');
                text.push_str(&reply.text);
                *count += 1;
                *ok &= reply.ok;
            }
            _ => self.said.push(Said { folded: Some(1), ..reply.into() }),
        }
    }

    /// The line's own reply is last.
    pub fn finish(mut self) -> Vec<Said> {
        if self.lost > 0 {
            let text = say!("replies-left-out", lost = self.lost, most = KEPT / 1_000_000);
            self.said.push(Reply::new(text).into());
        }
        self.said.extend(self.latest.map(Said::from));
        self.said
    }
}
