//! Who wins a stage, and what each is paid. A further claim joins them, and the others are not judged again.

use std::collections::HashSet;

use rules::id::CardId;
use rules::name::Name;

use crate::judge::{Bingo, Evidence, Terms};
use crate::leaders::Leaders;
use crate::stage::{Claim, Claimant};
use crate::{Award, CardInPlay, Declare, Hall, Moment, Money, Prize, Share, Shares, Split, Tick};

#[derive(Clone, Default)]
pub(super) struct Winners {
    /// Those who beat the jackpot's limit, and the others.
    pools: [Pool; 2],
    pub cards: HashSet<CardId>,
    /// The earliest of their wins, and when a claim that stands was first accepted.
    pub first_win: Option<Moment>,
    pub first_accepted: Option<Tick>,
    /// Accepted cards settle a stage. Without any, the first to complete it do, if wins are declared.
    pub goes_to_the_first: bool,
    /// How many of the stage's claims have been judged.
    judged: usize,
}

/// The winners of one prize.
#[derive(Clone, Default)]
struct Pool {
    prize: Option<Prize>,
    shares: Shares,
    /// Whether each share is paid: under a split by player, only the first of each is.
    is_paid: Vec<bool>,
    players: HashSet<String>,
    paid: u64,
    each: Money,
    remainder: Money,
}

impl Pool {
    fn add(&mut self, share: Share, split: Split) {
        // A book or a card with no holder is taken to be a player of its own. No name starts with a space.
        let player =
            || share.user.as_ref().map(Name::key).or(share.book.map(|book| format!(" {book}")));
        let is_paid =
            split == Split::Card || player().is_none_or(|player| self.players.insert(player));
        self.is_paid.push(is_paid);
        self.paid += u64::from(is_paid);
        self.shares.push(Share { amount: if is_paid { self.each } else { Money::ZERO }, ..share });
    }

    fn divide(&mut self, coin: Money) {
        let (Some(Prize::Money(money)), 1..) = (&self.prize, self.paid) else { return };
        let (each, remainder) = money.split(self.paid, coin);
        if each != self.each {
            let amount = |place: usize| if self.is_paid[place] { each } else { Money::ZERO };
            self.shares.change(&|place, share| share.amount = amount(place));
        }
        (self.each, self.remainder) = (each, remainder);
    }
}

impl Hall {
    pub(super) fn winners(&self, stage: usize) -> &Winners {
        self.winners[stage].get_or_init(|| self.find_winners(stage, None))
    }

    /// With `also`, as they would be if that claim were accepted too.
    pub(super) fn find_winners(&self, stage: usize, also: Option<&Claim>) -> Winners {
        let (game, settings) = (&self.state.game, &self.state.settings);
        let mut winners = Winners::default();
        let (rules, played) = (&game.rules().stages[stage], &game.stages()[stage]);
        let mut found = self.judge_claims(stage, &mut winners);
        let left_under = played.left_under.filter(|_| !game.round().contains(&stage));
        winners.goes_to_the_first = left_under.unwrap_or(settings.declare) == Declare::Auto
            && found.iter().all(|(_, share)| share.card.is_none());
        found.extend(also.and_then(|claim| self.upheld(stage, claim)));
        // Before the first ball nobody leads, and looking would pass over all the cards.
        if winners.goes_to_the_first && game.call_count() > 0 {
            // Accepted paper is no card of the hall's, so it races the declared cards.
            let leaders = self.leaders(stage).cards().iter();
            found.extend(leaders.map(|&(id, bingo)| self.winner(&Claimant::Card(id), bingo)));
            let first = found.iter().map(|&(moment, _)| moment).min();
            found.retain(|&(moment, _)| Some(moment) == first);
        }
        let given = match winners.goes_to_the_first {
            true => found.first().map(|(moment, _)| moment.shout),
            false => winners.first_accepted,
        };
        let prizes = [rules.jackpot.as_ref().map(|jackpot| &jackpot.prize), rules.prize.as_ref()];
        for (pool, prize) in winners.pools.iter_mut().zip(prizes) {
            pool.prize = prize.map(|prize| game.worth(prize, given.unwrap_or(Tick::MAX)));
        }
        self.pay(stage, &mut winners, found);
        winners
    }

