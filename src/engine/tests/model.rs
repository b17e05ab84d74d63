//! Who is paid, as `docs/rules.md` says it, for 75 and 90-ball. It shares only faces and patterns with the hall.

use std::collections::BTreeMap;
use std::ops::Range;

use rules::pattern;
use rules::variant::Variant;

type Time = u32;

/// When a card could first have shouted, when it would have had it been there all along, and its call.
type Win = (Time, Time, usize);

/// Game, stage, jackpot, card, holder, call and hundredths.
pub type Payout = (u32, u16, bool, Option<u64>, Option<String>, u16, u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Card(u64),
    Paper(String, Vec<u16>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    pub pattern: &'static str,
    /// Whether it is open at once with the one before.
    pub and: bool,
    /// Hundredths, or so many percent of the game's sales.
    pub prize: u64,
    pub is_share: bool,
    /// Its sum and its limit.
    pub jackpot: Option<(u64, usize)>,
}

#[derive(Clone, Debug, Default)]
struct Stage {
    /// From when and until when it, or a later stage, was played for. The last may have no end yet.
    spells: Vec<(Time, Time)>,
    /// When the host last went from it to another, and whether wins had to be claimed then.
    left: (Time, bool),
    /// Who, when, and whether the last ball was needed.
    claims: Vec<(Who, Time, bool)>,
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub variant: Variant,
    now: Time,
    pub game: u32,
    /// The holder of each card in play, when it came, and whether that was for a phone.
    pub cards: BTreeMap<u64, (Option<String>, Time, bool)>,
    pub calls: Vec<(u16, Time)>,
    last_ball: Time,
    pub targets: Vec<Target>,
    stages: Vec<Stage>,
    pub stage: usize,
    pub must_claim: bool,
    pub last_number: bool,
    pub by_player: bool,
    pub wild: bool,
    pub coin: u64,
    pub ended: Vec<Payout>,
    /// This evening's sales for the planned game and the coin, from each time on.
    purses: Vec<(Time, u64, u64)>,
    /// The programme's one game, if there is one.
    pub plan: Option<Plan>,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub pot: u64,
    /// What has come of it this evening.
    is_won: bool,
    is_missed: bool,
    /// Whether the game on the desk has the planned one's sales, waits to be started, and plays for the pot.
    has_sales: bool,
    is_due: bool,
    pub is_at_stake: bool,
}

pub const PLAN: &str =
    "plan G pattern line prize 50% then line prize 7 jackpot 300 within 12 step 100 carried 2";
const SEED: u64 = 10_000;

impl Model {
    pub fn new(variant: Variant) -> Self {
        let targets = vec![Target { pattern: "line", ..Target::default() }];
        let mut model = Self { variant, game: 1, coin: 1, targets, ..Self::default() };
        model.open();
        model
    }

    fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    /// The numbers that each way of a pattern needs on a card.
    pub fn ways(&self, pattern: &str, id: u64) -> Vec<Vec<u16>> {
        super::winners::ways(pattern::built_in(self.variant, pattern).unwrap(), id)
    }

    fn round_of(&self, stage: usize) -> Range<usize> {
        let starts = || (0..self.targets.len()).filter(|&stage| !self.targets[stage].and);
        starts().rfind(|&start| start <= stage).unwrap()
            ..starts().find(|&start| start > stage).unwrap_or(self.targets.len())
    }

    /// The stages being played.
    pub fn round(&self) -> Range<usize> {
        self.round_of(self.stage)
    }

    /// Opens those of them that have not been open before.
    fn open(&mut self) {
        let spells = vec![(self.tick(), Time::MAX)];
        self.stages
            .resize(self.stages.len().max(self.round().end), Stage { spells, ..Stage::default() });
    }

    pub fn add_cards(
        &mut self,
        ids: impl Iterator<Item = u64>,
        holder: Option<&str>,
        is_live: bool,
    ) {
        let now = self.tick();
        self.cards.extend(ids.map(|id| (id, (holder.map(str::to_owned), now, is_live))));
    }

    pub fn sales(&self) -> u64 {
        self.purses.last().map_or(0, |purse| purse.1)
    }

    pub fn set_purse(&mut self, sales: u64, coin: u64) {
        let now = self.tick();
        self.purses.push((now, sales, coin));
        self.coin = coin;
    }

    /// Takes in `PLAN`.
    pub fn plan_the_evening(&mut self) {
        self.plan = Some(Plan { pot: 3 * SEED, ..Plan::default() });
        self.play(true);
    }

    pub fn play(&mut self, is_due: bool) {
        let is_on_desk = !is_due && self.calls.is_empty() && self.plan.as_ref().unwrap().is_due;
        self.new_game();
        let plan = self.plan.as_mut().unwrap();
        (plan.has_sales, plan.is_at_stake, plan.is_due) = (true, true, is_due);
        if !is_on_desk {
            let (line, pot) = (Target { pattern: "line", ..Target::default() }, (plan.pot, 12));
            self.targets = vec![
                Target { prize: 50, is_share: true, ..line.clone() },
                Target { prize: 700, jackpot: (!plan.is_won).then_some(pot), ..line },
            ];
            (self.wild, self.stages) = Default::default();
            self.open();
        }
    }

    pub fn new_evening(&mut self) {
        self.new_game();
        let plan = self.plan.as_mut().unwrap();
        let pot = if plan.is_won { SEED } else { plan.pot + SEED * u64::from(plan.is_missed) };
        *plan = Plan { pot, ..Plan::default() };
        self.set_purse(0, self.coin);
        self.play(true);
    }

    pub fn call(&mut self, ball: u16) {
        if self.call_of(ball).is_none() {
            self.last_ball = self.tick();
            self.calls.push((ball, self.last_ball));
        }
    }

    pub fn set_targets(&mut self, targets: Vec<Target>) {
        let alike: Vec<bool> = self
            .targets
            .iter()
            .zip(&targets)
            .map(|(a, b)| (a.pattern, a.and) == (b.pattern, b.and))
            .collect();
        let same = alike.iter().take_while(|&&alike| alike).count();
        let (old_round, old_stages) = (self.round(), self.stages.clone());
        self.stages.truncate(same);
        let old_targets = std::mem::replace(&mut self.targets, targets);
        self.stage = self.round_of(self.stage.min(same).min(self.targets.len() - 1)).start;
        self.open();
        // A prize that stays open is not touched by a change to another.
        let mut unplaced: Vec<usize> =
            old_round.clone().filter(|&old| old >= same && self.stage == old_round.start).collect();
        for stage in self.round().filter(|&stage| stage >= same) {
            let alike = |&old: &usize| old_targets[old].pattern == self.targets[stage].pattern;
            if let Some(place) = unplaced.iter().position(alike) {
                self.stages[stage] = old_stages[unplaced.remove(place)].clone();
            }
        }
    }

    pub fn step(&mut self, forward: bool) {
        let (now, round) = (self.tick(), self.round());
        for stage in &mut self.stages[round.clone()] {
            stage.left = (now, self.must_claim);
            if !forward {
                stage.spells.last_mut().unwrap().1 = now;
            }
        }
        self.stage = if forward { round.end } else { self.round_of(round.start - 1).start };
        let again = self.round().len() * usize::from(forward);
        for next in self.stages.iter_mut().skip(self.stage).take(again) {
            match next.spells.last_mut().unwrap() {
                // With no ball in between, it is as if it had never been left.
                (_, end) if *end > self.last_ball => *end = Time::MAX,
                _ => next.spells.push((now, Time::MAX)),
            }
        }
        self.open();
    }

    pub fn accept(&mut self, stage: usize, who: Who) {
        self.withdraw(stage..stage + 1, |other| *other == who);
        let now = self.tick();
        self.stages[stage].claims.push((who, now, self.last_number));
    }

    pub fn withdraw(&mut self, stages: Range<usize>, goes: impl Fn(&Who) -> bool) {
        self.stages[stages]
            .iter_mut()
            .for_each(|stage| stage.claims.retain(|claim| !goes(&claim.0)));
    }

    pub fn new_game(&mut self) {
        let (paid, calls) = (self.paid(), self.calls.len());
        let limit = self.targets.iter().find_map(|target| Some(target.jackpot?.1));
        let is_won = paid.iter().any(|payout| payout.2);
        if let Some(plan) = &mut self.plan {
            plan.is_won |= plan.is_at_stake && is_won;
            plan.is_missed |= plan.is_at_stake && limit.is_some_and(|limit| calls >= limit);
            plan.is_at_stake &= limit.is_some() && !is_won;
            plan.has_sales &= paid.is_empty() && (calls > 0 || !plan.is_due);
            plan.is_due = false;
        }
        for &(_, stage, ..) in paid.iter().filter(|payout| payout.2) {
            self.targets[usize::from(stage) - 1].jackpot = None;
        }
        self.game += u32::from(!self.calls.is_empty());
        self.ended.extend(paid);
        (self.calls, self.stages, self.stage) = Default::default();
        self.open();
    }

    pub fn is_stepped_back(&self) -> bool {
        self.round().end < self.stages.len()
    }

    /// Counted from 1.
    pub fn call_of(&self, ball: u16) -> Option<usize> {
        let is_wild =
            self.wild && self.calls.first().is_some_and(|first| first.0 % 10 == ball % 10);
        if is_wild {
            Some(1)
        } else {
            self.calls.iter().position(|call| call.0 == ball).map(|at| at + 1)
        }
    }

    fn calls_by(&self, time: Time) -> usize {
        self.calls.iter().filter(|call| call.1 <= time).count()
    }

    pub fn wins_now(&self, stage: usize, who: &Who) -> bool {
        // Of houses that are open at once, a claim is for the first that it can still have.
        let mut earlier = self.houses_before(stage).filter(|house| self.round().contains(house));
        self.win(stage, who, Time::MAX, self.last_number).is_some()
            && !self.has_a_house(stage, who)
            && !earlier.any(|house| self.wins_in_time(house, who))
    }

    fn houses_before(&self, stage: usize) -> impl Iterator<Item = usize> {
        (0..stage).filter(move |&house| self.targets[house].pattern == self.targets[stage].pattern)
    }

    fn has_a_house(&self, stage: usize, who: &Who) -> bool {
        self.houses_before(stage).any(|house| match who {
            &Who::Card(id) => self.is_paid(house, id),
            Who::Paper(_, read) => self
                .standing(house)
                .iter()
                .any(|(by, ..)| matches!(by, Who::Paper(_, own) if own == read)),
        })
    }

    /// The accepted claims that hold, each with when it was accepted and its win.
    fn standing(&self, stage: usize) -> Vec<(Who, Time, Win)> {
        let claims = self.stages[stage].claims.iter().filter_map(|(who, at, last)| {
            Some((who.clone(), *at, self.win(stage, who, *at, *last)?))
        });
        claims.filter(|(who, ..)| !self.has_a_house(stage, who)).collect()
    }

    pub fn is_paid(&self, stage: usize, id: u64) -> bool {
        self.paid_in(stage).iter().any(|paid| paid.3 == Some(id))
    }

    /// Whether a card wins a prize that nobody has, or could have shouted before one was given since the last ball.
    pub fn wins_in_time(&self, stage: usize, who: &Who) -> bool {
        let given = self.standing(stage).iter().map(|claim| claim.1).min().unwrap_or(Time::MAX);
        let win = self.win(stage, who, Time::MAX, self.last_number);
        let is_paid = || matches!(who, &Who::Card(id) if self.is_paid(stage, id));
        self.calls_by(given) == self.calls.len()
            && win.is_some_and(|(shout, ..)| shout < given || is_paid())
            && self.wins_now(stage, who)
    }

    fn win(&self, stage: usize, who: &Who, at: Time, last_number: bool) -> Option<Win> {
        let (pattern, spells) = (self.targets[stage].pattern, &self.stages[stage].spells);
        // A ticket's numbers may be in any columns.
        let width = if self.variant == Variant::Ball90 { 90 } else { 15 };
        let columns = |way: &[u16]| {
            [0, 1, 2, 3, 4].map(|column| way.iter().filter(|&&n| (n - 1) / width == column).count())
        };
        let (ways, came, missed) = match who {
            Who::Card(id) => {
                let &(_, came, is_live) = self.cards.get(id).filter(|card| card.1 < at)?;
                (self.ways(pattern, *id), came, if is_live { self.calls_by(came) } else { 0 })
            }
            Who::Paper(_, read) => {
                self.ways(pattern, 1).iter().find(|way| columns(way) == columns(read))?;
                (vec![read.clone()], 0, 0)
            }
        };
        let calls = self.calls_by(at);
        let just_opened = spells.iter().any(|spell| self.calls_by(spell.0) == calls);
        let done = ways
            .iter()
            .filter_map(|way| way.iter().try_fold(0, |last, &n| Some(self.call_of(n)?.max(last))));
        let call = done
            .filter(|&call| call > missed)
            .filter(|&call| call == calls || call < calls && (just_opened || !last_number))
            .min()?;
        let made = self.calls[call - 1].1;
        let complete = spells.iter().find(|spell| made < spell.1)?.0.max(made);
        Some((complete.max(came), complete, call))
    }

    /// What the game being played pays.
    pub fn paid(&self) -> Vec<Payout> {
        (0..self.stages.len()).flat_map(|stage| self.paid_in(stage)).collect()
    }

    fn paid_in(&self, stage: usize) -> Vec<Payout> {
        let left = self.stages[stage].left;
        let (until, must_claim) =
            if self.round().contains(&stage) { (Time::MAX, self.must_claim) } else { left };
        let standing = self.standing(stage);
        let mut given = standing.iter().map(|claim| claim.1).min();
        let mut winners = Vec::from_iter(standing.into_iter().map(|(who, _, win)| (win, who)));
        if !must_claim && winners.iter().all(|(_, who)| matches!(who, Who::Paper(..))) {
            let cards = self.cards.keys().map(|&id| Who::Card(id));
            let complete =
                cards.filter_map(|who| Some((self.win(stage, &who, until, false)?, who)));
            winners.extend(complete.filter(|(_, who)| !self.has_a_house(stage, who)));
            let first = winners.iter().map(|&((shout, complete, _), _)| (shout, complete)).min();
            winners.retain(|&((shout, complete, _), _)| Some((shout, complete)) == first);
            given = first.map(|(shout, _)| shout);
        }
        let Target { prize, is_share, jackpot, .. } = self.targets[stage];
        let is_planned = self.plan.as_ref().is_some_and(|plan| plan.has_sales);
        let purse = self.purses.iter().rfind(|purse| is_planned && Some(purse.0) <= given);
        let share = purse.map_or(0, |(_, sales, coin)| sales * prize / 100 / coin * coin);
        let prize = if is_share { share } else { prize };
        let in_limit = |shout| jackpot.is_some_and(|(_, limit)| self.calls_by(shout) <= limit);
        let mut paid = Vec::new();
        for (is_jackpot, sum) in [(true, jackpot.unwrap_or_default().0), (false, prize)] {
            let (mut rows, mut players) = (Vec::new(), Vec::new());
            for ((_, _, call), who) in
                winners.iter().filter(|((shout, ..), _)| in_limit(*shout) == is_jackpot)
            {
                let (card, holder) = match who {
                    Who::Card(id) => (Some(*id), self.cards[id].0.clone()),
                    Who::Paper(name, _) => (None, Some(name.clone())),
                };
                let has_share = !self.by_player || holder.is_none() || !players.contains(&holder);
                players.extend(has_share.then(|| holder.clone()));
                rows.push((card, holder, *call as u16, u64::from(has_share)));
            }
            let shares = players.len() as u64;
            let each = if shares > 1 { sum / shares / self.coin * self.coin } else { sum };
            paid.extend(rows.into_iter().map(|(card, holder, call, share)| {
                (self.game, stage as u16 + 1, is_jackpot, card, holder, call, share * each)
            }));
        }
        paid
    }
}
