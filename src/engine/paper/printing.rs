//! `print`: turning the hall's cards and programme into a print order.

use std::sync::Arc;

use hall::journal::{Act, RecordedHall};
use hall::{HallError, HallState, Plan, StageRules, within_limit};
use print::{
    CardBatch, HeldCards, ImportedFace, Paper, PrintContent, PrintOrder, PrintSpec, PrintedGame,
    PrintedStage, Table,
};
use rand::Rng;
use reply::Refusal;
use rules::id::IdSet;
use rules::limits;
use rules::link::Reach;
use words::{Phrase, phrase, say};

use super::links::link_address;
use crate::calling::told;
use crate::command::{PrintAsk, PrintWhat};
use crate::console::{Answer, Job, Turn, at};
use crate::fundraiser::books::{book_batch, new_run};
use crate::fundraiser::takings::{Takings, TakingsTable, evening_meant};

/// Of an id on paper. So many make it unlikely that another hall's batch repeats it.
pub(crate) const PRINTED_DIGITS: u32 = 6;

pub(crate) fn check_pdf_cards(count: u64) -> Result<(), HallError> {
    within_limit(count, limits::PRINTED_CARDS, &say!("limit-of-cards-in-a-pdf"))
}

/// Ids for a batch of paper.
pub fn fresh_batch(
    recorded: &RecordedHall,
    count: u64,
    rng: &mut impl Rng,
) -> Result<IdSet, Refusal> {
    check_pdf_cards(count)?;
    Ok(recorded.hall().fresh_ids(count, PRINTED_DIGITS, &recorded.printed_ranges(), rng)?)
}

/// What is on a print order's pages, and what the hall must know to be on paper from then on.
pub struct Printing {
    pub order: PrintOrder,
    record: Option<Act>,
}

/// `own` is the page's own address, and `today` the date as the host writes it.
pub fn print_order(
    recorded: &RecordedHall,
    ask: &PrintAsk,
    own: Option<&str>,
    today: &str,
    rng: &mut impl Rng,
) -> Result<Printing, Refusal> {
    let state = recorded.hall().state();
    let ids = match &ask.what {
        PrintWhat::Cards(ids) => {
            check_pdf_cards(ids.value.count()).map_err(at(&ids.span))?;
            ids.value.clone()
        }
        PrintWhat::Fresh(count) => {
            fresh_batch(recorded, count.value, rng).map_err(at(&count.span))?
        }
        _ => IdSet::default(),
    };
    // A code that led to localhost, or to a file on the host's disk, would help nobody.
    let address = link_address(state, own).filter(|address| address.reach != Reach::ThisDevice);
    let address = address.map(|address| address.speaking(&state.settings.language));
    let (mut note, mut record) = (String::new(), None);
    let content = match &ask.what {
        PrintWhat::CallersSheet => PrintContent::CallerSheet,
        PrintWhat::Programme => PrintContent::Programme(
            state.programme.plans().iter().map(|plan| printed_game(state, plan)).collect(),
        ),
        PrintWhat::Takings(evening) => {
            let evening = evening_meant(state, evening.as_ref())?;
            let TakingsTable { rows, notes } = Takings::new(recorded, evening).table();
            PrintContent::Takings(Table {
                subject: say!("takings-page-subject", evening = evening.to_string(), today = today),
                rows,
                notes,
            })
        }
        PrintWhat::Books(count) => {
            let run = new_run(recorded, count.value, ask.cards, rng).map_err(at(&count.span))?;
            let mut after = state.clone();
            after.add_run(&run);
            let last = after.books.tonight().and_then(|set| set.printings.last());
            let numbers: IdSet = last.map(|printing| printing.numbers.into()).unwrap_or_default();
            note = say!("printing-sells-no-books", numbers = numbers.to_string());
            record = Some(Act::Books(run));
            PrintContent::Books(book_batch(&after, &numbers, ask, address)?)
        }
        PrintWhat::BooksAgain(books) => {
            note = say!("books-on-paper-twice");
            PrintContent::Books(
                book_batch(state, &books.value, ask, address).map_err(at(&books.span))?,
            )
        }
        PrintWhat::Cards(_) | PrintWhat::Fresh(_) => {
            if ids.iter().any(|id| state.roster.run_of(id).is_none()) {
                note = say!("printing-plays-no-cards", ids = ids.summary());
            }
            let is_new = !recorded.printed().contains(&&ids);
            record = is_new.then(|| Act::Printed(ids.clone(), state.game.rules().deck.clone()));
            PrintContent::Cards(batch(state, ask, ids, address))
        }
    };
    let is_hosts = matches!(content, PrintContent::CallerSheet | PrintContent::Takings(_));
    let is_causes = matches!(content, PrintContent::Books(_) | PrintContent::Takings(_));
    let cause = Some(&state.settings).filter(|_| is_causes);
    let spec = PrintSpec {
        paper: if ask.letter { Paper::Letter } else { Paper::A4 },
        ink_saving: ask.ink_saving,
        large_print: ask.large,
        title: ask.title.as_ref().or_else(|| cause?.title.as_ref()).map(ToString::to_string),
        language: if is_hosts { Default::default() } else { state.settings.language.clone() },
        logo: cause.and_then(|settings| Some(settings.cause.logo.clone()?.picture)),
        colour: cause.and_then(|settings| settings.cause.colour),
        ..PrintSpec::new(Arc::clone(state.deck()), content)
    };
    let order = PrintOrder { spec, file: ask.file.clone(), by_browser: ask.by_browser, note };
    Ok(Printing { order, record })
}

