//! Players and cards in rows under headings.

use rules::name::Name;
use rules::serial::Serial;
use rules::spreadsheet::unguarded;
use words::say;
use words::wording::{cited, either, joined};

use super::amount::{self, Doubtful};
use super::columns::{self, Column, Heading, Rank, Role, cell_index};
use super::face::{self, Cells, Content, Label};
use super::fault::{Answer, Reason, in_row, numbers_on};
use super::phrases::{Phrase, TOTAL};
use super::reading::Reading;
use super::remarks::Remark;
use super::rows::{Field, Row, Rows};
use super::spoilt::spoilt;
use super::status::{self, Order, Status, Statuses};
use super::{Cards, Use, game_named, grid};

/// Statuses that a reply names.
const STATUSES: usize = 8;

/// `chosen` are the uses that the host gave to columns, which are numbered from 1.
pub fn read(reading: &mut Reading, text: &str, mut heading: Heading, chosen: &[(usize, Use)]) {
    for row in Rows::new(text).take_while(|row| row.line < heading.line) {
        if grid::has_numbers(reading.variant, &row) {
            reading.faults.add(row.line, Reason::AboveHeadings);
        } else if !row.is_filler() {
            reading.skip(row.line, row.text);
        }
    }
    if !columns::settle(reading, &mut heading, text, chosen) {
        return;
    }
    let mut rows = heading.rows(text).peekable();
    let mut table = Table {
        reading,
        heading,
        doubtful: Doubtful::default(),
        grid: None,
        rows: None,
        above: None,
        kept: Vec::new(),
        statuses: Statuses::default(),
    };
    let mut next_line = 0;
    while let Some(row) = rows.next().filter(|_| !table.reading.stopped) {
        let is_apart = row.line > std::mem::replace(&mut next_line, row.line + 1);
        // As in a video call's report, a section's title stands over the headings again.
        let is_title = is_apart && row.filled() == 1 && table.heading.columns.len() > 2;
        if is_title && rows.peek().is_some_and(|next| table.heading.is_repeated(next)) {
            table.reading.skip(row.line, row.text);
        } else {
            table.row(&row);
        }
    }
    if table.reading.stopped {
        return;
    }
    // One of them may mean "refunded" in words that we do not know.
    if table.kept.len() > 1 {
        let kept = either(table.kept.iter().map(|status| cited(status)));
        table.reading.note(say!("rows-kept-by-status", statuses = kept));
    }
    table.finish_grid();
    table.finish_rows();
    table.doubtful.settle(table.reading);
}

/// A card under `B`, `I`, `N`, `G` and `O` headings, which may take several rows.
struct Grid<'a> {
    line: u32,
    label: Label,
    columns: Vec<(Field<'a>, Cells<'a>)>,
}

struct Table<'r, 'a> {
    reading: &'r mut Reading,
    heading: Heading,
    doubtful: Doubtful,
    grid: Option<Grid<'a>>,
    /// The first line, the label and the rows so far of a card that takes several lines.
    rows: Option<(u32, Label, Vec<Cells<'a>>)>,
    /// The name in the last row that was read.
    above: Option<Name>,
    /// The different statuses of orders that stand.
    kept: Vec<String>,
    statuses: Statuses,
}

impl<'a> Table<'_, 'a> {
    fn row(&mut self, row: &Row<'a>) {
        // Each row of our own exports names its game, and is taken at its word.
        let game = self.first(row, |role| role == Role::Game).and_then(game_named);
        if (game.is_none() && self.is_passed_over(row)) || !self.is_sound(row) {
            return;
        }
        let has_cards = self.gives_particular_cards(row);
        if let Some(game) = game.filter(|&game| has_cards && game != self.reading.variant) {
            return self.reading.other_game(game);
        }
        let before = self.reading.faults.count();
        let holder = self.holder(row, game.is_some());
        let who = || holder.as_ref().map_or(row.text, Name::as_str);
        self.above.clone_from(&holder);
        match status::order(row, &self.heading.columns, &mut self.statuses) {
            Order::Stands => self.keep_status(row),
            Order::Hinted => self.reading.remarks.add(Remark::Hinted, row.line, who()),
            Order::Doubtful => self.reading.remarks.add(Remark::Unsettled, row.line, who()),
            order @ (Order::Fell | Order::Repays) => {
                let remark = if order == Order::Fell { Remark::Fell } else { Remark::Repays };
                self.reading.remarks.add(remark, row.line, who());
                return self.reading.refunded.extend(holder);
            }
        }
        if self.first(row, Role::is_face).is_some() {
            let serial = self.serial(row);
            return self.face(row, Label { holder, serial });
        }
        if let Some(columns) = self.hidden_card(row) {
            let answers =
                [(Use::Cell.meaning(), Use::Cell), (say!("answer-something-else"), Use::Unused)];
            let answers = answers.map(|(label, used)| Answer::new(label, [used.of(&columns)]));
            return self.reading.faults.push(
                Some(row.line),
                None,
                &Reason::UnheadedCard,
                answers.into(),
            );
        }
        if holder.is_none() && self.reading.faults.count() > before {
            return;
        }
        // A count is nothing without a name, where ids are still cards.
        let amount = self.first(row, |role| role == Role::Amount);
        let may_be_ids = amount.is_some_and(|cell| amount::may_be_ids(cell));
        let cards = if holder.is_some() || has_cards || may_be_ids {
            self.cards(row)
        } else {
            Some(Cards::None)
        };
        match (cards, holder) {
            (Some(Cards::None), None) => {
                let has_count = self.first(row, Role::is_count).is_some();
                self.reading.remarks.add(
                    if has_count { Remark::Nameless } else { Remark::Title },
                    row.line,
                    row.text,
                );
            }
            (Some(cards), holder) => self.reading.add(row.line, holder, cards),
            (None, _) => {}
        }
    }