    /// After an event that has only accepted claims. Where it has replaced one, all are judged anew.
    pub(super) fn take_in_claims(&mut self) {
        for (stage, played) in self.state.game.stages().iter().enumerate() {
            let Some(mut winners) = self.winners[stage].take() else { continue };
            let earlier = played.claims.partition_point(|claim| claim.accepted < self.state.now);
            if earlier == winners.judged
                && !(winners.goes_to_the_first && earlier < played.claims.len())
            {
                let found = self.judge_claims(stage, &mut winners);
                self.pay(stage, &mut winners, found);
                self.winners[stage] = winners.into();
            }
        }
    }

    /// Those that stand, of the claims that the winners do not know of yet.
    fn judge_claims(&self, stage: usize, winners: &mut Winners) -> Vec<(Moment, Share)> {
        let claims = &self.state.game.stages()[stage].claims;
        let new = &claims[std::mem::replace(&mut winners.judged, claims.len())..];
        let stands = |claim: &Claim| {
            let winner = self.upheld(stage, claim)?;
            winners.first_accepted.get_or_insert(claim.accepted);
            Some(winner)
        };
        new.iter().filter_map(stands).collect()
    }

    fn pay(&self, stage: usize, winners: &mut Winners, found: Vec<(Moment, Share)>) {
        let (game, settings) = (&self.state.game, &self.state.settings);
        let jackpot = game.rules().stages[stage].jackpot.as_ref();
        for (moment, share) in found {
            winners.first_win = Some(winners.first_win.map_or(moment, |first| first.min(moment)));
            winners.cards.extend(share.card);
            let beats_limit =
                jackpot.is_some_and(|jackpot| game.calls_by(moment.shout) <= jackpot.within);
            winners.pools[usize::from(!beats_limit)].add(share, settings.split);
        }
        winners.pools.iter_mut().for_each(|pool| pool.divide(settings.coin));
    }

    pub(super) fn awards_to(&self, stage: usize, winners: &Winners) -> Vec<Award> {
        let award = |(pool, jackpot): (&Pool, bool)| {
            let (prize, shares) = (pool.prize.clone(), pool.shares.clone());
            let mut award =
                Award { stage: stage as u8 + 1, jackpot, prize, shares, remainder: pool.remainder };
            self.state.settle(&mut award);
            award
        };
        winners
            .pools
            .iter()
            .zip([true, false])
            .filter(|(pool, _)| !pool.shares.is_empty())
            .map(award)
            .collect()
    }

    fn winner(&self, claimant: &Claimant, Bingo { way, moment }: Bingo) -> (Moment, Share) {
        let (card, user) = match claimant {
            &Claimant::Card(id) => (Some(id), self.state.roster.holder_of(id)),
            Claimant::Paper(name, _) => (None, Some(name)),
        };
        let book = card.and_then(|id| self.state.books.book_of(&self.state.game, id));
        (
            moment,
            Share {
                card,
                user: user.cloned(),
                call: way.call,
                amount: Money::ZERO,
                book,
                lost: false,
            },
        )
    }

    /// A claim stands while the calls made before it still bear it out.
    pub(super) fn upheld(&self, stage: usize, claim: &Claim) -> Option<(Moment, Share)> {
        let evidence = match claim.by {
            Claimant::Card(id) => self.evidence(id, self.state.roster.face(id).ok()?),
            Claimant::Paper(_, balls) => Evidence::Paper(balls),
        };
        let bingo = self.judge(&evidence, Terms::of(stage, claim)).win()?;
        Some(self.winner(&claim.by, bingo))
    }

    pub(super) fn leaders(&self, stage: usize) -> &Leaders {
        self.leaders[stage].get_or_init(|| {
            let mut leaders = Leaders::default();
            let (game, scoreboard) = (&self.state.game, &self.scoreboard);
            let is_first_house = !game.rules().stages[stage].again;
            let may_win = |seat: &CardInPlay| {
                is_first_house || self.house_won(stage, &seat.evidence()).is_none()
            };
            // The scoreboard knows which cards are complete only for the stages being played.
            if game.round().contains(&stage) {
                let complete = scoreboard.complete(None, stage).into_iter().map(|(seat, _)| seat);
                leaders.consider(&mut complete.filter(may_win), game, stage);
            } else {
                leaders.consider(&mut scoreboard.seats().filter(may_win), game, stage);
            }
            leaders
        })
    }
}