fn batch(state: &HallState, ask: &PrintAsk, ids: IdSet, address: Option<String>) -> CardBatch {
    let roster = &state.roster;
    let mut holders = Vec::new();
    for &range in ids.ranges() {
        for run in roster.runs_in(range) {
            let held = roster.holder(run).zip(run.ids.within(range));
            holders
                .extend(held.map(|(name, ids)| HeldCards { name: name.clone(), ids: ids.into() }));
        }
    }
    CardBatch {
        holders,
        imported: roster
            .sort_faces(&ids)
            .1
            .iter()
            .map(|(id, card)| ImportedFace::new(*id, card))
            .collect(),
        per_page: ask.per_page.map(u32::from),
        cut_marks: ask.cut_marks,
        show_holder: ask.names,
        address,
        ids,
    }
}

pub(crate) fn printed_game(state: &HallState, plan: &Plan) -> PrintedGame {
    let deck = state.deck_of(&plan.rules);
    let stage = |stage: &StageRules| {
        let pattern = state.pattern_for(deck.variant(), &stage.pattern).ok()?;
        let ways = pattern.pictures().map(|way| way.0).collect();
        Some(PrintedStage {
            pattern: pattern.phrase(),
            ways,
            need: pattern.need(),
            and: stage.and,
            prize: told::prizes(stage, state.settings.currency()),
        })
    };
    PrintedGame {
        name: plan.name.to_string(),
        deck: deck.list().map_or_else(
            || phrase!("paper-deck", balls = deck.variant().balls()),
            |list| Phrase::from(&list.name),
        ),
        variant: deck.variant(),
        stages: plan.rules.stages.iter().filter_map(stage).collect(),
    }
}

impl Turn<'_> {
    pub(crate) fn print(&mut self, ask: PrintAsk) -> Answer {
        self.may_change()?;
        let mut rng = self.rng()?;
        let (own, today) = (self.host.address(), self.host.local_time(self.host.now()));
        let Printing { order, record } =
            print_order(&self.console.recorded, &ask, own.as_deref(), &today, &mut rng)?;
        order.spec.check()?;
        let roster = &self.state().roster;
        let is_in_play =
            matches!(&ask.what, PrintWhat::Cards(ids) if !roster.in_play(&ids.value).is_empty());
        // Cards that the hall does not know to be on paper could be dealt again, so that is stored first.
        let draft = record.map(|record| self.store(record)).transpose()?;
        let answer = self.work(Job::Print(order));
        match (&answer, draft) {
            (Ok(_), Some(draft)) => self.enter(draft)?,
            (Err(_), Some(_)) => self.host.store(self.console.recorded.journal(), "")?,
            (_, None) => {}
        }
        if is_in_play && answer.is_ok() {
            self.hand_out()?;
        }
        answer
    }
}
