//! Who is in the hall, and which cards they hold of the deck in use.

use imbl::OrdMap;
use rules::card::Card;
use rules::id::{CardId, IdRange, IdSet};
use rules::name::Name;
use rules::variant::Variant;
use words::say;
use words::wording::suggestion;

use crate::floor::{Floor, Run, UserId};
use crate::paper::Paper;
use crate::{HallError, Tick};

#[derive(Clone, Debug, PartialEq)]
pub struct User {
    pub name: Name,
    /// The name that they came with. With their place, it tells them from any other, whatever is undone.
    pub first: Name,
    id: UserId,
}

impl User {
    /// Their place in the list of users.
    pub const fn place(&self) -> u32 {
        self.id
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    variant: Variant,
    /// In the order in which they were added.
    users: OrdMap<UserId, User>,
    /// How many there have been.
    places: UserId,
    by_name: OrdMap<String, UserId>,
    /// A list that is imported again still has the names that the host has since changed.
    by_former_name: OrdMap<String, UserId>,
    /// The deck in use, as rules name it, and its cards.
    deck: Option<Name>,
    floor: Floor,
    /// The cards of the other decks.
    resting: Vec<(Option<Name>, Floor)>,
}

impl Roster {
    pub(super) fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Puts the cards aside, and brings out those of another deck.
    pub(super) fn use_deck(&mut self, deck: Option<&Name>, variant: Variant) {
        self.resting.push((
            std::mem::replace(&mut self.deck, deck.cloned()),
            std::mem::take(&mut self.floor),
        ));
        if let Some(place) = self.resting.iter().position(|(name, _)| name.as_ref() == deck) {
            self.floor = self.resting.swap_remove(place).1;
        }
        self.variant = variant;
    }

    fn floor_of(&self, deck: Option<&Name>) -> Option<&Floor> {
        let resting =
            self.resting.iter().find(|(name, _)| name.as_ref() == deck).map(|(_, floor)| floor);
        resting.or((self.deck.as_ref() == deck).then_some(&self.floor))
    }

    /// How many cards of any one deck are in play.
    pub fn cards_in(&self, deck: Option<&Name>) -> u64 {
        self.floor_of(deck).map_or(0, |floor| floor.cards)
    }

    pub(super) fn was_dealt(&self, deck: &Name) -> bool {
        self.floor_of(Some(deck)).is_some_and(|floor| floor.was_dealt)
    }

    /// The cards that leave play on the way to an earlier or later roster, and those that enter it. Nothing
    /// where an id may stand for another face there.
    pub(super) fn exchange(&self, next: &Self) -> Option<[Vec<(IdSet, Tick)>; 2]> {
        ((self.variant, &self.deck, self.paper()) == (next.variant, &next.deck, next.paper()))
            .then(|| [self.floor.beyond(&next.floor), next.floor.beyond(&self.floor)])
    }

    pub const fn paper(&self) -> &Paper {
        &self.floor.paper
    }

    pub(super) const fn paper_mut(&mut self) -> &mut Paper {
        &mut self.floor.paper
    }

    pub fn has_cards(&self, user: &User) -> bool {
        self.floor.held(user.id).runs > 0
    }

    pub fn users_without_cards(&self) -> usize {
        self.user_count() - self.floor.holders
    }

    pub(super) fn has_had_cards(&self, user: &User) -> bool {
        self.floor.held(user.id).has_had
    }

    pub(super) fn dealt_by_room(&self, user: &User) -> Option<&IdSet> {
        self.floor.held(user.id).dealt.as_ref()
    }

    pub(super) fn note_dealt_by_room(&mut self, user: &User, hand: IdSet) {
        self.floor.held_mut(user.id).dealt = Some(hand);
    }

    pub fn user_at(&self, place: u32) -> Option<&User> {
        self.users.get(&place)
    }

    /// How many users there have been.
    pub(super) const fn places(&self) -> usize {
        self.places as usize
    }

    /// How many cards a user holds of the decks that are not in use.
    pub fn resting_cards(&self, user: &User) -> u64 {
        let of = |floor: &Floor| floor.runs_of(user.id).map(|run| run.ids.count()).sum::<u64>();
        self.resting.iter().map(|(_, floor)| of(floor)).sum()
    }

    pub fn users(&self) -> impl Iterator<Item = &User> + Clone {
        self.users.iter().map(|(_, user)| user)
    }

    pub fn user_count(&self) -> usize {
        self.by_name.len()
    }

    pub const fn card_count(&self) -> u64 {
        self.floor.cards
    }

    fn user_id(&self, name: &Name) -> Option<UserId> {
        self.by_name.get(&name.key()).copied()
    }

    pub fn find_user(&self, name: &Name) -> Option<&User> {
        self.user_at(self.user_id(name)?)
    }

