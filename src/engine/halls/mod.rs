//! Saving, restoring and replacing whole halls. A hall that is replaced is always kept.

pub mod history;

use files::media::{MediaSource, named_in};
use files::reader::Form;
use hall::journal::{Act, Damage, RecordedHall, Stamp, without_secrets};
use hall::{Event, LiveEvent, Setting};
use reply::{Code, Refusal, Remedy, Reply};
use rules::name::{Name, quoted};
use rules::variant::Variant;
use words::say;

use crate::command::{At, TypedRules};
use crate::console::reading::text_of;
use crate::console::{Answer, Console, Halt, Host, KeptHall, ReadAnswer, Running, Turn, summary};
use crate::decks::defining::missing_note;
use crate::describe;
use crate::games::patterns::rules_of;

pub(crate) fn damaged(what: &str, damage: &Damage) -> Refusal {
    let code = if damage.flaw.is_newer() { Code::NewerHall } else { Code::DamagedHall };
    Refusal::new(code, say!("damaged-hall-not-opened", what = what, damage = damage.to_string()))
}

impl Turn<'_> {
    pub(crate) fn save(&mut self, file: &At<String>) -> Answer {
        self.write_saved(file, without_secrets(&self.console.recorded.journal().saved()).into())?;
        Ok(Reply::new(say!(
            "hall-saved",
            file = &file.value,
            summary = summary(&self.console.recorded)
        )))
    }

    pub(crate) fn restore(&mut self, file: &At<String>, salvage: bool) -> ReadAnswer {
        let text = text_of(self.read(file, Form::SavedHall)?.reading.content)?;
        let (recorded, last_line) = match RecordedHall::open(&text) {
            Ok(recorded) => (recorded, None),
            Err(damage) => {
                let mut refusal = damaged(&file.value, &damage);
                let (line, entries) = (damage.line, damage.intact_entries().unwrap_or(0));
                if entries > 0 {
                    let purpose = say!("to-salvage-changes", count = entries as u64);
                    let line = format!("salvage {}", quoted(&file.value));
                    refusal.remedy = Some(Box::new(Remedy { purpose, line }));
                }
                let recorded = (salvage && entries > 0).then(|| damage.into_intact()).flatten();
                (recorded.ok_or(refusal)?, Some(line - 1))
            }
        };
        let summary = summary(&recorded);
        let text = match last_line {
            Some(line) => say!(
                "hall-salvaged",
                file = &file.value,
                line = line.to_string(),
                summary = summary
            ),
            None => say!("hall-restored", file = &file.value, summary = summary),
        };
        self.may_change()?;
        let named =
            Vec::from_iter(named_in(recorded.journal().text()).into_iter().map(MediaSource::Id));
        let missing =
            self.hold_media(&named, &file.value)?.iter().filter(|held| held.is_none()).count();
        Ok(self.swap(recorded, text)?.and_each(missing_note(missing)))
    }

    pub(crate) fn new_hall(&mut self, variant: Variant, typed: Option<TypedRules>) -> Answer {
        let mut recorded = RecordedHall::new(variant);
        let mut text = say!("empty-hall-opened", variant = variant);
        if let Some(typed) = typed {
            let event = Event::Rules(Box::new(rules_of(recorded.hall().state(), typed)?));
            text += &format!("\n{}.", describe::event(recorded.hall().state(), 1, &event));
            recorded.record(self.host.now(), Act::Opening(event))?;
        }
        if let Some(opening) = hosts_language(&recorded) {
            recorded.record(self.host.now(), opening)?;
        }
        self.swap(recorded, text)
    }

    /// Opens another hall, with its room closed.
    fn swap(&mut self, mut recorded: RecordedHall, text: String) -> Answer {
        self.may_change()?;
        let live = &recorded.hall().state().live;
        let closed = self.state().live.is_open.then(|| say!("event-room-closed") + ".");
        let mut reply = Reply::new(text).and_each(closed);
        if live.room.is_none() && (live.is_open || live.phones().next().is_some()) {
            reply = reply.and(say!("file-lacks-room-link"));
        } else if live.is_open {
            reply = reply.and(say!("its-room-is-closed"));
        }
        // A file must not make the page contact a relay that it names.
        if live.is_open {
            recorded.record(self.host.now(), Act::Live(LiveEvent::Close))?;
        }
        self.replace_hall(recorded, reply)
    }

    /// Keeps the open hall, unless nothing ever happened in it, and only then opens the other.
    pub(crate) fn replace_hall(&mut self, recorded: RecordedHall, mut reply: Reply) -> Answer {
        let old = &self.console.recorded;
        let number = self.host.kept().last().map_or(1, |last| last.number + 1);
        let keeps = !old.journal().is_untouched();
        if keeps {
            self.host.keep(KeptHall::new(number, old), old.journal().saved())?;
            reply = reply.and(say!("last-hall-kept", number = number.to_string()));
        }
        if let Err(refusal) = self.host.replace_journal(recorded.journal()) {
            // The hall stays open, so a copy that cannot be taken off the list harms nothing.
            let _ = keeps.then(|| self.host.discard(number));
            return Err(refusal);
        }
        (self.console.revealed, self.console.foyer, self.console.backstage) = Default::default();
        (self.console.recorded, self.console.spotlight, self.run.has_changed) =
            (recorded, None, false);
        Ok(reply)
    }

    pub(crate) fn halls(&self) -> Reply {
        let kept = self.host.kept();
        Reply::new(if kept.is_empty() { say!("no-halls-kept") } else { String::new() }).and_each(
            kept.iter().map(|hall| {
                let changed =
                    self.host.local_time(Stamp::parse(&hall.changed).unwrap_or(Stamp::UNKNOWN));
                say!(
                    "listed-hall",
                    number = hall.number.to_string(),
                    title = &hall.title,
                    summary = &hall.summary,
                    changed = changed
                )
            }),
        )
    }

    pub(crate) fn kept(&self, number: &At<u64>) -> Result<KeptHall, Refusal> {
        let found =
            self.host.kept().into_iter().find(|hall| u64::from(hall.number) == number.value);
        found.ok_or_else(|| {
            Refusal::new(Code::UnknownHall, say!("no-such-kept-hall")).at(&number.span)
        })
    }

    pub(crate) fn read_kept(&mut self, command: &str, kept: &KeptHall) -> Result<Vec<u8>, Halt> {
        self.refuse_in_load(command)?;
        self.host.read_kept(kept.number)
    }

    fn open_kept(&mut self, command: &str, kept: &KeptHall) -> Result<RecordedHall, Halt> {
        self.may_change()?;
        let saved = self.read_kept(command, kept)?;
        let opened = RecordedHall::open(&String::from_utf8_lossy(&saved));
        Ok(opened.map_err(|damage| damaged(&kept.title, &damage))?)
    }

    pub(crate) fn reopen(&mut self, kept: &KeptHall) -> ReadAnswer {
        let recorded = self.open_kept("reopen", kept)?;
        let reply = self
            .swap(recorded, say!("hall-reopened", title = &kept.title, summary = &kept.summary))?;
        // The swap has happened, and a copy left on the list harms nothing.
        Ok(reply.and_each(self.host.discard(kept.number).err().map(|refusal| refusal.message)))
    }

    pub(crate) fn rename_hall(&mut self, number: &At<u64>, title: Name) -> ReadAnswer {
        let kept = self.kept(number)?;
        let mut recorded = self.open_kept("rename hall", &kept)?;
        let text = say!("hall-renamed", old = &kept.title, title = &title);
        let event = Event::Set(Setting::Title(Some(title)));
        recorded.record(self.host.now(), Act::Change { event, continues: false })?;
        self.host.keep(KeptHall::new(kept.number, &recorded), recorded.journal().saved())?;
        Ok(Reply::new(text))
    }

    pub(crate) fn delete_hall(&mut self, number: &At<u64>) -> Answer {
        self.refuse_in_load("delete hall")?;
        self.may_change()?;
        let kept = self.kept(number)?;
        self.host.discard(kept.number)?;
        Ok(Reply::new(say!("hall-deleted", title = &kept.title)))
    }
}

/// A hall in which nothing has happened takes the host's language for its room.
fn hosts_language(recorded: &RecordedHall) -> Option<Act> {
    let language = words::spoken();
    (recorded.journal().is_untouched() && recorded.hall().state().settings.language != language)
        .then_some(Act::Opening(Event::Set(hall::Setting::Language(language))))
}

impl Console {
    pub fn adopt_language(&mut self, host: &mut dyn Host) {
        if let Some(opening) = hosts_language(&self.recorded) {
            // A tab that only follows leaves it to the one that runs the hall.
            let _ = Turn::new(self, host, Running::default()).record(opening);
        }
    }
}
