//! `export`: the hall as files for spreadsheets and for other halls.

use files::export::{Contents, ExportJob, wrote};
use files::import::{Cards, Entry};
use files::reader::deck::saved_text;
use hall::Hall;
use hall::journal::without_secrets;
use reply::{Code, Refusal};
use rules::serial::Serial;
use words::say;

use crate::command::{At, Export};
use crate::console::{Job, ReadAnswer, Turn};
use crate::fundraiser::takings::{Takings, evening_meant};
use crate::games::report::Report;

fn cards(hall: &Hall) -> Contents {
    let roster = &hall.state().roster;
    let held = roster.users().map(|user| (Some(user.name.clone()), roster.cards_of(user)));
    let mut entries = Vec::new();
    for (holder, ids) in held.chain([(None, roster.cards_without_holder())]) {
        let mut add = |cards| entries.push(Entry { line: 0, holder: holder.clone(), cards });
        let (generated, imported) = roster.sort_faces(&ids);
        if !generated.is_empty() {
            add(Cards::Ids(generated));
        } else if imported.is_empty() && holder.is_some() {
            add(Cards::None);
        }
        for (id, card) in imported {
            let serial =
                Serial { id: Some(id), printed: roster.paper().printed(id).cloned(), sheet: None };
            add(Cards::face(card, serial));
        }
    }
    Contents::Cards(hall.state().variant(), entries)
}

impl Turn<'_> {
    pub(crate) fn export(&mut self, what: Export, file: &At<String>) -> ReadAnswer {
        let is_links = matches!(what, Export::Links);
        let notes = if is_links { super::links::link_cautions(self.state()) } else { Vec::new() };
        let (name, contents) = match what {
            Export::Cards => (say!("exported-cards"), cards(self.hall())),
            Export::Links => {
                self.note_linking()?;
                (say!("exported-links"), Contents::Rows(self.links_table()))
            }
            Export::Report { all } => (
                say!("exported-report"),
                Contents::Rows(Report::new(&self.console.recorded, all).rows()),
            ),
            Export::Takings(evening) => {
                let evening = evening_meant(self.state(), evening.as_ref())?;
                (
                    say!("exported-takings"),
                    Contents::Rows(Takings::new(&self.console.recorded, evening).cells()),
                )
            }
            Export::Programme => {
                self.write(file, self.programme_script().into())?;
                return Ok(wrote(&say!("exported-programme"), &file.value));
            }
            Export::Hall(number) => {
                let saved = self.read_kept("export hall", &self.kept(&number)?)?;
                let saved = without_secrets(&String::from_utf8_lossy(&saved));
                return self.export_saved(&say!("exported-kept-hall"), saved.into(), file);
            }
            Export::Room => {
                let saved = self.console.recorded.journal().saved();
                let reply = self.export_saved(&say!("exported-room"), saved.into(), file)?;
                return Ok(reply.and(say!("file-can-run-room")));
            }
            Export::Deck(deck) => {
                let why = || say!("built-in-deck-not-exported", deck = deck.to_string());
                let list = deck.list().ok_or_else(|| Refusal::new(Code::BadDeck, why()))?;
                return self.export_saved(
                    &say!("exported-deck", deck = deck.to_string()),
                    saved_text(list).into(),
                    file,
                );
            }
        };
        let job = ExportJob { file: file.value.clone(), name, contents, notes };
        Ok(self.work(Job::Export(job)).map_err(|refusal| refusal.at(&file.span))?)
    }

    fn export_saved(&mut self, name: &str, text: Vec<u8>, file: &At<String>) -> ReadAnswer {
        self.write_saved(file, text)?;
        Ok(wrote(name, &file.value))
    }
}