    /// Whether the row is the headings again, a remark or a total.
    fn is_passed_over(&mut self, row: &Row<'a>) -> bool {
        let labels =
            [row.cells.iter().find(|cell| !cell.is_empty()), self.first(row, Role::is_name)];
        let has_figure = row.filled() > 1 || row.text.contains(|c: char| c.is_ascii_digit());
        let has_own_cards =
            self.gives_particular_cards(row) && self.first(row, Role::is_count).is_none();
        // A spreadsheet's subtotal follows its player's rows: "Ann Total".
        let is_total = |cell: &Field| {
            let rest = self.above.as_ref().and_then(|name| cell.text.strip_prefix(name.as_str()));
            cell.is_total() || rest.is_some_and(|rest| Phrase::new(rest).is_only(&[TOTAL]))
        };
        if row.is_comment() {
            self.reading.skip(row.line, row.text);
        } else if has_figure && !has_own_cards && labels.into_iter().flatten().any(is_total) {
            self.reading.remarks.add(Remark::Sum, row.line, row.text);
        } else {
            return self.heading.is_repeated(row);
        }
        true
    }

    /// Whether no cell has spilt past the headings, or been spoilt by a spreadsheet.
    fn is_sound(&mut self, row: &Row<'a>) -> bool {
        let (columns, before) = (&self.heading.columns, self.reading.faults.count());
        if let Some(extra) = row.cells.iter().skip(columns.len()).find(|cell| !cell.is_empty()) {
            // A number or the rest of a name has spilt from its cell. Other words are a remark.
            if amount::is_numeric(extra) || columns.last().is_some_and(|last| last.role.is_name()) {
                let answer =
                    Answer::new(say!("answer-something-else"), [Use::Unused.of(extra.column)]);
                self.reading.ask_at(
                    extra,
                    Reason::PastHeadings(extra.text.to_string()),
                    vec![answer],
                );
                return false;
            }
            self.reading.note(say!("text-past-headings-not-used"));
        }
        let is_used = |role| {
            !matches!(
                role,
                Role::Unknown | Role::Contact | Role::Email | Role::Aside(_) | Role::Enrolment
            )
        };
        let used = row.cells.iter().zip(columns).filter(|(_, column)| is_used(column.role));
        used.filter_map(|(cell, _)| Some((cell, spoilt(cell)?)))
            .for_each(|(cell, cause)| self.reading.fault(cell, cause));
        self.reading.faults.count() == before
    }

    fn keep_status(&mut self, row: &Row<'a>) {
        let status = self.first(row, |role| role == Role::Status(Status::Words));
        let is_new = |cell: &&Field| self.kept.iter().all(|kept| *kept != cell.text);
        let status = status.filter(is_new).filter(|_| self.kept.len() < STATUSES);
        self.kept.extend(status.map(|cell| cell.text.to_string()));
    }