    /// The user, or a refusal that suggests near names.
    pub fn user(&self, name: &Name) -> Result<&User, HallError> {
        self.find_user(name).ok_or_else(|| {
            // Enough for any real room, and a script full of wrong names stays quick.
            let names = self.users().take(2000).map(|user| user.name.as_str());
            let near = suggestion(name.as_str(), names);
            let how = || format!("\n{}", say!("how-to-add-user", name = name.quoted()));
            let suggestion = if near.is_empty() { how() } else { near };
            HallError::UnknownUser { name: name.clone(), suggestion }
        })
    }

    /// Finds a user by a name that they have or had, with how many cards they have been issued: a card
    /// that they have passed on or handed back is not owed again.
    pub fn issued<'a>(&'a self) -> impl Fn(&Name) -> Option<(&'a User, u64)> {
        let mut bought = vec![0; self.places()];
        for run in self.runs() {
            run.buyer.into_iter().for_each(|buyer| bought[buyer as usize] += run.ids.count());
        }
        move |name| {
            let key = name.key();
            let id = *self.by_name.get(&key).or(self.by_former_name.get(&key))?;
            Some((self.user_at(id)?, self.floor.held(id).imported.max(bought[id as usize])))
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> + Clone {
        self.floor.runs.iter().map(|(_, run)| run)
    }

    /// The runs that hold any of these ids, the highest first.
    pub fn runs_in(&self, ids: IdRange) -> impl Iterator<Item = &Run> {
        self.floor.runs_in(ids)
    }

    pub fn run_of(&self, id: CardId) -> Option<&Run> {
        self.runs_in(id.into()).next()
    }

    pub fn holder(&self, run: &Run) -> Option<&Name> {
        self.user_at(run.holder?).map(|user| &user.name)
    }

    pub fn holder_of(&self, id: CardId) -> Option<&Name> {
        self.holder(self.run_of(id)?)
    }

    pub fn cards(&self) -> IdSet {
        ids_of(&mut self.runs())
    }

    pub fn cards_of(&self, user: &User) -> IdSet {
        ids_of(&mut self.floor.runs_of(user.id))
    }

    /// Those of these ids that are in play.
    pub fn in_play(&self, ids: &IdSet) -> IdSet {
        let parts = ids
            .ranges()
            .iter()
            .flat_map(|&ids| self.runs_in(ids).filter_map(move |run| run.ids.within(ids)));
        IdSet::new(parts).unwrap_or_default()
    }

    pub fn cards_without_holder(&self) -> IdSet {
        ids_of(&mut self.runs().filter(|run| run.holder.is_none()))
    }

    pub fn imported_face(&self, id: CardId) -> Option<&Card> {
        self.paper().face(id)
    }

    /// What an id means in this hall, whether or not the card is in play.
    pub fn face(&self, id: CardId) -> Result<Card, HallError> {
        let face = self.imported_face(id).copied().or_else(|| Card::from_id(self.variant, id));
        face.ok_or(HallError::NoTicket)
    }

    /// Parts ids into those that stand for generated cards, and the imported ones with their faces.
    pub fn sort_faces(&self, ids: &IdSet) -> (IdSet, Vec<(CardId, Card)>) {
        let imported: Vec<_> =
            ids.iter().filter_map(|id| Some((id, *self.imported_face(id)?))).collect();
        (ids.keeping(&|id| self.imported_face(id).is_none()), imported)
    }

    /// Like `face`, for a range.
    pub fn faces(&self, ids: IdRange) -> impl Iterator<Item = (CardId, Card)> {
        let mut generated = Card::from_ids(self.variant, ids).peekable();
        ids.iter().filter_map(move |id| {
            self.imported_face(id).map(|&face| (id, face)).or_else(|| {
                while generated.next_if(|&(next, _)| next < id).is_some() {}
                generated.next_if(|&(next, _)| next == id)
            })
        })
    }

    /// Refuses ids of which any is in play.
    pub(super) fn check_free(&self, ids: &IdSet) -> Result<(), HallError> {
        for &range in ids.ranges() {
            if let Some(run) = self.runs_in(range).last() {
                let id = run.ids.first().max(range.first());
                return Err(HallError::DuplicateCard { id, holder: self.holder(run).cloned() });
            }
        }
        Ok(())
    }

    /// Refuses ids of which any is not in play.
    pub(super) fn check_in_play(&self, ids: &IdSet) -> Result<(), HallError> {
        for range in ids.ranges() {
            let mut next = Some(range.first());
            while let Some(id) = next.filter(|&id| id <= range.last()) {
                let unknown = || HallError::UnknownCard { id, suggestion: self.suggest_ids(id) };
                next = CardId::new(self.run_of(id).ok_or_else(unknown)?.ids.last().number() + 1);
            }
        }
        Ok(())
    }

    /// Suggests the `near_ids`, if there are any.
    pub fn suggest_ids(&self, id: CardId) -> String {
        let near: Vec<String> = self.near_ids(id).iter().map(ToString::to_string).collect();
        suggestion(&id.to_string(), near.iter().map(String::as_str))
    }

    /// Cards in play whose id is one slip of the finger away.
    pub fn near_ids(&self, id: CardId) -> Vec<CardId> {
        let typed = id.to_string().into_bytes();
        let mut near = Vec::new();
        for place in 0..typed.len() {
            let mut swapped = typed.clone();
            swapped.swap(place, place.saturating_sub(1));
            let changed = (b'0'..=b'9')
                .map(|digit| [&typed[..place], &[digit], &typed[place + 1..]].concat());
            near.extend(changed.chain([swapped]).filter_map(|digits| {
                let other: CardId = std::str::from_utf8(&digits).ok()?.parse().ok()?;
                (other != id && self.run_of(other).is_some()).then_some(other)
            }));
        }
        // People often call out only the last few digits.
        if near.is_empty() && typed.len() >= 3 {
            let step = 10u64.pow(typed.len() as u32);
            let ending = self.runs().take(2000).flat_map(|run| {
                let first = run.ids.first().number();
                let lowest = first + (id.number() + step - first % step) % step;
                (0..)
                    .map(move |turn| lowest + turn * step)
                    .take_while(|&other| other <= run.ids.last().number())
            });
            near.extend(
                ending.take(4).filter(|&other| other != id.number()).filter_map(CardId::new),
            );
        }
        // Where many cards are as near, naming some would mislead.
        if near.len() > 3 { Vec::new() } else { near }
    }

    pub(super) fn add_user(&mut self, name: &Name) {
        let id = self.places;
        self.by_name.insert(name.key(), id);
        self.users.insert(id, User { name: name.clone(), first: name.clone(), id });
        self.places += 1;
    }

    pub(super) fn rename_user(&mut self, old: &Name, new: &Name) {
        let Some(id) = self.by_name.remove(&old.key()) else { return };
        self.by_name.insert(new.key(), id);
        self.by_former_name.insert(old.key(), id);
        if let Some(user) = self.users.get_mut(&id) {
            user.name = new.clone();
        }
    }

    pub(super) fn remove_user(&mut self, name: &Name) {
        let id = self.by_name.remove(&name.key());
        let Some(user) = id.and_then(|id| self.users.remove(&id)) else { return };
        self.floor.remove_holder(user.id);
        self.resting.iter_mut().for_each(|(_, floor)| floor.remove_holder(user.id));
    }

    pub(super) fn note_imported(&mut self, to: &Name, ids: &IdSet) {
        if let Some(user) = self.user_id(to) {
            let held = self.floor.held_mut(user);
            held.imported += ids.count();
            held.listed.iter_mut().for_each(|earlier| *earlier = earlier.without(ids));
            held.listed.push(ids.clone());
        }
    }

    /// How many cards, of all decks, `recall` would take out of play.
    pub fn listed_cards(&self, user: &User) -> u64 {
        let floors = self.resting.iter().map(|(_, floor)| floor).chain([&self.floor]);
        floors.map(|floor| floor.listed_for(user.id).count()).sum()
    }

    pub(super) fn recall(&mut self, name: &Name) {
        let Some(user) = self.user_id(name) else { return };
        for floor in self.resting.iter_mut().map(|(_, floor)| floor).chain([&mut self.floor]) {
            floor.remove(&floor.listed_for(user));
            floor.held_mut(user).listed.clear();
        }
    }

    pub(super) fn add_cards(&mut self, ids: &IdSet, to: Option<&Name>, joined: Tick) {
        self.add_cards_at(ids, to.and_then(|name| self.user_id(name)), joined);
    }

    pub(super) fn add_cards_at(&mut self, ids: &IdSet, holder: Option<UserId>, joined: Tick) {
        for &ids in ids.ranges() {
            self.floor.put_run(Run { ids, holder, buyer: holder, joined });
        }
    }

    pub(super) fn give_cards(&mut self, ids: &IdSet, to: Option<&Name>) {
        let holder = to.and_then(|name| self.user_id(name));
        for run in self.floor.remove(ids) {
            self.floor.put_run(Run { holder, buyer: run.buyer.or(holder), ..run });
        }
    }

    pub(super) fn remove_cards(&mut self, ids: &IdSet) {
        self.floor.remove(ids);
    }

    /// The same, for any deck.
    pub(super) fn remove_cards_of(&mut self, deck: Option<&Name>, ids: &IdSet) {
        let resting = self.resting.iter_mut().find(|(name, _)| name.as_ref() == deck);
        resting.map_or(&mut self.floor, |(_, floor)| floor).remove(ids);
    }
}

fn ids_of(runs: &mut dyn Iterator<Item = &Run>) -> IdSet {
    // Runs never overlap.
    IdSet::new(runs.map(|run| run.ids)).unwrap_or_default()
}
