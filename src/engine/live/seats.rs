//! Who gets into the live room, and the cards that it deals.

use files::import::{Cards, Entry};
use hall::{Arrival, LiveEvent, Phone};
use reply::Refusal;
use rules::id::{IdRange, IdSet};
use rules::limits;
use rules::name::Name;
use words::{Phrase, phrase};

use super::links::holder_of;
use crate::console::Turn;
use crate::players::intake::intake_of;

/// The phones that one batch of requests lets in, and those that it holds for the host.
#[derive(Default)]
pub(super) struct Door {
    pub coming: Vec<Arrival>,
    pub waiting: Vec<Arrival>,
}

impl Turn<'_> {
    /// A phone with a player's own link needs neither approval nor an open door. The error is for the player.
    pub(super) fn by_pass(
        &self,
        phone: &Phone,
        pass: &str,
        coming: &[Arrival],
    ) -> Result<Arrival, Phrase> {
        let user = holder_of(self.state(), pass).ok_or(phrase!("pass-stale"))?;
        let place = Some(user.place());
        let others = coming.iter().filter(|arrival| arrival.place == place).count();
        if self.state().phones_of(user).count() + others >= limits::LIVE_PHONES {
            return Err(phrase!("pass-used", count = limits::LIVE_PHONES));
        }
        Ok(Arrival { phone: phone.clone(), name: user.first.clone(), place })
    }

    /// Adds the phone to those who come in, or to those who must wait. The error is for the player.
    pub(super) fn by_name(
        &self,
        phone: &Phone,
        typed: &str,
        door: &mut Door,
    ) -> Result<(), Phrase> {
        let (state, live) = (self.state(), &self.state().live);
        let waiting = || live.waiting.iter().chain(&door.waiting);
        if live.refused.contains(phone) || waiting().any(|other| other.phone == *phone) {
            return Ok(());
        }
        if !live.lobby.door {
            return Err(phrase!("door-closed"));
        }
        let queue = live.waiting.len() + door.waiting.len();
        if state.roster.user_count() + door.coming.len() + queue >= limits::LIVE_PLAYERS {
            return Err(phrase!("room-full"));
        }
        let name =
            Name::new(typed).map_err(|_| phrase!("name-unfit", most = limits::NAME_LENGTH))?;
        let key = name.key();
        let is_asked = door.coming.iter().chain(waiting()).any(|other| other.name.key() == key);
        if is_asked || state.roster.find_user(&name).is_some() {
            return Err(phrase!("name-taken", name = &name));
        }
        let arrival = Arrival { phone: phone.clone(), name, place: None };
        if live.lets_in(phone) {
            door.coming.push(arrival);
        } else if queue < limits::LIVE_WAITING {
            door.waiting.push(arrival);
        } else {
            return Err(phrase!("queue-full"));
        }
        Ok(())
    }

    /// Brings each hand that the room may change to the size that the host chose, as far as the deck has
    /// cards. Gives a phone of each player whose cards changed.
    pub(super) fn deal_hands(&mut self) -> Result<Vec<Phone>, Refusal> {
        let state = self.state();
        let size = u64::from(state.free_cards());
        let (mut hands, mut entries, mut fresh) = (Vec::new(), Vec::new(), 0);
        for (phone, user) in state.seated().filter(|_| state.live.is_open) {
            let Some(hand) = state.open_hand(user).filter(|hand| hand.count() != size) else {
                continue;
            };
            let more = size.saturating_sub(hand.count());
            if more > 0 && state.check_room(fresh + more).is_err() {
                continue;
            }
            fresh += more;
            entries.extend((more > 0).then_some(Entry {
                line: 0,
                holder: None,
                cards: Cards::Deal(more),
            }));
            hands.push((phone.clone(), hand));
        }
        if hands.is_empty() {
            return Ok(Vec::new());
        }
        let mut rng = self.rng()?;
        // A short list may have too few different cards left. Those players wait, and the desk says so.
        let Ok(intake) = intake_of(&self.console.recorded, &entries, None, &mut rng) else {
            return Ok(Vec::new());
        };
        let mut dealt = intake.cards.iter();
        let resized = |(phone, hand): (Phone, IdSet)| {
            let more = (hand.count() < size).then(|| dealt.next()).flatten();
            let ids = hand.iter().chain(more.into_iter().flat_map(|holding| holding.ids.iter()));
            let hand = IdSet::new(ids.take(size as usize).map(IdRange::from)).ok();
            (phone, hand.filter(|hand| !hand.is_empty()))
        };
        let hands = Vec::from_iter(hands.into_iter().map(resized));
        let phones = hands.iter().map(|(phone, _)| phone.clone()).collect();
        self.enter_live(LiveEvent::Deal { deck: self.state().game.rules().deck.clone(), hands })?;
        Ok(phones)
    }
}