    /// Unused columns that hold enough different numbers for a card. Taking the row's id without them
    /// would put another card in play.
    fn hidden_card(&self, row: &Row) -> Option<String> {
        let is_spare =
            |column: &Column| column.role == Role::Unknown && column.rank != Rank::Chosen;
        let spare =
            row.cells.iter().zip(&self.heading.columns).filter(|(_, column)| is_spare(column));
        let cells = spare
            .map(|(cell, _)| (cell.column, face::content(cell)))
            .filter(|cell| cell.1 != Content::Other);
        let numbers = cells.clone().fold(0u128, |bits, (_, content)| match content {
            Content::Number(number) => bits | 1 << number,
            _ => bits,
        });
        if (numbers.count_ones() as usize) < numbers_on(self.reading.variant) {
            return None;
        }
        // A low serial may stand before them.
        let columns: Vec<u32> = cells.map(|(column, _)| column).collect();
        let size = self.reading.variant.all_cells().len() as usize;
        let first = if columns.len() == size + 1 { 1 } else { 0 };
        Some(format!("{}-{}", columns[first], columns.last()?))
    }

    /// The row's cells that have something in them, under such headings.
    fn all<'c>(
        &self,
        row: &'c Row<'a>,
        wanted: fn(Role) -> bool,
    ) -> impl Iterator<Item = &'c Field<'a>> {
        let cells = row.cells.iter().zip(&self.heading.columns);
        cells
            .filter(move |(cell, column)| wanted(column.role) && !cell.is_empty())
            .map(|(cell, _)| cell)
    }

    fn first<'c>(&self, row: &'c Row<'a>, wanted: fn(Role) -> bool) -> Option<&'c Field<'a>> {
        self.all(row, wanted).next()
    }

    fn gives_particular_cards(&self, row: &Row<'a>) -> bool {
        self.first(row, |role| role.is_face() || role == Role::Ids).is_some()
    }

    fn holder(&mut self, row: &Row<'a>, is_export: bool) -> Option<Name> {
        let first = self.first(row, |role| matches!(role, Role::Name | Role::FirstName));
        let surnames = || self.all(row, |role| role == Role::LastName);
        let last =
            surnames().next().map(|last| last.with(&joined(surnames().map(|c| &c.text), " ")));
        let name = match (first, last.as_ref()) {
            // A whole name may stand beside the surname.
            (Some(first), Some(last)) if !first.text.ends_with(&format!(" {}", last.text)) => {
                first.with(&format!("{} {}", first.text, unguarded(&last.text)))
            }
            (first, last) => first.or(last)?.clone(),
        };
        match is_export {
            true => self.reading.name(&name),
            false => self.reading.player(
                &name,
                self.first(row, |role| role == Role::Enrolment).or_else(|| {
                    self.first(row, |role| role == Role::Email).filter(|cell| cell.is_email())
                }),
            ),
        }
    }

    fn serial(&mut self, row: &Row<'a>) -> Serial {
        // A series and a number, as in 4-17.
        let mut parts: Vec<&Field> = self.all(row, Role::is_serial).collect();
        let heading = |cell: &Field| self.heading.columns.get(cell.column as usize - 1);
        parts.sort_by_key(|cell| !heading(cell).is_some_and(|column| column.is_series));
        let sheets = row.cells.iter().zip(&self.heading.columns);
        let mut sheets = sheets.filter(|(_, column)| column.is_series && !column.role.is_face());
        let sheet = sheets.next_back().and_then(|(cell, _)| cell.plain().parse().ok());
        let whole = joined(parts.iter().map(|cell| cell.plain()), "-");
        let whole = parts.first().map(|first| first.with(&whole));
        let [id, printed] = [whole.as_ref(), self.first(row, |role| role == Role::Printed)]
            .map(|cell| cell.map(|cell| self.reading.serial(cell)).unwrap_or_default());
        Serial { id: printed.id.or(id.id), printed: printed.printed.or(id.printed), sheet }
    }

    fn cards(&mut self, row: &Row<'a>) -> Option<Cards> {
        if let Some(cell) = self.first(row, |role| role == Role::Amount) {
            return self.doubtful.read(self.reading, cell);
        }
        let counts: Vec<&Field> = self.all(row, |role| role == Role::Count).collect();
        let mut each = counts.iter().map(|cell| amount::count(self.reading, cell));
        let count = each.try_fold(0, |sum: u64, count| Some(sum.saturating_add(count?)));
        let count = match self.first(row, |role| role == Role::Tariff) {
            Some(cell) => Some(count?.saturating_mul(amount::count(self.reading, cell)?)),
            None => count,
        };
        let Some(first) = self.first(row, Role::is_serial) else { return count.map(amount::dealt) };
        let text = self
            .all(row, Role::is_serial)
            .fold(String::new(), |text, cell| text + " " + &cell.plain());
        let ids = amount::ids(self.reading, &first.with(text.trim()))?;
        if let (Some(cell), Some(asked)) = (counts.first(), count)
            && asked != ids.count()
        {
            self.reading.fault(cell, Reason::CountDiffers { asked, given: ids.count() });
        }
        Some(Cards::Ids(ids))
    }

    fn face(&mut self, row: &Row<'a>, label: Label) {
        let variant = self.reading.variant;
        if self.heading.has(|role| matches!(role, Role::Column(_))) {
            return self.grid_row(row, label);
        }
        let given = self.heading.columns.iter().zip(&row.cells);
        let cells = if self.heading.has(|role| matches!(role, Role::Cell { .. })) {
            let past_end =
                Field { text: "".into(), line: row.line, column: row.cells.len() as u32 };
            let mut cells = vec![past_end; variant.all_cells().len() as usize];
            for (Column { role, .. }, cell) in given {
                if let Some(index) = cell_index(variant, *role) {
                    cells[index] = cell.clone();
                }
            }
            Some(cells)
        } else {
            let mut numbers = Vec::new();
            for (_, cell) in given.filter(|(column, _)| column.role == Role::Numbers) {
                add_numbers(&mut numbers, cell);
            }
            let filled = numbers.iter().filter(|cell| !cell.is_empty()).count();
            if numbers.len() <= variant.columns() && filled + 1 >= in_row(variant) {
                return self.card_row(row.line, numbers, label);
            }
            face::from_line(self.reading, &numbers, None)
        };
        if let Some(cells) = cells {
            face::add(self.reading, row.line, &cells, label);
        }
    }

    /// Where a card's rows are on a line each.
    fn card_row(&mut self, line: u32, numbers: Cells<'a>, label: Label) {
        if self.rows.as_ref().is_some_and(|(_, begun, _)| begun.differs_from(&label)) {
            self.finish_rows();
        }
        let (_, whole, rows) =
            self.rows.get_or_insert_with(|| (line, Label::default(), Vec::new()));
        whole.add(label);
        rows.push(numbers);
        if rows.len() == self.reading.variant.rows() {
            self.finish_rows();
        }
    }

    fn finish_rows(&mut self) {
        let Some((line, label, rows)) = self.rows.take() else { return };
        if let Some(cells) = face::from_lists(self.reading, rows) {
            face::add(self.reading, line, &cells, label);
        }
    }

    fn grid_row(&mut self, row: &Row<'a>, label: Label) {
        if self.grid.as_ref().is_some_and(|grid| grid.label.differs_from(&label)) {
            self.finish_grid();
        }
        let named = || self.heading.columns.iter().filter(|c| matches!(c.role, Role::Column(_)));
        let grid = self.grid.get_or_insert_with(|| Grid {
            line: row.line,
            label: Label::default(),
            columns: named()
                .map(|c| (Field { line: row.line, ..c.heading.clone() }, Vec::new()))
                .collect(),
        });
        grid.label.add(label);
        for (head, list) in &mut grid.columns {
            let cell = row.cells.get(head.column as usize - 1);
            add_numbers(list, cell.unwrap_or(&head.with("")));
        }
        if grid.columns.iter().any(|(_, list)| list.len() >= self.reading.variant.rows()) {
            self.finish_grid();
        }
    }

    fn finish_grid(&mut self) {
        let Some(Grid { line, label, columns }) = self.grid.take() else { return };
        if let Some(cells) = face::from_named_columns(self.reading, columns) {
            face::add(self.reading, line, &cells, label);
        }
    }
}

/// Adds the numbers in a cell, or the cell itself if it does not hold several.
fn add_numbers<'a>(numbers: &mut Cells<'a>, cell: &Field<'a>) {
    match (cell.text.len() > 2).then(|| grid::split_cell(cell)) {
        Some(words) if words.len() > 2 => numbers.extend(words),
        _ => numbers.push(cell.clone()),
    }
}
